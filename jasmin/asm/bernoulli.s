# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: c2419e1c5a28901386b29673c9680489daf13aedd4fbf90b01366966c6df6bdc
# assembly-sha256: 3e67fadc96842965b049605a34ddad989dc5cfd302bb522e9e13312e83e05c85
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_bernoulli_chain_avx2
	.global	gaussct_jasmin_bernoulli_chain
	.global	gaussct_jasmin_bernoulli_polynomial
	.type	gaussct_jasmin_bernoulli_chain_avx2, %function
gaussct_jasmin_bernoulli_chain_avx2:
	.file 1 "bernoulli.jazz"
	.loc 1 136 2
	movq	%xmm0, %rsi
	.loc 1 137 2
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	.loc 1 138 2
	vinserti128	$1, %xmm3, %ymm2, %ymm1
	.loc 1 139 2
	vinserti128	$1, %xmm5, %ymm4, %ymm2
	.loc 1 140 2
	vinserti128	$1, %xmm7, %ymm6, %ymm3
	.loc 1 11 2
	movq	$-5140230975865229124, %rax
	.file 2 "common/words.jinc"
	.loc 2 11 2
	mulq	%rdi
	.loc 2 12 2
	movq	%rdx, %rcx
	.file 3 "common/exp2.jinc"
	.loc 3 23 2
	movq	%rcx, %rdx
	.loc 3 23 2
	movq	$63, %rax
	.loc 3 24 2
	shlq	$7, %rdx
	.loc 3 25 2
	shrq	$57, %rcx
	.loc 3 26 2
	cmpq	$63, %rcx
	.loc 3 26 2
	cmovnbe	%rax, %rcx
	.loc 1 21 2
	movq	$-5660435428506895956, %rax
	.loc 2 11 2
	mulq	%rdx
	.file 4 "common/vectors.jinc"
	.loc 4 4 2
	vmovq	%rdx, %xmm4
	.loc 4 5 2
	vpbroadcastq	%xmm4, %ymm4
	.loc 1 71 2
	vpblendd	$3, %ymm4, %ymm0, %ymm0
	.loc 1 73 4
	vpsrlq	$1, %ymm0, %ymm0
	.loc 1 74 4
	vpermq	$147, %ymm0, %ymm4
	.loc 1 73 4
	vpsrlq	$1, %ymm1, %ymm1
	.loc 1 74 4
	vpermq	$147, %ymm1, %ymm5
	.loc 1 73 4
	vpsrlq	$1, %ymm2, %ymm2
	.loc 1 74 4
	vpermq	$147, %ymm2, %ymm6
	.loc 1 73 4
	vpsrlq	$1, %ymm3, %ymm3
	.loc 1 74 4
	vpermq	$147, %ymm3, %ymm7
	.loc 1 53 4
	vpblendd	$3, %ymm7, %ymm4, %ymm8
	.loc 1 54 4
	vpsubq	%ymm8, %ymm0, %ymm0
	.loc 1 55 4
	vpmovmskb	%ymm0, %eax
	.loc 1 56 4
	movl	%eax, %eax
	.loc 1 53 4
	vpblendd	$3, %ymm4, %ymm5, %ymm8
	.loc 1 54 4
	vpsubq	%ymm8, %ymm1, %ymm0
	.loc 1 55 4
	vpmovmskb	%ymm0, %edx
	.loc 1 56 4
	movl	%edx, %edx
	.loc 1 58 2
	movq	$9187201950435737471, %rdi
	.loc 1 59 2
	shlq	$32, %rdx
	.loc 1 60 2
	orq 	%rax, %rdx
	.loc 1 61 2
	orq 	%rdi, %rdx
	.loc 1 53 4
	vpblendd	$3, %ymm5, %ymm6, %ymm8
	.loc 1 54 4
	vpsubq	%ymm8, %ymm2, %ymm0
	.loc 1 55 4
	vpmovmskb	%ymm0, %eax
	.loc 1 56 4
	movl	%eax, %eax
	.loc 1 53 4
	vpblendd	$3, %ymm6, %ymm7, %ymm8
	.loc 1 54 4
	vpsubq	%ymm8, %ymm3, %ymm0
	.loc 1 55 4
	vpmovmskb	%ymm0, %edi
	.loc 1 56 4
	movl	%edi, %edi
	.loc 1 58 2
	movq	$9187201950435737471, %r8
	.loc 1 59 2
	shlq	$32, %rdi
	.loc 1 60 2
	orq 	%rax, %rdi
	.loc 1 61 2
	orq 	%r8, %rdi
	.loc 1 77 2
	orq 	$128, %rdx
	.loc 1 78 2
	movq	%rdx, %rax
	.loc 1 78 2
	movq	%rdi, %r8
	.loc 1 79 2
	notq	%rdx
	.loc 1 80 2
	notq	%rdi
	.loc 1 81 2
	addq	$1, %rax
	.loc 1 82 2
	adcq	$0, %r8
	.loc 1 83 2
	andq	%rdx, %rax
	.loc 1 84 2
	andq	%rdi, %r8
	.loc 1 85 2
	movq	$-9223231297218904064, %rdi
	.loc 1 85 2
	movq	$0, %rdx
	.loc 1 86 2
	orq 	%r8, %rax
	.loc 1 87 2
	andq	%rax, %rdi
	.loc 2 47 2
	movq	$0, %rax
	.loc 2 48 2
	cmpq	%rdi, %rdx
	.loc 2 49 2
	adcq	$0, %rax
	.loc 1 94 2
	movq	$1, %rdx
	.loc 2 18 2
	movq	%rdx, %rdi
	.loc 2 19 2
	shlq	%cl, %rdi
	.loc 1 96 2
	decq	%rdi
	.loc 1 97 2
	andq	%rsi, %rdi
	.loc 2 47 2
	movq	$0, %rcx
	.loc 2 48 2
	cmpq	%rdx, %rdi
	.loc 2 49 2
	adcq	$0, %rcx
	.loc 1 144 2
	andq	%rcx, %rax
	ret
	.type	gaussct_jasmin_bernoulli_chain, %function
