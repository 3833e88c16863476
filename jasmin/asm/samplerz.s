# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 002bc4cc900406cece244232e0a6eb5180a5c90753b0ba13b969235aae5eb4c7
# assembly-sha256: 6b89ae07b4cb967a525b005579cd03da4ba38df8834be165d9bd07a49d6f80c7
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_samplerz
	.type	gaussct_jasmin_samplerz, %function
gaussct_jasmin_samplerz:
	.file 1 "samplerz.jazz"
	.loc 1 10 0
	movq	%rsp, %rax
	.loc 1 10 0
	leaq	-24(%rsp), %rsp
	.loc 1 10 0
	andq	$-8, %rsp
	.loc 1 10 0
	movq	%rbx, (%rsp)
	.loc 1 10 0
	movq	%rbp, 8(%rsp)
	.loc 1 10 0
	movq	%rax, 16(%rsp)
	.loc 1 10 0
	movq	%rdx, %r9
	.loc 1 14 2
	cmpq	$49, %rcx
	.loc 1 14 2
	jne 	Lgaussct_jasmin_samplerz$4
	.file 2 "common/samplerz_trial.jinc"
	.loc 2 122 2
	movq	8(%rdi), %rax
	.loc 2 122 2
	movq	16(%rdi), %rdx
	.loc 2 56 2
	movq	$4603122870879932275, %rcx
	.loc 2 56 2
	movq	%rcx, %r8
	.loc 2 57 2
	subq	%r8, %rax
	.loc 2 58 2
	subq	%r8, %rdx
	.file 3 "common/words.jinc"
	.loc 3 47 2
	movq	$0, %rcx
	.loc 3 48 2
	cmpq	%rax, %rdx
	.loc 3 49 2
	adcq	$0, %rcx
	.loc 2 60 2
	decq	%rcx
	.loc 2 61 2
	andq	%rcx, %rax
	.loc 2 62 2
	addq	%r8, %rax
	.loc 2 38 2
	movq	%rax, %r8
	.loc 2 38 2
	movq	$-9223372036854775808, %rax
	.loc 2 39 2
	shlq	$11, %r8
	.loc 2 40 2
	orq 	%rax, %r8
	.loc 3 10 2
	movq	%r8, %rax
	.loc 3 11 2
	mulq	%r8
	.loc 2 104 2
	movq	$-5140230975865229124, %rax
	.loc 3 11 2
	mulq	%rdx
	.loc 2 106 2
	movq	%rdx, 72(%rdi)
	.loc 2 108 2
	movq	24(%rdi), %rax
	.loc 2 38 2
	movq	$-9223372036854775808, %rdx
	.loc 2 39 2
	shlq	$11, %rax
	.loc 2 40 2
	orq 	%rdx, %rax
	.loc 3 11 2
	mulq	%r8
	.loc 3 31 2
	movq	%rdx, %rax
	.loc 3 32 2
	sarq	$63, %rax
	.loc 2 113 2
	addq	%rdx, %rdx
	.loc 2 114 2
	orq 	%rax, %rdx
	.loc 2 115 2
	movq	%rdx, 80(%rdi)
	.loc 2 126 2
	movq	(%rdi), %rax
	.loc 2 46 2
	movq	%rax, %rdx
	.loc 2 46 2
	movq	$-8782019273372467199, %r8
	.loc 2 47 2
	addq	%rdx, %rdx
	.loc 3 47 2
	movq	$0, %r10
	.loc 3 48 2
	cmpq	%r8, %rdx
	.loc 3 49 2
	adcq	$0, %r10
	.loc 2 49 2
	negq	%r10
	.loc 2 50 2
	andq	%r10, %rax
	.loc 2 92 2
	movq	%r10, %rdx
	.loc 2 92 2
	movq	$1, %r8
	.loc 2 93 2
	notq	%rdx
	.loc 2 94 2
	andq	$2, %rdx
	.loc 2 95 2
	cmpq	$0, %rcx
	.loc 2 95 2
	cmove	%r8, %rdx
	.loc 2 129 2
	movq	%rdx, 40(%rdi)
	.loc 2 130 2
	andq	%rcx, %r10
	.loc 2 131 2
	movq	%r10, 48(%rdi)
	.loc 2 69 2
	movq	%rax, %r11
	.loc 2 69 2
	movq	$1086, %rdx
	.loc 2 69 2
	movq	$0, %r8
	.loc 2 70 2
	shrq	$52, %r11
	.loc 2 71 2
	andq	$2047, %r11
	.loc 2 72 2
	subq	%r11, %rdx
	.loc 2 38 2
	movq	%rax, %r10
	.loc 2 38 2
	movq	$-9223372036854775808, %rcx
	.loc 2 39 2
	shlq	$11, %r10
	.loc 2 40 2
	orq 	%rcx, %r10
	.loc 3 24 2
	movq	%rdx, %rcx
	.loc 3 24 2
	movq	%r10, %rbx
	.loc 3 25 2
	shrq	%cl, %rbx
	.loc 2 75 2
	addq	$-1086, %r11
	.loc 3 18 2
	movq	%r11, %rcx
	.loc 3 19 2
	shlq	%cl, %r10
	.loc 2 77 2
	cmpq	$64, %rdx
	.loc 2 77 2
	cmovnb	%rbx, %r10
	.loc 2 78 2
	cmpq	$64, %rdx
	.loc 2 78 2
	cmovnb	%r8, %rbx
	.loc 2 79 2
	cmpq	$128, %rdx
	.loc 2 79 2
	cmovnb	%r8, %r10
	.loc 3 32 2
	sarq	$63, %rax
	.loc 2 83 2
	xorq	%rax, %r10
	.loc 2 84 2
	xorq	%rax, %rbx
	.loc 2 85 2
	subq	%rax, %r10
	.loc 2 86 2
	sbbq	%rax, %rbx
	.loc 2 134 2
	shrq	$5, %r10
	.loc 2 135 2
	movq	%rbx, 56(%rdi)
	.loc 2 136 2
	movq	%r10, 64(%rdi)
	.loc 1 14 2
