# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 682872d37ffff8c40a30e83da44d95a7c561d6999efd729176706d60a763c16f
# assembly-sha256: 076023c303ab8499fad325ce948f07880dc07a6e2fc702bef890147585e48a65
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_bliss128_avx2
	.global	gaussct_jasmin_bliss128_portable
	.type	gaussct_jasmin_bliss128_avx2, %function
gaussct_jasmin_bliss128_avx2:
	.file 1 "knuth_yao_bliss128.jazz"
	.loc 1 707 0
	movq	%rsp, %r10
	.loc 1 707 0
	leaq	-5152(%rsp), %rsp
	.loc 1 707 0
	andq	$-32, %rsp
	.loc 1 710 2
	lfence
	.loc 1 710 2
	movq	$0, %rax
	.loc 1 722 2
	vmovdqu	(%rdi), %ymm5
	.loc 1 722 26
	vpand	64(%rdi), %ymm5, %ymm9
	.loc 1 722 56
	vmovdqu	32(%rdi), %ymm11
	.loc 1 723 2
	vpand	96(%rdi), %ymm11, %ymm8
	.loc 1 723 32
	vpand	128(%rdi), %ymm9, %ymm9
	.loc 1 723 63
	vpand	160(%rdi), %ymm8, %ymm8
	.loc 1 724 2
	vpand	192(%rdi), %ymm9, %ymm9
	.loc 1 724 33
	vpand	224(%rdi), %ymm8, %ymm8
	.loc 1 724 64
	vpand	256(%rdi), %ymm9, %ymm9
	.loc 1 725 2
	vpand	288(%rdi), %ymm8, %ymm8
	.loc 1 725 33
	vmovdqu	384(%rdi), %ymm3
	.loc 1 725 59
	vpor	416(%rdi), %ymm3, %ymm13
	.loc 1 726 2
	vpand	%ymm8, %ymm9, %ymm9
	.loc 1 726 16
	vpand	352(%rdi), %ymm13, %ymm13
	.loc 1 726 47
	vpand	320(%rdi), %ymm3, %ymm8
	.loc 1 727 2
	vpand	320(%rdi), %ymm13, %ymm13
	.loc 1 727 33
	vmovdqu	352(%rdi), %ymm15
	.loc 1 727 59
	vpand	416(%rdi), %ymm15, %ymm10
	.loc 1 728 2
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 728 16
	vpand	448(%rdi), %ymm8, %ymm8
	.loc 1 728 47
	vpand	480(%rdi), %ymm10, %ymm10
	.loc 1 729 2
	vpand	512(%rdi), %ymm8, %ymm8
	.loc 1 729 33
	vpand	544(%rdi), %ymm10, %ymm10
	.loc 1 729 64
	vpand	576(%rdi), %ymm8, %ymm8
	.loc 1 730 2
	vpand	608(%rdi), %ymm10, %ymm10
	.loc 1 730 33
	vpand	640(%rdi), %ymm8, %ymm8
	.loc 1 730 64
	vpand	672(%rdi), %ymm10, %ymm10
	.loc 1 731 2
	vpand	704(%rdi), %ymm8, %ymm8
	.loc 1 731 33
	vpand	736(%rdi), %ymm10, %ymm10
	.loc 1 731 64
	vpand	768(%rdi), %ymm8, %ymm8
	.loc 1 732 2
	vpand	800(%rdi), %ymm10, %ymm10
	.loc 1 732 33
	vmovdqu	960(%rdi), %ymm6
	.loc 1 732 59
	vpor	992(%rdi), %ymm6, %ymm2
	.loc 1 733 2
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 733 16
	vpand	928(%rdi), %ymm2, %ymm2
	.loc 1 733 47
	vpand	%ymm8, %ymm9, %ymm9
	.loc 1 733 61
	vpand	896(%rdi), %ymm2, %ymm2
	.loc 1 734 2
	vmovdqu	832(%rdi), %ymm8
	.loc 1 734 28
	vpand	896(%rdi), %ymm8, %ymm10
	.loc 1 734 59
	vpor	864(%rdi), %ymm2, %ymm2
	.loc 1 735 2
	vmovdqu	864(%rdi), %ymm1
	.loc 1 735 29
	vpand	928(%rdi), %ymm1, %ymm12
	.loc 1 735 62
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 735 76
	vpand	%ymm6, %ymm10, %ymm10
	.loc 1 736 2
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 736 16
	vpand	992(%rdi), %ymm12, %ymm12
	.loc 1 736 49
	vpand	1024(%rdi), %ymm10, %ymm10
	.loc 1 737 2
	vpand	1056(%rdi), %ymm12, %ymm12
	.loc 1 737 36
	vpand	1088(%rdi), %ymm10, %ymm10
	.loc 1 738 2
	vpand	1120(%rdi), %ymm12, %ymm12
	.loc 1 738 36
	vpand	1152(%rdi), %ymm10, %ymm10
	.loc 1 739 2
	vpand	1184(%rdi), %ymm12, %ymm12
	.loc 1 739 36
	vpand	1216(%rdi), %ymm10, %ymm10
	.loc 1 740 2
	vpand	1248(%rdi), %ymm12, %ymm12
	.loc 1 740 36
	vpand	1280(%rdi), %ymm10, %ymm10
	.loc 1 741 2
	vpand	1312(%rdi), %ymm12, %ymm12
	.loc 1 741 36
	vmovdqu	1376(%rdi), %ymm0
	.loc 1 741 64
	vpor	1408(%rdi), %ymm0, %ymm4
	.loc 1 742 2
	vpand	%ymm12, %ymm10, %ymm10
	.loc 1 742 17
	vpand	1344(%rdi), %ymm4, %ymm4
	.loc 1 742 51
	vpand	%ymm10, %ymm9, %ymm9
	.loc 1 742 65
	vmovdqu	1344(%rdi), %ymm10
	.loc 1 743 2
	vpand	1408(%rdi), %ymm10, %ymm12
	.loc 1 743 35
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 743 51
	vpand	1440(%rdi), %ymm0, %ymm14
	.loc 1 744 2
	vpand	1472(%rdi), %ymm12, %ymm12
	.loc 1 744 36
	vpand	1504(%rdi), %ymm14, %ymm14
	.loc 1 745 2
	vpand	1536(%rdi), %ymm12, %ymm12
	.loc 1 745 36
	vpand	1568(%rdi), %ymm14, %ymm14
	.loc 1 746 2
	vpand	1600(%rdi), %ymm12, %ymm12
	.loc 1 746 36
	vpand	1632(%rdi), %ymm14, %ymm14
	.loc 1 747 2
	vpand	1664(%rdi), %ymm12, %ymm12
	.loc 1 747 36
	vpand	1696(%rdi), %ymm14, %ymm14
	.loc 1 748 2
	vpand	1728(%rdi), %ymm12, %ymm12
	.loc 1 748 36
	vpand	1760(%rdi), %ymm14, %ymm14
	.loc 1 749 2
	vpand	1792(%rdi), %ymm12, %ymm12
	.loc 1 749 36
	vpand	1824(%rdi), %ymm14, %ymm14
	.loc 1 749 70
	vmovdqu	1984(%rdi), %ymm7
	.loc 1 750 2
	vpor	2016(%rdi), %ymm7, %ymm11
	.loc 1 750 35
	vpand	%ymm14, %ymm12, %ymm12
	.loc 1 750 52
	vpor	1952(%rdi), %ymm11, %ymm11
	.loc 1 750 84
	vpand	%ymm12, %ymm9, %ymm9
	.loc 1 751 2
	vpor	1920(%rdi), %ymm11, %ymm11
	.loc 1 751 34
	vmovdqu	1856(%rdi), %ymm12
	.loc 1 751 62
	vpand	1920(%rdi), %ymm12, %ymm14
	.loc 1 752 2
	vpor	1888(%rdi), %ymm11, %ymm11
	.loc 1 752 34
	vmovdqu	1888(%rdi), %ymm5
	.loc 1 752 61
	vpand	1952(%rdi), %ymm5, %ymm6
	.loc 1 753 2
	vpand	%ymm12, %ymm11, %ymm11
	.loc 1 753 17
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 753 34
	vpand	%ymm9, %ymm11, %ymm11
	.loc 1 753 48
	vpand	2016(%rdi), %ymm6, %ymm6
	.loc 1 754 2
	vpand	2048(%rdi), %ymm14, %ymm14
	.loc 1 754 36
	vpand	2080(%rdi), %ymm6, %ymm6
	.loc 1 755 2
	vpand	2112(%rdi), %ymm14, %ymm14
	.loc 1 755 36
	vpand	2144(%rdi), %ymm6, %ymm6
	.loc 1 756 2
	vpand	2176(%rdi), %ymm14, %ymm14
	.loc 1 756 36
	vpand	2208(%rdi), %ymm6, %ymm6
	.loc 1 757 2
	vpand	2240(%rdi), %ymm14, %ymm14
	.loc 1 757 36
	vpand	2272(%rdi), %ymm6, %ymm6
	.loc 1 758 2
	vpand	2304(%rdi), %ymm14, %ymm14
	.loc 1 758 36
	vpand	2336(%rdi), %ymm6, %ymm6
	.loc 1 758 68
	vmovdqu	2368(%rdi), %ymm7
	.loc 1 759 2
	vpand	2432(%rdi), %ymm7, %ymm3
	.loc 1 759 35
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 759 51
	vmovdqu	2400(%rdi), %ymm6
	.loc 1 760 2
	vpand	2464(%rdi), %ymm6, %ymm5
	.loc 1 760 34
	vpand	%ymm14, %ymm9, %ymm9
	.loc 1 760 49
	vpand	2496(%rdi), %ymm3, %ymm3
	.loc 1 760 81
	vpand	%ymm9, %ymm7, %ymm14
	.loc 1 761 2
	vpand	2528(%rdi), %ymm5, %ymm5
	.loc 1 761 34
	vpand	2560(%rdi), %ymm3, %ymm3
	.loc 1 761 66
	vpand	2592(%rdi), %ymm5, %ymm5
	.loc 1 762 2
	vpand	2624(%rdi), %ymm3, %ymm3
	.loc 1 762 34
	vpand	2656(%rdi), %ymm5, %ymm5
	.loc 1 762 66
	vpand	2688(%rdi), %ymm3, %ymm3
	.loc 1 763 2
	vpand	2720(%rdi), %ymm5, %ymm5
	.loc 1 763 34
	vpand	2752(%rdi), %ymm3, %ymm3
	.loc 1 763 66
	vpand	2784(%rdi), %ymm5, %ymm5
	.loc 1 764 2
	vpand	2816(%rdi), %ymm3, %ymm3
	.loc 1 764 34
	vpand	2848(%rdi), %ymm5, %ymm5
	.loc 1 764 66
	vmovdqu	3008(%rdi), %ymm6
	.loc 1 765 2
	vpor	3040(%rdi), %ymm6, %ymm0
	.loc 1 765 35
	vpand	%ymm5, %ymm3, %ymm3
	.loc 1 765 49
	vpand	2976(%rdi), %ymm0, %ymm0
	.loc 1 765 83
	vpand	%ymm3, %ymm9, %ymm9
	.loc 1 766 2
	vpand	2944(%rdi), %ymm0, %ymm0
	.loc 1 766 36
	vmovdqu	2880(%rdi), %ymm5
	.loc 1 766 63
	vpand	2944(%rdi), %ymm5, %ymm3
	.loc 1 767 2
	vpand	2912(%rdi), %ymm0, %ymm0
	.loc 1 767 36
	vmovdqu	2912(%rdi), %ymm1
	.loc 1 767 64
	vpand	2976(%rdi), %ymm1, %ymm15
	.loc 1 768 2
	vpor	%ymm5, %ymm0, %ymm0
	.loc 1 768 18
	vpand	%ymm6, %ymm3, %ymm3
	.loc 1 768 32
	vpand	%ymm9, %ymm0, %ymm0
	.loc 1 768 48
	vpand	3040(%rdi), %ymm15, %ymm15
	.loc 1 769 2
	vpand	3072(%rdi), %ymm3, %ymm3
	.loc 1 769 34
	vpand	3104(%rdi), %ymm15, %ymm15
	.loc 1 769 66
	vpand	3136(%rdi), %ymm3, %ymm3
	.loc 1 770 2
	vpand	3168(%rdi), %ymm15, %ymm15
	.loc 1 770 34
	vpand	3200(%rdi), %ymm3, %ymm3
	.loc 1 770 66
	vpand	3232(%rdi), %ymm15, %ymm15
	.loc 1 771 2
	vpand	3264(%rdi), %ymm3, %ymm3
	.loc 1 771 34
	vpand	3296(%rdi), %ymm15, %ymm15
	.loc 1 771 66
	vpand	3328(%rdi), %ymm3, %ymm3
	.loc 1 772 2
	vpand	3360(%rdi), %ymm15, %ymm15
	.loc 1 772 34
	vmovdqu	3520(%rdi), %ymm6
	.loc 1 772 61
	vpand	3552(%rdi), %ymm6, %ymm1
	.loc 1 773 2
	vpand	%ymm15, %ymm3, %ymm3
	.loc 1 773 16
	vpand	3488(%rdi), %ymm1, %ymm1
	.loc 1 773 50
	vpand	%ymm3, %ymm9, %ymm9
	.loc 1 773 64
	vpor	3456(%rdi), %ymm1, %ymm1
	.loc 1 774 2
	vpxor	%ymm2, %ymm13, %ymm3
	.loc 1 774 16
	vpand	3424(%rdi), %ymm1, %ymm1
	.loc 1 774 50
	vpxor	%ymm4, %ymm2, %ymm15
	.loc 1 774 65
	vpor	3392(%rdi), %ymm1, %ymm1
	.loc 1 775 2
	vpxor	%ymm11, %ymm4, %ymm6
	.loc 1 775 17
	vpand	%ymm1, %ymm9, %ymm9
	.loc 1 775 32
	vpxor	%ymm14, %ymm11, %ymm1
	.loc 1 775 48
	vpxor	%ymm0, %ymm14, %ymm5
	.loc 1 775 64
	vpxor	%ymm9, %ymm0, %ymm7
	.loc 1 775 80
	vpxor	%ymm11, %ymm2, %ymm2
	.loc 1 776 2
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 776 18
	vpxor	%ymm0, %ymm2, %ymm2
	.loc 1 776 33
	vpxor	%ymm11, %ymm4, %ymm4
	.loc 1 776 49
	vmovdqu	%ymm11, (%rsp)
	.loc 1 776 58
	vpand	320(%rdi), %ymm3, %ymm11
	.loc 1 777 2
	vpxor	%ymm4, %ymm14, %ymm14
	.loc 1 777 19
	vpand	%ymm15, %ymm8, %ymm4
	.loc 1 777 34
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 777 51
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 777 79
	vpxor	%ymm9, %ymm0, %ymm0
	.loc 1 778 2
	vpand	%ymm6, %ymm10, %ymm14
	.loc 1 778 17
	vmovdqu	%ymm2, 32(%rsp)
	.loc 1 778 26
	vpand	%ymm1, %ymm12, %ymm2
	.loc 1 778 42
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 778 57
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 779 2
	vpand	2368(%rdi), %ymm5, %ymm4
	.loc 1 779 35
	vpand	2880(%rdi), %ymm7, %ymm14
	.loc 1 779 69
	vpor	%ymm4, %ymm11, %ymm11
	.loc 1 780 2
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 780 30
	vpand	3392(%rdi), %ymm9, %ymm2
	.loc 1 780 62
	vpand	352(%rdi), %ymm3, %ymm4
	.loc 1 781 2
	vpor	%ymm2, %ymm11, %ymm11
	.loc 1 781 16
	vpand	864(%rdi), %ymm15, %ymm2
	.loc 1 781 47
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 781 74
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 782 2
	vpand	1376(%rdi), %ymm6, %ymm14
	.loc 1 782 35
	vmovdqu	%ymm11, 64(%rsp)
	.loc 1 782 44
	vpand	1888(%rdi), %ymm1, %ymm11
	.loc 1 782 77
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 783 2
	vpandn	%ymm2, %ymm11, %ymm11
	.loc 1 783 28
	vpand	2400(%rdi), %ymm5, %ymm2
	.loc 1 783 60
	vpand	2912(%rdi), %ymm7, %ymm14
	.loc 1 784 2
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 784 18
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 784 46
	vpand	3424(%rdi), %ymm9, %ymm11
	.loc 1 785 2
	vpand	384(%rdi), %ymm3, %ymm2
	.loc 1 785 33
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 785 49
	vpand	896(%rdi), %ymm15, %ymm11
	.loc 1 786 2
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 786 31
	vpandn	%ymm13, %ymm11, %ymm11
	.loc 1 786 57
	vpand	1408(%rdi), %ymm6, %ymm14
	.loc 1 786 90
	vmovdqu	%ymm4, 96(%rsp)
	.loc 1 787 2
	vpand	1920(%rdi), %ymm1, %ymm4
	.loc 1 787 36
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 787 51
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 788 2
	vpand	2432(%rdi), %ymm5, %ymm11
	.loc 1 788 34
	vpand	2944(%rdi), %ymm7, %ymm14
	.loc 1 788 68
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 789 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 789 31
	vpand	3456(%rdi), %ymm9, %ymm11
	.loc 1 789 63
	vpand	416(%rdi), %ymm3, %ymm4
	.loc 1 790 2
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 790 16
	vpand	928(%rdi), %ymm15, %ymm11
	.loc 1 790 47
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 790 74
	vpandn	%ymm13, %ymm11, %ymm11
	.loc 1 791 2
	vpand	1440(%rdi), %ymm6, %ymm14
	.loc 1 791 35
	vmovdqu	%ymm2, 128(%rsp)
	.loc 1 791 44
	vpand	1952(%rdi), %ymm1, %ymm2
	.loc 1 791 77
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 792 2
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 792 28
	vpand	2464(%rdi), %ymm5, %ymm11
	.loc 1 792 60
	vpand	2976(%rdi), %ymm7, %ymm14
	.loc 1 793 2
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 793 18
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 793 46
	vpand	3488(%rdi), %ymm9, %ymm11
	.loc 1 794 2
	vpand	448(%rdi), %ymm3, %ymm2
	.loc 1 794 33
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 794 49
	vpand	960(%rdi), %ymm15, %ymm11
	.loc 1 795 2
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 795 31
	vpandn	%ymm13, %ymm11, %ymm11
	.loc 1 795 57
	vpand	1472(%rdi), %ymm6, %ymm14
	.loc 1 795 90
	vmovdqu	%ymm4, 160(%rsp)
	.loc 1 796 2
	vpand	1984(%rdi), %ymm1, %ymm4
	.loc 1 796 36
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 796 51
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 797 2
	vpand	2496(%rdi), %ymm5, %ymm11
	.loc 1 797 34
	vpand	3008(%rdi), %ymm7, %ymm14
	.loc 1 797 68
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 798 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 798 31
	vpand	3520(%rdi), %ymm9, %ymm11
	.loc 1 798 63
	vpand	480(%rdi), %ymm3, %ymm4
	.loc 1 799 2
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 799 16
	vpand	992(%rdi), %ymm15, %ymm11
	.loc 1 799 47
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 799 74
	vpandn	%ymm13, %ymm11, %ymm11
	.loc 1 800 2
	vpand	1504(%rdi), %ymm6, %ymm14
	.loc 1 800 35
	vmovdqu	%ymm2, 192(%rsp)
	.loc 1 800 44
	vpand	2016(%rdi), %ymm1, %ymm2
	.loc 1 800 77
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 801 2
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 801 28
	vpand	2528(%rdi), %ymm5, %ymm11
	.loc 1 801 60
	vpand	3040(%rdi), %ymm7, %ymm14
	.loc 1 802 2
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 802 18
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 802 46
	vpand	3552(%rdi), %ymm9, %ymm11
	.loc 1 803 2
	vpandn	(%rdi), %ymm13, %ymm2
	.loc 1 803 43
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 803 59
	vpand	512(%rdi), %ymm3, %ymm11
	.loc 1 804 2
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 804 31
	vpand	1024(%rdi), %ymm15, %ymm14
	.loc 1 804 64
	vmovdqu	%ymm4, 224(%rsp)
	.loc 1 805 2
	vpand	1536(%rdi), %ymm6, %ymm4
	.loc 1 805 35
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 805 50
	vpor	%ymm4, %ymm11, %ymm11
	.loc 1 805 65
	vpand	2048(%rdi), %ymm1, %ymm4
	.loc 1 806 2
	vpand	2560(%rdi), %ymm5, %ymm14
	.loc 1 806 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 806 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 806 65
	vpand	3072(%rdi), %ymm7, %ymm4
	.loc 1 807 2
	vpand	3584(%rdi), %ymm9, %ymm14
	.loc 1 807 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 807 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 808 2
	vpandn	32(%rdi), %ymm13, %ymm4
	.loc 1 808 45
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 808 59
	vpand	544(%rdi), %ymm3, %ymm11
	.loc 1 809 2
	vpand	1056(%rdi), %ymm15, %ymm14
	.loc 1 809 35
	vmovdqu	%ymm2, 256(%rsp)
	.loc 1 809 44
	vpand	1568(%rdi), %ymm6, %ymm2
	.loc 1 809 76
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 810 2
	vpor	%ymm2, %ymm11, %ymm11
	.loc 1 810 16
	vpand	2080(%rdi), %ymm1, %ymm2
	.loc 1 810 49
	vpand	2592(%rdi), %ymm5, %ymm14
	.loc 1 810 82
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 811 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 811 17
	vpand	3104(%rdi), %ymm7, %ymm2
	.loc 1 811 50
	vpand	3616(%rdi), %ymm9, %ymm14
	.loc 1 811 83
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 812 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 812 17
	vpandn	64(%rdi), %ymm13, %ymm2
	.loc 1 812 59
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 813 2
	vpand	576(%rdi), %ymm3, %ymm11
	.loc 1 813 33
	vpand	1088(%rdi), %ymm15, %ymm14
	.loc 1 813 66
	vmovdqu	%ymm4, 288(%rsp)
	.loc 1 814 2
	vpand	1600(%rdi), %ymm6, %ymm4
	.loc 1 814 35
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 814 50
	vpor	%ymm4, %ymm11, %ymm11
	.loc 1 814 65
	vpand	2112(%rdi), %ymm1, %ymm4
	.loc 1 815 2
	vpand	2624(%rdi), %ymm5, %ymm14
	.loc 1 815 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 815 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 815 65
	vpand	3136(%rdi), %ymm7, %ymm4
	.loc 1 816 2
	vpand	3648(%rdi), %ymm9, %ymm14
	.loc 1 816 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 816 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 817 2
	vpandn	96(%rdi), %ymm13, %ymm4
	.loc 1 817 45
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 817 59
	vpand	608(%rdi), %ymm3, %ymm11
	.loc 1 818 2
	vpand	1120(%rdi), %ymm15, %ymm14
	.loc 1 818 35
	vmovdqu	%ymm2, 320(%rsp)
	.loc 1 818 45
	vpand	1632(%rdi), %ymm6, %ymm2
	.loc 1 818 77
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 819 2
	vpor	%ymm2, %ymm11, %ymm11
	.loc 1 819 16
	vpand	2144(%rdi), %ymm1, %ymm2
	.loc 1 819 49
	vpand	2656(%rdi), %ymm5, %ymm14
	.loc 1 819 82
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 820 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 820 17
	vpand	3168(%rdi), %ymm7, %ymm2
	.loc 1 820 50
	vpand	3680(%rdi), %ymm9, %ymm14
	.loc 1 820 83
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 821 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 821 17
	vpandn	128(%rdi), %ymm13, %ymm2
	.loc 1 821 60
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 822 2
	vpand	640(%rdi), %ymm3, %ymm11
	.loc 1 822 33
	vpand	1152(%rdi), %ymm15, %ymm14
	.loc 1 822 66
	vmovdqu	%ymm4, 352(%rsp)
	.loc 1 823 2
	vpand	1664(%rdi), %ymm6, %ymm4
	.loc 1 823 35
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 823 50
	vpor	%ymm4, %ymm11, %ymm11
	.loc 1 823 65
	vpand	2176(%rdi), %ymm1, %ymm4
	.loc 1 824 2
	vpand	2688(%rdi), %ymm5, %ymm14
	.loc 1 824 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 824 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 824 65
	vpand	3200(%rdi), %ymm7, %ymm4
	.loc 1 825 2
	vpand	3712(%rdi), %ymm9, %ymm14
	.loc 1 825 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 825 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 826 2
	vpandn	160(%rdi), %ymm13, %ymm4
	.loc 1 826 46
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 826 60
	vpand	672(%rdi), %ymm3, %ymm11
	.loc 1 827 2
	vpand	1184(%rdi), %ymm15, %ymm14
	.loc 1 827 35
	vmovdqu	%ymm2, 384(%rsp)
	.loc 1 827 45
	vpand	1696(%rdi), %ymm6, %ymm2
	.loc 1 827 77
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 828 2
	vpor	%ymm2, %ymm11, %ymm11
	.loc 1 828 16
	vpand	2208(%rdi), %ymm1, %ymm2
	.loc 1 828 49
	vpand	2720(%rdi), %ymm5, %ymm14
	.loc 1 828 82
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 829 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 829 17
	vpand	3232(%rdi), %ymm7, %ymm2
	.loc 1 829 50
	vpand	3744(%rdi), %ymm9, %ymm14
	.loc 1 829 83
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 830 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 830 17
	vpandn	192(%rdi), %ymm13, %ymm2
	.loc 1 830 60
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 831 2
	vpand	704(%rdi), %ymm3, %ymm11
	.loc 1 831 33
	vpand	1216(%rdi), %ymm15, %ymm14
	.loc 1 831 66
	vmovdqu	%ymm4, 416(%rsp)
	.loc 1 832 2
	vpand	1728(%rdi), %ymm6, %ymm4
	.loc 1 832 35
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 832 50
	vpor	%ymm4, %ymm11, %ymm11
	.loc 1 832 65
	vpand	2240(%rdi), %ymm1, %ymm4
	.loc 1 833 2
	vpand	2752(%rdi), %ymm5, %ymm14
	.loc 1 833 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 833 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 833 65
	vpand	3264(%rdi), %ymm7, %ymm4
	.loc 1 834 2
	vpand	3776(%rdi), %ymm9, %ymm14
	.loc 1 834 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 834 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 835 2
	vpandn	224(%rdi), %ymm13, %ymm4
	.loc 1 835 46
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 835 60
	vpand	736(%rdi), %ymm3, %ymm11
	.loc 1 836 2
	vpand	1248(%rdi), %ymm15, %ymm14
	.loc 1 836 35
	vmovdqu	%ymm2, 448(%rsp)
	.loc 1 836 45
	vpand	1760(%rdi), %ymm6, %ymm2
	.loc 1 836 77
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 837 2
	vpor	%ymm2, %ymm11, %ymm11
	.loc 1 837 16
	vpand	2272(%rdi), %ymm1, %ymm2
	.loc 1 837 49
	vpand	2784(%rdi), %ymm5, %ymm14
	.loc 1 837 82
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 838 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 838 17
	vpand	3296(%rdi), %ymm7, %ymm2
	.loc 1 838 50
	vpand	3808(%rdi), %ymm9, %ymm14
	.loc 1 838 83
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 839 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 839 17
	vpandn	256(%rdi), %ymm13, %ymm2
	.loc 1 839 60
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 840 2
	vpand	768(%rdi), %ymm3, %ymm11
	.loc 1 840 33
	vpand	1280(%rdi), %ymm15, %ymm14
	.loc 1 840 66
	vmovdqu	%ymm4, 480(%rsp)
	.loc 1 841 2
	vpand	1792(%rdi), %ymm6, %ymm4
	.loc 1 841 35
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 841 50
	vpor	%ymm4, %ymm11, %ymm11
	.loc 1 841 65
	vpand	2304(%rdi), %ymm1, %ymm4
	.loc 1 842 2
	vpand	2816(%rdi), %ymm5, %ymm14
	.loc 1 842 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 842 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 842 65
	vpand	3328(%rdi), %ymm7, %ymm4
	.loc 1 843 2
	vpand	3840(%rdi), %ymm9, %ymm14
	.loc 1 843 35
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 843 50
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 844 2
	vpandn	288(%rdi), %ymm13, %ymm4
	.loc 1 844 46
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 844 60
	vpand	800(%rdi), %ymm3, %ymm11
	.loc 1 845 2
	vpand	1312(%rdi), %ymm15, %ymm14
	.loc 1 845 35
	vmovdqu	%ymm2, 512(%rsp)
	.loc 1 845 45
	vpand	1824(%rdi), %ymm6, %ymm2
	.loc 1 845 77
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 846 2
	vpor	%ymm2, %ymm11, %ymm11
	.loc 1 846 16
	vpand	2336(%rdi), %ymm1, %ymm2
	.loc 1 846 49
	vpand	2848(%rdi), %ymm5, %ymm14
	.loc 1 846 82
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 847 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 847 17
	vpand	3360(%rdi), %ymm7, %ymm2
	.loc 1 847 50
	vpand	3872(%rdi), %ymm9, %ymm14
	.loc 1 847 83
	vpor	%ymm2, %ymm4, %ymm4
	.loc 1 848 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 848 17
	vpandn	320(%rdi), %ymm13, %ymm2
	.loc 1 848 60
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 848 76
	vpand	%ymm3, %ymm8, %ymm8
	.loc 1 849 2
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 849 16
	vpand	%ymm6, %ymm12, %ymm12
	.loc 1 849 32
	vpor	%ymm10, %ymm2, %ymm2
	.loc 1 849 46
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 849 61
	vpand	2368(%rdi), %ymm1, %ymm11
	.loc 1 850 2
	vpand	2880(%rdi), %ymm5, %ymm10
	.loc 1 850 34
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 850 48
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 850 62
	vpand	3392(%rdi), %ymm7, %ymm11
	.loc 1 851 2
	vpand	3904(%rdi), %ymm9, %ymm10
	.loc 1 851 34
	vpor	%ymm11, %ymm2, %ymm2
	.loc 1 851 48
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 852 2
	vpandn	352(%rdi), %ymm13, %ymm11
	.loc 1 852 45
	vpor	%ymm8, %ymm2, %ymm2
	.loc 1 852 59
	vpand	864(%rdi), %ymm3, %ymm8
	.loc 1 853 2
	vpand	1376(%rdi), %ymm15, %ymm10
	.loc 1 853 34
	vpand	1888(%rdi), %ymm6, %ymm12
	.loc 1 853 67
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 853 81
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 854 2
	vpand	2400(%rdi), %ymm1, %ymm10
	.loc 1 854 35
	vpand	2912(%rdi), %ymm5, %ymm12
	.loc 1 854 68
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 854 82
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 855 2
	vpand	3424(%rdi), %ymm7, %ymm10
	.loc 1 855 35
	vpand	3936(%rdi), %ymm9, %ymm12
	.loc 1 855 68
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 855 82
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 856 2
	vpandn	384(%rdi), %ymm13, %ymm10
	.loc 1 856 45
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 856 59
	vpand	896(%rdi), %ymm3, %ymm8
	.loc 1 857 2
	vpand	1408(%rdi), %ymm15, %ymm12
	.loc 1 857 35
	vpand	1920(%rdi), %ymm6, %ymm14
	.loc 1 857 68
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 857 83
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 858 2
	vpand	2432(%rdi), %ymm1, %ymm12
	.loc 1 858 36
	vpand	2944(%rdi), %ymm5, %ymm14
	.loc 1 858 69
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 858 84
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 859 2
	vpand	3456(%rdi), %ymm7, %ymm12
	.loc 1 859 36
	vpand	3968(%rdi), %ymm9, %ymm14
	.loc 1 859 69
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 859 84
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 860 2
	vpandn	416(%rdi), %ymm13, %ymm12
	.loc 1 860 46
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 860 60
	vpand	928(%rdi), %ymm3, %ymm8
	.loc 1 861 2
	vpand	1440(%rdi), %ymm15, %ymm14
	.loc 1 861 35
	vmovdqu	%ymm10, 544(%rsp)
	.loc 1 861 45
	vpand	1952(%rdi), %ymm6, %ymm10
	.loc 1 861 77
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 862 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 862 16
	vpand	2464(%rdi), %ymm1, %ymm10
	.loc 1 862 49
	vpand	2976(%rdi), %ymm5, %ymm14
	.loc 1 862 82
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 863 2
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 863 17
	vpand	3488(%rdi), %ymm7, %ymm10
	.loc 1 863 50
	vpand	4000(%rdi), %ymm9, %ymm14
	.loc 1 863 83
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 864 2
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 864 17
	vpandn	448(%rdi), %ymm13, %ymm10
	.loc 1 864 60
	vpor	%ymm8, %ymm12, %ymm12
	.loc 1 865 2
	vpand	960(%rdi), %ymm3, %ymm8
	.loc 1 865 33
	vpand	1472(%rdi), %ymm15, %ymm14
	.loc 1 865 66
	vmovdqu	%ymm12, 576(%rsp)
	.loc 1 866 2
	vpand	1984(%rdi), %ymm6, %ymm12
	.loc 1 866 35
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 866 50
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 866 65
	vpand	2496(%rdi), %ymm1, %ymm12
	.loc 1 867 2
	vpand	3008(%rdi), %ymm5, %ymm14
	.loc 1 867 35
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 867 50
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 867 65
	vpand	3520(%rdi), %ymm7, %ymm12
	.loc 1 868 2
	vpand	4032(%rdi), %ymm9, %ymm14
	.loc 1 868 35
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 868 50
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 869 2
	vpandn	480(%rdi), %ymm13, %ymm13
	.loc 1 869 45
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 869 59
	vpand	992(%rdi), %ymm3, %ymm3
	.loc 1 870 2
	vpand	1504(%rdi), %ymm15, %ymm15
	.loc 1 870 34
	vpand	2016(%rdi), %ymm6, %ymm6
	.loc 1 870 66
	vpor	%ymm15, %ymm13, %ymm13
	.loc 1 870 80
	vpor	%ymm6, %ymm3, %ymm3
	.loc 1 871 2
	vpand	2528(%rdi), %ymm1, %ymm1
	.loc 1 871 36
	vpand	3040(%rdi), %ymm5, %ymm5
	.loc 1 871 68
	vpor	%ymm1, %ymm13, %ymm13
	.loc 1 871 83
	vpor	%ymm5, %ymm3, %ymm3
	.loc 1 872 2
	vpand	3552(%rdi), %ymm7, %ymm7
	.loc 1 872 36
	vpand	4064(%rdi), %ymm9, %ymm9
	.loc 1 872 68
	vpor	%ymm7, %ymm13, %ymm13
	.loc 1 872 83
	vpor	%ymm9, %ymm3, %ymm3
	.loc 1 873 2
	vmovdqu	32(%rsp), %ymm5
	.loc 1 873 11
	vpand	%ymm5, %ymm0, %ymm9
	.loc 1 873 26
	vpor	%ymm3, %ymm13, %ymm13
	.loc 1 873 40
	vmovdqu	(%rsp), %ymm8
	.loc 1 873 49
	vpand	%ymm8, %ymm9, %ymm3
	.loc 1 873 63
	vpor	%ymm0, %ymm5, %ymm15
	.loc 1 873 78
	vpxor	%ymm3, %ymm0, %ymm6
	.loc 1 874 2
	vpandn	%ymm8, %ymm15, %ymm1
	.loc 1 874 29
	vpxor	%ymm15, %ymm0, %ymm12
	.loc 1 874 45
	vpandn	%ymm8, %ymm5, %ymm14
	.loc 1 874 72
	vpxor	%ymm12, %ymm1, %ymm7
	.loc 1 874 89
	vmovdqu	%ymm0, 608(%rsp)
	.loc 1 875 2
	vpxor	%ymm15, %ymm5, %ymm0
	.loc 1 875 17
	vmovdqu	%ymm3, 640(%rsp)
	.loc 1 875 27
	vpand	%ymm12, %ymm8, %ymm3
	.loc 1 875 42
	vmovdqu	%ymm13, 672(%rsp)
	.loc 1 875 52
	vpxor	%ymm0, %ymm14, %ymm13
	.loc 1 875 68
	vmovdqu	%ymm10, 704(%rsp)
	.loc 1 876 2
	vpandn	%ymm8, %ymm0, %ymm10
	.loc 1 876 29
	vmovdqu	%ymm11, 736(%rsp)
	.loc 1 876 39
	vpxor	%ymm13, %ymm9, %ymm11
	.loc 1 876 53
	vmovdqu	%ymm2, 768(%rsp)
	.loc 1 876 63
	vpxor	%ymm10, %ymm5, %ymm2
	.loc 1 876 77
	vpxor	%ymm10, %ymm14, %ymm14
	.loc 1 877 2
	vmovdqu	%ymm10, 800(%rsp)
	.loc 1 877 12
	vpxor	%ymm3, %ymm0, %ymm10
	.loc 1 877 27
	vpxor	%ymm12, %ymm0, %ymm0
	.loc 1 877 44
	vmovdqu	%ymm12, 832(%rsp)
	.loc 1 877 55
	vpxor	%ymm10, %ymm1, %ymm12
	.loc 1 877 71
	vmovdqu	%ymm1, 864(%rsp)
	.loc 1 878 2
	vpandn	%ymm8, %ymm0, %ymm1
	.loc 1 878 30
	vmovdqu	%ymm3, 896(%rsp)
	.loc 1 878 40
	vpxor	%ymm14, %ymm15, %ymm3
	.loc 1 878 55
	vmovdqu	%ymm14, 928(%rsp)
	.loc 1 878 66
	vpxor	%ymm1, %ymm0, %ymm14
	.loc 1 878 83
	vmovdqu	%ymm1, 960(%rsp)
	.loc 1 879 2
	vmovdqu	64(%rsp), %ymm1
	.loc 1 879 12
	vmovdqu	%ymm0, 992(%rsp)
	.loc 1 879 23
	vpor	128(%rsp), %ymm1, %ymm0
	.loc 1 879 39
	vmovdqu	96(%rsp), %ymm5
	.loc 1 879 48
	vmovdqu	%ymm15, 1024(%rsp)
	.loc 1 879 58
	vpor	160(%rsp), %ymm5, %ymm15
	.loc 1 879 72
	vpor	192(%rsp), %ymm0, %ymm0
	.loc 1 880 2
	vpor	224(%rsp), %ymm15, %ymm15
	.loc 1 880 16
	vpandn	256(%rsp), %ymm0, %ymm0
	.loc 1 880 44
	vpandn	288(%rsp), %ymm15, %ymm15
	.loc 1 880 70
	vmovdqu	%ymm4, 1056(%rsp)
	.loc 1 880 81
	vpand	480(%rsp), %ymm9, %ymm4
	.loc 1 881 2
	vpand	%ymm15, %ymm0, %ymm0
	.loc 1 881 18
	vpand	448(%rsp), %ymm10, %ymm15
	.loc 1 881 33
	vpxor	448(%rsp), %ymm10, %ymm5
	.loc 1 881 48
	vpandn	416(%rsp), %ymm14, %ymm1
	.loc 1 881 77
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 882 2
	vpxor	416(%rsp), %ymm14, %ymm5
	.loc 1 882 18
	vpor	%ymm4, %ymm15, %ymm15
	.loc 1 882 33
	vpandn	384(%rsp), %ymm12, %ymm4
	.loc 1 882 62
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 883 2
	vpxor	384(%rsp), %ymm12, %ymm15
	.loc 1 883 18
	vpor	%ymm5, %ymm1, %ymm1
	.loc 1 883 34
	vpand	352(%rsp), %ymm3, %ymm5
	.loc 1 883 49
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 883 76
	vpxor	352(%rsp), %ymm3, %ymm1
	.loc 1 884 2
	vpor	%ymm15, %ymm4, %ymm4
	.loc 1 884 18
	vpand	320(%rsp), %ymm8, %ymm15
	.loc 1 884 33
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 884 50
	vpxor	320(%rsp), %ymm8, %ymm1
	.loc 1 884 66
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 884 81
	vpxor	%ymm6, %ymm9, %ymm4
	.loc 1 885 2
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 885 17
	vpxor	%ymm10, %ymm7, %ymm1
	.loc 1 885 33
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 885 47
	vpxor	%ymm14, %ymm13, %ymm5
	.loc 1 885 62
	vpand	%ymm15, %ymm0, %ymm0
	.loc 1 885 78
	vpxor	%ymm12, %ymm11, %ymm15
	.loc 1 886 2
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 886 31
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 886 48
	vpxor	%ymm6, %ymm4, %ymm4
	.loc 1 886 64
	vpxor	%ymm7, %ymm1, %ymm1
	.loc 1 887 2
	vpandn	%ymm0, %ymm5, %ymm5
	.loc 1 887 29
	vmovdqu	%ymm14, 1088(%rsp)
	.loc 1 887 40
	vpandn	%ymm0, %ymm15, %ymm14
	.loc 1 887 68
	vpxor	%ymm13, %ymm5, %ymm5
	.loc 1 887 82
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 888 2
	vmovdqu	%ymm7, 1120(%rsp)
	.loc 1 888 13
	vpxor	%ymm3, %ymm2, %ymm7
	.loc 1 888 28
	vmovdqu	%ymm9, 1152(%rsp)
	.loc 1 888 38
	vmovdqu	320(%rsp), %ymm9
	.loc 1 888 48
	vmovdqu	%ymm13, 320(%rsp)
	.loc 1 888 58
	vpandn	%ymm0, %ymm9, %ymm13
	.loc 1 889 2
	vpand	%ymm0, %ymm7, %ymm7
	.loc 1 889 19
	vpor	64(%rsp), %ymm13, %ymm13
	.loc 1 889 33
	vpxor	%ymm2, %ymm7, %ymm7
	.loc 1 889 49
	vmovdqu	%ymm6, 64(%rsp)
	.loc 1 889 58
	vmovdqu	352(%rsp), %ymm6
	.loc 1 889 68
	vmovdqu	%ymm7, 352(%rsp)
	.loc 1 890 2
	vpandn	%ymm0, %ymm6, %ymm7
	.loc 1 890 30
	vmovdqu	%ymm14, 1184(%rsp)
	.loc 1 890 41
	vmovdqu	384(%rsp), %ymm14
	.loc 1 890 52
	vmovdqu	%ymm5, 384(%rsp)
	.loc 1 890 62
	vpandn	%ymm0, %ymm14, %ymm5
	.loc 1 891 2
	vpor	96(%rsp), %ymm7, %ymm7
	.loc 1 891 18
	vpor	128(%rsp), %ymm5, %ymm5
	.loc 1 891 32
	vmovdqu	%ymm1, 128(%rsp)
	.loc 1 891 42
	vmovdqu	416(%rsp), %ymm1
	.loc 1 891 53
	vmovdqu	%ymm4, 416(%rsp)
	.loc 1 891 63
	vpandn	%ymm0, %ymm1, %ymm4
	.loc 1 892 2
	vmovdqu	%ymm7, 96(%rsp)
	.loc 1 892 13
	vmovdqu	448(%rsp), %ymm7
	.loc 1 892 24
	vmovdqu	%ymm13, 448(%rsp)
	.loc 1 892 34
	vpandn	%ymm0, %ymm7, %ymm13
	.loc 1 892 62
	vpor	160(%rsp), %ymm4, %ymm4
	.loc 1 892 78
	vpor	192(%rsp), %ymm13, %ymm13
	.loc 1 892 92
	vmovdqu	%ymm13, 192(%rsp)
	.loc 1 893 2
	vmovdqu	480(%rsp), %ymm13
	.loc 1 893 12
	vmovdqu	%ymm4, 480(%rsp)
	.loc 1 893 22
	vpandn	%ymm0, %ymm13, %ymm4
	.loc 1 893 50
	vmovdqu	%ymm5, 160(%rsp)
	.loc 1 893 60
	vmovdqu	512(%rsp), %ymm5
	.loc 1 893 70
	vpandn	%ymm0, %ymm5, %ymm5
	.loc 1 894 2
	vpor	224(%rsp), %ymm4, %ymm4
	.loc 1 894 18
	vpandn	256(%rsp), %ymm5, %ymm5
	.loc 1 894 44
	vmovdqu	%ymm4, 256(%rsp)
	.loc 1 894 54
	vmovdqu	1056(%rsp), %ymm4
	.loc 1 894 65
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 895 2
	vmovdqu	%ymm5, 1056(%rsp)
	.loc 1 895 11
	vpxor	768(%rsp), %ymm9, %ymm5
	.loc 1 895 26
	vpandn	288(%rsp), %ymm4, %ymm4
	.loc 1 895 54
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 895 69
	vmovdqu	%ymm4, 288(%rsp)
	.loc 1 895 79
	vpxor	736(%rsp), %ymm6, %ymm4
	.loc 1 896 2
	vpxor	%ymm5, %ymm9, %ymm9
	.loc 1 896 16
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 896 33
	vpxor	544(%rsp), %ymm14, %ymm5
	.loc 1 896 49
	vpxor	%ymm4, %ymm6, %ymm6
	.loc 1 896 64
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 896 79
	vpxor	576(%rsp), %ymm1, %ymm4
	.loc 1 897 2
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 897 18
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 897 35
	vpxor	704(%rsp), %ymm7, %ymm5
	.loc 1 897 51
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 897 68
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 897 83
	vpxor	672(%rsp), %ymm13, %ymm4
	.loc 1 898 2
	vpxor	%ymm5, %ymm7, %ymm7
	.loc 1 898 18
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 898 35
	vpxor	glob_data + 0(%rip), %ymm0, %ymm5
	.loc 1 898 76
	vpxor	%ymm4, %ymm13, %ymm13
	.loc 1 899 2
	vpand	1024(%rsp), %ymm5, %ymm4
	.loc 1 899 18
	vpxor	%ymm11, %ymm3, %ymm3
	.loc 1 899 32
	vpxor	%ymm12, %ymm2, %ymm2
	.loc 1 899 47
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 899 63
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 900 2
	vpand	32(%rsp), %ymm8, %ymm12
	.loc 1 900 17
	vpand	%ymm5, %ymm15, %ymm8
	.loc 1 900 31
	vmovdqu	%ymm3, 672(%rsp)
	.loc 1 900 41
	vpxor	992(%rsp), %ymm12, %ymm3
	.loc 1 900 57
	vmovdqu	%ymm0, 704(%rsp)
	.loc 1 900 68
	vpxor	992(%rsp), %ymm15, %ymm0
	.loc 1 900 84
	vpxor	%ymm3, %ymm2, %ymm2
	.loc 1 901 2
	vpxor	%ymm0, %ymm8, %ymm8
	.loc 1 901 17
	vmovdqu	%ymm15, 576(%rsp)
	.loc 1 901 27
	vpxor	960(%rsp), %ymm11, %ymm15
	.loc 1 901 42
	vpxor	%ymm12, %ymm11, %ymm11
	.loc 1 901 57
	vmovdqu	%ymm12, 544(%rsp)
	.loc 1 901 68
	vpandn	%ymm5, %ymm15, %ymm12
	.loc 1 902 2
	vmovdqu	%ymm15, 736(%rsp)
	.loc 1 902 12
	vpxor	%ymm11, %ymm10, %ymm15
	.loc 1 902 26
	vpxor	%ymm11, %ymm12, %ymm12
	.loc 1 902 42
	vmovdqu	%ymm11, 768(%rsp)
	.loc 1 902 52
	vpand	%ymm15, %ymm5, %ymm11
	.loc 1 902 66
	vmovdqu	%ymm10, 224(%rsp)
	.loc 1 902 76
	vpxor	640(%rsp), %ymm3, %ymm10
	.loc 1 902 91
	vmovdqu	%ymm3, 512(%rsp)
	.loc 1 903 2
	vpxor	928(%rsp), %ymm15, %ymm3
	.loc 1 903 17
	vmovdqu	%ymm15, 1216(%rsp)
	.loc 1 903 27
	vpxor	%ymm10, %ymm11, %ymm15
	.loc 1 903 41
	vpxor	%ymm3, %ymm11, %ymm11
	.loc 1 903 55
	vmovdqu	%ymm3, 1248(%rsp)
	.loc 1 903 65
	vmovdqu	448(%rsp), %ymm3
	.loc 1 903 75
	vmovdqu	%ymm5, 448(%rsp)
	.loc 1 903 85
	vpor	160(%rsp), %ymm3, %ymm5
	.loc 1 904 2
	vmovdqu	%ymm0, 1280(%rsp)
	.loc 1 904 13
	vmovdqu	96(%rsp), %ymm0
	.loc 1 904 24
	vmovdqu	%ymm10, 96(%rsp)
	.loc 1 904 34
	vpor	480(%rsp), %ymm0, %ymm10
	.loc 1 904 49
	vmovdqu	%ymm13, 1312(%rsp)
	.loc 1 904 59
	vpandn	%ymm6, %ymm4, %ymm13
	.loc 1 904 86
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 905 2
	vpand	%ymm2, %ymm9, %ymm10
	.loc 1 905 16
	vmovdqu	%ymm7, 1344(%rsp)
	.loc 1 905 27
	vpxor	%ymm2, %ymm9, %ymm7
	.loc 1 905 42
	vmovdqu	%ymm1, 1376(%rsp)
	.loc 1 905 53
	vpandn	288(%rsp), %ymm8, %ymm1
	.loc 1 905 80
	vpand	%ymm7, %ymm13, %ymm13
	.loc 1 906 2
	vpxor	288(%rsp), %ymm8, %ymm7
	.loc 1 906 17
	vpor	%ymm13, %ymm10, %ymm10
	.loc 1 906 31
	vpandn	1056(%rsp), %ymm12, %ymm13
	.loc 1 906 58
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 906 86
	vpxor	1056(%rsp), %ymm12, %ymm10
	.loc 1 907 2
	vpor	%ymm7, %ymm1, %ymm1
	.loc 1 907 19
	vmovdqu	256(%rsp), %ymm7
	.loc 1 907 29
	vmovdqu	%ymm14, 256(%rsp)
	.loc 1 907 40
	vpandn	%ymm15, %ymm7, %ymm14
	.loc 1 907 68
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 908 2
	vpxor	%ymm15, %ymm7, %ymm1
	.loc 1 908 18
	vpor	%ymm10, %ymm13, %ymm13
	.loc 1 908 32
	vmovdqu	192(%rsp), %ymm10
	.loc 1 908 41
	vmovdqu	%ymm6, 192(%rsp)
	.loc 1 908 51
	vpandn	%ymm11, %ymm10, %ymm6
	.loc 1 909 2
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 909 30
	vpxor	%ymm10, %ymm11, %ymm11
	.loc 1 909 44
	vpor	%ymm1, %ymm14, %ymm14
	.loc 1 909 61
	vpxor	416(%rsp), %ymm4, %ymm4
	.loc 1 910 2
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 910 29
	vpxor	128(%rsp), %ymm2, %ymm2
	.loc 1 910 43
	vpor	%ymm11, %ymm6, %ymm6
	.loc 1 910 57
	vpxor	384(%rsp), %ymm8, %ymm8
	.loc 1 910 72
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 911 2
	vpxor	1184(%rsp), %ymm12, %ymm12
	.loc 1 911 19
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 911 35
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 911 49
	vpxor	416(%rsp), %ymm4, %ymm4
	.loc 1 911 65
	vpxor	128(%rsp), %ymm2, %ymm2
	.loc 1 912 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 912 28
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 912 56
	vpxor	384(%rsp), %ymm8, %ymm8
	.loc 1 912 71
	vpxor	1184(%rsp), %ymm12, %ymm12
	.loc 1 913 2
	vpxor	352(%rsp), %ymm15, %ymm15
	.loc 1 913 17
	vpand	%ymm5, %ymm10, %ymm11
	.loc 1 913 31
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 913 45
	vpor	%ymm11, %ymm3, %ymm3
	.loc 1 913 59
	vpxor	352(%rsp), %ymm15, %ymm15
	.loc 1 913 74
	vpand	%ymm5, %ymm7, %ymm11
	.loc 1 913 89
	vmovdqu	1056(%rsp), %ymm13
	.loc 1 914 2
	vpandn	%ymm5, %ymm13, %ymm6
	.loc 1 914 28
	vpor	%ymm11, %ymm0, %ymm0
	.loc 1 914 44
	vpor	160(%rsp), %ymm6, %ymm6
	.loc 1 914 59
	vmovdqu	288(%rsp), %ymm11
	.loc 1 914 68
	vpandn	%ymm5, %ymm11, %ymm1
	.loc 1 915 2
	vpxor	%ymm9, %ymm10, %ymm14
	.loc 1 915 17
	vpor	480(%rsp), %ymm1, %ymm1
	.loc 1 915 33
	vpandn	%ymm5, %ymm14, %ymm14
	.loc 1 915 61
	vmovdqu	%ymm15, 480(%rsp)
	.loc 1 915 70
	vpxor	192(%rsp), %ymm7, %ymm15
	.loc 1 915 86
	vpxor	%ymm14, %ymm10, %ymm10
	.loc 1 916 2
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 916 28
	vpxor	256(%rsp), %ymm13, %ymm14
	.loc 1 916 44
	vpxor	%ymm15, %ymm7, %ymm7
	.loc 1 916 60
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 916 76
	vpxor	1376(%rsp), %ymm11, %ymm15
	.loc 1 917 2
	vpxor	%ymm14, %ymm13, %ymm13
	.loc 1 917 17
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 917 31
	vpxor	1344(%rsp), %ymm9, %ymm14
	.loc 1 917 47
	vpxor	%ymm15, %ymm11, %ymm11
	.loc 1 917 61
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 917 77
	vmovdqu	1312(%rsp), %ymm15
	.loc 1 918 2
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 918 17
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 918 32
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 918 46
	vmovdqu	64(%rsp), %ymm14
	.loc 1 918 56
	vmovdqu	%ymm9, 64(%rsp)
	.loc 1 918 65
	vpxor	96(%rsp), %ymm14, %ymm9
	.loc 1 918 81
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 919 2
	vmovdqu	%ymm15, 192(%rsp)
	.loc 1 919 11
	vpor	704(%rsp), %ymm5, %ymm15
	.loc 1 919 26
	vmovdqu	%ymm12, 1312(%rsp)
	.loc 1 919 36
	vpxor	896(%rsp), %ymm9, %ymm12
	.loc 1 919 52
	vpxor	glob_data + 0(%rip), %ymm15, %ymm15
	.loc 1 919 92
	vmovdqu	%ymm8, 896(%rsp)
	.loc 1 920 2
	vmovdqu	1280(%rsp), %ymm8
	.loc 1 920 12
	vpxor	1024(%rsp), %ymm8, %ymm8
	.loc 1 920 27
	vmovdqu	%ymm2, 1280(%rsp)
	.loc 1 920 36
	vpandn	%ymm15, %ymm9, %ymm2
	.loc 1 920 62
	vmovdqu	%ymm4, 1344(%rsp)
	.loc 1 920 72
	vpand	704(%rsp), %ymm5, %ymm4
	.loc 1 921 2
	vpxor	%ymm12, %ymm2, %ymm2
	.loc 1 921 17
	vpxor	glob_data + 0(%rip), %ymm4, %ymm4
	.loc 1 921 59
	vpandn	448(%rsp), %ymm2, %ymm2
	.loc 1 921 86
	vmovdqu	%ymm12, 1376(%rsp)
	.loc 1 922 2
	vmovdqu	864(%rsp), %ymm12
	.loc 1 922 13
	vmovdqu	%ymm5, 256(%rsp)
	.loc 1 922 23
	vpxor	1248(%rsp), %ymm12, %ymm5
	.loc 1 922 39
	vpxor	%ymm8, %ymm2, %ymm2
	.loc 1 922 53
	vpand	%ymm5, %ymm15, %ymm12
	.loc 1 922 68
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 923 2
	vmovdqu	%ymm6, 288(%rsp)
	.loc 1 923 12
	vpxor	608(%rsp), %ymm8, %ymm6
	.loc 1 923 27
	vpxor	576(%rsp), %ymm2, %ymm2
	.loc 1 923 42
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 923 58
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 923 74
	vmovdqu	448(%rsp), %ymm5
	.loc 1 924 2
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 924 30
	vmovdqu	224(%rsp), %ymm6
	.loc 1 924 40
	vmovdqu	%ymm1, 224(%rsp)
	.loc 1 924 50
	vpxor	736(%rsp), %ymm6, %ymm1
	.loc 1 924 66
	vpxor	%ymm14, %ymm12, %ymm12
	.loc 1 924 83
	vmovdqu	%ymm10, 576(%rsp)
	.loc 1 925 2
	vpxor	320(%rsp), %ymm9, %ymm10
	.loc 1 925 17
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 925 34
	vmovdqu	%ymm9, 320(%rsp)
	.loc 1 925 44
	vpandn	%ymm15, %ymm10, %ymm9
	.loc 1 925 70
	vpxor	%ymm1, %ymm12, %ymm12
	.loc 1 926 2
	vpxor	1248(%rsp), %ymm1, %ymm1
	.loc 1 926 19
	vpxor	1216(%rsp), %ymm14, %ymm14
	.loc 1 926 36
	vpxor	%ymm1, %ymm9, %ymm9
	.loc 1 926 51
	vmovdqu	%ymm7, 160(%rsp)
	.loc 1 926 62
	vpxor	%ymm10, %ymm8, %ymm7
	.loc 1 927 2
	vpandn	%ymm5, %ymm9, %ymm9
	.loc 1 927 28
	vmovdqu	%ymm8, 1056(%rsp)
	.loc 1 927 38
	vpxor	1024(%rsp), %ymm1, %ymm8
	.loc 1 927 54
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 927 69
	vmovdqu	%ymm1, 352(%rsp)
	.loc 1 928 2
	vpandn	%ymm15, %ymm8, %ymm1
	.loc 1 928 29
	vpand	%ymm4, %ymm9, %ymm9
	.loc 1 928 44
	vmovdqu	%ymm14, 1184(%rsp)
	.loc 1 928 55
	vpxor	768(%rsp), %ymm8, %ymm14
	.loc 1 928 71
	vpxor	%ymm7, %ymm9, %ymm9
	.loc 1 929 2
	vpxor	%ymm14, %ymm1, %ymm1
	.loc 1 929 19
	vmovdqu	%ymm14, 768(%rsp)
	.loc 1 929 30
	vpxor	96(%rsp), %ymm7, %ymm14
	.loc 1 929 47
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 929 63
	vpxor	%ymm14, %ymm6, %ymm6
	.loc 1 929 78
	vpxor	%ymm14, %ymm1, %ymm1
	.loc 1 930 2
	vpxor	%ymm8, %ymm7, %ymm7
	.loc 1 930 18
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 930 35
	vpand	%ymm7, %ymm15, %ymm14
	.loc 1 930 51
	vpxor	%ymm6, %ymm1, %ymm1
	.loc 1 930 67
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 930 83
	vmovdqu	%ymm8, 96(%rsp)
	.loc 1 931 2
	vpxor	1216(%rsp), %ymm7, %ymm8
	.loc 1 931 18
	vmovdqu	%ymm7, 384(%rsp)
	.loc 1 931 29
	vpor	%ymm0, %ymm3, %ymm7
	.loc 1 931 45
	vpxor	%ymm8, %ymm14, %ymm14
	.loc 1 931 61
	vmovdqu	%ymm6, 128(%rsp)
	.loc 1 931 71
	vpxor	%ymm8, %ymm10, %ymm6
	.loc 1 932 2
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 932 19
	vpxor	928(%rsp), %ymm8, %ymm8
	.loc 1 932 34
	vpxor	%ymm14, %ymm6, %ymm6
	.loc 1 932 49
	vpxor	%ymm8, %ymm14, %ymm14
	.loc 1 932 65
	vmovdqu	%ymm10, 416(%rsp)
	.loc 1 932 75
	vpandn	%ymm11, %ymm2, %ymm10
	.loc 1 933 2
	vmovdqu	%ymm4, 1408(%rsp)
	.loc 1 933 13
	vpandn	%ymm13, %ymm12, %ymm4
	.loc 1 933 41
	vpxor	%ymm12, %ymm13, %ymm5
	.loc 1 933 56
	vmovdqu	%ymm8, 1440(%rsp)
	.loc 1 933 66
	vpor	160(%rsp), %ymm9, %ymm8
	.loc 1 934 2
	vpandn	%ymm10, %ymm5, %ymm5
	.loc 1 934 28
	vpxor	160(%rsp), %ymm9, %ymm10
	.loc 1 934 43
	vpor	%ymm5, %ymm4, %ymm4
	.loc 1 934 59
	vpor	576(%rsp), %ymm1, %ymm5
	.loc 1 934 75
	vpand	%ymm10, %ymm4, %ymm4
	.loc 1 935 2
	vpxor	576(%rsp), %ymm1, %ymm10
	.loc 1 935 18
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 935 46
	vmovdqu	224(%rsp), %ymm8
	.loc 1 935 55
	vmovdqu	%ymm15, 224(%rsp)
	.loc 1 935 65
	vpandn	%ymm6, %ymm8, %ymm15
	.loc 1 936 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 936 30
	vpxor	%ymm6, %ymm8, %ymm10
	.loc 1 936 44
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 936 72
	vmovdqu	288(%rsp), %ymm5
	.loc 1 936 82
	vmovdqu	%ymm11, 288(%rsp)
	.loc 1 937 2
	vpandn	%ymm14, %ymm5, %ymm11
	.loc 1 937 29
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 937 45
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 937 61
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 938 2
	vpxor	1344(%rsp), %ymm2, %ymm2
	.loc 1 938 16
	vpor	%ymm14, %ymm15, %ymm15
	.loc 1 938 31
	vpxor	1280(%rsp), %ymm12, %ymm12
	.loc 1 938 47
	vpandn	%ymm15, %ymm11, %ymm11
	.loc 1 938 73
	vpxor	896(%rsp), %ymm9, %ymm9
	.loc 1 939 2
	vpor	%ymm11, %ymm7, %ymm7
	.loc 1 939 18
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 939 34
	vpandn	%ymm2, %ymm7, %ymm11
	.loc 1 939 61
	vpor	%ymm7, %ymm12, %ymm12
	.loc 1 939 78
	vpxor	1344(%rsp), %ymm11, %ymm11
	.loc 1 940 2
	vpxor	1280(%rsp), %ymm12, %ymm12
	.loc 1 940 18
	vpor	%ymm7, %ymm9, %ymm9
	.loc 1 940 33
	vpor	%ymm7, %ymm1, %ymm1
	.loc 1 940 50
	vpxor	896(%rsp), %ymm9, %ymm9
	.loc 1 940 64
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 940 80
	vpxor	480(%rsp), %ymm6, %ymm6
	.loc 1 941 2
	vpandn	%ymm5, %ymm7, %ymm15
	.loc 1 941 29
	vpandn	%ymm6, %ymm7, %ymm10
	.loc 1 941 56
	vpor	%ymm15, %ymm3, %ymm3
	.loc 1 941 70
	vpxor	480(%rsp), %ymm10, %ymm10
	.loc 1 942 2
	vpandn	%ymm8, %ymm7, %ymm15
	.loc 1 942 29
	vpxor	576(%rsp), %ymm5, %ymm6
	.loc 1 942 44
	vpor	%ymm15, %ymm0, %ymm0
	.loc 1 942 60
	vpandn	%ymm6, %ymm7, %ymm15
	.loc 1 943 2
	vpxor	160(%rsp), %ymm8, %ymm6
	.loc 1 943 17
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 943 31
	vpandn	%ymm6, %ymm7, %ymm15
	.loc 1 943 58
	vpxor	576(%rsp), %ymm13, %ymm6
	.loc 1 943 73
	vpxor	%ymm15, %ymm8, %ymm8
	.loc 1 944 2
	vpor	%ymm7, %ymm6, %ymm6
	.loc 1 944 17
	vmovdqu	160(%rsp), %ymm15
	.loc 1 944 27
	vpxor	288(%rsp), %ymm15, %ymm2
	.loc 1 944 42
	vpxor	576(%rsp), %ymm6, %ymm6
	.loc 1 944 57
	vpor	%ymm7, %ymm2, %ymm2
	.loc 1 944 72
	vpxor	64(%rsp), %ymm13, %ymm4
	.loc 1 944 87
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 945 2
	vpandn	%ymm4, %ymm7, %ymm2
	.loc 1 945 30
	vmovdqu	192(%rsp), %ymm4
	.loc 1 945 40
	vpxor	288(%rsp), %ymm4, %ymm4
	.loc 1 945 57
	vpxor	%ymm2, %ymm13, %ymm13
	.loc 1 945 71
	vpandn	%ymm4, %ymm7, %ymm2
	.loc 1 946 2
	vmovdqu	256(%rsp), %ymm4
	.loc 1 946 13
	vpandn	%ymm7, %ymm4, %ymm14
	.loc 1 946 42
	vpxor	288(%rsp), %ymm2, %ymm2
	.loc 1 946 57
	vmovdqu	%ymm2, 288(%rsp)
	.loc 1 946 66
	vmovdqu	704(%rsp), %ymm2
	.loc 1 946 76
	vmovdqu	%ymm10, 192(%rsp)
	.loc 1 947 2
	vpandn	%ymm14, %ymm2, %ymm10
	.loc 1 947 29
	vmovdqu	%ymm1, 64(%rsp)
	.loc 1 947 39
	vpandn	%ymm4, %ymm7, %ymm1
	.loc 1 947 68
	vmovdqu	1184(%rsp), %ymm4
	.loc 1 947 79
	vmovdqu	%ymm7, 1184(%rsp)
	.loc 1 948 2
	vpandn	%ymm10, %ymm4, %ymm7
	.loc 1 948 30
	vmovdqu	%ymm3, 576(%rsp)
	.loc 1 948 39
	vpor	%ymm1, %ymm2, %ymm3
	.loc 1 948 54
	vpxor	320(%rsp), %ymm7, %ymm7
	.loc 1 949 2
	vpxor	glob_data + 0(%rip), %ymm3, %ymm3
	.loc 1 949 42
	vpandn	224(%rsp), %ymm7, %ymm7
	.loc 1 949 71
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 950 2
	vpxor	1440(%rsp), %ymm7, %ymm7
	.loc 1 950 19
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 950 61
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 950 77
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 951 2
	vpxor	832(%rsp), %ymm7, %ymm7
	.loc 1 951 19
	vpxor	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 951 61
	vpandn	448(%rsp), %ymm7, %ymm7
	.loc 1 951 90
	vmovdqu	1376(%rsp), %ymm2
	.loc 1 952 2
	vpxor	1440(%rsp), %ymm2, %ymm2
	.loc 1 952 17
	vpxor	864(%rsp), %ymm7, %ymm7
	.loc 1 952 34
	vmovdqu	%ymm9, 1440(%rsp)
	.loc 1 952 43
	vpxor	736(%rsp), %ymm2, %ymm9
	.loc 1 952 58
	vpandn	%ymm14, %ymm7, %ymm7
	.loc 1 952 87
	vmovdqu	%ymm12, 736(%rsp)
	.loc 1 953 2
	vpand	%ymm9, %ymm10, %ymm12
	.loc 1 953 17
	vpxor	672(%rsp), %ymm7, %ymm7
	.loc 1 953 34
	vpxor	608(%rsp), %ymm9, %ymm9
	.loc 1 953 49
	vpand	1408(%rsp), %ymm7, %ymm7
	.loc 1 953 66
	vpxor	%ymm9, %ymm12, %ymm12
	.loc 1 953 82
	vpxor	1056(%rsp), %ymm7, %ymm7
	.loc 1 954 2
	vpandn	224(%rsp), %ymm12, %ymm12
	.loc 1 954 31
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 954 60
	vmovdqu	%ymm11, 1056(%rsp)
	.loc 1 954 69
	vpxor	128(%rsp), %ymm9, %ymm11
	.loc 1 954 84
	vpxor	%ymm2, %ymm7, %ymm7
	.loc 1 955 2
	vpxor	%ymm11, %ymm12, %ymm12
	.loc 1 955 18
	vpxor	1152(%rsp), %ymm9, %ymm9
	.loc 1 955 33
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 955 61
	vpxor	(%rsp), %ymm9, %ymm2
	.loc 1 955 75
	vpxor	1120(%rsp), %ymm12, %ymm12
	.loc 1 956 2
	vmovdqu	%ymm0, 128(%rsp)
	.loc 1 956 13
	vpxor	864(%rsp), %ymm2, %ymm0
	.loc 1 956 29
	vpandn	448(%rsp), %ymm12, %ymm12
	.loc 1 956 58
	vmovdqu	%ymm5, 672(%rsp)
	.loc 1 956 68
	vpxor	%ymm2, %ymm11, %ymm5
	.loc 1 956 82
	vpxor	%ymm9, %ymm12, %ymm12
	.loc 1 957 2
	vpandn	%ymm10, %ymm5, %ymm9
	.loc 1 957 28
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 957 57
	vpxor	1248(%rsp), %ymm9, %ymm9
	.loc 1 957 72
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 958 2
	vpandn	224(%rsp), %ymm9, %ymm9
	.loc 1 958 29
	vpand	1408(%rsp), %ymm12, %ymm12
	.loc 1 958 46
	vpxor	512(%rsp), %ymm5, %ymm2
	.loc 1 958 61
	vpxor	1088(%rsp), %ymm12, %ymm12
	.loc 1 958 78
	vpxor	%ymm2, %ymm9, %ymm9
	.loc 1 959 2
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 959 31
	vpand	%ymm3, %ymm9, %ymm9
	.loc 1 959 45
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 959 62
	vpxor	352(%rsp), %ymm5, %ymm5
	.loc 1 959 77
	vpxor	%ymm5, %ymm9, %ymm9
	.loc 1 960 2
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 960 18
	vpandn	448(%rsp), %ymm9, %ymm9
	.loc 1 960 45
	vpxor	960(%rsp), %ymm4, %ymm5
	.loc 1 960 61
	vpxor	96(%rsp), %ymm9, %ymm9
	.loc 1 960 76
	vpxor	864(%rsp), %ymm5, %ymm2
	.loc 1 961 2
	vpand	%ymm14, %ymm9, %ymm9
	.loc 1 961 17
	vpand	%ymm2, %ymm10, %ymm0
	.loc 1 961 32
	vpxor	%ymm4, %ymm9, %ymm9
	.loc 1 961 47
	vpxor	1120(%rsp), %ymm2, %ymm2
	.loc 1 961 62
	vpand	1408(%rsp), %ymm9, %ymm9
	.loc 1 961 77
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 962 2
	vpxor	%ymm5, %ymm9, %ymm9
	.loc 1 962 16
	vpandn	224(%rsp), %ymm0, %ymm0
	.loc 1 962 45
	vpand	%ymm1, %ymm9, %ymm9
	.loc 1 962 60
	vpxor	1152(%rsp), %ymm0, %ymm0
	.loc 1 962 77
	vpxor	384(%rsp), %ymm9, %ymm9
	.loc 1 963 2
	vpand	%ymm3, %ymm0, %ymm0
	.loc 1 963 18
	vpxor	800(%rsp), %ymm2, %ymm2
	.loc 1 963 33
	vpxor	768(%rsp), %ymm0, %ymm0
	.loc 1 963 50
	vpand	448(%rsp), %ymm0, %ymm0
	.loc 1 963 67
	vpand	384(%rsp), %ymm10, %ymm10
	.loc 1 963 82
	vpxor	864(%rsp), %ymm0, %ymm0
	.loc 1 964 2
	vpxor	%ymm2, %ymm11, %ymm11
	.loc 1 964 16
	vpand	%ymm14, %ymm0, %ymm0
	.loc 1 964 33
	vpxor	%ymm10, %ymm11, %ymm11
	.loc 1 964 47
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 964 63
	vpand	224(%rsp), %ymm11, %ymm11
	.loc 1 964 78
	vpand	1408(%rsp), %ymm0, %ymm0
	.loc 1 965 2
	vpand	%ymm3, %ymm11, %ymm11
	.loc 1 965 16
	vpxor	1216(%rsp), %ymm0, %ymm0
	.loc 1 965 33
	vpand	448(%rsp), %ymm11, %ymm11
	.loc 1 965 48
	vpand	%ymm1, %ymm0, %ymm0
	.loc 1 965 65
	vpxor	864(%rsp), %ymm11, %ymm11
	.loc 1 965 80
	vpxor	992(%rsp), %ymm0, %ymm0
	.loc 1 966 2
	vpand	%ymm14, %ymm11, %ymm11
	.loc 1 966 17
	vpand	224(%rsp), %ymm10, %ymm10
	.loc 1 966 32
	vpxor	%ymm4, %ymm11, %ymm11
	.loc 1 966 47
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 966 61
	vpand	1408(%rsp), %ymm11, %ymm11
	.loc 1 966 76
	vpand	448(%rsp), %ymm3, %ymm3
	.loc 1 967 2
	vpxor	1216(%rsp), %ymm11, %ymm11
	.loc 1 967 17
	vpxor	864(%rsp), %ymm3, %ymm3
	.loc 1 967 32
	vpand	%ymm1, %ymm11, %ymm11
	.loc 1 967 47
	vpand	%ymm3, %ymm14, %ymm14
	.loc 1 967 63
	vpxor	416(%rsp), %ymm11, %ymm11
	.loc 1 967 78
	vpxor	%ymm14, %ymm4, %ymm4
	.loc 1 968 2
	vpandn	%ymm13, %ymm7, %ymm5
	.loc 1 968 29
	vpand	1408(%rsp), %ymm4, %ymm4
	.loc 1 968 46
	vpand	%ymm12, %ymm15, %ymm3
	.loc 1 968 61
	vpxor	1216(%rsp), %ymm4, %ymm4
	.loc 1 968 78
	vpxor	%ymm12, %ymm15, %ymm10
	.loc 1 969 2
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 969 19
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 969 33
	vpxor	928(%rsp), %ymm1, %ymm1
	.loc 1 969 50
	vpor	%ymm5, %ymm3, %ymm3
	.loc 1 969 64
	vpandn	%ymm6, %ymm9, %ymm5
	.loc 1 970 2
	vpxor	%ymm9, %ymm6, %ymm10
	.loc 1 970 16
	vpor	%ymm0, %ymm8, %ymm2
	.loc 1 970 31
	vpandn	%ymm3, %ymm10, %ymm10
	.loc 1 970 57
	vpxor	%ymm0, %ymm8, %ymm3
	.loc 1 970 72
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 970 86
	vmovdqu	672(%rsp), %ymm10
	.loc 1 971 2
	vpandn	%ymm11, %ymm10, %ymm4
	.loc 1 971 29
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 971 43
	vpxor	%ymm11, %ymm10, %ymm3
	.loc 1 971 57
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 971 83
	vmovdqu	128(%rsp), %ymm2
	.loc 1 972 2
	vpandn	%ymm1, %ymm2, %ymm14
	.loc 1 972 30
	vpor	%ymm3, %ymm5, %ymm5
	.loc 1 972 44
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 972 60
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 973 2
	vpxor	1056(%rsp), %ymm7, %ymm7
	.loc 1 973 18
	vpor	%ymm1, %ymm4, %ymm4
	.loc 1 973 35
	vpxor	736(%rsp), %ymm12, %ymm12
	.loc 1 973 51
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 973 80
	vpxor	1440(%rsp), %ymm9, %ymm9
	.loc 1 974 2
	vpor	576(%rsp), %ymm14, %ymm14
	.loc 1 974 18
	vpxor	64(%rsp), %ymm0, %ymm0
	.loc 1 974 34
	vpandn	%ymm7, %ymm14, %ymm5
	.loc 1 974 62
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 974 79
	vpxor	1056(%rsp), %ymm5, %ymm5
	.loc 1 975 2
	vpxor	736(%rsp), %ymm12, %ymm12
	.loc 1 975 18
	vpandn	%ymm9, %ymm14, %ymm3
	.loc 1 975 45
	vpandn	%ymm0, %ymm14, %ymm9
	.loc 1 975 73
	vpxor	1440(%rsp), %ymm3, %ymm3
	.loc 1 975 87
	vpxor	64(%rsp), %ymm9, %ymm9
	.loc 1 976 2
	vpxor	192(%rsp), %ymm11, %ymm11
	.loc 1 976 16
	vpandn	%ymm2, %ymm14, %ymm1
	.loc 1 976 44
	vpandn	%ymm11, %ymm14, %ymm0
	.loc 1 976 72
	vpor	576(%rsp), %ymm1, %ymm1
	.loc 1 977 2
	vpxor	192(%rsp), %ymm0, %ymm0
	.loc 1 977 18
	vpxor	%ymm10, %ymm2, %ymm11
	.loc 1 977 32
	vpxor	%ymm8, %ymm10, %ymm4
	.loc 1 977 47
	vpandn	%ymm11, %ymm14, %ymm7
	.loc 1 978 2
	vpandn	%ymm4, %ymm14, %ymm11
	.loc 1 978 30
	vpxor	%ymm7, %ymm2, %ymm2
	.loc 1 978 45
	vpxor	%ymm11, %ymm10, %ymm10
	.loc 1 978 59
	vpxor	%ymm6, %ymm8, %ymm11
	.loc 1 978 73
	vpxor	%ymm15, %ymm6, %ymm4
	.loc 1 979 2
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 979 17
	vpandn	%ymm4, %ymm14, %ymm7
	.loc 1 979 46
	vpxor	%ymm11, %ymm8, %ymm8
	.loc 1 979 60
	vpxor	%ymm7, %ymm6, %ymm6
	.loc 1 979 75
	vpxor	%ymm13, %ymm15, %ymm11
	.loc 1 980 2
	vpxor	288(%rsp), %ymm13, %ymm4
	.loc 1 980 17
	vpandn	%ymm11, %ymm14, %ymm7
	.loc 1 980 45
	vpandn	%ymm4, %ymm14, %ymm11
	.loc 1 980 73
	vpxor	%ymm7, %ymm15, %ymm15
	.loc 1 981 2
	vpxor	%ymm11, %ymm13, %ymm13
	.loc 1 981 16
	vmovdqu	1184(%rsp), %ymm11
	.loc 1 981 25
	vpor	%ymm11, %ymm14, %ymm4
	.loc 1 981 41
	vpand	%ymm13, %ymm15, %ymm7
	.loc 1 981 56
	vmovdqu	%ymm13, 288(%rsp)
	.loc 1 981 65
	vmovdqu	256(%rsp), %ymm13
	.loc 1 982 2
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 982 30
	vpor	%ymm6, %ymm7, %ymm7
	.loc 1 982 46
	vpand	704(%rsp), %ymm4, %ymm4
	.loc 1 982 63
	vpand	%ymm8, %ymm7, %ymm7
	.loc 1 982 79
	vpand	608(%rsp), %ymm4, %ymm4
	.loc 1 983 2
	vmovdqu	%ymm0, 192(%rsp)
	.loc 1 983 12
	vpandn	%ymm7, %ymm10, %ymm0
	.loc 1 983 40
	vpand	32(%rsp), %ymm4, %ymm4
	.loc 1 983 56
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 983 84
	vpand	(%rsp), %ymm4, %ymm4
	.loc 1 984 2
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 984 19
	vpxor	%ymm15, %ymm5, %ymm0
	.loc 1 984 34
	vpandn	%ymm4, %ymm1, %ymm1
	.loc 1 984 63
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 985 2
	vpxor	%ymm5, %ymm6, %ymm15
	.loc 1 985 16
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 985 30
	vpxor	%ymm15, %ymm12, %ymm5
	.loc 1 985 45
	vpand	%ymm15, %ymm12, %ymm12
	.loc 1 985 61
	vpor	%ymm12, %ymm6, %ymm6
	.loc 1 985 76
	vpxor	%ymm6, %ymm8, %ymm15
	.loc 1 986 2
	vpand	%ymm6, %ymm8, %ymm8
	.loc 1 986 16
	vpxor	%ymm15, %ymm3, %ymm6
	.loc 1 986 30
	vpandn	%ymm15, %ymm3, %ymm3
	.loc 1 986 56
	vpor	%ymm3, %ymm8, %ymm8
	.loc 1 986 70
	vpandn	%ymm11, %ymm14, %ymm3
	.loc 1 987 2
	vpxor	%ymm8, %ymm10, %ymm15
	.loc 1 987 16
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 987 42
	vpxor	%ymm15, %ymm9, %ymm8
	.loc 1 987 56
	vpor	%ymm15, %ymm9, %ymm9
	.loc 1 987 70
	vpand	%ymm3, %ymm13, %ymm15
	.loc 1 988 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 988 28
	vpxor	%ymm15, %ymm3, %ymm9
	.loc 1 988 42
	vpxor	%ymm10, %ymm2, %ymm2
	.loc 1 988 56
	vpandn	%ymm14, %ymm11, %ymm10
	.loc 1 988 83
	vpxor	192(%rsp), %ymm2, %ymm2
	.loc 1 989 2
	vpand	%ymm10, %ymm13, %ymm12
	.loc 1 989 17
	vpxor	%ymm10, %ymm11, %ymm4
	.loc 1 989 32
	vpxor	%ymm12, %ymm10, %ymm7
	.loc 1 989 48
	vmovdqu	%ymm1, 192(%rsp)
	.loc 1 989 58
	vpandn	%ymm13, %ymm4, %ymm1
	.loc 1 989 86
	vmovdqu	%ymm2, 576(%rsp)
	.loc 1 990 2
	vpxor	%ymm10, %ymm14, %ymm2
	.loc 1 990 17
	vmovdqu	%ymm8, 64(%rsp)
	.loc 1 990 26
	vpxor	%ymm1, %ymm4, %ymm8
	.loc 1 990 42
	vmovdqu	%ymm6, 1440(%rsp)
	.loc 1 990 51
	vpand	%ymm2, %ymm13, %ymm6
	.loc 1 990 65
	vmovdqu	%ymm5, 736(%rsp)
	.loc 1 990 74
	vpxor	%ymm7, %ymm9, %ymm5
	.loc 1 990 89
	vmovdqu	%ymm0, 1056(%rsp)
	.loc 1 991 2
	vpxor	%ymm8, %ymm7, %ymm0
	.loc 1 991 18
	vmovdqu	%ymm1, 128(%rsp)
	.loc 1 991 29
	vpxor	%ymm6, %ymm8, %ymm1
	.loc 1 991 44
	vpxor	%ymm0, %ymm9, %ymm11
	.loc 1 991 59
	vmovdqu	%ymm0, 672(%rsp)
	.loc 1 991 70
	vpxor	%ymm1, %ymm9, %ymm0
	.loc 1 991 86
	vmovdqu	%ymm2, 928(%rsp)
	.loc 1 992 2
	vpxor	%ymm11, %ymm7, %ymm2
	.loc 1 992 17
	vmovdqu	%ymm14, 1216(%rsp)
	.loc 1 992 28
	vpxor	%ymm0, %ymm7, %ymm14
	.loc 1 992 45
	vmovdqu	%ymm0, 1408(%rsp)
	.loc 1 992 56
	vpxor	%ymm14, %ymm9, %ymm0
	.loc 1 992 72
	vpxor	%ymm0, %ymm8, %ymm13
	.loc 1 992 87
	vmovdqu	%ymm0, 416(%rsp)
	.loc 1 993 2
	vpxor	%ymm13, %ymm9, %ymm0
	.loc 1 993 17
	vmovdqu	%ymm13, 864(%rsp)
	.loc 1 993 27
	vpxor	%ymm0, %ymm7, %ymm13
	.loc 1 993 43
	vmovdqu	%ymm0, 448(%rsp)
	.loc 1 993 54
	vpxor	%ymm13, %ymm3, %ymm0
	.loc 1 993 69
	vmovdqu	%ymm11, 224(%rsp)
	.loc 1 993 79
	vpxor	%ymm0, %ymm9, %ymm11
	.loc 1 994 2
	vmovdqu	%ymm0, 992(%rsp)
	.loc 1 994 13
	vpxor	%ymm11, %ymm7, %ymm0
	.loc 1 994 29
	vmovdqu	%ymm1, 384(%rsp)
	.loc 1 994 40
	vpxor	%ymm0, %ymm9, %ymm1
	.loc 1 994 56
	vmovdqu	%ymm0, 768(%rsp)
	.loc 1 994 67
	vpxor	%ymm1, %ymm8, %ymm0
	.loc 1 994 83
	vmovdqu	%ymm1, 800(%rsp)
	.loc 1 995 2
	vpxor	%ymm0, %ymm9, %ymm1
	.loc 1 995 18
	vmovdqu	%ymm0, 1120(%rsp)
	.loc 1 995 29
	vpxor	%ymm1, %ymm7, %ymm0
	.loc 1 995 46
	vmovdqu	%ymm1, 96(%rsp)
	.loc 1 995 57
	vpxor	%ymm0, %ymm9, %ymm1
	.loc 1 995 73
	vmovdqu	%ymm11, 960(%rsp)
	.loc 1 995 83
	vpxor	%ymm1, %ymm6, %ymm11
	.loc 1 996 2
	vmovdqu	%ymm1, 352(%rsp)
	.loc 1 996 13
	vpxor	%ymm11, %ymm9, %ymm1
	.loc 1 996 28
	vmovdqu	%ymm11, 1088(%rsp)
	.loc 1 996 38
	vpxor	%ymm1, %ymm7, %ymm11
	.loc 1 996 54
	vmovdqu	%ymm1, 512(%rsp)
	.loc 1 996 65
	vpxor	%ymm11, %ymm9, %ymm1
	.loc 1 996 80
	vmovdqu	%ymm11, 1248(%rsp)
	.loc 1 997 2
	vpxor	%ymm1, %ymm8, %ymm11
	.loc 1 997 17
	vmovdqu	%ymm1, 1376(%rsp)
	.loc 1 997 28
	vpxor	%ymm11, %ymm9, %ymm1
	.loc 1 997 43
	vmovdqu	%ymm1, 832(%rsp)
	.loc 1 997 54
	vpxor	%ymm11, %ymm10, %ymm1
	.loc 1 997 69
	vmovdqu	%ymm11, 320(%rsp)
	.loc 1 997 79
	vpxor	%ymm1, %ymm9, %ymm11
	.loc 1 998 2
	vmovdqu	%ymm10, 160(%rsp)
	.loc 1 998 12
	vpxor	%ymm11, %ymm7, %ymm10
	.loc 1 998 27
	vmovdqu	%ymm1, 480(%rsp)
	.loc 1 998 38
	vpxor	%ymm10, %ymm9, %ymm1
	.loc 1 998 53
	vmovdqu	%ymm10, 1312(%rsp)
	.loc 1 998 63
	vpxor	%ymm1, %ymm8, %ymm10
	.loc 1 998 78
	vmovdqu	%ymm1, 896(%rsp)
	.loc 1 999 2
	vpxor	%ymm10, %ymm9, %ymm1
	.loc 1 999 17
	vmovdqu	%ymm10, 1280(%rsp)
	.loc 1 999 27
	vpxor	%ymm1, %ymm7, %ymm10
	.loc 1 999 43
	vmovdqu	%ymm11, 1344(%rsp)
	.loc 1 999 53
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 999 67
	vmovdqu	%ymm10, 1472(%rsp)
	.loc 1 999 77
	vpxor	%ymm11, %ymm6, %ymm10
	.loc 1 999 91
	vmovdqu	%ymm11, 1504(%rsp)
	.loc 1 1000 2
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1000 16
	vmovdqu	%ymm10, 1536(%rsp)
	.loc 1 1000 26
	vpxor	%ymm11, %ymm7, %ymm10
	.loc 1 1000 41
	vmovdqu	%ymm11, 1568(%rsp)
	.loc 1 1000 51
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1000 65
	vmovdqu	%ymm10, 1600(%rsp)
	.loc 1 1000 75
	vpxor	%ymm11, %ymm8, %ymm10
	.loc 1 1000 89
	vmovdqu	%ymm11, 1632(%rsp)
	.loc 1 1001 2
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1001 16
	vmovdqu	%ymm10, 1664(%rsp)
	.loc 1 1001 26
	vpxor	%ymm11, %ymm7, %ymm10
	.loc 1 1001 41
	vmovdqu	%ymm11, 1696(%rsp)
	.loc 1 1001 51
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1001 65
	vmovdqu	%ymm10, 1728(%rsp)
	.loc 1 1001 75
	vpxor	%ymm11, %ymm15, %ymm10
	.loc 1 1001 89
	vmovdqu	%ymm11, 1760(%rsp)
	.loc 1 1002 2
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1002 16
	vmovdqu	%ymm10, 1792(%rsp)
	.loc 1 1002 26
	vpxor	%ymm11, %ymm7, %ymm10
	.loc 1 1002 41
	vmovdqu	%ymm11, 1824(%rsp)
	.loc 1 1002 51
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1002 65
	vmovdqu	%ymm10, 1856(%rsp)
	.loc 1 1002 75
	vpxor	%ymm11, %ymm8, %ymm10
	.loc 1 1002 89
	vmovdqu	%ymm11, 1888(%rsp)
	.loc 1 1003 2
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1003 16
	vmovdqu	%ymm10, 1920(%rsp)
	.loc 1 1003 26
	vpxor	%ymm11, %ymm7, %ymm10
	.loc 1 1003 41
	vmovdqu	%ymm11, 1952(%rsp)
	.loc 1 1003 51
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1003 65
	vmovdqu	%ymm10, 1984(%rsp)
	.loc 1 1003 75
	vpxor	%ymm11, %ymm6, %ymm10
	.loc 1 1003 89
	vmovdqu	%ymm11, 2016(%rsp)
	.loc 1 1004 2
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1004 16
	vmovdqu	%ymm1, 2048(%rsp)
	.loc 1 1004 27
	vpxor	%ymm10, %ymm4, %ymm1
	.loc 1 1004 43
	vmovdqu	%ymm10, 2080(%rsp)
	.loc 1 1004 53
	vpxor	%ymm11, %ymm7, %ymm10
	.loc 1 1004 68
	vmovdqu	%ymm4, 2112(%rsp)
	.loc 1 1004 79
	vpxor	%ymm1, %ymm9, %ymm4
	.loc 1 1005 2
	vmovdqu	%ymm11, 2144(%rsp)
	.loc 1 1005 12
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1005 26
	vmovdqu	%ymm10, 2176(%rsp)
	.loc 1 1005 36
	vpxor	%ymm4, %ymm7, %ymm10
	.loc 1 1005 52
	vmovdqu	%ymm4, 2208(%rsp)
	.loc 1 1005 63
	vpxor	%ymm11, %ymm2, %ymm4
	.loc 1 1005 78
	vmovdqu	%ymm11, 2240(%rsp)
	.loc 1 1006 2
	vpxor	%ymm10, %ymm9, %ymm11
	.loc 1 1006 16
	vmovdqu	%ymm10, 2272(%rsp)
	.loc 1 1006 26
	vpxor	%ymm4, %ymm7, %ymm10
	.loc 1 1006 42
	vmovdqu	%ymm4, 2304(%rsp)
	.loc 1 1006 53
	vpxor	%ymm11, %ymm2, %ymm4
	.loc 1 1006 68
	vmovdqu	%ymm11, 2336(%rsp)
	.loc 1 1006 78
	vpxor	%ymm4, %ymm7, %ymm11
	.loc 1 1007 2
	vmovdqu	%ymm2, 2368(%rsp)
	.loc 1 1007 12
	vpxor	%ymm11, %ymm9, %ymm2
	.loc 1 1007 26
	vmovdqu	%ymm11, 2400(%rsp)
	.loc 1 1007 36
	vpxor	%ymm2, %ymm6, %ymm11
	.loc 1 1007 50
	vmovdqu	%ymm4, 2432(%rsp)
	.loc 1 1007 61
	vpxor	%ymm11, %ymm9, %ymm4
	.loc 1 1007 76
	vmovdqu	%ymm11, 2464(%rsp)
	.loc 1 1008 2
	vpxor	%ymm4, %ymm7, %ymm11
	.loc 1 1008 18
	vmovdqu	%ymm4, 2496(%rsp)
	.loc 1 1008 29
	vpxor	%ymm11, %ymm9, %ymm4
	.loc 1 1008 44
	vmovdqu	%ymm10, 2528(%rsp)
	.loc 1 1008 54
	vpxor	%ymm4, %ymm8, %ymm10
	.loc 1 1008 69
	vmovdqu	%ymm4, 2560(%rsp)
	.loc 1 1008 80
	vpxor	%ymm10, %ymm9, %ymm4
	.loc 1 1009 2
	vmovdqu	%ymm10, 2592(%rsp)
	.loc 1 1009 12
	vpxor	%ymm4, %ymm7, %ymm10
	.loc 1 1009 28
	vmovdqu	%ymm4, 2624(%rsp)
	.loc 1 1009 39
	vpxor	%ymm10, %ymm9, %ymm4
	.loc 1 1009 54
	vmovdqu	%ymm11, 2656(%rsp)
	.loc 1 1009 64
	vpxor	%ymm4, %ymm3, %ymm11
	.loc 1 1009 79
	vmovdqu	%ymm4, 2688(%rsp)
	.loc 1 1010 2
	vpxor	%ymm11, %ymm7, %ymm4
	.loc 1 1010 18
	vmovdqu	%ymm3, 2720(%rsp)
	.loc 1 1010 28
	vpxor	%ymm4, %ymm9, %ymm3
	.loc 1 1010 43
	vmovdqu	%ymm4, 2752(%rsp)
	.loc 1 1010 54
	vpxor	%ymm3, %ymm8, %ymm4
	.loc 1 1010 69
	vmovdqu	%ymm3, 2784(%rsp)
	.loc 1 1010 79
	vpxor	%ymm4, %ymm9, %ymm3
	.loc 1 1011 2
	vmovdqu	%ymm4, 2816(%rsp)
	.loc 1 1011 13
	vpxor	%ymm3, %ymm7, %ymm4
	.loc 1 1011 29
	vmovdqu	%ymm3, 2848(%rsp)
	.loc 1 1011 39
	vpxor	%ymm4, %ymm9, %ymm3
	.loc 1 1011 54
	vmovdqu	%ymm4, 2880(%rsp)
	.loc 1 1011 65
	vpxor	%ymm3, %ymm6, %ymm4
	.loc 1 1011 80
	vmovdqu	%ymm11, 2912(%rsp)
	.loc 1 1012 2
	vpxor	%ymm4, %ymm9, %ymm11
	.loc 1 1012 17
	vmovdqu	%ymm4, 2944(%rsp)
	.loc 1 1012 28
	vpxor	%ymm11, %ymm5, %ymm4
	.loc 1 1012 43
	vmovdqu	%ymm3, 2976(%rsp)
	.loc 1 1012 53
	vpxor	%ymm4, %ymm8, %ymm3
	.loc 1 1012 68
	vmovdqu	%ymm4, 3008(%rsp)
	.loc 1 1012 79
	vpxor	%ymm3, %ymm9, %ymm4
	.loc 1 1013 2
	vmovdqu	%ymm10, 3040(%rsp)
	.loc 1 1013 12
	vpxor	%ymm4, %ymm7, %ymm10
	.loc 1 1013 28
	vmovdqu	%ymm4, 3072(%rsp)
	.loc 1 1013 39
	vpxor	%ymm10, %ymm9, %ymm4
	.loc 1 1013 54
	vmovdqu	%ymm10, 3104(%rsp)
	.loc 1 1013 64
	vpxor	%ymm4, %ymm12, %ymm10
	.loc 1 1013 80
	vmovdqu	%ymm4, 3136(%rsp)
	.loc 1 1014 2
	vpxor	%ymm10, %ymm9, %ymm4
	.loc 1 1014 17
	vmovdqu	%ymm10, 3168(%rsp)
	.loc 1 1014 27
	vpxor	%ymm4, %ymm7, %ymm10
	.loc 1 1014 43
	vmovdqu	%ymm4, 3200(%rsp)
	.loc 1 1014 55
	vpxor	%ymm10, %ymm9, %ymm4
	.loc 1 1014 70
	vmovdqu	%ymm10, 3232(%rsp)
	.loc 1 1014 81
	vpxor	%ymm4, %ymm8, %ymm10
	.loc 1 1015 2
	vmovdqu	%ymm4, 3264(%rsp)
	.loc 1 1015 14
	vpxor	%ymm10, %ymm9, %ymm4
	.loc 1 1015 29
	vmovdqu	%ymm10, 3296(%rsp)
	.loc 1 1015 40
	vpxor	%ymm4, %ymm5, %ymm10
	.loc 1 1015 55
	vmovdqu	%ymm5, 3328(%rsp)
	.loc 1 1015 66
	vpxor	%ymm10, %ymm6, %ymm5
	.loc 1 1015 80
	vmovdqu	%ymm6, 3360(%rsp)
	.loc 1 1016 2
	vpxor	%ymm5, %ymm9, %ymm6
	.loc 1 1016 16
	vmovdqu	%ymm5, 3392(%rsp)
	.loc 1 1016 27
	vpxor	%ymm6, %ymm7, %ymm5
	.loc 1 1016 42
	vmovdqu	%ymm6, 3424(%rsp)
	.loc 1 1016 53
	vpxor	%ymm5, %ymm9, %ymm6
	.loc 1 1016 67
	vmovdqu	%ymm10, 3456(%rsp)
	.loc 1 1016 78
	vpxor	%ymm6, %ymm8, %ymm10
	.loc 1 1017 2
	vmovdqu	%ymm6, 3488(%rsp)
	.loc 1 1017 13
	vpxor	%ymm10, %ymm9, %ymm6
	.loc 1 1017 27
	vmovdqu	%ymm10, 3520(%rsp)
	.loc 1 1017 38
	vpxor	%ymm6, %ymm7, %ymm10
	.loc 1 1017 53
	vmovdqu	%ymm6, 3552(%rsp)
	.loc 1 1017 64
	vpxor	%ymm10, %ymm9, %ymm6
	.loc 1 1017 78
	vmovdqu	%ymm10, 3584(%rsp)
	.loc 1 1018 2
	vpxor	%ymm6, %ymm15, %ymm10
	.loc 1 1018 16
	vmovdqu	%ymm6, 3616(%rsp)
	.loc 1 1018 27
	vpxor	%ymm10, %ymm9, %ymm6
	.loc 1 1018 41
	vmovdqu	%ymm10, 3648(%rsp)
	.loc 1 1018 52
	vpxor	%ymm6, %ymm7, %ymm10
	.loc 1 1018 67
	vmovdqu	%ymm6, 3680(%rsp)
	.loc 1 1018 78
	vpxor	%ymm10, %ymm9, %ymm6
	.loc 1 1019 2
	vmovdqu	%ymm10, 3712(%rsp)
	.loc 1 1019 13
	vpxor	%ymm6, %ymm8, %ymm10
	.loc 1 1019 27
	vmovdqu	%ymm15, 3744(%rsp)
	.loc 1 1019 38
	vpxor	%ymm10, %ymm9, %ymm15
	.loc 1 1019 52
	vmovdqu	%ymm10, 3776(%rsp)
	.loc 1 1019 63
	vpxor	%ymm15, %ymm7, %ymm10
	.loc 1 1019 78
	vmovdqu	%ymm15, 3808(%rsp)
	.loc 1 1019 89
	vmovdqu	608(%rsp), %ymm15
	.loc 1 1020 2
	vmovdqu	%ymm12, 608(%rsp)
	.loc 1 1020 14
	vpor	704(%rsp), %ymm15, %ymm12
	.loc 1 1020 30
	vmovdqu	%ymm4, 3840(%rsp)
	.loc 1 1020 42
	vpxor	%ymm10, %ymm9, %ymm4
	.loc 1 1020 57
	vmovdqu	%ymm10, 3872(%rsp)
	.loc 1 1020 68
	vpor	32(%rsp), %ymm12, %ymm10
	.loc 1 1020 83
	vmovdqu	%ymm6, 3904(%rsp)
	.loc 1 1021 2
	vpxor	%ymm4, %ymm13, %ymm6
	.loc 1 1021 17
	vmovdqu	%ymm13, 3936(%rsp)
	.loc 1 1021 28
	vmovdqu	(%rsp), %ymm13
	.loc 1 1021 37
	vmovdqu	%ymm4, (%rsp)
	.loc 1 1021 49
	vpor	%ymm13, %ymm10, %ymm4
	.loc 1 1021 64
	vmovdqu	%ymm5, 3968(%rsp)
	.loc 1 1021 75
	vpxor	%ymm6, %ymm7, %ymm5
	.loc 1 1022 2
	vpxor	glob_data + 0(%rip), %ymm4, %ymm4
	.loc 1 1022 44
	vmovdqu	%ymm6, 4000(%rsp)
	.loc 1 1022 55
	vpxor	%ymm5, %ymm9, %ymm6
	.loc 1 1022 69
	vmovdqu	%ymm5, 4032(%rsp)
	.loc 1 1022 80
	vpor	1024(%rsp), %ymm13, %ymm5
	.loc 1 1023 2
	vmovdqu	%ymm11, 4064(%rsp)
	.loc 1 1023 13
	vpxor	%ymm6, %ymm8, %ymm11
	.loc 1 1023 27
	vpxor	glob_data + 0(%rip), %ymm5, %ymm5
	.loc 1 1023 67
	vmovdqu	%ymm8, 4096(%rsp)
	.loc 1 1023 78
	vpxor	%ymm11, %ymm9, %ymm8
	.loc 1 1024 2
	vpand	704(%rsp), %ymm15, %ymm15
	.loc 1 1024 17
	vmovdqu	%ymm11, 704(%rsp)
	.loc 1 1024 27
	vpxor	%ymm8, %ymm7, %ymm11
	.loc 1 1024 42
	vmovdqu	%ymm11, 4128(%rsp)
	.loc 1 1024 52
	vpor	32(%rsp), %ymm15, %ymm11
	.loc 1 1024 66
	vmovdqu	%ymm6, 4160(%rsp)
	.loc 1 1024 77
	vpor	32(%rsp), %ymm13, %ymm6
	.loc 1 1025 2
	vmovdqu	%ymm7, 4192(%rsp)
	.loc 1 1025 14
	vpor	%ymm11, %ymm13, %ymm7
	.loc 1 1025 29
	vpxor	glob_data + 0(%rip), %ymm6, %ymm6
	.loc 1 1026 2
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 1026 44
	vpand	32(%rsp), %ymm12, %ymm12
	.loc 1 1026 60
	vmovdqu	%ymm9, 4224(%rsp)
	.loc 1 1026 71
	vpor	1152(%rsp), %ymm13, %ymm9
	.loc 1 1026 86
	vmovdqu	%ymm8, 1152(%rsp)
	.loc 1 1027 2
	vpor	%ymm12, %ymm13, %ymm8
	.loc 1 1027 17
	vpxor	glob_data + 0(%rip), %ymm9, %ymm9
	.loc 1 1027 57
	vpxor	glob_data + 0(%rip), %ymm8, %ymm8
	.loc 1 1028 2
	vpand	32(%rsp), %ymm15, %ymm15
	.loc 1 1028 16
	vmovdqu	%ymm9, 32(%rsp)
	.loc 1 1028 25
	vpxor	glob_data + 0(%rip), %ymm13, %ymm9
	.loc 1 1028 65
	vmovdqu	%ymm9, 4256(%rsp)
	.loc 1 1028 76
	vpor	%ymm15, %ymm13, %ymm9
	.loc 1 1029 2
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1029 16
	vpxor	glob_data + 0(%rip), %ymm9, %ymm9
	.loc 1 1029 56
	vpxor	glob_data + 0(%rip), %ymm10, %ymm10
	.loc 1 1030 2
	vmovdqu	%ymm10, 4288(%rsp)
	.loc 1 1030 13
	vpand	1024(%rsp), %ymm13, %ymm10
	.loc 1 1030 28
	vpand	%ymm13, %ymm11, %ymm11
	.loc 1 1030 42
	vpxor	glob_data + 0(%rip), %ymm10, %ymm10
	.loc 1 1031 2
	vpxor	glob_data + 0(%rip), %ymm11, %ymm11
	.loc 1 1031 42
	vmovdqu	%ymm11, 1024(%rsp)
	.loc 1 1031 52
	vmovdqu	544(%rsp), %ymm11
	.loc 1 1032 2
	vpxor	glob_data + 0(%rip), %ymm11, %ymm11
	.loc 1 1032 42
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1032 58
	vmovdqu	%ymm11, 544(%rsp)
	.loc 1 1032 68
	vmovdqu	640(%rsp), %ymm11
	.loc 1 1033 2
	vpxor	glob_data + 0(%rip), %ymm11, %ymm11
	.loc 1 1033 42
	vpxor	glob_data + 0(%rip), %ymm12, %ymm12
	.loc 1 1033 84
	vpand	%ymm15, %ymm13, %ymm13
	.loc 1 1034 2
	vpand	%ymm4, %ymm14, %ymm15
	.loc 1 1034 18
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 1034 58
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1034 72
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1034 86
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1035 2
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1035 29
	vpxor	2048(%rsp), %ymm15, %ymm15
	.loc 1 1035 44
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1035 70
	vpxor	%ymm3, %ymm15, %ymm15
	.loc 1 1035 84
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1036 2
	vpxor	%ymm1, %ymm15, %ymm15
	.loc 1 1036 17
	vmovdqu	%ymm14, 640(%rsp)
	.loc 1 1036 27
	vmovdqu	32(%rsp), %ymm14
	.loc 1 1036 37
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1036 52
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1036 68
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1037 2
	vpxor	960(%rsp), %ymm15, %ymm15
	.loc 1 1037 17
	vmovdqu	%ymm0, 32(%rsp)
	.loc 1 1037 28
	vmovdqu	4256(%rsp), %ymm0
	.loc 1 1037 40
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1037 55
	vpxor	3968(%rsp), %ymm15, %ymm15
	.loc 1 1037 71
	vmovdqu	%ymm3, 4256(%rsp)
	.loc 1 1037 82
	vmovdqu	4288(%rsp), %ymm3
	.loc 1 1038 2
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1038 16
	vpxor	3904(%rsp), %ymm15, %ymm15
	.loc 1 1038 32
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1038 46
	vpxor	3040(%rsp), %ymm15, %ymm15
	.loc 1 1038 61
	vpand	1024(%rsp), %ymm15, %ymm15
	.loc 1 1038 76
	vpxor	1152(%rsp), %ymm15, %ymm15
	.loc 1 1039 2
	vpandn	544(%rsp), %ymm15, %ymm15
	.loc 1 1039 29
	vmovdqu	%ymm2, 4288(%rsp)
	.loc 1 1039 40
	vmovdqu	384(%rsp), %ymm2
	.loc 1 1039 50
	vmovdqu	%ymm1, 4320(%rsp)
	.loc 1 1039 62
	vpandn	%ymm4, %ymm2, %ymm1
	.loc 1 1040 2
	vpxor	352(%rsp), %ymm15, %ymm15
	.loc 1 1040 17
	vpxor	1376(%rsp), %ymm1, %ymm1
	.loc 1 1040 34
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1040 49
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1040 65
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1040 81
	vpxor	2272(%rsp), %ymm1, %ymm1
	.loc 1 1041 2
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1041 16
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1041 33
	vpxor	608(%rsp), %ymm15, %ymm15
	.loc 1 1041 49
	vpxor	3200(%rsp), %ymm1, %ymm1
	.loc 1 1041 67
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1042 2
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1042 30
	vmovdqu	2656(%rsp), %ymm2
	.loc 1 1042 40
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1042 54
	vpxor	2976(%rsp), %ymm1, %ymm1
	.loc 1 1042 71
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1043 2
	vpxor	224(%rsp), %ymm1, %ymm1
	.loc 1 1043 19
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1043 36
	vmovdqu	%ymm15, 4352(%rsp)
	.loc 1 1043 47
	vmovdqu	3168(%rsp), %ymm15
	.loc 1 1043 57
	vpxor	%ymm15, %ymm1, %ymm1
	.loc 1 1043 73
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1044 2
	vpxor	2528(%rsp), %ymm1, %ymm1
	.loc 1 1044 19
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1044 48
	vpxor	3456(%rsp), %ymm1, %ymm1
	.loc 1 1044 66
	vpandn	%ymm3, %ymm1, %ymm1
	.loc 1 1045 2
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1045 19
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1045 35
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1045 52
	vmovdqu	1024(%rsp), %ymm15
	.loc 1 1045 62
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1046 2
	vpxor	2144(%rsp), %ymm1, %ymm1
	.loc 1 1046 19
	vpand	544(%rsp), %ymm1, %ymm1
	.loc 1 1046 36
	vpand	3232(%rsp), %ymm4, %ymm15
	.loc 1 1046 53
	vpxor	4224(%rsp), %ymm1, %ymm1
	.loc 1 1046 71
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1047 2
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1047 31
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1047 57
	vpxor	4320(%rsp), %ymm1, %ymm1
	.loc 1 1047 75
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1048 2
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1048 18
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1048 33
	vpxor	448(%rsp), %ymm1, %ymm1
	.loc 1 1048 50
	vpxor	4192(%rsp), %ymm15, %ymm15
	.loc 1 1048 66
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1049 2
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1049 16
	vpxor	1472(%rsp), %ymm1, %ymm1
	.loc 1 1049 33
	vmovdqu	%ymm1, 4384(%rsp)
	.loc 1 1049 45
	vmovdqu	4160(%rsp), %ymm1
	.loc 1 1049 57
	vpxor	%ymm1, %ymm15, %ymm15
	.loc 1 1049 72
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1050 2
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1050 16
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1050 31
	vpxor	1504(%rsp), %ymm15, %ymm15
	.loc 1 1050 46
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1050 60
	vpxor	3488(%rsp), %ymm15, %ymm15
	.loc 1 1050 76
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1051 2
	vpxor	3968(%rsp), %ymm15, %ymm15
	.loc 1 1051 18
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1051 32
	vpxor	480(%rsp), %ymm15, %ymm15
	.loc 1 1051 47
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1051 61
	vpxor	1472(%rsp), %ymm15, %ymm15
	.loc 1 1051 76
	vmovdqu	1024(%rsp), %ymm1
	.loc 1 1052 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1052 29
	vpxor	2208(%rsp), %ymm15, %ymm15
	.loc 1 1052 44
	vpand	544(%rsp), %ymm15, %ymm15
	.loc 1 1052 59
	vpand	256(%rsp), %ymm4, %ymm2
	.loc 1 1052 75
	vpxor	4128(%rsp), %ymm15, %ymm15
	.loc 1 1053 2
	vpxor	1952(%rsp), %ymm2, %ymm2
	.loc 1 1053 17
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1053 32
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1053 46
	vpxor	1472(%rsp), %ymm15, %ymm15
	.loc 1 1053 61
	vpxor	3488(%rsp), %ymm2, %ymm2
	.loc 1 1054 2
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1054 28
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1054 43
	vpxor	160(%rsp), %ymm15, %ymm15
	.loc 1 1054 58
	vpxor	3232(%rsp), %ymm2, %ymm2
	.loc 1 1054 74
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1055 2
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1055 16
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1055 31
	vmovdqu	%ymm15, 4416(%rsp)
	.loc 1 1055 42
	vmovdqu	3744(%rsp), %ymm15
	.loc 1 1055 53
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1055 67
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1056 2
	vpxor	2528(%rsp), %ymm2, %ymm2
	.loc 1 1056 17
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1056 32
	vpxor	2560(%rsp), %ymm2, %ymm2
	.loc 1 1056 47
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1056 73
	vpxor	3808(%rsp), %ymm2, %ymm2
	.loc 1 1057 2
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1057 29
	vpxor	448(%rsp), %ymm2, %ymm2
	.loc 1 1057 44
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1057 70
	vpxor	416(%rsp), %ymm2, %ymm2
	.loc 1 1057 85
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1058 2
	vpxor	1344(%rsp), %ymm2, %ymm2
	.loc 1 1058 17
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1058 44
	vpand	2560(%rsp), %ymm4, %ymm15
	.loc 1 1058 60
	vpxor	3584(%rsp), %ymm2, %ymm2
	.loc 1 1058 76
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 1059 2
	vpandn	544(%rsp), %ymm2, %ymm2
	.loc 1 1059 29
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1059 55
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1059 70
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1059 86
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 1060 2
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1060 29
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1060 43
	vpxor	3712(%rsp), %ymm15, %ymm15
	.loc 1 1060 59
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1060 73
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1061 2
	vpxor	1344(%rsp), %ymm2, %ymm2
	.loc 1 1061 17
	vpxor	2752(%rsp), %ymm15, %ymm15
	.loc 1 1061 32
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1061 58
	vmovdqu	%ymm2, 4448(%rsp)
	.loc 1 1061 69
	vmovdqu	2496(%rsp), %ymm2
	.loc 1 1061 79
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1062 2
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1062 17
	vpxor	2432(%rsp), %ymm15, %ymm15
	.loc 1 1062 32
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1062 46
	vpxor	2560(%rsp), %ymm15, %ymm15
	.loc 1 1062 61
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1063 2
	vpxor	1536(%rsp), %ymm15, %ymm15
	.loc 1 1063 17
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1063 43
	vpxor	1216(%rsp), %ymm15, %ymm15
	.loc 1 1063 58
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1063 84
	vpxor	608(%rsp), %ymm15, %ymm15
	.loc 1 1064 2
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1064 17
	vpxor	2816(%rsp), %ymm15, %ymm15
	.loc 1 1064 32
	vmovdqu	544(%rsp), %ymm2
	.loc 1 1064 42
	vpandn	%ymm2, %ymm15, %ymm15
	.loc 1 1064 68
	vpand	3360(%rsp), %ymm4, %ymm2
	.loc 1 1064 85
	vpxor	3200(%rsp), %ymm15, %ymm15
	.loc 1 1065 2
	vpxor	3008(%rsp), %ymm2, %ymm2
	.loc 1 1065 17
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1065 32
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1065 46
	vpxor	3904(%rsp), %ymm15, %ymm15
	.loc 1 1065 62
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1065 77
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1066 2
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1066 17
	vpxor	1152(%rsp), %ymm15, %ymm15
	.loc 1 1066 32
	vpxor	4288(%rsp), %ymm2, %ymm2
	.loc 1 1066 48
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1066 62
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1066 76
	vpxor	352(%rsp), %ymm15, %ymm15
	.loc 1 1067 2
	vmovdqu	%ymm15, 4480(%rsp)
	.loc 1 1067 13
	vmovdqu	864(%rsp), %ymm15
	.loc 1 1067 23
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1067 37
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1067 63
	vpxor	704(%rsp), %ymm2, %ymm2
	.loc 1 1068 2
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1068 29
	vpxor	352(%rsp), %ymm2, %ymm2
	.loc 1 1068 44
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1068 58
	vpxor	1792(%rsp), %ymm2, %ymm2
	.loc 1 1068 73
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1069 2
	vpxor	2912(%rsp), %ymm2, %ymm2
	.loc 1 1069 17
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1069 43
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 1069 58
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1069 84
	vpxor	1824(%rsp), %ymm2, %ymm2
	.loc 1 1070 2
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1070 29
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1070 44
	vpandn	544(%rsp), %ymm2, %ymm2
	.loc 1 1070 71
	vmovdqu	3680(%rsp), %ymm15
	.loc 1 1071 2
	vpandn	%ymm4, %ymm15, %ymm1
	.loc 1 1071 30
	vpxor	3552(%rsp), %ymm2, %ymm2
	.loc 1 1071 46
	vpxor	1888(%rsp), %ymm1, %ymm1
	.loc 1 1071 63
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1072 2
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1072 18
	vpxor	1536(%rsp), %ymm2, %ymm2
	.loc 1 1072 33
	vpxor	3392(%rsp), %ymm1, %ymm1
	.loc 1 1072 51
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1072 65
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1072 82
	vpxor	4192(%rsp), %ymm2, %ymm2
	.loc 1 1073 2
	vpxor	4288(%rsp), %ymm1, %ymm1
	.loc 1 1073 20
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1073 34
	vpand	%ymm6, %ymm1, %ymm1
	.loc 1 1073 50
	vpxor	4224(%rsp), %ymm2, %ymm2
	.loc 1 1073 66
	vpxor	224(%rsp), %ymm1, %ymm1
	.loc 1 1074 2
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1074 30
	vmovdqu	%ymm2, 4512(%rsp)
	.loc 1 1074 41
	vmovdqu	3104(%rsp), %ymm2
	.loc 1 1074 51
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1074 67
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1074 84
	vpxor	2144(%rsp), %ymm1, %ymm1
	.loc 1 1075 2
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1075 30
	vpxor	256(%rsp), %ymm1, %ymm1
	.loc 1 1075 47
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1075 64
	vpxor	2464(%rsp), %ymm1, %ymm1
	.loc 1 1076 2
	vpandn	%ymm3, %ymm1, %ymm1
	.loc 1 1076 30
	vpxor	2944(%rsp), %ymm1, %ymm1
	.loc 1 1076 47
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1076 63
	vpxor	2720(%rsp), %ymm1, %ymm1
	.loc 1 1076 80
	vmovdqu	1024(%rsp), %ymm2
	.loc 1 1077 2
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1077 18
	vpxor	928(%rsp), %ymm1, %ymm1
	.loc 1 1077 35
	vpandn	544(%rsp), %ymm1, %ymm1
	.loc 1 1077 64
	vpand	3776(%rsp), %ymm4, %ymm15
	.loc 1 1077 81
	vpxor	2656(%rsp), %ymm1, %ymm1
	.loc 1 1078 2
	vpxor	2176(%rsp), %ymm15, %ymm15
	.loc 1 1078 17
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1078 46
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1078 60
	vpxor	3552(%rsp), %ymm1, %ymm1
	.loc 1 1078 78
	vpxor	3808(%rsp), %ymm15, %ymm15
	.loc 1 1079 2
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1079 30
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1079 57
	vpxor	3456(%rsp), %ymm1, %ymm1
	.loc 1 1079 75
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1080 2
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1080 18
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1080 44
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1080 61
	vpxor	2432(%rsp), %ymm15, %ymm15
	.loc 1 1081 2
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1081 28
	vpxor	416(%rsp), %ymm15, %ymm15
	.loc 1 1081 43
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1081 58
	vmovdqu	%ymm1, 4544(%rsp)
	.loc 1 1081 70
	vmovdqu	3264(%rsp), %ymm1
	.loc 1 1081 82
	vpxor	%ymm1, %ymm15, %ymm15
	.loc 1 1082 2
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1082 16
	vpxor	2880(%rsp), %ymm15, %ymm15
	.loc 1 1082 31
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1082 46
	vpxor	960(%rsp), %ymm15, %ymm15
	.loc 1 1082 61
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1083 2
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1083 17
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1083 43
	vpxor	1952(%rsp), %ymm15, %ymm15
	.loc 1 1083 58
	vpandn	%ymm2, %ymm15, %ymm15
	.loc 1 1083 84
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 1084 2
	vmovdqu	544(%rsp), %ymm1
	.loc 1 1084 13
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1084 40
	vpand	960(%rsp), %ymm4, %ymm1
	.loc 1 1084 57
	vpxor	2368(%rsp), %ymm15, %ymm15
	.loc 1 1084 72
	vpxor	1088(%rsp), %ymm1, %ymm1
	.loc 1 1085 2
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1085 17
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1085 33
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1085 49
	vpxor	3296(%rsp), %ymm1, %ymm1
	.loc 1 1085 67
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1086 2
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1086 31
	vpxor	2624(%rsp), %ymm15, %ymm15
	.loc 1 1086 46
	vpxor	2208(%rsp), %ymm1, %ymm1
	.loc 1 1086 63
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1087 2
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1087 30
	vpxor	2816(%rsp), %ymm15, %ymm15
	.loc 1 1087 45
	vpxor	3712(%rsp), %ymm1, %ymm1
	.loc 1 1087 63
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1088 2
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1088 19
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1088 48
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 1088 65
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1089 2
	vmovdqu	%ymm15, 4576(%rsp)
	.loc 1 1089 13
	vmovdqu	1664(%rsp), %ymm15
	.loc 1 1089 23
	vpxor	%ymm15, %ymm1, %ymm1
	.loc 1 1089 39
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1089 56
	vpxor	1184(%rsp), %ymm1, %ymm1
	.loc 1 1089 72
	vpandn	%ymm3, %ymm1, %ymm1
	.loc 1 1090 2
	vpxor	1216(%rsp), %ymm1, %ymm1
	.loc 1 1090 19
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1090 35
	vpxor	1856(%rsp), %ymm1, %ymm1
	.loc 1 1090 52
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1090 68
	vpxor	4160(%rsp), %ymm1, %ymm1
	.loc 1 1090 86
	vmovdqu	544(%rsp), %ymm15
	.loc 1 1091 2
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1091 30
	vpand	160(%rsp), %ymm4, %ymm15
	.loc 1 1091 46
	vpxor	3680(%rsp), %ymm1, %ymm1
	.loc 1 1091 64
	vpxor	1952(%rsp), %ymm15, %ymm15
	.loc 1 1092 2
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1092 31
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1092 45
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1092 62
	vpxor	2400(%rsp), %ymm15, %ymm15
	.loc 1 1092 77
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1093 2
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1093 17
	vpxor	864(%rsp), %ymm1, %ymm1
	.loc 1 1093 34
	vpxor	768(%rsp), %ymm15, %ymm15
	.loc 1 1093 49
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1094 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1094 28
	vpxor	3840(%rsp), %ymm1, %ymm1
	.loc 1 1094 46
	vpxor	1984(%rsp), %ymm15, %ymm15
	.loc 1 1094 61
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1095 2
	vpxor	1280(%rsp), %ymm15, %ymm15
	.loc 1 1095 17
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1095 44
	vmovdqu	%ymm1, 4608(%rsp)
	.loc 1 1095 56
	vmovdqu	256(%rsp), %ymm1
	.loc 1 1095 67
	vpxor	%ymm1, %ymm15, %ymm15
	.loc 1 1096 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1096 28
	vpxor	4256(%rsp), %ymm15, %ymm15
	.loc 1 1096 44
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1096 59
	vpxor	4288(%rsp), %ymm15, %ymm15
	.loc 1 1096 75
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1097 2
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1097 17
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1097 31
	vpxor	1184(%rsp), %ymm15, %ymm15
	.loc 1 1097 45
	vpand	%ymm2, %ymm15, %ymm15
	.loc 1 1097 59
	vpxor	3392(%rsp), %ymm15, %ymm15
	.loc 1 1098 2
	vpandn	544(%rsp), %ymm15, %ymm15
	.loc 1 1098 29
	vmovdqu	3904(%rsp), %ymm1
	.loc 1 1098 41
	vpandn	%ymm4, %ymm1, %ymm2
	.loc 1 1098 69
	vpxor	960(%rsp), %ymm15, %ymm15
	.loc 1 1098 84
	vpxor	608(%rsp), %ymm2, %ymm2
	.loc 1 1099 2
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1099 17
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1099 43
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1099 59
	vpxor	3680(%rsp), %ymm2, %ymm2
	.loc 1 1099 75
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1100 2
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1100 29
	vpxor	2752(%rsp), %ymm15, %ymm15
	.loc 1 1100 44
	vpxor	896(%rsp), %ymm2, %ymm2
	.loc 1 1100 59
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1100 73
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1101 2
	vpxor	2944(%rsp), %ymm15, %ymm15
	.loc 1 1101 17
	vpxor	(%rsp), %ymm2, %ymm2
	.loc 1 1101 33
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1101 59
	vmovdqu	%ymm15, 4640(%rsp)
	.loc 1 1101 70
	vmovdqu	896(%rsp), %ymm15
	.loc 1 1101 80
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1102 2
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1102 29
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1102 55
	vpxor	2784(%rsp), %ymm2, %ymm2
	.loc 1 1102 70
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1102 85
	vpxor	224(%rsp), %ymm2, %ymm2
	.loc 1 1103 2
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1103 16
	vpxor	3808(%rsp), %ymm2, %ymm2
	.loc 1 1103 32
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1103 58
	vpxor	2304(%rsp), %ymm2, %ymm2
	.loc 1 1103 73
	vmovdqu	1024(%rsp), %ymm1
	.loc 1 1103 84
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1104 2
	vpxor	2016(%rsp), %ymm2, %ymm2
	.loc 1 1104 17
	vpandn	544(%rsp), %ymm2, %ymm2
	.loc 1 1104 44
	vpand	448(%rsp), %ymm4, %ymm15
	.loc 1 1104 60
	vpxor	768(%rsp), %ymm2, %ymm2
	.loc 1 1104 75
	vpxor	2944(%rsp), %ymm15, %ymm15
	.loc 1 1105 2
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1105 29
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1105 43
	vpxor	1760(%rsp), %ymm2, %ymm2
	.loc 1 1105 58
	vpxor	1152(%rsp), %ymm15, %ymm15
	.loc 1 1105 73
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1106 2
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1106 29
	vpxor	3040(%rsp), %ymm2, %ymm2
	.loc 1 1106 44
	vpxor	2112(%rsp), %ymm15, %ymm15
	.loc 1 1106 59
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1107 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1107 28
	vpxor	3744(%rsp), %ymm2, %ymm2
	.loc 1 1107 44
	vmovdqu	%ymm2, 4672(%rsp)
	.loc 1 1107 55
	vmovdqu	2048(%rsp), %ymm2
	.loc 1 1107 65
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1108 2
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1108 28
	vpxor	1984(%rsp), %ymm15, %ymm15
	.loc 1 1108 43
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1108 58
	vpxor	2784(%rsp), %ymm15, %ymm15
	.loc 1 1108 73
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1109 2
	vpxor	96(%rsp), %ymm15, %ymm15
	.loc 1 1109 17
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1109 32
	vpxor	32(%rsp), %ymm15, %ymm15
	.loc 1 1109 47
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1109 61
	vpxor	3872(%rsp), %ymm15, %ymm15
	.loc 1 1109 77
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1110 2
	vpxor	768(%rsp), %ymm15, %ymm15
	.loc 1 1110 17
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1110 32
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1110 46
	vpand	544(%rsp), %ymm15, %ymm15
	.loc 1 1110 61
	vmovdqu	3616(%rsp), %ymm2
	.loc 1 1110 72
	vpandn	%ymm4, %ymm2, %ymm1
	.loc 1 1111 2
	vpxor	2848(%rsp), %ymm15, %ymm15
	.loc 1 1111 17
	vpxor	3296(%rsp), %ymm1, %ymm1
	.loc 1 1111 35
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1111 62
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1111 78
	vpxor	768(%rsp), %ymm15, %ymm15
	.loc 1 1112 2
	vpxor	2720(%rsp), %ymm1, %ymm1
	.loc 1 1112 19
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1112 33
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1112 50
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1112 66
	vpxor	2912(%rsp), %ymm1, %ymm1
	.loc 1 1112 83
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1113 2
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1113 30
	vpxor	3136(%rsp), %ymm15, %ymm15
	.loc 1 1113 45
	vpxor	2240(%rsp), %ymm1, %ymm1
	.loc 1 1113 62
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1113 90
	vmovdqu	%ymm15, 4704(%rsp)
	.loc 1 1114 2
	vmovdqu	2080(%rsp), %ymm15
	.loc 1 1114 12
	vpxor	%ymm15, %ymm1, %ymm1
	.loc 1 1114 28
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1114 57
	vpxor	2336(%rsp), %ymm1, %ymm1
	.loc 1 1114 74
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1115 2
	vpxor	768(%rsp), %ymm1, %ymm1
	.loc 1 1115 19
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1115 48
	vpxor	1824(%rsp), %ymm1, %ymm1
	.loc 1 1115 65
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1115 81
	vpxor	160(%rsp), %ymm1, %ymm1
	.loc 1 1116 2
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1116 18
	vpxor	896(%rsp), %ymm1, %ymm1
	.loc 1 1116 35
	vmovdqu	1024(%rsp), %ymm2
	.loc 1 1116 45
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1116 73
	vpxor	1568(%rsp), %ymm1, %ymm1
	.loc 1 1117 2
	vpandn	544(%rsp), %ymm1, %ymm1
	.loc 1 1117 31
	vpand	3328(%rsp), %ymm4, %ymm2
	.loc 1 1117 48
	vpxor	672(%rsp), %ymm1, %ymm1
	.loc 1 1117 65
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1118 2
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1118 31
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1118 57
	vpxor	2432(%rsp), %ymm1, %ymm1
	.loc 1 1118 74
	vpxor	3808(%rsp), %ymm2, %ymm2
	.loc 1 1119 2
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1119 30
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1119 57
	vpxor	4160(%rsp), %ymm1, %ymm1
	.loc 1 1119 75
	vpxor	256(%rsp), %ymm2, %ymm2
	.loc 1 1120 2
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1120 18
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1120 44
	vpxor	1920(%rsp), %ymm1, %ymm1
	.loc 1 1120 61
	vpxor	1248(%rsp), %ymm2, %ymm2
	.loc 1 1120 76
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1121 2
	vmovdqu	%ymm1, 4736(%rsp)
	.loc 1 1121 14
	vmovdqu	256(%rsp), %ymm1
	.loc 1 1121 25
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1121 40
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1121 55
	vpxor	1184(%rsp), %ymm2, %ymm2
	.loc 1 1121 69
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1121 83
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 1122 2
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1122 17
	vpxor	1408(%rsp), %ymm2, %ymm2
	.loc 1 1122 32
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1122 46
	vpxor	896(%rsp), %ymm2, %ymm2
	.loc 1 1122 61
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1123 2
	vpxor	2048(%rsp), %ymm2, %ymm2
	.loc 1 1123 17
	vmovdqu	1024(%rsp), %ymm1
	.loc 1 1123 28
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1123 43
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1123 59
	vmovdqu	544(%rsp), %ymm15
	.loc 1 1123 69
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1124 2
	vmovdqu	3968(%rsp), %ymm15
	.loc 1 1124 13
	vpandn	%ymm4, %ymm15, %ymm1
	.loc 1 1124 41
	vpxor	1376(%rsp), %ymm2, %ymm2
	.loc 1 1124 56
	vpxor	1792(%rsp), %ymm1, %ymm1
	.loc 1 1124 73
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1125 2
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1125 30
	vpxor	2144(%rsp), %ymm2, %ymm2
	.loc 1 1125 45
	vpxor	2240(%rsp), %ymm1, %ymm1
	.loc 1 1125 62
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1125 76
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1126 2
	vpxor	3264(%rsp), %ymm2, %ymm2
	.loc 1 1126 18
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 1126 35
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1126 61
	vpand	%ymm6, %ymm1, %ymm1
	.loc 1 1126 77
	vpxor	2336(%rsp), %ymm2, %ymm2
	.loc 1 1127 2
	vpxor	1088(%rsp), %ymm1, %ymm1
	.loc 1 1127 19
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1127 47
	vpxor	2592(%rsp), %ymm1, %ymm1
	.loc 1 1127 64
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1128 2
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 1128 19
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1128 35
	vpxor	4096(%rsp), %ymm1, %ymm1
	.loc 1 1128 53
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1128 70
	vpxor	320(%rsp), %ymm1, %ymm1
	.loc 1 1129 2
	vpandn	%ymm3, %ymm1, %ymm1
	.loc 1 1129 30
	vmovdqu	%ymm2, 4096(%rsp)
	.loc 1 1129 41
	vmovdqu	1504(%rsp), %ymm2
	.loc 1 1129 51
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1129 67
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1129 83
	vpxor	1824(%rsp), %ymm1, %ymm1
	.loc 1 1130 2
	vpand	1024(%rsp), %ymm1, %ymm1
	.loc 1 1130 19
	vpxor	2816(%rsp), %ymm1, %ymm1
	.loc 1 1130 36
	vpand	3008(%rsp), %ymm4, %ymm15
	.loc 1 1130 52
	vpandn	544(%rsp), %ymm1, %ymm1
	.loc 1 1130 81
	vpxor	2752(%rsp), %ymm15, %ymm15
	.loc 1 1131 2
	vpxor	4192(%rsp), %ymm1, %ymm1
	.loc 1 1131 20
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1131 34
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1131 51
	vpxor	1664(%rsp), %ymm15, %ymm15
	.loc 1 1131 66
	vpxor	2336(%rsp), %ymm1, %ymm1
	.loc 1 1132 2
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1132 29
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1132 57
	vpxor	800(%rsp), %ymm15, %ymm15
	.loc 1 1132 72
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1133 2
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1133 16
	vpxor	800(%rsp), %ymm1, %ymm1
	.loc 1 1133 33
	vmovdqu	%ymm1, 4768(%rsp)
	.loc 1 1133 45
	vmovdqu	3648(%rsp), %ymm1
	.loc 1 1133 57
	vpxor	%ymm1, %ymm15, %ymm15
	.loc 1 1133 72
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1134 2
	vpxor	3488(%rsp), %ymm15, %ymm15
	.loc 1 1134 18
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1134 45
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1134 60
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1134 74
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1135 2
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1135 17
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 1135 32
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1135 46
	vpxor	800(%rsp), %ymm15, %ymm15
	.loc 1 1135 61
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1135 75
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1135 90
	vmovdqu	1024(%rsp), %ymm1
	.loc 1 1136 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1136 29
	vpxor	3040(%rsp), %ymm15, %ymm15
	.loc 1 1136 44
	vpand	544(%rsp), %ymm15, %ymm15
	.loc 1 1136 59
	vpand	4192(%rsp), %ymm4, %ymm4
	.loc 1 1136 77
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1137 2
	vpxor	2304(%rsp), %ymm4, %ymm4
	.loc 1 1137 19
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1137 34
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1137 62
	vpxor	4288(%rsp), %ymm15, %ymm15
	.loc 1 1137 78
	vpxor	2592(%rsp), %ymm4, %ymm4
	.loc 1 1138 2
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1138 16
	vpandn	%ymm7, %ymm4, %ymm4
	.loc 1 1138 45
	vpxor	1184(%rsp), %ymm15, %ymm15
	.loc 1 1138 59
	vpxor	3456(%rsp), %ymm4, %ymm4
	.loc 1 1139 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1139 28
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1139 44
	vpxor	4192(%rsp), %ymm15, %ymm15
	.loc 1 1139 60
	vpxor	4320(%rsp), %ymm4, %ymm4
	.loc 1 1140 2
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1140 30
	vpxor	3200(%rsp), %ymm4, %ymm4
	.loc 1 1140 48
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1140 77
	vpxor	1184(%rsp), %ymm4, %ymm4
	.loc 1 1141 2
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1141 30
	vmovdqu	%ymm15, 4800(%rsp)
	.loc 1 1141 41
	vmovdqu	768(%rsp), %ymm15
	.loc 1 1141 51
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1141 67
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1141 84
	vpxor	2208(%rsp), %ymm4, %ymm4
	.loc 1 1142 2
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1142 30
	vpxor	4000(%rsp), %ymm4, %ymm4
	.loc 1 1142 48
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1142 76
	vpxor	3200(%rsp), %ymm4, %ymm4
	.loc 1 1143 2
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1143 31
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1143 47
	vmovdqu	544(%rsp), %ymm2
	.loc 1 1143 57
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1143 73
	vmovdqu	512(%rsp), %ymm2
	.loc 1 1144 2
	vpandn	%ymm5, %ymm2, %ymm1
	.loc 1 1144 29
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1144 45
	vpxor	3552(%rsp), %ymm1, %ymm1
	.loc 1 1144 63
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1145 2
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1145 31
	vpxor	2880(%rsp), %ymm4, %ymm4
	.loc 1 1145 48
	vpxor	2656(%rsp), %ymm1, %ymm1
	.loc 1 1145 65
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1146 2
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1146 30
	vpxor	1920(%rsp), %ymm4, %ymm4
	.loc 1 1146 47
	vpxor	4192(%rsp), %ymm1, %ymm1
	.loc 1 1146 65
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1147 2
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1147 30
	vpxor	1472(%rsp), %ymm4, %ymm4
	.loc 1 1147 47
	vmovdqu	%ymm4, 4832(%rsp)
	.loc 1 1147 59
	vmovdqu	3232(%rsp), %ymm4
	.loc 1 1147 71
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1148 2
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1148 19
	vpxor	1728(%rsp), %ymm1, %ymm1
	.loc 1 1148 36
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1148 52
	vpxor	2464(%rsp), %ymm1, %ymm1
	.loc 1 1148 69
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1149 2
	vpxor	3296(%rsp), %ymm1, %ymm1
	.loc 1 1149 20
	vpandn	%ymm3, %ymm1, %ymm1
	.loc 1 1149 48
	vpxor	2848(%rsp), %ymm1, %ymm1
	.loc 1 1149 65
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1150 2
	vpxor	4160(%rsp), %ymm1, %ymm1
	.loc 1 1150 20
	vmovdqu	1024(%rsp), %ymm15
	.loc 1 1150 30
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1150 58
	vpxor	2592(%rsp), %ymm1, %ymm1
	.loc 1 1150 75
	vmovdqu	544(%rsp), %ymm2
	.loc 1 1151 2
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1151 30
	vpand	1856(%rsp), %ymm5, %ymm4
	.loc 1 1151 46
	vpxor	2400(%rsp), %ymm1, %ymm1
	.loc 1 1151 63
	vpxor	3872(%rsp), %ymm4, %ymm4
	.loc 1 1151 81
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1152 2
	vpandn	%ymm7, %ymm4, %ymm4
	.loc 1 1152 31
	vpxor	3424(%rsp), %ymm1, %ymm1
	.loc 1 1152 49
	vpxor	2912(%rsp), %ymm4, %ymm4
	.loc 1 1152 66
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1153 2
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1153 30
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1153 47
	vpxor	1600(%rsp), %ymm4, %ymm4
	.loc 1 1153 64
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1154 2
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1154 30
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1154 47
	vpxor	1920(%rsp), %ymm4, %ymm4
	.loc 1 1154 64
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1155 2
	vpxor	3424(%rsp), %ymm4, %ymm4
	.loc 1 1155 20
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1155 48
	vmovdqu	%ymm1, 1024(%rsp)
	.loc 1 1155 60
	vmovdqu	2528(%rsp), %ymm1
	.loc 1 1155 71
	vpxor	%ymm1, %ymm4, %ymm4
	.loc 1 1156 2
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1156 19
	vpxor	1632(%rsp), %ymm4, %ymm4
	.loc 1 1156 36
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1156 52
	vpxor	2304(%rsp), %ymm4, %ymm4
	.loc 1 1156 69
	vpand	%ymm10, %ymm4, %ymm4
	.loc 1 1157 2
	vpxor	3872(%rsp), %ymm4, %ymm4
	.loc 1 1157 20
	vpandn	%ymm15, %ymm4, %ymm4
	.loc 1 1157 48
	vpxor	4256(%rsp), %ymm4, %ymm4
	.loc 1 1157 66
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1157 82
	vmovdqu	3872(%rsp), %ymm1
	.loc 1 1158 2
	vpandn	%ymm5, %ymm1, %ymm2
	.loc 1 1158 29
	vpxor	3968(%rsp), %ymm4, %ymm4
	.loc 1 1158 47
	vpxor	832(%rsp), %ymm2, %ymm2
	.loc 1 1158 62
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1159 2
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1159 29
	vpxor	128(%rsp), %ymm4, %ymm4
	.loc 1 1159 46
	vpxor	1568(%rsp), %ymm2, %ymm2
	.loc 1 1159 61
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1159 77
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1160 2
	vpxor	4320(%rsp), %ymm4, %ymm4
	.loc 1 1160 20
	vpxor	1728(%rsp), %ymm2, %ymm2
	.loc 1 1160 35
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1160 63
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1160 77
	vpxor	992(%rsp), %ymm4, %ymm4
	.loc 1 1161 2
	vpxor	2368(%rsp), %ymm2, %ymm2
	.loc 1 1161 17
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1161 44
	vmovdqu	%ymm4, 4864(%rsp)
	.loc 1 1161 56
	vmovdqu	2496(%rsp), %ymm4
	.loc 1 1161 67
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1162 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1162 28
	vpxor	4032(%rsp), %ymm2, %ymm2
	.loc 1 1162 44
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1162 59
	vpxor	4064(%rsp), %ymm2, %ymm2
	.loc 1 1162 75
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1163 2
	vpxor	3744(%rsp), %ymm2, %ymm2
	.loc 1 1163 18
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1163 32
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1163 48
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1163 62
	vpxor	2976(%rsp), %ymm2, %ymm2
	.loc 1 1163 77
	vmovdqu	544(%rsp), %ymm4
	.loc 1 1164 2
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1164 17
	vmovdqu	3808(%rsp), %ymm1
	.loc 1 1164 29
	vpandn	%ymm5, %ymm1, %ymm4
	.loc 1 1164 57
	vpxor	2080(%rsp), %ymm2, %ymm2
	.loc 1 1164 72
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1165 2
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1165 29
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1165 46
	vpxor	3360(%rsp), %ymm2, %ymm2
	.loc 1 1165 62
	vpxor	1984(%rsp), %ymm4, %ymm4
	.loc 1 1165 79
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1166 2
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1166 18
	vpxor	608(%rsp), %ymm2, %ymm2
	.loc 1 1166 34
	vpxor	3968(%rsp), %ymm4, %ymm4
	.loc 1 1166 52
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1166 66
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 1166 82
	vpxor	3328(%rsp), %ymm2, %ymm2
	.loc 1 1167 2
	vpxor	3232(%rsp), %ymm4, %ymm4
	.loc 1 1167 20
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1167 49
	vpxor	4032(%rsp), %ymm4, %ymm4
	.loc 1 1167 67
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1168 2
	vmovdqu	%ymm2, 4896(%rsp)
	.loc 1 1168 13
	vmovdqu	32(%rsp), %ymm2
	.loc 1 1168 23
	vpxor	%ymm2, %ymm4, %ymm4
	.loc 1 1168 39
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1168 68
	vpxor	3520(%rsp), %ymm4, %ymm4
	.loc 1 1169 2
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1169 30
	vpxor	160(%rsp), %ymm4, %ymm4
	.loc 1 1169 47
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1169 75
	vpxor	832(%rsp), %ymm4, %ymm4
	.loc 1 1170 2
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1170 18
	vpxor	%ymm2, %ymm4, %ymm4
	.loc 1 1170 34
	vpand	544(%rsp), %ymm4, %ymm4
	.loc 1 1170 51
	vmovdqu	1408(%rsp), %ymm2
	.loc 1 1170 61
	vpandn	%ymm5, %ymm2, %ymm1
	.loc 1 1171 2
	vpxor	1344(%rsp), %ymm4, %ymm4
	.loc 1 1171 19
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1171 36
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1171 53
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1171 82
	vpxor	2464(%rsp), %ymm4, %ymm4
	.loc 1 1172 2
	vpxor	2144(%rsp), %ymm1, %ymm1
	.loc 1 1172 19
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1172 47
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1172 75
	vpxor	1760(%rsp), %ymm4, %ymm4
	.loc 1 1173 2
	vpxor	2816(%rsp), %ymm1, %ymm1
	.loc 1 1173 19
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1173 47
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1173 63
	vpxor	3904(%rsp), %ymm4, %ymm4
	.loc 1 1173 81
	vpxor	3264(%rsp), %ymm1, %ymm1
	.loc 1 1174 2
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1174 31
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1174 47
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1174 75
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1175 2
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1175 31
	vpxor	3328(%rsp), %ymm1, %ymm1
	.loc 1 1175 49
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1175 65
	vpxor	2944(%rsp), %ymm1, %ymm1
	.loc 1 1176 2
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1176 30
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1176 47
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1176 63
	vpxor	2432(%rsp), %ymm1, %ymm1
	.loc 1 1176 80
	vmovdqu	%ymm4, 3328(%rsp)
	.loc 1 1177 2
	vmovdqu	2528(%rsp), %ymm4
	.loc 1 1177 13
	vpand	%ymm4, %ymm5, %ymm2
	.loc 1 1177 28
	vpandn	544(%rsp), %ymm1, %ymm1
	.loc 1 1177 57
	vpxor	1664(%rsp), %ymm2, %ymm2
	.loc 1 1177 72
	vpxor	2720(%rsp), %ymm1, %ymm1
	.loc 1 1178 2
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1178 29
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1178 46
	vpxor	1856(%rsp), %ymm2, %ymm2
	.loc 1 1178 61
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1179 2
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1179 28
	vpxor	1536(%rsp), %ymm1, %ymm1
	.loc 1 1179 45
	vpxor	640(%rsp), %ymm2, %ymm2
	.loc 1 1179 59
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1179 75
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1180 2
	vpxor	96(%rsp), %ymm1, %ymm1
	.loc 1 1180 19
	vpxor	3232(%rsp), %ymm2, %ymm2
	.loc 1 1180 35
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1180 50
	vpxor	3360(%rsp), %ymm2, %ymm2
	.loc 1 1180 66
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1180 80
	vpxor	3936(%rsp), %ymm2, %ymm2
	.loc 1 1181 2
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1181 17
	vpxor	3488(%rsp), %ymm2, %ymm2
	.loc 1 1181 33
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1181 47
	vpxor	3808(%rsp), %ymm2, %ymm2
	.loc 1 1181 63
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1181 89
	vmovdqu	%ymm1, 4928(%rsp)
	.loc 1 1182 2
	vmovdqu	3072(%rsp), %ymm1
	.loc 1 1182 13
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1182 28
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1182 42
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1182 57
	vmovdqu	544(%rsp), %ymm1
	.loc 1 1182 68
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1183 2
	vpand	2880(%rsp), %ymm5, %ymm1
	.loc 1 1183 18
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1183 33
	vpxor	3424(%rsp), %ymm1, %ymm1
	.loc 1 1183 51
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1184 2
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1184 31
	vpxor	1696(%rsp), %ymm2, %ymm2
	.loc 1 1184 46
	vpxor	4032(%rsp), %ymm1, %ymm1
	.loc 1 1184 64
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1185 2
	vpand	%ymm6, %ymm1, %ymm1
	.loc 1 1185 18
	vpxor	4032(%rsp), %ymm2, %ymm2
	.loc 1 1185 34
	vpxor	3904(%rsp), %ymm1, %ymm1
	.loc 1 1185 52
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1185 66
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1185 82
	vpxor	960(%rsp), %ymm2, %ymm2
	.loc 1 1186 2
	vpxor	2592(%rsp), %ymm1, %ymm1
	.loc 1 1186 19
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1186 36
	vpxor	3008(%rsp), %ymm1, %ymm1
	.loc 1 1186 53
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1186 69
	vpxor	32(%rsp), %ymm1, %ymm1
	.loc 1 1187 2
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1187 31
	vpxor	2144(%rsp), %ymm1, %ymm1
	.loc 1 1187 48
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1187 64
	vpxor	1088(%rsp), %ymm1, %ymm1
	.loc 1 1187 81
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1188 2
	vpxor	1568(%rsp), %ymm1, %ymm1
	.loc 1 1188 19
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1188 47
	vpxor	448(%rsp), %ymm1, %ymm1
	.loc 1 1188 64
	vmovdqu	%ymm2, 4960(%rsp)
	.loc 1 1188 75
	vmovdqu	544(%rsp), %ymm2
	.loc 1 1189 2
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1189 30
	vmovdqu	2560(%rsp), %ymm4
	.loc 1 1189 41
	vpandn	%ymm5, %ymm4, %ymm2
	.loc 1 1189 68
	vpxor	160(%rsp), %ymm1, %ymm1
	.loc 1 1189 85
	vpxor	1504(%rsp), %ymm2, %ymm2
	.loc 1 1190 2
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1190 31
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1190 58
	vpxor	4224(%rsp), %ymm1, %ymm1
	.loc 1 1190 76
	vpxor	2336(%rsp), %ymm2, %ymm2
	.loc 1 1191 2
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1191 18
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1191 32
	vpxor	32(%rsp), %ymm1, %ymm1
	.loc 1 1191 49
	vpxor	3392(%rsp), %ymm2, %ymm2
	.loc 1 1191 65
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1192 2
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1192 28
	vpxor	3424(%rsp), %ymm1, %ymm1
	.loc 1 1192 46
	vpxor	3232(%rsp), %ymm2, %ymm2
	.loc 1 1192 62
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1192 77
	vpxor	2912(%rsp), %ymm2, %ymm2
	.loc 1 1193 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1193 28
	vmovdqu	%ymm1, 4992(%rsp)
	.loc 1 1193 40
	vmovdqu	3456(%rsp), %ymm1
	.loc 1 1193 52
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1193 67
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1194 2
	vpxor	4320(%rsp), %ymm2, %ymm2
	.loc 1 1194 18
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1194 44
	vpxor	3296(%rsp), %ymm2, %ymm2
	.loc 1 1194 60
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1194 86
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1195 2
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1195 16
	vpxor	2016(%rsp), %ymm2, %ymm2
	.loc 1 1195 31
	vmovdqu	544(%rsp), %ymm4
	.loc 1 1195 42
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1195 57
	vmovdqu	4064(%rsp), %ymm1
	.loc 1 1195 69
	vmovdqu	%ymm5, 5024(%rsp)
	.loc 1 1196 2
	vpandn	%ymm7, %ymm1, %ymm5
	.loc 1 1196 30
	vpxor	1504(%rsp), %ymm2, %ymm2
	.loc 1 1196 45
	vpxor	2208(%rsp), %ymm5, %ymm5
	.loc 1 1196 60
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1196 75
	vpand	%ymm6, %ymm5, %ymm5
	.loc 1 1197 2
	vpxor	3872(%rsp), %ymm2, %ymm2
	.loc 1 1197 18
	vpxor	2880(%rsp), %ymm5, %ymm5
	.loc 1 1197 33
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1197 47
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1197 73
	vpxor	3104(%rsp), %ymm2, %ymm2
	.loc 1 1198 2
	vpxor	3296(%rsp), %ymm5, %ymm5
	.loc 1 1198 18
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1198 32
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1198 47
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 1198 62
	vpxor	3264(%rsp), %ymm5, %ymm5
	.loc 1 1198 78
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1199 2
	vpxor	2880(%rsp), %ymm5, %ymm5
	.loc 1 1199 17
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1199 32
	vpxor	1920(%rsp), %ymm5, %ymm5
	.loc 1 1199 47
	vpandn	%ymm3, %ymm5, %ymm5
	.loc 1 1199 73
	vmovdqu	%ymm2, 5056(%rsp)
	.loc 1 1199 84
	vmovdqu	2848(%rsp), %ymm2
	.loc 1 1200 2
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1200 16
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1200 30
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1200 44
	vpand	%ymm15, %ymm5, %ymm5
	.loc 1 1200 58
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1200 72
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1200 87
	vmovdqu	5024(%rsp), %ymm4
	.loc 1 1201 2
	vpand	2336(%rsp), %ymm4, %ymm4
	.loc 1 1201 19
	vpxor	1248(%rsp), %ymm5, %ymm5
	.loc 1 1201 34
	vpxor	2496(%rsp), %ymm4, %ymm4
	.loc 1 1201 51
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1201 78
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1202 2
	vpxor	4288(%rsp), %ymm5, %ymm5
	.loc 1 1202 18
	vpxor	4288(%rsp), %ymm4, %ymm4
	.loc 1 1202 36
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1202 50
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1202 78
	vpxor	3168(%rsp), %ymm5, %ymm5
	.loc 1 1203 2
	vpxor	4128(%rsp), %ymm4, %ymm4
	.loc 1 1203 19
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1203 33
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 1203 49
	vpxor	3264(%rsp), %ymm5, %ymm5
	.loc 1 1203 65
	vpxor	2688(%rsp), %ymm4, %ymm4
	.loc 1 1204 2
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1204 31
	vpxor	3040(%rsp), %ymm4, %ymm4
	.loc 1 1204 48
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1204 64
	vpxor	%ymm1, %ymm4, %ymm4
	.loc 1 1204 81
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1205 2
	vpxor	1376(%rsp), %ymm4, %ymm4
	.loc 1 1205 19
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1205 35
	vpxor	1888(%rsp), %ymm4, %ymm4
	.loc 1 1205 52
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1205 80
	vpxor	%ymm2, %ymm4, %ymm4
	.loc 1 1206 2
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1206 18
	vpxor	1792(%rsp), %ymm4, %ymm4
	.loc 1 1206 35
	vmovdqu	%ymm5, 5024(%rsp)
	.loc 1 1206 46
	vmovdqu	544(%rsp), %ymm5
	.loc 1 1206 56
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1206 84
	vpand	2752(%rsp), %ymm7, %ymm1
	.loc 1 1207 2
	vpxor	352(%rsp), %ymm4, %ymm4
	.loc 1 1207 19
	vpxor	480(%rsp), %ymm1, %ymm1
	.loc 1 1207 36
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1207 53
	vpand	%ymm6, %ymm1, %ymm1
	.loc 1 1207 69
	vpxor	928(%rsp), %ymm4, %ymm4
	.loc 1 1208 2
	vpxor	3648(%rsp), %ymm1, %ymm1
	.loc 1 1208 20
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1208 36
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1208 52
	vpxor	1184(%rsp), %ymm4, %ymm4
	.loc 1 1208 68
	vpxor	4224(%rsp), %ymm1, %ymm1
	.loc 1 1209 2
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1209 18
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1209 35
	vpxor	256(%rsp), %ymm4, %ymm4
	.loc 1 1209 52
	vpxor	4000(%rsp), %ymm1, %ymm1
	.loc 1 1209 70
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1210 2
	vpxor	3200(%rsp), %ymm1, %ymm1
	.loc 1 1210 20
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1210 37
	vpxor	3648(%rsp), %ymm1, %ymm1
	.loc 1 1210 55
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1210 71
	vpxor	3264(%rsp), %ymm1, %ymm1
	.loc 1 1211 2
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1211 30
	vmovdqu	%ymm4, 5088(%rsp)
	.loc 1 1211 42
	vmovdqu	864(%rsp), %ymm4
	.loc 1 1211 53
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1211 70
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1212 2
	vpxor	3392(%rsp), %ymm1, %ymm1
	.loc 1 1212 20
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1212 48
	vmovdqu	1312(%rsp), %ymm4
	.loc 1 1212 59
	vpandn	%ymm7, %ymm4, %ymm2
	.loc 1 1213 2
	vpxor	1248(%rsp), %ymm1, %ymm1
	.loc 1 1213 19
	vpxor	3296(%rsp), %ymm2, %ymm2
	.loc 1 1213 35
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1213 52
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1213 66
	vpxor	3840(%rsp), %ymm1, %ymm1
	.loc 1 1213 84
	vpxor	2112(%rsp), %ymm2, %ymm2
	.loc 1 1214 2
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1214 18
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1214 32
	vpxor	4224(%rsp), %ymm1, %ymm1
	.loc 1 1214 50
	vpxor	1088(%rsp), %ymm2, %ymm2
	.loc 1 1214 65
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1214 81
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1215 2
	vpxor	704(%rsp), %ymm1, %ymm1
	.loc 1 1215 19
	vpxor	(%rsp), %ymm2, %ymm2
	.loc 1 1215 35
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1215 61
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1216 2
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1216 29
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1216 44
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1216 70
	vpxor	2624(%rsp), %ymm2, %ymm2
	.loc 1 1217 2
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1217 28
	vpxor	1248(%rsp), %ymm2, %ymm2
	.loc 1 1217 43
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1217 57
	vpxor	4320(%rsp), %ymm2, %ymm2
	.loc 1 1217 73
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1218 2
	vmovdqu	%ymm1, 3424(%rsp)
	.loc 1 1218 14
	vmovdqu	512(%rsp), %ymm1
	.loc 1 1218 25
	vpandn	%ymm7, %ymm1, %ymm4
	.loc 1 1218 54
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1218 69
	vpxor	2656(%rsp), %ymm4, %ymm4
	.loc 1 1219 2
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1219 29
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1219 57
	vpxor	4192(%rsp), %ymm2, %ymm2
	.loc 1 1219 73
	vpxor	480(%rsp), %ymm4, %ymm4
	.loc 1 1220 2
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1220 28
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 1220 44
	vpxor	256(%rsp), %ymm2, %ymm2
	.loc 1 1220 59
	vpxor	480(%rsp), %ymm4, %ymm4
	.loc 1 1220 76
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1221 2
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1221 19
	vpxor	416(%rsp), %ymm2, %ymm2
	.loc 1 1221 34
	vpxor	3968(%rsp), %ymm4, %ymm4
	.loc 1 1221 52
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1221 80
	vpxor	1280(%rsp), %ymm4, %ymm4
	.loc 1 1222 2
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1222 19
	vpxor	3616(%rsp), %ymm4, %ymm4
	.loc 1 1222 37
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1222 53
	vpxor	4128(%rsp), %ymm4, %ymm4
	.loc 1 1222 70
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1223 2
	vpxor	2592(%rsp), %ymm4, %ymm4
	.loc 1 1223 19
	vpandn	%ymm15, %ymm4, %ymm4
	.loc 1 1223 47
	vpxor	4032(%rsp), %ymm4, %ymm4
	.loc 1 1223 65
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1223 81
	vmovdqu	%ymm2, 3616(%rsp)
	.loc 1 1224 2
	vmovdqu	2080(%rsp), %ymm2
	.loc 1 1224 12
	vpandn	%ymm7, %ymm2, %ymm1
	.loc 1 1224 40
	vpxor	928(%rsp), %ymm4, %ymm4
	.loc 1 1224 57
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1225 2
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1225 31
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1225 59
	vpxor	2144(%rsp), %ymm4, %ymm4
	.loc 1 1225 76
	vpxor	896(%rsp), %ymm1, %ymm1
	.loc 1 1226 2
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1226 18
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1226 34
	vpxor	672(%rsp), %ymm4, %ymm4
	.loc 1 1226 51
	vpxor	3104(%rsp), %ymm1, %ymm1
	.loc 1 1226 68
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1227 2
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1227 31
	vpxor	608(%rsp), %ymm4, %ymm4
	.loc 1 1227 49
	vpxor	3552(%rsp), %ymm1, %ymm1
	.loc 1 1227 67
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1227 83
	vpxor	1120(%rsp), %ymm1, %ymm1
	.loc 1 1228 2
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1228 31
	vmovdqu	%ymm4, 928(%rsp)
	.loc 1 1228 42
	vmovdqu	608(%rsp), %ymm4
	.loc 1 1228 54
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1228 71
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1229 2
	vpxor	1376(%rsp), %ymm1, %ymm1
	.loc 1 1229 19
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1229 35
	vpxor	3520(%rsp), %ymm1, %ymm1
	.loc 1 1229 53
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1229 69
	vpxor	1376(%rsp), %ymm1, %ymm1
	.loc 1 1230 2
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1230 18
	vmovdqu	3904(%rsp), %ymm2
	.loc 1 1230 29
	vpandn	%ymm7, %ymm2, %ymm4
	.loc 1 1230 57
	vpxor	3232(%rsp), %ymm1, %ymm1
	.loc 1 1230 75
	vpxor	4128(%rsp), %ymm4, %ymm4
	.loc 1 1231 2
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1231 31
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1231 47
	vpxor	3360(%rsp), %ymm1, %ymm1
	.loc 1 1231 65
	vpxor	1536(%rsp), %ymm4, %ymm4
	.loc 1 1232 2
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1232 30
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1232 58
	vpxor	256(%rsp), %ymm1, %ymm1
	.loc 1 1232 75
	vpxor	3968(%rsp), %ymm4, %ymm4
	.loc 1 1233 2
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1233 30
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1233 47
	vpxor	1760(%rsp), %ymm1, %ymm1
	.loc 1 1233 64
	vpxor	384(%rsp), %ymm4, %ymm4
	.loc 1 1233 81
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1234 2
	vpxor	4160(%rsp), %ymm4, %ymm4
	.loc 1 1234 20
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1234 37
	vpxor	160(%rsp), %ymm4, %ymm4
	.loc 1 1234 54
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1234 82
	vpxor	2272(%rsp), %ymm4, %ymm4
	.loc 1 1235 2
	vpand	%ymm10, %ymm4, %ymm4
	.loc 1 1235 18
	vpxor	3648(%rsp), %ymm4, %ymm4
	.loc 1 1235 36
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1235 52
	vpxor	2688(%rsp), %ymm4, %ymm4
	.loc 1 1235 69
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1235 85
	vmovdqu	%ymm1, 4128(%rsp)
	.loc 1 1236 2
	vmovdqu	992(%rsp), %ymm1
	.loc 1 1236 13
	vpandn	%ymm7, %ymm1, %ymm2
	.loc 1 1236 41
	vpxor	512(%rsp), %ymm4, %ymm4
	.loc 1 1236 58
	vpxor	2400(%rsp), %ymm2, %ymm2
	.loc 1 1237 2
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1237 31
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1237 45
	vpxor	2336(%rsp), %ymm4, %ymm4
	.loc 1 1237 62
	vpxor	3136(%rsp), %ymm2, %ymm2
	.loc 1 1238 2
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1238 30
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1238 44
	vpxor	2368(%rsp), %ymm4, %ymm4
	.loc 1 1238 61
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1239 2
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1239 30
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1239 45
	vpxor	2912(%rsp), %ymm4, %ymm4
	.loc 1 1239 62
	vpxor	128(%rsp), %ymm2, %ymm2
	.loc 1 1239 77
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1240 2
	vpxor	1376(%rsp), %ymm2, %ymm2
	.loc 1 1240 17
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1240 44
	vpxor	2464(%rsp), %ymm2, %ymm2
	.loc 1 1240 59
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1240 85
	vmovdqu	%ymm4, 4192(%rsp)
	.loc 1 1241 2
	vmovdqu	3168(%rsp), %ymm4
	.loc 1 1241 13
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1241 28
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1241 54
	vpxor	3072(%rsp), %ymm2, %ymm2
	.loc 1 1241 69
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1242 2
	vpxor	2848(%rsp), %ymm2, %ymm2
	.loc 1 1242 17
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1242 31
	vpand	2240(%rsp), %ymm7, %ymm7
	.loc 1 1242 48
	vpxor	1856(%rsp), %ymm2, %ymm2
	.loc 1 1242 63
	vpxor	2112(%rsp), %ymm7, %ymm7
	.loc 1 1243 2
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1243 29
	vpandn	%ymm6, %ymm7, %ymm7
	.loc 1 1243 57
	vpxor	3104(%rsp), %ymm2, %ymm2
	.loc 1 1243 72
	vpxor	3648(%rsp), %ymm7, %ymm7
	.loc 1 1244 2
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1244 28
	vpand	%ymm8, %ymm7, %ymm7
	.loc 1 1244 44
	vpxor	1120(%rsp), %ymm2, %ymm2
	.loc 1 1244 59
	vpxor	3776(%rsp), %ymm7, %ymm7
	.loc 1 1245 2
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1245 28
	vpand	%ymm14, %ymm7, %ymm7
	.loc 1 1245 45
	vpxor	3552(%rsp), %ymm2, %ymm2
	.loc 1 1245 61
	vpxor	3456(%rsp), %ymm7, %ymm7
	.loc 1 1245 79
	vpand	%ymm9, %ymm7, %ymm7
	.loc 1 1246 2
	vpxor	2048(%rsp), %ymm7, %ymm7
	.loc 1 1246 19
	vpandn	%ymm0, %ymm7, %ymm7
	.loc 1 1246 48
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 1246 64
	vpxor	2016(%rsp), %ymm7, %ymm7
	.loc 1 1246 81
	vpand	%ymm10, %ymm7, %ymm7
	.loc 1 1247 2
	vpxor	480(%rsp), %ymm7, %ymm7
	.loc 1 1247 19
	vpand	%ymm15, %ymm7, %ymm7
	.loc 1 1247 35
	vpxor	2496(%rsp), %ymm7, %ymm7
	.loc 1 1247 52
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 1247 80
	vmovdqu	%ymm2, 3552(%rsp)
	.loc 1 1248 2
	vmovdqu	3808(%rsp), %ymm2
	.loc 1 1248 13
	vpandn	%ymm6, %ymm2, %ymm1
	.loc 1 1248 40
	vpxor	1664(%rsp), %ymm7, %ymm7
	.loc 1 1248 57
	vpxor	2880(%rsp), %ymm1, %ymm1
	.loc 1 1249 2
	vpandn	%ymm12, %ymm7, %ymm7
	.loc 1 1249 31
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1249 47
	vpxor	2720(%rsp), %ymm7, %ymm7
	.loc 1 1249 64
	vpxor	2272(%rsp), %ymm1, %ymm1
	.loc 1 1250 2
	vpandn	%ymm11, %ymm7, %ymm7
	.loc 1 1250 30
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1250 59
	vpxor	%ymm2, %ymm7, %ymm7
	.loc 1 1250 75
	vpxor	4064(%rsp), %ymm1, %ymm1
	.loc 1 1251 2
	vpandn	%ymm13, %ymm7, %ymm7
	.loc 1 1251 30
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1251 46
	vpxor	4256(%rsp), %ymm7, %ymm7
	.loc 1 1251 64
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1252 2
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1252 31
	vmovdqu	%ymm7, 2272(%rsp)
	.loc 1 1252 42
	vmovdqu	864(%rsp), %ymm7
	.loc 1 1252 53
	vpxor	%ymm7, %ymm1, %ymm1
	.loc 1 1252 70
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1253 2
	vpxor	2016(%rsp), %ymm1, %ymm1
	.loc 1 1253 19
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1253 35
	vpxor	96(%rsp), %ymm1, %ymm1
	.loc 1 1253 52
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1253 80
	vpxor	3776(%rsp), %ymm1, %ymm1
	.loc 1 1254 2
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1254 30
	vmovdqu	512(%rsp), %ymm2
	.loc 1 1254 40
	vpandn	%ymm6, %ymm2, %ymm4
	.loc 1 1254 67
	vpxor	%ymm7, %ymm1, %ymm1
	.loc 1 1254 84
	vpxor	704(%rsp), %ymm4, %ymm4
	.loc 1 1255 2
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1255 19
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1255 47
	vpxor	2624(%rsp), %ymm1, %ymm1
	.loc 1 1255 64
	vpxor	1920(%rsp), %ymm4, %ymm4
	.loc 1 1256 2
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1256 30
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1256 47
	vpxor	2176(%rsp), %ymm1, %ymm1
	.loc 1 1256 64
	vpxor	480(%rsp), %ymm4, %ymm4
	.loc 1 1257 2
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1257 30
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1257 46
	vpxor	3520(%rsp), %ymm1, %ymm1
	.loc 1 1257 64
	vpxor	704(%rsp), %ymm4, %ymm4
	.loc 1 1257 81
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1258 2
	vpxor	1408(%rsp), %ymm4, %ymm4
	.loc 1 1258 19
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1258 47
	vpxor	2880(%rsp), %ymm4, %ymm4
	.loc 1 1258 64
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1259 2
	vpxor	2592(%rsp), %ymm4, %ymm4
	.loc 1 1259 19
	vpandn	%ymm15, %ymm4, %ymm4
	.loc 1 1259 47
	vpxor	1696(%rsp), %ymm4, %ymm4
	.loc 1 1259 64
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1260 2
	vmovdqu	%ymm1, 2592(%rsp)
	.loc 1 1260 13
	vmovdqu	896(%rsp), %ymm1
	.loc 1 1260 24
	vpandn	%ymm6, %ymm1, %ymm2
	.loc 1 1260 51
	vpxor	2368(%rsp), %ymm4, %ymm4
	.loc 1 1260 68
	vpxor	1088(%rsp), %ymm2, %ymm2
	.loc 1 1260 83
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1261 2
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1261 28
	vpxor	992(%rsp), %ymm4, %ymm4
	.loc 1 1261 45
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1261 60
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1262 2
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1262 29
	vpxor	416(%rsp), %ymm4, %ymm4
	.loc 1 1262 46
	vpxor	3392(%rsp), %ymm2, %ymm2
	.loc 1 1262 62
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1263 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1263 28
	vpxor	3136(%rsp), %ymm4, %ymm4
	.loc 1 1263 45
	vpxor	3392(%rsp), %ymm2, %ymm2
	.loc 1 1263 61
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1263 76
	vmovdqu	%ymm4, 3136(%rsp)
	.loc 1 1263 87
	vmovdqu	1536(%rsp), %ymm4
	.loc 1 1264 2
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1264 17
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1264 43
	vpxor	1408(%rsp), %ymm2, %ymm2
	.loc 1 1264 58
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1264 72
	vpxor	768(%rsp), %ymm2, %ymm2
	.loc 1 1265 2
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1265 28
	vpxor	2560(%rsp), %ymm2, %ymm2
	.loc 1 1265 43
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1265 69
	vpand	1664(%rsp), %ymm6, %ymm4
	.loc 1 1265 85
	vpxor	1888(%rsp), %ymm2, %ymm2
	.loc 1 1266 2
	vpxor	3712(%rsp), %ymm4, %ymm4
	.loc 1 1266 20
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1266 47
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1266 75
	vpxor	3872(%rsp), %ymm2, %ymm2
	.loc 1 1267 2
	vpxor	3360(%rsp), %ymm4, %ymm4
	.loc 1 1267 20
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1267 34
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1267 63
	vpxor	3840(%rsp), %ymm2, %ymm2
	.loc 1 1267 79
	vpxor	2496(%rsp), %ymm4, %ymm4
	.loc 1 1268 2
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1268 16
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1268 32
	vpxor	2944(%rsp), %ymm2, %ymm2
	.loc 1 1268 47
	vpxor	704(%rsp), %ymm4, %ymm4
	.loc 1 1268 64
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1268 81
	vpxor	160(%rsp), %ymm4, %ymm4
	.loc 1 1269 2
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1269 18
	vpxor	1504(%rsp), %ymm4, %ymm4
	.loc 1 1269 35
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1269 63
	vpxor	1664(%rsp), %ymm4, %ymm4
	.loc 1 1270 2
	vpandn	%ymm15, %ymm4, %ymm4
	.loc 1 1270 30
	vpxor	1568(%rsp), %ymm4, %ymm4
	.loc 1 1270 47
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1270 63
	vmovdqu	%ymm2, 96(%rsp)
	.loc 1 1270 73
	vmovdqu	1760(%rsp), %ymm2
	.loc 1 1271 2
	vpandn	%ymm6, %ymm2, %ymm5
	.loc 1 1271 28
	vpxor	4288(%rsp), %ymm4, %ymm4
	.loc 1 1271 46
	vpxor	3072(%rsp), %ymm5, %ymm5
	.loc 1 1271 61
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1272 2
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1272 28
	vpxor	%ymm7, %ymm4, %ymm4
	.loc 1 1272 45
	vpxor	3072(%rsp), %ymm5, %ymm5
	.loc 1 1272 60
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1273 2
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1273 17
	vpxor	1728(%rsp), %ymm4, %ymm4
	.loc 1 1273 34
	vpxor	3904(%rsp), %ymm5, %ymm5
	.loc 1 1273 50
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1273 66
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1274 2
	vpxor	2944(%rsp), %ymm4, %ymm4
	.loc 1 1274 19
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1274 34
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1274 49
	vpxor	608(%rsp), %ymm5, %ymm5
	.loc 1 1274 65
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 1274 79
	vpxor	3360(%rsp), %ymm5, %ymm5
	.loc 1 1275 2
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1275 16
	vpxor	1152(%rsp), %ymm5, %ymm5
	.loc 1 1275 31
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1275 57
	vpxor	4032(%rsp), %ymm5, %ymm5
	.loc 1 1275 73
	vmovdqu	%ymm4, 5120(%rsp)
	.loc 1 1275 85
	vmovdqu	544(%rsp), %ymm4
	.loc 1 1276 2
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1276 29
	vpand	1536(%rsp), %ymm6, %ymm6
	.loc 1 1276 44
	vpxor	352(%rsp), %ymm5, %ymm5
	.loc 1 1276 59
	vpxor	4320(%rsp), %ymm6, %ymm6
	.loc 1 1276 75
	vpand	%ymm12, %ymm5, %ymm5
	.loc 1 1277 2
	vpandn	%ymm8, %ymm6, %ymm6
	.loc 1 1277 28
	vpxor	3104(%rsp), %ymm5, %ymm5
	.loc 1 1277 43
	vpxor	1408(%rsp), %ymm6, %ymm6
	.loc 1 1277 58
	vpandn	%ymm11, %ymm5, %ymm5
	.loc 1 1277 84
	vpand	%ymm14, %ymm6, %ymm6
	.loc 1 1278 2
	vpxor	2880(%rsp), %ymm5, %ymm5
	.loc 1 1278 17
	vpxor	608(%rsp), %ymm6, %ymm6
	.loc 1 1278 33
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 1278 59
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 1278 85
	vpxor	3392(%rsp), %ymm5, %ymm5
	.loc 1 1279 2
	vpxor	2976(%rsp), %ymm6, %ymm6
	.loc 1 1279 17
	vpandn	%ymm0, %ymm6, %ymm6
	.loc 1 1279 44
	vpxor	3488(%rsp), %ymm6, %ymm6
	.loc 1 1279 60
	vpandn	%ymm3, %ymm6, %ymm6
	.loc 1 1279 86
	vpxor	2112(%rsp), %ymm6, %ymm6
	.loc 1 1280 2
	vpandn	%ymm10, %ymm6, %ymm6
	.loc 1 1280 28
	vpxor	2240(%rsp), %ymm6, %ymm6
	.loc 1 1280 43
	vpand	%ymm15, %ymm6, %ymm6
	.loc 1 1280 57
	vpxor	160(%rsp), %ymm6, %ymm6
	.loc 1 1280 72
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1281 2
	vmovdqu	%ymm5, 160(%rsp)
	.loc 1 1281 12
	vpand	3648(%rsp), %ymm8, %ymm5
	.loc 1 1281 28
	vpxor	3104(%rsp), %ymm6, %ymm6
	.loc 1 1281 43
	vpxor	2528(%rsp), %ymm5, %ymm5
	.loc 1 1281 58
	vpandn	%ymm12, %ymm6, %ymm6
	.loc 1 1282 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1282 29
	vpxor	2144(%rsp), %ymm6, %ymm6
	.loc 1 1282 44
	vpxor	3200(%rsp), %ymm5, %ymm5
	.loc 1 1282 60
	vpand	%ymm11, %ymm6, %ymm6
	.loc 1 1282 74
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1283 2
	vpxor	1216(%rsp), %ymm6, %ymm6
	.loc 1 1283 17
	vpxor	4288(%rsp), %ymm5, %ymm5
	.loc 1 1283 33
	vpand	%ymm13, %ymm6, %ymm6
	.loc 1 1283 47
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1283 62
	vpxor	4256(%rsp), %ymm6, %ymm6
	.loc 1 1283 78
	vpxor	1536(%rsp), %ymm5, %ymm5
	.loc 1 1284 2
	vpandn	%ymm3, %ymm5, %ymm5
	.loc 1 1284 28
	vpxor	2336(%rsp), %ymm5, %ymm5
	.loc 1 1284 43
	vpandn	%ymm10, %ymm5, %ymm5
	.loc 1 1284 69
	vpxor	2560(%rsp), %ymm5, %ymm5
	.loc 1 1284 84
	vpand	%ymm15, %ymm5, %ymm5
	.loc 1 1285 2
	vpxor	1568(%rsp), %ymm5, %ymm5
	.loc 1 1285 17
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1285 44
	vmovdqu	%ymm6, 1408(%rsp)
	.loc 1 1285 54
	vmovdqu	1184(%rsp), %ymm6
	.loc 1 1285 63
	vpandn	%ymm8, %ymm6, %ymm7
	.loc 1 1286 2
	vpxor	3072(%rsp), %ymm5, %ymm5
	.loc 1 1286 17
	vpxor	3776(%rsp), %ymm7, %ymm7
	.loc 1 1286 35
	vpand	%ymm12, %ymm5, %ymm5
	.loc 1 1286 50
	vpand	%ymm14, %ymm7, %ymm7
	.loc 1 1286 67
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1286 82
	vpxor	768(%rsp), %ymm7, %ymm7
	.loc 1 1287 2
	vpandn	%ymm11, %ymm5, %ymm5
	.loc 1 1287 28
	vpand	%ymm9, %ymm7, %ymm7
	.loc 1 1287 44
	vpxor	2368(%rsp), %ymm5, %ymm5
	.loc 1 1287 59
	vpxor	4160(%rsp), %ymm7, %ymm7
	.loc 1 1287 77
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1288 2
	vpandn	%ymm0, %ymm7, %ymm7
	.loc 1 1288 31
	vpxor	1376(%rsp), %ymm5, %ymm5
	.loc 1 1288 46
	vpxor	2176(%rsp), %ymm7, %ymm7
	.loc 1 1288 63
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 1288 79
	vpxor	3168(%rsp), %ymm7, %ymm7
	.loc 1 1289 2
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 1289 30
	vpxor	640(%rsp), %ymm7, %ymm7
	.loc 1 1289 46
	vpand	%ymm15, %ymm7, %ymm7
	.loc 1 1289 62
	vpxor	704(%rsp), %ymm7, %ymm7
	.loc 1 1290 2
	vpandn	%ymm4, %ymm7, %ymm7
	.loc 1 1290 31
	vmovdqu	%ymm5, 1184(%rsp)
	.loc 1 1290 42
	vmovdqu	(%rsp), %ymm5
	.loc 1 1290 53
	vpandn	%ymm8, %ymm5, %ymm1
	.loc 1 1290 80
	vpxor	2848(%rsp), %ymm7, %ymm7
	.loc 1 1291 2
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1291 19
	vpand	%ymm12, %ymm7, %ymm7
	.loc 1 1291 36
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1291 65
	vpxor	1280(%rsp), %ymm7, %ymm7
	.loc 1 1291 82
	vpxor	2080(%rsp), %ymm1, %ymm1
	.loc 1 1292 2
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1292 18
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1292 46
	vpxor	256(%rsp), %ymm7, %ymm7
	.loc 1 1292 63
	vpxor	640(%rsp), %ymm1, %ymm1
	.loc 1 1292 79
	vpand	%ymm13, %ymm7, %ymm7
	.loc 1 1293 2
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1293 31
	vpxor	1600(%rsp), %ymm7, %ymm7
	.loc 1 1293 48
	vpxor	2208(%rsp), %ymm1, %ymm1
	.loc 1 1293 65
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1293 81
	vpxor	3456(%rsp), %ymm1, %ymm1
	.loc 1 1294 2
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1294 30
	vmovdqu	%ymm7, 1280(%rsp)
	.loc 1 1294 41
	vmovdqu	4288(%rsp), %ymm7
	.loc 1 1294 53
	vpxor	%ymm7, %ymm1, %ymm1
	.loc 1 1294 70
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1295 2
	vpxor	4320(%rsp), %ymm1, %ymm1
	.loc 1 1295 20
	vpandn	%ymm4, %ymm1, %ymm1
	.loc 1 1295 49
	vpand	1600(%rsp), %ymm8, %ymm2
	.loc 1 1295 64
	vpxor	1664(%rsp), %ymm1, %ymm1
	.loc 1 1295 81
	vpxor	2208(%rsp), %ymm2, %ymm2
	.loc 1 1296 2
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1296 31
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1296 46
	vpxor	3360(%rsp), %ymm1, %ymm1
	.loc 1 1296 64
	vpxor	1472(%rsp), %ymm2, %ymm2
	.loc 1 1297 2
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1297 30
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1297 56
	vpxor	2848(%rsp), %ymm1, %ymm1
	.loc 1 1297 73
	vpxor	1792(%rsp), %ymm2, %ymm2
	.loc 1 1298 2
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1298 30
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1298 57
	vpxor	3648(%rsp), %ymm1, %ymm1
	.loc 1 1298 75
	vpxor	1504(%rsp), %ymm2, %ymm2
	.loc 1 1299 2
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1299 28
	vmovdqu	%ymm1, 2848(%rsp)
	.loc 1 1299 39
	vmovdqu	1952(%rsp), %ymm1
	.loc 1 1299 50
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1299 65
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1299 79
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1300 2
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1300 16
	vpxor	3968(%rsp), %ymm2, %ymm2
	.loc 1 1300 32
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1300 59
	vpand	3264(%rsp), %ymm8, %ymm8
	.loc 1 1300 75
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1301 2
	vpxor	%ymm6, %ymm8, %ymm8
	.loc 1 1301 16
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1301 43
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1301 58
	vpxor	1120(%rsp), %ymm2, %ymm2
	.loc 1 1301 73
	vpxor	%ymm1, %ymm8, %ymm8
	.loc 1 1302 2
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1302 16
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1302 30
	vpxor	1984(%rsp), %ymm2, %ymm2
	.loc 1 1302 45
	vpxor	3872(%rsp), %ymm8, %ymm8
	.loc 1 1302 61
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1302 75
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1303 2
	vpxor	2784(%rsp), %ymm2, %ymm2
	.loc 1 1303 17
	vpxor	%ymm5, %ymm8, %ymm8
	.loc 1 1303 31
	vpandn	%ymm3, %ymm8, %ymm8
	.loc 1 1303 57
	vpxor	672(%rsp), %ymm8, %ymm8
	.loc 1 1303 72
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1304 2
	vpxor	1728(%rsp), %ymm8, %ymm8
	.loc 1 1304 17
	vpand	%ymm15, %ymm8, %ymm8
	.loc 1 1304 31
	vpxor	3904(%rsp), %ymm8, %ymm8
	.loc 1 1304 47
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1304 74
	vmovdqu	%ymm2, 2784(%rsp)
	.loc 1 1304 84
	vmovdqu	1504(%rsp), %ymm2
	.loc 1 1305 2
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1305 29
	vpxor	512(%rsp), %ymm8, %ymm8
	.loc 1 1305 44
	vpxor	1664(%rsp), %ymm2, %ymm2
	.loc 1 1305 59
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1305 74
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1306 2
	vpxor	2912(%rsp), %ymm8, %ymm8
	.loc 1 1306 17
	vpxor	1568(%rsp), %ymm2, %ymm2
	.loc 1 1306 32
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1306 58
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1306 85
	vpxor	1248(%rsp), %ymm8, %ymm8
	.loc 1 1307 2
	vpxor	1984(%rsp), %ymm2, %ymm2
	.loc 1 1307 17
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1307 43
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1307 57
	vpxor	3456(%rsp), %ymm8, %ymm8
	.loc 1 1307 73
	vpxor	1888(%rsp), %ymm2, %ymm2
	.loc 1 1308 2
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1308 16
	vpxor	1888(%rsp), %ymm2, %ymm2
	.loc 1 1308 31
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1308 57
	vpxor	704(%rsp), %ymm2, %ymm2
	.loc 1 1308 72
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1308 87
	vmovdqu	%ymm8, 704(%rsp)
	.loc 1 1309 2
	vpand	4256(%rsp), %ymm14, %ymm8
	.loc 1 1309 19
	vpxor	480(%rsp), %ymm2, %ymm2
	.loc 1 1309 34
	vpxor	2656(%rsp), %ymm8, %ymm8
	.loc 1 1309 49
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1310 2
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1310 28
	vpxor	256(%rsp), %ymm2, %ymm2
	.loc 1 1310 43
	vpxor	2208(%rsp), %ymm8, %ymm8
	.loc 1 1310 58
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1311 2
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1311 29
	vpxor	352(%rsp), %ymm2, %ymm2
	.loc 1 1311 44
	vpxor	2496(%rsp), %ymm8, %ymm8
	.loc 1 1311 59
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1311 73
	vpand	%ymm3, %ymm8, %ymm8
	.loc 1 1312 2
	vpxor	2048(%rsp), %ymm2, %ymm2
	.loc 1 1312 17
	vpxor	2688(%rsp), %ymm8, %ymm8
	.loc 1 1312 32
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1312 46
	vpxor	3168(%rsp), %ymm8, %ymm8
	.loc 1 1312 61
	vpand	%ymm15, %ymm8, %ymm8
	.loc 1 1312 75
	vpxor	3488(%rsp), %ymm8, %ymm8
	.loc 1 1313 2
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1313 29
	vmovdqu	%ymm2, 480(%rsp)
	.loc 1 1313 39
	vmovdqu	320(%rsp), %ymm2
	.loc 1 1313 49
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1313 76
	vpxor	2496(%rsp), %ymm8, %ymm8
	.loc 1 1314 2
	vpxor	1792(%rsp), %ymm2, %ymm2
	.loc 1 1314 17
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1314 44
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1314 58
	vpxor	1536(%rsp), %ymm8, %ymm8
	.loc 1 1314 73
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1315 2
	vpand	%ymm11, %ymm8, %ymm8
	.loc 1 1315 16
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1315 31
	vpxor	3392(%rsp), %ymm8, %ymm8
	.loc 1 1315 47
	vpxor	1152(%rsp), %ymm2, %ymm2
	.loc 1 1315 62
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1316 2
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1316 16
	vpxor	1376(%rsp), %ymm8, %ymm8
	.loc 1 1316 31
	vpxor	3968(%rsp), %ymm2, %ymm2
	.loc 1 1316 47
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1316 61
	vpxor	3648(%rsp), %ymm2, %ymm2
	.loc 1 1317 2
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1317 28
	vpxor	3936(%rsp), %ymm2, %ymm2
	.loc 1 1317 44
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1317 71
	vpand	3200(%rsp), %ymm14, %ymm14
	.loc 1 1318 2
	vpxor	2976(%rsp), %ymm2, %ymm2
	.loc 1 1318 17
	vpxor	1536(%rsp), %ymm14, %ymm14
	.loc 1 1318 34
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1318 49
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1318 77
	vpxor	1152(%rsp), %ymm2, %ymm2
	.loc 1 1319 2
	vpxor	2656(%rsp), %ymm14, %ymm14
	.loc 1 1319 19
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1319 33
	vpand	%ymm0, %ymm14, %ymm14
	.loc 1 1319 50
	vpxor	832(%rsp), %ymm2, %ymm2
	.loc 1 1319 65
	vpxor	4160(%rsp), %ymm14, %ymm14
	.loc 1 1320 2
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1320 28
	vpandn	%ymm3, %ymm14, %ymm14
	.loc 1 1320 56
	vpxor	256(%rsp), %ymm2, %ymm2
	.loc 1 1320 71
	vpxor	256(%rsp), %ymm14, %ymm14
	.loc 1 1321 2
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1321 30
	vpxor	4000(%rsp), %ymm14, %ymm14
	.loc 1 1321 48
	vpand	%ymm15, %ymm14, %ymm14
	.loc 1 1321 64
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 1322 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1322 31
	vmovdqu	%ymm8, 256(%rsp)
	.loc 1 1322 40
	vmovdqu	768(%rsp), %ymm8
	.loc 1 1322 50
	vmovdqu	%ymm2, 2656(%rsp)
	.loc 1 1322 60
	vpandn	%ymm9, %ymm8, %ymm2
	.loc 1 1323 2
	vpxor	352(%rsp), %ymm14, %ymm14
	.loc 1 1323 19
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1323 34
	vpandn	%ymm12, %ymm14, %ymm14
	.loc 1 1323 63
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1324 2
	vpxor	2528(%rsp), %ymm14, %ymm14
	.loc 1 1324 19
	vpxor	%ymm7, %ymm2, %ymm2
	.loc 1 1324 34
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 1324 62
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1324 76
	vpxor	3744(%rsp), %ymm14, %ymm14
	.loc 1 1325 2
	vpxor	3296(%rsp), %ymm2, %ymm2
	.loc 1 1325 18
	vpand	%ymm13, %ymm14, %ymm14
	.loc 1 1325 34
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1325 60
	vpxor	1760(%rsp), %ymm14, %ymm14
	.loc 1 1325 77
	vpxor	1824(%rsp), %ymm2, %ymm2
	.loc 1 1326 2
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1326 28
	vpxor	224(%rsp), %ymm2, %ymm2
	.loc 1 1326 43
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1326 58
	vmovdqu	%ymm14, 3936(%rsp)
	.loc 1 1326 69
	vpand	1632(%rsp), %ymm9, %ymm14
	.loc 1 1326 85
	vpxor	2240(%rsp), %ymm2, %ymm2
	.loc 1 1327 2
	vpxor	2240(%rsp), %ymm14, %ymm14
	.loc 1 1327 19
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1327 46
	vpandn	%ymm0, %ymm14, %ymm14
	.loc 1 1327 75
	vpxor	2432(%rsp), %ymm2, %ymm2
	.loc 1 1328 2
	vpxor	2560(%rsp), %ymm14, %ymm14
	.loc 1 1328 19
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1328 33
	vpandn	%ymm3, %ymm14, %ymm14
	.loc 1 1328 61
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1328 77
	vpxor	1856(%rsp), %ymm14, %ymm14
	.loc 1 1329 2
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1329 28
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 1329 44
	vpxor	896(%rsp), %ymm2, %ymm2
	.loc 1 1329 59
	vpxor	3808(%rsp), %ymm14, %ymm14
	.loc 1 1330 2
	vpandn	%ymm15, %ymm14, %ymm14
	.loc 1 1330 30
	vpxor	864(%rsp), %ymm14, %ymm14
	.loc 1 1330 47
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1330 64
	vmovdqu	%ymm2, 3808(%rsp)
	.loc 1 1330 74
	vmovdqu	2880(%rsp), %ymm2
	.loc 1 1331 2
	vpandn	%ymm9, %ymm2, %ymm8
	.loc 1 1331 28
	vpxor	864(%rsp), %ymm14, %ymm14
	.loc 1 1331 45
	vpxor	960(%rsp), %ymm8, %ymm8
	.loc 1 1331 60
	vpand	%ymm12, %ymm14, %ymm14
	.loc 1 1332 2
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1332 29
	vpxor	2112(%rsp), %ymm14, %ymm14
	.loc 1 1332 46
	vpxor	2688(%rsp), %ymm8, %ymm8
	.loc 1 1332 61
	vpand	%ymm11, %ymm14, %ymm14
	.loc 1 1332 77
	vpand	%ymm3, %ymm8, %ymm8
	.loc 1 1333 2
	vpxor	2464(%rsp), %ymm14, %ymm14
	.loc 1 1333 19
	vpxor	608(%rsp), %ymm8, %ymm8
	.loc 1 1333 35
	vpandn	%ymm13, %ymm14, %ymm14
	.loc 1 1333 63
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1333 77
	vpxor	3168(%rsp), %ymm14, %ymm14
	.loc 1 1334 2
	vpxor	3584(%rsp), %ymm8, %ymm8
	.loc 1 1334 18
	vpand	%ymm15, %ymm8, %ymm8
	.loc 1 1334 32
	vpxor	3040(%rsp), %ymm8, %ymm8
	.loc 1 1334 47
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1334 62
	vmovdqu	%ymm14, 3040(%rsp)
	.loc 1 1334 73
	vmovdqu	3744(%rsp), %ymm14
	.loc 1 1335 2
	vpandn	%ymm9, %ymm14, %ymm2
	.loc 1 1335 29
	vpxor	4000(%rsp), %ymm8, %ymm8
	.loc 1 1335 45
	vpxor	3232(%rsp), %ymm2, %ymm2
	.loc 1 1335 61
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1335 76
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1336 2
	vpxor	448(%rsp), %ymm8, %ymm8
	.loc 1 1336 17
	vpxor	32(%rsp), %ymm2, %ymm2
	.loc 1 1336 32
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1336 58
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1336 84
	vpxor	%ymm14, %ymm8, %ymm8
	.loc 1 1337 2
	vpxor	2624(%rsp), %ymm2, %ymm2
	.loc 1 1337 17
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1337 31
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1337 57
	vpxor	128(%rsp), %ymm8, %ymm8
	.loc 1 1337 72
	vpxor	%ymm7, %ymm2, %ymm2
	.loc 1 1338 2
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1338 28
	vpxor	2624(%rsp), %ymm2, %ymm2
	.loc 1 1338 43
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1338 70
	vmovdqu	2400(%rsp), %ymm9
	.loc 1 1339 2
	vpandn	%ymm0, %ymm9, %ymm9
	.loc 1 1339 29
	vpxor	2816(%rsp), %ymm2, %ymm2
	.loc 1 1339 44
	vpxor	3840(%rsp), %ymm9, %ymm9
	.loc 1 1339 60
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1339 75
	vpand	%ymm3, %ymm9, %ymm9
	.loc 1 1340 2
	vpxor	1088(%rsp), %ymm2, %ymm2
	.loc 1 1340 17
	vpxor	1216(%rsp), %ymm9, %ymm9
	.loc 1 1340 32
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1340 46
	vpandn	%ymm10, %ymm9, %ymm9
	.loc 1 1340 72
	vpxor	2016(%rsp), %ymm2, %ymm2
	.loc 1 1341 2
	vpxor	2016(%rsp), %ymm9, %ymm9
	.loc 1 1341 17
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1341 31
	vpand	%ymm15, %ymm9, %ymm9
	.loc 1 1341 45
	vpxor	3392(%rsp), %ymm2, %ymm2
	.loc 1 1341 61
	vpxor	3904(%rsp), %ymm9, %ymm9
	.loc 1 1341 77
	vpand	%ymm4, %ymm9, %ymm9
	.loc 1 1342 2
	vmovdqu	%ymm2, 1088(%rsp)
	.loc 1 1342 12
	vpand	2528(%rsp), %ymm0, %ymm2
	.loc 1 1342 28
	vpxor	1472(%rsp), %ymm9, %ymm9
	.loc 1 1342 43
	vpxor	1536(%rsp), %ymm2, %ymm2
	.loc 1 1342 58
	vpandn	%ymm12, %ymm9, %ymm9
	.loc 1 1342 85
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1343 2
	vpxor	800(%rsp), %ymm9, %ymm9
	.loc 1 1343 17
	vpxor	1792(%rsp), %ymm2, %ymm2
	.loc 1 1343 32
	vpand	%ymm11, %ymm9, %ymm9
	.loc 1 1343 46
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1343 60
	vpxor	1728(%rsp), %ymm9, %ymm9
	.loc 1 1343 75
	vpxor	2496(%rsp), %ymm2, %ymm2
	.loc 1 1344 2
	vpandn	%ymm13, %ymm9, %ymm9
	.loc 1 1344 28
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1344 42
	vpxor	%ymm6, %ymm9, %ymm9
	.loc 1 1344 56
	vpxor	1120(%rsp), %ymm2, %ymm2
	.loc 1 1344 71
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1344 86
	vmovdqu	%ymm9, 2496(%rsp)
	.loc 1 1345 2
	vpand	3584(%rsp), %ymm0, %ymm9
	.loc 1 1345 19
	vpxor	3840(%rsp), %ymm2, %ymm2
	.loc 1 1345 35
	vpxor	2368(%rsp), %ymm9, %ymm9
	.loc 1 1345 50
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1345 65
	vpand	%ymm3, %ymm9, %ymm9
	.loc 1 1345 79
	vpxor	1120(%rsp), %ymm2, %ymm2
	.loc 1 1346 2
	vpxor	1760(%rsp), %ymm9, %ymm9
	.loc 1 1346 17
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1346 31
	vpandn	%ymm10, %ymm9, %ymm9
	.loc 1 1346 57
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1346 72
	vpxor	2944(%rsp), %ymm9, %ymm9
	.loc 1 1346 87
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1347 2
	vpandn	%ymm15, %ymm9, %ymm9
	.loc 1 1347 28
	vpxor	2080(%rsp), %ymm2, %ymm2
	.loc 1 1347 43
	vpxor	%ymm1, %ymm9, %ymm9
	.loc 1 1347 58
	vpandn	%ymm4, %ymm9, %ymm9
	.loc 1 1348 2
	vpand	2048(%rsp), %ymm0, %ymm0
	.loc 1 1348 19
	vpxor	640(%rsp), %ymm9, %ymm9
	.loc 1 1348 33
	vpxor	32(%rsp), %ymm0, %ymm0
	.loc 1 1348 50
	vpand	%ymm12, %ymm9, %ymm9
	.loc 1 1348 65
	vpandn	%ymm3, %ymm0, %ymm0
	.loc 1 1349 2
	vpxor	%ymm9, %ymm5, %ymm5
	.loc 1 1349 16
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 1349 33
	vpandn	%ymm11, %ymm5, %ymm5
	.loc 1 1349 59
	vpand	%ymm10, %ymm0, %ymm0
	.loc 1 1349 75
	vpxor	2720(%rsp), %ymm5, %ymm5
	.loc 1 1350 2
	vpxor	3584(%rsp), %ymm0, %ymm0
	.loc 1 1350 20
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 1350 46
	vpandn	%ymm15, %ymm0, %ymm0
	.loc 1 1350 74
	vpxor	1600(%rsp), %ymm5, %ymm5
	.loc 1 1351 2
	vpxor	960(%rsp), %ymm0, %ymm0
	.loc 1 1351 19
	vpand	%ymm4, %ymm0, %ymm0
	.loc 1 1351 36
	vmovdqu	3840(%rsp), %ymm9
	.loc 1 1351 47
	vmovdqu	%ymm2, 3840(%rsp)
	.loc 1 1351 57
	vpandn	%ymm3, %ymm9, %ymm2
	.loc 1 1351 83
	vpxor	960(%rsp), %ymm0, %ymm0
	.loc 1 1352 2
	vpxor	2624(%rsp), %ymm2, %ymm2
	.loc 1 1352 17
	vpand	%ymm12, %ymm0, %ymm0
	.loc 1 1352 34
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1352 48
	vpxor	%ymm7, %ymm0, %ymm0
	.loc 1 1352 65
	vpxor	3104(%rsp), %ymm2, %ymm2
	.loc 1 1352 80
	vpand	%ymm11, %ymm0, %ymm0
	.loc 1 1353 2
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1353 16
	vpxor	640(%rsp), %ymm0, %ymm0
	.loc 1 1353 32
	vpxor	416(%rsp), %ymm2, %ymm2
	.loc 1 1353 47
	vpand	%ymm13, %ymm0, %ymm0
	.loc 1 1353 63
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1354 2
	vpxor	1792(%rsp), %ymm0, %ymm0
	.loc 1 1354 19
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1354 34
	vmovdqu	%ymm0, 640(%rsp)
	.loc 1 1354 44
	vpand	2688(%rsp), %ymm3, %ymm0
	.loc 1 1354 60
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1355 2
	vpxor	2528(%rsp), %ymm0, %ymm0
	.loc 1 1355 19
	vpxor	448(%rsp), %ymm2, %ymm2
	.loc 1 1355 34
	vpandn	%ymm10, %ymm0, %ymm0
	.loc 1 1355 62
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1355 76
	vpxor	3712(%rsp), %ymm0, %ymm0
	.loc 1 1356 2
	vpxor	3488(%rsp), %ymm2, %ymm2
	.loc 1 1356 18
	vpandn	%ymm15, %ymm0, %ymm0
	.loc 1 1356 46
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1356 72
	vpxor	768(%rsp), %ymm0, %ymm0
	.loc 1 1357 2
	vpxor	2944(%rsp), %ymm2, %ymm2
	.loc 1 1357 17
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1357 46
	vmovdqu	%ymm2, 3488(%rsp)
	.loc 1 1357 56
	vmovdqu	800(%rsp), %ymm2
	.loc 1 1357 66
	vmovdqu	%ymm5, 800(%rsp)
	.loc 1 1358 2
	vpandn	%ymm3, %ymm2, %ymm5
	.loc 1 1358 28
	vpxor	3008(%rsp), %ymm0, %ymm0
	.loc 1 1358 45
	vpxor	%ymm7, %ymm5, %ymm5
	.loc 1 1358 60
	vpandn	%ymm12, %ymm0, %ymm0
	.loc 1 1359 2
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1359 16
	vpxor	2528(%rsp), %ymm0, %ymm0
	.loc 1 1359 33
	vpxor	1920(%rsp), %ymm5, %ymm5
	.loc 1 1359 48
	vpand	%ymm11, %ymm0, %ymm0
	.loc 1 1359 64
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1360 2
	vpxor	%ymm7, %ymm0, %ymm0
	.loc 1 1360 19
	vpxor	3296(%rsp), %ymm5, %ymm5
	.loc 1 1360 35
	vpandn	%ymm13, %ymm0, %ymm0
	.loc 1 1360 63
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1361 2
	vpxor	1792(%rsp), %ymm0, %ymm0
	.loc 1 1361 19
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1361 34
	vpand	768(%rsp), %ymm3, %ymm3
	.loc 1 1361 49
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1361 76
	vpxor	864(%rsp), %ymm3, %ymm3
	.loc 1 1362 2
	vpxor	3168(%rsp), %ymm5, %ymm5
	.loc 1 1362 17
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1362 43
	vpandn	%ymm11, %ymm5, %ymm5
	.loc 1 1362 69
	vpxor	2752(%rsp), %ymm3, %ymm3
	.loc 1 1362 84
	vpxor	2560(%rsp), %ymm5, %ymm5
	.loc 1 1363 2
	vpandn	%ymm15, %ymm3, %ymm3
	.loc 1 1363 28
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1363 42
	vpxor	1152(%rsp), %ymm3, %ymm3
	.loc 1 1363 57
	vpxor	2144(%rsp), %ymm5, %ymm5
	.loc 1 1363 72
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1363 87
	vmovdqu	%ymm0, 2560(%rsp)
	.loc 1 1364 2
	vpand	2048(%rsp), %ymm10, %ymm0
	.loc 1 1364 18
	vpxor	2048(%rsp), %ymm3, %ymm3
	.loc 1 1364 33
	vpxor	3104(%rsp), %ymm0, %ymm0
	.loc 1 1364 50
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1364 65
	vpandn	%ymm15, %ymm0, %ymm0
	.loc 1 1365 2
	vpxor	3232(%rsp), %ymm3, %ymm3
	.loc 1 1365 18
	vpxor	3776(%rsp), %ymm0, %ymm0
	.loc 1 1365 36
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1365 62
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1366 2
	vpxor	2912(%rsp), %ymm3, %ymm3
	.loc 1 1366 17
	vpxor	1824(%rsp), %ymm0, %ymm0
	.loc 1 1366 34
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1366 60
	vpandn	%ymm12, %ymm0, %ymm0
	.loc 1 1367 2
	vpxor	2944(%rsp), %ymm3, %ymm3
	.loc 1 1367 17
	vpxor	3520(%rsp), %ymm0, %ymm0
	.loc 1 1367 35
	vmovdqu	%ymm3, 3520(%rsp)
	.loc 1 1367 45
	vmovdqu	768(%rsp), %ymm3
	.loc 1 1367 55
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1367 81
	vpand	%ymm11, %ymm0, %ymm0
	.loc 1 1368 2
	vpxor	4000(%rsp), %ymm3, %ymm3
	.loc 1 1368 18
	vpxor	2976(%rsp), %ymm0, %ymm0
	.loc 1 1368 35
	vpand	%ymm15, %ymm3, %ymm3
	.loc 1 1368 49
	vpandn	%ymm13, %ymm0, %ymm0
	.loc 1 1368 77
	vpxor	672(%rsp), %ymm3, %ymm3
	.loc 1 1369 2
	vpxor	4064(%rsp), %ymm0, %ymm0
	.loc 1 1369 20
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1369 35
	vmovdqu	%ymm0, 672(%rsp)
	.loc 1 1369 46
	vmovdqu	2880(%rsp), %ymm0
	.loc 1 1369 57
	vpandn	%ymm10, %ymm0, %ymm0
	.loc 1 1369 85
	vpxor	1472(%rsp), %ymm3, %ymm3
	.loc 1 1370 2
	vpxor	960(%rsp), %ymm0, %ymm0
	.loc 1 1370 19
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1370 46
	vpandn	%ymm15, %ymm0, %ymm0
	.loc 1 1370 74
	vpxor	1536(%rsp), %ymm3, %ymm3
	.loc 1 1371 2
	vpxor	1536(%rsp), %ymm0, %ymm0
	.loc 1 1371 19
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1371 33
	vpand	%ymm4, %ymm0, %ymm0
	.loc 1 1371 50
	vpxor	3072(%rsp), %ymm3, %ymm3
	.loc 1 1371 65
	vpxor	352(%rsp), %ymm0, %ymm0
	.loc 1 1371 82
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1372 2
	vpand	%ymm12, %ymm0, %ymm0
	.loc 1 1372 19
	vpxor	%ymm3, %ymm2, %ymm2
	.loc 1 1372 33
	vpxor	384(%rsp), %ymm0, %ymm0
	.loc 1 1372 50
	vpand	608(%rsp), %ymm15, %ymm3
	.loc 1 1372 66
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 1373 2
	vpxor	3296(%rsp), %ymm3, %ymm3
	.loc 1 1373 18
	vpxor	4032(%rsp), %ymm0, %ymm0
	.loc 1 1373 36
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1373 51
	vpandn	%ymm13, %ymm0, %ymm0
	.loc 1 1373 79
	vpxor	3392(%rsp), %ymm3, %ymm3
	.loc 1 1374 2
	vpxor	1248(%rsp), %ymm0, %ymm0
	.loc 1 1374 19
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1374 34
	vmovdqu	1152(%rsp), %ymm10
	.loc 1 1374 44
	vmovdqu	%ymm2, 1152(%rsp)
	.loc 1 1374 54
	vpandn	%ymm15, %ymm10, %ymm2
	.loc 1 1374 80
	vpxor	%ymm1, %ymm3, %ymm3
	.loc 1 1375 2
	vpxor	2464(%rsp), %ymm2, %ymm2
	.loc 1 1375 17
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1375 31
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1375 58
	vpxor	%ymm3, %ymm9, %ymm9
	.loc 1 1375 72
	vpxor	1600(%rsp), %ymm2, %ymm2
	.loc 1 1375 87
	vpand	%ymm13, %ymm9, %ymm9
	.loc 1 1376 2
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1376 17
	vpxor	32(%rsp), %ymm9, %ymm9
	.loc 1 1376 32
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1376 47
	vmovdqu	1568(%rsp), %ymm3
	.loc 1 1376 57
	vpandn	%ymm15, %ymm3, %ymm3
	.loc 1 1377 2
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1377 28
	vpxor	3200(%rsp), %ymm3, %ymm3
	.loc 1 1377 44
	vpxor	3392(%rsp), %ymm2, %ymm2
	.loc 1 1377 60
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1377 75
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1378 2
	vpxor	832(%rsp), %ymm3, %ymm3
	.loc 1 1378 17
	vpxor	608(%rsp), %ymm2, %ymm2
	.loc 1 1378 33
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1378 60
	vmovdqu	2464(%rsp), %ymm15
	.loc 1 1378 70
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1379 2
	vpxor	1600(%rsp), %ymm3, %ymm3
	.loc 1 1379 17
	vmovdqu	%ymm2, 1600(%rsp)
	.loc 1 1379 27
	vpxor	3872(%rsp), %ymm15, %ymm2
	.loc 1 1379 43
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1379 57
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1379 84
	vpxor	3168(%rsp), %ymm3, %ymm3
	.loc 1 1380 2
	vpxor	1344(%rsp), %ymm2, %ymm2
	.loc 1 1380 17
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1380 43
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1380 69
	vpand	2912(%rsp), %ymm4, %ymm4
	.loc 1 1380 86
	vpxor	2176(%rsp), %ymm2, %ymm2
	.loc 1 1381 2
	vpxor	2176(%rsp), %ymm4, %ymm4
	.loc 1 1381 19
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1381 33
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1381 62
	vpxor	%ymm2, %ymm7, %ymm7
	.loc 1 1381 78
	vpxor	2720(%rsp), %ymm4, %ymm4
	.loc 1 1382 2
	vpxor	2752(%rsp), %ymm15, %ymm15
	.loc 1 1382 17
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1382 33
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1382 60
	vpxor	960(%rsp), %ymm4, %ymm4
	.loc 1 1382 77
	vpxor	2304(%rsp), %ymm15, %ymm15
	.loc 1 1383 2
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1383 30
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1383 56
	vpxor	3456(%rsp), %ymm4, %ymm4
	.loc 1 1383 74
	vpxor	3904(%rsp), %ymm15, %ymm15
	.loc 1 1383 90
	vmovdqu	3872(%rsp), %ymm2
	.loc 1 1384 2
	vmovdqu	%ymm4, 3872(%rsp)
	.loc 1 1384 13
	vpandn	%ymm12, %ymm2, %ymm4
	.loc 1 1384 41
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1384 55
	vpxor	%ymm4, %ymm10, %ymm10
	.loc 1 1384 70
	vpxor	2016(%rsp), %ymm15, %ymm15
	.loc 1 1385 2
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1385 28
	vpand	2144(%rsp), %ymm12, %ymm4
	.loc 1 1385 45
	vpxor	%ymm10, %ymm14, %ymm14
	.loc 1 1385 61
	vpxor	2208(%rsp), %ymm4, %ymm4
	.loc 1 1386 2
	vpandn	%ymm13, %ymm14, %ymm14
	.loc 1 1386 30
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1386 58
	vpxor	2016(%rsp), %ymm14, %ymm14
	.loc 1 1386 75
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1387 2
	vpand	3264(%rsp), %ymm12, %ymm12
	.loc 1 1387 20
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1387 46
	vpxor	3680(%rsp), %ymm12, %ymm12
	.loc 1 1387 64
	vpxor	2912(%rsp), %ymm2, %ymm2
	.loc 1 1387 79
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1388 2
	vpand	2336(%rsp), %ymm11, %ymm10
	.loc 1 1388 17
	vpxor	1984(%rsp), %ymm12, %ymm12
	.loc 1 1388 34
	vpxor	%ymm1, %ymm10, %ymm10
	.loc 1 1388 49
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1388 65
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1388 79
	vpxor	%ymm12, %ymm6, %ymm6
	.loc 1 1389 2
	vpxor	3104(%rsp), %ymm10, %ymm10
	.loc 1 1389 17
	vpand	4160(%rsp), %ymm11, %ymm12
	.loc 1 1389 34
	vpand	864(%rsp), %ymm11, %ymm11
	.loc 1 1389 49
	vpxor	2080(%rsp), %ymm12, %ymm12
	.loc 1 1389 66
	vpxor	224(%rsp), %ymm11, %ymm11
	.loc 1 1390 2
	vpandn	%ymm13, %ymm12, %ymm12
	.loc 1 1390 30
	vpand	%ymm13, %ymm11, %ymm11
	.loc 1 1390 44
	vpxor	416(%rsp), %ymm12, %ymm12
	.loc 1 1390 61
	vpxor	4224(%rsp), %ymm11, %ymm11
	.loc 1 1391 2
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1391 30
	vpand	1312(%rsp), %ymm13, %ymm4
	.loc 1 1391 46
	vpxor	608(%rsp), %ymm1, %ymm1
	.loc 1 1391 64
	vpxor	992(%rsp), %ymm4, %ymm4
	.loc 1 1391 81
	vmovdqu	%ymm4, 992(%rsp)
	.loc 1 1392 2
	vmovdqu	4064(%rsp), %ymm4
	.loc 1 1392 14
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1392 42
	vmovdqu	288(%rsp), %ymm13
	.loc 1 1392 51
	vmovdqu	%ymm1, 4064(%rsp)
	.loc 1 1392 62
	vpxor	4352(%rsp), %ymm13, %ymm1
	.loc 1 1392 79
	vpxor	1216(%rsp), %ymm4, %ymm4
	.loc 1 1393 2
	vpand	4384(%rsp), %ymm1, %ymm1
	.loc 1 1393 20
	vmovdqu	%ymm4, 1216(%rsp)
	.loc 1 1393 31
	vpxor	4384(%rsp), %ymm13, %ymm4
	.loc 1 1393 48
	vpxor	4448(%rsp), %ymm4, %ymm13
	.loc 1 1393 65
	vmovdqu	%ymm12, 608(%rsp)
	.loc 1 1393 76
	vpxor	%ymm4, %ymm1, %ymm12
	.loc 1 1394 2
	vpxor	4416(%rsp), %ymm4, %ymm4
	.loc 1 1394 20
	vmovdqu	%ymm11, 1312(%rsp)
	.loc 1 1394 30
	vpxor	4480(%rsp), %ymm13, %ymm11
	.loc 1 1394 46
	vpor	4448(%rsp), %ymm4, %ymm4
	.loc 1 1394 64
	vpor	4512(%rsp), %ymm11, %ymm11
	.loc 1 1394 80
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1395 2
	vpxor	4512(%rsp), %ymm13, %ymm13
	.loc 1 1395 18
	vpxor	1056(%rsp), %ymm12, %ymm12
	.loc 1 1395 34
	vpxor	4576(%rsp), %ymm13, %ymm4
	.loc 1 1395 51
	vmovdqu	%ymm10, 4224(%rsp)
	.loc 1 1395 61
	vpxor	%ymm13, %ymm11, %ymm10
	.loc 1 1395 75
	vpxor	4544(%rsp), %ymm13, %ymm13
	.loc 1 1395 91
	vmovdqu	%ymm6, 416(%rsp)
	.loc 1 1396 2
	vpandn	%ymm12, %ymm1, %ymm6
	.loc 1 1396 30
	vpand	4576(%rsp), %ymm13, %ymm13
	.loc 1 1396 46
	vpxor	1056(%rsp), %ymm1, %ymm1
	.loc 1 1396 62
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 1396 76
	vpxor	%ymm1, %ymm6, %ymm13
	.loc 1 1397 2
	vpxor	%ymm1, %ymm11, %ymm12
	.loc 1 1397 18
	vpxor	%ymm1, %ymm10, %ymm10
	.loc 1 1397 33
	vpxor	4608(%rsp), %ymm4, %ymm1
	.loc 1 1397 51
	vpandn	%ymm10, %ymm11, %ymm11
	.loc 1 1398 2
	vpandn	4640(%rsp), %ymm1, %ymm1
	.loc 1 1398 32
	vpxor	%ymm11, %ymm6, %ymm6
	.loc 1 1398 46
	vpxor	4640(%rsp), %ymm4, %ymm4
	.loc 1 1398 64
	vpxor	4704(%rsp), %ymm4, %ymm11
	.loc 1 1398 81
	vpxor	%ymm4, %ymm1, %ymm10
	.loc 1 1399 2
	vpxor	4672(%rsp), %ymm4, %ymm4
	.loc 1 1399 20
	vmovdqu	%ymm14, 224(%rsp)
	.loc 1 1399 31
	vpxor	4736(%rsp), %ymm11, %ymm14
	.loc 1 1399 48
	vpandn	4704(%rsp), %ymm4, %ymm4
	.loc 1 1400 2
	vpandn	4096(%rsp), %ymm14, %ymm14
	.loc 1 1400 32
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1400 49
	vpxor	4096(%rsp), %ymm11, %ymm11
	.loc 1 1400 65
	vpxor	%ymm12, %ymm10, %ymm10
	.loc 1 1400 80
	vpxor	4800(%rsp), %ymm11, %ymm4
	.loc 1 1401 2
	vmovdqu	%ymm2, 2080(%rsp)
	.loc 1 1401 12
	vpxor	%ymm11, %ymm14, %ymm2
	.loc 1 1401 27
	vpxor	4768(%rsp), %ymm11, %ymm11
	.loc 1 1401 43
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1401 58
	vpandn	4800(%rsp), %ymm11, %ymm11
	.loc 1 1402 2
	vpxor	%ymm1, %ymm12, %ymm12
	.loc 1 1402 19
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1402 35
	vpxor	%ymm12, %ymm10, %ymm11
	.loc 1 1402 50
	vpxor	%ymm12, %ymm14, %ymm1
	.loc 1 1402 67
	vpxor	%ymm12, %ymm2, %ymm2
	.loc 1 1402 82
	vpxor	736(%rsp), %ymm13, %ymm13
	.loc 1 1403 2
	vpand	%ymm2, %ymm14, %ymm14
	.loc 1 1403 18
	vpandn	%ymm6, %ymm13, %ymm13
	.loc 1 1403 44
	vpxor	%ymm14, %ymm10, %ymm10
	.loc 1 1403 59
	vpxor	736(%rsp), %ymm6, %ymm6
	.loc 1 1403 73
	vpxor	%ymm6, %ymm10, %ymm2
	.loc 1 1404 2
	vpxor	%ymm6, %ymm13, %ymm12
	.loc 1 1404 17
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1404 31
	vpxor	1440(%rsp), %ymm12, %ymm6
	.loc 1 1404 46
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1404 60
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 1404 74
	vpxor	4832(%rsp), %ymm4, %ymm11
	.loc 1 1405 2
	vpor	%ymm13, %ymm6, %ymm6
	.loc 1 1405 16
	vpxor	1440(%rsp), %ymm13, %ymm13
	.loc 1 1405 30
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 1405 46
	vpand	1024(%rsp), %ymm11, %ymm11
	.loc 1 1405 62
	vpxor	64(%rsp), %ymm12, %ymm10
	.loc 1 1405 77
	vmovdqu	64(%rsp), %ymm6
	.loc 1 1406 2
	vpandn	%ymm12, %ymm6, %ymm6
	.loc 1 1406 29
	vpxor	1024(%rsp), %ymm4, %ymm12
	.loc 1 1406 47
	vpxor	576(%rsp), %ymm6, %ymm14
	.loc 1 1406 62
	vmovdqu	%ymm4, 64(%rsp)
	.loc 1 1406 72
	vmovdqu	576(%rsp), %ymm4
	.loc 1 1407 2
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1407 30
	vpxor	4896(%rsp), %ymm12, %ymm6
	.loc 1 1407 47
	vmovdqu	%ymm15, 576(%rsp)
	.loc 1 1407 56
	vpxor	%ymm12, %ymm11, %ymm15
	.loc 1 1407 71
	vpxor	4864(%rsp), %ymm12, %ymm12
	.loc 1 1407 89
	vmovdqu	%ymm3, 4800(%rsp)
	.loc 1 1408 2
	vpxor	3328(%rsp), %ymm6, %ymm3
	.loc 1 1408 18
	vpor	4896(%rsp), %ymm12, %ymm12
	.loc 1 1408 36
	vpor	4928(%rsp), %ymm3, %ymm3
	.loc 1 1408 52
	vpxor	%ymm12, %ymm11, %ymm11
	.loc 1 1408 67
	vpxor	4928(%rsp), %ymm6, %ymm6
	.loc 1 1408 83
	vpxor	%ymm1, %ymm15, %ymm15
	.loc 1 1409 2
	vpxor	4992(%rsp), %ymm6, %ymm12
	.loc 1 1409 19
	vmovdqu	%ymm7, 864(%rsp)
	.loc 1 1409 30
	vpxor	%ymm6, %ymm3, %ymm7
	.loc 1 1409 45
	vpxor	4960(%rsp), %ymm6, %ymm6
	.loc 1 1409 61
	vmovdqu	%ymm9, 4160(%rsp)
	.loc 1 1409 71
	vpandn	%ymm15, %ymm11, %ymm9
	.loc 1 1410 2
	vpandn	4992(%rsp), %ymm6, %ymm6
	.loc 1 1410 30
	vpxor	%ymm1, %ymm11, %ymm11
	.loc 1 1410 45
	vpxor	%ymm6, %ymm3, %ymm3
	.loc 1 1410 59
	vpxor	%ymm11, %ymm9, %ymm15
	.loc 1 1410 73
	vpxor	%ymm11, %ymm3, %ymm6
	.loc 1 1411 2
	vpxor	%ymm11, %ymm7, %ymm7
	.loc 1 1411 18
	vpxor	5056(%rsp), %ymm12, %ymm11
	.loc 1 1411 35
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1411 62
	vpor	5024(%rsp), %ymm11, %ymm11
	.loc 1 1411 78
	vpxor	%ymm3, %ymm9, %ymm9
	.loc 1 1412 2
	vpxor	5024(%rsp), %ymm12, %ymm12
	.loc 1 1412 20
	vpxor	3424(%rsp), %ymm12, %ymm3
	.loc 1 1412 37
	vpxor	%ymm12, %ymm11, %ymm7
	.loc 1 1412 53
	vpxor	5088(%rsp), %ymm12, %ymm12
	.loc 1 1412 71
	vmovdqu	%ymm1, 3104(%rsp)
	.loc 1 1412 82
	vpxor	3616(%rsp), %ymm3, %ymm1
	.loc 1 1413 2
	vpor	3424(%rsp), %ymm12, %ymm12
	.loc 1 1413 20
	vpand	928(%rsp), %ymm1, %ymm1
	.loc 1 1413 37
	vpxor	%ymm12, %ymm11, %ymm11
	.loc 1 1413 52
	vpxor	928(%rsp), %ymm3, %ymm3
	.loc 1 1413 67
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 1413 83
	vpxor	4192(%rsp), %ymm3, %ymm12
	.loc 1 1414 2
	vmovdqu	%ymm0, 1984(%rsp)
	.loc 1 1414 13
	vpxor	%ymm3, %ymm1, %ymm0
	.loc 1 1414 29
	vpxor	4128(%rsp), %ymm3, %ymm3
	.loc 1 1414 44
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1414 60
	vpor	4192(%rsp), %ymm3, %ymm3
	.loc 1 1414 76
	vpxor	%ymm11, %ymm6, %ymm6
	.loc 1 1415 2
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 1415 18
	vpxor	%ymm6, %ymm7, %ymm11
	.loc 1 1415 33
	vpxor	%ymm6, %ymm1, %ymm3
	.loc 1 1415 48
	vpxor	%ymm6, %ymm0, %ymm0
	.loc 1 1415 64
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1416 2
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1416 31
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1416 57
	vpxor	%ymm1, %ymm7, %ymm7
	.loc 1 1416 74
	vpxor	%ymm2, %ymm9, %ymm9
	.loc 1 1417 2
	vpxor	%ymm9, %ymm7, %ymm6
	.loc 1 1417 17
	vpxor	%ymm9, %ymm15, %ymm1
	.loc 1 1417 32
	vpxor	%ymm9, %ymm11, %ymm11
	.loc 1 1417 46
	vpxor	%ymm1, %ymm13, %ymm9
	.loc 1 1417 61
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1417 77
	vpxor	%ymm7, %ymm15, %ymm15
	.loc 1 1418 2
	vpandn	%ymm9, %ymm15, %ymm11
	.loc 1 1418 28
	vpxor	%ymm13, %ymm15, %ymm15
	.loc 1 1418 42
	vpxor	%ymm11, %ymm1, %ymm1
	.loc 1 1418 58
	vpxor	3552(%rsp), %ymm12, %ymm9
	.loc 1 1418 75
	vpxor	%ymm1, %ymm10, %ymm11
	.loc 1 1419 2
	vpor	%ymm1, %ymm10, %ymm10
	.loc 1 1419 17
	vpor	2272(%rsp), %ymm9, %ymm9
	.loc 1 1419 32
	vpxor	%ymm10, %ymm14, %ymm1
	.loc 1 1419 48
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 1419 64
	vpxor	2272(%rsp), %ymm12, %ymm10
	.loc 1 1419 80
	vpor	%ymm4, %ymm14, %ymm14
	.loc 1 1420 2
	vpxor	3136(%rsp), %ymm10, %ymm0
	.loc 1 1420 18
	vpxor	%ymm14, %ymm4, %ymm7
	.loc 1 1420 35
	vmovdqu	%ymm13, 4192(%rsp)
	.loc 1 1420 45
	vpxor	%ymm10, %ymm9, %ymm13
	.loc 1 1420 59
	vpxor	2592(%rsp), %ymm10, %ymm10
	.loc 1 1420 74
	vmovdqu	%ymm2, 2336(%rsp)
	.loc 1 1420 84
	vpxor	96(%rsp), %ymm0, %ymm2
	.loc 1 1421 2
	vpandn	3136(%rsp), %ymm10, %ymm10
	.loc 1 1421 29
	vpor	5120(%rsp), %ymm2, %ymm2
	.loc 1 1421 45
	vpxor	%ymm10, %ymm9, %ymm9
	.loc 1 1421 59
	vpxor	5120(%rsp), %ymm0, %ymm0
	.loc 1 1421 77
	vpxor	%ymm3, %ymm13, %ymm13
	.loc 1 1422 2
	vpxor	1408(%rsp), %ymm0, %ymm10
	.loc 1 1422 18
	vmovdqu	%ymm12, 2912(%rsp)
	.loc 1 1422 29
	vpxor	%ymm0, %ymm2, %ymm12
	.loc 1 1422 45
	vpxor	160(%rsp), %ymm0, %ymm0
	.loc 1 1422 62
	vmovdqu	%ymm14, 3680(%rsp)
	.loc 1 1422 73
	vpandn	%ymm13, %ymm9, %ymm14
	.loc 1 1423 2
	vpand	1408(%rsp), %ymm0, %ymm0
	.loc 1 1423 19
	vpxor	%ymm3, %ymm9, %ymm9
	.loc 1 1423 33
	vpxor	%ymm0, %ymm2, %ymm2
	.loc 1 1423 48
	vpxor	%ymm9, %ymm14, %ymm13
	.loc 1 1423 63
	vpxor	%ymm9, %ymm2, %ymm0
	.loc 1 1423 78
	vpxor	%ymm9, %ymm12, %ymm12
	.loc 1 1424 2
	vpxor	1184(%rsp), %ymm10, %ymm9
	.loc 1 1424 18
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1424 45
	vpor	1280(%rsp), %ymm9, %ymm9
	.loc 1 1424 60
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 1424 76
	vpxor	1280(%rsp), %ymm10, %ymm10
	.loc 1 1425 2
	vpxor	2784(%rsp), %ymm10, %ymm2
	.loc 1 1425 17
	vpxor	%ymm10, %ymm9, %ymm12
	.loc 1 1425 32
	vpxor	2848(%rsp), %ymm10, %ymm10
	.loc 1 1425 47
	vmovdqu	%ymm3, 3264(%rsp)
	.loc 1 1425 57
	vpxor	704(%rsp), %ymm2, %ymm3
	.loc 1 1425 72
	vpand	2784(%rsp), %ymm10, %ymm10
	.loc 1 1426 2
	vpandn	480(%rsp), %ymm3, %ymm3
	.loc 1 1426 29
	vpxor	%ymm10, %ymm9, %ymm9
	.loc 1 1426 43
	vpxor	480(%rsp), %ymm2, %ymm2
	.loc 1 1426 58
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 1426 75
	vpxor	2656(%rsp), %ymm2, %ymm10
	.loc 1 1426 90
	vmovdqu	%ymm4, 2016(%rsp)
	.loc 1 1427 2
	vpxor	%ymm2, %ymm3, %ymm4
	.loc 1 1427 17
	vpxor	256(%rsp), %ymm2, %ymm2
	.loc 1 1427 31
	vmovdqu	%ymm5, 2208(%rsp)
	.loc 1 1427 41
	vpandn	%ymm12, %ymm9, %ymm5
	.loc 1 1427 68
	vpand	2656(%rsp), %ymm2, %ymm2
	.loc 1 1427 83
	vpxor	%ymm9, %ymm0, %ymm0
	.loc 1 1428 2
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 1428 16
	vpxor	%ymm0, %ymm5, %ymm9
	.loc 1 1428 31
	vpxor	%ymm0, %ymm3, %ymm2
	.loc 1 1428 46
	vpxor	%ymm0, %ymm4, %ymm4
	.loc 1 1428 63
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 1428 77
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1429 2
	vpand	%ymm14, %ymm13, %ymm13
	.loc 1 1429 17
	vpxor	%ymm3, %ymm5, %ymm5
	.loc 1 1429 31
	vpxor	%ymm6, %ymm14, %ymm14
	.loc 1 1429 47
	vpxor	%ymm14, %ymm5, %ymm3
	.loc 1 1429 62
	vpxor	%ymm14, %ymm13, %ymm12
	.loc 1 1429 78
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1430 2
	vpxor	%ymm12, %ymm15, %ymm0
	.loc 1 1430 18
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1430 32
	vpxor	%ymm5, %ymm13, %ymm13
	.loc 1 1430 46
	vpor	%ymm13, %ymm0, %ymm0
	.loc 1 1430 62
	vpxor	%ymm15, %ymm13, %ymm13
	.loc 1 1430 76
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 1431 2
	vpxor	3936(%rsp), %ymm10, %ymm5
	.loc 1 1431 17
	vpxor	%ymm12, %ymm11, %ymm9
	.loc 1 1431 32
	vpand	%ymm12, %ymm11, %ymm11
	.loc 1 1431 47
	vmovdqu	3808(%rsp), %ymm12
	.loc 1 1431 58
	vpandn	%ymm5, %ymm12, %ymm0
	.loc 1 1431 86
	vpxor	%ymm11, %ymm1, %ymm5
	.loc 1 1432 2
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1432 18
	vpxor	%ymm10, %ymm12, %ymm11
	.loc 1 1432 33
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1432 50
	vpxor	%ymm11, %ymm8, %ymm4
	.loc 1 1432 65
	vpxor	%ymm1, %ymm7, %ymm7
	.loc 1 1432 82
	vpxor	%ymm11, %ymm0, %ymm14
	.loc 1 1433 2
	vpxor	3040(%rsp), %ymm11, %ymm11
	.loc 1 1433 17
	vmovdqu	%ymm15, 2656(%rsp)
	.loc 1 1433 27
	vpxor	1088(%rsp), %ymm4, %ymm15
	.loc 1 1433 43
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 1433 69
	vmovdqu	%ymm6, 2144(%rsp)
	.loc 1 1433 79
	vmovdqu	2496(%rsp), %ymm6
	.loc 1 1433 89
	vmovdqu	%ymm10, 3904(%rsp)
	.loc 1 1434 2
	vpandn	%ymm15, %ymm6, %ymm10
	.loc 1 1434 28
	vpxor	%ymm11, %ymm0, %ymm0
	.loc 1 1434 44
	vpxor	%ymm6, %ymm4, %ymm4
	.loc 1 1434 60
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 1434 76
	vpxor	800(%rsp), %ymm4, %ymm11
	.loc 1 1435 2
	vpxor	%ymm4, %ymm10, %ymm15
	.loc 1 1435 17
	vpxor	3840(%rsp), %ymm4, %ymm4
	.loc 1 1435 34
	vpandn	%ymm0, %ymm14, %ymm14
	.loc 1 1435 63
	vpand	800(%rsp), %ymm4, %ymm4
	.loc 1 1435 80
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 1436 2
	vpxor	%ymm4, %ymm10, %ymm10
	.loc 1 1436 17
	vpxor	%ymm0, %ymm14, %ymm4
	.loc 1 1436 34
	vmovdqu	%ymm2, 3456(%rsp)
	.loc 1 1436 44
	vpxor	%ymm0, %ymm10, %ymm2
	.loc 1 1436 59
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1436 74
	vpxor	640(%rsp), %ymm11, %ymm0
	.loc 1 1437 2
	vpand	%ymm15, %ymm10, %ymm10
	.loc 1 1437 16
	vpand	3488(%rsp), %ymm0, %ymm0
	.loc 1 1437 33
	vpxor	%ymm10, %ymm14, %ymm14
	.loc 1 1437 49
	vpxor	3488(%rsp), %ymm11, %ymm11
	.loc 1 1437 64
	vpxor	2208(%rsp), %ymm11, %ymm15
	.loc 1 1437 79
	vpxor	%ymm11, %ymm0, %ymm10
	.loc 1 1438 2
	vpxor	2560(%rsp), %ymm11, %ymm11
	.loc 1 1438 17
	vpxor	3520(%rsp), %ymm15, %ymm6
	.loc 1 1438 32
	vpandn	2208(%rsp), %ymm11, %ymm11
	.loc 1 1438 59
	vmovdqu	%ymm8, 2304(%rsp)
	.loc 1 1438 69
	vmovdqu	672(%rsp), %ymm8
	.loc 1 1439 2
	vpandn	%ymm6, %ymm8, %ymm12
	.loc 1 1439 29
	vpxor	%ymm11, %ymm0, %ymm0
	.loc 1 1439 45
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1439 59
	vpxor	%ymm2, %ymm10, %ymm10
	.loc 1 1439 73
	vpxor	1984(%rsp), %ymm15, %ymm11
	.loc 1 1440 2
	vpxor	%ymm15, %ymm12, %ymm6
	.loc 1 1440 17
	vpxor	1152(%rsp), %ymm15, %ymm15
	.loc 1 1440 32
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1440 47
	vpor	1984(%rsp), %ymm15, %ymm15
	.loc 1 1440 62
	vpxor	%ymm0, %ymm2, %ymm2
	.loc 1 1440 77
	vpxor	%ymm15, %ymm12, %ymm12
	.loc 1 1441 2
	vpxor	%ymm2, %ymm10, %ymm15
	.loc 1 1441 16
	vpxor	%ymm2, %ymm12, %ymm0
	.loc 1 1441 32
	vpxor	%ymm2, %ymm6, %ymm6
	.loc 1 1441 46
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1441 62
	vpor	%ymm6, %ymm12, %ymm12
	.loc 1 1441 78
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1442 2
	vpxor	%ymm12, %ymm10, %ymm10
	.loc 1 1442 17
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1442 33
	vpxor	%ymm14, %ymm10, %ymm6
	.loc 1 1442 48
	vpxor	%ymm14, %ymm4, %ymm2
	.loc 1 1442 64
	vpxor	%ymm14, %ymm15, %ymm15
	.loc 1 1442 79
	vpxor	%ymm2, %ymm13, %ymm12
	.loc 1 1443 2
	vpandn	%ymm15, %ymm10, %ymm10
	.loc 1 1443 28
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1443 44
	vpandn	%ymm12, %ymm4, %ymm15
	.loc 1 1443 72
	vpxor	%ymm13, %ymm4, %ymm4
	.loc 1 1444 2
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1444 16
	vpxor	4160(%rsp), %ymm11, %ymm15
	.loc 1 1444 31
	vpxor	%ymm2, %ymm9, %ymm10
	.loc 1 1444 45
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1444 71
	vpand	1600(%rsp), %ymm15, %ymm15
	.loc 1 1444 86
	vpxor	%ymm2, %ymm5, %ymm9
	.loc 1 1445 2
	vpand	%ymm2, %ymm5, %ymm5
	.loc 1 1445 16
	vpxor	1600(%rsp), %ymm11, %ymm2
	.loc 1 1445 31
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 1445 46
	vpxor	864(%rsp), %ymm2, %ymm12
	.loc 1 1445 62
	vpxor	%ymm5, %ymm7, %ymm7
	.loc 1 1445 78
	vpxor	%ymm2, %ymm15, %ymm14
	.loc 1 1446 2
	vpxor	4800(%rsp), %ymm2, %ymm2
	.loc 1 1446 17
	vmovdqu	%ymm13, 1984(%rsp)
	.loc 1 1446 27
	vpxor	3872(%rsp), %ymm12, %ymm13
	.loc 1 1446 43
	vpor	864(%rsp), %ymm2, %ymm2
	.loc 1 1446 58
	vpandn	576(%rsp), %ymm13, %ymm13
	.loc 1 1446 84
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1447 2
	vpxor	576(%rsp), %ymm12, %ymm12
	.loc 1 1447 18
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1447 35
	vpxor	2080(%rsp), %ymm12, %ymm2
	.loc 1 1447 51
	vmovdqu	%ymm3, 672(%rsp)
	.loc 1 1447 61
	vpxor	%ymm12, %ymm13, %ymm3
	.loc 1 1447 76
	vpxor	224(%rsp), %ymm12, %ymm12
	.loc 1 1448 2
	vpor	%ymm15, %ymm14, %ymm14
	.loc 1 1448 18
	vpandn	2080(%rsp), %ymm12, %ymm12
	.loc 1 1448 47
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1448 62
	vpxor	%ymm12, %ymm13, %ymm13
	.loc 1 1448 77
	vpxor	%ymm15, %ymm14, %ymm12
	.loc 1 1449 2
	vmovdqu	%ymm0, 960(%rsp)
	.loc 1 1449 13
	vpxor	%ymm15, %ymm13, %ymm0
	.loc 1 1449 28
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 1449 42
	vpxor	416(%rsp), %ymm2, %ymm15
	.loc 1 1449 57
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1449 83
	vpor	4224(%rsp), %ymm15, %ymm15
	.loc 1 1450 2
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1450 18
	vpxor	4224(%rsp), %ymm2, %ymm2
	.loc 1 1450 33
	vpxor	1312(%rsp), %ymm2, %ymm3
	.loc 1 1450 48
	vpxor	%ymm2, %ymm15, %ymm13
	.loc 1 1450 62
	vpxor	608(%rsp), %ymm2, %ymm2
	.loc 1 1450 77
	vmovdqu	%ymm11, 2752(%rsp)
	.loc 1 1451 2
	vpxor	4064(%rsp), %ymm3, %ymm11
	.loc 1 1451 17
	vpand	1312(%rsp), %ymm2, %ymm2
	.loc 1 1451 32
	vpandn	992(%rsp), %ymm11, %ymm11
	.loc 1 1451 58
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1451 72
	vpxor	992(%rsp), %ymm3, %ymm3
	.loc 1 1451 86
	vpxor	%ymm0, %ymm13, %ymm13
	.loc 1 1452 2
	vpxor	1536(%rsp), %ymm3, %ymm2
	.loc 1 1452 17
	vmovdqu	%ymm2, 2720(%rsp)
	.loc 1 1452 27
	vpxor	%ymm3, %ymm11, %ymm2
	.loc 1 1452 41
	vpxor	1216(%rsp), %ymm3, %ymm3
	.loc 1 1452 56
	vpor	%ymm15, %ymm13, %ymm13
	.loc 1 1452 70
	vpandn	1536(%rsp), %ymm3, %ymm3
	.loc 1 1453 2
	vpxor	%ymm15, %ymm0, %ymm0
	.loc 1 1453 18
	vpxor	%ymm3, %ymm11, %ymm11
	.loc 1 1453 32
	vpxor	%ymm0, %ymm13, %ymm3
	.loc 1 1453 47
	vpxor	%ymm0, %ymm11, %ymm15
	.loc 1 1453 62
	vpxor	%ymm0, %ymm2, %ymm2
	.loc 1 1453 77
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 1454 2
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1454 28
	vpandn	%ymm12, %ymm14, %ymm11
	.loc 1 1454 56
	vpxor	%ymm2, %ymm13, %ymm13
	.loc 1 1454 70
	vpxor	%ymm6, %ymm14, %ymm14
	.loc 1 1454 86
	vpxor	%ymm14, %ymm13, %ymm2
	.loc 1 1455 2
	vpxor	%ymm14, %ymm11, %ymm12
	.loc 1 1455 18
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 1455 33
	vpxor	%ymm12, %ymm4, %ymm0
	.loc 1 1455 50
	vpandn	%ymm3, %ymm13, %ymm13
	.loc 1 1455 76
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 1455 90
	vmovdqu	4352(%rsp), %ymm3
	.loc 1 1456 2
	vmovdqu	2016(%rsp), %ymm13
	.loc 1 1456 12
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1456 26
	vpor	%ymm11, %ymm0, %ymm0
	.loc 1 1456 42
	vpxor	%ymm4, %ymm11, %ymm11
	.loc 1 1456 57
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 1456 74
	vmovdqu	3680(%rsp), %ymm0
	.loc 1 1457 2
	vpandn	4832(%rsp), %ymm0, %ymm14
	.loc 1 1457 32
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1457 59
	vpand	3552(%rsp), %ymm1, %ymm12
	.loc 1 1457 77
	vpand	%ymm10, %ymm9, %ymm9
	.loc 1 1458 2
	vpor	%ymm12, %ymm3, %ymm3
	.loc 1 1458 17
	vpand	%ymm7, %ymm9, %ymm9
	.loc 1 1458 32
	vpand	3936(%rsp), %ymm5, %ymm10
	.loc 1 1458 47
	vpxor	%ymm9, %ymm7, %ymm7
	.loc 1 1458 63
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 1458 79
	vpand	4160(%rsp), %ymm9, %ymm10
	.loc 1 1459 2
	vpand	3648(%rsp), %ymm7, %ymm12
	.loc 1 1459 20
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 1459 34
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 1459 51
	vmovdqu	4384(%rsp), %ymm10
	.loc 1 1459 62
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1460 2
	vpor	%ymm14, %ymm3, %ymm3
	.loc 1 1460 17
	vpor	1024(%rsp), %ymm0, %ymm12
	.loc 1 1460 35
	vpand	2272(%rsp), %ymm1, %ymm14
	.loc 1 1460 52
	vmovdqu	%ymm3, 2272(%rsp)
	.loc 1 1460 62
	vpand	3808(%rsp), %ymm5, %ymm3
	.loc 1 1460 77
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 1461 2
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1461 29
	vmovdqu	1600(%rsp), %ymm12
	.loc 1 1461 40
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1461 68
	vpand	3360(%rsp), %ymm7, %ymm14
	.loc 1 1461 86
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 1462 2
	vpandn	%ymm3, %ymm14, %ymm14
	.loc 1 1462 30
	vmovdqu	4416(%rsp), %ymm3
	.loc 1 1462 41
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1462 67
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1463 2
	vpor	4864(%rsp), %ymm0, %ymm12
	.loc 1 1463 20
	vmovdqu	2592(%rsp), %ymm14
	.loc 1 1463 31
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1463 60
	vmovdqu	%ymm10, 2592(%rsp)
	.loc 1 1463 70
	vpand	3040(%rsp), %ymm5, %ymm10
	.loc 1 1463 85
	vpor	%ymm14, %ymm3, %ymm3
	.loc 1 1464 2
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1464 29
	vmovdqu	4800(%rsp), %ymm12
	.loc 1 1464 40
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1464 68
	vpand	4448(%rsp), %ymm13, %ymm14
	.loc 1 1464 85
	vpor	%ymm12, %ymm3, %ymm3
	.loc 1 1465 2
	vpandn	4896(%rsp), %ymm0, %ymm12
	.loc 1 1465 32
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1465 58
	vmovdqu	3136(%rsp), %ymm10
	.loc 1 1465 68
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1466 2
	vmovdqu	%ymm3, 3136(%rsp)
	.loc 1 1466 12
	vmovdqu	2304(%rsp), %ymm3
	.loc 1 1466 22
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1466 48
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 1466 64
	vpor	%ymm3, %ymm12, %ymm12
	.loc 1 1466 80
	vpand	864(%rsp), %ymm9, %ymm3
	.loc 1 1467 2
	vpand	4480(%rsp), %ymm13, %ymm10
	.loc 1 1467 18
	vpor	%ymm3, %ymm14, %ymm14
	.loc 1 1467 34
	vpandn	3328(%rsp), %ymm0, %ymm3
	.loc 1 1467 63
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 1467 80
	vmovdqu	96(%rsp), %ymm14
	.loc 1 1468 2
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1468 31
	vmovdqu	%ymm12, 96(%rsp)
	.loc 1 1468 42
	vmovdqu	1088(%rsp), %ymm12
	.loc 1 1468 53
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1468 81
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 1469 2
	vpor	%ymm12, %ymm3, %ymm3
	.loc 1 1469 17
	vpand	3872(%rsp), %ymm9, %ymm12
	.loc 1 1469 33
	vpand	4512(%rsp), %ymm13, %ymm14
	.loc 1 1469 50
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 1469 65
	vpandn	4928(%rsp), %ymm0, %ymm12
	.loc 1 1470 2
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 1470 16
	vpand	5120(%rsp), %ymm1, %ymm10
	.loc 1 1470 33
	vmovdqu	%ymm3, 5120(%rsp)
	.loc 1 1470 43
	vpand	2496(%rsp), %ymm5, %ymm3
	.loc 1 1470 58
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 1470 74
	vpor	%ymm3, %ymm12, %ymm12
	.loc 1 1470 90
	vmovdqu	576(%rsp), %ymm3
	.loc 1 1471 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1471 28
	vpand	4544(%rsp), %ymm13, %ymm10
	.loc 1 1471 44
	vpor	%ymm3, %ymm14, %ymm14
	.loc 1 1471 60
	vpor	4960(%rsp), %ymm0, %ymm3
	.loc 1 1471 77
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 1472 2
	vmovdqu	160(%rsp), %ymm14
	.loc 1 1472 13
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1472 42
	vmovdqu	%ymm12, 160(%rsp)
	.loc 1 1472 52
	vpand	3840(%rsp), %ymm5, %ymm12
	.loc 1 1472 68
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 1473 2
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1473 30
	vpand	224(%rsp), %ymm9, %ymm3
	.loc 1 1473 45
	vmovdqu	4576(%rsp), %ymm14
	.loc 1 1473 57
	vpandn	%ymm13, %ymm14, %ymm14
	.loc 1 1473 85
	vpor	%ymm3, %ymm10, %ymm10
	.loc 1 1474 2
	vpor	4992(%rsp), %ymm0, %ymm3
	.loc 1 1474 19
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1474 46
	vmovdqu	1408(%rsp), %ymm12
	.loc 1 1474 57
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1474 86
	vmovdqu	%ymm10, 1408(%rsp)
	.loc 1 1475 2
	vmovdqu	800(%rsp), %ymm10
	.loc 1 1475 12
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1475 38
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 1475 55
	vpandn	%ymm3, %ymm10, %ymm10
	.loc 1 1475 81
	vmovdqu	2080(%rsp), %ymm3
	.loc 1 1476 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1476 28
	vmovdqu	4608(%rsp), %ymm12
	.loc 1 1476 40
	vpandn	%ymm13, %ymm12, %ymm12
	.loc 1 1476 68
	vpor	%ymm3, %ymm14, %ymm14
	.loc 1 1476 84
	vpor	5056(%rsp), %ymm0, %ymm3
	.loc 1 1477 2
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1477 30
	vpand	1184(%rsp), %ymm1, %ymm10
	.loc 1 1477 47
	vmovdqu	%ymm14, 1184(%rsp)
	.loc 1 1477 58
	vpand	640(%rsp), %ymm5, %ymm14
	.loc 1 1477 73
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 1478 2
	vpandn	%ymm3, %ymm14, %ymm14
	.loc 1 1478 30
	vpand	416(%rsp), %ymm9, %ymm3
	.loc 1 1478 45
	vmovdqu	4640(%rsp), %ymm10
	.loc 1 1478 56
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1478 82
	vpor	%ymm3, %ymm12, %ymm12
	.loc 1 1479 2
	vpandn	5024(%rsp), %ymm0, %ymm3
	.loc 1 1479 31
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 1479 60
	vpand	1280(%rsp), %ymm1, %ymm14
	.loc 1 1479 77
	vmovdqu	%ymm12, 1280(%rsp)
	.loc 1 1479 87
	vmovdqu	3488(%rsp), %ymm12
	.loc 1 1480 2
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1480 30
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 1480 45
	vpor	%ymm12, %ymm3, %ymm3
	.loc 1 1480 60
	vpand	4224(%rsp), %ymm9, %ymm12
	.loc 1 1480 76
	vmovdqu	4672(%rsp), %ymm14
	.loc 1 1481 2
	vpandn	%ymm13, %ymm14, %ymm14
	.loc 1 1481 30
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 1481 45
	vpandn	5088(%rsp), %ymm0, %ymm12
	.loc 1 1481 75
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 1482 2
	vpand	2848(%rsp), %ymm1, %ymm10
	.loc 1 1482 18
	vmovdqu	%ymm3, 2848(%rsp)
	.loc 1 1482 28
	vmovdqu	2560(%rsp), %ymm3
	.loc 1 1482 38
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1482 64
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 1482 80
	vpor	%ymm3, %ymm12, %ymm12
	.loc 1 1483 2
	vpand	608(%rsp), %ymm9, %ymm3
	.loc 1 1483 17
	vmovdqu	4704(%rsp), %ymm10
	.loc 1 1483 28
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1483 54
	vpor	%ymm3, %ymm14, %ymm14
	.loc 1 1483 70
	vpandn	3424(%rsp), %ymm0, %ymm3
	.loc 1 1484 2
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 1484 19
	vmovdqu	2784(%rsp), %ymm14
	.loc 1 1484 30
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1484 59
	vmovdqu	%ymm12, 2784(%rsp)
	.loc 1 1484 70
	vmovdqu	2208(%rsp), %ymm12
	.loc 1 1485 2
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1485 30
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 1485 45
	vpor	%ymm12, %ymm3, %ymm3
	.loc 1 1485 60
	vmovdqu	1312(%rsp), %ymm12
	.loc 1 1485 71
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1486 2
	vmovdqu	4736(%rsp), %ymm14
	.loc 1 1486 14
	vpandn	%ymm13, %ymm14, %ymm14
	.loc 1 1486 42
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 1486 57
	vpandn	3616(%rsp), %ymm0, %ymm12
	.loc 1 1486 87
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 1487 2
	vmovdqu	704(%rsp), %ymm10
	.loc 1 1487 12
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1487 39
	vmovdqu	%ymm3, 704(%rsp)
	.loc 1 1487 49
	vpand	3520(%rsp), %ymm5, %ymm3
	.loc 1 1487 64
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 1487 80
	vpor	%ymm3, %ymm12, %ymm12
	.loc 1 1488 2
	vmovdqu	4064(%rsp), %ymm3
	.loc 1 1488 12
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1488 38
	vmovdqu	4096(%rsp), %ymm10
	.loc 1 1488 49
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1488 75
	vpor	%ymm3, %ymm14, %ymm14
	.loc 1 1489 2
	vpor	928(%rsp), %ymm0, %ymm3
	.loc 1 1489 18
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 1489 35
	vmovdqu	480(%rsp), %ymm14
	.loc 1 1489 46
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1489 75
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1490 2
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 1490 17
	vpandn	%ymm3, %ymm8, %ymm8
	.loc 1 1490 43
	vmovdqu	992(%rsp), %ymm3
	.loc 1 1490 52
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1490 78
	vmovdqu	4768(%rsp), %ymm14
	.loc 1 1491 2
	vpandn	%ymm13, %ymm14, %ymm14
	.loc 1 1491 30
	vpor	%ymm3, %ymm10, %ymm10
	.loc 1 1491 44
	vpor	4128(%rsp), %ymm0, %ymm3
	.loc 1 1491 60
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1491 86
	vpand	256(%rsp), %ymm1, %ymm8
	.loc 1 1492 2
	vmovdqu	%ymm10, 256(%rsp)
	.loc 1 1492 11
	vpand	1152(%rsp), %ymm5, %ymm10
	.loc 1 1492 26
	vpor	%ymm8, %ymm14, %ymm14
	.loc 1 1492 42
	vpandn	%ymm3, %ymm10, %ymm10
	.loc 1 1492 68
	vmovdqu	1216(%rsp), %ymm8
	.loc 1 1493 2
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1493 28
	vmovdqu	288(%rsp), %ymm3
	.loc 1 1493 37
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1493 63
	vpor	%ymm8, %ymm14, %ymm14
	.loc 1 1493 79
	vpor	64(%rsp), %ymm0, %ymm8
	.loc 1 1494 2
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1494 30
	vpand	2912(%rsp), %ymm1, %ymm10
	.loc 1 1494 46
	vmovdqu	%ymm14, 2912(%rsp)
	.loc 1 1494 56
	vmovdqu	3904(%rsp), %ymm14
	.loc 1 1494 67
	vpandn	%ymm5, %ymm14, %ymm14
	.loc 1 1495 2
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 1495 16
	vpandn	%ymm8, %ymm14, %ymm14
	.loc 1 1495 44
	vmovdqu	2752(%rsp), %ymm8
	.loc 1 1495 54
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1495 80
	vmovdqu	2720(%rsp), %ymm10
	.loc 1 1496 2
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1496 29
	vpor	%ymm8, %ymm3, %ymm3
	.loc 1 1496 43
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1496 70
	vpand	1056(%rsp), %ymm13, %ymm8
	.loc 1 1497 2
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1497 28
	vpandn	3104(%rsp), %ymm0, %ymm10
	.loc 1 1497 56
	vmovdqu	3264(%rsp), %ymm14
	.loc 1 1497 67
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1498 2
	vmovdqu	%ymm12, 3264(%rsp)
	.loc 1 1498 12
	vpand	3456(%rsp), %ymm5, %ymm12
	.loc 1 1498 28
	vpor	%ymm14, %ymm8, %ymm8
	.loc 1 1498 43
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 1498 58
	vmovdqu	960(%rsp), %ymm12
	.loc 1 1498 69
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1499 2
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1499 29
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 1499 44
	vpor	%ymm15, %ymm10, %ymm10
	.loc 1 1499 58
	vmovdqu	736(%rsp), %ymm15
	.loc 1 1499 67
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1500 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1500 16
	vpor	2336(%rsp), %ymm0, %ymm10
	.loc 1 1500 32
	vmovdqu	2144(%rsp), %ymm12
	.loc 1 1500 43
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1500 72
	vmovdqu	672(%rsp), %ymm14
	.loc 1 1501 2
	vpandn	%ymm5, %ymm14, %ymm14
	.loc 1 1501 30
	vpor	%ymm12, %ymm15, %ymm15
	.loc 1 1501 45
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1501 73
	vpand	%ymm9, %ymm6, %ymm6
	.loc 1 1502 2
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1502 17
	vpor	%ymm6, %ymm15, %ymm15
	.loc 1 1502 31
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1502 58
	vpand	1440(%rsp), %ymm13, %ymm13
	.loc 1 1502 72
	vpandn	%ymm2, %ymm15, %ymm15
	.loc 1 1503 2
	vpor	4192(%rsp), %ymm0, %ymm10
	.loc 1 1503 18
	vpand	2656(%rsp), %ymm1, %ymm6
	.loc 1 1503 34
	vmovdqu	1984(%rsp), %ymm2
	.loc 1 1503 44
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1503 70
	vpor	%ymm6, %ymm13, %ymm13
	.loc 1 1504 2
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1504 28
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1504 44
	vpandn	%ymm7, %ymm11, %ymm11
	.loc 1 1504 71
	vpor	%ymm4, %ymm13, %ymm13
	.loc 1 1505 2
	vpandn	%ymm2, %ymm11, %ymm11
	.loc 1 1505 28
	vpandn	%ymm0, %ymm5, %ymm10
	.loc 1 1505 55
	vpandn	%ymm11, %ymm13, %ymm13
	.loc 1 1506 2
	vpandn	%ymm10, %ymm7, %ymm11
	.loc 1 1506 29
	vpor	%ymm5, %ymm1, %ymm1
	.loc 1 1506 45
	vpor	%ymm7, %ymm9, %ymm9
	.loc 1 1506 60
	vpxor	2272(%rsp), %ymm3, %ymm5
	.loc 1 1506 75
	vpxor	2592(%rsp), %ymm3, %ymm10
	.loc 1 1507 2
	vpand	2592(%rsp), %ymm5, %ymm5
	.loc 1 1507 17
	vpxor	96(%rsp), %ymm10, %ymm6
	.loc 1 1507 32
	vpxor	%ymm10, %ymm5, %ymm2
	.loc 1 1507 46
	vpxor	3136(%rsp), %ymm10, %ymm10
	.loc 1 1507 61
	vpxor	5120(%rsp), %ymm6, %ymm12
	.loc 1 1507 77
	vpor	96(%rsp), %ymm10, %ymm10
	.loc 1 1508 2
	vpor	160(%rsp), %ymm12, %ymm12
	.loc 1 1508 18
	vpxor	%ymm10, %ymm5, %ymm5
	.loc 1 1508 32
	vpxor	160(%rsp), %ymm6, %ymm6
	.loc 1 1508 46
	vpxor	%ymm8, %ymm2, %ymm2
	.loc 1 1508 60
	vpxor	1184(%rsp), %ymm6, %ymm10
	.loc 1 1508 75
	vpxor	%ymm6, %ymm12, %ymm0
	.loc 1 1509 2
	vpxor	1408(%rsp), %ymm6, %ymm6
	.loc 1 1509 17
	vpandn	%ymm2, %ymm5, %ymm4
	.loc 1 1509 44
	vpandn	1184(%rsp), %ymm6, %ymm6
	.loc 1 1509 71
	vpxor	%ymm8, %ymm5, %ymm5
	.loc 1 1509 85
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 1510 2
	vpxor	%ymm5, %ymm4, %ymm6
	.loc 1 1510 17
	vpxor	%ymm5, %ymm12, %ymm2
	.loc 1 1510 32
	vpxor	%ymm5, %ymm0, %ymm0
	.loc 1 1510 48
	vpxor	%ymm6, %ymm15, %ymm5
	.loc 1 1510 62
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 1511 2
	vpxor	%ymm10, %ymm3, %ymm3
	.loc 1 1511 16
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 1511 33
	vpxor	%ymm2, %ymm8, %ymm8
	.loc 1 1511 47
	vpandn	%ymm5, %ymm4, %ymm12
	.loc 1 1511 75
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1512 2
	vpxor	%ymm12, %ymm6, %ymm6
	.loc 1 1512 17
	vpxor	%ymm4, %ymm15, %ymm15
	.loc 1 1512 32
	vpor	%ymm6, %ymm13, %ymm13
	.loc 1 1512 46
	vmovdqu	2272(%rsp), %ymm5
	.loc 1 1512 56
	vpxor	1280(%rsp), %ymm5, %ymm5
	.loc 1 1512 70
	vpandn	%ymm3, %ymm13, %ymm6
	.loc 1 1513 2
	vpandn	%ymm8, %ymm13, %ymm3
	.loc 1 1513 28
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1513 42
	vpxor	%ymm3, %ymm2, %ymm2
	.loc 1 1513 56
	vpor	%ymm13, %ymm15, %ymm15
	.loc 1 1513 70
	vpor	%ymm13, %ymm5, %ymm5
	.loc 1 1513 84
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1514 2
	vpxor	1280(%rsp), %ymm5, %ymm5
	.loc 1 1514 16
	vmovdqu	2592(%rsp), %ymm8
	.loc 1 1514 26
	vpxor	2848(%rsp), %ymm8, %ymm8
	.loc 1 1514 41
	vmovdqu	3136(%rsp), %ymm3
	.loc 1 1514 51
	vpxor	2784(%rsp), %ymm3, %ymm3
	.loc 1 1514 66
	vpor	%ymm13, %ymm8, %ymm8
	.loc 1 1514 80
	vpor	%ymm13, %ymm3, %ymm3
	.loc 1 1515 2
	vpxor	2848(%rsp), %ymm8, %ymm8
	.loc 1 1515 17
	vpxor	2784(%rsp), %ymm3, %ymm3
	.loc 1 1515 32
	vmovdqu	96(%rsp), %ymm15
	.loc 1 1515 42
	vpxor	704(%rsp), %ymm15, %ymm15
	.loc 1 1515 57
	vmovdqu	5120(%rsp), %ymm6
	.loc 1 1515 67
	vpxor	3264(%rsp), %ymm6, %ymm6
	.loc 1 1516 2
	vpandn	%ymm15, %ymm13, %ymm12
	.loc 1 1516 29
	vpandn	%ymm6, %ymm13, %ymm15
	.loc 1 1516 55
	vpxor	704(%rsp), %ymm12, %ymm12
	.loc 1 1516 72
	vpxor	3264(%rsp), %ymm15, %ymm15
	.loc 1 1516 86
	vmovdqu	160(%rsp), %ymm6
	.loc 1 1517 2
	vpxor	256(%rsp), %ymm6, %ymm6
	.loc 1 1517 16
	vmovdqu	1408(%rsp), %ymm0
	.loc 1 1517 27
	vpxor	2912(%rsp), %ymm0, %ymm0
	.loc 1 1517 43
	vpor	%ymm13, %ymm6, %ymm6
	.loc 1 1517 57
	vpandn	%ymm0, %ymm13, %ymm14
	.loc 1 1517 85
	vpxor	256(%rsp), %ymm6, %ymm6
	.loc 1 1518 2
	vpxor	2912(%rsp), %ymm14, %ymm14
	.loc 1 1518 18
	vpxor	%ymm5, %ymm10, %ymm0
	.loc 1 1518 33
	vpxor	%ymm8, %ymm10, %ymm7
	.loc 1 1518 48
	vpand	%ymm8, %ymm0, %ymm0
	.loc 1 1518 64
	vmovdqu	%ymm9, 2912(%rsp)
	.loc 1 1518 73
	vpxor	%ymm7, %ymm12, %ymm9
	.loc 1 1518 89
	vmovdqu	%ymm1, 256(%rsp)
	.loc 1 1519 2
	vpxor	%ymm7, %ymm0, %ymm1
	.loc 1 1519 19
	vpxor	%ymm3, %ymm7, %ymm7
	.loc 1 1519 35
	vmovdqu	%ymm11, 1408(%rsp)
	.loc 1 1519 44
	vpxor	%ymm1, %ymm2, %ymm11
	.loc 1 1519 59
	vpor	%ymm7, %ymm12, %ymm12
	.loc 1 1519 76
	vpxor	%ymm9, %ymm10, %ymm10
	.loc 1 1520 2
	vpxor	%ymm12, %ymm0, %ymm0
	.loc 1 1520 19
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 1520 46
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 1520 62
	vpxor	%ymm11, %ymm1, %ymm1
	.loc 1 1520 78
	vpxor	%ymm0, %ymm2, %ymm2
	.loc 1 1521 2
	vpor	%ymm1, %ymm4, %ymm4
	.loc 1 1521 19
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 1521 33
	vpor	%ymm4, %ymm10, %ymm10
	.loc 1 1521 48
	vpandn	%ymm2, %ymm4, %ymm11
	.loc 1 1521 75
	vpxor	%ymm10, %ymm9, %ymm9
	.loc 1 1522 2
	vpxor	%ymm11, %ymm0, %ymm0
	.loc 1 1522 18
	vpandn	%ymm5, %ymm4, %ymm11
	.loc 1 1522 45
	vpxor	%ymm6, %ymm8, %ymm8
	.loc 1 1522 59
	vpxor	%ymm11, %ymm15, %ymm15
	.loc 1 1522 73
	vpor	%ymm4, %ymm8, %ymm8
	.loc 1 1523 2
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 1523 17
	vpxor	%ymm8, %ymm6, %ymm6
	.loc 1 1523 31
	vpandn	%ymm3, %ymm4, %ymm5
	.loc 1 1523 58
	vpxor	%ymm15, %ymm9, %ymm11
	.loc 1 1523 72
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 1524 2
	vpor	%ymm6, %ymm11, %ymm11
	.loc 1 1524 16
	vpxor	%ymm9, %ymm6, %ymm6
	.loc 1 1524 30
	vpxor	%ymm15, %ymm11, %ymm11
	.loc 1 1524 44
	vpxor	%ymm6, %ymm9, %ymm9
	.loc 1 1524 58
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 1524 85
	vpxor	%ymm14, %ymm15, %ymm15
	.loc 1 1525 2
	vpandn	%ymm11, %ymm9, %ymm9
	.loc 1 1525 28
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1525 54
	vpxor	%ymm9, %ymm6, %ymm6
	.loc 1 1525 68
	vpxor	%ymm15, %ymm14, %ymm14
	.loc 1 1525 84
	vmovdqu	192(%rsp), %ymm5
	.loc 1 1526 2
	vpor	%ymm5, %ymm11, %ymm11
	.loc 1 1526 16
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 1526 44
	vpandn	%ymm4, %ymm5, %ymm9
	.loc 1 1526 71
	vmovdqu	%ymm9, 64(%rsi)
	.loc 1 1527 2
	vpor	%ymm5, %ymm14, %ymm14
	.loc 1 1527 18
	vpandn	%ymm13, %ymm5, %ymm9
	.loc 1 1527 44
	vmovdqu	%ymm9, 96(%rsi)
	.loc 1 1527 70
	vpor	1408(%rsp), %ymm5, %ymm9
	.loc 1 1528 2
	vpandn	256(%rsp), %ymm5, %ymm8
	.loc 1 1528 28
	vmovdqu	%ymm8, 160(%rsi)
	.loc 1 1528 55
	vpandn	2912(%rsp), %ymm5, %ymm5
	.loc 1 1529 2
	vmovdqu	%ymm5, 192(%rsi)
	.loc 1 1529 29
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 1529 71
	vmovdqu	%ymm14, (%rsi)
	.loc 1 1530 2
	vpxor	glob_data + 0(%rip), %ymm11, %ymm11
	.loc 1 1530 42
	vmovdqu	%ymm11, 32(%rsi)
	.loc 1 1531 2
	vpxor	glob_data + 0(%rip), %ymm9, %ymm9
	.loc 1 1531 42
	vmovdqu	%ymm9, 128(%rsi)
	.loc 1 1531 68
	movq	%r10, %rsp
	ret
	.type	gaussct_jasmin_bliss128_portable, %function
gaussct_jasmin_bliss128_portable:
	.loc 1 694 0
	movq	%rsp, %rax
	.loc 1 694 0
	leaq	-1368(%rsp), %rsp
	.loc 1 694 0
	andq	$-8, %rsp
	.loc 1 694 0
	movq	%rbx, 1312(%rsp)
	.loc 1 694 0
	movq	%rbp, 1320(%rsp)
	.loc 1 694 0
	movq	%r12, 1328(%rsp)
	.loc 1 694 0
	movq	%r13, 1336(%rsp)
	.loc 1 694 0
	movq	%r14, 1344(%rsp)
	.loc 1 694 0
	movq	%r15, 1352(%rsp)
	.loc 1 694 0
	movq	%rax, 1360(%rsp)
	.loc 1 697 2
	lfence
	.loc 1 697 2
	movq	$0, %rax
	.loc 1 698 2
	movq	$0, %rax
	.loc 1 699 2
	jmp 	Lgaussct_jasmin_bliss128_portable$1
	.loc 1 699 2
Lgaussct_jasmin_bliss128_portable$2:
	.loc 1 22 2
	movq	(%rdi), %r13
	.loc 1 22 34
	andq	64(%rdi), %r13
	.loc 1 22 59
	movq	32(%rdi), %rbx
	.loc 1 23 2
	andq	96(%rdi), %rbx
	.loc 1 23 27
	andq	128(%rdi), %r13
	.loc 1 23 53
	andq	160(%rdi), %rbx
	.loc 1 24 2
	andq	192(%rdi), %r13
	.loc 1 24 28
	andq	224(%rdi), %rbx
	.loc 1 24 54
	andq	256(%rdi), %r13
	.loc 1 25 2
	andq	288(%rdi), %rbx
	.loc 1 25 28
	movq	384(%rdi), %rcx
	.loc 1 25 53
	movq	416(%rdi), %r12
	.loc 1 25 78
	movq	%rcx, %rdx
	.loc 1 25 87
	orq 	%r12, %rdx
	.loc 1 26 2
	andq	%rbx, %r13
	.loc 1 26 12
	movq	352(%rdi), %r10
	.loc 1 26 37
	andq	%r10, %rdx
	.loc 1 26 47
	movq	320(%rdi), %r11
	.loc 1 26 81
	andq	%r11, %rcx
	.loc 1 26 91
	andq	%r11, %rdx
	.loc 1 27 11
	andq	%r12, %r10
	.loc 1 27 21
	andq	%r13, %rdx
	.loc 1 27 31
	movq	448(%rdi), %r8
	.loc 1 27 57
	andq	%r8, %rcx
	.loc 1 27 68
	andq	480(%rdi), %r10
	.loc 1 28 2
	andq	512(%rdi), %rcx
	.loc 1 28 28
	andq	544(%rdi), %r10
	.loc 1 28 54
	andq	576(%rdi), %rcx
	.loc 1 29 2
	andq	608(%rdi), %r10
	.loc 1 29 28
	andq	640(%rdi), %rcx
	.loc 1 29 54
	andq	672(%rdi), %r10
	.loc 1 30 2
	andq	704(%rdi), %rcx
	.loc 1 30 28
	andq	736(%rdi), %r10
	.loc 1 30 54
	andq	768(%rdi), %rcx
	.loc 1 31 2
	andq	800(%rdi), %r10
	.loc 1 31 28
	movq	960(%rdi), %r14
	.loc 1 31 54
	movq	992(%rdi), %rbx
	.loc 1 31 79
	movq	%r14, %r15
	.loc 1 31 89
	orq 	%rbx, %r15
	.loc 1 32 2
	andq	%r10, %rcx
	.loc 1 32 12
	movq	928(%rdi), %r8
	.loc 1 32 37
	andq	%r8, %r15
	.loc 1 32 47
	andq	%rcx, %r13
	.loc 1 32 57
	movq	896(%rdi), %r12
	.loc 1 32 82
	andq	%r12, %r15
	.loc 1 33 2
	movq	832(%rdi), %r9
	.loc 1 33 37
	andq	%r9, %r12
	.loc 1 33 48
	movq	864(%rdi), %rcx
	.loc 1 33 73
	orq 	%rcx, %r15
	.loc 1 34 2
	andq	%r8, %rcx
	.loc 1 34 12
	andq	%r9, %r15
	.loc 1 34 23
	andq	%r14, %r12
	.loc 1 34 34
	andq	%r13, %r15
	.loc 1 34 44
	andq	%rbx, %rcx
	.loc 1 34 54
	andq	1024(%rdi), %r12
	.loc 1 35 2
	andq	1056(%rdi), %rcx
	.loc 1 35 29
	andq	1088(%rdi), %r12
	.loc 1 35 56
	andq	1120(%rdi), %rcx
	.loc 1 36 2
	andq	1152(%rdi), %r12
	.loc 1 36 29
	andq	1184(%rdi), %rcx
	.loc 1 36 56
	andq	1216(%rdi), %r12
	.loc 1 37 2
	andq	1248(%rdi), %rcx
	.loc 1 37 29
	andq	1280(%rdi), %r12
	.loc 1 37 56
	andq	1312(%rdi), %rcx
	.loc 1 38 2
	movq	1376(%rdi), %rbx
	.loc 1 38 28
	movq	1408(%rdi), %r14
	.loc 1 38 55
	movq	%rbx, %rbp
	.loc 1 38 64
	orq 	%r14, %rbp
	.loc 1 38 75
	andq	%rcx, %r12
	.loc 1 39 2
	movq	1344(%rdi), %rcx
	.loc 1 39 28
	andq	%rcx, %rbp
	.loc 1 39 38
	andq	%r12, %r13
	.loc 1 39 57
	andq	%r14, %rcx
	.loc 1 39 68
	andq	%r13, %rbp
	.loc 1 39 78
	movq	%rbx, %r14
	.loc 1 40 2
	andq	1440(%rdi), %r14
	.loc 1 40 30
	andq	1472(%rdi), %rcx
	.loc 1 40 57
	andq	1504(%rdi), %r14
	.loc 1 41 2
	andq	1536(%rdi), %rcx
	.loc 1 41 29
	andq	1568(%rdi), %r14
	.loc 1 41 57
	andq	1600(%rdi), %rcx
	.loc 1 42 2
	andq	1632(%rdi), %r14
	.loc 1 42 30
	andq	1664(%rdi), %rcx
	.loc 1 42 57
	andq	1696(%rdi), %r14
	.loc 1 43 2
	andq	1728(%rdi), %rcx
	.loc 1 43 29
	andq	1760(%rdi), %r14
	.loc 1 43 57
	andq	1792(%rdi), %rcx
	.loc 1 44 2
	andq	1824(%rdi), %r14
	.loc 1 44 30
	movq	1984(%rdi), %rbx
	.loc 1 44 56
	movq	%rbx, %r9
	.loc 1 44 65
	orq 	2016(%rdi), %r9
	.loc 1 45 2
	andq	%r14, %rcx
	.loc 1 45 13
	orq 	1952(%rdi), %r9
	.loc 1 45 40
	andq	%rcx, %r13
	.loc 1 45 50
	movq	1920(%rdi), %r10
	.loc 1 45 76
	orq 	%r10, %r9
	.loc 1 46 2
	movq	1856(%rdi), %r14
	.loc 1 46 38
	andq	%r14, %r10
	.loc 1 46 49
	movq	1888(%rdi), %rcx
	.loc 1 46 75
	orq 	%rcx, %r9
	.loc 1 47 2
	andq	1952(%rdi), %rcx
	.loc 1 47 29
	andq	%r14, %r9
	.loc 1 47 40
	andq	%rbx, %r10
	.loc 1 47 50
	andq	%r13, %r9
	.loc 1 47 60
	andq	2016(%rdi), %rcx
	.loc 1 48 2
	andq	2048(%rdi), %r10
	.loc 1 48 29
	andq	2080(%rdi), %rcx
	.loc 1 48 56
	andq	2112(%rdi), %r10
	.loc 1 49 2
	andq	2144(%rdi), %rcx
	.loc 1 49 29
	andq	2176(%rdi), %r10
	.loc 1 49 56
	andq	2208(%rdi), %rcx
	.loc 1 50 2
	andq	2240(%rdi), %r10
	.loc 1 50 29
	andq	2272(%rdi), %rcx
	.loc 1 50 56
	andq	2304(%rdi), %r10
	.loc 1 51 2
	andq	2336(%rdi), %rcx
	.loc 1 51 29
	movq	2368(%rdi), %rbx
	.loc 1 51 55
	movq	%rbx, %r12
	.loc 1 51 64
	andq	2432(%rdi), %r12
	.loc 1 51 91
	andq	%rcx, %r10
	.loc 1 52 2
	movq	2400(%rdi), %r14
	.loc 1 52 38
	andq	2464(%rdi), %r14
	.loc 1 52 66
	andq	%r10, %r13
	.loc 1 53 2
	andq	2496(%rdi), %r12
	.loc 1 53 29
	movq	%rbx, %r10
	.loc 1 53 38
	andq	%r13, %r10
	.loc 1 53 48
	andq	2528(%rdi), %r14
	.loc 1 54 2
	andq	2560(%rdi), %r12
	.loc 1 54 29
	andq	2592(%rdi), %r14
	.loc 1 54 57
	andq	2624(%rdi), %r12
	.loc 1 55 2
	andq	2656(%rdi), %r14
	.loc 1 55 30
	andq	2688(%rdi), %r12
	.loc 1 55 57
	andq	2720(%rdi), %r14
	.loc 1 56 2
	andq	2752(%rdi), %r12
	.loc 1 56 29
	andq	2784(%rdi), %r14
	.loc 1 56 57
	andq	2816(%rdi), %r12
	.loc 1 57 2
	andq	2848(%rdi), %r14
	.loc 1 57 30
	movq	3008(%rdi), %rcx
	.loc 1 57 56
	movq	%rcx, %rbx
	.loc 1 57 65
	orq 	3040(%rdi), %rbx
	.loc 1 58 2
	andq	%r14, %r12
	.loc 1 58 13
	andq	2976(%rdi), %rbx
	.loc 1 58 40
	andq	%r12, %r13
	.loc 1 58 50
	movq	2944(%rdi), %r14
	.loc 1 58 76
	andq	%r14, %rbx
	.loc 1 59 2
	andq	2880(%rdi), %r14
	.loc 1 59 30
	movq	2912(%rdi), %r8
	.loc 1 59 56
	andq	%r8, %rbx
	.loc 1 60 2
	andq	2976(%rdi), %r8
	.loc 1 60 30
	orq 	2880(%rdi), %rbx
	.loc 1 60 57
	andq	%rcx, %r14
	.loc 1 60 68
	andq	%r13, %rbx
	.loc 1 61 2
	andq	3040(%rdi), %r8
	.loc 1 61 30
	andq	3072(%rdi), %r14
	.loc 1 61 58
	andq	3104(%rdi), %r8
	.loc 1 62 2
	andq	3136(%rdi), %r14
	.loc 1 62 30
	andq	3168(%rdi), %r8
	.loc 1 62 58
	andq	3200(%rdi), %r14
	.loc 1 63 2
	andq	3232(%rdi), %r8
	.loc 1 63 30
	andq	3264(%rdi), %r14
	.loc 1 63 58
	andq	3296(%rdi), %r8
	.loc 1 64 2
	andq	3328(%rdi), %r14
	.loc 1 64 30
	andq	3360(%rdi), %r8
	.loc 1 64 58
	movq	3520(%rdi), %r12
	.loc 1 65 2
	andq	3552(%rdi), %r12
	.loc 1 65 29
	andq	%r8, %r14
	.loc 1 65 41
	andq	3488(%rdi), %r12
	.loc 1 65 68
	andq	%r14, %r13
	.loc 1 66 2
	movq	3456(%rdi), %r8
	.loc 1 66 29
	orq 	%r8, %r12
	.loc 1 66 40
	movq	%rdx, %r14
	.loc 1 66 50
	xorq	%r15, %r14
	.loc 1 66 61
	andq	3424(%rdi), %r12
	.loc 1 66 88
	movq	%r15, %rcx
	.loc 1 67 2
	xorq	%rbp, %rcx
	.loc 1 67 12
	orq 	3392(%rdi), %r12
	.loc 1 67 39
	movq	%rbp, %r8
	.loc 1 67 49
	xorq	%r9, %r8
	.loc 1 67 60
	andq	%r12, %r13
	.loc 1 67 70
	movq	%r9, %r12
	.loc 1 67 79
	xorq	%r10, %r12
	.loc 1 67 89
	movq	%r12, (%rsp)
	.loc 1 68 2
	movq	%r10, %r12
	.loc 1 68 11
	xorq	%rbx, %r12
	.loc 1 68 21
	movq	%r12, 8(%rsp)
	.loc 1 68 30
	movq	%rbx, %r12
	.loc 1 68 39
	xorq	%r13, %r12
	.loc 1 68 49
	xorq	%r9, %r15
	.loc 1 68 59
	xorq	%r14, %rbp
	.loc 1 68 70
	xorq	%rbx, %r15
	.loc 1 68 80
	xorq	%r9, %rbp
	.loc 1 68 90
	movq	%r9, 16(%rsp)
	.loc 1 69 11
	andq	%r14, %r11
	.loc 1 69 22
	xorq	%rbp, %r10
	.loc 1 69 32
	movq	%rcx, %rbp
	.loc 1 69 41
	andq	832(%rdi), %rbp
	.loc 1 69 67
	xorq	%r10, %rbx
	.loc 1 69 77
	notq	%rbp
	.loc 1 69 87
	andq	%rdx, %rbp
	.loc 1 70 2
	xorq	%r13, %rbx
	.loc 1 70 12
	movq	%r8, %r10
	.loc 1 70 22
	andq	1344(%rdi), %r10
	.loc 1 70 49
	movq	%r15, 24(%rsp)
	.loc 1 70 58
	movq	1856(%rdi), %r9
	.loc 1 70 84
	movq	%rbx, 32(%rsp)
	.loc 1 71 2
	movq	(%rsp), %rbx
	.loc 1 71 20
	andq	%rbx, %r9
	.loc 1 71 30
	orq 	%r10, %r11
	.loc 1 71 40
	notq	%r9
	.loc 1 71 50
	andq	%rbp, %r9
	.loc 1 71 60
	movq	2368(%rdi), %r10
	.loc 1 71 86
	movq	8(%rsp), %rbp
	.loc 1 72 11
	andq	%rbp, %r10
	.loc 1 72 21
	movq	%r12, %r15
	.loc 1 72 30
	andq	2880(%rdi), %r15
	.loc 1 72 57
	orq 	%r10, %r11
	.loc 1 72 67
	notq	%r15
	.loc 1 72 77
	andq	%r9, %r15
	.loc 1 72 87
	movq	%r13, %r10
	.loc 1 73 2
	andq	3392(%rdi), %r10
	.loc 1 73 29
	movq	%r14, %r9
	.loc 1 73 39
	andq	352(%rdi), %r9
	.loc 1 73 65
	orq 	%r10, %r11
	.loc 1 73 75
	movq	%rcx, %r10
	.loc 1 74 2
	andq	864(%rdi), %r10
	.loc 1 74 28
	notq	%r11
	.loc 1 74 38
	andq	%r15, %r11
	.loc 1 74 48
	notq	%r10
	.loc 1 74 58
	andq	%rdx, %r10
	.loc 1 74 68
	movq	%r8, %r15
	.loc 1 75 2
	andq	1376(%rdi), %r15
	.loc 1 75 29
	movq	%r11, 8(%rsp)
	.loc 1 75 38
	movq	%rbx, %r11
	.loc 1 75 47
	andq	1888(%rdi), %r11
	.loc 1 75 74
	orq 	%r15, %r9
	.loc 1 75 84
	notq	%r11
	.loc 1 76 2
	andq	%r10, %r11
	.loc 1 76 12
	movq	%rbp, %r10
	.loc 1 76 21
	andq	2400(%rdi), %r10
	.loc 1 76 48
	movq	%r12, %r15
	.loc 1 76 57
	andq	2912(%rdi), %r15
	.loc 1 76 84
	orq 	%r10, %r9
	.loc 1 77 2
	notq	%r15
	.loc 1 77 12
	andq	%r11, %r15
	.loc 1 77 22
	movq	%r13, %r10
	.loc 1 77 31
	andq	3424(%rdi), %r10
	.loc 1 77 58
	movq	%r14, %r11
	.loc 1 77 68
	andq	384(%rdi), %r11
	.loc 1 78 2
	orq 	%r10, %r9
	.loc 1 78 12
	movq	%rcx, %r10
	.loc 1 78 21
	andq	896(%rdi), %r10
	.loc 1 78 47
	notq	%r9
	.loc 1 78 57
	andq	%r15, %r9
	.loc 1 78 67
	notq	%r10
	.loc 1 78 77
	andq	%rdx, %r10
	.loc 1 78 87
	movq	%r8, %r15
	.loc 1 79 2
	andq	1408(%rdi), %r15
	.loc 1 79 29
	movq	%r9, (%rsp)
	.loc 1 79 38
	movq	%rbx, %r9
	.loc 1 79 47
	andq	1920(%rdi), %r9
	.loc 1 79 74
	orq 	%r15, %r11
	.loc 1 79 84
	notq	%r9
	.loc 1 80 2
	andq	%r10, %r9
	.loc 1 80 12
	movq	%rbp, %r15
	.loc 1 80 21
	andq	2432(%rdi), %r15
	.loc 1 80 48
	movq	%r12, %r10
	.loc 1 80 57
	andq	2944(%rdi), %r10
	.loc 1 80 84
	orq 	%r15, %r11
	.loc 1 81 2
	notq	%r10
	.loc 1 81 12
	andq	%r9, %r10
	.loc 1 81 22
	movq	%r13, %r15
	.loc 1 81 31
	andq	3456(%rdi), %r15
	.loc 1 81 58
	movq	%r14, %r9
	.loc 1 81 68
	andq	416(%rdi), %r9
	.loc 1 82 2
	orq 	%r15, %r11
	.loc 1 82 12
	movq	%rcx, %r15
	.loc 1 82 21
	andq	928(%rdi), %r15
	.loc 1 82 47
	notq	%r11
	.loc 1 82 57
	andq	%r10, %r11
	.loc 1 82 67
	notq	%r15
	.loc 1 82 77
	andq	%rdx, %r15
	.loc 1 82 87
	movq	%r8, %r10
	.loc 1 83 2
	andq	1440(%rdi), %r10
	.loc 1 83 29
	movq	%r11, 40(%rsp)
	.loc 1 83 38
	movq	%rbx, %r11
	.loc 1 83 47
	andq	1952(%rdi), %r11
	.loc 1 83 74
	orq 	%r10, %r9
	.loc 1 83 84
	notq	%r11
	.loc 1 84 2
	andq	%r15, %r11
	.loc 1 84 12
	movq	%rbp, %r15
	.loc 1 84 21
	andq	2464(%rdi), %r15
	.loc 1 84 48
	movq	%r12, %r10
	.loc 1 84 57
	andq	2976(%rdi), %r10
	.loc 1 84 84
	orq 	%r15, %r9
	.loc 1 85 2
	notq	%r10
	.loc 1 85 12
	andq	%r11, %r10
	.loc 1 85 22
	movq	%r13, %r15
	.loc 1 85 31
	andq	3488(%rdi), %r15
	.loc 1 85 58
	movq	%r14, %r11
	.loc 1 85 68
	andq	448(%rdi), %r11
	.loc 1 86 2
	orq 	%r15, %r9
	.loc 1 86 12
	movq	%rcx, %r15
	.loc 1 86 21
	andq	960(%rdi), %r15
	.loc 1 86 47
	notq	%r9
	.loc 1 86 57
	andq	%r10, %r9
	.loc 1 86 67
	notq	%r15
	.loc 1 86 77
	andq	%rdx, %r15
	.loc 1 86 87
	movq	%r8, %r10
	.loc 1 87 2
	andq	1472(%rdi), %r10
	.loc 1 87 29
	movq	%r9, 48(%rsp)
	.loc 1 87 38
	movq	%rbx, %r9
	.loc 1 87 47
	andq	1984(%rdi), %r9
	.loc 1 87 74
	orq 	%r10, %r11
	.loc 1 87 84
	notq	%r9
	.loc 1 88 2
	andq	%r15, %r9
	.loc 1 88 12
	movq	%rbp, %r15
	.loc 1 88 21
	andq	2496(%rdi), %r15
	.loc 1 88 48
	movq	%r12, %r10
	.loc 1 88 57
	andq	3008(%rdi), %r10
	.loc 1 88 84
	orq 	%r15, %r11
	.loc 1 89 2
	notq	%r10
	.loc 1 89 12
	andq	%r9, %r10
	.loc 1 89 22
	movq	%r13, %r15
	.loc 1 89 31
	andq	3520(%rdi), %r15
	.loc 1 89 58
	movq	%r14, %r9
	.loc 1 89 68
	andq	480(%rdi), %r9
	.loc 1 90 2
	orq 	%r15, %r11
	.loc 1 90 12
	movq	%rcx, %r15
	.loc 1 90 21
	andq	992(%rdi), %r15
	.loc 1 90 47
	notq	%r11
	.loc 1 90 57
	andq	%r10, %r11
	.loc 1 90 67
	notq	%r15
	.loc 1 90 77
	andq	%rdx, %r15
	.loc 1 90 87
	movq	%r8, %r10
	.loc 1 91 2
	andq	1504(%rdi), %r10
	.loc 1 91 29
	movq	%r11, 56(%rsp)
	.loc 1 91 38
	movq	%rbx, %r11
	.loc 1 91 47
	andq	2016(%rdi), %r11
	.loc 1 91 74
	orq 	%r10, %r9
	.loc 1 91 84
	notq	%r11
	.loc 1 92 2
	andq	%r15, %r11
	.loc 1 92 12
	movq	%rbp, %r15
	.loc 1 92 21
	andq	2528(%rdi), %r15
	.loc 1 92 48
	movq	%r12, %r10
	.loc 1 92 57
	andq	3040(%rdi), %r10
	.loc 1 92 84
	orq 	%r15, %r9
	.loc 1 93 2
	notq	%r10
	.loc 1 93 12
	andq	%r11, %r10
	.loc 1 93 22
	movq	%r13, %r15
	.loc 1 93 31
	andq	3552(%rdi), %r15
	.loc 1 93 58
	movq	%rdx, %r11
	.loc 1 93 67
	orq 	(%rdi), %r11
	.loc 1 93 91
	xorq	%rdx, %r11
	.loc 1 94 2
	orq 	%r15, %r9
	.loc 1 94 12
	movq	%r14, %r15
	.loc 1 94 22
	andq	512(%rdi), %r15
	.loc 1 94 48
	notq	%r9
	.loc 1 94 58
	andq	%r10, %r9
	.loc 1 94 68
	movq	%rcx, %r10
	.loc 1 95 2
	andq	1024(%rdi), %r10
	.loc 1 95 29
	movq	%r9, 64(%rsp)
	.loc 1 95 39
	movq	%r8, %r9
	.loc 1 95 49
	andq	1536(%rdi), %r9
	.loc 1 95 76
	orq 	%r10, %r11
	.loc 1 95 86
	orq 	%r9, %r15
	.loc 1 96 2
	movq	%rbx, %r10
	.loc 1 96 11
	andq	2048(%rdi), %r10
	.loc 1 96 38
	movq	%rbp, %r9
	.loc 1 96 47
	andq	2560(%rdi), %r9
	.loc 1 96 74
	orq 	%r10, %r11
	.loc 1 96 84
	orq 	%r9, %r15
	.loc 1 97 2
	movq	%r12, %r10
	.loc 1 97 11
	andq	3072(%rdi), %r10
	.loc 1 97 38
	movq	%r13, %r9
	.loc 1 97 47
	andq	3584(%rdi), %r9
	.loc 1 97 74
	orq 	%r10, %r11
	.loc 1 97 84
	orq 	%r9, %r15
	.loc 1 98 2
	movq	%rdx, %r10
	.loc 1 98 11
	orq 	32(%rdi), %r10
	.loc 1 98 36
	xorq	%rdx, %r10
	.loc 1 98 46
	orq 	%r15, %r11
	.loc 1 98 56
	movq	%r14, %r15
	.loc 1 98 66
	andq	544(%rdi), %r15
	.loc 1 98 92
	movq	%rcx, %r9
	.loc 1 99 2
	andq	1056(%rdi), %r9
	.loc 1 99 29
	movq	%r11, 72(%rsp)
	.loc 1 99 39
	movq	%r8, %r11
	.loc 1 99 49
	andq	1568(%rdi), %r11
	.loc 1 99 76
	orq 	%r9, %r10
	.loc 1 99 86
	orq 	%r11, %r15
	.loc 1 100 2
	movq	%rbx, %r9
	.loc 1 100 11
	andq	2080(%rdi), %r9
	.loc 1 100 38
	movq	%rbp, %r11
	.loc 1 100 47
	andq	2592(%rdi), %r11
	.loc 1 100 74
	orq 	%r9, %r10
	.loc 1 100 84
	orq 	%r11, %r15
	.loc 1 101 2
	movq	%r12, %r9
	.loc 1 101 11
	andq	3104(%rdi), %r9
	.loc 1 101 38
	movq	%r13, %r11
	.loc 1 101 47
	andq	3616(%rdi), %r11
	.loc 1 101 74
	orq 	%r9, %r10
	.loc 1 101 84
	orq 	%r11, %r15
	.loc 1 102 2
	movq	%rdx, %r9
	.loc 1 102 11
	orq 	64(%rdi), %r9
	.loc 1 102 36
	xorq	%rdx, %r9
	.loc 1 102 46
	orq 	%r15, %r10
	.loc 1 102 56
	movq	%r14, %r11
	.loc 1 102 66
	andq	576(%rdi), %r11
	.loc 1 102 92
	movq	%rcx, %r15
	.loc 1 103 2
	andq	1088(%rdi), %r15
	.loc 1 103 29
	movq	%r10, 80(%rsp)
	.loc 1 103 39
	movq	%r8, %r10
	.loc 1 103 49
	andq	1600(%rdi), %r10
	.loc 1 103 76
	orq 	%r15, %r9
	.loc 1 103 86
	orq 	%r10, %r11
	.loc 1 104 2
	movq	%rbx, %r10
	.loc 1 104 11
	andq	2112(%rdi), %r10
	.loc 1 104 38
	movq	%rbp, %r15
	.loc 1 104 47
	andq	2624(%rdi), %r15
	.loc 1 104 74
	orq 	%r10, %r9
	.loc 1 104 84
	orq 	%r15, %r11
	.loc 1 105 2
	movq	%r12, %r10
	.loc 1 105 11
	andq	3136(%rdi), %r10
	.loc 1 105 38
	movq	%r13, %r15
	.loc 1 105 47
	andq	3648(%rdi), %r15
	.loc 1 105 74
	orq 	%r10, %r9
	.loc 1 105 84
	orq 	%r15, %r11
	.loc 1 106 2
	movq	%rdx, %r10
	.loc 1 106 11
	orq 	96(%rdi), %r10
	.loc 1 106 36
	xorq	%rdx, %r10
	.loc 1 106 46
	orq 	%r11, %r9
	.loc 1 106 56
	movq	%r14, %r11
	.loc 1 106 66
	andq	608(%rdi), %r11
	.loc 1 106 92
	movq	%rcx, %r15
	.loc 1 107 2
	andq	1120(%rdi), %r15
	.loc 1 107 29
	movq	%r9, 88(%rsp)
	.loc 1 107 39
	movq	%r8, %r9
	.loc 1 107 49
	andq	1632(%rdi), %r9
	.loc 1 107 76
	orq 	%r15, %r10
	.loc 1 107 86
	orq 	%r9, %r11
	.loc 1 108 2
	movq	%rbx, %r9
	.loc 1 108 11
	andq	2144(%rdi), %r9
	.loc 1 108 38
	movq	%rbp, %r15
	.loc 1 108 47
	andq	2656(%rdi), %r15
	.loc 1 108 74
	orq 	%r9, %r10
	.loc 1 108 84
	orq 	%r15, %r11
	.loc 1 109 2
	movq	%r12, %r9
	.loc 1 109 11
	andq	3168(%rdi), %r9
	.loc 1 109 38
	movq	%r13, %r15
	.loc 1 109 47
	andq	3680(%rdi), %r15
	.loc 1 109 74
	orq 	%r9, %r10
	.loc 1 109 84
	orq 	%r15, %r11
	.loc 1 110 2
	movq	%rdx, %r9
	.loc 1 110 11
	orq 	128(%rdi), %r9
	.loc 1 110 37
	xorq	%rdx, %r9
	.loc 1 110 47
	orq 	%r11, %r10
	.loc 1 110 57
	movq	%r14, %r11
	.loc 1 110 67
	andq	640(%rdi), %r11
	.loc 1 111 2
	movq	%rcx, %r15
	.loc 1 111 11
	andq	1152(%rdi), %r15
	.loc 1 111 38
	movq	%r10, 96(%rsp)
	.loc 1 111 48
	movq	%r8, %r10
	.loc 1 111 58
	andq	1664(%rdi), %r10
	.loc 1 111 85
	orq 	%r15, %r9
	.loc 1 112 2
	orq 	%r10, %r11
	.loc 1 112 12
	movq	%rbx, %r10
	.loc 1 112 21
	andq	2176(%rdi), %r10
	.loc 1 112 48
	movq	%rbp, %r15
	.loc 1 112 57
	andq	2688(%rdi), %r15
	.loc 1 112 84
	orq 	%r10, %r9
	.loc 1 113 2
	orq 	%r15, %r11
	.loc 1 113 12
	movq	%r12, %r10
	.loc 1 113 21
	andq	3200(%rdi), %r10
	.loc 1 113 48
	movq	%r13, %r15
	.loc 1 113 57
	andq	3712(%rdi), %r15
	.loc 1 113 84
	orq 	%r10, %r9
	.loc 1 114 2
	orq 	%r15, %r11
	.loc 1 114 12
	movq	%rdx, %r10
	.loc 1 114 21
	orq 	160(%rdi), %r10
	.loc 1 114 47
	xorq	%rdx, %r10
	.loc 1 114 57
	orq 	%r11, %r9
	.loc 1 114 67
	movq	%r14, %r11
	.loc 1 115 2
	andq	672(%rdi), %r11
	.loc 1 115 28
	movq	%rcx, %r15
	.loc 1 115 37
	andq	1184(%rdi), %r15
	.loc 1 115 64
	movq	%r9, 104(%rsp)
	.loc 1 115 74
	movq	%r8, %r9
	.loc 1 116 2
	andq	1696(%rdi), %r9
	.loc 1 116 29
	orq 	%r15, %r10
	.loc 1 116 39
	orq 	%r9, %r11
	.loc 1 116 49
	movq	%rbx, %r9
	.loc 1 116 58
	andq	2208(%rdi), %r9
	.loc 1 116 85
	movq	%rbp, %r15
	.loc 1 117 2
	andq	2720(%rdi), %r15
	.loc 1 117 29
	orq 	%r9, %r10
	.loc 1 117 39
	orq 	%r15, %r11
	.loc 1 117 49
	movq	%r12, %r9
	.loc 1 117 58
	andq	3232(%rdi), %r9
	.loc 1 117 85
	movq	%r13, %r15
	.loc 1 118 2
	andq	3744(%rdi), %r15
	.loc 1 118 29
	orq 	%r9, %r10
	.loc 1 118 39
	orq 	%r15, %r11
	.loc 1 118 49
	movq	%rdx, %r9
	.loc 1 118 58
	orq 	192(%rdi), %r9
	.loc 1 118 84
	xorq	%rdx, %r9
	.loc 1 119 2
	orq 	%r11, %r10
	.loc 1 119 12
	movq	%r14, %r11
	.loc 1 119 22
	andq	704(%rdi), %r11
	.loc 1 119 48
	movq	%rcx, %r15
	.loc 1 119 57
	andq	1216(%rdi), %r15
	.loc 1 119 84
	movq	%r10, 112(%rsp)
	.loc 1 120 2
	movq	%r8, %r10
	.loc 1 120 12
	andq	1728(%rdi), %r10
	.loc 1 120 39
	orq 	%r15, %r9
	.loc 1 120 49
	orq 	%r10, %r11
	.loc 1 120 59
	movq	%rbx, %r10
	.loc 1 120 68
	andq	2240(%rdi), %r10
	.loc 1 121 2
	movq	%rbp, %r15
	.loc 1 121 11
	andq	2752(%rdi), %r15
	.loc 1 121 38
	orq 	%r10, %r9
	.loc 1 121 48
	orq 	%r15, %r11
	.loc 1 121 58
	movq	%r12, %r10
	.loc 1 121 67
	andq	3264(%rdi), %r10
	.loc 1 122 2
	movq	%r13, %r15
	.loc 1 122 11
	andq	3776(%rdi), %r15
	.loc 1 122 38
	orq 	%r10, %r9
	.loc 1 122 48
	orq 	%r15, %r11
	.loc 1 122 58
	movq	%rdx, %r10
	.loc 1 122 67
	orq 	224(%rdi), %r10
	.loc 1 123 2
	xorq	%rdx, %r10
	.loc 1 123 12
	orq 	%r11, %r9
	.loc 1 123 22
	movq	%r14, %r11
	.loc 1 123 32
	andq	736(%rdi), %r11
	.loc 1 123 58
	movq	%rcx, %r15
	.loc 1 123 67
	andq	1248(%rdi), %r15
	.loc 1 124 2
	movq	%r9, 120(%rsp)
	.loc 1 124 12
	movq	%r8, %r9
	.loc 1 124 22
	andq	1760(%rdi), %r9
	.loc 1 124 49
	orq 	%r15, %r10
	.loc 1 124 59
	orq 	%r9, %r11
	.loc 1 124 69
	movq	%rbx, %r9
	.loc 1 125 2
	andq	2272(%rdi), %r9
	.loc 1 125 29
	movq	%rbp, %r15
	.loc 1 125 38
	andq	2784(%rdi), %r15
	.loc 1 125 65
	orq 	%r9, %r10
	.loc 1 125 75
	orq 	%r15, %r11
	.loc 1 125 85
	movq	%r12, %r9
	.loc 1 126 2
	andq	3296(%rdi), %r9
	.loc 1 126 29
	movq	%r13, %r15
	.loc 1 126 38
	andq	3808(%rdi), %r15
	.loc 1 126 65
	orq 	%r9, %r10
	.loc 1 126 75
	orq 	%r15, %r11
	.loc 1 126 85
	movq	%rdx, %r9
	.loc 1 127 2
	orq 	256(%rdi), %r9
	.loc 1 127 28
	xorq	%rdx, %r9
	.loc 1 127 38
	orq 	%r11, %r10
	.loc 1 127 48
	movq	%r14, %r11
	.loc 1 127 58
	andq	768(%rdi), %r11
	.loc 1 127 84
	movq	%rcx, %r15
	.loc 1 128 2
	andq	1280(%rdi), %r15
	.loc 1 128 29
	movq	%r10, 128(%rsp)
	.loc 1 128 39
	movq	%r8, %r10
	.loc 1 128 49
	andq	1792(%rdi), %r10
	.loc 1 128 76
	orq 	%r15, %r9
	.loc 1 128 86
	orq 	%r10, %r11
	.loc 1 129 2
	movq	%rbx, %r10
	.loc 1 129 11
	andq	2304(%rdi), %r10
	.loc 1 129 38
	movq	%rbp, %r15
	.loc 1 129 47
	andq	2816(%rdi), %r15
	.loc 1 129 74
	orq 	%r10, %r9
	.loc 1 129 84
	orq 	%r15, %r11
	.loc 1 130 2
	movq	%r12, %r10
	.loc 1 130 11
	andq	3328(%rdi), %r10
	.loc 1 130 38
	movq	%r13, %r15
	.loc 1 130 47
	andq	3840(%rdi), %r15
	.loc 1 130 74
	orq 	%r10, %r9
	.loc 1 130 84
	orq 	%r15, %r11
	.loc 1 131 2
	movq	%rdx, %r10
	.loc 1 131 11
	orq 	288(%rdi), %r10
	.loc 1 131 37
	xorq	%rdx, %r10
	.loc 1 131 47
	orq 	%r11, %r9
	.loc 1 131 57
	movq	%r14, %r11
	.loc 1 131 67
	andq	800(%rdi), %r11
	.loc 1 132 2
	movq	%rcx, %r15
	.loc 1 132 11
	andq	1312(%rdi), %r15
	.loc 1 132 38
	movq	%r9, 136(%rsp)
	.loc 1 132 48
	movq	%r8, %r9
	.loc 1 132 58
	andq	1824(%rdi), %r9
	.loc 1 132 85
	orq 	%r15, %r10
	.loc 1 133 2
	orq 	%r9, %r11
	.loc 1 133 12
	movq	%rbx, %r9
	.loc 1 133 21
	andq	2336(%rdi), %r9
	.loc 1 133 48
	movq	%rbp, %r15
	.loc 1 133 57
	andq	2848(%rdi), %r15
	.loc 1 133 84
	orq 	%r9, %r10
	.loc 1 134 2
	orq 	%r15, %r11
	.loc 1 134 12
	movq	%r12, %r9
	.loc 1 134 21
	andq	3360(%rdi), %r9
	.loc 1 134 48
	movq	%r13, %r15
	.loc 1 134 57
	andq	3872(%rdi), %r15
	.loc 1 134 84
	orq 	%r9, %r10
	.loc 1 135 2
	orq 	%r15, %r11
	.loc 1 135 12
	movq	%rdx, %r9
	.loc 1 135 21
	orq 	320(%rdi), %r9
	.loc 1 135 47
	xorq	%rdx, %r9
	.loc 1 135 57
	orq 	%r11, %r10
	.loc 1 135 67
	movq	%r14, %r11
	.loc 1 136 2
	andq	832(%rdi), %r11
	.loc 1 136 28
	movq	%rcx, %r15
	.loc 1 136 37
	andq	1344(%rdi), %r15
	.loc 1 136 64
	movq	%r10, 144(%rsp)
	.loc 1 136 74
	movq	%r8, %r10
	.loc 1 137 2
	andq	1856(%rdi), %r10
	.loc 1 137 29
	orq 	%r15, %r9
	.loc 1 137 39
	orq 	%r10, %r11
	.loc 1 137 49
	movq	%rbx, %r10
	.loc 1 137 58
	andq	2368(%rdi), %r10
	.loc 1 137 85
	movq	%rbp, %r15
	.loc 1 138 2
	andq	2880(%rdi), %r15
	.loc 1 138 29
	orq 	%r10, %r9
	.loc 1 138 39
	orq 	%r15, %r11
	.loc 1 138 49
	movq	%r12, %r10
	.loc 1 138 58
	andq	3392(%rdi), %r10
	.loc 1 138 85
	movq	%r13, %r15
	.loc 1 139 2
	andq	3904(%rdi), %r15
	.loc 1 139 29
	orq 	%r10, %r9
	.loc 1 139 39
	orq 	%r15, %r11
	.loc 1 139 49
	movq	%rdx, %r10
	.loc 1 139 58
	orq 	352(%rdi), %r10
	.loc 1 139 84
	xorq	%rdx, %r10
	.loc 1 140 2
	orq 	%r11, %r9
	.loc 1 140 12
	movq	%r14, %r11
	.loc 1 140 22
	andq	864(%rdi), %r11
	.loc 1 140 48
	movq	%rcx, %r15
	.loc 1 140 57
	andq	1376(%rdi), %r15
	.loc 1 140 84
	movq	%r9, 152(%rsp)
	.loc 1 141 2
	movq	%r8, %r9
	.loc 1 141 12
	andq	1888(%rdi), %r9
	.loc 1 141 39
	orq 	%r15, %r10
	.loc 1 141 49
	orq 	%r9, %r11
	.loc 1 141 59
	movq	%rbx, %r9
	.loc 1 141 68
	andq	2400(%rdi), %r9
	.loc 1 142 2
	movq	%rbp, %r15
	.loc 1 142 11
	andq	2912(%rdi), %r15
	.loc 1 142 38
	orq 	%r9, %r10
	.loc 1 142 48
	orq 	%r15, %r11
	.loc 1 142 58
	movq	%r12, %r9
	.loc 1 142 67
	andq	3424(%rdi), %r9
	.loc 1 143 2
	movq	%r13, %r15
	.loc 1 143 11
	andq	3936(%rdi), %r15
	.loc 1 143 38
	orq 	%r9, %r10
	.loc 1 143 48
	orq 	%r15, %r11
	.loc 1 143 58
	movq	%rdx, %r9
	.loc 1 143 67
	orq 	384(%rdi), %r9
	.loc 1 144 2
	xorq	%rdx, %r9
	.loc 1 144 12
	orq 	%r11, %r10
	.loc 1 144 22
	movq	%r14, %r11
	.loc 1 144 32
	andq	896(%rdi), %r11
	.loc 1 144 58
	movq	%rcx, %r15
	.loc 1 144 67
	andq	1408(%rdi), %r15
	.loc 1 145 2
	movq	%r10, 160(%rsp)
	.loc 1 145 12
	movq	%r8, %r10
	.loc 1 145 22
	andq	1920(%rdi), %r10
	.loc 1 145 49
	orq 	%r15, %r9
	.loc 1 145 59
	orq 	%r10, %r11
	.loc 1 145 69
	movq	%rbx, %r10
	.loc 1 146 2
	andq	2432(%rdi), %r10
	.loc 1 146 29
	movq	%rbp, %r15
	.loc 1 146 38
	andq	2944(%rdi), %r15
	.loc 1 146 65
	orq 	%r10, %r9
	.loc 1 146 75
	orq 	%r15, %r11
	.loc 1 146 85
	movq	%r12, %r10
	.loc 1 147 2
	andq	3456(%rdi), %r10
	.loc 1 147 29
	movq	%r13, %r15
	.loc 1 147 38
	andq	3968(%rdi), %r15
	.loc 1 147 65
	orq 	%r10, %r9
	.loc 1 147 75
	orq 	%r15, %r11
	.loc 1 147 85
	movq	%rdx, %r10
	.loc 1 148 2
	orq 	416(%rdi), %r10
	.loc 1 148 28
	xorq	%rdx, %r10
	.loc 1 148 38
	orq 	%r11, %r9
	.loc 1 148 48
	movq	%r14, %r11
	.loc 1 148 58
	andq	928(%rdi), %r11
	.loc 1 148 84
	movq	%rcx, %r15
	.loc 1 149 2
	andq	1440(%rdi), %r15
	.loc 1 149 29
	movq	%r9, 168(%rsp)
	.loc 1 149 39
	movq	%r8, %r9
	.loc 1 149 49
	andq	1952(%rdi), %r9
	.loc 1 149 76
	orq 	%r15, %r10
	.loc 1 149 86
	orq 	%r9, %r11
	.loc 1 150 2
	movq	%rbx, %r9
	.loc 1 150 11
	andq	2464(%rdi), %r9
	.loc 1 150 38
	movq	%rbp, %r15
	.loc 1 150 47
	andq	2976(%rdi), %r15
	.loc 1 150 74
	orq 	%r9, %r10
	.loc 1 150 84
	orq 	%r15, %r11
	.loc 1 151 2
	movq	%r12, %r9
	.loc 1 151 11
	andq	3488(%rdi), %r9
	.loc 1 151 38
	movq	%r13, %r15
	.loc 1 151 47
	andq	4000(%rdi), %r15
	.loc 1 151 74
	orq 	%r9, %r10
	.loc 1 151 84
	orq 	%r15, %r11
	.loc 1 152 2
	movq	%rdx, %r9
	.loc 1 152 11
	orq 	448(%rdi), %r9
	.loc 1 152 37
	xorq	%rdx, %r9
	.loc 1 152 47
	orq 	%r11, %r10
	.loc 1 152 57
	movq	%r14, %r11
	.loc 1 152 67
	andq	960(%rdi), %r11
	.loc 1 153 2
	movq	%rcx, %r15
	.loc 1 153 11
	andq	1472(%rdi), %r15
	.loc 1 153 38
	movq	%r10, 176(%rsp)
	.loc 1 153 48
	movq	%r8, %r10
	.loc 1 153 58
	andq	1984(%rdi), %r10
	.loc 1 153 85
	orq 	%r15, %r9
	.loc 1 154 2
	orq 	%r10, %r11
	.loc 1 154 12
	movq	%rbx, %r10
	.loc 1 154 21
	andq	2496(%rdi), %r10
	.loc 1 154 48
	movq	%rbp, %r15
	.loc 1 154 57
	andq	3008(%rdi), %r15
	.loc 1 154 84
	orq 	%r10, %r9
	.loc 1 155 2
	orq 	%r15, %r11
	.loc 1 155 12
	movq	%r12, %r10
	.loc 1 155 21
	andq	3520(%rdi), %r10
	.loc 1 155 48
	movq	%r13, %r15
	.loc 1 155 57
	andq	4032(%rdi), %r15
	.loc 1 155 84
	orq 	%r10, %r9
	.loc 1 156 2
	orq 	%r15, %r11
	.loc 1 156 12
	notq	%rdx
	.loc 1 156 22
	andq	480(%rdi), %rdx
	.loc 1 156 48
	orq 	%r11, %r9
	.loc 1 156 58
	andq	992(%rdi), %r14
	.loc 1 157 2
	andq	1504(%rdi), %rcx
	.loc 1 157 29
	andq	2016(%rdi), %r8
	.loc 1 157 57
	orq 	%rcx, %rdx
	.loc 1 157 67
	orq 	%r8, %r14
	.loc 1 158 2
	andq	2528(%rdi), %rbx
	.loc 1 158 29
	andq	3040(%rdi), %rbp
	.loc 1 158 56
	orq 	%rbx, %rdx
	.loc 1 158 66
	orq 	%rbp, %r14
	.loc 1 159 2
	andq	3552(%rdi), %r12
	.loc 1 159 29
	andq	4064(%rdi), %r13
	.loc 1 159 56
	orq 	%r12, %rdx
	.loc 1 159 66
	orq 	%r13, %r14
	.loc 1 159 77
	movq	24(%rsp), %rcx
	.loc 1 159 86
	movq	32(%rsp), %rbp
	.loc 1 160 2
	movq	%rcx, %rbx
	.loc 1 160 11
	andq	%rbp, %rbx
	.loc 1 160 21
	orq 	%r14, %rdx
	.loc 1 160 32
	movq	16(%rsp), %r10
	.loc 1 160 41
	movq	%rbx, %r11
	.loc 1 160 50
	andq	%r10, %r11
	.loc 1 160 60
	movq	%rcx, %r12
	.loc 1 160 69
	orq 	%rbp, %r12
	.loc 1 160 79
	movq	%rbp, %r15
	.loc 1 160 88
	xorq	%r11, %r15
	.loc 1 161 2
	movq	%r12, %r8
	.loc 1 161 11
	notq	%r8
	.loc 1 161 21
	andq	%r10, %r8
	.loc 1 161 41
	xorq	%r12, %rbp
	.loc 1 161 52
	movq	%rcx, %r14
	.loc 1 161 62
	notq	%r14
	.loc 1 161 74
	andq	%r10, %r14
	.loc 1 161 85
	movq	%r8, %r13
	.loc 1 162 2
	xorq	%rbp, %r13
	.loc 1 162 13
	movq	%r11, 184(%rsp)
	.loc 1 162 22
	movq	%rcx, %r11
	.loc 1 162 31
	xorq	%r12, %r11
	.loc 1 162 41
	movq	%rdx, 192(%rsp)
	.loc 1 162 50
	movq	%r10, %rdx
	.loc 1 162 59
	andq	%rbp, %rdx
	.loc 1 162 70
	movq	%r9, 200(%rsp)
	.loc 1 162 80
	movq	%r14, %r9
	.loc 1 162 90
	xorq	%r11, %r9
	.loc 1 163 2
	movq	%r13, 208(%rsp)
	.loc 1 163 12
	movq	%r11, %r13
	.loc 1 163 21
	notq	%r13
	.loc 1 163 31
	andq	%r10, %r13
	.loc 1 163 41
	movq	%r15, 216(%rsp)
	.loc 1 163 51
	movq	%rbx, %r15
	.loc 1 163 60
	xorq	%r9, %r15
	.loc 1 163 70
	movq	%r15, 224(%rsp)
	.loc 1 163 89
	xorq	%r13, %rcx
	.loc 1 164 2
	xorq	%r13, %r14
	.loc 1 164 13
	movq	%r13, 232(%rsp)
	.loc 1 164 23
	movq	%r11, %r13
	.loc 1 164 32
	xorq	%rdx, %r13
	.loc 1 164 42
	xorq	%rbp, %r11
	.loc 1 164 53
	movq	%rbp, 240(%rsp)
	.loc 1 164 64
	movq	%r8, %rbp
	.loc 1 164 74
	xorq	%r13, %rbp
	.loc 1 164 85
	movq	%r8, 248(%rsp)
	.loc 1 165 2
	movq	%r11, %r8
	.loc 1 165 11
	notq	%r8
	.loc 1 165 21
	andq	%r10, %r8
	.loc 1 165 31
	movq	%rdx, 256(%rsp)
	.loc 1 165 41
	movq	%r12, %rdx
	.loc 1 165 50
	xorq	%r14, %rdx
	.loc 1 165 61
	movq	%r14, 264(%rsp)
	.loc 1 165 72
	movq	%r11, %r14
	.loc 1 165 82
	xorq	%r8, %r14
	.loc 1 166 2
	movq	%r8, 272(%rsp)
	.loc 1 166 12
	movq	8(%rsp), %r8
	.loc 1 166 21
	movq	%r11, 280(%rsp)
	.loc 1 166 31
	movq	%r8, %r11
	.loc 1 166 40
	orq 	40(%rsp), %r11
	.loc 1 166 50
	movq	(%rsp), %r15
	.loc 1 166 59
	movq	%r12, 288(%rsp)
	.loc 1 166 69
	movq	%r15, %r8
	.loc 1 166 78
	orq 	48(%rsp), %r8
	.loc 1 166 88
	orq 	56(%rsp), %r11
	.loc 1 167 2
	orq 	64(%rsp), %r8
	.loc 1 167 13
	notq	%r11
	.loc 1 167 23
	andq	72(%rsp), %r11
	.loc 1 167 34
	notq	%r8
	.loc 1 167 44
	andq	80(%rsp), %r8
	.loc 1 167 55
	movq	%rbx, %r15
	.loc 1 167 64
	andq	128(%rsp), %r15
	.loc 1 167 75
	andq	%r8, %r11
	.loc 1 167 85
	movq	%r13, %r12
	.loc 1 168 2
	andq	120(%rsp), %r12
	.loc 1 168 13
	movq	%r13, %r8
	.loc 1 168 22
	xorq	120(%rsp), %r8
	.loc 1 168 33
	movq	%rcx, 296(%rsp)
	.loc 1 168 43
	movq	%r14, %rcx
	.loc 1 168 53
	notq	%rcx
	.loc 1 168 63
	andq	112(%rsp), %rcx
	.loc 1 168 74
	andq	%r8, %r15
	.loc 1 168 84
	movq	%r14, %r8
	.loc 1 169 2
	xorq	112(%rsp), %r8
	.loc 1 169 13
	orq 	%r15, %r12
	.loc 1 169 23
	movq	%rbp, %r15
	.loc 1 169 33
	notq	%r15
	.loc 1 169 43
	andq	104(%rsp), %r15
	.loc 1 169 54
	notq	%r8
	.loc 1 169 64
	andq	%r12, %r8
	.loc 1 169 74
	movq	%rbp, %r12
	.loc 1 169 84
	xorq	104(%rsp), %r12
	.loc 1 170 2
	orq 	%r8, %rcx
	.loc 1 170 12
	movq	%rdx, %r8
	.loc 1 170 21
	andq	96(%rsp), %r8
	.loc 1 170 32
	notq	%r12
	.loc 1 170 42
	andq	%rcx, %r12
	.loc 1 170 52
	movq	%rdx, %rcx
	.loc 1 170 61
	xorq	96(%rsp), %rcx
	.loc 1 170 72
	orq 	%r12, %r15
	.loc 1 170 82
	movq	%r10, %r12
	.loc 1 171 2
	andq	88(%rsp), %r12
	.loc 1 171 13
	andq	%rcx, %r15
	.loc 1 171 23
	movq	%r10, %rcx
	.loc 1 171 32
	xorq	88(%rsp), %rcx
	.loc 1 171 43
	orq 	%r15, %r8
	.loc 1 171 53
	movq	%rbx, %r10
	.loc 1 171 62
	xorq	216(%rsp), %r10
	.loc 1 171 73
	andq	%rcx, %r8
	.loc 1 171 83
	movq	%r13, %rcx
	.loc 1 172 2
	xorq	208(%rsp), %rcx
	.loc 1 172 13
	orq 	%r8, %r12
	.loc 1 172 23
	movq	%r9, %r8
	.loc 1 172 32
	xorq	%r14, %r8
	.loc 1 172 43
	andq	%r12, %r11
	.loc 1 172 53
	movq	224(%rsp), %r12
	.loc 1 172 63
	movq	%r14, 224(%rsp)
	.loc 1 172 74
	movq	%rbp, %r14
	.loc 1 172 85
	xorq	%r12, %r14
	.loc 1 173 2
	notq	%r10
	.loc 1 173 12
	andq	%r11, %r10
	.loc 1 173 22
	andq	%r11, %rcx
	.loc 1 173 32
	movq	%rbx, 304(%rsp)
	.loc 1 173 42
	movq	216(%rsp), %rbx
	.loc 1 173 52
	xorq	%rbx, %r10
	.loc 1 173 62
	xorq	208(%rsp), %rcx
	.loc 1 173 73
	notq	%r8
	.loc 1 173 83
	andq	%r11, %r8
	.loc 1 174 2
	movq	%r14, %rbx
	.loc 1 174 12
	notq	%rbx
	.loc 1 174 22
	andq	%r11, %rbx
	.loc 1 174 32
	xorq	%r9, %r8
	.loc 1 174 42
	xorq	%r12, %rbx
	.loc 1 174 52
	movq	%r9, 312(%rsp)
	.loc 1 174 62
	movq	296(%rsp), %r9
	.loc 1 174 72
	movq	%rbx, 296(%rsp)
	.loc 1 174 82
	movq	%rdx, %rbx
	.loc 1 174 91
	xorq	%r9, %rbx
	.loc 1 175 2
	movq	%r8, 320(%rsp)
	.loc 1 175 12
	movq	88(%rsp), %r8
	.loc 1 175 22
	movq	%rcx, 88(%rsp)
	.loc 1 175 32
	movq	%r8, %rcx
	.loc 1 175 41
	notq	%rcx
	.loc 1 175 51
	andq	%r11, %rcx
	.loc 1 175 61
	andq	%r11, %rbx
	.loc 1 175 71
	orq 	8(%rsp), %rcx
	.loc 1 175 81
	xorq	%r9, %rbx
	.loc 1 175 91
	movq	%rbx, 8(%rsp)
	.loc 1 176 2
	movq	96(%rsp), %rbx
	.loc 1 176 12
	movq	%r10, 96(%rsp)
	.loc 1 176 22
	movq	%rbx, %r10
	.loc 1 176 31
	notq	%r10
	.loc 1 176 41
	andq	%r11, %r10
	.loc 1 176 51
	movq	%rcx, 328(%rsp)
	.loc 1 176 61
	movq	104(%rsp), %rcx
	.loc 1 176 71
	movq	%r13, 104(%rsp)
	.loc 1 176 81
	movq	%rcx, %r13
	.loc 1 176 90
	notq	%r13
	.loc 1 177 2
	andq	%r11, %r13
	.loc 1 177 12
	orq 	(%rsp), %r10
	.loc 1 177 22
	orq 	40(%rsp), %r13
	.loc 1 177 32
	movq	%r10, 40(%rsp)
	.loc 1 177 41
	movq	112(%rsp), %r15
	.loc 1 177 51
	movq	%r13, 112(%rsp)
	.loc 1 177 60
	movq	%r15, %r13
	.loc 1 177 69
	notq	%r13
	.loc 1 177 79
	andq	%r11, %r13
	.loc 1 177 89
	movq	%r14, (%rsp)
	.loc 1 178 2
	movq	120(%rsp), %r14
	.loc 1 178 13
	movq	%r14, %r10
	.loc 1 178 23
	notq	%r10
	.loc 1 178 33
	andq	%r11, %r10
	.loc 1 178 43
	orq 	48(%rsp), %r13
	.loc 1 178 53
	orq 	56(%rsp), %r10
	.loc 1 178 63
	movq	%r10, 56(%rsp)
	.loc 1 178 72
	movq	128(%rsp), %r10
	.loc 1 178 82
	movq	%r13, 128(%rsp)
	.loc 1 178 91
	movq	%r10, %r13
	.loc 1 179 2
	notq	%r13
	.loc 1 179 12
	andq	%r11, %r13
	.loc 1 179 22
	movq	%rbp, 48(%rsp)
	.loc 1 179 33
	movq	136(%rsp), %rbp
	.loc 1 179 44
	notq	%rbp
	.loc 1 179 56
	andq	%r11, %rbp
	.loc 1 179 67
	orq 	64(%rsp), %r13
	.loc 1 179 78
	notq	%rbp
	.loc 1 180 2
	andq	72(%rsp), %rbp
	.loc 1 180 14
	movq	%r13, 72(%rsp)
	.loc 1 180 24
	movq	144(%rsp), %r13
	.loc 1 180 34
	notq	%r13
	.loc 1 180 44
	andq	%r11, %r13
	.loc 1 180 54
	movq	%rbp, 144(%rsp)
	.loc 1 180 65
	movq	%r8, %rbp
	.loc 1 180 75
	xorq	152(%rsp), %rbp
	.loc 1 180 87
	notq	%r13
	.loc 1 181 2
	andq	80(%rsp), %r13
	.loc 1 181 13
	andq	%r11, %rbp
	.loc 1 181 24
	movq	%r13, 80(%rsp)
	.loc 1 181 34
	movq	%rbx, %r13
	.loc 1 181 43
	xorq	160(%rsp), %r13
	.loc 1 181 54
	xorq	%rbp, %r8
	.loc 1 181 65
	andq	%r11, %r13
	.loc 1 181 75
	movq	%rcx, %rbp
	.loc 1 181 85
	xorq	168(%rsp), %rbp
	.loc 1 182 2
	xorq	%r13, %rbx
	.loc 1 182 12
	andq	%r11, %rbp
	.loc 1 182 23
	movq	%r15, %r13
	.loc 1 182 32
	xorq	176(%rsp), %r13
	.loc 1 182 43
	xorq	%rbp, %rcx
	.loc 1 182 54
	andq	%r11, %r13
	.loc 1 182 64
	movq	%r14, %rbp
	.loc 1 182 75
	xorq	200(%rsp), %rbp
	.loc 1 182 87
	xorq	%r13, %r15
	.loc 1 183 2
	andq	%r11, %rbp
	.loc 1 183 13
	movq	%r10, %r13
	.loc 1 183 22
	xorq	192(%rsp), %r13
	.loc 1 183 32
	xorq	%rbp, %r14
	.loc 1 183 44
	andq	%r11, %r13
	.loc 1 183 54
	movq	%r11, %rbp
	.loc 1 183 64
	notq	%rbp
	.loc 1 183 76
	xorq	%r13, %r10
	.loc 1 183 86
	movq	%rbp, %r13
	.loc 1 184 2
	andq	288(%rsp), %r13
	.loc 1 184 13
	xorq	%r12, %rdx
	.loc 1 184 23
	xorq	48(%rsp), %r9
	.loc 1 184 34
	xorq	%rdx, %r13
	.loc 1 184 44
	notq	%r9
	.loc 1 184 54
	andq	%rbp, %r9
	.loc 1 184 65
	movq	%rdx, 48(%rsp)
	.loc 1 184 74
	movq	16(%rsp), %rdx
	.loc 1 184 83
	movq	%r11, 192(%rsp)
	.loc 1 185 2
	movq	%rdx, %r11
	.loc 1 185 11
	andq	24(%rsp), %r11
	.loc 1 185 21
	movq	(%rsp), %rdx
	.loc 1 185 31
	movq	%r10, 200(%rsp)
	.loc 1 185 41
	movq	%rbp, %r10
	.loc 1 185 51
	andq	%rdx, %r10
	.loc 1 185 61
	movq	%r14, 176(%rsp)
	.loc 1 185 72
	movq	%r11, %r14
	.loc 1 185 82
	xorq	280(%rsp), %r14
	.loc 1 186 2
	movq	%r15, 168(%rsp)
	.loc 1 186 12
	movq	%rdx, %r15
	.loc 1 186 21
	xorq	280(%rsp), %r15
	.loc 1 186 32
	xorq	%r14, %r9
	.loc 1 186 43
	xorq	%r15, %r10
	.loc 1 186 53
	movq	%r12, %rdx
	.loc 1 186 62
	xorq	272(%rsp), %rdx
	.loc 1 186 73
	xorq	%r11, %r12
	.loc 1 186 83
	movq	%r11, 160(%rsp)
	.loc 1 187 2
	movq	%rdx, %r11
	.loc 1 187 11
	notq	%r11
	.loc 1 187 21
	andq	%rbp, %r11
	.loc 1 187 32
	movq	%rdx, 152(%rsp)
	.loc 1 187 42
	movq	%r12, %rdx
	.loc 1 187 51
	xorq	104(%rsp), %rdx
	.loc 1 187 62
	xorq	%r12, %r11
	.loc 1 187 72
	movq	%r12, 64(%rsp)
	.loc 1 187 82
	movq	%rbp, %r12
	.loc 1 188 2
	andq	%rdx, %r12
	.loc 1 188 12
	movq	%rbp, 136(%rsp)
	.loc 1 188 23
	movq	%r14, %rbp
	.loc 1 188 34
	xorq	184(%rsp), %rbp
	.loc 1 188 45
	movq	%r14, 120(%rsp)
	.loc 1 188 56
	movq	%rdx, %r14
	.loc 1 188 66
	xorq	264(%rsp), %r14
	.loc 1 188 78
	movq	%rdx, 336(%rsp)
	.loc 1 188 88
	movq	%r12, %rdx
	.loc 1 189 2
	xorq	%rbp, %rdx
	.loc 1 189 13
	xorq	%r14, %r12
	.loc 1 189 24
	movq	%r14, 344(%rsp)
	.loc 1 189 35
	movq	328(%rsp), %r14
	.loc 1 189 46
	movq	%r15, 352(%rsp)
	.loc 1 189 56
	movq	%r14, %r15
	.loc 1 189 66
	orq 	112(%rsp), %r15
	.loc 1 189 76
	movq	%rbp, 360(%rsp)
	.loc 1 189 87
	movq	40(%rsp), %rbp
	.loc 1 190 2
	movq	%rcx, 368(%rsp)
	.loc 1 190 12
	movq	%rbp, %rcx
	.loc 1 190 22
	orq 	128(%rsp), %rcx
	.loc 1 190 32
	movq	%r13, %rbp
	.loc 1 190 42
	notq	%rbp
	.loc 1 190 54
	andq	%rbx, %rbp
	.loc 1 190 65
	orq 	%rcx, %r15
	.loc 1 190 75
	movq	%r8, %rcx
	.loc 1 190 84
	andq	%r9, %rcx
	.loc 1 191 2
	movq	%rbx, 376(%rsp)
	.loc 1 191 12
	movq	%r8, %rbx
	.loc 1 191 21
	xorq	%r9, %rbx
	.loc 1 191 31
	movq	%r8, 384(%rsp)
	.loc 1 191 41
	movq	80(%rsp), %r8
	.loc 1 191 51
	movq	%r10, %r14
	.loc 1 191 61
	notq	%r14
	.loc 1 191 73
	andq	%r8, %r14
	.loc 1 191 84
	andq	%rbx, %rbp
	.loc 1 192 2
	movq	%r8, %rbx
	.loc 1 192 11
	xorq	%r10, %rbx
	.loc 1 192 21
	orq 	%rbp, %rcx
	.loc 1 192 32
	movq	144(%rsp), %rbp
	.loc 1 192 43
	movq	%r11, %r8
	.loc 1 192 52
	notq	%r8
	.loc 1 192 62
	andq	%rbp, %r8
	.loc 1 192 73
	notq	%rbx
	.loc 1 192 83
	andq	%rcx, %rbx
	.loc 1 193 2
	movq	%rbp, %rcx
	.loc 1 193 12
	xorq	%r11, %rcx
	.loc 1 193 22
	orq 	%rbx, %r14
	.loc 1 193 33
	movq	72(%rsp), %rbx
	.loc 1 193 43
	movq	%rbx, %rbp
	.loc 1 193 53
	notq	%rbp
	.loc 1 193 65
	andq	%rdx, %rbp
	.loc 1 193 76
	notq	%rcx
	.loc 1 193 86
	andq	%r14, %rcx
	.loc 1 194 2
	movq	%rbx, %r14
	.loc 1 194 12
	xorq	%rdx, %r14
	.loc 1 194 23
	orq 	%rcx, %r8
	.loc 1 194 33
	movq	56(%rsp), %rcx
	.loc 1 194 42
	movq	%rcx, %rbx
	.loc 1 194 51
	notq	%rbx
	.loc 1 194 61
	andq	%r12, %rbx
	.loc 1 194 71
	notq	%r14
	.loc 1 194 83
	andq	%r8, %r14
	.loc 1 195 2
	xorq	%rcx, %r12
	.loc 1 195 12
	orq 	%r14, %rbp
	.loc 1 195 24
	xorq	96(%rsp), %r13
	.loc 1 195 35
	notq	%r12
	.loc 1 195 45
	andq	%rbp, %r12
	.loc 1 195 56
	xorq	88(%rsp), %r9
	.loc 1 195 67
	orq 	%r12, %rbx
	.loc 1 195 77
	xorq	320(%rsp), %r10
	.loc 1 195 88
	notq	%r15
	.loc 1 196 2
	andq	%rbx, %r15
	.loc 1 196 12
	xorq	296(%rsp), %r11
	.loc 1 196 23
	andq	%r15, %r13
	.loc 1 196 33
	andq	%r15, %r9
	.loc 1 196 43
	xorq	96(%rsp), %r13
	.loc 1 196 54
	xorq	88(%rsp), %r9
	.loc 1 196 65
	notq	%r10
	.loc 1 196 75
	andq	%r15, %r10
	.loc 1 196 85
	notq	%r11
	.loc 1 197 2
	andq	%r15, %r11
	.loc 1 197 12
	xorq	320(%rsp), %r10
	.loc 1 197 23
	xorq	296(%rsp), %r11
	.loc 1 197 34
	xorq	8(%rsp), %rdx
	.loc 1 197 44
	movq	%rcx, %rbx
	.loc 1 197 53
	andq	%r15, %rbx
	.loc 1 197 63
	andq	%r15, %rdx
	.loc 1 197 73
	orq 	328(%rsp), %rbx
	.loc 1 197 84
	xorq	8(%rsp), %rdx
	.loc 1 198 2
	movq	72(%rsp), %r12
	.loc 1 198 12
	movq	%r15, %rbp
	.loc 1 198 21
	andq	%r12, %rbp
	.loc 1 198 31
	movq	144(%rsp), %r8
	.loc 1 198 42
	movq	%r8, %r14
	.loc 1 198 53
	notq	%r14
	.loc 1 198 65
	andq	%r15, %r14
	.loc 1 198 76
	orq 	40(%rsp), %rbp
	.loc 1 198 86
	orq 	112(%rsp), %r14
	.loc 1 199 2
	movq	%rdx, 112(%rsp)
	.loc 1 199 11
	movq	80(%rsp), %rdx
	.loc 1 199 21
	movq	%r11, 80(%rsp)
	.loc 1 199 30
	movq	%rdx, %r11
	.loc 1 199 39
	notq	%r11
	.loc 1 199 49
	andq	%r15, %r11
	.loc 1 199 59
	movq	%r10, 40(%rsp)
	.loc 1 199 68
	movq	384(%rsp), %r10
	.loc 1 199 78
	movq	%r9, 384(%rsp)
	.loc 1 199 88
	movq	%rcx, %r9
	.loc 1 200 2
	xorq	%r10, %r9
	.loc 1 200 12
	orq 	128(%rsp), %r11
	.loc 1 200 22
	notq	%r9
	.loc 1 200 32
	andq	%r15, %r9
	.loc 1 200 42
	movq	%r13, 128(%rsp)
	.loc 1 200 51
	movq	376(%rsp), %r13
	.loc 1 200 61
	movq	%r14, 376(%rsp)
	.loc 1 200 72
	movq	%r12, %r14
	.loc 1 200 82
	xorq	%r13, %r14
	.loc 1 201 2
	xorq	%r9, %rcx
	.loc 1 201 12
	notq	%r14
	.loc 1 201 24
	andq	%r15, %r14
	.loc 1 201 35
	movq	%r8, %r9
	.loc 1 201 45
	xorq	368(%rsp), %r9
	.loc 1 201 56
	xorq	%r14, %r12
	.loc 1 201 67
	andq	%r15, %r9
	.loc 1 201 77
	movq	%rdx, %r14
	.loc 1 201 87
	xorq	168(%rsp), %r14
	.loc 1 202 2
	xorq	%r9, %r8
	.loc 1 202 13
	andq	%r15, %r14
	.loc 1 202 24
	movq	%r10, %r9
	.loc 1 202 33
	xorq	176(%rsp), %r9
	.loc 1 202 44
	xorq	%r14, %rdx
	.loc 1 202 55
	andq	%r15, %r9
	.loc 1 202 65
	movq	%r13, %r14
	.loc 1 202 75
	xorq	200(%rsp), %r14
	.loc 1 202 87
	xorq	%r9, %r10
	.loc 1 203 2
	andq	%r15, %r14
	.loc 1 203 13
	movq	216(%rsp), %r9
	.loc 1 203 23
	movq	%r10, 216(%rsp)
	.loc 1 203 32
	movq	%r9, %r10
	.loc 1 203 41
	xorq	360(%rsp), %r10
	.loc 1 203 52
	xorq	%r14, %r13
	.loc 1 203 63
	movq	%r15, %r14
	.loc 1 203 73
	orq 	192(%rsp), %r14
	.loc 1 203 85
	movq	%r13, 200(%rsp)
	.loc 1 204 2
	movq	%r10, %r13
	.loc 1 204 11
	xorq	256(%rsp), %r13
	.loc 1 204 22
	notq	%r14
	.loc 1 204 34
	movq	%r11, 256(%rsp)
	.loc 1 204 44
	movq	352(%rsp), %r11
	.loc 1 204 54
	xorq	288(%rsp), %r11
	.loc 1 204 65
	movq	%rcx, 352(%rsp)
	.loc 1 204 75
	movq	%r10, %rcx
	.loc 1 204 84
	notq	%rcx
	.loc 1 205 2
	andq	%r14, %rcx
	.loc 1 205 13
	movq	%r12, 176(%rsp)
	.loc 1 205 23
	movq	%r15, %r12
	.loc 1 205 32
	andq	192(%rsp), %r12
	.loc 1 205 43
	xorq	%r13, %rcx
	.loc 1 205 53
	notq	%r12
	.loc 1 205 63
	movq	%r13, 168(%rsp)
	.loc 1 205 73
	movq	136(%rsp), %r13
	.loc 1 205 83
	notq	%rcx
	.loc 1 206 2
	andq	%r13, %rcx
	.loc 1 206 12
	movq	%r15, 368(%rsp)
	.loc 1 206 22
	movq	248(%rsp), %r15
	.loc 1 206 32
	movq	%r8, 144(%rsp)
	.loc 1 206 43
	movq	%r15, %r8
	.loc 1 206 53
	xorq	344(%rsp), %r8
	.loc 1 206 65
	xorq	%r11, %rcx
	.loc 1 206 75
	movq	%r14, %r15
	.loc 1 206 85
	andq	%r8, %r15
	.loc 1 207 2
	notq	%rcx
	.loc 1 207 12
	andq	%r12, %rcx
	.loc 1 207 22
	movq	%rdx, 72(%rsp)
	.loc 1 207 32
	movq	%r11, %rdx
	.loc 1 207 41
	xorq	32(%rsp), %rdx
	.loc 1 207 51
	xorq	(%rsp), %rcx
	.loc 1 207 62
	xorq	%rdx, %r15
	.loc 1 207 72
	xorq	%r8, %r9
	.loc 1 207 83
	notq	%r15
	.loc 1 208 2
	andq	%r13, %r15
	.loc 1 208 12
	movq	104(%rsp), %rdx
	.loc 1 208 22
	movq	%rdx, %r8
	.loc 1 208 32
	xorq	152(%rsp), %r8
	.loc 1 208 44
	xorq	%r9, %r15
	.loc 1 208 54
	movq	%rcx, 104(%rsp)
	.loc 1 208 64
	movq	%r10, %rcx
	.loc 1 208 73
	xorq	312(%rsp), %rcx
	.loc 1 208 84
	andq	%r12, %r15
	.loc 1 209 2
	movq	%r10, 312(%rsp)
	.loc 1 209 12
	movq	%rcx, %r10
	.loc 1 209 21
	notq	%r10
	.loc 1 209 31
	andq	%r14, %r10
	.loc 1 209 42
	xorq	%r8, %r15
	.loc 1 209 53
	xorq	344(%rsp), %r8
	.loc 1 209 65
	xorq	336(%rsp), %r9
	.loc 1 209 76
	xorq	%r8, %r10
	.loc 1 209 87
	movq	%r15, (%rsp)
	.loc 1 210 2
	movq	%r11, %r15
	.loc 1 210 11
	xorq	%rcx, %r15
	.loc 1 210 21
	notq	%r10
	.loc 1 210 31
	andq	%r13, %r10
	.loc 1 210 41
	movq	%r11, 8(%rsp)
	.loc 1 210 51
	movq	%r8, %r11
	.loc 1 210 61
	xorq	288(%rsp), %r11
	.loc 1 210 72
	xorq	%r9, %r10
	.loc 1 210 82
	movq	%r8, 328(%rsp)
	.loc 1 211 2
	movq	%r11, %r8
	.loc 1 211 12
	notq	%r8
	.loc 1 211 24
	andq	%r14, %r8
	.loc 1 211 36
	andq	%r12, %r10
	.loc 1 211 46
	movq	%r9, 296(%rsp)
	.loc 1 211 56
	movq	%r11, %r9
	.loc 1 211 65
	xorq	64(%rsp), %r9
	.loc 1 211 76
	xorq	%r15, %r10
	.loc 1 211 86
	xorq	%r9, %r8
	.loc 1 212 2
	movq	%r9, 64(%rsp)
	.loc 1 212 12
	movq	%r15, %r9
	.loc 1 212 21
	xorq	360(%rsp), %r9
	.loc 1 212 32
	andq	%r13, %r8
	.loc 1 212 43
	xorq	%r9, %rdx
	.loc 1 212 53
	xorq	%r9, %r8
	.loc 1 212 64
	xorq	%r11, %r15
	.loc 1 212 74
	andq	%r12, %r8
	.loc 1 212 85
	movq	%r14, %r9
	.loc 1 213 2
	andq	%r15, %r9
	.loc 1 213 12
	xorq	%rdx, %r8
	.loc 1 213 23
	andq	%r13, %r9
	.loc 1 213 33
	movq	%r11, 360(%rsp)
	.loc 1 213 43
	movq	%r15, %r11
	.loc 1 213 52
	xorq	336(%rsp), %r11
	.loc 1 213 63
	movq	%r15, 320(%rsp)
	.loc 1 213 73
	movq	%rbx, %r15
	.loc 1 213 82
	orq 	%rbp, %r15
	.loc 1 214 2
	xorq	%r11, %r9
	.loc 1 214 12
	movq	%rdx, 88(%rsp)
	.loc 1 214 22
	movq	%rcx, %rdx
	.loc 1 214 31
	xorq	%r11, %rdx
	.loc 1 214 41
	andq	%r12, %r9
	.loc 1 214 51
	xorq	264(%rsp), %r11
	.loc 1 214 62
	xorq	%r9, %rdx
	.loc 1 214 72
	xorq	%r11, %r9
	.loc 1 214 82
	movq	%rcx, 96(%rsp)
	.loc 1 215 2
	movq	104(%rsp), %rcx
	.loc 1 215 12
	movq	%r12, 104(%rsp)
	.loc 1 215 22
	movq	72(%rsp), %r12
	.loc 1 215 32
	movq	%rcx, %r13
	.loc 1 215 41
	notq	%r13
	.loc 1 215 51
	andq	%r12, %r13
	.loc 1 215 61
	movq	%r11, 56(%rsp)
	.loc 1 215 71
	movq	(%rsp), %r11
	.loc 1 215 81
	movq	%r14, (%rsp)
	.loc 1 216 2
	movq	144(%rsp), %r14
	.loc 1 216 13
	movq	%r11, %r12
	.loc 1 216 22
	notq	%r12
	.loc 1 216 32
	andq	%r14, %r12
	.loc 1 216 43
	movq	%rbp, 392(%rsp)
	.loc 1 216 53
	movq	%r14, %rbp
	.loc 1 216 63
	xorq	%r11, %rbp
	.loc 1 216 73
	movq	176(%rsp), %r14
	.loc 1 216 84
	movq	%rbx, 400(%rsp)
	.loc 1 217 2
	movq	%r10, %rbx
	.loc 1 217 11
	orq 	%r14, %rbx
	.loc 1 217 22
	notq	%rbp
	.loc 1 217 32
	andq	%r13, %rbp
	.loc 1 217 42
	movq	%r14, %r13
	.loc 1 217 52
	xorq	%r10, %r13
	.loc 1 217 62
	orq 	%rbp, %r12
	.loc 1 217 72
	movq	352(%rsp), %rbp
	.loc 1 217 82
	movq	%r8, %r14
	.loc 1 218 2
	orq 	%rbp, %r14
	.loc 1 218 13
	andq	%r13, %r12
	.loc 1 218 23
	movq	%rbp, %r13
	.loc 1 218 32
	xorq	%r8, %r13
	.loc 1 218 43
	notq	%r12
	.loc 1 218 53
	andq	%rbx, %r12
	.loc 1 218 63
	movq	256(%rsp), %rbx
	.loc 1 218 73
	movq	%rbx, %rbp
	.loc 1 218 82
	notq	%rbp
	.loc 1 219 2
	andq	%rdx, %rbp
	.loc 1 219 12
	notq	%r12
	.loc 1 219 22
	andq	%r13, %r12
	.loc 1 219 32
	movq	%rbx, %r13
	.loc 1 219 41
	xorq	%rdx, %r13
	.loc 1 219 51
	notq	%r12
	.loc 1 219 61
	andq	%r14, %r12
	.loc 1 219 72
	movq	376(%rsp), %r14
	.loc 1 219 83
	movq	%r14, %rbx
	.loc 1 220 2
	notq	%rbx
	.loc 1 220 12
	andq	%r9, %rbx
	.loc 1 220 22
	orq 	%r13, %r12
	.loc 1 220 32
	xorq	%r14, %r9
	.loc 1 220 43
	notq	%rbp
	.loc 1 220 53
	andq	%r12, %rbp
	.loc 1 220 63
	xorq	128(%rsp), %rcx
	.loc 1 220 73
	orq 	%r9, %rbp
	.loc 1 220 83
	xorq	384(%rsp), %r11
	.loc 1 221 2
	notq	%rbx
	.loc 1 221 12
	andq	%rbp, %rbx
	.loc 1 221 22
	xorq	40(%rsp), %r10
	.loc 1 221 32
	orq 	%rbx, %r15
	.loc 1 221 42
	xorq	80(%rsp), %r8
	.loc 1 221 53
	orq 	%r15, %rcx
	.loc 1 221 63
	xorq	%r15, %rcx
	.loc 1 221 73
	orq 	%r15, %r11
	.loc 1 221 83
	xorq	128(%rsp), %rcx
	.loc 1 222 2
	xorq	384(%rsp), %r11
	.loc 1 222 13
	orq 	%r15, %r10
	.loc 1 222 23
	orq 	%r15, %r8
	.loc 1 222 34
	xorq	40(%rsp), %r10
	.loc 1 222 44
	xorq	80(%rsp), %r8
	.loc 1 222 55
	xorq	112(%rsp), %rdx
	.loc 1 222 65
	movq	%r15, %r13
	.loc 1 222 74
	notq	%r13
	.loc 1 222 84
	andq	%r14, %r13
	.loc 1 223 2
	orq 	%r15, %rdx
	.loc 1 223 12
	xorq	%r15, %rdx
	.loc 1 223 22
	orq 	400(%rsp), %r13
	.loc 1 223 33
	xorq	112(%rsp), %rdx
	.loc 1 223 43
	movq	256(%rsp), %rbx
	.loc 1 223 53
	movq	%r15, %r12
	.loc 1 223 62
	notq	%r12
	.loc 1 223 72
	andq	%rbx, %r12
	.loc 1 223 82
	movq	352(%rsp), %r9
	.loc 1 224 2
	movq	%r14, %rbp
	.loc 1 224 12
	xorq	%r9, %rbp
	.loc 1 224 22
	orq 	392(%rsp), %r12
	.loc 1 224 33
	orq 	%r15, %rbp
	.loc 1 224 43
	xorq	%r15, %rbp
	.loc 1 224 53
	movq	%rdx, 392(%rsp)
	.loc 1 224 62
	movq	176(%rsp), %rdx
	.loc 1 224 72
	movq	%r8, 176(%rsp)
	.loc 1 224 82
	movq	%rbx, %r8
	.loc 1 225 2
	xorq	%rdx, %r8
	.loc 1 225 13
	xorq	%rbp, %r14
	.loc 1 225 24
	orq 	%r15, %r8
	.loc 1 225 35
	xorq	%r15, %r8
	.loc 1 225 46
	movq	144(%rsp), %rbp
	.loc 1 225 56
	movq	%r13, 144(%rsp)
	.loc 1 225 65
	movq	%r9, %r13
	.loc 1 225 74
	xorq	%rbp, %r13
	.loc 1 225 84
	xorq	%r8, %rbx
	.loc 1 226 2
	orq 	%r15, %r13
	.loc 1 226 12
	movq	72(%rsp), %r8
	.loc 1 226 23
	movq	%r10, 72(%rsp)
	.loc 1 226 32
	movq	%rdx, %r10
	.loc 1 226 41
	xorq	%r8, %r10
	.loc 1 226 52
	xorq	%r13, %r9
	.loc 1 226 62
	orq 	%r15, %r10
	.loc 1 226 72
	movq	%rbp, %r13
	.loc 1 226 81
	xorq	216(%rsp), %r13
	.loc 1 226 91
	xorq	%r10, %rdx
	.loc 1 227 2
	orq 	%r15, %r13
	.loc 1 227 12
	xorq	%r15, %r13
	.loc 1 227 22
	movq	%r8, %r10
	.loc 1 227 32
	xorq	200(%rsp), %r10
	.loc 1 227 43
	xorq	%r13, %rbp
	.loc 1 227 53
	orq 	%r15, %r10
	.loc 1 227 63
	xorq	%r15, %r10
	.loc 1 227 73
	movq	368(%rsp), %r13
	.loc 1 227 83
	movq	%r11, 200(%rsp)
	.loc 1 227 92
	movq	%r13, %r11
	.loc 1 228 2
	notq	%r11
	.loc 1 228 12
	andq	%r15, %r11
	.loc 1 228 22
	xorq	%r10, %r8
	.loc 1 228 33
	movq	192(%rsp), %r10
	.loc 1 228 43
	movq	%r8, 216(%rsp)
	.loc 1 228 54
	movq	%r10, %r8
	.loc 1 228 64
	notq	%r8
	.loc 1 228 76
	andq	%r11, %r8
	.loc 1 228 87
	movq	%rcx, 352(%rsp)
	.loc 1 229 2
	movq	%r15, %rcx
	.loc 1 229 11
	notq	%rcx
	.loc 1 229 21
	andq	%r13, %rcx
	.loc 1 229 31
	movq	296(%rsp), %r13
	.loc 1 229 41
	movq	%r15, 256(%rsp)
	.loc 1 229 51
	movq	%r13, %r15
	.loc 1 229 60
	notq	%r15
	.loc 1 229 70
	andq	%r8, %r15
	.loc 1 229 81
	movq	%r12, 112(%rsp)
	.loc 1 229 91
	movq	%r10, %r12
	.loc 1 230 2
	orq 	%rcx, %r12
	.loc 1 230 12
	xorq	312(%rsp), %r15
	.loc 1 230 23
	notq	%r12
	.loc 1 230 33
	movq	%r14, 312(%rsp)
	.loc 1 230 44
	movq	(%rsp), %r14
	.loc 1 230 55
	notq	%r15
	.loc 1 230 65
	andq	%r14, %r15
	.loc 1 230 76
	notq	%r11
	.loc 1 230 86
	andq	%r10, %r11
	.loc 1 231 2
	xorq	56(%rsp), %r15
	.loc 1 231 13
	notq	%r11
	.loc 1 231 23
	andq	%r12, %r15
	.loc 1 231 33
	andq	%r10, %rcx
	.loc 1 231 43
	xorq	240(%rsp), %r15
	.loc 1 231 54
	notq	%rcx
	.loc 1 231 64
	movq	136(%rsp), %r10
	.loc 1 231 74
	notq	%r15
	.loc 1 231 84
	andq	%r10, %r15
	.loc 1 232 2
	movq	%rbx, 136(%rsp)
	.loc 1 232 12
	movq	168(%rsp), %rbx
	.loc 1 232 22
	xorq	56(%rsp), %rbx
	.loc 1 232 33
	movq	%r9, 56(%rsp)
	.loc 1 232 43
	movq	248(%rsp), %r9
	.loc 1 232 53
	xorq	%r9, %r15
	.loc 1 232 63
	movq	%rdx, 168(%rsp)
	.loc 1 232 73
	movq	%rbx, %rdx
	.loc 1 232 82
	xorq	152(%rsp), %rdx
	.loc 1 233 2
	notq	%r15
	.loc 1 233 12
	andq	%r11, %r15
	.loc 1 233 22
	movq	%rbp, 152(%rsp)
	.loc 1 233 32
	movq	%r8, %rbp
	.loc 1 233 42
	andq	%rdx, %rbp
	.loc 1 233 52
	xorq	48(%rsp), %r15
	.loc 1 233 62
	xorq	32(%rsp), %rdx
	.loc 1 233 72
	andq	104(%rsp), %r15
	.loc 1 233 83
	xorq	%rdx, %rbp
	.loc 1 234 2
	xorq	8(%rsp), %r15
	.loc 1 234 13
	notq	%rbp
	.loc 1 234 23
	andq	%r14, %rbp
	.loc 1 234 34
	notq	%r15
	.loc 1 234 44
	andq	%rcx, %r15
	.loc 1 234 54
	movq	%rdx, %r13
	.loc 1 234 63
	xorq	88(%rsp), %r13
	.loc 1 234 74
	xorq	%rbx, %r15
	.loc 1 234 84
	xorq	%r13, %rbp
	.loc 1 235 2
	xorq	304(%rsp), %rdx
	.loc 1 235 13
	notq	%rbp
	.loc 1 235 23
	andq	%r12, %rbp
	.loc 1 235 33
	movq	%rdx, %rbx
	.loc 1 235 42
	xorq	16(%rsp), %rbx
	.loc 1 235 52
	xorq	208(%rsp), %rbp
	.loc 1 235 63
	movq	%r15, 88(%rsp)
	.loc 1 235 72
	movq	%r9, %r15
	.loc 1 235 81
	xorq	%rbx, %r15
	.loc 1 235 91
	notq	%rbp
	.loc 1 236 2
	andq	%r10, %rbp
	.loc 1 236 12
	movq	%r13, %r9
	.loc 1 236 21
	xorq	%rbx, %r9
	.loc 1 236 31
	xorq	%rdx, %rbp
	.loc 1 236 41
	movq	%r9, %rdx
	.loc 1 236 50
	notq	%rdx
	.loc 1 236 60
	andq	%r8, %rdx
	.loc 1 236 71
	notq	%rbp
	.loc 1 236 81
	andq	%r11, %rbp
	.loc 1 237 2
	xorq	344(%rsp), %rdx
	.loc 1 237 13
	xorq	%rbx, %rbp
	.loc 1 237 23
	notq	%rdx
	.loc 1 237 33
	andq	%r14, %rdx
	.loc 1 237 44
	andq	104(%rsp), %rbp
	.loc 1 237 55
	movq	%r9, %rbx
	.loc 1 237 64
	xorq	120(%rsp), %rbx
	.loc 1 237 75
	xorq	224(%rsp), %rbp
	.loc 1 237 86
	xorq	%rbx, %rdx
	.loc 1 238 2
	notq	%rbp
	.loc 1 238 12
	andq	%rcx, %rbp
	.loc 1 238 22
	andq	%r12, %rdx
	.loc 1 238 32
	xorq	%r15, %rbp
	.loc 1 238 42
	xorq	328(%rsp), %r9
	.loc 1 238 53
	xorq	%r9, %rdx
	.loc 1 238 63
	xorq	296(%rsp), %r9
	.loc 1 238 74
	notq	%rdx
	.loc 1 238 84
	andq	%r10, %rdx
	.loc 1 239 2
	movq	%r9, %r15
	.loc 1 239 11
	xorq	272(%rsp), %r15
	.loc 1 239 22
	xorq	360(%rsp), %rdx
	.loc 1 239 33
	movq	248(%rsp), %rbx
	.loc 1 239 43
	movq	%rbp, 248(%rsp)
	.loc 1 239 53
	movq	%r15, %rbp
	.loc 1 239 62
	xorq	%rbx, %rbp
	.loc 1 239 72
	andq	%r11, %rdx
	.loc 1 239 82
	movq	%r11, 360(%rsp)
	.loc 1 240 2
	movq	%r8, %r11
	.loc 1 240 12
	andq	%rbp, %r11
	.loc 1 240 22
	xorq	%r9, %rdx
	.loc 1 240 32
	xorq	208(%rsp), %rbp
	.loc 1 240 43
	andq	104(%rsp), %rdx
	.loc 1 240 54
	xorq	%rbp, %r11
	.loc 1 240 64
	xorq	%r15, %rdx
	.loc 1 240 74
	notq	%r11
	.loc 1 240 84
	andq	%r14, %r11
	.loc 1 241 2
	andq	%rcx, %rdx
	.loc 1 241 12
	xorq	304(%rsp), %r11
	.loc 1 241 23
	xorq	320(%rsp), %rdx
	.loc 1 241 34
	andq	%r12, %r11
	.loc 1 241 44
	xorq	232(%rsp), %rbp
	.loc 1 241 55
	xorq	64(%rsp), %r11
	.loc 1 241 66
	andq	%r10, %r11
	.loc 1 241 76
	andq	320(%rsp), %r8
	.loc 1 241 88
	xorq	%rbx, %r11
	.loc 1 242 2
	xorq	%rbp, %r13
	.loc 1 242 12
	movq	360(%rsp), %r15
	.loc 1 242 22
	andq	%r15, %r11
	.loc 1 242 32
	xorq	%r8, %r13
	.loc 1 242 43
	xorq	%rbp, %r11
	.loc 1 242 53
	andq	%r14, %r13
	.loc 1 242 64
	movq	104(%rsp), %rbp
	.loc 1 242 74
	andq	%rbp, %r11
	.loc 1 242 84
	andq	%r12, %r13
	.loc 1 243 2
	movq	%rdx, 104(%rsp)
	.loc 1 243 12
	movq	336(%rsp), %rdx
	.loc 1 243 22
	xorq	%rdx, %r11
	.loc 1 243 32
	andq	%r10, %r13
	.loc 1 243 42
	andq	%rcx, %r11
	.loc 1 243 52
	xorq	%rbx, %r13
	.loc 1 243 62
	xorq	280(%rsp), %r11
	.loc 1 243 73
	andq	%r15, %r13
	.loc 1 243 83
	andq	%r8, %r14
	.loc 1 244 2
	xorq	%r9, %r13
	.loc 1 244 12
	andq	%r14, %r12
	.loc 1 244 23
	andq	%rbp, %r13
	.loc 1 244 33
	andq	%r12, %r10
	.loc 1 244 43
	xorq	%rdx, %r13
	.loc 1 244 53
	xorq	%r10, %rbx
	.loc 1 244 63
	andq	%rcx, %r13
	.loc 1 244 73
	andq	%rbx, %r15
	.loc 1 244 83
	xorq	96(%rsp), %r13
	.loc 1 245 2
	xorq	%r15, %r9
	.loc 1 245 12
	movq	88(%rsp), %r10
	.loc 1 245 21
	movq	152(%rsp), %rbx
	.loc 1 245 31
	movq	%r10, %r15
	.loc 1 245 40
	notq	%r15
	.loc 1 245 50
	andq	%rbx, %r15
	.loc 1 245 60
	andq	%r9, %rbp
	.loc 1 245 70
	movq	168(%rsp), %r8
	.loc 1 245 80
	movq	248(%rsp), %r9
	.loc 1 245 90
	movq	%r8, %rbx
	.loc 1 246 2
	andq	%r9, %rbx
	.loc 1 246 13
	xorq	%rbp, %rdx
	.loc 1 246 32
	xorq	%r9, %r8
	.loc 1 246 42
	andq	%rdx, %rcx
	.loc 1 246 52
	andq	%r8, %r15
	.loc 1 246 62
	xorq	264(%rsp), %rcx
	.loc 1 246 73
	orq 	%r15, %rbx
	.loc 1 246 84
	movq	104(%rsp), %r15
	.loc 1 247 2
	movq	56(%rsp), %rdx
	.loc 1 247 12
	movq	%r15, %r8
	.loc 1 247 21
	notq	%r8
	.loc 1 247 31
	andq	%rdx, %r8
	.loc 1 247 51
	xorq	%r15, %rdx
	.loc 1 247 62
	movq	136(%rsp), %rbp
	.loc 1 247 72
	movq	%r11, %r12
	.loc 1 247 81
	orq 	%rbp, %r12
	.loc 1 248 2
	notq	%rdx
	.loc 1 248 14
	andq	%rbx, %rdx
	.loc 1 248 36
	xorq	%r11, %rbp
	.loc 1 248 47
	orq 	%rdx, %r8
	.loc 1 248 58
	movq	312(%rsp), %r14
	.loc 1 248 69
	movq	%r14, %rdx
	.loc 1 248 79
	notq	%rdx
	.loc 1 248 89
	andq	%r13, %rdx
	.loc 1 249 2
	andq	%rbp, %r8
	.loc 1 249 13
	movq	%r14, %rbp
	.loc 1 249 24
	xorq	%r13, %rbp
	.loc 1 249 35
	notq	%r8
	.loc 1 249 45
	andq	%r12, %r8
	.loc 1 249 55
	movq	112(%rsp), %r12
	.loc 1 249 65
	movq	%r12, %rbx
	.loc 1 249 74
	notq	%rbx
	.loc 1 249 84
	andq	%rcx, %rbx
	.loc 1 250 2
	orq 	%rbp, %r8
	.loc 1 250 13
	xorq	%r12, %rcx
	.loc 1 250 23
	notq	%rdx
	.loc 1 250 33
	andq	%r8, %rdx
	.loc 1 250 43
	xorq	352(%rsp), %r10
	.loc 1 250 54
	orq 	%rcx, %rdx
	.loc 1 250 64
	xorq	200(%rsp), %r9
	.loc 1 250 74
	notq	%rbx
	.loc 1 250 84
	andq	%rdx, %rbx
	.loc 1 251 2
	xorq	72(%rsp), %r15
	.loc 1 251 12
	orq 	144(%rsp), %rbx
	.loc 1 251 22
	xorq	176(%rsp), %r11
	.loc 1 251 32
	orq 	%rbx, %r10
	.loc 1 251 42
	xorq	%rbx, %r10
	.loc 1 251 52
	orq 	%rbx, %r9
	.loc 1 251 62
	xorq	352(%rsp), %r10
	.loc 1 251 73
	xorq	200(%rsp), %r9
	.loc 1 251 83
	orq 	%rbx, %r15
	.loc 1 252 2
	xorq	%rbx, %r15
	.loc 1 252 12
	orq 	%rbx, %r11
	.loc 1 252 22
	xorq	%rbx, %r11
	.loc 1 252 32
	xorq	72(%rsp), %r15
	.loc 1 252 42
	xorq	176(%rsp), %r11
	.loc 1 252 52
	xorq	392(%rsp), %r13
	.loc 1 252 62
	movq	%rbx, %rdx
	.loc 1 252 71
	notq	%rdx
	.loc 1 252 81
	andq	%r12, %rdx
	.loc 1 252 91
	orq 	%rbx, %r13
	.loc 1 253 2
	xorq	%rbx, %r13
	.loc 1 253 12
	orq 	144(%rsp), %rdx
	.loc 1 253 22
	xorq	392(%rsp), %r13
	.loc 1 253 32
	movq	%r12, %rcx
	.loc 1 253 41
	xorq	%r14, %rcx
	.loc 1 253 52
	movq	136(%rsp), %rbp
	.loc 1 253 62
	movq	%r14, %r8
	.loc 1 253 73
	xorq	%rbp, %r8
	.loc 1 253 84
	orq 	%rbx, %rcx
	.loc 1 254 2
	xorq	%rbx, %rcx
	.loc 1 254 12
	orq 	%rbx, %r8
	.loc 1 254 23
	xorq	%rbx, %r8
	.loc 1 254 34
	xorq	%rcx, %r12
	.loc 1 254 44
	xorq	%r8, %r14
	.loc 1 254 56
	movq	56(%rsp), %rcx
	.loc 1 254 66
	movq	%rbp, %r8
	.loc 1 254 76
	xorq	%rcx, %r8
	.loc 1 254 87
	movq	%r13, 56(%rsp)
	.loc 1 255 2
	movq	168(%rsp), %r13
	.loc 1 255 12
	movq	%r11, 168(%rsp)
	.loc 1 255 21
	movq	%rcx, %r11
	.loc 1 255 30
	xorq	%r13, %r11
	.loc 1 255 40
	orq 	%rbx, %r8
	.loc 1 255 51
	orq 	%rbx, %r11
	.loc 1 255 61
	xorq	%rbx, %r11
	.loc 1 255 71
	xorq	%r8, %rbp
	.loc 1 255 82
	xorq	%r11, %rcx
	.loc 1 256 2
	movq	152(%rsp), %r11
	.loc 1 256 12
	movq	%r13, %r8
	.loc 1 256 22
	xorq	%r11, %r8
	.loc 1 256 33
	movq	%r15, 152(%rsp)
	.loc 1 256 42
	movq	%r11, %r15
	.loc 1 256 51
	xorq	216(%rsp), %r15
	.loc 1 256 62
	orq 	%rbx, %r8
	.loc 1 256 73
	xorq	%rbx, %r8
	.loc 1 256 84
	orq 	%rbx, %r15
	.loc 1 257 2
	xorq	%rbx, %r15
	.loc 1 257 12
	xorq	%r8, %r13
	.loc 1 257 23
	xorq	%r15, %r11
	.loc 1 257 33
	movq	256(%rsp), %r15
	.loc 1 257 43
	movq	%rbx, %r8
	.loc 1 257 53
	orq 	%r15, %r8
	.loc 1 257 64
	movq	%rbx, 216(%rsp)
	.loc 1 257 73
	movq	%r13, %rbx
	.loc 1 257 82
	andq	%r11, %rbx
	.loc 1 257 92
	movq	%r11, 136(%rsp)
	.loc 1 258 2
	movq	368(%rsp), %r11
	.loc 1 258 12
	notq	%r8
	.loc 1 258 24
	andq	%r11, %r8
	.loc 1 258 35
	orq 	%rcx, %rbx
	.loc 1 258 45
	andq	192(%rsp), %r8
	.loc 1 258 57
	andq	%rbp, %rbx
	.loc 1 258 67
	andq	32(%rsp), %r8
	.loc 1 258 78
	orq 	%r14, %rbx
	.loc 1 258 89
	xorq	%r14, %rbx
	.loc 1 259 2
	andq	24(%rsp), %r8
	.loc 1 259 13
	notq	%rbx
	.loc 1 259 23
	andq	%r12, %rbx
	.loc 1 259 33
	andq	16(%rsp), %r8
	.loc 1 259 44
	orq 	%rbx, %rdx
	.loc 1 259 54
	movq	%r10, %rbx
	.loc 1 259 63
	xorq	%r13, %rbx
	.loc 1 259 73
	notq	%rdx
	.loc 1 259 83
	andq	%r8, %rdx
	.loc 1 260 2
	notq	%r10
	.loc 1 260 12
	andq	%r13, %r10
	.loc 1 260 22
	movq	%rcx, %r13
	.loc 1 260 31
	xorq	%r10, %r13
	.loc 1 260 41
	andq	%r10, %rcx
	.loc 1 260 51
	movq	%r9, %r10
	.loc 1 260 60
	xorq	%r13, %r10
	.loc 1 260 70
	andq	%r13, %r9
	.loc 1 260 80
	orq 	%r9, %rcx
	.loc 1 260 90
	movq	%rbp, %r13
	.loc 1 261 2
	xorq	%rcx, %r13
	.loc 1 261 12
	andq	%rcx, %rbp
	.loc 1 261 22
	movq	%r13, %r9
	.loc 1 261 31
	xorq	152(%rsp), %r9
	.loc 1 261 41
	movq	152(%rsp), %rcx
	.loc 1 261 50
	notq	%rcx
	.loc 1 261 60
	andq	%r13, %rcx
	.loc 1 261 70
	orq 	%rcx, %rbp
	.loc 1 261 80
	movq	216(%rsp), %r13
	.loc 1 261 89
	movq	%r13, %rcx
	.loc 1 262 2
	notq	%rcx
	.loc 1 262 12
	andq	%r15, %rcx
	.loc 1 262 22
	movq	%r14, %r8
	.loc 1 262 33
	xorq	%rbp, %r8
	.loc 1 262 44
	notq	%r14
	.loc 1 262 56
	andq	%rbp, %r14
	.loc 1 262 67
	movq	%r8, %rbp
	.loc 1 262 77
	xorq	168(%rsp), %rbp
	.loc 1 262 87
	orq 	168(%rsp), %r8
	.loc 1 263 2
	movq	%rdx, 168(%rsp)
	.loc 1 263 11
	movq	%r11, %rdx
	.loc 1 263 20
	andq	%rcx, %rdx
	.loc 1 263 30
	notq	%r14
	.loc 1 263 42
	andq	%r8, %r14
	.loc 1 263 54
	movq	%rcx, %r8
	.loc 1 263 64
	xorq	%rdx, %r8
	.loc 1 263 75
	xorq	%r14, %r12
	.loc 1 263 86
	movq	%r15, %r14
	.loc 1 264 2
	notq	%r14
	.loc 1 264 14
	andq	%r13, %r14
	.loc 1 264 25
	xorq	56(%rsp), %r12
	.loc 1 264 35
	movq	%r12, 56(%rsp)
	.loc 1 264 44
	movq	%r11, %r12
	.loc 1 264 53
	andq	%r14, %r12
	.loc 1 264 64
	movq	%rbp, 152(%rsp)
	.loc 1 264 82
	xorq	%r14, %r15
	.loc 1 265 2
	movq	%r9, 392(%rsp)
	.loc 1 265 11
	movq	%r14, %r9
	.loc 1 265 21
	xorq	%r12, %r9
	.loc 1 265 31
	movq	%r10, 144(%rsp)
	.loc 1 265 41
	movq	%r15, %rbp
	.loc 1 265 50
	notq	%rbp
	.loc 1 265 60
	andq	%r11, %rbp
	.loc 1 265 70
	movq	%rbx, 176(%rsp)
	.loc 1 265 89
	xorq	%r14, %r13
	.loc 1 266 2
	movq	%r15, %r10
	.loc 1 266 11
	xorq	%rbp, %r10
	.loc 1 266 21
	movq	%rbp, 72(%rsp)
	.loc 1 266 40
	andq	%r13, %r11
	.loc 1 266 50
	movq	%r13, 200(%rsp)
	.loc 1 266 60
	movq	%r8, %rbx
	.loc 1 266 70
	xorq	%r9, %rbx
	.loc 1 266 80
	movq	%r9, %r13
	.loc 1 266 89
	xorq	%r10, %r13
	.loc 1 267 2
	movq	%r10, %rbp
	.loc 1 267 11
	xorq	%r11, %rbp
	.loc 1 267 21
	movq	%r12, 352(%rsp)
	.loc 1 267 31
	movq	%r8, %r12
	.loc 1 267 41
	xorq	%r13, %r12
	.loc 1 267 51
	movq	%r13, 112(%rsp)
	.loc 1 267 61
	movq	%r8, %r13
	.loc 1 267 71
	xorq	%rbp, %r13
	.loc 1 267 81
	movq	%rbp, 312(%rsp)
	.loc 1 267 91
	movq	%r9, %rbp
	.loc 1 268 2
	xorq	%r12, %rbp
	.loc 1 268 12
	movq	%r12, 104(%rsp)
	.loc 1 268 22
	movq	%r9, %r12
	.loc 1 268 31
	xorq	%r13, %r12
	.loc 1 268 41
	movq	%r13, 264(%rsp)
	.loc 1 268 51
	movq	%r8, %r13
	.loc 1 268 61
	xorq	%r12, %r13
	.loc 1 268 71
	movq	%r12, 248(%rsp)
	.loc 1 268 81
	movq	%r10, %r12
	.loc 1 268 90
	xorq	%r13, %r12
	.loc 1 269 2
	movq	%r13, 88(%rsp)
	.loc 1 269 12
	movq	%r8, %r13
	.loc 1 269 22
	xorq	%r12, %r13
	.loc 1 269 32
	movq	%r12, 96(%rsp)
	.loc 1 269 42
	movq	%r9, %r12
	.loc 1 269 51
	xorq	%r13, %r12
	.loc 1 269 61
	movq	%r13, 280(%rsp)
	.loc 1 269 71
	movq	%rcx, %r13
	.loc 1 269 80
	xorq	%r12, %r13
	.loc 1 269 90
	movq	%r12, 336(%rsp)
	.loc 1 270 2
	movq	%r8, %r12
	.loc 1 270 12
	xorq	%r13, %r12
	.loc 1 270 22
	movq	%r13, 360(%rsp)
	.loc 1 270 32
	movq	%r9, %r13
	.loc 1 270 41
	xorq	%r12, %r13
	.loc 1 270 51
	movq	%r12, 320(%rsp)
	.loc 1 270 61
	movq	%r8, %r12
	.loc 1 270 71
	xorq	%r13, %r12
	.loc 1 270 81
	movq	%r13, 64(%rsp)
	.loc 1 270 91
	movq	%r10, %r13
	.loc 1 271 2
	xorq	%r12, %r13
	.loc 1 271 12
	movq	%r12, 232(%rsp)
	.loc 1 271 22
	movq	%r8, %r12
	.loc 1 271 32
	xorq	%r13, %r12
	.loc 1 271 42
	movq	%r13, 208(%rsp)
	.loc 1 271 52
	movq	%r9, %r13
	.loc 1 271 61
	xorq	%r12, %r13
	.loc 1 271 71
	movq	%r12, 272(%rsp)
	.loc 1 271 81
	movq	%r8, %r12
	.loc 1 271 91
	xorq	%r13, %r12
	.loc 1 272 2
	movq	%r13, 296(%rsp)
	.loc 1 272 12
	movq	%r11, %r13
	.loc 1 272 21
	xorq	%r12, %r13
	.loc 1 272 31
	movq	%r12, 328(%rsp)
	.loc 1 272 41
	movq	%r8, %r12
	.loc 1 272 51
	xorq	%r13, %r12
	.loc 1 272 61
	movq	%r13, 224(%rsp)
	.loc 1 272 71
	movq	%r9, %r13
	.loc 1 272 80
	xorq	%r12, %r13
	.loc 1 272 90
	movq	%r12, 120(%rsp)
	.loc 1 273 2
	movq	%r8, %r12
	.loc 1 273 12
	xorq	%r13, %r12
	.loc 1 273 22
	movq	%r13, 344(%rsp)
	.loc 1 273 32
	movq	%r10, %r13
	.loc 1 273 41
	xorq	%r12, %r13
	.loc 1 273 51
	movq	%r12, 8(%rsp)
	.loc 1 273 61
	movq	%r8, %r12
	.loc 1 273 71
	xorq	%r13, %r12
	.loc 1 273 81
	movq	%r12, 48(%rsp)
	.loc 1 273 91
	movq	%r14, %r12
	.loc 1 274 2
	xorq	%r13, %r12
	.loc 1 274 12
	movq	%r13, 240(%rsp)
	.loc 1 274 22
	movq	%r8, %r13
	.loc 1 274 32
	xorq	%r12, %r13
	.loc 1 274 42
	movq	%r14, (%rsp)
	.loc 1 274 53
	movq	%r9, %r14
	.loc 1 274 63
	xorq	%r13, %r14
	.loc 1 274 74
	movq	%r12, 400(%rsp)
	.loc 1 274 84
	movq	%r8, %r12
	.loc 1 275 2
	xorq	%r14, %r12
	.loc 1 275 13
	movq	%r14, 80(%rsp)
	.loc 1 275 24
	movq	%r10, %r14
	.loc 1 275 34
	xorq	%r12, %r14
	.loc 1 275 45
	movq	%r12, 40(%rsp)
	.loc 1 275 55
	movq	%r8, %r12
	.loc 1 275 65
	xorq	%r14, %r12
	.loc 1 275 76
	movq	%r14, 384(%rsp)
	.loc 1 275 87
	movq	%r9, %r14
	.loc 1 276 2
	xorq	%r12, %r14
	.loc 1 276 13
	movq	%r13, 128(%rsp)
	.loc 1 276 23
	movq	%r8, %r13
	.loc 1 276 33
	xorq	%r14, %r13
	.loc 1 276 44
	movq	%r14, 376(%rsp)
	.loc 1 276 55
	movq	%r11, %r14
	.loc 1 276 65
	xorq	%r13, %r14
	.loc 1 276 76
	movq	%r13, 408(%rsp)
	.loc 1 276 86
	movq	%r8, %r13
	.loc 1 277 2
	xorq	%r14, %r13
	.loc 1 277 13
	movq	%r14, 416(%rsp)
	.loc 1 277 24
	movq	%r9, %r14
	.loc 1 277 34
	xorq	%r13, %r14
	.loc 1 277 45
	movq	%r13, 424(%rsp)
	.loc 1 277 55
	movq	%r8, %r13
	.loc 1 277 65
	xorq	%r14, %r13
	.loc 1 277 76
	movq	%r14, 432(%rsp)
	.loc 1 277 87
	movq	%r10, %r14
	.loc 1 278 2
	xorq	%r13, %r14
	.loc 1 278 13
	movq	%r13, 440(%rsp)
	.loc 1 278 23
	movq	%r8, %r13
	.loc 1 278 33
	xorq	%r14, %r13
	.loc 1 278 44
	movq	%r14, 448(%rsp)
	.loc 1 278 55
	movq	%r9, %r14
	.loc 1 278 65
	xorq	%r13, %r14
	.loc 1 278 76
	movq	%r13, 456(%rsp)
	.loc 1 278 86
	movq	%r8, %r13
	.loc 1 279 2
	xorq	%r14, %r13
	.loc 1 279 13
	movq	%r14, 464(%rsp)
	.loc 1 279 24
	movq	%rdx, %r14
	.loc 1 279 34
	xorq	%r13, %r14
	.loc 1 279 45
	movq	%r13, 472(%rsp)
	.loc 1 279 55
	movq	%r8, %r13
	.loc 1 279 65
	xorq	%r14, %r13
	.loc 1 279 76
	movq	%r14, 480(%rsp)
	.loc 1 279 87
	movq	%r9, %r14
	.loc 1 280 2
	xorq	%r13, %r14
	.loc 1 280 13
	movq	%r13, 488(%rsp)
	.loc 1 280 23
	movq	%r8, %r13
	.loc 1 280 33
	xorq	%r14, %r13
	.loc 1 280 44
	movq	%r14, 496(%rsp)
	.loc 1 280 55
	movq	%r10, %r14
	.loc 1 280 65
	xorq	%r13, %r14
	.loc 1 280 76
	movq	%r13, 504(%rsp)
	.loc 1 280 86
	movq	%r8, %r13
	.loc 1 281 2
	xorq	%r14, %r13
	.loc 1 281 13
	movq	%r14, 512(%rsp)
	.loc 1 281 24
	movq	%r9, %r14
	.loc 1 281 34
	xorq	%r13, %r14
	.loc 1 281 45
	movq	%r13, 520(%rsp)
	.loc 1 281 55
	movq	%r8, %r13
	.loc 1 281 65
	xorq	%r14, %r13
	.loc 1 281 76
	movq	%r14, 528(%rsp)
	.loc 1 281 87
	movq	%r11, %r14
	.loc 1 282 2
	xorq	%r13, %r14
	.loc 1 282 13
	movq	%r13, 536(%rsp)
	.loc 1 282 23
	movq	%r8, %r13
	.loc 1 282 33
	xorq	%r14, %r13
	.loc 1 282 44
	movq	%r12, 544(%rsp)
	.loc 1 282 54
	movq	%r15, %r12
	.loc 1 282 63
	xorq	%r14, %r12
	.loc 1 282 74
	movq	%r14, 552(%rsp)
	.loc 1 282 85
	movq	%r9, %r14
	.loc 1 283 2
	xorq	%r13, %r14
	.loc 1 283 13
	movq	%r15, 560(%rsp)
	.loc 1 283 23
	movq	%r8, %r15
	.loc 1 283 33
	xorq	%r12, %r15
	.loc 1 283 43
	movq	%r13, 568(%rsp)
	.loc 1 283 53
	movq	%r8, %r13
	.loc 1 283 63
	xorq	%r14, %r13
	.loc 1 283 74
	movq	%r14, 576(%rsp)
	.loc 1 283 85
	movq	%r9, %r14
	.loc 1 284 2
	xorq	%r15, %r14
	.loc 1 284 13
	movq	%r15, 584(%rsp)
	.loc 1 284 23
	movq	%rbp, %r15
	.loc 1 284 32
	xorq	%r13, %r15
	.loc 1 284 42
	movq	%r13, 592(%rsp)
	.loc 1 284 52
	movq	%r8, %r13
	.loc 1 284 62
	xorq	%r14, %r13
	.loc 1 284 73
	movq	%r14, 600(%rsp)
	.loc 1 284 84
	movq	%r9, %r14
	.loc 1 285 2
	xorq	%r15, %r14
	.loc 1 285 13
	movq	%r15, 608(%rsp)
	.loc 1 285 23
	movq	%rbp, %r15
	.loc 1 285 32
	xorq	%r13, %r15
	.loc 1 285 42
	movq	%r13, 616(%rsp)
	.loc 1 285 52
	movq	%r9, %r13
	.loc 1 285 61
	xorq	%r15, %r13
	.loc 1 285 71
	movq	%rbp, 624(%rsp)
	.loc 1 285 81
	movq	%r8, %rbp
	.loc 1 285 91
	xorq	%r13, %rbp
	.loc 1 286 2
	movq	%r13, 632(%rsp)
	.loc 1 286 12
	movq	%r11, %r13
	.loc 1 286 21
	xorq	%rbp, %r13
	.loc 1 286 31
	movq	%r15, 640(%rsp)
	.loc 1 286 41
	movq	%r8, %r15
	.loc 1 286 51
	xorq	%r13, %r15
	.loc 1 286 61
	movq	%r13, 648(%rsp)
	.loc 1 286 71
	movq	%r9, %r13
	.loc 1 286 80
	xorq	%r15, %r13
	.loc 1 286 90
	movq	%r15, 656(%rsp)
	.loc 1 287 2
	movq	%r8, %r15
	.loc 1 287 12
	xorq	%r13, %r15
	.loc 1 287 22
	movq	%r14, 664(%rsp)
	.loc 1 287 33
	movq	%r10, %r14
	.loc 1 287 43
	xorq	%r15, %r14
	.loc 1 287 54
	movq	%r15, 672(%rsp)
	.loc 1 287 64
	movq	%r8, %r15
	.loc 1 287 74
	xorq	%r14, %r15
	.loc 1 287 85
	movq	%r14, 680(%rsp)
	.loc 1 288 2
	movq	%r9, %r14
	.loc 1 288 12
	xorq	%r15, %r14
	.loc 1 288 23
	movq	%r15, 688(%rsp)
	.loc 1 288 33
	movq	%r8, %r15
	.loc 1 288 43
	xorq	%r14, %r15
	.loc 1 288 54
	movq	%r13, 696(%rsp)
	.loc 1 288 64
	movq	%rcx, %r13
	.loc 1 288 73
	xorq	%r15, %r13
	.loc 1 288 83
	movq	%r15, 704(%rsp)
	.loc 1 289 2
	movq	%r9, %r15
	.loc 1 289 11
	xorq	%r13, %r15
	.loc 1 289 21
	movq	%rcx, 712(%rsp)
	.loc 1 289 31
	movq	%r8, %rcx
	.loc 1 289 41
	xorq	%r15, %rcx
	.loc 1 289 51
	movq	%r15, 720(%rsp)
	.loc 1 289 61
	movq	%r10, %r15
	.loc 1 289 70
	xorq	%rcx, %r15
	.loc 1 289 80
	movq	%rcx, 728(%rsp)
	.loc 1 289 90
	movq	%r8, %rcx
	.loc 1 290 2
	xorq	%r15, %rcx
	.loc 1 290 12
	movq	%r15, 736(%rsp)
	.loc 1 290 22
	movq	%r9, %r15
	.loc 1 290 31
	xorq	%rcx, %r15
	.loc 1 290 41
	movq	%rcx, 744(%rsp)
	.loc 1 290 51
	movq	%r8, %rcx
	.loc 1 290 61
	xorq	%r15, %rcx
	.loc 1 290 71
	movq	%r15, 752(%rsp)
	.loc 1 290 81
	movq	%r11, %r15
	.loc 1 290 90
	xorq	%rcx, %r15
	.loc 1 291 2
	movq	%r13, 760(%rsp)
	.loc 1 291 12
	movq	%r8, %r13
	.loc 1 291 22
	xorq	%r15, %r13
	.loc 1 291 32
	movq	%r15, 768(%rsp)
	.loc 1 291 42
	movq	%rbx, %r15
	.loc 1 291 51
	xorq	%r13, %r15
	.loc 1 291 61
	movq	%rcx, 776(%rsp)
	.loc 1 291 71
	movq	%r10, %rcx
	.loc 1 291 80
	xorq	%r15, %rcx
	.loc 1 291 90
	movq	%r15, 784(%rsp)
	.loc 1 292 2
	movq	%r8, %r15
	.loc 1 292 12
	xorq	%rcx, %r15
	.loc 1 292 22
	movq	%r14, 792(%rsp)
	.loc 1 292 33
	movq	%r9, %r14
	.loc 1 292 43
	xorq	%r15, %r14
	.loc 1 292 54
	movq	%r15, 800(%rsp)
	.loc 1 292 65
	movq	%r8, %r15
	.loc 1 292 75
	xorq	%r14, %r15
	.loc 1 292 86
	movq	%r14, 808(%rsp)
	.loc 1 293 2
	movq	352(%rsp), %r14
	.loc 1 293 13
	movq	%r13, 816(%rsp)
	.loc 1 293 24
	movq	%r15, %r13
	.loc 1 293 33
	xorq	%r14, %r13
	.loc 1 293 44
	movq	%r15, 824(%rsp)
	.loc 1 293 55
	movq	%r8, %r15
	.loc 1 293 65
	xorq	%r13, %r15
	.loc 1 293 75
	movq	%r13, 832(%rsp)
	.loc 1 293 86
	movq	%r9, %r13
	.loc 1 294 2
	xorq	%r15, %r13
	.loc 1 294 12
	movq	%r15, 840(%rsp)
	.loc 1 294 23
	movq	%r8, %r15
	.loc 1 294 33
	xorq	%r13, %r15
	.loc 1 294 43
	movq	%r13, 848(%rsp)
	.loc 1 294 54
	movq	%r10, %r13
	.loc 1 294 63
	xorq	%r15, %r13
	.loc 1 294 73
	movq	%r15, 856(%rsp)
	.loc 1 294 84
	movq	%r8, %r15
	.loc 1 295 2
	xorq	%r13, %r15
	.loc 1 295 12
	movq	%r13, 864(%rsp)
	.loc 1 295 23
	movq	%rbx, %r13
	.loc 1 295 32
	xorq	%r15, %r13
	.loc 1 295 42
	movq	%rbx, 872(%rsp)
	.loc 1 295 53
	movq	%r11, %rbx
	.loc 1 295 62
	xorq	%r13, %rbx
	.loc 1 295 72
	movq	%r11, 880(%rsp)
	.loc 1 295 83
	movq	%r8, %r11
	.loc 1 296 2
	xorq	%rbx, %r11
	.loc 1 296 12
	movq	%rbx, 888(%rsp)
	.loc 1 296 23
	movq	%r9, %rbx
	.loc 1 296 32
	xorq	%r11, %rbx
	.loc 1 296 42
	movq	%r11, 896(%rsp)
	.loc 1 296 53
	movq	%r8, %r11
	.loc 1 296 63
	xorq	%rbx, %r11
	.loc 1 296 73
	movq	%r13, 904(%rsp)
	.loc 1 296 84
	movq	%r10, %r13
	.loc 1 297 2
	xorq	%r11, %r13
	.loc 1 297 12
	movq	%r11, 912(%rsp)
	.loc 1 297 23
	movq	%r8, %r11
	.loc 1 297 33
	xorq	%r13, %r11
	.loc 1 297 43
	movq	%r13, 920(%rsp)
	.loc 1 297 54
	movq	%r9, %r13
	.loc 1 297 63
	xorq	%r11, %r13
	.loc 1 297 73
	movq	%r11, 928(%rsp)
	.loc 1 297 84
	movq	%r8, %r11
	.loc 1 298 2
	xorq	%r13, %r11
	.loc 1 298 12
	movq	%r13, 936(%rsp)
	.loc 1 298 23
	movq	%rdx, %r13
	.loc 1 298 32
	xorq	%r11, %r13
	.loc 1 298 42
	movq	%r11, 944(%rsp)
	.loc 1 298 53
	movq	%r8, %r11
	.loc 1 298 63
	xorq	%r13, %r11
	.loc 1 298 73
	movq	%r13, 952(%rsp)
	.loc 1 298 84
	movq	%r9, %r13
	.loc 1 299 2
	xorq	%r11, %r13
	.loc 1 299 12
	movq	%r11, 960(%rsp)
	.loc 1 299 23
	movq	%r8, %r11
	.loc 1 299 33
	xorq	%r13, %r11
	.loc 1 299 43
	movq	%r13, 968(%rsp)
	.loc 1 299 54
	movq	%r10, %r13
	.loc 1 299 63
	xorq	%r11, %r13
	.loc 1 299 73
	movq	%rdx, 976(%rsp)
	.loc 1 299 84
	movq	%r8, %rdx
	.loc 1 300 2
	xorq	%r13, %rdx
	.loc 1 300 12
	movq	%r13, 984(%rsp)
	.loc 1 300 23
	movq	%r9, %r13
	.loc 1 300 32
	xorq	%rdx, %r13
	.loc 1 300 42
	movq	%rdx, 992(%rsp)
	.loc 1 300 53
	movq	32(%rsp), %rdx
	.loc 1 300 62
	movq	%rdx, %r14
	.loc 1 300 72
	orq 	192(%rsp), %r14
	.loc 1 300 84
	movq	%r15, 32(%rsp)
	.loc 1 301 2
	movq	%r8, %r15
	.loc 1 301 12
	xorq	%r13, %r15
	.loc 1 301 22
	movq	%r13, 1000(%rsp)
	.loc 1 301 33
	movq	24(%rsp), %r13
	.loc 1 301 42
	movq	%r11, 24(%rsp)
	.loc 1 301 53
	movq	%r14, %r11
	.loc 1 301 63
	orq 	%r13, %r11
	.loc 1 301 73
	movq	%rbx, 1008(%rsp)
	.loc 1 301 84
	movq	%r15, %rbx
	.loc 1 302 2
	xorq	336(%rsp), %rbx
	.loc 1 302 13
	movq	%r15, 1016(%rsp)
	.loc 1 302 24
	movq	16(%rsp), %r15
	.loc 1 302 33
	movq	%r12, 16(%rsp)
	.loc 1 302 44
	movq	%r11, %r12
	.loc 1 302 53
	orq 	%r15, %r12
	.loc 1 302 63
	movq	%rcx, 1024(%rsp)
	.loc 1 302 74
	movq	%r9, %rcx
	.loc 1 302 83
	xorq	%rbx, %rcx
	.loc 1 303 2
	notq	%r12
	.loc 1 303 12
	movq	%rbx, 1032(%rsp)
	.loc 1 303 23
	movq	%r8, %rbx
	.loc 1 303 33
	xorq	%rcx, %rbx
	.loc 1 303 43
	movq	%rcx, 1040(%rsp)
	.loc 1 303 54
	movq	%r15, %rcx
	.loc 1 303 63
	orq 	288(%rsp), %rcx
	.loc 1 303 74
	movq	%rbp, 1048(%rsp)
	.loc 1 303 85
	movq	%r10, %rbp
	.loc 1 304 2
	xorq	%rbx, %rbp
	.loc 1 304 12
	notq	%rcx
	.loc 1 304 22
	movq	%r10, 1056(%rsp)
	.loc 1 304 33
	movq	%r8, %r10
	.loc 1 304 43
	xorq	%rbp, %r10
	.loc 1 304 53
	andq	192(%rsp), %rdx
	.loc 1 304 64
	movq	%rbp, 192(%rsp)
	.loc 1 304 73
	movq	%r9, %rbp
	.loc 1 304 82
	xorq	%r10, %rbp
	.loc 1 305 2
	movq	%rbp, 1064(%rsp)
	.loc 1 305 12
	movq	%r13, %rbp
	.loc 1 305 21
	orq 	%rdx, %rbp
	.loc 1 305 31
	movq	%rbx, 1072(%rsp)
	.loc 1 305 42
	movq	%r15, %rbx
	.loc 1 305 51
	orq 	%r13, %rbx
	.loc 1 305 61
	movq	%r9, 1080(%rsp)
	.loc 1 305 72
	movq	%r15, %r9
	.loc 1 305 81
	orq 	%rbp, %r9
	.loc 1 305 91
	notq	%rbx
	.loc 1 306 2
	notq	%r9
	.loc 1 306 12
	andq	%r13, %r14
	.loc 1 306 23
	movq	%r8, 1088(%rsp)
	.loc 1 306 35
	movq	%r15, %r8
	.loc 1 306 45
	orq 	304(%rsp), %r8
	.loc 1 306 57
	movq	%r10, 304(%rsp)
	.loc 1 306 67
	movq	%r15, %r10
	.loc 1 306 76
	orq 	%r14, %r10
	.loc 1 306 87
	notq	%r8
	.loc 1 307 2
	notq	%r10
	.loc 1 307 12
	andq	%rdx, %r13
	.loc 1 307 22
	movq	%r15, %rdx
	.loc 1 307 31
	notq	%rdx
	.loc 1 307 41
	movq	%rdx, 1096(%rsp)
	.loc 1 307 50
	movq	%r15, %rdx
	.loc 1 307 59
	orq 	%r13, %rdx
	.loc 1 307 69
	andq	%r15, %r11
	.loc 1 307 79
	notq	%rdx
	.loc 1 307 89
	notq	%r11
	.loc 1 308 2
	movq	%r11, 1104(%rsp)
	.loc 1 308 13
	movq	%r15, %r11
	.loc 1 308 22
	andq	288(%rsp), %r11
	.loc 1 308 33
	andq	%r15, %rbp
	.loc 1 308 43
	notq	%r11
	.loc 1 308 53
	notq	%rbp
	.loc 1 308 63
	movq	%rbp, 288(%rsp)
	.loc 1 308 73
	movq	160(%rsp), %rbp
	.loc 1 308 83
	notq	%rbp
	.loc 1 309 2
	andq	%r15, %r14
	.loc 1 309 13
	movq	%rbp, 160(%rsp)
	.loc 1 309 23
	movq	184(%rsp), %rbp
	.loc 1 309 32
	notq	%rbp
	.loc 1 309 42
	notq	%r14
	.loc 1 309 54
	andq	%r13, %r15
	.loc 1 309 64
	movq	%r12, %r13
	.loc 1 309 73
	andq	248(%rsp), %r13
	.loc 1 309 84
	notq	%r15
	.loc 1 310 2
	xorq	1048(%rsp), %r13
	.loc 1 310 14
	andq	%rcx, %r13
	.loc 1 310 24
	xorq	296(%rsp), %r13
	.loc 1 310 35
	notq	%r13
	.loc 1 310 45
	andq	%r9, %r13
	.loc 1 310 55
	xorq	544(%rsp), %r13
	.loc 1 310 66
	notq	%r13
	.loc 1 310 76
	andq	%rbx, %r13
	.loc 1 310 86
	xorq	1024(%rsp), %r13
	.loc 1 311 2
	andq	%r10, %r13
	.loc 1 311 12
	xorq	16(%rsp), %r13
	.loc 1 311 24
	andq	%r8, %r13
	.loc 1 311 35
	xorq	816(%rsp), %r13
	.loc 1 311 47
	notq	%r13
	.loc 1 311 57
	andq	%rdx, %r13
	.loc 1 311 67
	xorq	320(%rsp), %r13
	.loc 1 311 78
	andq	1096(%rsp), %r13
	.loc 1 311 88
	xorq	1008(%rsp), %r13
	.loc 1 312 2
	andq	1104(%rsp), %r13
	.loc 1 312 14
	xorq	24(%rsp), %r13
	.loc 1 312 26
	andq	%r11, %r13
	.loc 1 312 36
	xorq	792(%rsp), %r13
	.loc 1 312 47
	andq	288(%rsp), %r13
	.loc 1 312 58
	xorq	304(%rsp), %r13
	.loc 1 312 69
	notq	%r13
	.loc 1 312 79
	andq	160(%rsp), %r13
	.loc 1 312 90
	movq	%r11, 184(%rsp)
	.loc 1 313 2
	movq	312(%rsp), %r11
	.loc 1 313 12
	movq	%rdx, 1112(%rsp)
	.loc 1 313 21
	movq	%r11, %rdx
	.loc 1 313 30
	notq	%rdx
	.loc 1 313 40
	andq	%r12, %rdx
	.loc 1 313 50
	movq	328(%rsp), %r11
	.loc 1 313 60
	xorq	%r11, %r13
	.loc 1 313 70
	xorq	8(%rsp), %rdx
	.loc 1 313 81
	andq	%r14, %r13
	.loc 1 314 2
	andq	%rcx, %rdx
	.loc 1 314 12
	xorq	32(%rsp), %r13
	.loc 1 314 24
	xorq	600(%rsp), %rdx
	.loc 1 314 35
	andq	%rbp, %r13
	.loc 1 314 45
	andq	%r9, %rdx
	.loc 1 314 55
	xorq	352(%rsp), %r13
	.loc 1 314 66
	xorq	840(%rsp), %rdx
	.loc 1 314 78
	notq	%r13
	.loc 1 314 88
	andq	%r15, %r13
	.loc 1 315 2
	notq	%rdx
	.loc 1 315 12
	andq	%rbx, %rdx
	.loc 1 315 22
	movq	696(%rsp), %r11
	.loc 1 315 32
	xorq	%r11, %r13
	.loc 1 315 42
	movq	%r13, 1120(%rsp)
	.loc 1 315 53
	movq	776(%rsp), %r13
	.loc 1 315 63
	xorq	%r13, %rdx
	.loc 1 315 73
	andq	%r10, %rdx
	.loc 1 315 83
	movq	104(%rsp), %r13
	.loc 1 316 2
	xorq	%r13, %rdx
	.loc 1 316 12
	andq	%r8, %rdx
	.loc 1 316 23
	xorq	832(%rsp), %rdx
	.loc 1 316 35
	movq	1112(%rsp), %r13
	.loc 1 316 44
	notq	%rdx
	.loc 1 316 54
	andq	%r13, %rdx
	.loc 1 316 64
	xorq	664(%rsp), %rdx
	.loc 1 316 75
	notq	%rdx
	.loc 1 316 85
	andq	1096(%rsp), %rdx
	.loc 1 317 2
	xorq	904(%rsp), %rdx
	.loc 1 317 14
	notq	%rdx
	.loc 1 317 24
	andq	1104(%rsp), %rdx
	.loc 1 317 36
	xorq	456(%rsp), %rdx
	.loc 1 317 47
	andq	184(%rsp), %rdx
	.loc 1 317 57
	xorq	128(%rsp), %rdx
	.loc 1 317 68
	notq	%rdx
	.loc 1 317 78
	andq	288(%rsp), %rdx
	.loc 1 317 89
	xorq	568(%rsp), %rdx
	.loc 1 318 2
	andq	160(%rsp), %rdx
	.loc 1 318 13
	movq	%r12, %r13
	.loc 1 318 22
	andq	848(%rsp), %r13
	.loc 1 318 34
	xorq	1088(%rsp), %rdx
	.loc 1 318 46
	xorq	120(%rsp), %r13
	.loc 1 318 57
	notq	%rdx
	.loc 1 318 67
	andq	%r14, %rdx
	.loc 1 318 78
	notq	%r13
	.loc 1 318 88
	andq	%rcx, %r13
	.loc 1 319 2
	xorq	16(%rsp), %rdx
	.loc 1 319 14
	xorq	%r11, %r13
	.loc 1 319 24
	andq	%rbp, %rdx
	.loc 1 319 34
	andq	%r9, %r13
	.loc 1 319 44
	xorq	280(%rsp), %rdx
	.loc 1 319 55
	xorq	1080(%rsp), %r13
	.loc 1 319 67
	notq	%rdx
	.loc 1 319 77
	andq	%r15, %rdx
	.loc 1 319 87
	andq	%rbx, %r13
	.loc 1 320 2
	movq	%rbx, 1128(%rsp)
	.loc 1 320 13
	movq	376(%rsp), %rbx
	.loc 1 320 23
	xorq	%rbx, %rdx
	.loc 1 320 33
	movq	%rdx, 1136(%rsp)
	.loc 1 320 44
	movq	1072(%rsp), %rdx
	.loc 1 320 55
	xorq	%rdx, %r13
	.loc 1 320 65
	notq	%r13
	.loc 1 320 75
	andq	%r10, %r13
	.loc 1 320 85
	xorq	%r11, %r13
	.loc 1 321 2
	andq	%r8, %r13
	.loc 1 321 13
	xorq	408(%rsp), %r13
	.loc 1 321 24
	movq	1112(%rsp), %rdx
	.loc 1 321 33
	andq	%rdx, %r13
	.loc 1 321 43
	xorq	912(%rsp), %r13
	.loc 1 321 55
	movq	1096(%rsp), %r11
	.loc 1 321 64
	andq	%r11, %r13
	.loc 1 321 74
	xorq	1008(%rsp), %r13
	.loc 1 321 86
	andq	1104(%rsp), %r13
	.loc 1 322 2
	xorq	400(%rsp), %r13
	.loc 1 322 13
	andq	184(%rsp), %r13
	.loc 1 322 23
	xorq	%rbx, %r13
	.loc 1 322 33
	notq	%r13
	.loc 1 322 43
	andq	288(%rsp), %r13
	.loc 1 322 54
	xorq	584(%rsp), %r13
	.loc 1 322 65
	andq	160(%rsp), %r13
	.loc 1 322 76
	movq	%r12, %r11
	.loc 1 322 85
	andq	368(%rsp), %r11
	.loc 1 323 2
	xorq	1064(%rsp), %r13
	.loc 1 323 13
	xorq	520(%rsp), %r11
	.loc 1 323 24
	andq	%r14, %r13
	.loc 1 323 35
	andq	%rcx, %r11
	.loc 1 323 45
	xorq	%rbx, %r13
	.loc 1 323 55
	xorq	912(%rsp), %r11
	.loc 1 323 67
	notq	%r13
	.loc 1 323 77
	andq	%rbp, %r13
	.loc 1 323 87
	andq	%r9, %r11
	.loc 1 324 2
	movq	(%rsp), %rbx
	.loc 1 324 12
	xorq	%rbx, %r13
	.loc 1 324 22
	xorq	848(%rsp), %r11
	.loc 1 324 34
	andq	%r15, %r13
	.loc 1 324 44
	movq	1128(%rsp), %rbx
	.loc 1 324 55
	andq	%rbx, %r11
	.loc 1 324 65
	xorq	760(%rsp), %r13
	.loc 1 324 76
	movq	%r13, 1128(%rsp)
	.loc 1 324 87
	movq	976(%rsp), %r13
	.loc 1 325 2
	xorq	%r13, %r11
	.loc 1 325 12
	notq	%r11
	.loc 1 325 22
	andq	%r10, %r11
	.loc 1 325 32
	xorq	664(%rsp), %r11
	.loc 1 325 43
	andq	%r8, %r11
	.loc 1 325 54
	movq	672(%rsp), %r13
	.loc 1 325 64
	xorq	%r13, %r11
	.loc 1 325 74
	notq	%r11
	.loc 1 325 84
	andq	%rdx, %r11
	.loc 1 326 2
	xorq	992(%rsp), %r11
	.loc 1 326 14
	notq	%r11
	.loc 1 326 24
	andq	1096(%rsp), %r11
	.loc 1 326 34
	xorq	280(%rsp), %r11
	.loc 1 326 45
	notq	%r11
	.loc 1 326 55
	andq	1104(%rsp), %r11
	.loc 1 326 67
	xorq	88(%rsp), %r11
	.loc 1 326 78
	andq	184(%rsp), %r11
	.loc 1 326 88
	xorq	128(%rsp), %r11
	.loc 1 327 2
	notq	%r11
	.loc 1 327 12
	andq	288(%rsp), %r11
	.loc 1 327 23
	movq	%r13, %rdx
	.loc 1 327 32
	andq	%r12, %rdx
	.loc 1 327 42
	xorq	936(%rsp), %r11
	.loc 1 327 54
	xorq	40(%rsp), %rdx
	.loc 1 327 65
	notq	%r11
	.loc 1 327 75
	andq	160(%rsp), %r11
	.loc 1 327 86
	notq	%rdx
	.loc 1 328 2
	andq	%rcx, %rdx
	.loc 1 328 12
	andq	%r14, %r11
	.loc 1 328 23
	xorq	32(%rsp), %rdx
	.loc 1 328 35
	xorq	384(%rsp), %r11
	.loc 1 328 46
	notq	%rdx
	.loc 1 328 56
	andq	%r9, %rdx
	.loc 1 328 66
	andq	%rbp, %r11
	.loc 1 328 76
	xorq	968(%rsp), %rdx
	.loc 1 328 88
	andq	%r15, %r11
	.loc 1 329 2
	andq	%rbx, %rdx
	.loc 1 329 12
	xorq	128(%rsp), %r11
	.loc 1 329 23
	movq	%r11, 1144(%rsp)
	.loc 1 329 34
	movq	720(%rsp), %r11
	.loc 1 329 44
	xorq	%r11, %rdx
	.loc 1 329 54
	notq	%rdx
	.loc 1 329 64
	andq	%r10, %rdx
	.loc 1 329 74
	xorq	656(%rsp), %rdx
	.loc 1 329 85
	andq	%r8, %rdx
	.loc 1 330 2
	xorq	640(%rsp), %rdx
	.loc 1 330 13
	movq	1112(%rsp), %r11
	.loc 1 330 22
	andq	%r11, %rdx
	.loc 1 330 32
	xorq	%r13, %rdx
	.loc 1 330 42
	movq	1096(%rsp), %r13
	.loc 1 330 51
	notq	%rdx
	.loc 1 330 61
	andq	%r13, %rdx
	.loc 1 330 71
	xorq	416(%rsp), %rdx
	.loc 1 330 82
	notq	%rdx
	.loc 1 331 2
	andq	1104(%rsp), %rdx
	.loc 1 331 14
	xorq	216(%rsp), %rdx
	.loc 1 331 24
	notq	%rdx
	.loc 1 331 34
	andq	184(%rsp), %rdx
	.loc 1 331 44
	xorq	352(%rsp), %rdx
	.loc 1 331 55
	andq	288(%rsp), %rdx
	.loc 1 331 66
	xorq	736(%rsp), %rdx
	.loc 1 331 77
	notq	%rdx
	.loc 1 331 87
	andq	160(%rsp), %rdx
	.loc 1 332 2
	movq	%r12, %r13
	.loc 1 332 11
	andq	880(%rsp), %r13
	.loc 1 332 23
	xorq	840(%rsp), %rdx
	.loc 1 332 35
	xorq	784(%rsp), %r13
	.loc 1 332 46
	andq	%r14, %rdx
	.loc 1 332 57
	andq	%rcx, %r13
	.loc 1 332 67
	xorq	24(%rsp), %rdx
	.loc 1 332 79
	xorq	240(%rsp), %r13
	.loc 1 332 90
	andq	%rbp, %rdx
	.loc 1 333 2
	andq	%r9, %r13
	.loc 1 333 12
	xorq	304(%rsp), %rdx
	.loc 1 333 23
	xorq	1048(%rsp), %r13
	.loc 1 333 35
	andq	%r15, %rdx
	.loc 1 333 45
	andq	%rbx, %r13
	.loc 1 333 55
	xorq	328(%rsp), %rdx
	.loc 1 333 66
	movq	%rdx, 1152(%rsp)
	.loc 1 333 77
	movq	96(%rsp), %rdx
	.loc 1 333 87
	xorq	%rdx, %r13
	.loc 1 334 2
	notq	%r13
	.loc 1 334 12
	andq	%r10, %r13
	.loc 1 334 22
	xorq	192(%rsp), %r13
	.loc 1 334 32
	notq	%r13
	.loc 1 334 42
	andq	%r8, %r13
	.loc 1 334 53
	xorq	328(%rsp), %r13
	.loc 1 334 64
	andq	%r11, %r13
	.loc 1 334 74
	xorq	480(%rsp), %r13
	.loc 1 334 85
	movq	1096(%rsp), %rdx
	.loc 1 335 2
	notq	%r13
	.loc 1 335 12
	andq	%rdx, %r13
	.loc 1 335 22
	xorq	760(%rsp), %r13
	.loc 1 335 33
	notq	%r13
	.loc 1 335 43
	andq	1104(%rsp), %r13
	.loc 1 335 55
	xorq	384(%rsp), %r13
	.loc 1 335 66
	notq	%r13
	.loc 1 335 76
	andq	184(%rsp), %r13
	.loc 1 335 86
	xorq	488(%rsp), %r13
	.loc 1 336 2
	notq	%r13
	.loc 1 336 12
	andq	288(%rsp), %r13
	.loc 1 336 23
	xorq	512(%rsp), %r13
	.loc 1 336 34
	notq	%r13
	.loc 1 336 44
	andq	160(%rsp), %r13
	.loc 1 336 55
	movq	960(%rsp), %r11
	.loc 1 336 75
	notq	%r11
	.loc 1 336 85
	andq	%r12, %r11
	.loc 1 337 2
	xorq	928(%rsp), %r13
	.loc 1 337 14
	xorq	504(%rsp), %r11
	.loc 1 337 25
	notq	%r13
	.loc 1 337 35
	andq	%r14, %r13
	.loc 1 337 46
	andq	%rcx, %r11
	.loc 1 337 56
	xorq	416(%rsp), %r13
	.loc 1 337 67
	xorq	888(%rsp), %r11
	.loc 1 337 79
	andq	%rbp, %r13
	.loc 1 337 89
	andq	%r9, %r11
	.loc 1 338 2
	xorq	1080(%rsp), %r13
	.loc 1 338 14
	xorq	1048(%rsp), %r11
	.loc 1 338 26
	andq	%r15, %r13
	.loc 1 338 36
	andq	%rbx, %r11
	.loc 1 338 46
	xorq	1088(%rsp), %r13
	.loc 1 338 58
	movq	%r13, 1160(%rsp)
	.loc 1 338 69
	movq	104(%rsp), %r13
	.loc 1 338 79
	xorq	%r13, %r11
	.loc 1 338 89
	notq	%r11
	.loc 1 339 2
	andq	%r10, %r11
	.loc 1 339 12
	xorq	808(%rsp), %r11
	.loc 1 339 24
	andq	%r8, %r11
	.loc 1 339 35
	xorq	568(%rsp), %r11
	.loc 1 339 46
	movq	1112(%rsp), %r13
	.loc 1 339 55
	notq	%r11
	.loc 1 339 65
	andq	%r13, %r11
	.loc 1 339 75
	xorq	368(%rsp), %r11
	.loc 1 339 86
	movq	1096(%rsp), %rdx
	.loc 1 340 2
	andq	%rdx, %r11
	.loc 1 340 12
	xorq	648(%rsp), %r11
	.loc 1 340 23
	notq	%r11
	.loc 1 340 33
	andq	1104(%rsp), %r11
	.loc 1 340 45
	xorq	768(%rsp), %r11
	.loc 1 340 56
	andq	184(%rsp), %r11
	.loc 1 340 66
	xorq	712(%rsp), %r11
	.loc 1 340 77
	andq	288(%rsp), %r11
	.loc 1 340 88
	xorq	200(%rsp), %r11
	.loc 1 341 2
	notq	%r11
	.loc 1 341 12
	andq	160(%rsp), %r11
	.loc 1 341 23
	movq	%r12, %rdx
	.loc 1 341 32
	andq	984(%rsp), %rdx
	.loc 1 341 44
	xorq	696(%rsp), %r11
	.loc 1 341 55
	xorq	576(%rsp), %rdx
	.loc 1 341 66
	notq	%r11
	.loc 1 341 76
	andq	%r14, %r11
	.loc 1 341 87
	andq	%rcx, %rdx
	.loc 1 342 2
	xorq	928(%rsp), %r11
	.loc 1 342 14
	xorq	992(%rsp), %rdx
	.loc 1 342 26
	notq	%r11
	.loc 1 342 36
	andq	%rbp, %r11
	.loc 1 342 46
	notq	%rdx
	.loc 1 342 56
	andq	%r9, %rdx
	.loc 1 342 66
	xorq	904(%rsp), %r11
	.loc 1 342 78
	xorq	696(%rsp), %rdx
	.loc 1 342 89
	andq	%r15, %r11
	.loc 1 343 2
	notq	%rdx
	.loc 1 343 12
	andq	%rbx, %rdx
	.loc 1 343 22
	xorq	728(%rsp), %r11
	.loc 1 343 33
	movq	%r11, 1168(%rsp)
	.loc 1 343 44
	movq	640(%rsp), %r11
	.loc 1 343 54
	xorq	%r11, %rdx
	.loc 1 343 64
	notq	%rdx
	.loc 1 343 74
	andq	%r10, %rdx
	.loc 1 343 84
	xorq	88(%rsp), %rdx
	.loc 1 344 2
	andq	%r8, %rdx
	.loc 1 344 13
	xorq	856(%rsp), %rdx
	.loc 1 344 25
	andq	%r13, %rdx
	.loc 1 344 35
	xorq	752(%rsp), %rdx
	.loc 1 344 46
	movq	1096(%rsp), %r11
	.loc 1 344 55
	andq	%r11, %rdx
	.loc 1 344 65
	xorq	320(%rsp), %rdx
	.loc 1 344 76
	notq	%rdx
	.loc 1 344 86
	andq	1104(%rsp), %rdx
	.loc 1 345 2
	xorq	712(%rsp), %rdx
	.loc 1 345 13
	notq	%rdx
	.loc 1 345 23
	andq	184(%rsp), %rdx
	.loc 1 345 33
	xorq	520(%rsp), %rdx
	.loc 1 345 44
	notq	%rdx
	.loc 1 345 54
	andq	288(%rsp), %rdx
	.loc 1 345 65
	xorq	40(%rsp), %rdx
	.loc 1 345 76
	notq	%rdx
	.loc 1 345 86
	andq	160(%rsp), %rdx
	.loc 1 346 2
	movq	%r12, %r11
	.loc 1 346 11
	andq	320(%rsp), %r11
	.loc 1 346 22
	xorq	624(%rsp), %rdx
	.loc 1 346 33
	xorq	224(%rsp), %r11
	.loc 1 346 44
	andq	%r14, %rdx
	.loc 1 346 55
	andq	%rcx, %r11
	.loc 1 346 65
	xorq	920(%rsp), %rdx
	.loc 1 346 77
	xorq	864(%rsp), %r11
	.loc 1 346 89
	andq	%rbp, %rdx
	.loc 1 347 2
	notq	%r11
	.loc 1 347 12
	andq	%r9, %r11
	.loc 1 347 22
	xorq	688(%rsp), %rdx
	.loc 1 347 33
	xorq	584(%rsp), %r11
	.loc 1 347 44
	andq	%r15, %rdx
	.loc 1 347 54
	notq	%r11
	.loc 1 347 64
	andq	%rbx, %r11
	.loc 1 347 74
	xorq	736(%rsp), %rdx
	.loc 1 347 85
	movq	%rdx, 1176(%rsp)
	.loc 1 348 2
	movq	968(%rsp), %rdx
	.loc 1 348 13
	xorq	%rdx, %r11
	.loc 1 348 23
	notq	%r11
	.loc 1 348 33
	andq	%r10, %r11
	.loc 1 348 43
	movq	128(%rsp), %rdx
	.loc 1 348 53
	xorq	%rdx, %r11
	.loc 1 348 63
	notq	%r11
	.loc 1 348 73
	andq	%r8, %r11
	.loc 1 348 84
	movq	80(%rsp), %rdx
	.loc 1 349 2
	xorq	%rdx, %r11
	.loc 1 349 12
	notq	%r11
	.loc 1 349 22
	andq	%r13, %r11
	.loc 1 349 32
	xorq	448(%rsp), %r11
	.loc 1 349 43
	movq	1096(%rsp), %rdx
	.loc 1 349 52
	andq	%rdx, %r11
	.loc 1 349 62
	xorq	256(%rsp), %r11
	.loc 1 349 73
	notq	%r11
	.loc 1 349 83
	andq	1104(%rsp), %r11
	.loc 1 350 2
	xorq	216(%rsp), %r11
	.loc 1 350 12
	andq	184(%rsp), %r11
	.loc 1 350 22
	xorq	496(%rsp), %r11
	.loc 1 350 33
	andq	288(%rsp), %r11
	.loc 1 350 44
	xorq	1072(%rsp), %r11
	.loc 1 350 56
	notq	%r11
	.loc 1 350 66
	andq	160(%rsp), %r11
	.loc 1 350 77
	movq	%r12, %rdx
	.loc 1 350 86
	andq	(%rsp), %rdx
	.loc 1 351 2
	xorq	960(%rsp), %r11
	.loc 1 351 14
	xorq	520(%rsp), %rdx
	.loc 1 351 25
	notq	%r11
	.loc 1 351 35
	andq	%r14, %r11
	.loc 1 351 46
	andq	%rcx, %rdx
	.loc 1 351 56
	xorq	456(%rsp), %r11
	.loc 1 351 67
	xorq	632(%rsp), %rdx
	.loc 1 351 78
	andq	%rbp, %r11
	.loc 1 351 88
	andq	%r9, %rdx
	.loc 1 352 2
	xorq	96(%rsp), %r11
	.loc 1 352 13
	xorq	64(%rsp), %rdx
	.loc 1 352 24
	notq	%r11
	.loc 1 352 34
	andq	%r15, %r11
	.loc 1 352 44
	notq	%rdx
	.loc 1 352 54
	andq	%rbx, %rdx
	.loc 1 352 64
	xorq	32(%rsp), %r11
	.loc 1 352 76
	movq	%r11, 1184(%rsp)
	.loc 1 352 87
	movq	528(%rsp), %r11
	.loc 1 353 2
	xorq	%r11, %rdx
	.loc 1 353 12
	notq	%rdx
	.loc 1 353 22
	andq	%r10, %rdx
	.loc 1 353 32
	xorq	384(%rsp), %rdx
	.loc 1 353 43
	notq	%rdx
	.loc 1 353 53
	andq	%r8, %rdx
	.loc 1 353 64
	xorq	368(%rsp), %rdx
	.loc 1 353 75
	notq	%rdx
	.loc 1 353 85
	andq	%r13, %rdx
	.loc 1 354 2
	xorq	1024(%rsp), %rdx
	.loc 1 354 14
	andq	1096(%rsp), %rdx
	.loc 1 354 24
	xorq	1048(%rsp), %rdx
	.loc 1 354 36
	andq	1104(%rsp), %rdx
	.loc 1 354 48
	xorq	512(%rsp), %rdx
	.loc 1 354 59
	andq	184(%rsp), %rdx
	.loc 1 354 69
	xorq	256(%rsp), %rdx
	.loc 1 354 80
	andq	288(%rsp), %rdx
	.loc 1 355 2
	xorq	888(%rsp), %rdx
	.loc 1 355 14
	notq	%rdx
	.loc 1 355 24
	andq	160(%rsp), %rdx
	.loc 1 355 35
	movq	24(%rsp), %r13
	.loc 1 355 55
	notq	%r13
	.loc 1 355 65
	andq	%r12, %r13
	.loc 1 355 75
	xorq	320(%rsp), %rdx
	.loc 1 355 86
	xorq	352(%rsp), %r13
	.loc 1 356 2
	andq	%r14, %rdx
	.loc 1 356 13
	notq	%r13
	.loc 1 356 23
	andq	%rcx, %r13
	.loc 1 356 33
	movq	904(%rsp), %r11
	.loc 1 356 44
	xorq	%r11, %rdx
	.loc 1 356 54
	xorq	960(%rsp), %r13
	.loc 1 356 66
	andq	%rbp, %rdx
	.loc 1 356 76
	notq	%r13
	.loc 1 356 86
	andq	%r9, %r13
	.loc 1 357 2
	xorq	720(%rsp), %rdx
	.loc 1 357 13
	movq	40(%rsp), %r11
	.loc 1 357 23
	xorq	%r11, %r13
	.loc 1 357 33
	andq	%r15, %rdx
	.loc 1 357 43
	andq	%rbx, %r13
	.loc 1 357 53
	xorq	768(%rsp), %rdx
	.loc 1 357 64
	movq	%rdx, 1192(%rsp)
	.loc 1 357 75
	movq	1016(%rsp), %rdx
	.loc 1 357 86
	xorq	%rdx, %r13
	.loc 1 358 2
	notq	%r13
	.loc 1 358 12
	andq	%r10, %r13
	.loc 1 358 22
	xorq	%r11, %r13
	.loc 1 358 32
	notq	%r13
	.loc 1 358 42
	andq	%r8, %r13
	.loc 1 358 53
	movq	1112(%rsp), %rdx
	.loc 1 358 62
	notq	%r13
	.loc 1 358 72
	andq	%rdx, %r13
	.loc 1 358 82
	xorq	728(%rsp), %r13
	.loc 1 359 2
	movq	1096(%rsp), %r11
	.loc 1 359 11
	andq	%r11, %r13
	.loc 1 359 21
	xorq	104(%rsp), %r13
	.loc 1 359 32
	andq	1104(%rsp), %r13
	.loc 1 359 44
	xorq	992(%rsp), %r13
	.loc 1 359 56
	notq	%r13
	.loc 1 359 66
	andq	184(%rsp), %r13
	.loc 1 359 76
	xorq	608(%rsp), %r13
	.loc 1 359 87
	andq	288(%rsp), %r13
	.loc 1 360 2
	xorq	536(%rsp), %r13
	.loc 1 360 13
	notq	%r13
	.loc 1 360 23
	andq	160(%rsp), %r13
	.loc 1 360 34
	movq	%r12, %r11
	.loc 1 360 43
	andq	280(%rsp), %r11
	.loc 1 360 54
	xorq	64(%rsp), %r13
	.loc 1 360 65
	xorq	768(%rsp), %r11
	.loc 1 360 76
	notq	%r13
	.loc 1 360 86
	andq	%r14, %r13
	.loc 1 361 2
	andq	%rcx, %r11
	.loc 1 361 12
	xorq	472(%rsp), %r13
	.loc 1 361 23
	xorq	304(%rsp), %r11
	.loc 1 361 34
	notq	%r13
	.loc 1 361 44
	andq	%rbp, %r13
	.loc 1 361 54
	notq	%r11
	.loc 1 361 64
	andq	%r9, %r11
	.loc 1 361 74
	xorq	792(%rsp), %r13
	.loc 1 361 85
	xorq	560(%rsp), %r11
	.loc 1 362 2
	notq	%r13
	.loc 1 362 12
	andq	%r15, %r13
	.loc 1 362 22
	notq	%r11
	.loc 1 362 32
	andq	%rbx, %r11
	.loc 1 362 42
	xorq	976(%rsp), %r13
	.loc 1 362 54
	movq	%r13, 1200(%rsp)
	.loc 1 362 65
	movq	544(%rsp), %r13
	.loc 1 362 75
	xorq	%r13, %r11
	.loc 1 362 85
	notq	%r11
	.loc 1 363 2
	andq	%r10, %r11
	.loc 1 363 12
	xorq	528(%rsp), %r11
	.loc 1 363 23
	andq	%r8, %r11
	.loc 1 363 34
	xorq	728(%rsp), %r11
	.loc 1 363 45
	notq	%r11
	.loc 1 363 55
	andq	%rdx, %r11
	.loc 1 363 65
	xorq	272(%rsp), %r11
	.loc 1 363 76
	andq	1096(%rsp), %r11
	.loc 1 363 86
	xorq	296(%rsp), %r11
	.loc 1 364 2
	andq	1104(%rsp), %r11
	.loc 1 364 14
	xorq	1000(%rsp), %r11
	.loc 1 364 26
	andq	184(%rsp), %r11
	.loc 1 364 36
	xorq	64(%rsp), %r11
	.loc 1 364 47
	andq	288(%rsp), %r11
	.loc 1 364 58
	xorq	%r13, %r11
	.loc 1 364 68
	andq	160(%rsp), %r11
	.loc 1 364 79
	movq	944(%rsp), %rdx
	.loc 1 365 2
	notq	%rdx
	.loc 1 365 12
	andq	%r12, %rdx
	.loc 1 365 22
	movq	744(%rsp), %r13
	.loc 1 365 32
	xorq	%r13, %r11
	.loc 1 365 42
	xorq	864(%rsp), %rdx
	.loc 1 365 54
	notq	%r11
	.loc 1 365 64
	andq	%r14, %r11
	.loc 1 365 75
	andq	%rcx, %rdx
	.loc 1 365 85
	movq	64(%rsp), %r13
	.loc 1 366 2
	xorq	%r13, %r11
	.loc 1 366 12
	xorq	712(%rsp), %rdx
	.loc 1 366 23
	andq	%rbp, %r11
	.loc 1 366 33
	andq	%r9, %rdx
	.loc 1 366 43
	xorq	32(%rsp), %r11
	.loc 1 366 55
	xorq	760(%rsp), %rdx
	.loc 1 366 66
	andq	%r15, %r11
	.loc 1 366 76
	notq	%rdx
	.loc 1 366 86
	andq	%rbx, %rdx
	.loc 1 367 2
	xorq	824(%rsp), %r11
	.loc 1 367 14
	movq	%r11, 1208(%rsp)
	.loc 1 367 25
	movq	592(%rsp), %r11
	.loc 1 367 35
	xorq	%r11, %rdx
	.loc 1 367 45
	notq	%rdx
	.loc 1 367 55
	andq	%r10, %rdx
	.loc 1 367 65
	xorq	552(%rsp), %rdx
	.loc 1 367 76
	notq	%rdx
	.loc 1 367 86
	andq	%r8, %rdx
	.loc 1 368 2
	xorq	616(%rsp), %rdx
	.loc 1 368 13
	andq	1112(%rsp), %rdx
	.loc 1 368 23
	xorq	%r13, %rdx
	.loc 1 368 33
	movq	1096(%rsp), %r13
	.loc 1 368 42
	notq	%rdx
	.loc 1 368 52
	andq	%r13, %rdx
	.loc 1 368 62
	xorq	488(%rsp), %rdx
	.loc 1 368 73
	andq	1104(%rsp), %rdx
	.loc 1 368 85
	xorq	(%rsp), %rdx
	.loc 1 369 2
	andq	184(%rsp), %rdx
	.loc 1 369 12
	xorq	40(%rsp), %rdx
	.loc 1 369 23
	notq	%rdx
	.loc 1 369 33
	andq	288(%rsp), %rdx
	.loc 1 369 44
	xorq	424(%rsp), %rdx
	.loc 1 369 55
	notq	%rdx
	.loc 1 369 65
	andq	160(%rsp), %rdx
	.loc 1 369 76
	movq	%r12, %r11
	.loc 1 369 85
	andq	872(%rsp), %r11
	.loc 1 370 2
	xorq	112(%rsp), %rdx
	.loc 1 370 13
	xorq	552(%rsp), %r11
	.loc 1 370 24
	notq	%rdx
	.loc 1 370 34
	andq	%r14, %rdx
	.loc 1 370 45
	notq	%r11
	.loc 1 370 55
	andq	%rcx, %r11
	.loc 1 370 65
	xorq	640(%rsp), %rdx
	.loc 1 370 76
	xorq	992(%rsp), %r11
	.loc 1 370 88
	notq	%rdx
	.loc 1 371 2
	andq	%rbp, %rdx
	.loc 1 371 12
	notq	%r11
	.loc 1 371 22
	andq	%r9, %r11
	.loc 1 371 32
	xorq	1072(%rsp), %rdx
	.loc 1 371 44
	xorq	368(%rsp), %r11
	.loc 1 371 55
	andq	%r15, %rdx
	.loc 1 371 65
	notq	%r11
	.loc 1 371 75
	andq	%rbx, %r11
	.loc 1 371 85
	xorq	512(%rsp), %rdx
	.loc 1 372 2
	movq	%rdx, 1216(%rsp)
	.loc 1 372 13
	movq	344(%rsp), %rdx
	.loc 1 372 23
	xorq	%rdx, %r11
	.loc 1 372 33
	andq	%r10, %r11
	.loc 1 372 43
	xorq	368(%rsp), %r11
	.loc 1 372 54
	andq	%r8, %r11
	.loc 1 372 65
	movq	256(%rsp), %rdx
	.loc 1 372 75
	xorq	%rdx, %r11
	.loc 1 372 85
	movq	1112(%rsp), %rdx
	.loc 1 373 2
	andq	%rdx, %r11
	.loc 1 373 12
	xorq	384(%rsp), %r11
	.loc 1 373 23
	andq	%r13, %r11
	.loc 1 373 33
	xorq	264(%rsp), %r11
	.loc 1 373 44
	andq	1104(%rsp), %r11
	.loc 1 373 56
	xorq	40(%rsp), %r11
	.loc 1 373 67
	notq	%r11
	.loc 1 373 77
	andq	184(%rsp), %r11
	.loc 1 373 87
	xorq	544(%rsp), %r11
	.loc 1 374 2
	andq	288(%rsp), %r11
	.loc 1 374 13
	xorq	904(%rsp), %r11
	.loc 1 374 25
	notq	%r11
	.loc 1 374 35
	andq	160(%rsp), %r11
	.loc 1 374 46
	movq	1008(%rsp), %rdx
	.loc 1 374 66
	notq	%rdx
	.loc 1 374 76
	andq	%r12, %rdx
	.loc 1 374 86
	xorq	8(%rsp), %r11
	.loc 1 375 2
	xorq	480(%rsp), %rdx
	.loc 1 375 13
	notq	%r11
	.loc 1 375 23
	andq	%r14, %r11
	.loc 1 375 34
	notq	%rdx
	.loc 1 375 44
	andq	%rcx, %rdx
	.loc 1 375 54
	xorq	568(%rsp), %r11
	.loc 1 375 65
	xorq	592(%rsp), %rdx
	.loc 1 375 76
	andq	%rbp, %r11
	.loc 1 375 86
	andq	%r9, %rdx
	.loc 1 376 2
	xorq	856(%rsp), %r11
	.loc 1 376 14
	xorq	80(%rsp), %rdx
	.loc 1 376 25
	notq	%r11
	.loc 1 376 35
	andq	%r15, %r11
	.loc 1 376 45
	andq	%rbx, %rdx
	.loc 1 376 55
	xorq	616(%rsp), %r11
	.loc 1 376 66
	movq	%r11, 1224(%rsp)
	.loc 1 376 77
	movq	224(%rsp), %r11
	.loc 1 376 87
	xorq	%r11, %rdx
	.loc 1 377 2
	notq	%rdx
	.loc 1 377 12
	andq	%r10, %rdx
	.loc 1 377 22
	movq	680(%rsp), %r11
	.loc 1 377 32
	xorq	%r11, %rdx
	.loc 1 377 42
	notq	%rdx
	.loc 1 377 52
	andq	%r8, %rdx
	.loc 1 377 63
	xorq	80(%rsp), %rdx
	.loc 1 377 74
	movq	1112(%rsp), %r13
	.loc 1 377 83
	andq	%r13, %rdx
	.loc 1 378 2
	xorq	1056(%rsp), %rdx
	.loc 1 378 14
	andq	1096(%rsp), %rdx
	.loc 1 378 24
	xorq	240(%rsp), %rdx
	.loc 1 378 35
	notq	%rdx
	.loc 1 378 45
	andq	1104(%rsp), %rdx
	.loc 1 378 57
	xorq	408(%rsp), %rdx
	.loc 1 378 68
	andq	184(%rsp), %rdx
	.loc 1 378 78
	xorq	488(%rsp), %rdx
	.loc 1 378 89
	andq	288(%rsp), %rdx
	.loc 1 379 2
	xorq	736(%rsp), %rdx
	.loc 1 379 13
	movq	%r12, %r11
	.loc 1 379 22
	andq	784(%rsp), %r11
	.loc 1 379 33
	notq	%rdx
	.loc 1 379 43
	andq	160(%rsp), %rdx
	.loc 1 379 54
	xorq	720(%rsp), %r11
	.loc 1 379 65
	xorq	1080(%rsp), %rdx
	.loc 1 379 77
	andq	%rcx, %r11
	.loc 1 379 87
	andq	%r14, %rdx
	.loc 1 380 2
	xorq	448(%rsp), %r11
	.loc 1 380 13
	xorq	616(%rsp), %rdx
	.loc 1 380 24
	notq	%r11
	.loc 1 380 34
	andq	%r9, %r11
	.loc 1 380 44
	notq	%rdx
	.loc 1 380 54
	andq	%rbp, %rdx
	.loc 1 380 64
	movq	%r9, 1056(%rsp)
	.loc 1 380 75
	movq	232(%rsp), %r9
	.loc 1 380 85
	xorq	%r9, %r11
	.loc 1 381 2
	andq	%r15, %rdx
	.loc 1 381 12
	andq	%rbx, %r11
	.loc 1 381 22
	xorq	%r9, %rdx
	.loc 1 381 32
	movq	%rdx, 1232(%rsp)
	.loc 1 381 43
	movq	952(%rsp), %rdx
	.loc 1 381 54
	xorq	%rdx, %r11
	.loc 1 381 64
	notq	%r11
	.loc 1 381 74
	andq	%r10, %r11
	.loc 1 381 84
	xorq	912(%rsp), %r11
	.loc 1 382 2
	notq	%r11
	.loc 1 382 12
	andq	%r8, %r11
	.loc 1 382 23
	xorq	712(%rsp), %r11
	.loc 1 382 34
	andq	%r13, %r11
	.loc 1 382 44
	xorq	832(%rsp), %r11
	.loc 1 382 56
	movq	1096(%rsp), %rdx
	.loc 1 382 65
	andq	%rdx, %r11
	.loc 1 382 75
	xorq	40(%rsp), %r11
	.loc 1 382 86
	andq	1104(%rsp), %r11
	.loc 1 383 2
	xorq	%r9, %r11
	.loc 1 383 12
	movq	184(%rsp), %r9
	.loc 1 383 21
	andq	%r9, %r11
	.loc 1 383 31
	xorq	696(%rsp), %r11
	.loc 1 383 42
	notq	%r11
	.loc 1 383 52
	andq	288(%rsp), %r11
	.loc 1 383 63
	xorq	792(%rsp), %r11
	.loc 1 383 74
	andq	160(%rsp), %r11
	.loc 1 383 85
	andq	1080(%rsp), %r12
	.loc 1 384 2
	xorq	408(%rsp), %r11
	.loc 1 384 13
	xorq	608(%rsp), %r12
	.loc 1 384 24
	andq	%r14, %r11
	.loc 1 384 35
	notq	%r12
	.loc 1 384 45
	andq	%rcx, %r12
	.loc 1 384 55
	xorq	1048(%rsp), %r11
	.loc 1 384 67
	xorq	680(%rsp), %r12
	.loc 1 384 78
	andq	%rbp, %r11
	.loc 1 384 88
	notq	%r12
	.loc 1 385 2
	andq	1056(%rsp), %r12
	.loc 1 385 14
	xorq	256(%rsp), %r11
	.loc 1 385 25
	xorq	904(%rsp), %r12
	.loc 1 385 37
	notq	%r11
	.loc 1 385 47
	andq	%r15, %r11
	.loc 1 385 57
	andq	%rbx, %r12
	.loc 1 385 67
	xorq	1080(%rsp), %r11
	.loc 1 385 79
	movq	%r11, 1240(%rsp)
	.loc 1 385 90
	movq	16(%rsp), %r11
	.loc 1 386 2
	xorq	%r11, %r12
	.loc 1 386 12
	notq	%r12
	.loc 1 386 22
	andq	%r10, %r12
	.loc 1 386 32
	xorq	840(%rsp), %r12
	.loc 1 386 44
	notq	%r12
	.loc 1 386 54
	andq	%r8, %r12
	.loc 1 386 65
	xorq	256(%rsp), %r12
	.loc 1 386 76
	notq	%r12
	.loc 1 386 86
	andq	%r13, %r12
	.loc 1 387 2
	movq	64(%rsp), %r11
	.loc 1 387 12
	xorq	%r11, %r12
	.loc 1 387 22
	andq	%rdx, %r12
	.loc 1 387 32
	xorq	584(%rsp), %r12
	.loc 1 387 43
	notq	%r12
	.loc 1 387 53
	andq	1104(%rsp), %r12
	.loc 1 387 65
	xorq	1032(%rsp), %r12
	.loc 1 387 77
	notq	%r12
	.loc 1 387 87
	andq	%r9, %r12
	.loc 1 388 2
	xorq	840(%rsp), %r12
	.loc 1 388 14
	notq	%r12
	.loc 1 388 24
	andq	288(%rsp), %r12
	.loc 1 388 35
	xorq	%r11, %r12
	.loc 1 388 45
	andq	160(%rsp), %r12
	.loc 1 388 56
	movq	120(%rsp), %rdx
	.loc 1 388 75
	notq	%rdx
	.loc 1 388 85
	andq	%rcx, %rdx
	.loc 1 389 2
	xorq	%r11, %r12
	.loc 1 389 12
	movq	928(%rsp), %r9
	.loc 1 389 23
	xorq	%r9, %rdx
	.loc 1 389 33
	notq	%r12
	.loc 1 389 43
	andq	%r14, %r12
	.loc 1 389 54
	movq	1056(%rsp), %r11
	.loc 1 389 65
	notq	%rdx
	.loc 1 389 75
	andq	%r11, %rdx
	.loc 1 389 85
	movq	752(%rsp), %r9
	.loc 1 390 2
	xorq	%r9, %r12
	.loc 1 390 12
	xorq	696(%rsp), %rdx
	.loc 1 390 23
	andq	%rbp, %r12
	.loc 1 390 33
	notq	%rdx
	.loc 1 390 43
	andq	%rbx, %rdx
	.loc 1 390 53
	xorq	512(%rsp), %r12
	.loc 1 390 64
	xorq	1080(%rsp), %rdx
	.loc 1 390 76
	notq	%r12
	.loc 1 390 86
	andq	%r15, %r12
	.loc 1 391 2
	notq	%rdx
	.loc 1 391 12
	andq	%r10, %rdx
	.loc 1 391 22
	xorq	376(%rsp), %r12
	.loc 1 391 33
	movq	%r12, 1056(%rsp)
	.loc 1 391 44
	movq	848(%rsp), %r12
	.loc 1 391 55
	xorq	%r12, %rdx
	.loc 1 391 65
	andq	%r8, %rdx
	.loc 1 391 76
	xorq	464(%rsp), %rdx
	.loc 1 391 87
	andq	%r13, %rdx
	.loc 1 392 2
	xorq	648(%rsp), %rdx
	.loc 1 392 13
	movq	1096(%rsp), %r9
	.loc 1 392 22
	notq	%rdx
	.loc 1 392 32
	andq	%r9, %rdx
	.loc 1 392 42
	xorq	864(%rsp), %rdx
	.loc 1 392 54
	movq	1104(%rsp), %r12
	.loc 1 392 65
	notq	%rdx
	.loc 1 392 75
	andq	%r12, %rdx
	.loc 1 392 85
	xorq	744(%rsp), %rdx
	.loc 1 393 2
	notq	%rdx
	.loc 1 393 12
	andq	184(%rsp), %rdx
	.loc 1 393 22
	xorq	1072(%rsp), %rdx
	.loc 1 393 34
	notq	%rdx
	.loc 1 393 44
	andq	288(%rsp), %rdx
	.loc 1 393 55
	xorq	680(%rsp), %rdx
	.loc 1 393 66
	notq	%rdx
	.loc 1 393 76
	andq	160(%rsp), %rdx
	.loc 1 393 87
	movq	%rcx, %r12
	.loc 1 394 2
	andq	496(%rsp), %r12
	.loc 1 394 13
	xorq	632(%rsp), %rdx
	.loc 1 394 24
	xorq	1000(%rsp), %r12
	.loc 1 394 36
	andq	%r14, %rdx
	.loc 1 394 47
	notq	%r12
	.loc 1 394 57
	andq	%r11, %r12
	.loc 1 394 67
	xorq	896(%rsp), %rdx
	.loc 1 394 79
	xorq	760(%rsp), %r12
	.loc 1 394 90
	andq	%rbp, %rdx
	.loc 1 395 2
	notq	%r12
	.loc 1 395 12
	andq	%rbx, %r12
	.loc 1 395 22
	xorq	128(%rsp), %rdx
	.loc 1 395 33
	xorq	432(%rsp), %r12
	.loc 1 395 44
	notq	%rdx
	.loc 1 395 54
	andq	%r15, %rdx
	.loc 1 395 64
	notq	%r12
	.loc 1 395 74
	andq	%r10, %r12
	.loc 1 395 84
	xorq	728(%rsp), %rdx
	.loc 1 396 2
	movq	%rdx, 1248(%rsp)
	.loc 1 396 13
	movq	512(%rsp), %rdx
	.loc 1 396 23
	xorq	%rdx, %r12
	.loc 1 396 33
	notq	%r12
	.loc 1 396 43
	andq	%r8, %r12
	.loc 1 396 54
	movq	896(%rsp), %rdx
	.loc 1 396 65
	xorq	%rdx, %r12
	.loc 1 396 75
	notq	%r12
	.loc 1 396 85
	andq	%r13, %r12
	.loc 1 397 2
	xorq	664(%rsp), %r12
	.loc 1 397 13
	andq	%r9, %r12
	.loc 1 397 23
	xorq	440(%rsp), %r12
	.loc 1 397 34
	andq	1104(%rsp), %r12
	.loc 1 397 46
	xorq	608(%rsp), %r12
	.loc 1 397 57
	andq	184(%rsp), %r12
	.loc 1 397 67
	xorq	1000(%rsp), %r12
	.loc 1 397 79
	notq	%r12
	.loc 1 397 89
	andq	288(%rsp), %r12
	.loc 1 398 2
	xorq	1024(%rsp), %r12
	.loc 1 398 14
	andq	160(%rsp), %r12
	.loc 1 398 25
	movq	1000(%rsp), %r9
	.loc 1 398 45
	notq	%r9
	.loc 1 398 55
	andq	%rcx, %r9
	.loc 1 398 65
	xorq	1008(%rsp), %r12
	.loc 1 398 77
	xorq	48(%rsp), %r9
	.loc 1 398 88
	notq	%r12
	.loc 1 399 2
	andq	%r14, %r12
	.loc 1 399 13
	notq	%r9
	.loc 1 399 23
	andq	%r11, %r9
	.loc 1 399 33
	xorq	72(%rsp), %r12
	.loc 1 399 44
	xorq	424(%rsp), %r9
	.loc 1 399 55
	andq	%rbp, %r12
	.loc 1 399 65
	andq	%rbx, %r9
	.loc 1 399 75
	xorq	16(%rsp), %r12
	.loc 1 399 87
	xorq	464(%rsp), %r9
	.loc 1 400 2
	notq	%r12
	.loc 1 400 12
	andq	%r15, %r12
	.loc 1 400 22
	andq	%r10, %r9
	.loc 1 400 32
	xorq	360(%rsp), %r12
	.loc 1 400 43
	movq	%r12, 1256(%rsp)
	.loc 1 400 54
	movq	624(%rsp), %r12
	.loc 1 400 64
	xorq	%r12, %r9
	.loc 1 400 74
	notq	%r9
	.loc 1 400 84
	andq	%r8, %r9
	.loc 1 401 2
	xorq	656(%rsp), %r9
	.loc 1 401 13
	notq	%r9
	.loc 1 401 23
	andq	%r13, %r9
	.loc 1 401 33
	movq	1040(%rsp), %r12
	.loc 1 401 44
	xorq	%r12, %r9
	.loc 1 401 54
	movq	1096(%rsp), %rdx
	.loc 1 401 63
	andq	%rdx, %r9
	.loc 1 401 73
	xorq	816(%rsp), %r9
	.loc 1 401 85
	andq	1104(%rsp), %r9
	.loc 1 402 2
	xorq	976(%rsp), %r9
	.loc 1 402 14
	andq	184(%rsp), %r9
	.loc 1 402 24
	xorq	896(%rsp), %r9
	.loc 1 402 36
	andq	288(%rsp), %r9
	.loc 1 402 47
	xorq	776(%rsp), %r9
	.loc 1 402 58
	andq	160(%rsp), %r9
	.loc 1 402 69
	movq	992(%rsp), %r13
	.loc 1 402 89
	notq	%r13
	.loc 1 403 2
	andq	%rcx, %r13
	.loc 1 403 12
	xorq	552(%rsp), %r9
	.loc 1 403 23
	xorq	104(%rsp), %r13
	.loc 1 403 34
	notq	%r9
	.loc 1 403 44
	andq	%r14, %r9
	.loc 1 403 55
	andq	%r11, %r13
	.loc 1 403 65
	xorq	880(%rsp), %r9
	.loc 1 403 77
	xorq	528(%rsp), %r13
	.loc 1 403 88
	andq	%rbp, %r9
	.loc 1 404 2
	andq	%rbx, %r13
	.loc 1 404 12
	xorq	352(%rsp), %r9
	.loc 1 404 23
	xorq	1008(%rsp), %r13
	.loc 1 404 35
	andq	%r15, %r9
	.loc 1 404 45
	andq	%r10, %r13
	.loc 1 404 55
	xorq	872(%rsp), %r9
	.loc 1 404 67
	movq	%r9, 1264(%rsp)
	.loc 1 404 78
	movq	848(%rsp), %rdx
	.loc 1 404 89
	xorq	%rdx, %r13
	.loc 1 405 2
	notq	%r13
	.loc 1 405 12
	andq	%r8, %r13
	.loc 1 405 23
	xorq	%r12, %r13
	.loc 1 405 33
	movq	1112(%rsp), %r12
	.loc 1 405 42
	notq	%r13
	.loc 1 405 52
	andq	%r12, %r13
	.loc 1 405 62
	xorq	296(%rsp), %r13
	.loc 1 405 73
	movq	1096(%rsp), %rdx
	.loc 1 405 82
	notq	%r13
	.loc 1 406 2
	andq	%rdx, %r13
	.loc 1 406 12
	xorq	920(%rsp), %r13
	.loc 1 406 24
	notq	%r13
	.loc 1 406 34
	andq	1104(%rsp), %r13
	.loc 1 406 46
	xorq	(%rsp), %r13
	.loc 1 406 57
	notq	%r13
	.loc 1 406 67
	andq	184(%rsp), %r13
	.loc 1 406 77
	xorq	48(%rsp), %r13
	.loc 1 406 88
	andq	288(%rsp), %r13
	.loc 1 407 2
	xorq	296(%rsp), %r13
	.loc 1 407 13
	andq	160(%rsp), %r13
	.loc 1 407 24
	movq	264(%rsp), %r9
	.loc 1 407 34
	movq	%r9, %rdx
	.loc 1 407 43
	notq	%rdx
	.loc 1 407 53
	andq	%rcx, %rdx
	.loc 1 407 63
	xorq	128(%rsp), %r13
	.loc 1 407 74
	xorq	728(%rsp), %rdx
	.loc 1 407 85
	andq	%r14, %r13
	.loc 1 408 2
	notq	%rdx
	.loc 1 408 12
	andq	%r11, %rdx
	.loc 1 408 22
	xorq	648(%rsp), %r13
	.loc 1 408 33
	xorq	568(%rsp), %rdx
	.loc 1 408 44
	notq	%r13
	.loc 1 408 54
	andq	%rbp, %r13
	.loc 1 408 64
	notq	%rdx
	.loc 1 408 74
	andq	%rbx, %rdx
	.loc 1 408 84
	xorq	472(%rsp), %r13
	.loc 1 409 2
	xorq	736(%rsp), %rdx
	.loc 1 409 13
	notq	%r13
	.loc 1 409 23
	andq	%r15, %r13
	.loc 1 409 33
	andq	%r10, %rdx
	.loc 1 409 43
	xorq	24(%rsp), %r13
	.loc 1 409 55
	movq	%r13, 1112(%rsp)
	.loc 1 409 66
	movq	856(%rsp), %r13
	.loc 1 409 77
	xorq	%r13, %rdx
	.loc 1 409 87
	notq	%rdx
	.loc 1 410 2
	andq	%r8, %rdx
	.loc 1 410 13
	xorq	%r9, %rdx
	.loc 1 410 23
	notq	%rdx
	.loc 1 410 33
	andq	%r12, %rdx
	.loc 1 410 43
	xorq	%r9, %rdx
	.loc 1 410 53
	movq	1096(%rsp), %r9
	.loc 1 410 62
	notq	%rdx
	.loc 1 410 72
	andq	%r9, %rdx
	.loc 1 410 82
	xorq	872(%rsp), %rdx
	.loc 1 411 2
	movq	1104(%rsp), %r13
	.loc 1 411 13
	andq	%r13, %rdx
	.loc 1 411 23
	xorq	768(%rsp), %rdx
	.loc 1 411 34
	notq	%rdx
	.loc 1 411 44
	andq	184(%rsp), %rdx
	.loc 1 411 54
	xorq	728(%rsp), %rdx
	.loc 1 411 65
	andq	288(%rsp), %rdx
	.loc 1 411 76
	xorq	640(%rsp), %rdx
	.loc 1 411 87
	movq	%rcx, %r13
	.loc 1 412 2
	andq	664(%rsp), %r13
	.loc 1 412 13
	notq	%rdx
	.loc 1 412 23
	andq	160(%rsp), %rdx
	.loc 1 412 34
	xorq	448(%rsp), %r13
	.loc 1 412 45
	xorq	712(%rsp), %rdx
	.loc 1 412 56
	notq	%r13
	.loc 1 412 66
	andq	%r11, %r13
	.loc 1 412 76
	andq	%r14, %rdx
	.loc 1 412 87
	xorq	496(%rsp), %r13
	.loc 1 413 2
	notq	%rdx
	.loc 1 413 12
	andq	%rbp, %rdx
	.loc 1 413 22
	notq	%r13
	.loc 1 413 32
	andq	%rbx, %r13
	.loc 1 413 42
	xorq	416(%rsp), %rdx
	.loc 1 413 53
	xorq	248(%rsp), %r13
	.loc 1 413 64
	andq	%r15, %rdx
	.loc 1 413 74
	notq	%r13
	.loc 1 413 84
	andq	%r10, %r13
	.loc 1 414 2
	xorq	272(%rsp), %rdx
	.loc 1 414 13
	movq	%rdx, 872(%rsp)
	.loc 1 414 24
	movq	848(%rsp), %rdx
	.loc 1 414 35
	xorq	%rdx, %r13
	.loc 1 414 45
	andq	%r8, %r13
	.loc 1 414 56
	xorq	880(%rsp), %r13
	.loc 1 414 68
	andq	%r12, %r13
	.loc 1 414 78
	xorq	336(%rsp), %r13
	.loc 1 414 89
	andq	%r9, %r13
	.loc 1 415 2
	xorq	912(%rsp), %r13
	.loc 1 415 14
	andq	1104(%rsp), %r13
	.loc 1 415 26
	xorq	992(%rsp), %r13
	.loc 1 415 38
	notq	%r13
	.loc 1 415 48
	andq	184(%rsp), %r13
	.loc 1 415 58
	xorq	800(%rsp), %r13
	.loc 1 415 70
	andq	288(%rsp), %r13
	.loc 1 415 81
	xorq	800(%rsp), %r13
	.loc 1 416 2
	notq	%r13
	.loc 1 416 12
	andq	160(%rsp), %r13
	.loc 1 416 23
	movq	%rcx, %rdx
	.loc 1 416 32
	andq	752(%rsp), %rdx
	.loc 1 416 43
	xorq	664(%rsp), %r13
	.loc 1 416 54
	xorq	896(%rsp), %rdx
	.loc 1 416 66
	notq	%r13
	.loc 1 416 76
	andq	%r14, %r13
	.loc 1 416 87
	notq	%rdx
	.loc 1 417 2
	andq	%r11, %rdx
	.loc 1 417 12
	xorq	456(%rsp), %r13
	.loc 1 417 23
	xorq	1040(%rsp), %rdx
	.loc 1 417 35
	notq	%r13
	.loc 1 417 45
	andq	%rbp, %r13
	.loc 1 417 55
	andq	%rbx, %rdx
	.loc 1 417 65
	xorq	1040(%rsp), %r13
	.loc 1 417 77
	xorq	24(%rsp), %rdx
	.loc 1 417 89
	andq	%r15, %r13
	.loc 1 418 2
	andq	%r10, %rdx
	.loc 1 418 12
	xorq	320(%rsp), %r13
	.loc 1 418 23
	movq	%r13, 1272(%rsp)
	.loc 1 418 34
	movq	680(%rsp), %r13
	.loc 1 418 44
	xorq	%r13, %rdx
	.loc 1 418 54
	andq	%r8, %rdx
	.loc 1 418 65
	xorq	784(%rsp), %rdx
	.loc 1 418 76
	andq	%r12, %rdx
	.loc 1 418 86
	xorq	296(%rsp), %rdx
	.loc 1 419 2
	notq	%rdx
	.loc 1 419 12
	andq	%r9, %rdx
	.loc 1 419 22
	xorq	568(%rsp), %rdx
	.loc 1 419 33
	movq	1104(%rsp), %r13
	.loc 1 419 44
	andq	%r13, %rdx
	.loc 1 419 54
	xorq	224(%rsp), %rdx
	.loc 1 419 65
	andq	184(%rsp), %rdx
	.loc 1 419 75
	xorq	424(%rsp), %rdx
	.loc 1 419 86
	notq	%rdx
	.loc 1 420 2
	andq	288(%rsp), %rdx
	.loc 1 420 13
	xorq	280(%rsp), %rdx
	.loc 1 420 24
	notq	%rdx
	.loc 1 420 34
	andq	160(%rsp), %rdx
	.loc 1 420 45
	movq	672(%rsp), %r9
	.loc 1 420 64
	notq	%r9
	.loc 1 420 74
	andq	%rcx, %r9
	.loc 1 420 84
	xorq	(%rsp), %rdx
	.loc 1 421 2
	xorq	408(%rsp), %r9
	.loc 1 421 13
	notq	%rdx
	.loc 1 421 23
	andq	%r14, %rdx
	.loc 1 421 34
	notq	%r9
	.loc 1 421 44
	andq	%r11, %r9
	.loc 1 421 54
	movq	1088(%rsp), %r13
	.loc 1 421 65
	xorq	%r13, %rdx
	.loc 1 421 75
	xorq	616(%rsp), %r9
	.loc 1 421 86
	andq	%rbp, %rdx
	.loc 1 422 2
	andq	%rbx, %r9
	.loc 1 422 12
	xorq	296(%rsp), %rdx
	.loc 1 422 23
	xorq	888(%rsp), %r9
	.loc 1 422 35
	andq	%r15, %rdx
	.loc 1 422 45
	notq	%r9
	.loc 1 422 55
	andq	%r10, %r9
	.loc 1 422 65
	xorq	896(%rsp), %rdx
	.loc 1 422 77
	movq	%rdx, 1280(%rsp)
	.loc 1 422 88
	movq	848(%rsp), %rdx
	.loc 1 423 2
	xorq	%rdx, %r9
	.loc 1 423 12
	andq	%r8, %r9
	.loc 1 423 23
	xorq	760(%rsp), %r9
	.loc 1 423 34
	notq	%r9
	.loc 1 423 44
	andq	%r12, %r9
	.loc 1 423 54
	xorq	904(%rsp), %r9
	.loc 1 423 66
	movq	1096(%rsp), %rdx
	.loc 1 423 75
	notq	%r9
	.loc 1 423 85
	andq	%rdx, %r9
	.loc 1 424 2
	xorq	16(%rsp), %r9
	.loc 1 424 14
	movq	1104(%rsp), %r13
	.loc 1 424 25
	notq	%r9
	.loc 1 424 35
	andq	%r13, %r9
	.loc 1 424 45
	xorq	864(%rsp), %r9
	.loc 1 424 57
	notq	%r9
	.loc 1 424 67
	andq	184(%rsp), %r9
	.loc 1 424 77
	xorq	512(%rsp), %r9
	.loc 1 424 88
	andq	288(%rsp), %r9
	.loc 1 425 2
	xorq	536(%rsp), %r9
	.loc 1 425 13
	andq	160(%rsp), %r9
	.loc 1 425 24
	movq	%rcx, 1288(%rsp)
	.loc 1 425 35
	movq	816(%rsp), %rcx
	.loc 1 425 46
	movq	%rcx, %r13
	.loc 1 425 55
	notq	%r13
	.loc 1 425 65
	andq	%r11, %r13
	.loc 1 425 75
	xorq	408(%rsp), %r9
	.loc 1 425 86
	xorq	584(%rsp), %r13
	.loc 1 426 2
	andq	%r14, %r9
	.loc 1 426 13
	andq	%rbx, %r13
	.loc 1 426 23
	xorq	1000(%rsp), %r9
	.loc 1 426 35
	xorq	752(%rsp), %r13
	.loc 1 426 46
	andq	%rbp, %r9
	.loc 1 426 56
	notq	%r13
	.loc 1 426 66
	andq	%r10, %r13
	.loc 1 426 76
	xorq	808(%rsp), %r9
	.loc 1 426 88
	xorq	864(%rsp), %r13
	.loc 1 427 2
	andq	%r15, %r9
	.loc 1 427 12
	andq	%r8, %r13
	.loc 1 427 23
	xorq	384(%rsp), %r9
	.loc 1 427 34
	movq	%r9, 1296(%rsp)
	.loc 1 427 45
	movq	856(%rsp), %r9
	.loc 1 427 56
	xorq	%r9, %r13
	.loc 1 427 66
	andq	%r12, %r13
	.loc 1 427 76
	xorq	752(%rsp), %r13
	.loc 1 427 87
	andq	%rdx, %r13
	.loc 1 428 2
	xorq	512(%rsp), %r13
	.loc 1 428 13
	notq	%r13
	.loc 1 428 23
	andq	1104(%rsp), %r13
	.loc 1 428 35
	movq	744(%rsp), %rdx
	.loc 1 428 45
	xorq	%rdx, %r13
	.loc 1 428 55
	andq	184(%rsp), %r13
	.loc 1 428 65
	xorq	%rdx, %r13
	.loc 1 428 75
	andq	288(%rsp), %r13
	.loc 1 428 86
	xorq	%rdx, %r13
	.loc 1 429 2
	andq	160(%rsp), %r13
	.loc 1 429 13
	movq	1288(%rsp), %rdx
	.loc 1 429 24
	andq	616(%rsp), %rdx
	.loc 1 429 35
	xorq	344(%rsp), %r13
	.loc 1 429 46
	xorq	656(%rsp), %rdx
	.loc 1 429 57
	notq	%r13
	.loc 1 429 67
	andq	%r14, %r13
	.loc 1 429 78
	andq	%r11, %rdx
	.loc 1 429 88
	xorq	1048(%rsp), %r13
	.loc 1 430 2
	xorq	1048(%rsp), %rdx
	.loc 1 430 14
	andq	%rbp, %r13
	.loc 1 430 24
	notq	%rdx
	.loc 1 430 34
	andq	%rbx, %rdx
	.loc 1 430 44
	xorq	832(%rsp), %r13
	.loc 1 430 56
	xorq	1064(%rsp), %rdx
	.loc 1 430 67
	andq	%r15, %r13
	.loc 1 430 77
	andq	%r10, %rdx
	.loc 1 430 87
	xorq	%r9, %r13
	.loc 1 431 2
	movq	%r13, 1288(%rsp)
	.loc 1 431 13
	movq	704(%rsp), %r9
	.loc 1 431 23
	xorq	%r9, %rdx
	.loc 1 431 33
	notq	%rdx
	.loc 1 431 43
	andq	%r8, %rdx
	.loc 1 431 54
	xorq	792(%rsp), %rdx
	.loc 1 431 65
	andq	%r12, %rdx
	.loc 1 431 75
	xorq	%rcx, %rdx
	.loc 1 431 85
	movq	1096(%rsp), %rcx
	.loc 1 432 2
	andq	%rcx, %rdx
	.loc 1 432 12
	movq	8(%rsp), %r9
	.loc 1 432 22
	xorq	%r9, %rdx
	.loc 1 432 32
	movq	1104(%rsp), %r13
	.loc 1 432 43
	andq	%r13, %rdx
	.loc 1 432 53
	xorq	504(%rsp), %rdx
	.loc 1 432 64
	notq	%rdx
	.loc 1 432 74
	andq	184(%rsp), %rdx
	.loc 1 432 84
	xorq	744(%rsp), %rdx
	.loc 1 433 2
	andq	288(%rsp), %rdx
	.loc 1 433 13
	xorq	480(%rsp), %rdx
	.loc 1 433 24
	notq	%rdx
	.loc 1 433 34
	andq	160(%rsp), %rdx
	.loc 1 433 45
	movq	%r11, %r9
	.loc 1 433 54
	andq	720(%rsp), %r9
	.loc 1 433 65
	xorq	328(%rsp), %rdx
	.loc 1 433 76
	xorq	400(%rsp), %r9
	.loc 1 433 87
	andq	%r14, %rdx
	.loc 1 434 2
	andq	%rbx, %r9
	.loc 1 434 12
	xorq	200(%rsp), %rdx
	.loc 1 434 23
	xorq	952(%rsp), %r9
	.loc 1 434 35
	andq	%rbp, %rdx
	.loc 1 434 45
	andq	%r10, %r9
	.loc 1 434 55
	xorq	256(%rsp), %rdx
	.loc 1 434 66
	xorq	1088(%rsp), %r9
	.loc 1 434 78
	andq	%r15, %rdx
	.loc 1 434 88
	andq	%r8, %r9
	.loc 1 435 2
	xorq	368(%rsp), %rdx
	.loc 1 435 13
	movq	%rdx, 1096(%rsp)
	.loc 1 435 24
	movq	1032(%rsp), %rdx
	.loc 1 435 35
	xorq	%rdx, %r9
	.loc 1 435 45
	notq	%r9
	.loc 1 435 55
	andq	%r12, %r9
	.loc 1 435 65
	movq	840(%rsp), %rdx
	.loc 1 435 76
	xorq	%rdx, %r9
	.loc 1 435 86
	andq	%rcx, %r9
	.loc 1 436 2
	movq	952(%rsp), %rdx
	.loc 1 436 13
	xorq	%rdx, %r9
	.loc 1 436 23
	andq	%r13, %r9
	.loc 1 436 33
	xorq	856(%rsp), %r9
	.loc 1 436 45
	movq	184(%rsp), %rdx
	.loc 1 436 54
	notq	%r9
	.loc 1 436 64
	andq	%rdx, %r9
	.loc 1 436 74
	xorq	96(%rsp), %r9
	.loc 1 436 85
	andq	288(%rsp), %r9
	.loc 1 437 2
	xorq	888(%rsp), %r9
	.loc 1 437 14
	notq	%r9
	.loc 1 437 24
	andq	160(%rsp), %r9
	.loc 1 437 35
	movq	80(%rsp), %r13
	.loc 1 437 54
	notq	%r13
	.loc 1 437 64
	andq	%r11, %r13
	.loc 1 437 74
	movq	344(%rsp), %rdx
	.loc 1 437 84
	xorq	%rdx, %r9
	.loc 1 438 2
	xorq	864(%rsp), %r13
	.loc 1 438 14
	andq	%r14, %r9
	.loc 1 438 25
	andq	%rbx, %r13
	.loc 1 438 35
	xorq	32(%rsp), %r9
	.loc 1 438 47
	xorq	560(%rsp), %r13
	.loc 1 438 58
	andq	%rbp, %r9
	.loc 1 438 68
	andq	%r10, %r13
	.loc 1 438 78
	xorq	1088(%rsp), %r9
	.loc 1 438 90
	xorq	224(%rsp), %r13
	.loc 1 439 2
	andq	%r15, %r9
	.loc 1 439 12
	andq	%r8, %r13
	.loc 1 439 23
	xorq	192(%rsp), %r9
	.loc 1 439 33
	movq	%r9, 1304(%rsp)
	.loc 1 439 44
	movq	1016(%rsp), %r9
	.loc 1 439 55
	xorq	%r9, %r13
	.loc 1 439 65
	notq	%r13
	.loc 1 439 75
	andq	%r12, %r13
	.loc 1 439 85
	xorq	896(%rsp), %r13
	.loc 1 440 2
	notq	%r13
	.loc 1 440 12
	andq	%rcx, %r13
	.loc 1 440 22
	xorq	712(%rsp), %r13
	.loc 1 440 33
	movq	1104(%rsp), %r9
	.loc 1 440 44
	notq	%r13
	.loc 1 440 54
	andq	%r9, %r13
	.loc 1 440 64
	xorq	688(%rsp), %r13
	.loc 1 440 75
	notq	%r13
	.loc 1 440 85
	andq	184(%rsp), %r13
	.loc 1 441 2
	xorq	%rdx, %r13
	.loc 1 441 12
	movq	288(%rsp), %rdx
	.loc 1 441 22
	andq	%rdx, %r13
	.loc 1 441 32
	xorq	16(%rsp), %r13
	.loc 1 441 44
	notq	%r13
	.loc 1 441 54
	andq	160(%rsp), %r13
	.loc 1 441 65
	movq	120(%rsp), %r9
	.loc 1 441 84
	notq	%r9
	.loc 1 442 2
	andq	%r11, %r9
	.loc 1 442 12
	xorq	312(%rsp), %r13
	.loc 1 442 23
	xorq	696(%rsp), %r9
	.loc 1 442 34
	notq	%r13
	.loc 1 442 44
	andq	%r14, %r13
	.loc 1 442 55
	notq	%r9
	.loc 1 442 65
	andq	%rbx, %r9
	.loc 1 442 75
	xorq	1080(%rsp), %r13
	.loc 1 442 87
	xorq	400(%rsp), %r9
	.loc 1 443 2
	notq	%r13
	.loc 1 443 12
	andq	%rbp, %r13
	.loc 1 443 22
	andq	%r10, %r9
	.loc 1 443 32
	xorq	368(%rsp), %r13
	.loc 1 443 43
	xorq	400(%rsp), %r9
	.loc 1 443 54
	andq	%r15, %r13
	.loc 1 443 64
	andq	%r8, %r9
	.loc 1 443 75
	xorq	88(%rsp), %r13
	.loc 1 443 86
	movq	%r13, 1080(%rsp)
	.loc 1 444 2
	movq	1008(%rsp), %rdx
	.loc 1 444 13
	xorq	%rdx, %r9
	.loc 1 444 23
	notq	%r9
	.loc 1 444 33
	andq	%r12, %r9
	.loc 1 444 43
	xorq	384(%rsp), %r9
	.loc 1 444 54
	andq	%rcx, %r9
	.loc 1 444 64
	xorq	944(%rsp), %r9
	.loc 1 444 76
	movq	1104(%rsp), %rdx
	.loc 1 444 87
	andq	%rdx, %r9
	.loc 1 445 2
	xorq	1064(%rsp), %r9
	.loc 1 445 13
	notq	%r9
	.loc 1 445 23
	andq	184(%rsp), %r9
	.loc 1 445 33
	xorq	680(%rsp), %r9
	.loc 1 445 44
	notq	%r9
	.loc 1 445 54
	andq	288(%rsp), %r9
	.loc 1 445 65
	xorq	1040(%rsp), %r9
	.loc 1 445 77
	andq	160(%rsp), %r9
	.loc 1 445 88
	movq	552(%rsp), %rdx
	.loc 1 446 11
	notq	%rdx
	.loc 1 446 21
	andq	%r11, %rdx
	.loc 1 446 31
	xorq	200(%rsp), %r9
	.loc 1 446 42
	movq	456(%rsp), %r13
	.loc 1 446 52
	xorq	%r13, %rdx
	.loc 1 446 62
	notq	%r9
	.loc 1 446 72
	andq	%r14, %r9
	.loc 1 446 83
	notq	%rdx
	.loc 1 447 2
	andq	%rbx, %rdx
	.loc 1 447 12
	xorq	568(%rsp), %r9
	.loc 1 447 23
	xorq	40(%rsp), %rdx
	.loc 1 447 34
	andq	%rbp, %r9
	.loc 1 447 44
	andq	%r10, %rdx
	.loc 1 447 54
	xorq	112(%rsp), %r9
	.loc 1 447 65
	xorq	808(%rsp), %rdx
	.loc 1 447 77
	notq	%r9
	.loc 1 447 87
	andq	%r15, %r9
	.loc 1 448 2
	notq	%rdx
	.loc 1 448 12
	andq	%r8, %rdx
	.loc 1 448 23
	xorq	352(%rsp), %r9
	.loc 1 448 34
	xorq	928(%rsp), %rdx
	.loc 1 448 46
	andq	%r12, %rdx
	.loc 1 448 56
	movq	%r9, 200(%rsp)
	.loc 1 448 66
	movq	208(%rsp), %r9
	.loc 1 448 76
	xorq	%r9, %rdx
	.loc 1 448 86
	notq	%rdx
	.loc 1 449 2
	andq	%rcx, %rdx
	.loc 1 449 12
	xorq	352(%rsp), %rdx
	.loc 1 449 23
	movq	1104(%rsp), %r9
	.loc 1 449 34
	andq	%r9, %rdx
	.loc 1 449 44
	movq	8(%rsp), %r9
	.loc 1 449 54
	xorq	%r9, %rdx
	.loc 1 449 64
	andq	184(%rsp), %rdx
	.loc 1 449 74
	xorq	920(%rsp), %rdx
	.loc 1 449 86
	andq	288(%rsp), %rdx
	.loc 1 450 2
	xorq	%r9, %rdx
	.loc 1 450 12
	andq	160(%rsp), %rdx
	.loc 1 450 23
	movq	24(%rsp), %r13
	.loc 1 450 43
	notq	%r13
	.loc 1 450 53
	andq	%r11, %r13
	.loc 1 450 63
	xorq	848(%rsp), %rdx
	.loc 1 450 75
	xorq	1064(%rsp), %r13
	.loc 1 450 86
	notq	%rdx
	.loc 1 451 2
	andq	%r14, %rdx
	.loc 1 451 13
	andq	%rbx, %r13
	.loc 1 451 23
	xorq	880(%rsp), %rdx
	.loc 1 451 35
	xorq	416(%rsp), %r13
	.loc 1 451 46
	notq	%rdx
	.loc 1 451 56
	andq	%rbp, %rdx
	.loc 1 451 66
	notq	%r13
	.loc 1 451 76
	andq	%r10, %r13
	.loc 1 451 86
	xorq	368(%rsp), %rdx
	.loc 1 452 2
	xorq	1008(%rsp), %r13
	.loc 1 452 14
	notq	%rdx
	.loc 1 452 24
	andq	%r15, %rdx
	.loc 1 452 34
	andq	%r8, %r13
	.loc 1 452 45
	xorq	472(%rsp), %rdx
	.loc 1 452 56
	movq	%rdx, 1064(%rsp)
	.loc 1 452 66
	movq	312(%rsp), %rdx
	.loc 1 452 76
	xorq	%rdx, %r13
	.loc 1 452 86
	andq	%r12, %r13
	.loc 1 453 2
	movq	1072(%rsp), %rdx
	.loc 1 453 13
	xorq	%rdx, %r13
	.loc 1 453 23
	andq	%rcx, %r13
	.loc 1 453 33
	movq	(%rsp), %rdx
	.loc 1 453 43
	xorq	%rdx, %r13
	.loc 1 453 53
	movq	1104(%rsp), %rdx
	.loc 1 453 64
	notq	%r13
	.loc 1 453 74
	andq	%rdx, %r13
	.loc 1 453 84
	xorq	600(%rsp), %r13
	.loc 1 454 2
	movq	184(%rsp), %rdx
	.loc 1 454 11
	andq	%rdx, %r13
	.loc 1 454 21
	xorq	952(%rsp), %r13
	.loc 1 454 33
	andq	288(%rsp), %r13
	.loc 1 454 44
	xorq	704(%rsp), %r13
	.loc 1 454 55
	andq	160(%rsp), %r13
	.loc 1 454 66
	movq	360(%rsp), %r9
	.loc 1 454 85
	notq	%r9
	.loc 1 455 2
	andq	%r11, %r9
	.loc 1 455 12
	xorq	120(%rsp), %r13
	.loc 1 455 23
	xorq	632(%rsp), %r9
	.loc 1 455 34
	notq	%r13
	.loc 1 455 44
	andq	%r14, %r13
	.loc 1 455 55
	andq	%rbx, %r9
	.loc 1 455 65
	xorq	616(%rsp), %r13
	.loc 1 455 76
	xorq	824(%rsp), %r9
	.loc 1 455 88
	notq	%r13
	.loc 1 456 2
	andq	%rbp, %r13
	.loc 1 456 12
	andq	%r10, %r9
	.loc 1 456 22
	xorq	624(%rsp), %r13
	.loc 1 456 33
	xorq	904(%rsp), %r9
	.loc 1 456 45
	notq	%r13
	.loc 1 456 55
	andq	%r15, %r13
	.loc 1 456 65
	andq	%r8, %r9
	.loc 1 456 76
	xorq	760(%rsp), %r13
	.loc 1 456 87
	xorq	72(%rsp), %r9
	.loc 1 457 2
	andq	%r12, %r9
	.loc 1 457 12
	movq	%r13, 944(%rsp)
	.loc 1 457 23
	movq	8(%rsp), %rdx
	.loc 1 457 33
	xorq	%rdx, %r9
	.loc 1 457 43
	notq	%r9
	.loc 1 457 53
	andq	%rcx, %r9
	.loc 1 457 63
	xorq	648(%rsp), %r9
	.loc 1 457 74
	movq	1104(%rsp), %r13
	.loc 1 457 85
	notq	%r9
	.loc 1 458 2
	andq	%r13, %r9
	.loc 1 458 12
	xorq	832(%rsp), %r9
	.loc 1 458 24
	movq	184(%rsp), %rdx
	.loc 1 458 33
	notq	%r9
	.loc 1 458 43
	andq	%rdx, %r9
	.loc 1 458 53
	xorq	800(%rsp), %r9
	.loc 1 458 65
	notq	%r9
	.loc 1 458 75
	andq	288(%rsp), %r9
	.loc 1 458 86
	xorq	744(%rsp), %r9
	.loc 1 459 2
	andq	160(%rsp), %r9
	.loc 1 459 13
	andq	592(%rsp), %r11
	.loc 1 459 24
	xorq	496(%rsp), %r9
	.loc 1 459 35
	xorq	560(%rsp), %r11
	.loc 1 459 46
	notq	%r9
	.loc 1 459 56
	andq	%r14, %r9
	.loc 1 459 67
	notq	%r11
	.loc 1 459 77
	andq	%rbx, %r11
	.loc 1 459 87
	xorq	808(%rsp), %r9
	.loc 1 460 2
	xorq	952(%rsp), %r11
	.loc 1 460 14
	notq	%r9
	.loc 1 460 24
	andq	%rbp, %r9
	.loc 1 460 34
	andq	%r10, %r11
	.loc 1 460 44
	xorq	208(%rsp), %r9
	.loc 1 460 55
	xorq	984(%rsp), %r11
	.loc 1 460 67
	notq	%r9
	.loc 1 460 77
	andq	%r15, %r9
	.loc 1 460 87
	andq	%r8, %r11
	.loc 1 461 2
	xorq	928(%rsp), %r9
	.loc 1 461 14
	movq	%r9, 928(%rsp)
	.loc 1 461 25
	movq	904(%rsp), %r9
	.loc 1 461 36
	xorq	%r9, %r11
	.loc 1 461 46
	andq	%r12, %r11
	.loc 1 461 56
	xorq	544(%rsp), %r11
	.loc 1 461 67
	notq	%r11
	.loc 1 461 77
	andq	%rcx, %r11
	.loc 1 461 87
	andq	%r13, %r11
	.loc 1 462 2
	xorq	536(%rsp), %r11
	.loc 1 462 13
	andq	%rdx, %r11
	.loc 1 462 23
	xorq	400(%rsp), %r11
	.loc 1 462 34
	movq	288(%rsp), %rdx
	.loc 1 462 44
	andq	%rdx, %r11
	.loc 1 462 54
	xorq	656(%rsp), %r11
	.loc 1 462 65
	notq	%r11
	.loc 1 462 75
	andq	160(%rsp), %r11
	.loc 1 462 86
	movq	992(%rsp), %r9
	.loc 1 463 2
	movq	%r9, %rdx
	.loc 1 463 11
	notq	%rdx
	.loc 1 463 21
	andq	%rbx, %rdx
	.loc 1 463 31
	xorq	448(%rsp), %r11
	.loc 1 463 42
	xorq	752(%rsp), %rdx
	.loc 1 463 53
	notq	%r11
	.loc 1 463 63
	andq	%r14, %r11
	.loc 1 463 74
	andq	%r10, %rdx
	.loc 1 463 84
	xorq	712(%rsp), %r11
	.loc 1 464 2
	xorq	600(%rsp), %rdx
	.loc 1 464 13
	notq	%r11
	.loc 1 464 23
	andq	%rbp, %r11
	.loc 1 464 33
	notq	%rdx
	.loc 1 464 43
	andq	%r8, %rdx
	.loc 1 464 54
	xorq	%r9, %r11
	.loc 1 464 64
	xorq	816(%rsp), %rdx
	.loc 1 464 76
	notq	%r11
	.loc 1 464 86
	andq	%r15, %r11
	.loc 1 465 2
	andq	%r12, %rdx
	.loc 1 465 12
	movq	1024(%rsp), %r9
	.loc 1 465 23
	xorq	%r9, %r11
	.loc 1 465 33
	movq	%r11, 600(%rsp)
	.loc 1 465 43
	movq	832(%rsp), %r9
	.loc 1 465 54
	xorq	%r9, %rdx
	.loc 1 465 64
	notq	%rdx
	.loc 1 465 74
	andq	%rcx, %rdx
	.loc 1 465 84
	movq	96(%rsp), %r11
	.loc 1 466 2
	xorq	%r11, %rdx
	.loc 1 466 12
	andq	%r13, %rdx
	.loc 1 466 22
	xorq	536(%rsp), %rdx
	.loc 1 466 33
	movq	184(%rsp), %r9
	.loc 1 466 42
	andq	%r9, %rdx
	.loc 1 466 52
	xorq	272(%rsp), %rdx
	.loc 1 466 63
	notq	%rdx
	.loc 1 466 73
	andq	288(%rsp), %rdx
	.loc 1 466 84
	xorq	984(%rsp), %rdx
	.loc 1 467 2
	notq	%rdx
	.loc 1 467 12
	andq	160(%rsp), %rdx
	.loc 1 467 23
	movq	120(%rsp), %r13
	.loc 1 467 42
	notq	%r13
	.loc 1 467 52
	andq	%rbx, %r13
	.loc 1 467 62
	xorq	%r11, %rdx
	.loc 1 467 72
	movq	192(%rsp), %r9
	.loc 1 467 81
	xorq	%r9, %r13
	.loc 1 468 2
	andq	%r14, %rdx
	.loc 1 468 13
	notq	%r13
	.loc 1 468 23
	andq	%r10, %r13
	.loc 1 468 33
	xorq	688(%rsp), %rdx
	.loc 1 468 44
	xorq	512(%rsp), %r13
	.loc 1 468 55
	notq	%rdx
	.loc 1 468 65
	andq	%rbp, %rdx
	.loc 1 468 75
	andq	%r8, %r13
	.loc 1 468 86
	xorq	576(%rsp), %rdx
	.loc 1 469 2
	xorq	400(%rsp), %r13
	.loc 1 469 13
	notq	%rdx
	.loc 1 469 23
	andq	%r15, %rdx
	.loc 1 469 33
	andq	%r12, %r13
	.loc 1 469 43
	xorq	920(%rsp), %rdx
	.loc 1 469 55
	xorq	%r9, %r13
	.loc 1 469 65
	andq	%rcx, %r13
	.loc 1 469 75
	movq	%rdx, 272(%rsp)
	.loc 1 469 85
	movq	264(%rsp), %rdx
	.loc 1 470 2
	xorq	%rdx, %r13
	.loc 1 470 12
	movq	1104(%rsp), %r11
	.loc 1 470 23
	notq	%r13
	.loc 1 470 33
	andq	%r11, %r13
	.loc 1 470 43
	xorq	752(%rsp), %r13
	.loc 1 470 54
	notq	%r13
	.loc 1 470 64
	andq	184(%rsp), %r13
	.loc 1 470 74
	xorq	680(%rsp), %r13
	.loc 1 470 85
	notq	%r13
	.loc 1 471 2
	andq	288(%rsp), %r13
	.loc 1 471 13
	xorq	456(%rsp), %r13
	.loc 1 471 24
	notq	%r13
	.loc 1 471 34
	andq	160(%rsp), %r13
	.loc 1 471 45
	movq	40(%rsp), %r9
	.loc 1 471 55
	movq	%r9, %rdx
	.loc 1 471 64
	notq	%rdx
	.loc 1 471 74
	andq	%rbx, %rdx
	.loc 1 471 84
	xorq	624(%rsp), %r13
	.loc 1 472 2
	xorq	224(%rsp), %rdx
	.loc 1 472 13
	andq	%r14, %r13
	.loc 1 472 24
	notq	%rdx
	.loc 1 472 34
	andq	%r10, %rdx
	.loc 1 472 44
	xorq	360(%rsp), %r13
	.loc 1 472 55
	xorq	%r9, %rdx
	.loc 1 472 65
	andq	%rbp, %r13
	.loc 1 472 75
	notq	%rdx
	.loc 1 472 85
	andq	%r8, %rdx
	.loc 1 473 2
	xorq	88(%rsp), %r13
	.loc 1 473 13
	xorq	888(%rsp), %rdx
	.loc 1 473 25
	andq	%r15, %r13
	.loc 1 473 35
	notq	%rdx
	.loc 1 473 45
	andq	%r12, %rdx
	.loc 1 473 55
	xorq	824(%rsp), %r13
	.loc 1 473 67
	movq	%r13, 824(%rsp)
	.loc 1 473 77
	movq	888(%rsp), %r9
	.loc 1 473 88
	xorq	%r9, %rdx
	.loc 1 474 2
	andq	%rcx, %rdx
	.loc 1 474 12
	xorq	416(%rsp), %rdx
	.loc 1 474 23
	notq	%rdx
	.loc 1 474 33
	andq	%r11, %rdx
	.loc 1 474 43
	xorq	264(%rsp), %rdx
	.loc 1 474 54
	movq	184(%rsp), %r13
	.loc 1 474 63
	andq	%r13, %rdx
	.loc 1 474 73
	xorq	64(%rsp), %rdx
	.loc 1 474 84
	notq	%rdx
	.loc 1 475 2
	andq	288(%rsp), %rdx
	.loc 1 475 13
	xorq	672(%rsp), %rdx
	.loc 1 475 24
	notq	%rdx
	.loc 1 475 34
	andq	160(%rsp), %rdx
	.loc 1 475 45
	movq	%rbx, %r9
	.loc 1 475 54
	andq	448(%rsp), %r9
	.loc 1 475 65
	xorq	504(%rsp), %rdx
	.loc 1 475 76
	xorq	968(%rsp), %r9
	.loc 1 475 88
	notq	%rdx
	.loc 1 476 2
	andq	%r14, %rdx
	.loc 1 476 13
	notq	%r9
	.loc 1 476 23
	andq	%r10, %r9
	.loc 1 476 33
	xorq	1000(%rsp), %rdx
	.loc 1 476 45
	xorq	880(%rsp), %r9
	.loc 1 476 57
	andq	%rbp, %rdx
	.loc 1 476 67
	notq	%r9
	.loc 1 476 77
	andq	%r8, %r9
	.loc 1 476 88
	xorq	32(%rsp), %rdx
	.loc 1 477 2
	xorq	656(%rsp), %r9
	.loc 1 477 13
	andq	%r15, %rdx
	.loc 1 477 23
	andq	%r12, %r9
	.loc 1 477 33
	xorq	768(%rsp), %rdx
	.loc 1 477 44
	movq	%rdx, 680(%rsp)
	.loc 1 477 55
	movq	192(%rsp), %rdx
	.loc 1 477 64
	xorq	%rdx, %r9
	.loc 1 477 74
	andq	%rcx, %r9
	.loc 1 477 84
	xorq	(%rsp), %r9
	.loc 1 478 2
	andq	%r11, %r9
	.loc 1 478 12
	xorq	408(%rsp), %r9
	.loc 1 478 23
	notq	%r9
	.loc 1 478 33
	andq	%r13, %r9
	.loc 1 478 43
	xorq	448(%rsp), %r9
	.loc 1 478 54
	movq	288(%rsp), %rdx
	.loc 1 478 64
	notq	%r9
	.loc 1 478 74
	andq	%rdx, %r9
	.loc 1 478 84
	xorq	424(%rsp), %r9
	.loc 1 479 2
	andq	160(%rsp), %r9
	.loc 1 479 13
	movq	472(%rsp), %r13
	.loc 1 479 32
	notq	%r13
	.loc 1 479 42
	andq	%rbx, %r13
	.loc 1 479 52
	movq	1048(%rsp), %rdx
	.loc 1 479 63
	xorq	%rdx, %r9
	.loc 1 479 73
	xorq	800(%rsp), %r13
	.loc 1 479 85
	andq	%r14, %r9
	.loc 1 480 2
	notq	%r13
	.loc 1 480 12
	andq	%r10, %r13
	.loc 1 480 22
	xorq	96(%rsp), %r9
	.loc 1 480 33
	xorq	800(%rsp), %r13
	.loc 1 480 45
	notq	%r9
	.loc 1 480 55
	andq	%rbp, %r9
	.loc 1 480 65
	andq	%r8, %r13
	.loc 1 480 76
	xorq	464(%rsp), %r9
	.loc 1 480 87
	xorq	24(%rsp), %r13
	.loc 1 481 2
	andq	%r15, %r9
	.loc 1 481 12
	notq	%r13
	.loc 1 481 22
	andq	%r12, %r13
	.loc 1 481 32
	xorq	768(%rsp), %r9
	.loc 1 481 43
	movq	%r9, 1104(%rsp)
	.loc 1 481 54
	movq	40(%rsp), %r9
	.loc 1 481 64
	xorq	%r9, %r13
	.loc 1 481 74
	andq	%rcx, %r13
	.loc 1 481 84
	xorq	352(%rsp), %r13
	.loc 1 482 2
	andq	%r11, %r13
	.loc 1 482 12
	xorq	880(%rsp), %r13
	.loc 1 482 24
	movq	184(%rsp), %r9
	.loc 1 482 33
	andq	%r9, %r13
	.loc 1 482 43
	xorq	304(%rsp), %r13
	.loc 1 482 54
	notq	%r13
	.loc 1 482 64
	andq	288(%rsp), %r13
	.loc 1 482 75
	xorq	1040(%rsp), %r13
	.loc 1 482 87
	notq	%r13
	.loc 1 483 2
	andq	160(%rsp), %r13
	.loc 1 483 13
	andq	416(%rsp), %rbx
	.loc 1 483 24
	xorq	328(%rsp), %r13
	.loc 1 483 35
	xorq	16(%rsp), %rbx
	.loc 1 483 47
	andq	%r14, %r13
	.loc 1 483 58
	notq	%rbx
	.loc 1 483 68
	andq	%r10, %rbx
	.loc 1 483 78
	xorq	808(%rsp), %r13
	.loc 1 483 90
	xorq	264(%rsp), %rbx
	.loc 1 484 2
	notq	%r13
	.loc 1 484 12
	andq	%rbp, %r13
	.loc 1 484 22
	andq	%r8, %rbx
	.loc 1 484 33
	xorq	752(%rsp), %r13
	.loc 1 484 44
	xorq	352(%rsp), %rbx
	.loc 1 484 55
	notq	%r13
	.loc 1 484 65
	andq	%r15, %r13
	.loc 1 484 75
	notq	%rbx
	.loc 1 484 85
	andq	%r12, %rbx
	.loc 1 485 2
	xorq	888(%rsp), %r13
	.loc 1 485 14
	movq	%r13, 264(%rsp)
	.loc 1 485 24
	movq	776(%rsp), %r13
	.loc 1 485 34
	xorq	%r13, %rbx
	.loc 1 485 44
	notq	%rbx
	.loc 1 485 54
	andq	%rcx, %rbx
	.loc 1 485 64
	xorq	912(%rsp), %rbx
	.loc 1 485 76
	notq	%rbx
	.loc 1 485 86
	andq	%r11, %rbx
	.loc 1 486 2
	xorq	560(%rsp), %rbx
	.loc 1 486 13
	notq	%rbx
	.loc 1 486 23
	andq	%r9, %rbx
	.loc 1 486 33
	xorq	592(%rsp), %rbx
	.loc 1 486 44
	movq	288(%rsp), %r13
	.loc 1 486 54
	andq	%r13, %rbx
	.loc 1 486 64
	xorq	(%rsp), %rbx
	.loc 1 486 75
	notq	%rbx
	.loc 1 486 85
	andq	160(%rsp), %rbx
	.loc 1 487 2
	movq	%r10, %r13
	.loc 1 487 11
	andq	952(%rsp), %r13
	.loc 1 487 23
	xorq	808(%rsp), %rbx
	.loc 1 487 35
	xorq	664(%rsp), %r13
	.loc 1 487 46
	notq	%rbx
	.loc 1 487 56
	andq	%r14, %rbx
	.loc 1 487 67
	notq	%r13
	.loc 1 487 77
	andq	%r8, %r13
	.loc 1 487 88
	xorq	568(%rsp), %rbx
	.loc 1 488 2
	xorq	840(%rsp), %r13
	.loc 1 488 14
	andq	%rbp, %rbx
	.loc 1 488 24
	notq	%r13
	.loc 1 488 34
	andq	%r12, %r13
	.loc 1 488 44
	xorq	216(%rsp), %rbx
	.loc 1 488 54
	xorq	%rdx, %r13
	.loc 1 488 64
	andq	%r15, %rbx
	.loc 1 488 74
	andq	%rcx, %r13
	.loc 1 488 84
	xorq	1024(%rsp), %rbx
	.loc 1 489 2
	movq	%rbx, (%rsp)
	.loc 1 489 12
	movq	416(%rsp), %rbx
	.loc 1 489 22
	xorq	%rbx, %r13
	.loc 1 489 32
	notq	%r13
	.loc 1 489 42
	andq	%r11, %r13
	.loc 1 489 52
	xorq	616(%rsp), %r13
	.loc 1 489 63
	notq	%r13
	.loc 1 489 73
	andq	%r9, %r13
	.loc 1 489 83
	xorq	672(%rsp), %r13
	.loc 1 490 2
	movq	288(%rsp), %rbx
	.loc 1 490 12
	andq	%rbx, %r13
	.loc 1 490 22
	xorq	424(%rsp), %r13
	.loc 1 490 33
	notq	%r13
	.loc 1 490 43
	andq	160(%rsp), %r13
	.loc 1 490 54
	movq	256(%rsp), %rbx
	.loc 1 490 73
	notq	%rbx
	.loc 1 490 83
	andq	%r10, %rbx
	.loc 1 491 2
	xorq	800(%rsp), %r13
	.loc 1 491 14
	xorq	984(%rsp), %rbx
	.loc 1 491 26
	andq	%r14, %r13
	.loc 1 491 37
	andq	%r8, %rbx
	.loc 1 491 48
	xorq	40(%rsp), %r13
	.loc 1 491 59
	xorq	64(%rsp), %rbx
	.loc 1 491 70
	notq	%r13
	.loc 1 491 80
	andq	%rbp, %r13
	.loc 1 491 90
	andq	%r12, %rbx
	.loc 1 492 2
	xorq	624(%rsp), %r13
	.loc 1 492 13
	xorq	1072(%rsp), %rbx
	.loc 1 492 25
	andq	%r15, %r13
	.loc 1 492 35
	notq	%rbx
	.loc 1 492 45
	andq	%rcx, %rbx
	.loc 1 492 55
	xorq	8(%rsp), %r13
	.loc 1 492 66
	movq	%r13, 184(%rsp)
	.loc 1 492 77
	movq	576(%rsp), %rdx
	.loc 1 492 87
	xorq	%rdx, %rbx
	.loc 1 493 2
	andq	%r11, %rbx
	.loc 1 493 12
	movq	832(%rsp), %rdx
	.loc 1 493 23
	xorq	%rdx, %rbx
	.loc 1 493 33
	notq	%rbx
	.loc 1 493 43
	andq	%r9, %rbx
	.loc 1 493 53
	xorq	248(%rsp), %rbx
	.loc 1 493 64
	movq	288(%rsp), %rdx
	.loc 1 493 74
	andq	%rdx, %rbx
	.loc 1 493 84
	xorq	192(%rsp), %rbx
	.loc 1 494 2
	movq	160(%rsp), %rdx
	.loc 1 494 12
	notq	%rbx
	.loc 1 494 22
	andq	%rdx, %rbx
	.loc 1 494 32
	movq	1016(%rsp), %r13
	.loc 1 494 52
	notq	%r13
	.loc 1 494 62
	andq	%r10, %r13
	.loc 1 494 72
	xorq	744(%rsp), %rbx
	.loc 1 494 83
	xorq	456(%rsp), %r13
	.loc 1 495 2
	andq	%r14, %rbx
	.loc 1 495 13
	notq	%r13
	.loc 1 495 23
	andq	%r8, %r13
	.loc 1 495 34
	xorq	384(%rsp), %rbx
	.loc 1 495 45
	xorq	552(%rsp), %r13
	.loc 1 495 56
	andq	%rbp, %rbx
	.loc 1 495 66
	notq	%r13
	.loc 1 495 76
	andq	%r12, %r13
	.loc 1 495 86
	xorq	368(%rsp), %rbx
	.loc 1 496 2
	xorq	248(%rsp), %r13
	.loc 1 496 13
	andq	%r15, %rbx
	.loc 1 496 23
	notq	%r13
	.loc 1 496 33
	andq	%rcx, %r13
	.loc 1 496 43
	xorq	432(%rsp), %rbx
	.loc 1 496 54
	movq	%rbx, 384(%rsp)
	.loc 1 496 64
	movq	584(%rsp), %rbx
	.loc 1 496 74
	xorq	%rbx, %r13
	.loc 1 496 84
	andq	%r11, %r13
	.loc 1 497 2
	xorq	904(%rsp), %r13
	.loc 1 497 14
	notq	%r13
	.loc 1 497 24
	andq	%r9, %r13
	.loc 1 497 34
	xorq	1048(%rsp), %r13
	.loc 1 497 46
	notq	%r13
	.loc 1 497 56
	andq	288(%rsp), %r13
	.loc 1 497 67
	xorq	16(%rsp), %r13
	.loc 1 497 79
	notq	%r13
	.loc 1 497 89
	andq	160(%rsp), %r13
	.loc 1 498 2
	movq	%r10, %rdx
	.loc 1 498 11
	andq	432(%rsp), %rdx
	.loc 1 498 22
	xorq	448(%rsp), %r13
	.loc 1 498 33
	xorq	%rbx, %rdx
	.loc 1 498 43
	notq	%r13
	.loc 1 498 53
	andq	%r14, %r13
	.loc 1 498 64
	andq	%r8, %rdx
	.loc 1 498 75
	xorq	880(%rsp), %r13
	.loc 1 498 87
	xorq	376(%rsp), %rdx
	.loc 1 499 2
	notq	%r13
	.loc 1 499 12
	andq	%rbp, %r13
	.loc 1 499 22
	notq	%rdx
	.loc 1 499 32
	andq	%r12, %rdx
	.loc 1 499 42
	xorq	744(%rsp), %r13
	.loc 1 499 53
	xorq	480(%rsp), %rdx
	.loc 1 499 64
	notq	%r13
	.loc 1 499 74
	andq	%r15, %r13
	.loc 1 499 84
	notq	%rdx
	.loc 1 500 2
	andq	%rcx, %rdx
	.loc 1 500 12
	xorq	952(%rsp), %r13
	.loc 1 500 24
	xorq	408(%rsp), %rdx
	.loc 1 500 35
	notq	%rdx
	.loc 1 500 45
	andq	%r11, %rdx
	.loc 1 500 55
	movq	%r13, 744(%rsp)
	.loc 1 500 65
	movq	520(%rsp), %r13
	.loc 1 500 75
	xorq	%r13, %rdx
	.loc 1 500 85
	andq	%r9, %rdx
	.loc 1 501 2
	xorq	240(%rsp), %rdx
	.loc 1 501 13
	movq	288(%rsp), %rbx
	.loc 1 501 23
	andq	%rbx, %rdx
	.loc 1 501 33
	xorq	1008(%rsp), %rdx
	.loc 1 501 45
	notq	%rdx
	.loc 1 501 55
	andq	160(%rsp), %rdx
	.loc 1 501 66
	andq	856(%rsp), %r10
	.loc 1 501 78
	xorq	904(%rsp), %rdx
	.loc 1 501 90
	xorq	256(%rsp), %r10
	.loc 1 502 2
	notq	%rdx
	.loc 1 502 12
	andq	%r14, %rdx
	.loc 1 502 23
	andq	%r8, %r10
	.loc 1 502 34
	xorq	208(%rsp), %rdx
	.loc 1 502 45
	xorq	%r13, %r10
	.loc 1 502 55
	andq	%rbp, %rdx
	.loc 1 502 65
	andq	%r12, %r10
	.loc 1 502 75
	xorq	528(%rsp), %rdx
	.loc 1 502 86
	xorq	1000(%rsp), %r10
	.loc 1 503 2
	andq	%r15, %rdx
	.loc 1 503 12
	andq	%rcx, %r10
	.loc 1 503 22
	xorq	728(%rsp), %rdx
	.loc 1 503 33
	movq	%rdx, 728(%rsp)
	.loc 1 503 43
	movq	1016(%rsp), %rdx
	.loc 1 503 54
	xorq	%rdx, %r10
	.loc 1 503 64
	notq	%r10
	.loc 1 503 74
	andq	%r11, %r10
	.loc 1 503 84
	xorq	112(%rsp), %r10
	.loc 1 504 2
	notq	%r10
	.loc 1 504 12
	andq	%r9, %r10
	.loc 1 504 22
	xorq	464(%rsp), %r10
	.loc 1 504 33
	andq	%rbx, %r10
	.loc 1 504 43
	xorq	24(%rsp), %r10
	.loc 1 504 55
	movq	160(%rsp), %rdx
	.loc 1 504 65
	notq	%r10
	.loc 1 504 75
	andq	%rdx, %r10
	.loc 1 504 85
	movq	408(%rsp), %r13
	.loc 1 505 2
	notq	%r13
	.loc 1 505 12
	andq	%r8, %r13
	.loc 1 505 23
	xorq	120(%rsp), %r10
	.loc 1 505 34
	xorq	448(%rsp), %r13
	.loc 1 505 45
	andq	%r14, %r10
	.loc 1 505 56
	notq	%r13
	.loc 1 505 66
	andq	%r12, %r13
	.loc 1 505 76
	xorq	760(%rsp), %r10
	.loc 1 505 87
	xorq	424(%rsp), %r13
	.loc 1 506 2
	notq	%r10
	.loc 1 506 12
	andq	%rbp, %r10
	.loc 1 506 22
	notq	%r13
	.loc 1 506 32
	andq	%rcx, %r13
	.loc 1 506 42
	xorq	344(%rsp), %r10
	.loc 1 506 53
	xorq	528(%rsp), %r13
	.loc 1 506 64
	notq	%r10
	.loc 1 506 74
	andq	%r15, %r10
	.loc 1 506 84
	andq	%r11, %r13
	.loc 1 507 2
	xorq	904(%rsp), %r10
	.loc 1 507 14
	xorq	504(%rsp), %r13
	.loc 1 507 25
	andq	%r9, %r13
	.loc 1 507 35
	xorq	504(%rsp), %r13
	.loc 1 507 46
	notq	%r13
	.loc 1 507 56
	andq	%rbx, %r13
	.loc 1 507 66
	xorq	192(%rsp), %r13
	.loc 1 507 76
	andq	%rdx, %r13
	.loc 1 507 86
	movq	%r10, 192(%rsp)
	.loc 1 508 2
	movq	%r8, %r10
	.loc 1 508 12
	andq	1024(%rsp), %r10
	.loc 1 508 24
	xorq	400(%rsp), %r13
	.loc 1 508 35
	xorq	696(%rsp), %r10
	.loc 1 508 46
	notq	%r13
	.loc 1 508 56
	andq	%r14, %r13
	.loc 1 508 67
	notq	%r10
	.loc 1 508 77
	andq	%r12, %r10
	.loc 1 508 87
	xorq	368(%rsp), %r13
	.loc 1 509 2
	xorq	584(%rsp), %r10
	.loc 1 509 13
	notq	%r13
	.loc 1 509 23
	andq	%rbp, %r13
	.loc 1 509 33
	notq	%r10
	.loc 1 509 43
	andq	%rcx, %r10
	.loc 1 509 53
	xorq	328(%rsp), %r13
	.loc 1 509 64
	xorq	656(%rsp), %r10
	.loc 1 509 75
	andq	%r15, %r13
	.loc 1 509 85
	andq	%r11, %r10
	.loc 1 510 2
	xorq	544(%rsp), %r13
	.loc 1 510 13
	movq	%r13, 400(%rsp)
	.loc 1 510 23
	movq	704(%rsp), %r13
	.loc 1 510 33
	xorq	%r13, %r10
	.loc 1 510 43
	andq	%r9, %r10
	.loc 1 510 53
	xorq	832(%rsp), %r10
	.loc 1 510 65
	andq	%rbx, %r10
	.loc 1 510 75
	xorq	912(%rsp), %r10
	.loc 1 510 87
	notq	%r10
	.loc 1 511 2
	andq	%rdx, %r10
	.loc 1 511 12
	movq	240(%rsp), %r13
	.loc 1 511 22
	notq	%r13
	.loc 1 511 32
	andq	%r8, %r13
	.loc 1 511 43
	xorq	656(%rsp), %r10
	.loc 1 511 54
	xorq	480(%rsp), %r13
	.loc 1 511 65
	notq	%r10
	.loc 1 511 75
	andq	%r14, %r10
	.loc 1 511 86
	andq	%r12, %r13
	.loc 1 512 2
	xorq	416(%rsp), %r10
	.loc 1 512 13
	xorq	520(%rsp), %r13
	.loc 1 512 24
	andq	%rbp, %r10
	.loc 1 512 34
	andq	%rcx, %r13
	.loc 1 512 44
	xorq	888(%rsp), %r10
	.loc 1 512 56
	xorq	304(%rsp), %r13
	.loc 1 512 67
	notq	%r10
	.loc 1 512 77
	andq	%r15, %r10
	.loc 1 512 87
	andq	%r11, %r13
	.loc 1 513 2
	xorq	8(%rsp), %r10
	.loc 1 513 13
	xorq	1008(%rsp), %r13
	.loc 1 513 25
	andq	%r9, %r13
	.loc 1 513 35
	xorq	952(%rsp), %r13
	.loc 1 513 47
	notq	%r13
	.loc 1 513 57
	andq	%rbx, %r13
	.loc 1 513 67
	xorq	336(%rsp), %r13
	.loc 1 513 78
	notq	%r13
	.loc 1 513 88
	andq	%rdx, %r13
	.loc 1 514 2
	andq	840(%rsp), %r8
	.loc 1 514 15
	xorq	776(%rsp), %r13
	.loc 1 514 26
	movq	%r10, 336(%rsp)
	.loc 1 514 36
	movq	416(%rsp), %r10
	.loc 1 514 46
	xorq	%r10, %r8
	.loc 1 514 57
	andq	%r14, %r13
	.loc 1 514 68
	notq	%r8
	.loc 1 514 80
	andq	%r12, %r8
	.loc 1 515 2
	xorq	304(%rsp), %r13
	.loc 1 515 13
	xorq	696(%rsp), %r8
	.loc 1 515 25
	andq	%rbp, %r13
	.loc 1 515 35
	andq	%rcx, %r8
	.loc 1 515 46
	xorq	48(%rsp), %r13
	.loc 1 515 57
	xorq	1072(%rsp), %r8
	.loc 1 515 70
	notq	%r13
	.loc 1 515 80
	andq	%r15, %r13
	.loc 1 516 2
	notq	%r8
	.loc 1 516 14
	andq	%r11, %r8
	.loc 1 516 25
	xorq	368(%rsp), %r13
	.loc 1 516 36
	xorq	368(%rsp), %r8
	.loc 1 516 48
	notq	%r8
	.loc 1 516 60
	andq	%r9, %r8
	.loc 1 516 71
	movq	%r13, 368(%rsp)
	.loc 1 516 81
	movq	1032(%rsp), %r13
	.loc 1 517 2
	xorq	%r13, %r8
	.loc 1 517 13
	andq	%rbx, %r8
	.loc 1 517 24
	xorq	1016(%rsp), %r8
	.loc 1 517 37
	notq	%r8
	.loc 1 517 49
	andq	%rdx, %r8
	.loc 1 517 60
	movq	64(%rsp), %r13
	.loc 1 517 79
	notq	%r13
	.loc 1 517 89
	andq	%r12, %r13
	.loc 1 518 2
	xorq	328(%rsp), %r8
	.loc 1 518 14
	xorq	312(%rsp), %r13
	.loc 1 518 25
	notq	%r8
	.loc 1 518 37
	andq	%r14, %r8
	.loc 1 518 49
	notq	%r13
	.loc 1 518 59
	andq	%rcx, %r13
	.loc 1 518 69
	movq	664(%rsp), %r10
	.loc 1 518 79
	xorq	%r10, %r8
	.loc 1 519 2
	xorq	1048(%rsp), %r13
	.loc 1 519 14
	notq	%r8
	.loc 1 519 26
	andq	%rbp, %r8
	.loc 1 519 37
	andq	%r11, %r13
	.loc 1 519 47
	movq	976(%rsp), %r10
	.loc 1 519 58
	xorq	%r10, %r8
	.loc 1 519 69
	xorq	864(%rsp), %r13
	.loc 1 519 81
	andq	%r15, %r8
	.loc 1 520 2
	notq	%r13
	.loc 1 520 12
	andq	%r9, %r13
	.loc 1 520 22
	xorq	472(%rsp), %r8
	.loc 1 520 34
	xorq	488(%rsp), %r13
	.loc 1 520 45
	notq	%r13
	.loc 1 520 55
	andq	%rbx, %r13
	.loc 1 520 65
	xorq	104(%rsp), %r13
	.loc 1 520 76
	andq	%rdx, %r13
	.loc 1 520 86
	movq	%r8, 696(%rsp)
	.loc 1 521 2
	movq	%r12, %r8
	.loc 1 521 12
	andq	440(%rsp), %r8
	.loc 1 521 24
	xorq	592(%rsp), %r13
	.loc 1 521 35
	xorq	592(%rsp), %r8
	.loc 1 521 47
	notq	%r13
	.loc 1 521 57
	andq	%r14, %r13
	.loc 1 521 68
	notq	%r8
	.loc 1 521 80
	andq	%rcx, %r8
	.loc 1 522 2
	xorq	640(%rsp), %r13
	.loc 1 522 13
	xorq	672(%rsp), %r8
	.loc 1 522 25
	andq	%rbp, %r13
	.loc 1 522 35
	notq	%r8
	.loc 1 522 47
	andq	%r11, %r8
	.loc 1 522 58
	xorq	904(%rsp), %r13
	.loc 1 522 70
	xorq	496(%rsp), %r8
	.loc 1 522 82
	notq	%r13
	.loc 1 523 2
	andq	%r15, %r13
	.loc 1 523 12
	andq	%r9, %r8
	.loc 1 523 23
	xorq	40(%rsp), %r13
	.loc 1 523 34
	xorq	992(%rsp), %r8
	.loc 1 523 47
	notq	%r8
	.loc 1 523 59
	andq	%rbx, %r8
	.loc 1 523 70
	movq	%r13, 992(%rsp)
	.loc 1 523 80
	movq	96(%rsp), %r13
	.loc 1 523 90
	xorq	%r13, %r8
	.loc 1 524 2
	andq	%rdx, %r8
	.loc 1 524 13
	movq	752(%rsp), %rdx
	.loc 1 524 32
	notq	%rdx
	.loc 1 524 42
	andq	%r12, %rdx
	.loc 1 524 52
	xorq	%r13, %r8
	.loc 1 524 63
	movq	320(%rsp), %r10
	.loc 1 524 73
	xorq	%r10, %rdx
	.loc 1 524 83
	andq	%r14, %r8
	.loc 1 525 2
	notq	%rdx
	.loc 1 525 12
	andq	%rcx, %rdx
	.loc 1 525 22
	xorq	560(%rsp), %r8
	.loc 1 525 34
	xorq	704(%rsp), %rdx
	.loc 1 525 45
	andq	%rbp, %r8
	.loc 1 525 56
	andq	%r11, %rdx
	.loc 1 525 66
	xorq	648(%rsp), %r8
	.loc 1 525 78
	xorq	352(%rsp), %rdx
	.loc 1 525 89
	notq	%r8
	.loc 1 526 2
	andq	%r15, %r8
	.loc 1 526 13
	andq	%r9, %rdx
	.loc 1 526 23
	xorq	832(%rsp), %r8
	.loc 1 526 36
	movq	%r8, 560(%rsp)
	.loc 1 526 47
	movq	936(%rsp), %r8
	.loc 1 526 59
	xorq	%r8, %rdx
	.loc 1 526 70
	andq	%rbx, %rdx
	.loc 1 526 80
	xorq	792(%rsp), %rdx
	.loc 1 526 91
	movq	160(%rsp), %r13
	.loc 1 527 2
	andq	%r13, %rdx
	.loc 1 527 12
	movq	976(%rsp), %r10
	.loc 1 527 23
	orq 	%r10, %r12
	.loc 1 527 33
	xorq	%r10, %r12
	.loc 1 527 43
	xorq	1032(%rsp), %rdx
	.loc 1 527 55
	xorq	848(%rsp), %r12
	.loc 1 527 67
	andq	%r14, %rdx
	.loc 1 527 78
	andq	%rcx, %r12
	.loc 1 527 88
	xorq	280(%rsp), %rdx
	.loc 1 528 2
	xorq	296(%rsp), %r12
	.loc 1 528 13
	notq	%rdx
	.loc 1 528 23
	andq	%rbp, %rdx
	.loc 1 528 33
	notq	%r12
	.loc 1 528 43
	andq	%r11, %r12
	.loc 1 528 53
	xorq	%r10, %rdx
	.loc 1 528 63
	xorq	688(%rsp), %r12
	.loc 1 528 74
	andq	%r15, %rdx
	.loc 1 528 84
	notq	%r12
	.loc 1 529 2
	andq	%r9, %r12
	.loc 1 529 12
	xorq	72(%rsp), %rdx
	.loc 1 529 23
	movq	%rdx, 72(%rsp)
	.loc 1 529 32
	movq	1048(%rsp), %rdx
	.loc 1 529 43
	xorq	%rdx, %r12
	.loc 1 529 53
	notq	%r12
	.loc 1 529 63
	andq	%rbx, %r12
	.loc 1 529 73
	xorq	688(%rsp), %r12
	.loc 1 529 84
	notq	%r12
	.loc 1 530 2
	andq	%r13, %r12
	.loc 1 530 12
	movq	632(%rsp), %rdx
	.loc 1 530 22
	notq	%rdx
	.loc 1 530 32
	andq	%rcx, %rdx
	.loc 1 530 42
	xorq	736(%rsp), %r12
	.loc 1 530 53
	xorq	32(%rsp), %rdx
	.loc 1 530 65
	andq	%r14, %r12
	.loc 1 530 76
	andq	%r11, %rdx
	.loc 1 530 86
	xorq	224(%rsp), %r12
	.loc 1 531 2
	xorq	216(%rsp), %rdx
	.loc 1 531 12
	andq	%rbp, %r12
	.loc 1 531 22
	notq	%rdx
	.loc 1 531 32
	andq	%r9, %rdx
	.loc 1 531 42
	xorq	536(%rsp), %r12
	.loc 1 531 53
	xorq	536(%rsp), %rdx
	.loc 1 531 64
	andq	%r15, %r12
	.loc 1 531 74
	andq	%rbx, %rdx
	.loc 1 531 84
	xorq	888(%rsp), %r12
	.loc 1 532 2
	xorq	24(%rsp), %rdx
	.loc 1 532 14
	andq	%r13, %rdx
	.loc 1 532 24
	movq	%r12, 224(%rsp)
	.loc 1 532 34
	movq	664(%rsp), %r12
	.loc 1 532 44
	movq	%rcx, %r10
	.loc 1 532 53
	andq	%r12, %r10
	.loc 1 532 63
	xorq	376(%rsp), %rdx
	.loc 1 532 74
	xorq	416(%rsp), %r10
	.loc 1 532 85
	notq	%rdx
	.loc 1 533 2
	andq	%r14, %rdx
	.loc 1 533 13
	andq	%r11, %r10
	.loc 1 533 23
	xorq	232(%rsp), %rdx
	.loc 1 533 34
	xorq	480(%rsp), %r10
	.loc 1 533 45
	andq	%rbp, %rdx
	.loc 1 533 55
	andq	%r9, %r10
	.loc 1 533 65
	xorq	464(%rsp), %rdx
	.loc 1 533 76
	xorq	656(%rsp), %r10
	.loc 1 533 87
	notq	%rdx
	.loc 1 534 2
	andq	%r15, %rdx
	.loc 1 534 12
	andq	%rbx, %r10
	.loc 1 534 22
	xorq	256(%rsp), %rdx
	.loc 1 534 33
	xorq	208(%rsp), %r10
	.loc 1 534 44
	andq	%r13, %r10
	.loc 1 534 54
	movq	%rdx, 656(%rsp)
	.loc 1 534 64
	movq	%r8, %rdx
	.loc 1 534 74
	andq	%rcx, %rdx
	.loc 1 534 84
	xorq	32(%rsp), %r10
	.loc 1 535 2
	xorq	624(%rsp), %rdx
	.loc 1 535 13
	andq	%r14, %r10
	.loc 1 535 24
	andq	%r11, %rdx
	.loc 1 535 34
	xorq	208(%rsp), %r10
	.loc 1 535 45
	xorq	472(%rsp), %rdx
	.loc 1 535 56
	andq	%rbp, %r10
	.loc 1 535 66
	notq	%rdx
	.loc 1 535 76
	andq	%r9, %rdx
	.loc 1 535 86
	xorq	712(%rsp), %r10
	.loc 1 536 2
	xorq	768(%rsp), %rdx
	.loc 1 536 13
	andq	%r15, %r10
	.loc 1 536 23
	notq	%rdx
	.loc 1 536 33
	andq	%rbx, %rdx
	.loc 1 536 43
	xorq	552(%rsp), %r10
	.loc 1 536 54
	movq	%r10, 472(%rsp)
	.loc 1 536 64
	movq	520(%rsp), %r10
	.loc 1 536 74
	xorq	%r10, %rdx
	.loc 1 536 84
	notq	%rdx
	.loc 1 537 2
	andq	%r13, %rdx
	.loc 1 537 12
	andq	544(%rsp), %rcx
	.loc 1 537 23
	xorq	248(%rsp), %rdx
	.loc 1 537 34
	xorq	296(%rsp), %rcx
	.loc 1 537 45
	andq	%r14, %rdx
	.loc 1 537 56
	notq	%rcx
	.loc 1 537 66
	andq	%r11, %rcx
	.loc 1 537 76
	xorq	1016(%rsp), %rdx
	.loc 1 537 88
	xorq	976(%rsp), %rcx
	.loc 1 538 2
	notq	%rdx
	.loc 1 538 12
	andq	%rbp, %rdx
	.loc 1 538 22
	andq	%r9, %rcx
	.loc 1 538 32
	xorq	712(%rsp), %rdx
	.loc 1 538 43
	xorq	%rcx, %r8
	.loc 1 538 54
	notq	%rdx
	.loc 1 538 64
	andq	%r15, %rdx
	.loc 1 538 74
	notq	%r8
	.loc 1 538 86
	andq	%rbx, %r8
	.loc 1 539 2
	xorq	432(%rsp), %rdx
	.loc 1 539 13
	movq	320(%rsp), %rcx
	.loc 1 539 23
	xorq	%rcx, %r8
	.loc 1 539 34
	andq	%r13, %r8
	.loc 1 539 45
	movq	%rdx, 1016(%rsp)
	.loc 1 539 54
	movq	32(%rsp), %r10
	.loc 1 539 74
	notq	%r10
	.loc 1 539 84
	andq	%r11, %r10
	.loc 1 540 2
	xorq	%rcx, %r8
	.loc 1 540 13
	xorq	688(%rsp), %r10
	.loc 1 540 24
	andq	%r14, %r8
	.loc 1 540 36
	andq	%r9, %r10
	.loc 1 540 46
	movq	1048(%rsp), %rdx
	.loc 1 540 57
	xorq	%rdx, %r8
	.loc 1 540 68
	xorq	808(%rsp), %r10
	.loc 1 540 80
	andq	%rbp, %r8
	.loc 1 540 91
	andq	%rbx, %r10
	.loc 1 541 2
	xorq	248(%rsp), %r8
	.loc 1 541 14
	xorq	88(%rsp), %r10
	.loc 1 541 25
	andq	%r15, %r8
	.loc 1 541 36
	notq	%r10
	.loc 1 541 46
	andq	%r13, %r10
	.loc 1 541 56
	xorq	480(%rsp), %r8
	.loc 1 541 68
	xorq	512(%rsp), %r10
	.loc 1 541 79
	movq	%r8, 248(%rsp)
	.loc 1 541 90
	movq	%r11, %r8
	.loc 1 542 2
	andq	704(%rsp), %r8
	.loc 1 542 14
	notq	%r10
	.loc 1 542 24
	andq	%r14, %r10
	.loc 1 542 35
	xorq	%r12, %r8
	.loc 1 542 46
	xorq	280(%rsp), %r10
	.loc 1 542 57
	notq	%r8
	.loc 1 542 69
	andq	%r9, %r8
	.loc 1 542 80
	andq	%rbp, %r10
	.loc 1 543 2
	xorq	968(%rsp), %r8
	.loc 1 543 15
	xorq	912(%rsp), %r10
	.loc 1 543 27
	notq	%r8
	.loc 1 543 39
	andq	%rbx, %r8
	.loc 1 543 50
	notq	%r10
	.loc 1 543 60
	andq	%r15, %r10
	.loc 1 543 70
	movq	64(%rsp), %rcx
	.loc 1 543 80
	xorq	%rcx, %r8
	.loc 1 544 2
	xorq	768(%rsp), %r10
	.loc 1 544 13
	notq	%r8
	.loc 1 544 25
	andq	%r13, %r8
	.loc 1 544 36
	movq	%r10, 912(%rsp)
	.loc 1 544 46
	movq	232(%rsp), %r10
	.loc 1 544 56
	movq	%r10, %rcx
	.loc 1 544 65
	notq	%rcx
	.loc 1 544 75
	andq	%r11, %rcx
	.loc 1 544 85
	xorq	784(%rsp), %r8
	.loc 1 545 2
	xorq	%rdx, %rcx
	.loc 1 545 12
	notq	%r8
	.loc 1 545 24
	andq	%r14, %r8
	.loc 1 545 36
	andq	%r9, %rcx
	.loc 1 545 46
	xorq	%r8, %r12
	.loc 1 545 57
	xorq	512(%rsp), %rcx
	.loc 1 545 68
	andq	%rbp, %r12
	.loc 1 545 78
	notq	%rcx
	.loc 1 545 88
	andq	%rbx, %rcx
	.loc 1 546 2
	xorq	%rdx, %r12
	.loc 1 546 12
	xorq	864(%rsp), %rcx
	.loc 1 546 24
	notq	%r12
	.loc 1 546 34
	andq	%r15, %r12
	.loc 1 546 44
	notq	%rcx
	.loc 1 546 54
	andq	%r13, %rcx
	.loc 1 546 64
	xorq	480(%rsp), %r12
	.loc 1 546 75
	movq	520(%rsp), %r8
	.loc 1 546 86
	xorq	%r8, %rcx
	.loc 1 547 2
	andq	64(%rsp), %r11
	.loc 1 547 13
	notq	%rcx
	.loc 1 547 23
	andq	%r14, %rcx
	.loc 1 547 34
	xorq	96(%rsp), %r11
	.loc 1 547 45
	xorq	832(%rsp), %rcx
	.loc 1 547 57
	notq	%r11
	.loc 1 547 67
	andq	%r9, %r11
	.loc 1 547 77
	notq	%rcx
	.loc 1 547 87
	andq	%rbp, %rcx
	.loc 1 548 2
	xorq	720(%rsp), %r11
	.loc 1 548 13
	xorq	672(%rsp), %rcx
	.loc 1 548 24
	notq	%r11
	.loc 1 548 34
	andq	%rbx, %r11
	.loc 1 548 44
	andq	%r15, %rcx
	.loc 1 548 54
	movq	%r12, 672(%rsp)
	.loc 1 548 64
	movq	304(%rsp), %r12
	.loc 1 548 74
	xorq	%r12, %r11
	.loc 1 548 84
	xorq	568(%rsp), %rcx
	.loc 1 549 2
	andq	%r13, %r11
	.loc 1 549 12
	movq	%rcx, 304(%rsp)
	.loc 1 549 22
	movq	%r9, %rcx
	.loc 1 549 31
	andq	544(%rsp), %rcx
	.loc 1 549 42
	xorq	544(%rsp), %r11
	.loc 1 549 53
	xorq	808(%rsp), %rcx
	.loc 1 549 65
	andq	%r14, %r11
	.loc 1 549 76
	notq	%rcx
	.loc 1 549 86
	andq	%rbx, %rcx
	.loc 1 550 2
	xorq	848(%rsp), %r11
	.loc 1 550 14
	xorq	984(%rsp), %rcx
	.loc 1 550 26
	notq	%r11
	.loc 1 550 36
	andq	%rbp, %r11
	.loc 1 550 46
	notq	%rcx
	.loc 1 550 56
	andq	%r13, %rcx
	.loc 1 550 66
	xorq	760(%rsp), %r11
	.loc 1 550 77
	xorq	488(%rsp), %rcx
	.loc 1 550 88
	notq	%r11
	.loc 1 551 2
	andq	%r15, %r11
	.loc 1 551 12
	notq	%rcx
	.loc 1 551 22
	andq	%r14, %rcx
	.loc 1 551 33
	xorq	768(%rsp), %r11
	.loc 1 551 44
	xorq	920(%rsp), %rcx
	.loc 1 551 56
	movq	%r11, 920(%rsp)
	.loc 1 551 66
	movq	64(%rsp), %r11
	.loc 1 551 76
	notq	%r11
	.loc 1 551 86
	andq	%r9, %r11
	.loc 1 552 2
	andq	%rbp, %rcx
	.loc 1 552 12
	xorq	1032(%rsp), %r11
	.loc 1 552 24
	xorq	776(%rsp), %rcx
	.loc 1 552 35
	andq	%rbx, %r11
	.loc 1 552 45
	notq	%rcx
	.loc 1 552 55
	andq	%r15, %rcx
	.loc 1 552 65
	xorq	112(%rsp), %r11
	.loc 1 552 76
	xorq	816(%rsp), %rcx
	.loc 1 552 88
	andq	%r13, %r11
	.loc 1 553 2
	movq	%rcx, 112(%rsp)
	.loc 1 553 12
	movq	752(%rsp), %rcx
	.loc 1 553 22
	notq	%rcx
	.loc 1 553 32
	andq	%r9, %rcx
	.loc 1 553 42
	xorq	376(%rsp), %r11
	.loc 1 553 53
	xorq	320(%rsp), %rcx
	.loc 1 553 64
	notq	%r11
	.loc 1 553 74
	andq	%r14, %r11
	.loc 1 553 85
	notq	%rcx
	.loc 1 554 2
	andq	%rbx, %rcx
	.loc 1 554 12
	xorq	416(%rsp), %r11
	.loc 1 554 23
	xorq	416(%rsp), %rcx
	.loc 1 554 34
	andq	%rbp, %r11
	.loc 1 554 44
	andq	%r13, %rcx
	.loc 1 554 54
	xorq	800(%rsp), %r11
	.loc 1 554 66
	xorq	328(%rsp), %rcx
	.loc 1 554 77
	andq	%r15, %r11
	.loc 1 554 87
	andq	%r14, %rcx
	.loc 1 555 2
	xorq	%r11, %r10
	.loc 1 555 12
	xorq	312(%rsp), %rcx
	.loc 1 555 23
	movq	352(%rsp), %r11
	.loc 1 555 33
	movq	%rbx, %r9
	.loc 1 555 42
	andq	%r11, %r9
	.loc 1 555 52
	notq	%rcx
	.loc 1 555 62
	andq	%rbp, %rcx
	.loc 1 555 72
	xorq	864(%rsp), %r9
	.loc 1 555 84
	xorq	1040(%rsp), %rcx
	.loc 1 556 2
	andq	%r13, %r9
	.loc 1 556 12
	notq	%rcx
	.loc 1 556 22
	andq	%r15, %rcx
	.loc 1 556 32
	xorq	888(%rsp), %r9
	.loc 1 556 44
	xorq	344(%rsp), %rcx
	.loc 1 556 55
	andq	%r14, %r9
	.loc 1 556 66
	movq	%r10, 344(%rsp)
	.loc 1 556 75
	movq	%r12, %r10
	.loc 1 556 84
	notq	%r10
	.loc 1 557 2
	andq	%rbx, %r10
	.loc 1 557 12
	xorq	%r8, %r9
	.loc 1 557 23
	xorq	648(%rsp), %r10
	.loc 1 557 34
	andq	%rbp, %r9
	.loc 1 557 44
	notq	%r10
	.loc 1 557 54
	andq	%r13, %r10
	.loc 1 557 64
	xorq	32(%rsp), %r9
	.loc 1 557 76
	xorq	432(%rsp), %r10
	.loc 1 557 87
	andq	%r15, %r9
	.loc 1 558 2
	andq	%r14, %r10
	.loc 1 558 13
	xorq	296(%rsp), %r9
	.loc 1 558 24
	xorq	%r8, %r10
	.loc 1 558 35
	movq	%r9, 296(%rsp)
	.loc 1 558 45
	movq	424(%rsp), %r9
	.loc 1 558 55
	notq	%r9
	.loc 1 558 65
	andq	%rbx, %r9
	.loc 1 558 75
	notq	%r10
	.loc 1 558 85
	andq	%rbp, %r10
	.loc 1 559 2
	xorq	840(%rsp), %r9
	.loc 1 559 14
	xorq	888(%rsp), %r10
	.loc 1 559 26
	andq	%r13, %r9
	.loc 1 559 36
	notq	%r10
	.loc 1 559 46
	andq	%r15, %r10
	.loc 1 559 56
	xorq	48(%rsp), %r9
	.loc 1 559 67
	xorq	%r11, %r10
	.loc 1 559 77
	notq	%r9
	.loc 1 559 87
	andq	%r14, %r9
	.loc 1 560 2
	movq	648(%rsp), %rbx
	.loc 1 560 12
	notq	%rbx
	.loc 1 560 22
	andq	%r13, %rbx
	.loc 1 560 32
	xorq	432(%rsp), %r9
	.loc 1 560 43
	movq	%r10, 432(%rsp)
	.loc 1 560 53
	movq	1000(%rsp), %r10
	.loc 1 560 64
	movq	%rcx, 1000(%rsp)
	.loc 1 560 74
	movq	%rbx, %rcx
	.loc 1 560 83
	xorq	%r10, %rcx
	.loc 1 561 2
	andq	%rbp, %r9
	.loc 1 561 12
	notq	%rcx
	.loc 1 561 22
	andq	%r14, %rcx
	.loc 1 561 33
	xorq	832(%rsp), %r9
	.loc 1 561 45
	xorq	128(%rsp), %rcx
	.loc 1 561 56
	notq	%r9
	.loc 1 561 66
	andq	%r15, %r9
	.loc 1 561 76
	notq	%rcx
	.loc 1 561 86
	andq	%rbp, %rcx
	.loc 1 562 2
	andq	760(%rsp), %r13
	.loc 1 562 13
	xorq	576(%rsp), %rcx
	.loc 1 562 24
	xorq	576(%rsp), %r13
	.loc 1 562 35
	andq	%r15, %rcx
	.loc 1 562 45
	notq	%r13
	.loc 1 562 55
	andq	%r14, %r13
	.loc 1 562 66
	xorq	%rcx, %rdx
	.loc 1 562 76
	xorq	712(%rsp), %r13
	.loc 1 562 87
	xorq	720(%rsp), %rbx
	.loc 1 563 2
	andq	%rbp, %r13
	.loc 1 563 12
	notq	%rbx
	.loc 1 563 22
	andq	%r14, %rbx
	.loc 1 563 33
	xorq	320(%rsp), %r13
	.loc 1 563 44
	xorq	608(%rsp), %rbx
	.loc 1 563 55
	notq	%r13
	.loc 1 563 65
	andq	%r15, %r13
	.loc 1 563 75
	notq	%rbx
	.loc 1 563 85
	andq	%rbp, %rbx
	.loc 1 564 2
	xorq	904(%rsp), %r13
	.loc 1 564 14
	xorq	24(%rsp), %rbx
	.loc 1 564 26
	movq	%r10, %rcx
	.loc 1 564 35
	notq	%rcx
	.loc 1 564 45
	andq	%r14, %rcx
	.loc 1 564 56
	andq	%r15, %rbx
	.loc 1 564 66
	xorq	%rcx, %r12
	.loc 1 564 76
	xorq	536(%rsp), %rbx
	.loc 1 564 87
	notq	%r12
	.loc 1 565 2
	andq	%rbp, %r12
	.loc 1 565 12
	movq	%r14, %rcx
	.loc 1 565 22
	andq	568(%rsp), %rcx
	.loc 1 565 33
	xorq	976(%rsp), %r12
	.loc 1 565 45
	xorq	584(%rsp), %rcx
	.loc 1 565 56
	notq	%r12
	.loc 1 565 66
	andq	%r15, %r12
	.loc 1 565 76
	notq	%rcx
	.loc 1 565 86
	andq	%rbp, %rcx
	.loc 1 566 2
	xorq	536(%rsp), %r12
	.loc 1 566 13
	xorq	%rcx, %r10
	.loc 1 566 23
	andq	856(%rsp), %r14
	.loc 1 566 36
	notq	%r10
	.loc 1 566 46
	andq	%r15, %r10
	.loc 1 566 56
	xorq	960(%rsp), %r14
	.loc 1 566 69
	xorq	760(%rsp), %r10
	.loc 1 566 80
	andq	%rbp, %r14
	.loc 1 566 91
	movq	%rbp, %rcx
	.loc 1 567 2
	andq	616(%rsp), %rcx
	.loc 1 567 13
	xorq	528(%rsp), %r14
	.loc 1 567 25
	xorq	%r8, %rcx
	.loc 1 567 36
	andq	%r15, %r14
	.loc 1 567 47
	andq	%r15, %rcx
	.loc 1 567 57
	xorq	256(%rsp), %r14
	.loc 1 567 69
	xorq	808(%rsp), %rcx
	.loc 1 567 81
	movq	%rcx, 808(%rsp)
	.loc 1 567 91
	movq	%rbp, %rcx
	.loc 1 568 2
	andq	1072(%rsp), %rcx
	.loc 1 568 14
	andq	96(%rsp), %rbp
	.loc 1 568 25
	xorq	552(%rsp), %rcx
	.loc 1 568 36
	xorq	104(%rsp), %rbp
	.loc 1 568 47
	notq	%rcx
	.loc 1 568 57
	andq	%r15, %rcx
	.loc 1 568 67
	andq	%r15, %rbp
	.loc 1 568 77
	xorq	88(%rsp), %rcx
	.loc 1 568 88
	xorq	1088(%rsp), %rbp
	.loc 1 569 2
	notq	%r8
	.loc 1 569 14
	andq	%r15, %r8
	.loc 1 569 25
	movq	%rcx, 1088(%rsp)
	.loc 1 569 35
	movq	%r15, %rcx
	.loc 1 569 44
	andq	80(%rsp), %rcx
	.loc 1 569 55
	xorq	%r8, %r11
	.loc 1 569 66
	xorq	360(%rsp), %rcx
	.loc 1 569 77
	movq	816(%rsp), %r8
	.loc 1 569 89
	notq	%r8
	.loc 1 570 2
	andq	%r15, %r8
	.loc 1 570 13
	movq	136(%rsp), %r15
	.loc 1 570 22
	movq	%rcx, 816(%rsp)
	.loc 1 570 32
	movq	%r15, %rcx
	.loc 1 570 41
	xorq	1120(%rsp), %rcx
	.loc 1 570 53
	xorq	216(%rsp), %r8
	.loc 1 570 64
	andq	1136(%rsp), %rcx
	.loc 1 570 76
	movq	%r8, 216(%rsp)
	.loc 1 571 2
	xorq	1136(%rsp), %r15
	.loc 1 571 15
	movq	1144(%rsp), %r8
	.loc 1 571 26
	movq	%r11, 360(%rsp)
	.loc 1 571 36
	movq	%r15, %r11
	.loc 1 571 46
	xorq	%r8, %r11
	.loc 1 571 56
	movq	%rbp, 80(%rsp)
	.loc 1 571 66
	movq	%rcx, %rbp
	.loc 1 571 75
	xorq	%r15, %rbp
	.loc 1 571 86
	xorq	1128(%rsp), %r15
	.loc 1 572 2
	movq	%r14, 88(%rsp)
	.loc 1 572 13
	movq	%r11, %r14
	.loc 1 572 23
	xorq	1152(%rsp), %r14
	.loc 1 572 36
	orq 	%r8, %r15
	.loc 1 572 47
	orq 	1160(%rsp), %r14
	.loc 1 572 60
	xorq	%r15, %rcx
	.loc 1 572 71
	xorq	1160(%rsp), %r11
	.loc 1 572 83
	xorq	176(%rsp), %rbp
	.loc 1 573 2
	movq	%r11, %r8
	.loc 1 573 12
	xorq	1176(%rsp), %r8
	.loc 1 573 25
	movq	%r14, %r15
	.loc 1 573 35
	xorq	%r11, %r15
	.loc 1 573 45
	xorq	1168(%rsp), %r11
	.loc 1 573 57
	orq 	%rcx, %rbp
	.loc 1 573 67
	xorq	%rcx, %rbp
	.loc 1 573 77
	andq	1176(%rsp), %r11
	.loc 1 573 89
	xorq	176(%rsp), %rcx
	.loc 1 574 2
	xorq	%r11, %r14
	.loc 1 574 13
	movq	%rbp, %r11
	.loc 1 574 22
	xorq	%rcx, %r11
	.loc 1 574 32
	movq	%r12, 104(%rsp)
	.loc 1 574 42
	movq	%r14, %r12
	.loc 1 574 52
	xorq	%rcx, %r12
	.loc 1 574 62
	xorq	%rcx, %r15
	.loc 1 574 72
	movq	%r8, %rcx
	.loc 1 574 82
	xorq	1184(%rsp), %rcx
	.loc 1 575 2
	notq	%r14
	.loc 1 575 14
	andq	%r15, %r14
	.loc 1 575 25
	notq	%rcx
	.loc 1 575 35
	andq	1192(%rsp), %rcx
	.loc 1 575 47
	xorq	%r14, %rbp
	.loc 1 575 58
	xorq	1192(%rsp), %r8
	.loc 1 575 71
	movq	1208(%rsp), %r15
	.loc 1 575 82
	movq	%r8, %r14
	.loc 1 576 2
	xorq	%r15, %r14
	.loc 1 576 13
	movq	%r10, 552(%rsp)
	.loc 1 576 23
	movq	%rcx, %r10
	.loc 1 576 32
	xorq	%r8, %r10
	.loc 1 576 43
	xorq	1200(%rsp), %r8
	.loc 1 576 56
	movq	%rbx, 96(%rsp)
	.loc 1 576 66
	movq	%r14, %rbx
	.loc 1 576 76
	xorq	1216(%rsp), %rbx
	.loc 1 576 88
	notq	%r8
	.loc 1 577 2
	andq	%r15, %r8
	.loc 1 577 13
	notq	%rbx
	.loc 1 577 23
	andq	1224(%rsp), %rbx
	.loc 1 577 35
	xorq	%r8, %rcx
	.loc 1 577 46
	xorq	1224(%rsp), %r14
	.loc 1 577 59
	xorq	%r12, %r10
	.loc 1 577 69
	movq	%r14, %r8
	.loc 1 577 80
	xorq	1240(%rsp), %r8
	.loc 1 578 2
	movq	%rbx, %r15
	.loc 1 578 11
	xorq	%r14, %r15
	.loc 1 578 22
	xorq	1232(%rsp), %r14
	.loc 1 578 35
	andq	%rcx, %r10
	.loc 1 578 45
	notq	%r14
	.loc 1 578 57
	andq	1240(%rsp), %r14
	.loc 1 578 70
	xorq	%rcx, %r12
	.loc 1 578 80
	xorq	%r14, %rbx
	.loc 1 578 91
	movq	%r10, %rcx
	.loc 1 579 2
	xorq	%r12, %rcx
	.loc 1 579 12
	movq	%rbx, %r14
	.loc 1 579 22
	xorq	%r12, %r14
	.loc 1 579 33
	xorq	%r12, %r15
	.loc 1 579 43
	xorq	144(%rsp), %r11
	.loc 1 579 54
	andq	%r15, %rbx
	.loc 1 579 64
	notq	%r11
	.loc 1 579 74
	andq	%rbp, %r11
	.loc 1 579 84
	xorq	%rbx, %r10
	.loc 1 580 2
	xorq	144(%rsp), %rbp
	.loc 1 580 13
	movq	%r10, %rbx
	.loc 1 580 22
	xorq	%rbp, %rbx
	.loc 1 580 32
	movq	%r11, %r12
	.loc 1 580 41
	xorq	%rbp, %r12
	.loc 1 580 51
	xorq	%rbp, %rcx
	.loc 1 580 61
	movq	392(%rsp), %rbp
	.loc 1 580 70
	movq	%r12, %r15
	.loc 1 580 79
	xorq	%rbp, %r15
	.loc 1 580 89
	andq	%rcx, %r10
	.loc 1 581 2
	xorq	%r10, %r11
	.loc 1 581 12
	movq	%r8, %r10
	.loc 1 581 22
	xorq	1056(%rsp), %r10
	.loc 1 581 34
	orq 	%r11, %r15
	.loc 1 581 44
	xorq	%rbp, %r11
	.loc 1 581 54
	xorq	%r15, %r12
	.loc 1 581 64
	movq	1248(%rsp), %r15
	.loc 1 581 75
	andq	%r15, %r10
	.loc 1 581 85
	movq	%r12, %rbp
	.loc 1 582 2
	xorq	152(%rsp), %rbp
	.loc 1 582 12
	movq	152(%rsp), %rcx
	.loc 1 582 21
	notq	%rcx
	.loc 1 582 31
	andq	%r12, %rcx
	.loc 1 582 41
	movq	%r15, %r12
	.loc 1 582 50
	xorq	%r8, %r12
	.loc 1 582 61
	movq	%r8, 152(%rsp)
	.loc 1 582 71
	movq	%rcx, %r8
	.loc 1 582 81
	xorq	56(%rsp), %r8
	.loc 1 582 92
	movq	56(%rsp), %r15
	.loc 1 583 2
	notq	%r15
	.loc 1 583 12
	andq	%rcx, %r15
	.loc 1 583 22
	movq	%r12, %rcx
	.loc 1 583 31
	xorq	1264(%rsp), %rcx
	.loc 1 583 43
	movq	%r13, 56(%rsp)
	.loc 1 583 52
	movq	%r10, %r13
	.loc 1 583 61
	xorq	%r12, %r13
	.loc 1 583 71
	xorq	1256(%rsp), %r12
	.loc 1 583 83
	movq	%r9, 1240(%rsp)
	.loc 1 584 2
	movq	%rcx, %r9
	.loc 1 584 11
	xorq	1112(%rsp), %r9
	.loc 1 584 23
	orq 	1264(%rsp), %r12
	.loc 1 584 35
	orq 	872(%rsp), %r9
	.loc 1 584 47
	xorq	%r12, %r10
	.loc 1 584 57
	xorq	872(%rsp), %rcx
	.loc 1 584 69
	xorq	%r14, %r13
	.loc 1 584 80
	movq	%rcx, %r12
	.loc 1 584 89
	xorq	1280(%rsp), %r12
	.loc 1 585 2
	movq	%rdx, 1072(%rsp)
	.loc 1 585 12
	movq	%r9, %rdx
	.loc 1 585 21
	xorq	%rcx, %rdx
	.loc 1 585 31
	xorq	1272(%rsp), %rcx
	.loc 1 585 43
	orq 	%r10, %r13
	.loc 1 585 53
	xorq	%r10, %r13
	.loc 1 585 63
	notq	%rcx
	.loc 1 585 73
	andq	1280(%rsp), %rcx
	.loc 1 585 85
	xorq	%r14, %r10
	.loc 1 586 2
	xorq	%rcx, %r9
	.loc 1 586 12
	movq	%r13, %rcx
	.loc 1 586 21
	xorq	%r10, %rcx
	.loc 1 586 31
	movq	%r14, 256(%rsp)
	.loc 1 586 42
	movq	%r9, %r14
	.loc 1 586 52
	xorq	%r10, %r14
	.loc 1 586 63
	xorq	%r10, %rdx
	.loc 1 586 73
	movq	%r12, %r10
	.loc 1 586 82
	xorq	1296(%rsp), %r10
	.loc 1 587 2
	notq	%r9
	.loc 1 587 12
	andq	%rdx, %r9
	.loc 1 587 22
	orq 	1288(%rsp), %r10
	.loc 1 587 34
	xorq	%r9, %r13
	.loc 1 587 44
	xorq	1288(%rsp), %r12
	.loc 1 587 56
	movq	1304(%rsp), %rdx
	.loc 1 587 67
	movq	%r12, %r9
	.loc 1 587 76
	xorq	%rdx, %r9
	.loc 1 587 86
	movq	%r15, 528(%rsp)
	.loc 1 588 2
	movq	%r10, %r15
	.loc 1 588 11
	xorq	%r12, %r15
	.loc 1 588 21
	xorq	1096(%rsp), %r12
	.loc 1 588 33
	movq	%r8, 616(%rsp)
	.loc 1 588 44
	movq	%r9, %r8
	.loc 1 588 54
	xorq	1080(%rsp), %r8
	.loc 1 588 67
	orq 	%rdx, %r12
	.loc 1 588 77
	andq	200(%rsp), %r8
	.loc 1 588 89
	xorq	%r12, %r10
	.loc 1 589 2
	xorq	200(%rsp), %r9
	.loc 1 589 13
	xorq	%r14, %r15
	.loc 1 589 24
	movq	%r9, %r12
	.loc 1 589 33
	xorq	944(%rsp), %r12
	.loc 1 589 45
	movq	%r8, %rdx
	.loc 1 589 55
	xorq	%r9, %rdx
	.loc 1 589 65
	xorq	1064(%rsp), %r9
	.loc 1 589 76
	andq	%r10, %r15
	.loc 1 589 86
	orq 	944(%rsp), %r9
	.loc 1 590 2
	xorq	%r10, %r14
	.loc 1 590 13
	xorq	%r9, %r8
	.loc 1 590 24
	movq	%r15, %r10
	.loc 1 590 33
	xorq	%r14, %r10
	.loc 1 590 44
	movq	%r8, %r9
	.loc 1 590 54
	xorq	%r14, %r9
	.loc 1 590 65
	xorq	%r14, %rdx
	.loc 1 590 76
	xorq	%rbx, %rcx
	.loc 1 590 86
	notq	%r8
	.loc 1 591 2
	andq	%rdx, %r8
	.loc 1 591 13
	notq	%rcx
	.loc 1 591 23
	andq	%r13, %rcx
	.loc 1 591 33
	xorq	%r8, %r15
	.loc 1 591 44
	xorq	%rbx, %r13
	.loc 1 591 54
	movq	%r15, %rdx
	.loc 1 591 63
	xorq	%r13, %rdx
	.loc 1 591 73
	movq	%rcx, %r8
	.loc 1 591 83
	xorq	%r13, %r8
	.loc 1 592 2
	xorq	%r13, %r10
	.loc 1 592 12
	movq	%r11, %r13
	.loc 1 592 21
	xorq	%r8, %r13
	.loc 1 592 32
	andq	%r10, %r15
	.loc 1 592 42
	xorq	%r15, %rcx
	.loc 1 592 52
	orq 	%rcx, %r13
	.loc 1 592 62
	xorq	%rcx, %r13
	.loc 1 592 72
	xorq	%r11, %rcx
	.loc 1 592 82
	xorq	%r13, %r8
	.loc 1 593 2
	movq	%r12, %r13
	.loc 1 593 11
	xorq	928(%rsp), %r13
	.loc 1 593 23
	movq	%rbp, %r10
	.loc 1 593 32
	xorq	%r8, %r10
	.loc 1 593 43
	orq 	%r8, %rbp
	.loc 1 593 54
	movq	600(%rsp), %r14
	.loc 1 593 64
	orq 	%r14, %r13
	.loc 1 593 74
	movq	%rbp, %r8
	.loc 1 593 84
	xorq	616(%rsp), %r8
	.loc 1 594 2
	orq 	616(%rsp), %rbp
	.loc 1 594 23
	xorq	%r12, %r14
	.loc 1 594 34
	movq	%r11, 616(%rsp)
	.loc 1 594 44
	movq	528(%rsp), %r11
	.loc 1 594 54
	orq 	%r11, %rbp
	.loc 1 594 64
	movq	%rbx, 944(%rsp)
	.loc 1 594 74
	movq	824(%rsp), %rbx
	.loc 1 594 84
	movq	%r12, 760(%rsp)
	.loc 1 595 2
	movq	%r14, %r12
	.loc 1 595 12
	xorq	%rbx, %r12
	.loc 1 595 31
	xorq	%rbp, %r11
	.loc 1 595 41
	movq	%rbp, 960(%rsp)
	.loc 1 595 51
	movq	%r13, %rbp
	.loc 1 595 60
	xorq	%r14, %rbp
	.loc 1 595 71
	xorq	272(%rsp), %r14
	.loc 1 595 83
	movq	%r12, %r15
	.loc 1 596 2
	xorq	680(%rsp), %r15
	.loc 1 596 14
	notq	%r14
	.loc 1 596 26
	andq	%rbx, %r14
	.loc 1 596 37
	orq 	1104(%rsp), %r15
	.loc 1 596 49
	xorq	%r14, %r13
	.loc 1 596 60
	xorq	1104(%rsp), %r12
	.loc 1 596 72
	xorq	%r9, %rbp
	.loc 1 596 82
	movq	%r12, %r14
	.loc 1 597 2
	xorq	(%rsp), %r14
	.loc 1 597 14
	movq	%r15, %rbx
	.loc 1 597 23
	xorq	%r12, %rbx
	.loc 1 597 33
	xorq	264(%rsp), %r12
	.loc 1 597 44
	orq 	%r13, %rbp
	.loc 1 597 54
	xorq	%r13, %rbp
	.loc 1 597 64
	andq	(%rsp), %r12
	.loc 1 597 75
	xorq	%r9, %r13
	.loc 1 597 85
	xorq	%r12, %r15
	.loc 1 598 2
	movq	%rbp, %r12
	.loc 1 598 11
	xorq	%r13, %r12
	.loc 1 598 21
	movq	%r9, 856(%rsp)
	.loc 1 598 31
	movq	%r15, %r9
	.loc 1 598 40
	xorq	%r13, %r9
	.loc 1 598 50
	xorq	%r13, %rbx
	.loc 1 598 60
	movq	%r14, %r13
	.loc 1 598 70
	xorq	184(%rsp), %r13
	.loc 1 598 82
	notq	%r15
	.loc 1 599 2
	andq	%rbx, %r15
	.loc 1 599 12
	orq 	384(%rsp), %r13
	.loc 1 599 23
	xorq	%r15, %rbp
	.loc 1 599 33
	xorq	384(%rsp), %r14
	.loc 1 599 45
	movq	728(%rsp), %r15
	.loc 1 599 55
	movq	%r14, %rbx
	.loc 1 599 65
	xorq	%r15, %rbx
	.loc 1 599 75
	movq	%r11, 536(%rsp)
	.loc 1 599 85
	movq	%r13, %r11
	.loc 1 600 2
	xorq	%r14, %r11
	.loc 1 600 13
	xorq	744(%rsp), %r14
	.loc 1 600 25
	movq	%r8, 584(%rsp)
	.loc 1 600 36
	movq	%rbx, %r8
	.loc 1 600 46
	xorq	192(%rsp), %r8
	.loc 1 600 57
	andq	%r15, %r14
	.loc 1 600 68
	notq	%r8
	.loc 1 600 80
	andq	400(%rsp), %r8
	.loc 1 601 2
	xorq	%r14, %r13
	.loc 1 601 13
	xorq	400(%rsp), %rbx
	.loc 1 601 24
	xorq	%r9, %r11
	.loc 1 601 34
	movq	%rbx, %r14
	.loc 1 601 44
	xorq	368(%rsp), %r14
	.loc 1 601 56
	movq	%r8, %r15
	.loc 1 601 66
	xorq	%rbx, %r15
	.loc 1 601 76
	xorq	336(%rsp), %rbx
	.loc 1 601 87
	orq 	%r13, %r11
	.loc 1 602 2
	xorq	%r13, %r11
	.loc 1 602 12
	andq	368(%rsp), %rbx
	.loc 1 602 23
	xorq	%r13, %r9
	.loc 1 602 33
	xorq	%rbx, %r8
	.loc 1 602 44
	movq	%r11, %r13
	.loc 1 602 53
	xorq	%r9, %r13
	.loc 1 602 63
	movq	%r8, %rbx
	.loc 1 602 73
	xorq	%r9, %rbx
	.loc 1 602 83
	xorq	%r9, %r15
	.loc 1 603 2
	xorq	%rdx, %r12
	.loc 1 603 12
	andq	%r15, %r8
	.loc 1 603 23
	andq	%rbp, %r12
	.loc 1 603 33
	xorq	%r8, %r11
	.loc 1 603 44
	xorq	%rdx, %rbp
	.loc 1 603 54
	movq	%r11, %r15
	.loc 1 603 63
	xorq	%rbp, %r15
	.loc 1 603 73
	movq	%r12, %r9
	.loc 1 603 82
	xorq	%rbp, %r9
	.loc 1 604 2
	xorq	%rbp, %r13
	.loc 1 604 12
	movq	%rcx, %r8
	.loc 1 604 21
	xorq	%r9, %r8
	.loc 1 604 31
	andq	%r13, %r11
	.loc 1 604 41
	xorq	%r11, %r12
	.loc 1 604 51
	orq 	%r12, %r8
	.loc 1 604 61
	xorq	%rcx, %r12
	.loc 1 604 71
	xorq	%r8, %r9
	.loc 1 604 81
	movq	%r14, %r13
	.loc 1 605 2
	xorq	696(%rsp), %r13
	.loc 1 605 13
	movq	%r10, %r11
	.loc 1 605 22
	xorq	%r9, %r11
	.loc 1 605 32
	andq	%r9, %r10
	.loc 1 605 42
	movq	992(%rsp), %r9
	.loc 1 605 52
	orq 	%r9, %r13
	.loc 1 605 62
	xorq	%r9, %r13
	.loc 1 605 72
	movq	%r10, %r8
	.loc 1 605 81
	xorq	584(%rsp), %r8
	.loc 1 606 2
	andq	584(%rsp), %r10
	.loc 1 606 23
	xorq	%r14, %r9
	.loc 1 606 35
	andq	536(%rsp), %r10
	.loc 1 606 46
	movq	%rcx, 584(%rsp)
	.loc 1 606 56
	movq	72(%rsp), %rcx
	.loc 1 606 65
	movq	%rdx, 368(%rsp)
	.loc 1 606 75
	movq	%r9, %rdx
	.loc 1 606 85
	xorq	%rcx, %rdx
	.loc 1 607 2
	movq	%r14, 976(%rsp)
	.loc 1 607 13
	movq	%r10, %r14
	.loc 1 607 23
	xorq	536(%rsp), %r14
	.loc 1 607 35
	movq	%r13, %rbp
	.loc 1 607 44
	xorq	%r9, %rbp
	.loc 1 607 55
	xorq	560(%rsp), %r9
	.loc 1 607 67
	movq	%r10, 536(%rsp)
	.loc 1 607 77
	movq	%rdx, %r10
	.loc 1 607 86
	xorq	224(%rsp), %r10
	.loc 1 608 2
	notq	%r9
	.loc 1 608 14
	andq	%rcx, %r9
	.loc 1 608 25
	movq	656(%rsp), %rcx
	.loc 1 608 35
	orq 	%rcx, %r10
	.loc 1 608 45
	xorq	%rcx, %r10
	.loc 1 608 55
	xorq	%r9, %r13
	.loc 1 608 66
	xorq	%rcx, %rdx
	.loc 1 608 76
	xorq	%rbx, %rbp
	.loc 1 608 86
	movq	%rdx, %r9
	.loc 1 609 2
	xorq	1016(%rsp), %r9
	.loc 1 609 13
	movq	%r10, %rcx
	.loc 1 609 22
	xorq	%rdx, %rcx
	.loc 1 609 32
	xorq	472(%rsp), %rdx
	.loc 1 609 43
	notq	%rbp
	.loc 1 609 53
	andq	%r13, %rbp
	.loc 1 609 63
	andq	1016(%rsp), %rdx
	.loc 1 609 73
	xorq	%rbx, %r13
	.loc 1 609 83
	xorq	%rdx, %r10
	.loc 1 610 2
	movq	%rbp, %rdx
	.loc 1 610 11
	xorq	%r13, %rdx
	.loc 1 610 21
	movq	%rbx, 568(%rsp)
	.loc 1 610 31
	movq	%r10, %rbx
	.loc 1 610 40
	xorq	%r13, %rbx
	.loc 1 610 50
	xorq	%r13, %rcx
	.loc 1 610 60
	movq	%r9, %r13
	.loc 1 610 70
	xorq	248(%rsp), %r13
	.loc 1 610 81
	andq	%rcx, %r10
	.loc 1 611 2
	andq	912(%rsp), %r13
	.loc 1 611 13
	xorq	%r10, %rbp
	.loc 1 611 23
	xorq	912(%rsp), %r9
	.loc 1 611 35
	movq	304(%rsp), %r10
	.loc 1 611 45
	movq	%r9, %rcx
	.loc 1 611 55
	xorq	%r10, %rcx
	.loc 1 611 65
	movq	%r14, 24(%rsp)
	.loc 1 611 76
	movq	%r13, %r14
	.loc 1 611 86
	xorq	%r9, %r14
	.loc 1 612 2
	xorq	672(%rsp), %r9
	.loc 1 612 14
	movq	%r8, 904(%rsp)
	.loc 1 612 24
	movq	%rcx, %r8
	.loc 1 612 33
	xorq	920(%rsp), %r8
	.loc 1 612 44
	notq	%r9
	.loc 1 612 56
	andq	%r10, %r9
	.loc 1 612 67
	movq	112(%rsp), %r10
	.loc 1 612 77
	orq 	%r10, %r8
	.loc 1 612 87
	xorq	%r10, %r8
	.loc 1 613 2
	xorq	%r9, %r13
	.loc 1 613 13
	xorq	%r10, %rcx
	.loc 1 613 23
	xorq	%rbx, %r14
	.loc 1 613 34
	movq	%rcx, %r9
	.loc 1 613 44
	xorq	1000(%rsp), %r9
	.loc 1 613 56
	movq	%r8, %r10
	.loc 1 613 65
	xorq	%rcx, %r10
	.loc 1 613 75
	xorq	344(%rsp), %rcx
	.loc 1 613 85
	andq	%r13, %r14
	.loc 1 614 2
	orq 	1000(%rsp), %rcx
	.loc 1 614 13
	xorq	%r13, %rbx
	.loc 1 614 23
	xorq	%rcx, %r8
	.loc 1 614 33
	movq	%r14, %r13
	.loc 1 614 43
	xorq	%rbx, %r13
	.loc 1 614 53
	movq	%r8, %rcx
	.loc 1 614 62
	xorq	%rbx, %rcx
	.loc 1 614 72
	xorq	%rbx, %r10
	.loc 1 614 82
	xorq	%r15, %rdx
	.loc 1 615 2
	orq 	%r10, %r8
	.loc 1 615 12
	andq	%rbp, %rdx
	.loc 1 615 22
	xorq	%r8, %r14
	.loc 1 615 33
	xorq	%r15, %rbp
	.loc 1 615 43
	movq	%r14, %rbx
	.loc 1 615 53
	xorq	%rbp, %rbx
	.loc 1 615 63
	movq	%rdx, %r10
	.loc 1 615 72
	xorq	%rbp, %r10
	.loc 1 615 82
	xorq	%rbp, %r13
	.loc 1 615 92
	movq	%r12, %rbp
	.loc 1 616 2
	xorq	%r10, %rbp
	.loc 1 616 12
	notq	%r14
	.loc 1 616 24
	andq	%r13, %r14
	.loc 1 616 35
	xorq	%r14, %rdx
	.loc 1 616 46
	orq 	%rdx, %rbp
	.loc 1 616 56
	xorq	%rdx, %rbp
	.loc 1 616 66
	xorq	%r12, %rdx
	.loc 1 616 76
	xorq	%rbp, %r10
	.loc 1 616 86
	movq	%r9, %r13
	.loc 1 617 2
	xorq	296(%rsp), %r13
	.loc 1 617 13
	movq	%r11, %rbp
	.loc 1 617 22
	xorq	%r10, %rbp
	.loc 1 617 32
	notq	%r10
	.loc 1 617 42
	andq	%r11, %r10
	.loc 1 617 52
	movq	432(%rsp), %r14
	.loc 1 617 62
	andq	%r14, %r13
	.loc 1 617 72
	movq	%r10, %r8
	.loc 1 617 81
	xorq	904(%rsp), %r8
	.loc 1 618 2
	andq	904(%rsp), %r10
	.loc 1 618 23
	xorq	%r9, %r14
	.loc 1 618 35
	andq	24(%rsp), %r10
	.loc 1 618 46
	movq	%r12, 904(%rsp)
	.loc 1 618 56
	movq	1072(%rsp), %r12
	.loc 1 618 66
	movq	%r15, 1000(%rsp)
	.loc 1 618 76
	movq	%r14, %r11
	.loc 1 618 86
	xorq	%r12, %r11
	.loc 1 619 2
	movq	%r9, 608(%rsp)
	.loc 1 619 13
	movq	%r10, %r9
	.loc 1 619 23
	xorq	24(%rsp), %r9
	.loc 1 619 35
	movq	%r13, %r15
	.loc 1 619 44
	xorq	%r14, %r15
	.loc 1 619 55
	xorq	1240(%rsp), %r14
	.loc 1 619 67
	movq	%r10, 24(%rsp)
	.loc 1 619 77
	movq	%r11, %r10
	.loc 1 619 86
	xorq	56(%rsp), %r10
	.loc 1 620 2
	orq 	%r12, %r14
	.loc 1 620 13
	notq	%r10
	.loc 1 620 23
	andq	96(%rsp), %r10
	.loc 1 620 34
	xorq	%r14, %r13
	.loc 1 620 45
	xorq	96(%rsp), %r11
	.loc 1 620 56
	xorq	%rcx, %r15
	.loc 1 620 66
	movq	%r11, %r14
	.loc 1 620 76
	xorq	552(%rsp), %r14
	.loc 1 620 88
	movq	%r10, %r12
	.loc 1 621 2
	xorq	%r11, %r12
	.loc 1 621 12
	xorq	104(%rsp), %r11
	.loc 1 621 23
	orq 	%r13, %r15
	.loc 1 621 33
	notq	%r11
	.loc 1 621 43
	andq	552(%rsp), %r11
	.loc 1 621 54
	xorq	%rcx, %r13
	.loc 1 621 64
	xorq	%r11, %r10
	.loc 1 621 74
	movq	%r15, %r11
	.loc 1 621 83
	xorq	%r13, %r11
	.loc 1 622 2
	movq	%rcx, 320(%rsp)
	.loc 1 622 12
	movq	%r10, %rcx
	.loc 1 622 21
	xorq	%r13, %rcx
	.loc 1 622 31
	xorq	%r13, %r12
	.loc 1 622 41
	movq	%r14, %r13
	.loc 1 622 51
	xorq	88(%rsp), %r13
	.loc 1 622 62
	notq	%r12
	.loc 1 622 72
	andq	%r10, %r12
	.loc 1 622 82
	orq 	808(%rsp), %r13
	.loc 1 623 2
	xorq	%r12, %r15
	.loc 1 623 12
	xorq	808(%rsp), %r14
	.loc 1 623 24
	movq	80(%rsp), %r10
	.loc 1 623 34
	movq	%r14, %r12
	.loc 1 623 44
	xorq	%r10, %r12
	.loc 1 623 54
	movq	%r9, 80(%rsp)
	.loc 1 623 65
	movq	%r13, %r9
	.loc 1 623 75
	xorq	%r14, %r9
	.loc 1 623 87
	xorq	1088(%rsp), %r14
	.loc 1 624 2
	movq	%r8, 720(%rsp)
	.loc 1 624 12
	movq	%r12, %r8
	.loc 1 624 21
	xorq	360(%rsp), %r8
	.loc 1 624 32
	andq	%r10, %r14
	.loc 1 624 43
	notq	%r8
	.loc 1 624 53
	andq	816(%rsp), %r8
	.loc 1 624 64
	xorq	%r14, %r13
	.loc 1 624 75
	xorq	816(%rsp), %r12
	.loc 1 624 86
	xorq	%rcx, %r9
	.loc 1 625 2
	movq	%r12, %r14
	.loc 1 625 12
	xorq	416(%rsp), %r14
	.loc 1 625 24
	movq	%r14, 712(%rsp)
	.loc 1 625 35
	movq	%r8, %r14
	.loc 1 625 45
	xorq	%r12, %r14
	.loc 1 625 56
	xorq	216(%rsp), %r12
	.loc 1 625 66
	orq 	%r13, %r9
	.loc 1 625 77
	notq	%r12
	.loc 1 625 87
	andq	416(%rsp), %r12
	.loc 1 626 2
	xorq	%r13, %rcx
	.loc 1 626 12
	xorq	%r12, %r8
	.loc 1 626 22
	movq	%r9, %r13
	.loc 1 626 32
	xorq	%rcx, %r13
	.loc 1 626 42
	movq	%r8, %r12
	.loc 1 626 51
	xorq	%rcx, %r12
	.loc 1 626 61
	xorq	%rcx, %r14
	.loc 1 626 72
	xorq	%rbx, %r11
	.loc 1 626 82
	notq	%r14
	.loc 1 627 2
	andq	%r8, %r14
	.loc 1 627 13
	orq 	%r15, %r11
	.loc 1 627 23
	xorq	%r15, %r11
	.loc 1 627 33
	xorq	%r14, %r9
	.loc 1 627 45
	xorq	%rbx, %r15
	.loc 1 627 55
	movq	%r9, %rcx
	.loc 1 627 65
	xorq	%r15, %rcx
	.loc 1 627 75
	movq	%r11, %r8
	.loc 1 627 84
	xorq	%r15, %r8
	.loc 1 628 2
	xorq	%r15, %r13
	.loc 1 628 12
	movq	%rdx, %r15
	.loc 1 628 21
	xorq	%r8, %r15
	.loc 1 628 31
	notq	%r9
	.loc 1 628 43
	andq	%r13, %r9
	.loc 1 628 54
	xorq	%r9, %r11
	.loc 1 628 65
	movq	1120(%rsp), %r13
	.loc 1 628 76
	movq	528(%rsp), %r9
	.loc 1 628 87
	andq	%r9, %r13
	.loc 1 629 2
	orq 	%r11, %r15
	.loc 1 629 12
	xorq	%rdx, %r11
	.loc 1 629 22
	xorq	%r15, %r8
	.loc 1 629 32
	movq	1056(%rsp), %r15
	.loc 1 629 43
	movq	960(%rsp), %r14
	.loc 1 629 54
	orq 	%r14, %r15
	.loc 1 629 65
	xorq	%r14, %r15
	.loc 1 629 76
	notq	%rbp
	.loc 1 629 86
	andq	%r8, %rbp
	.loc 1 630 2
	movq	928(%rsp), %r8
	.loc 1 630 13
	movq	%r11, 928(%rsp)
	.loc 1 630 23
	movq	536(%rsp), %r11
	.loc 1 630 33
	andq	%r11, %r8
	.loc 1 630 43
	andq	720(%rsp), %rbp
	.loc 1 630 54
	orq 	%r8, %r13
	.loc 1 630 64
	andq	80(%rsp), %rbp
	.loc 1 630 75
	movq	696(%rsp), %r8
	.loc 1 630 85
	movq	%rdx, 696(%rsp)
	.loc 1 631 2
	movq	24(%rsp), %rdx
	.loc 1 631 12
	andq	%rdx, %r8
	.loc 1 631 22
	movq	%rcx, 24(%rsp)
	.loc 1 631 32
	movq	%rbp, %rcx
	.loc 1 631 41
	xorq	80(%rsp), %rcx
	.loc 1 631 52
	orq 	%r8, %r15
	.loc 1 631 62
	movq	%rbp, %r8
	.loc 1 631 71
	andq	296(%rsp), %r8
	.loc 1 631 82
	movq	%rbx, 296(%rsp)
	.loc 1 631 92
	movq	%rcx, %rbx
	.loc 1 632 2
	andq	952(%rsp), %rbx
	.loc 1 632 14
	orq 	%r8, %r13
	.loc 1 632 24
	orq 	%rbx, %r15
	.loc 1 632 34
	movq	1136(%rsp), %rbx
	.loc 1 632 45
	notq	%rbx
	.loc 1 632 55
	andq	%r9, %rbx
	.loc 1 632 66
	orq 	%r15, %r13
	.loc 1 632 76
	movq	%r14, %r15
	.loc 1 632 86
	orq 	1248(%rsp), %r15
	.loc 1 633 2
	movq	%r11, %r8
	.loc 1 633 11
	andq	600(%rsp), %r8
	.loc 1 633 22
	movq	%r13, 600(%rsp)
	.loc 1 633 32
	movq	%rdx, %r13
	.loc 1 633 41
	andq	992(%rsp), %r13
	.loc 1 633 52
	orq 	%r8, %rbx
	.loc 1 633 62
	notq	%r13
	.loc 1 633 72
	andq	%r15, %r13
	.loc 1 633 82
	movq	432(%rsp), %r15
	.loc 1 634 2
	notq	%r15
	.loc 1 634 12
	andq	%rbp, %r15
	.loc 1 634 22
	movq	%rcx, %r8
	.loc 1 634 31
	andq	880(%rsp), %r8
	.loc 1 634 43
	orq 	%r15, %rbx
	.loc 1 634 53
	notq	%r8
	.loc 1 634 63
	andq	%r13, %r8
	.loc 1 634 73
	movq	1128(%rsp), %r13
	.loc 1 634 84
	notq	%r13
	.loc 1 635 2
	andq	%r9, %r13
	.loc 1 635 13
	notq	%rbx
	.loc 1 635 23
	andq	%r8, %rbx
	.loc 1 635 33
	movq	%r14, %r15
	.loc 1 635 43
	orq 	1256(%rsp), %r15
	.loc 1 635 55
	movq	272(%rsp), %r8
	.loc 1 635 65
	notq	%r8
	.loc 1 635 75
	andq	%r11, %r8
	.loc 1 635 85
	movq	%rbx, 272(%rsp)
	.loc 1 636 2
	movq	%rdx, %rbx
	.loc 1 636 11
	andq	560(%rsp), %rbx
	.loc 1 636 22
	orq 	%r8, %r13
	.loc 1 636 32
	notq	%rbx
	.loc 1 636 42
	andq	%r15, %rbx
	.loc 1 636 52
	movq	1240(%rsp), %r15
	.loc 1 636 62
	notq	%r15
	.loc 1 636 72
	andq	%rbp, %r15
	.loc 1 636 82
	movq	%r9, %r8
	.loc 1 637 2
	andq	1144(%rsp), %r8
	.loc 1 637 14
	orq 	%r15, %r13
	.loc 1 637 24
	movq	%r14, %r15
	.loc 1 637 34
	orq 	1264(%rsp), %r15
	.loc 1 637 46
	xorq	%r14, %r15
	.loc 1 637 57
	notq	%r13
	.loc 1 637 67
	andq	%rbx, %r13
	.loc 1 637 77
	movq	824(%rsp), %rbx
	.loc 1 637 87
	notq	%rbx
	.loc 1 638 2
	andq	%r11, %rbx
	.loc 1 638 12
	movq	%r13, 824(%rsp)
	.loc 1 638 22
	movq	72(%rsp), %r13
	.loc 1 638 31
	notq	%r13
	.loc 1 638 41
	andq	%rdx, %r13
	.loc 1 638 51
	orq 	%rbx, %r8
	.loc 1 638 61
	orq 	%r13, %r15
	.loc 1 638 71
	movq	%rbp, %r13
	.loc 1 638 80
	andq	1072(%rsp), %r13
	.loc 1 638 91
	movq	%r9, %rbx
	.loc 1 639 2
	andq	1152(%rsp), %rbx
	.loc 1 639 14
	orq 	%r13, %r8
	.loc 1 639 24
	movq	%r14, %r13
	.loc 1 639 34
	orq 	1112(%rsp), %r13
	.loc 1 639 46
	xorq	%r14, %r13
	.loc 1 639 57
	orq 	%r8, %r15
	.loc 1 639 67
	movq	680(%rsp), %r8
	.loc 1 639 78
	notq	%r8
	.loc 1 639 88
	andq	%r11, %r8
	.loc 1 640 2
	movq	%r15, 680(%rsp)
	.loc 1 640 11
	movq	224(%rsp), %r15
	.loc 1 640 21
	notq	%r15
	.loc 1 640 31
	andq	%rdx, %r15
	.loc 1 640 41
	orq 	%r8, %rbx
	.loc 1 640 51
	orq 	%r15, %r13
	.loc 1 640 61
	movq	%rbp, %r15
	.loc 1 640 70
	andq	56(%rsp), %r15
	.loc 1 640 80
	movq	%r9, %r8
	.loc 1 641 2
	andq	1160(%rsp), %r8
	.loc 1 641 14
	orq 	%r15, %rbx
	.loc 1 641 24
	movq	%r14, %r15
	.loc 1 641 34
	orq 	872(%rsp), %r15
	.loc 1 641 46
	xorq	%r14, %r15
	.loc 1 641 57
	orq 	%rbx, %r13
	.loc 1 641 67
	movq	%r11, %rbx
	.loc 1 641 76
	andq	1104(%rsp), %rbx
	.loc 1 641 88
	movq	%r13, 1104(%rsp)
	.loc 1 642 2
	movq	%rdx, %r13
	.loc 1 642 11
	andq	656(%rsp), %r13
	.loc 1 642 22
	orq 	%rbx, %r8
	.loc 1 642 32
	orq 	%r13, %r15
	.loc 1 642 42
	movq	96(%rsp), %r13
	.loc 1 642 52
	notq	%r13
	.loc 1 642 62
	andq	%rbp, %r13
	.loc 1 642 72
	movq	%r9, %rbx
	.loc 1 642 82
	andq	1168(%rsp), %rbx
	.loc 1 643 2
	orq 	%r13, %r8
	.loc 1 643 12
	movq	%r14, %r13
	.loc 1 643 22
	orq 	1272(%rsp), %r13
	.loc 1 643 34
	orq 	%r8, %r15
	.loc 1 643 44
	movq	264(%rsp), %r8
	.loc 1 643 54
	notq	%r8
	.loc 1 643 64
	andq	%r11, %r8
	.loc 1 643 74
	movq	%r15, 264(%rsp)
	.loc 1 643 84
	movq	%rdx, %r15
	.loc 1 644 2
	andq	472(%rsp), %r15
	.loc 1 644 13
	orq 	%r8, %rbx
	.loc 1 644 23
	notq	%r15
	.loc 1 644 33
	andq	%r13, %r15
	.loc 1 644 43
	movq	%rbp, %r13
	.loc 1 644 52
	andq	104(%rsp), %r13
	.loc 1 644 63
	movq	1176(%rsp), %r8
	.loc 1 644 74
	notq	%r8
	.loc 1 644 84
	andq	%r9, %r8
	.loc 1 645 2
	orq 	%r13, %rbx
	.loc 1 645 12
	movq	%r14, %r13
	.loc 1 645 22
	orq 	1280(%rsp), %r13
	.loc 1 645 34
	notq	%rbx
	.loc 1 645 44
	andq	%r15, %rbx
	.loc 1 645 54
	movq	(%rsp), %r15
	.loc 1 645 64
	notq	%r15
	.loc 1 645 74
	andq	%r11, %r15
	.loc 1 645 84
	movq	%rbx, (%rsp)
	.loc 1 646 2
	movq	1016(%rsp), %rbx
	.loc 1 646 11
	notq	%rbx
	.loc 1 646 21
	andq	%rdx, %rbx
	.loc 1 646 31
	orq 	%r15, %r8
	.loc 1 646 41
	notq	%rbx
	.loc 1 646 51
	andq	%r13, %rbx
	.loc 1 646 61
	movq	552(%rsp), %r13
	.loc 1 646 71
	notq	%r13
	.loc 1 646 81
	andq	%rbp, %r13
	.loc 1 647 2
	movq	1184(%rsp), %r15
	.loc 1 647 13
	notq	%r15
	.loc 1 647 23
	andq	%r9, %r15
	.loc 1 647 34
	orq 	%r13, %r8
	.loc 1 647 44
	movq	%r14, %r13
	.loc 1 647 54
	orq 	1296(%rsp), %r13
	.loc 1 647 66
	notq	%r8
	.loc 1 647 76
	andq	%rbx, %r8
	.loc 1 647 86
	movq	%r11, %rbx
	.loc 1 648 2
	andq	184(%rsp), %rbx
	.loc 1 648 14
	movq	%r8, 184(%rsp)
	.loc 1 648 23
	movq	%rdx, %r8
	.loc 1 648 32
	andq	248(%rsp), %r8
	.loc 1 648 43
	orq 	%rbx, %r15
	.loc 1 648 53
	notq	%r8
	.loc 1 648 63
	andq	%r13, %r8
	.loc 1 648 73
	movq	%rbp, %r13
	.loc 1 648 82
	andq	88(%rsp), %r13
	.loc 1 649 2
	movq	1192(%rsp), %rbx
	.loc 1 649 13
	notq	%rbx
	.loc 1 649 23
	andq	%r9, %rbx
	.loc 1 649 34
	orq 	%r13, %r15
	.loc 1 649 44
	movq	%r14, %r13
	.loc 1 649 54
	orq 	1288(%rsp), %r13
	.loc 1 649 66
	xorq	%r14, %r13
	.loc 1 649 77
	notq	%r15
	.loc 1 649 87
	andq	%r8, %r15
	.loc 1 650 2
	movq	%r11, %r8
	.loc 1 650 11
	andq	384(%rsp), %r8
	.loc 1 650 22
	movq	%r15, 384(%rsp)
	.loc 1 650 32
	movq	912(%rsp), %r15
	.loc 1 650 42
	notq	%r15
	.loc 1 650 52
	andq	%rdx, %r15
	.loc 1 650 62
	orq 	%r8, %rbx
	.loc 1 650 72
	orq 	%r15, %r13
	.loc 1 650 82
	movq	%rbp, %r15
	.loc 1 651 2
	andq	808(%rsp), %r15
	.loc 1 651 13
	movq	1200(%rsp), %r8
	.loc 1 651 24
	notq	%r8
	.loc 1 651 34
	andq	%r9, %r8
	.loc 1 651 45
	orq 	%r15, %rbx
	.loc 1 651 55
	movq	%r14, %r15
	.loc 1 651 65
	orq 	1096(%rsp), %r15
	.loc 1 651 77
	xorq	%r14, %r15
	.loc 1 651 88
	orq 	%rbx, %r13
	.loc 1 652 2
	movq	%r11, %rbx
	.loc 1 652 11
	andq	744(%rsp), %rbx
	.loc 1 652 22
	movq	%r13, 744(%rsp)
	.loc 1 652 32
	movq	672(%rsp), %r13
	.loc 1 652 42
	notq	%r13
	.loc 1 652 52
	andq	%rdx, %r13
	.loc 1 652 62
	orq 	%rbx, %r8
	.loc 1 652 72
	orq 	%r13, %r15
	.loc 1 652 82
	movq	%rbp, %r13
	.loc 1 653 2
	andq	1088(%rsp), %r13
	.loc 1 653 13
	movq	1208(%rsp), %rbx
	.loc 1 653 24
	notq	%rbx
	.loc 1 653 34
	andq	%r9, %rbx
	.loc 1 653 45
	orq 	%r13, %r8
	.loc 1 653 55
	movq	%r14, %r13
	.loc 1 653 65
	orq 	1304(%rsp), %r13
	.loc 1 653 77
	xorq	%r14, %r13
	.loc 1 653 88
	orq 	%r8, %r15
	.loc 1 654 2
	movq	728(%rsp), %r8
	.loc 1 654 12
	notq	%r8
	.loc 1 654 22
	andq	%r11, %r8
	.loc 1 654 32
	movq	%r15, 728(%rsp)
	.loc 1 654 42
	movq	304(%rsp), %r15
	.loc 1 654 52
	notq	%r15
	.loc 1 654 62
	andq	%rdx, %r15
	.loc 1 654 72
	orq 	%r8, %rbx
	.loc 1 654 82
	orq 	%r15, %r13
	.loc 1 655 2
	notq	%r10
	.loc 1 655 12
	andq	%rbp, %r10
	.loc 1 655 22
	movq	1216(%rsp), %r15
	.loc 1 655 33
	notq	%r15
	.loc 1 655 43
	andq	%r9, %r15
	.loc 1 655 54
	orq 	%r10, %rbx
	.loc 1 655 64
	movq	%r14, %r10
	.loc 1 655 74
	orq 	1080(%rsp), %r10
	.loc 1 655 86
	xorq	%r14, %r10
	.loc 1 656 2
	orq 	%rbx, %r13
	.loc 1 656 12
	movq	192(%rsp), %rbx
	.loc 1 656 21
	notq	%rbx
	.loc 1 656 31
	andq	%r11, %rbx
	.loc 1 656 41
	movq	%rdx, %r8
	.loc 1 656 50
	andq	920(%rsp), %r8
	.loc 1 656 61
	orq 	%rbx, %r15
	.loc 1 656 71
	orq 	%r8, %r10
	.loc 1 656 81
	movq	360(%rsp), %rbx
	.loc 1 656 91
	notq	%rbx
	.loc 1 657 2
	andq	%rbp, %rbx
	.loc 1 657 12
	movq	1224(%rsp), %r8
	.loc 1 657 23
	notq	%r8
	.loc 1 657 33
	andq	%r9, %r8
	.loc 1 657 44
	orq 	%rbx, %r15
	.loc 1 657 54
	movq	%r14, %rbx
	.loc 1 657 64
	orq 	200(%rsp), %rbx
	.loc 1 657 75
	orq 	%r15, %r10
	.loc 1 657 85
	movq	400(%rsp), %r15
	.loc 1 658 2
	notq	%r15
	.loc 1 658 12
	andq	%r11, %r15
	.loc 1 658 22
	movq	%r10, 400(%rsp)
	.loc 1 658 31
	movq	%rdx, %r10
	.loc 1 658 40
	andq	112(%rsp), %r10
	.loc 1 658 51
	orq 	%r15, %r8
	.loc 1 658 61
	notq	%r10
	.loc 1 658 71
	andq	%rbx, %r10
	.loc 1 658 81
	movq	816(%rsp), %rbx
	.loc 1 658 91
	notq	%rbx
	.loc 1 659 2
	andq	%rbp, %rbx
	.loc 1 659 12
	movq	1232(%rsp), %r15
	.loc 1 659 23
	notq	%r15
	.loc 1 659 33
	andq	%r9, %r15
	.loc 1 659 44
	orq 	%rbx, %r8
	.loc 1 659 54
	movq	%r14, %rbx
	.loc 1 659 64
	orq 	1064(%rsp), %rbx
	.loc 1 659 75
	notq	%r8
	.loc 1 659 85
	andq	%r10, %r8
	.loc 1 660 2
	movq	%r11, %r10
	.loc 1 660 11
	andq	336(%rsp), %r10
	.loc 1 660 22
	movq	%r8, 336(%rsp)
	.loc 1 660 32
	movq	%rdx, %r8
	.loc 1 660 41
	andq	344(%rsp), %r8
	.loc 1 660 51
	orq 	%r10, %r15
	.loc 1 660 61
	notq	%r8
	.loc 1 660 71
	andq	%rbx, %r8
	.loc 1 660 81
	movq	216(%rsp), %rbx
	.loc 1 660 90
	notq	%rbx
	.loc 1 661 2
	andq	%rbp, %rbx
	.loc 1 661 12
	movq	136(%rsp), %r10
	.loc 1 661 21
	notq	%r10
	.loc 1 661 31
	andq	%r9, %r10
	.loc 1 661 42
	orq 	%rbx, %r15
	.loc 1 661 52
	movq	%r14, %rbx
	.loc 1 661 62
	orq 	152(%rsp), %rbx
	.loc 1 661 72
	notq	%r15
	.loc 1 661 82
	andq	%r8, %r15
	.loc 1 661 92
	movq	%r11, %r8
	.loc 1 662 2
	andq	760(%rsp), %r8
	.loc 1 662 13
	movq	%r15, 760(%rsp)
	.loc 1 662 22
	movq	976(%rsp), %r15
	.loc 1 662 32
	notq	%r15
	.loc 1 662 42
	andq	%rdx, %r15
	.loc 1 662 52
	orq 	%r8, %r10
	.loc 1 662 62
	notq	%r15
	.loc 1 662 72
	andq	%rbx, %r15
	.loc 1 662 82
	movq	608(%rsp), %rbx
	.loc 1 663 2
	notq	%rbx
	.loc 1 663 12
	andq	%rbp, %rbx
	.loc 1 663 22
	movq	712(%rsp), %r8
	.loc 1 663 32
	notq	%r8
	.loc 1 663 42
	andq	%rcx, %r8
	.loc 1 663 52
	orq 	%rbx, %r10
	.loc 1 663 62
	notq	%r8
	.loc 1 663 72
	andq	%r15, %r8
	.loc 1 663 82
	movq	%r9, %rbx
	.loc 1 664 2
	andq	176(%rsp), %rbx
	.loc 1 664 13
	notq	%r10
	.loc 1 664 23
	andq	%r8, %r10
	.loc 1 664 33
	movq	%r14, %r15
	.loc 1 664 43
	orq 	256(%rsp), %r15
	.loc 1 664 54
	xorq	%r14, %r15
	.loc 1 664 65
	movq	856(%rsp), %r8
	.loc 1 664 75
	notq	%r8
	.loc 1 664 85
	andq	%r11, %r8
	.loc 1 665 2
	movq	%r13, 856(%rsp)
	.loc 1 665 11
	movq	%rdx, %r13
	.loc 1 665 20
	andq	568(%rsp), %r13
	.loc 1 665 31
	orq 	%r8, %rbx
	.loc 1 665 41
	orq 	%r13, %r15
	.loc 1 665 51
	movq	320(%rsp), %r13
	.loc 1 665 61
	notq	%r13
	.loc 1 665 71
	andq	%rbp, %r13
	.loc 1 665 81
	notq	%r12
	.loc 1 665 91
	andq	%rcx, %r12
	.loc 1 666 2
	orq 	%r13, %rbx
	.loc 1 666 12
	orq 	%r12, %r15
	.loc 1 666 22
	movq	144(%rsp), %r13
	.loc 1 666 32
	notq	%r13
	.loc 1 666 42
	andq	%r9, %r13
	.loc 1 666 53
	orq 	%r15, %rbx
	.loc 1 666 63
	movq	%r14, %r12
	.loc 1 666 73
	orq 	944(%rsp), %r12
	.loc 1 666 84
	movq	368(%rsp), %r15
	.loc 1 667 2
	notq	%r15
	.loc 1 667 12
	andq	%r11, %r15
	.loc 1 667 22
	movq	1000(%rsp), %r8
	.loc 1 667 32
	notq	%r8
	.loc 1 667 42
	andq	%rdx, %r8
	.loc 1 667 52
	orq 	%r15, %r13
	.loc 1 667 62
	notq	%r8
	.loc 1 667 72
	andq	%r12, %r8
	.loc 1 667 82
	movq	%rbp, %r12
	.loc 1 668 2
	andq	296(%rsp), %r12
	.loc 1 668 13
	movq	%rcx, %r15
	.loc 1 668 22
	andq	24(%rsp), %r15
	.loc 1 668 33
	orq 	%r12, %r13
	.loc 1 668 43
	notq	%r15
	.loc 1 668 53
	andq	%r8, %r15
	.loc 1 668 63
	andq	392(%rsp), %r9
	.loc 1 668 74
	notq	%r13
	.loc 1 668 84
	andq	%r15, %r13
	.loc 1 669 2
	movq	%r14, %r12
	.loc 1 669 12
	orq 	616(%rsp), %r12
	.loc 1 669 23
	movq	%r11, %r15
	.loc 1 669 32
	andq	584(%rsp), %r15
	.loc 1 669 43
	movq	904(%rsp), %r8
	.loc 1 669 53
	notq	%r8
	.loc 1 669 63
	andq	%rdx, %r8
	.loc 1 669 73
	orq 	%r15, %r9
	.loc 1 669 84
	notq	%r8
	.loc 1 670 2
	andq	%r12, %r8
	.loc 1 670 12
	movq	%rbp, %r12
	.loc 1 670 21
	andq	696(%rsp), %r12
	.loc 1 670 32
	movq	928(%rsp), %r15
	.loc 1 670 42
	notq	%r15
	.loc 1 670 52
	andq	%rcx, %r15
	.loc 1 670 62
	orq 	%r12, %r9
	.loc 1 670 73
	notq	%r15
	.loc 1 670 83
	andq	%r8, %r15
	.loc 1 671 2
	orq 	%rdx, %r14
	.loc 1 671 13
	xorq	%rdx, %r14
	.loc 1 671 24
	notq	%r9
	.loc 1 671 36
	andq	%r15, %r9
	.loc 1 671 47
	orq 	%rcx, %r14
	.loc 1 671 58
	xorq	%rcx, %r14
	.loc 1 671 69
	orq 	%rdx, %r11
	.loc 1 671 79
	orq 	%rcx, %rbp
	.loc 1 671 89
	movq	%r10, %rcx
	.loc 1 672 2
	xorq	600(%rsp), %rcx
	.loc 1 672 13
	movq	272(%rsp), %r12
	.loc 1 672 23
	movq	%r10, %rdx
	.loc 1 672 32
	xorq	%r12, %rdx
	.loc 1 672 42
	andq	%r12, %rcx
	.loc 1 672 52
	movq	680(%rsp), %r15
	.loc 1 672 61
	movq	%rdx, %r8
	.loc 1 672 70
	xorq	%r15, %r8
	.loc 1 672 80
	movq	%rbp, 272(%rsp)
	.loc 1 672 89
	movq	%rcx, %rbp
	.loc 1 673 2
	xorq	%rdx, %rbp
	.loc 1 673 12
	xorq	824(%rsp), %rdx
	.loc 1 673 23
	movq	%r11, 928(%rsp)
	.loc 1 673 32
	movq	%r8, %r11
	.loc 1 673 41
	xorq	1104(%rsp), %r11
	.loc 1 673 51
	orq 	%r15, %rdx
	.loc 1 673 61
	movq	%r14, 696(%rsp)
	.loc 1 673 71
	movq	264(%rsp), %r14
	.loc 1 673 82
	orq 	%r14, %r11
	.loc 1 674 2
	xorq	%rdx, %rcx
	.loc 1 674 12
	xorq	%r14, %r8
	.loc 1 674 23
	xorq	%rbx, %rbp
	.loc 1 674 33
	movq	%r8, %rdx
	.loc 1 674 42
	xorq	184(%rsp), %rdx
	.loc 1 674 52
	movq	%r11, %r14
	.loc 1 674 62
	xorq	%r8, %r14
	.loc 1 674 73
	xorq	(%rsp), %r8
	.loc 1 674 84
	orq 	%rcx, %rbp
	.loc 1 675 2
	xorq	%rcx, %rbp
	.loc 1 675 12
	notq	%r8
	.loc 1 675 22
	andq	184(%rsp), %r8
	.loc 1 675 32
	xorq	%rbx, %rcx
	.loc 1 675 42
	xorq	%r8, %r11
	.loc 1 675 52
	movq	%rbp, %r8
	.loc 1 675 61
	xorq	%rcx, %r8
	.loc 1 675 71
	movq	%r11, %r15
	.loc 1 675 80
	xorq	%rcx, %r15
	.loc 1 675 90
	xorq	%rcx, %r14
	.loc 1 676 2
	movq	%r13, %rcx
	.loc 1 676 11
	xorq	%r8, %rcx
	.loc 1 676 21
	notq	%r11
	.loc 1 676 31
	andq	%r14, %r11
	.loc 1 676 42
	xorq	%rdx, %r10
	.loc 1 676 52
	xorq	%r11, %rbp
	.loc 1 676 62
	xorq	%r15, %rbx
	.loc 1 676 72
	orq 	%rbp, %rcx
	.loc 1 676 82
	xorq	%rbp, %rcx
	.loc 1 677 2
	xorq	%r13, %rbp
	.loc 1 677 12
	xorq	%rcx, %r8
	.loc 1 677 22
	xorq	%rbp, %r13
	.loc 1 677 32
	orq 	%r8, %r9
	.loc 1 677 43
	movq	600(%rsp), %rcx
	.loc 1 677 53
	xorq	384(%rsp), %rcx
	.loc 1 677 64
	orq 	%r9, %r10
	.loc 1 677 75
	xorq	%r9, %r10
	.loc 1 677 86
	orq 	%r9, %rbx
	.loc 1 678 2
	xorq	%r9, %rbx
	.loc 1 678 13
	xorq	%r10, %rdx
	.loc 1 678 23
	xorq	%rbx, %r15
	.loc 1 678 33
	orq 	%r9, %r13
	.loc 1 678 44
	orq 	%r9, %rcx
	.loc 1 678 55
	xorq	%r13, %rbp
	.loc 1 678 65
	xorq	384(%rsp), %rcx
	.loc 1 678 76
	xorq	744(%rsp), %r12
	.loc 1 678 87
	movq	824(%rsp), %r13
	.loc 1 679 2
	xorq	728(%rsp), %r13
	.loc 1 679 13
	orq 	%r9, %r12
	.loc 1 679 24
	orq 	%r9, %r13
	.loc 1 679 35
	xorq	744(%rsp), %r12
	.loc 1 679 46
	xorq	728(%rsp), %r13
	.loc 1 679 57
	movq	680(%rsp), %rbx
	.loc 1 679 66
	xorq	856(%rsp), %rbx
	.loc 1 679 76
	movq	1104(%rsp), %r10
	.loc 1 679 85
	xorq	400(%rsp), %r10
	.loc 1 680 2
	orq 	%r9, %rbx
	.loc 1 680 13
	xorq	%r9, %rbx
	.loc 1 680 24
	orq 	%r9, %r10
	.loc 1 680 35
	xorq	%r9, %r10
	.loc 1 680 46
	xorq	856(%rsp), %rbx
	.loc 1 680 56
	xorq	400(%rsp), %r10
	.loc 1 680 66
	movq	264(%rsp), %r11
	.loc 1 680 76
	xorq	336(%rsp), %r11
	.loc 1 680 87
	movq	(%rsp), %r8
	.loc 1 681 2
	xorq	760(%rsp), %r8
	.loc 1 681 12
	orq 	%r9, %r11
	.loc 1 681 23
	orq 	%r9, %r8
	.loc 1 681 34
	xorq	%r9, %r8
	.loc 1 681 45
	xorq	336(%rsp), %r11
	.loc 1 681 56
	xorq	760(%rsp), %r8
	.loc 1 681 66
	movq	%rdx, %r14
	.loc 1 681 76
	xorq	%rcx, %r14
	.loc 1 681 87
	movq	%r9, 760(%rsp)
	.loc 1 682 2
	movq	%rdx, %r9
	.loc 1 682 12
	xorq	%r12, %r9
	.loc 1 682 23
	andq	%r12, %r14
	.loc 1 682 34
	movq	%r8, 336(%rsp)
	.loc 1 682 43
	movq	%rbx, %r8
	.loc 1 682 52
	xorq	%r9, %r8
	.loc 1 682 63
	movq	%r12, (%rsp)
	.loc 1 682 72
	movq	%r14, %r12
	.loc 1 682 82
	xorq	%r9, %r12
	.loc 1 683 2
	xorq	%r13, %r9
	.loc 1 683 13
	movq	%r13, 264(%rsp)
	.loc 1 683 22
	movq	%r15, %r13
	.loc 1 683 31
	xorq	%r12, %r13
	.loc 1 683 41
	orq 	%r9, %rbx
	.loc 1 683 52
	xorq	%r8, %rdx
	.loc 1 683 62
	xorq	%rbx, %r14
	.loc 1 683 73
	notq	%r13
	.loc 1 683 83
	andq	%r14, %r13
	.loc 1 684 2
	xorq	%r15, %r14
	.loc 1 684 13
	xorq	%r13, %r12
	.loc 1 684 23
	xorq	%r14, %r15
	.loc 1 684 34
	orq 	%r12, %rbp
	.loc 1 684 44
	xorq	%r10, %rcx
	.loc 1 684 54
	orq 	%rbp, %rdx
	.loc 1 684 64
	orq 	%rbp, %r15
	.loc 1 684 74
	xorq	%rbp, %r15
	.loc 1 684 84
	xorq	%rdx, %r8
	.loc 1 685 2
	xorq	%r15, %r14
	.loc 1 685 13
	orq 	%rbp, %rcx
	.loc 1 685 23
	xorq	%rbp, %rcx
	.loc 1 685 33
	movq	%r11, %rdx
	.loc 1 685 42
	xorq	(%rsp), %rdx
	.loc 1 685 52
	xorq	%rcx, %r10
	.loc 1 685 62
	orq 	%rbp, %rdx
	.loc 1 685 72
	movq	264(%rsp), %rcx
	.loc 1 685 81
	xorq	336(%rsp), %rcx
	.loc 1 685 91
	xorq	%rdx, %r11
	.loc 1 686 2
	orq 	%rbp, %rcx
	.loc 1 686 12
	xorq	%rbp, %rcx
	.loc 1 686 22
	movq	%r8, %rdx
	.loc 1 686 31
	xorq	%r10, %rdx
	.loc 1 686 41
	xorq	336(%rsp), %rcx
	.loc 1 686 51
	orq 	%r11, %rdx
	.loc 1 686 61
	xorq	%r8, %r11
	.loc 1 686 71
	xorq	%r10, %rdx
	.loc 1 686 81
	xorq	%r11, %r8
	.loc 1 686 91
	notq	%rdx
	.loc 1 687 2
	andq	%r14, %rdx
	.loc 1 687 13
	xorq	%rcx, %r10
	.loc 1 687 23
	notq	%r8
	.loc 1 687 33
	andq	%rdx, %r8
	.loc 1 687 43
	notq	%r10
	.loc 1 687 53
	andq	%rdx, %r10
	.loc 1 687 63
	xorq	%r8, %r11
	.loc 1 687 73
	xorq	%r10, %rcx
	.loc 1 687 83
	movq	168(%rsp), %rbx
	.loc 1 688 2
	orq 	%rbx, %rdx
	.loc 1 688 12
	notq	%rcx
	.loc 1 688 22
	andq	%r11, %rcx
	.loc 1 688 32
	orq 	%rbx, %rbp
	.loc 1 688 42
	xorq	%rbx, %rbp
	.loc 1 688 52
	movq	%rbp, 64(%rsi)
	.loc 1 688 77
	orq 	%rbx, %rcx
	.loc 1 688 87
	movq	%rbx, %r10
	.loc 1 689 2
	orq 	760(%rsp), %r10
	.loc 1 689 12
	xorq	%rbx, %r10
	.loc 1 689 22
	movq	%r10, 96(%rsi)
	.loc 1 689 47
	movq	%rbx, %r10
	.loc 1 689 56
	orq 	696(%rsp), %r10
	.loc 1 689 66
	movq	%rbx, %r11
	.loc 1 689 75
	orq 	928(%rsp), %r11
	.loc 1 689 85
	xorq	%rbx, %r11
	.loc 1 690 2
	movq	%r11, 160(%rsi)
	.loc 1 690 28
	notq	%rbx
	.loc 1 690 38
	andq	272(%rsp), %rbx
	.loc 1 690 48
	movq	%rbx, 192(%rsi)
	.loc 1 690 74
	notq	%rcx
	.loc 1 691 2
	movq	%rcx, (%rsi)
	.loc 1 691 26
	notq	%rdx
	.loc 1 691 36
	movq	%rdx, 32(%rsi)
	.loc 1 691 61
	notq	%r10
	.loc 1 691 71
	movq	%r10, 128(%rsi)
	.loc 1 701 4
	addq	$8, %rdi
	.loc 1 702 4
	addq	$8, %rsi
	.loc 1 703 4
	incq	%rax
	.loc 1 699 2
Lgaussct_jasmin_bliss128_portable$1:
	.loc 1 699 9
	cmpq	$4, %rax
	.loc 1 699 2
	jb  	Lgaussct_jasmin_bliss128_portable$2
	.loc 1 704 3
	movq	1312(%rsp), %rbx
	.loc 1 704 3
	movq	1320(%rsp), %rbp
	.loc 1 704 3
	movq	1328(%rsp), %r12
	.loc 1 704 3
	movq	1336(%rsp), %r13
	.loc 1 704 3
	movq	1344(%rsp), %r14
	.loc 1 704 3
	movq	1352(%rsp), %r15
	.loc 1 704 3
	movq	1360(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$gaussct_jasmin_bliss128_ONES:
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.section	".note.GNU-stack", "", %progbits
