# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: f3b0a00ff1d70b9236f23795b04986255d04a1aded44de2a533618530a2ddbe3
# assembly-sha256: 65fb5766bf2bf1f34415d2cf8e09da1ddd68fb3f4863a84f92d0b6c89a276fca
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_chacha20_avx2
	.type	gaussct_jasmin_chacha20_avx2, %function
gaussct_jasmin_chacha20_avx2:
	.file 1 "chacha20_avx2.jazz"
	.loc 1 140 0
	movq	%rsp, %r10
	.loc 1 140 0
	leaq	-128(%rsp), %rsp
	.loc 1 140 0
	andq	$-32, %rsp
	.loc 1 145 2
	lfence
	.loc 1 145 2
	movq	$0, %rax
	.loc 1 146 2
	jmp 	Lgaussct_jasmin_chacha20_avx2$1
	.loc 1 146 2
Lgaussct_jasmin_chacha20_avx2$2:
	.loc 1 64 2
	vpbroadcastd	80(%rdi), %ymm0
	.loc 1 108 4
	vmovdqu	%ymm0, 64(%rsp)
	.loc 1 64 2
	vpbroadcastd	88(%rdi), %ymm2
	.loc 1 108 4
	vmovdqu	%ymm2, 96(%rsp)
	.loc 1 64 2
	vpbroadcastd	(%rdi), %ymm0
	.loc 1 64 2
	vpbroadcastd	8(%rdi), %ymm2
	.loc 1 64 2
	vpbroadcastd	16(%rdi), %ymm9
	.loc 1 64 2
	vpbroadcastd	24(%rdi), %ymm11
	.loc 1 64 2
	vpbroadcastd	32(%rdi), %ymm4
	.loc 1 64 2
	vpbroadcastd	40(%rdi), %ymm5
	.loc 1 64 2
	vpbroadcastd	48(%rdi), %ymm6
	.loc 1 64 2
	vpbroadcastd	56(%rdi), %ymm8
	.loc 1 64 2
	vpbroadcastd	64(%rdi), %ymm13
	.loc 1 64 2
	vpbroadcastd	72(%rdi), %ymm7
	.loc 1 64 2
	vpbroadcastd	96(%rdi), %ymm1
	.loc 1 65 22
	vpaddd	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 64 2
	vpbroadcastd	104(%rdi), %ymm3
	.loc 1 64 2
	vpbroadcastd	112(%rdi), %ymm10
	.loc 1 64 2
	vpbroadcastd	120(%rdi), %ymm12
	.loc 1 113 2
	movq	$0, %rax
	.loc 1 114 2
	jmp 	Lgaussct_jasmin_chacha20_avx2$3
	.loc 1 114 2