gaussct_jasmin_bernoulli_chain:
	.loc 1 119 2
	lfence
	.loc 1 119 2
	movq	$0, %rax
	.loc 1 11 2
	movq	$-5140230975865229124, %rax
	.loc 2 11 2
	mulq	%rdi
	.loc 2 12 2
	movq	%rdx, %rcx
	.loc 3 23 2
	movq	%rcx, %rdx
	.loc 3 23 2
	movq	$63, %rax
	.loc 3 24 2
	shlq	$7, %rdx
	.loc 3 25 2
	shrq	$57, %rcx
	.loc 3 26 2
	cmpq	$63, %rcx
	.loc 3 26 2
	cmovnbe	%rax, %rcx
	.loc 1 21 2
	movq	$-5660435428506895956, %rax
	.loc 2 11 2
	mulq	%rdx
	.loc 1 30 2
	movq	%rdx, %rdi
	.loc 1 31 2
	shrq	$1, %rdi
	.loc 1 32 2
	movq	$-1, %rax
	.loc 1 32 2
	movq	$-1, %rdx
	.loc 1 34 4
	movq	8(%rsi), %r8
	.loc 1 35 4
	shrq	$1, %r8
	.loc 1 36 4
	movq	%r8, %r9
	.loc 1 37 4
	subq	%rdi, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	16(%rsi), %rdi
	.loc 1 35 4
	shrq	$1, %rdi
	.loc 1 36 4
	movq	%rdi, %r9
	.loc 1 37 4
	subq	%r8, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	24(%rsi), %r8
	.loc 1 35 4
	shrq	$1, %r8
	.loc 1 36 4
	movq	%r8, %r9
	.loc 1 37 4
	subq	%rdi, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	32(%rsi), %rdi
	.loc 1 35 4
	shrq	$1, %rdi
	.loc 1 36 4
	movq	%rdi, %r9
	.loc 1 37 4
	subq	%r8, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	40(%rsi), %r8
	.loc 1 35 4
	shrq	$1, %r8
	.loc 1 36 4
	movq	%r8, %r9
	.loc 1 37 4
	subq	%rdi, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	48(%rsi), %rdi
	.loc 1 35 4
	shrq	$1, %rdi
	.loc 1 36 4
	movq	%rdi, %r9
	.loc 1 37 4
	subq	%r8, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	56(%rsi), %r8
	.loc 1 35 4
	shrq	$1, %r8
	.loc 1 36 4
	movq	%r8, %r9
	.loc 1 37 4
	subq	%rdi, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	64(%rsi), %rdi
	.loc 1 35 4
	shrq	$1, %rdi
	.loc 1 36 4
	movq	%rdi, %r9
	.loc 1 37 4
	subq	%r8, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	72(%rsi), %r8
	.loc 1 35 4
	shrq	$1, %r8
	.loc 1 36 4
	movq	%r8, %r9
	.loc 1 37 4
	subq	%rdi, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	80(%rsi), %rdi
	.loc 1 35 4
	shrq	$1, %rdi
	.loc 1 36 4
	movq	%rdi, %r9
	.loc 1 37 4
	subq	%r8, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	88(%rsi), %r8
	.loc 1 35 4
	shrq	$1, %r8
	.loc 1 36 4
	movq	%r8, %r9
	.loc 1 37 4
	subq	%rdi, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	96(%rsi), %rdi
	.loc 1 35 4
	shrq	$1, %rdi
	.loc 1 36 4
	movq	%rdi, %r9
	.loc 1 37 4
	subq	%r8, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	104(%rsi), %r8
	.loc 1 35 4
	shrq	$1, %r8
	.loc 1 36 4
	movq	%r8, %r9
	.loc 1 37 4
	subq	%rdi, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	112(%rsi), %rdi
	.loc 1 35 4
	shrq	$1, %rdi
	.loc 1 36 4
	movq	%rdi, %r9
	.loc 1 37 4
	subq	%r8, %r9
	.loc 1 38 4
	andq	%r9, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 34 4
	movq	120(%rsi), %r8
	.loc 1 35 4
	shrq	$1, %r8
	.loc 1 37 4
	subq	%rdi, %r8
	.loc 1 38 4
	andq	%r8, %rax
	.loc 1 39 4
	xorq	%rax, %rdx
	.loc 1 42 2
	shrq	$63, %rdx
	.loc 1 122 2
	movq	(%rsi), %rsi
	.loc 1 94 2
	movq	$1, %rdi
	.loc 2 18 2
	movq	%rdi, %rax
	.loc 2 19 2
	shlq	%cl, %rax
	.loc 1 96 2
	decq	%rax
	.loc 1 97 2
	andq	%rsi, %rax
	.loc 2 47 2
	movq	$0, %rcx
	.loc 2 48 2
	cmpq	%rdi, %rax
	.loc 2 49 2
	adcq	$0, %rcx
	.loc 1 124 2
	andq	%rcx, %rdx
	.loc 1 125 2
	movq	%rdx, %rax
	ret
	.type	gaussct_jasmin_bernoulli_polynomial, %function