Lgaussct_jasmin_samplerz$4:
	.loc 1 15 2
	movq	$81, %r10
	.loc 1 16 2
	movq	$0, %r8
	.loc 1 17 2
	jmp 	Lgaussct_jasmin_samplerz$1
	.loc 1 17 2
Lgaussct_jasmin_samplerz$2:
	.loc 1 19 4
	movq	(%rsi), %rcx
	.loc 1 19 4
	movzbq	8(%rsi), %rdx
	.loc 1 20 4
	movzbq	9(%rsi), %rax
	.file 4 "common/base_scan.jinc"
	.loc 4 7 2
	addq	%rcx, %rcx
	.loc 4 8 2
	adcq	%rdx, %rdx
	.loc 4 9 2
	shrq	$1, %rcx
	.loc 4 20 2
	movq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 288(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 296(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 304(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 312(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 320(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 328(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 336(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 344(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 352(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 360(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 368(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 376(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 22 4
	cmpq	glob_data + 384(%rip), %rcx
	.loc 4 23 4
	adcq	$0, %rbx
	.loc 4 25 2
	movq	$0, %r11
	.loc 4 27 4
	movq	%rdx, %rbp
	.loc 4 28 4
	cmpq	glob_data + 248(%rip), %rcx
	.loc 4 29 4
	sbbq	glob_data + 88(%rip), %rbp
	.loc 4 30 4
	adcq	$0, %r11
	.loc 4 27 4
	movq	%rdx, %rbp
	.loc 4 28 4
	cmpq	glob_data + 256(%rip), %rcx
	.loc 4 29 4
	sbbq	glob_data + 96(%rip), %rbp
	.loc 4 30 4
	adcq	$0, %r11
	.loc 4 27 4
	movq	%rdx, %rbp
	.loc 4 28 4
	cmpq	glob_data + 264(%rip), %rcx
	.loc 4 29 4
	sbbq	glob_data + 104(%rip), %rbp
	.loc 4 30 4
	adcq	$0, %r11
	.loc 4 27 4
	movq	%rdx, %rbp
	.loc 4 28 4
	cmpq	glob_data + 272(%rip), %rcx
	.loc 4 29 4
	sbbq	glob_data + 112(%rip), %rbp
	.loc 4 30 4
	adcq	$0, %r11
	.loc 4 27 4
	movq	%rdx, %rbp
	.loc 4 28 4
	cmpq	glob_data + 280(%rip), %rcx
	.loc 4 29 4
	sbbq	glob_data + 120(%rip), %rbp
	.loc 4 30 4
	adcq	$0, %r11
	.loc 4 33 2
	decq	%rdx
	.loc 4 34 2
	sarq	$63, %rdx
	.loc 4 35 2
	andq	%rdx, %rbx
	.loc 4 36 2
	addq	%rbx, %r11
	.loc 3 39 2
	andq	$1, %rax
	.loc 3 40 2
	negq	%rax
	.loc 2 143 2
	movq	%rax, %rcx
	.loc 2 144 2
	notq	%rcx
	.loc 2 145 2
	xorq	%r11, %rcx
	.loc 2 146 2
	incq	%rcx
	.loc 2 147 2
	addq	56(%rdi), %rcx
	.loc 2 148 2
	andq	48(%rdi), %rcx
	.loc 2 149 2
	movq	%rcx, 32(%rdi)
	.loc 2 156 2
	movq	64(%rdi), %rdx
	.loc 2 156 2
	movq	%r11, %rcx
	.loc 3 54 2
	xorq	%rax, %rdx
	.loc 3 55 2
	subq	%rax, %rdx
	.loc 2 158 2
	subq	%rax, %rcx
	.loc 2 159 2
	shlq	$59, %rcx
	.loc 2 160 2
	addq	%rdx, %rcx
	.loc 3 10 2
	movq	%rcx, %rax
	.loc 3 11 2
	mulq	%rcx
	.loc 2 162 2
	movq	72(%rdi), %rax
	.loc 3 11 2
	mulq	%rdx
	.loc 3 12 2
	movq	%rdx, %rbx
	.loc 2 165 2
	imulq	%r11, %r11
	.loc 2 166 2
	shlq	$54, %r11
	.loc 2 167 2
	movq	$4014975497734141988, %rax
	.loc 3 11 2
	mulq	%r11
	.loc 2 169 2
	subq	%rdx, %rbx
	.loc 3 31 2
	movq	%rbx, %rax
	.loc 3 32 2
	sarq	$63, %rax
	.loc 3 62 2
	notq	%rax
	.loc 3 63 2
	andq	%rax, %rbx
	.file 5 "common/exp2.jinc"
	.loc 5 23 2
	movq	%rbx, %rcx
	.loc 5 23 2
	movq	%rbx, %r11
	.loc 5 23 2
	movq	$63, %rax
	.loc 5 24 2
	shlq	$10, %rcx
	.loc 5 25 2
	shrq	$54, %r11
	.loc 5 26 2
	cmpq	$63, %r11
	.loc 5 26 2
	cmovnbe	%rax, %r11
	.loc 5 11 2
	movq	glob_data + 80(%rip), %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 72(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 64(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 56(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 48(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 40(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 32(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 24(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 16(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 8(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 5 13 4
	mulq	%rcx
	.loc 5 14 4
	movq	glob_data + 0(%rip), %rax
	.loc 5 15 4
	subq	%rdx, %rax
	.loc 2 185 2
	movq	80(%rdi), %rcx
	.loc 3 11 2
	mulq	%rcx
	.loc 2 187 2
	addq	%rdx, %rdx
	.loc 3 24 2
	movq	%r11, %rcx
	.loc 3 25 2
	shrq	%cl, %rdx
	.loc 1 22 4
	movq	10(%rsi), %rax
	.loc 3 47 2
	movq	$0, %rcx
	.loc 3 48 2
	cmpq	%rdx, %rax
	.loc 3 49 2
	adcq	$0, %rcx
	.file 6 "common/stages.jinc"
	.loc 6 12 2
	addq	$18, %rsi
	.loc 6 13 2
	addq	$-18, %r9
	.loc 6 14 2
	addq	$18, %r8
	.loc 1 27 4
	cmpq	$0, %rcx
	.loc 1 27 4
	je  	Lgaussct_jasmin_samplerz$1
	.loc 1 28 6
	movq	$0, %r10
	.loc 1 29 6
	movq	$0, %r9
	.loc 1 27 4
Lgaussct_jasmin_samplerz$3:
	.loc 1 17 2
Lgaussct_jasmin_samplerz$1:
	.loc 1 17 9
	cmpq	$18, %r9
	.loc 1 17 2
	jnb 	Lgaussct_jasmin_samplerz$2
	.loc 6 20 2
	shlq	$16, %r8
	.loc 6 21 2
	orq 	%r10, %r8
	.loc 1 33 2
	movq	%r8, %rax
	.loc 1 33 2
	movq	(%rsp), %rbx
	.loc 1 33 2
	movq	8(%rsp), %rbp
	.loc 1 33 2
	movq	16(%rsp), %rsp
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
	.byte	 71,   1,   0,   0,   0,   0,   0,   0, 169,   0,   0,   0,   0,   0,   0,   0
	.byte	 68,   0,   0,   0,   0,   0,   0,   0,  21,   0,   0,   0,   0,   0,   0,   0
	.byte	  5,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
G$BASE_LOW:
	.byte	  2,  24,  57, 172, 211,  46, 244, 119, 130, 219, 125,  63,  31,  24,  43,  83
	.byte	255, 193,  41,  72, 147, 208, 205, 125, 228,  74, 153, 199, 119,  67, 117,  81
	.byte	111,  31,  63, 243, 174, 108, 132,  21,  95, 189, 116, 237,  84, 199,  74, 119
	.byte	228, 106, 119,  43,  84, 221,  36,  16, 218,  99, 173, 101, 220, 255, 161,   1
	.byte	 40, 100, 123, 138, 216, 128,  31,   0, 105,  12,   4, 178, 253, 195,   1,   0
	.byte	251,  49, 208,  36, 207,  18,   0,   0,  31,   9, 139, 159, 148,   0,   0,   0
	.byte	152, 169,  93, 102,   3,   0,   0,   0, 187, 110, 191,  14,   0,   0,   0,   0
	.byte	126,  93,  47,   0,   0,   0,   0,   0, 152, 112,   0,   0,   0,   0,   0,   0
	.byte	198,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.section	".note.GNU-stack", "", %progbits
