# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 4b6ad640ae5ee0d610fcf4ae2bf4d0a95d23890d9bf07ef87dc55507831b52ad
# assembly-sha256: 9ee8a6152486a3d24e95b9d5c4881d262ed6ab656fa36b999876a940f069cca2
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_generic
	.type	gaussct_jasmin_generic, %function
gaussct_jasmin_generic:
	.file 1 "generic.jazz"
	.loc 1 65 0
	movq	%rsp, %rax
	.loc 1 65 0
	leaq	-48(%rsp), %rsp
	.loc 1 65 0
	andq	$-8, %rsp
	.loc 1 65 0
	movq	%rbx, 16(%rsp)
	.loc 1 65 0
	movq	%rbp, 24(%rsp)
	.loc 1 65 0
	movq	%r12, 32(%rsp)
	.loc 1 65 0
	movq	%rax, 40(%rsp)
	.loc 1 65 0
	movq	%rdx, %rbx
	.loc 1 65 0
	movq	%rcx, %rax
	.loc 1 70 2
	movq	%r8, (%rsp)
	.loc 1 70 2
	movq	%r9, 8(%rsp)
	.loc 1 71 2
	movq	$0, %r10
	.loc 1 72 2
	jmp 	Lgaussct_jasmin_generic$1
	.loc 1 72 2
Lgaussct_jasmin_generic$2:
	.file 2 "common/stages.jinc"
	.loc 2 11 2
	movq	%rax, %rcx
	.loc 2 12 2
	andq	$31, %rcx
	.loc 2 13 2
	incq	%rcx
	.loc 1 74 4
	cmpq	%rcx, %rbx
	.loc 1 74 4
	jb  	Lgaussct_jasmin_generic$3
	.loc 1 77 6
	movq	%rsi, %rdx
	.loc 1 78 6
	addq	%rcx, %rsi
	.loc 1 79 6
	addq	%rcx, %r10
	.loc 1 80 6
	subq	%rcx, %rbx
	.loc 1 81 6
	cmpq	$72, %rax
	.loc 1 81 6
	jbe 	Lgaussct_jasmin_generic$5
	.loc 1 84 13
	cmpq	$103, %rax
	.loc 1 84 13
	je  	Lgaussct_jasmin_generic$10
	.loc 1 87 8
	movq	(%rsp), %rbp
	.loc 1 46 2
	cmpq	$171, %rax
	.loc 1 46 2
	je  	Lgaussct_jasmin_generic$16
	.loc 1 51 4
	movq	80(%rdi), %rcx
	.loc 1 52 4
	movq	$1, %r8
	.loc 1 53 4
	movq	(%rdx), %r9
	.loc 1 46 2
	jmp 	Lgaussct_jasmin_generic$17
	.loc 1 46 2
Lgaussct_jasmin_generic$16:
	.loc 1 47 4
	movl	(%rdx), %r9d
	.file 3 "common/generic_steps.jinc"
	.loc 3 53 2
	imulq	(%rdi), %r9
	.loc 3 54 2
	movq	%r9, %rcx
	.loc 3 54 2
	movl	%r9d, %r9d
	.loc 3 54 2
	movq	16(%rdi), %rax
	.loc 3 55 2
	shrq	$32, %rcx
	.file 4 "common/words.jinc"
	.loc 4 47 2
	movq	$0, %r8
	.loc 4 48 2
	cmpq	%rax, %r9
	.loc 4 49 2
	adcq	$0, %r8
	.loc 3 57 2
	xorq	$1, %r8
	.loc 1 49 4
	movq	4(%rdx), %r9
	.loc 1 46 2