gaussct_jasmin_bernoulli_polynomial:
	.loc 1 103 0
	movq	%rdi, %rdx
	.loc 1 103 0
	movq	%rsi, %rdi
	.loc 1 11 2
	movq	$-5140230975865229124, %rax
	.loc 2 11 2
	mulq	%rdx
	.loc 2 12 2
	movq	%rdx, %rcx
	.loc 3 23 2
	movq	%rcx, %rsi
	.loc 3 23 2
	movq	$63, %rax
	.loc 3 24 2
	shlq	$7, %rsi
	.loc 3 25 2
	shrq	$57, %rcx
	.loc 3 26 2
	cmpq	$63, %rcx
	.loc 3 26 2
	cmovnbe	%rax, %rcx
	.loc 3 11 2
	movq	glob_data + 80(%rip), %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 72(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 64(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 56(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 48(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 40(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 32(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 24(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 16(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 8(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 3 13 4
	mulq	%rsi
	.loc 3 14 4
	movq	glob_data + 0(%rip), %rax
	.loc 3 15 4
	subq	%rdx, %rax
	.loc 2 25 2
	shrq	%cl, %rax
	.loc 1 108 2
	shrq	$1, %rdi
	.loc 2 47 2
	movq	$0, %rcx
	.loc 2 48 2
	cmpq	%rax, %rdi
	.loc 2 49 2
	adcq	$0, %rcx
	.loc 1 110 2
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
