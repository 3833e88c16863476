# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 66c6104158ab30d6b3fc68f9ce7bf9b6115b9461ac2f2f6e7dd2e0ebebf36e1c
# assembly-sha256: 54011434b94d76b57226a21365158140dee40fb7f2ec4f9fbfc5473a084354f7
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_chacha20_avx2
	.type	gaussct_jasmin_chacha20_avx2, %function
gaussct_jasmin_chacha20_avx2:
	.file 1 "chacha20_avx2.jazz"
	.loc 1 136 0
	movq	%rsp, %r10
	.loc 1 136 0
	leaq	-2048(%rsp), %rsp
	.loc 1 136 0
	andq	$-32, %rsp
	.loc 1 143 2
	lfence
	.loc 1 143 2
	movq	$0, %rax
	.loc 1 144 2
	jmp 	Lgaussct_jasmin_chacha20_avx2$1
	.loc 1 144 2
Lgaussct_jasmin_chacha20_avx2$2:
	.loc 1 55 2
	vpbroadcastd	(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	8(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	16(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	24(%rdi), %ymm3
	.loc 1 65 2
	vmovdqu	%ymm2, (%rsp)
	.loc 1 65 2
	vmovdqu	%ymm7, 32(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm6, 64(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm3, 96(%rsp)
	.loc 1 55 2
	vpbroadcastd	32(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	40(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	48(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	56(%rdi), %ymm3
	.loc 1 65 2
	vmovdqu	%ymm2, 128(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm7, 160(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm6, 192(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm3, 224(%rsp)
	.loc 1 55 2
	vpbroadcastd	64(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	72(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	80(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	88(%rdi), %ymm3
	.loc 1 65 2
	vmovdqu	%ymm2, 256(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm7, 288(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm6, 320(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm3, 352(%rsp)
	.loc 1 55 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 56 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm2
	.loc 1 55 2
	vpbroadcastd	104(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	112(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	120(%rdi), %ymm3
	.loc 1 65 2
	vmovdqu	%ymm2, 384(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm7, 416(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm6, 448(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm3, 480(%rsp)
	.loc 1 55 2
	vpbroadcastd	(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	8(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	16(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	24(%rdi), %ymm3
	.loc 1 65 2
	vmovdqu	%ymm2, 512(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm7, 544(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm6, 576(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm3, 608(%rsp)
	.loc 1 55 2
	vpbroadcastd	32(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	40(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	48(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	56(%rdi), %ymm3
	.loc 1 65 2
	vmovdqu	%ymm2, 640(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm7, 672(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm6, 704(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm3, 736(%rsp)
	.loc 1 55 2
	vpbroadcastd	64(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	72(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	80(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	88(%rdi), %ymm3
	.loc 1 65 2
	vmovdqu	%ymm2, 768(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm7, 800(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm6, 832(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm3, 864(%rsp)
	.loc 1 55 2
	vpbroadcastd	112(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	120(%rdi), %ymm3
	.loc 1 65 2
	vmovdqu	%ymm6, 896(%rsp)
	.loc 1 65 2
	vmovdqu	%ymm3, 928(%rsp)
	.loc 1 104 2
	movl	96(%rdi), %eax
	.loc 1 104 2
	movl	104(%rdi), %ecx
	.loc 1 105 2
	addl	$8, %eax
	.loc 1 106 2
	adcl	$0, %ecx
	.loc 1 114 2
	vmovd	%eax, %xmm0
	.loc 1 115 2
	vpbroadcastd	%xmm0, %ymm0
	.loc 1 116 2
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm0
	.loc 1 117 2
	vmovdqu	%ymm0, 960(%rsp)
	.loc 1 118 2
	vmovd	%ecx, %xmm0
	.loc 1 119 2
	vpbroadcastd	%xmm0, %ymm0
	.loc 1 120 2
	vmovdqu	%ymm0, 992(%rsp)
	.loc 1 154 4
	movq	$0, %rax
	.loc 1 155 4
	jmp 	Lgaussct_jasmin_chacha20_avx2$4
	.loc 1 155 4
Lgaussct_jasmin_chacha20_avx2$5:
	.loc 1 44 2
	vmovdqu	(%rsp), %ymm2
	.loc 1 44 12
	vmovdqu	128(%rsp), %ymm7
	.loc 1 44 22
	vmovdqu	256(%rsp), %ymm6
	.loc 1 44 32
	vmovdqu	384(%rsp), %ymm3
	.loc 1 44 42
	vmovdqu	32(%rsp), %ymm4
	.loc 1 44 52
	vmovdqu	160(%rsp), %ymm0
	.loc 1 44 62
	vmovdqu	288(%rsp), %ymm1
	.loc 1 44 72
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
	.loc 1 49 2
	vmovdqu	%ymm2, 1024(%rsp)
	.loc 1 49 12
	vmovdqu	%ymm7, 1056(%rsp)
	.loc 1 49 22
	vmovdqu	%ymm6, 1088(%rsp)
	.loc 1 49 32
	vmovdqu	%ymm3, 1120(%rsp)
	.loc 1 49 42
	vmovdqu	%ymm4, 1152(%rsp)
	.loc 1 49 52
	vmovdqu	%ymm0, 1184(%rsp)
	.loc 1 49 62
	vmovdqu	%ymm1, 1216(%rsp)
	.loc 1 49 72
	vmovdqu	%ymm5, 1248(%rsp)
	.loc 1 44 2
	vmovdqu	64(%rsp), %ymm2
	.loc 1 44 12
	vmovdqu	192(%rsp), %ymm7
	.loc 1 44 22
	vmovdqu	320(%rsp), %ymm6
	.loc 1 44 32
	vmovdqu	448(%rsp), %ymm3
	.loc 1 44 42
	vmovdqu	96(%rsp), %ymm4
	.loc 1 44 52
	vmovdqu	224(%rsp), %ymm0
	.loc 1 44 62
	vmovdqu	352(%rsp), %ymm1
	.loc 1 44 72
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
	.loc 1 49 2
	vmovdqu	%ymm2, 1280(%rsp)
	.loc 1 49 12
	vmovdqu	%ymm7, 1312(%rsp)
	.loc 1 49 22
	vmovdqu	%ymm6, 1344(%rsp)
	.loc 1 49 32
	vmovdqu	%ymm3, 1376(%rsp)
	.loc 1 49 42
	vmovdqu	%ymm4, 1408(%rsp)
	.loc 1 49 52
	vmovdqu	%ymm0, 1440(%rsp)
	.loc 1 49 62
	vmovdqu	%ymm1, 1472(%rsp)
	.loc 1 49 72
	vmovdqu	%ymm5, 1504(%rsp)
	.loc 1 44 2
	vmovdqu	512(%rsp), %ymm2
	.loc 1 44 12
	vmovdqu	640(%rsp), %ymm7
	.loc 1 44 22
	vmovdqu	768(%rsp), %ymm6
	.loc 1 44 32
	vmovdqu	960(%rsp), %ymm3
	.loc 1 44 42
	vmovdqu	544(%rsp), %ymm4
	.loc 1 44 52
	vmovdqu	672(%rsp), %ymm0
	.loc 1 44 62
	vmovdqu	800(%rsp), %ymm1
	.loc 1 44 72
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
	.loc 1 49 2
	vmovdqu	%ymm2, 1536(%rsp)
	.loc 1 49 12
	vmovdqu	%ymm7, 1568(%rsp)
	.loc 1 49 22
	vmovdqu	%ymm6, 1600(%rsp)
	.loc 1 49 32
	vmovdqu	%ymm3, 1632(%rsp)
	.loc 1 49 42
	vmovdqu	%ymm4, 1664(%rsp)
	.loc 1 49 52
	vmovdqu	%ymm0, 1696(%rsp)
	.loc 1 49 62
	vmovdqu	%ymm1, 1728(%rsp)
	.loc 1 49 72
	vmovdqu	%ymm5, 1760(%rsp)
	.loc 1 44 2
	vmovdqu	576(%rsp), %ymm2
	.loc 1 44 12
	vmovdqu	704(%rsp), %ymm7
	.loc 1 44 22
	vmovdqu	832(%rsp), %ymm6
	.loc 1 44 32
	vmovdqu	896(%rsp), %ymm3
	.loc 1 44 42
	vmovdqu	608(%rsp), %ymm4
	.loc 1 44 52
	vmovdqu	736(%rsp), %ymm0
	.loc 1 44 62
	vmovdqu	864(%rsp), %ymm1
	.loc 1 44 72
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
	.loc 1 49 2
	vmovdqu	%ymm2, 1792(%rsp)
	.loc 1 49 12
	vmovdqu	%ymm7, 1824(%rsp)
	.loc 1 49 22
	vmovdqu	%ymm6, 1856(%rsp)
	.loc 1 49 32
	vmovdqu	%ymm3, 1888(%rsp)
	.loc 1 49 42
	vmovdqu	%ymm4, 1920(%rsp)
	.loc 1 49 52
	vmovdqu	%ymm0, 1952(%rsp)
	.loc 1 49 62
	vmovdqu	%ymm1, 1984(%rsp)
	.loc 1 49 72
	vmovdqu	%ymm5, 2016(%rsp)
	.loc 1 44 2
	vmovdqu	1024(%rsp), %ymm2
	.loc 1 44 12
	vmovdqu	1184(%rsp), %ymm7
	.loc 1 44 22
	vmovdqu	1344(%rsp), %ymm6
	.loc 1 44 32
	vmovdqu	1504(%rsp), %ymm3
	.loc 1 44 42
	vmovdqu	1152(%rsp), %ymm4
	.loc 1 44 52
	vmovdqu	1312(%rsp), %ymm0
	.loc 1 44 62
	vmovdqu	1472(%rsp), %ymm1
	.loc 1 44 72
	vmovdqu	1120(%rsp), %ymm5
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
	.loc 1 49 2
	vmovdqu	%ymm2, (%rsp)
	.loc 1 49 12
	vmovdqu	%ymm7, 160(%rsp)
	.loc 1 49 22
	vmovdqu	%ymm6, 320(%rsp)
	.loc 1 49 32
	vmovdqu	%ymm3, 480(%rsp)
	.loc 1 49 42
	vmovdqu	%ymm4, 32(%rsp)
	.loc 1 49 52
	vmovdqu	%ymm0, 192(%rsp)
	.loc 1 49 62
	vmovdqu	%ymm1, 352(%rsp)
	.loc 1 49 72
	vmovdqu	%ymm5, 384(%rsp)
	.loc 1 44 2
	vmovdqu	1280(%rsp), %ymm2
	.loc 1 44 12
	vmovdqu	1440(%rsp), %ymm7
	.loc 1 44 22
	vmovdqu	1088(%rsp), %ymm6
	.loc 1 44 32
	vmovdqu	1248(%rsp), %ymm3
	.loc 1 44 42
	vmovdqu	1408(%rsp), %ymm4
	.loc 1 44 52
	vmovdqu	1056(%rsp), %ymm0
	.loc 1 44 62
	vmovdqu	1216(%rsp), %ymm1
	.loc 1 44 72
	vmovdqu	1376(%rsp), %ymm5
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
	.loc 1 49 2
	vmovdqu	%ymm2, 64(%rsp)
	.loc 1 49 12
	vmovdqu	%ymm7, 224(%rsp)
	.loc 1 49 22
	vmovdqu	%ymm6, 256(%rsp)
	.loc 1 49 32
	vmovdqu	%ymm3, 416(%rsp)
	.loc 1 49 42
	vmovdqu	%ymm4, 96(%rsp)
	.loc 1 49 52
	vmovdqu	%ymm0, 128(%rsp)
	.loc 1 49 62
	vmovdqu	%ymm1, 288(%rsp)
	.loc 1 49 72
	vmovdqu	%ymm5, 448(%rsp)
	.loc 1 44 2
	vmovdqu	1536(%rsp), %ymm2
	.loc 1 44 12
	vmovdqu	1696(%rsp), %ymm7
	.loc 1 44 22
	vmovdqu	1856(%rsp), %ymm6
	.loc 1 44 32
	vmovdqu	2016(%rsp), %ymm3
	.loc 1 44 42
	vmovdqu	1664(%rsp), %ymm4
	.loc 1 44 52
	vmovdqu	1824(%rsp), %ymm0
	.loc 1 44 62
	vmovdqu	1984(%rsp), %ymm1
	.loc 1 44 72
	vmovdqu	1632(%rsp), %ymm5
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
	.loc 1 49 2
	vmovdqu	%ymm2, 512(%rsp)
	.loc 1 49 12
	vmovdqu	%ymm7, 672(%rsp)
	.loc 1 49 22
	vmovdqu	%ymm6, 832(%rsp)
	.loc 1 49 32
	vmovdqu	%ymm3, 928(%rsp)
	.loc 1 49 42
	vmovdqu	%ymm4, 544(%rsp)
	.loc 1 49 52
	vmovdqu	%ymm0, 704(%rsp)
	.loc 1 49 62
	vmovdqu	%ymm1, 864(%rsp)
	.loc 1 49 72
	vmovdqu	%ymm5, 960(%rsp)
	.loc 1 44 2
	vmovdqu	1792(%rsp), %ymm2
	.loc 1 44 12
	vmovdqu	1952(%rsp), %ymm7
	.loc 1 44 22
	vmovdqu	1600(%rsp), %ymm6
	.loc 1 44 32
	vmovdqu	1760(%rsp), %ymm3
	.loc 1 44 42
	vmovdqu	1920(%rsp), %ymm4
	.loc 1 44 52
	vmovdqu	1568(%rsp), %ymm0
	.loc 1 44 62
	vmovdqu	1728(%rsp), %ymm1
	.loc 1 44 72
	vmovdqu	1888(%rsp), %ymm5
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
	.loc 1 49 2
	vmovdqu	%ymm2, 576(%rsp)
	.loc 1 49 12
	vmovdqu	%ymm7, 736(%rsp)
	.loc 1 49 22
	vmovdqu	%ymm6, 768(%rsp)
	.loc 1 49 32
	vmovdqu	%ymm3, 992(%rsp)
	.loc 1 49 42
	vmovdqu	%ymm4, 608(%rsp)
	.loc 1 49 52
	vmovdqu	%ymm0, 640(%rsp)
	.loc 1 49 62
	vmovdqu	%ymm1, 800(%rsp)
	.loc 1 49 72
	vmovdqu	%ymm5, 896(%rsp)
	.loc 1 166 6
	incq	%rax
	.loc 1 155 4
Lgaussct_jasmin_chacha20_avx2$4:
	.loc 1 155 11
	cmpq	$10, %rax
	.loc 1 155 4
	jb  	Lgaussct_jasmin_chacha20_avx2$5
	.loc 1 55 2
	vpbroadcastd	(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	8(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	16(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	24(%rdi), %ymm3
	.loc 1 55 2
	vpbroadcastd	32(%rdi), %ymm4
	.loc 1 55 2
	vpbroadcastd	40(%rdi), %ymm0
	.loc 1 55 2
	vpbroadcastd	48(%rdi), %ymm1
	.loc 1 55 2
	vpbroadcastd	56(%rdi), %ymm5
	.loc 1 89 2
	vpaddd	(%rsp), %ymm2, %ymm2
	.loc 1 89 17
	vpaddd	32(%rsp), %ymm7, %ymm7
	.loc 1 89 32
	vpaddd	64(%rsp), %ymm6, %ymm6
	.loc 1 89 47
	vpaddd	96(%rsp), %ymm3, %ymm3
	.loc 1 90 2
	vpaddd	128(%rsp), %ymm4, %ymm4
	.loc 1 90 17
	vpaddd	160(%rsp), %ymm0, %ymm0
	.loc 1 90 32
	vpaddd	192(%rsp), %ymm1, %ymm1
	.loc 1 90 47
	vpaddd	224(%rsp), %ymm5, %ymm5
	.loc 1 72 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 73 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 74 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 75 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 76 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 77 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 78 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 79 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 72 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 73 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 74 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 75 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 76 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 77 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 78 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 79 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 94 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, (%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 256(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 64(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 320(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 128(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 384(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 192(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 448(%rsi)
	.loc 1 55 2
	vpbroadcastd	64(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	72(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	80(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	88(%rdi), %ymm3
	.loc 1 55 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 56 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm4
	.loc 1 55 2
	vpbroadcastd	104(%rdi), %ymm0
	.loc 1 55 2
	vpbroadcastd	112(%rdi), %ymm1
	.loc 1 55 2
	vpbroadcastd	120(%rdi), %ymm5
	.loc 1 89 2
	vpaddd	256(%rsp), %ymm2, %ymm2
	.loc 1 89 17
	vpaddd	288(%rsp), %ymm7, %ymm7
	.loc 1 89 32
	vpaddd	320(%rsp), %ymm6, %ymm6
	.loc 1 89 47
	vpaddd	352(%rsp), %ymm3, %ymm3
	.loc 1 90 2
	vpaddd	384(%rsp), %ymm4, %ymm4
	.loc 1 90 17
	vpaddd	416(%rsp), %ymm0, %ymm0
	.loc 1 90 32
	vpaddd	448(%rsp), %ymm1, %ymm1
	.loc 1 90 47
	vpaddd	480(%rsp), %ymm5, %ymm5
	.loc 1 72 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 73 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 74 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 75 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 76 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 77 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 78 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 79 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 72 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 73 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 74 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 75 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 76 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 77 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 78 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 79 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 94 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 32(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 288(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 96(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 352(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 160(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 416(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 224(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 480(%rsi)
	.loc 1 104 2
	movl	96(%rdi), %eax
	.loc 1 104 2
	movl	104(%rdi), %ecx
	.loc 1 105 2
	addl	$8, %eax
	.loc 1 106 2
	adcl	$0, %ecx
	.loc 1 128 2
	movl	%eax, 96(%rdi)
	.loc 1 129 2
	movl	%ecx, 104(%rdi)
	.loc 1 130 2
	addq	$512, %rsi
	.loc 1 131 2
	decq	%rdx
	.loc 1 171 4
	cmpq	$0, %rdx
	.loc 1 171 4
	jbe 	Lgaussct_jasmin_chacha20_avx2$1
	.loc 1 55 2
	vpbroadcastd	(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	8(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	16(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	24(%rdi), %ymm3
	.loc 1 55 2
	vpbroadcastd	32(%rdi), %ymm4
	.loc 1 55 2
	vpbroadcastd	40(%rdi), %ymm0
	.loc 1 55 2
	vpbroadcastd	48(%rdi), %ymm1
	.loc 1 55 2
	vpbroadcastd	56(%rdi), %ymm5
	.loc 1 89 2
	vpaddd	512(%rsp), %ymm2, %ymm2
	.loc 1 89 17
	vpaddd	544(%rsp), %ymm7, %ymm7
	.loc 1 89 32
	vpaddd	576(%rsp), %ymm6, %ymm6
	.loc 1 89 47
	vpaddd	608(%rsp), %ymm3, %ymm3
	.loc 1 90 2
	vpaddd	640(%rsp), %ymm4, %ymm4
	.loc 1 90 17
	vpaddd	672(%rsp), %ymm0, %ymm0
	.loc 1 90 32
	vpaddd	704(%rsp), %ymm1, %ymm1
	.loc 1 90 47
	vpaddd	736(%rsp), %ymm5, %ymm5
	.loc 1 72 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 73 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 74 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 75 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 76 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 77 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 78 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 79 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 72 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 73 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 74 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 75 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 76 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 77 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 78 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 79 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 94 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, (%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 256(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 64(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 320(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 128(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 384(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 192(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 448(%rsi)
	.loc 1 55 2
	vpbroadcastd	64(%rdi), %ymm2
	.loc 1 55 2
	vpbroadcastd	72(%rdi), %ymm7
	.loc 1 55 2
	vpbroadcastd	80(%rdi), %ymm6
	.loc 1 55 2
	vpbroadcastd	88(%rdi), %ymm3
	.loc 1 55 2
	vpbroadcastd	96(%rdi), %ymm0
	.loc 1 56 22
	vpaddd	glob_data + 0(%rip), %ymm0, %ymm4
	.loc 1 55 2
	vpbroadcastd	104(%rdi), %ymm0
	.loc 1 55 2
	vpbroadcastd	112(%rdi), %ymm1
	.loc 1 55 2
	vpbroadcastd	120(%rdi), %ymm5
	.loc 1 89 2
	vpaddd	768(%rsp), %ymm2, %ymm2
	.loc 1 89 17
	vpaddd	800(%rsp), %ymm7, %ymm7
	.loc 1 89 32
	vpaddd	832(%rsp), %ymm6, %ymm6
	.loc 1 89 47
	vpaddd	864(%rsp), %ymm3, %ymm3
	.loc 1 90 2
	vpaddd	960(%rsp), %ymm4, %ymm4
	.loc 1 90 17
	vpaddd	992(%rsp), %ymm0, %ymm0
	.loc 1 90 32
	vpaddd	896(%rsp), %ymm1, %ymm1
	.loc 1 90 47
	vpaddd	928(%rsp), %ymm5, %ymm5
	.loc 1 72 2
	vpunpckldq	%ymm7, %ymm2, %ymm8
	.loc 1 73 2
	vpunpckhdq	%ymm7, %ymm2, %ymm9
	.loc 1 74 2
	vpunpckldq	%ymm3, %ymm6, %ymm7
	.loc 1 75 2
	vpunpckhdq	%ymm3, %ymm6, %ymm3
	.loc 1 76 2
	vpunpcklqdq	%ymm7, %ymm8, %ymm2
	.loc 1 77 2
	vpunpckhqdq	%ymm7, %ymm8, %ymm7
	.loc 1 78 2
	vpunpcklqdq	%ymm3, %ymm9, %ymm6
	.loc 1 79 2
	vpunpckhqdq	%ymm3, %ymm9, %ymm3
	.loc 1 72 2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	.loc 1 73 2
	vpunpckhdq	%ymm0, %ymm4, %ymm9
	.loc 1 74 2
	vpunpckldq	%ymm5, %ymm1, %ymm0
	.loc 1 75 2
	vpunpckhdq	%ymm5, %ymm1, %ymm1
	.loc 1 76 2
	vpunpcklqdq	%ymm0, %ymm8, %ymm4
	.loc 1 77 2
	vpunpckhqdq	%ymm0, %ymm8, %ymm0
	.loc 1 78 2
	vpunpcklqdq	%ymm1, %ymm9, %ymm5
	.loc 1 79 2
	vpunpckhqdq	%ymm1, %ymm9, %ymm1
	.loc 1 94 4
	vperm2i128	$32, %ymm4, %ymm2, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 32(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm4, %ymm2, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 288(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm0, %ymm7, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 96(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm0, %ymm7, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 352(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm5, %ymm6, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 160(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm5, %ymm6, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 416(%rsi)
	.loc 1 94 4
	vperm2i128	$32, %ymm1, %ymm3, %ymm8
	.loc 1 95 4
	vmovdqu	%ymm8, 224(%rsi)
	.loc 1 96 4
	vperm2i128	$49, %ymm1, %ymm3, %ymm8
	.loc 1 97 4
	vmovdqu	%ymm8, 480(%rsi)
	.loc 1 104 2
	movl	96(%rdi), %eax
	.loc 1 104 2
	movl	104(%rdi), %ecx
	.loc 1 105 2
	addl	$8, %eax
	.loc 1 106 2
	adcl	$0, %ecx
	.loc 1 128 2
	movl	%eax, 96(%rdi)
	.loc 1 129 2
	movl	%ecx, 104(%rdi)
	.loc 1 130 2
	addq	$512, %rsi
	.loc 1 131 2
	decq	%rdx
	.loc 1 171 4
Lgaussct_jasmin_chacha20_avx2$3:
	.loc 1 144 2
Lgaussct_jasmin_chacha20_avx2$1:
	.loc 1 144 9
	cmpq	$0, %rdx
	.loc 1 144 2
	jnbe	Lgaussct_jasmin_chacha20_avx2$2
	.loc 1 177 2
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
