# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 7f511057f638266bfe1ae6e0148037de4c038580d92b2b2b4745e908004c659d
# assembly-sha256: 85f9f94dffb650ecfbdffeef1610b05f5d8f9b3156c378952be4127ce99e4cb1
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_chacha20_avx2
	.type	gaussct_jasmin_chacha20_avx2, %function
gaussct_jasmin_chacha20_avx2:
	.file 1 "chacha20_avx2.jazz"
	.loc 1 137 0
	movq	%rsp, %r10
	.loc 1 137 0
	leaq	-2048(%rsp), %rsp
	.loc 1 137 0
	andq	$-32, %rsp
	.loc 1 144 2
	lfence
	.loc 1 144 2
	movq	$0, %rax
	.loc 1 145 2
	jmp 	Lgaussct_jasmin_chacha20_avx2$1
	.loc 1 145 2
Lgaussct_jasmin_chacha20_avx2$2:
	.loc 1 56 2
	vpbroadcastd	(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	8(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	16(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	24(%rdi), %ymm7
	.loc 1 66 2
	vmovdqu	%ymm6, (%rsp)
	.loc 1 66 2
	vmovdqu	%ymm3, 32(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm2, 64(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm7, 96(%rsp)
	.loc 1 56 2
	vpbroadcastd	32(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	40(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	48(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	56(%rdi), %ymm7
	.loc 1 66 2
	vmovdqu	%ymm6, 128(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm3, 160(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm2, 192(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm7, 224(%rsp)
	.loc 1 56 2
	vpbroadcastd	64(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	72(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	80(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	88(%rdi), %ymm7
	.loc 1 66 2
	vmovdqu	%ymm6, 256(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm3, 288(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm2, 320(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm7, 352(%rsp)
	.loc 1 56 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 57 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm6
	.loc 1 56 2
	vpbroadcastd	104(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	112(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	120(%rdi), %ymm7
	.loc 1 66 2
	vmovdqu	%ymm6, 384(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm3, 416(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm2, 448(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm7, 480(%rsp)
	.loc 1 56 2
	vpbroadcastd	(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	8(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	16(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	24(%rdi), %ymm7
	.loc 1 66 2
	vmovdqu	%ymm6, 512(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm3, 544(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm2, 576(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm7, 608(%rsp)
	.loc 1 56 2
	vpbroadcastd	32(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	40(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	48(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	56(%rdi), %ymm7
	.loc 1 66 2
	vmovdqu	%ymm6, 640(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm3, 672(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm2, 704(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm7, 736(%rsp)
	.loc 1 56 2
	vpbroadcastd	64(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	72(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	80(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	88(%rdi), %ymm7
	.loc 1 66 2
	vmovdqu	%ymm6, 768(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm3, 800(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm2, 832(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm7, 864(%rsp)
	.loc 1 56 2
	vpbroadcastd	112(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	120(%rdi), %ymm7
	.loc 1 66 2
	vmovdqu	%ymm2, 896(%rsp)
	.loc 1 66 2
	vmovdqu	%ymm7, 928(%rsp)
	.loc 1 105 2
	movl	96(%rdi), %eax
	.loc 1 105 2
	movl	104(%rdi), %ecx
	.loc 1 106 2
	addl	$8, %eax
	.loc 1 107 2
	adcl	$0, %ecx
	.loc 1 115 2
	vmovd	%eax, %xmm0
	.loc 1 116 2
	vpbroadcastd	%xmm0, %ymm0
	.loc 1 117 2
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm0
	.loc 1 118 2
	vmovdqu	%ymm0, 960(%rsp)
	.loc 1 119 2
	vmovd	%ecx, %xmm0
	.loc 1 120 2
	vpbroadcastd	%xmm0, %ymm0
	.loc 1 121 2
	vmovdqu	%ymm0, 992(%rsp)
	.loc 1 156 4
	vmovdqu	glob_data + 64(%rip), %ymm0
	.loc 1 157 4
	vmovdqu	glob_data + 32(%rip), %ymm1
	.loc 1 158 4
	movq	$0, %rax
	.loc 1 159 4
	jmp 	Lgaussct_jasmin_chacha20_avx2$4
	.loc 1 159 4
Lgaussct_jasmin_chacha20_avx2$5:
	.loc 1 45 2
	vmovdqu	(%rsp), %ymm6
	.loc 1 45 12
	vmovdqu	128(%rsp), %ymm3
	.loc 1 45 22
	vmovdqu	256(%rsp), %ymm2
	.loc 1 45 32
	vmovdqu	384(%rsp), %ymm7
	.loc 1 45 42
	vmovdqu	32(%rsp), %ymm8
	.loc 1 45 52
	vmovdqu	160(%rsp), %ymm4
	.loc 1 45 62
	vmovdqu	288(%rsp), %ymm5
	.loc 1 45 72
	vmovdqu	416(%rsp), %ymm9
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 28 4
	vpshufb	%ymm0, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 28 4
	vpshufb	%ymm0, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$20, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$20, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 30 4
	vpshufb	%ymm1, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 30 4
	vpshufb	%ymm1, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$25, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$25, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 50 2
	vmovdqu	%ymm6, 1024(%rsp)
	.loc 1 50 12
	vmovdqu	%ymm3, 1056(%rsp)
	.loc 1 50 22
	vmovdqu	%ymm2, 1088(%rsp)
	.loc 1 50 32
	vmovdqu	%ymm7, 1120(%rsp)
	.loc 1 50 42
	vmovdqu	%ymm8, 1152(%rsp)
	.loc 1 50 52
	vmovdqu	%ymm4, 1184(%rsp)
	.loc 1 50 62
	vmovdqu	%ymm5, 1216(%rsp)
	.loc 1 50 72
	vmovdqu	%ymm9, 1248(%rsp)
	.loc 1 45 2
	vmovdqu	64(%rsp), %ymm6
	.loc 1 45 12
	vmovdqu	192(%rsp), %ymm3
	.loc 1 45 22
	vmovdqu	320(%rsp), %ymm2
	.loc 1 45 32
	vmovdqu	448(%rsp), %ymm7
	.loc 1 45 42
	vmovdqu	96(%rsp), %ymm8
	.loc 1 45 52
	vmovdqu	224(%rsp), %ymm4
	.loc 1 45 62
	vmovdqu	352(%rsp), %ymm5
	.loc 1 45 72
	vmovdqu	480(%rsp), %ymm9
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 28 4
	vpshufb	%ymm0, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 28 4
	vpshufb	%ymm0, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$20, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$20, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 30 4
	vpshufb	%ymm1, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 30 4
	vpshufb	%ymm1, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$25, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$25, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 50 2
	vmovdqu	%ymm6, 1280(%rsp)
	.loc 1 50 12
	vmovdqu	%ymm3, 1312(%rsp)
	.loc 1 50 22
	vmovdqu	%ymm2, 1344(%rsp)
	.loc 1 50 32
	vmovdqu	%ymm7, 1376(%rsp)
	.loc 1 50 42
	vmovdqu	%ymm8, 1408(%rsp)
	.loc 1 50 52
	vmovdqu	%ymm4, 1440(%rsp)
	.loc 1 50 62
	vmovdqu	%ymm5, 1472(%rsp)
	.loc 1 50 72
	vmovdqu	%ymm9, 1504(%rsp)
	.loc 1 45 2
	vmovdqu	512(%rsp), %ymm6
	.loc 1 45 12
	vmovdqu	640(%rsp), %ymm3
	.loc 1 45 22
	vmovdqu	768(%rsp), %ymm2
	.loc 1 45 32
	vmovdqu	960(%rsp), %ymm7
	.loc 1 45 42
	vmovdqu	544(%rsp), %ymm8
	.loc 1 45 52
	vmovdqu	672(%rsp), %ymm4
	.loc 1 45 62
	vmovdqu	800(%rsp), %ymm5
	.loc 1 45 72
	vmovdqu	992(%rsp), %ymm9
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 28 4
	vpshufb	%ymm0, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 28 4
	vpshufb	%ymm0, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$20, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$20, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 30 4
	vpshufb	%ymm1, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 30 4
	vpshufb	%ymm1, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$25, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$25, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 50 2
	vmovdqu	%ymm6, 1536(%rsp)
	.loc 1 50 12
	vmovdqu	%ymm3, 1568(%rsp)
	.loc 1 50 22
	vmovdqu	%ymm2, 1600(%rsp)
	.loc 1 50 32
	vmovdqu	%ymm7, 1632(%rsp)
	.loc 1 50 42
	vmovdqu	%ymm8, 1664(%rsp)
	.loc 1 50 52
	vmovdqu	%ymm4, 1696(%rsp)
	.loc 1 50 62
	vmovdqu	%ymm5, 1728(%rsp)
	.loc 1 50 72
	vmovdqu	%ymm9, 1760(%rsp)
	.loc 1 45 2
	vmovdqu	576(%rsp), %ymm6
	.loc 1 45 12
	vmovdqu	704(%rsp), %ymm3
	.loc 1 45 22
	vmovdqu	832(%rsp), %ymm2
	.loc 1 45 32
	vmovdqu	896(%rsp), %ymm7
	.loc 1 45 42
	vmovdqu	608(%rsp), %ymm8
	.loc 1 45 52
	vmovdqu	736(%rsp), %ymm4
	.loc 1 45 62
	vmovdqu	864(%rsp), %ymm5
	.loc 1 45 72
	vmovdqu	928(%rsp), %ymm9
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 28 4
	vpshufb	%ymm0, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 28 4
	vpshufb	%ymm0, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$20, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$20, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 30 4
	vpshufb	%ymm1, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 30 4
	vpshufb	%ymm1, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$25, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$25, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 50 2
	vmovdqu	%ymm6, 1792(%rsp)
	.loc 1 50 12
	vmovdqu	%ymm3, 1824(%rsp)
	.loc 1 50 22
	vmovdqu	%ymm2, 1856(%rsp)
	.loc 1 50 32
	vmovdqu	%ymm7, 1888(%rsp)
	.loc 1 50 42
	vmovdqu	%ymm8, 1920(%rsp)
	.loc 1 50 52
	vmovdqu	%ymm4, 1952(%rsp)
	.loc 1 50 62
	vmovdqu	%ymm5, 1984(%rsp)
	.loc 1 50 72
	vmovdqu	%ymm9, 2016(%rsp)
	.loc 1 45 2
	vmovdqu	1024(%rsp), %ymm6
	.loc 1 45 12
	vmovdqu	1184(%rsp), %ymm3
	.loc 1 45 22
	vmovdqu	1344(%rsp), %ymm2
	.loc 1 45 32
	vmovdqu	1504(%rsp), %ymm7
	.loc 1 45 42
	vmovdqu	1152(%rsp), %ymm8
	.loc 1 45 52
	vmovdqu	1312(%rsp), %ymm4
	.loc 1 45 62
	vmovdqu	1472(%rsp), %ymm5
	.loc 1 45 72
	vmovdqu	1120(%rsp), %ymm9
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 28 4
	vpshufb	%ymm0, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 28 4
	vpshufb	%ymm0, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$20, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$20, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 30 4
	vpshufb	%ymm1, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 30 4
	vpshufb	%ymm1, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$25, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$25, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 50 2
	vmovdqu	%ymm6, (%rsp)
	.loc 1 50 12
	vmovdqu	%ymm3, 160(%rsp)
	.loc 1 50 22
	vmovdqu	%ymm2, 320(%rsp)
	.loc 1 50 32
	vmovdqu	%ymm7, 480(%rsp)
	.loc 1 50 42
	vmovdqu	%ymm8, 32(%rsp)
	.loc 1 50 52
	vmovdqu	%ymm4, 192(%rsp)
	.loc 1 50 62
	vmovdqu	%ymm5, 352(%rsp)
	.loc 1 50 72
	vmovdqu	%ymm9, 384(%rsp)
	.loc 1 45 2
	vmovdqu	1280(%rsp), %ymm6
	.loc 1 45 12
	vmovdqu	1440(%rsp), %ymm3
	.loc 1 45 22
	vmovdqu	1088(%rsp), %ymm2
	.loc 1 45 32
	vmovdqu	1248(%rsp), %ymm7
	.loc 1 45 42
	vmovdqu	1408(%rsp), %ymm8
	.loc 1 45 52
	vmovdqu	1056(%rsp), %ymm4
	.loc 1 45 62
	vmovdqu	1216(%rsp), %ymm5
	.loc 1 45 72
	vmovdqu	1376(%rsp), %ymm9
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 28 4
	vpshufb	%ymm0, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 28 4
	vpshufb	%ymm0, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$20, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$20, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 30 4
	vpshufb	%ymm1, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 30 4
	vpshufb	%ymm1, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$25, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$25, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 50 2
	vmovdqu	%ymm6, 64(%rsp)
	.loc 1 50 12
	vmovdqu	%ymm3, 224(%rsp)
	.loc 1 50 22
	vmovdqu	%ymm2, 256(%rsp)
	.loc 1 50 32
	vmovdqu	%ymm7, 416(%rsp)
	.loc 1 50 42
	vmovdqu	%ymm8, 96(%rsp)
	.loc 1 50 52
	vmovdqu	%ymm4, 128(%rsp)
	.loc 1 50 62
	vmovdqu	%ymm5, 288(%rsp)
	.loc 1 50 72
	vmovdqu	%ymm9, 448(%rsp)
	.loc 1 45 2
	vmovdqu	1536(%rsp), %ymm6
	.loc 1 45 12
	vmovdqu	1696(%rsp), %ymm3
	.loc 1 45 22
	vmovdqu	1856(%rsp), %ymm2
	.loc 1 45 32
	vmovdqu	2016(%rsp), %ymm7
	.loc 1 45 42
	vmovdqu	1664(%rsp), %ymm8
	.loc 1 45 52
	vmovdqu	1824(%rsp), %ymm4
	.loc 1 45 62
	vmovdqu	1984(%rsp), %ymm5
	.loc 1 45 72
	vmovdqu	1632(%rsp), %ymm9
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 28 4
	vpshufb	%ymm0, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 28 4
	vpshufb	%ymm0, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$20, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$20, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 30 4
	vpshufb	%ymm1, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 30 4
	vpshufb	%ymm1, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$25, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$25, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 50 2
	vmovdqu	%ymm6, 512(%rsp)
	.loc 1 50 12
	vmovdqu	%ymm3, 672(%rsp)
	.loc 1 50 22
	vmovdqu	%ymm2, 832(%rsp)
	.loc 1 50 32
	vmovdqu	%ymm7, 928(%rsp)
	.loc 1 50 42
	vmovdqu	%ymm8, 544(%rsp)
	.loc 1 50 52
	vmovdqu	%ymm4, 704(%rsp)
	.loc 1 50 62
	vmovdqu	%ymm5, 864(%rsp)
	.loc 1 50 72
	vmovdqu	%ymm9, 960(%rsp)
	.loc 1 45 2
	vmovdqu	1792(%rsp), %ymm6
	.loc 1 45 12
	vmovdqu	1952(%rsp), %ymm3
	.loc 1 45 22
	vmovdqu	1600(%rsp), %ymm2
	.loc 1 45 32
	vmovdqu	1760(%rsp), %ymm7
	.loc 1 45 42
	vmovdqu	1920(%rsp), %ymm8
	.loc 1 45 52
	vmovdqu	1568(%rsp), %ymm4
	.loc 1 45 62
	vmovdqu	1728(%rsp), %ymm5
	.loc 1 45 72
	vmovdqu	1888(%rsp), %ymm9
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 28 4
	vpshufb	%ymm0, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 28 4
	vpshufb	%ymm0, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$20, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$20, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$12, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 25 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 26 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 30 4
	vpshufb	%ymm1, %ymm7, %ymm7
	.loc 1 25 2
	vpaddd	%ymm4, %ymm8, %ymm8
	.loc 1 26 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 30 4
	vpshufb	%ymm1, %ymm9, %ymm9
	.loc 1 25 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 26 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 32 4
	vpsrld	$25, %ymm3, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm3, %ymm3
	.loc 1 34 4
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 25 2
	vpaddd	%ymm9, %ymm5, %ymm5
	.loc 1 26 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 32 4
	vpsrld	$25, %ymm4, %ymm10
	.loc 1 33 4
	vpslld	$7, %ymm4, %ymm4
	.loc 1 34 4
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 50 2
	vmovdqu	%ymm6, 576(%rsp)
	.loc 1 50 12
	vmovdqu	%ymm3, 736(%rsp)
	.loc 1 50 22
	vmovdqu	%ymm2, 768(%rsp)
	.loc 1 50 32
	vmovdqu	%ymm7, 992(%rsp)
	.loc 1 50 42
	vmovdqu	%ymm8, 608(%rsp)
	.loc 1 50 52
	vmovdqu	%ymm4, 640(%rsp)
	.loc 1 50 62
	vmovdqu	%ymm5, 800(%rsp)
	.loc 1 50 72
	vmovdqu	%ymm9, 896(%rsp)
	.loc 1 170 6
	incq	%rax
	.loc 1 159 4
Lgaussct_jasmin_chacha20_avx2$4:
	.loc 1 159 11
	cmpq	$10, %rax
	.loc 1 159 4
	jb  	Lgaussct_jasmin_chacha20_avx2$5
	.loc 1 56 2
	vpbroadcastd	(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	8(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	16(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	24(%rdi), %ymm7
	.loc 1 56 2
	vpbroadcastd	32(%rdi), %ymm8
	.loc 1 56 2
	vpbroadcastd	40(%rdi), %ymm4
	.loc 1 56 2
	vpbroadcastd	48(%rdi), %ymm5
	.loc 1 56 2
	vpbroadcastd	56(%rdi), %ymm9
	.loc 1 90 2
	vpaddd	(%rsp), %ymm6, %ymm6
	.loc 1 90 17
	vpaddd	32(%rsp), %ymm3, %ymm3
	.loc 1 90 32
	vpaddd	64(%rsp), %ymm2, %ymm2
	.loc 1 90 47
	vpaddd	96(%rsp), %ymm7, %ymm7
	.loc 1 91 2
	vpaddd	128(%rsp), %ymm8, %ymm8
	.loc 1 91 17
	vpaddd	160(%rsp), %ymm4, %ymm4
	.loc 1 91 32
	vpaddd	192(%rsp), %ymm5, %ymm5
	.loc 1 91 47
	vpaddd	224(%rsp), %ymm9, %ymm9
	.loc 1 73 2
	vpunpckldq	%ymm3, %ymm6, %ymm0
	.loc 1 74 2
	vpunpckhdq	%ymm3, %ymm6, %ymm1
	.loc 1 75 2
	vpunpckldq	%ymm7, %ymm2, %ymm3
	.loc 1 76 2
	vpunpckhdq	%ymm7, %ymm2, %ymm7
	.loc 1 77 2
	vpunpcklqdq	%ymm3, %ymm0, %ymm6
	.loc 1 78 2
	vpunpckhqdq	%ymm3, %ymm0, %ymm3
	.loc 1 79 2
	vpunpcklqdq	%ymm7, %ymm1, %ymm2
	.loc 1 80 2
	vpunpckhqdq	%ymm7, %ymm1, %ymm7
	.loc 1 73 2
	vpunpckldq	%ymm4, %ymm8, %ymm0
	.loc 1 74 2
	vpunpckhdq	%ymm4, %ymm8, %ymm1
	.loc 1 75 2
	vpunpckldq	%ymm9, %ymm5, %ymm4
	.loc 1 76 2
	vpunpckhdq	%ymm9, %ymm5, %ymm5
	.loc 1 77 2
	vpunpcklqdq	%ymm4, %ymm0, %ymm8
	.loc 1 78 2
	vpunpckhqdq	%ymm4, %ymm0, %ymm4
	.loc 1 79 2
	vpunpcklqdq	%ymm5, %ymm1, %ymm0
	.loc 1 80 2
	vpunpckhqdq	%ymm5, %ymm1, %ymm9
	.loc 1 95 4
	vperm2i128	$32, %ymm8, %ymm6, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, (%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm8, %ymm6, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 256(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm4, %ymm3, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 64(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm4, %ymm3, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 320(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 128(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm0, %ymm2, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 384(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm9, %ymm7, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 192(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm9, %ymm7, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 448(%rsi)
	.loc 1 56 2
	vpbroadcastd	64(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	72(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	80(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	88(%rdi), %ymm7
	.loc 1 56 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 57 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm8
	.loc 1 56 2
	vpbroadcastd	104(%rdi), %ymm4
	.loc 1 56 2
	vpbroadcastd	112(%rdi), %ymm0
	.loc 1 56 2
	vpbroadcastd	120(%rdi), %ymm9
	.loc 1 90 2
	vpaddd	256(%rsp), %ymm6, %ymm6
	.loc 1 90 17
	vpaddd	288(%rsp), %ymm3, %ymm3
	.loc 1 90 32
	vpaddd	320(%rsp), %ymm2, %ymm2
	.loc 1 90 47
	vpaddd	352(%rsp), %ymm7, %ymm7
	.loc 1 91 2
	vpaddd	384(%rsp), %ymm8, %ymm8
	.loc 1 91 17
	vpaddd	416(%rsp), %ymm4, %ymm4
	.loc 1 91 32
	vpaddd	448(%rsp), %ymm0, %ymm5
	.loc 1 91 47
	vpaddd	480(%rsp), %ymm9, %ymm9
	.loc 1 73 2
	vpunpckldq	%ymm3, %ymm6, %ymm0
	.loc 1 74 2
	vpunpckhdq	%ymm3, %ymm6, %ymm1
	.loc 1 75 2
	vpunpckldq	%ymm7, %ymm2, %ymm3
	.loc 1 76 2
	vpunpckhdq	%ymm7, %ymm2, %ymm7
	.loc 1 77 2
	vpunpcklqdq	%ymm3, %ymm0, %ymm6
	.loc 1 78 2
	vpunpckhqdq	%ymm3, %ymm0, %ymm3
	.loc 1 79 2
	vpunpcklqdq	%ymm7, %ymm1, %ymm2
	.loc 1 80 2
	vpunpckhqdq	%ymm7, %ymm1, %ymm7
	.loc 1 73 2
	vpunpckldq	%ymm4, %ymm8, %ymm0
	.loc 1 74 2
	vpunpckhdq	%ymm4, %ymm8, %ymm1
	.loc 1 75 2
	vpunpckldq	%ymm9, %ymm5, %ymm4
	.loc 1 76 2
	vpunpckhdq	%ymm9, %ymm5, %ymm5
	.loc 1 77 2
	vpunpcklqdq	%ymm4, %ymm0, %ymm8
	.loc 1 78 2
	vpunpckhqdq	%ymm4, %ymm0, %ymm4
	.loc 1 79 2
	vpunpcklqdq	%ymm5, %ymm1, %ymm0
	.loc 1 80 2
	vpunpckhqdq	%ymm5, %ymm1, %ymm9
	.loc 1 95 4
	vperm2i128	$32, %ymm8, %ymm6, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 32(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm8, %ymm6, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 288(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm4, %ymm3, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 96(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm4, %ymm3, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 352(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 160(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm0, %ymm2, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 416(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm9, %ymm7, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 224(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm9, %ymm7, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 480(%rsi)
	.loc 1 105 2
	movl	96(%rdi), %eax
	.loc 1 105 2
	movl	104(%rdi), %ecx
	.loc 1 106 2
	addl	$8, %eax
	.loc 1 107 2
	adcl	$0, %ecx
	.loc 1 129 2
	movl	%eax, 96(%rdi)
	.loc 1 130 2
	movl	%ecx, 104(%rdi)
	.loc 1 131 2
	addq	$512, %rsi
	.loc 1 132 2
	decq	%rdx
	.loc 1 175 4
	cmpq	$0, %rdx
	.loc 1 175 4
	jbe 	Lgaussct_jasmin_chacha20_avx2$1
	.loc 1 56 2
	vpbroadcastd	(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	8(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	16(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	24(%rdi), %ymm7
	.loc 1 56 2
	vpbroadcastd	32(%rdi), %ymm8
	.loc 1 56 2
	vpbroadcastd	40(%rdi), %ymm4
	.loc 1 56 2
	vpbroadcastd	48(%rdi), %ymm0
	.loc 1 56 2
	vpbroadcastd	56(%rdi), %ymm9
	.loc 1 90 2
	vpaddd	512(%rsp), %ymm6, %ymm6
	.loc 1 90 17
	vpaddd	544(%rsp), %ymm3, %ymm3
	.loc 1 90 32
	vpaddd	576(%rsp), %ymm2, %ymm2
	.loc 1 90 47
	vpaddd	608(%rsp), %ymm7, %ymm7
	.loc 1 91 2
	vpaddd	640(%rsp), %ymm8, %ymm8
	.loc 1 91 17
	vpaddd	672(%rsp), %ymm4, %ymm4
	.loc 1 91 32
	vpaddd	704(%rsp), %ymm0, %ymm5
	.loc 1 91 47
	vpaddd	736(%rsp), %ymm9, %ymm9
	.loc 1 73 2
	vpunpckldq	%ymm3, %ymm6, %ymm0
	.loc 1 74 2
	vpunpckhdq	%ymm3, %ymm6, %ymm1
	.loc 1 75 2
	vpunpckldq	%ymm7, %ymm2, %ymm3
	.loc 1 76 2
	vpunpckhdq	%ymm7, %ymm2, %ymm7
	.loc 1 77 2
	vpunpcklqdq	%ymm3, %ymm0, %ymm6
	.loc 1 78 2
	vpunpckhqdq	%ymm3, %ymm0, %ymm3
	.loc 1 79 2
	vpunpcklqdq	%ymm7, %ymm1, %ymm2
	.loc 1 80 2
	vpunpckhqdq	%ymm7, %ymm1, %ymm7
	.loc 1 73 2
	vpunpckldq	%ymm4, %ymm8, %ymm0
	.loc 1 74 2
	vpunpckhdq	%ymm4, %ymm8, %ymm1
	.loc 1 75 2
	vpunpckldq	%ymm9, %ymm5, %ymm4
	.loc 1 76 2
	vpunpckhdq	%ymm9, %ymm5, %ymm5
	.loc 1 77 2
	vpunpcklqdq	%ymm4, %ymm0, %ymm8
	.loc 1 78 2
	vpunpckhqdq	%ymm4, %ymm0, %ymm4
	.loc 1 79 2
	vpunpcklqdq	%ymm5, %ymm1, %ymm0
	.loc 1 80 2
	vpunpckhqdq	%ymm5, %ymm1, %ymm9
	.loc 1 95 4
	vperm2i128	$32, %ymm8, %ymm6, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, (%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm8, %ymm6, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 256(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm4, %ymm3, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 64(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm4, %ymm3, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 320(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 128(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm0, %ymm2, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 384(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm9, %ymm7, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 192(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm9, %ymm7, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 448(%rsi)
	.loc 1 56 2
	vpbroadcastd	64(%rdi), %ymm6
	.loc 1 56 2
	vpbroadcastd	72(%rdi), %ymm3
	.loc 1 56 2
	vpbroadcastd	80(%rdi), %ymm2
	.loc 1 56 2
	vpbroadcastd	88(%rdi), %ymm7
	.loc 1 56 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 57 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm8
	.loc 1 56 2
	vpbroadcastd	104(%rdi), %ymm4
	.loc 1 56 2
	vpbroadcastd	112(%rdi), %ymm0
	.loc 1 56 2
	vpbroadcastd	120(%rdi), %ymm9
	.loc 1 90 2
	vpaddd	768(%rsp), %ymm6, %ymm6
	.loc 1 90 17
	vpaddd	800(%rsp), %ymm3, %ymm3
	.loc 1 90 32
	vpaddd	832(%rsp), %ymm2, %ymm2
	.loc 1 90 47
	vpaddd	864(%rsp), %ymm7, %ymm7
	.loc 1 91 2
	vpaddd	960(%rsp), %ymm8, %ymm8
	.loc 1 91 17
	vpaddd	992(%rsp), %ymm4, %ymm4
	.loc 1 91 32
	vpaddd	896(%rsp), %ymm0, %ymm5
	.loc 1 91 47
	vpaddd	928(%rsp), %ymm9, %ymm9
	.loc 1 73 2
	vpunpckldq	%ymm3, %ymm6, %ymm0
	.loc 1 74 2
	vpunpckhdq	%ymm3, %ymm6, %ymm1
	.loc 1 75 2
	vpunpckldq	%ymm7, %ymm2, %ymm3
	.loc 1 76 2
	vpunpckhdq	%ymm7, %ymm2, %ymm7
	.loc 1 77 2
	vpunpcklqdq	%ymm3, %ymm0, %ymm6
	.loc 1 78 2
	vpunpckhqdq	%ymm3, %ymm0, %ymm3
	.loc 1 79 2
	vpunpcklqdq	%ymm7, %ymm1, %ymm2
	.loc 1 80 2
	vpunpckhqdq	%ymm7, %ymm1, %ymm7
	.loc 1 73 2
	vpunpckldq	%ymm4, %ymm8, %ymm0
	.loc 1 74 2
	vpunpckhdq	%ymm4, %ymm8, %ymm1
	.loc 1 75 2
	vpunpckldq	%ymm9, %ymm5, %ymm4
	.loc 1 76 2
	vpunpckhdq	%ymm9, %ymm5, %ymm5
	.loc 1 77 2
	vpunpcklqdq	%ymm4, %ymm0, %ymm8
	.loc 1 78 2
	vpunpckhqdq	%ymm4, %ymm0, %ymm4
	.loc 1 79 2
	vpunpcklqdq	%ymm5, %ymm1, %ymm0
	.loc 1 80 2
	vpunpckhqdq	%ymm5, %ymm1, %ymm9
	.loc 1 95 4
	vperm2i128	$32, %ymm8, %ymm6, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 32(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm8, %ymm6, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 288(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm4, %ymm3, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 96(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm4, %ymm3, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 352(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 160(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm0, %ymm2, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 416(%rsi)
	.loc 1 95 4
	vperm2i128	$32, %ymm9, %ymm7, %ymm1
	.loc 1 96 4
	vmovdqu	%ymm1, 224(%rsi)
	.loc 1 97 4
	vperm2i128	$49, %ymm9, %ymm7, %ymm1
	.loc 1 98 4
	vmovdqu	%ymm1, 480(%rsi)
	.loc 1 105 2
	movl	96(%rdi), %eax
	.loc 1 105 2
	movl	104(%rdi), %ecx
	.loc 1 106 2
	addl	$8, %eax
	.loc 1 107 2
	adcl	$0, %ecx
	.loc 1 129 2
	movl	%eax, 96(%rdi)
	.loc 1 130 2
	movl	%ecx, 104(%rdi)
	.loc 1 131 2
	addq	$512, %rsi
	.loc 1 132 2
	decq	%rdx
	.loc 1 175 4
Lgaussct_jasmin_chacha20_avx2$3:
	.loc 1 145 2
Lgaussct_jasmin_chacha20_avx2$1:
	.loc 1 145 9
	cmpq	$0, %rdx
	.loc 1 145 2
	jnbe	Lgaussct_jasmin_chacha20_avx2$2
	.loc 1 181 2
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
