# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: db0edaac0cc521b6f36e50786a8863594de220dd995dc4ab6fbd771c6ef25d7e
# assembly-sha256: 5500c2c9d3d3716a742e08d0b573240124afa861836a7b3efe265207d2c606fc
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_samplerz_falcon_published
	.type	gaussct_jasmin_samplerz_falcon_published, %function
gaussct_jasmin_samplerz_falcon_published:
	.file 1 "samplerz_falcon_published.jazz"
	.loc 1 57 0
	movq	%rsp, %rax
	.loc 1 57 0
	leaq	-64(%rsp), %rsp
	.loc 1 57 0
	andq	$-8, %rsp
	.loc 1 57 0
	movq	%rbx, 32(%rsp)
	.loc 1 57 0
	movq	%rbp, 40(%rsp)
	.loc 1 57 0
	movq	%r12, 48(%rsp)
	.loc 1 57 0
	movq	%rax, 56(%rsp)
	.loc 1 57 0
	movq	%rdx, %r9
	.loc 1 57 0
	movq	%rcx, %rbx
	.loc 1 62 2
	cmpq	$42, %rbx
	.loc 1 62 2
	jne 	Lgaussct_jasmin_samplerz_falcon_published$14
	.file 2 "common/samplerz_trial.jinc"
	.loc 2 98 2
	movq	8(%rdi), %rcx
	.loc 2 98 2
	movq	16(%rdi), %rax
	.loc 2 98 2
	movq	(%rdi), %r8
	.loc 2 52 2
	movq	$4603122870879932275, %rdx
	.loc 2 53 2
	subq	%rdx, %rcx
	.loc 2 54 2
	subq	%rdx, %rax
	.file 3 "common/words.jinc"
	.loc 3 47 2
	movq	$0, %r10
	.loc 3 48 2
	cmpq	%rcx, %rax
	.loc 3 49 2
	adcq	$0, %r10
	.loc 2 56 2
	decq	%r10
	.loc 2 57 2
	andq	%r10, %rcx
	.loc 2 58 2
	addq	%rdx, %rcx
	.loc 2 42 2
	movq	%r8, %rax
	.loc 2 42 2
	movq	$-8782019273372467199, %rdx
	.loc 2 43 2
	addq	%rax, %rax
	.loc 3 47 2
	movq	$0, %r11
	.loc 3 48 2
	cmpq	%rdx, %rax
	.loc 3 49 2
	adcq	$0, %r11
	.loc 2 45 2
	negq	%r11
	.loc 2 46 2
	andq	%r11, %r8
	.loc 2 88 2
	movq	%r11, %rax
	.loc 2 88 2
	movq	$1, %rdx
	.loc 2 89 2
	notq	%rax
	.loc 2 90 2
	andq	$2, %rax
	.loc 2 91 2
	cmpq	$0, %r10
	.loc 2 91 2
	cmove	%rdx, %rax
	.loc 2 102 2
	movq	%rax, 40(%rdi)
	.loc 2 103 2
	andq	%r10, %r11
	.loc 2 104 2
	movq	%r11, 48(%rdi)
	.loc 2 34 2
	movq	$-9223372036854775808, %rdx
	.loc 2 35 2
	shlq	$11, %rcx
	.loc 2 36 2
	orq 	%rdx, %rcx
	.file 4 "common/falcon_threshold.jinc"
	.loc 4 47 2
	movq	%rcx, %rax
	.loc 4 48 2
	mulq	%rcx
	.loc 4 22 2
	movq	%rdx, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rbx
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rdx, %r11
	.loc 4 33 2
	shrq	$1, %rbx
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rdx, %rbx
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rbx
	.loc 4 102 2
	movq	%rbx, 80(%rdi)
	.loc 4 103 2
	movq	24(%rdi), %rax
	.loc 2 34 2
	movq	$-9223372036854775808, %rdx
	.loc 2 35 2
	shlq	$11, %rax
	.loc 2 36 2
	orq 	%rdx, %rax
	.loc 4 48 2
	mulq	%rcx
	.loc 4 22 2
	movq	%rdx, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rcx
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rdx, %r11
	.loc 4 33 2
	shrq	$1, %rcx
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rdx, %rcx
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rcx
	.loc 4 106 2
	movq	%rcx, 88(%rdi)
	.loc 2 65 2
	movq	%r8, %rax
	.loc 2 65 2
	movq	$1086, %r10
	.loc 2 65 2
	movq	$0, %r11
	.loc 2 66 2
	shrq	$52, %rax
	.loc 2 67 2
	andq	$2047, %rax
	.loc 2 68 2
	subq	%rax, %r10
	.loc 2 34 2
	movq	%r8, %rdx
	.loc 2 34 2
	movq	$-9223372036854775808, %r12
	.loc 2 35 2
	shlq	$11, %rdx
	.loc 2 36 2
	orq 	%r12, %rdx
	.loc 3 24 2
	movq	%r10, %rcx
	.loc 3 24 2
	movq	%rdx, %rbx
	.loc 3 25 2
	shrq	%cl, %rbx
	.loc 2 71 2
	addq	$-1086, %rax
	.loc 3 18 2
	movq	%rax, %rcx
	.loc 3 19 2
	shlq	%cl, %rdx
	.loc 2 73 2
	cmpq	$64, %r10
	.loc 2 73 2
	cmovnb	%rbx, %rdx
	.loc 2 74 2
	cmpq	$64, %r10
	.loc 2 74 2
	cmovnb	%r11, %rbx
	.loc 2 75 2
	cmpq	$128, %r10
	.loc 2 75 2
	cmovnb	%r11, %rdx
	.loc 3 31 2
	movq	%r8, %rax
	.loc 3 32 2
	sarq	$63, %rax
	.loc 2 79 2
	xorq	%rax, %rdx
	.loc 2 80 2
	xorq	%rax, %rbx
	.loc 2 81 2
	subq	%rax, %rdx
	.loc 2 82 2
	sbbq	%rax, %rbx
	.loc 4 72 2
	movq	%rbx, 56(%rdi)
	.loc 4 55 2
	movq	%r8, %rax
	.loc 4 55 2
	movq	$0, %r11
	.loc 4 56 2
	shrq	$52, %rax
	.loc 4 57 2
	andq	$2047, %rax
	.loc 4 58 2
	addq	$-959, %rax
	.loc 2 34 2
	movq	%r8, %r10
	.loc 2 34 2
	movq	$-9223372036854775808, %r12
	.loc 2 35 2
	shlq	$11, %r10
	.loc 2 36 2
	orq 	%r12, %r10
	.loc 3 18 2
	movq	%rax, %rcx
	.loc 3 19 2
	shlq	%cl, %r10
	.loc 4 61 2
	addq	%r10, %r10
	.loc 4 62 2
	cmpq	$63, %rax
	.loc 4 62 2
	cmovnb	%r11, %r10
	.loc 3 32 2
	sarq	$63, %r8
	.loc 4 75 2
	movq	%r10, %rax
	.loc 4 76 2
	andq	%r8, %rax
	.loc 3 54 2
	xorq	%r8, %r10
	.loc 3 55 2
	subq	%r8, %r10
	.loc 4 78 2
	addq	$-1, %rax
	.loc 4 79 2
	sbbq	$0, %rdx
	.loc 4 81 2
	movq	%rdx, %rax
	.loc 4 82 2
	shlq	$59, %rax
	.loc 4 83 2
	shrq	$5, %r10
	.loc 4 84 2
	orq 	%r10, %rax
	.loc 4 85 2
	shrq	$5, %rdx
	.loc 4 22 2
	movq	%rdx, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rcx
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rdx, %r11
	.loc 4 33 2
	shrq	$1, %rcx
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rdx, %rcx
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rcx
	.loc 4 87 2
	movq	$576460752303423424, %r12
	.loc 4 87 2
	movq	$0, %r11
	.loc 4 88 2
	cmpq	%r12, %rcx
	.loc 4 88 2
	cmovnbe	%r12, %rcx
	.loc 4 89 2
	cmpq	$0, %r8
	.loc 4 89 2
	cmovne	%rcx, %rdx
	.loc 4 90 2
	cmpq	$0, %r8
	.loc 4 90 2
	cmovne	%r11, %rax
	.loc 4 91 2
	movq	%rdx, 64(%rdi)
	.loc 4 92 2
	movq	%rax, 72(%rdi)
	.loc 1 64 4
	movq	$74, %rbx
	.loc 1 62 2
