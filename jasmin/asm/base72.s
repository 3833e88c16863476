# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 268e55ed22b0d96a7c34f9efdf0a040ddeff31223d2eb5a7dbf78924371653cf
# assembly-sha256: 480b9956d900a80fb94dbcbf3be4c10585deef95552531bdfddcd8d6acd8fa07
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_base72_batch_avx2
	.global	gaussct_jasmin_base72_batch
	.global	gaussct_jasmin_base72_avx2
	.global	gaussct_jasmin_base72
	.type	gaussct_jasmin_base72_batch_avx2, %function
gaussct_jasmin_base72_batch_avx2:
	.file 1 "base72.jazz"
	.loc 1 135 2
	lfence
	.loc 1 135 2
	movq	$0, %rax
	.loc 1 136 2
	jmp 	Lgaussct_jasmin_base72_batch_avx2$3
	.loc 1 136 2
Lgaussct_jasmin_base72_batch_avx2$4:
	.loc 1 39 2
	vbroadcasti128	(%rdi), %ymm0
	.loc 1 40 2
	vinserti128	$1, 18(%rdi), %ymm0, %ymm0
	.loc 1 39 2
	vbroadcasti128	1(%rdi), %ymm1
	.loc 1 40 2
	vinserti128	$1, 19(%rdi), %ymm1, %ymm1
	.loc 1 39 2
	vbroadcasti128	2(%rdi), %ymm2
	.loc 1 40 2
	vinserti128	$1, 20(%rdi), %ymm2, %ymm2
	.loc 1 52 2
	vpblendd	$204, %ymm1, %ymm0, %ymm3
	.loc 1 53 2
	vpblendd	$204, %ymm2, %ymm1, %ymm2
	.loc 1 54 2
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm2
	.loc 1 66 4
	vpand	glob_data + 32(%rip), %ymm3, %ymm0
	.loc 1 67 4
	vpsrlq	$63, %ymm3, %ymm1
	.loc 1 68 4
	vpaddq	%ymm2, %ymm2, %ymm2
	.loc 1 69 4
	vpor	%ymm2, %ymm1, %ymm1
	.loc 1 39 2
	vbroadcasti128	36(%rdi), %ymm2
	.loc 1 40 2
	vinserti128	$1, 54(%rdi), %ymm2, %ymm3
	.loc 1 39 2
	vbroadcasti128	37(%rdi), %ymm2
	.loc 1 40 2
	vinserti128	$1, 55(%rdi), %ymm2, %ymm2
	.loc 1 39 2
	vbroadcasti128	38(%rdi), %ymm4
	.loc 1 40 2
	vinserti128	$1, 56(%rdi), %ymm4, %ymm4
	.loc 1 52 2
	vpblendd	$204, %ymm2, %ymm3, %ymm3
	.loc 1 53 2
	vpblendd	$204, %ymm4, %ymm2, %ymm2
	.loc 1 54 2
	vpshufb	glob_data + 0(%rip), %ymm2, %ymm4
	.loc 1 66 4
	vpand	glob_data + 32(%rip), %ymm3, %ymm2
	.loc 1 67 4
	vpsrlq	$63, %ymm3, %ymm3
	.loc 1 68 4
	vpaddq	%ymm4, %ymm4, %ymm4
	.loc 1 69 4
	vpor	%ymm4, %ymm3, %ymm3
	.loc 1 73 4
	vpbroadcastq	glob_data + 264(%rip), %ymm4
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm4, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 272(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 280(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 288(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 296(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 304(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 312(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 320(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 328(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 336(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 344(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 352(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm4
	.loc 1 73 4
	vpbroadcastq	glob_data + 360(%rip), %ymm6
	.loc 1 75 6
	vpcmpgtq	%ymm0, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm5, %ymm5
	.loc 1 75 6
	vpcmpgtq	%ymm2, %ymm6, %ymm7
	.loc 1 76 63
	vpaddq	%ymm7, %ymm4, %ymm6
	.loc 1 80 2
	vpxor	%ymm4, %ymm4, %ymm4
	.loc 1 82 4
	vpcmpeqq	%ymm4, %ymm1, %ymm7
	.loc 1 83 4
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 82 4
	vpcmpeqq	%ymm4, %ymm3, %ymm7
	.loc 1 83 4
	vpand	%ymm7, %ymm6, %ymm6
	.loc 1 86 4
	vpbroadcastq	glob_data + 224(%rip), %ymm7
	.loc 1 87 4
	vpbroadcastq	glob_data + 64(%rip), %ymm8
	.loc 1 89 6
	vpcmpgtq	%ymm0, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm9
	.loc 1 92 6
	vpaddq	%ymm9, %ymm5, %ymm5
	.loc 1 89 6
	vpcmpgtq	%ymm2, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm3, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm7
	.loc 1 92 6
	vpaddq	%ymm7, %ymm6, %ymm6
	.loc 1 86 4
	vpbroadcastq	glob_data + 232(%rip), %ymm7
	.loc 1 87 4
	vpbroadcastq	glob_data + 72(%rip), %ymm8
	.loc 1 89 6
	vpcmpgtq	%ymm0, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm9
	.loc 1 92 6
	vpaddq	%ymm9, %ymm5, %ymm5
	.loc 1 89 6
	vpcmpgtq	%ymm2, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm3, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm7
	.loc 1 92 6
	vpaddq	%ymm7, %ymm6, %ymm6
	.loc 1 86 4
	vpbroadcastq	glob_data + 240(%rip), %ymm7
	.loc 1 87 4
	vpbroadcastq	glob_data + 80(%rip), %ymm8
	.loc 1 89 6
	vpcmpgtq	%ymm0, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm9
	.loc 1 92 6
	vpaddq	%ymm9, %ymm5, %ymm5
	.loc 1 89 6
	vpcmpgtq	%ymm2, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm3, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm7
	.loc 1 92 6
	vpaddq	%ymm7, %ymm6, %ymm6
	.loc 1 86 4
	vpbroadcastq	glob_data + 248(%rip), %ymm7
	.loc 1 87 4
	vpbroadcastq	glob_data + 88(%rip), %ymm8
	.loc 1 89 6
	vpcmpgtq	%ymm0, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm9
	.loc 1 92 6
	vpaddq	%ymm9, %ymm5, %ymm5
	.loc 1 89 6
	vpcmpgtq	%ymm2, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm3, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm7
	.loc 1 92 6
	vpaddq	%ymm7, %ymm6, %ymm6
	.loc 1 86 4
	vpbroadcastq	glob_data + 256(%rip), %ymm7
	.loc 1 87 4
	vpbroadcastq	glob_data + 96(%rip), %ymm8
	.loc 1 89 6
	vpcmpgtq	%ymm0, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm9
	.loc 1 92 6
	vpaddq	%ymm9, %ymm5, %ymm5
	.loc 1 89 6
	vpcmpgtq	%ymm2, %ymm7, %ymm9
	.loc 1 90 6
	vpaddq	%ymm3, %ymm9, %ymm9
	.loc 1 91 6
	vpcmpgtq	%ymm9, %ymm8, %ymm7
	.loc 1 92 6
	vpaddq	%ymm7, %ymm6, %ymm6
	.loc 1 95 19
	vpsubq	%ymm5, %ymm4, %ymm5
	.loc 1 95 19
	vpsubq	%ymm6, %ymm4, %ymm4
	.loc 1 139 21
	vmovdqu	%ymm5, (%rsi)
	.loc 1 139 21
	vmovdqu	%ymm4, 32(%rsi)
	.loc 1 140 4
	addq	$72, %rdi
	.loc 1 141 4
	addq	$64, %rsi
	.loc 1 142 4
	addq	$-8, %rdx
	.loc 1 136 2
Lgaussct_jasmin_base72_batch_avx2$3:
	.loc 1 136 9
	cmpq	$8, %rdx
	.loc 1 136 2
	jnb 	Lgaussct_jasmin_base72_batch_avx2$4
	.loc 1 100 2
	jmp 	Lgaussct_jasmin_base72_batch_avx2$1
	.loc 1 100 2
Lgaussct_jasmin_base72_batch_avx2$2:
	.loc 1 101 4
	movq	(%rdi), %rax
	.loc 1 101 4
	movzbq	8(%rdi), %rcx
	.file 2 "common/base_scan.jinc"
	.loc 2 7 2
	addq	%rax, %rax
	.loc 2 8 2
	adcq	%rcx, %rcx
	.loc 2 9 2
	shrq	$1, %rax
	.loc 2 20 2
	movq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 264(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 272(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 280(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 288(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 296(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 304(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 312(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 320(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 328(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 336(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 344(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 352(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 360(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 25 2
	movq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 224(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 64(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 232(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 72(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 240(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 80(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 248(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 88(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 256(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 96(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 33 2
	decq	%rcx
	.loc 2 34 2
	sarq	$63, %rcx
	.loc 2 35 2
	andq	%rcx, %r8
	.loc 2 36 2
	addq	%r8, %r9
	.loc 1 103 4
	movq	%r9, (%rsi)
	.loc 1 104 4
	addq	$9, %rdi
	.loc 1 105 4
	addq	$8, %rsi
	.loc 1 106 4
	decq	%rdx
	.loc 1 100 2
Lgaussct_jasmin_base72_batch_avx2$1:
	.loc 1 100 9
	cmpq	$0, %rdx
	.loc 1 100 2
	jnbe	Lgaussct_jasmin_base72_batch_avx2$2
	ret
	.type	gaussct_jasmin_base72_batch, %function
gaussct_jasmin_base72_batch:
	.loc 1 127 2
	lfence
	.loc 1 127 2
	movq	$0, %rax
	.loc 1 100 2
	jmp 	Lgaussct_jasmin_base72_batch$1
	.loc 1 100 2
Lgaussct_jasmin_base72_batch$2:
	.loc 1 101 4
	movq	(%rdi), %rax
	.loc 1 101 4
	movzbq	8(%rdi), %rcx
	.loc 2 7 2
	addq	%rax, %rax
	.loc 2 8 2
	adcq	%rcx, %rcx
	.loc 2 9 2
	shrq	$1, %rax
	.loc 2 20 2
	movq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 264(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 272(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 280(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 288(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 296(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 304(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 312(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 320(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 328(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 336(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 344(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 352(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 360(%rip), %rax
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 25 2
	movq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 224(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 64(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 232(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 72(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 240(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 80(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 248(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 88(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 27 4
	movq	%rcx, %r10
	.loc 2 28 4
	cmpq	glob_data + 256(%rip), %rax
	.loc 2 29 4
	sbbq	glob_data + 96(%rip), %r10
	.loc 2 30 4
	adcq	$0, %r9
	.loc 2 33 2
	decq	%rcx
	.loc 2 34 2
	sarq	$63, %rcx
	.loc 2 35 2
	andq	%rcx, %r8
	.loc 2 36 2
	addq	%r8, %r9
	.loc 1 103 4
	movq	%r9, (%rsi)
	.loc 1 104 4
	addq	$9, %rdi
	.loc 1 105 4
	addq	$8, %rsi
	.loc 1 106 4
	decq	%rdx
	.loc 1 100 2
Lgaussct_jasmin_base72_batch$1:
	.loc 1 100 9
	cmpq	$0, %rdx
	.loc 1 100 2
	jnbe	Lgaussct_jasmin_base72_batch$2
	ret
	.type	gaussct_jasmin_base72_avx2, %function
gaussct_jasmin_base72_avx2:
	.loc 2 7 2
	addq	%rdi, %rdi
	.loc 2 8 2
	adcq	%rsi, %rsi
	.loc 2 9 2
	shrq	$1, %rdi
	.file 3 "common/vectors.jinc"
	.loc 3 4 2
	vmovq	%rdi, %xmm0
	.loc 3 5 2
	vpbroadcastq	%xmm0, %ymm0
	.loc 3 4 2
	vmovq	%rsi, %xmm1
	.loc 3 5 2
	vpbroadcastq	%xmm1, %ymm1
	.loc 1 24 2
	vpxor	%ymm2, %ymm2, %ymm2
	.loc 1 26 4
	vmovdqu	glob_data + 224(%rip), %ymm3
	.loc 1 27 4
	vpcmpgtq	%ymm0, %ymm3, %ymm9
	.loc 1 28 4
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 29 4
	vmovdqu	glob_data + 64(%rip), %ymm3
	.loc 1 30 4
	vpcmpgtq	%ymm9, %ymm3, %ymm4
	.loc 1 31 4
	vpsubq	%ymm4, %ymm2, %ymm2
	.loc 1 26 4
	vmovdqu	glob_data + 256(%rip), %ymm3
	.loc 1 27 4
	vpcmpgtq	%ymm0, %ymm3, %ymm9
	.loc 1 28 4
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 29 4
	vmovdqu	glob_data + 96(%rip), %ymm3
	.loc 1 30 4
	vpcmpgtq	%ymm9, %ymm3, %ymm4
	.loc 1 31 4
	vpsubq	%ymm4, %ymm2, %ymm2
	.loc 1 26 4
	vmovdqu	glob_data + 288(%rip), %ymm3
	.loc 1 27 4
	vpcmpgtq	%ymm0, %ymm3, %ymm9
	.loc 1 28 4
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 29 4
	vmovdqu	glob_data + 128(%rip), %ymm3
	.loc 1 30 4
	vpcmpgtq	%ymm9, %ymm3, %ymm4
	.loc 1 31 4
	vpsubq	%ymm4, %ymm2, %ymm2
	.loc 1 26 4
	vmovdqu	glob_data + 320(%rip), %ymm3
	.loc 1 27 4
	vpcmpgtq	%ymm0, %ymm3, %ymm9
	.loc 1 28 4
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 29 4
	vmovdqu	glob_data + 160(%rip), %ymm3
	.loc 1 30 4
	vpcmpgtq	%ymm9, %ymm3, %ymm4
	.loc 1 31 4
	vpsubq	%ymm4, %ymm2, %ymm2
	.loc 1 26 4
	vmovdqu	glob_data + 352(%rip), %ymm3
	.loc 1 27 4
	vpcmpgtq	%ymm0, %ymm3, %ymm9
	.loc 1 28 4
	vpaddq	%ymm1, %ymm9, %ymm9
	.loc 1 29 4
	vmovdqu	glob_data + 192(%rip), %ymm3
	.loc 1 30 4
	vpcmpgtq	%ymm9, %ymm3, %ymm4
	.loc 1 31 4
	vpsubq	%ymm4, %ymm2, %ymm0
	.loc 3 10 2
	vextracti128	$1, %ymm0, %xmm1
	.loc 3 11 2
	vpaddq	%xmm0, %xmm1, %xmm1
	.loc 3 12 2
	vpunpckhqdq	%xmm1, %xmm1, %xmm0
	.loc 3 13 2
	vpaddq	%xmm0, %xmm1, %xmm1
	.loc 3 14 2
	movq	%xmm1, %rax
	ret
	.type	gaussct_jasmin_base72, %function
gaussct_jasmin_base72:
	.loc 2 7 2
	addq	%rdi, %rdi
	.loc 2 8 2
	adcq	%rsi, %rsi
	.loc 2 9 2
	shrq	$1, %rdi
	.loc 2 20 2
	movq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 264(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 272(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 280(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 288(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 296(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 304(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 312(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 320(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 328(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 336(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 344(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 352(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 22 4
	cmpq	glob_data + 360(%rip), %rdi
	.loc 2 23 4
	adcq	$0, %r8
	.loc 2 25 2
	movq	$0, %rax
	.loc 2 27 4
	movq	%rsi, %r10
	.loc 2 28 4
	cmpq	glob_data + 224(%rip), %rdi
	.loc 2 29 4
	sbbq	glob_data + 64(%rip), %r10
	.loc 2 30 4
	adcq	$0, %rax
	.loc 2 27 4
	movq	%rsi, %r10
	.loc 2 28 4
	cmpq	glob_data + 232(%rip), %rdi
	.loc 2 29 4
	sbbq	glob_data + 72(%rip), %r10
	.loc 2 30 4
	adcq	$0, %rax
	.loc 2 27 4
	movq	%rsi, %r10
	.loc 2 28 4
	cmpq	glob_data + 240(%rip), %rdi
	.loc 2 29 4
	sbbq	glob_data + 80(%rip), %r10
	.loc 2 30 4
	adcq	$0, %rax
	.loc 2 27 4
	movq	%rsi, %r10
	.loc 2 28 4
	cmpq	glob_data + 248(%rip), %rdi
	.loc 2 29 4
	sbbq	glob_data + 88(%rip), %r10
	.loc 2 30 4
	adcq	$0, %rax
	.loc 2 27 4
	movq	%rsi, %r10
	.loc 2 28 4
	cmpq	glob_data + 256(%rip), %rdi
	.loc 2 29 4
	sbbq	glob_data + 96(%rip), %r10
	.loc 2 30 4
	adcq	$0, %rax
	.loc 2 33 2
	decq	%rsi
	.loc 2 34 2
	sarq	$63, %rsi
	.loc 2 35 2
	andq	%rsi, %r8
	.loc 2 36 2
	addq	%r8, %rax
	ret
	.data
	.p2align	5
glob_data:
G$PICK_TOPS:
	.byte	  7, 255, 255, 255, 255, 255, 255, 255,  15, 255, 255, 255, 255, 255, 255, 255
	.byte	  7, 255, 255, 255, 255, 255, 255, 255,  15, 255, 255, 255, 255, 255, 255, 255
G$LOW_LIMB:
	.byte	255, 255, 255, 255, 255, 255, 255, 127, 255, 255, 255, 255, 255, 255, 255, 127
	.byte	255, 255, 255, 255, 255, 255, 255, 127, 255, 255, 255, 255, 255, 255, 255, 127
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
