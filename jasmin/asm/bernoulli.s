# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: a8c078e0977050a99f3d0d672790d1ee0f3855cfd8e3a2fcc1caabad454e03f5
# assembly-sha256: 7f6f690427ad6359bb5d34fc03896ae56fc65ece89dd8254b10619429d9f8ad7
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_bernoulli_chain_avx2
	.global	gaussct_jasmin_bernoulli_chain
	.global	gaussct_jasmin_bernoulli_links
	.global	gaussct_jasmin_bernoulli_polynomial
	.type	gaussct_jasmin_bernoulli_chain_avx2, %function
gaussct_jasmin_bernoulli_chain_avx2:
	.file 1 "bernoulli.jazz"
	.loc 1 152 2
	movq	%xmm0, %rsi
	.loc 1 153 2
	vinserti128	$1, %xmm1, %ymm0, %ymm0
	.loc 1 154 2
	vinserti128	$1, %xmm3, %ymm2, %ymm1
	.loc 1 155 2
	vinserti128	$1, %xmm5, %ymm4, %ymm2
	.loc 1 156 2
	vinserti128	$1, %xmm7, %ymm6, %ymm3
	.loc 1 9 2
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
	.loc 1 19 2
	movq	$-5660435428506895956, %rax
	.loc 2 11 2
	mulq	%rcx
	.file 4 "common/vectors.jinc"
	.loc 4 4 2
	vmovq	%rdx, %xmm4
	.loc 4 5 2
	vpbroadcastq	%xmm4, %ymm4
	.loc 1 64 2
	vpblendd	$3, %ymm4, %ymm0, %ymm0
	.loc 1 66 4
	vpsrlq	$1, %ymm0, %ymm0
	.loc 1 67 4
	vpermq	$147, %ymm0, %ymm4
	.loc 1 66 4
	vpsrlq	$1, %ymm1, %ymm1
	.loc 1 67 4
	vpermq	$147, %ymm1, %ymm5
	.loc 1 66 4
	vpsrlq	$1, %ymm2, %ymm2
	.loc 1 67 4
	vpermq	$147, %ymm2, %ymm6
	.loc 1 66 4
	vpsrlq	$1, %ymm3, %ymm3
	.loc 1 67 4
	vpermq	$147, %ymm3, %ymm7
	.loc 1 45 4
	vpblendd	$3, %ymm7, %ymm4, %ymm8
	.loc 1 46 4
	vpsubq	%ymm8, %ymm0, %ymm0
	.loc 1 47 4
	vpmovmskb	%ymm0, %eax
	.loc 1 48 4
	movl	%eax, %eax
	.loc 1 45 4
	vpblendd	$3, %ymm4, %ymm5, %ymm8
	.loc 1 46 4
	vpsubq	%ymm8, %ymm1, %ymm0
	.loc 1 47 4
	vpmovmskb	%ymm0, %ecx
	.loc 1 48 4
	movl	%ecx, %ecx
	.loc 1 50 2
	movq	$9187201950435737471, %rdx
	.loc 1 51 2
	shlq	$32, %rcx
	.loc 1 52 2
	orq 	%rax, %rcx
	.loc 1 53 2
	orq 	%rdx, %rcx
	.loc 1 45 4
	vpblendd	$3, %ymm5, %ymm6, %ymm8
	.loc 1 46 4
	vpsubq	%ymm8, %ymm2, %ymm0
	.loc 1 47 4
	vpmovmskb	%ymm0, %eax
	.loc 1 48 4
	movl	%eax, %eax
	.loc 1 45 4
	vpblendd	$3, %ymm6, %ymm7, %ymm8
	.loc 1 46 4
	vpsubq	%ymm8, %ymm3, %ymm0
	.loc 1 47 4
	vpmovmskb	%ymm0, %edx
	.loc 1 48 4
	movl	%edx, %edx
	.loc 1 50 2
	movq	$9187201950435737471, %r8
	.loc 1 51 2
	shlq	$32, %rdx
	.loc 1 52 2
	orq 	%rax, %rdx
	.loc 1 53 2
	orq 	%r8, %rdx
	.loc 1 70 2
	orq 	$128, %rcx
	.loc 1 71 2
	movq	%rcx, %rax
	.loc 1 71 2
	movq	%rdx, %r8
	.loc 1 72 2
	notq	%rcx
	.loc 1 73 2
	notq	%rdx
	.loc 1 74 2
	addq	$1, %rax
	.loc 1 75 2
	adcq	$0, %r8
	.loc 1 76 2
	andq	%rcx, %rax
	.loc 1 77 2
	andq	%rdx, %r8
	.loc 1 78 2
	movq	$-9223231297218904064, %rdx
	.loc 1 78 2
	movq	$0, %rcx
	.loc 1 79 2
	orq 	%r8, %rax
	.loc 1 80 2
	andq	%rax, %rdx
	.loc 2 47 2
	movq	$0, %rax
	.loc 2 48 2
	cmpq	%rdx, %rcx
	.loc 2 49 2
	adcq	$0, %rax
	.loc 1 87 2
	movq	$1, %rdx
	.loc 2 18 2
	movq	%rdi, %rcx
	.loc 2 18 2
	movq	%rdx, %rdi
	.loc 2 19 2
	shlq	%cl, %rdi
	.loc 1 89 2
	decq	%rdi
	.loc 1 90 2
	andq	%rsi, %rdi
	.loc 2 47 2
	movq	$0, %r9
	.loc 2 48 2
	cmpq	%rdx, %rdi
	.loc 2 49 2
	adcq	$0, %r9
	.loc 1 160 2
	andq	%r9, %rax
	ret
	.type	gaussct_jasmin_bernoulli_chain, %function
