# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 1c333d0ce1226264afd56f479f80a4fffa9b1e243c401a17d4dca11ec16e288e
# assembly-sha256: f4daca8b56554f1e67e3845b20df41481734d9976def092b45854e2420c84955
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_bliss128_avx2
	.global	gaussct_jasmin_bliss128_portable
	.type	gaussct_jasmin_bliss128_avx2, %function
gaussct_jasmin_bliss128_avx2:
	.file 1 "knuth_yao_bliss128.jazz"
	.loc 1 706 0
	movq	%rsp, %rax
	.loc 1 706 0
	leaq	-5232(%rsp), %rsp
	.loc 1 706 0
	andq	$-32, %rsp
	.loc 1 706 0
	movq	%rbx, 5184(%rsp)
	.loc 1 706 0
	movq	%rbp, 5192(%rsp)
	.loc 1 706 0
	movq	%r12, 5200(%rsp)
	.loc 1 706 0
	movq	%r13, 5208(%rsp)
	.loc 1 706 0
	movq	%r14, 5216(%rsp)
	.loc 1 706 0
	movq	%rax, 5224(%rsp)
	.loc 1 709 2
	lfence
	.loc 1 709 2
	movq	$0, %rax
	.loc 1 718 20
	leaq	3648(%rsp), %rax
	.loc 1 719 20
	leaq	3776(%rsp), %rcx
	.loc 1 720 20
	leaq	3904(%rsp), %rdx
	.loc 1 721 20
	leaq	4032(%rsp), %r8
	.loc 1 722 20
	leaq	4160(%rsp), %r9
	.loc 1 723 20
	leaq	4288(%rsp), %r10
	.loc 1 724 20
	leaq	4416(%rsp), %r11
	.loc 1 725 20
	leaq	4544(%rsp), %rbx
	.loc 1 726 20
	leaq	4672(%rsp), %rbp
	.loc 1 727 20
	leaq	4800(%rsp), %r12
	.loc 1 728 21
	leaq	4928(%rsp), %r13
	.loc 1 729 21
	leaq	5056(%rsp), %r14
	.loc 1 730 2
	vmovdqu	(%rdi), %ymm13
	.loc 1 730 26
	vpand	64(%rdi), %ymm13, %ymm10
	.loc 1 730 56
	vmovdqu	32(%rdi), %ymm14
	.loc 1 731 2
	vpand	96(%rdi), %ymm14, %ymm7
	.loc 1 731 32
	vpand	128(%rdi), %ymm10, %ymm10
	.loc 1 731 63
	vpand	160(%rdi), %ymm7, %ymm7
	.loc 1 732 2
	vpand	192(%rdi), %ymm10, %ymm10
	.loc 1 732 33
	vpand	224(%rdi), %ymm7, %ymm7
	.loc 1 732 64
	vpand	256(%rdi), %ymm10, %ymm10
	.loc 1 733 2
	vpand	288(%rdi), %ymm7, %ymm7
	.loc 1 733 33
	vmovdqu	384(%rdi), %ymm4
	.loc 1 733 59
	vpor	416(%rdi), %ymm4, %ymm6
	.loc 1 734 2
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 734 16
	vpand	352(%rdi), %ymm6, %ymm6
	.loc 1 734 47
	vpand	320(%rdi), %ymm4, %ymm7
	.loc 1 735 2
	vpand	320(%rdi), %ymm6, %ymm6
	.loc 1 735 33
	vmovdqu	352(%rdi), %ymm15
	.loc 1 735 59
	vpand	416(%rdi), %ymm15, %ymm2
	.loc 1 736 2
	vpand	%ymm10, %ymm6, %ymm6
	.loc 1 736 16
	vpand	448(%rdi), %ymm7, %ymm7
	.loc 1 736 47
	vpand	480(%rdi), %ymm2, %ymm2
	.loc 1 737 2
	vpand	512(%rdi), %ymm7, %ymm7
	.loc 1 737 33
	vpand	544(%rdi), %ymm2, %ymm2
	.loc 1 737 64
	vpand	576(%rdi), %ymm7, %ymm7
	.loc 1 738 2
	vpand	608(%rdi), %ymm2, %ymm2
	.loc 1 738 33
	vpand	640(%rdi), %ymm7, %ymm7
	.loc 1 738 64
	vpand	672(%rdi), %ymm2, %ymm2
	.loc 1 739 2
	vpand	704(%rdi), %ymm7, %ymm7
	.loc 1 739 33
	vpand	736(%rdi), %ymm2, %ymm2
	.loc 1 739 64
	vpand	768(%rdi), %ymm7, %ymm7
	.loc 1 740 2
	vpand	800(%rdi), %ymm2, %ymm2
	.loc 1 740 33
	vmovdqu	960(%rdi), %ymm8
	.loc 1 740 59
	vpor	992(%rdi), %ymm8, %ymm1
	.loc 1 741 2
	vpand	%ymm2, %ymm7, %ymm7
	.loc 1 741 16
	vpand	928(%rdi), %ymm1, %ymm1
	.loc 1 741 47
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 741 61
	vpand	896(%rdi), %ymm1, %ymm1
	.loc 1 742 2
	vmovdqu	832(%rdi), %ymm7
	.loc 1 742 28
	vpand	896(%rdi), %ymm7, %ymm2
	.loc 1 742 59
	vpor	864(%rdi), %ymm1, %ymm1
	.loc 1 743 2
	vmovdqu	864(%rdi), %ymm5
	.loc 1 743 29
	vpand	928(%rdi), %ymm5, %ymm3
	.loc 1 743 62
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 743 76
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 744 2
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 744 16
	vpand	992(%rdi), %ymm3, %ymm3
	.loc 1 744 49
	vpand	1024(%rdi), %ymm2, %ymm2
	.loc 1 745 2
	vpand	1056(%rdi), %ymm3, %ymm3
	.loc 1 745 36
	vpand	1088(%rdi), %ymm2, %ymm2
	.loc 1 746 2
	vpand	1120(%rdi), %ymm3, %ymm3
	.loc 1 746 36
	vpand	1152(%rdi), %ymm2, %ymm2
	.loc 1 747 2
	vpand	1184(%rdi), %ymm3, %ymm3
	.loc 1 747 36
	vpand	1216(%rdi), %ymm2, %ymm2
	.loc 1 748 2
	vpand	1248(%rdi), %ymm3, %ymm3
	.loc 1 748 36
	vpand	1280(%rdi), %ymm2, %ymm2
	.loc 1 749 2
	vpand	1312(%rdi), %ymm3, %ymm3
	.loc 1 749 36
	vmovdqu	1376(%rdi), %ymm9
	.loc 1 749 64
	vpor	1408(%rdi), %ymm9, %ymm11
	.loc 1 750 2
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 750 17
	vpand	1344(%rdi), %ymm11, %ymm11
	.loc 1 750 51
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 750 65
	vmovdqu	1344(%rdi), %ymm2
	.loc 1 751 2
	vpand	1408(%rdi), %ymm2, %ymm3
	.loc 1 751 35
	vpand	%ymm10, %ymm11, %ymm11
	.loc 1 751 51
	vpand	1440(%rdi), %ymm9, %ymm0
	.loc 1 752 2
	vpand	1472(%rdi), %ymm3, %ymm3
	.loc 1 752 36
	vpand	1504(%rdi), %ymm0, %ymm0
	.loc 1 753 2
	vpand	1536(%rdi), %ymm3, %ymm3
	.loc 1 753 36
	vpand	1568(%rdi), %ymm0, %ymm0
	.loc 1 754 2
	vpand	1600(%rdi), %ymm3, %ymm3
	.loc 1 754 36
	vpand	1632(%rdi), %ymm0, %ymm0
	.loc 1 755 2
	vpand	1664(%rdi), %ymm3, %ymm3
	.loc 1 755 36
	vpand	1696(%rdi), %ymm0, %ymm0
	.loc 1 756 2
	vpand	1728(%rdi), %ymm3, %ymm3
	.loc 1 756 36
	vpand	1760(%rdi), %ymm0, %ymm0
	.loc 1 757 2
	vpand	1792(%rdi), %ymm3, %ymm3
	.loc 1 757 36
	vpand	1824(%rdi), %ymm0, %ymm0
	.loc 1 757 70
	vmovdqu	1984(%rdi), %ymm12
	.loc 1 758 2
	vpor	2016(%rdi), %ymm12, %ymm14
	.loc 1 758 35
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 758 52
	vpor	1952(%rdi), %ymm14, %ymm14
	.loc 1 758 84
	vpand	%ymm3, %ymm10, %ymm10
	.loc 1 759 2
	vpor	1920(%rdi), %ymm14, %ymm14
	.loc 1 759 34
	vmovdqu	1856(%rdi), %ymm3
	.loc 1 759 62
	vpand	1920(%rdi), %ymm3, %ymm0
	.loc 1 760 2
	vpor	1888(%rdi), %ymm14, %ymm14
	.loc 1 760 34
	vmovdqu	1888(%rdi), %ymm13
	.loc 1 760 61
	vpand	1952(%rdi), %ymm13, %ymm8
	.loc 1 761 2
	vpand	%ymm3, %ymm14, %ymm14
	.loc 1 761 17
	vpand	%ymm12, %ymm0, %ymm0
	.loc 1 761 34
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 761 48
	vpand	2016(%rdi), %ymm8, %ymm8
	.loc 1 762 2
	vpand	2048(%rdi), %ymm0, %ymm0
	.loc 1 762 36
	vpand	2080(%rdi), %ymm8, %ymm8
	.loc 1 763 2
	vpand	2112(%rdi), %ymm0, %ymm0
	.loc 1 763 36
	vpand	2144(%rdi), %ymm8, %ymm8
	.loc 1 764 2
	vpand	2176(%rdi), %ymm0, %ymm0
	.loc 1 764 36
	vpand	2208(%rdi), %ymm8, %ymm8
	.loc 1 765 2
	vpand	2240(%rdi), %ymm0, %ymm0
	.loc 1 765 36
	vpand	2272(%rdi), %ymm8, %ymm8
	.loc 1 766 2
	vpand	2304(%rdi), %ymm0, %ymm0
	.loc 1 766 36
	vpand	2336(%rdi), %ymm8, %ymm8
	.loc 1 766 68
	vmovdqu	2368(%rdi), %ymm12
	.loc 1 767 2
	vpand	2432(%rdi), %ymm12, %ymm4
	.loc 1 767 35
	vpand	%ymm8, %ymm0, %ymm0
	.loc 1 767 51
	vmovdqu	2400(%rdi), %ymm8
	.loc 1 768 2
	vpand	2464(%rdi), %ymm8, %ymm13
	.loc 1 768 34
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 768 49
	vpand	2496(%rdi), %ymm4, %ymm4
	.loc 1 768 81
	vpand	%ymm10, %ymm12, %ymm0
	.loc 1 769 2
	vpand	2528(%rdi), %ymm13, %ymm13
	.loc 1 769 34
	vpand	2560(%rdi), %ymm4, %ymm4
	.loc 1 769 66
	vpand	2592(%rdi), %ymm13, %ymm13
	.loc 1 770 2
	vpand	2624(%rdi), %ymm4, %ymm4
	.loc 1 770 34
	vpand	2656(%rdi), %ymm13, %ymm13
	.loc 1 770 66
	vpand	2688(%rdi), %ymm4, %ymm4
	.loc 1 771 2
	vpand	2720(%rdi), %ymm13, %ymm13
	.loc 1 771 34
	vpand	2752(%rdi), %ymm4, %ymm4
	.loc 1 771 66
	vpand	2784(%rdi), %ymm13, %ymm13
	.loc 1 772 2
	vpand	2816(%rdi), %ymm4, %ymm4
	.loc 1 772 34
	vpand	2848(%rdi), %ymm13, %ymm13
	.loc 1 772 66
	vmovdqu	3008(%rdi), %ymm8
	.loc 1 773 2
	vpor	3040(%rdi), %ymm8, %ymm9
	.loc 1 773 35
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 773 49
	vpand	2976(%rdi), %ymm9, %ymm9
	.loc 1 773 83
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 774 2
	vpand	2944(%rdi), %ymm9, %ymm9
	.loc 1 774 36
	vmovdqu	2880(%rdi), %ymm13
	.loc 1 774 63
	vpand	2944(%rdi), %ymm13, %ymm4
	.loc 1 775 2
	vpand	2912(%rdi), %ymm9, %ymm9
	.loc 1 775 36
	vmovdqu	2912(%rdi), %ymm5
	.loc 1 775 64
	vpand	2976(%rdi), %ymm5, %ymm15
	.loc 1 776 2
	vpor	%ymm13, %ymm9, %ymm9
	.loc 1 776 18
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 776 32
	vpand	%ymm10, %ymm9, %ymm9
	.loc 1 776 48
	vpand	3040(%rdi), %ymm15, %ymm15
	.loc 1 777 2
	vpand	3072(%rdi), %ymm4, %ymm4
	.loc 1 777 34
	vpand	3104(%rdi), %ymm15, %ymm15
	.loc 1 777 66
	vpand	3136(%rdi), %ymm4, %ymm4
	.loc 1 778 2
	vpand	3168(%rdi), %ymm15, %ymm15
	.loc 1 778 34
	vpand	3200(%rdi), %ymm4, %ymm4
	.loc 1 778 66
	vpand	3232(%rdi), %ymm15, %ymm15
	.loc 1 779 2
	vpand	3264(%rdi), %ymm4, %ymm4
	.loc 1 779 34
	vpand	3296(%rdi), %ymm15, %ymm15
	.loc 1 779 66
	vpand	3328(%rdi), %ymm4, %ymm4
	.loc 1 780 2
	vpand	3360(%rdi), %ymm15, %ymm15
	.loc 1 780 34
	vmovdqu	3520(%rdi), %ymm8
	.loc 1 780 61
	vpand	3552(%rdi), %ymm8, %ymm5
	.loc 1 781 2
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 781 16
	vpand	3488(%rdi), %ymm5, %ymm5
	.loc 1 781 50
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 781 64
	vpor	3456(%rdi), %ymm5, %ymm5
	.loc 1 782 2
	vpxor	%ymm1, %ymm6, %ymm4
	.loc 1 782 16
	vpand	3424(%rdi), %ymm5, %ymm5
	.loc 1 782 50
	vpxor	%ymm11, %ymm1, %ymm15
	.loc 1 782 65
	vpor	3392(%rdi), %ymm5, %ymm5
	.loc 1 783 2
	vpxor	%ymm14, %ymm11, %ymm8
	.loc 1 783 17
	vpand	%ymm5, %ymm10, %ymm10
	.loc 1 783 32
	vpxor	%ymm0, %ymm14, %ymm5
	.loc 1 783 48
	vpxor	%ymm9, %ymm0, %ymm13
	.loc 1 783 64
	vpxor	%ymm10, %ymm9, %ymm12
	.loc 1 783 80
	vpxor	%ymm14, %ymm1, %ymm1
	.loc 1 784 2
	vpxor	%ymm4, %ymm11, %ymm11
	.loc 1 784 18
	vpxor	%ymm9, %ymm1, %ymm1
	.loc 1 784 33
	vpxor	%ymm14, %ymm11, %ymm11
	.loc 1 784 49
	vmovdqu	%ymm14, 64(%r8)
	.loc 1 784 61
	vpand	320(%rdi), %ymm4, %ymm14
	.loc 1 785 2
	vpxor	%ymm11, %ymm0, %ymm0
	.loc 1 785 19
	vpand	%ymm15, %ymm7, %ymm11
	.loc 1 785 34
	vpxor	%ymm0, %ymm9, %ymm9
	.loc 1 785 51
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 785 79
	vpxor	%ymm10, %ymm9, %ymm9
	.loc 1 786 2
	vpand	%ymm8, %ymm2, %ymm0
	.loc 1 786 17
	vmovdqu	%ymm1, 64(%rax)
	.loc 1 786 29
	vpand	%ymm5, %ymm3, %ymm1
	.loc 1 786 45
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 786 60
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 787 2
	vpand	2368(%rdi), %ymm13, %ymm11
	.loc 1 787 35
	vpand	2880(%rdi), %ymm12, %ymm0
	.loc 1 787 69
	vpor	%ymm11, %ymm14, %ymm14
	.loc 1 788 2
	vpandn	%ymm1, %ymm0, %ymm0
	.loc 1 788 30
	vpand	3392(%rdi), %ymm10, %ymm1
	.loc 1 788 62
	vpand	352(%rdi), %ymm4, %ymm11
	.loc 1 789 2
	vpor	%ymm1, %ymm14, %ymm14
	.loc 1 789 16
	vpand	864(%rdi), %ymm15, %ymm1
	.loc 1 789 47
	vpandn	%ymm0, %ymm14, %ymm14
	.loc 1 789 74
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 790 2
	vpand	1376(%rdi), %ymm8, %ymm0
	.loc 1 790 35
	vmovdqu	%ymm14, 32(%r10)
	.loc 1 790 47
	vpand	1888(%rdi), %ymm5, %ymm14
	.loc 1 790 80
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 791 2
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 791 28
	vpand	2400(%rdi), %ymm13, %ymm1
	.loc 1 791 60
	vpand	2912(%rdi), %ymm12, %ymm0
	.loc 1 792 2
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 792 18
	vpandn	%ymm14, %ymm0, %ymm0
	.loc 1 792 46
	vpand	3424(%rdi), %ymm10, %ymm14
	.loc 1 793 2
	vpand	384(%rdi), %ymm4, %ymm1
	.loc 1 793 33
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 793 49
	vpand	896(%rdi), %ymm15, %ymm14
	.loc 1 794 2
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 794 31
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 794 57
	vpand	1408(%rdi), %ymm8, %ymm0
	.loc 1 795 2
	vmovdqu	%ymm11, 64(%rbx)
	.loc 1 795 15
	vpand	1920(%rdi), %ymm5, %ymm11
	.loc 1 795 49
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 795 64
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 796 2
	vpand	2432(%rdi), %ymm13, %ymm14
	.loc 1 796 34
	vpand	2944(%rdi), %ymm12, %ymm0
	.loc 1 796 68
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 797 2
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 797 31
	vpand	3456(%rdi), %ymm10, %ymm14
	.loc 1 797 63
	vpand	416(%rdi), %ymm4, %ymm11
	.loc 1 798 2
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 798 16
	vpand	928(%rdi), %ymm15, %ymm14
	.loc 1 798 47
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 798 74
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 799 2
	vpand	1440(%rdi), %ymm8, %ymm0
	.loc 1 799 35
	vmovdqu	%ymm1, 64(%rdx)
	.loc 1 799 47
	vpand	1952(%rdi), %ymm5, %ymm1
	.loc 1 799 80
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 800 2
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 800 28
	vpand	2464(%rdi), %ymm13, %ymm14
	.loc 1 800 60
	vpand	2976(%rdi), %ymm12, %ymm0
	.loc 1 801 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 801 18
	vpandn	%ymm1, %ymm0, %ymm0
	.loc 1 801 46
	vpand	3488(%rdi), %ymm10, %ymm14
	.loc 1 802 2
	vpand	448(%rdi), %ymm4, %ymm1
	.loc 1 802 33
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 802 49
	vpand	960(%rdi), %ymm15, %ymm14
	.loc 1 803 2
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 803 31
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 803 57
	vpand	1472(%rdi), %ymm8, %ymm0
	.loc 1 804 2
	vmovdqu	%ymm11, (%rcx)
	.loc 1 804 15
	vpand	1984(%rdi), %ymm5, %ymm11
	.loc 1 804 49
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 804 64
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 805 2
	vpand	2496(%rdi), %ymm13, %ymm14
	.loc 1 805 34
	vpand	3008(%rdi), %ymm12, %ymm0
	.loc 1 805 68
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 806 2
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 806 31
	vpand	3520(%rdi), %ymm10, %ymm14
	.loc 1 806 63
	vpand	480(%rdi), %ymm4, %ymm11
	.loc 1 807 2
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 807 16
	vpand	992(%rdi), %ymm15, %ymm14
	.loc 1 807 47
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 807 74
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 808 2
	vpand	1504(%rdi), %ymm8, %ymm0
	.loc 1 808 35
	vmovdqu	%ymm1, 64(%rcx)
	.loc 1 808 47
	vpand	2016(%rdi), %ymm5, %ymm1
	.loc 1 808 80
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 809 2
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 809 28
	vpand	2528(%rdi), %ymm13, %ymm14
	.loc 1 809 60
	vpand	3040(%rdi), %ymm12, %ymm0
	.loc 1 810 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 810 18
	vpandn	%ymm1, %ymm0, %ymm0
	.loc 1 810 46
	vpand	3552(%rdi), %ymm10, %ymm14
	.loc 1 811 2
	vpandn	(%rdi), %ymm6, %ymm1
	.loc 1 811 43
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 811 59
	vpand	512(%rdi), %ymm4, %ymm14
	.loc 1 812 2
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 812 31
	vpand	1024(%rdi), %ymm15, %ymm0
	.loc 1 812 64
	vmovdqu	%ymm11, 64(%rbp)
	.loc 1 813 2
	vpand	1536(%rdi), %ymm8, %ymm11
	.loc 1 813 35
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 813 50
	vpor	%ymm11, %ymm14, %ymm14
	.loc 1 813 65
	vpand	2048(%rdi), %ymm5, %ymm11
	.loc 1 814 2
	vpand	2560(%rdi), %ymm13, %ymm0
	.loc 1 814 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 814 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 814 65
	vpand	3072(%rdi), %ymm12, %ymm11
	.loc 1 815 2
	vpand	3584(%rdi), %ymm10, %ymm0
	.loc 1 815 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 815 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 816 2
	vpandn	32(%rdi), %ymm6, %ymm11
	.loc 1 816 45
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 816 59
	vpand	544(%rdi), %ymm4, %ymm14
	.loc 1 817 2
	vpand	1056(%rdi), %ymm15, %ymm0
	.loc 1 817 35
	vmovdqu	%ymm1, 64(%r10)
	.loc 1 817 47
	vpand	1568(%rdi), %ymm8, %ymm1
	.loc 1 817 79
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 818 2
	vpor	%ymm1, %ymm14, %ymm14
	.loc 1 818 16
	vpand	2080(%rdi), %ymm5, %ymm1
	.loc 1 818 49
	vpand	2592(%rdi), %ymm13, %ymm0
	.loc 1 818 82
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 819 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 819 17
	vpand	3104(%rdi), %ymm12, %ymm1
	.loc 1 819 50
	vpand	3616(%rdi), %ymm10, %ymm0
	.loc 1 819 83
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 820 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 820 17
	vpandn	64(%rdi), %ymm6, %ymm1
	.loc 1 820 59
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 821 2
	vpand	576(%rdi), %ymm4, %ymm14
	.loc 1 821 33
	vpand	1088(%rdi), %ymm15, %ymm0
	.loc 1 821 66
	vmovdqu	%ymm11, 96(%r10)
	.loc 1 822 2
	vpand	1600(%rdi), %ymm8, %ymm11
	.loc 1 822 35
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 822 50
	vpor	%ymm11, %ymm14, %ymm14
	.loc 1 822 65
	vpand	2112(%rdi), %ymm5, %ymm11
	.loc 1 823 2
	vpand	2624(%rdi), %ymm13, %ymm0
	.loc 1 823 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 823 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 823 65
	vpand	3136(%rdi), %ymm12, %ymm11
	.loc 1 824 2
	vpand	3648(%rdi), %ymm10, %ymm0
	.loc 1 824 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 824 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 825 2
	vpandn	96(%rdi), %ymm6, %ymm11
	.loc 1 825 45
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 825 59
	vpand	608(%rdi), %ymm4, %ymm14
	.loc 1 826 2
	vpand	1120(%rdi), %ymm15, %ymm0
	.loc 1 826 35
	vmovdqu	%ymm1, 32(%r9)
	.loc 1 826 47
	vpand	1632(%rdi), %ymm8, %ymm1
	.loc 1 826 79
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 827 2
	vpor	%ymm1, %ymm14, %ymm14
	.loc 1 827 16
	vpand	2144(%rdi), %ymm5, %ymm1
	.loc 1 827 49
	vpand	2656(%rdi), %ymm13, %ymm0
	.loc 1 827 82
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 828 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 828 17
	vpand	3168(%rdi), %ymm12, %ymm1
	.loc 1 828 50
	vpand	3680(%rdi), %ymm10, %ymm0
	.loc 1 828 83
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 829 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 829 17
	vpandn	128(%rdi), %ymm6, %ymm1
	.loc 1 829 60
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 830 2
	vpand	640(%rdi), %ymm4, %ymm14
	.loc 1 830 33
	vpand	1152(%rdi), %ymm15, %ymm0
	.loc 1 830 66
	vmovdqu	%ymm11, (%rax)
	.loc 1 831 2
	vpand	1664(%rdi), %ymm8, %ymm11
	.loc 1 831 35
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 831 50
	vpor	%ymm11, %ymm14, %ymm14
	.loc 1 831 65
	vpand	2176(%rdi), %ymm5, %ymm11
	.loc 1 832 2
	vpand	2688(%rdi), %ymm13, %ymm0
	.loc 1 832 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 832 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 832 65
	vpand	3200(%rdi), %ymm12, %ymm11
	.loc 1 833 2
	vpand	3712(%rdi), %ymm10, %ymm0
	.loc 1 833 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 833 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 834 2
	vpandn	160(%rdi), %ymm6, %ymm11
	.loc 1 834 46
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 834 60
	vpand	672(%rdi), %ymm4, %ymm14
	.loc 1 835 2
	vpand	1184(%rdi), %ymm15, %ymm0
	.loc 1 835 35
	vmovdqu	%ymm1, 32(%rax)
	.loc 1 835 47
	vpand	1696(%rdi), %ymm8, %ymm1
	.loc 1 835 79
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 836 2
	vpor	%ymm1, %ymm14, %ymm14
	.loc 1 836 16
	vpand	2208(%rdi), %ymm5, %ymm1
	.loc 1 836 49
	vpand	2720(%rdi), %ymm13, %ymm0
	.loc 1 836 82
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 837 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 837 17
	vpand	3232(%rdi), %ymm12, %ymm1
	.loc 1 837 50
	vpand	3744(%rdi), %ymm10, %ymm0
	.loc 1 837 83
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 838 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 838 17
	vpandn	192(%rdi), %ymm6, %ymm1
	.loc 1 838 60
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 839 2
	vpand	704(%rdi), %ymm4, %ymm14
	.loc 1 839 33
	vpand	1216(%rdi), %ymm15, %ymm0
	.loc 1 839 66
	vmovdqu	%ymm11, 32(%rcx)
	.loc 1 840 2
	vpand	1728(%rdi), %ymm8, %ymm11
	.loc 1 840 35
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 840 50
	vpor	%ymm11, %ymm14, %ymm14
	.loc 1 840 65
	vpand	2240(%rdi), %ymm5, %ymm11
	.loc 1 841 2
	vpand	2752(%rdi), %ymm13, %ymm0
	.loc 1 841 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 841 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 841 65
	vpand	3264(%rdi), %ymm12, %ymm11
	.loc 1 842 2
	vpand	3776(%rdi), %ymm10, %ymm0
	.loc 1 842 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 842 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 843 2
	vpandn	224(%rdi), %ymm6, %ymm11
	.loc 1 843 46
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 843 60
	vpand	736(%rdi), %ymm4, %ymm14
	.loc 1 844 2
	vpand	1248(%rdi), %ymm15, %ymm0
	.loc 1 844 35
	vmovdqu	%ymm1, 96(%rbp)
	.loc 1 844 47
	vpand	1760(%rdi), %ymm8, %ymm1
	.loc 1 844 79
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 845 2
	vpor	%ymm1, %ymm14, %ymm14
	.loc 1 845 16
	vpand	2272(%rdi), %ymm5, %ymm1
	.loc 1 845 49
	vpand	2784(%rdi), %ymm13, %ymm0
	.loc 1 845 82
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 846 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 846 17
	vpand	3296(%rdi), %ymm12, %ymm1
	.loc 1 846 50
	vpand	3808(%rdi), %ymm10, %ymm0
	.loc 1 846 83
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 847 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 847 17
	vpandn	256(%rdi), %ymm6, %ymm1
	.loc 1 847 60
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 848 2
	vpand	768(%rdi), %ymm4, %ymm14
	.loc 1 848 33
	vpand	1280(%rdi), %ymm15, %ymm0
	.loc 1 848 66
	vmovdqu	%ymm11, 96(%rbx)
	.loc 1 849 2
	vpand	1792(%rdi), %ymm8, %ymm11
	.loc 1 849 35
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 849 50
	vpor	%ymm11, %ymm14, %ymm14
	.loc 1 849 65
	vpand	2304(%rdi), %ymm5, %ymm11
	.loc 1 850 2
	vpand	2816(%rdi), %ymm13, %ymm0
	.loc 1 850 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 850 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 850 65
	vpand	3328(%rdi), %ymm12, %ymm11
	.loc 1 851 2
	vpand	3840(%rdi), %ymm10, %ymm0
	.loc 1 851 35
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 851 50
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 852 2
	vpandn	288(%rdi), %ymm6, %ymm11
	.loc 1 852 46
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 852 60
	vpand	800(%rdi), %ymm4, %ymm14
	.loc 1 853 2
	vpand	1312(%rdi), %ymm15, %ymm0
	.loc 1 853 35
	vmovdqu	%ymm1, 64(%r9)
	.loc 1 853 47
	vpand	1824(%rdi), %ymm8, %ymm1
	.loc 1 853 79
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 854 2
	vpor	%ymm1, %ymm14, %ymm14
	.loc 1 854 16
	vpand	2336(%rdi), %ymm5, %ymm1
	.loc 1 854 49
	vpand	2848(%rdi), %ymm13, %ymm0
	.loc 1 854 82
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 855 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 855 17
	vpand	3360(%rdi), %ymm12, %ymm1
	.loc 1 855 50
	vpand	3872(%rdi), %ymm10, %ymm0
	.loc 1 855 83
	vpor	%ymm1, %ymm11, %ymm11
	.loc 1 856 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 856 17
	vpandn	320(%rdi), %ymm6, %ymm1
	.loc 1 856 60
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 856 76
	vpand	%ymm4, %ymm7, %ymm7
	.loc 1 857 2
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 857 16
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 857 32
	vpor	%ymm2, %ymm1, %ymm1
	.loc 1 857 46
	vpor	%ymm3, %ymm7, %ymm7
	.loc 1 857 61
	vpand	2368(%rdi), %ymm5, %ymm14
	.loc 1 858 2
	vpand	2880(%rdi), %ymm13, %ymm2
	.loc 1 858 34
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 858 48
	vpor	%ymm2, %ymm7, %ymm7
	.loc 1 858 62
	vpand	3392(%rdi), %ymm12, %ymm14
	.loc 1 859 2
	vpand	3904(%rdi), %ymm10, %ymm2
	.loc 1 859 34
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 859 48
	vpor	%ymm2, %ymm7, %ymm7
	.loc 1 860 2
	vpandn	352(%rdi), %ymm6, %ymm14
	.loc 1 860 45
	vpor	%ymm7, %ymm1, %ymm1
	.loc 1 860 59
	vpand	864(%rdi), %ymm4, %ymm7
	.loc 1 861 2
	vpand	1376(%rdi), %ymm15, %ymm2
	.loc 1 861 34
	vpand	1888(%rdi), %ymm8, %ymm3
	.loc 1 861 67
	vpor	%ymm2, %ymm14, %ymm14
	.loc 1 861 81
	vpor	%ymm3, %ymm7, %ymm7
	.loc 1 862 2
	vpand	2400(%rdi), %ymm5, %ymm2
	.loc 1 862 35
	vpand	2912(%rdi), %ymm13, %ymm3
	.loc 1 862 68
	vpor	%ymm2, %ymm14, %ymm14
	.loc 1 862 82
	vpor	%ymm3, %ymm7, %ymm7
	.loc 1 863 2
	vpand	3424(%rdi), %ymm12, %ymm2
	.loc 1 863 35
	vpand	3936(%rdi), %ymm10, %ymm3
	.loc 1 863 68
	vpor	%ymm2, %ymm14, %ymm14
	.loc 1 863 82
	vpor	%ymm3, %ymm7, %ymm7
	.loc 1 864 2
	vpandn	384(%rdi), %ymm6, %ymm2
	.loc 1 864 45
	vpor	%ymm7, %ymm14, %ymm14
	.loc 1 864 59
	vpand	896(%rdi), %ymm4, %ymm7
	.loc 1 865 2
	vpand	1408(%rdi), %ymm15, %ymm3
	.loc 1 865 35
	vpand	1920(%rdi), %ymm8, %ymm0
	.loc 1 865 68
	vpor	%ymm3, %ymm2, %ymm2
	.loc 1 865 83
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 866 2
	vpand	2432(%rdi), %ymm5, %ymm3
	.loc 1 866 36
	vpand	2944(%rdi), %ymm13, %ymm0
	.loc 1 866 69
	vpor	%ymm3, %ymm2, %ymm2
	.loc 1 866 84
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 867 2
	vpand	3456(%rdi), %ymm12, %ymm3
	.loc 1 867 36
	vpand	3968(%rdi), %ymm10, %ymm0
	.loc 1 867 69
	vpor	%ymm3, %ymm2, %ymm2
	.loc 1 867 84
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 868 2
	vpandn	416(%rdi), %ymm6, %ymm3
	.loc 1 868 46
	vpor	%ymm7, %ymm2, %ymm2
	.loc 1 868 60
	vpand	928(%rdi), %ymm4, %ymm7
	.loc 1 869 2
	vpand	1440(%rdi), %ymm15, %ymm0
	.loc 1 869 35
	vmovdqu	%ymm2, (%r11)
	.loc 1 869 47
	vpand	1952(%rdi), %ymm8, %ymm2
	.loc 1 869 79
	vpor	%ymm0, %ymm3, %ymm3
	.loc 1 870 2
	vpor	%ymm2, %ymm7, %ymm7
	.loc 1 870 16
	vpand	2464(%rdi), %ymm5, %ymm2
	.loc 1 870 49
	vpand	2976(%rdi), %ymm13, %ymm0
	.loc 1 870 82
	vpor	%ymm2, %ymm3, %ymm3
	.loc 1 871 2
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 871 17
	vpand	3488(%rdi), %ymm12, %ymm2
	.loc 1 871 50
	vpand	4000(%rdi), %ymm10, %ymm0
	.loc 1 871 83
	vpor	%ymm2, %ymm3, %ymm3
	.loc 1 872 2
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 872 17
	vpandn	448(%rdi), %ymm6, %ymm2
	.loc 1 872 60
	vpor	%ymm7, %ymm3, %ymm3
	.loc 1 873 2
	vpand	960(%rdi), %ymm4, %ymm7
	.loc 1 873 33
	vpand	1472(%rdi), %ymm15, %ymm0
	.loc 1 873 66
	vmovdqu	%ymm3, 96(%rax)
	.loc 1 874 2
	vpand	1984(%rdi), %ymm8, %ymm3
	.loc 1 874 35
	vpor	%ymm0, %ymm2, %ymm2
	.loc 1 874 50
	vpor	%ymm3, %ymm7, %ymm7
	.loc 1 874 65
	vpand	2496(%rdi), %ymm5, %ymm3
	.loc 1 875 2
	vpand	3008(%rdi), %ymm13, %ymm0
	.loc 1 875 35
	vpor	%ymm3, %ymm2, %ymm2
	.loc 1 875 50
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 875 65
	vpand	3520(%rdi), %ymm12, %ymm3
	.loc 1 876 2
	vpand	4032(%rdi), %ymm10, %ymm0
	.loc 1 876 35
	vpor	%ymm3, %ymm2, %ymm2
	.loc 1 876 50
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 877 2
	vpandn	480(%rdi), %ymm6, %ymm6
	.loc 1 877 45
	vpor	%ymm7, %ymm2, %ymm2
	.loc 1 877 59
	vpand	992(%rdi), %ymm4, %ymm4
	.loc 1 878 2
	vpand	1504(%rdi), %ymm15, %ymm15
	.loc 1 878 34
	vpand	2016(%rdi), %ymm8, %ymm8
	.loc 1 878 66
	vpor	%ymm15, %ymm6, %ymm6
	.loc 1 878 80
	vpor	%ymm8, %ymm4, %ymm4
	.loc 1 879 2
	vpand	2528(%rdi), %ymm5, %ymm5
	.loc 1 879 36
	vpand	3040(%rdi), %ymm13, %ymm13
	.loc 1 879 68
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 879 83
	vpor	%ymm13, %ymm4, %ymm4
	.loc 1 880 2
	vpand	3552(%rdi), %ymm12, %ymm12
	.loc 1 880 36
	vpand	4064(%rdi), %ymm10, %ymm10
	.loc 1 880 68
	vpor	%ymm12, %ymm6, %ymm6
	.loc 1 880 83
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 881 2
	vmovdqu	64(%rax), %ymm13
	.loc 1 881 14
	vpand	%ymm13, %ymm9, %ymm10
	.loc 1 881 29
	vpor	%ymm4, %ymm6, %ymm6
	.loc 1 881 43
	vmovdqu	64(%r8), %ymm7
	.loc 1 881 55
	vpand	%ymm7, %ymm10, %ymm4
	.loc 1 881 69
	vpor	%ymm9, %ymm13, %ymm15
	.loc 1 881 84
	vpxor	%ymm4, %ymm9, %ymm8
	.loc 1 882 2
	vpandn	%ymm7, %ymm15, %ymm5
	.loc 1 882 29
	vpxor	%ymm15, %ymm9, %ymm3
	.loc 1 882 45
	vpandn	%ymm7, %ymm13, %ymm0
	.loc 1 882 72
	vpxor	%ymm3, %ymm5, %ymm12
	.loc 1 883 2
	vmovdqu	%ymm9, 64(%r13)
	.loc 1 883 16
	vpxor	%ymm15, %ymm13, %ymm9
	.loc 1 883 31
	vmovdqu	%ymm4, (%rdx)
	.loc 1 883 43
	vpand	%ymm3, %ymm7, %ymm4
	.loc 1 883 58
	vmovdqu	%ymm6, 32(%r11)
	.loc 1 883 70
	vpxor	%ymm9, %ymm0, %ymm6
	.loc 1 883 86
	vmovdqu	%ymm2, 96(%rcx)
	.loc 1 884 2
	vpandn	%ymm7, %ymm9, %ymm2
	.loc 1 884 29
	vmovdqu	%ymm14, (%r13)
	.loc 1 884 42
	vpxor	%ymm6, %ymm10, %ymm14
	.loc 1 884 56
	vmovdqu	%ymm1, 64(%r11)
	.loc 1 884 68
	vpxor	%ymm2, %ymm13, %ymm1
	.loc 1 884 82
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 885 2
	vmovdqu	%ymm2, 96(%rdx)
	.loc 1 885 14
	vpxor	%ymm4, %ymm9, %ymm2
	.loc 1 885 29
	vpxor	%ymm3, %ymm9, %ymm9
	.loc 1 885 46
	vmovdqu	%ymm3, (%rsp)
	.loc 1 885 57
	vpxor	%ymm2, %ymm5, %ymm3
	.loc 1 885 73
	vmovdqu	%ymm5, 96(%r11)
	.loc 1 886 2
	vpandn	%ymm7, %ymm9, %ymm5
	.loc 1 886 30
	vmovdqu	%ymm4, (%r8)
	.loc 1 886 42
	vpxor	%ymm0, %ymm15, %ymm4
	.loc 1 886 57
	vmovdqu	%ymm0, 32(%rsp)
	.loc 1 886 68
	vpxor	%ymm5, %ymm9, %ymm0
	.loc 1 886 85
	vmovdqu	%ymm5, (%rbx)
	.loc 1 887 2
	vmovdqu	32(%r10), %ymm5
	.loc 1 887 15
	vmovdqu	%ymm9, (%rbp)
	.loc 1 887 28
	vpor	64(%rdx), %ymm5, %ymm9
	.loc 1 887 47
	vmovdqu	64(%rbx), %ymm13
	.loc 1 887 59
	vmovdqu	%ymm15, 64(%rsp)
	.loc 1 887 69
	vpor	(%rcx), %ymm13, %ymm15
	.loc 1 888 2
	vpor	64(%rcx), %ymm9, %ymm9
	.loc 1 888 21
	vpor	64(%rbp), %ymm15, %ymm15
	.loc 1 888 38
	vpandn	64(%r10), %ymm9, %ymm9
	.loc 1 888 69
	vpandn	96(%r10), %ymm15, %ymm15
	.loc 1 889 2
	vmovdqu	%ymm11, 32(%rbx)
	.loc 1 889 15
	vpand	96(%rbx), %ymm10, %ymm11
	.loc 1 889 33
	vpand	%ymm15, %ymm9, %ymm9
	.loc 1 889 49
	vpand	96(%rbp), %ymm2, %ymm15
	.loc 1 889 66
	vpxor	96(%rbp), %ymm2, %ymm13
	.loc 1 890 2
	vpandn	32(%rcx), %ymm0, %ymm5
	.loc 1 890 33
	vpand	%ymm13, %ymm11, %ymm11
	.loc 1 890 49
	vpxor	32(%rcx), %ymm0, %ymm13
	.loc 1 890 67
	vpor	%ymm11, %ymm15, %ymm15
	.loc 1 891 2
	vpandn	32(%rax), %ymm3, %ymm11
	.loc 1 891 33
	vpandn	%ymm15, %ymm13, %ymm13
	.loc 1 891 59
	vpxor	32(%rax), %ymm3, %ymm15
	.loc 1 891 77
	vpor	%ymm13, %ymm5, %ymm5
	.loc 1 892 2
	vpand	(%rax), %ymm4, %ymm13
	.loc 1 892 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 892 46
	vpxor	(%rax), %ymm4, %ymm5
	.loc 1 892 64
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 892 80
	vpand	32(%r9), %ymm7, %ymm15
	.loc 1 893 2
	vpand	%ymm5, %ymm11, %ymm11
	.loc 1 893 19
	vpxor	32(%r9), %ymm7, %ymm5
	.loc 1 893 37
	vpor	%ymm11, %ymm13, %ymm13
	.loc 1 893 52
	vpxor	%ymm8, %ymm10, %ymm11
	.loc 1 893 67
	vpand	%ymm5, %ymm13, %ymm13
	.loc 1 893 82
	vpxor	%ymm2, %ymm12, %ymm5
	.loc 1 894 2
	vpor	%ymm13, %ymm15, %ymm15
	.loc 1 894 16
	vpxor	%ymm0, %ymm6, %ymm13
	.loc 1 894 31
	vpand	%ymm15, %ymm9, %ymm9
	.loc 1 894 47
	vpxor	%ymm3, %ymm14, %ymm15
	.loc 1 894 62
	vpandn	%ymm9, %ymm11, %ymm11
	.loc 1 895 2
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 895 19
	vpxor	%ymm8, %ymm11, %ymm11
	.loc 1 895 35
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 895 52
	vpandn	%ymm9, %ymm13, %ymm13
	.loc 1 895 79
	vmovdqu	%ymm0, 64(%r14)
	.loc 1 896 2
	vpandn	%ymm9, %ymm15, %ymm0
	.loc 1 896 30
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 896 44
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 896 60
	vmovdqu	%ymm12, (%r12)
	.loc 1 896 73
	vpxor	%ymm4, %ymm1, %ymm12
	.loc 1 896 88
	vmovdqu	%ymm10, 32(%r12)
	.loc 1 897 2
	vmovdqu	32(%r9), %ymm10
	.loc 1 897 14
	vmovdqu	%ymm6, 96(%r9)
	.loc 1 897 26
	vpandn	%ymm9, %ymm10, %ymm6
	.loc 1 897 53
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 897 70
	vpor	32(%r10), %ymm6, %ymm6
	.loc 1 898 2
	vpxor	%ymm1, %ymm12, %ymm12
	.loc 1 898 18
	vmovdqu	%ymm8, 32(%r10)
	.loc 1 898 30
	vmovdqu	(%rax), %ymm8
	.loc 1 898 42
	vmovdqu	%ymm12, 64(%r12)
	.loc 1 898 55
	vpandn	%ymm9, %ymm8, %ymm12
	.loc 1 898 83
	vmovdqu	%ymm0, 96(%r13)
	.loc 1 899 2
	vmovdqu	32(%rax), %ymm0
	.loc 1 899 15
	vmovdqu	%ymm13, (%r10)
	.loc 1 899 27
	vpandn	%ymm9, %ymm0, %ymm13
	.loc 1 899 55
	vpor	64(%rbx), %ymm12, %ymm12
	.loc 1 899 74
	vpor	64(%rdx), %ymm13, %ymm13
	.loc 1 900 2
	vmovdqu	%ymm5, 64(%rbx)
	.loc 1 900 15
	vmovdqu	32(%rcx), %ymm5
	.loc 1 900 28
	vmovdqu	%ymm11, 64(%rdx)
	.loc 1 900 41
	vpandn	%ymm9, %ymm5, %ymm11
	.loc 1 900 70
	vmovdqu	%ymm12, 32(%rbp)
	.loc 1 900 83
	vmovdqu	96(%rbp), %ymm12
	.loc 1 901 2
	vmovdqu	%ymm6, 96(%r14)
	.loc 1 901 15
	vpandn	%ymm9, %ymm12, %ymm6
	.loc 1 901 43
	vpor	(%rcx), %ymm11, %ymm11
	.loc 1 901 62
	vpor	64(%rcx), %ymm6, %ymm6
	.loc 1 901 79
	vmovdqu	%ymm6, (%rcx)
	.loc 1 902 2
	vmovdqu	96(%rbx), %ymm6
	.loc 1 902 14
	vmovdqu	%ymm11, 64(%rcx)
	.loc 1 902 27
	vpandn	%ymm9, %ymm6, %ymm11
	.loc 1 902 55
	vmovdqu	%ymm13, 96(%r8)
	.loc 1 902 67
	vmovdqu	64(%r9), %ymm13
	.loc 1 903 2
	vpandn	%ymm9, %ymm13, %ymm13
	.loc 1 903 29
	vpor	64(%rbp), %ymm11, %ymm11
	.loc 1 903 48
	vpandn	64(%r10), %ymm13, %ymm13
	.loc 1 903 77
	vmovdqu	%ymm11, 64(%rbp)
	.loc 1 904 2
	vmovdqu	32(%rbx), %ymm11
	.loc 1 904 15
	vpandn	%ymm9, %ymm11, %ymm11
	.loc 1 904 44
	vmovdqu	%ymm13, 64(%r10)
	.loc 1 904 56
	vpxor	64(%r11), %ymm10, %ymm13
	.loc 1 905 2
	vpandn	96(%r10), %ymm11, %ymm11
	.loc 1 905 33
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 905 48
	vmovdqu	%ymm11, 96(%r10)
	.loc 1 905 61
	vpxor	(%r13), %ymm8, %ymm11
	.loc 1 905 80
	vpxor	%ymm13, %ymm10, %ymm10
	.loc 1 906 2
	vpand	%ymm9, %ymm11, %ymm11
	.loc 1 906 19
	vpxor	(%r11), %ymm0, %ymm13
	.loc 1 906 37
	vpxor	%ymm11, %ymm8, %ymm8
	.loc 1 906 52
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 906 67
	vpxor	96(%rax), %ymm5, %ymm11
	.loc 1 907 2
	vpxor	%ymm13, %ymm0, %ymm0
	.loc 1 907 18
	vpand	%ymm9, %ymm11, %ymm11
	.loc 1 907 35
	vpxor	96(%rcx), %ymm12, %ymm13
	.loc 1 907 53
	vpxor	%ymm11, %ymm5, %ymm5
	.loc 1 907 70
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 908 2
	vpxor	32(%r11), %ymm6, %ymm11
	.loc 1 908 20
	vpxor	%ymm13, %ymm12, %ymm12
	.loc 1 908 36
	vpand	%ymm9, %ymm11, %ymm11
	.loc 1 908 53
	vpxor	glob_data + 0(%rip), %ymm9, %ymm13
	.loc 1 909 2
	vpxor	%ymm11, %ymm6, %ymm6
	.loc 1 909 17
	vpand	64(%rsp), %ymm13, %ymm11
	.loc 1 909 33
	vpxor	%ymm14, %ymm4, %ymm4
	.loc 1 909 47
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 909 62
	vpxor	%ymm4, %ymm11, %ymm11
	.loc 1 910 2
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 910 28
	vpand	64(%rax), %ymm7, %ymm3
	.loc 1 910 46
	vpand	%ymm13, %ymm15, %ymm7
	.loc 1 910 60
	vmovdqu	%ymm4, 32(%r9)
	.loc 1 910 72
	vpxor	(%rbp), %ymm3, %ymm4
	.loc 1 911 2
	vmovdqu	%ymm9, (%rax)
	.loc 1 911 15
	vpxor	(%rbp), %ymm15, %ymm9
	.loc 1 911 33
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 911 47
	vpxor	%ymm9, %ymm7, %ymm7
	.loc 1 911 62
	vmovdqu	%ymm15, 32(%rax)
	.loc 1 911 74
	vpxor	(%rbx), %ymm14, %ymm15
	.loc 1 912 2
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 912 17
	vmovdqu	%ymm3, 32(%rcx)
	.loc 1 912 30
	vpandn	%ymm13, %ymm15, %ymm3
	.loc 1 912 57
	vmovdqu	%ymm15, 96(%rbp)
	.loc 1 912 69
	vpxor	%ymm14, %ymm2, %ymm15
	.loc 1 912 83
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 913 2
	vmovdqu	%ymm14, 96(%rbx)
	.loc 1 913 14
	vpand	%ymm15, %ymm13, %ymm14
	.loc 1 913 28
	vmovdqu	%ymm2, 64(%r9)
	.loc 1 913 40
	vpxor	(%rdx), %ymm4, %ymm2
	.loc 1 913 57
	vmovdqu	%ymm4, (%r11)
	.loc 1 913 69
	vpxor	32(%rsp), %ymm15, %ymm4
	.loc 1 913 84
	vmovdqu	%ymm15, 96(%rax)
	.loc 1 914 2
	vpxor	%ymm2, %ymm14, %ymm15
	.loc 1 914 16
	vpxor	%ymm4, %ymm14, %ymm14
	.loc 1 914 30
	vmovdqu	%ymm4, 32(%r11)
	.loc 1 914 42
	vmovdqu	96(%r14), %ymm4
	.loc 1 914 55
	vmovdqu	%ymm13, 96(%rcx)
	.loc 1 914 67
	vpor	96(%r8), %ymm4, %ymm13
	.loc 1 914 84
	vmovdqu	%ymm9, (%r13)
	.loc 1 915 2
	vmovdqu	32(%rbp), %ymm9
	.loc 1 915 15
	vmovdqu	%ymm2, 64(%r11)
	.loc 1 915 27
	vpor	64(%rcx), %ymm9, %ymm2
	.loc 1 915 45
	vmovdqu	%ymm6, 32(%rbx)
	.loc 1 915 57
	vpandn	%ymm8, %ymm11, %ymm6
	.loc 1 915 84
	vpor	%ymm2, %ymm13, %ymm13
	.loc 1 916 2
	vpand	%ymm1, %ymm10, %ymm2
	.loc 1 916 16
	vmovdqu	%ymm12, 32(%rdx)
	.loc 1 916 29
	vpxor	%ymm1, %ymm10, %ymm12
	.loc 1 916 44
	vmovdqu	%ymm5, 96(%r12)
	.loc 1 916 57
	vpandn	96(%r10), %ymm7, %ymm5
	.loc 1 917 2
	vpand	%ymm12, %ymm6, %ymm6
	.loc 1 917 17
	vpxor	96(%r10), %ymm7, %ymm12
	.loc 1 917 35
	vpor	%ymm6, %ymm2, %ymm2
	.loc 1 917 49
	vpandn	64(%r10), %ymm3, %ymm6
	.loc 1 918 2
	vpandn	%ymm2, %ymm12, %ymm12
	.loc 1 918 30
	vpxor	64(%r10), %ymm3, %ymm2
	.loc 1 918 48
	vpor	%ymm12, %ymm5, %ymm5
	.loc 1 918 65
	vmovdqu	64(%rbp), %ymm12
	.loc 1 918 78
	vmovdqu	%ymm0, (%r9)
	.loc 1 919 2
	vpandn	%ymm15, %ymm12, %ymm0
	.loc 1 919 30
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 919 57
	vpxor	%ymm15, %ymm12, %ymm5
	.loc 1 919 73
	vpor	%ymm2, %ymm6, %ymm6
	.loc 1 919 87
	vmovdqu	(%rcx), %ymm2
	.loc 1 920 2
	vmovdqu	%ymm8, 32(%r8)
	.loc 1 920 14
	vpandn	%ymm14, %ymm2, %ymm8
	.loc 1 920 40
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 920 68
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 920 82
	vpor	%ymm5, %ymm0, %ymm0
	.loc 1 921 2
	vpxor	64(%rdx), %ymm11, %ymm11
	.loc 1 921 21
	vpandn	%ymm0, %ymm14, %ymm14
	.loc 1 921 48
	vpxor	64(%rbx), %ymm1, %ymm1
	.loc 1 921 65
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 921 79
	vpxor	(%r10), %ymm7, %ymm7
	.loc 1 922 2
	vpandn	%ymm8, %ymm13, %ymm13
	.loc 1 922 28
	vpxor	96(%r13), %ymm3, %ymm3
	.loc 1 922 48
	vpand	%ymm13, %ymm11, %ymm11
	.loc 1 922 64
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 922 78
	vpxor	64(%rdx), %ymm11, %ymm11
	.loc 1 923 2
	vpxor	64(%rbx), %ymm1, %ymm1
	.loc 1 923 19
	vpandn	%ymm13, %ymm7, %ymm7
	.loc 1 923 45
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 923 73
	vpxor	(%r10), %ymm7, %ymm7
	.loc 1 924 2
	vpxor	96(%r13), %ymm3, %ymm3
	.loc 1 924 22
	vpxor	64(%r12), %ymm15, %ymm15
	.loc 1 924 39
	vpand	%ymm13, %ymm2, %ymm14
	.loc 1 924 53
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 924 67
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 924 81
	vpxor	64(%r12), %ymm15, %ymm15
	.loc 1 925 2
	vpand	%ymm13, %ymm12, %ymm14
	.loc 1 925 17
	vmovdqu	64(%r10), %ymm6
	.loc 1 925 29
	vpandn	%ymm13, %ymm6, %ymm8
	.loc 1 925 55
	vpor	%ymm14, %ymm9, %ymm9
	.loc 1 925 71
	vpor	96(%r8), %ymm8, %ymm8
	.loc 1 925 88
	vmovdqu	96(%r10), %ymm14
	.loc 1 926 2
	vpandn	%ymm13, %ymm14, %ymm5
	.loc 1 926 29
	vpxor	%ymm10, %ymm2, %ymm0
	.loc 1 926 44
	vpor	64(%rcx), %ymm5, %ymm5
	.loc 1 926 63
	vpandn	%ymm13, %ymm0, %ymm0
	.loc 1 927 2
	vmovdqu	%ymm15, 64(%rbx)
	.loc 1 927 14
	vpxor	32(%r8), %ymm12, %ymm15
	.loc 1 927 32
	vpxor	%ymm0, %ymm2, %ymm2
	.loc 1 927 47
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 927 73
	vpxor	(%r9), %ymm6, %ymm0
	.loc 1 928 2
	vpxor	%ymm15, %ymm12, %ymm12
	.loc 1 928 18
	vpand	%ymm13, %ymm0, %ymm0
	.loc 1 928 34
	vpxor	96(%r12), %ymm14, %ymm15
	.loc 1 928 51
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 928 66
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 928 80
	vpxor	32(%rdx), %ymm10, %ymm0
	.loc 1 929 2
	vpxor	%ymm15, %ymm14, %ymm14
	.loc 1 929 16
	vpand	%ymm13, %ymm0, %ymm0
	.loc 1 929 32
	vmovdqu	32(%rbx), %ymm15
	.loc 1 929 44
	vpxor	32(%r8), %ymm15, %ymm15
	.loc 1 929 61
	vpxor	%ymm0, %ymm10, %ymm10
	.loc 1 929 76
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 930 2
	vmovdqu	32(%r10), %ymm0
	.loc 1 930 15
	vmovdqu	%ymm10, 64(%rdx)
	.loc 1 930 27
	vpxor	64(%r11), %ymm0, %ymm10
	.loc 1 930 45
	vpxor	32(%r8), %ymm15, %ymm15
	.loc 1 930 62
	vmovdqu	%ymm15, (%rcx)
	.loc 1 930 74
	vpor	(%rax), %ymm13, %ymm15
	.loc 1 931 2
	vmovdqu	%ymm3, 64(%rcx)
	.loc 1 931 15
	vpxor	(%r8), %ymm10, %ymm3
	.loc 1 931 33
	vpxor	glob_data + 0(%rip), %ymm15, %ymm15
	.loc 1 931 73
	vmovdqu	%ymm7, 64(%rbp)
	.loc 1 931 85
	vmovdqu	(%r13), %ymm7
	.loc 1 932 2
	vpxor	64(%rsp), %ymm7, %ymm7
	.loc 1 932 17
	vmovdqu	%ymm1, 64(%r10)
	.loc 1 932 29
	vpandn	%ymm15, %ymm10, %ymm1
	.loc 1 932 55
	vmovdqu	%ymm11, 96(%r10)
	.loc 1 932 68
	vpand	(%rax), %ymm13, %ymm11
	.loc 1 932 86
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 933 2
	vpxor	glob_data + 0(%rip), %ymm11, %ymm11
	.loc 1 933 44
	vpandn	96(%rcx), %ymm1, %ymm1
	.loc 1 933 73
	vmovdqu	%ymm3, (%r13)
	.loc 1 933 87
	vmovdqu	96(%r11), %ymm3
	.loc 1 934 2
	vmovdqu	%ymm13, (%r8)
	.loc 1 934 14
	vpxor	32(%r11), %ymm3, %ymm13
	.loc 1 934 32
	vpxor	%ymm7, %ymm1, %ymm1
	.loc 1 934 46
	vpand	%ymm13, %ymm15, %ymm3
	.loc 1 934 61
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 934 88
	vmovdqu	%ymm8, 32(%rbx)
	.loc 1 935 2
	vpxor	64(%r13), %ymm7, %ymm8
	.loc 1 935 20
	vpxor	32(%rax), %ymm1, %ymm1
	.loc 1 935 37
	vpxor	%ymm8, %ymm3, %ymm3
	.loc 1 935 53
	vpxor	%ymm13, %ymm0, %ymm0
	.loc 1 935 69
	vmovdqu	96(%rcx), %ymm13
	.loc 1 936 2
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 936 30
	vmovdqu	64(%r9), %ymm8
	.loc 1 936 42
	vmovdqu	%ymm5, 32(%r10)
	.loc 1 936 55
	vpxor	96(%rbp), %ymm8, %ymm5
	.loc 1 936 73
	vpxor	%ymm0, %ymm3, %ymm3
	.loc 1 937 2
	vmovdqu	%ymm2, 32(%rax)
	.loc 1 937 14
	vpxor	96(%r9), %ymm10, %ymm2
	.loc 1 937 31
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 937 48
	vmovdqu	%ymm10, 96(%r9)
	.loc 1 937 60
	vpandn	%ymm15, %ymm2, %ymm10
	.loc 1 938 2
	vpxor	%ymm5, %ymm3, %ymm3
	.loc 1 938 19
	vpxor	32(%r11), %ymm5, %ymm5
	.loc 1 938 38
	vpxor	96(%rax), %ymm0, %ymm0
	.loc 1 938 57
	vpxor	%ymm5, %ymm10, %ymm10
	.loc 1 938 72
	vmovdqu	%ymm12, 64(%r12)
	.loc 1 938 85
	vpxor	%ymm2, %ymm7, %ymm12
	.loc 1 939 2
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 939 28
	vmovdqu	%ymm7, 96(%r13)
	.loc 1 939 41
	vpxor	64(%rsp), %ymm5, %ymm7
	.loc 1 939 57
	vpxor	%ymm0, %ymm10, %ymm10
	.loc 1 939 72
	vmovdqu	%ymm5, (%r10)
	.loc 1 940 2
	vpandn	%ymm15, %ymm7, %ymm5
	.loc 1 940 29
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 940 44
	vmovdqu	%ymm0, 32(%rbp)
	.loc 1 940 57
	vpxor	96(%rbx), %ymm7, %ymm0
	.loc 1 940 75
	vpxor	%ymm12, %ymm10, %ymm10
	.loc 1 941 2
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 941 19
	vmovdqu	%ymm0, 96(%rbx)
	.loc 1 941 32
	vpxor	64(%r11), %ymm12, %ymm0
	.loc 1 941 51
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 941 67
	vpxor	%ymm0, %ymm8, %ymm8
	.loc 1 941 82
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 942 2
	vpxor	%ymm7, %ymm12, %ymm12
	.loc 1 942 18
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 942 35
	vpand	%ymm12, %ymm15, %ymm0
	.loc 1 942 51
	vpxor	%ymm8, %ymm5, %ymm5
	.loc 1 942 67
	vpand	%ymm13, %ymm0, %ymm0
	.loc 1 942 83
	vmovdqu	%ymm7, 64(%r9)
	.loc 1 943 2
	vpxor	96(%rax), %ymm12, %ymm7
	.loc 1 943 20
	vmovdqu	%ymm12, 64(%r11)
	.loc 1 943 33
	vpor	%ymm9, %ymm4, %ymm12
	.loc 1 943 49
	vpxor	%ymm7, %ymm0, %ymm0
	.loc 1 943 65
	vmovdqu	%ymm8, 96(%r14)
	.loc 1 943 78
	vpxor	%ymm7, %ymm2, %ymm8
	.loc 1 944 2
	vpand	%ymm11, %ymm0, %ymm0
	.loc 1 944 19
	vpxor	32(%rsp), %ymm7, %ymm7
	.loc 1 944 34
	vpxor	%ymm0, %ymm8, %ymm8
	.loc 1 944 49
	vpxor	%ymm7, %ymm0, %ymm0
	.loc 1 944 65
	vmovdqu	%ymm2, 96(%r8)
	.loc 1 945 2
	vpandn	%ymm14, %ymm1, %ymm2
	.loc 1 945 28
	vmovdqu	%ymm11, 32(%rdx)
	.loc 1 945 41
	vpandn	%ymm6, %ymm3, %ymm11
	.loc 1 945 69
	vpxor	%ymm3, %ymm6, %ymm13
	.loc 1 945 84
	vmovdqu	%ymm7, 96(%r12)
	.loc 1 946 2
	vpor	64(%r12), %ymm10, %ymm7
	.loc 1 946 19
	vpandn	%ymm2, %ymm13, %ymm13
	.loc 1 946 45
	vpxor	64(%r12), %ymm10, %ymm2
	.loc 1 946 62
	vpor	%ymm13, %ymm11, %ymm11
	.loc 1 946 78
	vpor	32(%rax), %ymm5, %ymm13
	.loc 1 947 2
	vpand	%ymm2, %ymm11, %ymm11
	.loc 1 947 18
	vpxor	32(%rax), %ymm5, %ymm2
	.loc 1 947 36
	vpandn	%ymm7, %ymm11, %ymm11
	.loc 1 947 64
	vmovdqu	32(%r10), %ymm7
	.loc 1 947 76
	vmovdqu	%ymm15, (%r9)
	.loc 1 948 2
	vpandn	%ymm8, %ymm7, %ymm15
	.loc 1 948 28
	vpandn	%ymm2, %ymm11, %ymm11
	.loc 1 948 56
	vpxor	%ymm8, %ymm7, %ymm2
	.loc 1 948 70
	vpandn	%ymm13, %ymm11, %ymm11
	.loc 1 949 2
	vmovdqu	32(%rbx), %ymm13
	.loc 1 949 14
	vmovdqu	%ymm14, 32(%r8)
	.loc 1 949 26
	vpandn	%ymm0, %ymm13, %ymm14
	.loc 1 949 53
	vpor	%ymm2, %ymm11, %ymm11
	.loc 1 949 69
	vpxor	%ymm13, %ymm0, %ymm0
	.loc 1 950 2
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 950 29
	vpxor	96(%r10), %ymm1, %ymm1
	.loc 1 950 46
	vpor	%ymm0, %ymm15, %ymm15
	.loc 1 950 61
	vpxor	64(%r10), %ymm3, %ymm3
	.loc 1 951 2
	vpandn	%ymm15, %ymm14, %ymm14
	.loc 1 951 28
	vpxor	64(%rbp), %ymm10, %ymm10
	.loc 1 951 45
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 951 61
	vpxor	64(%rcx), %ymm5, %ymm5
	.loc 1 952 2
	vpandn	%ymm1, %ymm12, %ymm14
	.loc 1 952 29
	vpor	%ymm12, %ymm3, %ymm3
	.loc 1 952 46
	vpxor	96(%r10), %ymm14, %ymm14
	.loc 1 952 63
	vpxor	64(%r10), %ymm3, %ymm3
	.loc 1 952 82
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 953 2
	vpor	%ymm12, %ymm5, %ymm5
	.loc 1 953 19
	vpxor	64(%rbp), %ymm10, %ymm10
	.loc 1 953 36
	vpxor	64(%rcx), %ymm5, %ymm5
	.loc 1 953 55
	vpxor	64(%rbx), %ymm8, %ymm8
	.loc 1 953 72
	vpandn	%ymm13, %ymm12, %ymm15
	.loc 1 954 2
	vpandn	%ymm8, %ymm12, %ymm2
	.loc 1 954 29
	vpor	%ymm15, %ymm4, %ymm4
	.loc 1 954 43
	vpxor	64(%rbx), %ymm2, %ymm2
	.loc 1 954 60
	vpandn	%ymm7, %ymm12, %ymm15
	.loc 1 955 2
	vpxor	32(%rax), %ymm13, %ymm8
	.loc 1 955 19
	vpor	%ymm15, %ymm9, %ymm9
	.loc 1 955 35
	vpandn	%ymm8, %ymm12, %ymm15
	.loc 1 955 62
	vpxor	64(%r12), %ymm7, %ymm8
	.loc 1 955 79
	vpxor	%ymm15, %ymm13, %ymm13
	.loc 1 956 2
	vpandn	%ymm8, %ymm12, %ymm15
	.loc 1 956 29
	vpxor	32(%rax), %ymm6, %ymm8
	.loc 1 956 46
	vpxor	%ymm15, %ymm7, %ymm7
	.loc 1 956 60
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 956 75
	vmovdqu	64(%r12), %ymm15
	.loc 1 957 2
	vpxor	32(%r8), %ymm15, %ymm1
	.loc 1 957 19
	vpxor	32(%rax), %ymm8, %ymm8
	.loc 1 957 36
	vpor	%ymm12, %ymm1, %ymm1
	.loc 1 957 51
	vpxor	64(%rdx), %ymm6, %ymm11
	.loc 1 957 69
	vpxor	%ymm1, %ymm15, %ymm15
	.loc 1 958 2
	vpandn	%ymm11, %ymm12, %ymm1
	.loc 1 958 30
	vmovdqu	(%rcx), %ymm11
	.loc 1 958 43
	vpxor	32(%r8), %ymm11, %ymm11
	.loc 1 958 62
	vpxor	%ymm1, %ymm6, %ymm6
	.loc 1 959 2
	vpandn	%ymm11, %ymm12, %ymm1
	.loc 1 959 30
	vmovdqu	(%r8), %ymm11
	.loc 1 959 43
	vpandn	%ymm12, %ymm11, %ymm0
	.loc 1 959 72
	vpxor	32(%r8), %ymm1, %ymm1
	.loc 1 959 89
	vmovdqu	%ymm1, 32(%r10)
	.loc 1 960 2
	vmovdqu	(%rax), %ymm1
	.loc 1 960 14
	vmovdqu	%ymm2, 64(%rbx)
	.loc 1 960 26
	vpandn	%ymm0, %ymm1, %ymm2
	.loc 1 960 53
	vmovdqu	%ymm5, 64(%rdx)
	.loc 1 960 66
	vpandn	%ymm11, %ymm12, %ymm5
	.loc 1 961 2
	vmovdqu	32(%rbp), %ymm11
	.loc 1 961 15
	vmovdqu	%ymm12, (%rcx)
	.loc 1 961 28
	vpandn	%ymm2, %ymm11, %ymm12
	.loc 1 961 56
	vmovdqu	%ymm4, 64(%rcx)
	.loc 1 961 68
	vpor	%ymm5, %ymm1, %ymm4
	.loc 1 962 2
	vpxor	96(%r9), %ymm12, %ymm12
	.loc 1 962 21
	vpxor	glob_data + 0(%rip), %ymm4, %ymm4
	.loc 1 962 61
	vpandn	(%r9), %ymm12, %ymm12
	.loc 1 963 2
	vpandn	%ymm1, %ymm0, %ymm0
	.loc 1 963 30
	vpxor	96(%r12), %ymm12, %ymm12
	.loc 1 963 49
	vpxor	glob_data + 0(%rip), %ymm0, %ymm0
	.loc 1 964 2
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 964 18
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 964 34
	vpxor	(%rsp), %ymm12, %ymm12
	.loc 1 964 51
	vpxor	glob_data + 0(%rip), %ymm5, %ymm5
	.loc 1 965 2
	vpandn	96(%rcx), %ymm12, %ymm12
	.loc 1 965 33
	vmovdqu	(%r13), %ymm1
	.loc 1 965 46
	vpxor	96(%r12), %ymm1, %ymm1
	.loc 1 965 63
	vpxor	96(%r11), %ymm12, %ymm12
	.loc 1 965 82
	vmovdqu	%ymm10, 64(%rbp)
	.loc 1 966 2
	vpxor	96(%rbp), %ymm1, %ymm10
	.loc 1 966 19
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 966 48
	vmovdqu	%ymm3, 64(%r10)
	.loc 1 966 61
	vpand	%ymm10, %ymm2, %ymm3
	.loc 1 966 76
	vpxor	32(%r9), %ymm12, %ymm12
	.loc 1 967 2
	vpxor	64(%r13), %ymm10, %ymm10
	.loc 1 967 20
	vpand	32(%rdx), %ymm12, %ymm12
	.loc 1 967 39
	vpxor	%ymm10, %ymm3, %ymm3
	.loc 1 967 55
	vpxor	96(%r13), %ymm12, %ymm12
	.loc 1 968 2
	vpandn	(%r9), %ymm3, %ymm3
	.loc 1 968 33
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 968 62
	vmovdqu	%ymm14, 96(%r10)
	.loc 1 968 74
	vpxor	96(%r14), %ymm10, %ymm14
	.loc 1 969 2
	vpxor	%ymm1, %ymm12, %ymm12
	.loc 1 969 18
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 969 34
	vpxor	32(%r12), %ymm10, %ymm10
	.loc 1 969 51
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 969 79
	vpxor	64(%r8), %ymm10, %ymm1
	.loc 1 970 2
	vpxor	(%r12), %ymm3, %ymm3
	.loc 1 970 21
	vmovdqu	%ymm9, 32(%r9)
	.loc 1 970 34
	vpxor	96(%r11), %ymm1, %ymm9
	.loc 1 970 52
	vpandn	96(%rcx), %ymm3, %ymm3
	.loc 1 970 83
	vmovdqu	%ymm13, 32(%rax)
	.loc 1 971 2
	vpxor	%ymm1, %ymm14, %ymm13
	.loc 1 971 16
	vpxor	%ymm10, %ymm3, %ymm3
	.loc 1 971 32
	vpandn	%ymm2, %ymm13, %ymm10
	.loc 1 971 58
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 972 2
	vpxor	32(%r11), %ymm10, %ymm10
	.loc 1 972 19
	vpxor	%ymm1, %ymm3, %ymm3
	.loc 1 972 35
	vpandn	(%r9), %ymm10, %ymm10
	.loc 1 972 64
	vpand	32(%rdx), %ymm3, %ymm3
	.loc 1 972 83
	vpxor	(%r11), %ymm13, %ymm1
	.loc 1 973 2
	vpxor	64(%r14), %ymm3, %ymm3
	.loc 1 973 22
	vpxor	%ymm1, %ymm10, %ymm10
	.loc 1 973 36
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 973 65
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 973 79
	vpxor	%ymm9, %ymm3, %ymm3
	.loc 1 974 2
	vpxor	(%r10), %ymm13, %ymm13
	.loc 1 974 19
	vpxor	%ymm13, %ymm10, %ymm10
	.loc 1 974 33
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 974 49
	vpandn	96(%rcx), %ymm10, %ymm10
	.loc 1 974 78
	vpxor	(%rbx), %ymm11, %ymm13
	.loc 1 975 2
	vpxor	64(%r9), %ymm10, %ymm10
	.loc 1 975 19
	vpxor	96(%r11), %ymm13, %ymm1
	.loc 1 975 36
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 975 51
	vpand	%ymm1, %ymm2, %ymm9
	.loc 1 975 66
	vpxor	%ymm11, %ymm10, %ymm10
	.loc 1 975 81
	vpxor	(%r12), %ymm1, %ymm1
	.loc 1 976 2
	vpand	32(%rdx), %ymm10, %ymm10
	.loc 1 976 19
	vpxor	%ymm1, %ymm9, %ymm9
	.loc 1 976 35
	vpxor	%ymm13, %ymm10, %ymm10
	.loc 1 976 49
	vpandn	(%r9), %ymm9, %ymm9
	.loc 1 976 80
	vpand	%ymm5, %ymm10, %ymm10
	.loc 1 977 2
	vpxor	32(%r12), %ymm9, %ymm9
	.loc 1 977 21
	vpxor	64(%r11), %ymm10, %ymm10
	.loc 1 977 38
	vpand	%ymm4, %ymm9, %ymm9
	.loc 1 977 54
	vpxor	96(%rdx), %ymm1, %ymm1
	.loc 1 977 71
	vpxor	96(%rbx), %ymm9, %ymm9
	.loc 1 978 2
	vpand	64(%r11), %ymm2, %ymm2
	.loc 1 978 19
	vpand	96(%rcx), %ymm9, %ymm9
	.loc 1 978 38
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 978 52
	vpxor	96(%r11), %ymm9, %ymm9
	.loc 1 978 71
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 979 2
	vpand	%ymm0, %ymm9, %ymm9
	.loc 1 979 19
	vpand	(%r9), %ymm14, %ymm14
	.loc 1 979 36
	vpxor	%ymm1, %ymm9, %ymm9
	.loc 1 979 52
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 979 66
	vpand	32(%rdx), %ymm9, %ymm9
	.loc 1 980 2
	vpand	96(%rcx), %ymm14, %ymm14
	.loc 1 980 19
	vpxor	96(%rax), %ymm9, %ymm9
	.loc 1 980 38
	vpxor	96(%r11), %ymm14, %ymm14
	.loc 1 980 55
	vpand	%ymm5, %ymm9, %ymm9
	.loc 1 980 72
	vpand	%ymm0, %ymm14, %ymm14
	.loc 1 981 2
	vpxor	(%rbp), %ymm9, %ymm9
	.loc 1 981 21
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 981 36
	vpand	(%r9), %ymm2, %ymm2
	.loc 1 981 53
	vpand	32(%rdx), %ymm14, %ymm14
	.loc 1 981 70
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 981 84
	vpxor	96(%rax), %ymm14, %ymm14
	.loc 1 982 2
	vpand	96(%rcx), %ymm4, %ymm4
	.loc 1 982 19
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 982 34
	vpxor	96(%r11), %ymm4, %ymm4
	.loc 1 982 51
	vpxor	96(%r8), %ymm14, %ymm14
	.loc 1 982 68
	vpand	%ymm4, %ymm0, %ymm0
	.loc 1 983 2
	vpandn	%ymm6, %ymm12, %ymm13
	.loc 1 983 29
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 983 46
	vpand	%ymm3, %ymm15, %ymm4
	.loc 1 983 61
	vpand	32(%rdx), %ymm11, %ymm11
	.loc 1 983 80
	vpxor	%ymm3, %ymm15, %ymm2
	.loc 1 984 2
	vpxor	96(%rax), %ymm11, %ymm11
	.loc 1 984 21
	vpand	%ymm2, %ymm13, %ymm13
	.loc 1 984 35
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 984 52
	vpor	%ymm13, %ymm4, %ymm4
	.loc 1 984 66
	vpxor	32(%rsp), %ymm5, %ymm5
	.loc 1 985 2
	vpandn	%ymm8, %ymm10, %ymm13
	.loc 1 985 28
	vpxor	%ymm10, %ymm8, %ymm2
	.loc 1 985 42
	vpor	%ymm9, %ymm7, %ymm1
	.loc 1 985 57
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 985 83
	vpxor	%ymm9, %ymm7, %ymm4
	.loc 1 986 2
	vpor	%ymm2, %ymm13, %ymm13
	.loc 1 986 16
	vmovdqu	32(%rax), %ymm2
	.loc 1 986 28
	vpandn	%ymm14, %ymm2, %ymm11
	.loc 1 986 55
	vpand	%ymm4, %ymm13, %ymm13
	.loc 1 986 69
	vpxor	%ymm14, %ymm2, %ymm4
	.loc 1 987 2
	vpandn	%ymm1, %ymm13, %ymm13
	.loc 1 987 28
	vmovdqu	32(%r9), %ymm1
	.loc 1 987 40
	vpandn	%ymm5, %ymm1, %ymm0
	.loc 1 987 68
	vpor	%ymm4, %ymm13, %ymm13
	.loc 1 987 82
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 988 2
	vpandn	%ymm13, %ymm11, %ymm11
	.loc 1 988 30
	vpxor	96(%r10), %ymm12, %ymm12
	.loc 1 988 49
	vpor	%ymm5, %ymm11, %ymm11
	.loc 1 988 66
	vpxor	64(%r10), %ymm3, %ymm3
	.loc 1 989 2
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 989 31
	vpxor	64(%rbp), %ymm10, %ymm10
	.loc 1 989 48
	vpor	64(%rcx), %ymm0, %ymm0
	.loc 1 989 67
	vpxor	64(%rdx), %ymm9, %ymm9
	.loc 1 990 2
	vpandn	%ymm12, %ymm0, %ymm13
	.loc 1 990 30
	vpor	%ymm0, %ymm3, %ymm3
	.loc 1 990 47
	vpxor	96(%r10), %ymm13, %ymm13
	.loc 1 990 64
	vpxor	64(%r10), %ymm3, %ymm3
	.loc 1 991 2
	vpandn	%ymm10, %ymm0, %ymm4
	.loc 1 991 29
	vpandn	%ymm9, %ymm0, %ymm10
	.loc 1 991 57
	vpxor	64(%rbp), %ymm4, %ymm4
	.loc 1 991 74
	vpxor	64(%rdx), %ymm10, %ymm10
	.loc 1 992 2
	vpxor	64(%rbx), %ymm14, %ymm14
	.loc 1 992 19
	vpandn	%ymm1, %ymm0, %ymm5
	.loc 1 992 47
	vpandn	%ymm14, %ymm0, %ymm9
	.loc 1 992 75
	vpor	64(%rcx), %ymm5, %ymm5
	.loc 1 993 2
	vpxor	64(%rbx), %ymm9, %ymm9
	.loc 1 993 21
	vpxor	%ymm2, %ymm1, %ymm14
	.loc 1 993 35
	vpxor	%ymm7, %ymm2, %ymm11
	.loc 1 993 50
	vpandn	%ymm14, %ymm0, %ymm12
	.loc 1 994 2
	vpandn	%ymm11, %ymm0, %ymm14
	.loc 1 994 30
	vpxor	%ymm12, %ymm1, %ymm1
	.loc 1 994 45
	vpxor	%ymm14, %ymm2, %ymm2
	.loc 1 994 59
	vpxor	%ymm8, %ymm7, %ymm14
	.loc 1 994 73
	vpxor	%ymm15, %ymm8, %ymm11
	.loc 1 995 2
	vpor	%ymm0, %ymm14, %ymm14
	.loc 1 995 17
	vpandn	%ymm11, %ymm0, %ymm12
	.loc 1 995 46
	vpxor	%ymm14, %ymm7, %ymm7
	.loc 1 995 60
	vpxor	%ymm12, %ymm8, %ymm8
	.loc 1 995 75
	vpxor	%ymm6, %ymm15, %ymm14
	.loc 1 996 2
	vpxor	32(%r10), %ymm6, %ymm11
	.loc 1 996 20
	vpandn	%ymm14, %ymm0, %ymm12
	.loc 1 996 48
	vpandn	%ymm11, %ymm0, %ymm14
	.loc 1 996 76
	vpxor	%ymm12, %ymm15, %ymm15
	.loc 1 997 2
	vpxor	%ymm14, %ymm6, %ymm6
	.loc 1 997 16
	vmovdqu	(%rcx), %ymm14
	.loc 1 997 28
	vpor	%ymm14, %ymm0, %ymm11
	.loc 1 997 44
	vpand	%ymm6, %ymm15, %ymm12
	.loc 1 997 59
	vmovdqu	%ymm6, 32(%r10)
	.loc 1 997 71
	vmovdqu	(%r8), %ymm6
	.loc 1 998 2
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 998 30
	vpor	%ymm8, %ymm12, %ymm12
	.loc 1 998 46
	vpand	(%rax), %ymm11, %ymm11
	.loc 1 998 65
	vpand	%ymm7, %ymm12, %ymm12
	.loc 1 998 81
	vpand	64(%r13), %ymm11, %ymm11
	.loc 1 999 2
	vmovdqu	%ymm9, 64(%rbx)
	.loc 1 999 15
	vpandn	%ymm12, %ymm2, %ymm9
	.loc 1 999 43
	vpand	64(%rax), %ymm11, %ymm11
	.loc 1 999 62
	vpandn	%ymm1, %ymm9, %ymm9
	.loc 1 1000 2
	vpand	64(%r8), %ymm11, %ymm11
	.loc 1 1000 21
	vpor	%ymm9, %ymm5, %ymm5
	.loc 1 1000 38
	vpxor	%ymm15, %ymm13, %ymm9
	.loc 1 1000 53
	vpandn	%ymm11, %ymm5, %ymm5
	.loc 1 1001 2
	vpandn	%ymm15, %ymm13, %ymm13
	.loc 1 1001 28
	vpxor	%ymm13, %ymm8, %ymm15
	.loc 1 1001 42
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1001 56
	vpxor	%ymm15, %ymm3, %ymm13
	.loc 1 1001 71
	vpand	%ymm15, %ymm3, %ymm3
	.loc 1 1002 2
	vpandn	%ymm14, %ymm0, %ymm15
	.loc 1 1002 29
	vpor	%ymm3, %ymm8, %ymm8
	.loc 1 1002 44
	vpand	%ymm15, %ymm6, %ymm3
	.loc 1 1002 59
	vpxor	%ymm8, %ymm7, %ymm11
	.loc 1 1002 74
	vpand	%ymm8, %ymm7, %ymm7
	.loc 1 1003 2
	vpxor	%ymm11, %ymm4, %ymm8
	.loc 1 1003 17
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1003 44
	vpxor	%ymm3, %ymm15, %ymm11
	.loc 1 1003 60
	vpor	%ymm4, %ymm7, %ymm7
	.loc 1 1003 74
	vpandn	%ymm0, %ymm14, %ymm4
	.loc 1 1004 2
	vpxor	%ymm7, %ymm2, %ymm12
	.loc 1 1004 17
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1004 43
	vpxor	%ymm12, %ymm10, %ymm7
	.loc 1 1004 58
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 1004 73
	vpand	%ymm4, %ymm6, %ymm12
	.loc 1 1005 2
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1005 28
	vpxor	%ymm12, %ymm4, %ymm10
	.loc 1 1005 43
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1005 57
	vpxor	%ymm4, %ymm14, %ymm2
	.loc 1 1005 71
	vpxor	64(%rbx), %ymm1, %ymm1
	.loc 1 1005 88
	vmovdqu	%ymm5, 64(%rbx)
	.loc 1 1006 2
	vpandn	%ymm6, %ymm2, %ymm5
	.loc 1 1006 29
	vmovdqu	%ymm1, 64(%rdx)
	.loc 1 1006 41
	vpxor	%ymm4, %ymm0, %ymm1
	.loc 1 1006 56
	vmovdqu	%ymm7, 64(%rcx)
	.loc 1 1006 68
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1006 83
	vmovdqu	%ymm8, 64(%rbp)
	.loc 1 1007 2
	vpand	%ymm1, %ymm6, %ymm8
	.loc 1 1007 16
	vmovdqu	%ymm13, 64(%r10)
	.loc 1 1007 28
	vpxor	%ymm10, %ymm11, %ymm13
	.loc 1 1007 43
	vmovdqu	%ymm9, 96(%r10)
	.loc 1 1007 56
	vpxor	%ymm7, %ymm10, %ymm9
	.loc 1 1007 71
	vmovdqu	%ymm5, 32(%r9)
	.loc 1 1007 84
	vpxor	%ymm8, %ymm7, %ymm5
	.loc 1 1008 2
	vpxor	%ymm9, %ymm11, %ymm14
	.loc 1 1008 18
	vmovdqu	%ymm9, 32(%rax)
	.loc 1 1008 31
	vpxor	%ymm5, %ymm11, %ymm9
	.loc 1 1008 48
	vmovdqu	%ymm1, 96(%rbp)
	.loc 1 1008 60
	vpxor	%ymm14, %ymm10, %ymm1
	.loc 1 1008 74
	vmovdqu	%ymm0, 96(%rbx)
	.loc 1 1009 2
	vpxor	%ymm9, %ymm10, %ymm0
	.loc 1 1009 18
	vmovdqu	%ymm9, 64(%r9)
	.loc 1 1009 31
	vpxor	%ymm0, %ymm11, %ymm9
	.loc 1 1009 48
	vpxor	%ymm9, %ymm7, %ymm6
	.loc 1 1009 63
	vmovdqu	%ymm9, (%r11)
	.loc 1 1009 76
	vpxor	%ymm6, %ymm11, %ymm9
	.loc 1 1010 2
	vmovdqu	%ymm6, 96(%rax)
	.loc 1 1010 14
	vpxor	%ymm9, %ymm10, %ymm6
	.loc 1 1010 29
	vmovdqu	%ymm9, 32(%r11)
	.loc 1 1010 42
	vpxor	%ymm6, %ymm15, %ymm9
	.loc 1 1010 57
	vmovdqu	%ymm14, 96(%rcx)
	.loc 1 1010 69
	vpxor	%ymm9, %ymm11, %ymm14
	.loc 1 1010 85
	vmovdqu	%ymm9, (%r13)
	.loc 1 1011 2
	vpxor	%ymm14, %ymm10, %ymm9
	.loc 1 1011 17
	vmovdqu	%ymm5, 64(%r11)
	.loc 1 1011 30
	vpxor	%ymm9, %ymm11, %ymm5
	.loc 1 1011 47
	vmovdqu	%ymm9, 96(%rdx)
	.loc 1 1011 60
	vpxor	%ymm5, %ymm7, %ymm9
	.loc 1 1011 76
	vmovdqu	%ymm5, 32(%rsp)
	.loc 1 1012 2
	vpxor	%ymm9, %ymm11, %ymm5
	.loc 1 1012 19
	vmovdqu	%ymm9, 96(%r11)
	.loc 1 1012 32
	vpxor	%ymm5, %ymm10, %ymm9
	.loc 1 1012 48
	vmovdqu	%ymm5, (%rsp)
	.loc 1 1012 59
	vpxor	%ymm9, %ymm11, %ymm5
	.loc 1 1012 76
	vmovdqu	%ymm14, (%rbx)
	.loc 1 1013 2
	vpxor	%ymm5, %ymm8, %ymm14
	.loc 1 1013 17
	vmovdqu	%ymm5, (%rbp)
	.loc 1 1013 30
	vpxor	%ymm14, %ymm11, %ymm5
	.loc 1 1013 46
	vmovdqu	%ymm14, 32(%rbx)
	.loc 1 1013 58
	vpxor	%ymm5, %ymm10, %ymm14
	.loc 1 1013 73
	vmovdqu	%ymm5, 64(%r14)
	.loc 1 1014 2
	vpxor	%ymm14, %ymm11, %ymm5
	.loc 1 1014 18
	vmovdqu	%ymm14, (%r12)
	.loc 1 1014 30
	vpxor	%ymm5, %ymm7, %ymm14
	.loc 1 1014 45
	vmovdqu	%ymm5, 96(%r9)
	.loc 1 1014 58
	vpxor	%ymm14, %ymm11, %ymm5
	.loc 1 1014 74
	vmovdqu	%ymm5, 64(%r12)
	.loc 1 1015 2
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1015 17
	vmovdqu	%ymm14, 96(%r13)
	.loc 1 1015 30
	vpxor	%ymm5, %ymm11, %ymm14
	.loc 1 1015 46
	vmovdqu	%ymm4, (%r10)
	.loc 1 1015 58
	vpxor	%ymm14, %ymm10, %ymm4
	.loc 1 1015 72
	vmovdqu	%ymm5, 32(%rbp)
	.loc 1 1015 85
	vpxor	%ymm4, %ymm11, %ymm5
	.loc 1 1016 2
	vmovdqu	%ymm4, 96(%r14)
	.loc 1 1016 15
	vpxor	%ymm5, %ymm7, %ymm4
	.loc 1 1016 30
	vmovdqu	%ymm5, 96(%r8)
	.loc 1 1016 43
	vpxor	%ymm4, %ymm11, %ymm5
	.loc 1 1016 59
	vmovdqu	%ymm4, 32(%rdx)
	.loc 1 1016 71
	vpxor	%ymm5, %ymm10, %ymm4
	.loc 1 1016 86
	vmovdqu	%ymm14, 96(%r12)
	.loc 1 1017 2
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1017 17
	vmovdqu	%ymm4, (%r9)
	.loc 1 1017 29
	vpxor	%ymm14, %ymm8, %ymm4
	.loc 1 1017 43
	vmovdqu	%ymm14, 32(%r8)
	.loc 1 1017 55
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1017 70
	vmovdqu	%ymm4, 96(%rsp)
	.loc 1 1017 80
	vpxor	%ymm14, %ymm10, %ymm4
	.loc 1 1018 2
	vmovdqu	%ymm14, 128(%rsp)
	.loc 1 1018 12
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1018 27
	vmovdqu	%ymm4, 160(%rsp)
	.loc 1 1018 37
	vpxor	%ymm14, %ymm7, %ymm4
	.loc 1 1018 51
	vmovdqu	%ymm14, 192(%rsp)
	.loc 1 1018 61
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1018 76
	vmovdqu	%ymm4, 224(%rsp)
	.loc 1 1018 86
	vpxor	%ymm14, %ymm10, %ymm4
	.loc 1 1019 2
	vmovdqu	%ymm14, 256(%rsp)
	.loc 1 1019 12
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1019 27
	vmovdqu	%ymm4, 288(%rsp)
	.loc 1 1019 37
	vpxor	%ymm14, %ymm3, %ymm4
	.loc 1 1019 52
	vmovdqu	%ymm14, 320(%rsp)
	.loc 1 1019 62
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1019 77
	vmovdqu	%ymm4, 352(%rsp)
	.loc 1 1019 87
	vpxor	%ymm14, %ymm10, %ymm4
	.loc 1 1020 2
	vmovdqu	%ymm14, 384(%rsp)
	.loc 1 1020 12
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1020 27
	vmovdqu	%ymm4, 416(%rsp)
	.loc 1 1020 37
	vpxor	%ymm14, %ymm7, %ymm4
	.loc 1 1020 51
	vmovdqu	%ymm14, 448(%rsp)
	.loc 1 1020 61
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1020 76
	vmovdqu	%ymm4, (%r14)
	.loc 1 1021 2
	vpxor	%ymm14, %ymm10, %ymm4
	.loc 1 1021 16
	vmovdqu	%ymm14, 480(%rsp)
	.loc 1 1021 26
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1021 41
	vmovdqu	%ymm4, 512(%rsp)
	.loc 1 1021 51
	vpxor	%ymm14, %ymm8, %ymm4
	.loc 1 1021 65
	vmovdqu	%ymm14, 544(%rsp)
	.loc 1 1021 75
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1021 90
	vmovdqu	%ymm5, 576(%rsp)
	.loc 1 1022 2
	vpxor	%ymm4, %ymm2, %ymm5
	.loc 1 1022 17
	vmovdqu	%ymm4, 608(%rsp)
	.loc 1 1022 27
	vpxor	%ymm14, %ymm10, %ymm4
	.loc 1 1022 41
	vmovdqu	%ymm2, 640(%rsp)
	.loc 1 1022 51
	vpxor	%ymm5, %ymm11, %ymm2
	.loc 1 1022 67
	vmovdqu	%ymm14, 672(%rsp)
	.loc 1 1022 77
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1023 2
	vmovdqu	%ymm4, 704(%rsp)
	.loc 1 1023 12
	vpxor	%ymm2, %ymm10, %ymm4
	.loc 1 1023 26
	vmovdqu	%ymm2, 736(%rsp)
	.loc 1 1023 36
	vpxor	%ymm14, %ymm1, %ymm2
	.loc 1 1023 50
	vmovdqu	%ymm14, 768(%rsp)
	.loc 1 1023 60
	vpxor	%ymm4, %ymm11, %ymm14
	.loc 1 1023 75
	vmovdqu	%ymm4, 800(%rsp)
	.loc 1 1023 85
	vpxor	%ymm2, %ymm10, %ymm4
	.loc 1 1024 2
	vmovdqu	%ymm2, 832(%rsp)
	.loc 1 1024 12
	vpxor	%ymm14, %ymm1, %ymm2
	.loc 1 1024 26
	vmovdqu	%ymm14, 864(%rsp)
	.loc 1 1024 36
	vpxor	%ymm2, %ymm10, %ymm14
	.loc 1 1024 50
	vmovdqu	%ymm1, 896(%rsp)
	.loc 1 1024 60
	vpxor	%ymm14, %ymm11, %ymm1
	.loc 1 1024 75
	vmovdqu	%ymm14, 928(%rsp)
	.loc 1 1024 85
	vpxor	%ymm1, %ymm8, %ymm14
	.loc 1 1025 2
	vmovdqu	%ymm2, 960(%rsp)
	.loc 1 1025 12
	vpxor	%ymm14, %ymm11, %ymm2
	.loc 1 1025 27
	vmovdqu	%ymm14, 992(%rsp)
	.loc 1 1025 37
	vpxor	%ymm2, %ymm10, %ymm14
	.loc 1 1025 51
	vmovdqu	%ymm2, 1024(%rsp)
	.loc 1 1025 61
	vpxor	%ymm14, %ymm11, %ymm2
	.loc 1 1025 76
	vmovdqu	%ymm14, 1056(%rsp)
	.loc 1 1025 86
	vpxor	%ymm2, %ymm7, %ymm14
	.loc 1 1026 2
	vmovdqu	%ymm2, 1088(%rsp)
	.loc 1 1026 12
	vpxor	%ymm14, %ymm11, %ymm2
	.loc 1 1026 27
	vmovdqu	%ymm14, 1120(%rsp)
	.loc 1 1026 37
	vpxor	%ymm2, %ymm10, %ymm14
	.loc 1 1026 51
	vmovdqu	%ymm2, 1152(%rsp)
	.loc 1 1026 61
	vpxor	%ymm14, %ymm11, %ymm2
	.loc 1 1026 76
	vmovdqu	%ymm4, 1184(%rsp)
	.loc 1 1026 86
	vpxor	%ymm2, %ymm15, %ymm4
	.loc 1 1027 2
	vmovdqu	%ymm2, 1216(%rsp)
	.loc 1 1027 12
	vpxor	%ymm4, %ymm10, %ymm2
	.loc 1 1027 26
	vmovdqu	%ymm15, 1248(%rsp)
	.loc 1 1027 36
	vpxor	%ymm2, %ymm11, %ymm15
	.loc 1 1027 51
	vmovdqu	%ymm2, 1280(%rsp)
	.loc 1 1027 61
	vpxor	%ymm15, %ymm7, %ymm2
	.loc 1 1027 75
	vmovdqu	%ymm15, 1312(%rsp)
	.loc 1 1027 85
	vpxor	%ymm2, %ymm11, %ymm15
	.loc 1 1028 2
	vmovdqu	%ymm2, 1344(%rsp)
	.loc 1 1028 12
	vpxor	%ymm15, %ymm10, %ymm2
	.loc 1 1028 26
	vmovdqu	%ymm15, 1376(%rsp)
	.loc 1 1028 36
	vpxor	%ymm2, %ymm11, %ymm15
	.loc 1 1028 51
	vmovdqu	%ymm2, 1408(%rsp)
	.loc 1 1028 61
	vpxor	%ymm15, %ymm8, %ymm2
	.loc 1 1028 75
	vmovdqu	%ymm4, 1440(%rsp)
	.loc 1 1028 85
	vpxor	%ymm2, %ymm11, %ymm4
	.loc 1 1029 2
	vmovdqu	%ymm2, 1472(%rsp)
	.loc 1 1029 12
	vpxor	%ymm4, %ymm13, %ymm2
	.loc 1 1029 26
	vmovdqu	%ymm15, 1504(%rsp)
	.loc 1 1029 36
	vpxor	%ymm2, %ymm7, %ymm15
	.loc 1 1029 50
	vmovdqu	%ymm2, 1536(%rsp)
	.loc 1 1029 60
	vpxor	%ymm15, %ymm11, %ymm2
	.loc 1 1029 75
	vmovdqu	%ymm14, 1568(%rsp)
	.loc 1 1029 85
	vpxor	%ymm2, %ymm10, %ymm14
	.loc 1 1030 2
	vmovdqu	%ymm2, 1600(%rsp)
	.loc 1 1030 12
	vpxor	%ymm14, %ymm11, %ymm2
	.loc 1 1030 27
	vmovdqu	%ymm14, 1632(%rsp)
	.loc 1 1030 37
	vpxor	%ymm2, %ymm12, %ymm14
	.loc 1 1030 52
	vmovdqu	%ymm2, 1664(%rsp)
	.loc 1 1030 62
	vpxor	%ymm14, %ymm11, %ymm2
	.loc 1 1030 77
	vmovdqu	%ymm12, 32(%r14)
	.loc 1 1031 2
	vpxor	%ymm2, %ymm10, %ymm12
	.loc 1 1031 17
	vmovdqu	%ymm14, 1696(%rsp)
	.loc 1 1031 28
	vpxor	%ymm12, %ymm11, %ymm14
	.loc 1 1031 44
	vmovdqu	%ymm12, 1728(%rsp)
	.loc 1 1031 56
	vpxor	%ymm14, %ymm7, %ymm12
	.loc 1 1031 71
	vmovdqu	%ymm14, 1760(%rsp)
	.loc 1 1031 82
	vpxor	%ymm12, %ymm11, %ymm14
	.loc 1 1032 2
	vmovdqu	%ymm12, 1792(%rsp)
	.loc 1 1032 14
	vpxor	%ymm14, %ymm13, %ymm12
	.loc 1 1032 29
	vmovdqu	%ymm13, 1824(%rsp)
	.loc 1 1032 40
	vpxor	%ymm12, %ymm8, %ymm13
	.loc 1 1032 55
	vmovdqu	%ymm8, 1856(%rsp)
	.loc 1 1032 66
	vpxor	%ymm13, %ymm11, %ymm8
	.loc 1 1032 81
	vmovdqu	%ymm13, 1888(%rsp)
	.loc 1 1033 2
	vpxor	%ymm8, %ymm10, %ymm13
	.loc 1 1033 16
	vmovdqu	%ymm8, 1920(%rsp)
	.loc 1 1033 27
	vpxor	%ymm13, %ymm11, %ymm8
	.loc 1 1033 42
	vmovdqu	%ymm12, 32(%r13)
	.loc 1 1033 56
	vpxor	%ymm8, %ymm7, %ymm12
	.loc 1 1033 71
	vmovdqu	%ymm8, 1952(%rsp)
	.loc 1 1033 82
	vpxor	%ymm12, %ymm11, %ymm8
	.loc 1 1034 2
	vmovdqu	%ymm12, 1984(%rsp)
	.loc 1 1034 14
	vpxor	%ymm8, %ymm10, %ymm12
	.loc 1 1034 29
	vmovdqu	%ymm8, 2016(%rsp)
	.loc 1 1034 40
	vmovdqu	64(%r13), %ymm8
	.loc 1 1034 53
	vmovdqu	%ymm14, 2048(%rsp)
	.loc 1 1034 64
	vpor	(%rax), %ymm8, %ymm14
	.loc 1 1034 81
	vmovdqu	%ymm2, 2080(%rsp)
	.loc 1 1035 2
	vpxor	%ymm12, %ymm11, %ymm2
	.loc 1 1035 18
	vmovdqu	%ymm12, 2112(%rsp)
	.loc 1 1035 30
	vpor	64(%rax), %ymm14, %ymm12
	.loc 1 1035 48
	vmovdqu	%ymm13, 2144(%rsp)
	.loc 1 1035 59
	vpxor	%ymm2, %ymm3, %ymm13
	.loc 1 1035 74
	vmovdqu	%ymm2, 2176(%rsp)
	.loc 1 1035 85
	vmovdqu	64(%r8), %ymm2
	.loc 1 1036 2
	vmovdqu	%ymm3, 2208(%rsp)
	.loc 1 1036 14
	vpor	%ymm2, %ymm12, %ymm3
	.loc 1 1036 30
	vmovdqu	%ymm4, 2240(%rsp)
	.loc 1 1036 41
	vpxor	%ymm13, %ymm11, %ymm4
	.loc 1 1036 56
	vpxor	glob_data + 0(%rip), %ymm3, %ymm3
	.loc 1 1037 2
	vmovdqu	%ymm13, 2272(%rsp)
	.loc 1 1037 13
	vpxor	%ymm4, %ymm10, %ymm13
	.loc 1 1037 27
	vmovdqu	%ymm4, 2304(%rsp)
	.loc 1 1037 38
	vpor	64(%rsp), %ymm2, %ymm4
	.loc 1 1037 53
	vmovdqu	%ymm5, 2336(%rsp)
	.loc 1 1037 65
	vpxor	%ymm13, %ymm11, %ymm5
	.loc 1 1038 2
	vpxor	glob_data + 0(%rip), %ymm4, %ymm4
	.loc 1 1038 42
	vmovdqu	%ymm13, 2368(%rsp)
	.loc 1 1038 53
	vpxor	%ymm5, %ymm7, %ymm13
	.loc 1 1038 68
	vpand	(%rax), %ymm8, %ymm8
	.loc 1 1038 85
	vmovdqu	%ymm5, (%rax)
	.loc 1 1039 2
	vpxor	%ymm13, %ymm11, %ymm5
	.loc 1 1039 18
	vmovdqu	%ymm13, 64(%r13)
	.loc 1 1039 31
	vpor	64(%rax), %ymm8, %ymm13
	.loc 1 1039 48
	vmovdqu	%ymm15, 2400(%rsp)
	.loc 1 1039 59
	vpxor	%ymm5, %ymm10, %ymm15
	.loc 1 1039 74
	vmovdqu	%ymm5, 2432(%rsp)
	.loc 1 1039 86
	vpor	%ymm13, %ymm2, %ymm5
	.loc 1 1040 2
	vmovdqu	%ymm9, 2464(%rsp)
	.loc 1 1040 14
	vpxor	%ymm15, %ymm11, %ymm9
	.loc 1 1040 30
	vpxor	glob_data + 0(%rip), %ymm5, %ymm5
	.loc 1 1040 72
	vmovdqu	%ymm15, 2496(%rsp)
	.loc 1 1040 83
	vpxor	%ymm9, %ymm6, %ymm15
	.loc 1 1041 2
	vmovdqu	%ymm6, 2528(%rsp)
	.loc 1 1041 13
	vpor	64(%rax), %ymm2, %ymm6
	.loc 1 1041 30
	vmovdqu	%ymm9, 2560(%rsp)
	.loc 1 1041 42
	vpxor	%ymm15, %ymm10, %ymm9
	.loc 1 1041 57
	vpxor	glob_data + 0(%rip), %ymm6, %ymm6
	.loc 1 1042 2
	vmovdqu	%ymm15, 2592(%rsp)
	.loc 1 1042 13
	vpxor	%ymm9, %ymm11, %ymm15
	.loc 1 1042 29
	vpand	64(%rax), %ymm14, %ymm14
	.loc 1 1042 46
	vmovdqu	%ymm9, 2624(%rsp)
	.loc 1 1042 58
	vpxor	%ymm15, %ymm7, %ymm9
	.loc 1 1042 73
	vmovdqu	%ymm7, 2656(%rsp)
	.loc 1 1042 84
	vpor	%ymm14, %ymm2, %ymm7
	.loc 1 1043 2
	vmovdqu	%ymm15, 2688(%rsp)
	.loc 1 1043 13
	vpxor	%ymm9, %ymm11, %ymm15
	.loc 1 1043 29
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 1043 69
	vmovdqu	%ymm9, 2720(%rsp)
	.loc 1 1043 81
	vpxor	%ymm15, %ymm10, %ymm9
	.loc 1 1044 2
	vmovdqu	%ymm9, 2752(%rsp)
	.loc 1 1044 14
	vpor	32(%r12), %ymm2, %ymm9
	.loc 1 1044 32
	vpand	64(%rax), %ymm8, %ymm8
	.loc 1 1044 49
	vpxor	glob_data + 0(%rip), %ymm9, %ymm9
	.loc 1 1045 2
	vmovdqu	%ymm11, 64(%rax)
	.loc 1 1045 15
	vpor	%ymm8, %ymm2, %ymm11
	.loc 1 1045 30
	vmovdqu	%ymm10, 32(%r12)
	.loc 1 1045 42
	vpxor	glob_data + 0(%rip), %ymm2, %ymm10
	.loc 1 1046 2
	vpxor	glob_data + 0(%rip), %ymm11, %ymm11
	.loc 1 1046 44
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1046 60
	vmovdqu	%ymm15, 2784(%rsp)
	.loc 1 1046 71
	vpand	64(%rsp), %ymm2, %ymm15
	.loc 1 1047 2
	vpxor	glob_data + 0(%rip), %ymm12, %ymm12
	.loc 1 1047 44
	vpxor	glob_data + 0(%rip), %ymm15, %ymm15
	.loc 1 1047 84
	vpand	%ymm2, %ymm13, %ymm13
	.loc 1 1048 2
	vmovdqu	%ymm15, 64(%rsp)
	.loc 1 1048 12
	vmovdqu	32(%rcx), %ymm15
	.loc 1 1048 24
	vpxor	glob_data + 0(%rip), %ymm15, %ymm15
	.loc 1 1049 2
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 1049 42
	vpand	%ymm2, %ymm14, %ymm14
	.loc 1 1049 56
	vmovdqu	%ymm15, 32(%rcx)
	.loc 1 1049 68
	vmovdqu	(%rdx), %ymm15
	.loc 1 1050 2
	vpxor	glob_data + 0(%rip), %ymm15, %ymm15
	.loc 1 1050 42
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 1050 82
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1051 2
	vpand	%ymm3, %ymm0, %ymm8
	.loc 1 1051 18
	vpxor	glob_data + 0(%rip), %ymm2, %ymm2
	.loc 1 1051 58
	vpxor	%ymm1, %ymm8, %ymm8
	.loc 1 1051 72
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1052 2
	vpxor	2464(%rsp), %ymm8, %ymm8
	.loc 1 1052 18
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1052 45
	vpxor	576(%rsp), %ymm8, %ymm8
	.loc 1 1052 60
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1053 2
	vpxor	2400(%rsp), %ymm8, %ymm8
	.loc 1 1053 18
	vpand	%ymm7, %ymm8, %ymm8
	.loc 1 1053 32
	vpxor	2336(%rsp), %ymm8, %ymm8
	.loc 1 1053 48
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1053 63
	vpxor	2240(%rsp), %ymm8, %ymm8
	.loc 1 1054 2
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1054 29
	vpxor	(%rbx), %ymm8, %ymm8
	.loc 1 1054 46
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1054 60
	vmovdqu	%ymm0, 64(%r8)
	.loc 1 1054 73
	vmovdqu	64(%r11), %ymm0
	.loc 1 1054 86
	vmovdqu	%ymm1, (%rdx)
	.loc 1 1055 2
	vpandn	%ymm3, %ymm0, %ymm1
	.loc 1 1055 30
	vpxor	2144(%rsp), %ymm8, %ymm8
	.loc 1 1055 46
	vpxor	96(%r9), %ymm1, %ymm1
	.loc 1 1055 63
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1055 78
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1056 2
	vpxor	(%rax), %ymm8, %ymm8
	.loc 1 1056 19
	vpxor	800(%rsp), %ymm1, %ymm1
	.loc 1 1056 34
	vmovdqu	64(%rsp), %ymm0
	.loc 1 1056 45
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1056 60
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1056 75
	vpxor	1568(%rsp), %ymm8, %ymm8
	.loc 1 1057 2
	vpxor	2080(%rsp), %ymm1, %ymm1
	.loc 1 1057 18
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1057 32
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1057 58
	vpxor	2784(%rsp), %ymm8, %ymm8
	.loc 1 1057 74
	vpxor	1504(%rsp), %ymm1, %ymm1
	.loc 1 1058 2
	vpandn	32(%rcx), %ymm8, %ymm8
	.loc 1 1058 31
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1058 45
	vpxor	(%rbp), %ymm8, %ymm8
	.loc 1 1058 62
	vpxor	96(%rcx), %ymm1, %ymm1
	.loc 1 1058 79
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1059 2
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1059 17
	vpxor	2048(%rsp), %ymm8, %ymm8
	.loc 1 1059 33
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1059 49
	vpand	%ymm15, %ymm8, %ymm8
	.loc 1 1059 63
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1060 2
	vpxor	32(%r14), %ymm8, %ymm8
	.loc 1 1060 20
	vpxor	1184(%rsp), %ymm1, %ymm1
	.loc 1 1060 35
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 1060 61
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1061 2
	vpxor	1056(%rsp), %ymm8, %ymm8
	.loc 1 1061 17
	vmovdqu	%ymm8, 64(%rsp)
	.loc 1 1061 28
	vmovdqu	32(%r13), %ymm8
	.loc 1 1061 41
	vpxor	%ymm8, %ymm1, %ymm1
	.loc 1 1061 55
	vpand	1728(%rsp), %ymm3, %ymm8
	.loc 1 1061 72
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1062 2
	vpxor	64(%r14), %ymm8, %ymm8
	.loc 1 1062 20
	vpxor	256(%rsp), %ymm1, %ymm1
	.loc 1 1062 35
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1062 61
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1062 76
	vpxor	1056(%rsp), %ymm8, %ymm8
	.loc 1 1063 2
	vpxor	96(%r12), %ymm1, %ymm1
	.loc 1 1063 19
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1063 34
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1063 60
	vpxor	32(%r12), %ymm8, %ymm8
	.loc 1 1063 77
	vpxor	672(%rsp), %ymm1, %ymm1
	.loc 1 1064 2
	vpand	%ymm6, %ymm8, %ymm8
	.loc 1 1064 16
	vpand	32(%rcx), %ymm1, %ymm1
	.loc 1 1064 33
	vpxor	2688(%rsp), %ymm8, %ymm8
	.loc 1 1064 49
	vpxor	64(%rax), %ymm1, %ymm1
	.loc 1 1064 66
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1065 2
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1065 28
	vpxor	1056(%rsp), %ymm8, %ymm8
	.loc 1 1065 43
	vpxor	2336(%rsp), %ymm1, %ymm1
	.loc 1 1065 59
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1065 74
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1066 2
	vpxor	32(%r8), %ymm8, %ymm8
	.loc 1 1066 19
	vpxor	32(%r11), %ymm1, %ymm1
	.loc 1 1066 36
	vpand	%ymm11, %ymm8, %ymm8
	.loc 1 1066 51
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1066 77
	vpxor	1952(%rsp), %ymm8, %ymm8
	.loc 1 1067 2
	vpxor	(%r9), %ymm1, %ymm1
	.loc 1 1067 19
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1067 33
	vmovdqu	%ymm1, 2816(%rsp)
	.loc 1 1067 44
	vmovdqu	(%r8), %ymm1
	.loc 1 1067 56
	vmovdqu	%ymm10, 2848(%rsp)
	.loc 1 1067 67
	vpand	%ymm1, %ymm3, %ymm10
	.loc 1 1067 82
	vpxor	2144(%rsp), %ymm8, %ymm8
	.loc 1 1068 2
	vpxor	480(%rsp), %ymm10, %ymm10
	.loc 1 1068 17
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1068 32
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1068 46
	vpxor	32(%rbp), %ymm8, %ymm8
	.loc 1 1068 63
	vpxor	1952(%rsp), %ymm10, %ymm10
	.loc 1 1068 79
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1069 2
	vpand	%ymm5, %ymm10, %ymm10
	.loc 1 1069 17
	vpxor	(%r9), %ymm8, %ymm8
	.loc 1 1069 34
	vpxor	1728(%rsp), %ymm10, %ymm10
	.loc 1 1069 50
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1069 76
	vpand	%ymm6, %ymm10, %ymm10
	.loc 1 1070 2
	vpxor	736(%rsp), %ymm8, %ymm8
	.loc 1 1070 17
	vpxor	2208(%rsp), %ymm10, %ymm10
	.loc 1 1070 33
	vpand	32(%rcx), %ymm8, %ymm8
	.loc 1 1070 50
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1070 76
	vpxor	2752(%rsp), %ymm8, %ymm8
	.loc 1 1071 2
	vpxor	1184(%rsp), %ymm10, %ymm10
	.loc 1 1071 17
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1071 31
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1071 46
	vpxor	(%r9), %ymm8, %ymm8
	.loc 1 1071 63
	vpxor	1088(%rsp), %ymm10, %ymm10
	.loc 1 1072 2
	vpandn	%ymm15, %ymm8, %ymm8
	.loc 1 1072 28
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1072 55
	vpxor	(%r10), %ymm8, %ymm8
	.loc 1 1072 72
	vpxor	2432(%rsp), %ymm10, %ymm10
	.loc 1 1073 2
	vpand	%ymm2, %ymm8, %ymm8
	.loc 1 1073 16
	vpandn	2848(%rsp), %ymm10, %ymm10
	.loc 1 1073 44
	vpxor	1440(%rsp), %ymm8, %ymm8
	.loc 1 1073 59
	vpxor	32(%r11), %ymm10, %ymm10
	.loc 1 1073 76
	vmovdqu	%ymm8, 2880(%rsp)
	.loc 1 1073 87
	vmovdqu	1088(%rsp), %ymm8
	.loc 1 1074 2
	vpand	%ymm8, %ymm3, %ymm1
	.loc 1 1074 17
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1074 44
	vpxor	96(%r8), %ymm1, %ymm1
	.loc 1 1074 61
	vpxor	(%r11), %ymm10, %ymm10
	.loc 1 1075 2
	vpandn	%ymm4, %ymm1, %ymm1
	.loc 1 1075 28
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1075 43
	vpxor	2048(%rsp), %ymm1, %ymm1
	.loc 1 1075 59
	vpxor	96(%r12), %ymm10, %ymm10
	.loc 1 1076 2
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1076 29
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1076 55
	vpxor	2368(%rsp), %ymm1, %ymm1
	.loc 1 1076 71
	vpxor	2112(%rsp), %ymm10, %ymm10
	.loc 1 1076 87
	vpand	%ymm6, %ymm1, %ymm1
	.loc 1 1077 2
	vpandn	32(%rcx), %ymm10, %ymm10
	.loc 1 1077 31
	vpxor	1280(%rsp), %ymm1, %ymm1
	.loc 1 1077 46
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1077 60
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1078 2
	vpxor	32(%rdx), %ymm10, %ymm10
	.loc 1 1078 19
	vpxor	1024(%rsp), %ymm1, %ymm1
	.loc 1 1078 34
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1078 48
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1078 63
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1078 77
	vpxor	960(%rsp), %ymm1, %ymm1
	.loc 1 1079 2
	vpxor	96(%r12), %ymm10, %ymm10
	.loc 1 1079 19
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1079 34
	vpxor	%ymm8, %ymm1, %ymm1
	.loc 1 1079 48
	vmovdqu	%ymm10, 2912(%rsp)
	.loc 1 1079 59
	vmovdqu	2848(%rsp), %ymm10
	.loc 1 1079 70
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1080 2
	vpand	1856(%rsp), %ymm3, %ymm8
	.loc 1 1080 19
	vpxor	96(%rsp), %ymm1, %ymm1
	.loc 1 1080 34
	vpxor	1536(%rsp), %ymm8, %ymm8
	.loc 1 1080 49
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1080 76
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1081 2
	vpxor	96(%rbx), %ymm1, %ymm1
	.loc 1 1081 19
	vpxor	96(%r13), %ymm8, %ymm8
	.loc 1 1081 37
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1081 64
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1081 79
	vpxor	32(%r14), %ymm1, %ymm1
	.loc 1 1082 2
	vpxor	(%rdx), %ymm8, %ymm8
	.loc 1 1082 19
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1082 33
	vpand	%ymm6, %ymm8, %ymm8
	.loc 1 1082 47
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1082 62
	vpxor	96(%rax), %ymm8, %ymm8
	.loc 1 1083 2
	vpandn	32(%rcx), %ymm1, %ymm1
	.loc 1 1083 31
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1083 57
	vpxor	2080(%rsp), %ymm1, %ymm1
	.loc 1 1083 73
	vpxor	2720(%rsp), %ymm8, %ymm8
	.loc 1 1084 2
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1084 16
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1084 43
	vpxor	(%rax), %ymm1, %ymm1
	.loc 1 1084 60
	vpxor	(%rbp), %ymm8, %ymm8
	.loc 1 1084 77
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1085 2
	vpand	%ymm11, %ymm8, %ymm8
	.loc 1 1085 17
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1085 33
	vpxor	352(%rsp), %ymm8, %ymm8
	.loc 1 1085 48
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1085 62
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1086 2
	vpxor	(%rbp), %ymm1, %ymm1
	.loc 1 1086 19
	vmovdqu	%ymm1, 2944(%rsp)
	.loc 1 1086 30
	vmovdqu	1440(%rsp), %ymm1
	.loc 1 1086 40
	vpxor	%ymm1, %ymm8, %ymm8
	.loc 1 1086 54
	vmovdqu	2304(%rsp), %ymm1
	.loc 1 1086 65
	vpandn	%ymm3, %ymm1, %ymm10
	.loc 1 1087 2
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1087 29
	vpxor	448(%rsp), %ymm10, %ymm10
	.loc 1 1087 44
	vpxor	32(%rdx), %ymm8, %ymm8
	.loc 1 1087 61
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1088 2
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1088 29
	vpxor	1888(%rsp), %ymm10, %ymm10
	.loc 1 1088 45
	vpxor	384(%rsp), %ymm8, %ymm8
	.loc 1 1088 60
	vpand	%ymm5, %ymm10, %ymm10
	.loc 1 1088 75
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1089 2
	vpxor	(%rdx), %ymm10, %ymm10
	.loc 1 1089 19
	vpxor	(%r14), %ymm8, %ymm8
	.loc 1 1089 37
	vpand	%ymm6, %ymm10, %ymm10
	.loc 1 1089 51
	vpandn	32(%rcx), %ymm8, %ymm8
	.loc 1 1089 80
	vpxor	96(%rcx), %ymm10, %ymm10
	.loc 1 1090 2
	vpxor	2016(%rsp), %ymm8, %ymm8
	.loc 1 1090 18
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1090 44
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1090 70
	vpxor	1632(%rsp), %ymm10, %ymm10
	.loc 1 1090 85
	vpxor	96(%rsp), %ymm8, %ymm8
	.loc 1 1091 2
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1091 17
	vpand	%ymm15, %ymm8, %ymm8
	.loc 1 1091 31
	vpxor	672(%rsp), %ymm10, %ymm10
	.loc 1 1091 46
	vpxor	32(%r12), %ymm8, %ymm8
	.loc 1 1091 63
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1092 2
	vpand	%ymm2, %ymm8, %ymm8
	.loc 1 1092 16
	vpxor	(%r8), %ymm10, %ymm10
	.loc 1 1092 33
	vpxor	64(%rax), %ymm8, %ymm8
	.loc 1 1092 50
	vmovdqu	%ymm8, 2976(%rsp)
	.loc 1 1092 61
	vmovdqu	2848(%rsp), %ymm8
	.loc 1 1092 72
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 1093 2
	vpand	64(%r13), %ymm3, %ymm1
	.loc 1 1093 21
	vpxor	992(%rsp), %ymm10, %ymm10
	.loc 1 1093 36
	vpxor	704(%rsp), %ymm1, %ymm1
	.loc 1 1093 51
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1093 78
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1094 2
	vpxor	1472(%rsp), %ymm10, %ymm10
	.loc 1 1094 17
	vpxor	2432(%rsp), %ymm1, %ymm1
	.loc 1 1094 33
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1094 48
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1094 75
	vpxor	1248(%rsp), %ymm10, %ymm10
	.loc 1 1095 2
	vpxor	1056(%rsp), %ymm1, %ymm1
	.loc 1 1095 17
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1095 31
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1095 57
	vpxor	96(%rbp), %ymm10, %ymm10
	.loc 1 1095 74
	vpxor	960(%rsp), %ymm1, %ymm1
	.loc 1 1096 2
	vpandn	32(%rcx), %ymm10, %ymm10
	.loc 1 1096 31
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1096 57
	vpxor	1056(%rsp), %ymm10, %ymm10
	.loc 1 1096 72
	vpxor	(%r11), %ymm1, %ymm1
	.loc 1 1097 2
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1097 28
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1097 43
	vpxor	2016(%rsp), %ymm10, %ymm10
	.loc 1 1097 59
	vpxor	1760(%rsp), %ymm1, %ymm1
	.loc 1 1097 75
	vpandn	%ymm15, %ymm10, %ymm10
	.loc 1 1098 2
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1098 17
	vpxor	32(%r13), %ymm10, %ymm10
	.loc 1 1098 35
	vpxor	1408(%rsp), %ymm1, %ymm1
	.loc 1 1098 50
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1098 64
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1098 78
	vpxor	1312(%rsp), %ymm10, %ymm10
	.loc 1 1099 2
	vmovdqu	%ymm10, 3008(%rsp)
	.loc 1 1099 13
	vmovdqu	(%rbx), %ymm10
	.loc 1 1099 25
	vpxor	%ymm10, %ymm1, %ymm1
	.loc 1 1099 39
	vpand	%ymm3, %ymm10, %ymm8
	.loc 1 1099 54
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1099 81
	vpxor	32(%rbx), %ymm8, %ymm8
	.loc 1 1100 2
	vpxor	1248(%rsp), %ymm1, %ymm1
	.loc 1 1100 17
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1100 31
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1100 58
	vpxor	1792(%rsp), %ymm8, %ymm8
	.loc 1 1100 74
	vpxor	480(%rsp), %ymm1, %ymm1
	.loc 1 1101 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1101 29
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1101 55
	vpxor	736(%rsp), %ymm8, %ymm8
	.loc 1 1101 70
	vpxor	96(%r8), %ymm1, %ymm1
	.loc 1 1102 2
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1102 28
	vpandn	32(%rcx), %ymm1, %ymm1
	.loc 1 1102 57
	vpxor	2368(%rsp), %ymm8, %ymm8
	.loc 1 1102 73
	vpxor	896(%rsp), %ymm1, %ymm1
	.loc 1 1103 2
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1103 28
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1103 42
	vpxor	96(%r12), %ymm8, %ymm8
	.loc 1 1103 59
	vpxor	1984(%rsp), %ymm1, %ymm1
	.loc 1 1104 2
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1104 29
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1104 43
	vpxor	96(%r14), %ymm8, %ymm8
	.loc 1 1104 61
	vpxor	1152(%rsp), %ymm1, %ymm1
	.loc 1 1105 2
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1105 29
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1105 43
	vpxor	224(%rsp), %ymm8, %ymm8
	.loc 1 1105 58
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1105 73
	vmovdqu	%ymm1, 3040(%rsp)
	.loc 1 1105 84
	vmovdqu	2848(%rsp), %ymm1
	.loc 1 1106 2
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1106 16
	vpand	(%r10), %ymm3, %ymm10
	.loc 1 1106 34
	vpxor	(%rcx), %ymm8, %ymm8
	.loc 1 1106 51
	vpxor	480(%rsp), %ymm10, %ymm10
	.loc 1 1106 66
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1107 2
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1107 16
	vpxor	96(%rbx), %ymm8, %ymm8
	.loc 1 1107 33
	vpxor	928(%rsp), %ymm10, %ymm10
	.loc 1 1107 48
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1107 63
	vpand	%ymm5, %ymm10, %ymm10
	.loc 1 1107 78
	vpxor	416(%rsp), %ymm8, %ymm8
	.loc 1 1108 2
	vpxor	96(%rdx), %ymm10, %ymm10
	.loc 1 1108 19
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1108 33
	vpandn	%ymm6, %ymm10, %ymm10
	.loc 1 1108 59
	vpxor	2688(%rsp), %ymm8, %ymm8
	.loc 1 1108 75
	vpxor	512(%rsp), %ymm10, %ymm10
	.loc 1 1109 2
	vpandn	32(%rcx), %ymm8, %ymm8
	.loc 1 1109 31
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1109 57
	vpxor	2304(%rsp), %ymm8, %ymm8
	.loc 1 1109 73
	vpxor	32(%rdx), %ymm10, %ymm10
	.loc 1 1110 2
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1110 28
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1110 55
	vpxor	256(%rsp), %ymm8, %ymm8
	.loc 1 1110 70
	vpxor	(%r8), %ymm10, %ymm10
	.loc 1 1110 87
	vpand	%ymm15, %ymm8, %ymm8
	.loc 1 1111 2
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1111 29
	vpxor	96(%rax), %ymm8, %ymm8
	.loc 1 1111 46
	vpxor	2400(%rsp), %ymm10, %ymm10
	.loc 1 1111 62
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 1112 2
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1112 16
	vpxor	2048(%rsp), %ymm8, %ymm8
	.loc 1 1112 32
	vmovdqu	%ymm8, 3072(%rsp)
	.loc 1 1112 43
	vmovdqu	(%rdx), %ymm8
	.loc 1 1112 55
	vpxor	%ymm8, %ymm10, %ymm10
	.loc 1 1112 69
	vmovdqu	(%rax), %ymm8
	.loc 1 1113 2
	vpandn	%ymm3, %ymm8, %ymm1
	.loc 1 1113 29
	vpand	%ymm12, %ymm10, %ymm10
	.loc 1 1113 44
	vpxor	32(%r14), %ymm1, %ymm1
	.loc 1 1113 62
	vpxor	(%r14), %ymm10, %ymm10
	.loc 1 1114 2
	vpandn	%ymm4, %ymm1, %ymm1
	.loc 1 1114 28
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1114 43
	vpxor	2304(%rsp), %ymm1, %ymm1
	.loc 1 1114 59
	vpxor	(%rcx), %ymm10, %ymm10
	.loc 1 1115 2
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1115 29
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1115 43
	vpxor	96(%r8), %ymm1, %ymm1
	.loc 1 1115 60
	vpxor	1888(%rsp), %ymm10, %ymm10
	.loc 1 1115 76
	vpand	%ymm6, %ymm1, %ymm1
	.loc 1 1116 2
	vmovdqu	32(%rcx), %ymm8
	.loc 1 1116 14
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1116 40
	vpxor	2560(%rsp), %ymm1, %ymm1
	.loc 1 1116 56
	vpxor	(%rbx), %ymm10, %ymm10
	.loc 1 1116 73
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1117 2
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1117 16
	vpxor	96(%r8), %ymm1, %ymm1
	.loc 1 1117 33
	vpxor	32(%r13), %ymm10, %ymm10
	.loc 1 1117 51
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1117 78
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1118 2
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1118 29
	vpxor	1280(%rsp), %ymm10, %ymm10
	.loc 1 1118 44
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 1118 59
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1118 73
	vpand	2848(%rsp), %ymm1, %ymm1
	.loc 1 1119 2
	vpxor	1472(%rsp), %ymm10, %ymm10
	.loc 1 1119 17
	vpxor	96(%rcx), %ymm1, %ymm1
	.loc 1 1119 34
	vmovdqu	%ymm10, 3104(%rsp)
	.loc 1 1119 45
	vpand	32(%r11), %ymm3, %ymm10
	.loc 1 1119 63
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1119 78
	vpxor	1472(%rsp), %ymm10, %ymm10
	.loc 1 1120 2
	vpxor	2432(%rsp), %ymm1, %ymm1
	.loc 1 1120 18
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1120 32
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1120 59
	vpxor	2784(%rsp), %ymm10, %ymm10
	.loc 1 1120 75
	vpxor	832(%rsp), %ymm1, %ymm1
	.loc 1 1121 2
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1121 29
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1121 43
	vpxor	640(%rsp), %ymm10, %ymm10
	.loc 1 1121 58
	vpxor	544(%rsp), %ymm1, %ymm1
	.loc 1 1121 73
	vpandn	%ymm6, %ymm10, %ymm10
	.loc 1 1122 2
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1122 28
	vpxor	576(%rsp), %ymm10, %ymm10
	.loc 1 1122 43
	vpxor	96(%rdx), %ymm1, %ymm1
	.loc 1 1122 60
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1123 2
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1123 28
	vpxor	512(%rsp), %ymm10, %ymm10
	.loc 1 1123 43
	vpxor	320(%rsp), %ymm1, %ymm1
	.loc 1 1123 58
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1123 73
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1124 2
	vpxor	1312(%rsp), %ymm10, %ymm10
	.loc 1 1124 17
	vpxor	1568(%rsp), %ymm1, %ymm1
	.loc 1 1124 32
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1124 59
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1124 85
	vpxor	(%rsp), %ymm10, %ymm10
	.loc 1 1125 2
	vpxor	2208(%rsp), %ymm1, %ymm1
	.loc 1 1125 18
	vmovdqu	%ymm1, 3136(%rsp)
	.loc 1 1125 29
	vmovdqu	2848(%rsp), %ymm1
	.loc 1 1125 40
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1125 54
	vmovdqu	2176(%rsp), %ymm1
	.loc 1 1125 65
	vmovdqu	%ymm2, 3168(%rsp)
	.loc 1 1126 2
	vpandn	%ymm3, %ymm1, %ymm2
	.loc 1 1126 29
	vpxor	2464(%rsp), %ymm10, %ymm10
	.loc 1 1126 45
	vpxor	1792(%rsp), %ymm2, %ymm2
	.loc 1 1126 61
	vpand	%ymm12, %ymm10, %ymm10
	.loc 1 1126 76
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1127 2
	vpxor	2496(%rsp), %ymm10, %ymm10
	.loc 1 1127 18
	vpxor	1248(%rsp), %ymm2, %ymm2
	.loc 1 1127 33
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1127 48
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1127 63
	vpxor	96(%rdx), %ymm10, %ymm10
	.loc 1 1127 80
	vpxor	1440(%rsp), %ymm2, %ymm2
	.loc 1 1128 2
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1128 16
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1128 42
	vpxor	576(%rsp), %ymm10, %ymm10
	.loc 1 1128 57
	vpxor	768(%rsp), %ymm2, %ymm2
	.loc 1 1128 72
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 1129 2
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1129 28
	vpxor	1376(%rsp), %ymm10, %ymm10
	.loc 1 1129 43
	vpxor	608(%rsp), %ymm2, %ymm2
	.loc 1 1129 58
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1130 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1130 29
	vpxor	96(%rdx), %ymm10, %ymm10
	.loc 1 1130 46
	vpxor	864(%rsp), %ymm2, %ymm2
	.loc 1 1130 61
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1130 75
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1131 2
	vpxor	2048(%rsp), %ymm10, %ymm10
	.loc 1 1131 18
	vpxor	96(%rdx), %ymm2, %ymm2
	.loc 1 1131 35
	vmovdqu	3168(%rsp), %ymm1
	.loc 1 1131 46
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1131 60
	vpandn	2848(%rsp), %ymm2, %ymm2
	.loc 1 1132 2
	vpxor	1664(%rsp), %ymm10, %ymm10
	.loc 1 1132 17
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1132 32
	vmovdqu	%ymm10, 3200(%rsp)
	.loc 1 1132 43
	vpand	1824(%rsp), %ymm3, %ymm10
	.loc 1 1132 60
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1132 75
	vpxor	608(%rsp), %ymm10, %ymm10
	.loc 1 1133 2
	vpxor	(%r10), %ymm2, %ymm2
	.loc 1 1133 19
	vpandn	%ymm4, %ymm10, %ymm10
	.loc 1 1133 45
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1133 60
	vpxor	2432(%rsp), %ymm10, %ymm10
	.loc 1 1133 76
	vpxor	96(%r8), %ymm2, %ymm2
	.loc 1 1134 2
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1134 29
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1134 55
	vpxor	(%r8), %ymm10, %ymm10
	.loc 1 1134 72
	vpxor	128(%rsp), %ymm2, %ymm2
	.loc 1 1135 2
	vpandn	%ymm6, %ymm10, %ymm10
	.loc 1 1135 28
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1135 54
	vpxor	(%r12), %ymm10, %ymm10
	.loc 1 1135 71
	vpxor	32(%rax), %ymm2, %ymm2
	.loc 1 1136 2
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 1136 16
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1136 42
	vpxor	(%r8), %ymm10, %ymm10
	.loc 1 1136 59
	vpxor	960(%rsp), %ymm2, %ymm2
	.loc 1 1136 74
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1137 2
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1137 28
	vpxor	(%rcx), %ymm10, %ymm10
	.loc 1 1137 45
	vpxor	2688(%rsp), %ymm2, %ymm2
	.loc 1 1137 61
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1137 76
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1138 2
	vpxor	32(%rdx), %ymm10, %ymm10
	.loc 1 1138 19
	vpxor	(%r14), %ymm2, %ymm2
	.loc 1 1138 37
	vmovdqu	%ymm2, 3232(%rsp)
	.loc 1 1138 48
	vmovdqu	2848(%rsp), %ymm2
	.loc 1 1138 59
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1138 73
	vmovdqu	2144(%rsp), %ymm2
	.loc 1 1139 2
	vpandn	%ymm3, %ymm2, %ymm1
	.loc 1 1139 29
	vpxor	64(%r9), %ymm10, %ymm10
	.loc 1 1139 46
	vpxor	352(%rsp), %ymm1, %ymm1
	.loc 1 1139 61
	vpand	%ymm12, %ymm10, %ymm10
	.loc 1 1140 2
	vpandn	%ymm4, %ymm1, %ymm1
	.loc 1 1140 28
	vpxor	96(%r8), %ymm10, %ymm10
	.loc 1 1140 45
	vpxor	768(%rsp), %ymm1, %ymm1
	.loc 1 1140 60
	vpandn	%ymm0, %ymm10, %ymm10
	.loc 1 1141 2
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1141 17
	vpxor	576(%rsp), %ymm10, %ymm10
	.loc 1 1141 32
	vpxor	96(%r14), %ymm1, %ymm1
	.loc 1 1141 50
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1141 64
	vpand	%ymm6, %ymm1, %ymm1
	.loc 1 1141 78
	vpxor	32(%r13), %ymm10, %ymm10
	.loc 1 1142 2
	vpxor	32(%rbx), %ymm1, %ymm1
	.loc 1 1142 19
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1142 45
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1142 71
	vpxor	96(%r9), %ymm10, %ymm10
	.loc 1 1143 2
	vpxor	1120(%rsp), %ymm1, %ymm1
	.loc 1 1143 17
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1143 43
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1143 70
	vpxor	672(%rsp), %ymm10, %ymm10
	.loc 1 1144 2
	vpxor	96(%r14), %ymm1, %ymm1
	.loc 1 1144 20
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1144 34
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1144 49
	vpxor	1760(%rsp), %ymm10, %ymm10
	.loc 1 1144 65
	vpxor	2656(%rsp), %ymm1, %ymm1
	.loc 1 1145 2
	vpandn	3168(%rsp), %ymm10, %ymm10
	.loc 1 1145 30
	vpand	2848(%rsp), %ymm1, %ymm1
	.loc 1 1145 46
	vpxor	864(%rsp), %ymm10, %ymm10
	.loc 1 1145 61
	vpxor	96(%r13), %ymm1, %ymm1
	.loc 1 1145 79
	vmovdqu	%ymm10, 2656(%rsp)
	.loc 1 1146 2
	vpand	1536(%rsp), %ymm3, %ymm10
	.loc 1 1146 18
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1146 45
	vpxor	1280(%rsp), %ymm10, %ymm10
	.loc 1 1146 60
	vpxor	32(%r8), %ymm1, %ymm1
	.loc 1 1146 77
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1147 2
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1147 17
	vpxor	224(%rsp), %ymm10, %ymm10
	.loc 1 1147 32
	vpxor	384(%rsp), %ymm1, %ymm1
	.loc 1 1147 47
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1147 74
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1148 2
	vpxor	32(%rsp), %ymm10, %ymm10
	.loc 1 1148 17
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1148 32
	vpand	%ymm6, %ymm10, %ymm10
	.loc 1 1148 46
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1148 72
	vpxor	2272(%rsp), %ymm10, %ymm10
	.loc 1 1149 2
	vpxor	32(%r12), %ymm1, %ymm1
	.loc 1 1149 19
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1149 45
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1149 59
	vpxor	1952(%rsp), %ymm10, %ymm10
	.loc 1 1149 75
	vpxor	864(%rsp), %ymm1, %ymm1
	.loc 1 1150 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1150 29
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1150 55
	vpxor	1248(%rsp), %ymm10, %ymm10
	.loc 1 1150 70
	vpand	3168(%rsp), %ymm1, %ymm1
	.loc 1 1150 86
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1151 2
	vpxor	32(%rsp), %ymm1, %ymm1
	.loc 1 1151 17
	vmovdqu	%ymm1, 3264(%rsp)
	.loc 1 1151 28
	vmovdqu	1696(%rsp), %ymm1
	.loc 1 1151 39
	vpxor	%ymm1, %ymm10, %ymm10
	.loc 1 1151 53
	vmovdqu	2848(%rsp), %ymm1
	.loc 1 1151 64
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1151 78
	vpand	32(%r12), %ymm3, %ymm3
	.loc 1 1152 2
	vpxor	96(%r8), %ymm10, %ymm10
	.loc 1 1152 19
	vpxor	832(%rsp), %ymm3, %ymm3
	.loc 1 1152 36
	vpand	%ymm12, %ymm10, %ymm10
	.loc 1 1152 51
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1152 79
	vpxor	32(%rsp), %ymm10, %ymm10
	.loc 1 1153 2
	vpxor	1120(%rsp), %ymm3, %ymm3
	.loc 1 1153 19
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1153 34
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1153 63
	vpxor	1056(%rsp), %ymm10, %ymm10
	.loc 1 1153 78
	vpxor	32(%r13), %ymm3, %ymm3
	.loc 1 1154 2
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1154 28
	vpand	%ymm6, %ymm3, %ymm3
	.loc 1 1154 44
	vpxor	1568(%rsp), %ymm10, %ymm10
	.loc 1 1154 59
	vpxor	2336(%rsp), %ymm3, %ymm3
	.loc 1 1154 77
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 1155 2
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1155 30
	vpxor	32(%r8), %ymm10, %ymm10
	.loc 1 1155 47
	vpxor	2080(%rsp), %ymm3, %ymm3
	.loc 1 1155 65
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1156 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1156 31
	vpxor	(%rdx), %ymm10, %ymm10
	.loc 1 1156 48
	vpxor	(%rcx), %ymm3, %ymm3
	.loc 1 1156 67
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1157 2
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1157 31
	vpxor	(%rcx), %ymm10, %ymm10
	.loc 1 1157 48
	vpxor	96(%rdx), %ymm3, %ymm3
	.loc 1 1157 67
	vpandn	3168(%rsp), %ymm10, %ymm10
	.loc 1 1158 2
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1158 18
	vpxor	32(%r12), %ymm10, %ymm10
	.loc 1 1158 35
	vpxor	736(%rsp), %ymm3, %ymm3
	.loc 1 1158 52
	vmovdqu	%ymm10, 2848(%rsp)
	.loc 1 1158 63
	vmovdqu	64(%r14), %ymm10
	.loc 1 1159 2
	vpandn	%ymm4, %ymm10, %ymm2
	.loc 1 1159 28
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1159 57
	vpxor	2016(%rsp), %ymm2, %ymm2
	.loc 1 1159 73
	vpxor	2592(%rsp), %ymm3, %ymm3
	.loc 1 1160 2
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1160 29
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1160 58
	vpxor	1056(%rsp), %ymm2, %ymm2
	.loc 1 1160 73
	vpxor	2080(%rsp), %ymm3, %ymm3
	.loc 1 1161 2
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1161 28
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1161 56
	vpxor	32(%r12), %ymm2, %ymm2
	.loc 1 1161 73
	vpxor	96(%rdx), %ymm3, %ymm3
	.loc 1 1162 2
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1162 28
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1162 44
	vpxor	1728(%rsp), %ymm2, %ymm2
	.loc 1 1162 60
	vpxor	96(%rdx), %ymm3, %ymm3
	.loc 1 1162 79
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1163 2
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1163 30
	vpxor	288(%rsp), %ymm2, %ymm2
	.loc 1 1163 45
	vpxor	1408(%rsp), %ymm3, %ymm3
	.loc 1 1163 62
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1163 77
	vpand	%ymm15, %ymm3, %ymm3
	.loc 1 1164 2
	vpxor	992(%rsp), %ymm2, %ymm2
	.loc 1 1164 17
	vpxor	(%r14), %ymm3, %ymm3
	.loc 1 1164 37
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1164 63
	vmovdqu	3168(%rsp), %ymm10
	.loc 1 1165 2
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1165 30
	vpxor	1792(%rsp), %ymm2, %ymm2
	.loc 1 1165 46
	vpxor	(%r9), %ymm3, %ymm3
	.loc 1 1165 65
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1166 2
	vmovdqu	%ymm3, 3296(%rsp)
	.loc 1 1166 14
	vpand	416(%rsp), %ymm4, %ymm3
	.loc 1 1166 30
	vpxor	1376(%rsp), %ymm2, %ymm2
	.loc 1 1166 45
	vpxor	2496(%rsp), %ymm3, %ymm3
	.loc 1 1166 63
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1167 2
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1167 31
	vpxor	2688(%rsp), %ymm2, %ymm2
	.loc 1 1167 47
	vpxor	1440(%rsp), %ymm3, %ymm3
	.loc 1 1167 64
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1168 2
	vpandn	%ymm6, %ymm3, %ymm3
	.loc 1 1168 30
	vpxor	1120(%rsp), %ymm2, %ymm2
	.loc 1 1168 45
	vpxor	160(%rsp), %ymm3, %ymm3
	.loc 1 1168 62
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1169 2
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1169 30
	vpxor	928(%rsp), %ymm2, %ymm2
	.loc 1 1169 45
	vpxor	(%r14), %ymm3, %ymm3
	.loc 1 1169 65
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1170 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1170 31
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1170 47
	vpxor	1920(%rsp), %ymm3, %ymm3
	.loc 1 1170 65
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1171 2
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1171 31
	vpxor	96(%r12), %ymm2, %ymm2
	.loc 1 1171 48
	vpxor	1184(%rsp), %ymm3, %ymm3
	.loc 1 1171 65
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1172 2
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1172 18
	vpxor	1312(%rsp), %ymm2, %ymm2
	.loc 1 1172 33
	vpxor	192(%rsp), %ymm3, %ymm3
	.loc 1 1172 50
	vmovdqu	%ymm2, 3328(%rsp)
	.loc 1 1172 61
	vmovdqu	2496(%rsp), %ymm2
	.loc 1 1172 72
	vpandn	%ymm4, %ymm2, %ymm10
	.loc 1 1173 2
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1173 19
	vpxor	64(%r12), %ymm10, %ymm10
	.loc 1 1173 36
	vpxor	832(%rsp), %ymm3, %ymm3
	.loc 1 1173 53
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1173 80
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1174 2
	vpxor	128(%rsp), %ymm10, %ymm10
	.loc 1 1174 17
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 1174 33
	vpand	%ymm6, %ymm10, %ymm10
	.loc 1 1174 47
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1174 75
	vpxor	288(%rsp), %ymm10, %ymm10
	.loc 1 1175 2
	vpxor	2400(%rsp), %ymm3, %ymm3
	.loc 1 1175 20
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 1175 34
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1175 50
	vpxor	896(%rsp), %ymm10, %ymm10
	.loc 1 1175 65
	vpxor	2144(%rsp), %ymm3, %ymm3
	.loc 1 1176 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1176 29
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1176 57
	vpxor	1024(%rsp), %ymm10, %ymm10
	.loc 1 1176 72
	vpxor	32(%r9), %ymm3, %ymm3
	.loc 1 1177 2
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1177 29
	vpand	%ymm15, %ymm3, %ymm3
	.loc 1 1177 45
	vpxor	2624(%rsp), %ymm10, %ymm10
	.loc 1 1177 61
	vpxor	2336(%rsp), %ymm3, %ymm3
	.loc 1 1177 79
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1178 2
	vpandn	3168(%rsp), %ymm3, %ymm3
	.loc 1 1178 32
	vpxor	2240(%rsp), %ymm10, %ymm10
	.loc 1 1178 48
	vpxor	(%r13), %ymm3, %ymm3
	.loc 1 1178 68
	vpand	%ymm12, %ymm10, %ymm10
	.loc 1 1178 83
	vmovdqu	%ymm3, 3360(%rsp)
	.loc 1 1179 2
	vmovdqu	2432(%rsp), %ymm3
	.loc 1 1179 14
	vpandn	%ymm4, %ymm3, %ymm2
	.loc 1 1179 41
	vpxor	2208(%rsp), %ymm10, %ymm10
	.loc 1 1179 57
	vpxor	96(%rcx), %ymm2, %ymm2
	.loc 1 1179 74
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1180 2
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1180 17
	vpxor	1920(%rsp), %ymm10, %ymm10
	.loc 1 1180 33
	vpxor	512(%rsp), %ymm2, %ymm2
	.loc 1 1180 48
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1180 62
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1180 76
	vpxor	1504(%rsp), %ymm10, %ymm10
	.loc 1 1181 2
	vpxor	2144(%rsp), %ymm2, %ymm2
	.loc 1 1181 18
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 1181 32
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1181 46
	vpxor	608(%rsp), %ymm10, %ymm10
	.loc 1 1181 61
	vpxor	1728(%rsp), %ymm2, %ymm2
	.loc 1 1182 2
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1182 28
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1182 55
	vpxor	1856(%rsp), %ymm10, %ymm10
	.loc 1 1182 71
	vpxor	2624(%rsp), %ymm2, %ymm2
	.loc 1 1182 87
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1183 2
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1183 29
	vpxor	32(%r14), %ymm10, %ymm10
	.loc 1 1183 47
	vpxor	2464(%rsp), %ymm2, %ymm2
	.loc 1 1183 63
	vpand	3168(%rsp), %ymm10, %ymm10
	.loc 1 1184 2
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1184 28
	vpxor	1824(%rsp), %ymm10, %ymm10
	.loc 1 1184 44
	vpxor	1984(%rsp), %ymm2, %ymm2
	.loc 1 1184 60
	vmovdqu	%ymm10, 3392(%rsp)
	.loc 1 1184 71
	vmovdqu	64(%r9), %ymm10
	.loc 1 1185 2
	vpandn	%ymm4, %ymm10, %ymm3
	.loc 1 1185 29
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1185 56
	vpxor	1312(%rsp), %ymm3, %ymm3
	.loc 1 1185 73
	vpxor	(%r10), %ymm2, %ymm2
	.loc 1 1186 2
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1186 31
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1186 58
	vpxor	672(%rsp), %ymm3, %ymm3
	.loc 1 1186 75
	vpxor	64(%r12), %ymm2, %ymm2
	.loc 1 1187 2
	vpandn	%ymm6, %ymm3, %ymm3
	.loc 1 1187 30
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1187 44
	vpxor	1344(%rsp), %ymm3, %ymm3
	.loc 1 1187 61
	vpxor	2464(%rsp), %ymm2, %ymm2
	.loc 1 1187 77
	vpand	%ymm7, %ymm3, %ymm3
	.loc 1 1188 2
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1188 16
	vpxor	1760(%rsp), %ymm3, %ymm3
	.loc 1 1188 34
	vpxor	96(%r12), %ymm2, %ymm2
	.loc 1 1188 51
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1188 80
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1189 2
	vpxor	%ymm10, %ymm3, %ymm3
	.loc 1 1189 18
	vpxor	992(%rsp), %ymm2, %ymm2
	.loc 1 1189 33
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1189 62
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1190 2
	vpxor	%ymm10, %ymm3, %ymm3
	.loc 1 1190 18
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1190 33
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1190 61
	vmovdqu	3168(%rsp), %ymm10
	.loc 1 1190 72
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1191 2
	vpxor	1824(%rsp), %ymm3, %ymm3
	.loc 1 1191 20
	vpxor	(%rax), %ymm2, %ymm2
	.loc 1 1191 37
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1191 54
	vmovdqu	%ymm2, 1824(%rsp)
	.loc 1 1191 65
	vmovdqu	1184(%rsp), %ymm2
	.loc 1 1191 75
	vmovdqu	%ymm12, 3424(%rsp)
	.loc 1 1192 2
	vpand	%ymm2, %ymm4, %ymm12
	.loc 1 1192 17
	vpxor	1472(%rsp), %ymm3, %ymm3
	.loc 1 1192 34
	vpxor	224(%rsp), %ymm12, %ymm12
	.loc 1 1192 51
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1193 2
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1193 31
	vpxor	1312(%rsp), %ymm3, %ymm3
	.loc 1 1193 48
	vpxor	416(%rsp), %ymm12, %ymm12
	.loc 1 1193 65
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1194 2
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1194 30
	vpxor	960(%rsp), %ymm3, %ymm3
	.loc 1 1194 47
	vpxor	64(%r8), %ymm12, %ymm12
	.loc 1 1194 66
	vpandn	%ymm8, %ymm3, %ymm3
	.loc 1 1195 2
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1195 30
	vpxor	1248(%rsp), %ymm3, %ymm3
	.loc 1 1195 47
	vpxor	1728(%rsp), %ymm12, %ymm12
	.loc 1 1195 65
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1195 81
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1196 2
	vpandn	%ymm15, %ymm3, %ymm3
	.loc 1 1196 30
	vpxor	1856(%rsp), %ymm12, %ymm12
	.loc 1 1196 48
	vpxor	96(%rsp), %ymm3, %ymm3
	.loc 1 1196 65
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1196 82
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1197 2
	vpxor	2528(%rsp), %ymm12, %ymm12
	.loc 1 1197 20
	vpxor	(%rsp), %ymm3, %ymm3
	.loc 1 1197 37
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1197 53
	vmovdqu	%ymm3, 3456(%rsp)
	.loc 1 1197 65
	vmovdqu	1408(%rsp), %ymm3
	.loc 1 1197 76
	vpand	%ymm3, %ymm4, %ymm10
	.loc 1 1198 2
	vpxor	1952(%rsp), %ymm12, %ymm12
	.loc 1 1198 20
	vpxor	1920(%rsp), %ymm10, %ymm10
	.loc 1 1198 36
	vpand	3424(%rsp), %ymm12, %ymm12
	.loc 1 1198 54
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1198 81
	vpxor	2432(%rsp), %ymm12, %ymm12
	.loc 1 1199 2
	vpxor	2624(%rsp), %ymm10, %ymm10
	.loc 1 1199 18
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 1199 47
	vpand	%ymm6, %ymm10, %ymm10
	.loc 1 1199 61
	vpxor	1600(%rsp), %ymm12, %ymm12
	.loc 1 1199 78
	vpxor	(%rax), %ymm10, %ymm10
	.loc 1 1200 2
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1200 18
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 1200 32
	vpxor	1600(%rsp), %ymm12, %ymm12
	.loc 1 1200 49
	vpxor	1120(%rsp), %ymm10, %ymm10
	.loc 1 1200 64
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1201 2
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1201 17
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 1201 33
	vpxor	1536(%rsp), %ymm10, %ymm10
	.loc 1 1201 48
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 1201 76
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1202 2
	vpxor	256(%rsp), %ymm12, %ymm12
	.loc 1 1202 19
	vpxor	2464(%rsp), %ymm10, %ymm10
	.loc 1 1202 35
	vpandn	%ymm15, %ymm12, %ymm12
	.loc 1 1202 63
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1203 2
	vpxor	2624(%rsp), %ymm12, %ymm12
	.loc 1 1203 20
	vpxor	672(%rsp), %ymm10, %ymm10
	.loc 1 1203 35
	vmovdqu	3168(%rsp), %ymm2
	.loc 1 1203 46
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1203 62
	vpand	3424(%rsp), %ymm10, %ymm10
	.loc 1 1203 78
	vpxor	(%rbx), %ymm12, %ymm12
	.loc 1 1204 2
	vpxor	32(%rbx), %ymm10, %ymm10
	.loc 1 1204 19
	vmovdqu	%ymm12, 3168(%rsp)
	.loc 1 1204 31
	vmovdqu	1088(%rsp), %ymm12
	.loc 1 1204 42
	vpandn	%ymm4, %ymm12, %ymm3
	.loc 1 1204 70
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1205 2
	vpxor	32(%r8), %ymm3, %ymm3
	.loc 1 1205 21
	vpxor	128(%rsp), %ymm10, %ymm10
	.loc 1 1205 36
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1205 65
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1206 2
	vpxor	864(%rsp), %ymm3, %ymm3
	.loc 1 1206 19
	vpxor	32(%r11), %ymm10, %ymm10
	.loc 1 1206 36
	vpand	%ymm6, %ymm3, %ymm3
	.loc 1 1206 52
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1206 78
	vpxor	1888(%rsp), %ymm3, %ymm3
	.loc 1 1207 2
	vpxor	(%r10), %ymm10, %ymm10
	.loc 1 1207 19
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1207 47
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1207 73
	vpxor	1728(%rsp), %ymm3, %ymm3
	.loc 1 1208 2
	vpxor	64(%rax), %ymm10, %ymm10
	.loc 1 1208 19
	vpand	%ymm9, %ymm3, %ymm3
	.loc 1 1208 36
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1208 50
	vpxor	1440(%rsp), %ymm3, %ymm3
	.loc 1 1208 67
	vpxor	2464(%rsp), %ymm10, %ymm10
	.loc 1 1209 2
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1209 31
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1209 45
	vpxor	32(%r13), %ymm3, %ymm3
	.loc 1 1209 65
	vpxor	1920(%rsp), %ymm10, %ymm10
	.loc 1 1210 2
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1210 30
	vmovdqu	%ymm10, 3488(%rsp)
	.loc 1 1210 41
	vmovdqu	2240(%rsp), %ymm10
	.loc 1 1210 52
	vpandn	%ymm5, %ymm10, %ymm12
	.loc 1 1210 80
	vpxor	2336(%rsp), %ymm3, %ymm3
	.loc 1 1211 2
	vpxor	736(%rsp), %ymm12, %ymm12
	.loc 1 1211 19
	vpandn	3424(%rsp), %ymm3, %ymm3
	.loc 1 1211 49
	vpand	%ymm6, %ymm12, %ymm12
	.loc 1 1211 65
	vpxor	1792(%rsp), %ymm3, %ymm3
	.loc 1 1211 83
	vpxor	1408(%rsp), %ymm12, %ymm12
	.loc 1 1212 2
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1212 31
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1212 59
	vpxor	(%r14), %ymm3, %ymm3
	.loc 1 1212 79
	vpxor	1792(%rsp), %ymm12, %ymm12
	.loc 1 1213 2
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1213 18
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1213 35
	vpxor	544(%rsp), %ymm3, %ymm3
	.loc 1 1213 52
	vpxor	1760(%rsp), %ymm12, %ymm12
	.loc 1 1213 70
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1214 2
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1214 19
	vpxor	32(%r8), %ymm3, %ymm3
	.loc 1 1214 38
	vpxor	1408(%rsp), %ymm12, %ymm12
	.loc 1 1214 55
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1214 71
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1215 2
	vpxor	2496(%rsp), %ymm3, %ymm3
	.loc 1 1215 20
	vpxor	(%r14), %ymm12, %ymm12
	.loc 1 1215 40
	vpand	%ymm15, %ymm3, %ymm3
	.loc 1 1215 56
	vpandn	3424(%rsp), %ymm12, %ymm12
	.loc 1 1216 2
	vpxor	1632(%rsp), %ymm3, %ymm3
	.loc 1 1216 19
	vpxor	1376(%rsp), %ymm12, %ymm12
	.loc 1 1216 36
	vpand	%ymm2, %ymm3, %ymm3
	.loc 1 1216 52
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1216 69
	vpxor	32(%rdx), %ymm3, %ymm3
	.loc 1 1217 2
	vpxor	1376(%rsp), %ymm12, %ymm12
	.loc 1 1217 19
	vpand	864(%rsp), %ymm4, %ymm4
	.loc 1 1217 34
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1217 50
	vpxor	1024(%rsp), %ymm4, %ymm4
	.loc 1 1217 65
	vpxor	1376(%rsp), %ymm12, %ymm12
	.loc 1 1217 82
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1218 2
	vpand	%ymm8, %ymm12, %ymm12
	.loc 1 1218 18
	vmovdqu	%ymm3, 3520(%rsp)
	.loc 1 1218 30
	vmovdqu	(%rdx), %ymm3
	.loc 1 1218 43
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1218 58
	vpxor	(%r12), %ymm12, %ymm12
	.loc 1 1219 2
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1219 28
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 1219 56
	vpxor	2752(%rsp), %ymm4, %ymm4
	.loc 1 1219 72
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 1220 2
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1220 16
	vpand	%ymm15, %ymm12, %ymm12
	.loc 1 1220 32
	vpxor	1216(%rsp), %ymm4, %ymm4
	.loc 1 1220 47
	vpxor	1696(%rsp), %ymm12, %ymm12
	.loc 1 1220 65
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1221 2
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1221 18
	vpxor	1568(%rsp), %ymm4, %ymm4
	.loc 1 1221 33
	vpxor	1760(%rsp), %ymm12, %ymm12
	.loc 1 1221 51
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1221 66
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1221 80
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1222 2
	vmovdqu	%ymm12, 3552(%rsp)
	.loc 1 1222 14
	vpand	1280(%rsp), %ymm5, %ymm12
	.loc 1 1222 31
	vpxor	96(%r9), %ymm4, %ymm4
	.loc 1 1222 48
	vpxor	32(%rbp), %ymm12, %ymm12
	.loc 1 1222 67
	vmovdqu	3424(%rsp), %ymm3
	.loc 1 1222 79
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1223 2
	vpand	%ymm6, %ymm12, %ymm12
	.loc 1 1223 18
	vpxor	448(%rsp), %ymm4, %ymm4
	.loc 1 1223 33
	vpxor	2272(%rsp), %ymm12, %ymm12
	.loc 1 1223 51
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1223 78
	vpand	%ymm7, %ymm12, %ymm12
	.loc 1 1224 2
	vpxor	1376(%rsp), %ymm4, %ymm4
	.loc 1 1224 17
	vpxor	64(%rax), %ymm12, %ymm12
	.loc 1 1224 36
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1224 50
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1224 67
	vpxor	352(%rsp), %ymm4, %ymm4
	.loc 1 1224 82
	vpxor	2592(%rsp), %ymm12, %ymm12
	.loc 1 1225 2
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1225 28
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1225 57
	vpxor	(%rbp), %ymm4, %ymm4
	.loc 1 1225 74
	vpxor	2080(%rsp), %ymm12, %ymm12
	.loc 1 1226 2
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1226 16
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1226 32
	vpxor	96(%rbp), %ymm4, %ymm4
	.loc 1 1226 49
	vpxor	2272(%rsp), %ymm12, %ymm12
	.loc 1 1226 67
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1226 81
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 1227 2
	vpxor	(%rcx), %ymm4, %ymm4
	.loc 1 1227 19
	vpxor	1760(%rsp), %ymm12, %ymm12
	.loc 1 1227 37
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1227 51
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 1227 80
	vpxor	(%r8), %ymm4, %ymm4
	.loc 1 1228 2
	vmovdqu	%ymm4, 3424(%rsp)
	.loc 1 1228 13
	vmovdqu	96(%rax), %ymm4
	.loc 1 1228 25
	vpxor	%ymm4, %ymm12, %ymm12
	.loc 1 1228 41
	vmovdqu	96(%r14), %ymm4
	.loc 1 1228 54
	vpandn	%ymm5, %ymm4, %ymm10
	.loc 1 1228 81
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1229 2
	vpxor	1792(%rsp), %ymm10, %ymm10
	.loc 1 1229 18
	vmovdqu	1888(%rsp), %ymm4
	.loc 1 1229 29
	vpxor	%ymm4, %ymm12, %ymm12
	.loc 1 1229 45
	vpand	%ymm6, %ymm10, %ymm10
	.loc 1 1229 59
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1230 2
	vpxor	640(%rsp), %ymm10, %ymm10
	.loc 1 1230 17
	vpxor	(%r12), %ymm12, %ymm12
	.loc 1 1230 36
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 1230 50
	vpand	%ymm14, %ymm12, %ymm12
	.loc 1 1230 66
	vpxor	32(%rbx), %ymm10, %ymm10
	.loc 1 1230 83
	vpxor	2048(%rsp), %ymm12, %ymm12
	.loc 1 1231 2
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1231 17
	vpand	%ymm15, %ymm12, %ymm12
	.loc 1 1231 33
	vpxor	2560(%rsp), %ymm10, %ymm10
	.loc 1 1231 49
	vpxor	64(%rax), %ymm12, %ymm12
	.loc 1 1231 68
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1232 2
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1232 18
	vpxor	1920(%rsp), %ymm10, %ymm10
	.loc 1 1232 34
	vpxor	2720(%rsp), %ymm12, %ymm12
	.loc 1 1232 52
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1232 78
	vmovdqu	%ymm12, 1920(%rsp)
	.loc 1 1233 2
	vmovdqu	64(%r14), %ymm12
	.loc 1 1233 16
	vpandn	%ymm5, %ymm12, %ymm4
	.loc 1 1233 44
	vpxor	1248(%rsp), %ymm10, %ymm10
	.loc 1 1233 59
	vpxor	1056(%rsp), %ymm4, %ymm4
	.loc 1 1233 74
	vpandn	%ymm3, %ymm10, %ymm10
	.loc 1 1234 2
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1234 28
	vpxor	1152(%rsp), %ymm10, %ymm10
	.loc 1 1234 43
	vpxor	32(%rbp), %ymm4, %ymm4
	.loc 1 1234 60
	vpandn	%ymm0, %ymm10, %ymm10
	.loc 1 1234 87
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1235 2
	vpxor	(%r12), %ymm10, %ymm10
	.loc 1 1235 19
	vpxor	32(%rbp), %ymm4, %ymm4
	.loc 1 1235 36
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1235 50
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1235 65
	vpxor	2336(%rsp), %ymm10, %ymm10
	.loc 1 1235 81
	vpxor	2144(%rsp), %ymm4, %ymm4
	.loc 1 1236 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1236 28
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1236 55
	vpxor	64(%r11), %ymm10, %ymm10
	.loc 1 1236 72
	vpxor	32(%rdx), %ymm4, %ymm4
	.loc 1 1237 2
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1237 28
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1237 42
	vpxor	32(%r12), %ymm10, %ymm10
	.loc 1 1237 59
	vpxor	2176(%rsp), %ymm4, %ymm4
	.loc 1 1237 75
	vpandn	%ymm15, %ymm10, %ymm10
	.loc 1 1238 2
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1238 17
	vpxor	(%r8), %ymm10, %ymm10
	.loc 1 1238 34
	vpxor	2752(%rsp), %ymm4, %ymm4
	.loc 1 1238 50
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1238 64
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1239 2
	vpxor	(%r11), %ymm10, %ymm10
	.loc 1 1239 19
	vpxor	1120(%rsp), %ymm4, %ymm4
	.loc 1 1239 34
	vmovdqu	%ymm10, 32(%r12)
	.loc 1 1239 46
	vmovdqu	608(%rsp), %ymm10
	.loc 1 1239 56
	vpandn	%ymm5, %ymm10, %ymm12
	.loc 1 1240 2
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1240 28
	vpxor	256(%rsp), %ymm12, %ymm12
	.loc 1 1240 45
	vpxor	2624(%rsp), %ymm4, %ymm4
	.loc 1 1240 61
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1241 2
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 1241 16
	vpxor	96(%r8), %ymm12, %ymm12
	.loc 1 1241 35
	vpxor	96(%rbp), %ymm4, %ymm4
	.loc 1 1241 52
	vpand	%ymm7, %ymm12, %ymm12
	.loc 1 1241 68
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1242 2
	vpxor	1632(%rsp), %ymm12, %ymm12
	.loc 1 1242 19
	vpxor	672(%rsp), %ymm4, %ymm4
	.loc 1 1242 34
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1242 63
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1242 77
	vpxor	2016(%rsp), %ymm12, %ymm12
	.loc 1 1243 2
	vpxor	32(%rax), %ymm4, %ymm4
	.loc 1 1243 19
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1243 36
	vpandn	%ymm2, %ymm4, %ymm4
	.loc 1 1243 62
	vpxor	96(%r11), %ymm12, %ymm12
	.loc 1 1243 81
	vpxor	32(%r14), %ymm4, %ymm4
	.loc 1 1244 2
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1244 30
	vmovdqu	%ymm4, 96(%rbp)
	.loc 1 1244 42
	vmovdqu	(%rax), %ymm4
	.loc 1 1244 54
	vpandn	%ymm5, %ymm4, %ymm10
	.loc 1 1244 81
	vpxor	32(%r14), %ymm12, %ymm12
	.loc 1 1245 2
	vpxor	2752(%rsp), %ymm10, %ymm10
	.loc 1 1245 18
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 1245 35
	vpand	%ymm6, %ymm10, %ymm10
	.loc 1 1245 49
	vpxor	96(%r9), %ymm12, %ymm12
	.loc 1 1245 68
	vpxor	96(%rsp), %ymm10, %ymm10
	.loc 1 1245 83
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1246 2
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1246 28
	vpxor	1984(%rsp), %ymm12, %ymm12
	.loc 1 1246 46
	vpxor	2144(%rsp), %ymm10, %ymm10
	.loc 1 1246 62
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1246 78
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1247 2
	vpxor	96(%r9), %ymm12, %ymm12
	.loc 1 1247 21
	vpxor	64(%r11), %ymm10, %ymm10
	.loc 1 1247 38
	vpand	%ymm8, %ymm12, %ymm12
	.loc 1 1247 54
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1247 69
	vpxor	1728(%rsp), %ymm12, %ymm12
	.loc 1 1248 2
	vpxor	2688(%rsp), %ymm10, %ymm10
	.loc 1 1248 18
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 1248 46
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1248 60
	vpxor	1856(%rsp), %ymm12, %ymm12
	.loc 1 1248 78
	vpxor	(%r10), %ymm10, %ymm10
	.loc 1 1249 2
	vpandn	%ymm15, %ymm12, %ymm12
	.loc 1 1249 30
	vpandn	%ymm3, %ymm10, %ymm10
	.loc 1 1249 57
	vpxor	(%r8), %ymm12, %ymm12
	.loc 1 1249 76
	vpxor	800(%rsp), %ymm10, %ymm10
	.loc 1 1250 2
	vpandn	%ymm2, %ymm12, %ymm12
	.loc 1 1250 30
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1250 45
	vpxor	320(%rsp), %ymm12, %ymm12
	.loc 1 1250 62
	vpxor	2272(%rsp), %ymm10, %ymm10
	.loc 1 1250 78
	vmovdqu	%ymm12, 2752(%rsp)
	.loc 1 1251 2
	vmovdqu	(%r13), %ymm12
	.loc 1 1251 16
	vpandn	%ymm5, %ymm12, %ymm4
	.loc 1 1251 44
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1251 58
	vpxor	928(%rsp), %ymm4, %ymm4
	.loc 1 1251 73
	vpxor	1216(%rsp), %ymm10, %ymm10
	.loc 1 1252 2
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1252 16
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 1252 30
	vpxor	1664(%rsp), %ymm4, %ymm4
	.loc 1 1252 45
	vpxor	64(%r14), %ymm10, %ymm10
	.loc 1 1252 63
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1253 2
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1253 28
	vpxor	32(%r13), %ymm4, %ymm4
	.loc 1 1253 46
	vpxor	864(%rsp), %ymm10, %ymm10
	.loc 1 1253 61
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1254 2
	vpandn	%ymm15, %ymm10, %ymm10
	.loc 1 1254 28
	vpxor	32(%r9), %ymm4, %ymm4
	.loc 1 1254 45
	vpxor	896(%rsp), %ymm10, %ymm10
	.loc 1 1254 60
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1254 75
	vpandn	%ymm2, %ymm10, %ymm10
	.loc 1 1255 2
	vpxor	96(%r9), %ymm4, %ymm4
	.loc 1 1255 19
	vpxor	1440(%rsp), %ymm10, %ymm10
	.loc 1 1255 34
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1255 60
	vpand	768(%rsp), %ymm5, %ymm5
	.loc 1 1255 77
	vpxor	992(%rsp), %ymm4, %ymm4
	.loc 1 1256 2
	vpxor	640(%rsp), %ymm5, %ymm5
	.loc 1 1256 19
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1256 46
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1256 74
	vmovdqu	%ymm10, 2176(%rsp)
	.loc 1 1256 85
	vmovdqu	1696(%rsp), %ymm10
	.loc 1 1257 2
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1257 16
	vpxor	2272(%rsp), %ymm5, %ymm5
	.loc 1 1257 34
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1257 61
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 1257 77
	vpxor	1600(%rsp), %ymm4, %ymm4
	.loc 1 1258 2
	vpxor	64(%r13), %ymm5, %ymm5
	.loc 1 1258 22
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1258 48
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1258 65
	vpxor	1376(%rsp), %ymm4, %ymm4
	.loc 1 1258 80
	vpxor	32(%r13), %ymm5, %ymm5
	.loc 1 1259 2
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 1259 16
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1259 33
	vpxor	416(%rsp), %ymm4, %ymm4
	.loc 1 1259 48
	vpxor	576(%rsp), %ymm5, %ymm5
	.loc 1 1259 65
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1260 2
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1260 30
	vpxor	1632(%rsp), %ymm4, %ymm4
	.loc 1 1260 45
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 1260 62
	vpandn	%ymm15, %ymm4, %ymm4
	.loc 1 1261 2
	vpxor	544(%rsp), %ymm5, %ymm5
	.loc 1 1261 19
	vpxor	96(%r11), %ymm4, %ymm4
	.loc 1 1261 36
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1261 53
	vpandn	%ymm2, %ymm4, %ymm4
	.loc 1 1261 79
	vpxor	32(%rbp), %ymm5, %ymm5
	.loc 1 1262 2
	vpxor	2016(%rsp), %ymm4, %ymm4
	.loc 1 1262 18
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1262 34
	vmovdqu	%ymm4, 2016(%rsp)
	.loc 1 1262 45
	vmovdqu	2432(%rsp), %ymm4
	.loc 1 1262 56
	vpandn	%ymm6, %ymm4, %ymm12
	.loc 1 1262 83
	vpxor	1024(%rsp), %ymm5, %ymm5
	.loc 1 1263 2
	vpxor	1408(%rsp), %ymm12, %ymm12
	.loc 1 1263 19
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1263 47
	vpand	%ymm7, %ymm12, %ymm12
	.loc 1 1263 63
	vpxor	224(%rsp), %ymm5, %ymm5
	.loc 1 1263 80
	vpxor	800(%rsp), %ymm12, %ymm12
	.loc 1 1264 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1264 30
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1264 59
	vpxor	1248(%rsp), %ymm5, %ymm5
	.loc 1 1264 76
	vpxor	2240(%rsp), %ymm12, %ymm12
	.loc 1 1265 2
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1265 30
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1265 47
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 1265 63
	vpxor	%ymm10, %ymm12, %ymm12
	.loc 1 1266 2
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1266 30
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1266 58
	vpxor	2400(%rsp), %ymm5, %ymm5
	.loc 1 1266 76
	vmovdqu	%ymm5, 800(%rsp)
	.loc 1 1266 87
	vmovdqu	96(%rax), %ymm5
	.loc 1 1267 2
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1267 19
	vmovdqu	64(%r14), %ymm4
	.loc 1 1267 32
	vpandn	%ymm6, %ymm4, %ymm10
	.loc 1 1267 58
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 1267 75
	vpxor	2720(%rsp), %ymm10, %ymm10
	.loc 1 1268 2
	vpxor	544(%rsp), %ymm12, %ymm12
	.loc 1 1268 19
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1268 45
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1268 62
	vpxor	(%r14), %ymm10, %ymm10
	.loc 1 1268 80
	vpxor	(%rsp), %ymm12, %ymm12
	.loc 1 1269 2
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1269 17
	vpandn	%ymm13, %ymm12, %ymm12
	.loc 1 1269 45
	vpxor	32(%rbp), %ymm10, %ymm10
	.loc 1 1269 62
	vpxor	64(%r13), %ymm12, %ymm12
	.loc 1 1269 82
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1270 2
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1270 30
	vpxor	2720(%rsp), %ymm10, %ymm10
	.loc 1 1270 46
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1270 63
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1270 77
	vpand	%ymm14, %ymm12, %ymm12
	.loc 1 1271 2
	vpxor	64(%r9), %ymm10, %ymm10
	.loc 1 1271 19
	vpxor	1152(%rsp), %ymm12, %ymm12
	.loc 1 1271 36
	vpandn	%ymm3, %ymm10, %ymm10
	.loc 1 1271 63
	vpandn	%ymm15, %ymm12, %ymm12
	.loc 1 1272 2
	vpxor	1408(%rsp), %ymm10, %ymm10
	.loc 1 1272 17
	vpxor	704(%rsp), %ymm12, %ymm12
	.loc 1 1272 34
	vpandn	%ymm0, %ymm10, %ymm10
	.loc 1 1272 61
	vpandn	%ymm2, %ymm12, %ymm12
	.loc 1 1273 2
	vpxor	1120(%rsp), %ymm10, %ymm10
	.loc 1 1273 17
	vpxor	1984(%rsp), %ymm12, %ymm12
	.loc 1 1273 35
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1273 61
	vmovdqu	%ymm12, 1120(%rsp)
	.loc 1 1273 72
	vmovdqu	96(%r8), %ymm12
	.loc 1 1274 2
	vpandn	%ymm6, %ymm12, %ymm4
	.loc 1 1274 29
	vpxor	256(%rsp), %ymm10, %ymm10
	.loc 1 1274 44
	vpxor	32(%rbx), %ymm4, %ymm4
	.loc 1 1274 61
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1275 2
	vpandn	%ymm7, %ymm4, %ymm4
	.loc 1 1275 28
	vpxor	896(%rsp), %ymm10, %ymm10
	.loc 1 1275 43
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 1275 58
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1275 72
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1276 2
	vpxor	(%r13), %ymm10, %ymm10
	.loc 1 1276 20
	vpxor	1888(%rsp), %ymm4, %ymm4
	.loc 1 1276 36
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1276 50
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1276 77
	vpxor	(%r11), %ymm10, %ymm10
	.loc 1 1277 2
	vpxor	1888(%rsp), %ymm4, %ymm4
	.loc 1 1277 18
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1277 32
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1277 46
	vpxor	1664(%rsp), %ymm10, %ymm10
	.loc 1 1277 61
	vmovdqu	%ymm10, 1664(%rsp)
	.loc 1 1277 71
	vmovdqu	96(%rsp), %ymm10
	.loc 1 1277 81
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1278 2
	vpand	224(%rsp), %ymm6, %ymm10
	.loc 1 1278 17
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1278 44
	vpxor	2368(%rsp), %ymm10, %ymm10
	.loc 1 1278 60
	vpxor	64(%r9), %ymm4, %ymm4
	.loc 1 1279 2
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1279 28
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1279 43
	vpxor	1856(%rsp), %ymm10, %ymm10
	.loc 1 1279 59
	vpxor	96(%rdx), %ymm4, %ymm4
	.loc 1 1280 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1280 29
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1280 55
	vpxor	1024(%rsp), %ymm10, %ymm10
	.loc 1 1280 70
	vpxor	1088(%rsp), %ymm4, %ymm4
	.loc 1 1280 85
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1281 2
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1281 28
	vpxor	2720(%rsp), %ymm10, %ymm10
	.loc 1 1281 44
	vpxor	448(%rsp), %ymm4, %ymm4
	.loc 1 1281 59
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1281 73
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1282 2
	vpxor	(%r10), %ymm10, %ymm10
	.loc 1 1282 19
	vpxor	2496(%rsp), %ymm4, %ymm4
	.loc 1 1282 35
	vpand	%ymm3, %ymm10, %ymm10
	.loc 1 1282 50
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1282 64
	vpxor	32(%r8), %ymm10, %ymm10
	.loc 1 1282 81
	vpxor	2048(%rsp), %ymm4, %ymm4
	.loc 1 1283 2
	vpandn	%ymm0, %ymm10, %ymm10
	.loc 1 1283 29
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1283 43
	vpxor	224(%rsp), %ymm10, %ymm10
	.loc 1 1283 58
	vpxor	1472(%rsp), %ymm4, %ymm4
	.loc 1 1283 73
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1284 2
	vmovdqu	%ymm4, (%rsp)
	.loc 1 1284 12
	vmovdqu	320(%rsp), %ymm4
	.loc 1 1284 22
	vmovdqu	%ymm13, 3584(%rsp)
	.loc 1 1284 33
	vpandn	%ymm6, %ymm4, %ymm13
	.loc 1 1284 59
	vpxor	128(%rsp), %ymm10, %ymm10
	.loc 1 1284 74
	vpxor	1600(%rsp), %ymm13, %ymm13
	.loc 1 1285 2
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 1285 16
	vpandn	%ymm7, %ymm13, %ymm13
	.loc 1 1285 42
	vpxor	(%rdx), %ymm10, %ymm10
	.loc 1 1285 59
	vpxor	1600(%rsp), %ymm13, %ymm13
	.loc 1 1285 74
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1286 2
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 1286 17
	vpxor	%ymm5, %ymm10, %ymm10
	.loc 1 1286 32
	vpxor	(%rax), %ymm13, %ymm13
	.loc 1 1286 49
	vpandn	%ymm15, %ymm10, %ymm10
	.loc 1 1287 2
	vpandn	%ymm11, %ymm13, %ymm13
	.loc 1 1287 29
	vpxor	288(%rsp), %ymm10, %ymm10
	.loc 1 1287 44
	vpxor	%ymm12, %ymm13, %ymm13
	.loc 1 1287 59
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1287 73
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1288 2
	vpxor	1472(%rsp), %ymm10, %ymm10
	.loc 1 1288 17
	vpxor	32(%r14), %ymm13, %ymm13
	.loc 1 1288 35
	vmovdqu	%ymm10, 3616(%rsp)
	.loc 1 1288 46
	vmovdqu	96(%rsp), %ymm10
	.loc 1 1288 56
	vpand	%ymm10, %ymm6, %ymm6
	.loc 1 1288 70
	vpand	%ymm3, %ymm13, %ymm13
	.loc 1 1288 85
	vpxor	2336(%rsp), %ymm6, %ymm6
	.loc 1 1289 2
	vpxor	1856(%rsp), %ymm13, %ymm13
	.loc 1 1289 18
	vpandn	%ymm7, %ymm6, %ymm6
	.loc 1 1289 44
	vpand	%ymm0, %ymm13, %ymm13
	.loc 1 1289 59
	vpxor	64(%r9), %ymm6, %ymm6
	.loc 1 1289 76
	vpxor	2784(%rsp), %ymm13, %ymm13
	.loc 1 1290 2
	vpand	%ymm9, %ymm6, %ymm6
	.loc 1 1290 17
	vmovdqu	3584(%rsp), %ymm5
	.loc 1 1290 29
	vpandn	%ymm5, %ymm13, %ymm13
	.loc 1 1290 56
	vpxor	32(%r14), %ymm6, %ymm6
	.loc 1 1290 74
	vpxor	2624(%rsp), %ymm13, %ymm13
	.loc 1 1291 2
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1291 29
	vpandn	%ymm8, %ymm13, %ymm13
	.loc 1 1291 55
	vpxor	1504(%rsp), %ymm6, %ymm6
	.loc 1 1291 70
	vpxor	(%rbp), %ymm13, %ymm13
	.loc 1 1292 2
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1292 28
	vpand	%ymm14, %ymm13, %ymm13
	.loc 1 1292 42
	vpxor	1952(%rsp), %ymm6, %ymm6
	.loc 1 1292 58
	vpxor	1632(%rsp), %ymm13, %ymm13
	.loc 1 1292 73
	vpandn	%ymm3, %ymm6, %ymm6
	.loc 1 1293 2
	vpandn	%ymm15, %ymm13, %ymm13
	.loc 1 1293 28
	vpxor	640(%rsp), %ymm6, %ymm6
	.loc 1 1293 43
	vpxor	1408(%rsp), %ymm13, %ymm13
	.loc 1 1293 58
	vpandn	%ymm0, %ymm6, %ymm6
	.loc 1 1294 2
	vpandn	%ymm2, %ymm13, %ymm13
	.loc 1 1294 28
	vpxor	768(%rsp), %ymm6, %ymm6
	.loc 1 1294 43
	vpxor	1888(%rsp), %ymm13, %ymm13
	.loc 1 1294 59
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 1294 74
	vmovdqu	%ymm13, 64(%r9)
	.loc 1 1295 2
	vpand	2272(%rsp), %ymm7, %ymm13
	.loc 1 1295 18
	vpxor	(%r10), %ymm6, %ymm6
	.loc 1 1295 35
	vpxor	1184(%rsp), %ymm13, %ymm13
	.loc 1 1295 50
	vpandn	%ymm8, %ymm6, %ymm6
	.loc 1 1296 2
	vpandn	%ymm9, %ymm13, %ymm13
	.loc 1 1296 29
	vpxor	1632(%rsp), %ymm6, %ymm6
	.loc 1 1296 44
	vpxor	2080(%rsp), %ymm13, %ymm13
	.loc 1 1296 60
	vpandn	%ymm14, %ymm6, %ymm6
	.loc 1 1297 2
	vpandn	%ymm11, %ymm13, %ymm13
	.loc 1 1297 29
	vpxor	672(%rsp), %ymm6, %ymm6
	.loc 1 1297 44
	vpxor	(%rdx), %ymm13, %ymm13
	.loc 1 1297 61
	vpand	%ymm15, %ymm6, %ymm6
	.loc 1 1297 75
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1298 2
	vpxor	96(%rbx), %ymm6, %ymm6
	.loc 1 1298 19
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 1298 33
	vpand	%ymm2, %ymm6, %ymm6
	.loc 1 1298 47
	vpandn	%ymm3, %ymm13, %ymm13
	.loc 1 1298 74
	vpxor	2400(%rsp), %ymm6, %ymm6
	.loc 1 1299 2
	vpxor	864(%rsp), %ymm13, %ymm13
	.loc 1 1299 17
	vmovdqu	%ymm6, (%r10)
	.loc 1 1299 29
	vmovdqu	(%rcx), %ymm6
	.loc 1 1299 41
	vpandn	%ymm7, %ymm6, %ymm4
	.loc 1 1299 67
	vpandn	%ymm0, %ymm13, %ymm13
	.loc 1 1300 2
	vpxor	64(%r13), %ymm4, %ymm4
	.loc 1 1300 20
	vpxor	1088(%rsp), %ymm13, %ymm13
	.loc 1 1300 35
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1300 50
	vpand	%ymm5, %ymm13, %ymm13
	.loc 1 1300 65
	vpxor	96(%rdx), %ymm4, %ymm4
	.loc 1 1300 82
	vpxor	128(%rsp), %ymm13, %ymm13
	.loc 1 1301 2
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1301 17
	vpandn	%ymm8, %ymm13, %ymm13
	.loc 1 1301 43
	vpxor	2688(%rsp), %ymm4, %ymm4
	.loc 1 1301 59
	vpxor	1600(%rsp), %ymm13, %ymm13
	.loc 1 1301 74
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1302 2
	vpand	%ymm14, %ymm13, %ymm13
	.loc 1 1302 16
	vpxor	704(%rsp), %ymm4, %ymm4
	.loc 1 1302 31
	vpxor	%ymm12, %ymm13, %ymm13
	.loc 1 1302 46
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1302 61
	vpandn	%ymm15, %ymm13, %ymm13
	.loc 1 1303 2
	vpxor	1696(%rsp), %ymm4, %ymm4
	.loc 1 1303 18
	vpxor	896(%rsp), %ymm13, %ymm13
	.loc 1 1303 33
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1303 60
	vpand	%ymm2, %ymm13, %ymm13
	.loc 1 1303 74
	vpxor	64(%r8), %ymm4, %ymm4
	.loc 1 1304 2
	vpxor	96(%r9), %ymm13, %ymm13
	.loc 1 1304 19
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1304 34
	vmovdqu	%ymm13, 3584(%rsp)
	.loc 1 1304 45
	vmovdqu	2560(%rsp), %ymm13
	.loc 1 1304 56
	vpandn	%ymm7, %ymm13, %ymm12
	.loc 1 1304 83
	vpxor	2720(%rsp), %ymm4, %ymm4
	.loc 1 1305 2
	vpxor	256(%rsp), %ymm12, %ymm12
	.loc 1 1305 19
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1305 45
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1305 74
	vpxor	1376(%rsp), %ymm4, %ymm4
	.loc 1 1306 2
	vpxor	608(%rsp), %ymm12, %ymm12
	.loc 1 1306 19
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1306 33
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1306 62
	vpxor	32(%rdx), %ymm4, %ymm4
	.loc 1 1306 79
	vpxor	64(%r8), %ymm12, %ymm12
	.loc 1 1307 2
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1307 16
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1307 44
	vpxor	(%r8), %ymm4, %ymm4
	.loc 1 1307 61
	vpxor	736(%rsp), %ymm12, %ymm12
	.loc 1 1307 78
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1308 2
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 1308 19
	vpxor	160(%rsp), %ymm4, %ymm4
	.loc 1 1308 34
	vpxor	32(%r13), %ymm12, %ymm12
	.loc 1 1308 54
	vmovdqu	%ymm4, 32(%rdx)
	.loc 1 1308 66
	vpand	160(%rsp), %ymm7, %ymm4
	.loc 1 1309 2
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 1309 31
	vpxor	736(%rsp), %ymm4, %ymm4
	.loc 1 1309 46
	vpxor	(%rdx), %ymm12, %ymm12
	.loc 1 1309 65
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1310 2
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1310 31
	vpxor	(%r9), %ymm4, %ymm4
	.loc 1 1310 48
	vpxor	2336(%rsp), %ymm12, %ymm12
	.loc 1 1310 66
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1311 2
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1311 30
	vpxor	352(%rsp), %ymm4, %ymm4
	.loc 1 1311 45
	vpxor	224(%rsp), %ymm12, %ymm12
	.loc 1 1311 62
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1312 2
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 1312 30
	vpxor	32(%r8), %ymm4, %ymm4
	.loc 1 1312 47
	vpxor	1856(%rsp), %ymm12, %ymm12
	.loc 1 1312 65
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1313 2
	vpandn	%ymm15, %ymm12, %ymm12
	.loc 1 1313 30
	vpxor	480(%rsp), %ymm4, %ymm4
	.loc 1 1313 45
	vpxor	1376(%rsp), %ymm12, %ymm12
	.loc 1 1313 62
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1314 2
	vpandn	%ymm2, %ymm12, %ymm12
	.loc 1 1314 30
	vpxor	96(%r13), %ymm4, %ymm4
	.loc 1 1314 48
	vpxor	2272(%rsp), %ymm12, %ymm12
	.loc 1 1314 66
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1314 81
	vpand	1760(%rsp), %ymm7, %ymm7
	.loc 1 1315 2
	vpxor	2144(%rsp), %ymm4, %ymm4
	.loc 1 1315 18
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 1315 32
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1315 58
	vpand	%ymm9, %ymm7, %ymm7
	.loc 1 1315 73
	vpxor	32(%r13), %ymm4, %ymm4
	.loc 1 1316 2
	vmovdqu	%ymm12, 1376(%rsp)
	.loc 1 1316 13
	vmovdqu	480(%rsp), %ymm12
	.loc 1 1316 24
	vpxor	%ymm12, %ymm7, %ymm7
	.loc 1 1316 39
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1316 65
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1316 80
	vpxor	96(%r11), %ymm4, %ymm4
	.loc 1 1317 2
	vpxor	2496(%rsp), %ymm7, %ymm7
	.loc 1 1317 18
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1317 32
	vpand	%ymm1, %ymm7, %ymm7
	.loc 1 1317 46
	vpxor	512(%rsp), %ymm4, %ymm4
	.loc 1 1317 61
	vpxor	%ymm13, %ymm7, %ymm7
	.loc 1 1317 75
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1318 2
	vpandn	%ymm3, %ymm7, %ymm7
	.loc 1 1318 29
	vpxor	1312(%rsp), %ymm4, %ymm4
	.loc 1 1318 44
	vpxor	32(%rax), %ymm7, %ymm7
	.loc 1 1318 61
	vmovdqu	%ymm4, 1312(%rsp)
	.loc 1 1318 71
	vmovdqu	32(%r8), %ymm4
	.loc 1 1319 2
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1319 29
	vpandn	%ymm0, %ymm7, %ymm7
	.loc 1 1319 56
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1319 71
	vpxor	288(%rsp), %ymm7, %ymm7
	.loc 1 1320 2
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1320 29
	vpand	%ymm5, %ymm7, %ymm7
	.loc 1 1320 44
	vpxor	128(%rsp), %ymm4, %ymm4
	.loc 1 1320 59
	vpxor	(%rax), %ymm7, %ymm7
	.loc 1 1321 2
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1321 28
	vpandn	%ymm8, %ymm7, %ymm7
	.loc 1 1321 54
	vpxor	512(%rsp), %ymm4, %ymm4
	.loc 1 1321 69
	vpxor	64(%r14), %ymm7, %ymm7
	.loc 1 1322 2
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1322 17
	vpand	%ymm14, %ymm7, %ymm7
	.loc 1 1322 31
	vpxor	448(%rsp), %ymm4, %ymm4
	.loc 1 1322 46
	vpxor	1440(%rsp), %ymm7, %ymm7
	.loc 1 1322 61
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1323 2
	vpandn	%ymm15, %ymm7, %ymm7
	.loc 1 1323 28
	vpxor	448(%rsp), %ymm4, %ymm4
	.loc 1 1323 43
	vpxor	(%r12), %ymm7, %ymm7
	.loc 1 1323 60
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1324 2
	vpandn	%ymm2, %ymm7, %ymm7
	.loc 1 1324 28
	vpxor	2720(%rsp), %ymm4, %ymm4
	.loc 1 1324 44
	vpxor	32(%r13), %ymm7, %ymm7
	.loc 1 1324 62
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 1324 76
	vmovdqu	%ymm7, 64(%r14)
	.loc 1 1325 2
	vpand	2400(%rsp), %ymm9, %ymm7
	.loc 1 1325 19
	vpxor	32(%rbp), %ymm4, %ymm4
	.loc 1 1325 36
	vpxor	1056(%rsp), %ymm7, %ymm7
	.loc 1 1325 51
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1326 2
	vpandn	%ymm11, %ymm7, %ymm7
	.loc 1 1326 29
	vpxor	(%r8), %ymm4, %ymm4
	.loc 1 1326 46
	vpxor	736(%rsp), %ymm7, %ymm7
	.loc 1 1326 61
	vpandn	%ymm15, %ymm4, %ymm4
	.loc 1 1327 2
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 1327 28
	vpxor	(%rbp), %ymm4, %ymm4
	.loc 1 1327 45
	vpxor	1024(%rsp), %ymm7, %ymm7
	.loc 1 1327 60
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1327 74
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 1328 2
	vpxor	576(%rsp), %ymm4, %ymm4
	.loc 1 1328 17
	vpxor	1216(%rsp), %ymm7, %ymm7
	.loc 1 1328 32
	vmovdqu	%ymm4, 32(%rbp)
	.loc 1 1328 44
	vmovdqu	96(%r13), %ymm4
	.loc 1 1328 57
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1328 84
	vpand	%ymm0, %ymm7, %ymm7
	.loc 1 1329 2
	vpxor	352(%rsp), %ymm4, %ymm4
	.loc 1 1329 17
	vpxor	1696(%rsp), %ymm7, %ymm7
	.loc 1 1329 33
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1329 48
	vpand	%ymm5, %ymm7, %ymm7
	.loc 1 1329 63
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 1329 78
	vpxor	1952(%rsp), %ymm7, %ymm7
	.loc 1 1330 2
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1330 16
	vpandn	%ymm8, %ymm7, %ymm7
	.loc 1 1330 42
	vpxor	2784(%rsp), %ymm4, %ymm4
	.loc 1 1330 58
	vpxor	1024(%rsp), %ymm7, %ymm7
	.loc 1 1330 73
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1331 2
	vpandn	%ymm14, %ymm7, %ymm7
	.loc 1 1331 28
	vpxor	2144(%rsp), %ymm4, %ymm4
	.loc 1 1331 44
	vpxor	%ymm10, %ymm7, %ymm7
	.loc 1 1331 58
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1331 73
	vpand	%ymm15, %ymm7, %ymm7
	.loc 1 1332 2
	vpxor	2272(%rsp), %ymm4, %ymm4
	.loc 1 1332 18
	vpxor	1888(%rsp), %ymm7, %ymm7
	.loc 1 1332 34
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1332 61
	vpandn	%ymm2, %ymm7, %ymm7
	.loc 1 1333 2
	vpxor	2528(%rsp), %ymm4, %ymm4
	.loc 1 1333 18
	vpxor	96(%r9), %ymm7, %ymm7
	.loc 1 1333 35
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1333 61
	vpand	2080(%rsp), %ymm9, %ymm9
	.loc 1 1333 79
	vpxor	1504(%rsp), %ymm4, %ymm4
	.loc 1 1334 2
	vpxor	%ymm10, %ymm9, %ymm9
	.loc 1 1334 18
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1334 32
	vpandn	%ymm11, %ymm9, %ymm9
	.loc 1 1334 61
	vpxor	2784(%rsp), %ymm4, %ymm4
	.loc 1 1334 77
	vpxor	1056(%rsp), %ymm9, %ymm9
	.loc 1 1335 2
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1335 16
	vpand	%ymm1, %ymm9, %ymm9
	.loc 1 1335 32
	vpxor	64(%r12), %ymm4, %ymm4
	.loc 1 1335 49
	vpxor	2688(%rsp), %ymm9, %ymm9
	.loc 1 1335 67
	vpandn	%ymm2, %ymm4, %ymm4
	.loc 1 1336 2
	vpandn	%ymm3, %ymm9, %ymm9
	.loc 1 1336 31
	vpxor	(%r8), %ymm4, %ymm4
	.loc 1 1336 48
	vpxor	(%r8), %ymm9, %ymm9
	.loc 1 1336 67
	vmovdqu	%ymm7, (%r8)
	.loc 1 1336 79
	vmovdqu	96(%rdx), %ymm7
	.loc 1 1337 2
	vmovdqu	%ymm4, 96(%r9)
	.loc 1 1337 14
	vpandn	%ymm11, %ymm7, %ymm4
	.loc 1 1337 41
	vpandn	%ymm0, %ymm9, %ymm9
	.loc 1 1337 70
	vpxor	64(%r11), %ymm4, %ymm4
	.loc 1 1338 2
	vpxor	2592(%rsp), %ymm9, %ymm9
	.loc 1 1338 20
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1338 46
	vpand	%ymm5, %ymm9, %ymm9
	.loc 1 1338 63
	vpxor	(%rdx), %ymm4, %ymm4
	.loc 1 1338 80
	vpxor	%ymm13, %ymm9, %ymm9
	.loc 1 1339 2
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1339 17
	vpandn	%ymm8, %ymm9, %ymm9
	.loc 1 1339 45
	vpxor	1792(%rsp), %ymm4, %ymm4
	.loc 1 1339 61
	vpxor	(%rbp), %ymm9, %ymm9
	.loc 1 1340 2
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1340 29
	vpandn	%ymm14, %ymm9, %ymm9
	.loc 1 1340 57
	vpxor	384(%rsp), %ymm4, %ymm4
	.loc 1 1340 72
	vpxor	1184(%rsp), %ymm9, %ymm9
	.loc 1 1341 2
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1341 29
	vpandn	%ymm15, %ymm9, %ymm9
	.loc 1 1341 57
	vpxor	96(%rcx), %ymm4, %ymm4
	.loc 1 1341 74
	vpxor	2208(%rsp), %ymm9, %ymm9
	.loc 1 1342 2
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 1342 16
	vpand	%ymm2, %ymm9, %ymm9
	.loc 1 1342 32
	vpxor	768(%rsp), %ymm4, %ymm4
	.loc 1 1342 47
	vpxor	320(%rsp), %ymm9, %ymm9
	.loc 1 1342 64
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1343 2
	vmovdqu	%ymm9, 96(%r13)
	.loc 1 1343 16
	vpand	192(%rsp), %ymm11, %ymm9
	.loc 1 1343 33
	vpxor	960(%rsp), %ymm4, %ymm4
	.loc 1 1343 48
	vpxor	768(%rsp), %ymm9, %ymm9
	.loc 1 1343 65
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1344 2
	vpandn	%ymm1, %ymm9, %ymm9
	.loc 1 1344 30
	vpxor	32(%r13), %ymm4, %ymm4
	.loc 1 1344 48
	vpxor	1088(%rsp), %ymm9, %ymm9
	.loc 1 1344 65
	vpandn	%ymm2, %ymm4, %ymm4
	.loc 1 1345 2
	vpandn	%ymm3, %ymm9, %ymm9
	.loc 1 1345 31
	vpxor	96(%r8), %ymm4, %ymm4
	.loc 1 1345 48
	vpxor	416(%rsp), %ymm9, %ymm9
	.loc 1 1345 65
	vmovdqu	%ymm4, 96(%r8)
	.loc 1 1345 77
	vmovdqu	1408(%rsp), %ymm4
	.loc 1 1346 2
	vpandn	%ymm11, %ymm4, %ymm7
	.loc 1 1346 29
	vpand	%ymm0, %ymm9, %ymm9
	.loc 1 1346 46
	vpxor	(%rbx), %ymm7, %ymm7
	.loc 1 1346 63
	vpxor	2432(%rsp), %ymm9, %ymm9
	.loc 1 1347 2
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 1347 28
	vpandn	%ymm5, %ymm9, %ymm9
	.loc 1 1347 57
	vpxor	1216(%rsp), %ymm7, %ymm7
	.loc 1 1347 72
	vpxor	96(%rax), %ymm9, %ymm9
	.loc 1 1348 2
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 1348 17
	vpand	%ymm8, %ymm9, %ymm9
	.loc 1 1348 33
	vpxor	32(%r14), %ymm7, %ymm7
	.loc 1 1348 51
	vpxor	96(%rax), %ymm9, %ymm9
	.loc 1 1348 70
	vpand	%ymm0, %ymm7, %ymm7
	.loc 1 1348 85
	vpand	%ymm14, %ymm9, %ymm9
	.loc 1 1349 2
	vpxor	2112(%rsp), %ymm7, %ymm7
	.loc 1 1349 18
	vpxor	640(%rsp), %ymm9, %ymm9
	.loc 1 1349 35
	vpand	%ymm5, %ymm7, %ymm7
	.loc 1 1349 50
	vpand	%ymm15, %ymm9, %ymm9
	.loc 1 1349 66
	vpxor	1568(%rsp), %ymm7, %ymm7
	.loc 1 1349 81
	vpxor	992(%rsp), %ymm9, %ymm9
	.loc 1 1350 2
	vpand	%ymm8, %ymm7, %ymm7
	.loc 1 1350 16
	vpandn	%ymm2, %ymm9, %ymm9
	.loc 1 1350 44
	vpxor	2592(%rsp), %ymm7, %ymm7
	.loc 1 1350 60
	vpxor	1696(%rsp), %ymm9, %ymm9
	.loc 1 1350 78
	vpand	%ymm14, %ymm7, %ymm7
	.loc 1 1351 2
	vmovdqu	%ymm9, 32(%r8)
	.loc 1 1351 15
	vmovdqu	2208(%rsp), %ymm9
	.loc 1 1351 27
	vpandn	%ymm11, %ymm9, %ymm4
	.loc 1 1351 55
	vpxor	32(%r11), %ymm7, %ymm7
	.loc 1 1351 72
	vpxor	1728(%rsp), %ymm4, %ymm4
	.loc 1 1352 2
	vpandn	%ymm15, %ymm7, %ymm7
	.loc 1 1352 28
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1352 42
	vpxor	%ymm9, %ymm7, %ymm7
	.loc 1 1352 57
	vpxor	2464(%rsp), %ymm4, %ymm4
	.loc 1 1352 73
	vpand	%ymm2, %ymm7, %ymm7
	.loc 1 1353 2
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1353 29
	vpxor	32(%r9), %ymm7, %ymm7
	.loc 1 1353 46
	vpxor	1152(%rsp), %ymm4, %ymm4
	.loc 1 1353 61
	vmovdqu	928(%rsp), %ymm11
	.loc 1 1353 72
	vpandn	%ymm1, %ymm11, %ymm11
	.loc 1 1354 2
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1354 29
	vpxor	2048(%rsp), %ymm11, %ymm11
	.loc 1 1354 47
	vpxor	(%rdx), %ymm4, %ymm4
	.loc 1 1354 64
	vpand	%ymm3, %ymm11, %ymm11
	.loc 1 1355 2
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1355 29
	vpxor	96(%rbx), %ymm11, %ymm11
	.loc 1 1355 48
	vpxor	1152(%rsp), %ymm4, %ymm4
	.loc 1 1355 63
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 1356 2
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1356 28
	vpxor	544(%rsp), %ymm11, %ymm11
	.loc 1 1356 45
	vpxor	1344(%rsp), %ymm4, %ymm4
	.loc 1 1356 60
	vpand	%ymm5, %ymm11, %ymm11
	.loc 1 1356 77
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1357 2
	vpxor	(%rax), %ymm11, %ymm11
	.loc 1 1357 21
	vpxor	32(%rbx), %ymm4, %ymm4
	.loc 1 1357 38
	vpand	%ymm8, %ymm11, %ymm11
	.loc 1 1357 54
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1357 68
	vpxor	(%r9), %ymm11, %ymm11
	.loc 1 1358 2
	vpxor	544(%rsp), %ymm4, %ymm4
	.loc 1 1358 17
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 1358 45
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1358 59
	vpxor	32(%rsp), %ymm11, %ymm11
	.loc 1 1358 76
	vpxor	1888(%rsp), %ymm4, %ymm4
	.loc 1 1359 2
	vpand	%ymm15, %ymm11, %ymm11
	.loc 1 1359 18
	vmovdqu	%ymm4, 32(%r9)
	.loc 1 1359 30
	vpand	1184(%rsp), %ymm1, %ymm4
	.loc 1 1359 45
	vpxor	288(%rsp), %ymm11, %ymm11
	.loc 1 1359 62
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1360 2
	vpandn	%ymm2, %ymm11, %ymm11
	.loc 1 1360 30
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1360 45
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1360 61
	vpxor	352(%rsp), %ymm4, %ymm4
	.loc 1 1360 76
	vmovdqu	%ymm11, 32(%rbx)
	.loc 1 1361 2
	vpand	2112(%rsp), %ymm1, %ymm11
	.loc 1 1361 19
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1361 34
	vpxor	896(%rsp), %ymm11, %ymm11
	.loc 1 1361 51
	vpxor	1024(%rsp), %ymm4, %ymm4
	.loc 1 1361 66
	vpand	%ymm3, %ymm11, %ymm11
	.loc 1 1361 83
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1362 2
	vpxor	320(%rsp), %ymm11, %ymm11
	.loc 1 1362 19
	vpxor	96(%r11), %ymm4, %ymm4
	.loc 1 1362 36
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 1362 65
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 1362 79
	vpxor	1472(%rsp), %ymm11, %ymm11
	.loc 1 1363 2
	vpxor	2048(%rsp), %ymm4, %ymm4
	.loc 1 1363 18
	vpandn	%ymm5, %ymm11, %ymm11
	.loc 1 1363 47
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1363 61
	vpxor	%ymm12, %ymm11, %ymm11
	.loc 1 1363 78
	vpxor	96(%r11), %ymm4, %ymm4
	.loc 1 1364 2
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 1364 30
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1364 44
	vpxor	64(%r8), %ymm11, %ymm11
	.loc 1 1364 63
	vpxor	1248(%rsp), %ymm4, %ymm4
	.loc 1 1364 78
	vpand	%ymm14, %ymm11, %ymm11
	.loc 1 1365 2
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1365 16
	vpxor	%ymm11, %ymm13, %ymm13
	.loc 1 1365 31
	vpxor	608(%rsp), %ymm4, %ymm4
	.loc 1 1365 46
	vpandn	%ymm15, %ymm13, %ymm13
	.loc 1 1365 72
	vpand	576(%rsp), %ymm1, %ymm1
	.loc 1 1366 2
	vpxor	1248(%rsp), %ymm13, %ymm13
	.loc 1 1366 17
	vpxor	2464(%rsp), %ymm1, %ymm1
	.loc 1 1366 33
	vpandn	%ymm2, %ymm13, %ymm13
	.loc 1 1366 59
	vpandn	%ymm3, %ymm1, %ymm1
	.loc 1 1366 86
	vpxor	160(%rsp), %ymm13, %ymm13
	.loc 1 1367 2
	vpxor	%ymm9, %ymm1, %ymm1
	.loc 1 1367 17
	vmovdqu	2048(%rsp), %ymm11
	.loc 1 1367 29
	vmovdqu	%ymm4, 96(%r11)
	.loc 1 1367 41
	vpandn	%ymm3, %ymm11, %ymm4
	.loc 1 1367 69
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1367 84
	vpxor	1152(%rsp), %ymm4, %ymm4
	.loc 1 1368 2
	vpxor	2112(%rsp), %ymm1, %ymm1
	.loc 1 1368 18
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1368 33
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1368 60
	vpxor	1632(%rsp), %ymm4, %ymm4
	.loc 1 1368 75
	vpxor	(%rbx), %ymm1, %ymm1
	.loc 1 1369 2
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1369 17
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1369 31
	vpxor	(%r11), %ymm4, %ymm4
	.loc 1 1369 48
	vpxor	(%rbx), %ymm1, %ymm1
	.loc 1 1369 65
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1370 2
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1370 16
	vpxor	(%r14), %ymm4, %ymm4
	.loc 1 1370 34
	vpxor	(%rdx), %ymm1, %ymm1
	.loc 1 1370 51
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1370 77
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1371 2
	vpxor	32(%r11), %ymm4, %ymm4
	.loc 1 1371 19
	vpxor	64(%r8), %ymm1, %ymm1
	.loc 1 1371 36
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1371 50
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1371 64
	vpxor	1952(%rsp), %ymm4, %ymm4
	.loc 1 1371 80
	vpxor	352(%rsp), %ymm1, %ymm1
	.loc 1 1372 2
	vpandn	%ymm2, %ymm4, %ymm4
	.loc 1 1372 28
	vmovdqu	%ymm1, 64(%r8)
	.loc 1 1372 40
	vpand	1216(%rsp), %ymm3, %ymm1
	.loc 1 1372 56
	vpxor	1472(%rsp), %ymm4, %ymm4
	.loc 1 1372 71
	vpxor	1184(%rsp), %ymm1, %ymm1
	.loc 1 1372 86
	vmovdqu	%ymm4, 32(%r11)
	.loc 1 1373 2
	vmovdqu	32(%rsp), %ymm4
	.loc 1 1373 12
	vmovdqu	%ymm13, 32(%rsp)
	.loc 1 1373 22
	vpandn	%ymm3, %ymm4, %ymm13
	.loc 1 1373 49
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1373 76
	vpxor	(%rdx), %ymm13, %ymm13
	.loc 1 1374 2
	vpxor	2368(%rsp), %ymm1, %ymm1
	.loc 1 1374 18
	vpand	%ymm0, %ymm13, %ymm13
	.loc 1 1374 33
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1374 60
	vpxor	(%r14), %ymm13, %ymm13
	.loc 1 1374 78
	vpxor	96(%rdx), %ymm1, %ymm1
	.loc 1 1375 2
	vpandn	%ymm5, %ymm13, %ymm13
	.loc 1 1375 29
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1375 55
	vpxor	1792(%rsp), %ymm13, %ymm13
	.loc 1 1375 71
	vpxor	1536(%rsp), %ymm1, %ymm1
	.loc 1 1376 2
	vpandn	%ymm8, %ymm13, %ymm13
	.loc 1 1376 28
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1376 54
	vpxor	%ymm12, %ymm13, %ymm13
	.loc 1 1376 69
	vpxor	1184(%rsp), %ymm1, %ymm1
	.loc 1 1377 2
	vpandn	%ymm14, %ymm13, %ymm13
	.loc 1 1377 28
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1377 42
	vpxor	1696(%rsp), %ymm13, %ymm13
	.loc 1 1377 58
	vpxor	(%rdx), %ymm1, %ymm1
	.loc 1 1377 75
	vpandn	%ymm15, %ymm13, %ymm13
	.loc 1 1378 2
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1378 28
	vpxor	1088(%rsp), %ymm13, %ymm13
	.loc 1 1378 43
	vpxor	352(%rsp), %ymm1, %ymm1
	.loc 1 1378 58
	vpand	%ymm2, %ymm13, %ymm13
	.loc 1 1378 72
	vpand	96(%rdx), %ymm3, %ymm3
	.loc 1 1379 2
	vpxor	672(%rsp), %ymm13, %ymm13
	.loc 1 1379 17
	vpxor	96(%rax), %ymm3, %ymm3
	.loc 1 1379 36
	vmovdqu	%ymm1, 352(%rsp)
	.loc 1 1379 46
	vpand	576(%rsp), %ymm0, %ymm1
	.loc 1 1379 62
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1380 2
	vpxor	1632(%rsp), %ymm1, %ymm1
	.loc 1 1380 17
	vpxor	1280(%rsp), %ymm3, %ymm3
	.loc 1 1380 34
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1380 61
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1381 2
	vpxor	64(%r13), %ymm1, %ymm1
	.loc 1 1381 20
	vpxor	2784(%rsp), %ymm3, %ymm3
	.loc 1 1381 38
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1381 64
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1381 80
	vpxor	384(%rsp), %ymm1, %ymm1
	.loc 1 1382 2
	vpxor	576(%rsp), %ymm3, %ymm3
	.loc 1 1382 19
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1382 45
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1382 61
	vpxor	1984(%rsp), %ymm1, %ymm1
	.loc 1 1382 77
	vpxor	1728(%rsp), %ymm3, %ymm3
	.loc 1 1383 2
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1383 16
	vpandn	%ymm15, %ymm3, %ymm3
	.loc 1 1383 44
	vpxor	1504(%rsp), %ymm1, %ymm1
	.loc 1 1383 59
	vpxor	1440(%rsp), %ymm3, %ymm3
	.loc 1 1384 2
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1384 28
	vpandn	%ymm2, %ymm3, %ymm3
	.loc 1 1384 56
	vpxor	2240(%rsp), %ymm1, %ymm1
	.loc 1 1384 72
	vpxor	1472(%rsp), %ymm3, %ymm3
	.loc 1 1385 2
	vmovdqu	%ymm1, 64(%r13)
	.loc 1 1385 15
	vmovdqu	96(%rdx), %ymm1
	.loc 1 1385 27
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1385 54
	vmovdqu	%ymm3, 96(%rdx)
	.loc 1 1385 67
	vmovdqu	1408(%rsp), %ymm3
	.loc 1 1386 2
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1386 31
	vpxor	2592(%rsp), %ymm1, %ymm1
	.loc 1 1386 47
	vpxor	(%rbx), %ymm3, %ymm3
	.loc 1 1386 66
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1387 2
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1387 31
	vpxor	32(%rax), %ymm1, %ymm1
	.loc 1 1387 48
	vpxor	%ymm10, %ymm3, %ymm3
	.loc 1 1387 64
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1387 78
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1388 2
	vpxor	(%r9), %ymm1, %ymm1
	.loc 1 1388 19
	vpxor	(%rbp), %ymm3, %ymm3
	.loc 1 1388 38
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1388 64
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1388 80
	vpxor	%ymm10, %ymm1, %ymm1
	.loc 1 1389 2
	vpxor	64(%r11), %ymm3, %ymm3
	.loc 1 1389 21
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1389 35
	vpandn	%ymm15, %ymm3, %ymm3
	.loc 1 1389 63
	vpxor	1600(%rsp), %ymm1, %ymm1
	.loc 1 1389 78
	vpxor	2624(%rsp), %ymm3, %ymm3
	.loc 1 1390 2
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1390 16
	vpandn	%ymm2, %ymm3, %ymm3
	.loc 1 1390 44
	vpxor	%ymm1, %ymm4, %ymm4
	.loc 1 1390 58
	vpxor	(%r12), %ymm3, %ymm3
	.loc 1 1390 77
	vpand	32(%r14), %ymm5, %ymm1
	.loc 1 1391 2
	vmovdqu	2784(%rsp), %ymm0
	.loc 1 1391 14
	vpandn	%ymm5, %ymm0, %ymm10
	.loc 1 1391 42
	vpxor	1792(%rsp), %ymm1, %ymm1
	.loc 1 1391 58
	vpxor	992(%rsp), %ymm10, %ymm10
	.loc 1 1391 73
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1392 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1392 28
	vpxor	1888(%rsp), %ymm1, %ymm1
	.loc 1 1392 44
	vpxor	160(%rsp), %ymm10, %ymm10
	.loc 1 1392 59
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1392 73
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1393 2
	vpxor	%ymm12, %ymm1, %ymm1
	.loc 1 1393 17
	vpxor	%ymm12, %ymm10, %ymm10
	.loc 1 1393 32
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1393 46
	vpandn	%ymm15, %ymm10, %ymm10
	.loc 1 1393 72
	vpxor	%ymm1, %ymm11, %ymm11
	.loc 1 1394 2
	vpxor	1888(%rsp), %ymm10, %ymm10
	.loc 1 1394 18
	vpand	%ymm2, %ymm11, %ymm11
	.loc 1 1394 34
	vpandn	%ymm2, %ymm10, %ymm10
	.loc 1 1394 60
	vpxor	2464(%rsp), %ymm11, %ymm11
	.loc 1 1394 78
	vpxor	32(%r14), %ymm10, %ymm10
	.loc 1 1395 2
	vmovdqu	128(%rsp), %ymm1
	.loc 1 1395 12
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1395 39
	vmovdqu	992(%rsp), %ymm5
	.loc 1 1395 50
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1395 78
	vpxor	2080(%rsp), %ymm1, %ymm1
	.loc 1 1396 2
	vmovdqu	%ymm10, 32(%rax)
	.loc 1 1396 14
	vpxor	2496(%rsp), %ymm5, %ymm10
	.loc 1 1396 31
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1396 45
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1396 71
	vpxor	64(%r12), %ymm1, %ymm1
	.loc 1 1397 2
	vpxor	96(%r12), %ymm10, %ymm10
	.loc 1 1397 19
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1397 45
	vpandn	%ymm15, %ymm10, %ymm10
	.loc 1 1397 71
	vpxor	160(%rsp), %ymm1, %ymm1
	.loc 1 1397 86
	vpxor	704(%rsp), %ymm10, %ymm10
	.loc 1 1398 2
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1398 16
	vpand	%ymm2, %ymm10, %ymm10
	.loc 1 1398 30
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1398 46
	vpxor	(%rdx), %ymm10, %ymm10
	.loc 1 1398 63
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1399 2
	vpand	1440(%rsp), %ymm8, %ymm8
	.loc 1 1399 17
	vpxor	1280(%rsp), %ymm5, %ymm5
	.loc 1 1399 34
	vpxor	704(%rsp), %ymm8, %ymm8
	.loc 1 1399 49
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1400 2
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1400 28
	vpxor	832(%rsp), %ymm5, %ymm5
	.loc 1 1400 45
	vpxor	1248(%rsp), %ymm8, %ymm8
	.loc 1 1400 60
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1401 2
	vpand	%ymm15, %ymm8, %ymm8
	.loc 1 1401 16
	vpxor	(%rax), %ymm5, %ymm5
	.loc 1 1401 35
	vpxor	(%rbx), %ymm8, %ymm8
	.loc 1 1401 52
	vpand	%ymm2, %ymm5, %ymm5
	.loc 1 1401 68
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 1402 2
	vpxor	544(%rsp), %ymm5, %ymm5
	.loc 1 1402 19
	vpxor	32(%r13), %ymm8, %ymm8
	.loc 1 1402 37
	vmovdqu	%ymm5, (%rax)
	.loc 1 1402 50
	vmovdqu	2496(%rsp), %ymm5
	.loc 1 1402 62
	vmovdqu	%ymm8, 32(%rcx)
	.loc 1 1402 74
	vpandn	%ymm14, %ymm5, %ymm8
	.loc 1 1403 2
	vmovdqu	%ymm1, (%rdx)
	.loc 1 1403 14
	vpand	672(%rsp), %ymm14, %ymm1
	.loc 1 1403 29
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1403 45
	vpxor	736(%rsp), %ymm1, %ymm1
	.loc 1 1403 60
	vpandn	%ymm15, %ymm0, %ymm0
	.loc 1 1404 2
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1404 28
	vpxor	%ymm0, %ymm9, %ymm9
	.loc 1 1404 45
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1404 61
	vpandn	%ymm2, %ymm9, %ymm9
	.loc 1 1405 2
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1405 30
	vpxor	544(%rsp), %ymm9, %ymm9
	.loc 1 1405 47
	vpxor	1440(%rsp), %ymm5, %ymm5
	.loc 1 1405 64
	vpand	1760(%rsp), %ymm14, %ymm14
	.loc 1 1405 80
	vpand	864(%rsp), %ymm15, %ymm8
	.loc 1 1406 2
	vpxor	2304(%rsp), %ymm14, %ymm14
	.loc 1 1406 18
	vpxor	%ymm12, %ymm8, %ymm8
	.loc 1 1406 33
	vpand	%ymm15, %ymm14, %ymm14
	.loc 1 1406 47
	vpand	%ymm2, %ymm8, %ymm8
	.loc 1 1406 61
	vpxor	512(%rsp), %ymm14, %ymm14
	.loc 1 1406 76
	vpxor	1632(%rsp), %ymm8, %ymm8
	.loc 1 1407 2
	vpand	%ymm2, %ymm14, %ymm14
	.loc 1 1407 16
	vpand	2688(%rsp), %ymm15, %ymm1
	.loc 1 1407 32
	vpxor	%ymm14, %ymm6, %ymm6
	.loc 1 1407 46
	vpxor	608(%rsp), %ymm1, %ymm1
	.loc 1 1407 61
	vpand	96(%rax), %ymm15, %ymm15
	.loc 1 1408 2
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1408 28
	vpxor	96(%rcx), %ymm15, %ymm15
	.loc 1 1408 45
	vpxor	(%r11), %ymm1, %ymm1
	.loc 1 1408 62
	vpand	%ymm2, %ymm15, %ymm15
	.loc 1 1409 2
	vpandn	%ymm2, %ymm12, %ymm12
	.loc 1 1409 30
	vpxor	64(%rax), %ymm15, %ymm15
	.loc 1 1409 47
	vpxor	32(%r14), %ymm12, %ymm12
	.loc 1 1409 67
	vpand	96(%r14), %ymm2, %ymm14
	.loc 1 1409 85
	vmovdqu	2240(%rsp), %ymm0
	.loc 1 1410 2
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1410 30
	vpxor	(%r13), %ymm14, %ymm14
	.loc 1 1410 48
	vpxor	96(%rbx), %ymm0, %ymm0
	.loc 1 1410 67
	vmovdqu	32(%r10), %ymm2
	.loc 1 1410 79
	vmovdqu	%ymm0, 64(%rax)
	.loc 1 1411 2
	vpxor	64(%rsp), %ymm2, %ymm0
	.loc 1 1411 19
	vmovdqu	%ymm14, (%rcx)
	.loc 1 1411 31
	vpxor	2816(%rsp), %ymm2, %ymm14
	.loc 1 1411 47
	vpand	2816(%rsp), %ymm0, %ymm0
	.loc 1 1411 65
	vpxor	2912(%rsp), %ymm14, %ymm2
	.loc 1 1411 81
	vmovdqu	%ymm12, 96(%rbx)
	.loc 1 1412 2
	vpxor	%ymm14, %ymm0, %ymm12
	.loc 1 1412 18
	vpxor	2880(%rsp), %ymm14, %ymm14
	.loc 1 1412 34
	vmovdqu	%ymm1, (%r11)
	.loc 1 1412 46
	vpxor	2944(%rsp), %ymm2, %ymm1
	.loc 1 1412 62
	vpor	2912(%rsp), %ymm14, %ymm14
	.loc 1 1412 78
	vpor	2976(%rsp), %ymm1, %ymm1
	.loc 1 1413 2
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 1413 18
	vpxor	2976(%rsp), %ymm2, %ymm2
	.loc 1 1413 34
	vpxor	96(%r10), %ymm12, %ymm12
	.loc 1 1413 53
	vpxor	3040(%rsp), %ymm2, %ymm14
	.loc 1 1413 69
	vmovdqu	%ymm15, 96(%rax)
	.loc 1 1413 81
	vpxor	%ymm2, %ymm1, %ymm15
	.loc 1 1414 2
	vpxor	3008(%rsp), %ymm2, %ymm2
	.loc 1 1414 18
	vmovdqu	%ymm8, 96(%rcx)
	.loc 1 1414 30
	vpandn	%ymm12, %ymm0, %ymm8
	.loc 1 1414 58
	vpand	3040(%rsp), %ymm2, %ymm2
	.loc 1 1414 74
	vpxor	96(%r10), %ymm0, %ymm0
	.loc 1 1415 2
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1415 16
	vpxor	%ymm0, %ymm8, %ymm2
	.loc 1 1415 31
	vpxor	%ymm0, %ymm1, %ymm12
	.loc 1 1415 47
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1415 62
	vpxor	3072(%rsp), %ymm14, %ymm0
	.loc 1 1416 2
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1416 28
	vpandn	3104(%rsp), %ymm0, %ymm0
	.loc 1 1416 58
	vpxor	%ymm1, %ymm8, %ymm8
	.loc 1 1416 72
	vpxor	3104(%rsp), %ymm14, %ymm14
	.loc 1 1417 2
	vpxor	3200(%rsp), %ymm14, %ymm15
	.loc 1 1417 18
	vpxor	%ymm14, %ymm0, %ymm1
	.loc 1 1417 33
	vpxor	3136(%rsp), %ymm14, %ymm14
	.loc 1 1417 49
	vmovdqu	%ymm6, (%r13)
	.loc 1 1417 62
	vpxor	3232(%rsp), %ymm15, %ymm6
	.loc 1 1418 2
	vpandn	3200(%rsp), %ymm14, %ymm14
	.loc 1 1418 30
	vpandn	2656(%rsp), %ymm6, %ymm6
	.loc 1 1418 58
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 1418 74
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1419 2
	vpxor	%ymm12, %ymm1, %ymm1
	.loc 1 1419 17
	vpxor	2848(%rsp), %ymm15, %ymm14
	.loc 1 1419 33
	vmovdqu	%ymm9, 64(%r11)
	.loc 1 1419 46
	vpxor	%ymm15, %ymm6, %ymm9
	.loc 1 1419 61
	vpxor	3264(%rsp), %ymm15, %ymm15
	.loc 1 1419 77
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1420 2
	vpandn	2848(%rsp), %ymm15, %ymm15
	.loc 1 1420 30
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 1420 47
	vpxor	%ymm15, %ymm6, %ymm6
	.loc 1 1420 61
	vpxor	%ymm12, %ymm1, %ymm15
	.loc 1 1420 76
	vpxor	%ymm12, %ymm6, %ymm0
	.loc 1 1421 2
	vpxor	%ymm12, %ymm9, %ymm9
	.loc 1 1421 19
	vpxor	64(%r10), %ymm2, %ymm2
	.loc 1 1421 36
	vpand	%ymm9, %ymm6, %ymm6
	.loc 1 1421 51
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1421 77
	vpxor	%ymm6, %ymm1, %ymm1
	.loc 1 1422 2
	vpxor	64(%r10), %ymm8, %ymm8
	.loc 1 1422 19
	vpxor	3296(%rsp), %ymm14, %ymm6
	.loc 1 1422 35
	vpxor	%ymm8, %ymm1, %ymm9
	.loc 1 1422 50
	vpxor	%ymm8, %ymm2, %ymm12
	.loc 1 1422 65
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1422 79
	vpxor	64(%rbp), %ymm12, %ymm8
	.loc 1 1423 2
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1423 16
	vpand	3328(%rsp), %ymm6, %ymm6
	.loc 1 1423 32
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1423 46
	vpxor	3328(%rsp), %ymm14, %ymm15
	.loc 1 1423 62
	vpor	%ymm2, %ymm8, %ymm8
	.loc 1 1423 76
	vpxor	64(%rbp), %ymm2, %ymm2
	.loc 1 1424 2
	vpxor	%ymm8, %ymm12, %ymm12
	.loc 1 1424 18
	vpxor	3392(%rsp), %ymm15, %ymm8
	.loc 1 1424 34
	vpxor	64(%rcx), %ymm12, %ymm1
	.loc 1 1424 52
	vmovdqu	%ymm14, 2848(%rsp)
	.loc 1 1424 62
	vmovdqu	64(%rcx), %ymm14
	.loc 1 1424 74
	vpandn	%ymm12, %ymm14, %ymm14
	.loc 1 1425 2
	vpxor	%ymm15, %ymm6, %ymm12
	.loc 1 1425 17
	vmovdqu	%ymm5, 64(%rcx)
	.loc 1 1425 30
	vpxor	64(%rdx), %ymm14, %ymm5
	.loc 1 1425 48
	vmovdqu	%ymm10, (%rbx)
	.loc 1 1425 60
	vmovdqu	64(%rdx), %ymm10
	.loc 1 1425 72
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1426 2
	vpxor	3360(%rsp), %ymm15, %ymm15
	.loc 1 1426 18
	vpxor	1824(%rsp), %ymm8, %ymm14
	.loc 1 1426 34
	vpor	3392(%rsp), %ymm15, %ymm15
	.loc 1 1426 50
	vpor	3456(%rsp), %ymm14, %ymm14
	.loc 1 1426 66
	vpxor	%ymm15, %ymm6, %ymm6
	.loc 1 1426 80
	vpxor	3456(%rsp), %ymm8, %ymm8
	.loc 1 1427 2
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 1427 19
	vpxor	3488(%rsp), %ymm8, %ymm15
	.loc 1 1427 35
	vmovdqu	%ymm11, 64(%rdx)
	.loc 1 1427 48
	vpxor	%ymm8, %ymm14, %ymm11
	.loc 1 1427 63
	vpxor	3168(%rsp), %ymm8, %ymm8
	.loc 1 1427 79
	vmovdqu	%ymm4, (%rbp)
	.loc 1 1428 2
	vpandn	%ymm12, %ymm6, %ymm4
	.loc 1 1428 29
	vpandn	3488(%rsp), %ymm8, %ymm8
	.loc 1 1428 57
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 1428 72
	vpxor	%ymm8, %ymm14, %ymm14
	.loc 1 1428 86
	vpxor	%ymm6, %ymm4, %ymm8
	.loc 1 1429 2
	vpxor	%ymm6, %ymm14, %ymm12
	.loc 1 1429 17
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1429 33
	vpxor	3520(%rsp), %ymm15, %ymm6
	.loc 1 1429 49
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 1429 76
	vpor	3552(%rsp), %ymm6, %ymm6
	.loc 1 1430 2
	vpxor	%ymm14, %ymm4, %ymm4
	.loc 1 1430 16
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1430 32
	vpxor	1920(%rsp), %ymm15, %ymm14
	.loc 1 1430 48
	vpxor	%ymm15, %ymm6, %ymm11
	.loc 1 1430 63
	vpxor	3424(%rsp), %ymm15, %ymm15
	.loc 1 1430 79
	vmovdqu	%ymm0, 2240(%rsp)
	.loc 1 1431 2
	vpxor	32(%r12), %ymm14, %ymm0
	.loc 1 1431 20
	vpor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1431 36
	vpand	96(%rbp), %ymm0, %ymm0
	.loc 1 1431 55
	vpxor	%ymm15, %ymm6, %ymm6
	.loc 1 1431 69
	vpxor	96(%rbp), %ymm14, %ymm14
	.loc 1 1432 2
	vpxor	%ymm12, %ymm11, %ymm11
	.loc 1 1432 19
	vpxor	2176(%rsp), %ymm14, %ymm15
	.loc 1 1432 35
	vmovdqu	%ymm3, (%r12)
	.loc 1 1432 48
	vpxor	%ymm14, %ymm0, %ymm3
	.loc 1 1432 64
	vpxor	2752(%rsp), %ymm14, %ymm14
	.loc 1 1432 80
	vpand	%ymm6, %ymm11, %ymm11
	.loc 1 1433 2
	vpor	2176(%rsp), %ymm14, %ymm14
	.loc 1 1433 18
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 1433 34
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 1433 50
	vpxor	%ymm12, %ymm11, %ymm14
	.loc 1 1433 66
	vpxor	%ymm12, %ymm0, %ymm6
	.loc 1 1433 82
	vpxor	%ymm12, %ymm3, %ymm3
	.loc 1 1434 2
	vpxor	%ymm9, %ymm8, %ymm8
	.loc 1 1434 17
	vpandn	%ymm3, %ymm0, %ymm0
	.loc 1 1434 46
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1434 72
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 1435 2
	vpxor	%ymm9, %ymm4, %ymm4
	.loc 1 1435 17
	vpxor	2016(%rsp), %ymm15, %ymm3
	.loc 1 1435 34
	vpxor	%ymm4, %ymm11, %ymm0
	.loc 1 1435 50
	vpxor	%ymm4, %ymm8, %ymm12
	.loc 1 1435 65
	vpxor	%ymm4, %ymm14, %ymm14
	.loc 1 1435 79
	vpxor	%ymm12, %ymm2, %ymm4
	.loc 1 1436 2
	vpand	%ymm14, %ymm11, %ymm11
	.loc 1 1436 18
	vpor	800(%rsp), %ymm3, %ymm3
	.loc 1 1436 35
	vpxor	%ymm11, %ymm8, %ymm8
	.loc 1 1436 50
	vpxor	800(%rsp), %ymm15, %ymm14
	.loc 1 1436 65
	vpandn	%ymm4, %ymm8, %ymm11
	.loc 1 1437 2
	vpxor	%ymm2, %ymm8, %ymm8
	.loc 1 1437 16
	vpxor	%ymm11, %ymm12, %ymm12
	.loc 1 1437 33
	vpxor	1664(%rsp), %ymm14, %ymm4
	.loc 1 1437 48
	vpxor	%ymm12, %ymm1, %ymm11
	.loc 1 1437 64
	vpor	%ymm12, %ymm1, %ymm1
	.loc 1 1437 79
	vpxor	%ymm14, %ymm3, %ymm12
	.loc 1 1438 2
	vmovdqu	%ymm2, 64(%r12)
	.loc 1 1438 14
	vpxor	%ymm1, %ymm5, %ymm2
	.loc 1 1438 29
	vpor	%ymm1, %ymm5, %ymm5
	.loc 1 1438 45
	vpxor	1120(%rsp), %ymm14, %ymm14
	.loc 1 1438 60
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1439 2
	vpandn	1664(%rsp), %ymm14, %ymm14
	.loc 1 1439 29
	vpxor	%ymm5, %ymm10, %ymm1
	.loc 1 1439 44
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 1439 60
	vpxor	(%rsp), %ymm4, %ymm14
	.loc 1 1439 75
	vpxor	3616(%rsp), %ymm4, %ymm4
	.loc 1 1440 2
	vpor	3616(%rsp), %ymm14, %ymm14
	.loc 1 1440 18
	vmovdqu	%ymm9, 96(%r14)
	.loc 1 1440 32
	vpxor	(%r10), %ymm4, %ymm9
	.loc 1 1440 50
	vmovdqu	%ymm15, 96(%r12)
	.loc 1 1440 62
	vpxor	%ymm4, %ymm14, %ymm15
	.loc 1 1440 76
	vpxor	64(%r9), %ymm4, %ymm4
	.loc 1 1441 2
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 1441 18
	vpand	(%r10), %ymm4, %ymm4
	.loc 1 1441 35
	vmovdqu	%ymm5, (%r9)
	.loc 1 1441 48
	vpandn	%ymm12, %ymm3, %ymm5
	.loc 1 1441 77
	vpxor	%ymm4, %ymm14, %ymm14
	.loc 1 1442 2
	vpxor	%ymm6, %ymm3, %ymm3
	.loc 1 1442 18
	vpxor	3584(%rsp), %ymm9, %ymm4
	.loc 1 1442 35
	vpxor	%ymm3, %ymm14, %ymm12
	.loc 1 1442 51
	vmovdqu	%ymm6, 2176(%rsp)
	.loc 1 1442 61
	vpxor	%ymm3, %ymm5, %ymm6
	.loc 1 1442 77
	vpxor	%ymm3, %ymm15, %ymm15
	.loc 1 1443 2
	vpor	32(%rdx), %ymm4, %ymm4
	.loc 1 1443 19
	vpandn	%ymm15, %ymm14, %ymm14
	.loc 1 1443 45
	vpxor	32(%rdx), %ymm9, %ymm9
	.loc 1 1443 64
	vpxor	%ymm14, %ymm5, %ymm5
	.loc 1 1443 80
	vpxor	1312(%rsp), %ymm9, %ymm14
	.loc 1 1444 2
	vpxor	%ymm9, %ymm4, %ymm15
	.loc 1 1444 17
	vpxor	1376(%rsp), %ymm9, %ymm9
	.loc 1 1444 34
	vpxor	64(%r14), %ymm14, %ymm3
	.loc 1 1444 53
	vpand	1312(%rsp), %ymm9, %ymm9
	.loc 1 1444 70
	vpandn	32(%rbp), %ymm3, %ymm3
	.loc 1 1445 2
	vpxor	%ymm9, %ymm4, %ymm4
	.loc 1 1445 17
	vpxor	32(%rbp), %ymm14, %ymm14
	.loc 1 1445 34
	vpxor	%ymm12, %ymm15, %ymm15
	.loc 1 1445 49
	vpxor	96(%r9), %ymm14, %ymm9
	.loc 1 1445 67
	vmovdqu	%ymm10, 608(%rsp)
	.loc 1 1445 77
	vpxor	%ymm14, %ymm3, %ymm10
	.loc 1 1446 2
	vpxor	(%r8), %ymm14, %ymm14
	.loc 1 1446 19
	vmovdqu	%ymm13, 2688(%rsp)
	.loc 1 1446 29
	vpandn	%ymm15, %ymm4, %ymm13
	.loc 1 1446 55
	vpand	96(%r9), %ymm14, %ymm14
	.loc 1 1446 72
	vpxor	%ymm4, %ymm12, %ymm12
	.loc 1 1447 2
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 1447 18
	vpxor	%ymm12, %ymm13, %ymm14
	.loc 1 1447 33
	vpxor	%ymm12, %ymm3, %ymm4
	.loc 1 1447 49
	vpxor	%ymm12, %ymm10, %ymm10
	.loc 1 1447 64
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 1447 79
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1448 2
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 1448 17
	vpxor	%ymm3, %ymm13, %ymm13
	.loc 1 1448 32
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1448 49
	vpxor	96(%r13), %ymm9, %ymm10
	.loc 1 1448 68
	vpxor	%ymm5, %ymm13, %ymm15
	.loc 1 1448 83
	vpxor	%ymm5, %ymm6, %ymm3
	.loc 1 1449 2
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 1449 17
	vpxor	%ymm3, %ymm8, %ymm5
	.loc 1 1449 33
	vpand	%ymm14, %ymm13, %ymm13
	.loc 1 1449 47
	vmovdqu	96(%r8), %ymm14
	.loc 1 1449 59
	vpandn	%ymm10, %ymm14, %ymm12
	.loc 1 1449 86
	vpxor	%ymm13, %ymm6, %ymm6
	.loc 1 1450 2
	vpxor	%ymm9, %ymm14, %ymm13
	.loc 1 1450 17
	vpor	%ymm6, %ymm5, %ymm5
	.loc 1 1450 33
	vpxor	%ymm8, %ymm6, %ymm6
	.loc 1 1450 47
	vpxor	%ymm5, %ymm3, %ymm3
	.loc 1 1450 64
	vpxor	%ymm13, %ymm7, %ymm10
	.loc 1 1450 78
	vpxor	%ymm3, %ymm11, %ymm5
	.loc 1 1451 2
	vpand	%ymm3, %ymm11, %ymm11
	.loc 1 1451 19
	vpxor	%ymm13, %ymm12, %ymm3
	.loc 1 1451 35
	vmovdqu	%ymm8, 96(%r9)
	.loc 1 1451 47
	vpxor	%ymm11, %ymm2, %ymm8
	.loc 1 1451 62
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1451 77
	vpxor	32(%r8), %ymm13, %ymm13
	.loc 1 1452 2
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1452 16
	vpandn	%ymm7, %ymm13, %ymm13
	.loc 1 1452 42
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1452 56
	vpxor	%ymm13, %ymm12, %ymm12
	.loc 1 1452 72
	vpxor	32(%r9), %ymm10, %ymm13
	.loc 1 1453 2
	vpxor	32(%rbx), %ymm10, %ymm10
	.loc 1 1453 19
	vmovdqu	32(%rbx), %ymm11
	.loc 1 1453 32
	vmovdqu	%ymm0, 1632(%rsp)
	.loc 1 1453 43
	vpandn	%ymm13, %ymm11, %ymm0
	.loc 1 1453 71
	vpxor	32(%rsp), %ymm10, %ymm13
	.loc 1 1453 86
	vmovdqu	%ymm9, 512(%rsp)
	.loc 1 1454 2
	vpxor	%ymm10, %ymm0, %ymm9
	.loc 1 1454 18
	vpxor	96(%r11), %ymm10, %ymm10
	.loc 1 1454 35
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1454 51
	vpand	32(%rsp), %ymm10, %ymm10
	.loc 1 1454 66
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1455 2
	vpxor	%ymm10, %ymm0, %ymm0
	.loc 1 1455 18
	vpxor	%ymm4, %ymm12, %ymm12
	.loc 1 1455 34
	vpxor	64(%r8), %ymm13, %ymm10
	.loc 1 1455 51
	vmovdqu	%ymm4, 2304(%rsp)
	.loc 1 1455 61
	vpxor	%ymm12, %ymm0, %ymm4
	.loc 1 1455 77
	vpxor	%ymm12, %ymm3, %ymm11
	.loc 1 1456 2
	vpxor	%ymm12, %ymm9, %ymm9
	.loc 1 1456 19
	vpand	32(%r11), %ymm10, %ymm10
	.loc 1 1456 36
	vpand	%ymm9, %ymm0, %ymm0
	.loc 1 1456 53
	vpxor	32(%r11), %ymm13, %ymm13
	.loc 1 1456 70
	vpxor	%ymm0, %ymm3, %ymm3
	.loc 1 1457 2
	vpxor	2688(%rsp), %ymm13, %ymm9
	.loc 1 1457 18
	vpxor	%ymm13, %ymm10, %ymm0
	.loc 1 1457 33
	vpxor	352(%rsp), %ymm13, %ymm13
	.loc 1 1457 48
	vpxor	96(%rdx), %ymm9, %ymm12
	.loc 1 1457 67
	vpandn	2688(%rsp), %ymm13, %ymm13
	.loc 1 1458 2
	vmovdqu	%ymm7, 864(%rsp)
	.loc 1 1458 12
	vmovdqu	64(%r13), %ymm7
	.loc 1 1458 25
	vpandn	%ymm12, %ymm7, %ymm14
	.loc 1 1458 52
	vpxor	%ymm13, %ymm10, %ymm10
	.loc 1 1458 66
	vpxor	%ymm7, %ymm9, %ymm9
	.loc 1 1458 82
	vpxor	%ymm4, %ymm0, %ymm0
	.loc 1 1459 2
	vpxor	(%r12), %ymm9, %ymm13
	.loc 1 1459 20
	vpxor	%ymm9, %ymm14, %ymm12
	.loc 1 1459 36
	vpxor	(%rbp), %ymm9, %ymm9
	.loc 1 1459 55
	vpand	%ymm10, %ymm0, %ymm0
	.loc 1 1459 71
	vpor	(%r12), %ymm9, %ymm9
	.loc 1 1460 2
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1460 16
	vpxor	%ymm9, %ymm14, %ymm14
	.loc 1 1460 31
	vpxor	%ymm4, %ymm0, %ymm10
	.loc 1 1460 46
	vpxor	%ymm4, %ymm14, %ymm9
	.loc 1 1460 61
	vpxor	%ymm4, %ymm12, %ymm12
	.loc 1 1460 77
	vpxor	%ymm15, %ymm11, %ymm11
	.loc 1 1461 2
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 1461 17
	vpand	%ymm3, %ymm11, %ymm11
	.loc 1 1461 34
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 1461 50
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 1461 66
	vpxor	64(%rdx), %ymm13, %ymm14
	.loc 1 1461 83
	vpxor	%ymm3, %ymm0, %ymm4
	.loc 1 1462 2
	vpxor	%ymm3, %ymm11, %ymm12
	.loc 1 1462 19
	vpxor	%ymm3, %ymm10, %ymm10
	.loc 1 1462 34
	vpxor	%ymm12, %ymm6, %ymm3
	.loc 1 1462 50
	vpandn	%ymm10, %ymm0, %ymm0
	.loc 1 1462 78
	vpand	32(%rax), %ymm14, %ymm14
	.loc 1 1463 2
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 1463 19
	vpxor	32(%rax), %ymm13, %ymm10
	.loc 1 1463 36
	vpandn	%ymm3, %ymm11, %ymm0
	.loc 1 1463 65
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1463 81
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 1464 2
	vpxor	(%rbx), %ymm10, %ymm3
	.loc 1 1464 20
	vpxor	%ymm12, %ymm5, %ymm0
	.loc 1 1464 37
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1464 66
	vpxor	%ymm10, %ymm14, %ymm5
	.loc 1 1464 81
	vmovdqu	%ymm6, (%r12)
	.loc 1 1465 2
	vpxor	%ymm12, %ymm8, %ymm6
	.loc 1 1465 17
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1465 32
	vpxor	(%rdx), %ymm10, %ymm10
	.loc 1 1465 49
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1465 63
	vpor	(%rbx), %ymm10, %ymm10
	.loc 1 1465 80
	vpxor	%ymm8, %ymm1, %ymm1
	.loc 1 1466 2
	vpxor	%ymm10, %ymm14, %ymm14
	.loc 1 1466 16
	vpxor	32(%rcx), %ymm3, %ymm10
	.loc 1 1466 34
	vpxor	(%rax), %ymm3, %ymm3
	.loc 1 1466 53
	vpandn	(%rax), %ymm10, %ymm10
	.loc 1 1466 82
	vpxor	64(%rcx), %ymm3, %ymm12
	.loc 1 1467 2
	vmovdqu	%ymm15, 1760(%rsp)
	.loc 1 1467 12
	vpxor	%ymm3, %ymm10, %ymm15
	.loc 1 1467 27
	vpxor	64(%r11), %ymm3, %ymm3
	.loc 1 1467 46
	vpxor	%ymm9, %ymm5, %ymm5
	.loc 1 1467 63
	vpandn	64(%rcx), %ymm3, %ymm3
	.loc 1 1468 2
	vpor	%ymm14, %ymm5, %ymm5
	.loc 1 1468 18
	vpxor	%ymm3, %ymm10, %ymm10
	.loc 1 1468 33
	vpxor	%ymm9, %ymm14, %ymm14
	.loc 1 1468 48
	vpxor	(%r13), %ymm12, %ymm3
	.loc 1 1468 68
	vmovdqu	%ymm9, (%r14)
	.loc 1 1468 82
	vpxor	%ymm14, %ymm10, %ymm9
	.loc 1 1469 2
	vmovdqu	%ymm13, 1440(%rsp)
	.loc 1 1469 12
	vpxor	%ymm14, %ymm5, %ymm13
	.loc 1 1469 27
	vpxor	%ymm14, %ymm15, %ymm15
	.loc 1 1469 41
	vpor	96(%rcx), %ymm3, %ymm3
	.loc 1 1469 60
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1470 2
	vpxor	96(%rcx), %ymm12, %ymm12
	.loc 1 1470 21
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 1470 37
	vpxor	96(%rax), %ymm12, %ymm10
	.loc 1 1470 55
	vpxor	%ymm12, %ymm3, %ymm14
	.loc 1 1470 71
	vpxor	(%r11), %ymm12, %ymm12
	.loc 1 1471 2
	vpxor	96(%rbx), %ymm10, %ymm15
	.loc 1 1471 19
	vpand	96(%rax), %ymm12, %ymm12
	.loc 1 1471 38
	vpandn	(%rcx), %ymm15, %ymm15
	.loc 1 1471 67
	vpxor	%ymm12, %ymm3, %ymm3
	.loc 1 1471 84
	vpxor	(%rcx), %ymm10, %ymm10
	.loc 1 1472 2
	vpxor	%ymm9, %ymm14, %ymm14
	.loc 1 1472 17
	vpxor	96(%rsp), %ymm10, %ymm12
	.loc 1 1472 33
	vmovdqu	%ymm12, 544(%rsp)
	.loc 1 1472 44
	vpxor	%ymm10, %ymm15, %ymm12
	.loc 1 1472 59
	vpxor	64(%rax), %ymm10, %ymm10
	.loc 1 1472 76
	vpor	%ymm3, %ymm14, %ymm14
	.loc 1 1473 2
	vpandn	96(%rsp), %ymm10, %ymm10
	.loc 1 1473 29
	vpxor	%ymm3, %ymm9, %ymm9
	.loc 1 1473 46
	vpxor	%ymm10, %ymm15, %ymm15
	.loc 1 1473 60
	vpxor	%ymm9, %ymm14, %ymm10
	.loc 1 1473 75
	vpxor	%ymm9, %ymm15, %ymm3
	.loc 1 1474 2
	vpxor	%ymm9, %ymm12, %ymm12
	.loc 1 1474 19
	vpxor	%ymm4, %ymm13, %ymm13
	.loc 1 1474 33
	vpandn	%ymm15, %ymm12, %ymm12
	.loc 1 1474 61
	vpandn	%ymm13, %ymm5, %ymm15
	.loc 1 1475 2
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1475 17
	vpxor	%ymm4, %ymm5, %ymm5
	.loc 1 1475 33
	vmovdqu	64(%rsp), %ymm13
	.loc 1 1475 44
	vmovdqu	608(%rsp), %ymm9
	.loc 1 1475 55
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 1475 70
	vpxor	%ymm5, %ymm14, %ymm12
	.loc 1 1475 86
	vmovdqu	%ymm12, 608(%rsp)
	.loc 1 1476 2
	vpxor	%ymm5, %ymm15, %ymm12
	.loc 1 1476 18
	vpxor	%ymm5, %ymm10, %ymm10
	.loc 1 1476 33
	vpxor	%ymm12, %ymm11, %ymm5
	.loc 1 1476 50
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1476 76
	vmovdqu	(%r9), %ymm10
	.loc 1 1476 88
	vmovdqu	%ymm4, 64(%rsp)
	.loc 1 1477 2
	vpandn	3296(%rsp), %ymm10, %ymm4
	.loc 1 1477 30
	vpxor	%ymm14, %ymm15, %ymm15
	.loc 1 1477 44
	vpand	2016(%rsp), %ymm2, %ymm14
	.loc 1 1477 60
	vpor	%ymm15, %ymm5, %ymm5
	.loc 1 1477 76
	vpxor	%ymm11, %ymm15, %ymm15
	.loc 1 1478 2
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1478 19
	vpor	%ymm14, %ymm13, %ymm13
	.loc 1 1478 33
	vpandn	%ymm12, %ymm0, %ymm0
	.loc 1 1478 62
	vpand	96(%r13), %ymm8, %ymm14
	.loc 1 1478 80
	vpand	%ymm0, %ymm6, %ymm6
	.loc 1 1479 2
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 1479 16
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 1479 30
	vmovdqu	2816(%rsp), %ymm14
	.loc 1 1479 41
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1479 68
	vpxor	%ymm6, %ymm1, %ymm1
	.loc 1 1479 82
	vpand	64(%rdx), %ymm6, %ymm5
	.loc 1 1480 2
	vpand	2272(%rsp), %ymm1, %ymm0
	.loc 1 1480 19
	vpor	%ymm5, %ymm13, %ymm13
	.loc 1 1480 34
	vpor	%ymm0, %ymm4, %ymm4
	.loc 1 1480 49
	vpor	3328(%rsp), %ymm10, %ymm5
	.loc 1 1480 66
	vpor	%ymm4, %ymm13, %ymm13
	.loc 1 1480 80
	vpand	800(%rsp), %ymm2, %ymm4
	.loc 1 1481 2
	vpand	96(%r8), %ymm8, %ymm0
	.loc 1 1481 20
	vpor	%ymm4, %ymm14, %ymm14
	.loc 1 1481 34
	vpandn	%ymm5, %ymm0, %ymm0
	.loc 1 1481 63
	vmovdqu	32(%rax), %ymm4
	.loc 1 1481 75
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1482 2
	vpand	1856(%rsp), %ymm1, %ymm5
	.loc 1 1482 19
	vpor	%ymm4, %ymm14, %ymm14
	.loc 1 1482 33
	vpandn	%ymm0, %ymm5, %ymm5
	.loc 1 1482 62
	vmovdqu	2880(%rsp), %ymm4
	.loc 1 1482 73
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1483 2
	vpandn	%ymm5, %ymm14, %ymm14
	.loc 1 1483 29
	vpor	3360(%rsp), %ymm10, %ymm5
	.loc 1 1483 46
	vmovdqu	1120(%rsp), %ymm0
	.loc 1 1483 57
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1484 2
	vpand	32(%r8), %ymm8, %ymm12
	.loc 1 1484 20
	vpor	%ymm0, %ymm4, %ymm4
	.loc 1 1484 35
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1484 64
	vmovdqu	(%rdx), %ymm5
	.loc 1 1485 2
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1485 30
	vpand	2912(%rsp), %ymm9, %ymm0
	.loc 1 1485 48
	vpor	%ymm5, %ymm4, %ymm4
	.loc 1 1485 63
	vpandn	3392(%rsp), %ymm10, %ymm5
	.loc 1 1486 2
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1486 29
	vmovdqu	1664(%rsp), %ymm12
	.loc 1 1486 40
	vpandn	%ymm2, %ymm12, %ymm12
	.loc 1 1486 68
	vmovdqu	%ymm4, 64(%rdx)
	.loc 1 1486 80
	vmovdqu	864(%rsp), %ymm4
	.loc 1 1487 2
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1487 28
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 1487 45
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 1487 61
	vpand	(%rbx), %ymm6, %ymm4
	.loc 1 1487 78
	vpand	2944(%rsp), %ymm9, %ymm12
	.loc 1 1488 2
	vpor	%ymm4, %ymm0, %ymm0
	.loc 1 1488 18
	vpandn	1824(%rsp), %ymm10, %ymm4
	.loc 1 1488 46
	vpor	%ymm0, %ymm5, %ymm5
	.loc 1 1488 63
	vmovdqu	(%rsp), %ymm0
	.loc 1 1489 2
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1489 30
	vmovdqu	%ymm5, 32(%rax)
	.loc 1 1489 43
	vmovdqu	32(%r9), %ymm5
	.loc 1 1489 56
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1489 84
	vpor	%ymm0, %ymm12, %ymm12
	.loc 1 1490 2
	vpor	%ymm5, %ymm4, %ymm4
	.loc 1 1490 17
	vpand	32(%rcx), %ymm6, %ymm5
	.loc 1 1490 35
	vpand	2976(%rsp), %ymm9, %ymm0
	.loc 1 1490 53
	vpor	%ymm5, %ymm12, %ymm12
	.loc 1 1490 70
	vpandn	3456(%rsp), %ymm10, %ymm5
	.loc 1 1491 2
	vpor	%ymm12, %ymm4, %ymm4
	.loc 1 1491 17
	vpand	3616(%rsp), %ymm2, %ymm12
	.loc 1 1491 34
	vmovdqu	%ymm4, 32(%r9)
	.loc 1 1491 46
	vpand	32(%rbx), %ymm8, %ymm4
	.loc 1 1491 63
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 1491 80
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 1492 2
	vmovdqu	(%rax), %ymm4
	.loc 1 1492 14
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1492 40
	vpand	3008(%rsp), %ymm9, %ymm12
	.loc 1 1492 58
	vpor	%ymm4, %ymm0, %ymm0
	.loc 1 1492 74
	vpor	3168(%rsp), %ymm10, %ymm4
	.loc 1 1493 2
	vpor	%ymm0, %ymm5, %ymm5
	.loc 1 1493 19
	vmovdqu	64(%r9), %ymm0
	.loc 1 1493 32
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1493 60
	vmovdqu	%ymm5, (%rax)
	.loc 1 1493 73
	vpand	96(%r11), %ymm8, %ymm5
	.loc 1 1494 2
	vpor	%ymm0, %ymm12, %ymm12
	.loc 1 1494 19
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1494 47
	vpand	64(%r11), %ymm6, %ymm4
	.loc 1 1494 64
	vmovdqu	3040(%rsp), %ymm0
	.loc 1 1495 2
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1495 31
	vpor	%ymm4, %ymm12, %ymm12
	.loc 1 1495 47
	vpor	3488(%rsp), %ymm10, %ymm4
	.loc 1 1495 63
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1496 2
	vmovdqu	(%r10), %ymm5
	.loc 1 1496 15
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1496 43
	vmovdqu	%ymm12, 32(%rcx)
	.loc 1 1496 56
	vmovdqu	32(%rsp), %ymm12
	.loc 1 1496 67
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1497 2
	vpor	%ymm5, %ymm0, %ymm0
	.loc 1 1497 19
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1497 47
	vmovdqu	64(%rcx), %ymm4
	.loc 1 1497 59
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1497 85
	vmovdqu	3072(%rsp), %ymm5
	.loc 1 1498 2
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1498 31
	vpor	%ymm4, %ymm0, %ymm0
	.loc 1 1498 47
	vpor	3520(%rsp), %ymm10, %ymm4
	.loc 1 1498 63
	vpandn	%ymm12, %ymm0, %ymm0
	.loc 1 1499 2
	vpand	3584(%rsp), %ymm2, %ymm12
	.loc 1 1499 19
	vmovdqu	%ymm0, 64(%rcx)
	.loc 1 1499 32
	vpand	64(%r8), %ymm8, %ymm0
	.loc 1 1499 50
	vpor	%ymm12, %ymm5, %ymm5
	.loc 1 1499 67
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1500 2
	vpand	(%r13), %ymm6, %ymm4
	.loc 1 1500 20
	vmovdqu	3104(%rsp), %ymm12
	.loc 1 1500 32
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1500 61
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 1501 2
	vpandn	3552(%rsp), %ymm10, %ymm4
	.loc 1 1501 30
	vpandn	%ymm0, %ymm5, %ymm5
	.loc 1 1501 59
	vpand	32(%rdx), %ymm2, %ymm0
	.loc 1 1501 77
	vmovdqu	%ymm5, 64(%r8)
	.loc 1 1502 2
	vmovdqu	32(%r11), %ymm5
	.loc 1 1502 15
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1502 43
	vpor	%ymm0, %ymm12, %ymm12
	.loc 1 1502 60
	vpor	%ymm5, %ymm4, %ymm4
	.loc 1 1502 75
	vpand	96(%rcx), %ymm6, %ymm5
	.loc 1 1503 2
	vmovdqu	3136(%rsp), %ymm0
	.loc 1 1503 14
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1503 43
	vpor	%ymm5, %ymm12, %ymm12
	.loc 1 1503 60
	vpandn	3424(%rsp), %ymm10, %ymm5
	.loc 1 1504 2
	vpor	%ymm12, %ymm4, %ymm4
	.loc 1 1504 17
	vpand	1376(%rsp), %ymm2, %ymm12
	.loc 1 1504 33
	vmovdqu	%ymm4, 64(%r9)
	.loc 1 1504 45
	vmovdqu	352(%rsp), %ymm4
	.loc 1 1504 55
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1504 81
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 1505 2
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 1505 18
	vpand	(%r11), %ymm6, %ymm4
	.loc 1 1505 35
	vmovdqu	3200(%rsp), %ymm12
	.loc 1 1505 47
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1505 76
	vpor	%ymm4, %ymm0, %ymm0
	.loc 1 1506 2
	vpandn	1920(%rsp), %ymm10, %ymm4
	.loc 1 1506 30
	vpor	%ymm0, %ymm5, %ymm5
	.loc 1 1506 47
	vmovdqu	1312(%rsp), %ymm0
	.loc 1 1506 58
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1506 86
	vmovdqu	%ymm5, (%r11)
	.loc 1 1507 2
	vmovdqu	2688(%rsp), %ymm5
	.loc 1 1507 13
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1507 41
	vpor	%ymm0, %ymm12, %ymm12
	.loc 1 1507 58
	vpor	%ymm5, %ymm4, %ymm4
	.loc 1 1507 73
	vmovdqu	96(%rax), %ymm5
	.loc 1 1508 2
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1508 30
	vmovdqu	3232(%rsp), %ymm0
	.loc 1 1508 42
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1508 71
	vpor	%ymm5, %ymm12, %ymm12
	.loc 1 1509 2
	vpandn	32(%r12), %ymm10, %ymm5
	.loc 1 1509 32
	vpor	%ymm12, %ymm4, %ymm4
	.loc 1 1509 47
	vmovdqu	64(%r14), %ymm12
	.loc 1 1509 61
	vpandn	%ymm2, %ymm12, %ymm12
	.loc 1 1509 89
	vmovdqu	%ymm4, 96(%rax)
	.loc 1 1510 2
	vpand	96(%rdx), %ymm8, %ymm4
	.loc 1 1510 19
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 1510 36
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 1510 52
	vmovdqu	96(%rbx), %ymm4
	.loc 1 1510 64
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1511 2
	vmovdqu	2656(%rsp), %ymm12
	.loc 1 1511 14
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1511 43
	vpor	%ymm4, %ymm0, %ymm0
	.loc 1 1511 59
	vpor	96(%rbp), %ymm10, %ymm4
	.loc 1 1511 76
	vpor	%ymm0, %ymm5, %ymm5
	.loc 1 1512 2
	vmovdqu	32(%rbp), %ymm0
	.loc 1 1512 15
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1512 43
	vpand	%ymm8, %ymm7, %ymm7
	.loc 1 1512 57
	vpor	%ymm0, %ymm12, %ymm12
	.loc 1 1512 74
	vpandn	%ymm4, %ymm7, %ymm7
	.loc 1 1513 2
	vmovdqu	(%rcx), %ymm4
	.loc 1 1513 14
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1513 40
	vmovdqu	3264(%rsp), %ymm0
	.loc 1 1513 52
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1513 81
	vpor	%ymm4, %ymm12, %ymm12
	.loc 1 1514 2
	vpor	2752(%rsp), %ymm10, %ymm4
	.loc 1 1514 18
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1514 46
	vpand	(%r8), %ymm2, %ymm7
	.loc 1 1514 63
	vmovdqu	%ymm12, (%rcx)
	.loc 1 1514 76
	vpand	(%rbp), %ymm8, %ymm12
	.loc 1 1515 2
	vpor	%ymm7, %ymm0, %ymm0
	.loc 1 1515 18
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1515 46
	vmovdqu	64(%rax), %ymm7
	.loc 1 1515 58
	vpandn	%ymm6, %ymm7, %ymm7
	.loc 1 1515 84
	vmovdqu	32(%r10), %ymm4
	.loc 1 1516 2
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1516 29
	vpor	%ymm7, %ymm0, %ymm0
	.loc 1 1516 45
	vpor	2848(%rsp), %ymm10, %ymm7
	.loc 1 1516 60
	vpandn	%ymm12, %ymm0, %ymm0
	.loc 1 1517 2
	vpand	96(%r12), %ymm2, %ymm12
	.loc 1 1517 20
	vmovdqu	%ymm0, 64(%rax)
	.loc 1 1517 33
	vmovdqu	512(%rsp), %ymm0
	.loc 1 1517 44
	vpandn	%ymm8, %ymm0, %ymm0
	.loc 1 1517 72
	vpor	%ymm12, %ymm4, %ymm4
	.loc 1 1518 2
	vpandn	%ymm7, %ymm0, %ymm0
	.loc 1 1518 30
	vmovdqu	1440(%rsp), %ymm7
	.loc 1 1518 40
	vpandn	%ymm6, %ymm7, %ymm7
	.loc 1 1518 66
	vmovdqu	544(%rsp), %ymm12
	.loc 1 1519 2
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1519 30
	vpor	%ymm7, %ymm4, %ymm4
	.loc 1 1519 44
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 1519 73
	vpand	96(%r10), %ymm9, %ymm7
	.loc 1 1520 2
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1520 29
	vpandn	2240(%rsp), %ymm10, %ymm0
	.loc 1 1520 57
	vmovdqu	2176(%rsp), %ymm12
	.loc 1 1520 68
	vpandn	%ymm2, %ymm12, %ymm12
	.loc 1 1521 2
	vmovdqu	%ymm5, 32(%r10)
	.loc 1 1521 15
	vpand	2304(%rsp), %ymm8, %ymm5
	.loc 1 1521 31
	vpor	%ymm12, %ymm7, %ymm7
	.loc 1 1521 46
	vpor	%ymm5, %ymm0, %ymm0
	.loc 1 1521 63
	vmovdqu	(%r14), %ymm5
	.loc 1 1522 2
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1522 30
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1522 58
	vpor	%ymm5, %ymm7, %ymm7
	.loc 1 1522 73
	vpor	%ymm3, %ymm0, %ymm0
	.loc 1 1523 2
	vmovdqu	64(%r10), %ymm5
	.loc 1 1523 15
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1523 44
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 1523 59
	vpor	96(%r14), %ymm10, %ymm3
	.loc 1 1523 78
	vmovdqu	1632(%rsp), %ymm0
	.loc 1 1524 2
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1524 30
	vmovdqu	1760(%rsp), %ymm12
	.loc 1 1524 41
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1524 69
	vpor	%ymm0, %ymm5, %ymm5
	.loc 1 1525 2
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1525 31
	vpand	64(%rsp), %ymm6, %ymm3
	.loc 1 1525 47
	vpand	608(%rsp), %ymm1, %ymm0
	.loc 1 1525 63
	vpor	%ymm3, %ymm5, %ymm5
	.loc 1 1526 2
	vpandn	%ymm12, %ymm0, %ymm0
	.loc 1 1526 31
	vpand	64(%rbp), %ymm9, %ymm9
	.loc 1 1526 50
	vpandn	%ymm0, %ymm5, %ymm5
	.loc 1 1526 79
	vpor	64(%r12), %ymm10, %ymm3
	.loc 1 1527 2
	vpand	96(%r9), %ymm2, %ymm0
	.loc 1 1527 20
	vmovdqu	(%r12), %ymm12
	.loc 1 1527 33
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1527 61
	vpor	%ymm0, %ymm9, %ymm9
	.loc 1 1528 2
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1528 31
	vpand	%ymm6, %ymm11, %ymm11
	.loc 1 1528 47
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1528 73
	vpor	%ymm11, %ymm9, %ymm9
	.loc 1 1529 2
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1529 29
	vpandn	%ymm10, %ymm8, %ymm3
	.loc 1 1529 56
	vpandn	%ymm15, %ymm9, %ymm9
	.loc 1 1530 2
	vpandn	%ymm3, %ymm1, %ymm10
	.loc 1 1530 29
	vpor	%ymm8, %ymm2, %ymm2
	.loc 1 1530 43
	vpor	%ymm1, %ymm6, %ymm6
	.loc 1 1530 57
	vpxor	%ymm4, %ymm13, %ymm15
	.loc 1 1530 71
	vpxor	%ymm4, %ymm14, %ymm8
	.loc 1 1530 85
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1531 2
	vpxor	32(%rax), %ymm8, %ymm1
	.loc 1 1531 19
	vpxor	%ymm8, %ymm15, %ymm3
	.loc 1 1531 34
	vpxor	64(%rdx), %ymm8, %ymm8
	.loc 1 1531 51
	vpxor	32(%r9), %ymm1, %ymm11
	.loc 1 1531 69
	vpor	32(%rax), %ymm8, %ymm8
	.loc 1 1532 2
	vpor	(%rax), %ymm11, %ymm11
	.loc 1 1532 21
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1532 35
	vpxor	(%rax), %ymm1, %ymm1
	.loc 1 1532 52
	vpxor	%ymm7, %ymm3, %ymm3
	.loc 1 1532 68
	vpxor	64(%rcx), %ymm1, %ymm8
	.loc 1 1532 85
	vpxor	%ymm1, %ymm11, %ymm0
	.loc 1 1533 2
	vpxor	32(%rcx), %ymm1, %ymm1
	.loc 1 1533 19
	vpandn	%ymm3, %ymm15, %ymm12
	.loc 1 1533 47
	vpandn	64(%rcx), %ymm1, %ymm1
	.loc 1 1533 76
	vpxor	%ymm7, %ymm15, %ymm15
	.loc 1 1534 2
	vpxor	%ymm1, %ymm11, %ymm11
	.loc 1 1534 18
	vpxor	%ymm15, %ymm12, %ymm1
	.loc 1 1534 33
	vpxor	%ymm15, %ymm11, %ymm3
	.loc 1 1534 49
	vpxor	%ymm15, %ymm0, %ymm0
	.loc 1 1534 65
	vpxor	%ymm1, %ymm5, %ymm15
	.loc 1 1535 2
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 1535 31
	vpxor	%ymm8, %ymm4, %ymm4
	.loc 1 1535 45
	vpxor	%ymm11, %ymm12, %ymm12
	.loc 1 1535 62
	vpxor	%ymm3, %ymm7, %ymm7
	.loc 1 1536 2
	vpandn	%ymm15, %ymm12, %ymm11
	.loc 1 1536 30
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1536 47
	vpxor	%ymm11, %ymm1, %ymm1
	.loc 1 1536 62
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1536 79
	vpor	%ymm1, %ymm9, %ymm9
	.loc 1 1537 2
	vpxor	64(%r8), %ymm13, %ymm13
	.loc 1 1537 19
	vpandn	%ymm4, %ymm9, %ymm15
	.loc 1 1537 46
	vpandn	%ymm7, %ymm9, %ymm4
	.loc 1 1537 73
	vpxor	%ymm15, %ymm8, %ymm8
	.loc 1 1538 2
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1538 18
	vpor	%ymm9, %ymm5, %ymm5
	.loc 1 1538 35
	vpor	%ymm9, %ymm13, %ymm13
	.loc 1 1538 50
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1538 67
	vpxor	64(%r8), %ymm13, %ymm13
	.loc 1 1538 84
	vpxor	64(%r9), %ymm14, %ymm14
	.loc 1 1539 2
	vmovdqu	64(%rdx), %ymm7
	.loc 1 1539 14
	vpxor	(%r11), %ymm7, %ymm7
	.loc 1 1539 31
	vpor	%ymm9, %ymm14, %ymm14
	.loc 1 1539 46
	vpor	%ymm9, %ymm7, %ymm7
	.loc 1 1539 61
	vpxor	64(%r9), %ymm14, %ymm14
	.loc 1 1539 78
	vpxor	(%r11), %ymm7, %ymm7
	.loc 1 1540 2
	vmovdqu	32(%rax), %ymm4
	.loc 1 1540 14
	vpxor	96(%rax), %ymm4, %ymm4
	.loc 1 1540 31
	vmovdqu	32(%r9), %ymm15
	.loc 1 1540 43
	vpxor	32(%r10), %ymm15, %ymm15
	.loc 1 1540 60
	vpandn	%ymm4, %ymm9, %ymm1
	.loc 1 1541 2
	vpandn	%ymm15, %ymm9, %ymm4
	.loc 1 1541 29
	vpxor	96(%rax), %ymm1, %ymm1
	.loc 1 1541 46
	vpxor	32(%r10), %ymm4, %ymm4
	.loc 1 1541 63
	vmovdqu	(%rax), %ymm15
	.loc 1 1541 75
	vpxor	(%rcx), %ymm15, %ymm15
	.loc 1 1542 2
	vmovdqu	32(%rcx), %ymm5
	.loc 1 1542 15
	vpxor	64(%rax), %ymm5, %ymm5
	.loc 1 1542 34
	vpor	%ymm9, %ymm15, %ymm15
	.loc 1 1542 49
	vpandn	%ymm5, %ymm9, %ymm11
	.loc 1 1542 78
	vpxor	(%rcx), %ymm15, %ymm15
	.loc 1 1543 2
	vpxor	64(%rax), %ymm11, %ymm11
	.loc 1 1543 21
	vpxor	%ymm13, %ymm8, %ymm5
	.loc 1 1543 36
	vpxor	%ymm14, %ymm8, %ymm0
	.loc 1 1543 51
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1543 67
	vmovdqu	%ymm6, 64(%r8)
	.loc 1 1543 79
	vpxor	%ymm0, %ymm1, %ymm6
	.loc 1 1544 2
	vmovdqu	%ymm2, 64(%rax)
	.loc 1 1544 14
	vpxor	%ymm0, %ymm5, %ymm2
	.loc 1 1544 30
	vpxor	%ymm7, %ymm0, %ymm0
	.loc 1 1544 46
	vmovdqu	%ymm10, 32(%r10)
	.loc 1 1544 58
	vpxor	%ymm2, %ymm3, %ymm10
	.loc 1 1544 73
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 1545 2
	vpxor	%ymm6, %ymm8, %ymm8
	.loc 1 1545 16
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1545 32
	vpxor	%ymm4, %ymm13, %ymm13
	.loc 1 1545 46
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1545 73
	vpxor	%ymm3, %ymm5, %ymm5
	.loc 1 1546 2
	vpxor	%ymm10, %ymm2, %ymm2
	.loc 1 1546 16
	vpxor	%ymm5, %ymm3, %ymm3
	.loc 1 1546 33
	vpor	%ymm2, %ymm12, %ymm12
	.loc 1 1546 49
	vpxor	%ymm15, %ymm14, %ymm14
	.loc 1 1546 63
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 1547 2
	vpandn	%ymm3, %ymm12, %ymm10
	.loc 1 1547 30
	vpxor	%ymm8, %ymm6, %ymm6
	.loc 1 1547 44
	vpxor	%ymm10, %ymm5, %ymm5
	.loc 1 1547 60
	vpandn	%ymm13, %ymm12, %ymm10
	.loc 1 1548 2
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 1548 17
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1548 31
	vpxor	%ymm14, %ymm15, %ymm15
	.loc 1 1548 45
	vpxor	%ymm11, %ymm7, %ymm7
	.loc 1 1548 60
	vpxor	%ymm4, %ymm6, %ymm13
	.loc 1 1548 74
	vpandn	%ymm7, %ymm12, %ymm10
	.loc 1 1549 2
	vpor	%ymm15, %ymm13, %ymm13
	.loc 1 1549 16
	vpxor	%ymm10, %ymm11, %ymm11
	.loc 1 1549 32
	vpxor	%ymm4, %ymm13, %ymm13
	.loc 1 1549 46
	vpxor	%ymm6, %ymm15, %ymm15
	.loc 1 1549 60
	vpandn	%ymm5, %ymm13, %ymm13
	.loc 1 1549 87
	vpxor	%ymm15, %ymm6, %ymm6
	.loc 1 1550 2
	vpxor	%ymm11, %ymm4, %ymm4
	.loc 1 1550 17
	vpandn	%ymm13, %ymm6, %ymm6
	.loc 1 1550 43
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1550 69
	vpxor	%ymm6, %ymm15, %ymm15
	.loc 1 1550 83
	vpxor	%ymm4, %ymm11, %ymm11
	.loc 1 1551 2
	vmovdqu	64(%rbx), %ymm10
	.loc 1 1551 14
	vpor	%ymm10, %ymm13, %ymm13
	.loc 1 1551 28
	vpandn	%ymm15, %ymm11, %ymm11
	.loc 1 1551 56
	vpandn	%ymm12, %ymm10, %ymm14
	.loc 1 1552 2
	vmovdqu	%ymm14, 64(%rsi)
	.loc 1 1552 28
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 1552 44
	vpandn	%ymm9, %ymm10, %ymm14
	.loc 1 1552 71
	vmovdqu	%ymm14, 96(%rsi)
	.loc 1 1553 2
	vpor	32(%r10), %ymm10, %ymm14
	.loc 1 1553 19
	vpandn	64(%rax), %ymm10, %ymm7
	.loc 1 1553 48
	vmovdqu	%ymm7, 160(%rsi)
	.loc 1 1554 2
	vpandn	64(%r8), %ymm10, %ymm10
	.loc 1 1554 31
	vmovdqu	%ymm10, 192(%rsi)
	.loc 1 1554 58
	vpxor	glob_data + 0(%rip), %ymm11, %ymm11
	.loc 1 1555 2
	vmovdqu	%ymm11, (%rsi)
	.loc 1 1555 28
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 1555 68
	vmovdqu	%ymm13, 32(%rsi)
	.loc 1 1556 2
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 1556 42
	vmovdqu	%ymm14, 128(%rsi)
	.loc 1 1556 68
	movq	5184(%rsp), %rbx
	.loc 1 1556 68
	movq	5192(%rsp), %rbp
	.loc 1 1556 68
	movq	5200(%rsp), %r12
	.loc 1 1556 68
	movq	5208(%rsp), %r13
	.loc 1 1556 68
	movq	5216(%rsp), %r14
	.loc 1 1556 68
	movq	5224(%rsp), %rsp
	ret
	.type	gaussct_jasmin_bliss128_portable, %function
gaussct_jasmin_bliss128_portable:
	.loc 1 693 0
	movq	%rsp, %rax
	.loc 1 693 0
	leaq	-1368(%rsp), %rsp
	.loc 1 693 0
	andq	$-8, %rsp
	.loc 1 693 0
	movq	%rbx, 1312(%rsp)
	.loc 1 693 0
	movq	%rbp, 1320(%rsp)
	.loc 1 693 0
	movq	%r12, 1328(%rsp)
	.loc 1 693 0
	movq	%r13, 1336(%rsp)
	.loc 1 693 0
	movq	%r14, 1344(%rsp)
	.loc 1 693 0
	movq	%r15, 1352(%rsp)
	.loc 1 693 0
	movq	%rax, 1360(%rsp)
	.loc 1 696 2
	lfence
	.loc 1 696 2
	movq	$0, %rax
	.loc 1 697 2
	movq	$0, %rax
	.loc 1 698 2
	jmp 	Lgaussct_jasmin_bliss128_portable$1
	.loc 1 698 2
Lgaussct_jasmin_bliss128_portable$2:
	.loc 1 23 2
	movq	(%rdi), %r12
	.loc 1 23 34
	andq	64(%rdi), %r12
	.loc 1 23 59
	movq	32(%rdi), %r8
	.loc 1 24 2
	andq	96(%rdi), %r8
	.loc 1 24 27
	andq	128(%rdi), %r12
	.loc 1 24 53
	andq	160(%rdi), %r8
	.loc 1 25 2
	andq	192(%rdi), %r12
	.loc 1 25 28
	andq	224(%rdi), %r8
	.loc 1 25 54
	andq	256(%rdi), %r12
	.loc 1 26 2
	andq	288(%rdi), %r8
	.loc 1 26 28
	movq	384(%rdi), %rbp
	.loc 1 26 53
	movq	416(%rdi), %r9
	.loc 1 26 78
	movq	%rbp, %rdx
	.loc 1 26 87
	orq 	%r9, %rdx
	.loc 1 27 2
	andq	%r8, %r12
	.loc 1 27 12
	movq	352(%rdi), %rcx
	.loc 1 27 37
	andq	%rcx, %rdx
	.loc 1 27 47
	movq	320(%rdi), %r10
	.loc 1 27 81
	andq	%r10, %rbp
	.loc 1 27 91
	andq	%r10, %rdx
	.loc 1 28 11
	andq	%r9, %rcx
	.loc 1 28 21
	andq	%r12, %rdx
	.loc 1 28 31
	movq	448(%rdi), %r11
	.loc 1 28 57
	andq	%r11, %rbp
	.loc 1 28 68
	andq	480(%rdi), %rcx
	.loc 1 29 2
	andq	512(%rdi), %rbp
	.loc 1 29 28
	andq	544(%rdi), %rcx
	.loc 1 29 54
	andq	576(%rdi), %rbp
	.loc 1 30 2
	andq	608(%rdi), %rcx
	.loc 1 30 28
	andq	640(%rdi), %rbp
	.loc 1 30 54
	andq	672(%rdi), %rcx
	.loc 1 31 2
	andq	704(%rdi), %rbp
	.loc 1 31 28
	andq	736(%rdi), %rcx
	.loc 1 31 54
	andq	768(%rdi), %rbp
	.loc 1 32 2
	andq	800(%rdi), %rcx
	.loc 1 32 28
	movq	960(%rdi), %r14
	.loc 1 32 54
	movq	992(%rdi), %r8
	.loc 1 32 79
	movq	%r14, %rbx
	.loc 1 32 89
	orq 	%r8, %rbx
	.loc 1 33 2
	andq	%rcx, %rbp
	.loc 1 33 12
	movq	928(%rdi), %r15
	.loc 1 33 37
	andq	%r15, %rbx
	.loc 1 33 47
	andq	%rbp, %r12
	.loc 1 33 57
	movq	896(%rdi), %r9
	.loc 1 33 82
	andq	%r9, %rbx
	.loc 1 34 2
	movq	832(%rdi), %rcx
	.loc 1 34 37
	andq	%rcx, %r9
	.loc 1 34 48
	movq	864(%rdi), %rbp
	.loc 1 34 73
	orq 	%rbp, %rbx
	.loc 1 35 2
	andq	%r15, %rbp
	.loc 1 35 12
	andq	%rcx, %rbx
	.loc 1 35 23
	andq	%r14, %r9
	.loc 1 35 34
	andq	%r12, %rbx
	.loc 1 35 44
	andq	%r8, %rbp
	.loc 1 35 54
	andq	1024(%rdi), %r9
	.loc 1 36 2
	andq	1056(%rdi), %rbp
	.loc 1 36 29
	andq	1088(%rdi), %r9
	.loc 1 36 56
	andq	1120(%rdi), %rbp
	.loc 1 37 2
	andq	1152(%rdi), %r9
	.loc 1 37 29
	andq	1184(%rdi), %rbp
	.loc 1 37 56
	andq	1216(%rdi), %r9
	.loc 1 38 2
	andq	1248(%rdi), %rbp
	.loc 1 38 29
	andq	1280(%rdi), %r9
	.loc 1 38 56
	andq	1312(%rdi), %rbp
	.loc 1 39 2
	movq	1376(%rdi), %r8
	.loc 1 39 28
	movq	1408(%rdi), %r14
	.loc 1 39 55
	movq	%r8, %r15
	.loc 1 39 64
	orq 	%r14, %r15
	.loc 1 39 75
	andq	%rbp, %r9
	.loc 1 40 2
	movq	1344(%rdi), %rbp
	.loc 1 40 28
	andq	%rbp, %r15
	.loc 1 40 38
	andq	%r9, %r12
	.loc 1 40 57
	andq	%r14, %rbp
	.loc 1 40 68
	andq	%r12, %r15
	.loc 1 40 78
	movq	%r8, %r14
	.loc 1 41 2
	andq	1440(%rdi), %r14
	.loc 1 41 30
	andq	1472(%rdi), %rbp
	.loc 1 41 57
	andq	1504(%rdi), %r14
	.loc 1 42 2
	andq	1536(%rdi), %rbp
	.loc 1 42 29
	andq	1568(%rdi), %r14
	.loc 1 42 57
	andq	1600(%rdi), %rbp
	.loc 1 43 2
	andq	1632(%rdi), %r14
	.loc 1 43 30
	andq	1664(%rdi), %rbp
	.loc 1 43 57
	andq	1696(%rdi), %r14
	.loc 1 44 2
	andq	1728(%rdi), %rbp
	.loc 1 44 29
	andq	1760(%rdi), %r14
	.loc 1 44 57
	andq	1792(%rdi), %rbp
	.loc 1 45 2
	andq	1824(%rdi), %r14
	.loc 1 45 30
	movq	1984(%rdi), %r8
	.loc 1 45 56
	movq	%r8, %r13
	.loc 1 45 65
	orq 	2016(%rdi), %r13
	.loc 1 46 2
	andq	%r14, %rbp
	.loc 1 46 13
	orq 	1952(%rdi), %r13
	.loc 1 46 40
	andq	%rbp, %r12
	.loc 1 46 50
	movq	1920(%rdi), %rcx
	.loc 1 46 76
	orq 	%rcx, %r13
	.loc 1 47 2
	movq	1856(%rdi), %r14
	.loc 1 47 38
	andq	%r14, %rcx
	.loc 1 47 49
	movq	1888(%rdi), %r9
	.loc 1 47 75
	orq 	%r9, %r13
	.loc 1 47 85
	movq	%r9, %rbp
	.loc 1 48 2
	andq	1952(%rdi), %rbp
	.loc 1 48 29
	andq	%r14, %r13
	.loc 1 48 40
	andq	%r8, %rcx
	.loc 1 48 50
	andq	%r12, %r13
	.loc 1 48 60
	andq	2016(%rdi), %rbp
	.loc 1 49 2
	andq	2048(%rdi), %rcx
	.loc 1 49 29
	andq	2080(%rdi), %rbp
	.loc 1 49 56
	andq	2112(%rdi), %rcx
	.loc 1 50 2
	andq	2144(%rdi), %rbp
	.loc 1 50 29
	andq	2176(%rdi), %rcx
	.loc 1 50 56
	andq	2208(%rdi), %rbp
	.loc 1 51 2
	andq	2240(%rdi), %rcx
	.loc 1 51 29
	andq	2272(%rdi), %rbp
	.loc 1 51 56
	andq	2304(%rdi), %rcx
	.loc 1 52 2
	andq	2336(%rdi), %rbp
	.loc 1 52 29
	movq	2368(%rdi), %r11
	.loc 1 52 55
	movq	%r11, %r9
	.loc 1 52 64
	andq	2432(%rdi), %r9
	.loc 1 52 91
	andq	%rbp, %rcx
	.loc 1 53 2
	movq	2400(%rdi), %r14
	.loc 1 53 38
	andq	2464(%rdi), %r14
	.loc 1 53 66
	andq	%rcx, %r12
	.loc 1 54 2
	andq	2496(%rdi), %r9
	.loc 1 54 38
	andq	%r12, %r11
	.loc 1 54 48
	andq	2528(%rdi), %r14
	.loc 1 55 2
	andq	2560(%rdi), %r9
	.loc 1 55 29
	andq	2592(%rdi), %r14
	.loc 1 55 57
	andq	2624(%rdi), %r9
	.loc 1 56 2
	andq	2656(%rdi), %r14
	.loc 1 56 30
	andq	2688(%rdi), %r9
	.loc 1 56 57
	andq	2720(%rdi), %r14
	.loc 1 57 2
	andq	2752(%rdi), %r9
	.loc 1 57 29
	andq	2784(%rdi), %r14
	.loc 1 57 57
	andq	2816(%rdi), %r9
	.loc 1 58 2
	andq	2848(%rdi), %r14
	.loc 1 58 30
	movq	3008(%rdi), %rbp
	.loc 1 58 56
	movq	%rbp, %r8
	.loc 1 58 65
	orq 	3040(%rdi), %r8
	.loc 1 59 2
	andq	%r14, %r9
	.loc 1 59 13
	andq	2976(%rdi), %r8
	.loc 1 59 40
	andq	%r9, %r12
	.loc 1 59 50
	movq	2944(%rdi), %r14
	.loc 1 59 76
	andq	%r14, %r8
	.loc 1 60 2
	andq	2880(%rdi), %r14
	.loc 1 60 30
	movq	2912(%rdi), %rcx
	.loc 1 60 56
	andq	%rcx, %r8
	.loc 1 61 2
	andq	2976(%rdi), %rcx
	.loc 1 61 30
	orq 	2880(%rdi), %r8
	.loc 1 61 57
	andq	%rbp, %r14
	.loc 1 61 68
	andq	%r12, %r8
	.loc 1 62 2
	andq	3040(%rdi), %rcx
	.loc 1 62 30
	andq	3072(%rdi), %r14
	.loc 1 62 58
	andq	3104(%rdi), %rcx
	.loc 1 63 2
	andq	3136(%rdi), %r14
	.loc 1 63 30
	andq	3168(%rdi), %rcx
	.loc 1 63 58
	andq	3200(%rdi), %r14
	.loc 1 64 2
	andq	3232(%rdi), %rcx
	.loc 1 64 30
	andq	3264(%rdi), %r14
	.loc 1 64 58
	andq	3296(%rdi), %rcx
	.loc 1 65 2
	andq	3328(%rdi), %r14
	.loc 1 65 30
	andq	3360(%rdi), %rcx
	.loc 1 65 58
	movq	3520(%rdi), %r9
	.loc 1 66 2
	andq	3552(%rdi), %r9
	.loc 1 66 29
	andq	%rcx, %r14
	.loc 1 66 41
	andq	3488(%rdi), %r9
	.loc 1 66 68
	andq	%r14, %r12
	.loc 1 67 2
	movq	3456(%rdi), %rcx
	.loc 1 67 29
	orq 	%rcx, %r9
	.loc 1 67 40
	movq	%rdx, %r14
	.loc 1 67 50
	xorq	%rbx, %r14
	.loc 1 67 61
	andq	3424(%rdi), %r9
	.loc 1 67 88
	movq	%rbx, %rbp
	.loc 1 68 2
	xorq	%r15, %rbp
	.loc 1 68 12
	orq 	3392(%rdi), %r9
	.loc 1 68 39
	movq	%r15, %rcx
	.loc 1 68 49
	xorq	%r13, %rcx
	.loc 1 68 60
	andq	%r9, %r12
	.loc 1 68 70
	movq	%r13, %r9
	.loc 1 68 79
	xorq	%r11, %r9
	.loc 1 68 89
	movq	%r9, (%rsp)
	.loc 1 69 2
	movq	%r11, %r9
	.loc 1 69 11
	xorq	%r8, %r9
	.loc 1 69 21
	movq	%r9, 8(%rsp)
	.loc 1 69 30
	movq	%r8, %r9
	.loc 1 69 39
	xorq	%r12, %r9
	.loc 1 69 49
	xorq	%r13, %rbx
	.loc 1 69 59
	xorq	%r14, %r15
	.loc 1 69 70
	xorq	%r8, %rbx
	.loc 1 69 80
	xorq	%r13, %r15
	.loc 1 69 90
	movq	%r13, 16(%rsp)
	.loc 1 70 11
	andq	%r14, %r10
	.loc 1 70 22
	xorq	%r15, %r11
	.loc 1 70 32
	movq	%rbp, %r15
	.loc 1 70 41
	andq	832(%rdi), %r15
	.loc 1 70 67
	xorq	%r11, %r8
	.loc 1 70 77
	notq	%r15
	.loc 1 70 87
	andq	%rdx, %r15
	.loc 1 71 2
	xorq	%r12, %r8
	.loc 1 71 12
	movq	%rcx, %r11
	.loc 1 71 22
	andq	1344(%rdi), %r11
	.loc 1 71 49
	movq	%rbx, 24(%rsp)
	.loc 1 71 58
	movq	1856(%rdi), %r13
	.loc 1 71 84
	movq	%r8, 32(%rsp)
	.loc 1 72 2
	movq	(%rsp), %r8
	.loc 1 72 20
	andq	%r8, %r13
	.loc 1 72 30
	orq 	%r11, %r10
	.loc 1 72 40
	notq	%r13
	.loc 1 72 50
	andq	%r15, %r13
	.loc 1 72 60
	movq	2368(%rdi), %r11
	.loc 1 72 86
	movq	8(%rsp), %r15
	.loc 1 73 2
	movq	%r11, %rbx
	.loc 1 73 11
	andq	%r15, %rbx
	.loc 1 73 21
	movq	%r9, %r11
	.loc 1 73 30
	andq	2880(%rdi), %r11
	.loc 1 73 57
	orq 	%rbx, %r10
	.loc 1 73 67
	notq	%r11
	.loc 1 73 77
	andq	%r13, %r11
	.loc 1 73 87
	movq	%r12, %rbx
	.loc 1 74 2
	andq	3392(%rdi), %rbx
	.loc 1 74 29
	movq	%r14, %r13
	.loc 1 74 39
	andq	352(%rdi), %r13
	.loc 1 74 65
	orq 	%rbx, %r10
	.loc 1 74 75
	movq	%rbp, %rbx
	.loc 1 75 2
	andq	864(%rdi), %rbx
	.loc 1 75 28
	notq	%r10
	.loc 1 75 38
	andq	%r11, %r10
	.loc 1 75 48
	notq	%rbx
	.loc 1 75 58
	andq	%rdx, %rbx
	.loc 1 75 68
	movq	%rcx, %r11
	.loc 1 76 2
	andq	1376(%rdi), %r11
	.loc 1 76 29
	movq	%r10, 8(%rsp)
	.loc 1 76 38
	movq	%r8, %r10
	.loc 1 76 47
	andq	1888(%rdi), %r10
	.loc 1 76 74
	orq 	%r11, %r13
	.loc 1 76 84
	notq	%r10
	.loc 1 77 2
	andq	%rbx, %r10
	.loc 1 77 12
	movq	%r15, %rbx
	.loc 1 77 21
	andq	2400(%rdi), %rbx
	.loc 1 77 48
	movq	%r9, %r11
	.loc 1 77 57
	andq	2912(%rdi), %r11
	.loc 1 77 84
	orq 	%rbx, %r13
	.loc 1 78 2
	notq	%r11
	.loc 1 78 12
	andq	%r10, %r11
	.loc 1 78 22
	movq	%r12, %rbx
	.loc 1 78 31
	andq	3424(%rdi), %rbx
	.loc 1 78 58
	movq	%r14, %r10
	.loc 1 78 68
	andq	384(%rdi), %r10
	.loc 1 79 2
	orq 	%rbx, %r13
	.loc 1 79 12
	movq	%rbp, %rbx
	.loc 1 79 21
	andq	896(%rdi), %rbx
	.loc 1 79 47
	notq	%r13
	.loc 1 79 57
	andq	%r11, %r13
	.loc 1 79 67
	notq	%rbx
	.loc 1 79 77
	andq	%rdx, %rbx
	.loc 1 79 87
	movq	%rcx, %r11
	.loc 1 80 2
	andq	1408(%rdi), %r11
	.loc 1 80 29
	movq	%r13, (%rsp)
	.loc 1 80 38
	movq	%r8, %r13
	.loc 1 80 47
	andq	1920(%rdi), %r13
	.loc 1 80 74
	orq 	%r11, %r10
	.loc 1 80 84
	notq	%r13
	.loc 1 81 2
	andq	%rbx, %r13
	.loc 1 81 12
	movq	%r15, %rbx
	.loc 1 81 21
	andq	2432(%rdi), %rbx
	.loc 1 81 48
	movq	%r9, %r11
	.loc 1 81 57
	andq	2944(%rdi), %r11
	.loc 1 81 84
	orq 	%rbx, %r10
	.loc 1 82 2
	notq	%r11
	.loc 1 82 12
	andq	%r13, %r11
	.loc 1 82 22
	movq	%r12, %rbx
	.loc 1 82 31
	andq	3456(%rdi), %rbx
	.loc 1 82 58
	movq	%r14, %r13
	.loc 1 82 68
	andq	416(%rdi), %r13
	.loc 1 83 2
	orq 	%rbx, %r10
	.loc 1 83 12
	movq	%rbp, %rbx
	.loc 1 83 21
	andq	928(%rdi), %rbx
	.loc 1 83 47
	notq	%r10
	.loc 1 83 57
	andq	%r11, %r10
	.loc 1 83 67
	notq	%rbx
	.loc 1 83 77
	andq	%rdx, %rbx
	.loc 1 83 87
	movq	%rcx, %r11
	.loc 1 84 2
	andq	1440(%rdi), %r11
	.loc 1 84 29
	movq	%r10, 40(%rsp)
	.loc 1 84 38
	movq	%r8, %r10
	.loc 1 84 47
	andq	1952(%rdi), %r10
	.loc 1 84 74
	orq 	%r11, %r13
	.loc 1 84 84
	notq	%r10
	.loc 1 85 2
	andq	%rbx, %r10
	.loc 1 85 12
	movq	%r15, %rbx
	.loc 1 85 21
	andq	2464(%rdi), %rbx
	.loc 1 85 48
	movq	%r9, %r11
	.loc 1 85 57
	andq	2976(%rdi), %r11
	.loc 1 85 84
	orq 	%rbx, %r13
	.loc 1 86 2
	notq	%r11
	.loc 1 86 12
	andq	%r10, %r11
	.loc 1 86 22
	movq	%r12, %rbx
	.loc 1 86 31
	andq	3488(%rdi), %rbx
	.loc 1 86 58
	movq	%r14, %r10
	.loc 1 86 68
	andq	448(%rdi), %r10
	.loc 1 87 2
	orq 	%rbx, %r13
	.loc 1 87 12
	movq	%rbp, %rbx
	.loc 1 87 21
	andq	960(%rdi), %rbx
	.loc 1 87 47
	notq	%r13
	.loc 1 87 57
	andq	%r11, %r13
	.loc 1 87 67
	notq	%rbx
	.loc 1 87 77
	andq	%rdx, %rbx
	.loc 1 87 87
	movq	%rcx, %r11
	.loc 1 88 2
	andq	1472(%rdi), %r11
	.loc 1 88 29
	movq	%r13, 48(%rsp)
	.loc 1 88 38
	movq	%r8, %r13
	.loc 1 88 47
	andq	1984(%rdi), %r13
	.loc 1 88 74
	orq 	%r11, %r10
	.loc 1 88 84
	notq	%r13
	.loc 1 89 2
	andq	%rbx, %r13
	.loc 1 89 12
	movq	%r15, %rbx
	.loc 1 89 21
	andq	2496(%rdi), %rbx
	.loc 1 89 48
	movq	%r9, %r11
	.loc 1 89 57
	andq	3008(%rdi), %r11
	.loc 1 89 84
	orq 	%rbx, %r10
	.loc 1 90 2
	notq	%r11
	.loc 1 90 12
	andq	%r13, %r11
	.loc 1 90 22
	movq	%r12, %rbx
	.loc 1 90 31
	andq	3520(%rdi), %rbx
	.loc 1 90 58
	movq	%r14, %r13
	.loc 1 90 68
	andq	480(%rdi), %r13
	.loc 1 91 2
	orq 	%rbx, %r10
	.loc 1 91 12
	movq	%rbp, %rbx
	.loc 1 91 21
	andq	992(%rdi), %rbx
	.loc 1 91 47
	notq	%r10
	.loc 1 91 57
	andq	%r11, %r10
	.loc 1 91 67
	notq	%rbx
	.loc 1 91 77
	andq	%rdx, %rbx
	.loc 1 91 87
	movq	%rcx, %r11
	.loc 1 92 2
	andq	1504(%rdi), %r11
	.loc 1 92 29
	movq	%r10, 56(%rsp)
	.loc 1 92 38
	movq	%r8, %r10
	.loc 1 92 47
	andq	2016(%rdi), %r10
	.loc 1 92 74
	orq 	%r11, %r13
	.loc 1 92 84
	notq	%r10
	.loc 1 93 2
	andq	%rbx, %r10
	.loc 1 93 12
	movq	%r15, %rbx
	.loc 1 93 21
	andq	2528(%rdi), %rbx
	.loc 1 93 48
	movq	%r9, %r11
	.loc 1 93 57
	andq	3040(%rdi), %r11
	.loc 1 93 84
	orq 	%rbx, %r13
	.loc 1 94 2
	notq	%r11
	.loc 1 94 12
	andq	%r10, %r11
	.loc 1 94 22
	movq	%r12, %rbx
	.loc 1 94 31
	andq	3552(%rdi), %rbx
	.loc 1 94 58
	movq	%rdx, %r10
	.loc 1 94 67
	orq 	(%rdi), %r10
	.loc 1 94 91
	xorq	%rdx, %r10
	.loc 1 95 2
	orq 	%rbx, %r13
	.loc 1 95 12
	movq	%r14, %rbx
	.loc 1 95 22
	andq	512(%rdi), %rbx
	.loc 1 95 48
	notq	%r13
	.loc 1 95 58
	andq	%r11, %r13
	.loc 1 95 68
	movq	%rbp, %r11
	.loc 1 96 2
	andq	1024(%rdi), %r11
	.loc 1 96 29
	movq	%r13, 64(%rsp)
	.loc 1 96 39
	movq	%rcx, %r13
	.loc 1 96 49
	andq	1536(%rdi), %r13
	.loc 1 96 76
	orq 	%r11, %r10
	.loc 1 96 86
	orq 	%r13, %rbx
	.loc 1 97 2
	movq	%r8, %r11
	.loc 1 97 11
	andq	2048(%rdi), %r11
	.loc 1 97 38
	movq	%r15, %r13
	.loc 1 97 47
	andq	2560(%rdi), %r13
	.loc 1 97 74
	orq 	%r11, %r10
	.loc 1 97 84
	orq 	%r13, %rbx
	.loc 1 98 2
	movq	%r9, %r11
	.loc 1 98 11
	andq	3072(%rdi), %r11
	.loc 1 98 38
	movq	%r12, %r13
	.loc 1 98 47
	andq	3584(%rdi), %r13
	.loc 1 98 74
	orq 	%r11, %r10
	.loc 1 98 84
	orq 	%r13, %rbx
	.loc 1 99 2
	movq	%rdx, %r11
	.loc 1 99 11
	orq 	32(%rdi), %r11
	.loc 1 99 36
	xorq	%rdx, %r11
	.loc 1 99 46
	orq 	%rbx, %r10
	.loc 1 99 56
	movq	%r14, %rbx
	.loc 1 99 66
	andq	544(%rdi), %rbx
	.loc 1 99 92
	movq	%rbp, %r13
	.loc 1 100 2
	andq	1056(%rdi), %r13
	.loc 1 100 29
	movq	%r10, 72(%rsp)
	.loc 1 100 39
	movq	%rcx, %r10
	.loc 1 100 49
	andq	1568(%rdi), %r10
	.loc 1 100 76
	orq 	%r13, %r11
	.loc 1 100 86
	orq 	%r10, %rbx
	.loc 1 101 2
	movq	%r8, %r10
	.loc 1 101 11
	andq	2080(%rdi), %r10
	.loc 1 101 38
	movq	%r15, %r13
	.loc 1 101 47
	andq	2592(%rdi), %r13
	.loc 1 101 74
	orq 	%r10, %r11
	.loc 1 101 84
	orq 	%r13, %rbx
	.loc 1 102 2
	movq	%r9, %r10
	.loc 1 102 11
	andq	3104(%rdi), %r10
	.loc 1 102 38
	movq	%r12, %r13
	.loc 1 102 47
	andq	3616(%rdi), %r13
	.loc 1 102 74
	orq 	%r10, %r11
	.loc 1 102 84
	orq 	%r13, %rbx
	.loc 1 103 2
	movq	%rdx, %r10
	.loc 1 103 11
	orq 	64(%rdi), %r10
	.loc 1 103 36
	xorq	%rdx, %r10
	.loc 1 103 46
	orq 	%rbx, %r11
	.loc 1 103 56
	movq	%r14, %rbx
	.loc 1 103 66
	andq	576(%rdi), %rbx
	.loc 1 103 92
	movq	%rbp, %r13
	.loc 1 104 2
	andq	1088(%rdi), %r13
	.loc 1 104 29
	movq	%r11, 80(%rsp)
	.loc 1 104 39
	movq	%rcx, %r11
	.loc 1 104 49
	andq	1600(%rdi), %r11
	.loc 1 104 76
	orq 	%r13, %r10
	.loc 1 104 86
	orq 	%r11, %rbx
	.loc 1 105 2
	movq	%r8, %r11
	.loc 1 105 11
	andq	2112(%rdi), %r11
	.loc 1 105 38
	movq	%r15, %r13
	.loc 1 105 47
	andq	2624(%rdi), %r13
	.loc 1 105 74
	orq 	%r11, %r10
	.loc 1 105 84
	orq 	%r13, %rbx
	.loc 1 106 2
	movq	%r9, %r11
	.loc 1 106 11
	andq	3136(%rdi), %r11
	.loc 1 106 38
	movq	%r12, %r13
	.loc 1 106 47
	andq	3648(%rdi), %r13
	.loc 1 106 74
	orq 	%r11, %r10
	.loc 1 106 84
	orq 	%r13, %rbx
	.loc 1 107 2
	movq	%rdx, %r11
	.loc 1 107 11
	orq 	96(%rdi), %r11
	.loc 1 107 36
	xorq	%rdx, %r11
	.loc 1 107 46
	orq 	%rbx, %r10
	.loc 1 107 56
	movq	%r14, %rbx
	.loc 1 107 66
	andq	608(%rdi), %rbx
	.loc 1 107 92
	movq	%rbp, %r13
	.loc 1 108 2
	andq	1120(%rdi), %r13
	.loc 1 108 29
	movq	%r10, 88(%rsp)
	.loc 1 108 39
	movq	%rcx, %r10
	.loc 1 108 49
	andq	1632(%rdi), %r10
	.loc 1 108 76
	orq 	%r13, %r11
	.loc 1 108 86
	orq 	%r10, %rbx
	.loc 1 109 2
	movq	%r8, %r10
	.loc 1 109 11
	andq	2144(%rdi), %r10
	.loc 1 109 38
	movq	%r15, %r13
	.loc 1 109 47
	andq	2656(%rdi), %r13
	.loc 1 109 74
	orq 	%r10, %r11
	.loc 1 109 84
	orq 	%r13, %rbx
	.loc 1 110 2
	movq	%r9, %r10
	.loc 1 110 11
	andq	3168(%rdi), %r10
	.loc 1 110 38
	movq	%r12, %r13
	.loc 1 110 47
	andq	3680(%rdi), %r13
	.loc 1 110 74
	orq 	%r10, %r11
	.loc 1 110 84
	orq 	%r13, %rbx
	.loc 1 111 2
	movq	%rdx, %r10
	.loc 1 111 11
	orq 	128(%rdi), %r10
	.loc 1 111 37
	xorq	%rdx, %r10
	.loc 1 111 47
	orq 	%rbx, %r11
	.loc 1 111 57
	movq	%r14, %rbx
	.loc 1 111 67
	andq	640(%rdi), %rbx
	.loc 1 112 2
	movq	%rbp, %r13
	.loc 1 112 11
	andq	1152(%rdi), %r13
	.loc 1 112 38
	movq	%r11, 96(%rsp)
	.loc 1 112 48
	movq	%rcx, %r11
	.loc 1 112 58
	andq	1664(%rdi), %r11
	.loc 1 112 85
	orq 	%r13, %r10
	.loc 1 113 2
	orq 	%r11, %rbx
	.loc 1 113 12
	movq	%r8, %r11
	.loc 1 113 21
	andq	2176(%rdi), %r11
	.loc 1 113 48
	movq	%r15, %r13
	.loc 1 113 57
	andq	2688(%rdi), %r13
	.loc 1 113 84
	orq 	%r11, %r10
	.loc 1 114 2
	orq 	%r13, %rbx
	.loc 1 114 12
	movq	%r9, %r11
	.loc 1 114 21
	andq	3200(%rdi), %r11
	.loc 1 114 48
	movq	%r12, %r13
	.loc 1 114 57
	andq	3712(%rdi), %r13
	.loc 1 114 84
	orq 	%r11, %r10
	.loc 1 115 2
	orq 	%r13, %rbx
	.loc 1 115 12
	movq	%rdx, %r11
	.loc 1 115 21
	orq 	160(%rdi), %r11
	.loc 1 115 47
	xorq	%rdx, %r11
	.loc 1 115 57
	orq 	%rbx, %r10
	.loc 1 115 67
	movq	%r14, %rbx
	.loc 1 116 2
	andq	672(%rdi), %rbx
	.loc 1 116 28
	movq	%rbp, %r13
	.loc 1 116 37
	andq	1184(%rdi), %r13
	.loc 1 116 64
	movq	%r10, 104(%rsp)
	.loc 1 116 74
	movq	%rcx, %r10
	.loc 1 117 2
	andq	1696(%rdi), %r10
	.loc 1 117 29
	orq 	%r13, %r11
	.loc 1 117 39
	orq 	%r10, %rbx
	.loc 1 117 49
	movq	%r8, %r10
	.loc 1 117 58
	andq	2208(%rdi), %r10
	.loc 1 117 85
	movq	%r15, %r13
	.loc 1 118 2
	andq	2720(%rdi), %r13
	.loc 1 118 29
	orq 	%r10, %r11
	.loc 1 118 39
	orq 	%r13, %rbx
	.loc 1 118 49
	movq	%r9, %r10
	.loc 1 118 58
	andq	3232(%rdi), %r10
	.loc 1 118 85
	movq	%r12, %r13
	.loc 1 119 2
	andq	3744(%rdi), %r13
	.loc 1 119 29
	orq 	%r10, %r11
	.loc 1 119 39
	orq 	%r13, %rbx
	.loc 1 119 49
	movq	%rdx, %r10
	.loc 1 119 58
	orq 	192(%rdi), %r10
	.loc 1 119 84
	xorq	%rdx, %r10
	.loc 1 120 2
	orq 	%rbx, %r11
	.loc 1 120 12
	movq	%r14, %rbx
	.loc 1 120 22
	andq	704(%rdi), %rbx
	.loc 1 120 48
	movq	%rbp, %r13
	.loc 1 120 57
	andq	1216(%rdi), %r13
	.loc 1 120 84
	movq	%r11, 112(%rsp)
	.loc 1 121 2
	movq	%rcx, %r11
	.loc 1 121 12
	andq	1728(%rdi), %r11
	.loc 1 121 39
	orq 	%r13, %r10
	.loc 1 121 49
	orq 	%r11, %rbx
	.loc 1 121 59
	movq	%r8, %r11
	.loc 1 121 68
	andq	2240(%rdi), %r11
	.loc 1 122 2
	movq	%r15, %r13
	.loc 1 122 11
	andq	2752(%rdi), %r13
	.loc 1 122 38
	orq 	%r11, %r10
	.loc 1 122 48
	orq 	%r13, %rbx
	.loc 1 122 58
	movq	%r9, %r11
	.loc 1 122 67
	andq	3264(%rdi), %r11
	.loc 1 123 2
	movq	%r12, %r13
	.loc 1 123 11
	andq	3776(%rdi), %r13
	.loc 1 123 38
	orq 	%r11, %r10
	.loc 1 123 48
	orq 	%r13, %rbx
	.loc 1 123 58
	movq	%rdx, %r11
	.loc 1 123 67
	orq 	224(%rdi), %r11
	.loc 1 124 2
	xorq	%rdx, %r11
	.loc 1 124 12
	orq 	%rbx, %r10
	.loc 1 124 22
	movq	%r14, %rbx
	.loc 1 124 32
	andq	736(%rdi), %rbx
	.loc 1 124 58
	movq	%rbp, %r13
	.loc 1 124 67
	andq	1248(%rdi), %r13
	.loc 1 125 2
	movq	%r10, 120(%rsp)
	.loc 1 125 12
	movq	%rcx, %r10
	.loc 1 125 22
	andq	1760(%rdi), %r10
	.loc 1 125 49
	orq 	%r13, %r11
	.loc 1 125 59
	orq 	%r10, %rbx
	.loc 1 125 69
	movq	%r8, %r10
	.loc 1 126 2
	andq	2272(%rdi), %r10
	.loc 1 126 29
	movq	%r15, %r13
	.loc 1 126 38
	andq	2784(%rdi), %r13
	.loc 1 126 65
	orq 	%r10, %r11
	.loc 1 126 75
	orq 	%r13, %rbx
	.loc 1 126 85
	movq	%r9, %r10
	.loc 1 127 2
	andq	3296(%rdi), %r10
	.loc 1 127 29
	movq	%r12, %r13
	.loc 1 127 38
	andq	3808(%rdi), %r13
	.loc 1 127 65
	orq 	%r10, %r11
	.loc 1 127 75
	orq 	%r13, %rbx
	.loc 1 127 85
	movq	%rdx, %r10
	.loc 1 128 2
	orq 	256(%rdi), %r10
	.loc 1 128 28
	xorq	%rdx, %r10
	.loc 1 128 38
	orq 	%rbx, %r11
	.loc 1 128 48
	movq	%r14, %rbx
	.loc 1 128 58
	andq	768(%rdi), %rbx
	.loc 1 128 84
	movq	%rbp, %r13
	.loc 1 129 2
	andq	1280(%rdi), %r13
	.loc 1 129 29
	movq	%r11, 128(%rsp)
	.loc 1 129 39
	movq	%rcx, %r11
	.loc 1 129 49
	andq	1792(%rdi), %r11
	.loc 1 129 76
	orq 	%r13, %r10
	.loc 1 129 86
	orq 	%r11, %rbx
	.loc 1 130 2
	movq	%r8, %r11
	.loc 1 130 11
	andq	2304(%rdi), %r11
	.loc 1 130 38
	movq	%r15, %r13
	.loc 1 130 47
	andq	2816(%rdi), %r13
	.loc 1 130 74
	orq 	%r11, %r10
	.loc 1 130 84
	orq 	%r13, %rbx
	.loc 1 131 2
	movq	%r9, %r11
	.loc 1 131 11
	andq	3328(%rdi), %r11
	.loc 1 131 38
	movq	%r12, %r13
	.loc 1 131 47
	andq	3840(%rdi), %r13
	.loc 1 131 74
	orq 	%r11, %r10
	.loc 1 131 84
	orq 	%r13, %rbx
	.loc 1 132 2
	movq	%rdx, %r11
	.loc 1 132 11
	orq 	288(%rdi), %r11
	.loc 1 132 37
	xorq	%rdx, %r11
	.loc 1 132 47
	orq 	%rbx, %r10
	.loc 1 132 57
	movq	%r14, %rbx
	.loc 1 132 67
	andq	800(%rdi), %rbx
	.loc 1 133 2
	movq	%rbp, %r13
	.loc 1 133 11
	andq	1312(%rdi), %r13
	.loc 1 133 38
	movq	%r10, 136(%rsp)
	.loc 1 133 48
	movq	%rcx, %r10
	.loc 1 133 58
	andq	1824(%rdi), %r10
	.loc 1 133 85
	orq 	%r13, %r11
	.loc 1 134 2
	orq 	%r10, %rbx
	.loc 1 134 12
	movq	%r8, %r10
	.loc 1 134 21
	andq	2336(%rdi), %r10
	.loc 1 134 48
	movq	%r15, %r13
	.loc 1 134 57
	andq	2848(%rdi), %r13
	.loc 1 134 84
	orq 	%r10, %r11
	.loc 1 135 2
	orq 	%r13, %rbx
	.loc 1 135 12
	movq	%r9, %r10
	.loc 1 135 21
	andq	3360(%rdi), %r10
	.loc 1 135 48
	movq	%r12, %r13
	.loc 1 135 57
	andq	3872(%rdi), %r13
	.loc 1 135 84
	orq 	%r10, %r11
	.loc 1 136 2
	orq 	%r13, %rbx
	.loc 1 136 12
	movq	%rdx, %r10
	.loc 1 136 21
	orq 	320(%rdi), %r10
	.loc 1 136 47
	xorq	%rdx, %r10
	.loc 1 136 57
	orq 	%rbx, %r11
	.loc 1 136 67
	movq	%r14, %rbx
	.loc 1 137 2
	andq	832(%rdi), %rbx
	.loc 1 137 28
	movq	%rbp, %r13
	.loc 1 137 37
	andq	1344(%rdi), %r13
	.loc 1 137 64
	movq	%r11, 144(%rsp)
	.loc 1 137 74
	movq	%rcx, %r11
	.loc 1 138 2
	andq	1856(%rdi), %r11
	.loc 1 138 29
	orq 	%r13, %r10
	.loc 1 138 39
	orq 	%r11, %rbx
	.loc 1 138 49
	movq	%r8, %r11
	.loc 1 138 58
	andq	2368(%rdi), %r11
	.loc 1 138 85
	movq	%r15, %r13
	.loc 1 139 2
	andq	2880(%rdi), %r13
	.loc 1 139 29
	orq 	%r11, %r10
	.loc 1 139 39
	orq 	%r13, %rbx
	.loc 1 139 49
	movq	%r9, %r11
	.loc 1 139 58
	andq	3392(%rdi), %r11
	.loc 1 139 85
	movq	%r12, %r13
	.loc 1 140 2
	andq	3904(%rdi), %r13
	.loc 1 140 29
	orq 	%r11, %r10
	.loc 1 140 39
	orq 	%r13, %rbx
	.loc 1 140 49
	movq	%rdx, %r11
	.loc 1 140 58
	orq 	352(%rdi), %r11
	.loc 1 140 84
	xorq	%rdx, %r11
	.loc 1 141 2
	orq 	%rbx, %r10
	.loc 1 141 12
	movq	%r14, %rbx
	.loc 1 141 22
	andq	864(%rdi), %rbx
	.loc 1 141 48
	movq	%rbp, %r13
	.loc 1 141 57
	andq	1376(%rdi), %r13
	.loc 1 141 84
	movq	%r10, 152(%rsp)
	.loc 1 142 2
	movq	%rcx, %r10
	.loc 1 142 12
	andq	1888(%rdi), %r10
	.loc 1 142 39
	orq 	%r13, %r11
	.loc 1 142 49
	orq 	%r10, %rbx
	.loc 1 142 59
	movq	%r8, %r10
	.loc 1 142 68
	andq	2400(%rdi), %r10
	.loc 1 143 2
	movq	%r15, %r13
	.loc 1 143 11
	andq	2912(%rdi), %r13
	.loc 1 143 38
	orq 	%r10, %r11
	.loc 1 143 48
	orq 	%r13, %rbx
	.loc 1 143 58
	movq	%r9, %r10
	.loc 1 143 67
	andq	3424(%rdi), %r10
	.loc 1 144 2
	movq	%r12, %r13
	.loc 1 144 11
	andq	3936(%rdi), %r13
	.loc 1 144 38
	orq 	%r10, %r11
	.loc 1 144 48
	orq 	%r13, %rbx
	.loc 1 144 58
	movq	%rdx, %r10
	.loc 1 144 67
	orq 	384(%rdi), %r10
	.loc 1 145 2
	xorq	%rdx, %r10
	.loc 1 145 12
	orq 	%rbx, %r11
	.loc 1 145 22
	movq	%r14, %rbx
	.loc 1 145 32
	andq	896(%rdi), %rbx
	.loc 1 145 58
	movq	%rbp, %r13
	.loc 1 145 67
	andq	1408(%rdi), %r13
	.loc 1 146 2
	movq	%r11, 160(%rsp)
	.loc 1 146 12
	movq	%rcx, %r11
	.loc 1 146 22
	andq	1920(%rdi), %r11
	.loc 1 146 49
	orq 	%r13, %r10
	.loc 1 146 59
	orq 	%r11, %rbx
	.loc 1 146 69
	movq	%r8, %r11
	.loc 1 147 2
	andq	2432(%rdi), %r11
	.loc 1 147 29
	movq	%r15, %r13
	.loc 1 147 38
	andq	2944(%rdi), %r13
	.loc 1 147 65
	orq 	%r11, %r10
	.loc 1 147 75
	orq 	%r13, %rbx
	.loc 1 147 85
	movq	%r9, %r11
	.loc 1 148 2
	andq	3456(%rdi), %r11
	.loc 1 148 29
	movq	%r12, %r13
	.loc 1 148 38
	andq	3968(%rdi), %r13
	.loc 1 148 65
	orq 	%r11, %r10
	.loc 1 148 75
	orq 	%r13, %rbx
	.loc 1 148 85
	movq	%rdx, %r11
	.loc 1 149 2
	orq 	416(%rdi), %r11
	.loc 1 149 28
	xorq	%rdx, %r11
	.loc 1 149 38
	orq 	%rbx, %r10
	.loc 1 149 48
	movq	%r14, %rbx
	.loc 1 149 58
	andq	928(%rdi), %rbx
	.loc 1 149 84
	movq	%rbp, %r13
	.loc 1 150 2
	andq	1440(%rdi), %r13
	.loc 1 150 29
	movq	%r10, 168(%rsp)
	.loc 1 150 39
	movq	%rcx, %r10
	.loc 1 150 49
	andq	1952(%rdi), %r10
	.loc 1 150 76
	orq 	%r13, %r11
	.loc 1 150 86
	orq 	%r10, %rbx
	.loc 1 151 2
	movq	%r8, %r10
	.loc 1 151 11
	andq	2464(%rdi), %r10
	.loc 1 151 38
	movq	%r15, %r13
	.loc 1 151 47
	andq	2976(%rdi), %r13
	.loc 1 151 74
	orq 	%r10, %r11
	.loc 1 151 84
	orq 	%r13, %rbx
	.loc 1 152 2
	movq	%r9, %r10
	.loc 1 152 11
	andq	3488(%rdi), %r10
	.loc 1 152 38
	movq	%r12, %r13
	.loc 1 152 47
	andq	4000(%rdi), %r13
	.loc 1 152 74
	orq 	%r10, %r11
	.loc 1 152 84
	orq 	%r13, %rbx
	.loc 1 153 2
	movq	%rdx, %r13
	.loc 1 153 11
	orq 	448(%rdi), %r13
	.loc 1 153 37
	xorq	%rdx, %r13
	.loc 1 153 47
	orq 	%rbx, %r11
	.loc 1 153 57
	movq	%r14, %r10
	.loc 1 153 67
	andq	960(%rdi), %r10
	.loc 1 154 2
	movq	%rbp, %rbx
	.loc 1 154 11
	andq	1472(%rdi), %rbx
	.loc 1 154 38
	movq	%r11, 176(%rsp)
	.loc 1 154 48
	movq	%rcx, %r11
	.loc 1 154 58
	andq	1984(%rdi), %r11
	.loc 1 154 85
	orq 	%rbx, %r13
	.loc 1 155 2
	orq 	%r11, %r10
	.loc 1 155 12
	movq	%r8, %r11
	.loc 1 155 21
	andq	2496(%rdi), %r11
	.loc 1 155 48
	movq	%r15, %rbx
	.loc 1 155 57
	andq	3008(%rdi), %rbx
	.loc 1 155 84
	orq 	%r11, %r13
	.loc 1 156 2
	orq 	%rbx, %r10
	.loc 1 156 12
	movq	%r9, %r11
	.loc 1 156 21
	andq	3520(%rdi), %r11
	.loc 1 156 48
	movq	%r12, %rbx
	.loc 1 156 57
	andq	4032(%rdi), %rbx
	.loc 1 156 84
	orq 	%r11, %r13
	.loc 1 157 2
	orq 	%rbx, %r10
	.loc 1 157 12
	notq	%rdx
	.loc 1 157 22
	andq	480(%rdi), %rdx
	.loc 1 157 48
	orq 	%r10, %r13
	.loc 1 157 58
	andq	992(%rdi), %r14
	.loc 1 158 2
	andq	1504(%rdi), %rbp
	.loc 1 158 29
	andq	2016(%rdi), %rcx
	.loc 1 158 57
	orq 	%rbp, %rdx
	.loc 1 158 67
	orq 	%rcx, %r14
	.loc 1 159 2
	andq	2528(%rdi), %r8
	.loc 1 159 29
	andq	3040(%rdi), %r15
	.loc 1 159 56
	orq 	%r8, %rdx
	.loc 1 159 66
	orq 	%r15, %r14
	.loc 1 160 2
	andq	3552(%rdi), %r9
	.loc 1 160 29
	andq	4064(%rdi), %r12
	.loc 1 160 56
	orq 	%r9, %rdx
	.loc 1 160 66
	orq 	%r12, %r14
	.loc 1 160 77
	movq	24(%rsp), %rbx
	.loc 1 160 86
	movq	32(%rsp), %rcx
	.loc 1 161 2
	movq	%rbx, %r8
	.loc 1 161 11
	andq	%rcx, %r8
	.loc 1 161 21
	orq 	%r14, %rdx
	.loc 1 161 32
	movq	16(%rsp), %r11
	.loc 1 161 41
	movq	%r8, %rbp
	.loc 1 161 50
	andq	%r11, %rbp
	.loc 1 161 60
	movq	%rbx, %r9
	.loc 1 161 69
	orq 	%rcx, %r9
	.loc 1 161 79
	movq	%rcx, %r10
	.loc 1 161 88
	xorq	%rbp, %r10
	.loc 1 162 2
	movq	%r9, %r15
	.loc 1 162 11
	notq	%r15
	.loc 1 162 21
	andq	%r11, %r15
	.loc 1 162 41
	xorq	%r9, %rcx
	.loc 1 162 52
	movq	%rbx, %r14
	.loc 1 162 62
	notq	%r14
	.loc 1 162 74
	andq	%r11, %r14
	.loc 1 162 85
	movq	%r15, %r12
	.loc 1 163 2
	xorq	%rcx, %r12
	.loc 1 163 13
	movq	%rbp, 184(%rsp)
	.loc 1 163 22
	movq	%rbx, %rbp
	.loc 1 163 31
	xorq	%r9, %rbp
	.loc 1 163 41
	movq	%rdx, 192(%rsp)
	.loc 1 163 50
	movq	%r11, %rdx
	.loc 1 163 59
	andq	%rcx, %rdx
	.loc 1 163 70
	movq	%r13, 200(%rsp)
	.loc 1 163 80
	movq	%r14, %r13
	.loc 1 163 90
	xorq	%rbp, %r13
	.loc 1 164 2
	movq	%r12, 208(%rsp)
	.loc 1 164 12
	movq	%rbp, %r12
	.loc 1 164 21
	notq	%r12
	.loc 1 164 31
	andq	%r11, %r12
	.loc 1 164 41
	movq	%r10, 216(%rsp)
	.loc 1 164 51
	movq	%r8, %r10
	.loc 1 164 60
	xorq	%r13, %r10
	.loc 1 164 70
	movq	%r10, 224(%rsp)
	.loc 1 164 89
	xorq	%r12, %rbx
	.loc 1 165 2
	xorq	%r12, %r14
	.loc 1 165 13
	movq	%r12, 232(%rsp)
	.loc 1 165 23
	movq	%rbp, %r12
	.loc 1 165 32
	xorq	%rdx, %r12
	.loc 1 165 42
	xorq	%rcx, %rbp
	.loc 1 165 53
	movq	%rcx, 240(%rsp)
	.loc 1 165 64
	movq	%r15, %rcx
	.loc 1 165 74
	xorq	%r12, %rcx
	.loc 1 165 85
	movq	%r15, 248(%rsp)
	.loc 1 166 2
	movq	%rbp, %r15
	.loc 1 166 11
	notq	%r15
	.loc 1 166 21
	andq	%r11, %r15
	.loc 1 166 31
	movq	%rdx, 256(%rsp)
	.loc 1 166 41
	movq	%r9, %rdx
	.loc 1 166 50
	xorq	%r14, %rdx
	.loc 1 166 61
	movq	%r14, 264(%rsp)
	.loc 1 166 72
	movq	%rbp, %r14
	.loc 1 166 82
	xorq	%r15, %r14
	.loc 1 167 2
	movq	%r15, 272(%rsp)
	.loc 1 167 12
	movq	8(%rsp), %r15
	.loc 1 167 21
	movq	%rbp, 280(%rsp)
	.loc 1 167 31
	movq	%r15, %rbp
	.loc 1 167 40
	orq 	40(%rsp), %rbp
	.loc 1 167 50
	movq	(%rsp), %r10
	.loc 1 167 59
	movq	%r9, 288(%rsp)
	.loc 1 167 69
	movq	%r10, %r9
	.loc 1 167 78
	orq 	48(%rsp), %r9
	.loc 1 167 88
	orq 	56(%rsp), %rbp
	.loc 1 168 2
	orq 	64(%rsp), %r9
	.loc 1 168 13
	notq	%rbp
	.loc 1 168 23
	andq	72(%rsp), %rbp
	.loc 1 168 34
	notq	%r9
	.loc 1 168 44
	andq	80(%rsp), %r9
	.loc 1 168 55
	movq	%r8, %r10
	.loc 1 168 64
	andq	128(%rsp), %r10
	.loc 1 168 75
	andq	%r9, %rbp
	.loc 1 168 85
	movq	%r12, %r9
	.loc 1 169 2
	andq	120(%rsp), %r9
	.loc 1 169 13
	movq	%r12, %r15
	.loc 1 169 22
	xorq	120(%rsp), %r15
	.loc 1 169 33
	movq	%rbx, 296(%rsp)
	.loc 1 169 43
	movq	%r14, %rbx
	.loc 1 169 53
	notq	%rbx
	.loc 1 169 63
	andq	112(%rsp), %rbx
	.loc 1 169 74
	andq	%r15, %r10
	.loc 1 169 84
	movq	%r14, %r15
	.loc 1 170 2
	xorq	112(%rsp), %r15
	.loc 1 170 13
	orq 	%r10, %r9
	.loc 1 170 23
	movq	%rcx, %r10
	.loc 1 170 33
	notq	%r10
	.loc 1 170 43
	andq	104(%rsp), %r10
	.loc 1 170 54
	notq	%r15
	.loc 1 170 64
	andq	%r9, %r15
	.loc 1 170 74
	movq	%rcx, %r9
	.loc 1 170 84
	xorq	104(%rsp), %r9
	.loc 1 171 2
	orq 	%r15, %rbx
	.loc 1 171 12
	movq	%rdx, %r15
	.loc 1 171 21
	andq	96(%rsp), %r15
	.loc 1 171 32
	notq	%r9
	.loc 1 171 42
	andq	%rbx, %r9
	.loc 1 171 52
	movq	%rdx, %rbx
	.loc 1 171 61
	xorq	96(%rsp), %rbx
	.loc 1 171 72
	orq 	%r9, %r10
	.loc 1 171 82
	movq	%r11, %r9
	.loc 1 172 2
	andq	88(%rsp), %r9
	.loc 1 172 13
	andq	%rbx, %r10
	.loc 1 172 32
	xorq	88(%rsp), %r11
	.loc 1 172 43
	orq 	%r10, %r15
	.loc 1 172 53
	movq	%r8, %r10
	.loc 1 172 62
	xorq	216(%rsp), %r10
	.loc 1 172 73
	andq	%r11, %r15
	.loc 1 172 83
	movq	%r12, %rbx
	.loc 1 173 2
	xorq	208(%rsp), %rbx
	.loc 1 173 13
	orq 	%r15, %r9
	.loc 1 173 23
	movq	%r13, %r15
	.loc 1 173 32
	xorq	%r14, %r15
	.loc 1 173 43
	andq	%r9, %rbp
	.loc 1 173 53
	movq	224(%rsp), %r9
	.loc 1 173 63
	movq	%r14, 224(%rsp)
	.loc 1 173 74
	movq	%rcx, %r14
	.loc 1 173 85
	xorq	%r9, %r14
	.loc 1 174 2
	notq	%r10
	.loc 1 174 12
	andq	%rbp, %r10
	.loc 1 174 22
	andq	%rbp, %rbx
	.loc 1 174 32
	movq	%r8, 304(%rsp)
	.loc 1 174 42
	movq	216(%rsp), %r8
	.loc 1 174 52
	xorq	%r8, %r10
	.loc 1 174 62
	xorq	208(%rsp), %rbx
	.loc 1 174 73
	notq	%r15
	.loc 1 174 83
	andq	%rbp, %r15
	.loc 1 175 2
	movq	%r14, %r8
	.loc 1 175 12
	notq	%r8
	.loc 1 175 22
	andq	%rbp, %r8
	.loc 1 175 32
	xorq	%r13, %r15
	.loc 1 175 42
	xorq	%r9, %r8
	.loc 1 175 52
	movq	%r13, 312(%rsp)
	.loc 1 175 62
	movq	296(%rsp), %r13
	.loc 1 175 72
	movq	%r8, 296(%rsp)
	.loc 1 175 82
	movq	%rdx, %r8
	.loc 1 175 91
	xorq	%r13, %r8
	.loc 1 176 2
	movq	%r15, 320(%rsp)
	.loc 1 176 12
	movq	88(%rsp), %r15
	.loc 1 176 22
	movq	%rbx, 88(%rsp)
	.loc 1 176 32
	movq	%r15, %rbx
	.loc 1 176 41
	notq	%rbx
	.loc 1 176 51
	andq	%rbp, %rbx
	.loc 1 176 61
	andq	%rbp, %r8
	.loc 1 176 71
	orq 	8(%rsp), %rbx
	.loc 1 176 81
	xorq	%r13, %r8
	.loc 1 176 91
	movq	%r8, 8(%rsp)
	.loc 1 177 2
	movq	96(%rsp), %r8
	.loc 1 177 12
	movq	%r10, 96(%rsp)
	.loc 1 177 22
	movq	%r8, %r10
	.loc 1 177 31
	notq	%r10
	.loc 1 177 41
	andq	%rbp, %r10
	.loc 1 177 51
	movq	%rbx, 328(%rsp)
	.loc 1 177 61
	movq	104(%rsp), %rbx
	.loc 1 177 71
	movq	%r12, 104(%rsp)
	.loc 1 177 81
	movq	%rbx, %r12
	.loc 1 177 90
	notq	%r12
	.loc 1 178 2
	andq	%rbp, %r12
	.loc 1 178 12
	orq 	(%rsp), %r10
	.loc 1 178 22
	orq 	40(%rsp), %r12
	.loc 1 178 32
	movq	%r10, 40(%rsp)
	.loc 1 178 41
	movq	112(%rsp), %r10
	.loc 1 178 51
	movq	%r12, 112(%rsp)
	.loc 1 178 60
	movq	%r10, %r12
	.loc 1 178 69
	notq	%r12
	.loc 1 178 79
	andq	%rbp, %r12
	.loc 1 178 89
	movq	%r14, (%rsp)
	.loc 1 179 2
	movq	120(%rsp), %r14
	.loc 1 179 13
	movq	%r14, %r11
	.loc 1 179 23
	notq	%r11
	.loc 1 179 33
	andq	%rbp, %r11
	.loc 1 179 43
	orq 	48(%rsp), %r12
	.loc 1 179 53
	orq 	56(%rsp), %r11
	.loc 1 179 63
	movq	%r11, 56(%rsp)
	.loc 1 179 72
	movq	128(%rsp), %r11
	.loc 1 179 82
	movq	%r12, 128(%rsp)
	.loc 1 179 91
	movq	%r11, %r12
	.loc 1 180 2
	notq	%r12
	.loc 1 180 12
	andq	%rbp, %r12
	.loc 1 180 22
	movq	%rcx, 48(%rsp)
	.loc 1 180 33
	movq	136(%rsp), %rcx
	.loc 1 180 44
	notq	%rcx
	.loc 1 180 56
	andq	%rbp, %rcx
	.loc 1 180 67
	orq 	64(%rsp), %r12
	.loc 1 180 78
	notq	%rcx
	.loc 1 181 2
	andq	72(%rsp), %rcx
	.loc 1 181 14
	movq	%r12, 72(%rsp)
	.loc 1 181 24
	movq	144(%rsp), %r12
	.loc 1 181 34
	notq	%r12
	.loc 1 181 44
	andq	%rbp, %r12
	.loc 1 181 54
	movq	%rcx, 144(%rsp)
	.loc 1 181 65
	movq	%r15, %rcx
	.loc 1 181 75
	xorq	152(%rsp), %rcx
	.loc 1 181 87
	notq	%r12
	.loc 1 182 2
	andq	80(%rsp), %r12
	.loc 1 182 13
	andq	%rbp, %rcx
	.loc 1 182 24
	movq	%r12, 80(%rsp)
	.loc 1 182 34
	movq	%r8, %r12
	.loc 1 182 43
	xorq	160(%rsp), %r12
	.loc 1 182 54
	xorq	%rcx, %r15
	.loc 1 182 65
	andq	%rbp, %r12
	.loc 1 182 75
	movq	%rbx, %rcx
	.loc 1 182 85
	xorq	168(%rsp), %rcx
	.loc 1 183 2
	xorq	%r12, %r8
	.loc 1 183 12
	andq	%rbp, %rcx
	.loc 1 183 23
	movq	%r10, %r12
	.loc 1 183 32
	xorq	176(%rsp), %r12
	.loc 1 183 43
	xorq	%rcx, %rbx
	.loc 1 183 54
	andq	%rbp, %r12
	.loc 1 183 64
	movq	%r14, %rcx
	.loc 1 183 75
	xorq	200(%rsp), %rcx
	.loc 1 183 87
	xorq	%r12, %r10
	.loc 1 184 2
	andq	%rbp, %rcx
	.loc 1 184 13
	movq	%r11, %r12
	.loc 1 184 22
	xorq	192(%rsp), %r12
	.loc 1 184 32
	xorq	%rcx, %r14
	.loc 1 184 44
	andq	%rbp, %r12
	.loc 1 184 54
	movq	%rbp, %rcx
	.loc 1 184 64
	notq	%rcx
	.loc 1 184 76
	xorq	%r12, %r11
	.loc 1 184 86
	movq	%rcx, %r12
	.loc 1 185 2
	andq	288(%rsp), %r12
	.loc 1 185 13
	xorq	%r9, %rdx
	.loc 1 185 23
	xorq	48(%rsp), %r13
	.loc 1 185 34
	xorq	%rdx, %r12
	.loc 1 185 44
	notq	%r13
	.loc 1 185 54
	andq	%rcx, %r13
	.loc 1 185 65
	movq	%rdx, 48(%rsp)
	.loc 1 185 74
	movq	16(%rsp), %rdx
	.loc 1 185 83
	movq	%rbp, 192(%rsp)
	.loc 1 186 2
	movq	%rdx, %rbp
	.loc 1 186 11
	andq	24(%rsp), %rbp
	.loc 1 186 21
	movq	(%rsp), %rdx
	.loc 1 186 31
	movq	%r11, 200(%rsp)
	.loc 1 186 41
	movq	%rcx, %r11
	.loc 1 186 51
	andq	%rdx, %r11
	.loc 1 186 61
	movq	%r14, 176(%rsp)
	.loc 1 186 72
	movq	%rbp, %r14
	.loc 1 186 82
	xorq	280(%rsp), %r14
	.loc 1 187 2
	movq	%r10, 168(%rsp)
	.loc 1 187 12
	movq	%rdx, %r10
	.loc 1 187 21
	xorq	280(%rsp), %r10
	.loc 1 187 32
	xorq	%r14, %r13
	.loc 1 187 43
	xorq	%r10, %r11
	.loc 1 187 53
	movq	%r9, %rdx
	.loc 1 187 62
	xorq	272(%rsp), %rdx
	.loc 1 187 73
	xorq	%rbp, %r9
	.loc 1 187 83
	movq	%rbp, 160(%rsp)
	.loc 1 188 2
	movq	%rdx, %rbp
	.loc 1 188 11
	notq	%rbp
	.loc 1 188 21
	andq	%rcx, %rbp
	.loc 1 188 32
	movq	%rdx, 152(%rsp)
	.loc 1 188 42
	movq	%r9, %rdx
	.loc 1 188 51
	xorq	104(%rsp), %rdx
	.loc 1 188 62
	xorq	%r9, %rbp
	.loc 1 188 72
	movq	%r9, 64(%rsp)
	.loc 1 188 82
	movq	%rcx, %r9
	.loc 1 189 2
	andq	%rdx, %r9
	.loc 1 189 12
	movq	%rcx, 136(%rsp)
	.loc 1 189 23
	movq	%r14, %rcx
	.loc 1 189 34
	xorq	184(%rsp), %rcx
	.loc 1 189 45
	movq	%r14, 120(%rsp)
	.loc 1 189 56
	movq	%rdx, %r14
	.loc 1 189 66
	xorq	264(%rsp), %r14
	.loc 1 189 78
	movq	%rdx, 336(%rsp)
	.loc 1 189 88
	movq	%r9, %rdx
	.loc 1 190 2
	xorq	%rcx, %rdx
	.loc 1 190 13
	xorq	%r14, %r9
	.loc 1 190 24
	movq	%r14, 344(%rsp)
	.loc 1 190 35
	movq	328(%rsp), %r14
	.loc 1 190 46
	movq	%r10, 352(%rsp)
	.loc 1 190 56
	movq	%r14, %r10
	.loc 1 190 66
	orq 	112(%rsp), %r10
	.loc 1 190 76
	movq	%rcx, 360(%rsp)
	.loc 1 190 87
	movq	40(%rsp), %rcx
	.loc 1 191 2
	movq	%rbx, 368(%rsp)
	.loc 1 191 12
	movq	%rcx, %rbx
	.loc 1 191 22
	orq 	128(%rsp), %rbx
	.loc 1 191 32
	movq	%r12, %rcx
	.loc 1 191 42
	notq	%rcx
	.loc 1 191 54
	andq	%r8, %rcx
	.loc 1 191 65
	orq 	%rbx, %r10
	.loc 1 191 75
	movq	%r15, %rbx
	.loc 1 191 84
	andq	%r13, %rbx
	.loc 1 192 2
	movq	%r8, 376(%rsp)
	.loc 1 192 12
	movq	%r15, %r8
	.loc 1 192 21
	xorq	%r13, %r8
	.loc 1 192 31
	movq	%r15, 384(%rsp)
	.loc 1 192 41
	movq	80(%rsp), %r15
	.loc 1 192 51
	movq	%r11, %r14
	.loc 1 192 61
	notq	%r14
	.loc 1 192 73
	andq	%r15, %r14
	.loc 1 192 84
	andq	%r8, %rcx
	.loc 1 193 2
	movq	%r15, %r8
	.loc 1 193 11
	xorq	%r11, %r8
	.loc 1 193 21
	orq 	%rcx, %rbx
	.loc 1 193 32
	movq	144(%rsp), %rcx
	.loc 1 193 43
	movq	%rbp, %r15
	.loc 1 193 52
	notq	%r15
	.loc 1 193 62
	andq	%rcx, %r15
	.loc 1 193 73
	notq	%r8
	.loc 1 193 83
	andq	%rbx, %r8
	.loc 1 194 2
	movq	%rcx, %rbx
	.loc 1 194 12
	xorq	%rbp, %rbx
	.loc 1 194 22
	orq 	%r8, %r14
	.loc 1 194 33
	movq	72(%rsp), %r8
	.loc 1 194 43
	movq	%r8, %rcx
	.loc 1 194 53
	notq	%rcx
	.loc 1 194 65
	andq	%rdx, %rcx
	.loc 1 194 76
	notq	%rbx
	.loc 1 194 86
	andq	%r14, %rbx
	.loc 1 195 2
	movq	%r8, %r14
	.loc 1 195 12
	xorq	%rdx, %r14
	.loc 1 195 23
	orq 	%rbx, %r15
	.loc 1 195 33
	movq	56(%rsp), %rbx
	.loc 1 195 42
	movq	%rbx, %r8
	.loc 1 195 51
	notq	%r8
	.loc 1 195 61
	andq	%r9, %r8
	.loc 1 195 71
	notq	%r14
	.loc 1 195 83
	andq	%r15, %r14
	.loc 1 196 2
	xorq	%rbx, %r9
	.loc 1 196 12
	orq 	%r14, %rcx
	.loc 1 196 24
	xorq	96(%rsp), %r12
	.loc 1 196 35
	notq	%r9
	.loc 1 196 45
	andq	%rcx, %r9
	.loc 1 196 56
	xorq	88(%rsp), %r13
	.loc 1 196 67
	orq 	%r9, %r8
	.loc 1 196 77
	xorq	320(%rsp), %r11
	.loc 1 196 88
	notq	%r10
	.loc 1 197 2
	andq	%r8, %r10
	.loc 1 197 12
	xorq	296(%rsp), %rbp
	.loc 1 197 23
	andq	%r10, %r12
	.loc 1 197 33
	andq	%r10, %r13
	.loc 1 197 43
	xorq	96(%rsp), %r12
	.loc 1 197 54
	xorq	88(%rsp), %r13
	.loc 1 197 65
	notq	%r11
	.loc 1 197 75
	andq	%r10, %r11
	.loc 1 197 85
	notq	%rbp
	.loc 1 198 2
	andq	%r10, %rbp
	.loc 1 198 12
	xorq	320(%rsp), %r11
	.loc 1 198 23
	xorq	296(%rsp), %rbp
	.loc 1 198 34
	xorq	8(%rsp), %rdx
	.loc 1 198 44
	movq	%rbx, %r8
	.loc 1 198 53
	andq	%r10, %r8
	.loc 1 198 63
	andq	%r10, %rdx
	.loc 1 198 73
	orq 	328(%rsp), %r8
	.loc 1 198 84
	xorq	8(%rsp), %rdx
	.loc 1 199 2
	movq	72(%rsp), %r9
	.loc 1 199 12
	movq	%r10, %r15
	.loc 1 199 21
	andq	%r9, %r15
	.loc 1 199 31
	movq	144(%rsp), %rcx
	.loc 1 199 42
	movq	%rcx, %r14
	.loc 1 199 53
	notq	%r14
	.loc 1 199 65
	andq	%r10, %r14
	.loc 1 199 76
	orq 	40(%rsp), %r15
	.loc 1 199 86
	orq 	112(%rsp), %r14
	.loc 1 200 2
	movq	%rdx, 112(%rsp)
	.loc 1 200 11
	movq	80(%rsp), %rdx
	.loc 1 200 21
	movq	%rbp, 80(%rsp)
	.loc 1 200 30
	movq	%rdx, %rbp
	.loc 1 200 39
	notq	%rbp
	.loc 1 200 49
	andq	%r10, %rbp
	.loc 1 200 59
	movq	%r11, 40(%rsp)
	.loc 1 200 68
	movq	384(%rsp), %r11
	.loc 1 200 78
	movq	%r13, 384(%rsp)
	.loc 1 200 88
	movq	%rbx, %r13
	.loc 1 201 2
	xorq	%r11, %r13
	.loc 1 201 12
	orq 	128(%rsp), %rbp
	.loc 1 201 22
	notq	%r13
	.loc 1 201 32
	andq	%r10, %r13
	.loc 1 201 42
	movq	%r12, 128(%rsp)
	.loc 1 201 51
	movq	376(%rsp), %r12
	.loc 1 201 61
	movq	%r14, 376(%rsp)
	.loc 1 201 72
	movq	%r9, %r14
	.loc 1 201 82
	xorq	%r12, %r14
	.loc 1 202 2
	xorq	%r13, %rbx
	.loc 1 202 12
	notq	%r14
	.loc 1 202 24
	andq	%r10, %r14
	.loc 1 202 35
	movq	%rcx, %r13
	.loc 1 202 45
	xorq	368(%rsp), %r13
	.loc 1 202 56
	xorq	%r14, %r9
	.loc 1 202 67
	andq	%r10, %r13
	.loc 1 202 77
	movq	%rdx, %r14
	.loc 1 202 87
	xorq	168(%rsp), %r14
	.loc 1 203 2
	xorq	%r13, %rcx
	.loc 1 203 13
	andq	%r10, %r14
	.loc 1 203 24
	movq	%r11, %r13
	.loc 1 203 33
	xorq	176(%rsp), %r13
	.loc 1 203 44
	xorq	%r14, %rdx
	.loc 1 203 55
	andq	%r10, %r13
	.loc 1 203 65
	movq	%r12, %r14
	.loc 1 203 75
	xorq	200(%rsp), %r14
	.loc 1 203 87
	xorq	%r13, %r11
	.loc 1 204 2
	andq	%r10, %r14
	.loc 1 204 13
	movq	216(%rsp), %r13
	.loc 1 204 23
	movq	%r11, 216(%rsp)
	.loc 1 204 32
	movq	%r13, %r11
	.loc 1 204 41
	xorq	360(%rsp), %r11
	.loc 1 204 52
	xorq	%r14, %r12
	.loc 1 204 63
	movq	%r10, %r14
	.loc 1 204 73
	orq 	192(%rsp), %r14
	.loc 1 204 85
	movq	%r12, 200(%rsp)
	.loc 1 205 2
	movq	%r11, %r12
	.loc 1 205 11
	xorq	256(%rsp), %r12
	.loc 1 205 22
	notq	%r14
	.loc 1 205 34
	movq	%rbp, 256(%rsp)
	.loc 1 205 44
	movq	352(%rsp), %rbp
	.loc 1 205 54
	xorq	288(%rsp), %rbp
	.loc 1 205 65
	movq	%rbx, 352(%rsp)
	.loc 1 205 75
	movq	%r11, %rbx
	.loc 1 205 84
	notq	%rbx
	.loc 1 206 2
	andq	%r14, %rbx
	.loc 1 206 13
	movq	%r9, 176(%rsp)
	.loc 1 206 23
	movq	%r10, %r9
	.loc 1 206 32
	andq	192(%rsp), %r9
	.loc 1 206 43
	xorq	%r12, %rbx
	.loc 1 206 53
	notq	%r9
	.loc 1 206 63
	movq	%r12, 168(%rsp)
	.loc 1 206 73
	movq	136(%rsp), %r12
	.loc 1 206 83
	notq	%rbx
	.loc 1 207 2
	andq	%r12, %rbx
	.loc 1 207 12
	movq	%r10, 368(%rsp)
	.loc 1 207 22
	movq	248(%rsp), %r10
	.loc 1 207 32
	movq	%rcx, 144(%rsp)
	.loc 1 207 43
	movq	%r10, %rcx
	.loc 1 207 53
	xorq	344(%rsp), %rcx
	.loc 1 207 65
	xorq	%rbp, %rbx
	.loc 1 207 75
	movq	%r14, %r10
	.loc 1 207 85
	andq	%rcx, %r10
	.loc 1 208 2
	notq	%rbx
	.loc 1 208 12
	andq	%r9, %rbx
	.loc 1 208 22
	movq	%rdx, 72(%rsp)
	.loc 1 208 32
	movq	%rbp, %rdx
	.loc 1 208 41
	xorq	32(%rsp), %rdx
	.loc 1 208 51
	xorq	(%rsp), %rbx
	.loc 1 208 62
	xorq	%rdx, %r10
	.loc 1 208 72
	xorq	%rcx, %r13
	.loc 1 208 83
	notq	%r10
	.loc 1 209 2
	andq	%r12, %r10
	.loc 1 209 12
	movq	104(%rsp), %rdx
	.loc 1 209 22
	movq	%rdx, %rcx
	.loc 1 209 32
	xorq	152(%rsp), %rcx
	.loc 1 209 44
	xorq	%r13, %r10
	.loc 1 209 54
	movq	%rbx, 104(%rsp)
	.loc 1 209 64
	movq	%r11, %rbx
	.loc 1 209 73
	xorq	312(%rsp), %rbx
	.loc 1 209 84
	andq	%r9, %r10
	.loc 1 210 2
	movq	%r11, 312(%rsp)
	.loc 1 210 12
	movq	%rbx, %r11
	.loc 1 210 21
	notq	%r11
	.loc 1 210 31
	andq	%r14, %r11
	.loc 1 210 42
	xorq	%rcx, %r10
	.loc 1 210 53
	xorq	344(%rsp), %rcx
	.loc 1 210 65
	xorq	336(%rsp), %r13
	.loc 1 210 76
	xorq	%rcx, %r11
	.loc 1 210 87
	movq	%r10, (%rsp)
	.loc 1 211 2
	movq	%rbp, %r10
	.loc 1 211 11
	xorq	%rbx, %r10
	.loc 1 211 21
	notq	%r11
	.loc 1 211 31
	andq	%r12, %r11
	.loc 1 211 41
	movq	%rbp, 8(%rsp)
	.loc 1 211 51
	movq	%rcx, %rbp
	.loc 1 211 61
	xorq	288(%rsp), %rbp
	.loc 1 211 72
	xorq	%r13, %r11
	.loc 1 211 82
	movq	%rcx, 328(%rsp)
	.loc 1 212 2
	movq	%rbp, %rcx
	.loc 1 212 12
	notq	%rcx
	.loc 1 212 24
	andq	%r14, %rcx
	.loc 1 212 36
	andq	%r9, %r11
	.loc 1 212 46
	movq	%r13, 296(%rsp)
	.loc 1 212 56
	movq	%rbp, %r13
	.loc 1 212 65
	xorq	64(%rsp), %r13
	.loc 1 212 76
	xorq	%r10, %r11
	.loc 1 212 86
	xorq	%r13, %rcx
	.loc 1 213 2
	movq	%r13, 64(%rsp)
	.loc 1 213 12
	movq	%r10, %r13
	.loc 1 213 21
	xorq	360(%rsp), %r13
	.loc 1 213 32
	andq	%r12, %rcx
	.loc 1 213 43
	xorq	%r13, %rdx
	.loc 1 213 53
	xorq	%r13, %rcx
	.loc 1 213 64
	xorq	%rbp, %r10
	.loc 1 213 74
	andq	%r9, %rcx
	.loc 1 213 85
	movq	%r14, %r13
	.loc 1 214 2
	andq	%r10, %r13
	.loc 1 214 12
	xorq	%rdx, %rcx
	.loc 1 214 23
	andq	%r12, %r13
	.loc 1 214 33
	movq	%rbp, 360(%rsp)
	.loc 1 214 43
	movq	%r10, %rbp
	.loc 1 214 52
	xorq	336(%rsp), %rbp
	.loc 1 214 63
	movq	%r10, 320(%rsp)
	.loc 1 214 73
	movq	%r8, %r10
	.loc 1 214 82
	orq 	%r15, %r10
	.loc 1 215 2
	xorq	%rbp, %r13
	.loc 1 215 12
	movq	%rdx, 88(%rsp)
	.loc 1 215 22
	movq	%rbx, %rdx
	.loc 1 215 31
	xorq	%rbp, %rdx
	.loc 1 215 41
	andq	%r9, %r13
	.loc 1 215 51
	xorq	264(%rsp), %rbp
	.loc 1 215 62
	xorq	%r13, %rdx
	.loc 1 215 72
	xorq	%rbp, %r13
	.loc 1 215 82
	movq	%rbx, 96(%rsp)
	.loc 1 216 2
	movq	104(%rsp), %rbx
	.loc 1 216 12
	movq	%r9, 104(%rsp)
	.loc 1 216 22
	movq	72(%rsp), %r9
	.loc 1 216 32
	movq	%rbx, %r12
	.loc 1 216 41
	notq	%r12
	.loc 1 216 51
	andq	%r9, %r12
	.loc 1 216 61
	movq	%rbp, 56(%rsp)
	.loc 1 216 71
	movq	(%rsp), %rbp
	.loc 1 216 81
	movq	%r14, (%rsp)
	.loc 1 217 2
	movq	144(%rsp), %r14
	.loc 1 217 13
	movq	%rbp, %r9
	.loc 1 217 22
	notq	%r9
	.loc 1 217 32
	andq	%r14, %r9
	.loc 1 217 43
	movq	%r15, 392(%rsp)
	.loc 1 217 53
	movq	%r14, %r15
	.loc 1 217 63
	xorq	%rbp, %r15
	.loc 1 217 73
	movq	176(%rsp), %r14
	.loc 1 217 84
	movq	%r8, 400(%rsp)
	.loc 1 218 2
	movq	%r11, %r8
	.loc 1 218 11
	orq 	%r14, %r8
	.loc 1 218 22
	notq	%r15
	.loc 1 218 32
	andq	%r12, %r15
	.loc 1 218 42
	movq	%r14, %r12
	.loc 1 218 52
	xorq	%r11, %r12
	.loc 1 218 62
	orq 	%r15, %r9
	.loc 1 218 72
	movq	352(%rsp), %r15
	.loc 1 218 82
	movq	%rcx, %r14
	.loc 1 219 2
	orq 	%r15, %r14
	.loc 1 219 13
	andq	%r12, %r9
	.loc 1 219 23
	movq	%r15, %r12
	.loc 1 219 32
	xorq	%rcx, %r12
	.loc 1 219 43
	notq	%r9
	.loc 1 219 53
	andq	%r8, %r9
	.loc 1 219 63
	movq	256(%rsp), %r8
	.loc 1 219 73
	movq	%r8, %r15
	.loc 1 219 82
	notq	%r15
	.loc 1 220 2
	andq	%rdx, %r15
	.loc 1 220 12
	notq	%r9
	.loc 1 220 22
	andq	%r12, %r9
	.loc 1 220 32
	movq	%r8, %r12
	.loc 1 220 41
	xorq	%rdx, %r12
	.loc 1 220 51
	notq	%r9
	.loc 1 220 61
	andq	%r14, %r9
	.loc 1 220 72
	movq	376(%rsp), %r14
	.loc 1 220 83
	movq	%r14, %r8
	.loc 1 221 2
	notq	%r8
	.loc 1 221 12
	andq	%r13, %r8
	.loc 1 221 22
	orq 	%r12, %r9
	.loc 1 221 32
	xorq	%r14, %r13
	.loc 1 221 43
	notq	%r15
	.loc 1 221 53
	andq	%r9, %r15
	.loc 1 221 63
	xorq	128(%rsp), %rbx
	.loc 1 221 73
	orq 	%r13, %r15
	.loc 1 221 83
	xorq	384(%rsp), %rbp
	.loc 1 222 2
	notq	%r8
	.loc 1 222 12
	andq	%r15, %r8
	.loc 1 222 22
	xorq	40(%rsp), %r11
	.loc 1 222 32
	orq 	%r8, %r10
	.loc 1 222 42
	xorq	80(%rsp), %rcx
	.loc 1 222 53
	orq 	%r10, %rbx
	.loc 1 222 63
	xorq	%r10, %rbx
	.loc 1 222 73
	orq 	%r10, %rbp
	.loc 1 222 83
	xorq	128(%rsp), %rbx
	.loc 1 223 2
	xorq	384(%rsp), %rbp
	.loc 1 223 13
	orq 	%r10, %r11
	.loc 1 223 23
	orq 	%r10, %rcx
	.loc 1 223 34
	xorq	40(%rsp), %r11
	.loc 1 223 44
	xorq	80(%rsp), %rcx
	.loc 1 223 55
	xorq	112(%rsp), %rdx
	.loc 1 223 65
	movq	%r10, %r12
	.loc 1 223 74
	notq	%r12
	.loc 1 223 84
	andq	%r14, %r12
	.loc 1 224 2
	orq 	%r10, %rdx
	.loc 1 224 12
	xorq	%r10, %rdx
	.loc 1 224 22
	orq 	400(%rsp), %r12
	.loc 1 224 33
	xorq	112(%rsp), %rdx
	.loc 1 224 43
	movq	256(%rsp), %r8
	.loc 1 224 53
	movq	%r10, %r9
	.loc 1 224 62
	notq	%r9
	.loc 1 224 72
	andq	%r8, %r9
	.loc 1 224 82
	movq	352(%rsp), %r13
	.loc 1 225 2
	movq	%r14, %r15
	.loc 1 225 12
	xorq	%r13, %r15
	.loc 1 225 22
	orq 	392(%rsp), %r9
	.loc 1 225 33
	orq 	%r10, %r15
	.loc 1 225 43
	xorq	%r10, %r15
	.loc 1 225 53
	movq	%rdx, 392(%rsp)
	.loc 1 225 62
	movq	176(%rsp), %rdx
	.loc 1 225 72
	movq	%rcx, 176(%rsp)
	.loc 1 225 82
	movq	%r8, %rcx
	.loc 1 226 2
	xorq	%rdx, %rcx
	.loc 1 226 13
	xorq	%r15, %r14
	.loc 1 226 24
	orq 	%r10, %rcx
	.loc 1 226 35
	xorq	%r10, %rcx
	.loc 1 226 46
	movq	144(%rsp), %r15
	.loc 1 226 56
	movq	%r12, 144(%rsp)
	.loc 1 226 65
	movq	%r13, %r12
	.loc 1 226 74
	xorq	%r15, %r12
	.loc 1 226 84
	xorq	%rcx, %r8
	.loc 1 227 2
	orq 	%r10, %r12
	.loc 1 227 12
	movq	72(%rsp), %rcx
	.loc 1 227 23
	movq	%r11, 72(%rsp)
	.loc 1 227 32
	movq	%rdx, %r11
	.loc 1 227 41
	xorq	%rcx, %r11
	.loc 1 227 52
	xorq	%r12, %r13
	.loc 1 227 62
	orq 	%r10, %r11
	.loc 1 227 72
	movq	%r15, %r12
	.loc 1 227 81
	xorq	216(%rsp), %r12
	.loc 1 227 91
	xorq	%r11, %rdx
	.loc 1 228 2
	orq 	%r10, %r12
	.loc 1 228 12
	xorq	%r10, %r12
	.loc 1 228 22
	movq	%rcx, %r11
	.loc 1 228 32
	xorq	200(%rsp), %r11
	.loc 1 228 43
	xorq	%r12, %r15
	.loc 1 228 53
	orq 	%r10, %r11
	.loc 1 228 63
	xorq	%r10, %r11
	.loc 1 228 73
	movq	368(%rsp), %r12
	.loc 1 228 83
	movq	%rbp, 200(%rsp)
	.loc 1 228 92
	movq	%r12, %rbp
	.loc 1 229 2
	notq	%rbp
	.loc 1 229 12
	andq	%r10, %rbp
	.loc 1 229 22
	xorq	%r11, %rcx
	.loc 1 229 33
	movq	192(%rsp), %r11
	.loc 1 229 43
	movq	%rcx, 216(%rsp)
	.loc 1 229 54
	movq	%r11, %rcx
	.loc 1 229 64
	notq	%rcx
	.loc 1 229 76
	andq	%rbp, %rcx
	.loc 1 229 87
	movq	%rbx, 352(%rsp)
	.loc 1 230 2
	movq	%r10, %rbx
	.loc 1 230 11
	notq	%rbx
	.loc 1 230 21
	andq	%r12, %rbx
	.loc 1 230 31
	movq	296(%rsp), %r12
	.loc 1 230 41
	movq	%r10, 256(%rsp)
	.loc 1 230 51
	movq	%r12, %r10
	.loc 1 230 60
	notq	%r10
	.loc 1 230 70
	andq	%rcx, %r10
	.loc 1 230 81
	movq	%r9, 112(%rsp)
	.loc 1 230 91
	movq	%r11, %r9
	.loc 1 231 2
	orq 	%rbx, %r9
	.loc 1 231 12
	xorq	312(%rsp), %r10
	.loc 1 231 23
	notq	%r9
	.loc 1 231 33
	movq	%r14, 312(%rsp)
	.loc 1 231 44
	movq	(%rsp), %r14
	.loc 1 231 55
	notq	%r10
	.loc 1 231 65
	andq	%r14, %r10
	.loc 1 231 76
	notq	%rbp
	.loc 1 231 86
	andq	%r11, %rbp
	.loc 1 232 2
	xorq	56(%rsp), %r10
	.loc 1 232 13
	notq	%rbp
	.loc 1 232 23
	andq	%r9, %r10
	.loc 1 232 33
	andq	%r11, %rbx
	.loc 1 232 43
	xorq	240(%rsp), %r10
	.loc 1 232 54
	notq	%rbx
	.loc 1 232 64
	movq	136(%rsp), %r11
	.loc 1 232 74
	notq	%r10
	.loc 1 232 84
	andq	%r11, %r10
	.loc 1 233 2
	movq	%r8, 136(%rsp)
	.loc 1 233 12
	movq	168(%rsp), %r8
	.loc 1 233 22
	xorq	56(%rsp), %r8
	.loc 1 233 33
	movq	%r13, 56(%rsp)
	.loc 1 233 43
	movq	248(%rsp), %r13
	.loc 1 233 53
	xorq	%r13, %r10
	.loc 1 233 63
	movq	%rdx, 168(%rsp)
	.loc 1 233 73
	movq	%r8, %rdx
	.loc 1 233 82
	xorq	152(%rsp), %rdx
	.loc 1 234 2
	notq	%r10
	.loc 1 234 12
	andq	%rbp, %r10
	.loc 1 234 22
	movq	%r15, 152(%rsp)
	.loc 1 234 32
	movq	%rcx, %r15
	.loc 1 234 42
	andq	%rdx, %r15
	.loc 1 234 52
	xorq	48(%rsp), %r10
	.loc 1 234 62
	xorq	32(%rsp), %rdx
	.loc 1 234 72
	andq	104(%rsp), %r10
	.loc 1 234 83
	xorq	%rdx, %r15
	.loc 1 235 2
	xorq	8(%rsp), %r10
	.loc 1 235 13
	notq	%r15
	.loc 1 235 23
	andq	%r14, %r15
	.loc 1 235 34
	notq	%r10
	.loc 1 235 44
	andq	%rbx, %r10
	.loc 1 235 54
	movq	%rdx, %r12
	.loc 1 235 63
	xorq	88(%rsp), %r12
	.loc 1 235 74
	xorq	%r8, %r10
	.loc 1 235 84
	xorq	%r12, %r15
	.loc 1 236 2
	xorq	304(%rsp), %rdx
	.loc 1 236 13
	notq	%r15
	.loc 1 236 23
	andq	%r9, %r15
	.loc 1 236 33
	movq	%rdx, %r8
	.loc 1 236 42
	xorq	16(%rsp), %r8
	.loc 1 236 52
	xorq	208(%rsp), %r15
	.loc 1 236 63
	movq	%r10, 88(%rsp)
	.loc 1 236 72
	movq	%r13, %r10
	.loc 1 236 81
	xorq	%r8, %r10
	.loc 1 236 91
	notq	%r15
	.loc 1 237 2
	andq	%r11, %r15
	.loc 1 237 12
	movq	%r12, %r13
	.loc 1 237 21
	xorq	%r8, %r13
	.loc 1 237 31
	xorq	%rdx, %r15
	.loc 1 237 41
	movq	%r13, %rdx
	.loc 1 237 50
	notq	%rdx
	.loc 1 237 60
	andq	%rcx, %rdx
	.loc 1 237 71
	notq	%r15
	.loc 1 237 81
	andq	%rbp, %r15
	.loc 1 238 2
	xorq	344(%rsp), %rdx
	.loc 1 238 13
	xorq	%r8, %r15
	.loc 1 238 23
	notq	%rdx
	.loc 1 238 33
	andq	%r14, %rdx
	.loc 1 238 44
	andq	104(%rsp), %r15
	.loc 1 238 55
	movq	%r13, %r8
	.loc 1 238 64
	xorq	120(%rsp), %r8
	.loc 1 238 75
	xorq	224(%rsp), %r15
	.loc 1 238 86
	xorq	%r8, %rdx
	.loc 1 239 2
	notq	%r15
	.loc 1 239 12
	andq	%rbx, %r15
	.loc 1 239 22
	andq	%r9, %rdx
	.loc 1 239 32
	xorq	%r10, %r15
	.loc 1 239 42
	xorq	328(%rsp), %r13
	.loc 1 239 53
	xorq	%r13, %rdx
	.loc 1 239 63
	xorq	296(%rsp), %r13
	.loc 1 239 74
	notq	%rdx
	.loc 1 239 84
	andq	%r11, %rdx
	.loc 1 240 2
	movq	%r13, %r10
	.loc 1 240 11
	xorq	272(%rsp), %r10
	.loc 1 240 22
	xorq	360(%rsp), %rdx
	.loc 1 240 33
	movq	248(%rsp), %r8
	.loc 1 240 43
	movq	%r15, 248(%rsp)
	.loc 1 240 53
	movq	%r10, %r15
	.loc 1 240 62
	xorq	%r8, %r15
	.loc 1 240 72
	andq	%rbp, %rdx
	.loc 1 240 82
	movq	%rbp, 360(%rsp)
	.loc 1 241 2
	movq	%rcx, %rbp
	.loc 1 241 12
	andq	%r15, %rbp
	.loc 1 241 22
	xorq	%r13, %rdx
	.loc 1 241 32
	xorq	208(%rsp), %r15
	.loc 1 241 43
	andq	104(%rsp), %rdx
	.loc 1 241 54
	xorq	%r15, %rbp
	.loc 1 241 64
	xorq	%r10, %rdx
	.loc 1 241 74
	notq	%rbp
	.loc 1 241 84
	andq	%r14, %rbp
	.loc 1 242 2
	andq	%rbx, %rdx
	.loc 1 242 12
	xorq	304(%rsp), %rbp
	.loc 1 242 23
	xorq	320(%rsp), %rdx
	.loc 1 242 34
	andq	%r9, %rbp
	.loc 1 242 44
	xorq	232(%rsp), %r15
	.loc 1 242 55
	xorq	64(%rsp), %rbp
	.loc 1 242 66
	andq	320(%rsp), %rcx
	.loc 1 242 78
	andq	%r11, %rbp
	.loc 1 242 88
	xorq	%r15, %r12
	.loc 1 243 2
	xorq	%r8, %rbp
	.loc 1 243 12
	xorq	%rcx, %r12
	.loc 1 243 23
	movq	360(%rsp), %r10
	.loc 1 243 33
	andq	%r10, %rbp
	.loc 1 243 43
	andq	%r14, %r12
	.loc 1 243 54
	xorq	%r15, %rbp
	.loc 1 243 64
	andq	%r9, %r12
	.loc 1 243 74
	movq	104(%rsp), %r15
	.loc 1 243 84
	andq	%r15, %rbp
	.loc 1 244 2
	andq	%r11, %r12
	.loc 1 244 12
	movq	%rdx, 104(%rsp)
	.loc 1 244 22
	movq	336(%rsp), %rdx
	.loc 1 244 32
	xorq	%rdx, %rbp
	.loc 1 244 42
	xorq	%r8, %r12
	.loc 1 244 52
	andq	%rbx, %rbp
	.loc 1 244 62
	andq	%r10, %r12
	.loc 1 244 72
	xorq	280(%rsp), %rbp
	.loc 1 244 83
	xorq	%r13, %r12
	.loc 1 245 2
	andq	%rcx, %r14
	.loc 1 245 14
	andq	%r15, %r12
	.loc 1 245 24
	andq	%r14, %r9
	.loc 1 245 35
	xorq	%rdx, %r12
	.loc 1 245 45
	andq	%r9, %r11
	.loc 1 245 55
	andq	%rbx, %r12
	.loc 1 245 65
	xorq	%r11, %r8
	.loc 1 245 75
	xorq	96(%rsp), %r12
	.loc 1 245 86
	andq	%r8, %r10
	.loc 1 246 2
	movq	88(%rsp), %r8
	.loc 1 246 11
	movq	152(%rsp), %rcx
	.loc 1 246 21
	movq	%r8, %r9
	.loc 1 246 30
	notq	%r9
	.loc 1 246 40
	andq	%rcx, %r9
	.loc 1 246 50
	xorq	%r10, %r13
	.loc 1 246 60
	movq	168(%rsp), %r10
	.loc 1 246 70
	movq	248(%rsp), %rcx
	.loc 1 246 81
	movq	%r10, %r14
	.loc 1 247 2
	andq	%rcx, %r14
	.loc 1 247 14
	andq	%r13, %r15
	.loc 1 247 33
	xorq	%rcx, %r10
	.loc 1 247 44
	xorq	%r15, %rdx
	.loc 1 247 54
	andq	%r10, %r9
	.loc 1 247 64
	andq	%rdx, %rbx
	.loc 1 247 74
	orq 	%r9, %r14
	.loc 1 247 85
	xorq	264(%rsp), %rbx
	.loc 1 248 2
	movq	104(%rsp), %r9
	.loc 1 248 12
	movq	56(%rsp), %rdx
	.loc 1 248 22
	movq	%r9, %r13
	.loc 1 248 31
	notq	%r13
	.loc 1 248 41
	andq	%rdx, %r13
	.loc 1 248 60
	xorq	%r9, %rdx
	.loc 1 248 70
	movq	136(%rsp), %r11
	.loc 1 248 80
	movq	%rbp, %r10
	.loc 1 248 89
	orq 	%r11, %r10
	.loc 1 249 2
	notq	%rdx
	.loc 1 249 12
	andq	%r14, %rdx
	.loc 1 249 33
	xorq	%rbp, %r11
	.loc 1 249 44
	orq 	%rdx, %r13
	.loc 1 249 54
	movq	312(%rsp), %r15
	.loc 1 249 64
	movq	%r15, %rdx
	.loc 1 249 73
	notq	%rdx
	.loc 1 249 83
	andq	%r12, %rdx
	.loc 1 250 2
	andq	%r11, %r13
	.loc 1 250 13
	movq	%r15, %r14
	.loc 1 250 23
	xorq	%r12, %r14
	.loc 1 250 34
	notq	%r13
	.loc 1 250 44
	andq	%r10, %r13
	.loc 1 250 54
	movq	112(%rsp), %r10
	.loc 1 250 64
	movq	%r10, %r11
	.loc 1 250 73
	notq	%r11
	.loc 1 250 83
	andq	%rbx, %r11
	.loc 1 251 2
	orq 	%r14, %r13
	.loc 1 251 13
	xorq	%r10, %rbx
	.loc 1 251 23
	notq	%rdx
	.loc 1 251 33
	andq	%r13, %rdx
	.loc 1 251 43
	xorq	352(%rsp), %r8
	.loc 1 251 54
	orq 	%rbx, %rdx
	.loc 1 251 64
	xorq	200(%rsp), %rcx
	.loc 1 251 75
	notq	%r11
	.loc 1 251 85
	andq	%rdx, %r11
	.loc 1 252 2
	xorq	72(%rsp), %r9
	.loc 1 252 12
	orq 	144(%rsp), %r11
	.loc 1 252 22
	xorq	176(%rsp), %rbp
	.loc 1 252 32
	orq 	%r11, %r8
	.loc 1 252 42
	xorq	%r11, %r8
	.loc 1 252 52
	orq 	%r11, %rcx
	.loc 1 252 63
	xorq	352(%rsp), %r8
	.loc 1 252 74
	xorq	200(%rsp), %rcx
	.loc 1 252 85
	orq 	%r11, %r9
	.loc 1 253 2
	xorq	%r11, %r9
	.loc 1 253 12
	orq 	%r11, %rbp
	.loc 1 253 22
	xorq	%r11, %rbp
	.loc 1 253 32
	xorq	72(%rsp), %r9
	.loc 1 253 42
	xorq	176(%rsp), %rbp
	.loc 1 253 52
	xorq	392(%rsp), %r12
	.loc 1 253 62
	movq	%r11, %rdx
	.loc 1 253 71
	notq	%rdx
	.loc 1 253 81
	andq	%r10, %rdx
	.loc 1 253 91
	orq 	%r11, %r12
	.loc 1 254 2
	xorq	%r11, %r12
	.loc 1 254 12
	orq 	144(%rsp), %rdx
	.loc 1 254 22
	xorq	392(%rsp), %r12
	.loc 1 254 32
	movq	%r10, %r13
	.loc 1 254 41
	xorq	%r15, %r13
	.loc 1 254 51
	movq	136(%rsp), %rbx
	.loc 1 254 61
	movq	%r15, %r14
	.loc 1 254 71
	xorq	%rbx, %r14
	.loc 1 254 82
	orq 	%r11, %r13
	.loc 1 255 2
	xorq	%r11, %r13
	.loc 1 255 12
	orq 	%r11, %r14
	.loc 1 255 23
	xorq	%r11, %r14
	.loc 1 255 34
	xorq	%r13, %r10
	.loc 1 255 44
	xorq	%r14, %r15
	.loc 1 255 55
	movq	56(%rsp), %r13
	.loc 1 255 65
	movq	%rbx, %r14
	.loc 1 255 75
	xorq	%r13, %r14
	.loc 1 255 86
	movq	%r12, 56(%rsp)
	.loc 1 256 2
	movq	168(%rsp), %r12
	.loc 1 256 12
	movq	%rbp, 168(%rsp)
	.loc 1 256 21
	movq	%r13, %rbp
	.loc 1 256 30
	xorq	%r12, %rbp
	.loc 1 256 40
	orq 	%r11, %r14
	.loc 1 256 51
	orq 	%r11, %rbp
	.loc 1 256 61
	xorq	%r11, %rbp
	.loc 1 256 71
	xorq	%r14, %rbx
	.loc 1 256 82
	xorq	%rbp, %r13
	.loc 1 257 2
	movq	152(%rsp), %rbp
	.loc 1 257 12
	movq	%r12, %r14
	.loc 1 257 22
	xorq	%rbp, %r14
	.loc 1 257 33
	movq	%r9, 152(%rsp)
	.loc 1 257 42
	movq	%rbp, %r9
	.loc 1 257 51
	xorq	216(%rsp), %r9
	.loc 1 257 62
	orq 	%r11, %r14
	.loc 1 257 73
	xorq	%r11, %r14
	.loc 1 257 84
	orq 	%r11, %r9
	.loc 1 258 2
	xorq	%r11, %r9
	.loc 1 258 12
	xorq	%r14, %r12
	.loc 1 258 23
	xorq	%r9, %rbp
	.loc 1 258 33
	movq	256(%rsp), %r9
	.loc 1 258 43
	movq	%r11, %r14
	.loc 1 258 53
	orq 	%r9, %r14
	.loc 1 258 64
	movq	%r11, 216(%rsp)
	.loc 1 258 73
	movq	%r12, %r11
	.loc 1 258 82
	andq	%rbp, %r11
	.loc 1 258 92
	movq	%rbp, 136(%rsp)
	.loc 1 259 2
	movq	368(%rsp), %rbp
	.loc 1 259 12
	notq	%r14
	.loc 1 259 24
	andq	%rbp, %r14
	.loc 1 259 35
	orq 	%r13, %r11
	.loc 1 259 45
	andq	192(%rsp), %r14
	.loc 1 259 57
	andq	%rbx, %r11
	.loc 1 259 67
	andq	32(%rsp), %r14
	.loc 1 259 78
	orq 	%r15, %r11
	.loc 1 259 88
	xorq	%r15, %r11
	.loc 1 260 2
	andq	24(%rsp), %r14
	.loc 1 260 13
	notq	%r11
	.loc 1 260 23
	andq	%r10, %r11
	.loc 1 260 33
	andq	16(%rsp), %r14
	.loc 1 260 44
	orq 	%r11, %rdx
	.loc 1 260 54
	movq	%r8, %r11
	.loc 1 260 63
	xorq	%r12, %r11
	.loc 1 260 73
	notq	%rdx
	.loc 1 260 83
	andq	%r14, %rdx
	.loc 1 261 2
	notq	%r8
	.loc 1 261 12
	andq	%r12, %r8
	.loc 1 261 22
	movq	%r13, %r12
	.loc 1 261 31
	xorq	%r8, %r12
	.loc 1 261 41
	andq	%r8, %r13
	.loc 1 261 51
	movq	%rcx, %r8
	.loc 1 261 61
	xorq	%r12, %r8
	.loc 1 261 71
	andq	%r12, %rcx
	.loc 1 261 82
	movq	216(%rsp), %r12
	.loc 1 261 91
	movq	%r12, %r14
	.loc 1 262 2
	notq	%r14
	.loc 1 262 14
	andq	%r9, %r14
	.loc 1 262 25
	orq 	%rcx, %r13
	.loc 1 262 36
	movq	%rbp, %rcx
	.loc 1 262 46
	andq	%r14, %rcx
	.loc 1 262 58
	movq	%rdx, 392(%rsp)
	.loc 1 262 67
	movq	%rbx, %rdx
	.loc 1 262 76
	xorq	%r13, %rdx
	.loc 1 262 86
	andq	%r13, %rbx
	.loc 1 263 2
	movq	%rdx, %r13
	.loc 1 263 11
	xorq	152(%rsp), %r13
	.loc 1 263 21
	movq	%r13, 144(%rsp)
	.loc 1 263 31
	movq	152(%rsp), %r13
	.loc 1 263 40
	notq	%r13
	.loc 1 263 50
	andq	%rdx, %r13
	.loc 1 263 60
	movq	%r14, %rdx
	.loc 1 263 70
	xorq	%rcx, %rdx
	.loc 1 263 81
	orq 	%r13, %rbx
	.loc 1 263 91
	movq	%r9, %r13
	.loc 1 264 2
	notq	%r13
	.loc 1 264 12
	andq	%r12, %r13
	.loc 1 264 22
	movq	%r8, 152(%rsp)
	.loc 1 264 31
	movq	%r15, %r8
	.loc 1 264 40
	xorq	%rbx, %r8
	.loc 1 264 50
	notq	%r15
	.loc 1 264 60
	andq	%rbx, %r15
	.loc 1 264 70
	movq	%r8, %rbx
	.loc 1 264 79
	xorq	168(%rsp), %rbx
	.loc 1 264 89
	orq 	168(%rsp), %r8
	.loc 1 265 2
	movq	%rbx, 168(%rsp)
	.loc 1 265 11
	movq	%rbp, %rbx
	.loc 1 265 20
	andq	%r13, %rbx
	.loc 1 265 30
	notq	%r15
	.loc 1 265 40
	andq	%r8, %r15
	.loc 1 265 50
	movq	%r13, %r8
	.loc 1 265 59
	xorq	%rbx, %r8
	.loc 1 265 69
	xorq	%r15, %r10
	.loc 1 265 79
	movq	%r9, %r15
	.loc 1 265 88
	xorq	%r13, %r15
	.loc 1 266 2
	xorq	56(%rsp), %r10
	.loc 1 266 12
	movq	%r10, 56(%rsp)
	.loc 1 266 21
	movq	%r15, %r10
	.loc 1 266 30
	notq	%r10
	.loc 1 266 40
	andq	%rbp, %r10
	.loc 1 266 50
	movq	%r11, 176(%rsp)
	.loc 1 266 69
	xorq	%r13, %r12
	.loc 1 266 79
	movq	%r15, %r9
	.loc 1 266 88
	xorq	%r10, %r9
	.loc 1 267 2
	movq	%r10, 72(%rsp)
	.loc 1 267 12
	movq	%rbp, %r10
	.loc 1 267 21
	andq	%r12, %r10
	.loc 1 267 31
	movq	%r12, 200(%rsp)
	.loc 1 267 41
	movq	%rdx, %r11
	.loc 1 267 50
	xorq	%r8, %r11
	.loc 1 267 60
	movq	%r8, %r12
	.loc 1 267 69
	xorq	%r9, %r12
	.loc 1 267 79
	movq	%r9, %rbp
	.loc 1 267 88
	xorq	%r10, %rbp
	.loc 1 268 2
	movq	%rbx, 352(%rsp)
	.loc 1 268 12
	movq	%rdx, %rbx
	.loc 1 268 21
	xorq	%r12, %rbx
	.loc 1 268 31
	movq	%r12, 112(%rsp)
	.loc 1 268 41
	movq	%rdx, %r12
	.loc 1 268 50
	xorq	%rbp, %r12
	.loc 1 268 60
	movq	%rbp, 312(%rsp)
	.loc 1 268 70
	movq	%r8, %rbp
	.loc 1 268 79
	xorq	%rbx, %rbp
	.loc 1 268 89
	movq	%rbx, 104(%rsp)
	.loc 1 269 2
	movq	%r8, %rbx
	.loc 1 269 11
	xorq	%r12, %rbx
	.loc 1 269 21
	movq	%r12, 264(%rsp)
	.loc 1 269 31
	movq	%rdx, %r12
	.loc 1 269 40
	xorq	%rbx, %r12
	.loc 1 269 50
	movq	%rbx, 248(%rsp)
	.loc 1 269 60
	movq	%r9, %rbx
	.loc 1 269 69
	xorq	%r12, %rbx
	.loc 1 269 79
	movq	%r12, 88(%rsp)
	.loc 1 269 89
	movq	%rdx, %r12
	.loc 1 270 2
	xorq	%rbx, %r12
	.loc 1 270 12
	movq	%rbx, 96(%rsp)
	.loc 1 270 22
	movq	%r8, %rbx
	.loc 1 270 31
	xorq	%r12, %rbx
	.loc 1 270 41
	movq	%r12, 280(%rsp)
	.loc 1 270 51
	movq	%r14, %r12
	.loc 1 270 61
	xorq	%rbx, %r12
	.loc 1 270 71
	movq	%rbx, 336(%rsp)
	.loc 1 270 81
	movq	%rdx, %rbx
	.loc 1 270 90
	xorq	%r12, %rbx
	.loc 1 271 2
	movq	%r12, 360(%rsp)
	.loc 1 271 12
	movq	%r8, %r12
	.loc 1 271 21
	xorq	%rbx, %r12
	.loc 1 271 31
	movq	%rbx, 320(%rsp)
	.loc 1 271 41
	movq	%rdx, %rbx
	.loc 1 271 50
	xorq	%r12, %rbx
	.loc 1 271 60
	movq	%r12, 64(%rsp)
	.loc 1 271 70
	movq	%r9, %r12
	.loc 1 271 79
	xorq	%rbx, %r12
	.loc 1 271 89
	movq	%rbx, 232(%rsp)
	.loc 1 272 2
	movq	%rdx, %rbx
	.loc 1 272 11
	xorq	%r12, %rbx
	.loc 1 272 21
	movq	%r12, 208(%rsp)
	.loc 1 272 31
	movq	%r8, %r12
	.loc 1 272 40
	xorq	%rbx, %r12
	.loc 1 272 50
	movq	%rbx, 272(%rsp)
	.loc 1 272 60
	movq	%rdx, %rbx
	.loc 1 272 69
	xorq	%r12, %rbx
	.loc 1 272 79
	movq	%r12, 296(%rsp)
	.loc 1 272 89
	movq	%r10, %r12
	.loc 1 273 2
	xorq	%rbx, %r12
	.loc 1 273 12
	movq	%rbx, 328(%rsp)
	.loc 1 273 22
	movq	%rdx, %rbx
	.loc 1 273 31
	xorq	%r12, %rbx
	.loc 1 273 41
	movq	%r12, 224(%rsp)
	.loc 1 273 51
	movq	%r8, %r12
	.loc 1 273 60
	xorq	%rbx, %r12
	.loc 1 273 70
	movq	%rbx, 120(%rsp)
	.loc 1 273 80
	movq	%rdx, %rbx
	.loc 1 273 89
	xorq	%r12, %rbx
	.loc 1 274 2
	movq	%r12, 344(%rsp)
	.loc 1 274 12
	movq	%r9, %r12
	.loc 1 274 21
	xorq	%rbx, %r12
	.loc 1 274 31
	movq	%rbx, 8(%rsp)
	.loc 1 274 41
	movq	%rdx, %rbx
	.loc 1 274 50
	xorq	%r12, %rbx
	.loc 1 274 60
	movq	%rbx, 48(%rsp)
	.loc 1 274 70
	movq	%r13, %rbx
	.loc 1 274 79
	xorq	%r12, %rbx
	.loc 1 274 89
	movq	%r12, 240(%rsp)
	.loc 1 275 2
	movq	%rdx, %r12
	.loc 1 275 11
	xorq	%rbx, %r12
	.loc 1 275 21
	movq	%r13, (%rsp)
	.loc 1 275 31
	movq	%r8, %r13
	.loc 1 275 40
	xorq	%r12, %r13
	.loc 1 275 50
	movq	%rbx, 400(%rsp)
	.loc 1 275 60
	movq	%rdx, %rbx
	.loc 1 275 69
	xorq	%r13, %rbx
	.loc 1 275 79
	movq	%r13, 80(%rsp)
	.loc 1 275 89
	movq	%r9, %r13
	.loc 1 276 2
	xorq	%rbx, %r13
	.loc 1 276 12
	movq	%rbx, 40(%rsp)
	.loc 1 276 22
	movq	%rdx, %rbx
	.loc 1 276 31
	xorq	%r13, %rbx
	.loc 1 276 41
	movq	%r13, 384(%rsp)
	.loc 1 276 51
	movq	%r8, %r13
	.loc 1 276 60
	xorq	%rbx, %r13
	.loc 1 276 70
	movq	%r12, 128(%rsp)
	.loc 1 276 80
	movq	%rdx, %r12
	.loc 1 276 89
	xorq	%r13, %r12
	.loc 1 277 2
	movq	%r13, 376(%rsp)
	.loc 1 277 12
	movq	%r10, %r13
	.loc 1 277 21
	xorq	%r12, %r13
	.loc 1 277 31
	movq	%r12, 408(%rsp)
	.loc 1 277 41
	movq	%rdx, %r12
	.loc 1 277 50
	xorq	%r13, %r12
	.loc 1 277 60
	movq	%r13, 416(%rsp)
	.loc 1 277 70
	movq	%r8, %r13
	.loc 1 277 79
	xorq	%r12, %r13
	.loc 1 277 89
	movq	%r12, 424(%rsp)
	.loc 1 278 2
	movq	%rdx, %r12
	.loc 1 278 11
	xorq	%r13, %r12
	.loc 1 278 21
	movq	%r13, 432(%rsp)
	.loc 1 278 31
	movq	%r9, %r13
	.loc 1 278 40
	xorq	%r12, %r13
	.loc 1 278 50
	movq	%r12, 440(%rsp)
	.loc 1 278 60
	movq	%rdx, %r12
	.loc 1 278 69
	xorq	%r13, %r12
	.loc 1 278 79
	movq	%r13, 448(%rsp)
	.loc 1 278 89
	movq	%r8, %r13
	.loc 1 279 2
	xorq	%r12, %r13
	.loc 1 279 12
	movq	%r12, 456(%rsp)
	.loc 1 279 22
	movq	%rdx, %r12
	.loc 1 279 31
	xorq	%r13, %r12
	.loc 1 279 41
	movq	%r13, 464(%rsp)
	.loc 1 279 51
	movq	%rcx, %r13
	.loc 1 279 61
	xorq	%r12, %r13
	.loc 1 279 71
	movq	%r12, 472(%rsp)
	.loc 1 279 81
	movq	%rdx, %r12
	.loc 1 279 90
	xorq	%r13, %r12
	.loc 1 280 2
	movq	%r13, 480(%rsp)
	.loc 1 280 12
	movq	%r8, %r13
	.loc 1 280 21
	xorq	%r12, %r13
	.loc 1 280 31
	movq	%r12, 488(%rsp)
	.loc 1 280 41
	movq	%rdx, %r12
	.loc 1 280 50
	xorq	%r13, %r12
	.loc 1 280 60
	movq	%r13, 496(%rsp)
	.loc 1 280 70
	movq	%r9, %r13
	.loc 1 280 79
	xorq	%r12, %r13
	.loc 1 280 89
	movq	%r12, 504(%rsp)
	.loc 1 281 2
	movq	%rdx, %r12
	.loc 1 281 11
	xorq	%r13, %r12
	.loc 1 281 21
	movq	%r13, 512(%rsp)
	.loc 1 281 31
	movq	%r8, %r13
	.loc 1 281 40
	xorq	%r12, %r13
	.loc 1 281 50
	movq	%r12, 520(%rsp)
	.loc 1 281 60
	movq	%rdx, %r12
	.loc 1 281 69
	xorq	%r13, %r12
	.loc 1 281 79
	movq	%r13, 528(%rsp)
	.loc 1 281 89
	movq	%r10, %r13
	.loc 1 282 2
	xorq	%r12, %r13
	.loc 1 282 12
	movq	%r12, 536(%rsp)
	.loc 1 282 22
	movq	%rdx, %r12
	.loc 1 282 31
	xorq	%r13, %r12
	.loc 1 282 41
	movq	%rbx, 544(%rsp)
	.loc 1 282 51
	movq	%r15, %rbx
	.loc 1 282 60
	xorq	%r13, %rbx
	.loc 1 282 70
	movq	%r13, 552(%rsp)
	.loc 1 282 80
	movq	%r8, %r13
	.loc 1 282 89
	xorq	%r12, %r13
	.loc 1 283 2
	movq	%r15, 560(%rsp)
	.loc 1 283 12
	movq	%rdx, %r15
	.loc 1 283 21
	xorq	%rbx, %r15
	.loc 1 283 31
	movq	%r12, 568(%rsp)
	.loc 1 283 41
	movq	%rdx, %r12
	.loc 1 283 50
	xorq	%r13, %r12
	.loc 1 283 60
	movq	%r13, 576(%rsp)
	.loc 1 283 70
	movq	%r8, %r13
	.loc 1 283 79
	xorq	%r15, %r13
	.loc 1 283 89
	movq	%r15, 584(%rsp)
	.loc 1 284 2
	movq	%rbp, %r15
	.loc 1 284 11
	xorq	%r12, %r15
	.loc 1 284 21
	movq	%r12, 592(%rsp)
	.loc 1 284 31
	movq	%rdx, %r12
	.loc 1 284 40
	xorq	%r13, %r12
	.loc 1 284 50
	movq	%r13, 600(%rsp)
	.loc 1 284 60
	movq	%r8, %r13
	.loc 1 284 69
	xorq	%r15, %r13
	.loc 1 284 79
	movq	%r15, 608(%rsp)
	.loc 1 284 89
	movq	%rbp, %r15
	.loc 1 285 2
	xorq	%r12, %r15
	.loc 1 285 12
	movq	%r12, 616(%rsp)
	.loc 1 285 22
	movq	%r8, %r12
	.loc 1 285 31
	xorq	%r15, %r12
	.loc 1 285 41
	movq	%rbp, 624(%rsp)
	.loc 1 285 51
	movq	%rdx, %rbp
	.loc 1 285 60
	xorq	%r12, %rbp
	.loc 1 285 70
	movq	%r12, 632(%rsp)
	.loc 1 285 80
	movq	%r10, %r12
	.loc 1 285 89
	xorq	%rbp, %r12
	.loc 1 286 2
	movq	%r15, 640(%rsp)
	.loc 1 286 12
	movq	%rdx, %r15
	.loc 1 286 21
	xorq	%r12, %r15
	.loc 1 286 31
	movq	%r12, 648(%rsp)
	.loc 1 286 41
	movq	%r8, %r12
	.loc 1 286 50
	xorq	%r15, %r12
	.loc 1 286 60
	movq	%r15, 656(%rsp)
	.loc 1 286 70
	movq	%rdx, %r15
	.loc 1 286 79
	xorq	%r12, %r15
	.loc 1 286 89
	movq	%r12, 664(%rsp)
	.loc 1 287 2
	movq	%r9, %r12
	.loc 1 287 11
	xorq	%r15, %r12
	.loc 1 287 21
	movq	%r15, 672(%rsp)
	.loc 1 287 31
	movq	%rdx, %r15
	.loc 1 287 40
	xorq	%r12, %r15
	.loc 1 287 50
	movq	%r12, 680(%rsp)
	.loc 1 287 60
	movq	%r8, %r12
	.loc 1 287 69
	xorq	%r15, %r12
	.loc 1 287 79
	movq	%r15, 688(%rsp)
	.loc 1 287 89
	movq	%rdx, %r15
	.loc 1 288 2
	xorq	%r12, %r15
	.loc 1 288 12
	movq	%r13, 696(%rsp)
	.loc 1 288 22
	movq	%r14, %r13
	.loc 1 288 32
	xorq	%r15, %r13
	.loc 1 288 42
	movq	%r15, 704(%rsp)
	.loc 1 288 52
	movq	%r8, %r15
	.loc 1 288 61
	xorq	%r13, %r15
	.loc 1 288 71
	movq	%r14, 712(%rsp)
	.loc 1 288 82
	movq	%rdx, %r14
	.loc 1 289 2
	xorq	%r15, %r14
	.loc 1 289 13
	movq	%r15, 720(%rsp)
	.loc 1 289 23
	movq	%r9, %r15
	.loc 1 289 32
	xorq	%r14, %r15
	.loc 1 289 43
	movq	%r14, 728(%rsp)
	.loc 1 289 54
	movq	%rdx, %r14
	.loc 1 289 64
	xorq	%r15, %r14
	.loc 1 289 75
	movq	%r15, 736(%rsp)
	.loc 1 289 85
	movq	%r8, %r15
	.loc 1 290 2
	xorq	%r14, %r15
	.loc 1 290 13
	movq	%r14, 744(%rsp)
	.loc 1 290 24
	movq	%rdx, %r14
	.loc 1 290 34
	xorq	%r15, %r14
	.loc 1 290 45
	movq	%r15, 752(%rsp)
	.loc 1 290 55
	movq	%r10, %r15
	.loc 1 290 64
	xorq	%r14, %r15
	.loc 1 290 75
	movq	%r13, 760(%rsp)
	.loc 1 290 85
	movq	%rdx, %r13
	.loc 1 291 2
	xorq	%r15, %r13
	.loc 1 291 12
	movq	%r15, 768(%rsp)
	.loc 1 291 22
	movq	%r11, %r15
	.loc 1 291 31
	xorq	%r13, %r15
	.loc 1 291 41
	movq	%r14, 776(%rsp)
	.loc 1 291 52
	movq	%r9, %r14
	.loc 1 291 62
	xorq	%r15, %r14
	.loc 1 291 73
	movq	%r15, 784(%rsp)
	.loc 1 291 83
	movq	%rdx, %r15
	.loc 1 292 2
	xorq	%r14, %r15
	.loc 1 292 13
	movq	%r12, 792(%rsp)
	.loc 1 292 23
	movq	%r8, %r12
	.loc 1 292 32
	xorq	%r15, %r12
	.loc 1 292 42
	movq	%r15, 800(%rsp)
	.loc 1 292 53
	movq	%rdx, %r15
	.loc 1 292 62
	xorq	%r12, %r15
	.loc 1 292 72
	movq	%r12, 808(%rsp)
	.loc 1 292 83
	movq	352(%rsp), %r12
	.loc 1 293 2
	movq	%r13, 816(%rsp)
	.loc 1 293 13
	movq	%r15, %r13
	.loc 1 293 22
	xorq	%r12, %r13
	.loc 1 293 32
	movq	%r15, 824(%rsp)
	.loc 1 293 43
	movq	%rdx, %r15
	.loc 1 293 52
	xorq	%r13, %r15
	.loc 1 293 62
	movq	%r8, %r12
	.loc 1 293 71
	xorq	%r15, %r12
	.loc 1 293 81
	movq	%r13, 832(%rsp)
	.loc 1 293 92
	movq	%rdx, %r13
	.loc 1 294 2
	xorq	%r12, %r13
	.loc 1 294 12
	movq	%r12, 840(%rsp)
	.loc 1 294 23
	movq	%r9, %r12
	.loc 1 294 32
	xorq	%r13, %r12
	.loc 1 294 42
	movq	%r13, 848(%rsp)
	.loc 1 294 53
	movq	%rdx, %r13
	.loc 1 294 62
	xorq	%r12, %r13
	.loc 1 294 72
	movq	%r12, 856(%rsp)
	.loc 1 294 83
	movq	%r11, %r12
	.loc 1 295 2
	xorq	%r13, %r12
	.loc 1 295 12
	movq	%r11, 864(%rsp)
	.loc 1 295 23
	movq	%r10, %r11
	.loc 1 295 32
	xorq	%r12, %r11
	.loc 1 295 42
	movq	%r10, 872(%rsp)
	.loc 1 295 53
	movq	%rdx, %r10
	.loc 1 295 62
	xorq	%r11, %r10
	.loc 1 295 72
	movq	%r11, 880(%rsp)
	.loc 1 295 83
	movq	%r8, %r11
	.loc 1 296 2
	xorq	%r10, %r11
	.loc 1 296 12
	movq	%r10, 888(%rsp)
	.loc 1 296 23
	movq	%rdx, %r10
	.loc 1 296 32
	xorq	%r11, %r10
	.loc 1 296 42
	movq	%r12, 896(%rsp)
	.loc 1 296 53
	movq	%r9, %r12
	.loc 1 296 62
	xorq	%r10, %r12
	.loc 1 296 72
	movq	%r10, 904(%rsp)
	.loc 1 296 83
	movq	%rdx, %r10
	.loc 1 297 2
	xorq	%r12, %r10
	.loc 1 297 12
	movq	%r12, 912(%rsp)
	.loc 1 297 23
	movq	%r8, %r12
	.loc 1 297 32
	xorq	%r10, %r12
	.loc 1 297 42
	movq	%r10, 920(%rsp)
	.loc 1 297 53
	movq	32(%rsp), %r10
	.loc 1 297 62
	movq	%r13, 32(%rsp)
	.loc 1 297 73
	movq	%r10, %r13
	.loc 1 297 82
	orq 	192(%rsp), %r13
	.loc 1 298 2
	movq	%r15, 928(%rsp)
	.loc 1 298 13
	movq	%rdx, %r15
	.loc 1 298 22
	xorq	%r12, %r15
	.loc 1 298 32
	movq	%r12, 936(%rsp)
	.loc 1 298 43
	movq	24(%rsp), %r12
	.loc 1 298 52
	movq	%r11, 24(%rsp)
	.loc 1 298 63
	movq	%r13, %r11
	.loc 1 298 72
	orq 	%r12, %r11
	.loc 1 298 82
	movq	%rbx, 944(%rsp)
	.loc 1 299 2
	movq	%rcx, %rbx
	.loc 1 299 12
	xorq	%r15, %rbx
	.loc 1 299 22
	movq	%r15, 952(%rsp)
	.loc 1 299 33
	movq	16(%rsp), %r15
	.loc 1 299 42
	movq	%rcx, 16(%rsp)
	.loc 1 299 54
	movq	%r11, %rcx
	.loc 1 299 64
	orq 	%r15, %rcx
	.loc 1 299 75
	movq	%r14, 960(%rsp)
	.loc 1 299 87
	movq	%rdx, %r14
	.loc 1 300 2
	xorq	%rbx, %r14
	.loc 1 300 13
	notq	%rcx
	.loc 1 300 25
	movq	%rbx, 968(%rsp)
	.loc 1 300 36
	movq	%r8, %rbx
	.loc 1 300 45
	xorq	%r14, %rbx
	.loc 1 300 56
	movq	%r14, 976(%rsp)
	.loc 1 300 68
	movq	%r15, %r14
	.loc 1 300 78
	orq 	288(%rsp), %r14
	.loc 1 300 90
	movq	%rbp, 984(%rsp)
	.loc 1 301 2
	movq	%rdx, %rbp
	.loc 1 301 11
	xorq	%rbx, %rbp
	.loc 1 301 21
	notq	%r14
	.loc 1 301 33
	movq	%rbx, 992(%rsp)
	.loc 1 301 44
	movq	%r9, %rbx
	.loc 1 301 53
	xorq	%rbp, %rbx
	.loc 1 301 63
	andq	192(%rsp), %r10
	.loc 1 301 74
	movq	%rbp, 192(%rsp)
	.loc 1 301 83
	movq	%rdx, %rbp
	.loc 1 302 2
	xorq	%rbx, %rbp
	.loc 1 302 12
	movq	%rbx, 1000(%rsp)
	.loc 1 302 22
	movq	%r12, %rbx
	.loc 1 302 31
	orq 	%r10, %rbx
	.loc 1 302 41
	movq	%r14, 1008(%rsp)
	.loc 1 302 53
	movq	%r8, %r14
	.loc 1 302 63
	xorq	%rbp, %r14
	.loc 1 302 74
	movq	%rbp, 1016(%rsp)
	.loc 1 302 85
	movq	%r15, %rbp
	.loc 1 303 2
	orq 	%rbx, %rbp
	.loc 1 303 12
	movq	%rcx, 1024(%rsp)
	.loc 1 303 24
	movq	%rdx, %rcx
	.loc 1 303 34
	xorq	%r14, %rcx
	.loc 1 303 46
	notq	%rbp
	.loc 1 303 56
	movq	%r14, 1032(%rsp)
	.loc 1 303 68
	movq	%rcx, %r14
	.loc 1 303 79
	xorq	336(%rsp), %r14
	.loc 1 304 2
	movq	%rcx, 1040(%rsp)
	.loc 1 304 14
	movq	%r15, %rcx
	.loc 1 304 24
	orq 	%r12, %rcx
	.loc 1 304 35
	movq	%rbp, 1048(%rsp)
	.loc 1 304 46
	movq	%r8, %rbp
	.loc 1 304 55
	xorq	%r14, %rbp
	.loc 1 304 66
	notq	%rcx
	.loc 1 304 78
	movq	%r14, 1056(%rsp)
	.loc 1 304 90
	movq	%rdx, %r14
	.loc 1 305 2
	xorq	%rbp, %r14
	.loc 1 305 13
	andq	%r12, %r13
	.loc 1 305 23
	movq	%rbp, 1064(%rsp)
	.loc 1 305 34
	movq	%r9, %rbp
	.loc 1 305 43
	xorq	%r14, %rbp
	.loc 1 305 54
	movq	%r9, 1072(%rsp)
	.loc 1 305 65
	movq	%r15, %r9
	.loc 1 305 74
	orq 	%r13, %r9
	.loc 1 305 84
	movq	%r14, 1080(%rsp)
	.loc 1 306 2
	movq	%rdx, %r14
	.loc 1 306 12
	xorq	%rbp, %r14
	.loc 1 306 23
	notq	%r9
	.loc 1 306 33
	movq	%rbp, 1088(%rsp)
	.loc 1 306 44
	movq	%r8, %rbp
	.loc 1 306 53
	xorq	%r14, %rbp
	.loc 1 306 64
	movq	%rbp, 1096(%rsp)
	.loc 1 306 75
	movq	%r15, %rbp
	.loc 1 306 84
	orq 	304(%rsp), %rbp
	.loc 1 307 2
	andq	%r10, %r12
	.loc 1 307 12
	notq	%rbp
	.loc 1 307 22
	movq	%r15, %r10
	.loc 1 307 31
	orq 	%r12, %r10
	.loc 1 307 41
	movq	%rdx, 304(%rsp)
	.loc 1 307 50
	movq	%r15, %rdx
	.loc 1 307 59
	notq	%rdx
	.loc 1 307 69
	notq	%r10
	.loc 1 307 79
	andq	%r15, %r11
	.loc 1 307 89
	movq	%r8, 1104(%rsp)
	.loc 1 308 2
	movq	%r15, %r8
	.loc 1 308 11
	andq	288(%rsp), %r8
	.loc 1 308 22
	notq	%r11
	.loc 1 308 32
	notq	%r8
	.loc 1 308 42
	andq	%r15, %rbx
	.loc 1 308 52
	movq	%r14, 288(%rsp)
	.loc 1 308 63
	movq	160(%rsp), %r14
	.loc 1 308 74
	notq	%r14
	.loc 1 308 86
	notq	%rbx
	.loc 1 309 2
	andq	%r15, %r13
	.loc 1 309 12
	movq	%r14, 160(%rsp)
	.loc 1 309 23
	movq	184(%rsp), %r14
	.loc 1 309 33
	notq	%r14
	.loc 1 309 45
	notq	%r13
	.loc 1 309 55
	andq	%r12, %r15
	.loc 1 309 65
	movq	248(%rsp), %r12
	.loc 1 309 75
	movq	%r14, 184(%rsp)
	.loc 1 309 85
	movq	%r12, %r14
	.loc 1 310 2
	andq	1024(%rsp), %r14
	.loc 1 310 15
	notq	%r15
	.loc 1 310 25
	movq	984(%rsp), %r12
	.loc 1 310 36
	xorq	%r12, %r14
	.loc 1 310 47
	movq	1008(%rsp), %r12
	.loc 1 310 58
	andq	%r12, %r14
	.loc 1 310 69
	xorq	296(%rsp), %r14
	.loc 1 310 81
	notq	%r14
	.loc 1 311 2
	andq	1048(%rsp), %r14
	.loc 1 311 15
	xorq	544(%rsp), %r14
	.loc 1 311 27
	notq	%r14
	.loc 1 311 39
	andq	%rcx, %r14
	.loc 1 311 51
	xorq	960(%rsp), %r14
	.loc 1 311 64
	andq	%r9, %r14
	.loc 1 311 75
	xorq	944(%rsp), %r14
	.loc 1 311 88
	andq	%rbp, %r14
	.loc 1 312 2
	xorq	816(%rsp), %r14
	.loc 1 312 15
	notq	%r14
	.loc 1 312 27
	andq	%r10, %r14
	.loc 1 312 38
	xorq	320(%rsp), %r14
	.loc 1 312 50
	andq	%rdx, %r14
	.loc 1 312 61
	movq	%rdx, 1112(%rsp)
	.loc 1 312 70
	movq	312(%rsp), %rdx
	.loc 1 312 80
	movq	%r15, 1120(%rsp)
	.loc 1 312 91
	movq	%rdx, %r15
	.loc 1 313 2
	notq	%r15
	.loc 1 313 12
	andq	1024(%rsp), %r15
	.loc 1 313 24
	movq	24(%rsp), %rdx
	.loc 1 313 35
	xorq	%rdx, %r14
	.loc 1 313 46
	xorq	8(%rsp), %r15
	.loc 1 313 57
	andq	%r11, %r14
	.loc 1 313 68
	andq	%r12, %r15
	.loc 1 313 78
	xorq	192(%rsp), %r14
	.loc 1 313 89
	xorq	600(%rsp), %r15
	.loc 1 314 2
	andq	%r8, %r14
	.loc 1 314 13
	andq	1048(%rsp), %r15
	.loc 1 314 25
	xorq	792(%rsp), %r14
	.loc 1 314 37
	xorq	928(%rsp), %r15
	.loc 1 314 49
	andq	%rbx, %r14
	.loc 1 314 60
	notq	%r15
	.loc 1 314 70
	andq	%rcx, %r15
	.loc 1 314 81
	xorq	288(%rsp), %r14
	.loc 1 315 2
	xorq	776(%rsp), %r15
	.loc 1 315 13
	notq	%r14
	.loc 1 315 25
	andq	160(%rsp), %r14
	.loc 1 315 37
	andq	%r9, %r15
	.loc 1 315 47
	xorq	328(%rsp), %r14
	.loc 1 315 59
	xorq	104(%rsp), %r15
	.loc 1 315 70
	andq	%r13, %r14
	.loc 1 315 81
	andq	%rbp, %r15
	.loc 1 316 2
	xorq	32(%rsp), %r14
	.loc 1 316 15
	xorq	832(%rsp), %r15
	.loc 1 316 27
	andq	184(%rsp), %r14
	.loc 1 316 38
	notq	%r15
	.loc 1 316 48
	andq	%r10, %r15
	.loc 1 316 58
	xorq	352(%rsp), %r14
	.loc 1 316 70
	xorq	696(%rsp), %r15
	.loc 1 316 81
	notq	%r14
	.loc 1 317 2
	andq	1120(%rsp), %r14
	.loc 1 317 15
	notq	%r15
	.loc 1 317 25
	andq	1112(%rsp), %r15
	.loc 1 317 35
	movq	664(%rsp), %rdx
	.loc 1 317 45
	xorq	%rdx, %r14
	.loc 1 317 56
	movq	%r14, 1128(%rsp)
	.loc 1 317 68
	movq	896(%rsp), %r14
	.loc 1 317 80
	xorq	%r14, %r15
	.loc 1 318 2
	movq	840(%rsp), %r14
	.loc 1 318 14
	movq	%r10, 1136(%rsp)
	.loc 1 318 25
	movq	%r14, %r10
	.loc 1 318 35
	andq	1024(%rsp), %r10
	.loc 1 318 47
	notq	%r15
	.loc 1 318 57
	andq	%r11, %r15
	.loc 1 318 67
	xorq	120(%rsp), %r10
	.loc 1 318 78
	xorq	456(%rsp), %r15
	.loc 1 318 89
	notq	%r10
	.loc 1 319 2
	andq	%r12, %r10
	.loc 1 319 12
	andq	%r8, %r15
	.loc 1 319 22
	xorq	%rdx, %r10
	.loc 1 319 32
	xorq	128(%rsp), %r15
	.loc 1 319 43
	andq	1048(%rsp), %r10
	.loc 1 319 55
	notq	%r15
	.loc 1 319 65
	andq	%rbx, %r15
	.loc 1 319 75
	xorq	1104(%rsp), %r10
	.loc 1 319 86
	xorq	568(%rsp), %r15
	.loc 1 320 2
	andq	%rcx, %r10
	.loc 1 320 13
	andq	160(%rsp), %r15
	.loc 1 320 24
	xorq	1080(%rsp), %r10
	.loc 1 320 36
	xorq	304(%rsp), %r15
	.loc 1 320 46
	notq	%r10
	.loc 1 320 56
	andq	%r9, %r10
	.loc 1 320 66
	notq	%r15
	.loc 1 320 76
	andq	%r13, %r15
	.loc 1 320 86
	xorq	%rdx, %r10
	.loc 1 321 2
	xorq	944(%rsp), %r15
	.loc 1 321 14
	andq	%rbp, %r10
	.loc 1 321 24
	movq	184(%rsp), %rdx
	.loc 1 321 33
	andq	%rdx, %r15
	.loc 1 321 43
	xorq	408(%rsp), %r10
	.loc 1 321 54
	xorq	280(%rsp), %r15
	.loc 1 321 65
	andq	1136(%rsp), %r10
	.loc 1 321 77
	notq	%r15
	.loc 1 321 87
	andq	1120(%rsp), %r15
	.loc 1 322 2
	xorq	904(%rsp), %r10
	.loc 1 322 14
	movq	376(%rsp), %rdx
	.loc 1 322 24
	xorq	%rdx, %r15
	.loc 1 322 34
	movq	%r15, 1144(%rsp)
	.loc 1 322 45
	movq	1112(%rsp), %r15
	.loc 1 322 54
	andq	%r15, %r10
	.loc 1 322 64
	movq	368(%rsp), %r15
	.loc 1 322 74
	movq	%rbp, 1152(%rsp)
	.loc 1 322 85
	movq	%r15, %rbp
	.loc 1 323 2
	andq	1024(%rsp), %rbp
	.loc 1 323 14
	xorq	24(%rsp), %r10
	.loc 1 323 26
	xorq	520(%rsp), %rbp
	.loc 1 323 37
	andq	%r11, %r10
	.loc 1 323 47
	andq	%r12, %rbp
	.loc 1 323 57
	xorq	400(%rsp), %r10
	.loc 1 323 68
	xorq	904(%rsp), %rbp
	.loc 1 323 80
	andq	%r8, %r10
	.loc 1 323 90
	movq	1048(%rsp), %r15
	.loc 1 324 2
	andq	%r15, %rbp
	.loc 1 324 12
	xorq	%rdx, %r10
	.loc 1 324 22
	xorq	%r14, %rbp
	.loc 1 324 33
	notq	%r10
	.loc 1 324 43
	andq	%rbx, %r10
	.loc 1 324 53
	andq	%rcx, %rbp
	.loc 1 324 64
	movq	584(%rsp), %r14
	.loc 1 324 75
	xorq	%r14, %r10
	.loc 1 324 86
	xorq	16(%rsp), %rbp
	.loc 1 325 2
	movq	160(%rsp), %r14
	.loc 1 325 13
	andq	%r14, %r10
	.loc 1 325 24
	notq	%rbp
	.loc 1 325 34
	andq	%r9, %rbp
	.loc 1 325 44
	xorq	1096(%rsp), %r10
	.loc 1 325 56
	xorq	696(%rsp), %rbp
	.loc 1 325 67
	andq	%r13, %r10
	.loc 1 325 77
	andq	1152(%rsp), %rbp
	.loc 1 325 89
	xorq	%rdx, %r10
	.loc 1 326 2
	movq	672(%rsp), %rdx
	.loc 1 326 12
	xorq	%rdx, %rbp
	.loc 1 326 22
	notq	%r10
	.loc 1 326 32
	andq	184(%rsp), %r10
	.loc 1 326 42
	notq	%rbp
	.loc 1 326 52
	andq	1136(%rsp), %rbp
	.loc 1 326 64
	xorq	(%rsp), %r10
	.loc 1 326 75
	xorq	1016(%rsp), %rbp
	.loc 1 326 87
	andq	1120(%rsp), %r10
	.loc 1 327 2
	notq	%rbp
	.loc 1 327 12
	andq	1112(%rsp), %rbp
	.loc 1 327 22
	xorq	760(%rsp), %r10
	.loc 1 327 33
	movq	%r10, 160(%rsp)
	.loc 1 327 44
	movq	280(%rsp), %r10
	.loc 1 327 54
	xorq	%r10, %rbp
	.loc 1 327 64
	movq	1024(%rsp), %r10
	.loc 1 327 75
	movq	%r9, 1024(%rsp)
	.loc 1 327 86
	movq	%rdx, %r9
	.loc 1 328 2
	andq	%r10, %r9
	.loc 1 328 12
	notq	%rbp
	.loc 1 328 22
	andq	%r11, %rbp
	.loc 1 328 32
	xorq	40(%rsp), %r9
	.loc 1 328 43
	xorq	88(%rsp), %rbp
	.loc 1 328 54
	notq	%r9
	.loc 1 328 64
	andq	%r12, %r9
	.loc 1 328 74
	andq	%r8, %rbp
	.loc 1 328 84
	xorq	32(%rsp), %r9
	.loc 1 329 2
	xorq	128(%rsp), %rbp
	.loc 1 329 13
	notq	%r9
	.loc 1 329 23
	andq	%r15, %r9
	.loc 1 329 33
	notq	%rbp
	.loc 1 329 43
	andq	%rbx, %rbp
	.loc 1 329 53
	xorq	992(%rsp), %r9
	.loc 1 329 65
	xorq	936(%rsp), %rbp
	.loc 1 329 77
	andq	%rcx, %r9
	.loc 1 329 88
	notq	%rbp
	.loc 1 330 2
	andq	%r14, %rbp
	.loc 1 330 13
	xorq	720(%rsp), %r9
	.loc 1 330 24
	andq	%r13, %rbp
	.loc 1 330 34
	notq	%r9
	.loc 1 330 44
	andq	1024(%rsp), %r9
	.loc 1 330 56
	xorq	384(%rsp), %rbp
	.loc 1 330 67
	xorq	656(%rsp), %r9
	.loc 1 330 78
	andq	184(%rsp), %rbp
	.loc 1 330 88
	andq	1152(%rsp), %r9
	.loc 1 331 2
	andq	1120(%rsp), %rbp
	.loc 1 331 14
	xorq	640(%rsp), %r9
	.loc 1 331 25
	xorq	128(%rsp), %rbp
	.loc 1 331 36
	movq	%rbp, 1048(%rsp)
	.loc 1 331 47
	movq	1136(%rsp), %rbp
	.loc 1 331 58
	andq	%rbp, %r9
	.loc 1 331 68
	xorq	%rdx, %r9
	.loc 1 331 78
	movq	1112(%rsp), %rdx
	.loc 1 331 87
	notq	%r9
	.loc 1 332 2
	andq	%rdx, %r9
	.loc 1 332 12
	movq	%r10, %rdx
	.loc 1 332 21
	andq	872(%rsp), %rdx
	.loc 1 332 33
	xorq	416(%rsp), %r9
	.loc 1 332 44
	xorq	784(%rsp), %rdx
	.loc 1 332 55
	notq	%r9
	.loc 1 332 65
	andq	%r11, %r9
	.loc 1 332 75
	andq	%r12, %rdx
	.loc 1 332 85
	xorq	216(%rsp), %r9
	.loc 1 333 2
	xorq	240(%rsp), %rdx
	.loc 1 333 13
	notq	%r9
	.loc 1 333 23
	andq	%r8, %r9
	.loc 1 333 33
	andq	%r15, %rdx
	.loc 1 333 43
	xorq	352(%rsp), %r9
	.loc 1 333 54
	xorq	984(%rsp), %rdx
	.loc 1 333 66
	andq	%rbx, %r9
	.loc 1 333 76
	andq	%rcx, %rdx
	.loc 1 333 87
	xorq	736(%rsp), %r9
	.loc 1 334 2
	xorq	96(%rsp), %rdx
	.loc 1 334 13
	notq	%r9
	.loc 1 334 23
	andq	%r14, %r9
	.loc 1 334 34
	notq	%rdx
	.loc 1 334 44
	andq	1024(%rsp), %rdx
	.loc 1 334 56
	xorq	928(%rsp), %r9
	.loc 1 334 68
	xorq	1088(%rsp), %rdx
	.loc 1 334 80
	andq	%r13, %r9
	.loc 1 334 90
	notq	%rdx
	.loc 1 335 2
	andq	1152(%rsp), %rdx
	.loc 1 335 14
	xorq	192(%rsp), %r9
	.loc 1 335 24
	xorq	328(%rsp), %rdx
	.loc 1 335 35
	andq	184(%rsp), %r9
	.loc 1 335 45
	andq	%rbp, %rdx
	.loc 1 335 55
	xorq	288(%rsp), %r9
	.loc 1 335 66
	xorq	480(%rsp), %rdx
	.loc 1 335 77
	andq	1120(%rsp), %r9
	.loc 1 335 89
	notq	%rdx
	.loc 1 336 2
	andq	1112(%rsp), %rdx
	.loc 1 336 12
	xorq	328(%rsp), %r9
	.loc 1 336 23
	movq	%r9, 1160(%rsp)
	.loc 1 336 34
	movq	760(%rsp), %r9
	.loc 1 336 44
	xorq	%r9, %rdx
	.loc 1 336 54
	movq	976(%rsp), %rbp
	.loc 1 336 74
	notq	%rbp
	.loc 1 336 84
	andq	%r10, %rbp
	.loc 1 337 2
	notq	%rdx
	.loc 1 337 12
	andq	%r11, %rdx
	.loc 1 337 22
	xorq	504(%rsp), %rbp
	.loc 1 337 33
	xorq	384(%rsp), %rdx
	.loc 1 337 44
	andq	%r12, %rbp
	.loc 1 337 54
	notq	%rdx
	.loc 1 337 64
	andq	%r8, %rdx
	.loc 1 337 74
	xorq	880(%rsp), %rbp
	.loc 1 337 86
	xorq	488(%rsp), %rdx
	.loc 1 338 2
	andq	%r15, %rbp
	.loc 1 338 12
	notq	%rdx
	.loc 1 338 22
	andq	%rbx, %rdx
	.loc 1 338 32
	xorq	984(%rsp), %rbp
	.loc 1 338 44
	xorq	512(%rsp), %rdx
	.loc 1 338 55
	andq	%rcx, %rbp
	.loc 1 338 66
	notq	%rdx
	.loc 1 338 76
	andq	%r14, %rdx
	.loc 1 338 87
	xorq	104(%rsp), %rbp
	.loc 1 339 2
	xorq	920(%rsp), %rdx
	.loc 1 339 14
	movq	1024(%rsp), %r9
	.loc 1 339 25
	notq	%rbp
	.loc 1 339 35
	andq	%r9, %rbp
	.loc 1 339 45
	notq	%rdx
	.loc 1 339 55
	andq	%r13, %rdx
	.loc 1 339 65
	xorq	808(%rsp), %rbp
	.loc 1 339 77
	xorq	416(%rsp), %rdx
	.loc 1 339 88
	andq	1152(%rsp), %rbp
	.loc 1 340 2
	andq	184(%rsp), %rdx
	.loc 1 340 12
	xorq	568(%rsp), %rbp
	.loc 1 340 23
	xorq	1104(%rsp), %rdx
	.loc 1 340 34
	notq	%rbp
	.loc 1 340 44
	andq	1136(%rsp), %rbp
	.loc 1 340 56
	andq	1120(%rsp), %rdx
	.loc 1 340 68
	xorq	368(%rsp), %rbp
	.loc 1 340 79
	xorq	304(%rsp), %rdx
	.loc 1 340 89
	movq	%rdx, 1024(%rsp)
	.loc 1 341 2
	movq	1112(%rsp), %rdx
	.loc 1 341 11
	andq	%rdx, %rbp
	.loc 1 341 21
	movq	%r10, %rdx
	.loc 1 341 30
	andq	1000(%rsp), %rdx
	.loc 1 341 41
	xorq	648(%rsp), %rbp
	.loc 1 341 52
	xorq	576(%rsp), %rdx
	.loc 1 341 63
	notq	%rbp
	.loc 1 341 73
	andq	%r11, %rbp
	.loc 1 341 83
	andq	%r12, %rdx
	.loc 1 342 2
	xorq	768(%rsp), %rbp
	.loc 1 342 13
	xorq	1016(%rsp), %rdx
	.loc 1 342 25
	andq	%r8, %rbp
	.loc 1 342 35
	notq	%rdx
	.loc 1 342 45
	andq	%r15, %rdx
	.loc 1 342 55
	xorq	712(%rsp), %rbp
	.loc 1 342 66
	xorq	664(%rsp), %rdx
	.loc 1 342 77
	andq	%rbx, %rbp
	.loc 1 342 87
	notq	%rdx
	.loc 1 343 2
	andq	%rcx, %rdx
	.loc 1 343 13
	xorq	200(%rsp), %rbp
	.loc 1 343 24
	xorq	640(%rsp), %rdx
	.loc 1 343 35
	notq	%rbp
	.loc 1 343 45
	andq	%r14, %rbp
	.loc 1 343 56
	notq	%rdx
	.loc 1 343 66
	andq	%r9, %rdx
	.loc 1 343 76
	xorq	664(%rsp), %rbp
	.loc 1 343 87
	xorq	88(%rsp), %rdx
	.loc 1 344 2
	notq	%rbp
	.loc 1 344 12
	andq	%r13, %rbp
	.loc 1 344 22
	andq	1152(%rsp), %rdx
	.loc 1 344 34
	xorq	920(%rsp), %rbp
	.loc 1 344 46
	xorq	848(%rsp), %rdx
	.loc 1 344 58
	notq	%rbp
	.loc 1 344 68
	andq	184(%rsp), %rbp
	.loc 1 344 78
	andq	1136(%rsp), %rdx
	.loc 1 345 2
	xorq	896(%rsp), %rbp
	.loc 1 345 14
	xorq	752(%rsp), %rdx
	.loc 1 345 25
	andq	1120(%rsp), %rbp
	.loc 1 345 37
	andq	1112(%rsp), %rdx
	.loc 1 345 47
	xorq	728(%rsp), %rbp
	.loc 1 345 58
	movq	%rbp, 1168(%rsp)
	.loc 1 345 69
	movq	320(%rsp), %rbp
	.loc 1 345 79
	xorq	%rbp, %rdx
	.loc 1 345 89
	movq	%r13, 1176(%rsp)
	.loc 1 346 2
	movq	%rbp, %r13
	.loc 1 346 11
	andq	%r10, %r13
	.loc 1 346 21
	notq	%rdx
	.loc 1 346 31
	andq	%r11, %rdx
	.loc 1 346 41
	xorq	224(%rsp), %r13
	.loc 1 346 52
	xorq	712(%rsp), %rdx
	.loc 1 346 63
	andq	%r12, %r13
	.loc 1 346 73
	notq	%rdx
	.loc 1 346 83
	andq	%r8, %rdx
	.loc 1 347 2
	xorq	856(%rsp), %r13
	.loc 1 347 14
	xorq	520(%rsp), %rdx
	.loc 1 347 25
	notq	%r13
	.loc 1 347 35
	andq	%r15, %r13
	.loc 1 347 45
	notq	%rdx
	.loc 1 347 55
	andq	%rbx, %rdx
	.loc 1 347 65
	xorq	584(%rsp), %r13
	.loc 1 347 76
	xorq	40(%rsp), %rdx
	.loc 1 347 87
	notq	%r13
	.loc 1 348 2
	andq	%rcx, %r13
	.loc 1 348 13
	notq	%rdx
	.loc 1 348 23
	andq	%r14, %rdx
	.loc 1 348 34
	xorq	992(%rsp), %r13
	.loc 1 348 46
	xorq	624(%rsp), %rdx
	.loc 1 348 57
	notq	%r13
	.loc 1 348 67
	andq	%r9, %r13
	.loc 1 348 77
	andq	1176(%rsp), %rdx
	.loc 1 348 89
	xorq	128(%rsp), %r13
	.loc 1 349 2
	xorq	912(%rsp), %rdx
	.loc 1 349 14
	notq	%r13
	.loc 1 349 24
	andq	1152(%rsp), %r13
	.loc 1 349 36
	andq	184(%rsp), %rdx
	.loc 1 349 46
	xorq	80(%rsp), %r13
	.loc 1 349 57
	xorq	688(%rsp), %rdx
	.loc 1 349 68
	notq	%r13
	.loc 1 349 78
	andq	1136(%rsp), %r13
	.loc 1 350 2
	andq	1120(%rsp), %rdx
	.loc 1 350 14
	xorq	448(%rsp), %r13
	.loc 1 350 25
	xorq	736(%rsp), %rdx
	.loc 1 350 36
	movq	%rdx, 1184(%rsp)
	.loc 1 350 47
	movq	1112(%rsp), %rdx
	.loc 1 350 56
	andq	%rdx, %r13
	.loc 1 350 66
	movq	%r10, %rbp
	.loc 1 350 75
	andq	(%rsp), %rbp
	.loc 1 350 86
	xorq	256(%rsp), %r13
	.loc 1 351 2
	xorq	520(%rsp), %rbp
	.loc 1 351 13
	notq	%r13
	.loc 1 351 23
	andq	%r11, %r13
	.loc 1 351 33
	andq	%r12, %rbp
	.loc 1 351 43
	xorq	216(%rsp), %r13
	.loc 1 351 53
	xorq	632(%rsp), %rbp
	.loc 1 351 64
	andq	%r8, %r13
	.loc 1 351 74
	andq	%r15, %rbp
	.loc 1 351 84
	xorq	496(%rsp), %r13
	.loc 1 352 2
	xorq	64(%rsp), %rbp
	.loc 1 352 13
	andq	%rbx, %r13
	.loc 1 352 23
	notq	%rbp
	.loc 1 352 33
	andq	%rcx, %rbp
	.loc 1 352 44
	xorq	1080(%rsp), %r13
	.loc 1 352 56
	xorq	528(%rsp), %rbp
	.loc 1 352 67
	notq	%r13
	.loc 1 352 77
	andq	%r14, %r13
	.loc 1 352 88
	notq	%rbp
	.loc 1 353 2
	andq	%r9, %rbp
	.loc 1 353 12
	xorq	976(%rsp), %r13
	.loc 1 353 24
	xorq	384(%rsp), %rbp
	.loc 1 353 35
	notq	%r13
	.loc 1 353 45
	andq	1176(%rsp), %r13
	.loc 1 353 57
	notq	%rbp
	.loc 1 353 67
	andq	1152(%rsp), %rbp
	.loc 1 353 79
	xorq	456(%rsp), %r13
	.loc 1 353 90
	xorq	368(%rsp), %rbp
	.loc 1 354 2
	andq	184(%rsp), %r13
	.loc 1 354 12
	notq	%rbp
	.loc 1 354 22
	andq	1136(%rsp), %rbp
	.loc 1 354 34
	xorq	96(%rsp), %r13
	.loc 1 354 45
	xorq	960(%rsp), %rbp
	.loc 1 354 57
	notq	%r13
	.loc 1 354 67
	andq	1120(%rsp), %r13
	.loc 1 354 79
	andq	%rdx, %rbp
	.loc 1 354 89
	xorq	32(%rsp), %r13
	.loc 1 355 2
	movq	%r13, 1192(%rsp)
	.loc 1 355 13
	movq	984(%rsp), %r13
	.loc 1 355 24
	xorq	%r13, %rbp
	.loc 1 355 34
	movq	192(%rsp), %rdx
	.loc 1 355 52
	notq	%rdx
	.loc 1 355 62
	andq	%r10, %rdx
	.loc 1 355 72
	andq	%r11, %rbp
	.loc 1 355 82
	xorq	352(%rsp), %rdx
	.loc 1 356 2
	movq	512(%rsp), %r13
	.loc 1 356 12
	xorq	%r13, %rbp
	.loc 1 356 22
	notq	%rdx
	.loc 1 356 32
	andq	%r12, %rdx
	.loc 1 356 42
	andq	%r8, %rbp
	.loc 1 356 52
	xorq	976(%rsp), %rdx
	.loc 1 356 64
	xorq	256(%rsp), %rbp
	.loc 1 356 75
	notq	%rdx
	.loc 1 356 85
	andq	%r15, %rdx
	.loc 1 357 2
	andq	%rbx, %rbp
	.loc 1 357 12
	movq	40(%rsp), %r13
	.loc 1 357 22
	xorq	%r13, %rdx
	.loc 1 357 32
	xorq	880(%rsp), %rbp
	.loc 1 357 44
	andq	%rcx, %rdx
	.loc 1 357 55
	notq	%rbp
	.loc 1 357 65
	andq	%r14, %rbp
	.loc 1 357 76
	xorq	1040(%rsp), %rdx
	.loc 1 357 88
	xorq	320(%rsp), %rbp
	.loc 1 358 2
	notq	%rdx
	.loc 1 358 12
	andq	%r9, %rdx
	.loc 1 358 22
	andq	1176(%rsp), %rbp
	.loc 1 358 34
	xorq	%r13, %rdx
	.loc 1 358 44
	xorq	896(%rsp), %rbp
	.loc 1 358 56
	movq	1152(%rsp), %r13
	.loc 1 358 67
	notq	%rdx
	.loc 1 358 77
	andq	%r13, %rdx
	.loc 1 358 87
	andq	184(%rsp), %rbp
	.loc 1 359 2
	notq	%rdx
	.loc 1 359 12
	andq	1136(%rsp), %rdx
	.loc 1 359 24
	xorq	720(%rsp), %rbp
	.loc 1 359 35
	xorq	728(%rsp), %rdx
	.loc 1 359 46
	andq	1120(%rsp), %rbp
	.loc 1 359 58
	andq	1112(%rsp), %rdx
	.loc 1 359 68
	xorq	768(%rsp), %rbp
	.loc 1 359 79
	movq	%rbp, 1200(%rsp)
	.loc 1 359 90
	movq	104(%rsp), %rbp
	.loc 1 360 2
	xorq	%rbp, %rdx
	.loc 1 360 12
	movq	%r10, %rbp
	.loc 1 360 21
	andq	280(%rsp), %rbp
	.loc 1 360 32
	andq	%r11, %rdx
	.loc 1 360 42
	xorq	768(%rsp), %rbp
	.loc 1 360 53
	xorq	1016(%rsp), %rdx
	.loc 1 360 65
	andq	%r12, %rbp
	.loc 1 360 75
	notq	%rdx
	.loc 1 360 85
	andq	%r8, %rdx
	.loc 1 361 2
	xorq	288(%rsp), %rbp
	.loc 1 361 13
	xorq	608(%rsp), %rdx
	.loc 1 361 24
	notq	%rbp
	.loc 1 361 34
	andq	%r15, %rbp
	.loc 1 361 44
	andq	%rbx, %rdx
	.loc 1 361 54
	xorq	560(%rsp), %rbp
	.loc 1 361 65
	xorq	536(%rsp), %rdx
	.loc 1 361 76
	notq	%rbp
	.loc 1 361 86
	andq	%rcx, %rbp
	.loc 1 362 2
	notq	%rdx
	.loc 1 362 12
	andq	%r14, %rdx
	.loc 1 362 23
	xorq	544(%rsp), %rbp
	.loc 1 362 34
	xorq	64(%rsp), %rdx
	.loc 1 362 45
	notq	%rbp
	.loc 1 362 55
	andq	%r9, %rbp
	.loc 1 362 65
	notq	%rdx
	.loc 1 362 75
	andq	1176(%rsp), %rdx
	.loc 1 362 87
	xorq	528(%rsp), %rbp
	.loc 1 363 2
	xorq	472(%rsp), %rdx
	.loc 1 363 13
	andq	%r13, %rbp
	.loc 1 363 23
	notq	%rdx
	.loc 1 363 33
	andq	184(%rsp), %rdx
	.loc 1 363 43
	xorq	728(%rsp), %rbp
	.loc 1 363 54
	xorq	792(%rsp), %rdx
	.loc 1 363 65
	notq	%rbp
	.loc 1 363 75
	andq	1136(%rsp), %rbp
	.loc 1 363 87
	notq	%rdx
	.loc 1 364 2
	andq	1120(%rsp), %rdx
	.loc 1 364 14
	xorq	272(%rsp), %rbp
	.loc 1 364 25
	xorq	16(%rsp), %rdx
	.loc 1 364 37
	movq	%rdx, 1208(%rsp)
	.loc 1 364 48
	movq	1112(%rsp), %rdx
	.loc 1 364 57
	andq	%rdx, %rbp
	.loc 1 364 67
	movq	952(%rsp), %r13
	.loc 1 364 87
	notq	%r13
	.loc 1 365 2
	andq	%r10, %r13
	.loc 1 365 12
	movq	296(%rsp), %rdx
	.loc 1 365 22
	xorq	%rdx, %rbp
	.loc 1 365 32
	xorq	856(%rsp), %r13
	.loc 1 365 44
	andq	%r11, %rbp
	.loc 1 365 54
	andq	%r12, %r13
	.loc 1 365 64
	movq	1032(%rsp), %rdx
	.loc 1 365 75
	xorq	%rdx, %rbp
	.loc 1 365 85
	xorq	712(%rsp), %r13
	.loc 1 366 2
	andq	%r8, %rbp
	.loc 1 366 12
	andq	%r15, %r13
	.loc 1 366 22
	movq	64(%rsp), %rdx
	.loc 1 366 32
	xorq	%rdx, %rbp
	.loc 1 366 42
	xorq	760(%rsp), %r13
	.loc 1 366 53
	andq	%rbx, %rbp
	.loc 1 366 63
	notq	%r13
	.loc 1 366 73
	andq	%rcx, %r13
	.loc 1 366 84
	xorq	544(%rsp), %rbp
	.loc 1 367 2
	xorq	592(%rsp), %r13
	.loc 1 367 13
	andq	%r14, %rbp
	.loc 1 367 24
	notq	%r13
	.loc 1 367 34
	andq	%r9, %r13
	.loc 1 367 44
	xorq	744(%rsp), %rbp
	.loc 1 367 55
	xorq	552(%rsp), %r13
	.loc 1 367 66
	notq	%rbp
	.loc 1 367 76
	andq	1176(%rsp), %rbp
	.loc 1 367 88
	notq	%r13
	.loc 1 368 2
	andq	1152(%rsp), %r13
	.loc 1 368 14
	xorq	%rdx, %rbp
	.loc 1 368 24
	xorq	616(%rsp), %r13
	.loc 1 368 35
	andq	184(%rsp), %rbp
	.loc 1 368 45
	andq	1136(%rsp), %r13
	.loc 1 368 57
	xorq	32(%rsp), %rbp
	.loc 1 368 69
	xorq	%rdx, %r13
	.loc 1 368 79
	movq	1120(%rsp), %rdx
	.loc 1 368 90
	andq	%rdx, %rbp
	.loc 1 369 2
	notq	%r13
	.loc 1 369 12
	andq	1112(%rsp), %r13
	.loc 1 369 22
	xorq	824(%rsp), %rbp
	.loc 1 369 34
	movq	%rbp, 1216(%rsp)
	.loc 1 369 45
	movq	488(%rsp), %rbp
	.loc 1 369 55
	xorq	%rbp, %r13
	.loc 1 369 65
	movq	%r10, %rbp
	.loc 1 369 74
	andq	864(%rsp), %rbp
	.loc 1 369 86
	andq	%r11, %r13
	.loc 1 370 2
	xorq	552(%rsp), %rbp
	.loc 1 370 13
	xorq	(%rsp), %r13
	.loc 1 370 24
	notq	%rbp
	.loc 1 370 34
	andq	%r12, %rbp
	.loc 1 370 44
	andq	%r8, %r13
	.loc 1 370 54
	xorq	1016(%rsp), %rbp
	.loc 1 370 66
	xorq	40(%rsp), %r13
	.loc 1 370 77
	notq	%rbp
	.loc 1 370 87
	andq	%r15, %rbp
	.loc 1 371 2
	notq	%r13
	.loc 1 371 12
	andq	%rbx, %r13
	.loc 1 371 22
	xorq	368(%rsp), %rbp
	.loc 1 371 33
	xorq	424(%rsp), %r13
	.loc 1 371 44
	notq	%rbp
	.loc 1 371 54
	andq	%rcx, %rbp
	.loc 1 371 65
	notq	%r13
	.loc 1 371 75
	andq	%r14, %r13
	.loc 1 371 86
	xorq	344(%rsp), %rbp
	.loc 1 372 2
	xorq	112(%rsp), %r13
	.loc 1 372 13
	andq	%r9, %rbp
	.loc 1 372 23
	notq	%r13
	.loc 1 372 33
	andq	1176(%rsp), %r13
	.loc 1 372 45
	xorq	368(%rsp), %rbp
	.loc 1 372 56
	xorq	640(%rsp), %r13
	.loc 1 372 67
	andq	1152(%rsp), %rbp
	.loc 1 372 79
	notq	%r13
	.loc 1 372 89
	andq	184(%rsp), %r13
	.loc 1 373 2
	xorq	256(%rsp), %rbp
	.loc 1 373 13
	xorq	1080(%rsp), %r13
	.loc 1 373 25
	andq	1136(%rsp), %rbp
	.loc 1 373 37
	andq	%rdx, %r13
	.loc 1 373 47
	xorq	384(%rsp), %rbp
	.loc 1 373 58
	xorq	512(%rsp), %r13
	.loc 1 373 69
	movq	%r13, 1224(%rsp)
	.loc 1 373 80
	movq	1112(%rsp), %rdx
	.loc 1 373 89
	andq	%rdx, %rbp
	.loc 1 374 2
	movq	24(%rsp), %rdx
	.loc 1 374 22
	notq	%rdx
	.loc 1 374 32
	andq	%r10, %rdx
	.loc 1 374 42
	xorq	264(%rsp), %rbp
	.loc 1 374 53
	xorq	480(%rsp), %rdx
	.loc 1 374 64
	andq	%r11, %rbp
	.loc 1 374 74
	notq	%rdx
	.loc 1 374 84
	andq	%r12, %rdx
	.loc 1 375 2
	xorq	40(%rsp), %rbp
	.loc 1 375 13
	xorq	592(%rsp), %rdx
	.loc 1 375 24
	notq	%rbp
	.loc 1 375 34
	andq	%r8, %rbp
	.loc 1 375 44
	andq	%r15, %rdx
	.loc 1 375 54
	xorq	544(%rsp), %rbp
	.loc 1 375 65
	xorq	80(%rsp), %rdx
	.loc 1 375 76
	andq	%rbx, %rbp
	.loc 1 375 86
	andq	%rcx, %rdx
	.loc 1 376 2
	xorq	896(%rsp), %rbp
	.loc 1 376 14
	xorq	224(%rsp), %rdx
	.loc 1 376 25
	notq	%rbp
	.loc 1 376 35
	andq	%r14, %rbp
	.loc 1 376 46
	notq	%rdx
	.loc 1 376 56
	andq	%r9, %rdx
	.loc 1 376 66
	xorq	8(%rsp), %rbp
	.loc 1 376 77
	movq	680(%rsp), %r13
	.loc 1 376 87
	xorq	%r13, %rdx
	.loc 1 377 2
	notq	%rbp
	.loc 1 377 12
	andq	1176(%rsp), %rbp
	.loc 1 377 24
	notq	%rdx
	.loc 1 377 34
	andq	1152(%rsp), %rdx
	.loc 1 377 46
	xorq	568(%rsp), %rbp
	.loc 1 377 57
	xorq	80(%rsp), %rdx
	.loc 1 377 68
	andq	184(%rsp), %rbp
	.loc 1 377 78
	andq	1136(%rsp), %rdx
	.loc 1 378 2
	xorq	848(%rsp), %rbp
	.loc 1 378 14
	xorq	1072(%rsp), %rdx
	.loc 1 378 26
	notq	%rbp
	.loc 1 378 36
	andq	1120(%rsp), %rbp
	.loc 1 378 48
	andq	1112(%rsp), %rdx
	.loc 1 378 58
	xorq	616(%rsp), %rbp
	.loc 1 378 69
	movq	%rbp, 1072(%rsp)
	.loc 1 378 80
	movq	240(%rsp), %rbp
	.loc 1 378 90
	xorq	%rbp, %rdx
	.loc 1 379 2
	movq	%r10, %rbp
	.loc 1 379 11
	andq	784(%rsp), %rbp
	.loc 1 379 22
	notq	%rdx
	.loc 1 379 32
	andq	%r11, %rdx
	.loc 1 379 42
	xorq	720(%rsp), %rbp
	.loc 1 379 53
	xorq	408(%rsp), %rdx
	.loc 1 379 64
	andq	%r12, %rbp
	.loc 1 379 74
	andq	%r8, %rdx
	.loc 1 379 84
	xorq	448(%rsp), %rbp
	.loc 1 380 2
	xorq	488(%rsp), %rdx
	.loc 1 380 13
	notq	%rbp
	.loc 1 380 23
	andq	%r15, %rbp
	.loc 1 380 33
	andq	%rbx, %rdx
	.loc 1 380 43
	movq	%rbx, 1232(%rsp)
	.loc 1 380 54
	movq	232(%rsp), %rbx
	.loc 1 380 64
	xorq	%rbx, %rbp
	.loc 1 380 74
	xorq	736(%rsp), %rdx
	.loc 1 380 85
	andq	%rcx, %rbp
	.loc 1 381 2
	notq	%rdx
	.loc 1 381 12
	andq	%r14, %rdx
	.loc 1 381 23
	xorq	968(%rsp), %rbp
	.loc 1 381 35
	xorq	1104(%rsp), %rdx
	.loc 1 381 46
	notq	%rbp
	.loc 1 381 56
	andq	%r9, %rbp
	.loc 1 381 66
	andq	1176(%rsp), %rdx
	.loc 1 381 78
	xorq	904(%rsp), %rbp
	.loc 1 381 90
	xorq	616(%rsp), %rdx
	.loc 1 382 2
	notq	%rbp
	.loc 1 382 12
	andq	1152(%rsp), %rbp
	.loc 1 382 24
	notq	%rdx
	.loc 1 382 34
	andq	184(%rsp), %rdx
	.loc 1 382 44
	xorq	712(%rsp), %rbp
	.loc 1 382 55
	andq	1120(%rsp), %rdx
	.loc 1 382 67
	andq	1136(%rsp), %rbp
	.loc 1 382 79
	xorq	%rbx, %rdx
	.loc 1 382 89
	movq	%rdx, 1240(%rsp)
	.loc 1 383 2
	movq	832(%rsp), %rdx
	.loc 1 383 13
	xorq	%rdx, %rbp
	.loc 1 383 23
	movq	1112(%rsp), %rdx
	.loc 1 383 32
	andq	%rdx, %rbp
	.loc 1 383 42
	andq	1104(%rsp), %r10
	.loc 1 383 53
	xorq	40(%rsp), %rbp
	.loc 1 383 64
	xorq	608(%rsp), %r10
	.loc 1 383 75
	andq	%r11, %rbp
	.loc 1 383 85
	notq	%r10
	.loc 1 384 2
	andq	%r12, %r10
	.loc 1 384 12
	xorq	%rbx, %rbp
	.loc 1 384 22
	xorq	%r13, %r10
	.loc 1 384 32
	andq	%r8, %rbp
	.loc 1 384 42
	notq	%r10
	.loc 1 384 52
	andq	%r15, %r10
	.loc 1 384 62
	movq	664(%rsp), %rbx
	.loc 1 384 72
	xorq	%rbx, %rbp
	.loc 1 384 82
	xorq	896(%rsp), %r10
	.loc 1 385 2
	movq	1232(%rsp), %r13
	.loc 1 385 13
	notq	%rbp
	.loc 1 385 23
	andq	%r13, %rbp
	.loc 1 385 33
	andq	%rcx, %r10
	.loc 1 385 44
	xorq	792(%rsp), %rbp
	.loc 1 385 55
	xorq	944(%rsp), %r10
	.loc 1 385 67
	andq	%r14, %rbp
	.loc 1 385 78
	notq	%r10
	.loc 1 385 88
	andq	%r9, %r10
	.loc 1 386 2
	xorq	408(%rsp), %rbp
	.loc 1 386 13
	xorq	928(%rsp), %r10
	.loc 1 386 25
	andq	1176(%rsp), %rbp
	.loc 1 386 37
	notq	%r10
	.loc 1 386 47
	andq	1152(%rsp), %r10
	.loc 1 386 59
	xorq	984(%rsp), %rbp
	.loc 1 386 71
	xorq	256(%rsp), %r10
	.loc 1 386 82
	andq	184(%rsp), %rbp
	.loc 1 387 2
	notq	%r10
	.loc 1 387 12
	andq	1136(%rsp), %r10
	.loc 1 387 24
	xorq	256(%rsp), %rbp
	.loc 1 387 35
	xorq	64(%rsp), %r10
	.loc 1 387 46
	notq	%rbp
	.loc 1 387 56
	andq	1120(%rsp), %rbp
	.loc 1 387 68
	andq	%rdx, %r10
	.loc 1 387 78
	xorq	1104(%rsp), %rbp
	.loc 1 387 89
	movq	%rbp, 1248(%rsp)
	.loc 1 388 2
	movq	584(%rsp), %rbp
	.loc 1 388 12
	xorq	%rbp, %r10
	.loc 1 388 22
	movq	120(%rsp), %rdx
	.loc 1 388 41
	notq	%rdx
	.loc 1 388 51
	andq	%r12, %rdx
	.loc 1 388 61
	notq	%r10
	.loc 1 388 71
	andq	%r11, %r10
	.loc 1 388 81
	xorq	920(%rsp), %rdx
	.loc 1 389 2
	xorq	1056(%rsp), %r10
	.loc 1 389 14
	notq	%rdx
	.loc 1 389 24
	andq	%r15, %rdx
	.loc 1 389 34
	notq	%r10
	.loc 1 389 44
	andq	%r8, %r10
	.loc 1 389 54
	xorq	%rbx, %rdx
	.loc 1 389 64
	xorq	928(%rsp), %r10
	.loc 1 389 76
	notq	%rdx
	.loc 1 389 86
	andq	%rcx, %rdx
	.loc 1 390 2
	notq	%r10
	.loc 1 390 12
	andq	%r13, %r10
	.loc 1 390 22
	xorq	1104(%rsp), %rdx
	.loc 1 390 33
	xorq	64(%rsp), %r10
	.loc 1 390 44
	notq	%rdx
	.loc 1 390 54
	andq	%r9, %rdx
	.loc 1 390 64
	andq	%r14, %r10
	.loc 1 390 75
	movq	840(%rsp), %rbx
	.loc 1 390 86
	xorq	%rbx, %rdx
	.loc 1 391 2
	xorq	64(%rsp), %r10
	.loc 1 391 13
	movq	1152(%rsp), %rbp
	.loc 1 391 24
	andq	%rbp, %rdx
	.loc 1 391 34
	movq	1176(%rsp), %rbx
	.loc 1 391 45
	notq	%r10
	.loc 1 391 55
	andq	%rbx, %r10
	.loc 1 391 65
	xorq	464(%rsp), %rdx
	.loc 1 391 76
	xorq	752(%rsp), %r10
	.loc 1 391 87
	andq	1136(%rsp), %rdx
	.loc 1 392 2
	andq	184(%rsp), %r10
	.loc 1 392 12
	xorq	648(%rsp), %rdx
	.loc 1 392 23
	xorq	512(%rsp), %r10
	.loc 1 392 34
	notq	%rdx
	.loc 1 392 44
	andq	1112(%rsp), %rdx
	.loc 1 392 54
	notq	%r10
	.loc 1 392 64
	andq	1120(%rsp), %r10
	.loc 1 392 76
	xorq	856(%rsp), %rdx
	.loc 1 392 88
	xorq	376(%rsp), %r10
	.loc 1 393 2
	notq	%rdx
	.loc 1 393 12
	andq	%r11, %rdx
	.loc 1 393 22
	movq	%r10, 1176(%rsp)
	.loc 1 393 33
	movq	496(%rsp), %r10
	.loc 1 393 43
	movq	%r11, 1152(%rsp)
	.loc 1 393 54
	movq	%r12, %r11
	.loc 1 393 63
	andq	%r10, %r11
	.loc 1 393 73
	xorq	744(%rsp), %rdx
	.loc 1 393 84
	movq	1032(%rsp), %r10
	.loc 1 394 2
	xorq	%r10, %r11
	.loc 1 394 12
	notq	%rdx
	.loc 1 394 22
	andq	%r8, %rdx
	.loc 1 394 32
	notq	%r11
	.loc 1 394 42
	andq	%r15, %r11
	.loc 1 394 52
	xorq	1080(%rsp), %rdx
	.loc 1 394 64
	xorq	760(%rsp), %r11
	.loc 1 394 75
	notq	%rdx
	.loc 1 394 85
	andq	%r13, %rdx
	.loc 1 395 2
	notq	%r11
	.loc 1 395 12
	andq	%rcx, %r11
	.loc 1 395 23
	xorq	680(%rsp), %rdx
	.loc 1 395 34
	xorq	432(%rsp), %r11
	.loc 1 395 45
	notq	%rdx
	.loc 1 395 55
	andq	%r14, %rdx
	.loc 1 395 66
	notq	%r11
	.loc 1 395 76
	andq	%r9, %r11
	.loc 1 395 86
	xorq	632(%rsp), %rdx
	.loc 1 396 2
	xorq	512(%rsp), %r11
	.loc 1 396 13
	andq	%rbx, %rdx
	.loc 1 396 23
	notq	%r11
	.loc 1 396 33
	andq	%rbp, %r11
	.loc 1 396 43
	xorq	888(%rsp), %rdx
	.loc 1 396 55
	xorq	888(%rsp), %r11
	.loc 1 396 67
	andq	184(%rsp), %rdx
	.loc 1 396 77
	notq	%r11
	.loc 1 396 87
	andq	1136(%rsp), %r11
	.loc 1 397 2
	xorq	128(%rsp), %rdx
	.loc 1 397 13
	xorq	696(%rsp), %r11
	.loc 1 397 24
	notq	%rdx
	.loc 1 397 34
	andq	1120(%rsp), %rdx
	.loc 1 397 46
	andq	1112(%rsp), %r11
	.loc 1 397 56
	xorq	728(%rsp), %rdx
	.loc 1 397 67
	xorq	440(%rsp), %r11
	.loc 1 397 78
	movq	%rdx, 1256(%rsp)
	.loc 1 397 89
	movq	%r10, %rdx
	.loc 1 398 2
	notq	%rdx
	.loc 1 398 12
	andq	%r12, %rdx
	.loc 1 398 22
	andq	1152(%rsp), %r11
	.loc 1 398 34
	xorq	48(%rsp), %rdx
	.loc 1 398 45
	xorq	608(%rsp), %r11
	.loc 1 398 56
	notq	%rdx
	.loc 1 398 66
	andq	%r15, %rdx
	.loc 1 398 76
	andq	%r8, %r11
	.loc 1 398 86
	xorq	424(%rsp), %rdx
	.loc 1 399 2
	xorq	%r10, %r11
	.loc 1 399 12
	andq	%rcx, %rdx
	.loc 1 399 23
	notq	%r11
	.loc 1 399 33
	andq	%r13, %r11
	.loc 1 399 43
	xorq	464(%rsp), %rdx
	.loc 1 399 54
	xorq	960(%rsp), %r11
	.loc 1 399 66
	andq	%r9, %rdx
	.loc 1 399 76
	andq	%r14, %r11
	.loc 1 399 87
	xorq	624(%rsp), %rdx
	.loc 1 400 2
	xorq	24(%rsp), %r11
	.loc 1 400 14
	notq	%rdx
	.loc 1 400 24
	andq	%rbp, %rdx
	.loc 1 400 34
	notq	%r11
	.loc 1 400 44
	andq	%rbx, %r11
	.loc 1 400 54
	xorq	656(%rsp), %rdx
	.loc 1 400 65
	xorq	72(%rsp), %r11
	.loc 1 400 76
	movq	1136(%rsp), %r10
	.loc 1 400 87
	notq	%rdx
	.loc 1 401 2
	andq	%r10, %rdx
	.loc 1 401 12
	andq	184(%rsp), %r11
	.loc 1 401 22
	xorq	1064(%rsp), %rdx
	.loc 1 401 34
	xorq	944(%rsp), %r11
	.loc 1 401 46
	andq	1112(%rsp), %rdx
	.loc 1 401 56
	notq	%r11
	.loc 1 401 66
	andq	1120(%rsp), %r11
	.loc 1 401 78
	xorq	816(%rsp), %rdx
	.loc 1 401 90
	xorq	360(%rsp), %r11
	.loc 1 402 2
	movq	%r11, 1264(%rsp)
	.loc 1 402 13
	movq	1152(%rsp), %r11
	.loc 1 402 24
	andq	%r11, %rdx
	.loc 1 402 34
	movq	1016(%rsp), %r10
	.loc 1 402 54
	notq	%r10
	.loc 1 402 64
	andq	%r12, %r10
	.loc 1 402 74
	xorq	16(%rsp), %rdx
	.loc 1 402 86
	xorq	104(%rsp), %r10
	.loc 1 403 2
	andq	%r8, %rdx
	.loc 1 403 12
	andq	%r15, %r10
	.loc 1 403 22
	xorq	888(%rsp), %rdx
	.loc 1 403 34
	xorq	528(%rsp), %r10
	.loc 1 403 45
	andq	%r13, %rdx
	.loc 1 403 55
	andq	%rcx, %r10
	.loc 1 403 66
	xorq	776(%rsp), %rdx
	.loc 1 403 77
	xorq	24(%rsp), %r10
	.loc 1 403 89
	andq	%r14, %rdx
	.loc 1 404 2
	andq	%r9, %r10
	.loc 1 404 12
	xorq	552(%rsp), %rdx
	.loc 1 404 23
	xorq	840(%rsp), %r10
	.loc 1 404 35
	notq	%rdx
	.loc 1 404 45
	andq	%rbx, %rdx
	.loc 1 404 55
	notq	%r10
	.loc 1 404 65
	andq	%rbp, %r10
	.loc 1 404 75
	xorq	872(%rsp), %rdx
	.loc 1 404 87
	xorq	1064(%rsp), %r10
	.loc 1 405 2
	movq	184(%rsp), %r11
	.loc 1 405 11
	andq	%r11, %rdx
	.loc 1 405 21
	notq	%r10
	.loc 1 405 31
	andq	1136(%rsp), %r10
	.loc 1 405 43
	xorq	352(%rsp), %rdx
	.loc 1 405 54
	xorq	296(%rsp), %r10
	.loc 1 405 65
	andq	1120(%rsp), %rdx
	.loc 1 405 77
	notq	%r10
	.loc 1 405 87
	andq	1112(%rsp), %r10
	.loc 1 406 2
	xorq	864(%rsp), %rdx
	.loc 1 406 14
	movq	%rdx, 1272(%rsp)
	.loc 1 406 25
	movq	912(%rsp), %rdx
	.loc 1 406 36
	xorq	%rdx, %r10
	.loc 1 406 46
	movq	264(%rsp), %rdx
	.loc 1 406 56
	movq	%rdx, %r11
	.loc 1 406 65
	notq	%r11
	.loc 1 406 75
	andq	%r12, %r11
	.loc 1 406 85
	notq	%r10
	.loc 1 407 2
	andq	1152(%rsp), %r10
	.loc 1 407 14
	xorq	728(%rsp), %r11
	.loc 1 407 25
	xorq	(%rsp), %r10
	.loc 1 407 36
	notq	%r11
	.loc 1 407 46
	andq	%r15, %r11
	.loc 1 407 56
	notq	%r10
	.loc 1 407 66
	andq	%r8, %r10
	.loc 1 407 76
	xorq	568(%rsp), %r11
	.loc 1 407 87
	xorq	48(%rsp), %r10
	.loc 1 408 2
	notq	%r11
	.loc 1 408 12
	andq	%rcx, %r11
	.loc 1 408 23
	andq	%r13, %r10
	.loc 1 408 33
	xorq	736(%rsp), %r11
	.loc 1 408 44
	xorq	296(%rsp), %r10
	.loc 1 408 55
	andq	%r9, %r11
	.loc 1 408 65
	andq	%r14, %r10
	.loc 1 408 76
	xorq	848(%rsp), %r11
	.loc 1 408 88
	xorq	128(%rsp), %r10
	.loc 1 409 2
	notq	%r11
	.loc 1 409 12
	andq	%rbp, %r11
	.loc 1 409 22
	andq	%rbx, %r10
	.loc 1 409 32
	xorq	%rdx, %r11
	.loc 1 409 42
	xorq	648(%rsp), %r10
	.loc 1 409 53
	notq	%r11
	.loc 1 409 63
	andq	1136(%rsp), %r11
	.loc 1 409 75
	notq	%r10
	.loc 1 409 85
	andq	184(%rsp), %r10
	.loc 1 410 2
	xorq	%rdx, %r11
	.loc 1 410 12
	xorq	472(%rsp), %r10
	.loc 1 410 23
	movq	1112(%rsp), %rdx
	.loc 1 410 32
	notq	%r11
	.loc 1 410 42
	andq	%rdx, %r11
	.loc 1 410 52
	notq	%r10
	.loc 1 410 62
	andq	1120(%rsp), %r10
	.loc 1 410 74
	xorq	864(%rsp), %r11
	.loc 1 410 86
	xorq	192(%rsp), %r10
	.loc 1 411 2
	movq	%r10, 864(%rsp)
	.loc 1 411 13
	movq	1152(%rsp), %r10
	.loc 1 411 24
	andq	%r10, %r11
	.loc 1 411 34
	movq	%r12, %r10
	.loc 1 411 43
	andq	696(%rsp), %r10
	.loc 1 411 54
	xorq	768(%rsp), %r11
	.loc 1 411 65
	xorq	448(%rsp), %r10
	.loc 1 411 76
	notq	%r11
	.loc 1 411 86
	andq	%r8, %r11
	.loc 1 412 2
	notq	%r10
	.loc 1 412 12
	andq	%r15, %r10
	.loc 1 412 22
	xorq	728(%rsp), %r11
	.loc 1 412 33
	xorq	496(%rsp), %r10
	.loc 1 412 44
	andq	%r13, %r11
	.loc 1 412 54
	notq	%r10
	.loc 1 412 64
	andq	%rcx, %r10
	.loc 1 412 75
	xorq	640(%rsp), %r11
	.loc 1 412 86
	xorq	248(%rsp), %r10
	.loc 1 413 2
	notq	%r11
	.loc 1 413 12
	andq	%r14, %r11
	.loc 1 413 23
	notq	%r10
	.loc 1 413 33
	andq	%r9, %r10
	.loc 1 413 43
	xorq	712(%rsp), %r11
	.loc 1 413 54
	xorq	840(%rsp), %r10
	.loc 1 413 66
	andq	%rbx, %r11
	.loc 1 413 76
	andq	%rbp, %r10
	.loc 1 413 86
	notq	%r11
	.loc 1 414 2
	andq	184(%rsp), %r11
	.loc 1 414 12
	xorq	872(%rsp), %r10
	.loc 1 414 24
	xorq	416(%rsp), %r11
	.loc 1 414 35
	andq	1136(%rsp), %r10
	.loc 1 414 47
	andq	1120(%rsp), %r11
	.loc 1 414 59
	xorq	336(%rsp), %r10
	.loc 1 414 70
	xorq	272(%rsp), %r11
	.loc 1 414 81
	andq	%rdx, %r10
	.loc 1 415 2
	movq	%r11, 1280(%rsp)
	.loc 1 415 13
	movq	752(%rsp), %r11
	.loc 1 415 23
	movq	%r12, %rdx
	.loc 1 415 32
	andq	%r11, %rdx
	.loc 1 415 42
	xorq	904(%rsp), %r10
	.loc 1 415 54
	xorq	888(%rsp), %rdx
	.loc 1 415 66
	movq	1152(%rsp), %r11
	.loc 1 415 77
	andq	%r11, %r10
	.loc 1 415 87
	notq	%rdx
	.loc 1 416 2
	andq	%r15, %rdx
	.loc 1 416 12
	xorq	1016(%rsp), %r10
	.loc 1 416 24
	xorq	1064(%rsp), %rdx
	.loc 1 416 36
	notq	%r10
	.loc 1 416 46
	andq	%r8, %r10
	.loc 1 416 56
	andq	%rcx, %rdx
	.loc 1 416 67
	xorq	800(%rsp), %r10
	.loc 1 416 79
	xorq	192(%rsp), %rdx
	.loc 1 416 89
	andq	%r13, %r10
	.loc 1 417 2
	andq	%r9, %rdx
	.loc 1 417 12
	xorq	800(%rsp), %r10
	.loc 1 417 24
	xorq	680(%rsp), %rdx
	.loc 1 417 35
	notq	%r10
	.loc 1 417 45
	andq	%r14, %r10
	.loc 1 417 56
	andq	%rbp, %rdx
	.loc 1 417 66
	xorq	696(%rsp), %r10
	.loc 1 417 77
	xorq	784(%rsp), %rdx
	.loc 1 417 88
	notq	%r10
	.loc 1 418 2
	andq	%rbx, %r10
	.loc 1 418 12
	andq	1136(%rsp), %rdx
	.loc 1 418 24
	xorq	456(%rsp), %r10
	.loc 1 418 35
	xorq	296(%rsp), %rdx
	.loc 1 418 46
	notq	%r10
	.loc 1 418 56
	andq	184(%rsp), %r10
	.loc 1 418 66
	notq	%rdx
	.loc 1 418 76
	andq	1112(%rsp), %rdx
	.loc 1 418 86
	xorq	1064(%rsp), %r10
	.loc 1 419 2
	xorq	568(%rsp), %rdx
	.loc 1 419 13
	andq	1120(%rsp), %r10
	.loc 1 419 25
	andq	%r11, %rdx
	.loc 1 419 35
	xorq	320(%rsp), %r10
	.loc 1 419 46
	movq	%r10, 1288(%rsp)
	.loc 1 419 57
	movq	224(%rsp), %r10
	.loc 1 419 67
	xorq	%r10, %rdx
	.loc 1 419 77
	movq	672(%rsp), %r11
	.loc 1 420 2
	notq	%r11
	.loc 1 420 12
	andq	%r12, %r11
	.loc 1 420 22
	andq	%r8, %rdx
	.loc 1 420 32
	xorq	408(%rsp), %r11
	.loc 1 420 43
	xorq	424(%rsp), %rdx
	.loc 1 420 54
	notq	%r11
	.loc 1 420 64
	andq	%r15, %r11
	.loc 1 420 74
	notq	%rdx
	.loc 1 420 84
	andq	%r13, %rdx
	.loc 1 421 2
	movq	616(%rsp), %r10
	.loc 1 421 12
	xorq	%r10, %r11
	.loc 1 421 22
	xorq	280(%rsp), %rdx
	.loc 1 421 33
	andq	%rcx, %r11
	.loc 1 421 44
	notq	%rdx
	.loc 1 421 54
	andq	%r14, %rdx
	.loc 1 421 65
	xorq	880(%rsp), %r11
	.loc 1 421 77
	xorq	(%rsp), %rdx
	.loc 1 421 88
	notq	%r11
	.loc 1 422 2
	andq	%r9, %r11
	.loc 1 422 12
	notq	%rdx
	.loc 1 422 22
	andq	%rbx, %rdx
	.loc 1 422 32
	xorq	840(%rsp), %r11
	.loc 1 422 44
	xorq	304(%rsp), %rdx
	.loc 1 422 54
	andq	%rbp, %r11
	.loc 1 422 64
	andq	184(%rsp), %rdx
	.loc 1 422 74
	xorq	760(%rsp), %r11
	.loc 1 422 85
	xorq	296(%rsp), %rdx
	.loc 1 423 2
	notq	%r11
	.loc 1 423 12
	andq	1136(%rsp), %r11
	.loc 1 423 24
	andq	1120(%rsp), %rdx
	.loc 1 423 36
	xorq	896(%rsp), %r11
	.loc 1 423 48
	xorq	888(%rsp), %rdx
	.loc 1 423 60
	movq	%rdx, 1296(%rsp)
	.loc 1 423 71
	movq	1112(%rsp), %rdx
	.loc 1 423 80
	notq	%r11
	.loc 1 423 90
	andq	%rdx, %r11
	.loc 1 424 2
	movq	816(%rsp), %r12
	.loc 1 424 13
	movq	%r12, %r10
	.loc 1 424 22
	notq	%r10
	.loc 1 424 32
	andq	%r15, %r10
	.loc 1 424 42
	xorq	944(%rsp), %r11
	.loc 1 424 54
	xorq	584(%rsp), %r10
	.loc 1 424 65
	notq	%r11
	.loc 1 424 75
	andq	1152(%rsp), %r11
	.loc 1 424 87
	andq	%rcx, %r10
	.loc 1 425 2
	xorq	856(%rsp), %r11
	.loc 1 425 14
	xorq	752(%rsp), %r10
	.loc 1 425 25
	notq	%r11
	.loc 1 425 35
	andq	%r8, %r11
	.loc 1 425 45
	notq	%r10
	.loc 1 425 55
	andq	%r9, %r10
	.loc 1 425 65
	xorq	512(%rsp), %r11
	.loc 1 425 76
	xorq	856(%rsp), %r10
	.loc 1 425 88
	andq	%r13, %r11
	.loc 1 426 2
	andq	%rbp, %r10
	.loc 1 426 12
	xorq	536(%rsp), %r11
	.loc 1 426 23
	xorq	848(%rsp), %r10
	.loc 1 426 35
	andq	%r14, %r11
	.loc 1 426 46
	andq	1136(%rsp), %r10
	.loc 1 426 58
	xorq	408(%rsp), %r11
	.loc 1 426 69
	xorq	752(%rsp), %r10
	.loc 1 426 80
	andq	%rbx, %r11
	.loc 1 426 90
	andq	%rdx, %r10
	.loc 1 427 2
	xorq	1032(%rsp), %r11
	.loc 1 427 14
	xorq	512(%rsp), %r10
	.loc 1 427 25
	andq	184(%rsp), %r11
	.loc 1 427 35
	notq	%r10
	.loc 1 427 45
	andq	1152(%rsp), %r10
	.loc 1 427 57
	xorq	808(%rsp), %r11
	.loc 1 427 69
	movq	744(%rsp), %rdx
	.loc 1 427 79
	xorq	%rdx, %r10
	.loc 1 427 89
	andq	1120(%rsp), %r11
	.loc 1 428 2
	andq	%r8, %r10
	.loc 1 428 12
	xorq	384(%rsp), %r11
	.loc 1 428 23
	xorq	%rdx, %r10
	.loc 1 428 33
	movq	%r11, 1304(%rsp)
	.loc 1 428 44
	movq	1008(%rsp), %r11
	.loc 1 428 55
	andq	616(%rsp), %r11
	.loc 1 428 66
	andq	%r13, %r10
	.loc 1 428 76
	xorq	656(%rsp), %r11
	.loc 1 428 87
	xorq	%rdx, %r10
	.loc 1 429 2
	andq	%r15, %r11
	.loc 1 429 12
	andq	%r14, %r10
	.loc 1 429 23
	xorq	984(%rsp), %r11
	.loc 1 429 35
	xorq	344(%rsp), %r10
	.loc 1 429 46
	notq	%r11
	.loc 1 429 56
	andq	%rcx, %r11
	.loc 1 429 67
	notq	%r10
	.loc 1 429 77
	andq	%rbx, %r10
	.loc 1 429 87
	xorq	1096(%rsp), %r11
	.loc 1 430 2
	xorq	984(%rsp), %r10
	.loc 1 430 14
	andq	%r9, %r11
	.loc 1 430 24
	andq	184(%rsp), %r10
	.loc 1 430 34
	xorq	704(%rsp), %r11
	.loc 1 430 45
	xorq	832(%rsp), %r10
	.loc 1 430 57
	notq	%r11
	.loc 1 430 67
	andq	%rbp, %r11
	.loc 1 430 77
	andq	1120(%rsp), %r10
	.loc 1 430 89
	xorq	792(%rsp), %r11
	.loc 1 431 2
	xorq	848(%rsp), %r10
	.loc 1 431 14
	movq	%r10, 1008(%rsp)
	.loc 1 431 25
	movq	1136(%rsp), %r10
	.loc 1 431 36
	andq	%r10, %r11
	.loc 1 431 46
	xorq	%r12, %r11
	.loc 1 431 56
	movq	1112(%rsp), %r12
	.loc 1 431 65
	andq	%r12, %r11
	.loc 1 431 75
	movq	%r15, %r12
	.loc 1 431 84
	andq	720(%rsp), %r12
	.loc 1 432 2
	xorq	8(%rsp), %r11
	.loc 1 432 13
	xorq	400(%rsp), %r12
	.loc 1 432 24
	andq	1152(%rsp), %r11
	.loc 1 432 36
	andq	%rcx, %r12
	.loc 1 432 47
	xorq	504(%rsp), %r11
	.loc 1 432 58
	xorq	968(%rsp), %r12
	.loc 1 432 70
	notq	%r11
	.loc 1 432 80
	andq	%r8, %r11
	.loc 1 432 90
	andq	%r9, %r12
	.loc 1 433 2
	xorq	%rdx, %r11
	.loc 1 433 12
	xorq	304(%rsp), %r12
	.loc 1 433 22
	andq	%r13, %r11
	.loc 1 433 32
	andq	%rbp, %r12
	.loc 1 433 42
	xorq	480(%rsp), %r11
	.loc 1 433 53
	xorq	1056(%rsp), %r12
	.loc 1 433 65
	notq	%r11
	.loc 1 433 75
	andq	%r14, %r11
	.loc 1 433 86
	notq	%r12
	.loc 1 434 2
	andq	%r10, %r12
	.loc 1 434 12
	xorq	328(%rsp), %r11
	.loc 1 434 23
	xorq	928(%rsp), %r12
	.loc 1 434 35
	andq	%rbx, %r11
	.loc 1 434 45
	movq	1112(%rsp), %rdx
	.loc 1 434 54
	andq	%rdx, %r12
	.loc 1 434 64
	xorq	200(%rsp), %r11
	.loc 1 434 75
	xorq	968(%rsp), %r12
	.loc 1 434 87
	andq	184(%rsp), %r11
	.loc 1 435 2
	andq	1152(%rsp), %r12
	.loc 1 435 14
	xorq	256(%rsp), %r11
	.loc 1 435 25
	xorq	848(%rsp), %r12
	.loc 1 435 37
	andq	1120(%rsp), %r11
	.loc 1 435 49
	notq	%r12
	.loc 1 435 59
	andq	%r8, %r12
	.loc 1 435 69
	xorq	368(%rsp), %r11
	.loc 1 435 80
	movq	%r11, 1112(%rsp)
	.loc 1 435 91
	movq	96(%rsp), %r11
	.loc 1 436 2
	xorq	%r11, %r12
	.loc 1 436 12
	movq	80(%rsp), %r11
	.loc 1 436 22
	movq	%r8, 1136(%rsp)
	.loc 1 436 33
	movq	%r11, %r8
	.loc 1 436 42
	notq	%r8
	.loc 1 436 52
	andq	%r15, %r8
	.loc 1 436 62
	andq	%r13, %r12
	.loc 1 436 72
	movq	856(%rsp), %r11
	.loc 1 436 83
	xorq	%r11, %r8
	.loc 1 437 2
	movq	880(%rsp), %r11
	.loc 1 437 13
	xorq	%r11, %r12
	.loc 1 437 23
	andq	%rcx, %r8
	.loc 1 437 34
	notq	%r12
	.loc 1 437 44
	andq	%r14, %r12
	.loc 1 437 55
	xorq	560(%rsp), %r8
	.loc 1 437 66
	xorq	344(%rsp), %r12
	.loc 1 437 77
	andq	%r9, %r8
	.loc 1 437 87
	andq	%rbx, %r12
	.loc 1 438 2
	xorq	224(%rsp), %r8
	.loc 1 438 13
	xorq	32(%rsp), %r12
	.loc 1 438 25
	andq	%rbp, %r8
	.loc 1 438 35
	movq	184(%rsp), %r11
	.loc 1 438 44
	andq	%r11, %r12
	.loc 1 438 54
	xorq	1040(%rsp), %r8
	.loc 1 438 66
	xorq	304(%rsp), %r12
	.loc 1 438 76
	notq	%r8
	.loc 1 438 86
	andq	%r10, %r8
	.loc 1 439 2
	andq	1120(%rsp), %r12
	.loc 1 439 14
	xorq	888(%rsp), %r8
	.loc 1 439 26
	xorq	1088(%rsp), %r12
	.loc 1 439 38
	notq	%r8
	.loc 1 439 48
	andq	%rdx, %r8
	.loc 1 439 58
	movq	%r12, 888(%rsp)
	.loc 1 439 69
	movq	120(%rsp), %r11
	.loc 1 439 88
	notq	%r11
	.loc 1 440 2
	andq	%r15, %r11
	.loc 1 440 12
	xorq	712(%rsp), %r8
	.loc 1 440 23
	xorq	664(%rsp), %r11
	.loc 1 440 34
	movq	1152(%rsp), %r12
	.loc 1 440 45
	notq	%r8
	.loc 1 440 55
	andq	%r12, %r8
	.loc 1 440 65
	notq	%r11
	.loc 1 440 75
	andq	%rcx, %r11
	.loc 1 440 86
	xorq	688(%rsp), %r8
	.loc 1 441 2
	xorq	400(%rsp), %r11
	.loc 1 441 13
	notq	%r8
	.loc 1 441 23
	andq	1136(%rsp), %r8
	.loc 1 441 35
	andq	%r9, %r11
	.loc 1 441 45
	xorq	344(%rsp), %r8
	.loc 1 441 56
	xorq	400(%rsp), %r11
	.loc 1 441 67
	andq	%r13, %r8
	.loc 1 441 77
	andq	%rbp, %r11
	.loc 1 441 87
	xorq	944(%rsp), %r8
	.loc 1 442 2
	xorq	24(%rsp), %r11
	.loc 1 442 14
	notq	%r8
	.loc 1 442 24
	andq	%r14, %r8
	.loc 1 442 35
	notq	%r11
	.loc 1 442 45
	andq	%r10, %r11
	.loc 1 442 55
	xorq	312(%rsp), %r8
	.loc 1 442 66
	xorq	384(%rsp), %r11
	.loc 1 442 77
	notq	%r8
	.loc 1 442 87
	andq	%rbx, %r8
	.loc 1 443 2
	andq	%rdx, %r11
	.loc 1 443 12
	xorq	1104(%rsp), %r8
	.loc 1 443 23
	xorq	952(%rsp), %r11
	.loc 1 443 35
	notq	%r8
	.loc 1 443 45
	andq	184(%rsp), %r8
	.loc 1 443 55
	andq	%r12, %r11
	.loc 1 443 65
	xorq	368(%rsp), %r8
	.loc 1 443 76
	xorq	1096(%rsp), %r11
	.loc 1 443 88
	andq	1120(%rsp), %r8
	.loc 1 444 2
	notq	%r11
	.loc 1 444 12
	andq	1136(%rsp), %r11
	.loc 1 444 24
	xorq	88(%rsp), %r8
	.loc 1 444 35
	xorq	680(%rsp), %r11
	.loc 1 444 46
	movq	%r8, 952(%rsp)
	.loc 1 444 56
	movq	552(%rsp), %r12
	.loc 1 444 75
	notq	%r12
	.loc 1 444 85
	andq	%r15, %r12
	.loc 1 445 2
	notq	%r11
	.loc 1 445 12
	andq	%r13, %r11
	.loc 1 445 22
	movq	456(%rsp), %r8
	.loc 1 445 32
	xorq	%r8, %r12
	.loc 1 445 42
	xorq	1064(%rsp), %r11
	.loc 1 445 54
	notq	%r12
	.loc 1 445 64
	andq	%rcx, %r12
	.loc 1 445 75
	andq	%r14, %r11
	.loc 1 445 86
	xorq	40(%rsp), %r12
	.loc 1 446 2
	xorq	200(%rsp), %r11
	.loc 1 446 13
	andq	%r9, %r12
	.loc 1 446 23
	notq	%r11
	.loc 1 446 33
	andq	%rbx, %r11
	.loc 1 446 43
	xorq	808(%rsp), %r12
	.loc 1 446 55
	xorq	568(%rsp), %r11
	.loc 1 446 66
	notq	%r12
	.loc 1 446 76
	andq	%rbp, %r12
	.loc 1 446 86
	movq	184(%rsp), %r8
	.loc 1 447 2
	andq	%r8, %r11
	.loc 1 447 12
	xorq	920(%rsp), %r12
	.loc 1 447 24
	xorq	112(%rsp), %r11
	.loc 1 447 35
	andq	%r10, %r12
	.loc 1 447 45
	notq	%r11
	.loc 1 447 55
	andq	1120(%rsp), %r11
	.loc 1 447 67
	xorq	208(%rsp), %r12
	.loc 1 447 78
	xorq	352(%rsp), %r11
	.loc 1 447 89
	notq	%r12
	.loc 1 448 2
	andq	%rdx, %r12
	.loc 1 448 12
	movq	%r11, 200(%rsp)
	.loc 1 448 22
	movq	192(%rsp), %r8
	.loc 1 448 40
	notq	%r8
	.loc 1 448 50
	andq	%r15, %r8
	.loc 1 448 60
	xorq	352(%rsp), %r12
	.loc 1 448 71
	xorq	1096(%rsp), %r8
	.loc 1 448 83
	movq	1152(%rsp), %r11
	.loc 1 449 2
	andq	%r11, %r12
	.loc 1 449 12
	andq	%rcx, %r8
	.loc 1 449 23
	xorq	8(%rsp), %r12
	.loc 1 449 34
	xorq	416(%rsp), %r8
	.loc 1 449 45
	andq	1136(%rsp), %r12
	.loc 1 449 57
	notq	%r8
	.loc 1 449 67
	andq	%r9, %r8
	.loc 1 449 77
	xorq	912(%rsp), %r12
	.loc 1 449 89
	xorq	24(%rsp), %r8
	.loc 1 450 2
	andq	%r13, %r12
	.loc 1 450 12
	andq	%rbp, %r8
	.loc 1 450 22
	xorq	8(%rsp), %r12
	.loc 1 450 33
	xorq	312(%rsp), %r8
	.loc 1 450 44
	andq	%r14, %r12
	.loc 1 450 55
	andq	%r10, %r8
	.loc 1 450 65
	xorq	840(%rsp), %r12
	.loc 1 450 77
	xorq	1080(%rsp), %r8
	.loc 1 450 89
	notq	%r12
	.loc 1 451 2
	andq	%rbx, %r12
	.loc 1 451 12
	andq	%rdx, %r8
	.loc 1 451 22
	xorq	872(%rsp), %r12
	.loc 1 451 34
	xorq	(%rsp), %r8
	.loc 1 451 45
	notq	%r12
	.loc 1 451 55
	andq	184(%rsp), %r12
	.loc 1 451 65
	notq	%r8
	.loc 1 451 75
	andq	%r11, %r8
	.loc 1 451 85
	xorq	368(%rsp), %r12
	.loc 1 452 2
	xorq	600(%rsp), %r8
	.loc 1 452 13
	notq	%r12
	.loc 1 452 23
	andq	1120(%rsp), %r12
	.loc 1 452 35
	andq	1136(%rsp), %r8
	.loc 1 452 47
	xorq	472(%rsp), %r12
	.loc 1 452 58
	movq	%r12, 1096(%rsp)
	.loc 1 452 69
	movq	968(%rsp), %r11
	.loc 1 452 80
	xorq	%r11, %r8
	.loc 1 452 90
	movq	360(%rsp), %r11
	.loc 1 453 11
	notq	%r11
	.loc 1 453 21
	andq	%r15, %r11
	.loc 1 453 31
	andq	%r13, %r8
	.loc 1 453 41
	xorq	632(%rsp), %r11
	.loc 1 453 52
	xorq	704(%rsp), %r8
	.loc 1 453 63
	andq	%rcx, %r11
	.loc 1 453 74
	andq	%r14, %r8
	.loc 1 453 85
	xorq	824(%rsp), %r11
	.loc 1 454 2
	xorq	120(%rsp), %r8
	.loc 1 454 13
	andq	%r9, %r11
	.loc 1 454 23
	notq	%r8
	.loc 1 454 33
	andq	%rbx, %r8
	.loc 1 454 43
	xorq	896(%rsp), %r11
	.loc 1 454 55
	xorq	616(%rsp), %r8
	.loc 1 454 66
	andq	%rbp, %r11
	.loc 1 454 76
	movq	184(%rsp), %r12
	.loc 1 454 85
	notq	%r8
	.loc 1 455 2
	andq	%r12, %r8
	.loc 1 455 12
	xorq	72(%rsp), %r11
	.loc 1 455 23
	xorq	624(%rsp), %r8
	.loc 1 455 34
	andq	%r10, %r11
	.loc 1 455 44
	notq	%r8
	.loc 1 455 54
	andq	1120(%rsp), %r8
	.loc 1 455 66
	xorq	8(%rsp), %r11
	.loc 1 455 77
	xorq	760(%rsp), %r8
	.loc 1 455 88
	notq	%r11
	.loc 1 456 2
	andq	%rdx, %r11
	.loc 1 456 12
	movq	%r8, 1104(%rsp)
	.loc 1 456 23
	movq	592(%rsp), %r8
	.loc 1 456 33
	andq	%r8, %r15
	.loc 1 456 43
	xorq	648(%rsp), %r11
	.loc 1 456 54
	xorq	560(%rsp), %r15
	.loc 1 456 65
	movq	1152(%rsp), %r8
	.loc 1 456 76
	notq	%r11
	.loc 1 456 86
	andq	%r8, %r11
	.loc 1 457 2
	notq	%r15
	.loc 1 457 12
	andq	%rcx, %r15
	.loc 1 457 23
	xorq	832(%rsp), %r11
	.loc 1 457 35
	xorq	968(%rsp), %r15
	.loc 1 457 47
	notq	%r11
	.loc 1 457 57
	andq	1136(%rsp), %r11
	.loc 1 457 69
	andq	%r9, %r15
	.loc 1 457 79
	xorq	800(%rsp), %r11
	.loc 1 458 2
	xorq	1000(%rsp), %r15
	.loc 1 458 13
	notq	%r11
	.loc 1 458 23
	andq	%r13, %r11
	.loc 1 458 33
	andq	%rbp, %r15
	.loc 1 458 43
	xorq	744(%rsp), %r11
	.loc 1 458 54
	xorq	896(%rsp), %r15
	.loc 1 458 66
	andq	%r14, %r11
	.loc 1 458 77
	andq	%r10, %r15
	.loc 1 458 87
	xorq	496(%rsp), %r11
	.loc 1 459 2
	xorq	544(%rsp), %r15
	.loc 1 459 13
	notq	%r11
	.loc 1 459 23
	andq	%rbx, %r11
	.loc 1 459 33
	notq	%r15
	.loc 1 459 43
	andq	%rdx, %r15
	.loc 1 459 53
	xorq	808(%rsp), %r11
	.loc 1 459 65
	andq	%r8, %r15
	.loc 1 459 75
	notq	%r11
	.loc 1 459 85
	andq	%r12, %r11
	.loc 1 460 2
	xorq	536(%rsp), %r15
	.loc 1 460 13
	xorq	208(%rsp), %r11
	.loc 1 460 24
	andq	1136(%rsp), %r15
	.loc 1 460 36
	notq	%r11
	.loc 1 460 46
	andq	1120(%rsp), %r11
	.loc 1 460 58
	xorq	400(%rsp), %r15
	.loc 1 460 69
	xorq	920(%rsp), %r11
	.loc 1 460 81
	andq	%r13, %r15
	.loc 1 461 2
	movq	%r11, 920(%rsp)
	.loc 1 461 13
	movq	1016(%rsp), %r11
	.loc 1 461 24
	movq	%r11, %r13
	.loc 1 461 33
	notq	%r13
	.loc 1 461 43
	andq	%rcx, %r13
	.loc 1 461 54
	xorq	656(%rsp), %r15
	.loc 1 461 65
	xorq	752(%rsp), %r13
	.loc 1 461 76
	notq	%r15
	.loc 1 461 86
	andq	%r14, %r15
	.loc 1 462 2
	andq	%r9, %r13
	.loc 1 462 12
	xorq	448(%rsp), %r15
	.loc 1 462 23
	xorq	600(%rsp), %r13
	.loc 1 462 34
	notq	%r15
	.loc 1 462 44
	andq	%rbx, %r15
	.loc 1 462 54
	notq	%r13
	.loc 1 462 64
	andq	%rbp, %r13
	.loc 1 462 74
	xorq	712(%rsp), %r15
	.loc 1 462 85
	xorq	816(%rsp), %r13
	.loc 1 463 2
	notq	%r15
	.loc 1 463 12
	andq	%r12, %r15
	.loc 1 463 22
	andq	%r10, %r13
	.loc 1 463 32
	xorq	%r11, %r15
	.loc 1 463 42
	movq	832(%rsp), %r11
	.loc 1 463 53
	xorq	%r11, %r13
	.loc 1 463 63
	movq	1120(%rsp), %r11
	.loc 1 463 74
	notq	%r15
	.loc 1 463 84
	andq	%r11, %r15
	.loc 1 464 2
	notq	%r13
	.loc 1 464 12
	andq	%rdx, %r13
	.loc 1 464 22
	xorq	960(%rsp), %r15
	.loc 1 464 34
	movq	%r15, 600(%rsp)
	.loc 1 464 44
	movq	96(%rsp), %r15
	.loc 1 464 54
	xorq	%r15, %r13
	.loc 1 464 64
	movq	120(%rsp), %r12
	.loc 1 464 83
	notq	%r12
	.loc 1 465 2
	andq	%rcx, %r12
	.loc 1 465 13
	andq	%r8, %r13
	.loc 1 465 23
	movq	1088(%rsp), %r11
	.loc 1 465 34
	xorq	%r11, %r12
	.loc 1 465 44
	xorq	536(%rsp), %r13
	.loc 1 465 55
	notq	%r12
	.loc 1 465 65
	andq	%r9, %r12
	.loc 1 465 75
	andq	1136(%rsp), %r13
	.loc 1 465 87
	xorq	512(%rsp), %r12
	.loc 1 466 2
	xorq	272(%rsp), %r13
	.loc 1 466 13
	andq	%rbp, %r12
	.loc 1 466 23
	notq	%r13
	.loc 1 466 33
	andq	1232(%rsp), %r13
	.loc 1 466 45
	xorq	400(%rsp), %r12
	.loc 1 466 56
	xorq	1000(%rsp), %r13
	.loc 1 466 67
	andq	%r10, %r12
	.loc 1 466 77
	notq	%r13
	.loc 1 466 87
	andq	%r14, %r13
	.loc 1 467 2
	xorq	%r11, %r12
	.loc 1 467 12
	xorq	%r15, %r13
	.loc 1 467 22
	andq	%rdx, %r12
	.loc 1 467 32
	andq	%rbx, %r13
	.loc 1 467 42
	xorq	264(%rsp), %r12
	.loc 1 467 53
	xorq	688(%rsp), %r13
	.loc 1 467 64
	notq	%r12
	.loc 1 467 74
	andq	%r8, %r12
	.loc 1 467 84
	movq	184(%rsp), %r15
	.loc 1 468 2
	notq	%r13
	.loc 1 468 12
	andq	%r15, %r13
	.loc 1 468 22
	xorq	752(%rsp), %r12
	.loc 1 468 33
	xorq	576(%rsp), %r13
	.loc 1 468 44
	notq	%r12
	.loc 1 468 54
	andq	1136(%rsp), %r12
	.loc 1 468 66
	notq	%r13
	.loc 1 468 76
	andq	1120(%rsp), %r13
	.loc 1 468 88
	xorq	680(%rsp), %r12
	.loc 1 469 2
	xorq	912(%rsp), %r13
	.loc 1 469 14
	movq	%r13, 680(%rsp)
	.loc 1 469 24
	movq	1232(%rsp), %r13
	.loc 1 469 35
	notq	%r12
	.loc 1 469 45
	andq	%r13, %r12
	.loc 1 469 55
	movq	40(%rsp), %r11
	.loc 1 469 65
	movq	%r11, %r13
	.loc 1 469 74
	notq	%r13
	.loc 1 469 84
	andq	%rcx, %r13
	.loc 1 470 2
	xorq	456(%rsp), %r12
	.loc 1 470 13
	xorq	224(%rsp), %r13
	.loc 1 470 24
	notq	%r12
	.loc 1 470 34
	andq	%r14, %r12
	.loc 1 470 45
	notq	%r13
	.loc 1 470 55
	andq	%r9, %r13
	.loc 1 470 65
	xorq	624(%rsp), %r12
	.loc 1 470 76
	xorq	%r11, %r13
	.loc 1 470 86
	andq	%rbx, %r12
	.loc 1 471 2
	notq	%r13
	.loc 1 471 12
	andq	%rbp, %r13
	.loc 1 471 22
	xorq	360(%rsp), %r12
	.loc 1 471 33
	xorq	880(%rsp), %r13
	.loc 1 471 45
	andq	%r15, %r12
	.loc 1 471 55
	notq	%r13
	.loc 1 471 65
	andq	%r10, %r13
	.loc 1 471 75
	xorq	88(%rsp), %r12
	.loc 1 471 86
	xorq	880(%rsp), %r13
	.loc 1 472 2
	andq	1120(%rsp), %r12
	.loc 1 472 14
	andq	%rdx, %r13
	.loc 1 472 24
	xorq	824(%rsp), %r12
	.loc 1 472 36
	movq	%r12, 824(%rsp)
	.loc 1 472 46
	movq	416(%rsp), %r12
	.loc 1 472 56
	xorq	%r12, %r13
	.loc 1 472 66
	movq	%rcx, %r12
	.loc 1 472 76
	andq	448(%rsp), %r12
	.loc 1 472 87
	notq	%r13
	.loc 1 473 2
	andq	%r8, %r13
	.loc 1 473 12
	xorq	992(%rsp), %r12
	.loc 1 473 24
	xorq	264(%rsp), %r13
	.loc 1 473 35
	notq	%r12
	.loc 1 473 45
	andq	%r9, %r12
	.loc 1 473 55
	andq	1136(%rsp), %r13
	.loc 1 473 67
	xorq	872(%rsp), %r12
	.loc 1 473 79
	xorq	64(%rsp), %r13
	.loc 1 473 90
	notq	%r12
	.loc 1 474 2
	andq	%rbp, %r12
	.loc 1 474 12
	notq	%r13
	.loc 1 474 22
	andq	1232(%rsp), %r13
	.loc 1 474 34
	xorq	656(%rsp), %r12
	.loc 1 474 45
	xorq	672(%rsp), %r13
	.loc 1 474 56
	andq	%r10, %r12
	.loc 1 474 66
	notq	%r13
	.loc 1 474 76
	andq	%r14, %r13
	.loc 1 474 87
	xorq	1088(%rsp), %r12
	.loc 1 475 2
	xorq	504(%rsp), %r13
	.loc 1 475 13
	andq	%rdx, %r12
	.loc 1 475 23
	notq	%r13
	.loc 1 475 33
	andq	%rbx, %r13
	.loc 1 475 43
	xorq	(%rsp), %r12
	.loc 1 475 54
	xorq	1032(%rsp), %r13
	.loc 1 475 66
	andq	%r8, %r12
	.loc 1 475 76
	andq	%r15, %r13
	.loc 1 475 86
	xorq	408(%rsp), %r12
	.loc 1 476 2
	xorq	32(%rsp), %r13
	.loc 1 476 14
	notq	%r12
	.loc 1 476 24
	andq	1136(%rsp), %r12
	.loc 1 476 36
	andq	1120(%rsp), %r13
	.loc 1 476 48
	xorq	448(%rsp), %r12
	.loc 1 476 59
	xorq	768(%rsp), %r13
	.loc 1 476 70
	movq	%r13, 184(%rsp)
	.loc 1 476 81
	movq	1232(%rsp), %r13
	.loc 1 477 2
	notq	%r12
	.loc 1 477 12
	andq	%r13, %r12
	.loc 1 477 22
	movq	472(%rsp), %r8
	.loc 1 477 41
	notq	%r8
	.loc 1 477 51
	andq	%rcx, %r8
	.loc 1 477 62
	movq	424(%rsp), %r13
	.loc 1 477 72
	xorq	%r13, %r12
	.loc 1 477 82
	xorq	800(%rsp), %r8
	.loc 1 478 2
	andq	%r14, %r12
	.loc 1 478 13
	notq	%r8
	.loc 1 478 23
	andq	%r9, %r8
	.loc 1 478 33
	xorq	984(%rsp), %r12
	.loc 1 478 45
	xorq	800(%rsp), %r8
	.loc 1 478 57
	andq	%rbx, %r12
	.loc 1 478 67
	andq	%rbp, %r8
	.loc 1 478 77
	xorq	96(%rsp), %r12
	.loc 1 478 88
	xorq	192(%rsp), %r8
	.loc 1 479 2
	notq	%r12
	.loc 1 479 12
	andq	%r15, %r12
	.loc 1 479 22
	notq	%r8
	.loc 1 479 32
	andq	%r10, %r8
	.loc 1 479 42
	xorq	464(%rsp), %r12
	.loc 1 479 53
	xorq	%r11, %r8
	.loc 1 479 63
	movq	1120(%rsp), %r11
	.loc 1 479 74
	andq	%r11, %r12
	.loc 1 479 84
	andq	%rdx, %r8
	.loc 1 480 2
	xorq	768(%rsp), %r12
	.loc 1 480 13
	movq	%r12, 272(%rsp)
	.loc 1 480 24
	movq	352(%rsp), %r12
	.loc 1 480 34
	xorq	%r12, %r8
	.loc 1 480 44
	andq	416(%rsp), %rcx
	.loc 1 480 56
	movq	1152(%rsp), %r13
	.loc 1 480 67
	andq	%r13, %r8
	.loc 1 480 77
	xorq	944(%rsp), %rcx
	.loc 1 481 2
	xorq	872(%rsp), %r8
	.loc 1 481 14
	notq	%rcx
	.loc 1 481 26
	andq	%r9, %rcx
	.loc 1 481 37
	andq	1136(%rsp), %r8
	.loc 1 481 49
	xorq	264(%rsp), %rcx
	.loc 1 481 61
	xorq	288(%rsp), %r8
	.loc 1 481 72
	andq	%rbp, %rcx
	.loc 1 481 83
	notq	%r8
	.loc 1 482 2
	andq	1232(%rsp), %r8
	.loc 1 482 14
	xorq	%r12, %rcx
	.loc 1 482 25
	xorq	1064(%rsp), %r8
	.loc 1 482 37
	notq	%rcx
	.loc 1 482 49
	andq	%r10, %rcx
	.loc 1 482 60
	notq	%r8
	.loc 1 482 70
	andq	%r14, %r8
	.loc 1 482 81
	xorq	776(%rsp), %rcx
	.loc 1 483 2
	movq	328(%rsp), %r12
	.loc 1 483 12
	xorq	%r12, %r8
	.loc 1 483 22
	notq	%rcx
	.loc 1 483 34
	andq	%rdx, %rcx
	.loc 1 483 45
	andq	%rbx, %r8
	.loc 1 483 55
	xorq	904(%rsp), %rcx
	.loc 1 483 68
	xorq	808(%rsp), %r8
	.loc 1 483 80
	notq	%rcx
	.loc 1 484 2
	andq	%r13, %rcx
	.loc 1 484 13
	notq	%r8
	.loc 1 484 23
	andq	%r15, %r8
	.loc 1 484 33
	xorq	560(%rsp), %rcx
	.loc 1 484 45
	xorq	752(%rsp), %r8
	.loc 1 484 56
	movq	1136(%rsp), %r12
	.loc 1 484 67
	notq	%rcx
	.loc 1 484 79
	andq	%r12, %rcx
	.loc 1 484 90
	notq	%r8
	.loc 1 485 2
	andq	%r11, %r8
	.loc 1 485 12
	xorq	592(%rsp), %rcx
	.loc 1 485 24
	xorq	880(%rsp), %r8
	.loc 1 485 36
	movq	%r8, 1136(%rsp)
	.loc 1 485 46
	movq	1232(%rsp), %r8
	.loc 1 485 57
	andq	%r8, %rcx
	.loc 1 485 68
	movq	%r9, %r8
	.loc 1 485 77
	andq	968(%rsp), %r8
	.loc 1 485 89
	xorq	(%rsp), %rcx
	.loc 1 486 2
	xorq	696(%rsp), %r8
	.loc 1 486 13
	notq	%rcx
	.loc 1 486 25
	andq	%r14, %rcx
	.loc 1 486 37
	notq	%r8
	.loc 1 486 47
	andq	%rbp, %r8
	.loc 1 486 57
	xorq	808(%rsp), %rcx
	.loc 1 486 70
	xorq	928(%rsp), %r8
	.loc 1 486 82
	notq	%rcx
	.loc 1 487 2
	andq	%rbx, %rcx
	.loc 1 487 13
	notq	%r8
	.loc 1 487 23
	andq	%r10, %r8
	.loc 1 487 33
	xorq	568(%rsp), %rcx
	.loc 1 487 45
	xorq	984(%rsp), %r8
	.loc 1 487 57
	andq	%r15, %rcx
	.loc 1 487 68
	andq	%rdx, %r8
	.loc 1 487 78
	xorq	216(%rsp), %rcx
	.loc 1 487 89
	xorq	416(%rsp), %r8
	.loc 1 488 2
	andq	%r11, %rcx
	.loc 1 488 13
	notq	%r8
	.loc 1 488 23
	andq	%r13, %r8
	.loc 1 488 33
	xorq	960(%rsp), %rcx
	.loc 1 488 46
	xorq	616(%rsp), %r8
	.loc 1 488 57
	movq	%rcx, (%rsp)
	.loc 1 488 68
	movq	256(%rsp), %r11
	.loc 1 488 89
	notq	%r11
	.loc 1 489 2
	andq	%r9, %r11
	.loc 1 489 12
	notq	%r8
	.loc 1 489 22
	andq	%r12, %r8
	.loc 1 489 32
	xorq	1000(%rsp), %r11
	.loc 1 489 43
	xorq	672(%rsp), %r8
	.loc 1 489 54
	andq	%rbp, %r11
	.loc 1 489 64
	movq	1232(%rsp), %rcx
	.loc 1 489 76
	andq	%rcx, %r8
	.loc 1 489 87
	xorq	64(%rsp), %r11
	.loc 1 490 2
	xorq	424(%rsp), %r8
	.loc 1 490 13
	andq	%r10, %r11
	.loc 1 490 23
	notq	%r8
	.loc 1 490 33
	andq	%r14, %r8
	.loc 1 490 44
	xorq	1080(%rsp), %r11
	.loc 1 490 56
	xorq	800(%rsp), %r8
	.loc 1 490 68
	notq	%r11
	.loc 1 490 78
	andq	%rdx, %r11
	.loc 1 490 88
	andq	%rbx, %r8
	.loc 1 491 2
	xorq	576(%rsp), %r11
	.loc 1 491 13
	xorq	40(%rsp), %r8
	.loc 1 491 24
	andq	%r13, %r11
	.loc 1 491 34
	notq	%r8
	.loc 1 491 44
	andq	%r15, %r8
	.loc 1 491 54
	xorq	832(%rsp), %r11
	.loc 1 491 66
	xorq	624(%rsp), %r8
	.loc 1 491 77
	notq	%r11
	.loc 1 491 87
	andq	%r12, %r11
	.loc 1 492 2
	andq	1120(%rsp), %r8
	.loc 1 492 14
	xorq	248(%rsp), %r11
	.loc 1 492 25
	xorq	8(%rsp), %r8
	.loc 1 492 36
	andq	%rcx, %r11
	.loc 1 492 47
	movq	%r8, 264(%rsp)
	.loc 1 492 58
	movq	1040(%rsp), %rcx
	.loc 1 492 79
	notq	%rcx
	.loc 1 493 2
	andq	%r9, %rcx
	.loc 1 493 13
	xorq	1088(%rsp), %r11
	.loc 1 493 25
	xorq	456(%rsp), %rcx
	.loc 1 493 37
	notq	%r11
	.loc 1 493 47
	andq	%r14, %r11
	.loc 1 493 58
	notq	%rcx
	.loc 1 493 70
	andq	%rbp, %rcx
	.loc 1 493 81
	xorq	744(%rsp), %r11
	.loc 1 494 2
	xorq	552(%rsp), %rcx
	.loc 1 494 14
	andq	%rbx, %r11
	.loc 1 494 24
	notq	%rcx
	.loc 1 494 36
	andq	%r10, %rcx
	.loc 1 494 47
	xorq	384(%rsp), %r11
	.loc 1 494 58
	xorq	248(%rsp), %rcx
	.loc 1 494 70
	andq	%r15, %r11
	.loc 1 494 80
	notq	%rcx
	.loc 1 495 2
	andq	%rdx, %rcx
	.loc 1 495 13
	xorq	368(%rsp), %r11
	.loc 1 495 24
	xorq	584(%rsp), %rcx
	.loc 1 495 36
	andq	1120(%rsp), %r11
	.loc 1 495 48
	andq	%r13, %rcx
	.loc 1 495 59
	xorq	432(%rsp), %r11
	.loc 1 495 70
	movq	%r11, 384(%rsp)
	.loc 1 495 80
	movq	896(%rsp), %r11
	.loc 1 496 2
	xorq	%r11, %rcx
	.loc 1 496 13
	movq	%r9, %r8
	.loc 1 496 22
	andq	432(%rsp), %r8
	.loc 1 496 33
	notq	%rcx
	.loc 1 496 45
	andq	%r12, %rcx
	.loc 1 496 56
	xorq	584(%rsp), %r8
	.loc 1 496 67
	xorq	984(%rsp), %rcx
	.loc 1 496 80
	andq	%rbp, %r8
	.loc 1 497 2
	notq	%rcx
	.loc 1 497 14
	andq	1232(%rsp), %rcx
	.loc 1 497 27
	xorq	376(%rsp), %r8
	.loc 1 497 38
	xorq	944(%rsp), %rcx
	.loc 1 497 51
	notq	%r8
	.loc 1 497 61
	andq	%r10, %r8
	.loc 1 497 71
	notq	%rcx
	.loc 1 497 83
	andq	%r14, %rcx
	.loc 1 498 2
	xorq	480(%rsp), %r8
	.loc 1 498 13
	xorq	448(%rsp), %rcx
	.loc 1 498 25
	notq	%r8
	.loc 1 498 35
	andq	%rdx, %r8
	.loc 1 498 45
	notq	%rcx
	.loc 1 498 57
	andq	%rbx, %rcx
	.loc 1 498 68
	xorq	408(%rsp), %r8
	.loc 1 498 79
	xorq	872(%rsp), %rcx
	.loc 1 499 2
	notq	%r8
	.loc 1 499 12
	andq	%r13, %r8
	.loc 1 499 22
	notq	%rcx
	.loc 1 499 34
	andq	%r15, %rcx
	.loc 1 499 45
	xorq	520(%rsp), %r8
	.loc 1 499 56
	xorq	744(%rsp), %rcx
	.loc 1 499 68
	andq	%r12, %r8
	.loc 1 499 78
	notq	%rcx
	.loc 1 500 2
	andq	1120(%rsp), %rcx
	.loc 1 500 15
	xorq	240(%rsp), %r8
	.loc 1 500 26
	xorq	968(%rsp), %rcx
	.loc 1 500 39
	movq	%rcx, 744(%rsp)
	.loc 1 500 50
	movq	1232(%rsp), %rcx
	.loc 1 500 62
	andq	%rcx, %r8
	.loc 1 500 73
	andq	848(%rsp), %r9
	.loc 1 500 85
	xorq	24(%rsp), %r8
	.loc 1 501 2
	xorq	256(%rsp), %r9
	.loc 1 501 13
	notq	%r8
	.loc 1 501 23
	andq	%r14, %r8
	.loc 1 501 34
	andq	%rbp, %r9
	.loc 1 501 44
	xorq	%r11, %r8
	.loc 1 501 54
	xorq	520(%rsp), %r9
	.loc 1 501 65
	notq	%r8
	.loc 1 501 75
	andq	%rbx, %r8
	.loc 1 501 85
	andq	%r10, %r9
	.loc 1 502 2
	xorq	208(%rsp), %r8
	.loc 1 502 13
	xorq	1032(%rsp), %r9
	.loc 1 502 25
	andq	%r15, %r8
	.loc 1 502 35
	andq	%rdx, %r9
	.loc 1 502 45
	xorq	528(%rsp), %r8
	.loc 1 502 56
	xorq	1040(%rsp), %r9
	.loc 1 502 68
	andq	1120(%rsp), %r8
	.loc 1 502 80
	notq	%r9
	.loc 1 502 90
	andq	%r13, %r9
	.loc 1 503 2
	xorq	728(%rsp), %r8
	.loc 1 503 13
	xorq	112(%rsp), %r9
	.loc 1 503 24
	movq	%r8, 728(%rsp)
	.loc 1 503 34
	movq	408(%rsp), %r8
	.loc 1 503 44
	notq	%r8
	.loc 1 503 54
	andq	%rbp, %r8
	.loc 1 503 64
	notq	%r9
	.loc 1 503 74
	andq	%r12, %r9
	.loc 1 503 84
	xorq	448(%rsp), %r8
	.loc 1 504 2
	xorq	464(%rsp), %r9
	.loc 1 504 13
	notq	%r8
	.loc 1 504 23
	andq	%r10, %r8
	.loc 1 504 33
	andq	%rcx, %r9
	.loc 1 504 44
	xorq	424(%rsp), %r8
	.loc 1 504 55
	xorq	192(%rsp), %r9
	.loc 1 504 65
	notq	%r8
	.loc 1 504 75
	andq	%rdx, %r8
	.loc 1 504 85
	notq	%r9
	.loc 1 505 2
	andq	%r14, %r9
	.loc 1 505 13
	xorq	528(%rsp), %r8
	.loc 1 505 24
	xorq	120(%rsp), %r9
	.loc 1 505 35
	andq	%r13, %r8
	.loc 1 505 45
	andq	%rbx, %r9
	.loc 1 505 55
	xorq	504(%rsp), %r8
	.loc 1 505 66
	xorq	760(%rsp), %r9
	.loc 1 505 77
	andq	%r12, %r8
	.loc 1 505 87
	notq	%r9
	.loc 1 506 2
	andq	%r15, %r9
	.loc 1 506 12
	xorq	504(%rsp), %r8
	.loc 1 506 23
	xorq	344(%rsp), %r9
	.loc 1 506 34
	notq	%r8
	.loc 1 506 44
	andq	%rcx, %r8
	.loc 1 506 55
	notq	%r9
	.loc 1 506 65
	andq	1120(%rsp), %r9
	.loc 1 506 77
	xorq	1088(%rsp), %r8
	.loc 1 506 89
	xorq	%r11, %r9
	.loc 1 507 2
	andq	%r14, %r8
	.loc 1 507 13
	movq	%r9, 1088(%rsp)
	.loc 1 507 23
	movq	%rbp, %r9
	.loc 1 507 32
	andq	960(%rsp), %r9
	.loc 1 507 44
	xorq	400(%rsp), %r8
	.loc 1 507 55
	xorq	664(%rsp), %r9
	.loc 1 507 66
	notq	%r8
	.loc 1 507 76
	andq	%rbx, %r8
	.loc 1 507 86
	notq	%r9
	.loc 1 508 2
	andq	%r10, %r9
	.loc 1 508 12
	movq	368(%rsp), %r11
	.loc 1 508 22
	xorq	%r11, %r8
	.loc 1 508 32
	xorq	584(%rsp), %r9
	.loc 1 508 43
	notq	%r8
	.loc 1 508 53
	andq	%r15, %r8
	.loc 1 508 63
	notq	%r9
	.loc 1 508 73
	andq	%rdx, %r9
	.loc 1 508 83
	xorq	328(%rsp), %r8
	.loc 1 509 2
	xorq	656(%rsp), %r9
	.loc 1 509 13
	movq	1120(%rsp), %r11
	.loc 1 509 24
	andq	%r11, %r8
	.loc 1 509 34
	andq	%r13, %r9
	.loc 1 509 44
	xorq	544(%rsp), %r8
	.loc 1 509 55
	movq	%r8, 1120(%rsp)
	.loc 1 509 65
	movq	704(%rsp), %r8
	.loc 1 509 75
	xorq	%r8, %r9
	.loc 1 509 85
	movq	240(%rsp), %r8
	.loc 1 510 2
	notq	%r8
	.loc 1 510 12
	andq	%rbp, %r8
	.loc 1 510 22
	andq	%r12, %r9
	.loc 1 510 32
	xorq	480(%rsp), %r8
	.loc 1 510 43
	xorq	832(%rsp), %r9
	.loc 1 510 55
	andq	%r10, %r8
	.loc 1 510 65
	andq	%rcx, %r9
	.loc 1 510 76
	xorq	520(%rsp), %r8
	.loc 1 510 87
	xorq	904(%rsp), %r9
	.loc 1 511 2
	andq	%rdx, %r8
	.loc 1 511 12
	notq	%r9
	.loc 1 511 22
	andq	%r14, %r9
	.loc 1 511 33
	xorq	288(%rsp), %r8
	.loc 1 511 44
	xorq	656(%rsp), %r9
	.loc 1 511 55
	andq	%r13, %r8
	.loc 1 511 65
	notq	%r9
	.loc 1 511 75
	andq	%rbx, %r9
	.loc 1 511 85
	xorq	24(%rsp), %r8
	.loc 1 512 2
	xorq	416(%rsp), %r9
	.loc 1 512 13
	andq	%r12, %r8
	.loc 1 512 23
	andq	%r15, %r9
	.loc 1 512 33
	xorq	968(%rsp), %r8
	.loc 1 512 45
	xorq	880(%rsp), %r9
	.loc 1 512 57
	notq	%r8
	.loc 1 512 67
	andq	%rcx, %r8
	.loc 1 512 78
	notq	%r9
	.loc 1 512 88
	andq	%r11, %r9
	.loc 1 513 2
	xorq	336(%rsp), %r8
	.loc 1 513 13
	xorq	8(%rsp), %r9
	.loc 1 513 24
	notq	%r8
	.loc 1 513 34
	andq	%r14, %r8
	.loc 1 513 45
	andq	928(%rsp), %rbp
	.loc 1 513 57
	xorq	776(%rsp), %r8
	.loc 1 513 68
	movq	%r9, 8(%rsp)
	.loc 1 513 78
	movq	416(%rsp), %r9
	.loc 1 513 88
	xorq	%r9, %rbp
	.loc 1 514 2
	andq	%rbx, %r8
	.loc 1 514 12
	notq	%rbp
	.loc 1 514 22
	andq	%r10, %rbp
	.loc 1 514 32
	xorq	288(%rsp), %r8
	.loc 1 514 43
	xorq	664(%rsp), %rbp
	.loc 1 514 54
	andq	%r15, %r8
	.loc 1 514 64
	andq	%rdx, %rbp
	.loc 1 514 74
	xorq	48(%rsp), %r8
	.loc 1 514 85
	xorq	1080(%rsp), %rbp
	.loc 1 515 2
	notq	%r8
	.loc 1 515 12
	andq	%r11, %r8
	.loc 1 515 22
	notq	%rbp
	.loc 1 515 32
	andq	%r13, %rbp
	.loc 1 515 42
	xorq	368(%rsp), %r8
	.loc 1 515 53
	xorq	368(%rsp), %rbp
	.loc 1 515 64
	movq	%r8, 368(%rsp)
	.loc 1 515 74
	movq	64(%rsp), %r9
	.loc 1 516 2
	notq	%r9
	.loc 1 516 12
	andq	%r10, %r9
	.loc 1 516 22
	notq	%rbp
	.loc 1 516 32
	andq	%r12, %rbp
	.loc 1 516 42
	xorq	312(%rsp), %r9
	.loc 1 516 53
	xorq	1056(%rsp), %rbp
	.loc 1 516 65
	notq	%r9
	.loc 1 516 75
	andq	%rdx, %r9
	.loc 1 516 85
	andq	%rcx, %rbp
	.loc 1 517 2
	movq	984(%rsp), %r8
	.loc 1 517 13
	xorq	%r8, %r9
	.loc 1 517 23
	xorq	1040(%rsp), %rbp
	.loc 1 517 35
	andq	%r13, %r9
	.loc 1 517 45
	notq	%rbp
	.loc 1 517 55
	andq	%r14, %rbp
	.loc 1 517 66
	xorq	856(%rsp), %r9
	.loc 1 517 78
	xorq	328(%rsp), %rbp
	.loc 1 517 89
	notq	%r9
	.loc 1 518 2
	andq	%r12, %r9
	.loc 1 518 12
	notq	%rbp
	.loc 1 518 22
	andq	%rbx, %rbp
	.loc 1 518 32
	xorq	488(%rsp), %r9
	.loc 1 518 43
	xorq	696(%rsp), %rbp
	.loc 1 518 54
	notq	%r9
	.loc 1 518 64
	andq	%rcx, %r9
	.loc 1 518 75
	notq	%rbp
	.loc 1 518 85
	andq	%r15, %rbp
	.loc 1 519 2
	xorq	104(%rsp), %r9
	.loc 1 519 13
	movq	16(%rsp), %r8
	.loc 1 519 24
	xorq	%r8, %rbp
	.loc 1 519 34
	andq	%r14, %r9
	.loc 1 519 45
	andq	%r11, %rbp
	.loc 1 519 55
	xorq	592(%rsp), %r9
	.loc 1 519 66
	xorq	472(%rsp), %rbp
	.loc 1 519 77
	notq	%r9
	.loc 1 519 87
	andq	%rbx, %r9
	.loc 1 520 2
	movq	%rbp, 664(%rsp)
	.loc 1 520 12
	movq	%r10, %rbp
	.loc 1 520 21
	andq	440(%rsp), %rbp
	.loc 1 520 32
	xorq	640(%rsp), %r9
	.loc 1 520 43
	xorq	592(%rsp), %rbp
	.loc 1 520 54
	andq	%r15, %r9
	.loc 1 520 64
	notq	%rbp
	.loc 1 520 74
	andq	%rdx, %rbp
	.loc 1 520 84
	xorq	896(%rsp), %r9
	.loc 1 521 2
	xorq	672(%rsp), %rbp
	.loc 1 521 13
	notq	%r9
	.loc 1 521 23
	andq	%r11, %r9
	.loc 1 521 33
	notq	%rbp
	.loc 1 521 43
	andq	%r13, %rbp
	.loc 1 521 53
	xorq	40(%rsp), %r9
	.loc 1 521 64
	xorq	496(%rsp), %rbp
	.loc 1 521 75
	movq	%r9, 496(%rsp)
	.loc 1 521 85
	movq	752(%rsp), %r8
	.loc 1 522 11
	notq	%r8
	.loc 1 522 21
	andq	%r10, %r8
	.loc 1 522 31
	andq	%r12, %rbp
	.loc 1 522 41
	movq	320(%rsp), %r9
	.loc 1 522 51
	xorq	%r9, %r8
	.loc 1 522 61
	xorq	1016(%rsp), %rbp
	.loc 1 522 73
	notq	%r8
	.loc 1 522 83
	andq	%rdx, %r8
	.loc 1 523 2
	notq	%rbp
	.loc 1 523 12
	andq	%rcx, %rbp
	.loc 1 523 23
	xorq	704(%rsp), %r8
	.loc 1 523 34
	xorq	96(%rsp), %rbp
	.loc 1 523 45
	andq	%r13, %r8
	.loc 1 523 55
	andq	%r14, %rbp
	.loc 1 523 66
	xorq	352(%rsp), %r8
	.loc 1 523 77
	xorq	96(%rsp), %rbp
	.loc 1 523 88
	andq	%r12, %r8
	.loc 1 524 2
	andq	%rbx, %rbp
	.loc 1 524 12
	movq	936(%rsp), %r9
	.loc 1 524 23
	xorq	%r9, %r8
	.loc 1 524 33
	xorq	560(%rsp), %rbp
	.loc 1 524 44
	andq	%rcx, %r8
	.loc 1 524 55
	andq	%r15, %rbp
	.loc 1 524 65
	xorq	792(%rsp), %r8
	.loc 1 524 76
	xorq	648(%rsp), %rbp
	.loc 1 524 87
	andq	%r14, %r8
	.loc 1 525 2
	notq	%rbp
	.loc 1 525 12
	andq	%r11, %rbp
	.loc 1 525 22
	xorq	1056(%rsp), %r8
	.loc 1 525 34
	xorq	832(%rsp), %rbp
	.loc 1 525 46
	andq	%rbx, %r8
	.loc 1 525 56
	movq	%rbp, 792(%rsp)
	.loc 1 525 66
	movq	16(%rsp), %rbp
	.loc 1 525 77
	orq 	%rbp, %r10
	.loc 1 525 87
	xorq	%rbp, %r10
	.loc 1 526 2
	xorq	280(%rsp), %r8
	.loc 1 526 13
	xorq	840(%rsp), %r10
	.loc 1 526 25
	notq	%r8
	.loc 1 526 35
	andq	%r15, %r8
	.loc 1 526 45
	andq	%rdx, %r10
	.loc 1 526 55
	xorq	%rbp, %r8
	.loc 1 526 65
	xorq	296(%rsp), %r10
	.loc 1 526 76
	andq	%r11, %r8
	.loc 1 526 86
	notq	%r10
	.loc 1 527 2
	andq	%r13, %r10
	.loc 1 527 12
	xorq	72(%rsp), %r8
	.loc 1 527 23
	movq	%r8, 72(%rsp)
	.loc 1 527 33
	movq	688(%rsp), %r8
	.loc 1 527 43
	xorq	%r8, %r10
	.loc 1 527 53
	movq	632(%rsp), %rbp
	.loc 1 527 63
	notq	%rbp
	.loc 1 527 73
	andq	%rdx, %rbp
	.loc 1 527 83
	notq	%r10
	.loc 1 528 2
	andq	%r12, %r10
	.loc 1 528 12
	xorq	32(%rsp), %rbp
	.loc 1 528 24
	xorq	984(%rsp), %r10
	.loc 1 528 36
	andq	%r13, %rbp
	.loc 1 528 46
	notq	%r10
	.loc 1 528 56
	andq	%rcx, %r10
	.loc 1 528 67
	xorq	216(%rsp), %rbp
	.loc 1 528 77
	xorq	%r8, %r10
	.loc 1 528 87
	notq	%rbp
	.loc 1 529 2
	andq	%r12, %rbp
	.loc 1 529 12
	notq	%r10
	.loc 1 529 22
	andq	%r14, %r10
	.loc 1 529 33
	xorq	536(%rsp), %rbp
	.loc 1 529 44
	xorq	736(%rsp), %r10
	.loc 1 529 55
	andq	%rcx, %rbp
	.loc 1 529 66
	andq	%rbx, %r10
	.loc 1 529 76
	xorq	192(%rsp), %rbp
	.loc 1 529 86
	xorq	224(%rsp), %r10
	.loc 1 530 2
	andq	%r14, %rbp
	.loc 1 530 13
	andq	%r15, %r10
	.loc 1 530 23
	xorq	376(%rsp), %rbp
	.loc 1 530 34
	xorq	536(%rsp), %r10
	.loc 1 530 45
	notq	%rbp
	.loc 1 530 55
	andq	%rbx, %rbp
	.loc 1 530 65
	andq	%r11, %r10
	.loc 1 530 75
	xorq	232(%rsp), %rbp
	.loc 1 530 86
	xorq	880(%rsp), %r10
	.loc 1 531 2
	andq	%r15, %rbp
	.loc 1 531 12
	movq	%r10, 224(%rsp)
	.loc 1 531 22
	movq	696(%rsp), %r10
	.loc 1 531 32
	movq	%rdx, %r8
	.loc 1 531 41
	andq	%r10, %r8
	.loc 1 531 51
	xorq	464(%rsp), %rbp
	.loc 1 531 62
	xorq	416(%rsp), %r8
	.loc 1 531 73
	notq	%rbp
	.loc 1 531 83
	andq	%r11, %rbp
	.loc 1 532 2
	andq	%r13, %r8
	.loc 1 532 12
	xorq	256(%rsp), %rbp
	.loc 1 532 23
	movq	%rbp, 464(%rsp)
	.loc 1 532 33
	movq	480(%rsp), %rbp
	.loc 1 532 43
	xorq	%rbp, %r8
	.loc 1 532 53
	movq	%r9, %r10
	.loc 1 532 62
	andq	%rdx, %r10
	.loc 1 532 72
	andq	%r12, %r8
	.loc 1 532 82
	xorq	624(%rsp), %r10
	.loc 1 533 2
	xorq	656(%rsp), %r8
	.loc 1 533 13
	andq	%r13, %r10
	.loc 1 533 23
	andq	%rcx, %r8
	.loc 1 533 34
	xorq	472(%rsp), %r10
	.loc 1 533 45
	xorq	208(%rsp), %r8
	.loc 1 533 56
	notq	%r10
	.loc 1 533 66
	andq	%r12, %r10
	.loc 1 533 76
	andq	%r14, %r8
	.loc 1 533 87
	xorq	768(%rsp), %r10
	.loc 1 534 2
	xorq	32(%rsp), %r8
	.loc 1 534 14
	notq	%r10
	.loc 1 534 24
	andq	%rcx, %r10
	.loc 1 534 35
	andq	%rbx, %r8
	.loc 1 534 45
	xorq	520(%rsp), %r10
	.loc 1 534 56
	xorq	208(%rsp), %r8
	.loc 1 534 67
	notq	%r10
	.loc 1 534 77
	andq	%r14, %r10
	.loc 1 534 88
	andq	%r15, %r8
	.loc 1 535 2
	xorq	248(%rsp), %r10
	.loc 1 535 13
	xorq	712(%rsp), %r8
	.loc 1 535 24
	andq	%rbx, %r10
	.loc 1 535 34
	andq	%r11, %r8
	.loc 1 535 44
	xorq	1040(%rsp), %r10
	.loc 1 535 56
	xorq	552(%rsp), %r8
	.loc 1 535 67
	notq	%r10
	.loc 1 535 77
	andq	%r15, %r10
	.loc 1 535 87
	movq	%r8, 1040(%rsp)
	.loc 1 536 2
	movq	544(%rsp), %r8
	.loc 1 536 12
	andq	%r8, %rdx
	.loc 1 536 22
	xorq	712(%rsp), %r10
	.loc 1 536 33
	xorq	296(%rsp), %rdx
	.loc 1 536 44
	notq	%r10
	.loc 1 536 54
	andq	%r11, %r10
	.loc 1 536 64
	notq	%rdx
	.loc 1 536 74
	andq	%r13, %rdx
	.loc 1 536 84
	xorq	432(%rsp), %r10
	.loc 1 537 2
	xorq	16(%rsp), %rdx
	.loc 1 537 14
	movq	%r10, 208(%rsp)
	.loc 1 537 23
	movq	32(%rsp), %r8
	.loc 1 537 43
	notq	%r8
	.loc 1 537 53
	andq	%r13, %r8
	.loc 1 537 63
	andq	%r12, %rdx
	.loc 1 537 73
	xorq	688(%rsp), %r8
	.loc 1 537 84
	xorq	%rdx, %r9
	.loc 1 538 2
	andq	%r12, %r8
	.loc 1 538 12
	notq	%r9
	.loc 1 538 22
	andq	%rcx, %r9
	.loc 1 538 33
	xorq	808(%rsp), %r8
	.loc 1 538 45
	movq	320(%rsp), %rdx
	.loc 1 538 55
	xorq	%rdx, %r9
	.loc 1 538 65
	andq	%rcx, %r8
	.loc 1 538 76
	andq	%r14, %r9
	.loc 1 538 87
	xorq	88(%rsp), %r8
	.loc 1 539 2
	xorq	%rdx, %r9
	.loc 1 539 12
	notq	%r8
	.loc 1 539 22
	andq	%r14, %r8
	.loc 1 539 33
	andq	%rbx, %r9
	.loc 1 539 43
	xorq	512(%rsp), %r8
	.loc 1 539 54
	movq	984(%rsp), %r10
	.loc 1 539 65
	xorq	%r10, %r9
	.loc 1 539 75
	notq	%r8
	.loc 1 539 85
	andq	%rbx, %r8
	.loc 1 540 2
	andq	%r15, %r9
	.loc 1 540 12
	xorq	280(%rsp), %r8
	.loc 1 540 23
	xorq	248(%rsp), %r9
	.loc 1 540 34
	andq	%r15, %r8
	.loc 1 540 44
	andq	%r11, %r9
	.loc 1 540 54
	xorq	904(%rsp), %r8
	.loc 1 540 66
	xorq	%rbp, %r9
	.loc 1 540 76
	notq	%r8
	.loc 1 540 86
	andq	%r11, %r8
	.loc 1 541 2
	movq	%r9, 904(%rsp)
	.loc 1 541 12
	movq	%r13, %r9
	.loc 1 541 21
	andq	704(%rsp), %r9
	.loc 1 541 32
	xorq	768(%rsp), %r8
	.loc 1 541 43
	xorq	696(%rsp), %r9
	.loc 1 541 54
	movq	%r8, 704(%rsp)
	.loc 1 541 64
	movq	232(%rsp), %rdx
	.loc 1 541 83
	notq	%rdx
	.loc 1 542 2
	andq	%r13, %rdx
	.loc 1 542 12
	notq	%r9
	.loc 1 542 22
	andq	%r12, %r9
	.loc 1 542 32
	xorq	%r10, %rdx
	.loc 1 542 42
	xorq	992(%rsp), %r9
	.loc 1 542 54
	andq	%r12, %rdx
	.loc 1 542 64
	notq	%r9
	.loc 1 542 74
	andq	%rcx, %r9
	.loc 1 542 85
	xorq	512(%rsp), %rdx
	.loc 1 543 2
	movq	64(%rsp), %r8
	.loc 1 543 12
	xorq	%r8, %r9
	.loc 1 543 22
	notq	%rdx
	.loc 1 543 32
	andq	%rcx, %rdx
	.loc 1 543 43
	notq	%r9
	.loc 1 543 53
	andq	%r14, %r9
	.loc 1 543 64
	xorq	856(%rsp), %rdx
	.loc 1 543 76
	xorq	784(%rsp), %r9
	.loc 1 543 87
	notq	%rdx
	.loc 1 544 2
	andq	%r14, %rdx
	.loc 1 544 13
	notq	%r9
	.loc 1 544 23
	andq	%rbx, %r9
	.loc 1 544 33
	xorq	520(%rsp), %rdx
	.loc 1 544 44
	xorq	696(%rsp), %r9
	.loc 1 544 55
	notq	%rdx
	.loc 1 544 65
	andq	%rbx, %rdx
	.loc 1 544 75
	andq	%r15, %r9
	.loc 1 544 85
	xorq	832(%rsp), %rdx
	.loc 1 545 2
	xorq	%r10, %r9
	.loc 1 545 12
	notq	%rdx
	.loc 1 545 22
	andq	%r15, %rdx
	.loc 1 545 32
	notq	%r9
	.loc 1 545 42
	andq	%r11, %r9
	.loc 1 545 52
	xorq	672(%rsp), %rdx
	.loc 1 545 63
	xorq	%r9, %rbp
	.loc 1 545 73
	andq	%r11, %rdx
	.loc 1 545 83
	andq	%r8, %r13
	.loc 1 546 2
	xorq	568(%rsp), %rdx
	.loc 1 546 13
	xorq	96(%rsp), %r13
	.loc 1 546 24
	movq	%r12, %r9
	.loc 1 546 33
	andq	544(%rsp), %r9
	.loc 1 546 44
	notq	%r13
	.loc 1 546 54
	andq	%r12, %r13
	.loc 1 546 64
	xorq	808(%rsp), %r9
	.loc 1 546 76
	xorq	720(%rsp), %r13
	.loc 1 546 87
	notq	%r9
	.loc 1 547 2
	andq	%rcx, %r9
	.loc 1 547 13
	notq	%r13
	.loc 1 547 23
	andq	%rcx, %r13
	.loc 1 547 34
	xorq	1000(%rsp), %r9
	.loc 1 547 45
	movq	%rbp, 1000(%rsp)
	.loc 1 547 55
	movq	288(%rsp), %rbp
	.loc 1 547 65
	xorq	%rbp, %r13
	.loc 1 547 75
	notq	%r9
	.loc 1 547 85
	andq	%r14, %r9
	.loc 1 548 2
	andq	%r14, %r13
	.loc 1 548 13
	xorq	488(%rsp), %r9
	.loc 1 548 24
	xorq	544(%rsp), %r13
	.loc 1 548 35
	notq	%r9
	.loc 1 548 45
	andq	%rbx, %r9
	.loc 1 548 55
	andq	%rbx, %r13
	.loc 1 548 65
	xorq	912(%rsp), %r9
	.loc 1 548 77
	xorq	840(%rsp), %r13
	.loc 1 548 89
	andq	%r15, %r9
	.loc 1 549 2
	notq	%r13
	.loc 1 549 12
	andq	%r15, %r13
	.loc 1 549 22
	xorq	776(%rsp), %r9
	.loc 1 549 33
	movq	%rdx, 776(%rsp)
	.loc 1 549 43
	movq	760(%rsp), %rdx
	.loc 1 549 53
	xorq	%rdx, %r13
	.loc 1 549 63
	notq	%r9
	.loc 1 549 73
	andq	%r11, %r9
	.loc 1 549 83
	notq	%r13
	.loc 1 550 2
	andq	%r11, %r13
	.loc 1 550 12
	xorq	816(%rsp), %r9
	.loc 1 550 24
	xorq	768(%rsp), %r13
	.loc 1 550 35
	notq	%r8
	.loc 1 550 45
	andq	%r12, %r8
	.loc 1 550 55
	movq	%r9, 768(%rsp)
	.loc 1 550 65
	movq	752(%rsp), %r9
	.loc 1 550 75
	notq	%r9
	.loc 1 550 85
	andq	%r12, %r9
	.loc 1 551 2
	xorq	1056(%rsp), %r8
	.loc 1 551 14
	xorq	320(%rsp), %r9
	.loc 1 551 25
	andq	%rcx, %r8
	.loc 1 551 36
	notq	%r9
	.loc 1 551 46
	andq	%rcx, %r9
	.loc 1 551 57
	xorq	112(%rsp), %r8
	.loc 1 551 68
	xorq	416(%rsp), %r9
	.loc 1 551 79
	andq	%r14, %r8
	.loc 1 551 90
	andq	%r14, %r9
	.loc 1 552 2
	xorq	376(%rsp), %r8
	.loc 1 552 13
	xorq	328(%rsp), %r9
	.loc 1 552 24
	notq	%r8
	.loc 1 552 34
	andq	%rbx, %r8
	.loc 1 552 44
	andq	%rbx, %r9
	.loc 1 552 54
	xorq	416(%rsp), %r8
	.loc 1 552 65
	xorq	312(%rsp), %r9
	.loc 1 552 76
	andq	%r15, %r8
	.loc 1 552 86
	notq	%r9
	.loc 1 553 2
	andq	%r15, %r9
	.loc 1 553 12
	xorq	800(%rsp), %r8
	.loc 1 553 24
	xorq	1064(%rsp), %r9
	.loc 1 553 36
	andq	%r11, %r8
	.loc 1 553 46
	notq	%r9
	.loc 1 553 56
	andq	%r11, %r9
	.loc 1 553 66
	xorq	232(%rsp), %r8
	.loc 1 553 77
	xorq	344(%rsp), %r9
	.loc 1 553 88
	movq	352(%rsp), %r12
	.loc 1 554 2
	movq	%r8, 344(%rsp)
	.loc 1 554 12
	movq	%rcx, %r8
	.loc 1 554 22
	andq	%r12, %r8
	.loc 1 554 32
	movq	%r9, 232(%rsp)
	.loc 1 554 42
	movq	%rbp, %r9
	.loc 1 554 51
	notq	%r9
	.loc 1 554 61
	andq	%rcx, %r9
	.loc 1 554 72
	xorq	856(%rsp), %r8
	.loc 1 554 84
	xorq	648(%rsp), %r9
	.loc 1 555 2
	andq	%r14, %r8
	.loc 1 555 13
	notq	%r9
	.loc 1 555 23
	andq	%r14, %r9
	.loc 1 555 34
	xorq	880(%rsp), %r8
	.loc 1 555 46
	xorq	432(%rsp), %r9
	.loc 1 555 57
	andq	%rbx, %r8
	.loc 1 555 67
	andq	%rbx, %r9
	.loc 1 555 77
	movq	%r13, 856(%rsp)
	.loc 1 555 87
	movq	520(%rsp), %r13
	.loc 1 556 2
	xorq	%r13, %r8
	.loc 1 556 12
	xorq	%r13, %r9
	.loc 1 556 22
	andq	%r15, %r8
	.loc 1 556 32
	notq	%r9
	.loc 1 556 42
	andq	%r15, %r9
	.loc 1 556 52
	xorq	32(%rsp), %r8
	.loc 1 556 64
	xorq	880(%rsp), %r9
	.loc 1 556 76
	andq	%r11, %r8
	.loc 1 556 86
	notq	%r9
	.loc 1 557 2
	andq	%r11, %r9
	.loc 1 557 12
	xorq	296(%rsp), %r8
	.loc 1 557 23
	xorq	%r12, %r9
	.loc 1 557 33
	movq	%r9, 296(%rsp)
	.loc 1 557 43
	movq	424(%rsp), %r9
	.loc 1 557 53
	notq	%r9
	.loc 1 557 63
	andq	%rcx, %r9
	.loc 1 557 74
	movq	648(%rsp), %rcx
	.loc 1 557 85
	notq	%rcx
	.loc 1 558 2
	andq	%r14, %rcx
	.loc 1 558 14
	xorq	928(%rsp), %r9
	.loc 1 558 26
	movq	%r8, 928(%rsp)
	.loc 1 558 36
	movq	1032(%rsp), %r8
	.loc 1 558 47
	movq	%rcx, %r12
	.loc 1 558 57
	xorq	%r8, %r12
	.loc 1 558 67
	andq	%r14, %r9
	.loc 1 558 78
	notq	%r12
	.loc 1 558 88
	andq	%rbx, %r12
	.loc 1 559 2
	xorq	48(%rsp), %r9
	.loc 1 559 13
	xorq	128(%rsp), %r12
	.loc 1 559 24
	notq	%r9
	.loc 1 559 34
	andq	%rbx, %r9
	.loc 1 559 44
	notq	%r12
	.loc 1 559 54
	andq	%r15, %r12
	.loc 1 559 64
	xorq	432(%rsp), %r9
	.loc 1 559 75
	xorq	576(%rsp), %r12
	.loc 1 559 86
	andq	%r15, %r9
	.loc 1 560 2
	andq	%r11, %r12
	.loc 1 560 12
	xorq	832(%rsp), %r9
	.loc 1 560 24
	xorq	%r12, %r10
	.loc 1 560 34
	notq	%r9
	.loc 1 560 44
	andq	%r11, %r9
	.loc 1 560 54
	andq	%rdx, %r14
	.loc 1 560 65
	xorq	720(%rsp), %rcx
	.loc 1 560 77
	xorq	576(%rsp), %r14
	.loc 1 560 89
	notq	%rcx
	.loc 1 561 2
	andq	%rbx, %rcx
	.loc 1 561 13
	notq	%r14
	.loc 1 561 25
	andq	%rbx, %r14
	.loc 1 561 36
	xorq	608(%rsp), %rcx
	.loc 1 561 48
	xorq	712(%rsp), %r14
	.loc 1 561 60
	notq	%rcx
	.loc 1 561 72
	andq	%r15, %rcx
	.loc 1 561 83
	andq	%r15, %r14
	.loc 1 562 2
	xorq	192(%rsp), %rcx
	.loc 1 562 13
	xorq	320(%rsp), %r14
	.loc 1 562 25
	andq	%r11, %rcx
	.loc 1 562 36
	notq	%r14
	.loc 1 562 48
	andq	%r11, %r14
	.loc 1 562 59
	xorq	536(%rsp), %rcx
	.loc 1 562 71
	xorq	896(%rsp), %r14
	.loc 1 562 84
	movq	%r8, %r12
	.loc 1 563 2
	notq	%r12
	.loc 1 563 12
	andq	%rbx, %r12
	.loc 1 563 22
	movq	%rcx, 896(%rsp)
	.loc 1 563 32
	movq	%rbx, %rcx
	.loc 1 563 42
	andq	568(%rsp), %rcx
	.loc 1 563 54
	xorq	%r12, %rbp
	.loc 1 563 64
	xorq	584(%rsp), %rcx
	.loc 1 563 76
	notq	%rbp
	.loc 1 563 86
	andq	%r15, %rbp
	.loc 1 564 2
	notq	%rcx
	.loc 1 564 14
	andq	%r15, %rcx
	.loc 1 564 25
	xorq	16(%rsp), %rbp
	.loc 1 564 37
	xorq	%rcx, %r8
	.loc 1 564 48
	notq	%rbp
	.loc 1 564 58
	andq	%r11, %rbp
	.loc 1 564 68
	notq	%r8
	.loc 1 564 78
	andq	%r11, %r8
	.loc 1 564 88
	xorq	536(%rsp), %rbp
	.loc 1 565 2
	xorq	%r8, %rdx
	.loc 1 565 12
	andq	848(%rsp), %rbx
	.loc 1 565 24
	movq	%r15, %r12
	.loc 1 565 33
	andq	616(%rsp), %r12
	.loc 1 565 44
	xorq	976(%rsp), %rbx
	.loc 1 565 56
	xorq	%r13, %r12
	.loc 1 565 66
	andq	%r15, %rbx
	.loc 1 565 76
	andq	%r11, %r12
	.loc 1 565 86
	xorq	528(%rsp), %rbx
	.loc 1 566 2
	xorq	808(%rsp), %r12
	.loc 1 566 14
	andq	%r11, %rbx
	.loc 1 566 24
	movq	%r15, %r8
	.loc 1 566 33
	andq	1080(%rsp), %r8
	.loc 1 566 45
	xorq	256(%rsp), %rbx
	.loc 1 566 56
	xorq	552(%rsp), %r8
	.loc 1 566 67
	andq	96(%rsp), %r15
	.loc 1 566 78
	notq	%r8
	.loc 1 566 88
	andq	%r11, %r8
	.loc 1 567 2
	xorq	104(%rsp), %r15
	.loc 1 567 13
	xorq	88(%rsp), %r8
	.loc 1 567 24
	andq	%r11, %r15
	.loc 1 567 34
	notq	%r13
	.loc 1 567 44
	andq	%r11, %r13
	.loc 1 567 54
	xorq	304(%rsp), %r15
	.loc 1 567 64
	xorq	352(%rsp), %r13
	.loc 1 567 75
	movq	%r11, %rcx
	.loc 1 567 85
	andq	80(%rsp), %rcx
	.loc 1 568 2
	movq	%r13, 80(%rsp)
	.loc 1 568 11
	movq	816(%rsp), %r13
	.loc 1 568 22
	notq	%r13
	.loc 1 568 32
	andq	%r11, %r13
	.loc 1 568 42
	xorq	360(%rsp), %rcx
	.loc 1 568 54
	xorq	216(%rsp), %r13
	.loc 1 568 64
	movq	136(%rsp), %r11
	.loc 1 568 73
	movq	%r13, 216(%rsp)
	.loc 1 568 82
	movq	%r11, %r13
	.loc 1 569 2
	xorq	1128(%rsp), %r13
	.loc 1 569 14
	movq	%rcx, 360(%rsp)
	.loc 1 569 34
	xorq	1144(%rsp), %r11
	.loc 1 569 47
	andq	1144(%rsp), %r13
	.loc 1 569 59
	movq	1048(%rsp), %rcx
	.loc 1 569 70
	movq	%r8, 816(%rsp)
	.loc 1 569 80
	movq	%r11, %r8
	.loc 1 569 90
	xorq	%rcx, %r8
	.loc 1 570 2
	movq	%r15, 352(%rsp)
	.loc 1 570 12
	movq	%r13, %r15
	.loc 1 570 21
	xorq	%r11, %r15
	.loc 1 570 32
	xorq	160(%rsp), %r11
	.loc 1 570 45
	movq	%r12, 304(%rsp)
	.loc 1 570 55
	movq	%r8, %r12
	.loc 1 570 64
	xorq	1160(%rsp), %r12
	.loc 1 570 76
	orq 	%rcx, %r11
	.loc 1 570 87
	orq 	1024(%rsp), %r12
	.loc 1 571 2
	xorq	%r11, %r13
	.loc 1 571 13
	xorq	1024(%rsp), %r8
	.loc 1 571 25
	xorq	176(%rsp), %r15
	.loc 1 571 36
	movq	%r8, %rcx
	.loc 1 571 46
	xorq	1184(%rsp), %rcx
	.loc 1 571 59
	movq	%r12, %r11
	.loc 1 571 68
	xorq	%r8, %r11
	.loc 1 571 78
	xorq	1168(%rsp), %r8
	.loc 1 571 90
	orq 	%r13, %r15
	.loc 1 572 2
	xorq	%r13, %r15
	.loc 1 572 12
	andq	1184(%rsp), %r8
	.loc 1 572 24
	xorq	176(%rsp), %r13
	.loc 1 572 35
	xorq	%r8, %r12
	.loc 1 572 45
	movq	%r15, %r8
	.loc 1 572 54
	xorq	%r13, %r8
	.loc 1 572 64
	movq	%rbx, 88(%rsp)
	.loc 1 572 74
	movq	%r12, %rbx
	.loc 1 572 83
	xorq	%r13, %rbx
	.loc 1 573 2
	xorq	%r13, %r11
	.loc 1 573 12
	movq	%rcx, %r13
	.loc 1 573 22
	xorq	1192(%rsp), %r13
	.loc 1 573 34
	notq	%r12
	.loc 1 573 44
	andq	%r11, %r12
	.loc 1 573 54
	notq	%r13
	.loc 1 573 64
	andq	1200(%rsp), %r13
	.loc 1 573 76
	xorq	%r12, %r15
	.loc 1 573 86
	xorq	1200(%rsp), %rcx
	.loc 1 574 2
	movq	1216(%rsp), %r12
	.loc 1 574 13
	movq	%rcx, %r11
	.loc 1 574 23
	xorq	%r12, %r11
	.loc 1 574 33
	movq	%rbp, 104(%rsp)
	.loc 1 574 43
	movq	%r13, %rbp
	.loc 1 574 52
	xorq	%rcx, %rbp
	.loc 1 574 63
	xorq	1208(%rsp), %rcx
	.loc 1 574 76
	movq	%rdx, 96(%rsp)
	.loc 1 574 86
	movq	%r11, %rdx
	.loc 1 575 2
	xorq	1224(%rsp), %rdx
	.loc 1 575 14
	notq	%rcx
	.loc 1 575 26
	andq	%r12, %rcx
	.loc 1 575 37
	notq	%rdx
	.loc 1 575 47
	andq	1072(%rsp), %rdx
	.loc 1 575 59
	xorq	%rcx, %r13
	.loc 1 575 70
	xorq	1072(%rsp), %r11
	.loc 1 575 82
	xorq	%rbx, %rbp
	.loc 1 576 2
	movq	%r11, %rcx
	.loc 1 576 12
	xorq	1248(%rsp), %rcx
	.loc 1 576 25
	movq	%rdx, %r12
	.loc 1 576 34
	xorq	%r11, %r12
	.loc 1 576 44
	xorq	1240(%rsp), %r11
	.loc 1 576 56
	andq	%r13, %rbp
	.loc 1 576 66
	notq	%r11
	.loc 1 576 76
	andq	1248(%rsp), %r11
	.loc 1 576 88
	xorq	%r13, %rbx
	.loc 1 577 2
	xorq	%r11, %rdx
	.loc 1 577 12
	movq	%rbp, %r11
	.loc 1 577 21
	xorq	%rbx, %r11
	.loc 1 577 31
	movq	%rdx, %r13
	.loc 1 577 40
	xorq	%rbx, %r13
	.loc 1 577 50
	xorq	%rbx, %r12
	.loc 1 577 60
	xorq	152(%rsp), %r8
	.loc 1 577 70
	andq	%r12, %rdx
	.loc 1 577 80
	notq	%r8
	.loc 1 577 90
	andq	%r15, %r8
	.loc 1 578 2
	xorq	%rdx, %rbp
	.loc 1 578 12
	xorq	152(%rsp), %r15
	.loc 1 578 22
	movq	%rcx, %r12
	.loc 1 578 32
	xorq	1176(%rsp), %r12
	.loc 1 578 44
	movq	%rbp, %rdx
	.loc 1 578 53
	xorq	%r15, %rdx
	.loc 1 578 63
	movq	%r8, %rbx
	.loc 1 578 72
	xorq	%r15, %rbx
	.loc 1 578 82
	xorq	%r15, %r11
	.loc 1 578 92
	movq	%rbx, %r15
	.loc 1 579 2
	xorq	144(%rsp), %r15
	.loc 1 579 13
	andq	%r11, %rbp
	.loc 1 579 23
	andq	1256(%rsp), %r12
	.loc 1 579 35
	xorq	%rbp, %r8
	.loc 1 579 45
	movq	%rcx, %r11
	.loc 1 579 55
	xorq	1256(%rsp), %r11
	.loc 1 579 67
	orq 	%r8, %r15
	.loc 1 579 77
	xorq	144(%rsp), %r8
	.loc 1 579 88
	xorq	%r15, %rbx
	.loc 1 580 2
	movq	1272(%rsp), %rbp
	.loc 1 580 13
	movq	%r11, %r15
	.loc 1 580 22
	xorq	%rbp, %r15
	.loc 1 580 32
	movq	%rcx, 1248(%rsp)
	.loc 1 580 43
	movq	%rbx, %rcx
	.loc 1 580 53
	xorq	168(%rsp), %rcx
	.loc 1 580 64
	movq	%r14, 552(%rsp)
	.loc 1 580 75
	movq	168(%rsp), %r14
	.loc 1 580 85
	notq	%r14
	.loc 1 581 2
	andq	%rbx, %r14
	.loc 1 581 13
	movq	%r12, %rbx
	.loc 1 581 22
	xorq	%r11, %rbx
	.loc 1 581 32
	movq	%r9, 168(%rsp)
	.loc 1 581 41
	movq	%r14, %r9
	.loc 1 581 51
	xorq	56(%rsp), %r9
	.loc 1 581 61
	movq	%r10, 256(%rsp)
	.loc 1 581 71
	movq	56(%rsp), %r10
	.loc 1 581 80
	notq	%r10
	.loc 1 581 90
	andq	%r14, %r10
	.loc 1 582 2
	xorq	1264(%rsp), %r11
	.loc 1 582 14
	movq	%r15, %r14
	.loc 1 582 24
	xorq	864(%rsp), %r14
	.loc 1 582 37
	orq 	%rbp, %r11
	.loc 1 582 47
	orq 	1280(%rsp), %r14
	.loc 1 582 60
	xorq	%r11, %r12
	.loc 1 582 70
	xorq	1280(%rsp), %r15
	.loc 1 582 82
	xorq	%r13, %rbx
	.loc 1 582 92
	movq	%r15, %r11
	.loc 1 583 2
	xorq	1296(%rsp), %r11
	.loc 1 583 14
	movq	%r14, %rbp
	.loc 1 583 24
	xorq	%r15, %rbp
	.loc 1 583 34
	xorq	1288(%rsp), %r15
	.loc 1 583 46
	orq 	%r12, %rbx
	.loc 1 583 56
	xorq	%r12, %rbx
	.loc 1 583 66
	notq	%r15
	.loc 1 583 76
	andq	1296(%rsp), %r15
	.loc 1 583 88
	xorq	%r13, %r12
	.loc 1 584 2
	xorq	%r15, %r14
	.loc 1 584 13
	movq	%rbx, %r15
	.loc 1 584 22
	xorq	%r12, %r15
	.loc 1 584 32
	movq	%r13, 56(%rsp)
	.loc 1 584 41
	movq	%r14, %r13
	.loc 1 584 51
	xorq	%r12, %r13
	.loc 1 584 61
	xorq	%r12, %rbp
	.loc 1 584 71
	movq	%r11, %r12
	.loc 1 584 80
	xorq	1304(%rsp), %r12
	.loc 1 585 2
	notq	%r14
	.loc 1 585 14
	andq	%rbp, %r14
	.loc 1 585 25
	orq 	1008(%rsp), %r12
	.loc 1 585 37
	xorq	%r14, %rbx
	.loc 1 585 48
	xorq	1008(%rsp), %r11
	.loc 1 585 60
	movq	888(%rsp), %rbp
	.loc 1 585 71
	movq	%r11, %r14
	.loc 1 585 81
	xorq	%rbp, %r14
	.loc 1 586 2
	movq	%r10, 1080(%rsp)
	.loc 1 586 12
	movq	%r12, %r10
	.loc 1 586 21
	xorq	%r11, %r10
	.loc 1 586 31
	xorq	1112(%rsp), %r11
	.loc 1 586 43
	movq	%r9, 808(%rsp)
	.loc 1 586 53
	movq	%r14, %r9
	.loc 1 586 63
	xorq	952(%rsp), %r9
	.loc 1 586 74
	orq 	%rbp, %r11
	.loc 1 586 84
	andq	200(%rsp), %r9
	.loc 1 587 2
	xorq	%r11, %r12
	.loc 1 587 12
	xorq	200(%rsp), %r14
	.loc 1 587 24
	xorq	%r13, %r10
	.loc 1 587 34
	movq	%r14, %r11
	.loc 1 587 44
	xorq	1104(%rsp), %r11
	.loc 1 587 56
	movq	%r9, %rbp
	.loc 1 587 65
	xorq	%r14, %rbp
	.loc 1 587 76
	xorq	1096(%rsp), %r14
	.loc 1 587 89
	andq	%r12, %r10
	.loc 1 588 2
	orq 	1104(%rsp), %r14
	.loc 1 588 15
	xorq	%r12, %r13
	.loc 1 588 25
	xorq	%r14, %r9
	.loc 1 588 36
	movq	%r10, %r12
	.loc 1 588 45
	xorq	%r13, %r12
	.loc 1 588 55
	movq	%r9, %r14
	.loc 1 588 65
	xorq	%r13, %r14
	.loc 1 588 76
	xorq	%r13, %rbp
	.loc 1 588 86
	xorq	%rdx, %r15
	.loc 1 589 2
	notq	%r9
	.loc 1 589 12
	andq	%rbp, %r9
	.loc 1 589 22
	notq	%r15
	.loc 1 589 32
	andq	%rbx, %r15
	.loc 1 589 42
	xorq	%r9, %r10
	.loc 1 589 52
	xorq	%rdx, %rbx
	.loc 1 589 62
	movq	%r11, %rbp
	.loc 1 589 71
	xorq	920(%rsp), %rbp
	.loc 1 589 83
	movq	%r10, %r9
	.loc 1 590 2
	xorq	%rbx, %r9
	.loc 1 590 12
	movq	%r15, %r13
	.loc 1 590 21
	xorq	%rbx, %r13
	.loc 1 590 31
	xorq	%rbx, %r12
	.loc 1 590 41
	movq	%r8, %rbx
	.loc 1 590 50
	xorq	%r13, %rbx
	.loc 1 590 60
	andq	%r12, %r10
	.loc 1 590 70
	movq	600(%rsp), %r12
	.loc 1 590 80
	orq 	%r12, %rbp
	.loc 1 590 90
	xorq	%r10, %r15
	.loc 1 591 2
	movq	%r12, %r10
	.loc 1 591 11
	xorq	%r11, %r10
	.loc 1 591 21
	orq 	%r15, %rbx
	.loc 1 591 31
	xorq	%r15, %rbx
	.loc 1 591 41
	xorq	%r8, %r15
	.loc 1 591 51
	xorq	%rbx, %r13
	.loc 1 591 61
	movq	824(%rsp), %rbx
	.loc 1 591 71
	movq	%r8, 1104(%rsp)
	.loc 1 591 81
	movq	%r10, %r8
	.loc 1 591 90
	xorq	%rbx, %r8
	.loc 1 592 2
	movq	%rdx, 528(%rsp)
	.loc 1 592 12
	movq	%rcx, %rdx
	.loc 1 592 22
	xorq	%r13, %rdx
	.loc 1 592 32
	orq 	%r13, %rcx
	.loc 1 592 43
	movq	%rbp, %r13
	.loc 1 592 52
	xorq	%r10, %r13
	.loc 1 592 62
	movq	%r11, 976(%rsp)
	.loc 1 592 72
	movq	%rcx, %r11
	.loc 1 592 82
	xorq	808(%rsp), %r11
	.loc 1 593 2
	orq 	808(%rsp), %rcx
	.loc 1 593 14
	xorq	680(%rsp), %r10
	.loc 1 593 25
	movq	1080(%rsp), %r12
	.loc 1 593 35
	orq 	%r12, %rcx
	.loc 1 593 46
	notq	%r10
	.loc 1 593 56
	andq	%rbx, %r10
	.loc 1 593 66
	movq	%r12, %rbx
	.loc 1 593 75
	xorq	%rcx, %rbx
	.loc 1 593 86
	xorq	%r10, %rbp
	.loc 1 594 2
	movq	%r8, %r10
	.loc 1 594 11
	xorq	184(%rsp), %r10
	.loc 1 594 23
	xorq	272(%rsp), %r8
	.loc 1 594 35
	orq 	272(%rsp), %r10
	.loc 1 594 47
	movq	%rcx, 808(%rsp)
	.loc 1 594 58
	movq	%r8, %rcx
	.loc 1 594 68
	xorq	(%rsp), %rcx
	.loc 1 594 80
	movq	%r10, %r12
	.loc 1 594 89
	xorq	%r8, %r12
	.loc 1 595 2
	xorq	1136(%rsp), %r8
	.loc 1 595 13
	xorq	%r14, %r13
	.loc 1 595 24
	andq	(%rsp), %r8
	.loc 1 595 35
	orq 	%rbp, %r13
	.loc 1 595 45
	xorq	%rbp, %r13
	.loc 1 595 55
	xorq	%r8, %r10
	.loc 1 595 65
	xorq	%r14, %rbp
	.loc 1 595 76
	movq	%rcx, %r8
	.loc 1 595 86
	xorq	264(%rsp), %r8
	.loc 1 596 2
	movq	%r14, 616(%rsp)
	.loc 1 596 13
	movq	%r10, %r14
	.loc 1 596 23
	xorq	%rbp, %r14
	.loc 1 596 34
	movq	%rbx, 848(%rsp)
	.loc 1 596 44
	movq	%r13, %rbx
	.loc 1 596 53
	xorq	%rbp, %rbx
	.loc 1 596 63
	xorq	%rbp, %r12
	.loc 1 596 73
	orq 	384(%rsp), %r8
	.loc 1 596 84
	notq	%r10
	.loc 1 597 2
	andq	%r12, %r10
	.loc 1 597 12
	xorq	384(%rsp), %rcx
	.loc 1 597 24
	xorq	%r10, %r13
	.loc 1 597 34
	movq	728(%rsp), %r10
	.loc 1 597 44
	movq	%rcx, %r12
	.loc 1 597 54
	xorq	%r10, %r12
	.loc 1 597 64
	movq	%r8, %rbp
	.loc 1 597 73
	xorq	%rcx, %rbp
	.loc 1 597 84
	xorq	744(%rsp), %rcx
	.loc 1 598 2
	movq	%r11, 536(%rsp)
	.loc 1 598 12
	movq	%r12, %r11
	.loc 1 598 21
	xorq	1088(%rsp), %r11
	.loc 1 598 32
	andq	%r10, %rcx
	.loc 1 598 43
	notq	%r11
	.loc 1 598 53
	andq	1120(%rsp), %r11
	.loc 1 598 64
	xorq	%rcx, %r8
	.loc 1 598 75
	xorq	1120(%rsp), %r12
	.loc 1 598 86
	xorq	%r14, %rbp
	.loc 1 599 2
	movq	%r12, %rcx
	.loc 1 599 12
	xorq	368(%rsp), %rcx
	.loc 1 599 24
	movq	%r11, %r10
	.loc 1 599 33
	xorq	%r12, %r10
	.loc 1 599 43
	xorq	8(%rsp), %r12
	.loc 1 599 54
	orq 	%r8, %rbp
	.loc 1 599 64
	xorq	%r8, %rbp
	.loc 1 599 74
	andq	368(%rsp), %r12
	.loc 1 599 85
	xorq	%r8, %r14
	.loc 1 600 2
	xorq	%r12, %r11
	.loc 1 600 12
	movq	%rbp, %r12
	.loc 1 600 21
	xorq	%r14, %r12
	.loc 1 600 32
	movq	%r11, %r8
	.loc 1 600 41
	xorq	%r14, %r8
	.loc 1 600 52
	xorq	%r14, %r10
	.loc 1 600 63
	xorq	%r9, %rbx
	.loc 1 600 73
	andq	%r10, %r11
	.loc 1 600 83
	andq	%r13, %rbx
	.loc 1 601 2
	xorq	%r11, %rbp
	.loc 1 601 12
	xorq	%r9, %r13
	.loc 1 601 22
	movq	%rcx, %r10
	.loc 1 601 32
	xorq	664(%rsp), %r10
	.loc 1 601 43
	movq	%rbp, %r11
	.loc 1 601 52
	xorq	%r13, %r11
	.loc 1 601 62
	movq	%rbx, %r14
	.loc 1 601 72
	xorq	%r13, %r14
	.loc 1 601 83
	xorq	%r13, %r12
	.loc 1 602 2
	movq	%r15, %r13
	.loc 1 602 11
	xorq	%r14, %r13
	.loc 1 602 22
	andq	%r12, %rbp
	.loc 1 602 32
	movq	496(%rsp), %r12
	.loc 1 602 42
	orq 	%r12, %r10
	.loc 1 602 52
	xorq	%r12, %r10
	.loc 1 602 62
	xorq	%rbp, %rbx
	.loc 1 602 72
	movq	%r12, %rbp
	.loc 1 602 81
	xorq	%rcx, %rbp
	.loc 1 603 2
	orq 	%rbx, %r13
	.loc 1 603 12
	xorq	%r15, %rbx
	.loc 1 603 22
	xorq	%r13, %r14
	.loc 1 603 33
	movq	72(%rsp), %r13
	.loc 1 603 43
	movq	%r15, 368(%rsp)
	.loc 1 603 53
	movq	%rbp, %r15
	.loc 1 603 62
	xorq	%r13, %r15
	.loc 1 603 72
	movq	%r9, 16(%rsp)
	.loc 1 603 82
	movq	%rdx, %r9
	.loc 1 604 2
	xorq	%r14, %r9
	.loc 1 604 13
	andq	%r14, %rdx
	.loc 1 604 24
	movq	%r10, %r14
	.loc 1 604 34
	xorq	%rbp, %r14
	.loc 1 604 45
	movq	%rcx, 584(%rsp)
	.loc 1 604 56
	movq	%rdx, %rcx
	.loc 1 604 66
	xorq	536(%rsp), %rcx
	.loc 1 604 78
	andq	536(%rsp), %rdx
	.loc 1 604 89
	xorq	792(%rsp), %rbp
	.loc 1 605 2
	andq	848(%rsp), %rdx
	.loc 1 605 13
	notq	%rbp
	.loc 1 605 23
	andq	%r13, %rbp
	.loc 1 605 33
	movq	%rdx, %r13
	.loc 1 605 42
	xorq	848(%rsp), %r13
	.loc 1 605 53
	xorq	%rbp, %r10
	.loc 1 605 63
	movq	%r15, %rbp
	.loc 1 605 72
	xorq	224(%rsp), %rbp
	.loc 1 605 83
	movq	464(%rsp), %r12
	.loc 1 606 2
	xorq	%r12, %r15
	.loc 1 606 12
	orq 	%r12, %rbp
	.loc 1 606 22
	xorq	%r12, %rbp
	.loc 1 606 32
	movq	%r15, %r12
	.loc 1 606 41
	xorq	208(%rsp), %r12
	.loc 1 606 51
	movq	%rdx, 848(%rsp)
	.loc 1 606 61
	movq	%rbp, %rdx
	.loc 1 606 70
	xorq	%r15, %rdx
	.loc 1 606 80
	xorq	1040(%rsp), %r15
	.loc 1 607 2
	xorq	%r8, %r14
	.loc 1 607 13
	andq	208(%rsp), %r15
	.loc 1 607 23
	notq	%r14
	.loc 1 607 35
	andq	%r10, %r14
	.loc 1 607 46
	xorq	%r15, %rbp
	.loc 1 607 56
	xorq	%r8, %r10
	.loc 1 607 66
	movq	%r12, %r15
	.loc 1 607 75
	xorq	904(%rsp), %r15
	.loc 1 607 86
	movq	%r8, 536(%rsp)
	.loc 1 608 2
	movq	%rbp, %r8
	.loc 1 608 11
	xorq	%r10, %r8
	.loc 1 608 21
	movq	%r13, 568(%rsp)
	.loc 1 608 31
	movq	%r14, %r13
	.loc 1 608 41
	xorq	%r10, %r13
	.loc 1 608 51
	xorq	%r10, %rdx
	.loc 1 608 61
	andq	704(%rsp), %r15
	.loc 1 608 72
	andq	%rdx, %rbp
	.loc 1 608 82
	xorq	704(%rsp), %r12
	.loc 1 609 2
	xorq	%rbp, %r14
	.loc 1 609 13
	movq	776(%rsp), %r10
	.loc 1 609 23
	movq	%r12, %rbp
	.loc 1 609 32
	xorq	%r10, %rbp
	.loc 1 609 42
	movq	%r15, %rdx
	.loc 1 609 51
	xorq	%r12, %rdx
	.loc 1 609 61
	xorq	1000(%rsp), %r12
	.loc 1 609 72
	movq	%rcx, 320(%rsp)
	.loc 1 609 83
	movq	%rbp, %rcx
	.loc 1 610 2
	xorq	856(%rsp), %rcx
	.loc 1 610 14
	notq	%r12
	.loc 1 610 24
	andq	%r10, %r12
	.loc 1 610 34
	movq	768(%rsp), %r10
	.loc 1 610 44
	orq 	%r10, %rcx
	.loc 1 610 55
	xorq	%r10, %rcx
	.loc 1 610 66
	xorq	%r12, %r15
	.loc 1 610 76
	xorq	%r10, %rbp
	.loc 1 610 86
	xorq	%r8, %rdx
	.loc 1 611 2
	movq	%rbp, %r12
	.loc 1 611 11
	xorq	232(%rsp), %r12
	.loc 1 611 22
	movq	%rcx, %r10
	.loc 1 611 32
	xorq	%rbp, %r10
	.loc 1 611 42
	xorq	344(%rsp), %rbp
	.loc 1 611 53
	andq	%r15, %rdx
	.loc 1 611 63
	orq 	232(%rsp), %rbp
	.loc 1 611 74
	xorq	%r15, %r8
	.loc 1 611 84
	xorq	%rbp, %rcx
	.loc 1 612 2
	movq	%rdx, %rbp
	.loc 1 612 11
	xorq	%r8, %rbp
	.loc 1 612 21
	movq	%rcx, %r15
	.loc 1 612 31
	xorq	%r8, %r15
	.loc 1 612 41
	xorq	%r8, %r10
	.loc 1 612 51
	xorq	%r11, %r13
	.loc 1 612 61
	orq 	%r10, %rcx
	.loc 1 612 72
	andq	%r14, %r13
	.loc 1 612 83
	xorq	%rcx, %rdx
	.loc 1 613 2
	xorq	%r11, %r14
	.loc 1 613 13
	movq	%r12, %r10
	.loc 1 613 22
	xorq	928(%rsp), %r10
	.loc 1 613 33
	movq	%rdx, %r8
	.loc 1 613 42
	xorq	%r14, %r8
	.loc 1 613 53
	movq	%r13, %rcx
	.loc 1 613 63
	xorq	%r14, %rcx
	.loc 1 613 75
	xorq	%r14, %rbp
	.loc 1 613 86
	movq	%rbx, %r14
	.loc 1 614 2
	xorq	%rcx, %r14
	.loc 1 614 14
	notq	%rdx
	.loc 1 614 24
	andq	%rbp, %rdx
	.loc 1 614 34
	movq	296(%rsp), %rbp
	.loc 1 614 44
	andq	%rbp, %r10
	.loc 1 614 54
	xorq	%rdx, %r13
	.loc 1 614 64
	movq	%rbp, %rdx
	.loc 1 614 73
	xorq	%r12, %rdx
	.loc 1 614 83
	orq 	%r13, %r14
	.loc 1 615 2
	xorq	%r13, %r14
	.loc 1 615 13
	xorq	%rbx, %r13
	.loc 1 615 23
	xorq	%r14, %rcx
	.loc 1 615 35
	movq	256(%rsp), %r14
	.loc 1 615 46
	movq	%rbx, 232(%rsp)
	.loc 1 615 56
	movq	%rdx, %rbx
	.loc 1 615 65
	xorq	%r14, %rbx
	.loc 1 615 76
	movq	%r11, 192(%rsp)
	.loc 1 615 86
	movq	%r9, %r11
	.loc 1 616 2
	xorq	%rcx, %r11
	.loc 1 616 13
	notq	%rcx
	.loc 1 616 25
	andq	%r9, %rcx
	.loc 1 616 36
	movq	%r10, %r9
	.loc 1 616 45
	xorq	%rdx, %r9
	.loc 1 616 55
	movq	%r12, 712(%rsp)
	.loc 1 616 65
	movq	%rcx, %r12
	.loc 1 616 75
	xorq	320(%rsp), %r12
	.loc 1 616 86
	andq	320(%rsp), %rcx
	.loc 1 617 2
	xorq	168(%rsp), %rdx
	.loc 1 617 12
	andq	568(%rsp), %rcx
	.loc 1 617 24
	orq 	%r14, %rdx
	.loc 1 617 35
	movq	%rcx, %r14
	.loc 1 617 46
	xorq	568(%rsp), %r14
	.loc 1 617 58
	xorq	%rdx, %r10
	.loc 1 617 68
	movq	%rbx, %rdx
	.loc 1 617 77
	xorq	552(%rsp), %rdx
	.loc 1 617 88
	xorq	896(%rsp), %rbx
	.loc 1 618 2
	notq	%rdx
	.loc 1 618 12
	andq	896(%rsp), %rdx
	.loc 1 618 22
	movq	%rbx, %rbp
	.loc 1 618 31
	xorq	96(%rsp), %rbp
	.loc 1 618 42
	movq	%r14, 568(%rsp)
	.loc 1 618 53
	movq	%rdx, %r14
	.loc 1 618 63
	xorq	%rbx, %r14
	.loc 1 618 74
	xorq	104(%rsp), %rbx
	.loc 1 618 85
	xorq	%r15, %r9
	.loc 1 619 2
	notq	%rbx
	.loc 1 619 12
	andq	96(%rsp), %rbx
	.loc 1 619 23
	orq 	%r10, %r9
	.loc 1 619 33
	xorq	%rbx, %rdx
	.loc 1 619 43
	xorq	%r15, %r10
	.loc 1 619 53
	movq	%rbp, %rbx
	.loc 1 619 62
	xorq	88(%rsp), %rbx
	.loc 1 619 73
	movq	%r15, 320(%rsp)
	.loc 1 619 83
	movq	%rdx, %r15
	.loc 1 620 2
	xorq	%r10, %r15
	.loc 1 620 12
	movq	%r12, 608(%rsp)
	.loc 1 620 22
	movq	%r9, %r12
	.loc 1 620 31
	xorq	%r10, %r12
	.loc 1 620 41
	xorq	%r10, %r14
	.loc 1 620 52
	orq 	304(%rsp), %rbx
	.loc 1 620 63
	notq	%r14
	.loc 1 620 75
	andq	%rdx, %r14
	.loc 1 620 86
	xorq	304(%rsp), %rbp
	.loc 1 621 2
	xorq	%r14, %r9
	.loc 1 621 13
	movq	352(%rsp), %r10
	.loc 1 621 23
	movq	%rbp, %rdx
	.loc 1 621 32
	xorq	%r10, %rdx
	.loc 1 621 42
	movq	%rbx, %r14
	.loc 1 621 52
	xorq	%rbp, %r14
	.loc 1 621 63
	xorq	816(%rsp), %rbp
	.loc 1 621 74
	movq	%rcx, 352(%rsp)
	.loc 1 621 85
	movq	%rdx, %rcx
	.loc 1 622 2
	xorq	80(%rsp), %rcx
	.loc 1 622 13
	andq	%r10, %rbp
	.loc 1 622 23
	notq	%rcx
	.loc 1 622 35
	andq	360(%rsp), %rcx
	.loc 1 622 46
	xorq	%rbp, %rbx
	.loc 1 622 56
	xorq	360(%rsp), %rdx
	.loc 1 622 66
	xorq	%r15, %r14
	.loc 1 622 77
	movq	%rdx, %rbp
	.loc 1 622 86
	xorq	416(%rsp), %rbp
	.loc 1 623 2
	movq	%rbp, 576(%rsp)
	.loc 1 623 12
	movq	%rcx, %rbp
	.loc 1 623 22
	xorq	%rdx, %rbp
	.loc 1 623 32
	xorq	216(%rsp), %rdx
	.loc 1 623 42
	orq 	%rbx, %r14
	.loc 1 623 53
	notq	%rdx
	.loc 1 623 63
	andq	416(%rsp), %rdx
	.loc 1 623 74
	xorq	%rbx, %r15
	.loc 1 623 84
	xorq	%rdx, %rcx
	.loc 1 624 2
	movq	%r14, %rdx
	.loc 1 624 12
	xorq	%r15, %rdx
	.loc 1 624 22
	movq	%rcx, %rbx
	.loc 1 624 32
	xorq	%r15, %rbx
	.loc 1 624 42
	xorq	%r15, %rbp
	.loc 1 624 52
	xorq	%r8, %r12
	.loc 1 624 62
	notq	%rbp
	.loc 1 624 72
	andq	%rcx, %rbp
	.loc 1 624 83
	orq 	%r9, %r12
	.loc 1 625 2
	xorq	%r9, %r12
	.loc 1 625 12
	xorq	%rbp, %r14
	.loc 1 625 23
	xorq	%r8, %r9
	.loc 1 625 33
	movq	1128(%rsp), %rbp
	.loc 1 625 44
	movq	1080(%rsp), %r15
	.loc 1 625 54
	andq	%r15, %rbp
	.loc 1 625 64
	movq	%r14, %rcx
	.loc 1 625 75
	xorq	%r9, %rcx
	.loc 1 625 86
	movq	%rcx, 1080(%rsp)
	.loc 1 626 2
	movq	%r12, %rcx
	.loc 1 626 12
	xorq	%r9, %rcx
	.loc 1 626 23
	xorq	%r9, %rdx
	.loc 1 626 33
	movq	%r13, %r9
	.loc 1 626 42
	xorq	%rcx, %r9
	.loc 1 626 53
	notq	%r14
	.loc 1 626 65
	andq	%rdx, %r14
	.loc 1 626 76
	movq	1176(%rsp), %rdx
	.loc 1 626 87
	movq	%r8, 1176(%rsp)
	.loc 1 627 2
	movq	808(%rsp), %r8
	.loc 1 627 12
	orq 	%r8, %rdx
	.loc 1 627 22
	xorq	%r8, %rdx
	.loc 1 627 32
	xorq	%r14, %r12
	.loc 1 627 43
	movq	920(%rsp), %r14
	.loc 1 627 55
	movq	%rbx, 920(%rsp)
	.loc 1 627 65
	movq	848(%rsp), %rbx
	.loc 1 627 75
	andq	%rbx, %r14
	.loc 1 627 86
	orq 	%r12, %r9
	.loc 1 628 2
	xorq	%r13, %r12
	.loc 1 628 12
	xorq	%r9, %rcx
	.loc 1 628 23
	orq 	%r14, %rbp
	.loc 1 628 34
	notq	%r11
	.loc 1 628 44
	andq	%rcx, %r11
	.loc 1 628 55
	movq	664(%rsp), %r9
	.loc 1 628 65
	movq	352(%rsp), %rcx
	.loc 1 628 76
	andq	%rcx, %r9
	.loc 1 628 87
	andq	608(%rsp), %r11
	.loc 1 629 2
	orq 	%r9, %rdx
	.loc 1 629 12
	andq	568(%rsp), %r11
	.loc 1 629 23
	movq	1144(%rsp), %r9
	.loc 1 629 34
	notq	%r9
	.loc 1 629 44
	andq	%r15, %r9
	.loc 1 629 54
	movq	%r11, %r14
	.loc 1 629 64
	xorq	568(%rsp), %r14
	.loc 1 629 76
	movq	%r12, 568(%rsp)
	.loc 1 629 86
	movq	%r11, %r12
	.loc 1 630 2
	andq	928(%rsp), %r12
	.loc 1 630 13
	movq	%r13, 928(%rsp)
	.loc 1 630 23
	movq	%r14, %r13
	.loc 1 630 33
	andq	968(%rsp), %r13
	.loc 1 630 45
	orq 	%r12, %rbp
	.loc 1 630 55
	orq 	%r13, %rdx
	.loc 1 630 65
	movq	%r8, %r12
	.loc 1 630 74
	orq 	1256(%rsp), %r12
	.loc 1 630 86
	orq 	%rdx, %rbp
	.loc 1 631 2
	movq	%rbx, %rdx
	.loc 1 631 11
	andq	600(%rsp), %rdx
	.loc 1 631 22
	movq	%rcx, %r13
	.loc 1 631 32
	andq	496(%rsp), %r13
	.loc 1 631 43
	orq 	%rdx, %r9
	.loc 1 631 53
	notq	%r13
	.loc 1 631 63
	andq	%r12, %r13
	.loc 1 631 73
	movq	296(%rsp), %r12
	.loc 1 631 83
	notq	%r12
	.loc 1 632 2
	andq	%r11, %r12
	.loc 1 632 12
	movq	%r14, %rdx
	.loc 1 632 22
	andq	872(%rsp), %rdx
	.loc 1 632 34
	orq 	%r12, %r9
	.loc 1 632 44
	notq	%rdx
	.loc 1 632 54
	andq	%r13, %rdx
	.loc 1 632 64
	movq	160(%rsp), %r12
	.loc 1 632 75
	notq	%r12
	.loc 1 632 85
	andq	%r15, %r12
	.loc 1 633 2
	notq	%r9
	.loc 1 633 12
	andq	%rdx, %r9
	.loc 1 633 22
	movq	%r8, %rdx
	.loc 1 633 31
	orq 	1264(%rsp), %rdx
	.loc 1 633 43
	movq	680(%rsp), %r13
	.loc 1 633 53
	notq	%r13
	.loc 1 633 63
	andq	%rbx, %r13
	.loc 1 633 73
	movq	%r9, 680(%rsp)
	.loc 1 633 83
	movq	%rcx, %r9
	.loc 1 634 2
	andq	792(%rsp), %r9
	.loc 1 634 13
	orq 	%r13, %r12
	.loc 1 634 23
	notq	%r9
	.loc 1 634 33
	andq	%rdx, %r9
	.loc 1 634 43
	movq	168(%rsp), %rdx
	.loc 1 634 52
	notq	%rdx
	.loc 1 634 62
	andq	%r11, %rdx
	.loc 1 634 72
	movq	%r15, %r13
	.loc 1 634 81
	andq	1048(%rsp), %r13
	.loc 1 635 2
	orq 	%rdx, %r12
	.loc 1 635 12
	movq	%r8, %rdx
	.loc 1 635 21
	orq 	1272(%rsp), %rdx
	.loc 1 635 33
	xorq	%r8, %rdx
	.loc 1 635 43
	notq	%r12
	.loc 1 635 53
	andq	%r9, %r12
	.loc 1 635 63
	movq	824(%rsp), %r9
	.loc 1 635 73
	notq	%r9
	.loc 1 635 83
	andq	%rbx, %r9
	.loc 1 636 2
	movq	%r12, 824(%rsp)
	.loc 1 636 11
	movq	72(%rsp), %r12
	.loc 1 636 21
	notq	%r12
	.loc 1 636 31
	andq	%rcx, %r12
	.loc 1 636 42
	orq 	%r9, %r13
	.loc 1 636 52
	orq 	%r12, %rdx
	.loc 1 636 62
	movq	%r11, %r12
	.loc 1 636 71
	andq	256(%rsp), %r12
	.loc 1 636 82
	movq	%r15, %r9
	.loc 1 637 2
	andq	1160(%rsp), %r9
	.loc 1 637 14
	orq 	%r12, %r13
	.loc 1 637 24
	movq	%r8, %r12
	.loc 1 637 33
	orq 	864(%rsp), %r12
	.loc 1 637 45
	xorq	%r8, %r12
	.loc 1 637 55
	orq 	%r13, %rdx
	.loc 1 637 65
	movq	184(%rsp), %r13
	.loc 1 637 76
	notq	%r13
	.loc 1 637 86
	andq	%rbx, %r13
	.loc 1 638 2
	movq	%rdx, 184(%rsp)
	.loc 1 638 12
	movq	224(%rsp), %rdx
	.loc 1 638 22
	notq	%rdx
	.loc 1 638 32
	andq	%rcx, %rdx
	.loc 1 638 43
	orq 	%r13, %r9
	.loc 1 638 53
	orq 	%rdx, %r12
	.loc 1 638 63
	movq	%r11, %rdx
	.loc 1 638 72
	andq	552(%rsp), %rdx
	.loc 1 638 83
	movq	%r15, %r13
	.loc 1 639 2
	andq	1024(%rsp), %r13
	.loc 1 639 14
	orq 	%rdx, %r9
	.loc 1 639 24
	movq	%r8, %rdx
	.loc 1 639 33
	orq 	1280(%rsp), %rdx
	.loc 1 639 45
	xorq	%r8, %rdx
	.loc 1 639 55
	orq 	%r9, %r12
	.loc 1 639 65
	movq	%rbx, %r9
	.loc 1 639 74
	andq	272(%rsp), %r9
	.loc 1 639 86
	movq	%r12, 272(%rsp)
	.loc 1 640 2
	movq	%rcx, %r12
	.loc 1 640 12
	andq	464(%rsp), %r12
	.loc 1 640 23
	orq 	%r9, %r13
	.loc 1 640 33
	orq 	%r12, %rdx
	.loc 1 640 43
	movq	896(%rsp), %r12
	.loc 1 640 52
	notq	%r12
	.loc 1 640 62
	andq	%r11, %r12
	.loc 1 640 72
	movq	%r15, %r9
	.loc 1 640 81
	andq	1168(%rsp), %r9
	.loc 1 641 2
	orq 	%r12, %r13
	.loc 1 641 12
	movq	%r8, %r12
	.loc 1 641 21
	orq 	1288(%rsp), %r12
	.loc 1 641 33
	orq 	%r13, %rdx
	.loc 1 641 43
	movq	1136(%rsp), %r13
	.loc 1 641 53
	notq	%r13
	.loc 1 641 63
	andq	%rbx, %r13
	.loc 1 641 73
	movq	%rdx, 1136(%rsp)
	.loc 1 641 82
	movq	%rcx, %rdx
	.loc 1 642 2
	andq	1040(%rsp), %rdx
	.loc 1 642 13
	orq 	%r13, %r9
	.loc 1 642 23
	notq	%rdx
	.loc 1 642 33
	andq	%r12, %rdx
	.loc 1 642 43
	movq	%r11, %r12
	.loc 1 642 52
	andq	104(%rsp), %r12
	.loc 1 642 63
	movq	1184(%rsp), %r13
	.loc 1 642 74
	notq	%r13
	.loc 1 642 84
	andq	%r15, %r13
	.loc 1 643 2
	orq 	%r12, %r9
	.loc 1 643 12
	movq	%r8, %r12
	.loc 1 643 21
	orq 	1296(%rsp), %r12
	.loc 1 643 33
	notq	%r9
	.loc 1 643 43
	andq	%rdx, %r9
	.loc 1 643 53
	movq	(%rsp), %rdx
	.loc 1 643 63
	notq	%rdx
	.loc 1 643 73
	andq	%rbx, %rdx
	.loc 1 643 83
	movq	%r9, (%rsp)
	.loc 1 644 2
	movq	208(%rsp), %r9
	.loc 1 644 11
	notq	%r9
	.loc 1 644 21
	andq	%rcx, %r9
	.loc 1 644 32
	orq 	%rdx, %r13
	.loc 1 644 42
	notq	%r9
	.loc 1 644 52
	andq	%r12, %r9
	.loc 1 644 62
	movq	96(%rsp), %r12
	.loc 1 644 72
	notq	%r12
	.loc 1 644 82
	andq	%r11, %r12
	.loc 1 645 2
	movq	1192(%rsp), %rdx
	.loc 1 645 13
	notq	%rdx
	.loc 1 645 23
	andq	%r15, %rdx
	.loc 1 645 33
	orq 	%r12, %r13
	.loc 1 645 43
	movq	%r8, %r12
	.loc 1 645 52
	orq 	1304(%rsp), %r12
	.loc 1 645 64
	notq	%r13
	.loc 1 645 74
	andq	%r9, %r13
	.loc 1 645 84
	movq	%rbx, %r9
	.loc 1 646 2
	andq	264(%rsp), %r9
	.loc 1 646 14
	movq	%r13, 264(%rsp)
	.loc 1 646 23
	movq	%rcx, %r13
	.loc 1 646 33
	andq	904(%rsp), %r13
	.loc 1 646 44
	orq 	%r9, %rdx
	.loc 1 646 54
	notq	%r13
	.loc 1 646 64
	andq	%r12, %r13
	.loc 1 646 74
	movq	%r11, %r12
	.loc 1 646 83
	andq	88(%rsp), %r12
	.loc 1 647 2
	movq	1200(%rsp), %r9
	.loc 1 647 13
	notq	%r9
	.loc 1 647 23
	andq	%r15, %r9
	.loc 1 647 33
	orq 	%r12, %rdx
	.loc 1 647 43
	movq	%r8, %r12
	.loc 1 647 52
	orq 	1008(%rsp), %r12
	.loc 1 647 64
	xorq	%r8, %r12
	.loc 1 647 74
	notq	%rdx
	.loc 1 647 84
	andq	%r13, %rdx
	.loc 1 648 2
	movq	%rbx, %r13
	.loc 1 648 11
	andq	384(%rsp), %r13
	.loc 1 648 22
	movq	%rdx, 384(%rsp)
	.loc 1 648 32
	movq	704(%rsp), %rdx
	.loc 1 648 42
	notq	%rdx
	.loc 1 648 52
	andq	%rcx, %rdx
	.loc 1 648 63
	orq 	%r13, %r9
	.loc 1 648 73
	orq 	%rdx, %r12
	.loc 1 648 83
	movq	%r11, %rdx
	.loc 1 649 2
	andq	304(%rsp), %rdx
	.loc 1 649 13
	movq	1208(%rsp), %r13
	.loc 1 649 24
	notq	%r13
	.loc 1 649 34
	andq	%r15, %r13
	.loc 1 649 44
	orq 	%rdx, %r9
	.loc 1 649 54
	movq	%r8, %rdx
	.loc 1 649 63
	orq 	1112(%rsp), %rdx
	.loc 1 649 75
	xorq	%r8, %rdx
	.loc 1 649 85
	orq 	%r9, %r12
	.loc 1 650 2
	movq	%rbx, %r9
	.loc 1 650 11
	andq	744(%rsp), %r9
	.loc 1 650 22
	movq	%r12, 744(%rsp)
	.loc 1 650 32
	movq	1000(%rsp), %r12
	.loc 1 650 42
	notq	%r12
	.loc 1 650 52
	andq	%rcx, %r12
	.loc 1 650 63
	orq 	%r9, %r13
	.loc 1 650 73
	orq 	%r12, %rdx
	.loc 1 650 83
	movq	%r11, %r12
	.loc 1 651 2
	andq	816(%rsp), %r12
	.loc 1 651 13
	movq	1216(%rsp), %r9
	.loc 1 651 24
	notq	%r9
	.loc 1 651 34
	andq	%r15, %r9
	.loc 1 651 44
	orq 	%r12, %r13
	.loc 1 651 54
	movq	%r8, %r12
	.loc 1 651 63
	orq 	888(%rsp), %r12
	.loc 1 651 75
	xorq	%r8, %r12
	.loc 1 651 85
	orq 	%r13, %rdx
	.loc 1 652 2
	movq	728(%rsp), %r13
	.loc 1 652 12
	notq	%r13
	.loc 1 652 22
	andq	%rbx, %r13
	.loc 1 652 32
	movq	%rdx, 728(%rsp)
	.loc 1 652 42
	movq	776(%rsp), %rdx
	.loc 1 652 52
	notq	%rdx
	.loc 1 652 62
	andq	%rcx, %rdx
	.loc 1 652 73
	orq 	%r13, %r9
	.loc 1 652 83
	orq 	%rdx, %r12
	.loc 1 653 2
	notq	%r10
	.loc 1 653 12
	andq	%r11, %r10
	.loc 1 653 22
	movq	1224(%rsp), %rdx
	.loc 1 653 33
	notq	%rdx
	.loc 1 653 43
	andq	%r15, %rdx
	.loc 1 653 53
	orq 	%r10, %r9
	.loc 1 653 63
	movq	%r8, %r10
	.loc 1 653 72
	orq 	952(%rsp), %r10
	.loc 1 653 83
	xorq	%r8, %r10
	.loc 1 654 2
	orq 	%r9, %r12
	.loc 1 654 12
	movq	1088(%rsp), %r9
	.loc 1 654 22
	notq	%r9
	.loc 1 654 32
	andq	%rbx, %r9
	.loc 1 654 42
	movq	%rcx, %r13
	.loc 1 654 52
	andq	856(%rsp), %r13
	.loc 1 654 63
	orq 	%r9, %rdx
	.loc 1 654 73
	orq 	%r13, %r10
	.loc 1 654 83
	movq	80(%rsp), %r9
	.loc 1 655 2
	notq	%r9
	.loc 1 655 12
	andq	%r11, %r9
	.loc 1 655 22
	movq	1072(%rsp), %r13
	.loc 1 655 33
	notq	%r13
	.loc 1 655 43
	andq	%r15, %r13
	.loc 1 655 53
	orq 	%r9, %rdx
	.loc 1 655 63
	movq	%r8, %r9
	.loc 1 655 72
	orq 	200(%rsp), %r9
	.loc 1 655 83
	orq 	%rdx, %r10
	.loc 1 656 2
	movq	1120(%rsp), %rdx
	.loc 1 656 12
	notq	%rdx
	.loc 1 656 22
	andq	%rbx, %rdx
	.loc 1 656 32
	movq	%r10, 1120(%rsp)
	.loc 1 656 41
	movq	%rcx, %r10
	.loc 1 656 51
	andq	768(%rsp), %r10
	.loc 1 656 62
	orq 	%rdx, %r13
	.loc 1 656 72
	notq	%r10
	.loc 1 656 82
	andq	%r9, %r10
	.loc 1 656 92
	movq	360(%rsp), %r9
	.loc 1 657 2
	notq	%r9
	.loc 1 657 12
	andq	%r11, %r9
	.loc 1 657 22
	movq	1240(%rsp), %rdx
	.loc 1 657 33
	notq	%rdx
	.loc 1 657 43
	andq	%r15, %rdx
	.loc 1 657 53
	orq 	%r9, %r13
	.loc 1 657 63
	movq	%r8, %r9
	.loc 1 657 72
	orq 	1096(%rsp), %r9
	.loc 1 657 84
	notq	%r13
	.loc 1 658 2
	andq	%r10, %r13
	.loc 1 658 12
	movq	%rbx, %r10
	.loc 1 658 21
	andq	8(%rsp), %r10
	.loc 1 658 32
	movq	%r13, 8(%rsp)
	.loc 1 658 41
	movq	%rcx, %r13
	.loc 1 658 51
	andq	344(%rsp), %r13
	.loc 1 658 62
	orq 	%r10, %rdx
	.loc 1 658 72
	notq	%r13
	.loc 1 658 82
	andq	%r9, %r13
	.loc 1 658 92
	movq	216(%rsp), %r10
	.loc 1 659 2
	notq	%r10
	.loc 1 659 12
	andq	%r11, %r10
	.loc 1 659 22
	movq	136(%rsp), %r9
	.loc 1 659 31
	notq	%r9
	.loc 1 659 41
	andq	%r15, %r9
	.loc 1 659 51
	orq 	%r10, %rdx
	.loc 1 659 61
	movq	%r8, %r10
	.loc 1 659 70
	orq 	1248(%rsp), %r10
	.loc 1 659 81
	notq	%rdx
	.loc 1 659 91
	andq	%r13, %rdx
	.loc 1 660 2
	movq	%rbx, %r13
	.loc 1 660 11
	andq	976(%rsp), %r13
	.loc 1 660 22
	movq	%rdx, 976(%rsp)
	.loc 1 660 31
	movq	584(%rsp), %rdx
	.loc 1 660 41
	notq	%rdx
	.loc 1 660 51
	andq	%rcx, %rdx
	.loc 1 660 62
	orq 	%r13, %r9
	.loc 1 660 72
	notq	%rdx
	.loc 1 660 82
	andq	%r10, %rdx
	.loc 1 661 2
	movq	712(%rsp), %r10
	.loc 1 661 12
	notq	%r10
	.loc 1 661 22
	andq	%r11, %r10
	.loc 1 661 32
	movq	576(%rsp), %r13
	.loc 1 661 42
	notq	%r13
	.loc 1 661 52
	andq	%r14, %r13
	.loc 1 661 63
	orq 	%r10, %r9
	.loc 1 661 73
	notq	%r13
	.loc 1 661 83
	andq	%rdx, %r13
	.loc 1 662 2
	movq	%r15, %r10
	.loc 1 662 11
	andq	176(%rsp), %r10
	.loc 1 662 22
	notq	%r9
	.loc 1 662 32
	andq	%r13, %r9
	.loc 1 662 42
	movq	%r8, %rdx
	.loc 1 662 51
	orq 	56(%rsp), %rdx
	.loc 1 662 61
	xorq	%r8, %rdx
	.loc 1 662 71
	movq	616(%rsp), %r13
	.loc 1 662 81
	notq	%r13
	.loc 1 662 91
	andq	%rbx, %r13
	.loc 1 663 2
	movq	%r12, 616(%rsp)
	.loc 1 663 11
	movq	%rcx, %r12
	.loc 1 663 21
	andq	536(%rsp), %r12
	.loc 1 663 32
	orq 	%r13, %r10
	.loc 1 663 42
	orq 	%r12, %rdx
	.loc 1 663 52
	movq	320(%rsp), %r12
	.loc 1 663 62
	notq	%r12
	.loc 1 663 72
	andq	%r11, %r12
	.loc 1 663 82
	movq	920(%rsp), %r13
	.loc 1 664 2
	notq	%r13
	.loc 1 664 12
	andq	%r14, %r13
	.loc 1 664 23
	orq 	%r12, %r10
	.loc 1 664 33
	orq 	%r13, %rdx
	.loc 1 664 43
	movq	152(%rsp), %r12
	.loc 1 664 52
	notq	%r12
	.loc 1 664 62
	andq	%r15, %r12
	.loc 1 664 72
	orq 	%rdx, %r10
	.loc 1 664 82
	movq	%r8, %rdx
	.loc 1 665 2
	orq 	528(%rsp), %rdx
	.loc 1 665 13
	movq	16(%rsp), %r13
	.loc 1 665 23
	notq	%r13
	.loc 1 665 33
	andq	%rbx, %r13
	.loc 1 665 43
	movq	%r10, 16(%rsp)
	.loc 1 665 52
	movq	192(%rsp), %r10
	.loc 1 665 62
	notq	%r10
	.loc 1 665 72
	andq	%rcx, %r10
	.loc 1 665 83
	orq 	%r13, %r12
	.loc 1 666 2
	notq	%r10
	.loc 1 666 12
	andq	%rdx, %r10
	.loc 1 666 22
	movq	%r11, %rdx
	.loc 1 666 31
	andq	1176(%rsp), %rdx
	.loc 1 666 42
	movq	%r14, %r13
	.loc 1 666 52
	andq	1080(%rsp), %r13
	.loc 1 666 63
	orq 	%rdx, %r12
	.loc 1 666 73
	notq	%r13
	.loc 1 666 83
	andq	%r10, %r13
	.loc 1 667 2
	andq	144(%rsp), %r15
	.loc 1 667 13
	notq	%r12
	.loc 1 667 23
	andq	%r13, %r12
	.loc 1 667 33
	movq	%r8, %r13
	.loc 1 667 42
	orq 	1104(%rsp), %r13
	.loc 1 667 53
	movq	%rbx, %rdx
	.loc 1 667 62
	andq	368(%rsp), %rdx
	.loc 1 667 73
	movq	232(%rsp), %r10
	.loc 1 667 83
	notq	%r10
	.loc 1 668 2
	andq	%rcx, %r10
	.loc 1 668 13
	orq 	%rdx, %r15
	.loc 1 668 23
	notq	%r10
	.loc 1 668 33
	andq	%r13, %r10
	.loc 1 668 43
	movq	%r11, %r13
	.loc 1 668 52
	andq	928(%rsp), %r13
	.loc 1 668 63
	movq	568(%rsp), %rdx
	.loc 1 668 73
	notq	%rdx
	.loc 1 668 83
	andq	%r14, %rdx
	.loc 1 669 2
	orq 	%r13, %r15
	.loc 1 669 12
	notq	%rdx
	.loc 1 669 22
	andq	%r10, %rdx
	.loc 1 669 32
	orq 	%rcx, %r8
	.loc 1 669 43
	xorq	%rcx, %r8
	.loc 1 669 54
	notq	%r15
	.loc 1 669 64
	andq	%rdx, %r15
	.loc 1 669 74
	orq 	%r14, %r8
	.loc 1 669 85
	xorq	%r14, %r8
	.loc 1 670 2
	orq 	%rcx, %rbx
	.loc 1 670 13
	orq 	%r14, %r11
	.loc 1 670 24
	movq	%rbp, %r10
	.loc 1 670 33
	xorq	%r9, %r10
	.loc 1 670 43
	movq	680(%rsp), %rdx
	.loc 1 670 53
	movq	%r9, %r13
	.loc 1 670 62
	xorq	%rdx, %r13
	.loc 1 670 72
	andq	%rdx, %r10
	.loc 1 670 82
	movq	184(%rsp), %rcx
	.loc 1 671 2
	movq	%r13, %r14
	.loc 1 671 12
	xorq	%rcx, %r14
	.loc 1 671 24
	movq	%r11, 568(%rsp)
	.loc 1 671 33
	movq	%r10, %r11
	.loc 1 671 42
	xorq	%r13, %r11
	.loc 1 671 52
	xorq	824(%rsp), %r13
	.loc 1 671 62
	movq	%rbx, 928(%rsp)
	.loc 1 671 72
	movq	%r14, %rbx
	.loc 1 671 82
	xorq	272(%rsp), %rbx
	.loc 1 672 2
	orq 	%rcx, %r13
	.loc 1 672 13
	movq	%r8, 232(%rsp)
	.loc 1 672 23
	movq	1136(%rsp), %rcx
	.loc 1 672 32
	orq 	%rcx, %rbx
	.loc 1 672 42
	xorq	%r13, %r10
	.loc 1 672 52
	xorq	%rcx, %r14
	.loc 1 672 63
	movq	16(%rsp), %r13
	.loc 1 672 72
	xorq	%r13, %r11
	.loc 1 672 82
	movq	%r14, %r8
	.loc 1 673 2
	xorq	264(%rsp), %r8
	.loc 1 673 12
	movq	%rbx, %rcx
	.loc 1 673 22
	xorq	%r14, %rcx
	.loc 1 673 34
	xorq	(%rsp), %r14
	.loc 1 673 46
	orq 	%r10, %r11
	.loc 1 673 56
	xorq	%r10, %r11
	.loc 1 673 66
	notq	%r14
	.loc 1 673 78
	andq	264(%rsp), %r14
	.loc 1 673 89
	xorq	%r13, %r10
	.loc 1 674 2
	xorq	%r14, %rbx
	.loc 1 674 13
	movq	%r11, %r14
	.loc 1 674 23
	xorq	%r10, %r14
	.loc 1 674 34
	movq	%rbx, %rdx
	.loc 1 674 43
	xorq	%r10, %rdx
	.loc 1 674 53
	xorq	%r10, %rcx
	.loc 1 674 64
	movq	%r12, %r10
	.loc 1 674 73
	xorq	%r14, %r10
	.loc 1 674 84
	notq	%rbx
	.loc 1 675 2
	andq	%rcx, %rbx
	.loc 1 675 13
	xorq	%r8, %r9
	.loc 1 675 23
	xorq	%rbx, %r11
	.loc 1 675 33
	xorq	%rdx, %r13
	.loc 1 675 43
	orq 	%r11, %r10
	.loc 1 675 53
	xorq	%r11, %r10
	.loc 1 675 63
	xorq	%r12, %r11
	.loc 1 675 73
	xorq	%r10, %r14
	.loc 1 675 84
	xorq	%r11, %r12
	.loc 1 676 2
	orq 	%r14, %r15
	.loc 1 676 13
	xorq	384(%rsp), %rbp
	.loc 1 676 24
	orq 	%r15, %r9
	.loc 1 676 34
	xorq	%r15, %r9
	.loc 1 676 44
	orq 	%r15, %r13
	.loc 1 676 54
	xorq	%r15, %r13
	.loc 1 676 64
	xorq	%r9, %r8
	.loc 1 676 74
	xorq	%r13, %rdx
	.loc 1 676 84
	orq 	%r15, %r12
	.loc 1 677 2
	orq 	%r15, %rbp
	.loc 1 677 12
	xorq	%r12, %r11
	.loc 1 677 22
	xorq	384(%rsp), %rbp
	.loc 1 677 33
	movq	680(%rsp), %r10
	.loc 1 677 43
	xorq	744(%rsp), %r10
	.loc 1 677 54
	movq	824(%rsp), %r12
	.loc 1 677 63
	xorq	728(%rsp), %r12
	.loc 1 677 74
	orq 	%r15, %r10
	.loc 1 677 84
	orq 	%r15, %r12
	.loc 1 678 2
	xorq	744(%rsp), %r10
	.loc 1 678 13
	xorq	728(%rsp), %r12
	.loc 1 678 24
	movq	184(%rsp), %r9
	.loc 1 678 34
	xorq	616(%rsp), %r9
	.loc 1 678 44
	movq	272(%rsp), %r13
	.loc 1 678 54
	xorq	1120(%rsp), %r13
	.loc 1 678 64
	orq 	%r15, %r9
	.loc 1 678 74
	xorq	%r15, %r9
	.loc 1 678 84
	orq 	%r15, %r13
	.loc 1 679 2
	xorq	%r15, %r13
	.loc 1 679 12
	xorq	616(%rsp), %r9
	.loc 1 679 22
	xorq	1120(%rsp), %r13
	.loc 1 679 32
	movq	1136(%rsp), %rbx
	.loc 1 679 41
	xorq	8(%rsp), %rbx
	.loc 1 679 51
	movq	(%rsp), %rcx
	.loc 1 679 62
	xorq	976(%rsp), %rcx
	.loc 1 679 73
	orq 	%r15, %rbx
	.loc 1 679 83
	orq 	%r15, %rcx
	.loc 1 680 2
	xorq	%r15, %rcx
	.loc 1 680 13
	xorq	8(%rsp), %rbx
	.loc 1 680 23
	xorq	976(%rsp), %rcx
	.loc 1 680 34
	movq	%r8, %r14
	.loc 1 680 44
	xorq	%rbp, %r14
	.loc 1 680 55
	movq	%r15, 976(%rsp)
	.loc 1 680 64
	movq	%r8, %r15
	.loc 1 680 73
	xorq	%r10, %r15
	.loc 1 680 83
	andq	%r10, %r14
	.loc 1 681 2
	movq	%rcx, 8(%rsp)
	.loc 1 681 12
	movq	%r9, %rcx
	.loc 1 681 22
	xorq	%r15, %rcx
	.loc 1 681 33
	movq	%r10, (%rsp)
	.loc 1 681 42
	movq	%r14, %r10
	.loc 1 681 52
	xorq	%r15, %r10
	.loc 1 681 62
	xorq	%r12, %r15
	.loc 1 681 72
	movq	%r12, 1136(%rsp)
	.loc 1 681 81
	movq	%rdx, %r12
	.loc 1 681 90
	xorq	%r10, %r12
	.loc 1 682 2
	orq 	%r15, %r9
	.loc 1 682 12
	xorq	%rcx, %r8
	.loc 1 682 23
	xorq	%r9, %r14
	.loc 1 682 34
	xorq	%r13, %rbp
	.loc 1 682 44
	notq	%r12
	.loc 1 682 54
	andq	%r14, %r12
	.loc 1 682 65
	xorq	%rdx, %r14
	.loc 1 682 76
	xorq	%r12, %r10
	.loc 1 682 86
	xorq	%r14, %rdx
	.loc 1 683 2
	orq 	%r10, %r11
	.loc 1 683 12
	movq	%rbx, %r10
	.loc 1 683 21
	xorq	(%rsp), %r10
	.loc 1 683 31
	orq 	%r11, %r8
	.loc 1 683 41
	orq 	%r11, %rdx
	.loc 1 683 51
	xorq	%r11, %rdx
	.loc 1 683 61
	xorq	%r8, %rcx
	.loc 1 683 72
	xorq	%rdx, %r14
	.loc 1 683 83
	orq 	%r11, %rbp
	.loc 1 684 2
	xorq	%r11, %rbp
	.loc 1 684 12
	orq 	%r11, %r10
	.loc 1 684 22
	xorq	%rbp, %r13
	.loc 1 684 32
	xorq	%r10, %rbx
	.loc 1 684 42
	movq	1136(%rsp), %r8
	.loc 1 684 51
	xorq	8(%rsp), %r8
	.loc 1 684 61
	movq	%rcx, %r12
	.loc 1 684 71
	xorq	%r13, %r12
	.loc 1 684 81
	orq 	%r11, %r8
	.loc 1 684 91
	xorq	%r11, %r8
	.loc 1 685 2
	orq 	%rbx, %r12
	.loc 1 685 12
	xorq	8(%rsp), %r8
	.loc 1 685 22
	xorq	%r13, %r12
	.loc 1 685 32
	xorq	%rcx, %rbx
	.loc 1 685 43
	notq	%r12
	.loc 1 685 53
	andq	%r14, %r12
	.loc 1 685 64
	xorq	%rbx, %rcx
	.loc 1 685 75
	xorq	%r8, %r13
	.loc 1 685 85
	notq	%rcx
	.loc 1 686 2
	andq	%r12, %rcx
	.loc 1 686 13
	notq	%r13
	.loc 1 686 23
	andq	%r12, %r13
	.loc 1 686 33
	xorq	%rcx, %rbx
	.loc 1 686 44
	xorq	%r13, %r8
	.loc 1 686 54
	movq	392(%rsp), %rcx
	.loc 1 686 63
	orq 	%rcx, %r12
	.loc 1 686 73
	notq	%r8
	.loc 1 686 83
	andq	%rbx, %r8
	.loc 1 687 2
	orq 	%rcx, %r11
	.loc 1 687 12
	xorq	%rcx, %r11
	.loc 1 687 22
	movq	%r11, 64(%rsi)
	.loc 1 687 47
	orq 	%rcx, %r8
	.loc 1 687 57
	movq	%rcx, %r10
	.loc 1 687 66
	orq 	976(%rsp), %r10
	.loc 1 687 76
	xorq	%rcx, %r10
	.loc 1 688 2
	movq	%r10, 96(%rsi)
	.loc 1 688 27
	movq	%rcx, %r10
	.loc 1 688 36
	orq 	232(%rsp), %r10
	.loc 1 688 47
	movq	%rcx, %rdx
	.loc 1 688 56
	orq 	928(%rsp), %rdx
	.loc 1 688 67
	xorq	%rcx, %rdx
	.loc 1 689 2
	movq	%rdx, 160(%rsi)
	.loc 1 689 28
	notq	%rcx
	.loc 1 689 38
	andq	568(%rsp), %rcx
	.loc 1 689 48
	movq	%rcx, 192(%rsi)
	.loc 1 689 74
	notq	%r8
	.loc 1 690 2
	movq	%r8, (%rsi)
	.loc 1 690 26
	notq	%r12
	.loc 1 690 36
	movq	%r12, 32(%rsi)
	.loc 1 690 61
	notq	%r10
	.loc 1 690 71
	movq	%r10, 128(%rsi)
	.loc 1 700 4
	addq	$8, %rdi
	.loc 1 701 4
	addq	$8, %rsi
	.loc 1 702 4
	incq	%rax
	.loc 1 698 2
Lgaussct_jasmin_bliss128_portable$1:
	.loc 1 698 9
	cmpq	$4, %rax
	.loc 1 698 2
	jb  	Lgaussct_jasmin_bliss128_portable$2
	.loc 1 703 3
	movq	1312(%rsp), %rbx
	.loc 1 703 3
	movq	1320(%rsp), %rbp
	.loc 1 703 3
	movq	1328(%rsp), %r12
	.loc 1 703 3
	movq	1336(%rsp), %r13
	.loc 1 703 3
	movq	1344(%rsp), %r14
	.loc 1 703 3
	movq	1352(%rsp), %r15
	.loc 1 703 3
	movq	1360(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$gaussct_jasmin_bliss128_ONES:
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.section	".note.GNU-stack", "", %progbits