Lgaussct_jasmin_samplerz_falcon_published$14:
	.loc 1 66 2
	movq	$0, %rcx
	.loc 1 67 2
	jmp 	Lgaussct_jasmin_samplerz_falcon_published$1
	.loc 1 67 2
Lgaussct_jasmin_samplerz_falcon_published$2:
	.loc 1 69 4
	cmpq	$74, %rbx
	.loc 1 69 4
	jne 	Lgaussct_jasmin_samplerz_falcon_published$3
	.loc 1 77 11
	cmpq	$10, %r9
	.loc 1 77 11
	jnb 	Lgaussct_jasmin_samplerz_falcon_published$12
	.loc 1 90 6
	movq	$0, %r9
	.loc 1 77 11
	jmp 	Lgaussct_jasmin_samplerz_falcon_published$1
	.loc 1 77 11
Lgaussct_jasmin_samplerz_falcon_published$12:
	.loc 1 27 2
	movl	1(%rsi), %edx
	.loc 1 27 2
	movl	5(%rsi), %eax
	.loc 1 28 2
	shlq	$32, %rdx
	.loc 1 29 2
	orq 	%rax, %rdx
	.loc 1 16 2
	movq	$281470681808895, %r12
	.loc 1 16 2
	movq	%rdx, %rax
	.loc 1 17 2
	shrq	$16, %rax
	.loc 1 18 2
	andq	%r12, %rax
	.loc 1 19 2
	andq	%r12, %rdx
	.loc 1 20 2
	shlq	$16, %rdx
	.loc 1 21 2
	orq 	%rax, %rdx
	.loc 1 16 2
	movq	$71777214294589695, %r12
	.loc 1 16 2
	movq	%rdx, %rax
	.loc 1 17 2
	shrq	$8, %rax
	.loc 1 18 2
	andq	%r12, %rax
	.loc 1 19 2
	andq	%r12, %rdx
	.loc 1 20 2
	shlq	$8, %rdx
	.loc 1 21 2
	orq 	%rax, %rdx
	.loc 1 79 6
	movzbq	(%rsi), %r8
	.loc 1 79 6
	movzbq	9(%rsi), %rax
	.file 5 "common/stages.jinc"
	.loc 5 12 2
	addq	$10, %rsi
	.loc 5 13 2
	addq	$-10, %r9
	.loc 5 14 2
	addq	$10, %rcx
	.file 6 "common/base_scan.jinc"
	.loc 6 6 2
	movq	%r8, %r10
	.loc 6 7 2
	addq	%rdx, %rdx
	.loc 6 8 2
	adcq	%r10, %r10
	.loc 6 9 2
	shrq	$1, %rdx
	.loc 6 20 2
	movq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 200(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 208(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 216(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 224(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 232(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 240(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 248(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 256(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 264(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 272(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 280(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 288(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 22 4
	cmpq	glob_data + 296(%rip), %rdx
	.loc 6 23 4
	adcq	$0, %r11
	.loc 6 25 2
	movq	$0, %r8
	.loc 6 27 4
	movq	%r10, %rbx
	.loc 6 28 4
	cmpq	glob_data + 160(%rip), %rdx
	.loc 6 29 4
	sbbq	glob_data + 0(%rip), %rbx
	.loc 6 30 4
	adcq	$0, %r8
	.loc 6 27 4
	movq	%r10, %rbx
	.loc 6 28 4
	cmpq	glob_data + 168(%rip), %rdx
	.loc 6 29 4
	sbbq	glob_data + 8(%rip), %rbx
	.loc 6 30 4
	adcq	$0, %r8
	.loc 6 27 4
	movq	%r10, %rbx
	.loc 6 28 4
	cmpq	glob_data + 176(%rip), %rdx
	.loc 6 29 4
	sbbq	glob_data + 16(%rip), %rbx
	.loc 6 30 4
	adcq	$0, %r8
	.loc 6 27 4
	movq	%r10, %rbx
	.loc 6 28 4
	cmpq	glob_data + 184(%rip), %rdx
	.loc 6 29 4
	sbbq	glob_data + 24(%rip), %rbx
	.loc 6 30 4
	adcq	$0, %r8
	.loc 6 27 4
	movq	%r10, %rbx
	.loc 6 28 4
	cmpq	glob_data + 192(%rip), %rdx
	.loc 6 29 4
	sbbq	glob_data + 32(%rip), %rbx
	.loc 6 30 4
	adcq	$0, %r8
	.loc 6 33 2
	decq	%r10
	.loc 6 34 2
	sarq	$63, %r10
	.loc 6 35 2
	andq	%r10, %r11
	.loc 6 36 2
	addq	%r11, %r8
	.loc 3 38 2
	movq	%rax, %r10
	.loc 3 39 2
	andq	$1, %r10
	.loc 3 40 2
	negq	%r10
	.loc 2 111 2
	movq	%r10, %rax
	.loc 2 112 2
	notq	%rax
	.loc 2 113 2
	xorq	%r8, %rax
	.loc 2 114 2
	incq	%rax
	.loc 2 115 2
	addq	56(%rdi), %rax
	.loc 2 116 2
	andq	48(%rdi), %rax
	.loc 2 117 2
	movq	%rax, 32(%rdi)
	.loc 1 84 6
	movq	%rsi, (%rsp)
	.loc 1 84 6
	movq	%r9, 8(%rsp)
	.loc 1 84 6
	movq	%rcx, 16(%rsp)
	.loc 4 130 2
	movq	64(%rdi), %rax
	.loc 4 130 2
	movq	72(%rdi), %rdx
	.loc 4 131 2
	xorq	%r10, %rax
	.loc 4 132 2
	xorq	%r10, %rdx
	.loc 4 133 2
	subq	%r10, %rdx
	.loc 4 134 2
	sbbq	%r10, %rax
	.loc 2 123 2
	movq	%r8, %rcx
	.loc 2 124 2
	subq	%r10, %rcx
	.loc 2 125 2
	shlq	$59, %rcx
	.loc 4 136 2
	addq	%rcx, %rax
	.loc 4 114 2
	movq	$0, %rsi
	.loc 4 114 2
	movq	%rax, %rcx
	.loc 4 117 4
	movq	$17592186044416, %r12
	.loc 4 117 4
	movq	%rcx, %r9
	.loc 4 117 4
	movq	%rsi, %r10
	.loc 4 118 4
	shlq	$16, %r9
	.loc 4 119 4
	addq	$16, %r10
	.loc 4 120 4
	cmpq	%r12, %rcx
	.loc 4 121 4
	cmovb	%r9, %rcx
	.loc 4 122 4
	cmovb	%r10, %rsi
	.loc 4 117 4
	movq	$4503599627370496, %r12
	.loc 4 117 4
	movq	%rcx, %r9
	.loc 4 117 4
	movq	%rsi, %r10
	.loc 4 118 4
	shlq	$8, %r9
	.loc 4 119 4
	addq	$8, %r10
	.loc 4 120 4
	cmpq	%r12, %rcx
	.loc 4 121 4
	cmovb	%r9, %rcx
	.loc 4 122 4
	cmovb	%r10, %rsi
	.loc 4 117 4
	movq	$72057594037927936, %r12
	.loc 4 117 4
	movq	%rcx, %r9
	.loc 4 117 4
	movq	%rsi, %r10
	.loc 4 118 4
	shlq	$4, %r9
	.loc 4 119 4
	addq	$4, %r10
	.loc 4 120 4
	cmpq	%r12, %rcx
	.loc 4 121 4
	cmovb	%r9, %rcx
	.loc 4 122 4
	cmovb	%r10, %rsi
	.loc 4 117 4
	movq	$288230376151711744, %r12
	.loc 4 117 4
	movq	%rcx, %r9
	.loc 4 117 4
	movq	%rsi, %r10
	.loc 4 118 4
	shlq	$2, %r9
	.loc 4 119 4
	addq	$2, %r10
	.loc 4 120 4
	cmpq	%r12, %rcx
	.loc 4 121 4
	cmovb	%r9, %rcx
	.loc 4 122 4
	cmovb	%r10, %rsi
	.loc 4 117 4
	movq	$576460752303423488, %r12
	.loc 4 117 4
	movq	%rsi, %r10
	.loc 4 119 4
	incq	%r10
	.loc 4 120 4
	cmpq	%r12, %rcx
	.loc 4 122 4
	cmovb	%r10, %rsi
	.loc 4 139 2
	movq	%rdx, %r10
	.loc 4 139 2
	movq	%rsi, %rcx
	.loc 4 140 2
	shrq	$1, %r10
	.loc 4 141 2
	notq	%rcx
	.loc 3 25 2
	shrq	%cl, %r10
	.loc 3 18 2
	movq	%rsi, %rcx
	.loc 3 19 2
	shlq	%cl, %rax
	.loc 4 144 2
	orq 	%r10, %rax
	.loc 3 18 2
	movq	%rsi, %rcx
	.loc 3 19 2
	shlq	%cl, %rdx
	.loc 4 22 2
	movq	%rax, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rcx
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rax, %r11
	.loc 4 33 2
	shrq	$1, %rcx
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rdx, %rbp
	.loc 4 38 2
	adcq	%rax, %rcx
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rcx
	.loc 4 211 2
	movq	%rsi, 24(%rsp)
	.loc 4 47 2
	movq	%rcx, %rax
	.loc 4 48 2
	mulq	%rcx
	.loc 4 22 2
	movq	%rdx, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rcx
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rdx, %r11
	.loc 4 33 2
	shrq	$1, %rcx
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rdx, %rcx
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rcx
	.loc 4 154 2
	movq	80(%rdi), %rax
	.loc 4 48 2
	mulq	%rcx
	.loc 4 22 2
	movq	%rdx, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rsi
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rdx, %r11
	.loc 4 33 2
	shrq	$1, %rsi
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rdx, %rsi
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rsi
	.loc 4 156 2
	movq	%r8, %rcx
	.loc 4 157 2
	imulq	%r8, %rcx
	.loc 4 158 2
	shlq	$55, %rcx
	.loc 4 159 2
	movq	$2782968946271683584, %rdx
	.loc 4 159 2
	movq	%rdx, %rax
	.loc 4 48 2
	mulq	%rcx
	.loc 4 22 2
	movq	%rdx, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rcx
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rdx, %r11
	.loc 4 33 2
	shrq	$1, %rcx
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rdx, %rcx
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rcx
	.loc 4 161 2
	subq	%rcx, %rsi
	.loc 3 31 2
	movq	%rsi, %rax
	.loc 3 32 2
	sarq	$63, %rax
	.loc 3 62 2
	notq	%rax
	.loc 3 63 2
	andq	%rax, %rsi
	.loc 4 163 2
	movq	$0, %rax
	.loc 4 22 2
	movq	%rsi, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %r8
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %rdx
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rsi, %r11
	.loc 4 33 2
	shrq	$1, %r8
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%rdx, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rsi, %r8
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %r8
	.loc 4 213 2
	movq	24(%rsp), %rcx
	.loc 4 171 2
	movq	$-5140230975865229312, %rdx
	.loc 4 171 2
	movq	%rdx, %rax
	.loc 4 171 2
	movq	$0, %r9
	.loc 4 48 2
	mulq	%r8
	.loc 4 22 2
	movq	%rdx, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rsi
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rdx, %r11
	.loc 4 33 2
	shrq	$1, %rsi
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rdx, %rsi
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rsi
	.loc 4 173 2
	shrq	$54, %rsi
	.loc 4 174 2
	cmpq	$0, %rcx
	.loc 4 174 2
	cmovne	%r9, %rsi
	.loc 4 175 2
	movq	%rsi, %rdx
	.loc 4 176 2
	shlq	$55, %rdx
	.loc 4 177 2
	movq	$-5660435428506896384, %r12
	.loc 4 177 2
	movq	%r12, %rax
	.loc 4 48 2
	mulq	%rdx
	.loc 4 22 2
	movq	%rdx, %r10
	.loc 4 23 2
	shrq	$53, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$1, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$2, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$4, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 25 4
	movq	%r10, %r11
	.loc 4 26 4
	shrq	$8, %r11
	.loc 4 27 4
	orq 	%r11, %r10
	.loc 4 30 2
	movq	%r10, %r11
	.loc 4 30 2
	movq	%r10, %rbx
	.loc 4 30 2
	movq	%r10, %rbp
	.loc 4 30 2
	movq	$9223372036854775807, %r12
	.loc 4 31 2
	incq	%r11
	.loc 4 32 2
	andq	%rdx, %r11
	.loc 4 33 2
	shrq	$1, %rbx
	.loc 4 34 2
	shlq	$63, %rbp
	.loc 4 35 2
	orq 	%r12, %rbp
	.loc 4 36 2
	addq	$-1, %r11
	.loc 4 37 2
	adcq	%rax, %rbp
	.loc 4 38 2
	adcq	%rdx, %rbx
	.loc 4 39 2
	notq	%r10
	.loc 4 40 2
	andq	%r10, %rbx
	.loc 4 179 2
	subq	%rbx, %r8
	.loc 3 31 2
	movq	%r8, %rax
	.loc 3 32 2
	sarq	$63, %rax
	.loc 3 62 2
	notq	%rax
	.loc 3 63 2
	andq	%rax, %r8
	.loc 4 181 2
	shlq	$8, %r8
	.loc 4 182 2
	addq	%rcx, %rcx
	.loc 3 25 2
	shrq	%cl, %r8
	.loc 4 192 2
	movq	88(%rdi), %rcx
	.loc 4 193 2
	addq	%r8, %r8
	.loc 4 194 2
	movq	glob_data + 416(%rip), %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 408(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 400(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 392(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 384(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 376(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 368(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 360(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 352(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 344(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 336(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 328(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 196 4
	mulq	%r8
	.loc 4 197 4
	movq	glob_data + 320(%rip), %rax
	.loc 4 198 4
	subq	%rdx, %rax
	.loc 4 200 2
	mulq	%rcx
	.loc 4 201 2
	addq	%rax, %rax
	.loc 4 202 2
	adcq	%rdx, %rdx
	.loc 4 216 2
	addq	%rdx, %rdx
	.loc 4 217 2
	decq	%rdx
	.loc 4 218 2
	movq	$63, %rax
	.loc 4 219 2
	cmpq	$63, %rsi
	.loc 4 219 2
	cmovnbe	%rax, %rsi
	.loc 3 24 2
	movq	%rsi, %rcx
	.loc 3 25 2
	shrq	%cl, %rdx
	.loc 1 86 6
	movq	(%rsp), %rsi
	.loc 1 86 6
	movq	8(%rsp), %r9
	.loc 1 86 6
	movq	16(%rsp), %rcx
	.loc 1 87 6
	movq	%rdx, 96(%rdi)
	.loc 1 88 6
	movq	$96, %rbx
	.loc 1 77 11
Lgaussct_jasmin_samplerz_falcon_published$13:
	.loc 1 69 4
	jmp 	Lgaussct_jasmin_samplerz_falcon_published$1
	.loc 1 69 4
Lgaussct_jasmin_samplerz_falcon_published$3:
	.loc 1 70 6
	movzbq	(%rsi), %rax
	.loc 5 12 2
	incq	%rsi
	.loc 5 13 2
	decq	%r9
	.loc 5 14 2
	incq	%rcx
	.loc 1 72 6
	movq	96(%rdi), %rdx
	.loc 1 37 2
	movq	%rdx, %r8
	.loc 1 37 2
	movq	$1, %r10
	.loc 1 38 2
	shrq	$56, %r8
	.loc 3 47 2
	movq	$0, %r11
	.loc 3 48 2
	cmpq	%r8, %rax
	.loc 3 49 2
	adcq	$0, %r11
	.loc 1 40 2
	xorq	%rax, %r8
	.loc 3 47 2
	movq	$0, %rax
	.loc 3 48 2
	cmpq	%r10, %r8
	.loc 3 49 2
	adcq	$0, %rax
	.loc 1 44 2
	cmpq	$0, %rax
	.loc 1 44 2
	je  	Lgaussct_jasmin_samplerz_falcon_published$6
	.loc 1 48 9
	cmpq	$320, %rbx
	.loc 1 48 9
	jb  	Lgaussct_jasmin_samplerz_falcon_published$10
	.loc 1 51 4
	movq	$74, %rbx
	.loc 1 48 9
	jmp 	Lgaussct_jasmin_samplerz_falcon_published$7
	.loc 1 48 9
Lgaussct_jasmin_samplerz_falcon_published$10:
	.loc 1 49 4
	addq	$32, %rbx
	.loc 1 48 9
Lgaussct_jasmin_samplerz_falcon_published$11:
	.loc 1 44 2
	jmp 	Lgaussct_jasmin_samplerz_falcon_published$7
	.loc 1 44 2
Lgaussct_jasmin_samplerz_falcon_published$6:
	.loc 1 47 4
	cmpq	$0, %r11
	.loc 1 47 4
	jne 	Lgaussct_jasmin_samplerz_falcon_published$8
	.loc 1 47 46
	movq	$74, %rbx
	.loc 1 47 4
	jmp 	Lgaussct_jasmin_samplerz_falcon_published$7
	.loc 1 47 4
Lgaussct_jasmin_samplerz_falcon_published$8:
	.loc 1 47 23
	movq	$0, %rbx
	.loc 1 47 4
Lgaussct_jasmin_samplerz_falcon_published$9:
	.loc 1 44 2
Lgaussct_jasmin_samplerz_falcon_published$7:
	.loc 1 74 6
	shlq	$8, %rdx
	.loc 1 75 6
	movq	%rdx, 96(%rdi)
	.loc 1 76 6
	cmpq	$0, %rbx
	.loc 1 76 6
	jne 	Lgaussct_jasmin_samplerz_falcon_published$1
	.loc 1 76 27
	movq	$0, %r9
	.loc 1 76 6
Lgaussct_jasmin_samplerz_falcon_published$5:
	.loc 1 69 4
Lgaussct_jasmin_samplerz_falcon_published$4:
	.loc 1 67 2
Lgaussct_jasmin_samplerz_falcon_published$1:
	.loc 1 67 9
	cmpq	$0, %r9
	.loc 1 67 2
	jnbe	Lgaussct_jasmin_samplerz_falcon_published$2
	.loc 5 20 2
	shlq	$16, %rcx
	.loc 5 21 2
	orq 	%rbx, %rcx
	.loc 1 94 2
	movq	%rcx, %rax
	.loc 1 94 2
	movq	32(%rsp), %rbx
	.loc 1 94 2
	movq	40(%rsp), %rbp
	.loc 1 94 2
	movq	48(%rsp), %r12
	.loc 1 94 2
	movq	56(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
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
G$FACCT_COEFFICIENTS_Q63:
	.byte	  0,   0,   0,   0,   0,   0,   0, 128,   0,  72, 255, 255, 255, 255, 255, 127
	.byte	  0, 180,   2,   0,   0,   0,   0,  64,   0, 255, 129,  85,  85,  85,  85,  21
	.byte	  0,  15,   7,  85,  85,  85,  85,   5, 208, 111,   6,  14,  17,  17,  17,   1
	.byte	234,  15,  91,  48, 216, 130,  45,   0, 227, 150, 247,  28, 104, 128,   6,   0
	.byte	132, 111, 143, 245,  12, 208,   0,   0,  69, 224, 157, 147,  29,  23,   0,   0
	.byte	 10,  20, 191, 220,  79,   2,   0,   0,   6, 252, 140,  84,  54,   0,   0,   0
	.byte	163, 131,  17, 116,   4,   0,   0,   0
	.section	".note.GNU-stack", "", %progbits