Lgaussct_jasmin_chacha20_avx2$4:
	.loc 1 20 2
	vpaddd	%ymm4, %ymm0, %ymm0
	.loc 1 21 2
	vpxor	%ymm0, %ymm1, %ymm1
	.loc 1 23 4
	vpshufb	glob_data + 64(%rip), %ymm1, %ymm1
	.loc 1 20 2
	vpaddd	%ymm5, %ymm2, %ymm2
	.loc 1 21 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 23 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 20 2
	vpaddd	%ymm1, %ymm13, %ymm13
	.loc 1 21 2
	vpxor	%ymm13, %ymm4, %ymm4
	.loc 1 27 4
	vpsrld	$20, %ymm4, %ymm14
	.loc 1 28 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 29 4
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 20 2
	vpaddd	%ymm3, %ymm7, %ymm7
	.loc 1 21 2
	vpxor	%ymm7, %ymm5, %ymm5
	.loc 1 27 4
	vpsrld	$20, %ymm5, %ymm14
	.loc 1 28 4
	vpslld	$12, %ymm5, %ymm5
	.loc 1 29 4
	vpor	%ymm14, %ymm5, %ymm5
	.loc 1 20 2
	vpaddd	%ymm4, %ymm0, %ymm0
	.loc 1 21 2
	vpxor	%ymm0, %ymm1, %ymm1
	.loc 1 25 4
	vpshufb	glob_data + 32(%rip), %ymm1, %ymm1
	.loc 1 20 2
	vpaddd	%ymm5, %ymm2, %ymm2
	.loc 1 21 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 25 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 20 2
	vpaddd	%ymm1, %ymm13, %ymm13
	.loc 1 21 2
	vpxor	%ymm13, %ymm4, %ymm4
	.loc 1 27 4
	vpsrld	$25, %ymm4, %ymm14
	.loc 1 28 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 29 4
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 20 2
	vpaddd	%ymm3, %ymm7, %ymm7
	.loc 1 21 2
	vpxor	%ymm7, %ymm5, %ymm5
	.loc 1 27 4
	vpsrld	$25, %ymm5, %ymm14
	.loc 1 28 4
	vpslld	$7, %ymm5, %ymm5
	.loc 1 29 4
	vpor	%ymm14, %ymm5, %ymm5
	.loc 1 56 4
	vmovdqu	%ymm13, (%rsp)
	.loc 1 57 4
	vmovdqu	64(%rsp), %ymm13
	.loc 1 56 4
	vmovdqu	%ymm7, 32(%rsp)
	.loc 1 57 4
	vmovdqu	96(%rsp), %ymm7
	.loc 1 20 2
	vpaddd	%ymm6, %ymm9, %ymm9
	.loc 1 21 2
	vpxor	%ymm9, %ymm10, %ymm10
	.loc 1 23 4
	vpshufb	glob_data + 64(%rip), %ymm10, %ymm10
	.loc 1 20 2
	vpaddd	%ymm8, %ymm11, %ymm11
	.loc 1 21 2
	vpxor	%ymm11, %ymm12, %ymm12
	.loc 1 23 4
	vpshufb	glob_data + 64(%rip), %ymm12, %ymm12
	.loc 1 20 2
	vpaddd	%ymm10, %ymm13, %ymm13
	.loc 1 21 2
	vpxor	%ymm13, %ymm6, %ymm6
	.loc 1 27 4
	vpsrld	$20, %ymm6, %ymm14
	.loc 1 28 4
	vpslld	$12, %ymm6, %ymm6
	.loc 1 29 4
	vpor	%ymm14, %ymm6, %ymm6
	.loc 1 20 2
	vpaddd	%ymm12, %ymm7, %ymm7
	.loc 1 21 2
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 27 4
	vpsrld	$20, %ymm8, %ymm14
	.loc 1 28 4
	vpslld	$12, %ymm8, %ymm8
	.loc 1 29 4
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 20 2
	vpaddd	%ymm6, %ymm9, %ymm9
	.loc 1 21 2
	vpxor	%ymm9, %ymm10, %ymm10
	.loc 1 25 4
	vpshufb	glob_data + 32(%rip), %ymm10, %ymm10
	.loc 1 20 2
	vpaddd	%ymm8, %ymm11, %ymm11
	.loc 1 21 2
	vpxor	%ymm11, %ymm12, %ymm12
	.loc 1 25 4
	vpshufb	glob_data + 32(%rip), %ymm12, %ymm12
	.loc 1 20 2
	vpaddd	%ymm10, %ymm13, %ymm13
	.loc 1 21 2
	vpxor	%ymm13, %ymm6, %ymm6
	.loc 1 27 4
	vpsrld	$25, %ymm6, %ymm14
	.loc 1 28 4
	vpslld	$7, %ymm6, %ymm6
	.loc 1 29 4
	vpor	%ymm14, %ymm6, %ymm6
	.loc 1 20 2
	vpaddd	%ymm12, %ymm7, %ymm7
	.loc 1 21 2
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 27 4
	vpsrld	$25, %ymm8, %ymm14
	.loc 1 28 4
	vpslld	$7, %ymm8, %ymm8
	.loc 1 29 4
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 20 2
	vpaddd	%ymm5, %ymm0, %ymm0
	.loc 1 21 2
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 23 4
	vpshufb	glob_data + 64(%rip), %ymm12, %ymm12
	.loc 1 20 2
	vpaddd	%ymm6, %ymm2, %ymm2
	.loc 1 21 2
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 23 4
	vpshufb	glob_data + 64(%rip), %ymm1, %ymm1
	.loc 1 20 2
	vpaddd	%ymm12, %ymm13, %ymm13
	.loc 1 21 2
	vpxor	%ymm13, %ymm5, %ymm5
	.loc 1 27 4
	vpsrld	$20, %ymm5, %ymm14
	.loc 1 28 4
	vpslld	$12, %ymm5, %ymm5
	.loc 1 29 4
	vpor	%ymm14, %ymm5, %ymm5
	.loc 1 20 2
	vpaddd	%ymm1, %ymm7, %ymm7
	.loc 1 21 2
	vpxor	%ymm7, %ymm6, %ymm6
	.loc 1 27 4
	vpsrld	$20, %ymm6, %ymm14
	.loc 1 28 4
	vpslld	$12, %ymm6, %ymm6
	.loc 1 29 4
	vpor	%ymm14, %ymm6, %ymm6
	.loc 1 20 2
	vpaddd	%ymm5, %ymm0, %ymm0
	.loc 1 21 2
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 25 4
	vpshufb	glob_data + 32(%rip), %ymm12, %ymm12
	.loc 1 20 2
	vpaddd	%ymm6, %ymm2, %ymm2
	.loc 1 21 2
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 25 4
	vpshufb	glob_data + 32(%rip), %ymm1, %ymm1
	.loc 1 20 2
	vpaddd	%ymm12, %ymm13, %ymm13
	.loc 1 21 2
	vpxor	%ymm13, %ymm5, %ymm5
	.loc 1 27 4
	vpsrld	$25, %ymm5, %ymm14
	.loc 1 28 4
	vpslld	$7, %ymm5, %ymm5
	.loc 1 29 4
	vpor	%ymm14, %ymm5, %ymm5
	.loc 1 20 2
	vpaddd	%ymm1, %ymm7, %ymm7
	.loc 1 21 2
	vpxor	%ymm7, %ymm6, %ymm6
	.loc 1 27 4
	vpsrld	$25, %ymm6, %ymm14
	.loc 1 28 4
	vpslld	$7, %ymm6, %ymm6
	.loc 1 29 4
	vpor	%ymm14, %ymm6, %ymm6
	.loc 1 56 4
	vmovdqu	%ymm13, 64(%rsp)
	.loc 1 57 4
	vmovdqu	(%rsp), %ymm13
	.loc 1 56 4
	vmovdqu	%ymm7, 96(%rsp)
	.loc 1 57 4
	vmovdqu	32(%rsp), %ymm7
	.loc 1 20 2
	vpaddd	%ymm8, %ymm9, %ymm9
	.loc 1 21 2
	vpxor	%ymm9, %ymm3, %ymm3
	.loc 1 23 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 20 2
	vpaddd	%ymm4, %ymm11, %ymm11
	.loc 1 21 2
	vpxor	%ymm11, %ymm10, %ymm10
	.loc 1 23 4
	vpshufb	glob_data + 64(%rip), %ymm10, %ymm10
	.loc 1 20 2
	vpaddd	%ymm3, %ymm13, %ymm13
	.loc 1 21 2
	vpxor	%ymm13, %ymm8, %ymm8
	.loc 1 27 4
	vpsrld	$20, %ymm8, %ymm14
	.loc 1 28 4
	vpslld	$12, %ymm8, %ymm8
	.loc 1 29 4
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 20 2
	vpaddd	%ymm10, %ymm7, %ymm7
	.loc 1 21 2
	vpxor	%ymm7, %ymm4, %ymm4
	.loc 1 27 4
	vpsrld	$20, %ymm4, %ymm14
	.loc 1 28 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 29 4
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 20 2
	vpaddd	%ymm8, %ymm9, %ymm9
	.loc 1 21 2
	vpxor	%ymm9, %ymm3, %ymm3
	.loc 1 25 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 20 2
	vpaddd	%ymm4, %ymm11, %ymm11
	.loc 1 21 2
	vpxor	%ymm11, %ymm10, %ymm10
	.loc 1 25 4
	vpshufb	glob_data + 32(%rip), %ymm10, %ymm10
	.loc 1 20 2
	vpaddd	%ymm3, %ymm13, %ymm13
	.loc 1 21 2
	vpxor	%ymm13, %ymm8, %ymm8
	.loc 1 27 4
	vpsrld	$25, %ymm8, %ymm14
	.loc 1 28 4
	vpslld	$7, %ymm8, %ymm8
	.loc 1 29 4
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 20 2
	vpaddd	%ymm10, %ymm7, %ymm7
	.loc 1 21 2
	vpxor	%ymm7, %ymm4, %ymm4
	.loc 1 27 4
	vpsrld	$25, %ymm4, %ymm14
	.loc 1 28 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 29 4
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 121 4
	incq	%rax
	.loc 1 114 2