Lgaussct_jasmin_generic$17:
	.loc 4 38 2
	movq	%r9, %rdx
	.loc 4 39 2
	andq	$1, %rdx
	.loc 4 40 2
	negq	%rdx
	.loc 3 102 2
	movq	72(%rdi), %r11
	.loc 3 102 2
	movq	56(%rdi), %rax
	.loc 3 103 2
	imulq	(%rdi), %r11
	.loc 3 104 2
	addq	%rcx, %r11
	.loc 3 105 2
	xorq	%rdx, %rax
	.loc 3 107 2
	notq	%rdx
	.loc 3 108 2
	xorq	%r11, %rdx
	.loc 3 109 2
	incq	%rdx
	.loc 3 110 2
	movq	%rdx, 64(%rdi)
	.loc 3 80 2
	movq	24(%rdi), %rdx
	.loc 4 18 2
	movq	%rdx, %rcx
	.loc 4 19 2
	shlq	%cl, %r11
	.loc 3 82 2
	negq	%rdx
	.loc 4 24 2
	movq	%rdx, %rcx
	.loc 4 25 2
	shrq	%cl, %rax
	.loc 3 84 2
	orq 	%rax, %r11
	.loc 3 85 2
	movq	32(%rdi), %rax
	.loc 4 11 2
	mulq	%r11
	.loc 3 87 2
	shlq	$2, %rdx
	.loc 4 10 2
	movq	%rdx, %rax
	.loc 4 11 2
	mulq	%rdx
	.loc 3 89 2
	movq	72(%rdi), %rax
	.loc 3 90 2
	imulq	%rax, %rax
	.loc 3 91 2
	imulq	40(%rdi), %rax
	.loc 3 92 2
	subq	%rax, %rdx
	.loc 4 31 2
	movq	%rdx, %rax
	.loc 4 32 2
	sarq	$63, %rax
	.loc 4 62 2
	notq	%rax
	.loc 4 63 2
	andq	%rax, %rdx
	.file 5 "common/exp2.jinc"
	.loc 5 23 2
	movq	%rdx, %r11
	.loc 5 23 2
	movq	%rdx, %rcx
	.loc 5 23 2
	movq	$63, %rax
	.loc 5 24 2
	shlq	$8, %r11
	.loc 5 25 2
	shrq	$56, %rcx
	.loc 5 26 2
	cmpq	$63, %rcx
	.loc 5 26 2
	cmovnbe	%rax, %rcx
	.loc 5 11 2
	movq	glob_data + 80(%rip), %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 72(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 64(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 56(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 48(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 40(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 32(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 24(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 16(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 8(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%r11
	.loc 5 14 4
	movq	glob_data + 0(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 4 24 2
	movq	%rax, %rdx
	.loc 4 25 2
	shrq	%cl, %rdx
	.loc 3 114 2
	movq	48(%rdi), %rax
	.loc 4 11 2
	mulq	%rdx
	.loc 3 116 2
	shrq	$2, %r9
	.loc 4 47 2
	movq	$0, %rcx
	.loc 4 48 2
	cmpq	%rdx, %r9
	.loc 4 49 2
	adcq	$0, %rcx
	.loc 1 56 2
	andq	%r8, %rcx
	.loc 1 59 2
	cmpq	$0, %rcx
	.loc 1 59 2
	jne 	Lgaussct_jasmin_generic$14
	.loc 1 59 44
	movq	%rbp, %rax
	.loc 1 59 2
	jmp 	Lgaussct_jasmin_generic$15
	.loc 1 59 2
Lgaussct_jasmin_generic$14:
	.loc 1 59 21
	movq	$0, %rax
	.loc 1 59 2
Lgaussct_jasmin_generic$15:
	.loc 1 89 8
	cmpq	$0, %rax
	.loc 1 89 8
	jne 	Lgaussct_jasmin_generic$1
	.loc 1 89 29
	movq	$0, %rbx
	.loc 1 89 8
Lgaussct_jasmin_generic$13:
	.loc 1 84 13
	jmp 	Lgaussct_jasmin_generic$1
	.loc 1 84 13
Lgaussct_jasmin_generic$10:
	.loc 1 34 2
	movq	(%rdx), %r9
	.loc 3 64 2
	movq	$1, %rdx
	.loc 3 64 2
	movq	8(%rdi), %rcx
	.loc 4 19 2
	shlq	%cl, %rdx
	.loc 3 66 2
	decq	%rdx
	.loc 3 67 2
	andq	%r9, %rdx
	.loc 3 68 2
	movq	(%rdi), %r8
	.loc 4 47 2
	movq	$0, %r11
	.loc 4 48 2
	cmpq	%r8, %rdx
	.loc 4 49 2
	adcq	$0, %r11
	.loc 3 70 2
	shrq	$32, %r9
	.loc 3 71 2
	movq	16(%rdi), %r8
	.loc 4 47 2
	movq	$0, %rcx
	.loc 4 48 2
	cmpq	%r8, %r9
	.loc 4 49 2
	adcq	$0, %rcx
	.loc 3 73 2
	andq	%rcx, %r11
	.loc 1 36 2
	movq	%rdx, 80(%rdi)
	.loc 1 39 2
	cmpq	$0, %r11
	.loc 1 39 2
	je  	Lgaussct_jasmin_generic$1
	.loc 1 39 20
	movq	$135, %rax
	.loc 1 39 2
Lgaussct_jasmin_generic$12:
	.loc 1 84 13
Lgaussct_jasmin_generic$11:
	.loc 1 81 6
	jmp 	Lgaussct_jasmin_generic$1
	.loc 1 81 6
Lgaussct_jasmin_generic$5:
	.loc 1 82 8
	movq	8(%rsp), %r9
	.loc 1 15 2
	movq	(%rdx), %r8
	.loc 1 16 2
	cmpq	$41, %rax
	.loc 1 16 2
	je  	Lgaussct_jasmin_generic$7
	.loc 1 21 4
	movzbq	8(%rdx), %rdx
	.loc 3 30 2
	movq	$563018706518547, %rcx
	.loc 3 30 2
	movq	%rcx, %r11
	.loc 3 30 2
	movq	$0, %rcx
	.loc 3 30 2
	movq	$0, %rbp
	.loc 3 31 2
	xorq	%r11, %r8
	.loc 3 32 2
	movq	%r8, %r12
	.loc 3 33 2
	decq	%r12
	.loc 3 34 2
	notq	%r8
	.loc 3 35 2
	andq	%r8, %r12
	.loc 3 37 4
	btq 	$0, %r12
	.loc 3 38 4
	adcq	$0, %rcx
	.loc 3 37 4
	btq 	$1, %r12
	.loc 3 38 4
	adcq	$0, %rcx
	.loc 3 37 4
	btq 	$4, %r12
	.loc 3 38 4
	adcq	$0, %rcx
	.loc 3 37 4
	btq 	$9, %r12
	.loc 3 38 4
	adcq	$0, %rcx
	.loc 3 37 4
	btq 	$16, %r12
	.loc 3 38 4
	adcq	$0, %rcx
	.loc 3 37 4
	btq 	$25, %r12
	.loc 3 38 4
	adcq	$0, %rcx
	.loc 3 37 4
	btq 	$36, %r12
	.loc 3 38 4
	adcq	$0, %rcx
	.loc 3 37 4
	btq 	$49, %r12
	.loc 3 38 4
	adcq	$0, %rcx
	.loc 3 40 2
	movq	%r12, %r8
	.loc 3 41 2
	incq	%r8
	.loc 3 42 2
	andq	%r11, %r8
	.loc 4 47 2
	movq	$0, %r11
	.loc 4 48 2
	cmpq	%r8, %rbp
	.loc 4 49 2
	adcq	$0, %r11
	.loc 3 44 2
	shrq	$63, %r12
	.loc 3 45 2
	notq	%rdx
	.loc 3 46 2
	andq	%rdx, %r12
	.loc 3 47 2
	orq 	%r12, %r11
	.loc 1 25 4
	cmpq	$0, %r11
	.loc 1 25 4
	je  	Lgaussct_jasmin_generic$8
	.loc 1 25 22
	movq	%r9, %rax
	.loc 1 25 4
Lgaussct_jasmin_generic$9:
	.loc 1 16 2
	jmp 	Lgaussct_jasmin_generic$8
	.loc 1 16 2
Lgaussct_jasmin_generic$7:
	.loc 1 17 4
	movzwq	8(%rdx), %rax
	.file 6 "common/base_scan.jinc"
	.loc 6 7 2
	addq	%r8, %r8
	.loc 6 8 2
	adcq	%rax, %rax
	.loc 6 9 2
	shrq	$1, %r8
	.loc 6 20 2
	movq	$0, %rdx
	.loc 6 22 4
	cmpq	glob_data + 216(%rip), %r8
	.loc 6 23 4
	adcq	$0, %rdx
	.loc 6 22 4
	cmpq	glob_data + 224(%rip), %r8
	.loc 6 23 4
	adcq	$0, %rdx
	.loc 6 22 4
	cmpq	glob_data + 232(%rip), %r8
	.loc 6 23 4
	adcq	$0, %rdx
	.loc 6 22 4
	cmpq	glob_data + 240(%rip), %r8
	.loc 6 23 4
	adcq	$0, %rdx
	.loc 6 22 4
	cmpq	glob_data + 248(%rip), %r8
	.loc 6 23 4
	adcq	$0, %rdx
	.loc 6 22 4
	cmpq	glob_data + 256(%rip), %r8
	.loc 6 23 4
	adcq	$0, %rdx
	.loc 6 25 2
	movq	$0, %rcx
	.loc 6 27 4
	movq	%rax, %r11
	.loc 6 28 4
	cmpq	glob_data + 184(%rip), %r8
	.loc 6 29 4
	sbbq	glob_data + 88(%rip), %r11
	.loc 6 30 4
	adcq	$0, %rcx
	.loc 6 27 4
	movq	%rax, %r11
	.loc 6 28 4
	cmpq	glob_data + 192(%rip), %r8
	.loc 6 29 4
	sbbq	glob_data + 96(%rip), %r11
	.loc 6 30 4
	adcq	$0, %rcx
	.loc 6 27 4
	movq	%rax, %r11
	.loc 6 28 4
	cmpq	glob_data + 200(%rip), %r8
	.loc 6 29 4
	sbbq	glob_data + 104(%rip), %r11
	.loc 6 30 4
	adcq	$0, %rcx
	.loc 6 27 4
	movq	%rax, %r11
	.loc 6 28 4
	cmpq	glob_data + 208(%rip), %r8
	.loc 6 29 4
	sbbq	glob_data + 112(%rip), %r11
	.loc 6 30 4
	adcq	$0, %rcx
	.loc 6 33 2
	decq	%rax
	.loc 6 34 2
	sarq	$63, %rax
	.loc 6 35 2
	andq	%rax, %rdx
	.loc 6 36 2
	addq	%rdx, %rcx
	.loc 1 19 4
	movq	%r9, %rax
	.loc 1 16 2
Lgaussct_jasmin_generic$8:
	.loc 1 27 2
	movq	%rcx, 72(%rdi)
	.loc 1 81 6
Lgaussct_jasmin_generic$6:
	.loc 1 74 4
	jmp 	Lgaussct_jasmin_generic$1
	.loc 1 74 4
Lgaussct_jasmin_generic$3:
	.loc 1 75 6
	movq	$0, %rbx
	.loc 1 74 4
Lgaussct_jasmin_generic$4:
	.loc 1 72 2
Lgaussct_jasmin_generic$1:
	.loc 1 72 9
	cmpq	$0, %rbx
	.loc 1 72 2
	jnbe	Lgaussct_jasmin_generic$2
	.loc 2 19 2
	shlq	$16, %r10
	.loc 2 20 2
	orq 	%rax, %r10
	.loc 1 94 2
	movq	%r10, %rax
	.loc 1 94 2
	movq	16(%rsp), %rbx
	.loc 1 94 2
	movq	24(%rsp), %rbp
	.loc 1 94 2
	movq	32(%rsp), %r12
	.loc 1 94 2
	movq	40(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$EXP2_COEFFICIENTS_Q63:
	.byte	 97, 248, 255, 255, 255, 255, 255, 127, 103, 236, 224, 232, 251,  11, 185,  88
	.byte	180, 242, 192, 129, 255, 189, 191,  30, 249,  87, 216, 177,  53, 194,  26,   7
	.byte	122, 105, 182, 132, 182,  42,  59,   1,  49, 105, 221, 176, 253, 176,  43,   0
	.byte	107,  89, 140,  61,  30,  12,   5,   0,  33, 126,  66, 205, 231, 127,   0,   0
	.byte	 70, 166, 173, 151,   8,  11,   0,   0, 179, 253, 124, 114, 208,   0,   0,   0
	.byte	243, 216, 164, 175,  10,   0,   0,   0
G$BASE_HIGH:
	.byte	251, 219,   0,   0,   0,   0,   0,   0, 221,  42,   0,   0,   0,   0,   0,   0
	.byte	 87,   3,   0,   0,   0,   0,   0,   0,  25,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
G$BASE_LOW:
	.byte	250,  43, 212,  24, 211, 183, 230,  36, 159,  42, 108,  16,  95, 184, 122,   6
	.byte	 66,  21,  81, 180,  37,  22,  57, 106, 197,  38, 238, 115, 111, 230, 204,  45
	.byte	113, 183, 189, 166,  16,  71, 206,  35, 144,  15, 187, 220,  40,  93,  37,   0
	.byte	208, 216,  91, 242,  93,  14,   0,   0,  53, 181, 147,   8,   2,   0,   0,   0
	.byte	189,  28,  27,   0,   0,   0,   0,   0, 132,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.section	".note.GNU-stack", "", %progbits
