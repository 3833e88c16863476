# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: a845e2ff48ef06c918f98344ead3d17e1aa29cf5e7d51983097c50a19c03655f
# assembly-sha256: 8d0331148a72714a9da22f0bceb0539156ab9f4aff5bb5df1d0e775bb0984d62
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_bernoulli_chain
	.global	gaussct_jasmin_bernoulli_polynomial
	.type	gaussct_jasmin_bernoulli_chain, %function
gaussct_jasmin_bernoulli_chain:
	.file 1 "bernoulli.jazz"
	.loc 1 62 2
	lfence
	.loc 1 62 2
	movq	$0, %rax
	.loc 1 10 2
	movq	$-5140230975865229124, %rax
	.file 2 "common/words.jinc"
	.loc 2 11 2
	mulq	%rdi
	.file 3 "common/exp2.jinc"
	.loc 3 23 2
	movq	%rdx, %rcx
	.loc 3 23 2
	movq	%rdx, %rdi
	.loc 3 23 2
	movq	$63, %rax
	.loc 3 24 2
	shlq	$7, %rcx
	.loc 3 25 2
	shrq	$57, %rdi
	.loc 3 26 2
	cmpq	$63, %rdi
	.loc 3 26 2
	cmovnbe	%rax, %rdi
	.loc 1 65 2
	movq	$-5660435428506895956, %rax
	.loc 2 11 2
	mulq	%rcx
	.loc 1 19 2
	movq	%rdx, %rcx
	.loc 1 20 2
	shrq	$1, %rcx
	.loc 1 21 2
	movq	$-1, %rax
	.loc 1 21 2
	movq	$-1, %rdx
	.loc 1 23 4
	movq	8(%rsi), %r8
	.loc 1 24 4
	shrq	$1, %r8
	.loc 1 25 4
	movq	%r8, %r9
	.loc 1 26 4
	subq	%rcx, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	16(%rsi), %rcx
	.loc 1 24 4
	shrq	$1, %rcx
	.loc 1 25 4
	movq	%rcx, %r9
	.loc 1 26 4
	subq	%r8, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	24(%rsi), %r8
	.loc 1 24 4
	shrq	$1, %r8
	.loc 1 25 4
	movq	%r8, %r9
	.loc 1 26 4
	subq	%rcx, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	32(%rsi), %rcx
	.loc 1 24 4
	shrq	$1, %rcx
	.loc 1 25 4
	movq	%rcx, %r9
	.loc 1 26 4
	subq	%r8, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	40(%rsi), %r8
	.loc 1 24 4
	shrq	$1, %r8
	.loc 1 25 4
	movq	%r8, %r9
	.loc 1 26 4
	subq	%rcx, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	48(%rsi), %rcx
	.loc 1 24 4
	shrq	$1, %rcx
	.loc 1 25 4
	movq	%rcx, %r9
	.loc 1 26 4
	subq	%r8, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	56(%rsi), %r8
	.loc 1 24 4
	shrq	$1, %r8
	.loc 1 25 4
	movq	%r8, %r9
	.loc 1 26 4
	subq	%rcx, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	64(%rsi), %rcx
	.loc 1 24 4
	shrq	$1, %rcx
	.loc 1 25 4
	movq	%rcx, %r9
	.loc 1 26 4
	subq	%r8, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	72(%rsi), %r8
	.loc 1 24 4
	shrq	$1, %r8
	.loc 1 25 4
	movq	%r8, %r9
	.loc 1 26 4
	subq	%rcx, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	80(%rsi), %rcx
	.loc 1 24 4
	shrq	$1, %rcx
	.loc 1 25 4
	movq	%rcx, %r9
	.loc 1 26 4
	subq	%r8, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	88(%rsi), %r8
	.loc 1 24 4
	shrq	$1, %r8
	.loc 1 25 4
	movq	%r8, %r9
	.loc 1 26 4
	subq	%rcx, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	96(%rsi), %rcx
	.loc 1 24 4
	shrq	$1, %rcx
	.loc 1 25 4
	movq	%rcx, %r9
	.loc 1 26 4
	subq	%r8, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	104(%rsi), %r8
	.loc 1 24 4
	shrq	$1, %r8
	.loc 1 25 4
	movq	%r8, %r9
	.loc 1 26 4
	subq	%rcx, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	112(%rsi), %rcx
	.loc 1 24 4
	shrq	$1, %rcx
	.loc 1 25 4
	movq	%rcx, %r9
	.loc 1 26 4
	subq	%r8, %r9
	.loc 1 27 4
	andq	%r9, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 23 4
	movq	120(%rsi), %r8
	.loc 1 24 4
	shrq	$1, %r8
	.loc 1 26 4
	subq	%rcx, %r8
	.loc 1 27 4
	andq	%r8, %rax
	.loc 1 28 4
	xorq	%rax, %rdx
	.loc 1 31 2
	shrq	$63, %rdx
	.loc 1 68 2
	movq	(%rsi), %rsi
	.loc 1 37 2
	movq	$1, %rax
	.loc 2 18 2
	movq	%rdi, %rcx
	.loc 2 18 2
	movq	%rax, %rdi
	.loc 2 19 2
	shlq	%cl, %rdi
	.loc 1 39 2
	decq	%rdi
	.loc 1 40 2
	andq	%rsi, %rdi
	.loc 2 47 2
	movq	$0, %rcx
	.loc 2 48 2
	cmpq	%rax, %rdi
	.loc 2 49 2
	adcq	$0, %rcx
	.loc 1 70 2
	andq	%rcx, %rdx
	.loc 1 71 2
	movq	%rdx, %rax
	ret
	.type	gaussct_jasmin_bernoulli_polynomial, %function
gaussct_jasmin_bernoulli_polynomial:
	.loc 1 10 2
	movq	$-5140230975865229124, %rax
	.loc 2 11 2
	mulq	%rdi
	.loc 3 23 2
	movq	%rdx, %rcx
	.loc 3 23 2
	movq	%rdx, %rdi
	.loc 3 23 2
	movq	$63, %rax
	.loc 3 24 2
	shlq	$7, %rcx
	.loc 3 25 2
	shrq	$57, %rdi
	.loc 3 26 2
	cmpq	$63, %rdi
	.loc 3 26 2
	cmovnbe	%rax, %rdi
	.loc 3 11 2
	movq	glob_data + 80(%rip), %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 72(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 64(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 56(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 48(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 40(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 32(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 24(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 16(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 8(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rcx
	.loc 3 14 4
	movq	glob_data + 0(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 2 24 2
	movq	%rdi, %rcx
	.loc 2 25 2
	shrq	%cl, %rax
	.loc 1 51 2
	shrq	$1, %rsi
	.loc 2 47 2
	movq	$0, %rcx
	.loc 2 48 2
	cmpq	%rax, %rsi
	.loc 2 49 2
	adcq	$0, %rcx
	.loc 1 53 2
	movq	%rcx, %rax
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
	.section	".note.GNU-stack", "", %progbits