gaussct_jasmin_bernoulli_chain:
	.loc 1 126 0
	movq	%rcx, %rax
	.loc 1 126 0
	movq	%r8, %r10
	.loc 1 132 2
	movq	%rdx, %rcx
	.loc 1 133 2
	movq	%rax, %r8
	.loc 1 9 2
	movq	$-5140230975865229124, %rax
	.loc 2 11 2
	mulq	%rdi
	.loc 3 23 2
	movq	%rdx, %r11
	.loc 3 23 2
	movq	%rdx, %rdi
	.loc 3 23 2
	movq	$63, %rax
	.loc 3 24 2
	shlq	$7, %r11
	.loc 3 25 2
	shrq	$57, %rdi
	.loc 3 26 2
	cmpq	$63, %rdi
	.loc 3 26 2
	cmovnbe	%rax, %rdi
	.loc 1 19 2
	movq	$-5660435428506895956, %rax
	.loc 2 11 2
	mulq	%r11
	.loc 1 29 27
	shrq	$1, %rdx
	.loc 1 29 27
	shrq	$1, %rcx
	.loc 1 29 27
	shrq	$1, %r8
	.loc 1 29 27
	shrq	$1, %r10
	.loc 1 31 4
	subq	%r8, %r10
	.loc 1 32 4
	andq	%r10, %r9
	.loc 1 33 4
	notq	%r9
	.loc 1 31 4
	subq	%rcx, %r8
	.loc 1 32 4
	andq	%r8, %r9
	.loc 1 33 4
	notq	%r9
	.loc 1 31 4
	subq	%rdx, %rcx
	.loc 1 32 4
	andq	%rcx, %r9
	.loc 1 33 4
	notq	%r9
	.loc 1 138 2
	shrq	$63, %r9
	.loc 1 87 2
	movq	$1, %rax
	.loc 2 18 2
	movq	%rdi, %rcx
	.loc 2 18 2
	movq	%rax, %rdi
	.loc 2 19 2
	shlq	%cl, %rdi
	.loc 1 89 2
	decq	%rdi
	.loc 1 90 2
	andq	%rsi, %rdi
	.loc 2 47 2
	movq	$0, %rcx
	.loc 2 48 2
	cmpq	%rax, %rdi
	.loc 2 49 2
	adcq	$0, %rcx
	.loc 1 140 2
	andq	%r9, %rcx
	.loc 1 141 2
	movq	%rcx, %rax
	ret
	.type	gaussct_jasmin_bernoulli_links, %function
gaussct_jasmin_bernoulli_links:
	.loc 1 29 27
	shrq	$1, %rdi
	.loc 1 29 27
	shrq	$1, %rsi
	.loc 1 29 27
	shrq	$1, %rdx
	.loc 1 29 27
	shrq	$1, %rcx
	.loc 1 29 27
	shrq	$1, %r8
	.loc 1 31 4
	subq	%rcx, %r8
	.loc 1 32 4
	andq	%r8, %r9
	.loc 1 33 4
	notq	%r9
	.loc 1 31 4
	subq	%rdx, %rcx
	.loc 1 32 4
	andq	%rcx, %r9
	.loc 1 33 4
	notq	%r9
	.loc 1 31 4
	subq	%rsi, %rdx
	.loc 1 32 4
	andq	%rdx, %r9
	.loc 1 33 4
	notq	%r9
	.loc 1 31 4
	subq	%rdi, %rsi
	.loc 1 32 4
	andq	%rsi, %r9
	.loc 1 33 4
	notq	%r9
	.loc 1 122 2
	movq	%r9, %rax
	ret
	.type	gaussct_jasmin_bernoulli_polynomial, %function
gaussct_jasmin_bernoulli_polynomial:
	.loc 1 9 2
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
	.loc 1 101 2
	shrq	$1, %rsi
	.loc 2 47 2
	movq	$0, %rcx
	.loc 2 48 2
	cmpq	%rax, %rsi
	.loc 2 49 2
	adcq	$0, %rcx
	.loc 1 103 2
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