Lgaussct_jasmin_chacha20_avx2$3:
	.loc 1 114 9
	cmpq	$10, %rax
	.loc 1 114 2
	jb  	Lgaussct_jasmin_chacha20_avx2$4
	.loc 1 64 2
	vpbroadcastd	(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm0, %ymm0
	.loc 1 64 2
	vpbroadcastd	8(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm2, %ymm2
	.loc 1 64 2
	vpbroadcastd	16(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm9, %ymm9
	.loc 1 64 2
	vpbroadcastd	24(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm11, %ymm11
	.loc 1 64 2
	vpbroadcastd	32(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm4, %ymm4
	.loc 1 64 2
	vpbroadcastd	40(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm5, %ymm5
	.loc 1 64 2
	vpbroadcastd	48(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm6, %ymm6
	.loc 1 64 2
	vpbroadcastd	56(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm8, %ymm8
	.loc 1 72 2
	vpunpckldq	%ymm2, %ymm0, %ymm14
	.loc 1 73 2
	vpunpckhdq	%ymm2, %ymm0, %ymm0
	.loc 1 74 2
	vpunpckldq	%ymm11, %ymm9, %ymm2
	.loc 1 75 2
	vpunpckhdq	%ymm11, %ymm9, %ymm9
	.loc 1 76 2
	vpunpcklqdq	%ymm2, %ymm14, %ymm11
	.loc 1 77 2
	vpunpckhqdq	%ymm2, %ymm14, %ymm2
	.loc 1 78 2
	vpunpcklqdq	%ymm9, %ymm0, %ymm14
	.loc 1 79 2
	vpunpckhqdq	%ymm9, %ymm0, %ymm0
	.loc 1 72 2
	vpunpckldq	%ymm5, %ymm4, %ymm9
	.loc 1 73 2
	vpunpckhdq	%ymm5, %ymm4, %ymm4
	.loc 1 74 2
	vpunpckldq	%ymm8, %ymm6, %ymm5
	.loc 1 75 2
	vpunpckhdq	%ymm8, %ymm6, %ymm6
	.loc 1 76 2
	vpunpcklqdq	%ymm5, %ymm9, %ymm8
	.loc 1 77 2
	vpunpckhqdq	%ymm5, %ymm9, %ymm5
	.loc 1 78 2
	vpunpcklqdq	%ymm6, %ymm4, %ymm9
	.loc 1 79 2
	vpunpckhqdq	%ymm6, %ymm4, %ymm4
	.loc 1 94 4
	vperm2i128	$32, %ymm8, %ymm11, %ymm6
	.loc 1 95 4
	vmovdqu	%ymm6, (%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm8, %ymm11, %ymm6
	.loc 1 97 4
	vmovdqu	%ymm6, 256(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm5, %ymm2, %ymm6
	.loc 1 95 4
	vmovdqu	%ymm6, 64(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm5, %ymm2, %ymm6
	.loc 1 97 4
	vmovdqu	%ymm6, 320(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm9, %ymm14, %ymm6
	.loc 1 95 4
	vmovdqu	%ymm6, 128(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm9, %ymm14, %ymm6
	.loc 1 97 4
	vmovdqu	%ymm6, 384(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm4, %ymm0, %ymm6
	.loc 1 95 4
	vmovdqu	%ymm6, 192(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm4, %ymm0, %ymm6
	.loc 1 97 4
	vmovdqu	%ymm6, 448(%rsi)
	.loc 1 124 21
	vmovdqu	64(%rsp), %ymm0
	.loc 1 124 21
	vmovdqu	96(%rsp), %ymm2
	.loc 1 64 2
	vpbroadcastd	64(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm13, %ymm13
	.loc 1 64 2
	vpbroadcastd	72(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm7, %ymm7
	.loc 1 64 2
	vpbroadcastd	80(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm0, %ymm0
	.loc 1 64 2
	vpbroadcastd	88(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm2, %ymm2
	.loc 1 64 2
	vpbroadcastd	96(%rdi), %ymm14
	.loc 1 65 22
	vpaddd	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm1, %ymm1
	.loc 1 64 2
	vpbroadcastd	104(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm3, %ymm3
	.loc 1 64 2
	vpbroadcastd	112(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm10, %ymm10
	.loc 1 64 2
	vpbroadcastd	120(%rdi), %ymm14
	.loc 1 89 4
	vpaddd	%ymm14, %ymm12, %ymm12
	.loc 1 72 2
	vpunpckldq	%ymm7, %ymm13, %ymm9
	.loc 1 73 2
	vpunpckhdq	%ymm7, %ymm13, %ymm4
	.loc 1 74 2
	vpunpckldq	%ymm2, %ymm0, %ymm5
	.loc 1 75 2
	vpunpckhdq	%ymm2, %ymm0, %ymm6
	.loc 1 76 2
	vpunpcklqdq	%ymm5, %ymm9, %ymm13
	.loc 1 77 2
	vpunpckhqdq	%ymm5, %ymm9, %ymm7
	.loc 1 78 2
	vpunpcklqdq	%ymm6, %ymm4, %ymm0
	.loc 1 79 2
	vpunpckhqdq	%ymm6, %ymm4, %ymm2
	.loc 1 72 2
	vpunpckldq	%ymm3, %ymm1, %ymm9
	.loc 1 73 2
	vpunpckhdq	%ymm3, %ymm1, %ymm4
	.loc 1 74 2
	vpunpckldq	%ymm12, %ymm10, %ymm5
	.loc 1 75 2
	vpunpckhdq	%ymm12, %ymm10, %ymm6
	.loc 1 76 2
	vpunpcklqdq	%ymm5, %ymm9, %ymm1
	.loc 1 77 2
	vpunpckhqdq	%ymm5, %ymm9, %ymm3
	.loc 1 78 2
	vpunpcklqdq	%ymm6, %ymm4, %ymm10
	.loc 1 79 2
	vpunpckhqdq	%ymm6, %ymm4, %ymm12
	.loc 1 94 4
	vperm2i128	$32, %ymm1, %ymm13, %ymm6
	.loc 1 95 4
	vmovdqu	%ymm6, 32(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm1, %ymm13, %ymm6
	.loc 1 97 4
	vmovdqu	%ymm6, 288(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm3, %ymm7, %ymm6
	.loc 1 95 4
	vmovdqu	%ymm6, 96(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm3, %ymm7, %ymm6
	.loc 1 97 4
	vmovdqu	%ymm6, 352(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm10, %ymm0, %ymm6
	.loc 1 95 4
	vmovdqu	%ymm6, 160(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm10, %ymm0, %ymm6
	.loc 1 97 4
	vmovdqu	%ymm6, 416(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm12, %ymm2, %ymm6
	.loc 1 95 4
	vmovdqu	%ymm6, 224(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm12, %ymm2, %ymm6
	.loc 1 97 4
	vmovdqu	%ymm6, 480(%rsi)
	.loc 1 131 2
	movl	96(%rdi), %eax
	.loc 1 131 2
	movl	104(%rdi), %ecx
	.loc 1 132 2
	addl	$8, %eax
	.loc 1 133 2
	adcl	$0, %ecx
	.loc 1 134 2
	movl	%eax, 96(%rdi)
	.loc 1 135 2
	movl	%ecx, 104(%rdi)
	.loc 1 149 4
	addq	$512, %rsi
	.loc 1 150 4
	decq	%rdx
	.loc 1 146 2
Lgaussct_jasmin_chacha20_avx2$1:
	.loc 1 146 9
	cmpq	$0, %rdx
	.loc 1 146 2
	jnbe	Lgaussct_jasmin_chacha20_avx2$2
	.loc 1 152 2
	movq	%r10, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$BLOCK_NUMBERS:
	.byte	  0,   0,   0,   0,   1,   0,   0,   0,   2,   0,   0,   0,   3,   0,   0,   0
	.byte	  4,   0,   0,   0,   5,   0,   0,   0,   6,   0,   0,   0,   7,   0,   0,   0
G$ROTATE_8:
	.byte	  3,   0,   1,   2,   7,   4,   5,   6,  11,   8,   9,  10,  15,  12,  13,  14
	.byte	  3,   0,   1,   2,   7,   4,   5,   6,  11,   8,   9,  10,  15,  12,  13,  14
G$ROTATE_16:
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
	.section	".note.GNU-stack", "", %progbits
