# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: c461a98e1cfb491124327f2bfe07bcbf5e3d8d21ba79b0b49dd16df573f99c5b
# assembly-sha256: 4078bac52b272c4976c1c339d1bbe9b59295d7487d77d27c390f6e4561a322ea
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_chacha20_avx2
	.type	gaussct_jasmin_chacha20_avx2, %function
gaussct_jasmin_chacha20_avx2:
	.file 1 "chacha20_avx2.jazz"
	.loc 1 132 0
	movq	%rsp, %r10
	.loc 1 132 0
	leaq	-2048(%rsp), %rsp
	.loc 1 132 0
	andq	$-32, %rsp
	.loc 1 137 2
	lfence
	.loc 1 137 2
	movq	$0, %rax
	.loc 1 138 2
	jmp 	Lgaussct_jasmin_chacha20_avx2$5
	.loc 1 138 2
Lgaussct_jasmin_chacha20_avx2$6:
	.loc 1 55 2
	vpbroadcastd	(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1024(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, (%rsp)
	.loc 1 55 2
	vpbroadcastd	8(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1056(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 32(%rsp)
	.loc 1 55 2
	vpbroadcastd	16(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1088(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 64(%rsp)
	.loc 1 55 2
	vpbroadcastd	24(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1120(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 96(%rsp)
	.loc 1 55 2
	vpbroadcastd	32(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1152(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 128(%rsp)
	.loc 1 55 2
	vpbroadcastd	40(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1184(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 160(%rsp)
	.loc 1 55 2
	vpbroadcastd	48(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1216(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 192(%rsp)
	.loc 1 55 2
	vpbroadcastd	56(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1248(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 224(%rsp)
	.loc 1 55 2
	vpbroadcastd	64(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1280(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 256(%rsp)
	.loc 1 55 2
	vpbroadcastd	72(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1312(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 288(%rsp)
	.loc 1 55 2
	vpbroadcastd	80(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1344(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 320(%rsp)
	.loc 1 55 2
	vpbroadcastd	88(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1376(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 352(%rsp)
	.loc 1 55 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 56 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1408(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 384(%rsp)
	.loc 1 55 2
	vpbroadcastd	104(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1440(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 416(%rsp)
	.loc 1 55 2
	vpbroadcastd	112(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1472(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 448(%rsp)
	.loc 1 55 2
	vpbroadcastd	120(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1504(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 480(%rsp)
	.loc 1 96 2
	movl	96(%rdi), %eax
	.loc 1 96 2
	movl	104(%rdi), %ecx
	.loc 1 97 2
	addl	$8, %eax
	.loc 1 98 2
	adcl	$0, %ecx
	.loc 1 99 2
	movl	%eax, 96(%rdi)
	.loc 1 100 2
	movl	%ecx, 104(%rdi)
	.loc 1 55 2
	vpbroadcastd	(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1536(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 512(%rsp)
	.loc 1 55 2
	vpbroadcastd	8(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1568(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 544(%rsp)
	.loc 1 55 2
	vpbroadcastd	16(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1600(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 576(%rsp)
	.loc 1 55 2
	vpbroadcastd	24(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1632(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 608(%rsp)
	.loc 1 55 2
	vpbroadcastd	32(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1664(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 640(%rsp)
	.loc 1 55 2
	vpbroadcastd	40(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1696(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 672(%rsp)
	.loc 1 55 2
	vpbroadcastd	48(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1728(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 704(%rsp)
	.loc 1 55 2
	vpbroadcastd	56(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1760(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 736(%rsp)
	.loc 1 55 2
	vpbroadcastd	64(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1792(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 768(%rsp)
	.loc 1 55 2
	vpbroadcastd	72(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1824(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 800(%rsp)
	.loc 1 55 2
	vpbroadcastd	80(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1856(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 832(%rsp)
	.loc 1 55 2
	vpbroadcastd	88(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1888(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 864(%rsp)
	.loc 1 55 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 56 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1920(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 896(%rsp)
	.loc 1 55 2
	vpbroadcastd	104(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1952(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 928(%rsp)
	.loc 1 55 2
	vpbroadcastd	112(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 1984(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 960(%rsp)
	.loc 1 55 2
	vpbroadcastd	120(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 2016(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 992(%rsp)
	.loc 1 96 2
	movl	96(%rdi), %eax
	.loc 1 96 2
	movl	104(%rdi), %ecx
	.loc 1 97 2
	addl	$8, %eax
	.loc 1 98 2
	adcl	$0, %ecx
	.loc 1 99 2
	movl	%eax, 96(%rdi)
	.loc 1 100 2
	movl	%ecx, 104(%rdi)
	.loc 1 117 2
	movq	$0, %rax
	.loc 1 118 2
	jmp 	Lgaussct_jasmin_chacha20_avx2$7
	.loc 1 118 2
Lgaussct_jasmin_chacha20_avx2$8:
	.loc 1 44 19
	vmovdqu	(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	128(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	256(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	384(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	32(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	160(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	288(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	416(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, (%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 128(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 256(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 384(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 32(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 160(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 288(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 416(%rsp)
	.loc 1 44 19
	vmovdqu	64(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	192(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	320(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	448(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	96(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	224(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	352(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	480(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 64(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 192(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 320(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 448(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 96(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 224(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 352(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 480(%rsp)
	.loc 1 44 19
	vmovdqu	512(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	640(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	768(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	896(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	544(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	672(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	800(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	928(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 512(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 640(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 768(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 896(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 544(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 672(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 800(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 928(%rsp)
	.loc 1 44 19
	vmovdqu	576(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	704(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	832(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	960(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	608(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	736(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	864(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	992(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 576(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 704(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 832(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 960(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 608(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 736(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 864(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 992(%rsp)
	.loc 1 44 19
	vmovdqu	(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	160(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	320(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	480(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	32(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	192(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	352(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	384(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, (%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 160(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 320(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 480(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 32(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 192(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 352(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 384(%rsp)
	.loc 1 44 19
	vmovdqu	64(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	224(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	256(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	416(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	96(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	128(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	288(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	448(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 64(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 224(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 256(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 416(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 96(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 128(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 288(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 448(%rsp)
	.loc 1 44 19
	vmovdqu	512(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	672(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	832(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	992(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	544(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	704(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	864(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	896(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 512(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 672(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 832(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 992(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 544(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 704(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 864(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 896(%rsp)
	.loc 1 44 19
	vmovdqu	576(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	736(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	768(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	928(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	608(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	640(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	800(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	960(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 576(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 736(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 768(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 928(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 608(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 640(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 800(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 960(%rsp)
	.loc 1 122 4
	incq	%rax
	.loc 1 118 2
Lgaussct_jasmin_chacha20_avx2$7:
	.loc 1 118 9
	cmpq	$10, %rax
	.loc 1 118 2
	jb  	Lgaussct_jasmin_chacha20_avx2$8
	.loc 1 80 4
	vmovdqu	(%rsp), %ymm2
	.loc 1 81 4
	vpaddd	1024(%rsp), %ymm2, %ymm2
	.loc 1 80 4
	vmovdqu	32(%rsp), %ymm7
	.loc 1 81 4
	vpaddd	1056(%rsp), %ymm7, %ymm7
	.loc 1 80 4
	vmovdqu	64(%rsp), %ymm6
	.loc 1 81 4
	vpaddd	1088(%rsp), %ymm6, %ymm6
	.loc 1 80 4
	vmovdqu	96(%rsp), %ymm3
	.loc 1 81 4
	vpaddd	1120(%rsp), %ymm3, %ymm3
	.loc 1 80 4
	vmovdqu	128(%rsp), %ymm4
	.loc 1 81 4
	vpaddd	1152(%rsp), %ymm4, %ymm4
	.loc 1 80 4
	vmovdqu	160(%rsp), %ymm0
	.loc 1 81 4
	vpaddd	1184(%rsp), %ymm0, %ymm0
	.loc 1 80 4
	vmovdqu	192(%rsp), %ymm1
	.loc 1 81 4
	vpaddd	1216(%rsp), %ymm1, %ymm1
	.loc 1 80 4
	vmovdqu	224(%rsp), %ymm5
	.loc 1 81 4
	vpaddd	1248(%rsp), %ymm5, %ymm5
	.loc 1 63 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 66 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 67 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 68 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 69 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 70 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 63 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 66 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 67 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 68 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 69 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 70 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 86 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, (%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 256(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 64(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 320(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 128(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 384(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 192(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 448(%rsi)
	.loc 1 80 4
	vmovdqu	256(%rsp), %ymm2
	.loc 1 81 4
	vpaddd	1280(%rsp), %ymm2, %ymm2
	.loc 1 80 4
	vmovdqu	288(%rsp), %ymm7
	.loc 1 81 4
	vpaddd	1312(%rsp), %ymm7, %ymm7
	.loc 1 80 4
	vmovdqu	320(%rsp), %ymm6
	.loc 1 81 4
	vpaddd	1344(%rsp), %ymm6, %ymm6
	.loc 1 80 4
	vmovdqu	352(%rsp), %ymm3
	.loc 1 81 4
	vpaddd	1376(%rsp), %ymm3, %ymm3
	.loc 1 80 4
	vmovdqu	384(%rsp), %ymm4
	.loc 1 81 4
	vpaddd	1408(%rsp), %ymm4, %ymm4
	.loc 1 80 4
	vmovdqu	416(%rsp), %ymm0
	.loc 1 81 4
	vpaddd	1440(%rsp), %ymm0, %ymm0
	.loc 1 80 4
	vmovdqu	448(%rsp), %ymm1
	.loc 1 81 4
	vpaddd	1472(%rsp), %ymm1, %ymm1
	.loc 1 80 4
	vmovdqu	480(%rsp), %ymm5
	.loc 1 81 4
	vpaddd	1504(%rsp), %ymm5, %ymm5
	.loc 1 63 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 66 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 67 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 68 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 69 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 70 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 63 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 66 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 67 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 68 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 69 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 70 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 86 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 32(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 288(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 96(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 352(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 160(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 416(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 224(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 480(%rsi)
	.loc 1 126 4
	addq	$512, %rsi
	.loc 1 80 4
	vmovdqu	512(%rsp), %ymm2
	.loc 1 81 4
	vpaddd	1536(%rsp), %ymm2, %ymm2
	.loc 1 80 4
	vmovdqu	544(%rsp), %ymm7
	.loc 1 81 4
	vpaddd	1568(%rsp), %ymm7, %ymm7
	.loc 1 80 4
	vmovdqu	576(%rsp), %ymm6
	.loc 1 81 4
	vpaddd	1600(%rsp), %ymm6, %ymm6
	.loc 1 80 4
	vmovdqu	608(%rsp), %ymm3
	.loc 1 81 4
	vpaddd	1632(%rsp), %ymm3, %ymm3
	.loc 1 80 4
	vmovdqu	640(%rsp), %ymm4
	.loc 1 81 4
	vpaddd	1664(%rsp), %ymm4, %ymm4
	.loc 1 80 4
	vmovdqu	672(%rsp), %ymm0
	.loc 1 81 4
	vpaddd	1696(%rsp), %ymm0, %ymm0
	.loc 1 80 4
	vmovdqu	704(%rsp), %ymm1
	.loc 1 81 4
	vpaddd	1728(%rsp), %ymm1, %ymm1
	.loc 1 80 4
	vmovdqu	736(%rsp), %ymm5
	.loc 1 81 4
	vpaddd	1760(%rsp), %ymm5, %ymm5
	.loc 1 63 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 66 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 67 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 68 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 69 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 70 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 63 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 66 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 67 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 68 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 69 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 70 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 86 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, (%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 256(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 64(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 320(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 128(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 384(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 192(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 448(%rsi)
	.loc 1 80 4
	vmovdqu	768(%rsp), %ymm2
	.loc 1 81 4
	vpaddd	1792(%rsp), %ymm2, %ymm2
	.loc 1 80 4
	vmovdqu	800(%rsp), %ymm7
	.loc 1 81 4
	vpaddd	1824(%rsp), %ymm7, %ymm7
	.loc 1 80 4
	vmovdqu	832(%rsp), %ymm6
	.loc 1 81 4
	vpaddd	1856(%rsp), %ymm6, %ymm6
	.loc 1 80 4
	vmovdqu	864(%rsp), %ymm3
	.loc 1 81 4
	vpaddd	1888(%rsp), %ymm3, %ymm3
	.loc 1 80 4
	vmovdqu	896(%rsp), %ymm4
	.loc 1 81 4
	vpaddd	1920(%rsp), %ymm4, %ymm4
	.loc 1 80 4
	vmovdqu	928(%rsp), %ymm0
	.loc 1 81 4
	vpaddd	1952(%rsp), %ymm0, %ymm0
	.loc 1 80 4
	vmovdqu	960(%rsp), %ymm1
	.loc 1 81 4
	vpaddd	1984(%rsp), %ymm1, %ymm1
	.loc 1 80 4
	vmovdqu	992(%rsp), %ymm5
	.loc 1 81 4
	vpaddd	2016(%rsp), %ymm5, %ymm5
	.loc 1 63 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 66 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 67 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 68 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 69 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 70 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 63 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 66 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 67 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 68 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 69 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 70 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 86 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 32(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 288(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 96(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 352(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 160(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 416(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 224(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 480(%rsi)
	.loc 1 126 4
	addq	$512, %rsi
	.loc 1 140 4
	addq	$-2, %rdx
	.loc 1 138 2
Lgaussct_jasmin_chacha20_avx2$5:
	.loc 1 138 9
	cmpq	$2, %rdx
	.loc 1 138 2
	jnb 	Lgaussct_jasmin_chacha20_avx2$6
	.loc 1 142 2
	jmp 	Lgaussct_jasmin_chacha20_avx2$1
	.loc 1 142 2
Lgaussct_jasmin_chacha20_avx2$2:
	.loc 1 55 2
	vpbroadcastd	(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, (%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1024(%rsp)
	.loc 1 55 2
	vpbroadcastd	8(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 32(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1056(%rsp)
	.loc 1 55 2
	vpbroadcastd	16(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 64(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1088(%rsp)
	.loc 1 55 2
	vpbroadcastd	24(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 96(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1120(%rsp)
	.loc 1 55 2
	vpbroadcastd	32(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 128(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1152(%rsp)
	.loc 1 55 2
	vpbroadcastd	40(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 160(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1184(%rsp)
	.loc 1 55 2
	vpbroadcastd	48(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 192(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1216(%rsp)
	.loc 1 55 2
	vpbroadcastd	56(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 224(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1248(%rsp)
	.loc 1 55 2
	vpbroadcastd	64(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 256(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1280(%rsp)
	.loc 1 55 2
	vpbroadcastd	72(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 288(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1312(%rsp)
	.loc 1 55 2
	vpbroadcastd	80(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 320(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1344(%rsp)
	.loc 1 55 2
	vpbroadcastd	88(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 352(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1376(%rsp)
	.loc 1 55 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 56 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 384(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1408(%rsp)
	.loc 1 55 2
	vpbroadcastd	104(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 416(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1440(%rsp)
	.loc 1 55 2
	vpbroadcastd	112(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 448(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1472(%rsp)
	.loc 1 55 2
	vpbroadcastd	120(%rdi), %ymm0
	.loc 1 112 6
	vmovdqu	%ymm0, 480(%rsp)
	.loc 1 113 6
	vmovdqu	%ymm0, 1504(%rsp)
	.loc 1 96 2
	movl	96(%rdi), %eax
	.loc 1 96 2
	movl	104(%rdi), %ecx
	.loc 1 97 2
	addl	$8, %eax
	.loc 1 98 2
	adcl	$0, %ecx
	.loc 1 99 2
	movl	%eax, 96(%rdi)
	.loc 1 100 2
	movl	%ecx, 104(%rdi)
	.loc 1 117 2
	movq	$0, %rax
	.loc 1 118 2
	jmp 	Lgaussct_jasmin_chacha20_avx2$3
	.loc 1 118 2
Lgaussct_jasmin_chacha20_avx2$4:
	.loc 1 44 19
	vmovdqu	1024(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	1152(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	1280(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	1408(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	1056(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	1184(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	1312(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	1440(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 1024(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 1152(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 1280(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 1408(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 1056(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 1184(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 1312(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 1440(%rsp)
	.loc 1 44 19
	vmovdqu	1088(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	1216(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	1344(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	1472(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	1120(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	1248(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	1376(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	1504(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 1088(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 1216(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 1344(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 1472(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 1120(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 1248(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 1376(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 1504(%rsp)
	.loc 1 44 19
	vmovdqu	1024(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	1184(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	1344(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	1504(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	1056(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	1216(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	1376(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	1408(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 1024(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 1184(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 1344(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 1504(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 1056(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 1216(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 1376(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 1408(%rsp)
	.loc 1 44 19
	vmovdqu	1088(%rsp), %ymm2
	.loc 1 44 19
	vmovdqu	1248(%rsp), %ymm7
	.loc 1 44 19
	vmovdqu	1280(%rsp), %ymm6
	.loc 1 44 19
	vmovdqu	1440(%rsp), %ymm3
	.loc 1 44 19
	vmovdqu	1120(%rsp), %ymm4
	.loc 1 44 19
	vmovdqu	1152(%rsp), %ymm0
	.loc 1 44 19
	vmovdqu	1312(%rsp), %ymm1
	.loc 1 44 19
	vmovdqu	1472(%rsp), %ymm5
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 27 4
	vpshufb	glob_data + 64(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$20, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$20, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$12, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 24 2
	vpaddd	%ymm7, %ymm2, %ymm2
	.loc 1 25 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm3, %ymm3
	.loc 1 24 2
	vpaddd	%ymm0, %ymm4, %ymm4
	.loc 1 25 2
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 29 4
	vpshufb	glob_data + 32(%rip), %ymm5, %ymm5
	.loc 1 24 2
	vpaddd	%ymm3, %ymm6, %ymm6
	.loc 1 25 2
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 31 4
	vpsrld	$25, %ymm7, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm7, %ymm7
	.loc 1 33 4
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 24 2
	vpaddd	%ymm5, %ymm1, %ymm1
	.loc 1 25 2
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 31 4
	vpsrld	$25, %ymm0, %ymm8
	.loc 1 32 4
	vpslld	$7, %ymm0, %ymm0
	.loc 1 33 4
	vpor	%ymm8, %ymm0, %ymm0
	.loc 1 49 19
	vmovdqu	%ymm2, 1088(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm7, 1248(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm6, 1280(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm3, 1440(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm4, 1120(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm0, 1152(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm1, 1312(%rsp)
	.loc 1 49 19
	vmovdqu	%ymm5, 1472(%rsp)
	.loc 1 122 4
	incq	%rax
	.loc 1 118 2
Lgaussct_jasmin_chacha20_avx2$3:
	.loc 1 118 9
	cmpq	$10, %rax
	.loc 1 118 2
	jb  	Lgaussct_jasmin_chacha20_avx2$4
	.loc 1 80 4
	vmovdqu	1024(%rsp), %ymm2
	.loc 1 81 4
	vpaddd	(%rsp), %ymm2, %ymm2
	.loc 1 80 4
	vmovdqu	1056(%rsp), %ymm7
	.loc 1 81 4
	vpaddd	32(%rsp), %ymm7, %ymm7
	.loc 1 80 4
	vmovdqu	1088(%rsp), %ymm6
	.loc 1 81 4
	vpaddd	64(%rsp), %ymm6, %ymm6
	.loc 1 80 4
	vmovdqu	1120(%rsp), %ymm3
	.loc 1 81 4
	vpaddd	96(%rsp), %ymm3, %ymm3
	.loc 1 80 4
	vmovdqu	1152(%rsp), %ymm4
	.loc 1 81 4
	vpaddd	128(%rsp), %ymm4, %ymm4
	.loc 1 80 4
	vmovdqu	1184(%rsp), %ymm0
	.loc 1 81 4
	vpaddd	160(%rsp), %ymm0, %ymm0
	.loc 1 80 4
	vmovdqu	1216(%rsp), %ymm1
	.loc 1 81 4
	vpaddd	192(%rsp), %ymm1, %ymm1
	.loc 1 80 4
	vmovdqu	1248(%rsp), %ymm5
	.loc 1 81 4
	vpaddd	224(%rsp), %ymm5, %ymm5
	.loc 1 63 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 66 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 67 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 68 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 69 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 70 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 63 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 66 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 67 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 68 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 69 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 70 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 86 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, (%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 256(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 64(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 320(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 128(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 384(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 192(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 448(%rsi)
	.loc 1 80 4
	vmovdqu	1280(%rsp), %ymm2
	.loc 1 81 4
	vpaddd	256(%rsp), %ymm2, %ymm2
	.loc 1 80 4
	vmovdqu	1312(%rsp), %ymm7
	.loc 1 81 4
	vpaddd	288(%rsp), %ymm7, %ymm7
	.loc 1 80 4
	vmovdqu	1344(%rsp), %ymm6
	.loc 1 81 4
	vpaddd	320(%rsp), %ymm6, %ymm6
	.loc 1 80 4
	vmovdqu	1376(%rsp), %ymm3
	.loc 1 81 4
	vpaddd	352(%rsp), %ymm3, %ymm3
	.loc 1 80 4
	vmovdqu	1408(%rsp), %ymm4
	.loc 1 81 4
	vpaddd	384(%rsp), %ymm4, %ymm4
	.loc 1 80 4
	vmovdqu	1440(%rsp), %ymm0
	.loc 1 81 4
	vpaddd	416(%rsp), %ymm0, %ymm0
	.loc 1 80 4
	vmovdqu	1472(%rsp), %ymm1
	.loc 1 81 4
	vpaddd	448(%rsp), %ymm1, %ymm1
	.loc 1 80 4
	vmovdqu	1504(%rsp), %ymm5
	.loc 1 81 4
	vpaddd	480(%rsp), %ymm5, %ymm5
	.loc 1 63 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 66 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 67 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 68 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 69 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 70 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 63 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 64 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 65 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 66 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 67 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 68 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 69 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 70 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 86 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 32(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 288(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 96(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 352(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 160(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 416(%rsi)
	.loc 1 86 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 87 4
	vmovdqu	%ymm8, 224(%rsi)
	.loc 1 88 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 89 4
	vmovdqu	%ymm8, 480(%rsi)
	.loc 1 126 4
	addq	$512, %rsi
	.loc 1 144 4
	decq	%rdx
	.loc 1 142 2
Lgaussct_jasmin_chacha20_avx2$1:
	.loc 1 142 9
	cmpq	$0, %rdx
	.loc 1 142 2
	jnbe	Lgaussct_jasmin_chacha20_avx2$2
	.loc 1 146 2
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
