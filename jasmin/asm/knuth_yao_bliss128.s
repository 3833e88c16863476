# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: dd81ca0ca3639e5ceeee05d1890a8aff5798507fe706ba97567b37aa91d76ed4
# assembly-sha256: 86609dee05d9510a8d6e41de92681434978a1c848ea12c070da24440ecbd5c4e
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_bliss128_avx2
	.global	gaussct_jasmin_bliss128_portable
	.type	gaussct_jasmin_bliss128_avx2, %function
gaussct_jasmin_bliss128_avx2:
	.file 1 "knuth_yao_bliss128.jazz"
	.loc 1 708 0
	movq	%rsp, %r10
	.loc 1 708 0
	leaq	-5120(%rsp), %rsp
	.loc 1 708 0
	andq	$-32, %rsp
	.loc 1 711 2
	lfence
	.loc 1 711 2
	movq	$0, %rax
	.loc 1 723 2
	vmovdqu	(%rdi), %ymm0
	.loc 1 723 26
	vpand	64(%rdi), %ymm0, %ymm12
	.loc 1 723 56
	vmovdqu	32(%rdi), %ymm11
	.loc 1 724 2
	vpand	96(%rdi), %ymm11, %ymm1
	.loc 1 724 32
	vpand	128(%rdi), %ymm12, %ymm12
	.loc 1 724 63
	vpand	160(%rdi), %ymm1, %ymm1
	.loc 1 725 2
	vpand	192(%rdi), %ymm12, %ymm12
	.loc 1 725 33
	vpand	224(%rdi), %ymm1, %ymm1
	.loc 1 725 64
	vpand	256(%rdi), %ymm12, %ymm12
	.loc 1 726 2
	vpand	288(%rdi), %ymm1, %ymm1
	.loc 1 726 33
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 726 47
	vmovdqu	384(%rdi), %ymm1
	.loc 1 727 2
	vpor	416(%rdi), %ymm1, %ymm2
	.loc 1 727 33
	vpand	352(%rdi), %ymm2, %ymm2
	.loc 1 727 64
	vpand	320(%rdi), %ymm2, %ymm2
	.loc 1 728 2
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 728 16
	vpand	320(%rdi), %ymm1, %ymm13
	.loc 1 728 47
	vmovdqu	352(%rdi), %ymm14
	.loc 1 729 2
	vpand	416(%rdi), %ymm14, %ymm9
	.loc 1 729 33
	vpand	448(%rdi), %ymm13, %ymm13
	.loc 1 729 64
	vpand	480(%rdi), %ymm9, %ymm9
	.loc 1 730 2
	vpand	512(%rdi), %ymm13, %ymm13
	.loc 1 730 33
	vpand	544(%rdi), %ymm9, %ymm9
	.loc 1 730 64
	vpand	576(%rdi), %ymm13, %ymm13
	.loc 1 731 2
	vpand	608(%rdi), %ymm9, %ymm9
	.loc 1 731 33
	vpand	640(%rdi), %ymm13, %ymm13
	.loc 1 731 64
	vpand	672(%rdi), %ymm9, %ymm9
	.loc 1 732 2
	vpand	704(%rdi), %ymm13, %ymm13
	.loc 1 732 33
	vpand	736(%rdi), %ymm9, %ymm9
	.loc 1 732 64
	vpand	768(%rdi), %ymm13, %ymm13
	.loc 1 733 2
	vpand	800(%rdi), %ymm9, %ymm9
	.loc 1 733 33
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 733 47
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 733 61
	vmovdqu	960(%rdi), %ymm13
	.loc 1 734 2
	vpor	992(%rdi), %ymm13, %ymm9
	.loc 1 734 33
	vpand	928(%rdi), %ymm9, %ymm9
	.loc 1 734 64
	vpand	896(%rdi), %ymm9, %ymm9
	.loc 1 735 2
	vpor	864(%rdi), %ymm9, %ymm9
	.loc 1 735 33
	vpand	832(%rdi), %ymm9, %ymm9
	.loc 1 735 64
	vpand	%ymm12, %ymm9, %ymm9
	.loc 1 736 2
	vmovdqu	832(%rdi), %ymm7
	.loc 1 736 28
	vpand	896(%rdi), %ymm7, %ymm3
	.loc 1 736 59
	vmovdqu	864(%rdi), %ymm6
	.loc 1 737 2
	vpand	928(%rdi), %ymm6, %ymm10
	.loc 1 737 35
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 737 49
	vpand	992(%rdi), %ymm10, %ymm10
	.loc 1 738 2
	vpand	1024(%rdi), %ymm3, %ymm3
	.loc 1 738 34
	vpand	1056(%rdi), %ymm10, %ymm10
	.loc 1 738 68
	vpand	1088(%rdi), %ymm3, %ymm3
	.loc 1 739 2
	vpand	1120(%rdi), %ymm10, %ymm10
	.loc 1 739 36
	vpand	1152(%rdi), %ymm3, %ymm3
	.loc 1 740 2
	vpand	1184(%rdi), %ymm10, %ymm10
	.loc 1 740 36
	vpand	1216(%rdi), %ymm3, %ymm3
	.loc 1 741 2
	vpand	1248(%rdi), %ymm10, %ymm10
	.loc 1 741 36
	vpand	1280(%rdi), %ymm3, %ymm3
	.loc 1 742 2
	vpand	1312(%rdi), %ymm10, %ymm10
	.loc 1 742 36
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 742 51
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 742 65
	vmovdqu	1376(%rdi), %ymm3
	.loc 1 743 2
	vpor	1408(%rdi), %ymm3, %ymm10
	.loc 1 743 35
	vpand	1344(%rdi), %ymm10, %ymm10
	.loc 1 743 69
	vpand	%ymm12, %ymm10, %ymm10
	.loc 1 744 2
	vmovdqu	1344(%rdi), %ymm15
	.loc 1 744 30
	vpand	1408(%rdi), %ymm15, %ymm4
	.loc 1 744 64
	vpand	1440(%rdi), %ymm3, %ymm8
	.loc 1 745 2
	vpand	1472(%rdi), %ymm4, %ymm4
	.loc 1 745 36
	vpand	1504(%rdi), %ymm8, %ymm8
	.loc 1 746 2
	vpand	1536(%rdi), %ymm4, %ymm4
	.loc 1 746 36
	vpand	1568(%rdi), %ymm8, %ymm8
	.loc 1 747 2
	vpand	1600(%rdi), %ymm4, %ymm4
	.loc 1 747 36
	vpand	1632(%rdi), %ymm8, %ymm8
	.loc 1 748 2
	vpand	1664(%rdi), %ymm4, %ymm4
	.loc 1 748 36
	vpand	1696(%rdi), %ymm8, %ymm8
	.loc 1 749 2
	vpand	1728(%rdi), %ymm4, %ymm4
	.loc 1 749 36
	vpand	1760(%rdi), %ymm8, %ymm8
	.loc 1 750 2
	vpand	1792(%rdi), %ymm4, %ymm4
	.loc 1 750 36
	vpand	1824(%rdi), %ymm8, %ymm8
	.loc 1 750 70
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 751 2
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 751 17
	vmovdqu	1984(%rdi), %ymm4
	.loc 1 751 45
	vpor	2016(%rdi), %ymm4, %ymm8
	.loc 1 752 2
	vpor	1952(%rdi), %ymm8, %ymm8
	.loc 1 752 36
	vpor	1920(%rdi), %ymm8, %ymm8
	.loc 1 753 2
	vpor	1888(%rdi), %ymm8, %ymm8
	.loc 1 753 36
	vpand	1856(%rdi), %ymm8, %ymm8
	.loc 1 753 70
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 754 2
	vmovdqu	1856(%rdi), %ymm5
	.loc 1 754 30
	vpand	1920(%rdi), %ymm5, %ymm11
	.loc 1 754 63
	vmovdqu	1888(%rdi), %ymm0
	.loc 1 755 2
	vpand	1952(%rdi), %ymm0, %ymm13
	.loc 1 755 34
	vpand	%ymm4, %ymm11, %ymm11
	.loc 1 755 49
	vpand	2016(%rdi), %ymm13, %ymm13
	.loc 1 756 2
	vpand	2048(%rdi), %ymm11, %ymm11
	.loc 1 756 34
	vpand	2080(%rdi), %ymm13, %ymm13
	.loc 1 756 66
	vpand	2112(%rdi), %ymm11, %ymm11
	.loc 1 757 2
	vpand	2144(%rdi), %ymm13, %ymm13
	.loc 1 757 34
	vpand	2176(%rdi), %ymm11, %ymm11
	.loc 1 757 66
	vpand	2208(%rdi), %ymm13, %ymm13
	.loc 1 758 2
	vpand	2240(%rdi), %ymm11, %ymm11
	.loc 1 758 34
	vpand	2272(%rdi), %ymm13, %ymm13
	.loc 1 758 66
	vpand	2304(%rdi), %ymm11, %ymm11
	.loc 1 759 2
	vpand	2336(%rdi), %ymm13, %ymm13
	.loc 1 759 34
	vpand	%ymm13, %ymm11, %ymm11
	.loc 1 759 48
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 759 62
	vpand	2368(%rdi), %ymm12, %ymm11
	.loc 1 760 2
	vmovdqu	2368(%rdi), %ymm13
	.loc 1 760 29
	vpand	2432(%rdi), %ymm13, %ymm4
	.loc 1 760 62
	vmovdqu	2400(%rdi), %ymm1
	.loc 1 761 2
	vpand	2464(%rdi), %ymm1, %ymm0
	.loc 1 761 34
	vpand	2496(%rdi), %ymm4, %ymm4
	.loc 1 761 68
	vpand	2528(%rdi), %ymm0, %ymm0
	.loc 1 762 2
	vpand	2560(%rdi), %ymm4, %ymm4
	.loc 1 762 36
	vpand	2592(%rdi), %ymm0, %ymm0
	.loc 1 763 2
	vpand	2624(%rdi), %ymm4, %ymm4
	.loc 1 763 36
	vpand	2656(%rdi), %ymm0, %ymm0
	.loc 1 764 2
	vpand	2688(%rdi), %ymm4, %ymm4
	.loc 1 764 36
	vpand	2720(%rdi), %ymm0, %ymm0
	.loc 1 765 2
	vpand	2752(%rdi), %ymm4, %ymm4
	.loc 1 765 36
	vpand	2784(%rdi), %ymm0, %ymm0
	.loc 1 766 2
	vpand	2816(%rdi), %ymm4, %ymm4
	.loc 1 766 36
	vpand	2848(%rdi), %ymm0, %ymm0
	.loc 1 766 68
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 766 84
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 767 2
	vmovdqu	3008(%rdi), %ymm0
	.loc 1 767 29
	vpor	3040(%rdi), %ymm0, %ymm4
	.loc 1 767 62
	vpand	2976(%rdi), %ymm4, %ymm4
	.loc 1 768 2
	vpand	2944(%rdi), %ymm4, %ymm4
	.loc 1 768 36
	vpand	2912(%rdi), %ymm4, %ymm4
	.loc 1 769 2
	vpor	2880(%rdi), %ymm4, %ymm4
	.loc 1 769 36
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 769 52
	vmovdqu	2880(%rdi), %ymm1
	.loc 1 770 2
	vpand	2944(%rdi), %ymm1, %ymm3
	.loc 1 770 34
	vmovdqu	2912(%rdi), %ymm6
	.loc 1 770 62
	vpand	2976(%rdi), %ymm6, %ymm14
	.loc 1 771 2
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 771 16
	vpand	3040(%rdi), %ymm14, %ymm14
	.loc 1 771 48
	vpand	3072(%rdi), %ymm3, %ymm3
	.loc 1 772 2
	vpand	3104(%rdi), %ymm14, %ymm14
	.loc 1 772 34
	vpand	3136(%rdi), %ymm3, %ymm3
	.loc 1 772 66
	vpand	3168(%rdi), %ymm14, %ymm14
	.loc 1 773 2
	vpand	3200(%rdi), %ymm3, %ymm3
	.loc 1 773 34
	vpand	3232(%rdi), %ymm14, %ymm14
	.loc 1 773 66
	vpand	3264(%rdi), %ymm3, %ymm3
	.loc 1 774 2
	vpand	3296(%rdi), %ymm14, %ymm14
	.loc 1 774 34
	vpand	3328(%rdi), %ymm3, %ymm3
	.loc 1 774 66
	vpand	3360(%rdi), %ymm14, %ymm14
	.loc 1 775 2
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 775 16
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 775 30
	vmovdqu	3520(%rdi), %ymm14
	.loc 1 775 57
	vpand	3552(%rdi), %ymm14, %ymm3
	.loc 1 776 2
	vpand	3488(%rdi), %ymm3, %ymm3
	.loc 1 776 34
	vpor	3456(%rdi), %ymm3, %ymm3
	.loc 1 776 66
	vpand	3424(%rdi), %ymm3, %ymm3
	.loc 1 777 2
	vpor	3392(%rdi), %ymm3, %ymm3
	.loc 1 777 34
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 777 48
	vpxor	%ymm9, %ymm2, %ymm3
	.loc 1 777 62
	vpxor	%ymm10, %ymm9, %ymm14
	.loc 1 777 77
	vpxor	%ymm8, %ymm10, %ymm0
	.loc 1 778 2
	vpxor	%ymm11, %ymm8, %ymm6
	.loc 1 778 18
	vpxor	%ymm4, %ymm11, %ymm1
	.loc 1 778 33
	vpxor	%ymm12, %ymm4, %ymm13
	.loc 1 778 48
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 778 63
	vpxor	%ymm4, %ymm9, %ymm9
	.loc 1 778 78
	vpxor	%ymm3, %ymm10, %ymm10
	.loc 1 779 2
	vpxor	%ymm8, %ymm10, %ymm10
	.loc 1 779 19
	vpxor	%ymm10, %ymm11, %ymm11
	.loc 1 779 34
	vpxor	%ymm11, %ymm4, %ymm4
	.loc 1 779 50
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 779 66
	vpand	320(%rdi), %ymm3, %ymm11
	.loc 1 780 2
	vpand	%ymm14, %ymm7, %ymm10
	.loc 1 780 17
	vpandn	%ymm2, %ymm10, %ymm10
	.loc 1 780 45
	vmovdqu	%ymm8, (%rsp)
	.loc 1 780 55
	vpand	%ymm0, %ymm15, %ymm8
	.loc 1 780 71
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 781 2
	vpand	%ymm6, %ymm5, %ymm8
	.loc 1 781 19
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 781 48
	vpand	2368(%rdi), %ymm1, %ymm10
	.loc 1 781 81
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 782 2
	vpand	2880(%rdi), %ymm13, %ymm10
	.loc 1 782 35
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 782 64
	vpand	3392(%rdi), %ymm12, %ymm8
	.loc 1 783 2
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 783 17
	vpandn	%ymm10, %ymm11, %ymm11
	.loc 1 783 44
	vpand	352(%rdi), %ymm3, %ymm10
	.loc 1 784 2
	vpand	864(%rdi), %ymm14, %ymm8
	.loc 1 784 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 784 62
	vmovdqu	%ymm11, 32(%rsp)
	.loc 1 785 2
	vpand	1376(%rdi), %ymm0, %ymm11
	.loc 1 785 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 785 50
	vpand	1888(%rdi), %ymm6, %ymm11
	.loc 1 786 2
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 786 29
	vpand	2400(%rdi), %ymm1, %ymm8
	.loc 1 786 62
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 787 2
	vpand	2912(%rdi), %ymm13, %ymm8
	.loc 1 787 35
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 787 63
	vpand	3424(%rdi), %ymm12, %ymm11
	.loc 1 788 2
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 788 18
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 788 47
	vpand	384(%rdi), %ymm3, %ymm11
	.loc 1 789 2
	vpand	896(%rdi), %ymm14, %ymm8
	.loc 1 789 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 789 62
	vmovdqu	%ymm10, 64(%rsp)
	.loc 1 790 2
	vpand	1408(%rdi), %ymm0, %ymm10
	.loc 1 790 35
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 790 50
	vpand	1920(%rdi), %ymm6, %ymm10
	.loc 1 791 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 791 31
	vpand	2432(%rdi), %ymm1, %ymm8
	.loc 1 791 64
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 792 2
	vpand	2944(%rdi), %ymm13, %ymm8
	.loc 1 792 35
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 792 64
	vpand	3456(%rdi), %ymm12, %ymm10
	.loc 1 793 2
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 793 17
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 793 44
	vpand	416(%rdi), %ymm3, %ymm10
	.loc 1 794 2
	vpand	928(%rdi), %ymm14, %ymm8
	.loc 1 794 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 794 62
	vmovdqu	%ymm11, 96(%rsp)
	.loc 1 795 2
	vpand	1440(%rdi), %ymm0, %ymm11
	.loc 1 795 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 795 50
	vpand	1952(%rdi), %ymm6, %ymm11
	.loc 1 796 2
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 796 29
	vpand	2464(%rdi), %ymm1, %ymm8
	.loc 1 796 62
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 797 2
	vpand	2976(%rdi), %ymm13, %ymm8
	.loc 1 797 35
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 797 63
	vpand	3488(%rdi), %ymm12, %ymm11
	.loc 1 798 2
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 798 18
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 798 47
	vpand	448(%rdi), %ymm3, %ymm11
	.loc 1 799 2
	vpand	960(%rdi), %ymm14, %ymm8
	.loc 1 799 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 799 62
	vmovdqu	%ymm10, 128(%rsp)
	.loc 1 800 2
	vpand	1472(%rdi), %ymm0, %ymm10
	.loc 1 800 35
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 800 50
	vpand	1984(%rdi), %ymm6, %ymm10
	.loc 1 801 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 801 31
	vpand	2496(%rdi), %ymm1, %ymm8
	.loc 1 801 64
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 802 2
	vpand	3008(%rdi), %ymm13, %ymm8
	.loc 1 802 35
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 802 64
	vpand	3520(%rdi), %ymm12, %ymm10
	.loc 1 803 2
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 803 17
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 803 44
	vpand	480(%rdi), %ymm3, %ymm10
	.loc 1 804 2
	vpand	992(%rdi), %ymm14, %ymm8
	.loc 1 804 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 804 62
	vmovdqu	%ymm11, 160(%rsp)
	.loc 1 805 2
	vpand	1504(%rdi), %ymm0, %ymm11
	.loc 1 805 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 805 50
	vpand	2016(%rdi), %ymm6, %ymm11
	.loc 1 806 2
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 806 29
	vpand	2528(%rdi), %ymm1, %ymm8
	.loc 1 806 62
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 807 2
	vpand	3040(%rdi), %ymm13, %ymm8
	.loc 1 807 35
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 807 63
	vpand	3552(%rdi), %ymm12, %ymm11
	.loc 1 808 2
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 808 18
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 808 47
	vpandn	(%rdi), %ymm2, %ymm11
	.loc 1 809 2
	vpand	512(%rdi), %ymm3, %ymm8
	.loc 1 809 34
	vmovdqu	%ymm10, 192(%rsp)
	.loc 1 809 44
	vpand	1024(%rdi), %ymm14, %ymm10
	.loc 1 809 77
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 810 2
	vpand	1536(%rdi), %ymm0, %ymm10
	.loc 1 810 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 810 52
	vpand	2048(%rdi), %ymm6, %ymm10
	.loc 1 810 86
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 811 2
	vpand	2560(%rdi), %ymm1, %ymm10
	.loc 1 811 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 811 52
	vpand	3072(%rdi), %ymm13, %ymm10
	.loc 1 811 85
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 812 2
	vpand	3584(%rdi), %ymm12, %ymm10
	.loc 1 812 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 812 52
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 813 2
	vpandn	32(%rdi), %ymm2, %ymm10
	.loc 1 813 45
	vpand	544(%rdi), %ymm3, %ymm8
	.loc 1 813 77
	vmovdqu	%ymm11, 224(%rsp)
	.loc 1 814 2
	vpand	1056(%rdi), %ymm14, %ymm11
	.loc 1 814 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 814 50
	vpand	1568(%rdi), %ymm0, %ymm11
	.loc 1 814 82
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 815 2
	vpand	2080(%rdi), %ymm6, %ymm11
	.loc 1 815 35
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 815 51
	vpand	2592(%rdi), %ymm1, %ymm11
	.loc 1 815 83
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 816 2
	vpand	3104(%rdi), %ymm13, %ymm11
	.loc 1 816 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 816 50
	vpand	3616(%rdi), %ymm12, %ymm11
	.loc 1 816 82
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 817 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 817 19
	vpandn	64(%rdi), %ymm2, %ymm11
	.loc 1 817 61
	vpand	576(%rdi), %ymm3, %ymm8
	.loc 1 818 2
	vmovdqu	%ymm10, 256(%rsp)
	.loc 1 818 12
	vpand	1088(%rdi), %ymm14, %ymm10
	.loc 1 818 45
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 818 60
	vpand	1600(%rdi), %ymm0, %ymm10
	.loc 1 819 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 819 19
	vpand	2112(%rdi), %ymm6, %ymm10
	.loc 1 819 53
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 819 68
	vpand	2624(%rdi), %ymm1, %ymm10
	.loc 1 820 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 820 19
	vpand	3136(%rdi), %ymm13, %ymm10
	.loc 1 820 52
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 820 67
	vpand	3648(%rdi), %ymm12, %ymm10
	.loc 1 821 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 821 19
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 821 34
	vpandn	96(%rdi), %ymm2, %ymm10
	.loc 1 822 2
	vpand	608(%rdi), %ymm3, %ymm8
	.loc 1 822 34
	vmovdqu	%ymm11, 288(%rsp)
	.loc 1 822 43
	vpand	1120(%rdi), %ymm14, %ymm11
	.loc 1 822 75
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 823 2
	vpand	1632(%rdi), %ymm0, %ymm11
	.loc 1 823 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 823 50
	vpand	2144(%rdi), %ymm6, %ymm11
	.loc 1 823 83
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 824 2
	vpand	2656(%rdi), %ymm1, %ymm11
	.loc 1 824 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 824 50
	vpand	3168(%rdi), %ymm13, %ymm11
	.loc 1 824 82
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 825 2
	vpand	3680(%rdi), %ymm12, %ymm11
	.loc 1 825 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 825 50
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 826 2
	vpandn	128(%rdi), %ymm2, %ymm11
	.loc 1 826 45
	vpand	640(%rdi), %ymm3, %ymm8
	.loc 1 826 77
	vmovdqu	%ymm10, 320(%rsp)
	.loc 1 827 2
	vpand	1152(%rdi), %ymm14, %ymm10
	.loc 1 827 35
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 827 50
	vpand	1664(%rdi), %ymm0, %ymm10
	.loc 1 827 83
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 828 2
	vpand	2176(%rdi), %ymm6, %ymm10
	.loc 1 828 36
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 828 51
	vpand	2688(%rdi), %ymm1, %ymm10
	.loc 1 828 84
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 829 2
	vpand	3200(%rdi), %ymm13, %ymm10
	.loc 1 829 35
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 829 50
	vpand	3712(%rdi), %ymm12, %ymm10
	.loc 1 829 83
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 830 2
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 830 17
	vpandn	160(%rdi), %ymm2, %ymm10
	.loc 1 830 61
	vpand	672(%rdi), %ymm3, %ymm8
	.loc 1 831 2
	vmovdqu	%ymm11, 352(%rsp)
	.loc 1 831 12
	vpand	1184(%rdi), %ymm14, %ymm11
	.loc 1 831 44
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 831 60
	vpand	1696(%rdi), %ymm0, %ymm11
	.loc 1 832 2
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 832 18
	vpand	2208(%rdi), %ymm6, %ymm11
	.loc 1 832 51
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 832 67
	vpand	2720(%rdi), %ymm1, %ymm11
	.loc 1 833 2
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 833 18
	vpand	3232(%rdi), %ymm13, %ymm11
	.loc 1 833 50
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 833 66
	vpand	3744(%rdi), %ymm12, %ymm11
	.loc 1 834 2
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 834 18
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 834 35
	vpandn	192(%rdi), %ymm2, %ymm11
	.loc 1 835 2
	vpand	704(%rdi), %ymm3, %ymm8
	.loc 1 835 34
	vmovdqu	%ymm10, 384(%rsp)
	.loc 1 835 45
	vpand	1216(%rdi), %ymm14, %ymm10
	.loc 1 835 78
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 836 2
	vpand	1728(%rdi), %ymm0, %ymm10
	.loc 1 836 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 836 52
	vpand	2240(%rdi), %ymm6, %ymm10
	.loc 1 836 86
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 837 2
	vpand	2752(%rdi), %ymm1, %ymm10
	.loc 1 837 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 837 52
	vpand	3264(%rdi), %ymm13, %ymm10
	.loc 1 837 85
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 838 2
	vpand	3776(%rdi), %ymm12, %ymm10
	.loc 1 838 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 838 52
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 839 2
	vpandn	224(%rdi), %ymm2, %ymm10
	.loc 1 839 46
	vpand	736(%rdi), %ymm3, %ymm8
	.loc 1 839 78
	vmovdqu	%ymm11, 416(%rsp)
	.loc 1 840 2
	vpand	1248(%rdi), %ymm14, %ymm11
	.loc 1 840 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 840 50
	vpand	1760(%rdi), %ymm0, %ymm11
	.loc 1 840 82
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 841 2
	vpand	2272(%rdi), %ymm6, %ymm11
	.loc 1 841 35
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 841 51
	vpand	2784(%rdi), %ymm1, %ymm11
	.loc 1 841 83
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 842 2
	vpand	3296(%rdi), %ymm13, %ymm11
	.loc 1 842 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 842 50
	vpand	3808(%rdi), %ymm12, %ymm11
	.loc 1 842 82
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 843 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 843 19
	vpandn	256(%rdi), %ymm2, %ymm11
	.loc 1 843 62
	vpand	768(%rdi), %ymm3, %ymm8
	.loc 1 844 2
	vmovdqu	%ymm10, 448(%rsp)
	.loc 1 844 13
	vpand	1280(%rdi), %ymm14, %ymm10
	.loc 1 844 46
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 844 61
	vpand	1792(%rdi), %ymm0, %ymm10
	.loc 1 845 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 845 19
	vpand	2304(%rdi), %ymm6, %ymm10
	.loc 1 845 53
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 845 68
	vpand	2816(%rdi), %ymm1, %ymm10
	.loc 1 846 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 846 19
	vpand	3328(%rdi), %ymm13, %ymm10
	.loc 1 846 52
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 846 67
	vpand	3840(%rdi), %ymm12, %ymm10
	.loc 1 847 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 847 19
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 847 34
	vpandn	288(%rdi), %ymm2, %ymm10
	.loc 1 848 2
	vpand	800(%rdi), %ymm3, %ymm8
	.loc 1 848 34
	vmovdqu	%ymm11, 480(%rsp)
	.loc 1 848 44
	vpand	1312(%rdi), %ymm14, %ymm11
	.loc 1 848 76
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 849 2
	vpand	1824(%rdi), %ymm0, %ymm11
	.loc 1 849 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 849 50
	vpand	2336(%rdi), %ymm6, %ymm11
	.loc 1 849 83
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 850 2
	vpand	2848(%rdi), %ymm1, %ymm11
	.loc 1 850 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 850 50
	vpand	3360(%rdi), %ymm13, %ymm11
	.loc 1 850 82
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 851 2
	vpand	3872(%rdi), %ymm12, %ymm11
	.loc 1 851 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 851 50
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 852 2
	vpandn	320(%rdi), %ymm2, %ymm11
	.loc 1 852 45
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 852 59
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 852 75
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 853 2
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 853 18
	vpor	%ymm5, %ymm7, %ymm7
	.loc 1 853 33
	vpand	2368(%rdi), %ymm6, %ymm15
	.loc 1 853 67
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 854 2
	vpand	2880(%rdi), %ymm1, %ymm15
	.loc 1 854 35
	vpor	%ymm15, %ymm7, %ymm7
	.loc 1 854 50
	vpand	3392(%rdi), %ymm13, %ymm15
	.loc 1 854 83
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 855 2
	vpand	3904(%rdi), %ymm12, %ymm15
	.loc 1 855 35
	vpor	%ymm15, %ymm7, %ymm7
	.loc 1 855 50
	vpor	%ymm7, %ymm11, %ymm11
	.loc 1 856 2
	vpandn	352(%rdi), %ymm2, %ymm7
	.loc 1 856 45
	vpand	864(%rdi), %ymm3, %ymm15
	.loc 1 857 2
	vpand	1376(%rdi), %ymm14, %ymm8
	.loc 1 857 35
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 857 50
	vpand	1888(%rdi), %ymm0, %ymm8
	.loc 1 857 83
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 858 2
	vpand	2400(%rdi), %ymm6, %ymm8
	.loc 1 858 36
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 858 51
	vpand	2912(%rdi), %ymm1, %ymm8
	.loc 1 858 84
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 859 2
	vpand	3424(%rdi), %ymm13, %ymm8
	.loc 1 859 35
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 859 50
	vpand	3936(%rdi), %ymm12, %ymm8
	.loc 1 859 83
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 860 2
	vpor	%ymm15, %ymm7, %ymm7
	.loc 1 860 17
	vpandn	384(%rdi), %ymm2, %ymm15
	.loc 1 860 61
	vpand	896(%rdi), %ymm3, %ymm8
	.loc 1 861 2
	vpand	1408(%rdi), %ymm14, %ymm5
	.loc 1 861 35
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 861 52
	vpand	1920(%rdi), %ymm0, %ymm5
	.loc 1 862 2
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 862 19
	vpand	2432(%rdi), %ymm6, %ymm5
	.loc 1 862 53
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 863 2
	vpand	2944(%rdi), %ymm1, %ymm5
	.loc 1 863 35
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 863 52
	vpand	3456(%rdi), %ymm13, %ymm5
	.loc 1 864 2
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 864 19
	vpand	3968(%rdi), %ymm12, %ymm5
	.loc 1 864 52
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 864 69
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 865 2
	vpandn	416(%rdi), %ymm2, %ymm8
	.loc 1 865 46
	vpand	928(%rdi), %ymm3, %ymm5
	.loc 1 865 78
	vmovdqu	%ymm15, 512(%rsp)
	.loc 1 866 2
	vpand	1440(%rdi), %ymm14, %ymm15
	.loc 1 866 35
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 866 52
	vpand	1952(%rdi), %ymm0, %ymm15
	.loc 1 867 2
	vpor	%ymm15, %ymm5, %ymm5
	.loc 1 867 19
	vpand	2464(%rdi), %ymm6, %ymm15
	.loc 1 867 53
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 868 2
	vpand	2976(%rdi), %ymm1, %ymm15
	.loc 1 868 35
	vpor	%ymm15, %ymm5, %ymm5
	.loc 1 868 52
	vpand	3488(%rdi), %ymm13, %ymm15
	.loc 1 869 2
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 869 19
	vpand	4000(%rdi), %ymm12, %ymm15
	.loc 1 869 52
	vpor	%ymm15, %ymm5, %ymm5
	.loc 1 869 69
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 870 2
	vpandn	448(%rdi), %ymm2, %ymm15
	.loc 1 870 46
	vpand	960(%rdi), %ymm3, %ymm5
	.loc 1 870 78
	vmovdqu	%ymm8, 544(%rsp)
	.loc 1 871 2
	vpand	1472(%rdi), %ymm14, %ymm8
	.loc 1 871 35
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 871 52
	vpand	1984(%rdi), %ymm0, %ymm8
	.loc 1 872 2
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 872 19
	vpand	2496(%rdi), %ymm6, %ymm8
	.loc 1 872 53
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 873 2
	vpand	3008(%rdi), %ymm1, %ymm8
	.loc 1 873 35
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 873 52
	vpand	3520(%rdi), %ymm13, %ymm8
	.loc 1 874 2
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 874 19
	vpand	4032(%rdi), %ymm12, %ymm8
	.loc 1 874 52
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 874 69
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 875 2
	vpandn	480(%rdi), %ymm2, %ymm2
	.loc 1 875 45
	vpand	992(%rdi), %ymm3, %ymm3
	.loc 1 876 2
	vpand	1504(%rdi), %ymm14, %ymm14
	.loc 1 876 34
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 876 48
	vpand	2016(%rdi), %ymm0, %ymm0
	.loc 1 876 80
	vpor	%ymm0, %ymm3, %ymm3
	.loc 1 877 2
	vpand	2528(%rdi), %ymm6, %ymm6
	.loc 1 877 36
	vpor	%ymm6, %ymm2, %ymm2
	.loc 1 877 51
	vpand	3040(%rdi), %ymm1, %ymm1
	.loc 1 877 83
	vpor	%ymm1, %ymm3, %ymm3
	.loc 1 878 2
	vpand	3552(%rdi), %ymm13, %ymm13
	.loc 1 878 34
	vpor	%ymm13, %ymm2, %ymm2
	.loc 1 878 48
	vpand	4064(%rdi), %ymm12, %ymm12
	.loc 1 878 80
	vpor	%ymm12, %ymm3, %ymm3
	.loc 1 879 2
	vpor	%ymm3, %ymm2, %ymm2
	.loc 1 879 16
	vpand	%ymm4, %ymm9, %ymm0
	.loc 1 879 31
	vmovdqu	(%rsp), %ymm12
	.loc 1 879 40
	vpand	%ymm12, %ymm0, %ymm1
	.loc 1 879 54
	vpxor	%ymm1, %ymm4, %ymm13
	.loc 1 879 69
	vpor	%ymm4, %ymm9, %ymm14
	.loc 1 880 2
	vpandn	%ymm12, %ymm14, %ymm3
	.loc 1 880 28
	vpxor	%ymm14, %ymm4, %ymm6
	.loc 1 880 44
	vpxor	%ymm6, %ymm3, %ymm8
	.loc 1 880 60
	vpandn	%ymm12, %ymm9, %ymm5
	.loc 1 880 87
	vmovdqu	%ymm4, 576(%rsp)
	.loc 1 881 2
	vpxor	%ymm14, %ymm9, %ymm4
	.loc 1 881 17
	vmovdqu	%ymm1, 608(%rsp)
	.loc 1 881 27
	vpxor	%ymm4, %ymm5, %ymm1
	.loc 1 881 43
	vmovdqu	%ymm2, 640(%rsp)
	.loc 1 881 53
	vpxor	%ymm1, %ymm0, %ymm2
	.loc 1 881 67
	vmovdqu	%ymm15, 672(%rsp)
	.loc 1 882 2
	vpandn	%ymm12, %ymm4, %ymm15
	.loc 1 882 30
	vmovdqu	%ymm7, 704(%rsp)
	.loc 1 882 40
	vpxor	%ymm15, %ymm9, %ymm7
	.loc 1 882 55
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 882 72
	vmovdqu	%ymm15, 736(%rsp)
	.loc 1 882 83
	vpand	%ymm6, %ymm12, %ymm15
	.loc 1 883 2
	vmovdqu	%ymm9, 768(%rsp)
	.loc 1 883 12
	vpxor	%ymm15, %ymm4, %ymm9
	.loc 1 883 28
	vpxor	%ymm6, %ymm4, %ymm4
	.loc 1 883 45
	vmovdqu	%ymm6, 800(%rsp)
	.loc 1 883 56
	vpandn	%ymm12, %ymm4, %ymm6
	.loc 1 883 84
	vmovdqu	%ymm15, 832(%rsp)
	.loc 1 884 2
	vpxor	%ymm6, %ymm4, %ymm15
	.loc 1 884 19
	vmovdqu	%ymm6, 864(%rsp)
	.loc 1 884 30
	vpxor	%ymm9, %ymm3, %ymm6
	.loc 1 884 45
	vmovdqu	%ymm3, 896(%rsp)
	.loc 1 884 55
	vpxor	%ymm5, %ymm14, %ymm3
	.loc 1 884 70
	vmovdqu	%ymm5, 928(%rsp)
	.loc 1 884 81
	vmovdqu	32(%rsp), %ymm5
	.loc 1 885 2
	vmovdqu	%ymm4, 32(%rsp)
	.loc 1 885 13
	vpor	96(%rsp), %ymm5, %ymm4
	.loc 1 885 29
	vmovdqu	%ymm14, 960(%rsp)
	.loc 1 885 39
	vmovdqu	64(%rsp), %ymm14
	.loc 1 885 48
	vmovdqu	%ymm11, 992(%rsp)
	.loc 1 885 58
	vpor	128(%rsp), %ymm14, %ymm11
	.loc 1 885 72
	vpor	160(%rsp), %ymm4, %ymm4
	.loc 1 886 2
	vpor	192(%rsp), %ymm11, %ymm11
	.loc 1 886 16
	vpandn	224(%rsp), %ymm4, %ymm4
	.loc 1 886 44
	vpandn	256(%rsp), %ymm11, %ymm11
	.loc 1 886 70
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 886 86
	vpand	448(%rsp), %ymm0, %ymm11
	.loc 1 887 2
	vmovdqu	%ymm10, 1024(%rsp)
	.loc 1 887 13
	vpand	416(%rsp), %ymm9, %ymm10
	.loc 1 887 29
	vpxor	416(%rsp), %ymm9, %ymm14
	.loc 1 887 44
	vpand	%ymm14, %ymm11, %ymm11
	.loc 1 887 58
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 888 2
	vpandn	384(%rsp), %ymm15, %ymm11
	.loc 1 888 30
	vpxor	384(%rsp), %ymm15, %ymm14
	.loc 1 888 46
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 888 73
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 889 2
	vpandn	352(%rsp), %ymm6, %ymm14
	.loc 1 889 30
	vpxor	352(%rsp), %ymm6, %ymm10
	.loc 1 889 47
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 889 75
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 890 2
	vpand	320(%rsp), %ymm3, %ymm11
	.loc 1 890 17
	vpxor	320(%rsp), %ymm3, %ymm10
	.loc 1 890 33
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 890 48
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 890 62
	vpand	288(%rsp), %ymm12, %ymm14
	.loc 1 890 76
	vpxor	288(%rsp), %ymm12, %ymm10
	.loc 1 891 2
	vpand	%ymm10, %ymm11, %ymm11
	.loc 1 891 17
	vpor	%ymm11, %ymm14, %ymm14
	.loc 1 891 31
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 891 47
	vpxor	%ymm13, %ymm0, %ymm11
	.loc 1 891 61
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 892 2
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 892 16
	vpxor	%ymm9, %ymm8, %ymm14
	.loc 1 892 31
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 892 46
	vpxor	%ymm8, %ymm14, %ymm14
	.loc 1 892 61
	vpxor	%ymm15, %ymm1, %ymm10
	.loc 1 893 2
	vpandn	%ymm4, %ymm10, %ymm10
	.loc 1 893 31
	vpxor	%ymm1, %ymm10, %ymm10
	.loc 1 893 47
	vmovdqu	%ymm15, 1056(%rsp)
	.loc 1 893 58
	vpxor	%ymm6, %ymm2, %ymm15
	.loc 1 893 74
	vmovdqu	%ymm0, 1088(%rsp)
	.loc 1 894 2
	vpandn	%ymm4, %ymm15, %ymm0
	.loc 1 894 30
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 894 44
	vmovdqu	%ymm8, 1120(%rsp)
	.loc 1 894 55
	vpxor	%ymm3, %ymm7, %ymm8
	.loc 1 894 70
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 895 2
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 895 18
	vmovdqu	%ymm1, 1152(%rsp)
	.loc 1 895 28
	vmovdqu	288(%rsp), %ymm1
	.loc 1 895 37
	vmovdqu	%ymm13, 288(%rsp)
	.loc 1 895 47
	vpandn	%ymm4, %ymm1, %ymm13
	.loc 1 895 74
	vpor	%ymm13, %ymm5, %ymm5
	.loc 1 895 90
	vmovdqu	320(%rsp), %ymm13
	.loc 1 896 2
	vmovdqu	%ymm8, 320(%rsp)
	.loc 1 896 12
	vpandn	%ymm4, %ymm13, %ymm8
	.loc 1 896 40
	vpor	64(%rsp), %ymm8, %ymm8
	.loc 1 896 56
	vmovdqu	%ymm0, 64(%rsp)
	.loc 1 896 65
	vmovdqu	352(%rsp), %ymm0
	.loc 1 896 75
	vmovdqu	%ymm10, 352(%rsp)
	.loc 1 897 2
	vpandn	%ymm4, %ymm0, %ymm10
	.loc 1 897 30
	vpor	96(%rsp), %ymm10, %ymm10
	.loc 1 897 46
	vmovdqu	%ymm14, 96(%rsp)
	.loc 1 897 55
	vmovdqu	384(%rsp), %ymm14
	.loc 1 897 65
	vmovdqu	%ymm11, 384(%rsp)
	.loc 1 898 2
	vpandn	%ymm4, %ymm14, %ymm11
	.loc 1 898 29
	vpor	128(%rsp), %ymm11, %ymm11
	.loc 1 898 43
	vmovdqu	%ymm8, 128(%rsp)
	.loc 1 898 53
	vmovdqu	416(%rsp), %ymm8
	.loc 1 898 64
	vmovdqu	%ymm11, 416(%rsp)
	.loc 1 899 2
	vpandn	%ymm4, %ymm8, %ymm11
	.loc 1 899 30
	vpor	160(%rsp), %ymm11, %ymm11
	.loc 1 899 44
	vmovdqu	%ymm11, 160(%rsp)
	.loc 1 899 53
	vmovdqu	448(%rsp), %ymm11
	.loc 1 899 63
	vmovdqu	%ymm5, 448(%rsp)
	.loc 1 900 2
	vpandn	%ymm4, %ymm11, %ymm5
	.loc 1 900 30
	vpor	192(%rsp), %ymm5, %ymm5
	.loc 1 900 46
	vmovdqu	%ymm5, 192(%rsp)
	.loc 1 900 56
	vmovdqu	480(%rsp), %ymm5
	.loc 1 900 67
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 901 2
	vpandn	224(%rsp), %ymm5, %ymm5
	.loc 1 901 30
	vmovdqu	%ymm5, 224(%rsp)
	.loc 1 901 40
	vmovdqu	1024(%rsp), %ymm5
	.loc 1 901 51
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 902 2
	vpandn	256(%rsp), %ymm5, %ymm5
	.loc 1 902 30
	vmovdqu	%ymm5, 256(%rsp)
	.loc 1 902 40
	vpxor	992(%rsp), %ymm1, %ymm5
	.loc 1 902 56
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 902 73
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 903 2
	vpxor	704(%rsp), %ymm13, %ymm5
	.loc 1 903 18
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 903 35
	vpxor	%ymm5, %ymm13, %ymm13
	.loc 1 903 50
	vpxor	512(%rsp), %ymm0, %ymm5
	.loc 1 903 66
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 903 83
	vpxor	%ymm5, %ymm0, %ymm0
	.loc 1 904 2
	vpxor	544(%rsp), %ymm14, %ymm5
	.loc 1 904 18
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 904 35
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 904 50
	vpxor	672(%rsp), %ymm8, %ymm5
	.loc 1 904 67
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 904 84
	vpxor	%ymm5, %ymm8, %ymm8
	.loc 1 905 2
	vpxor	640(%rsp), %ymm11, %ymm5
	.loc 1 905 18
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 905 35
	vpxor	%ymm5, %ymm11, %ymm11
	.loc 1 905 50
	vpxor	glob_data + 0(%rip), %ymm4, %ymm5
	.loc 1 906 2
	vmovdqu	%ymm4, 640(%rsp)
	.loc 1 906 12
	vpand	960(%rsp), %ymm5, %ymm4
	.loc 1 906 29
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 906 43
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 906 59
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 906 74
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 907 2
	vpand	768(%rsp), %ymm12, %ymm6
	.loc 1 907 18
	vpxor	32(%rsp), %ymm6, %ymm12
	.loc 1 907 34
	vpxor	%ymm12, %ymm7, %ymm7
	.loc 1 907 48
	vmovdqu	%ymm3, 672(%rsp)
	.loc 1 907 58
	vpand	%ymm5, %ymm15, %ymm3
	.loc 1 907 74
	vmovdqu	%ymm11, 544(%rsp)
	.loc 1 907 84
	vpxor	32(%rsp), %ymm15, %ymm11
	.loc 1 908 2
	vpxor	%ymm11, %ymm3, %ymm3
	.loc 1 908 16
	vmovdqu	%ymm15, 512(%rsp)
	.loc 1 908 27
	vpxor	864(%rsp), %ymm2, %ymm15
	.loc 1 908 43
	vmovdqu	%ymm11, 704(%rsp)
	.loc 1 908 53
	vpandn	%ymm5, %ymm15, %ymm11
	.loc 1 908 81
	vpxor	%ymm6, %ymm2, %ymm2
	.loc 1 909 2
	vpxor	%ymm2, %ymm11, %ymm11
	.loc 1 909 16
	vmovdqu	%ymm6, 992(%rsp)
	.loc 1 909 27
	vpxor	%ymm2, %ymm9, %ymm6
	.loc 1 909 42
	vmovdqu	%ymm2, 1024(%rsp)
	.loc 1 909 52
	vpand	%ymm6, %ymm5, %ymm2
	.loc 1 909 68
	vmovdqu	%ymm9, 480(%rsp)
	.loc 1 909 78
	vpxor	608(%rsp), %ymm12, %ymm9
	.loc 1 910 2
	vmovdqu	%ymm12, 1184(%rsp)
	.loc 1 910 12
	vpxor	%ymm9, %ymm2, %ymm12
	.loc 1 910 26
	vmovdqu	%ymm15, 1216(%rsp)
	.loc 1 910 37
	vpxor	928(%rsp), %ymm6, %ymm15
	.loc 1 910 54
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 910 69
	vmovdqu	%ymm6, 1248(%rsp)
	.loc 1 910 80
	vpor	448(%rsp), %ymm10, %ymm6
	.loc 1 911 2
	vmovdqu	%ymm15, 1280(%rsp)
	.loc 1 911 13
	vmovdqu	128(%rsp), %ymm15
	.loc 1 911 23
	vmovdqu	%ymm5, 128(%rsp)
	.loc 1 911 34
	vpor	416(%rsp), %ymm15, %ymm5
	.loc 1 911 51
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 911 68
	vpandn	%ymm13, %ymm4, %ymm5
	.loc 1 912 2
	vmovdqu	%ymm9, 1312(%rsp)
	.loc 1 912 12
	vpand	%ymm7, %ymm1, %ymm9
	.loc 1 912 26
	vmovdqu	%ymm8, 1344(%rsp)
	.loc 1 912 37
	vpxor	%ymm7, %ymm1, %ymm8
	.loc 1 912 52
	vpand	%ymm8, %ymm5, %ymm5
	.loc 1 912 69
	vpor	%ymm5, %ymm9, %ymm9
	.loc 1 913 2
	vpandn	256(%rsp), %ymm3, %ymm8
	.loc 1 913 29
	vpxor	256(%rsp), %ymm3, %ymm5
	.loc 1 913 44
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 913 72
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 914 2
	vpandn	224(%rsp), %ymm11, %ymm9
	.loc 1 914 28
	vpxor	224(%rsp), %ymm11, %ymm5
	.loc 1 914 43
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 914 72
	vpor	%ymm5, %ymm9, %ymm9
	.loc 1 914 87
	vmovdqu	192(%rsp), %ymm8
	.loc 1 915 2
	vpandn	%ymm12, %ymm8, %ymm5
	.loc 1 915 30
	vmovdqu	%ymm14, 192(%rsp)
	.loc 1 915 40
	vpxor	%ymm12, %ymm8, %ymm14
	.loc 1 915 55
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 915 81
	vpor	%ymm14, %ymm5, %ymm5
	.loc 1 916 2
	vmovdqu	160(%rsp), %ymm14
	.loc 1 916 11
	vpandn	%ymm2, %ymm14, %ymm9
	.loc 1 916 37
	vpxor	%ymm14, %ymm2, %ymm2
	.loc 1 916 51
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 916 78
	vpor	%ymm2, %ymm9, %ymm9
	.loc 1 917 2
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 917 30
	vpxor	384(%rsp), %ymm4, %ymm4
	.loc 1 917 47
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 917 64
	vpxor	384(%rsp), %ymm4, %ymm4
	.loc 1 917 81
	vpxor	96(%rsp), %ymm7, %ymm7
	.loc 1 918 2
	vpand	%ymm6, %ymm7, %ymm7
	.loc 1 918 17
	vpxor	96(%rsp), %ymm7, %ymm7
	.loc 1 918 31
	vpxor	352(%rsp), %ymm3, %ymm3
	.loc 1 918 46
	vpandn	%ymm6, %ymm3, %ymm3
	.loc 1 918 73
	vpxor	352(%rsp), %ymm3, %ymm3
	.loc 1 919 2
	vpxor	64(%rsp), %ymm11, %ymm11
	.loc 1 919 16
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 919 43
	vpxor	64(%rsp), %ymm11, %ymm11
	.loc 1 919 57
	vpxor	320(%rsp), %ymm12, %ymm12
	.loc 1 919 71
	vpand	%ymm6, %ymm12, %ymm12
	.loc 1 919 86
	vpxor	320(%rsp), %ymm12, %ymm12
	.loc 1 920 2
	vpand	%ymm6, %ymm14, %ymm2
	.loc 1 920 17
	vpor	448(%rsp), %ymm2, %ymm2
	.loc 1 920 32
	vpand	%ymm6, %ymm8, %ymm9
	.loc 1 920 48
	vpor	%ymm9, %ymm15, %ymm15
	.loc 1 920 64
	vmovdqu	224(%rsp), %ymm9
	.loc 1 920 73
	vpandn	%ymm6, %ymm9, %ymm5
	.loc 1 921 2
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 921 19
	vmovdqu	256(%rsp), %ymm5
	.loc 1 921 29
	vmovdqu	%ymm12, 256(%rsp)
	.loc 1 921 38
	vpandn	%ymm6, %ymm5, %ymm12
	.loc 1 921 66
	vpor	416(%rsp), %ymm12, %ymm12
	.loc 1 921 81
	vmovdqu	%ymm11, 416(%rsp)
	.loc 1 922 2
	vpxor	%ymm1, %ymm14, %ymm11
	.loc 1 922 16
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 922 43
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 922 57
	vpxor	%ymm13, %ymm8, %ymm11
	.loc 1 922 72
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 923 2
	vpxor	%ymm11, %ymm8, %ymm8
	.loc 1 923 18
	vpxor	%ymm9, %ymm0, %ymm0
	.loc 1 923 32
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 923 47
	vpxor	%ymm0, %ymm9, %ymm9
	.loc 1 923 61
	vpxor	192(%rsp), %ymm5, %ymm0
	.loc 1 923 77
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 924 2
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 924 18
	vpxor	1344(%rsp), %ymm1, %ymm0
	.loc 1 924 33
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 924 48
	vpxor	%ymm0, %ymm1, %ymm1
	.loc 1 924 62
	vpxor	544(%rsp), %ymm13, %ymm0
	.loc 1 924 77
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 925 2
	vpxor	%ymm0, %ymm13, %ymm13
	.loc 1 925 16
	vmovdqu	288(%rsp), %ymm0
	.loc 1 925 26
	vpxor	1312(%rsp), %ymm0, %ymm11
	.loc 1 925 41
	vmovdqu	%ymm13, 288(%rsp)
	.loc 1 925 50
	vpor	640(%rsp), %ymm6, %ymm13
	.loc 1 926 2
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 926 42
	vmovdqu	%ymm1, 544(%rsp)
	.loc 1 926 51
	vpandn	%ymm13, %ymm11, %ymm1
	.loc 1 926 77
	vmovdqu	%ymm3, 1344(%rsp)
	.loc 1 926 86
	vpxor	832(%rsp), %ymm11, %ymm3
	.loc 1 927 2
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 927 16
	vpandn	128(%rsp), %ymm1, %ymm1
	.loc 1 927 43
	vmovdqu	%ymm3, 832(%rsp)
	.loc 1 927 52
	vmovdqu	704(%rsp), %ymm3
	.loc 1 927 62
	vpxor	960(%rsp), %ymm3, %ymm3
	.loc 1 927 77
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 927 91
	vmovdqu	%ymm7, 704(%rsp)
	.loc 1 928 2
	vpand	640(%rsp), %ymm6, %ymm7
	.loc 1 928 17
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 928 57
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 928 83
	vpxor	512(%rsp), %ymm1, %ymm1
	.loc 1 929 2
	vmovdqu	%ymm6, 512(%rsp)
	.loc 1 929 12
	vmovdqu	896(%rsp), %ymm6
	.loc 1 929 23
	vmovdqu	%ymm4, 192(%rsp)
	.loc 1 929 34
	vpxor	1280(%rsp), %ymm6, %ymm4
	.loc 1 929 51
	vpand	%ymm4, %ymm13, %ymm6
	.loc 1 929 67
	vmovdqu	%ymm10, 224(%rsp)
	.loc 1 929 78
	vpxor	576(%rsp), %ymm3, %ymm10
	.loc 1 930 2
	vpxor	%ymm10, %ymm6, %ymm6
	.loc 1 930 19
	vpandn	128(%rsp), %ymm6, %ymm6
	.loc 1 930 48
	vpxor	%ymm4, %ymm0, %ymm0
	.loc 1 930 63
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 930 79
	vpand	%ymm7, %ymm6, %ymm6
	.loc 1 931 2
	vmovdqu	480(%rsp), %ymm10
	.loc 1 931 13
	vpxor	1216(%rsp), %ymm10, %ymm4
	.loc 1 931 30
	vpxor	%ymm4, %ymm6, %ymm6
	.loc 1 931 47
	vmovdqu	%ymm12, 480(%rsp)
	.loc 1 931 57
	vpxor	1152(%rsp), %ymm11, %ymm12
	.loc 1 931 72
	vmovdqu	%ymm11, 1152(%rsp)
	.loc 1 932 2
	vpandn	%ymm13, %ymm12, %ymm11
	.loc 1 932 28
	vpxor	1280(%rsp), %ymm4, %ymm4
	.loc 1 932 45
	vpxor	%ymm4, %ymm11, %ymm11
	.loc 1 932 60
	vpandn	128(%rsp), %ymm11, %ymm11
	.loc 1 933 2
	vpxor	1248(%rsp), %ymm0, %ymm0
	.loc 1 933 17
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 933 31
	vpand	%ymm7, %ymm11, %ymm11
	.loc 1 933 45
	vmovdqu	%ymm0, 448(%rsp)
	.loc 1 933 55
	vpxor	%ymm12, %ymm3, %ymm0
	.loc 1 933 69
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 933 83
	vmovdqu	%ymm3, 320(%rsp)
	.loc 1 934 2
	vpxor	960(%rsp), %ymm4, %ymm3
	.loc 1 934 18
	vmovdqu	%ymm4, 64(%rsp)
	.loc 1 934 29
	vpandn	%ymm13, %ymm3, %ymm4
	.loc 1 934 56
	vmovdqu	%ymm14, 352(%rsp)
	.loc 1 934 66
	vpxor	1024(%rsp), %ymm3, %ymm14
	.loc 1 934 81
	vpxor	%ymm14, %ymm4, %ymm4
	.loc 1 935 2
	vpand	128(%rsp), %ymm4, %ymm4
	.loc 1 935 19
	vmovdqu	%ymm14, 1024(%rsp)
	.loc 1 935 29
	vpxor	1312(%rsp), %ymm0, %ymm14
	.loc 1 935 44
	vpxor	%ymm14, %ymm4, %ymm4
	.loc 1 935 60
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 935 76
	vpxor	%ymm14, %ymm10, %ymm10
	.loc 1 936 2
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 936 19
	vpxor	%ymm3, %ymm0, %ymm0
	.loc 1 936 33
	vpand	%ymm0, %ymm13, %ymm14
	.loc 1 936 47
	vpand	128(%rsp), %ymm14, %ymm14
	.loc 1 936 62
	vmovdqu	%ymm3, 1312(%rsp)
	.loc 1 936 72
	vpxor	1248(%rsp), %ymm0, %ymm3
	.loc 1 936 87
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 937 2
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 937 16
	vmovdqu	%ymm0, 96(%rsp)
	.loc 1 937 26
	vpxor	%ymm3, %ymm12, %ymm0
	.loc 1 937 40
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 937 54
	vpxor	928(%rsp), %ymm3, %ymm3
	.loc 1 937 69
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 937 83
	vmovdqu	%ymm12, 384(%rsp)
	.loc 1 938 2
	vpor	%ymm15, %ymm2, %ymm12
	.loc 1 938 17
	vmovdqu	%ymm10, 160(%rsp)
	.loc 1 938 28
	vpandn	%ymm5, %ymm1, %ymm10
	.loc 1 938 56
	vmovdqu	%ymm7, 1376(%rsp)
	.loc 1 938 66
	vpandn	%ymm9, %ymm6, %ymm7
	.loc 1 939 2
	vmovdqu	%ymm3, 1408(%rsp)
	.loc 1 939 12
	vpxor	%ymm6, %ymm9, %ymm3
	.loc 1 939 27
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 939 54
	vpor	%ymm3, %ymm7, %ymm7
	.loc 1 939 68
	vpor	%ymm11, %ymm8, %ymm3
	.loc 1 939 83
	vpxor	%ymm11, %ymm8, %ymm10
	.loc 1 940 2
	vpand	%ymm10, %ymm7, %ymm7
	.loc 1 940 17
	vpandn	%ymm3, %ymm7, %ymm7
	.loc 1 940 43
	vpor	352(%rsp), %ymm4, %ymm3
	.loc 1 940 59
	vpxor	352(%rsp), %ymm4, %ymm10
	.loc 1 941 2
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 941 29
	vpandn	%ymm3, %ymm7, %ymm7
	.loc 1 941 55
	vmovdqu	480(%rsp), %ymm3
	.loc 1 941 65
	vpandn	%ymm0, %ymm3, %ymm10
	.loc 1 942 2
	vmovdqu	%ymm13, 480(%rsp)
	.loc 1 942 12
	vpxor	%ymm0, %ymm3, %ymm13
	.loc 1 942 26
	vpor	%ymm13, %ymm7, %ymm7
	.loc 1 942 40
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 942 68
	vmovdqu	224(%rsp), %ymm13
	.loc 1 943 2
	vpandn	%ymm14, %ymm13, %ymm7
	.loc 1 943 28
	vpxor	%ymm13, %ymm14, %ymm14
	.loc 1 943 42
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 943 58
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 943 85
	vpor	%ymm7, %ymm12, %ymm12
	.loc 1 944 2
	vpxor	192(%rsp), %ymm1, %ymm1
	.loc 1 944 17
	vpandn	%ymm1, %ymm12, %ymm14
	.loc 1 944 43
	vpxor	192(%rsp), %ymm14, %ymm14
	.loc 1 944 58
	vpxor	704(%rsp), %ymm6, %ymm6
	.loc 1 944 74
	vpor	%ymm12, %ymm6, %ymm6
	.loc 1 945 2
	vpxor	704(%rsp), %ymm6, %ymm6
	.loc 1 945 18
	vpxor	1344(%rsp), %ymm11, %ymm11
	.loc 1 945 32
	vpor	%ymm12, %ymm11, %ymm11
	.loc 1 945 46
	vpxor	1344(%rsp), %ymm11, %ymm11
	.loc 1 945 60
	vpxor	416(%rsp), %ymm4, %ymm4
	.loc 1 945 76
	vpor	%ymm12, %ymm4, %ymm4
	.loc 1 946 2
	vpxor	416(%rsp), %ymm4, %ymm4
	.loc 1 946 18
	vpxor	256(%rsp), %ymm0, %ymm0
	.loc 1 946 32
	vpandn	%ymm0, %ymm12, %ymm1
	.loc 1 946 58
	vpxor	256(%rsp), %ymm1, %ymm1
	.loc 1 946 72
	vpandn	%ymm13, %ymm12, %ymm0
	.loc 1 947 2
	vpor	%ymm0, %ymm2, %ymm2
	.loc 1 947 16
	vpandn	%ymm3, %ymm12, %ymm0
	.loc 1 947 42
	vpor	%ymm0, %ymm15, %ymm15
	.loc 1 947 58
	vpxor	352(%rsp), %ymm13, %ymm0
	.loc 1 947 73
	vpandn	%ymm0, %ymm12, %ymm7
	.loc 1 948 2
	vpxor	%ymm7, %ymm13, %ymm13
	.loc 1 948 16
	vpxor	%ymm8, %ymm3, %ymm0
	.loc 1 948 31
	vpandn	%ymm0, %ymm12, %ymm7
	.loc 1 948 57
	vpxor	%ymm7, %ymm3, %ymm3
	.loc 1 948 71
	vpxor	352(%rsp), %ymm9, %ymm0
	.loc 1 948 86
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 949 2
	vpxor	352(%rsp), %ymm0, %ymm0
	.loc 1 949 17
	vpxor	%ymm5, %ymm8, %ymm7
	.loc 1 949 33
	vpor	%ymm12, %ymm7, %ymm7
	.loc 1 949 47
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 949 63
	vpxor	544(%rsp), %ymm9, %ymm7
	.loc 1 950 2
	vpandn	%ymm7, %ymm12, %ymm10
	.loc 1 950 29
	vpxor	%ymm10, %ymm9, %ymm9
	.loc 1 950 44
	vpxor	288(%rsp), %ymm5, %ymm7
	.loc 1 950 59
	vpandn	%ymm7, %ymm12, %ymm10
	.loc 1 951 2
	vpxor	%ymm10, %ymm5, %ymm5
	.loc 1 951 19
	vmovdqu	512(%rsp), %ymm7
	.loc 1 951 28
	vpandn	%ymm12, %ymm7, %ymm10
	.loc 1 951 55
	vmovdqu	%ymm5, 288(%rsp)
	.loc 1 951 65
	vmovdqu	640(%rsp), %ymm5
	.loc 1 951 75
	vmovdqu	%ymm1, 544(%rsp)
	.loc 1 952 2
	vpandn	%ymm10, %ymm5, %ymm1
	.loc 1 952 30
	vmovdqu	%ymm4, 352(%rsp)
	.loc 1 952 40
	vmovdqu	448(%rsp), %ymm4
	.loc 1 952 51
	vmovdqu	%ymm11, 448(%rsp)
	.loc 1 952 60
	vpandn	%ymm1, %ymm4, %ymm11
	.loc 1 953 2
	vpxor	1152(%rsp), %ymm11, %ymm11
	.loc 1 953 17
	vpandn	480(%rsp), %ymm11, %ymm11
	.loc 1 953 44
	vpxor	1408(%rsp), %ymm11, %ymm11
	.loc 1 953 59
	vmovdqu	%ymm6, 1152(%rsp)
	.loc 1 953 69
	vpandn	%ymm7, %ymm12, %ymm6
	.loc 1 954 2
	vpor	%ymm6, %ymm5, %ymm7
	.loc 1 954 18
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 954 58
	vpand	%ymm7, %ymm11, %ymm11
	.loc 1 954 72
	vpxor	800(%rsp), %ymm11, %ymm11
	.loc 1 955 2
	vpandn	128(%rsp), %ymm11, %ymm11
	.loc 1 955 29
	vpxor	896(%rsp), %ymm11, %ymm11
	.loc 1 955 44
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 956 2
	vpxor	glob_data + 0(%rip), %ymm10, %ymm10
	.loc 1 956 44
	vpandn	%ymm10, %ymm11, %ymm11
	.loc 1 956 71
	vpxor	672(%rsp), %ymm11, %ymm11
	.loc 1 956 86
	vpand	1376(%rsp), %ymm11, %ymm11
	.loc 1 957 2
	vpxor	320(%rsp), %ymm11, %ymm11
	.loc 1 957 17
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 957 34
	vpxor	glob_data + 0(%rip), %ymm6, %ymm6
	.loc 1 958 2
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 958 29
	vmovdqu	832(%rsp), %ymm5
	.loc 1 958 39
	vpxor	1408(%rsp), %ymm5, %ymm5
	.loc 1 958 56
	vpxor	%ymm5, %ymm11, %ymm11
	.loc 1 958 71
	vpxor	1216(%rsp), %ymm5, %ymm5
	.loc 1 958 88
	vmovdqu	%ymm12, 1216(%rsp)
	.loc 1 959 2
	vpand	%ymm5, %ymm1, %ymm12
	.loc 1 959 17
	vpxor	576(%rsp), %ymm5, %ymm5
	.loc 1 959 34
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 959 49
	vpandn	480(%rsp), %ymm12, %ymm12
	.loc 1 959 76
	vmovdqu	%ymm14, 1408(%rsp)
	.loc 1 959 85
	vpxor	160(%rsp), %ymm5, %ymm14
	.loc 1 960 2
	vpxor	%ymm14, %ymm12, %ymm12
	.loc 1 960 16
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 960 42
	vpxor	1120(%rsp), %ymm12, %ymm12
	.loc 1 960 57
	vpandn	128(%rsp), %ymm12, %ymm12
	.loc 1 960 84
	vpxor	1088(%rsp), %ymm5, %ymm5
	.loc 1 961 2
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 961 17
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 961 44
	vpxor	(%rsp), %ymm5, %ymm5
	.loc 1 961 60
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 961 75
	vpand	1376(%rsp), %ymm12, %ymm12
	.loc 1 962 2
	vpxor	1056(%rsp), %ymm12, %ymm12
	.loc 1 962 17
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 962 44
	vmovdqu	%ymm2, 1056(%rsp)
	.loc 1 962 54
	vpxor	896(%rsp), %ymm5, %ymm2
	.loc 1 962 70
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 962 84
	vpxor	%ymm14, %ymm5, %ymm5
	.loc 1 963 2
	vpandn	%ymm1, %ymm5, %ymm2
	.loc 1 963 29
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 963 44
	vpandn	480(%rsp), %ymm2, %ymm2
	.loc 1 963 71
	vmovdqu	%ymm15, 1280(%rsp)
	.loc 1 963 82
	vpxor	1184(%rsp), %ymm5, %ymm15
	.loc 1 964 2
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 964 17
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 964 31
	vpxor	64(%rsp), %ymm5, %ymm5
	.loc 1 964 48
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 964 63
	vpandn	128(%rsp), %ymm2, %ymm2
	.loc 1 965 2
	vpxor	1312(%rsp), %ymm2, %ymm2
	.loc 1 965 17
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 965 32
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 965 49
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 965 64
	vpand	1376(%rsp), %ymm2, %ymm2
	.loc 1 965 79
	vpxor	864(%rsp), %ymm4, %ymm15
	.loc 1 966 2
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 966 17
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 966 32
	vpxor	96(%rsp), %ymm2, %ymm2
	.loc 1 966 47
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 966 64
	vpand	%ymm15, %ymm1, %ymm5
	.loc 1 966 80
	vpxor	1120(%rsp), %ymm15, %ymm15
	.loc 1 967 2
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 967 19
	vpandn	480(%rsp), %ymm5, %ymm5
	.loc 1 967 48
	vpxor	1088(%rsp), %ymm5, %ymm5
	.loc 1 967 65
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 967 81
	vpxor	1024(%rsp), %ymm5, %ymm5
	.loc 1 968 2
	vpand	128(%rsp), %ymm5, %ymm5
	.loc 1 968 19
	vpxor	896(%rsp), %ymm5, %ymm5
	.loc 1 968 36
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 968 53
	vpxor	736(%rsp), %ymm15, %ymm15
	.loc 1 968 70
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 969 2
	vpand	1376(%rsp), %ymm5, %ymm5
	.loc 1 969 19
	vpxor	1248(%rsp), %ymm5, %ymm5
	.loc 1 969 36
	vpand	%ymm6, %ymm5, %ymm5
	.loc 1 969 53
	vpxor	32(%rsp), %ymm5, %ymm5
	.loc 1 969 70
	vpand	96(%rsp), %ymm1, %ymm1
	.loc 1 969 85
	vpxor	%ymm15, %ymm14, %ymm14
	.loc 1 970 2
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 970 16
	vpand	480(%rsp), %ymm14, %ymm14
	.loc 1 970 31
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 970 45
	vpand	128(%rsp), %ymm14, %ymm14
	.loc 1 970 60
	vpxor	896(%rsp), %ymm14, %ymm14
	.loc 1 970 75
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 971 2
	vpxor	%ymm4, %ymm14, %ymm14
	.loc 1 971 17
	vpand	1376(%rsp), %ymm14, %ymm14
	.loc 1 971 32
	vpxor	1248(%rsp), %ymm14, %ymm14
	.loc 1 971 47
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 971 62
	vpxor	384(%rsp), %ymm14, %ymm14
	.loc 1 971 77
	vpand	480(%rsp), %ymm1, %ymm1
	.loc 1 972 2
	vpand	%ymm1, %ymm7, %ymm7
	.loc 1 972 16
	vpand	128(%rsp), %ymm7, %ymm7
	.loc 1 972 31
	vpxor	896(%rsp), %ymm7, %ymm7
	.loc 1 972 46
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 972 62
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 972 79
	vpand	1376(%rsp), %ymm4, %ymm4
	.loc 1 973 2
	vpxor	1248(%rsp), %ymm4, %ymm4
	.loc 1 973 19
	vpand	%ymm4, %ymm6, %ymm6
	.loc 1 973 36
	vpxor	928(%rsp), %ymm6, %ymm6
	.loc 1 973 53
	vpandn	%ymm9, %ymm11, %ymm1
	.loc 1 973 79
	vpand	%ymm12, %ymm8, %ymm7
	.loc 1 974 2
	vpxor	%ymm12, %ymm8, %ymm10
	.loc 1 974 18
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 974 33
	vpor	%ymm1, %ymm7, %ymm7
	.loc 1 974 47
	vpandn	%ymm0, %ymm2, %ymm1
	.loc 1 974 73
	vpxor	%ymm2, %ymm0, %ymm10
	.loc 1 975 2
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 975 30
	vpor	%ymm10, %ymm1, %ymm1
	.loc 1 975 45
	vpor	%ymm5, %ymm3, %ymm7
	.loc 1 975 60
	vpxor	%ymm5, %ymm3, %ymm10
	.loc 1 975 76
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 976 2
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 976 28
	vpandn	%ymm14, %ymm13, %ymm7
	.loc 1 976 54
	vpxor	%ymm14, %ymm13, %ymm10
	.loc 1 976 69
	vpor	%ymm10, %ymm1, %ymm1
	.loc 1 977 2
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 977 28
	vmovdqu	1280(%rsp), %ymm1
	.loc 1 977 38
	vpandn	%ymm6, %ymm1, %ymm10
	.loc 1 977 66
	vpxor	%ymm1, %ymm6, %ymm6
	.loc 1 977 82
	vpor	%ymm6, %ymm7, %ymm7
	.loc 1 978 2
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 978 30
	vpor	1056(%rsp), %ymm10, %ymm10
	.loc 1 978 47
	vpxor	1408(%rsp), %ymm11, %ymm11
	.loc 1 978 61
	vpandn	%ymm11, %ymm10, %ymm7
	.loc 1 979 2
	vpxor	1408(%rsp), %ymm7, %ymm7
	.loc 1 979 16
	vpxor	1152(%rsp), %ymm12, %ymm12
	.loc 1 979 30
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 979 45
	vpxor	1152(%rsp), %ymm12, %ymm12
	.loc 1 979 59
	vpxor	448(%rsp), %ymm2, %ymm2
	.loc 1 979 73
	vpandn	%ymm2, %ymm10, %ymm11
	.loc 1 980 2
	vpxor	448(%rsp), %ymm11, %ymm11
	.loc 1 980 16
	vpxor	352(%rsp), %ymm5, %ymm5
	.loc 1 980 32
	vpandn	%ymm5, %ymm10, %ymm2
	.loc 1 980 60
	vpxor	352(%rsp), %ymm2, %ymm2
	.loc 1 980 74
	vpxor	544(%rsp), %ymm14, %ymm14
	.loc 1 981 2
	vpandn	%ymm14, %ymm10, %ymm6
	.loc 1 981 30
	vpxor	544(%rsp), %ymm6, %ymm6
	.loc 1 981 46
	vpandn	%ymm1, %ymm10, %ymm14
	.loc 1 981 73
	vpor	1056(%rsp), %ymm14, %ymm14
	.loc 1 982 2
	vpxor	%ymm13, %ymm1, %ymm15
	.loc 1 982 17
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 982 46
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 982 61
	vpxor	%ymm3, %ymm13, %ymm15
	.loc 1 983 2
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 983 31
	vpxor	%ymm4, %ymm13, %ymm13
	.loc 1 983 46
	vpxor	%ymm0, %ymm3, %ymm15
	.loc 1 983 61
	vpor	%ymm10, %ymm15, %ymm15
	.loc 1 983 78
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 984 2
	vpxor	%ymm8, %ymm0, %ymm15
	.loc 1 984 18
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 984 47
	vpxor	%ymm4, %ymm0, %ymm0
	.loc 1 984 62
	vpxor	%ymm9, %ymm8, %ymm15
	.loc 1 985 2
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 985 31
	vpxor	%ymm4, %ymm8, %ymm8
	.loc 1 985 48
	vpxor	288(%rsp), %ymm9, %ymm15
	.loc 1 985 63
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 986 2
	vpxor	%ymm4, %ymm9, %ymm9
	.loc 1 986 17
	vmovdqu	1216(%rsp), %ymm15
	.loc 1 986 27
	vpor	%ymm15, %ymm10, %ymm4
	.loc 1 986 44
	vpandn	512(%rsp), %ymm4, %ymm4
	.loc 1 986 72
	vpand	640(%rsp), %ymm4, %ymm4
	.loc 1 987 2
	vpand	576(%rsp), %ymm4, %ymm4
	.loc 1 987 19
	vpand	768(%rsp), %ymm4, %ymm4
	.loc 1 987 36
	vpand	(%rsp), %ymm4, %ymm4
	.loc 1 987 52
	vpand	%ymm9, %ymm8, %ymm5
	.loc 1 987 68
	vpor	%ymm0, %ymm5, %ymm5
	.loc 1 987 84
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 988 2
	vmovdqu	%ymm9, 288(%rsp)
	.loc 1 988 11
	vpandn	%ymm5, %ymm13, %ymm9
	.loc 1 988 38
	vpandn	%ymm1, %ymm9, %ymm9
	.loc 1 988 64
	vpor	%ymm9, %ymm14, %ymm14
	.loc 1 989 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 989 29
	vpxor	%ymm8, %ymm7, %ymm9
	.loc 1 989 44
	vpandn	%ymm8, %ymm7, %ymm7
	.loc 1 989 71
	vpxor	%ymm7, %ymm0, %ymm4
	.loc 1 990 2
	vpxor	%ymm4, %ymm12, %ymm8
	.loc 1 990 18
	vpand	%ymm7, %ymm0, %ymm0
	.loc 1 990 32
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 990 47
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 990 61
	vpxor	%ymm0, %ymm3, %ymm12
	.loc 1 990 75
	vpxor	%ymm12, %ymm11, %ymm7
	.loc 1 991 2
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 991 16
	vpandn	%ymm12, %ymm11, %ymm11
	.loc 1 991 42
	vpor	%ymm11, %ymm3, %ymm3
	.loc 1 991 56
	vpxor	%ymm3, %ymm13, %ymm0
	.loc 1 991 70
	vpxor	%ymm0, %ymm2, %ymm12
	.loc 1 992 2
	vpandn	%ymm3, %ymm13, %ymm13
	.loc 1 992 28
	vpor	%ymm0, %ymm2, %ymm2
	.loc 1 992 42
	vpandn	%ymm2, %ymm13, %ymm13
	.loc 1 992 68
	vpxor	%ymm13, %ymm1, %ymm1
	.loc 1 992 82
	vpxor	%ymm1, %ymm6, %ymm6
	.loc 1 993 2
	vpandn	%ymm15, %ymm10, %ymm0
	.loc 1 993 30
	vmovdqu	512(%rsp), %ymm11
	.loc 1 993 39
	vpand	%ymm11, %ymm0, %ymm1
	.loc 1 993 53
	vpxor	%ymm1, %ymm0, %ymm2
	.loc 1 993 67
	vpandn	%ymm10, %ymm15, %ymm13
	.loc 1 994 2
	vpand	%ymm13, %ymm11, %ymm3
	.loc 1 994 16
	vpxor	%ymm3, %ymm13, %ymm4
	.loc 1 994 31
	vpxor	%ymm13, %ymm15, %ymm5
	.loc 1 994 47
	vmovdqu	%ymm14, 1056(%rsp)
	.loc 1 994 56
	vpandn	%ymm11, %ymm5, %ymm14
	.loc 1 994 83
	vmovdqu	%ymm6, 544(%rsp)
	.loc 1 995 2
	vpxor	%ymm14, %ymm5, %ymm6
	.loc 1 995 18
	vmovdqu	%ymm12, 352(%rsp)
	.loc 1 995 27
	vpxor	%ymm13, %ymm10, %ymm12
	.loc 1 995 42
	vmovdqu	%ymm7, 448(%rsp)
	.loc 1 995 51
	vpand	%ymm12, %ymm11, %ymm7
	.loc 1 995 65
	vmovdqu	%ymm8, 1152(%rsp)
	.loc 1 995 75
	vpxor	%ymm4, %ymm2, %ymm8
	.loc 1 995 91
	vmovdqu	%ymm9, 1408(%rsp)
	.loc 1 996 2
	vpxor	%ymm6, %ymm4, %ymm9
	.loc 1 996 18
	vmovdqu	%ymm14, 1280(%rsp)
	.loc 1 996 28
	vpxor	%ymm9, %ymm2, %ymm14
	.loc 1 996 42
	vmovdqu	%ymm9, 928(%rsp)
	.loc 1 996 52
	vpxor	%ymm14, %ymm4, %ymm9
	.loc 1 996 67
	vpxor	%ymm7, %ymm6, %ymm15
	.loc 1 996 83
	vmovdqu	%ymm12, 1248(%rsp)
	.loc 1 997 2
	vpxor	%ymm15, %ymm2, %ymm12
	.loc 1 997 17
	vmovdqu	%ymm10, 1376(%rsp)
	.loc 1 997 28
	vpxor	%ymm12, %ymm4, %ymm10
	.loc 1 997 44
	vmovdqu	%ymm12, 896(%rsp)
	.loc 1 997 54
	vpxor	%ymm10, %ymm2, %ymm12
	.loc 1 997 69
	vpxor	%ymm12, %ymm6, %ymm11
	.loc 1 997 84
	vmovdqu	%ymm12, 128(%rsp)
	.loc 1 998 2
	vpxor	%ymm11, %ymm2, %ymm12
	.loc 1 998 16
	vmovdqu	%ymm11, 480(%rsp)
	.loc 1 998 26
	vpxor	%ymm12, %ymm4, %ymm11
	.loc 1 998 41
	vmovdqu	%ymm12, 384(%rsp)
	.loc 1 998 51
	vpxor	%ymm11, %ymm0, %ymm12
	.loc 1 998 65
	vmovdqu	%ymm14, 96(%rsp)
	.loc 1 998 75
	vpxor	%ymm12, %ymm2, %ymm14
	.loc 1 998 89
	vmovdqu	%ymm12, 32(%rsp)
	.loc 1 999 2
	vpxor	%ymm14, %ymm4, %ymm12
	.loc 1 999 17
	vmovdqu	%ymm15, 736(%rsp)
	.loc 1 999 28
	vpxor	%ymm12, %ymm2, %ymm15
	.loc 1 999 43
	vmovdqu	%ymm12, 1024(%rsp)
	.loc 1 999 53
	vpxor	%ymm15, %ymm6, %ymm12
	.loc 1 999 69
	vmovdqu	%ymm15, 1120(%rsp)
	.loc 1 999 80
	vpxor	%ymm12, %ymm2, %ymm15
	.loc 1 1000 2
	vmovdqu	%ymm12, 864(%rsp)
	.loc 1 1000 12
	vpxor	%ymm15, %ymm4, %ymm12
	.loc 1 1000 28
	vmovdqu	%ymm15, 1312(%rsp)
	.loc 1 1000 39
	vpxor	%ymm12, %ymm2, %ymm15
	.loc 1 1000 54
	vmovdqu	%ymm14, 64(%rsp)
	.loc 1 1000 64
	vpxor	%ymm15, %ymm7, %ymm14
	.loc 1 1000 79
	vmovdqu	%ymm15, 1184(%rsp)
	.loc 1 1001 2
	vpxor	%ymm14, %ymm2, %ymm15
	.loc 1 1001 17
	vmovdqu	%ymm14, 160(%rsp)
	.loc 1 1001 27
	vpxor	%ymm15, %ymm4, %ymm14
	.loc 1 1001 43
	vmovdqu	%ymm15, 832(%rsp)
	.loc 1 1001 54
	vpxor	%ymm14, %ymm2, %ymm15
	.loc 1 1001 69
	vmovdqu	%ymm14, 320(%rsp)
	.loc 1 1001 79
	vpxor	%ymm15, %ymm6, %ymm14
	.loc 1 1002 2
	vmovdqu	%ymm15, 672(%rsp)
	.loc 1 1002 13
	vpxor	%ymm14, %ymm2, %ymm15
	.loc 1 1002 28
	vmovdqu	%ymm15, 800(%rsp)
	.loc 1 1002 39
	vpxor	%ymm14, %ymm13, %ymm15
	.loc 1 1002 54
	vmovdqu	%ymm14, 256(%rsp)
	.loc 1 1002 64
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1002 79
	vmovdqu	%ymm13, 416(%rsp)
	.loc 1 1003 2
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1003 17
	vmovdqu	%ymm15, 1344(%rsp)
	.loc 1 1003 28
	vpxor	%ymm13, %ymm2, %ymm15
	.loc 1 1003 43
	vmovdqu	%ymm13, 704(%rsp)
	.loc 1 1003 53
	vpxor	%ymm15, %ymm6, %ymm13
	.loc 1 1003 69
	vmovdqu	%ymm15, 192(%rsp)
	.loc 1 1003 80
	vpxor	%ymm13, %ymm2, %ymm15
	.loc 1 1004 2
	vmovdqu	%ymm13, 224(%rsp)
	.loc 1 1004 12
	vpxor	%ymm15, %ymm4, %ymm13
	.loc 1 1004 28
	vmovdqu	%ymm14, 1440(%rsp)
	.loc 1 1004 38
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1004 52
	vmovdqu	%ymm13, 1472(%rsp)
	.loc 1 1004 62
	vpxor	%ymm14, %ymm7, %ymm13
	.loc 1 1004 76
	vmovdqu	%ymm14, 1504(%rsp)
	.loc 1 1004 86
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1005 2
	vmovdqu	%ymm13, 1536(%rsp)
	.loc 1 1005 12
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1005 27
	vmovdqu	%ymm14, 1568(%rsp)
	.loc 1 1005 37
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1005 51
	vmovdqu	%ymm13, 1600(%rsp)
	.loc 1 1005 61
	vpxor	%ymm14, %ymm6, %ymm13
	.loc 1 1005 76
	vmovdqu	%ymm14, 1632(%rsp)
	.loc 1 1005 86
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1006 2
	vmovdqu	%ymm13, 1664(%rsp)
	.loc 1 1006 12
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1006 27
	vmovdqu	%ymm14, 1696(%rsp)
	.loc 1 1006 37
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1006 51
	vmovdqu	%ymm13, 1728(%rsp)
	.loc 1 1006 61
	vpxor	%ymm14, %ymm1, %ymm13
	.loc 1 1006 75
	vmovdqu	%ymm14, 1760(%rsp)
	.loc 1 1006 85
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1007 2
	vmovdqu	%ymm13, 1792(%rsp)
	.loc 1 1007 12
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1007 27
	vmovdqu	%ymm14, 1824(%rsp)
	.loc 1 1007 37
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1007 51
	vmovdqu	%ymm13, 1856(%rsp)
	.loc 1 1007 61
	vpxor	%ymm14, %ymm6, %ymm13
	.loc 1 1007 76
	vmovdqu	%ymm14, 1888(%rsp)
	.loc 1 1007 86
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1008 2
	vmovdqu	%ymm13, 1920(%rsp)
	.loc 1 1008 12
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1008 27
	vmovdqu	%ymm14, 1952(%rsp)
	.loc 1 1008 37
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1008 51
	vmovdqu	%ymm13, 1984(%rsp)
	.loc 1 1008 61
	vpxor	%ymm14, %ymm7, %ymm13
	.loc 1 1008 75
	vmovdqu	%ymm14, 2016(%rsp)
	.loc 1 1008 85
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1009 2
	vmovdqu	%ymm15, 2048(%rsp)
	.loc 1 1009 13
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1009 29
	vmovdqu	%ymm14, 2080(%rsp)
	.loc 1 1009 39
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1009 54
	vmovdqu	%ymm15, 2112(%rsp)
	.loc 1 1009 65
	vpxor	%ymm14, %ymm9, %ymm15
	.loc 1 1009 80
	vmovdqu	%ymm14, 2144(%rsp)
	.loc 1 1010 2
	vpxor	%ymm15, %ymm4, %ymm14
	.loc 1 1010 18
	vmovdqu	%ymm15, 2176(%rsp)
	.loc 1 1010 29
	vpxor	%ymm13, %ymm5, %ymm15
	.loc 1 1010 45
	vmovdqu	%ymm13, 2208(%rsp)
	.loc 1 1010 55
	vpxor	%ymm15, %ymm2, %ymm13
	.loc 1 1010 70
	vmovdqu	%ymm5, 2240(%rsp)
	.loc 1 1010 81
	vpxor	%ymm13, %ymm4, %ymm5
	.loc 1 1011 2
	vmovdqu	%ymm13, 2272(%rsp)
	.loc 1 1011 12
	vpxor	%ymm5, %ymm2, %ymm13
	.loc 1 1011 27
	vmovdqu	%ymm14, 2304(%rsp)
	.loc 1 1011 37
	vpxor	%ymm13, %ymm9, %ymm14
	.loc 1 1011 51
	vmovdqu	%ymm13, 2336(%rsp)
	.loc 1 1011 61
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1011 76
	vmovdqu	%ymm9, 2368(%rsp)
	.loc 1 1011 86
	vpxor	%ymm13, %ymm2, %ymm9
	.loc 1 1012 2
	vmovdqu	%ymm13, 2400(%rsp)
	.loc 1 1012 12
	vpxor	%ymm9, %ymm7, %ymm13
	.loc 1 1012 26
	vmovdqu	%ymm14, 2432(%rsp)
	.loc 1 1012 36
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1012 50
	vmovdqu	%ymm13, 2464(%rsp)
	.loc 1 1012 60
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1012 75
	vmovdqu	%ymm14, 2496(%rsp)
	.loc 1 1012 85
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1013 2
	vmovdqu	%ymm5, 2528(%rsp)
	.loc 1 1013 13
	vpxor	%ymm14, %ymm6, %ymm5
	.loc 1 1013 29
	vmovdqu	%ymm14, 2560(%rsp)
	.loc 1 1013 39
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1013 54
	vmovdqu	%ymm5, 2592(%rsp)
	.loc 1 1013 65
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1013 81
	vmovdqu	%ymm14, 2624(%rsp)
	.loc 1 1014 2
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1014 17
	vmovdqu	%ymm13, 2656(%rsp)
	.loc 1 1014 27
	vpxor	%ymm14, %ymm0, %ymm13
	.loc 1 1014 41
	vmovdqu	%ymm14, 2688(%rsp)
	.loc 1 1014 51
	vpxor	%ymm13, %ymm4, %ymm14
	.loc 1 1014 66
	vmovdqu	%ymm0, 2720(%rsp)
	.loc 1 1014 76
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1014 90
	vmovdqu	%ymm14, 2752(%rsp)
	.loc 1 1015 2
	vpxor	%ymm0, %ymm6, %ymm14
	.loc 1 1015 17
	vmovdqu	%ymm0, 2784(%rsp)
	.loc 1 1015 27
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1015 41
	vmovdqu	%ymm14, 2816(%rsp)
	.loc 1 1015 51
	vpxor	%ymm0, %ymm4, %ymm14
	.loc 1 1015 66
	vmovdqu	%ymm0, 2848(%rsp)
	.loc 1 1015 76
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1015 90
	vmovdqu	%ymm14, 2880(%rsp)
	.loc 1 1016 2
	vpxor	%ymm0, %ymm7, %ymm14
	.loc 1 1016 16
	vmovdqu	%ymm13, 2912(%rsp)
	.loc 1 1016 26
	vpxor	%ymm14, %ymm2, %ymm13
	.loc 1 1016 40
	vmovdqu	%ymm14, 2944(%rsp)
	.loc 1 1016 50
	vpxor	%ymm13, %ymm8, %ymm14
	.loc 1 1016 65
	vmovdqu	%ymm0, 2976(%rsp)
	.loc 1 1016 75
	vpxor	%ymm14, %ymm6, %ymm0
	.loc 1 1016 90
	vmovdqu	%ymm14, 3008(%rsp)
	.loc 1 1017 2
	vpxor	%ymm0, %ymm2, %ymm14
	.loc 1 1017 16
	vmovdqu	%ymm5, 3040(%rsp)
	.loc 1 1017 27
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1017 43
	vmovdqu	%ymm14, 3072(%rsp)
	.loc 1 1017 53
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1017 68
	vmovdqu	%ymm5, 3104(%rsp)
	.loc 1 1017 79
	vpxor	%ymm14, %ymm3, %ymm5
	.loc 1 1018 2
	vmovdqu	%ymm14, 3136(%rsp)
	.loc 1 1018 12
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1018 27
	vmovdqu	%ymm5, 3168(%rsp)
	.loc 1 1018 38
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1018 54
	vmovdqu	%ymm14, 3200(%rsp)
	.loc 1 1018 65
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1018 80
	vmovdqu	%ymm5, 3232(%rsp)
	.loc 1 1019 2
	vpxor	%ymm14, %ymm6, %ymm5
	.loc 1 1019 18
	vmovdqu	%ymm14, 3264(%rsp)
	.loc 1 1019 29
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1019 44
	vmovdqu	%ymm5, 3296(%rsp)
	.loc 1 1019 56
	vpxor	%ymm14, %ymm8, %ymm5
	.loc 1 1019 72
	vmovdqu	%ymm8, 3328(%rsp)
	.loc 1 1019 84
	vpxor	%ymm5, %ymm7, %ymm8
	.loc 1 1020 2
	vmovdqu	%ymm7, 3360(%rsp)
	.loc 1 1020 13
	vpxor	%ymm8, %ymm2, %ymm7
	.loc 1 1020 28
	vmovdqu	%ymm8, 3392(%rsp)
	.loc 1 1020 40
	vpxor	%ymm7, %ymm4, %ymm8
	.loc 1 1020 56
	vmovdqu	%ymm7, 3424(%rsp)
	.loc 1 1020 67
	vpxor	%ymm8, %ymm2, %ymm7
	.loc 1 1020 82
	vmovdqu	%ymm5, 3456(%rsp)
	.loc 1 1021 2
	vpxor	%ymm7, %ymm6, %ymm5
	.loc 1 1021 18
	vmovdqu	%ymm7, 3488(%rsp)
	.loc 1 1021 29
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1021 44
	vmovdqu	%ymm5, 3520(%rsp)
	.loc 1 1021 56
	vpxor	%ymm7, %ymm4, %ymm5
	.loc 1 1021 72
	vmovdqu	%ymm7, 3552(%rsp)
	.loc 1 1021 83
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1022 2
	vmovdqu	%ymm5, 3584(%rsp)
	.loc 1 1022 14
	vpxor	%ymm7, %ymm1, %ymm5
	.loc 1 1022 29
	vmovdqu	%ymm7, 3616(%rsp)
	.loc 1 1022 40
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1022 55
	vmovdqu	%ymm5, 3648(%rsp)
	.loc 1 1022 67
	vpxor	%ymm7, %ymm4, %ymm5
	.loc 1 1022 83
	vmovdqu	%ymm7, 3680(%rsp)
	.loc 1 1023 2
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1023 17
	vmovdqu	%ymm5, 3712(%rsp)
	.loc 1 1023 29
	vpxor	%ymm7, %ymm6, %ymm5
	.loc 1 1023 45
	vmovdqu	%ymm1, 3744(%rsp)
	.loc 1 1023 56
	vpxor	%ymm5, %ymm2, %ymm1
	.loc 1 1023 71
	vmovdqu	%ymm5, 3776(%rsp)
	.loc 1 1023 83
	vpxor	%ymm1, %ymm4, %ymm5
	.loc 1 1024 2
	vmovdqu	%ymm1, 3808(%rsp)
	.loc 1 1024 13
	vpxor	%ymm5, %ymm2, %ymm1
	.loc 1 1024 28
	vmovdqu	%ymm5, 3840(%rsp)
	.loc 1 1024 40
	vpxor	%ymm1, %ymm11, %ymm5
	.loc 1 1024 55
	vmovdqu	%ymm11, 3872(%rsp)
	.loc 1 1024 66
	vpxor	%ymm5, %ymm4, %ymm11
	.loc 1 1024 82
	vmovdqu	%ymm5, 3904(%rsp)
	.loc 1 1025 2
	vpxor	%ymm11, %ymm2, %ymm5
	.loc 1 1025 17
	vmovdqu	%ymm11, 3936(%rsp)
	.loc 1 1025 28
	vpxor	%ymm5, %ymm6, %ymm11
	.loc 1 1025 44
	vmovdqu	%ymm6, 3968(%rsp)
	.loc 1 1025 56
	vpxor	%ymm11, %ymm2, %ymm6
	.loc 1 1025 71
	vmovdqu	%ymm1, 4000(%rsp)
	.loc 1 1025 82
	vpxor	%ymm6, %ymm4, %ymm1
	.loc 1 1026 2
	vmovdqu	%ymm11, 4032(%rsp)
	.loc 1 1026 13
	vmovdqu	576(%rsp), %ymm11
	.loc 1 1026 23
	vmovdqu	%ymm1, 576(%rsp)
	.loc 1 1026 34
	vpor	640(%rsp), %ymm11, %ymm1
	.loc 1 1026 48
	vmovdqu	%ymm5, 4064(%rsp)
	.loc 1 1026 60
	vpor	768(%rsp), %ymm1, %ymm5
	.loc 1 1026 76
	vmovdqu	%ymm4, 4096(%rsp)
	.loc 1 1026 88
	vmovdqu	(%rsp), %ymm4
	.loc 1 1027 2
	vmovdqu	%ymm2, (%rsp)
	.loc 1 1027 13
	vpor	%ymm4, %ymm5, %ymm2
	.loc 1 1027 29
	vpxor	glob_data + 0(%rip), %ymm2, %ymm2
	.loc 1 1027 69
	vmovdqu	%ymm3, 4128(%rsp)
	.loc 1 1027 80
	vpor	960(%rsp), %ymm4, %ymm3
	.loc 1 1028 2
	vpxor	glob_data + 0(%rip), %ymm3, %ymm3
	.loc 1 1028 42
	vpand	640(%rsp), %ymm11, %ymm11
	.loc 1 1028 56
	vmovdqu	%ymm14, 640(%rsp)
	.loc 1 1028 65
	vpor	768(%rsp), %ymm11, %ymm14
	.loc 1 1028 80
	vmovdqu	%ymm6, 4160(%rsp)
	.loc 1 1029 2
	vpor	%ymm14, %ymm4, %ymm6
	.loc 1 1029 18
	vpxor	glob_data + 0(%rip), %ymm6, %ymm6
	.loc 1 1029 60
	vmovdqu	%ymm7, 4192(%rsp)
	.loc 1 1029 71
	vpor	768(%rsp), %ymm4, %ymm7
	.loc 1 1030 2
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 1030 42
	vpand	768(%rsp), %ymm1, %ymm1
	.loc 1 1030 57
	vmovdqu	%ymm8, 4224(%rsp)
	.loc 1 1030 69
	vpor	%ymm1, %ymm4, %ymm8
	.loc 1 1031 2
	vpxor	glob_data + 0(%rip), %ymm8, %ymm8
	.loc 1 1031 44
	vmovdqu	%ymm13, 4256(%rsp)
	.loc 1 1031 55
	vpor	1088(%rsp), %ymm4, %ymm13
	.loc 1 1032 2
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 1032 42
	vpand	768(%rsp), %ymm11, %ymm11
	.loc 1 1032 57
	vmovdqu	%ymm13, 768(%rsp)
	.loc 1 1032 67
	vpor	%ymm11, %ymm4, %ymm13
	.loc 1 1033 2
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 1033 42
	vmovdqu	%ymm13, 1088(%rsp)
	.loc 1 1033 52
	vpxor	glob_data + 0(%rip), %ymm4, %ymm13
	.loc 1 1034 2
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1034 19
	vpxor	glob_data + 0(%rip), %ymm5, %ymm5
	.loc 1 1034 61
	vmovdqu	%ymm5, 4288(%rsp)
	.loc 1 1034 73
	vpand	960(%rsp), %ymm4, %ymm5
	.loc 1 1035 2
	vpxor	glob_data + 0(%rip), %ymm5, %ymm5
	.loc 1 1035 44
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1035 59
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 1036 2
	vmovdqu	%ymm14, 960(%rsp)
	.loc 1 1036 12
	vmovdqu	992(%rsp), %ymm14
	.loc 1 1036 22
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 1036 62
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1037 2
	vpxor	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 1037 42
	vmovdqu	%ymm1, 992(%rsp)
	.loc 1 1037 52
	vmovdqu	608(%rsp), %ymm1
	.loc 1 1038 2
	vpxor	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 1038 42
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1038 58
	vpxor	glob_data + 0(%rip), %ymm4, %ymm4
	.loc 1 1039 2
	vpand	%ymm2, %ymm10, %ymm11
	.loc 1 1039 17
	vpxor	%ymm9, %ymm11, %ymm11
	.loc 1 1039 31
	vpand	%ymm3, %ymm11, %ymm11
	.loc 1 1039 45
	vpxor	%ymm12, %ymm11, %ymm11
	.loc 1 1039 59
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 1039 86
	vpxor	2048(%rsp), %ymm11, %ymm11
	.loc 1 1040 2
	vpandn	%ymm7, %ymm11, %ymm11
	.loc 1 1040 28
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 1040 42
	vpand	%ymm8, %ymm11, %ymm11
	.loc 1 1040 57
	vpxor	%ymm15, %ymm11, %ymm11
	.loc 1 1040 72
	vmovdqu	%ymm10, 608(%rsp)
	.loc 1 1040 82
	vmovdqu	768(%rsp), %ymm10
	.loc 1 1041 2
	vpand	%ymm10, %ymm11, %ymm11
	.loc 1 1041 17
	vpxor	4256(%rsp), %ymm11, %ymm11
	.loc 1 1041 33
	vmovdqu	%ymm12, 768(%rsp)
	.loc 1 1041 43
	vmovdqu	1088(%rsp), %ymm12
	.loc 1 1041 53
	vpandn	%ymm12, %ymm11, %ymm11
	.loc 1 1041 79
	vpxor	64(%rsp), %ymm11, %ymm11
	.loc 1 1042 2
	vpand	%ymm13, %ymm11, %ymm11
	.loc 1 1042 16
	vpxor	4224(%rsp), %ymm11, %ymm11
	.loc 1 1042 32
	vmovdqu	%ymm0, 1088(%rsp)
	.loc 1 1042 43
	vmovdqu	4288(%rsp), %ymm0
	.loc 1 1042 54
	vpand	%ymm0, %ymm11, %ymm11
	.loc 1 1042 68
	vpxor	4192(%rsp), %ymm11, %ymm11
	.loc 1 1042 84
	vpand	%ymm5, %ymm11, %ymm11
	.loc 1 1043 2
	vpxor	3040(%rsp), %ymm11, %ymm11
	.loc 1 1043 17
	vpand	960(%rsp), %ymm11, %ymm11
	.loc 1 1043 32
	vpxor	4160(%rsp), %ymm11, %ymm11
	.loc 1 1043 47
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 1043 73
	vpxor	1184(%rsp), %ymm11, %ymm11
	.loc 1 1044 2
	vpand	992(%rsp), %ymm11, %ymm11
	.loc 1 1044 17
	vpxor	640(%rsp), %ymm11, %ymm11
	.loc 1 1044 31
	vpand	%ymm1, %ymm11, %ymm11
	.loc 1 1044 45
	vpxor	4128(%rsp), %ymm11, %ymm11
	.loc 1 1044 61
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 1045 2
	vpxor	2656(%rsp), %ymm11, %ymm11
	.loc 1 1045 17
	vmovdqu	%ymm11, 4288(%rsp)
	.loc 1 1045 28
	vmovdqu	736(%rsp), %ymm11
	.loc 1 1045 38
	vmovdqu	%ymm9, 4320(%rsp)
	.loc 1 1045 49
	vpandn	%ymm2, %ymm11, %ymm9
	.loc 1 1045 75
	vpxor	672(%rsp), %ymm9, %ymm9
	.loc 1 1046 2
	vpand	%ymm3, %ymm9, %ymm9
	.loc 1 1046 16
	vpxor	2528(%rsp), %ymm9, %ymm9
	.loc 1 1046 31
	vpand	%ymm6, %ymm9, %ymm9
	.loc 1 1046 46
	vpxor	3200(%rsp), %ymm9, %ymm9
	.loc 1 1046 62
	vpandn	%ymm7, %ymm9, %ymm9
	.loc 1 1047 2
	vpxor	2976(%rsp), %ymm9, %ymm9
	.loc 1 1047 17
	vpand	%ymm8, %ymm9, %ymm9
	.loc 1 1047 32
	vpxor	96(%rsp), %ymm9, %ymm9
	.loc 1 1047 47
	vpand	%ymm10, %ymm9, %ymm9
	.loc 1 1047 62
	vpxor	3168(%rsp), %ymm9, %ymm9
	.loc 1 1048 2
	vpandn	%ymm12, %ymm9, %ymm9
	.loc 1 1048 28
	vpxor	2304(%rsp), %ymm9, %ymm9
	.loc 1 1048 43
	vpandn	%ymm13, %ymm9, %ymm9
	.loc 1 1048 69
	vpxor	3456(%rsp), %ymm9, %ymm9
	.loc 1 1049 2
	vpandn	%ymm0, %ymm9, %ymm9
	.loc 1 1049 28
	vpxor	1696(%rsp), %ymm9, %ymm9
	.loc 1 1049 43
	vpand	%ymm5, %ymm9, %ymm9
	.loc 1 1049 58
	vpxor	1440(%rsp), %ymm9, %ymm9
	.loc 1 1049 73
	vmovdqu	960(%rsp), %ymm11
	.loc 1 1050 2
	vpandn	%ymm11, %ymm9, %ymm9
	.loc 1 1050 28
	vpxor	2080(%rsp), %ymm9, %ymm9
	.loc 1 1050 43
	vpand	%ymm14, %ymm9, %ymm9
	.loc 1 1050 57
	vpxor	(%rsp), %ymm9, %ymm9
	.loc 1 1050 73
	vpandn	992(%rsp), %ymm9, %ymm9
	.loc 1 1051 2
	vpxor	%ymm15, %ymm9, %ymm9
	.loc 1 1051 17
	vpand	%ymm1, %ymm9, %ymm9
	.loc 1 1051 31
	vpxor	384(%rsp), %ymm9, %ymm9
	.loc 1 1051 46
	vpandn	%ymm4, %ymm9, %ymm9
	.loc 1 1051 73
	vpxor	1472(%rsp), %ymm9, %ymm9
	.loc 1 1051 88
	vmovdqu	%ymm9, 960(%rsp)
	.loc 1 1052 2
	vmovdqu	3232(%rsp), %ymm9
	.loc 1 1052 13
	vmovdqu	%ymm15, 4352(%rsp)
	.loc 1 1052 25
	vpand	%ymm9, %ymm2, %ymm15
	.loc 1 1052 40
	vpxor	832(%rsp), %ymm15, %ymm15
	.loc 1 1052 57
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1053 2
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1053 19
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1053 36
	vpxor	4096(%rsp), %ymm15, %ymm15
	.loc 1 1053 54
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1053 70
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1054 2
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1054 31
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1054 48
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1054 65
	vpxor	1504(%rsp), %ymm15, %ymm15
	.loc 1 1054 82
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1055 2
	vpxor	3488(%rsp), %ymm15, %ymm15
	.loc 1 1055 20
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1055 36
	vpxor	4224(%rsp), %ymm15, %ymm15
	.loc 1 1055 54
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1055 70
	vpxor	1344(%rsp), %ymm15, %ymm15
	.loc 1 1056 2
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1056 19
	vpxor	1472(%rsp), %ymm15, %ymm15
	.loc 1 1056 36
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1056 64
	vpxor	2272(%rsp), %ymm15, %ymm15
	.loc 1 1056 81
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1057 2
	vpxor	576(%rsp), %ymm15, %ymm15
	.loc 1 1057 20
	vpand	992(%rsp), %ymm15, %ymm15
	.loc 1 1057 37
	vpxor	1472(%rsp), %ymm15, %ymm15
	.loc 1 1057 54
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1057 82
	vpxor	416(%rsp), %ymm15, %ymm15
	.loc 1 1058 2
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1058 19
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1058 36
	vmovdqu	%ymm15, 4384(%rsp)
	.loc 1 1058 48
	vmovdqu	512(%rsp), %ymm15
	.loc 1 1058 58
	vmovdqu	%ymm4, 4416(%rsp)
	.loc 1 1058 70
	vpand	%ymm15, %ymm2, %ymm4
	.loc 1 1059 2
	vpxor	1952(%rsp), %ymm4, %ymm4
	.loc 1 1059 19
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1059 35
	vpxor	3488(%rsp), %ymm4, %ymm4
	.loc 1 1059 53
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1059 70
	vpxor	%ymm9, %ymm4, %ymm4
	.loc 1 1060 2
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1060 18
	vpxor	3744(%rsp), %ymm4, %ymm4
	.loc 1 1060 36
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1060 65
	vpxor	2304(%rsp), %ymm4, %ymm4
	.loc 1 1060 82
	vpand	%ymm10, %ymm4, %ymm4
	.loc 1 1061 2
	vpxor	2560(%rsp), %ymm4, %ymm4
	.loc 1 1061 19
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1061 47
	vpxor	3808(%rsp), %ymm4, %ymm4
	.loc 1 1061 65
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1062 2
	vpxor	384(%rsp), %ymm4, %ymm4
	.loc 1 1062 19
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1062 47
	vpxor	128(%rsp), %ymm4, %ymm4
	.loc 1 1062 64
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1062 81
	vpxor	1440(%rsp), %ymm4, %ymm4
	.loc 1 1063 2
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1063 30
	vpxor	3584(%rsp), %ymm4, %ymm4
	.loc 1 1063 48
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1063 76
	vmovdqu	992(%rsp), %ymm9
	.loc 1 1064 2
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1064 18
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1064 35
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1064 51
	vpand	4416(%rsp), %ymm4, %ymm4
	.loc 1 1064 69
	vpxor	1440(%rsp), %ymm4, %ymm4
	.loc 1 1064 86
	vmovdqu	%ymm4, 992(%rsp)
	.loc 1 1065 2
	vmovdqu	2560(%rsp), %ymm4
	.loc 1 1065 13
	vpand	%ymm4, %ymm2, %ymm15
	.loc 1 1065 29
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1065 46
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1065 74
	vpxor	640(%rsp), %ymm15, %ymm15
	.loc 1 1066 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1066 31
	vpxor	3712(%rsp), %ymm15, %ymm15
	.loc 1 1066 49
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1066 65
	vpxor	2752(%rsp), %ymm15, %ymm15
	.loc 1 1067 2
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1067 31
	vpxor	2496(%rsp), %ymm15, %ymm15
	.loc 1 1067 48
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1067 65
	vpxor	2432(%rsp), %ymm15, %ymm15
	.loc 1 1067 82
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1068 2
	vpxor	%ymm4, %ymm15, %ymm15
	.loc 1 1068 19
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1068 47
	vpxor	1536(%rsp), %ymm15, %ymm15
	.loc 1 1068 64
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1069 2
	vpxor	1376(%rsp), %ymm15, %ymm15
	.loc 1 1069 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1069 48
	vpxor	4128(%rsp), %ymm15, %ymm15
	.loc 1 1069 66
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1069 82
	vpxor	2816(%rsp), %ymm15, %ymm15
	.loc 1 1070 2
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1070 30
	vpxor	3200(%rsp), %ymm15, %ymm15
	.loc 1 1070 48
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1070 64
	vpxor	4192(%rsp), %ymm15, %ymm15
	.loc 1 1070 82
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1071 2
	vpxor	4160(%rsp), %ymm15, %ymm15
	.loc 1 1071 19
	vmovdqu	4416(%rsp), %ymm4
	.loc 1 1071 31
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1071 48
	vpxor	1184(%rsp), %ymm15, %ymm15
	.loc 1 1071 65
	vmovdqu	%ymm15, 4448(%rsp)
	.loc 1 1071 77
	vmovdqu	3360(%rsp), %ymm15
	.loc 1 1072 2
	vpand	%ymm15, %ymm2, %ymm4
	.loc 1 1072 18
	vpxor	3008(%rsp), %ymm4, %ymm4
	.loc 1 1072 35
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1072 51
	vpxor	256(%rsp), %ymm4, %ymm4
	.loc 1 1072 68
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1073 2
	vpxor	4320(%rsp), %ymm4, %ymm4
	.loc 1 1073 20
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1073 36
	vpxor	480(%rsp), %ymm4, %ymm4
	.loc 1 1073 53
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1073 82
	vpxor	4032(%rsp), %ymm4, %ymm4
	.loc 1 1074 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1074 31
	vpxor	1184(%rsp), %ymm4, %ymm4
	.loc 1 1074 48
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1074 64
	vpxor	1792(%rsp), %ymm4, %ymm4
	.loc 1 1075 2
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1075 30
	vpxor	2912(%rsp), %ymm4, %ymm4
	.loc 1 1075 47
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1075 75
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1076 2
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1076 31
	vpxor	1824(%rsp), %ymm4, %ymm4
	.loc 1 1076 48
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1076 76
	vpxor	1920(%rsp), %ymm4, %ymm4
	.loc 1 1077 2
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1077 30
	vpxor	3552(%rsp), %ymm4, %ymm4
	.loc 1 1077 48
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1077 76
	vpxor	1536(%rsp), %ymm4, %ymm4
	.loc 1 1078 2
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1078 18
	vpxor	4096(%rsp), %ymm4, %ymm4
	.loc 1 1078 36
	vmovdqu	4416(%rsp), %ymm15
	.loc 1 1078 48
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1078 65
	vpxor	(%rsp), %ymm4, %ymm4
	.loc 1 1078 83
	vmovdqu	%ymm4, 4480(%rsp)
	.loc 1 1079 2
	vmovdqu	3680(%rsp), %ymm4
	.loc 1 1079 14
	vpandn	%ymm2, %ymm4, %ymm15
	.loc 1 1079 42
	vpxor	1888(%rsp), %ymm15, %ymm15
	.loc 1 1079 59
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1079 75
	vpxor	3392(%rsp), %ymm15, %ymm15
	.loc 1 1080 2
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1080 19
	vpxor	4320(%rsp), %ymm15, %ymm15
	.loc 1 1080 37
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1080 53
	vpxor	96(%rsp), %ymm15, %ymm15
	.loc 1 1080 70
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1081 2
	vpxor	3104(%rsp), %ymm15, %ymm15
	.loc 1 1081 19
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1081 36
	vpxor	2080(%rsp), %ymm15, %ymm15
	.loc 1 1081 53
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1081 81
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1082 2
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1082 18
	vpxor	2464(%rsp), %ymm15, %ymm15
	.loc 1 1082 35
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1082 63
	vpxor	2944(%rsp), %ymm15, %ymm15
	.loc 1 1082 80
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1083 2
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1083 19
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1083 35
	vpxor	1248(%rsp), %ymm15, %ymm15
	.loc 1 1083 52
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1083 80
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1084 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1084 30
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1084 48
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1084 76
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1085 2
	vpand	4416(%rsp), %ymm15, %ymm15
	.loc 1 1085 20
	vpxor	2784(%rsp), %ymm15, %ymm15
	.loc 1 1085 37
	vmovdqu	%ymm15, 4512(%rsp)
	.loc 1 1085 49
	vpand	3776(%rsp), %ymm2, %ymm15
	.loc 1 1085 66
	vpxor	2112(%rsp), %ymm15, %ymm15
	.loc 1 1085 83
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1086 2
	vpxor	3808(%rsp), %ymm15, %ymm15
	.loc 1 1086 20
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1086 49
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1086 66
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1087 2
	vpxor	2432(%rsp), %ymm15, %ymm15
	.loc 1 1087 19
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1087 48
	vpxor	128(%rsp), %ymm15, %ymm15
	.loc 1 1087 65
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1087 82
	vpxor	3264(%rsp), %ymm15, %ymm15
	.loc 1 1088 2
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1088 18
	vpxor	2880(%rsp), %ymm15, %ymm15
	.loc 1 1088 35
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1088 51
	vpxor	64(%rsp), %ymm15, %ymm15
	.loc 1 1088 68
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1089 2
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1089 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1089 48
	vpxor	1952(%rsp), %ymm15, %ymm15
	.loc 1 1089 65
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1090 2
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1090 19
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1090 47
	vpxor	2368(%rsp), %ymm15, %ymm15
	.loc 1 1090 64
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1090 80
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1091 2
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1091 18
	vpxor	2624(%rsp), %ymm15, %ymm15
	.loc 1 1091 35
	vpand	4416(%rsp), %ymm15, %ymm15
	.loc 1 1091 53
	vpxor	2816(%rsp), %ymm15, %ymm15
	.loc 1 1091 70
	vmovdqu	%ymm15, 4544(%rsp)
	.loc 1 1091 82
	vmovdqu	64(%rsp), %ymm15
	.loc 1 1092 2
	vmovdqu	%ymm1, 4576(%rsp)
	.loc 1 1092 13
	vpand	%ymm15, %ymm2, %ymm1
	.loc 1 1092 28
	vpxor	160(%rsp), %ymm1, %ymm1
	.loc 1 1092 43
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1092 57
	vpxor	3296(%rsp), %ymm1, %ymm1
	.loc 1 1092 73
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1093 2
	vpxor	2272(%rsp), %ymm1, %ymm1
	.loc 1 1093 17
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1093 43
	vpxor	3712(%rsp), %ymm1, %ymm1
	.loc 1 1093 59
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1093 86
	vpxor	1440(%rsp), %ymm1, %ymm1
	.loc 1 1094 2
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1094 29
	vpxor	704(%rsp), %ymm1, %ymm1
	.loc 1 1094 44
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1094 70
	vpxor	1664(%rsp), %ymm1, %ymm1
	.loc 1 1094 85
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1095 2
	vpxor	1216(%rsp), %ymm1, %ymm1
	.loc 1 1095 16
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1095 42
	vpxor	1376(%rsp), %ymm1, %ymm1
	.loc 1 1095 57
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1095 72
	vpxor	1856(%rsp), %ymm1, %ymm1
	.loc 1 1095 87
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1096 2
	vpxor	4064(%rsp), %ymm1, %ymm1
	.loc 1 1096 18
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1096 44
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1096 59
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1096 85
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1097 2
	vpand	4576(%rsp), %ymm1, %ymm1
	.loc 1 1097 18
	vpxor	480(%rsp), %ymm1, %ymm1
	.loc 1 1097 33
	vpandn	4416(%rsp), %ymm1, %ymm1
	.loc 1 1097 61
	vpxor	640(%rsp), %ymm1, %ymm1
	.loc 1 1097 75
	vmovdqu	%ymm1, 4608(%rsp)
	.loc 1 1097 86
	vmovdqu	416(%rsp), %ymm1
	.loc 1 1098 2
	vpand	%ymm1, %ymm2, %ymm4
	.loc 1 1098 17
	vpxor	1952(%rsp), %ymm4, %ymm4
	.loc 1 1098 34
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1098 50
	vpxor	2400(%rsp), %ymm4, %ymm4
	.loc 1 1098 67
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1098 84
	vpxor	1024(%rsp), %ymm4, %ymm4
	.loc 1 1099 2
	vpandn	%ymm7, %ymm4, %ymm4
	.loc 1 1099 30
	vpxor	1984(%rsp), %ymm4, %ymm4
	.loc 1 1099 47
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1099 76
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1100 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1100 31
	vpxor	512(%rsp), %ymm4, %ymm4
	.loc 1 1100 47
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1100 75
	vpxor	1088(%rsp), %ymm4, %ymm4
	.loc 1 1101 2
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1101 18
	vpxor	4320(%rsp), %ymm4, %ymm4
	.loc 1 1101 36
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1101 52
	vpxor	1920(%rsp), %ymm4, %ymm4
	.loc 1 1101 69
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1102 2
	vpxor	1216(%rsp), %ymm4, %ymm4
	.loc 1 1102 18
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1102 34
	vpxor	3392(%rsp), %ymm4, %ymm4
	.loc 1 1102 52
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1102 80
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1103 2
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1103 18
	vpxor	3456(%rsp), %ymm4, %ymm4
	.loc 1 1103 36
	vmovdqu	4576(%rsp), %ymm15
	.loc 1 1103 48
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1103 65
	vpxor	2752(%rsp), %ymm4, %ymm4
	.loc 1 1103 82
	vpand	4416(%rsp), %ymm4, %ymm4
	.loc 1 1104 2
	vpxor	2944(%rsp), %ymm4, %ymm4
	.loc 1 1104 19
	vmovdqu	%ymm4, 4640(%rsp)
	.loc 1 1104 31
	vmovdqu	4192(%rsp), %ymm4
	.loc 1 1104 43
	vpandn	%ymm2, %ymm4, %ymm1
	.loc 1 1104 70
	vpxor	4128(%rsp), %ymm1, %ymm1
	.loc 1 1105 2
	vpandn	%ymm3, %ymm1, %ymm1
	.loc 1 1105 28
	vpxor	3680(%rsp), %ymm1, %ymm1
	.loc 1 1105 44
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1105 71
	vpxor	192(%rsp), %ymm1, %ymm1
	.loc 1 1105 86
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1106 2
	vpxor	4000(%rsp), %ymm1, %ymm1
	.loc 1 1106 18
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1106 45
	vpxor	192(%rsp), %ymm1, %ymm1
	.loc 1 1106 60
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1107 2
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1107 28
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1107 43
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1107 57
	vpxor	96(%rsp), %ymm1, %ymm1
	.loc 1 1107 72
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1108 2
	vpxor	3808(%rsp), %ymm1, %ymm1
	.loc 1 1108 18
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1108 45
	vpxor	2176(%rsp), %ymm1, %ymm1
	.loc 1 1108 60
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1108 74
	vpxor	2016(%rsp), %ymm1, %ymm1
	.loc 1 1109 2
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1109 28
	vmovdqu	1024(%rsp), %ymm4
	.loc 1 1109 39
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1109 54
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1109 80
	vpxor	1760(%rsp), %ymm1, %ymm1
	.loc 1 1110 2
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1110 29
	vpxor	3040(%rsp), %ymm1, %ymm1
	.loc 1 1110 44
	vpandn	4416(%rsp), %ymm1, %ymm1
	.loc 1 1110 72
	vpxor	3744(%rsp), %ymm1, %ymm1
	.loc 1 1110 88
	vmovdqu	%ymm1, 4672(%rsp)
	.loc 1 1111 2
	vpand	384(%rsp), %ymm2, %ymm1
	.loc 1 1111 17
	vpxor	2944(%rsp), %ymm1, %ymm1
	.loc 1 1111 32
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1111 46
	vpxor	4160(%rsp), %ymm1, %ymm1
	.loc 1 1111 61
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1112 2
	vpxor	2240(%rsp), %ymm1, %ymm1
	.loc 1 1112 17
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1112 43
	vpxor	2048(%rsp), %ymm1, %ymm1
	.loc 1 1112 58
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1112 85
	vpxor	1984(%rsp), %ymm1, %ymm1
	.loc 1 1113 2
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1113 17
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1113 32
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1113 58
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 1113 73
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1114 2
	vpxor	768(%rsp), %ymm1, %ymm1
	.loc 1 1114 17
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1114 31
	vpxor	3840(%rsp), %ymm1, %ymm1
	.loc 1 1114 47
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1114 62
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1114 77
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1115 2
	vpxor	2048(%rsp), %ymm1, %ymm1
	.loc 1 1115 17
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1115 31
	vpxor	2848(%rsp), %ymm1, %ymm1
	.loc 1 1115 46
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1115 72
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1116 2
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1116 17
	vpxor	640(%rsp), %ymm1, %ymm1
	.loc 1 1116 31
	vpand	4416(%rsp), %ymm1, %ymm1
	.loc 1 1116 47
	vpxor	3136(%rsp), %ymm1, %ymm1
	.loc 1 1116 62
	vmovdqu	%ymm1, 4704(%rsp)
	.loc 1 1116 73
	vmovdqu	3616(%rsp), %ymm1
	.loc 1 1117 2
	vpandn	%ymm2, %ymm1, %ymm15
	.loc 1 1117 29
	vpxor	3296(%rsp), %ymm15, %ymm15
	.loc 1 1117 47
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1117 63
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1117 80
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1118 2
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1118 19
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1118 47
	vpxor	2144(%rsp), %ymm15, %ymm15
	.loc 1 1118 64
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1119 2
	vpxor	2208(%rsp), %ymm15, %ymm15
	.loc 1 1119 19
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1119 48
	vpxor	2336(%rsp), %ymm15, %ymm15
	.loc 1 1119 65
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1119 81
	vpxor	%ymm4, %ymm15, %ymm15
	.loc 1 1120 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1120 30
	vpxor	1824(%rsp), %ymm15, %ymm15
	.loc 1 1120 47
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1120 63
	vpxor	416(%rsp), %ymm15, %ymm15
	.loc 1 1120 80
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1121 2
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1121 19
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1121 47
	vpxor	1568(%rsp), %ymm15, %ymm15
	.loc 1 1121 64
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1122 2
	vpxor	928(%rsp), %ymm15, %ymm15
	.loc 1 1122 19
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1122 47
	vpxor	2432(%rsp), %ymm15, %ymm15
	.loc 1 1122 64
	vmovdqu	4576(%rsp), %ymm1
	.loc 1 1123 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1123 30
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1123 48
	vpand	4416(%rsp), %ymm15, %ymm15
	.loc 1 1123 66
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1123 83
	vmovdqu	%ymm15, 4576(%rsp)
	.loc 1 1124 2
	vpand	3328(%rsp), %ymm2, %ymm15
	.loc 1 1124 19
	vpxor	2208(%rsp), %ymm15, %ymm15
	.loc 1 1124 36
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1124 64
	vpxor	3808(%rsp), %ymm15, %ymm15
	.loc 1 1125 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1125 31
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1125 47
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1125 75
	vpxor	320(%rsp), %ymm15, %ymm15
	.loc 1 1126 2
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1126 19
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1126 35
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1126 52
	vpxor	1216(%rsp), %ymm15, %ymm15
	.loc 1 1126 68
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1126 84
	vpxor	224(%rsp), %ymm15, %ymm15
	.loc 1 1127 2
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1127 18
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 1127 35
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1127 51
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1127 68
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1128 2
	vpxor	2048(%rsp), %ymm15, %ymm15
	.loc 1 1128 19
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1128 35
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1128 53
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1128 81
	vpxor	672(%rsp), %ymm15, %ymm15
	.loc 1 1129 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1129 30
	vpxor	2080(%rsp), %ymm15, %ymm15
	.loc 1 1129 47
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1129 63
	vpxor	3264(%rsp), %ymm15, %ymm15
	.loc 1 1130 2
	vpandn	4416(%rsp), %ymm15, %ymm15
	.loc 1 1130 32
	vpxor	2336(%rsp), %ymm15, %ymm15
	.loc 1 1130 49
	vmovdqu	%ymm15, 4736(%rsp)
	.loc 1 1130 61
	vmovdqu	4224(%rsp), %ymm15
	.loc 1 1130 73
	vpandn	%ymm2, %ymm15, %ymm4
	.loc 1 1131 2
	vpxor	1792(%rsp), %ymm4, %ymm4
	.loc 1 1131 19
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1131 47
	vpxor	2144(%rsp), %ymm4, %ymm4
	.loc 1 1131 64
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1131 81
	vpxor	704(%rsp), %ymm4, %ymm4
	.loc 1 1132 2
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1132 18
	vpxor	160(%rsp), %ymm4, %ymm4
	.loc 1 1132 35
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1132 64
	vpxor	2592(%rsp), %ymm4, %ymm4
	.loc 1 1133 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1133 31
	vpxor	704(%rsp), %ymm4, %ymm4
	.loc 1 1133 48
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1133 64
	vpxor	3968(%rsp), %ymm4, %ymm4
	.loc 1 1133 82
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1134 2
	vpxor	256(%rsp), %ymm4, %ymm4
	.loc 1 1134 19
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1134 47
	vpxor	1504(%rsp), %ymm4, %ymm4
	.loc 1 1134 64
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1134 81
	vpxor	1824(%rsp), %ymm4, %ymm4
	.loc 1 1135 2
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1135 18
	vpxor	2816(%rsp), %ymm4, %ymm4
	.loc 1 1135 35
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1135 63
	vpxor	4096(%rsp), %ymm4, %ymm4
	.loc 1 1135 81
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1136 2
	vpxor	2336(%rsp), %ymm4, %ymm4
	.loc 1 1136 19
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1136 47
	vpand	4416(%rsp), %ymm4, %ymm4
	.loc 1 1136 65
	vpxor	1120(%rsp), %ymm4, %ymm4
	.loc 1 1136 82
	vmovdqu	%ymm4, 3968(%rsp)
	.loc 1 1137 2
	vpand	3008(%rsp), %ymm2, %ymm4
	.loc 1 1137 18
	vpxor	2752(%rsp), %ymm4, %ymm4
	.loc 1 1137 35
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1137 51
	vpxor	1664(%rsp), %ymm4, %ymm4
	.loc 1 1137 68
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1138 2
	vpxor	1120(%rsp), %ymm4, %ymm4
	.loc 1 1138 19
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1138 35
	vpxor	3648(%rsp), %ymm4, %ymm4
	.loc 1 1138 53
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1138 82
	vpxor	3488(%rsp), %ymm4, %ymm4
	.loc 1 1139 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1139 31
	vpxor	2720(%rsp), %ymm4, %ymm4
	.loc 1 1139 48
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1139 64
	vpxor	3168(%rsp), %ymm4, %ymm4
	.loc 1 1139 81
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1140 2
	vpxor	192(%rsp), %ymm4, %ymm4
	.loc 1 1140 19
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1140 35
	vpxor	1120(%rsp), %ymm4, %ymm4
	.loc 1 1140 52
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1140 69
	vpxor	2656(%rsp), %ymm4, %ymm4
	.loc 1 1141 2
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1141 30
	vpxor	3040(%rsp), %ymm4, %ymm4
	.loc 1 1141 47
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1141 63
	vpxor	1504(%rsp), %ymm4, %ymm4
	.loc 1 1141 80
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1142 2
	vpxor	4320(%rsp), %ymm4, %ymm4
	.loc 1 1142 20
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1142 36
	vpxor	1216(%rsp), %ymm4, %ymm4
	.loc 1 1142 52
	vpandn	4416(%rsp), %ymm4, %ymm4
	.loc 1 1142 82
	vpxor	4096(%rsp), %ymm4, %ymm4
	.loc 1 1143 2
	vpand	4096(%rsp), %ymm2, %ymm2
	.loc 1 1143 18
	vpxor	2176(%rsp), %ymm2, %ymm2
	.loc 1 1143 33
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1143 59
	vpxor	2592(%rsp), %ymm2, %ymm2
	.loc 1 1143 74
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1144 2
	vmovdqu	%ymm4, 4768(%rsp)
	.loc 1 1144 14
	vmovdqu	3456(%rsp), %ymm4
	.loc 1 1144 26
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1144 41
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1144 55
	vpxor	4352(%rsp), %ymm2, %ymm2
	.loc 1 1144 71
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1145 2
	vpxor	3200(%rsp), %ymm2, %ymm2
	.loc 1 1145 18
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1145 45
	vpxor	1216(%rsp), %ymm2, %ymm2
	.loc 1 1145 59
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1145 85
	vpxor	1024(%rsp), %ymm2, %ymm2
	.loc 1 1146 2
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1146 16
	vpxor	2272(%rsp), %ymm2, %ymm2
	.loc 1 1146 31
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1146 57
	vpxor	3904(%rsp), %ymm2, %ymm2
	.loc 1 1146 73
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1147 2
	vpxor	3200(%rsp), %ymm2, %ymm2
	.loc 1 1147 18
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1147 44
	vpxor	1024(%rsp), %ymm2, %ymm2
	.loc 1 1147 59
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1147 73
	vpxor	1024(%rsp), %ymm2, %ymm2
	.loc 1 1148 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1148 28
	vpxor	2880(%rsp), %ymm2, %ymm2
	.loc 1 1148 43
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1148 57
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1148 72
	vmovdqu	4416(%rsp), %ymm4
	.loc 1 1149 2
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1149 29
	vpxor	1472(%rsp), %ymm2, %ymm2
	.loc 1 1149 44
	vmovdqu	%ymm2, 4416(%rsp)
	.loc 1 1149 55
	vmovdqu	832(%rsp), %ymm2
	.loc 1 1149 65
	vpandn	%ymm3, %ymm2, %ymm15
	.loc 1 1150 2
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1150 20
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1150 49
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1150 66
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1151 2
	vpxor	4096(%rsp), %ymm15, %ymm15
	.loc 1 1151 20
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1151 49
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1151 67
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1151 84
	vpxor	1728(%rsp), %ymm15, %ymm15
	.loc 1 1152 2
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1152 18
	vpxor	2464(%rsp), %ymm15, %ymm15
	.loc 1 1152 35
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1152 63
	vpxor	3296(%rsp), %ymm15, %ymm15
	.loc 1 1153 2
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1153 30
	vpxor	2848(%rsp), %ymm15, %ymm15
	.loc 1 1153 47
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1153 76
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1154 2
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1154 30
	vpxor	2592(%rsp), %ymm15, %ymm15
	.loc 1 1154 47
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1154 75
	vpxor	2400(%rsp), %ymm15, %ymm15
	.loc 1 1155 2
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1155 18
	vpxor	3424(%rsp), %ymm15, %ymm15
	.loc 1 1155 36
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1155 52
	vpxor	1440(%rsp), %ymm15, %ymm15
	.loc 1 1155 69
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1156 2
	vpxor	2784(%rsp), %ymm15, %ymm15
	.loc 1 1156 19
	vmovdqu	%ymm15, 4800(%rsp)
	.loc 1 1156 31
	vpand	1856(%rsp), %ymm3, %ymm15
	.loc 1 1156 47
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1156 65
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1157 2
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1157 19
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1157 47
	vpxor	1600(%rsp), %ymm15, %ymm15
	.loc 1 1157 64
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1158 2
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1158 19
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1158 48
	vpxor	3424(%rsp), %ymm15, %ymm15
	.loc 1 1158 66
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1159 2
	vpxor	2304(%rsp), %ymm15, %ymm15
	.loc 1 1159 19
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1159 35
	vpxor	1632(%rsp), %ymm15, %ymm15
	.loc 1 1159 52
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1159 68
	vpxor	2176(%rsp), %ymm15, %ymm15
	.loc 1 1160 2
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1160 19
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1160 37
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1160 65
	vpxor	1088(%rsp), %ymm15, %ymm15
	.loc 1 1160 83
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1161 2
	vpxor	4224(%rsp), %ymm15, %ymm15
	.loc 1 1161 20
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1161 48
	vpxor	1280(%rsp), %ymm15, %ymm15
	.loc 1 1161 65
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1161 81
	vpxor	4352(%rsp), %ymm15, %ymm15
	.loc 1 1162 2
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1162 31
	vpxor	32(%rsp), %ymm15, %ymm15
	.loc 1 1162 48
	vmovdqu	%ymm15, 4832(%rsp)
	.loc 1 1162 60
	vmovdqu	3840(%rsp), %ymm15
	.loc 1 1162 72
	vpandn	%ymm3, %ymm15, %ymm2
	.loc 1 1163 2
	vpxor	800(%rsp), %ymm2, %ymm2
	.loc 1 1163 17
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1163 44
	vpxor	1568(%rsp), %ymm2, %ymm2
	.loc 1 1163 59
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1163 73
	vpxor	1728(%rsp), %ymm2, %ymm2
	.loc 1 1164 2
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1164 17
	vpxor	2368(%rsp), %ymm2, %ymm2
	.loc 1 1164 32
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1164 59
	vpxor	2496(%rsp), %ymm2, %ymm2
	.loc 1 1164 74
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1165 2
	vpxor	3936(%rsp), %ymm2, %ymm2
	.loc 1 1165 18
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1165 32
	vpxor	4256(%rsp), %ymm2, %ymm2
	.loc 1 1165 48
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1165 62
	vpxor	3744(%rsp), %ymm2, %ymm2
	.loc 1 1165 78
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1166 2
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1166 18
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1166 32
	vpxor	2976(%rsp), %ymm2, %ymm2
	.loc 1 1166 47
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1166 61
	vpxor	2208(%rsp), %ymm2, %ymm2
	.loc 1 1167 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1167 28
	vpxor	3360(%rsp), %ymm2, %ymm2
	.loc 1 1167 44
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1167 58
	vpxor	4128(%rsp), %ymm2, %ymm2
	.loc 1 1167 74
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1168 2
	vpxor	3328(%rsp), %ymm2, %ymm2
	.loc 1 1168 18
	vmovdqu	%ymm2, 4864(%rsp)
	.loc 1 1168 29
	vmovdqu	3808(%rsp), %ymm2
	.loc 1 1168 40
	vpandn	%ymm3, %ymm2, %ymm15
	.loc 1 1168 67
	vpxor	96(%rsp), %ymm15, %ymm15
	.loc 1 1168 84
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1169 2
	vpxor	1984(%rsp), %ymm15, %ymm15
	.loc 1 1169 19
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1169 35
	vpxor	4224(%rsp), %ymm15, %ymm15
	.loc 1 1169 53
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1169 70
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1170 2
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1170 31
	vpxor	3936(%rsp), %ymm15, %ymm15
	.loc 1 1170 49
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1170 77
	vpxor	768(%rsp), %ymm15, %ymm15
	.loc 1 1171 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1171 30
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1171 48
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1171 76
	vpxor	416(%rsp), %ymm15, %ymm15
	.loc 1 1172 2
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1172 31
	vpxor	800(%rsp), %ymm15, %ymm15
	.loc 1 1172 48
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1172 64
	vpxor	768(%rsp), %ymm15, %ymm15
	.loc 1 1172 81
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1173 2
	vpxor	1440(%rsp), %ymm15, %ymm15
	.loc 1 1173 19
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1173 35
	vpxor	2464(%rsp), %ymm15, %ymm15
	.loc 1 1173 52
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1173 80
	vpxor	1760(%rsp), %ymm15, %ymm15
	.loc 1 1174 2
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1174 31
	vpxor	4192(%rsp), %ymm15, %ymm15
	.loc 1 1174 49
	vmovdqu	%ymm15, 4896(%rsp)
	.loc 1 1174 61
	vmovdqu	896(%rsp), %ymm15
	.loc 1 1174 72
	vpandn	%ymm3, %ymm15, %ymm2
	.loc 1 1175 2
	vpxor	2784(%rsp), %ymm2, %ymm2
	.loc 1 1175 17
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1175 44
	vpxor	2080(%rsp), %ymm2, %ymm2
	.loc 1 1175 59
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1175 85
	vpxor	2816(%rsp), %ymm2, %ymm2
	.loc 1 1176 2
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1176 17
	vpxor	3264(%rsp), %ymm2, %ymm2
	.loc 1 1176 33
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1176 60
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1176 75
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1177 2
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1177 17
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1177 43
	vpxor	3328(%rsp), %ymm2, %ymm2
	.loc 1 1177 59
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1177 73
	vpxor	2944(%rsp), %ymm2, %ymm2
	.loc 1 1178 2
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1178 29
	vpxor	2784(%rsp), %ymm2, %ymm2
	.loc 1 1178 44
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1178 58
	vpxor	2432(%rsp), %ymm2, %ymm2
	.loc 1 1178 73
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1179 2
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1179 17
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1179 31
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1179 57
	vpxor	1536(%rsp), %ymm2, %ymm2
	.loc 1 1179 72
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1180 2
	vpxor	1312(%rsp), %ymm2, %ymm2
	.loc 1 1180 17
	vmovdqu	%ymm2, 3328(%rsp)
	.loc 1 1180 28
	vmovdqu	2304(%rsp), %ymm2
	.loc 1 1180 38
	vpand	%ymm2, %ymm3, %ymm15
	.loc 1 1180 53
	vpxor	1664(%rsp), %ymm15, %ymm15
	.loc 1 1180 70
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1181 2
	vpxor	1856(%rsp), %ymm15, %ymm15
	.loc 1 1181 19
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1181 47
	vpxor	608(%rsp), %ymm15, %ymm15
	.loc 1 1181 63
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1182 2
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1182 20
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1182 37
	vpxor	3360(%rsp), %ymm15, %ymm15
	.loc 1 1182 55
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1182 71
	vpxor	3872(%rsp), %ymm15, %ymm15
	.loc 1 1183 2
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1183 18
	vpxor	3488(%rsp), %ymm15, %ymm15
	.loc 1 1183 36
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1183 52
	vpxor	3808(%rsp), %ymm15, %ymm15
	.loc 1 1183 70
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1184 2
	vpxor	3072(%rsp), %ymm15, %ymm15
	.loc 1 1184 19
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1184 35
	vpxor	3072(%rsp), %ymm15, %ymm15
	.loc 1 1184 52
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1184 80
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1185 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1185 30
	vpxor	1696(%rsp), %ymm15, %ymm15
	.loc 1 1185 47
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1185 75
	vpxor	3936(%rsp), %ymm15, %ymm15
	.loc 1 1186 2
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1186 19
	vpxor	64(%rsp), %ymm15, %ymm15
	.loc 1 1186 36
	vmovdqu	%ymm15, 4928(%rsp)
	.loc 1 1186 48
	vmovdqu	2880(%rsp), %ymm15
	.loc 1 1186 59
	vpand	%ymm15, %ymm3, %ymm2
	.loc 1 1186 74
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1187 2
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1187 29
	vpxor	3936(%rsp), %ymm2, %ymm2
	.loc 1 1187 45
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1187 59
	vpxor	4192(%rsp), %ymm2, %ymm2
	.loc 1 1187 75
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1188 2
	vpxor	2592(%rsp), %ymm2, %ymm2
	.loc 1 1188 17
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1188 32
	vpxor	3008(%rsp), %ymm2, %ymm2
	.loc 1 1188 47
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1188 61
	vpxor	768(%rsp), %ymm2, %ymm2
	.loc 1 1189 2
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1189 28
	vpxor	2080(%rsp), %ymm2, %ymm2
	.loc 1 1189 43
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1189 57
	vpxor	160(%rsp), %ymm2, %ymm2
	.loc 1 1189 72
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1190 2
	vpxor	1568(%rsp), %ymm2, %ymm2
	.loc 1 1190 17
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1190 43
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1190 58
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1190 84
	vpxor	416(%rsp), %ymm2, %ymm2
	.loc 1 1191 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1191 28
	vpxor	(%rsp), %ymm2, %ymm2
	.loc 1 1191 44
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1191 58
	vpxor	768(%rsp), %ymm2, %ymm2
	.loc 1 1191 73
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1192 2
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1192 18
	vmovdqu	%ymm2, 4960(%rsp)
	.loc 1 1192 29
	vmovdqu	2560(%rsp), %ymm2
	.loc 1 1192 39
	vpandn	%ymm3, %ymm2, %ymm15
	.loc 1 1192 66
	vpxor	1504(%rsp), %ymm15, %ymm15
	.loc 1 1193 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1193 31
	vpxor	2336(%rsp), %ymm15, %ymm15
	.loc 1 1193 48
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1193 64
	vpxor	3392(%rsp), %ymm15, %ymm15
	.loc 1 1194 2
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1194 31
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1194 49
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1194 66
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1195 2
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1195 30
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1195 48
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1195 76
	vpxor	4352(%rsp), %ymm15, %ymm15
	.loc 1 1196 2
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1196 30
	vpxor	3296(%rsp), %ymm15, %ymm15
	.loc 1 1196 48
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1196 77
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1197 2
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1197 18
	vpxor	2016(%rsp), %ymm15, %ymm15
	.loc 1 1197 35
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1197 51
	vpxor	1504(%rsp), %ymm15, %ymm15
	.loc 1 1197 68
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1198 2
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1198 20
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1198 36
	vpxor	3104(%rsp), %ymm15, %ymm15
	.loc 1 1198 53
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1198 70
	vpxor	224(%rsp), %ymm15, %ymm15
	.loc 1 1198 87
	vmovdqu	%ymm15, 4992(%rsp)
	.loc 1 1199 2
	vmovdqu	4256(%rsp), %ymm15
	.loc 1 1199 14
	vpandn	%ymm6, %ymm15, %ymm2
	.loc 1 1199 42
	vpxor	2272(%rsp), %ymm2, %ymm2
	.loc 1 1199 57
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1199 71
	vpxor	2880(%rsp), %ymm2, %ymm2
	.loc 1 1200 2
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1200 29
	vpxor	3296(%rsp), %ymm2, %ymm2
	.loc 1 1200 45
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1200 60
	vpxor	3264(%rsp), %ymm2, %ymm2
	.loc 1 1200 76
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1201 2
	vpxor	2880(%rsp), %ymm2, %ymm2
	.loc 1 1201 17
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1201 31
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1201 46
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1201 72
	vpxor	2848(%rsp), %ymm2, %ymm2
	.loc 1 1202 2
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1202 17
	vpxor	2848(%rsp), %ymm2, %ymm2
	.loc 1 1202 32
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1202 46
	vpxor	2848(%rsp), %ymm2, %ymm2
	.loc 1 1202 61
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1202 75
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1203 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1203 28
	vpxor	4320(%rsp), %ymm2, %ymm2
	.loc 1 1203 44
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1203 58
	vpxor	3168(%rsp), %ymm2, %ymm2
	.loc 1 1203 73
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1204 2
	vpxor	3264(%rsp), %ymm2, %ymm2
	.loc 1 1204 18
	vpand	2336(%rsp), %ymm3, %ymm3
	.loc 1 1204 33
	vpxor	2496(%rsp), %ymm3, %ymm3
	.loc 1 1204 48
	vpand	%ymm6, %ymm3, %ymm3
	.loc 1 1204 63
	vmovdqu	%ymm2, 5024(%rsp)
	.loc 1 1204 74
	vmovdqu	4320(%rsp), %ymm2
	.loc 1 1204 85
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 1205 2
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1205 28
	vpxor	576(%rsp), %ymm3, %ymm3
	.loc 1 1205 44
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1205 59
	vpxor	2688(%rsp), %ymm3, %ymm3
	.loc 1 1205 74
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1206 2
	vpxor	3040(%rsp), %ymm3, %ymm3
	.loc 1 1206 17
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1206 31
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 1206 46
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1206 60
	vpxor	672(%rsp), %ymm3, %ymm3
	.loc 1 1206 75
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1207 2
	vpxor	1888(%rsp), %ymm3, %ymm3
	.loc 1 1207 17
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1207 44
	vpxor	2848(%rsp), %ymm3, %ymm3
	.loc 1 1207 59
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1207 73
	vpxor	1792(%rsp), %ymm3, %ymm3
	.loc 1 1208 2
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1208 28
	vpxor	1184(%rsp), %ymm3, %ymm3
	.loc 1 1208 43
	vpand	%ymm9, %ymm3, %ymm3
	.loc 1 1208 57
	vpxor	1248(%rsp), %ymm3, %ymm3
	.loc 1 1208 72
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1208 86
	vpxor	1216(%rsp), %ymm3, %ymm3
	.loc 1 1209 2
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1209 17
	vpxor	512(%rsp), %ymm3, %ymm3
	.loc 1 1209 31
	vmovdqu	%ymm3, 5056(%rsp)
	.loc 1 1209 42
	vpand	2752(%rsp), %ymm6, %ymm3
	.loc 1 1209 58
	vpxor	1344(%rsp), %ymm3, %ymm3
	.loc 1 1209 73
	vpand	%ymm7, %ymm3, %ymm3
	.loc 1 1210 2
	vpxor	3648(%rsp), %ymm3, %ymm3
	.loc 1 1210 18
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1210 33
	vpxor	(%rsp), %ymm3, %ymm3
	.loc 1 1210 49
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1210 64
	vpxor	3904(%rsp), %ymm3, %ymm3
	.loc 1 1211 2
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1211 28
	vpxor	3200(%rsp), %ymm3, %ymm3
	.loc 1 1211 44
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1211 58
	vpxor	3648(%rsp), %ymm3, %ymm3
	.loc 1 1211 74
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1212 2
	vpxor	3264(%rsp), %ymm3, %ymm3
	.loc 1 1212 18
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1212 45
	vpxor	480(%rsp), %ymm3, %ymm3
	.loc 1 1212 60
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1212 74
	vpxor	3392(%rsp), %ymm3, %ymm3
	.loc 1 1213 2
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1213 28
	vpxor	320(%rsp), %ymm3, %ymm3
	.loc 1 1213 43
	vpand	%ymm9, %ymm3, %ymm3
	.loc 1 1213 57
	vpxor	640(%rsp), %ymm3, %ymm3
	.loc 1 1213 71
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1213 85
	vpxor	(%rsp), %ymm3, %ymm3
	.loc 1 1214 2
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1214 17
	vpxor	4032(%rsp), %ymm3, %ymm3
	.loc 1 1214 33
	vmovdqu	%ymm3, 5088(%rsp)
	.loc 1 1214 44
	vmovdqu	704(%rsp), %ymm3
	.loc 1 1214 54
	vpandn	%ymm6, %ymm3, %ymm2
	.loc 1 1214 81
	vpxor	3296(%rsp), %ymm2, %ymm2
	.loc 1 1215 2
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1215 16
	vpxor	2240(%rsp), %ymm2, %ymm2
	.loc 1 1215 31
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1215 46
	vpxor	160(%rsp), %ymm2, %ymm2
	.loc 1 1215 61
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1215 76
	vpxor	4000(%rsp), %ymm2, %ymm2
	.loc 1 1216 2
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1216 28
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1216 44
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1216 70
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1217 2
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1217 28
	vpxor	2624(%rsp), %ymm2, %ymm2
	.loc 1 1217 43
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1217 70
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1217 85
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1218 2
	vpxor	4352(%rsp), %ymm2, %ymm2
	.loc 1 1218 18
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1218 44
	vpxor	736(%rsp), %ymm2, %ymm2
	.loc 1 1218 59
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1218 85
	vpxor	4096(%rsp), %ymm2, %ymm2
	.loc 1 1219 2
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1219 28
	vpxor	512(%rsp), %ymm2, %ymm2
	.loc 1 1219 42
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1219 57
	vpxor	128(%rsp), %ymm2, %ymm2
	.loc 1 1219 72
	vmovdqu	%ymm2, 4096(%rsp)
	.loc 1 1219 83
	vmovdqu	832(%rsp), %ymm2
	.loc 1 1220 2
	vpandn	%ymm6, %ymm2, %ymm3
	.loc 1 1220 29
	vpxor	2656(%rsp), %ymm3, %ymm3
	.loc 1 1220 44
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1220 70
	vpxor	1344(%rsp), %ymm3, %ymm3
	.loc 1 1220 85
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1221 2
	vpxor	1344(%rsp), %ymm3, %ymm3
	.loc 1 1221 17
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1221 32
	vpxor	4224(%rsp), %ymm3, %ymm3
	.loc 1 1221 48
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1221 74
	vpxor	224(%rsp), %ymm3, %ymm3
	.loc 1 1222 2
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1222 16
	vpxor	3616(%rsp), %ymm3, %ymm3
	.loc 1 1222 32
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1222 46
	vpxor	576(%rsp), %ymm3, %ymm3
	.loc 1 1222 62
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1223 2
	vpxor	2592(%rsp), %ymm3, %ymm3
	.loc 1 1223 17
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1223 43
	vpxor	3936(%rsp), %ymm3, %ymm3
	.loc 1 1223 59
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1223 73
	vpxor	1248(%rsp), %ymm3, %ymm3
	.loc 1 1224 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1224 28
	vpxor	2080(%rsp), %ymm3, %ymm3
	.loc 1 1224 43
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1224 57
	vpxor	928(%rsp), %ymm3, %ymm3
	.loc 1 1224 72
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1225 2
	vpxor	4128(%rsp), %ymm3, %ymm3
	.loc 1 1225 18
	vmovdqu	%ymm3, 1248(%rsp)
	.loc 1 1225 28
	vmovdqu	2208(%rsp), %ymm3
	.loc 1 1225 38
	vpandn	%ymm6, %ymm3, %ymm15
	.loc 1 1225 66
	vpxor	1696(%rsp), %ymm15, %ymm15
	.loc 1 1226 2
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1226 30
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1226 47
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1226 64
	vpxor	3104(%rsp), %ymm15, %ymm15
	.loc 1 1227 2
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1227 31
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1227 49
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1227 65
	vpxor	864(%rsp), %ymm15, %ymm15
	.loc 1 1228 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1228 30
	vpxor	4128(%rsp), %ymm15, %ymm15
	.loc 1 1228 48
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1228 64
	vpxor	672(%rsp), %ymm15, %ymm15
	.loc 1 1228 81
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1229 2
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1229 20
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1229 36
	vpxor	672(%rsp), %ymm15, %ymm15
	.loc 1 1229 53
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1229 69
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1230 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1230 30
	vpxor	3360(%rsp), %ymm15, %ymm15
	.loc 1 1230 48
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1230 76
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1231 2
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1231 31
	vpxor	1760(%rsp), %ymm15, %ymm15
	.loc 1 1231 48
	vmovdqu	%ymm15, 3616(%rsp)
	.loc 1 1231 60
	vmovdqu	4192(%rsp), %ymm15
	.loc 1 1231 72
	vpandn	%ymm6, %ymm15, %ymm3
	.loc 1 1232 2
	vpxor	576(%rsp), %ymm3, %ymm3
	.loc 1 1232 18
	vpand	%ymm7, %ymm3, %ymm3
	.loc 1 1232 32
	vpxor	1536(%rsp), %ymm3, %ymm3
	.loc 1 1232 47
	vpandn	%ymm8, %ymm3, %ymm3
	.loc 1 1232 74
	vpxor	4224(%rsp), %ymm3, %ymm3
	.loc 1 1233 2
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1233 17
	vpxor	736(%rsp), %ymm3, %ymm3
	.loc 1 1233 32
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1233 46
	vpxor	4064(%rsp), %ymm3, %ymm3
	.loc 1 1233 62
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1233 76
	vpxor	416(%rsp), %ymm3, %ymm3
	.loc 1 1234 2
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1234 28
	vpxor	2528(%rsp), %ymm3, %ymm3
	.loc 1 1234 43
	vpand	%ymm5, %ymm3, %ymm3
	.loc 1 1234 58
	vpxor	3648(%rsp), %ymm3, %ymm3
	.loc 1 1234 74
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1235 2
	vpxor	2688(%rsp), %ymm3, %ymm3
	.loc 1 1235 17
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1235 31
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 1235 45
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1235 71
	vpxor	2336(%rsp), %ymm3, %ymm3
	.loc 1 1236 2
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1236 28
	vpxor	2368(%rsp), %ymm3, %ymm3
	.loc 1 1236 43
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1236 70
	vpxor	2912(%rsp), %ymm3, %ymm3
	.loc 1 1236 85
	vmovdqu	%ymm3, 576(%rsp)
	.loc 1 1237 2
	vmovdqu	32(%rsp), %ymm3
	.loc 1 1237 12
	vpandn	%ymm6, %ymm3, %ymm15
	.loc 1 1237 40
	vpxor	2400(%rsp), %ymm15, %ymm15
	.loc 1 1237 57
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1237 73
	vpxor	3136(%rsp), %ymm15, %ymm15
	.loc 1 1238 2
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1238 19
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1238 37
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1238 54
	vpxor	1280(%rsp), %ymm15, %ymm15
	.loc 1 1238 71
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1239 2
	vpxor	672(%rsp), %ymm15, %ymm15
	.loc 1 1239 19
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1239 47
	vpxor	2464(%rsp), %ymm15, %ymm15
	.loc 1 1239 64
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1240 2
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1240 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1240 48
	vpxor	3072(%rsp), %ymm15, %ymm15
	.loc 1 1240 65
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1241 2
	vpxor	2848(%rsp), %ymm15, %ymm15
	.loc 1 1241 19
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1241 35
	vpxor	1856(%rsp), %ymm15, %ymm15
	.loc 1 1241 52
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1241 80
	vpxor	3104(%rsp), %ymm15, %ymm15
	.loc 1 1242 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1242 30
	vpxor	864(%rsp), %ymm15, %ymm15
	.loc 1 1242 47
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1242 76
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1243 2
	vpand	2144(%rsp), %ymm6, %ymm6
	.loc 1 1243 19
	vpxor	2240(%rsp), %ymm6, %ymm6
	.loc 1 1243 36
	vpandn	%ymm7, %ymm6, %ymm6
	.loc 1 1243 64
	vpxor	3648(%rsp), %ymm6, %ymm6
	.loc 1 1243 82
	vpand	%ymm8, %ymm6, %ymm6
	.loc 1 1244 2
	vpxor	3776(%rsp), %ymm6, %ymm6
	.loc 1 1244 20
	vpand	%ymm10, %ymm6, %ymm6
	.loc 1 1244 37
	vpxor	3456(%rsp), %ymm6, %ymm6
	.loc 1 1244 55
	vpand	%ymm12, %ymm6, %ymm6
	.loc 1 1244 71
	vpxor	2048(%rsp), %ymm6, %ymm6
	.loc 1 1245 2
	vpandn	%ymm13, %ymm6, %ymm6
	.loc 1 1245 30
	vpand	%ymm0, %ymm6, %ymm6
	.loc 1 1245 46
	vpxor	2016(%rsp), %ymm6, %ymm6
	.loc 1 1245 63
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 1245 80
	vpxor	1344(%rsp), %ymm6, %ymm6
	.loc 1 1246 2
	vpand	%ymm11, %ymm6, %ymm6
	.loc 1 1246 18
	vpxor	2496(%rsp), %ymm6, %ymm6
	.loc 1 1246 35
	vpandn	%ymm14, %ymm6, %ymm6
	.loc 1 1246 63
	vpxor	1664(%rsp), %ymm6, %ymm6
	.loc 1 1247 2
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 1247 30
	vpxor	2720(%rsp), %ymm6, %ymm6
	.loc 1 1247 47
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1247 75
	vpxor	3808(%rsp), %ymm6, %ymm6
	.loc 1 1248 2
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1248 31
	vpxor	1088(%rsp), %ymm6, %ymm6
	.loc 1 1248 49
	vmovdqu	%ymm6, 3552(%rsp)
	.loc 1 1248 61
	vmovdqu	3808(%rsp), %ymm6
	.loc 1 1248 73
	vmovdqu	%ymm15, 832(%rsp)
	.loc 1 1249 2
	vpandn	%ymm7, %ymm6, %ymm15
	.loc 1 1249 30
	vpxor	2880(%rsp), %ymm15, %ymm15
	.loc 1 1249 47
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1249 64
	vpxor	2528(%rsp), %ymm15, %ymm15
	.loc 1 1250 2
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1250 31
	vpxor	4256(%rsp), %ymm15, %ymm15
	.loc 1 1250 49
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1250 65
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1251 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1251 30
	vpxor	480(%rsp), %ymm15, %ymm15
	.loc 1 1251 47
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1251 63
	vpxor	2016(%rsp), %ymm15, %ymm15
	.loc 1 1251 80
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1252 2
	vpxor	1312(%rsp), %ymm15, %ymm15
	.loc 1 1252 19
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1252 47
	vpxor	3776(%rsp), %ymm15, %ymm15
	.loc 1 1252 65
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1253 2
	vpxor	480(%rsp), %ymm15, %ymm15
	.loc 1 1253 19
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1253 35
	vpxor	2624(%rsp), %ymm15, %ymm15
	.loc 1 1253 52
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1253 80
	vpxor	2112(%rsp), %ymm15, %ymm15
	.loc 1 1254 2
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1254 31
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1254 49
	vmovdqu	%ymm15, 1312(%rsp)
	.loc 1 1254 60
	vpandn	%ymm7, %ymm2, %ymm15
	.loc 1 1255 2
	vpxor	4032(%rsp), %ymm15, %ymm15
	.loc 1 1255 20
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1255 49
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1255 66
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1255 83
	vpxor	1344(%rsp), %ymm15, %ymm15
	.loc 1 1256 2
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1256 18
	vpxor	4032(%rsp), %ymm15, %ymm15
	.loc 1 1256 36
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1256 52
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 1256 69
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1257 2
	vpxor	2880(%rsp), %ymm15, %ymm15
	.loc 1 1257 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1257 48
	vpxor	2592(%rsp), %ymm15, %ymm15
	.loc 1 1257 65
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1258 2
	vpxor	1696(%rsp), %ymm15, %ymm15
	.loc 1 1258 19
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1258 47
	vpxor	2368(%rsp), %ymm15, %ymm15
	.loc 1 1258 64
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1258 80
	vpxor	%ymm3, %ymm15, %ymm15
	.loc 1 1259 2
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1259 18
	vpxor	128(%rsp), %ymm15, %ymm15
	.loc 1 1259 35
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1259 52
	vpxor	3136(%rsp), %ymm15, %ymm15
	.loc 1 1259 69
	vmovdqu	%ymm15, 3136(%rsp)
	.loc 1 1259 80
	vmovdqu	192(%rsp), %ymm15
	.loc 1 1260 2
	vpandn	%ymm7, %ymm15, %ymm3
	.loc 1 1260 29
	vpxor	160(%rsp), %ymm3, %ymm3
	.loc 1 1260 44
	vpandn	%ymm8, %ymm3, %ymm3
	.loc 1 1260 71
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 1261 2
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1261 29
	vpxor	3392(%rsp), %ymm3, %ymm3
	.loc 1 1261 45
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1261 71
	vpxor	3392(%rsp), %ymm3, %ymm3
	.loc 1 1261 87
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1262 2
	vpxor	1536(%rsp), %ymm3, %ymm3
	.loc 1 1262 17
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1262 43
	vpxor	896(%rsp), %ymm3, %ymm3
	.loc 1 1262 58
	vpand	%ymm5, %ymm3, %ymm3
	.loc 1 1262 73
	vpxor	1024(%rsp), %ymm3, %ymm3
	.loc 1 1263 2
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1263 28
	vpxor	2560(%rsp), %ymm3, %ymm3
	.loc 1 1263 43
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1263 69
	vpxor	1888(%rsp), %ymm3, %ymm3
	.loc 1 1264 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1264 28
	vpxor	3840(%rsp), %ymm3, %ymm3
	.loc 1 1264 44
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1264 58
	vpxor	640(%rsp), %ymm3, %ymm3
	.loc 1 1264 72
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1265 2
	vpxor	2944(%rsp), %ymm3, %ymm3
	.loc 1 1265 17
	vmovdqu	%ymm3, 2592(%rsp)
	.loc 1 1265 27
	vpand	1664(%rsp), %ymm7, %ymm3
	.loc 1 1265 42
	vpxor	3712(%rsp), %ymm3, %ymm3
	.loc 1 1265 58
	vpandn	%ymm8, %ymm3, %ymm3
	.loc 1 1265 85
	vpxor	3360(%rsp), %ymm3, %ymm3
	.loc 1 1266 2
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1266 29
	vpxor	2496(%rsp), %ymm3, %ymm3
	.loc 1 1266 44
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1266 58
	vpxor	4032(%rsp), %ymm3, %ymm3
	.loc 1 1266 74
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1267 2
	vpxor	416(%rsp), %ymm3, %ymm3
	.loc 1 1267 17
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1267 31
	vpxor	1504(%rsp), %ymm3, %ymm3
	.loc 1 1267 46
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1267 73
	vpxor	1664(%rsp), %ymm3, %ymm3
	.loc 1 1268 2
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1268 28
	vpxor	1568(%rsp), %ymm3, %ymm3
	.loc 1 1268 43
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1268 57
	vpxor	4320(%rsp), %ymm3, %ymm3
	.loc 1 1268 73
	vpand	%ymm9, %ymm3, %ymm3
	.loc 1 1269 2
	vpxor	480(%rsp), %ymm3, %ymm3
	.loc 1 1269 17
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1269 43
	vpxor	1728(%rsp), %ymm3, %ymm3
	.loc 1 1269 58
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1269 73
	vpxor	2944(%rsp), %ymm3, %ymm3
	.loc 1 1269 88
	vmovdqu	%ymm3, 2528(%rsp)
	.loc 1 1270 2
	vmovdqu	1760(%rsp), %ymm3
	.loc 1 1270 12
	vpandn	%ymm7, %ymm3, %ymm6
	.loc 1 1270 39
	vpxor	3072(%rsp), %ymm6, %ymm6
	.loc 1 1270 56
	vpandn	%ymm8, %ymm6, %ymm6
	.loc 1 1271 2
	vpxor	3072(%rsp), %ymm6, %ymm6
	.loc 1 1271 19
	vpand	%ymm10, %ymm6, %ymm6
	.loc 1 1271 36
	vpxor	4192(%rsp), %ymm6, %ymm6
	.loc 1 1271 54
	vpandn	%ymm12, %ymm6, %ymm6
	.loc 1 1271 82
	vpxor	%ymm15, %ymm6, %ymm6
	.loc 1 1272 2
	vpand	%ymm13, %ymm6, %ymm6
	.loc 1 1272 18
	vpxor	4128(%rsp), %ymm6, %ymm6
	.loc 1 1272 36
	vpand	%ymm0, %ymm6, %ymm6
	.loc 1 1272 52
	vpxor	3360(%rsp), %ymm6, %ymm6
	.loc 1 1272 70
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 1273 2
	vpxor	4160(%rsp), %ymm6, %ymm6
	.loc 1 1273 19
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1273 47
	vpxor	3936(%rsp), %ymm6, %ymm6
	.loc 1 1273 65
	vpandn	%ymm14, %ymm6, %ymm6
	.loc 1 1274 2
	vpxor	1184(%rsp), %ymm6, %ymm6
	.loc 1 1274 19
	vpand	%ymm9, %ymm6, %ymm6
	.loc 1 1274 35
	vpxor	3104(%rsp), %ymm6, %ymm6
	.loc 1 1274 52
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1274 80
	vpxor	2880(%rsp), %ymm6, %ymm6
	.loc 1 1275 2
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1275 31
	vpxor	3392(%rsp), %ymm6, %ymm6
	.loc 1 1275 49
	vmovdqu	%ymm6, 3424(%rsp)
	.loc 1 1275 61
	vmovdqu	1536(%rsp), %ymm6
	.loc 1 1275 72
	vpand	%ymm6, %ymm7, %ymm7
	.loc 1 1276 2
	vpxor	4352(%rsp), %ymm7, %ymm7
	.loc 1 1276 18
	vpandn	%ymm8, %ymm7, %ymm7
	.loc 1 1276 45
	vpxor	896(%rsp), %ymm7, %ymm7
	.loc 1 1276 60
	vpand	%ymm10, %ymm7, %ymm7
	.loc 1 1276 75
	vpxor	4128(%rsp), %ymm7, %ymm7
	.loc 1 1277 2
	vpandn	%ymm12, %ymm7, %ymm7
	.loc 1 1277 28
	vpxor	2976(%rsp), %ymm7, %ymm7
	.loc 1 1277 43
	vpandn	%ymm13, %ymm7, %ymm7
	.loc 1 1277 69
	vpxor	3488(%rsp), %ymm7, %ymm7
	.loc 1 1278 2
	vpandn	%ymm0, %ymm7, %ymm7
	.loc 1 1278 28
	vpxor	2240(%rsp), %ymm7, %ymm7
	.loc 1 1278 43
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 1278 70
	vpxor	2144(%rsp), %ymm7, %ymm7
	.loc 1 1278 85
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1279 2
	vpxor	416(%rsp), %ymm7, %ymm7
	.loc 1 1279 17
	vpandn	%ymm14, %ymm7, %ymm7
	.loc 1 1279 43
	vpxor	3104(%rsp), %ymm7, %ymm7
	.loc 1 1279 58
	vpandn	%ymm9, %ymm7, %ymm7
	.loc 1 1279 84
	vpxor	2080(%rsp), %ymm7, %ymm7
	.loc 1 1280 2
	vpand	%ymm1, %ymm7, %ymm7
	.loc 1 1280 16
	vpxor	1376(%rsp), %ymm7, %ymm7
	.loc 1 1280 31
	vpand	%ymm4, %ymm7, %ymm7
	.loc 1 1280 46
	vpxor	1088(%rsp), %ymm7, %ymm7
	.loc 1 1280 62
	vmovdqu	%ymm7, 416(%rsp)
	.loc 1 1280 72
	vpand	3648(%rsp), %ymm8, %ymm7
	.loc 1 1281 2
	vpxor	2304(%rsp), %ymm7, %ymm7
	.loc 1 1281 17
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 1281 44
	vpxor	3200(%rsp), %ymm7, %ymm7
	.loc 1 1281 60
	vpandn	%ymm12, %ymm7, %ymm7
	.loc 1 1282 2
	vpxor	4320(%rsp), %ymm7, %ymm7
	.loc 1 1282 18
	vpand	%ymm13, %ymm7, %ymm7
	.loc 1 1282 32
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 1282 47
	vpandn	%ymm0, %ymm7, %ymm7
	.loc 1 1282 73
	vpxor	2336(%rsp), %ymm7, %ymm7
	.loc 1 1283 2
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 1283 29
	vpxor	2560(%rsp), %ymm7, %ymm7
	.loc 1 1283 44
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1283 58
	vpxor	1568(%rsp), %ymm7, %ymm7
	.loc 1 1283 73
	vpandn	%ymm14, %ymm7, %ymm7
	.loc 1 1284 2
	vpxor	3072(%rsp), %ymm7, %ymm7
	.loc 1 1284 17
	vpand	%ymm9, %ymm7, %ymm7
	.loc 1 1284 31
	vpxor	%ymm15, %ymm7, %ymm7
	.loc 1 1284 46
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 1284 72
	vpxor	2368(%rsp), %ymm7, %ymm7
	.loc 1 1285 2
	vpand	%ymm4, %ymm7, %ymm7
	.loc 1 1285 17
	vpxor	672(%rsp), %ymm7, %ymm7
	.loc 1 1285 32
	vmovdqu	%ymm7, 896(%rsp)
	.loc 1 1285 42
	vmovdqu	1216(%rsp), %ymm7
	.loc 1 1285 51
	vpandn	%ymm8, %ymm7, %ymm15
	.loc 1 1285 79
	vpxor	3776(%rsp), %ymm15, %ymm15
	.loc 1 1286 2
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1286 19
	vpxor	1024(%rsp), %ymm15, %ymm15
	.loc 1 1286 36
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1286 52
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1286 70
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1287 2
	vpxor	2112(%rsp), %ymm15, %ymm15
	.loc 1 1287 19
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1287 35
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1287 52
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1287 81
	vpxor	608(%rsp), %ymm15, %ymm15
	.loc 1 1288 2
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1288 18
	vpxor	4032(%rsp), %ymm15, %ymm15
	.loc 1 1288 36
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1288 64
	vpxor	2848(%rsp), %ymm15, %ymm15
	.loc 1 1288 81
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1289 2
	vpxor	224(%rsp), %ymm15, %ymm15
	.loc 1 1289 19
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1289 35
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1289 51
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1289 68
	vpxor	1600(%rsp), %ymm15, %ymm15
	.loc 1 1289 85
	vmovdqu	%ymm15, 224(%rsp)
	.loc 1 1290 2
	vmovdqu	4000(%rsp), %ymm15
	.loc 1 1290 14
	vpandn	%ymm8, %ymm15, %ymm3
	.loc 1 1290 42
	vpxor	1696(%rsp), %ymm3, %ymm3
	.loc 1 1290 57
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1290 84
	vpxor	2208(%rsp), %ymm3, %ymm3
	.loc 1 1291 2
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1291 28
	vpxor	608(%rsp), %ymm3, %ymm3
	.loc 1 1291 42
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1291 68
	vpxor	2272(%rsp), %ymm3, %ymm3
	.loc 1 1291 83
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1292 2
	vpxor	3456(%rsp), %ymm3, %ymm3
	.loc 1 1292 18
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1292 45
	vpxor	4320(%rsp), %ymm3, %ymm3
	.loc 1 1292 61
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1293 2
	vpxor	4352(%rsp), %ymm3, %ymm3
	.loc 1 1293 18
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1293 44
	vpxor	1664(%rsp), %ymm3, %ymm3
	.loc 1 1293 59
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1293 85
	vpxor	3360(%rsp), %ymm3, %ymm3
	.loc 1 1294 2
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1294 28
	vpxor	2848(%rsp), %ymm3, %ymm3
	.loc 1 1294 43
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1294 70
	vpxor	3648(%rsp), %ymm3, %ymm3
	.loc 1 1294 86
	vmovdqu	%ymm3, 2848(%rsp)
	.loc 1 1295 2
	vpand	1600(%rsp), %ymm8, %ymm3
	.loc 1 1295 18
	vpxor	2272(%rsp), %ymm3, %ymm3
	.loc 1 1295 33
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1295 48
	vpxor	1472(%rsp), %ymm3, %ymm3
	.loc 1 1295 63
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1296 2
	vpxor	1792(%rsp), %ymm3, %ymm3
	.loc 1 1296 17
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1296 43
	vpxor	1504(%rsp), %ymm3, %ymm3
	.loc 1 1296 58
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1296 84
	vpxor	1952(%rsp), %ymm3, %ymm3
	.loc 1 1297 2
	vpand	%ymm5, %ymm3, %ymm3
	.loc 1 1297 17
	vpxor	256(%rsp), %ymm3, %ymm3
	.loc 1 1297 32
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1297 46
	vpxor	4224(%rsp), %ymm3, %ymm3
	.loc 1 1297 62
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1298 2
	vpxor	3456(%rsp), %ymm3, %ymm3
	.loc 1 1298 18
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1298 44
	vpxor	864(%rsp), %ymm3, %ymm3
	.loc 1 1298 59
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1298 73
	vpxor	1984(%rsp), %ymm3, %ymm3
	.loc 1 1299 2
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1299 17
	vpxor	2784(%rsp), %ymm3, %ymm3
	.loc 1 1299 32
	vpand	3264(%rsp), %ymm8, %ymm8
	.loc 1 1299 50
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 1299 66
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1299 83
	vmovdqu	%ymm3, 2784(%rsp)
	.loc 1 1300 2
	vmovdqu	1952(%rsp), %ymm3
	.loc 1 1300 12
	vpxor	%ymm3, %ymm8, %ymm8
	.loc 1 1300 28
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1300 44
	vpxor	3840(%rsp), %ymm8, %ymm8
	.loc 1 1300 62
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1300 78
	vpxor	%ymm15, %ymm8, %ymm8
	.loc 1 1301 2
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1301 30
	vpxor	928(%rsp), %ymm8, %ymm8
	.loc 1 1301 47
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1301 76
	vpxor	1728(%rsp), %ymm8, %ymm8
	.loc 1 1302 2
	vpand	%ymm11, %ymm8, %ymm8
	.loc 1 1302 18
	vpxor	4192(%rsp), %ymm8, %ymm8
	.loc 1 1302 36
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1302 64
	vpxor	%ymm8, %ymm2, %ymm2
	.loc 1 1302 79
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1303 2
	vpxor	2912(%rsp), %ymm2, %ymm2
	.loc 1 1303 17
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1303 43
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1303 58
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1303 85
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1304 2
	vmovdqu	1504(%rsp), %ymm8
	.loc 1 1304 13
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1304 42
	vpxor	1664(%rsp), %ymm8, %ymm8
	.loc 1 1304 59
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1305 2
	vpxor	1568(%rsp), %ymm8, %ymm8
	.loc 1 1305 19
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1305 47
	vpxor	1984(%rsp), %ymm8, %ymm8
	.loc 1 1305 64
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1305 80
	vpxor	1888(%rsp), %ymm8, %ymm8
	.loc 1 1306 2
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1306 19
	vpxor	1888(%rsp), %ymm8, %ymm8
	.loc 1 1306 36
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1306 64
	vpxor	4032(%rsp), %ymm8, %ymm8
	.loc 1 1306 82
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1307 2
	vpxor	1344(%rsp), %ymm8, %ymm8
	.loc 1 1307 19
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1307 47
	vpxor	512(%rsp), %ymm8, %ymm8
	.loc 1 1307 63
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 1308 2
	vpxor	1184(%rsp), %ymm8, %ymm8
	.loc 1 1308 19
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1308 36
	vpxor	2048(%rsp), %ymm8, %ymm8
	.loc 1 1308 53
	vmovdqu	%ymm8, 1344(%rsp)
	.loc 1 1308 64
	vpand	1088(%rsp), %ymm10, %ymm8
	.loc 1 1308 82
	vpxor	2656(%rsp), %ymm8, %ymm8
	.loc 1 1309 2
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1309 30
	vpxor	2272(%rsp), %ymm8, %ymm8
	.loc 1 1309 47
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1309 75
	vpxor	2496(%rsp), %ymm8, %ymm8
	.loc 1 1310 2
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1310 18
	vpxor	2688(%rsp), %ymm8, %ymm8
	.loc 1 1310 35
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1310 52
	vpxor	3168(%rsp), %ymm8, %ymm8
	.loc 1 1310 69
	vpand	%ymm11, %ymm8, %ymm8
	.loc 1 1311 2
	vpxor	3488(%rsp), %ymm8, %ymm8
	.loc 1 1311 20
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1311 48
	vpxor	2496(%rsp), %ymm8, %ymm8
	.loc 1 1311 65
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1312 2
	vpxor	%ymm6, %ymm8, %ymm8
	.loc 1 1312 19
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1312 35
	vpxor	3392(%rsp), %ymm8, %ymm8
	.loc 1 1312 53
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1312 82
	vpxor	672(%rsp), %ymm8, %ymm8
	.loc 1 1313 2
	vmovdqu	%ymm8, 672(%rsp)
	.loc 1 1313 13
	vmovdqu	256(%rsp), %ymm8
	.loc 1 1313 24
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1313 53
	vpxor	1792(%rsp), %ymm8, %ymm8
	.loc 1 1313 70
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1314 2
	vpxor	%ymm3, %ymm8, %ymm8
	.loc 1 1314 18
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1314 34
	vpxor	4160(%rsp), %ymm8, %ymm8
	.loc 1 1314 51
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1314 67
	vpxor	4224(%rsp), %ymm8, %ymm8
	.loc 1 1315 2
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1315 19
	vpxor	3648(%rsp), %ymm8, %ymm8
	.loc 1 1315 37
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1315 65
	vpxor	3872(%rsp), %ymm8, %ymm8
	.loc 1 1316 2
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1316 30
	vpxor	2976(%rsp), %ymm8, %ymm8
	.loc 1 1316 47
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1316 63
	vpxor	4160(%rsp), %ymm8, %ymm8
	.loc 1 1316 80
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1317 2
	vpxor	800(%rsp), %ymm8, %ymm8
	.loc 1 1317 19
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1317 48
	vpxor	512(%rsp), %ymm8, %ymm8
	.loc 1 1317 64
	vpand	3200(%rsp), %ymm10, %ymm10
	.loc 1 1317 82
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1318 2
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1318 30
	vpxor	2656(%rsp), %ymm10, %ymm10
	.loc 1 1318 47
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1318 63
	vpxor	4064(%rsp), %ymm10, %ymm10
	.loc 1 1319 2
	vpandn	%ymm0, %ymm10, %ymm10
	.loc 1 1319 30
	vpxor	512(%rsp), %ymm10, %ymm10
	.loc 1 1319 46
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1319 75
	vpxor	3904(%rsp), %ymm10, %ymm10
	.loc 1 1320 2
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1320 18
	vpxor	%ymm15, %ymm10, %ymm10
	.loc 1 1320 35
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1320 63
	vpxor	1184(%rsp), %ymm10, %ymm10
	.loc 1 1321 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1321 30
	vpxor	2304(%rsp), %ymm10, %ymm10
	.loc 1 1321 47
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1321 75
	vpxor	3744(%rsp), %ymm10, %ymm10
	.loc 1 1322 2
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1322 19
	vpxor	1760(%rsp), %ymm10, %ymm10
	.loc 1 1322 36
	vmovdqu	%ymm10, 512(%rsp)
	.loc 1 1322 46
	vmovdqu	1024(%rsp), %ymm10
	.loc 1 1322 57
	vmovdqu	%ymm8, 1024(%rsp)
	.loc 1 1322 68
	vpandn	%ymm12, %ymm10, %ymm8
	.loc 1 1323 2
	vpxor	736(%rsp), %ymm8, %ymm8
	.loc 1 1323 19
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1323 47
	vpxor	4320(%rsp), %ymm8, %ymm8
	.loc 1 1323 65
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1323 81
	vpxor	3296(%rsp), %ymm8, %ymm8
	.loc 1 1324 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1324 31
	vpxor	1824(%rsp), %ymm8, %ymm8
	.loc 1 1324 48
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1324 76
	vpxor	96(%rsp), %ymm8, %ymm8
	.loc 1 1325 2
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1325 18
	vpxor	2144(%rsp), %ymm8, %ymm8
	.loc 1 1325 35
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1325 63
	vpxor	2432(%rsp), %ymm8, %ymm8
	.loc 1 1325 80
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1326 2
	vpxor	3456(%rsp), %ymm8, %ymm8
	.loc 1 1326 20
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1326 49
	vpxor	192(%rsp), %ymm8, %ymm8
	.loc 1 1326 66
	vmovdqu	%ymm8, 192(%rsp)
	.loc 1 1326 77
	vpand	1632(%rsp), %ymm12, %ymm8
	.loc 1 1327 2
	vpxor	2144(%rsp), %ymm8, %ymm8
	.loc 1 1327 19
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1327 47
	vpxor	2560(%rsp), %ymm8, %ymm8
	.loc 1 1327 64
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1328 2
	vpxor	1856(%rsp), %ymm8, %ymm8
	.loc 1 1328 19
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1328 36
	vpxor	3808(%rsp), %ymm8, %ymm8
	.loc 1 1328 54
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1328 82
	vpxor	480(%rsp), %ymm8, %ymm8
	.loc 1 1329 2
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1329 18
	vpxor	480(%rsp), %ymm8, %ymm8
	.loc 1 1329 35
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1329 51
	vpxor	2240(%rsp), %ymm8, %ymm8
	.loc 1 1329 68
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1329 84
	vpxor	2464(%rsp), %ymm8, %ymm8
	.loc 1 1330 2
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1330 31
	vpxor	3168(%rsp), %ymm8, %ymm8
	.loc 1 1330 48
	vmovdqu	%ymm8, 2240(%rsp)
	.loc 1 1330 59
	vmovdqu	2880(%rsp), %ymm8
	.loc 1 1330 70
	vmovdqu	%ymm2, 3808(%rsp)
	.loc 1 1331 2
	vpandn	%ymm12, %ymm8, %ymm2
	.loc 1 1331 29
	vpxor	64(%rsp), %ymm2, %ymm2
	.loc 1 1331 44
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1331 70
	vpxor	2688(%rsp), %ymm2, %ymm2
	.loc 1 1331 85
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1332 2
	vpxor	4128(%rsp), %ymm2, %ymm2
	.loc 1 1332 18
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1332 33
	vpxor	3584(%rsp), %ymm2, %ymm2
	.loc 1 1332 49
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1332 63
	vpxor	3040(%rsp), %ymm2, %ymm2
	.loc 1 1332 78
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1333 2
	vpxor	3904(%rsp), %ymm2, %ymm2
	.loc 1 1333 18
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1333 32
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1333 47
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1333 73
	vpxor	3744(%rsp), %ymm2, %ymm2
	.loc 1 1334 2
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1334 17
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 1334 32
	vmovdqu	%ymm2, 1280(%rsp)
	.loc 1 1334 42
	vmovdqu	3744(%rsp), %ymm2
	.loc 1 1334 53
	vpandn	%ymm12, %ymm2, %ymm8
	.loc 1 1334 80
	vpxor	3232(%rsp), %ymm8, %ymm8
	.loc 1 1335 2
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1335 18
	vpxor	768(%rsp), %ymm8, %ymm8
	.loc 1 1335 35
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1335 63
	vpxor	2624(%rsp), %ymm8, %ymm8
	.loc 1 1336 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1336 31
	vpxor	4320(%rsp), %ymm8, %ymm8
	.loc 1 1336 49
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1336 77
	vpxor	2624(%rsp), %ymm8, %ymm8
	.loc 1 1337 2
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1337 30
	vpxor	2816(%rsp), %ymm8, %ymm8
	.loc 1 1337 47
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1337 63
	vpxor	160(%rsp), %ymm8, %ymm8
	.loc 1 1337 80
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1338 2
	vpxor	2016(%rsp), %ymm8, %ymm8
	.loc 1 1338 19
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1338 36
	vpxor	3392(%rsp), %ymm8, %ymm8
	.loc 1 1338 54
	vmovdqu	2400(%rsp), %ymm12
	.loc 1 1338 64
	vpandn	%ymm13, %ymm12, %ymm12
	.loc 1 1339 2
	vpxor	640(%rsp), %ymm12, %ymm12
	.loc 1 1339 16
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1339 30
	vpxor	1376(%rsp), %ymm12, %ymm12
	.loc 1 1339 45
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1339 72
	vpxor	2016(%rsp), %ymm12, %ymm12
	.loc 1 1339 87
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1340 2
	vpxor	4192(%rsp), %ymm12, %ymm12
	.loc 1 1340 18
	vpand	%ymm14, %ymm12, %ymm12
	.loc 1 1340 32
	vpxor	1472(%rsp), %ymm12, %ymm12
	.loc 1 1340 47
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1340 73
	vpxor	1120(%rsp), %ymm12, %ymm12
	.loc 1 1341 2
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1341 16
	vpxor	1728(%rsp), %ymm12, %ymm12
	.loc 1 1341 31
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1341 58
	vpxor	%ymm7, %ymm12, %ymm12
	.loc 1 1341 72
	vmovdqu	%ymm12, 1728(%rsp)
	.loc 1 1341 82
	vpand	2304(%rsp), %ymm13, %ymm12
	.loc 1 1342 2
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 1342 17
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1342 31
	vpxor	1792(%rsp), %ymm12, %ymm12
	.loc 1 1342 46
	vpand	%ymm5, %ymm12, %ymm12
	.loc 1 1342 61
	vpxor	2496(%rsp), %ymm12, %ymm12
	.loc 1 1342 76
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1343 2
	vpxor	864(%rsp), %ymm12, %ymm12
	.loc 1 1343 17
	vpand	%ymm14, %ymm12, %ymm12
	.loc 1 1343 31
	vpxor	640(%rsp), %ymm12, %ymm12
	.loc 1 1343 45
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1343 59
	vpxor	864(%rsp), %ymm12, %ymm12
	.loc 1 1343 74
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1344 2
	vpxor	2720(%rsp), %ymm12, %ymm12
	.loc 1 1344 17
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 1344 32
	vpxor	2208(%rsp), %ymm12, %ymm12
	.loc 1 1344 47
	vmovdqu	%ymm12, 864(%rsp)
	.loc 1 1344 57
	vpand	3584(%rsp), %ymm13, %ymm12
	.loc 1 1344 73
	vpxor	2368(%rsp), %ymm12, %ymm12
	.loc 1 1345 2
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1345 16
	vpxor	1760(%rsp), %ymm12, %ymm12
	.loc 1 1345 31
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1345 58
	vpxor	2944(%rsp), %ymm12, %ymm12
	.loc 1 1345 73
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1346 2
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 1346 16
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 1346 42
	vpxor	608(%rsp), %ymm12, %ymm12
	.loc 1 1346 56
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1346 70
	vpxor	%ymm12, %ymm15, %ymm15
	.loc 1 1347 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1347 30
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1347 47
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1347 76
	vpxor	1600(%rsp), %ymm15, %ymm15
	.loc 1 1348 2
	vpand	2048(%rsp), %ymm13, %ymm13
	.loc 1 1348 17
	vpxor	768(%rsp), %ymm13, %ymm13
	.loc 1 1348 32
	vpandn	%ymm0, %ymm13, %ymm13
	.loc 1 1348 58
	vpxor	%ymm2, %ymm13, %ymm13
	.loc 1 1348 72
	vpand	%ymm5, %ymm13, %ymm13
	.loc 1 1349 2
	vpxor	3584(%rsp), %ymm13, %ymm13
	.loc 1 1349 18
	vpandn	%ymm11, %ymm13, %ymm13
	.loc 1 1349 44
	vpxor	64(%rsp), %ymm13, %ymm13
	.loc 1 1349 59
	vpand	%ymm14, %ymm13, %ymm13
	.loc 1 1349 73
	vpxor	64(%rsp), %ymm13, %ymm13
	.loc 1 1350 2
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 1350 16
	vpxor	4320(%rsp), %ymm13, %ymm13
	.loc 1 1350 32
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1350 46
	vpxor	608(%rsp), %ymm13, %ymm13
	.loc 1 1350 60
	vpand	%ymm4, %ymm13, %ymm13
	.loc 1 1350 75
	vpxor	1792(%rsp), %ymm13, %ymm13
	.loc 1 1350 90
	vmovdqu	640(%rsp), %ymm12
	.loc 1 1351 2
	vmovdqu	%ymm13, 640(%rsp)
	.loc 1 1351 11
	vpandn	%ymm0, %ymm12, %ymm13
	.loc 1 1351 37
	vpxor	2624(%rsp), %ymm13, %ymm13
	.loc 1 1351 52
	vpand	%ymm5, %ymm13, %ymm13
	.loc 1 1351 67
	vpxor	3104(%rsp), %ymm13, %ymm13
	.loc 1 1351 82
	vpand	%ymm11, %ymm13, %ymm13
	.loc 1 1352 2
	vpxor	128(%rsp), %ymm13, %ymm13
	.loc 1 1352 17
	vpandn	%ymm14, %ymm13, %ymm13
	.loc 1 1352 43
	vpxor	1920(%rsp), %ymm13, %ymm13
	.loc 1 1352 58
	vpandn	%ymm9, %ymm13, %ymm13
	.loc 1 1352 84
	vpxor	384(%rsp), %ymm13, %ymm13
	.loc 1 1353 2
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1353 16
	vpxor	3488(%rsp), %ymm13, %ymm13
	.loc 1 1353 32
	vpandn	%ymm4, %ymm13, %ymm13
	.loc 1 1353 59
	vpxor	2944(%rsp), %ymm13, %ymm13
	.loc 1 1353 74
	vmovdqu	%ymm13, 3488(%rsp)
	.loc 1 1353 84
	vpand	2688(%rsp), %ymm0, %ymm13
	.loc 1 1354 2
	vpxor	2304(%rsp), %ymm13, %ymm13
	.loc 1 1354 17
	vpandn	%ymm5, %ymm13, %ymm13
	.loc 1 1354 44
	vpxor	3712(%rsp), %ymm13, %ymm13
	.loc 1 1354 60
	vpandn	%ymm11, %ymm13, %ymm13
	.loc 1 1354 86
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 1355 2
	vpandn	%ymm14, %ymm13, %ymm13
	.loc 1 1355 28
	vpxor	3008(%rsp), %ymm13, %ymm13
	.loc 1 1355 43
	vpandn	%ymm9, %ymm13, %ymm13
	.loc 1 1355 69
	vpxor	2304(%rsp), %ymm13, %ymm13
	.loc 1 1355 84
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1356 2
	vpxor	4320(%rsp), %ymm13, %ymm13
	.loc 1 1356 18
	vpandn	%ymm4, %ymm13, %ymm13
	.loc 1 1356 45
	vpxor	1792(%rsp), %ymm13, %ymm13
	.loc 1 1356 60
	vmovdqu	%ymm13, 1792(%rsp)
	.loc 1 1356 70
	vmovdqu	1120(%rsp), %ymm13
	.loc 1 1356 80
	vmovdqu	%ymm15, 1120(%rsp)
	.loc 1 1357 2
	vpandn	%ymm0, %ymm13, %ymm15
	.loc 1 1357 29
	vpxor	4320(%rsp), %ymm15, %ymm15
	.loc 1 1357 47
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1357 64
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1358 2
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1358 30
	vpxor	3296(%rsp), %ymm15, %ymm15
	.loc 1 1358 48
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1358 76
	vpxor	%ymm3, %ymm15, %ymm15
	.loc 1 1359 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1359 30
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1359 47
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1359 75
	vpxor	2560(%rsp), %ymm15, %ymm15
	.loc 1 1360 2
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1360 19
	vpxor	2080(%rsp), %ymm15, %ymm15
	.loc 1 1360 36
	vpand	%ymm10, %ymm0, %ymm0
	.loc 1 1360 51
	vpxor	480(%rsp), %ymm0, %ymm0
	.loc 1 1360 66
	vpandn	%ymm5, %ymm0, %ymm0
	.loc 1 1361 2
	vpxor	2752(%rsp), %ymm0, %ymm0
	.loc 1 1361 17
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 1361 43
	vpxor	4160(%rsp), %ymm0, %ymm0
	.loc 1 1361 58
	vpand	%ymm14, %ymm0, %ymm0
	.loc 1 1361 72
	vpxor	2048(%rsp), %ymm0, %ymm0
	.loc 1 1361 87
	vpand	%ymm9, %ymm0, %ymm0
	.loc 1 1362 2
	vpxor	3232(%rsp), %ymm0, %ymm0
	.loc 1 1362 18
	vpandn	%ymm1, %ymm0, %ymm0
	.loc 1 1362 44
	vpxor	2912(%rsp), %ymm0, %ymm0
	.loc 1 1362 59
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1362 86
	vpxor	2944(%rsp), %ymm0, %ymm0
	.loc 1 1363 2
	vmovdqu	%ymm0, 2944(%rsp)
	.loc 1 1363 12
	vpand	2048(%rsp), %ymm5, %ymm0
	.loc 1 1363 28
	vpxor	3104(%rsp), %ymm0, %ymm0
	.loc 1 1363 43
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 1363 69
	vpxor	3776(%rsp), %ymm0, %ymm0
	.loc 1 1364 2
	vpandn	%ymm14, %ymm0, %ymm0
	.loc 1 1364 28
	vpxor	1824(%rsp), %ymm0, %ymm0
	.loc 1 1364 43
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1364 69
	vpxor	3520(%rsp), %ymm0, %ymm0
	.loc 1 1364 85
	vpand	%ymm1, %ymm0, %ymm0
	.loc 1 1365 2
	vpxor	2976(%rsp), %ymm0, %ymm0
	.loc 1 1365 17
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1365 44
	vpxor	4256(%rsp), %ymm0, %ymm0
	.loc 1 1365 60
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1366 2
	vpxor	3904(%rsp), %ymm10, %ymm10
	.loc 1 1366 20
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1366 36
	vpxor	928(%rsp), %ymm10, %ymm10
	.loc 1 1366 53
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1366 69
	vpxor	1472(%rsp), %ymm10, %ymm10
	.loc 1 1367 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1367 30
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1367 47
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1367 63
	vpxor	3072(%rsp), %ymm10, %ymm10
	.loc 1 1367 80
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1368 2
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 1368 17
	vmovdqu	2880(%rsp), %ymm10
	.loc 1 1368 28
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1368 57
	vpxor	64(%rsp), %ymm10, %ymm10
	.loc 1 1369 2
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1369 30
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1369 47
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1369 63
	vpxor	1184(%rsp), %ymm10, %ymm10
	.loc 1 1369 80
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1370 2
	vpxor	736(%rsp), %ymm10, %ymm10
	.loc 1 1370 19
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1370 47
	vpxor	3936(%rsp), %ymm10, %ymm10
	.loc 1 1370 65
	vpandn	%ymm4, %ymm10, %ymm10
	.loc 1 1371 2
	vpxor	320(%rsp), %ymm10, %ymm10
	.loc 1 1371 19
	vpand	4128(%rsp), %ymm11, %ymm5
	.loc 1 1371 36
	vpxor	3296(%rsp), %ymm5, %ymm5
	.loc 1 1371 54
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1371 70
	vpxor	3392(%rsp), %ymm5, %ymm5
	.loc 1 1372 2
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1372 18
	vpxor	%ymm3, %ymm5, %ymm5
	.loc 1 1372 34
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1372 50
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1372 65
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 1372 80
	vpxor	768(%rsp), %ymm12, %ymm12
	.loc 1 1373 2
	vmovdqu	4160(%rsp), %ymm5
	.loc 1 1373 13
	vpandn	%ymm11, %ymm5, %ymm6
	.loc 1 1373 41
	vpxor	2464(%rsp), %ymm6, %ymm6
	.loc 1 1373 58
	vpandn	%ymm14, %ymm6, %ymm6
	.loc 1 1374 2
	vpxor	1600(%rsp), %ymm6, %ymm6
	.loc 1 1374 19
	vpand	%ymm9, %ymm6, %ymm6
	.loc 1 1374 35
	vpxor	%ymm3, %ymm6, %ymm6
	.loc 1 1374 51
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1374 79
	vpxor	3392(%rsp), %ymm6, %ymm6
	.loc 1 1375 2
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1375 31
	vpxor	4128(%rsp), %ymm6, %ymm6
	.loc 1 1375 49
	vmovdqu	%ymm6, 3392(%rsp)
	.loc 1 1375 59
	vmovdqu	1568(%rsp), %ymm6
	.loc 1 1375 70
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1376 2
	vpxor	3200(%rsp), %ymm6, %ymm6
	.loc 1 1376 20
	vpand	%ymm14, %ymm6, %ymm6
	.loc 1 1376 36
	vpxor	800(%rsp), %ymm6, %ymm6
	.loc 1 1376 53
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 1376 81
	vpxor	1600(%rsp), %ymm6, %ymm6
	.loc 1 1377 2
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 1377 18
	vpxor	3168(%rsp), %ymm6, %ymm6
	.loc 1 1377 35
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1377 64
	vmovdqu	2464(%rsp), %ymm11
	.loc 1 1377 74
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 1378 2
	vmovdqu	%ymm6, 2464(%rsp)
	.loc 1 1378 13
	vpxor	3840(%rsp), %ymm11, %ymm6
	.loc 1 1378 30
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 1378 58
	vpxor	1440(%rsp), %ymm6, %ymm6
	.loc 1 1379 2
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1379 30
	vpxor	2112(%rsp), %ymm6, %ymm6
	.loc 1 1379 47
	vpand	%ymm4, %ymm6, %ymm6
	.loc 1 1379 64
	vpxor	4320(%rsp), %ymm6, %ymm6
	.loc 1 1379 82
	vpand	2912(%rsp), %ymm14, %ymm14
	.loc 1 1380 2
	vpxor	2112(%rsp), %ymm14, %ymm14
	.loc 1 1380 17
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1380 43
	vpxor	2720(%rsp), %ymm14, %ymm14
	.loc 1 1380 58
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1380 72
	vpxor	64(%rsp), %ymm14, %ymm14
	.loc 1 1381 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1381 29
	vpxor	3456(%rsp), %ymm14, %ymm14
	.loc 1 1381 45
	vpxor	2752(%rsp), %ymm11, %ymm11
	.loc 1 1381 60
	vpandn	%ymm9, %ymm11, %ymm11
	.loc 1 1381 86
	vpxor	2176(%rsp), %ymm11, %ymm11
	.loc 1 1382 2
	vpandn	%ymm1, %ymm11, %ymm11
	.loc 1 1382 28
	vpxor	4192(%rsp), %ymm11, %ymm11
	.loc 1 1382 44
	vpand	%ymm4, %ymm11, %ymm11
	.loc 1 1382 59
	vpxor	2016(%rsp), %ymm11, %ymm11
	.loc 1 1382 74
	vmovdqu	%ymm11, 4192(%rsp)
	.loc 1 1382 84
	vmovdqu	3840(%rsp), %ymm11
	.loc 1 1383 2
	vmovdqu	%ymm14, 3840(%rsp)
	.loc 1 1383 12
	vpandn	%ymm9, %ymm11, %ymm14
	.loc 1 1383 38
	vpxor	%ymm14, %ymm5, %ymm5
	.loc 1 1383 54
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1383 82
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1384 2
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1384 29
	vpxor	2016(%rsp), %ymm2, %ymm2
	.loc 1 1384 44
	vpand	2080(%rsp), %ymm9, %ymm14
	.loc 1 1384 59
	vpxor	2272(%rsp), %ymm14, %ymm14
	.loc 1 1384 74
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1385 2
	vpxor	%ymm14, %ymm11, %ymm11
	.loc 1 1385 16
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 1385 43
	vpxor	2912(%rsp), %ymm11, %ymm11
	.loc 1 1385 58
	vpand	3264(%rsp), %ymm9, %ymm9
	.loc 1 1385 74
	vpxor	3680(%rsp), %ymm9, %ymm9
	.loc 1 1386 2
	vpand	%ymm1, %ymm9, %ymm9
	.loc 1 1386 16
	vpxor	1984(%rsp), %ymm9, %ymm9
	.loc 1 1386 31
	vpand	%ymm4, %ymm9, %ymm9
	.loc 1 1386 46
	vpxor	%ymm9, %ymm7, %ymm7
	.loc 1 1386 60
	vpand	2336(%rsp), %ymm1, %ymm14
	.loc 1 1386 75
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1387 2
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1387 17
	vpxor	3104(%rsp), %ymm14, %ymm14
	.loc 1 1387 32
	vpand	4064(%rsp), %ymm1, %ymm9
	.loc 1 1387 48
	vpxor	2208(%rsp), %ymm9, %ymm9
	.loc 1 1387 63
	vpandn	%ymm4, %ymm9, %ymm9
	.loc 1 1388 2
	vpxor	128(%rsp), %ymm9, %ymm9
	.loc 1 1388 17
	vpand	480(%rsp), %ymm1, %ymm1
	.loc 1 1388 32
	vpxor	96(%rsp), %ymm1, %ymm1
	.loc 1 1388 47
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1388 62
	vpxor	(%rsp), %ymm1, %ymm1
	.loc 1 1389 2
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1389 29
	vpxor	4128(%rsp), %ymm3, %ymm3
	.loc 1 1389 45
	vpand	704(%rsp), %ymm4, %ymm5
	.loc 1 1389 62
	vpxor	32(%rsp), %ymm5, %ymm5
	.loc 1 1389 79
	vmovdqu	%ymm5, 32(%rsp)
	.loc 1 1389 89
	vmovdqu	4256(%rsp), %ymm5
	.loc 1 1390 2
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1390 31
	vpxor	1376(%rsp), %ymm5, %ymm5
	.loc 1 1390 48
	vmovdqu	288(%rsp), %ymm4
	.loc 1 1390 58
	vmovdqu	%ymm5, 1376(%rsp)
	.loc 1 1390 69
	vpxor	4288(%rsp), %ymm4, %ymm5
	.loc 1 1391 2
	vpand	960(%rsp), %ymm5, %ymm5
	.loc 1 1391 20
	vmovdqu	%ymm3, 4256(%rsp)
	.loc 1 1391 30
	vpxor	960(%rsp), %ymm4, %ymm3
	.loc 1 1391 47
	vpxor	992(%rsp), %ymm3, %ymm4
	.loc 1 1391 64
	vmovdqu	%ymm9, 704(%rsp)
	.loc 1 1391 74
	vpxor	%ymm3, %ymm5, %ymm9
	.loc 1 1392 2
	vpxor	4384(%rsp), %ymm3, %ymm3
	.loc 1 1392 18
	vpor	992(%rsp), %ymm3, %ymm3
	.loc 1 1392 34
	vpxor	%ymm3, %ymm5, %ymm5
	.loc 1 1392 50
	vpxor	4448(%rsp), %ymm4, %ymm3
	.loc 1 1392 67
	vpor	4480(%rsp), %ymm3, %ymm3
	.loc 1 1392 83
	vpxor	4480(%rsp), %ymm4, %ymm4
	.loc 1 1393 2
	vmovdqu	%ymm1, 4128(%rsp)
	.loc 1 1393 12
	vpxor	4544(%rsp), %ymm4, %ymm1
	.loc 1 1393 29
	vmovdqu	%ymm14, (%rsp)
	.loc 1 1393 39
	vpxor	%ymm4, %ymm3, %ymm14
	.loc 1 1393 54
	vpxor	4512(%rsp), %ymm4, %ymm4
	.loc 1 1393 72
	vpand	4544(%rsp), %ymm4, %ymm4
	.loc 1 1394 2
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1394 17
	vpxor	1408(%rsp), %ymm9, %ymm9
	.loc 1 1394 32
	vpandn	%ymm9, %ymm5, %ymm4
	.loc 1 1394 60
	vpxor	1408(%rsp), %ymm5, %ymm5
	.loc 1 1394 77
	vpxor	%ymm5, %ymm3, %ymm9
	.loc 1 1395 2
	vmovdqu	%ymm7, 96(%rsp)
	.loc 1 1395 12
	vpxor	%ymm5, %ymm4, %ymm7
	.loc 1 1395 28
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 1395 43
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1395 69
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1395 85
	vpxor	4608(%rsp), %ymm1, %ymm14
	.loc 1 1396 2
	vpandn	4640(%rsp), %ymm14, %ymm14
	.loc 1 1396 30
	vpxor	4640(%rsp), %ymm1, %ymm1
	.loc 1 1396 46
	vpxor	4704(%rsp), %ymm1, %ymm3
	.loc 1 1396 62
	vpxor	%ymm1, %ymm14, %ymm5
	.loc 1 1396 77
	vpxor	4672(%rsp), %ymm1, %ymm1
	.loc 1 1397 2
	vpandn	4704(%rsp), %ymm1, %ymm1
	.loc 1 1397 30
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 1397 44
	vpxor	4576(%rsp), %ymm3, %ymm1
	.loc 1 1397 60
	vpandn	4736(%rsp), %ymm1, %ymm1
	.loc 1 1398 2
	vpxor	4736(%rsp), %ymm3, %ymm3
	.loc 1 1398 18
	vmovdqu	%ymm2, 480(%rsp)
	.loc 1 1398 28
	vpxor	4768(%rsp), %ymm3, %ymm2
	.loc 1 1398 44
	vmovdqu	%ymm11, 128(%rsp)
	.loc 1 1398 54
	vpxor	%ymm3, %ymm1, %ymm11
	.loc 1 1398 68
	vpxor	3968(%rsp), %ymm3, %ymm3
	.loc 1 1399 2
	vpandn	4768(%rsp), %ymm3, %ymm3
	.loc 1 1399 30
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 1399 44
	vpxor	%ymm9, %ymm5, %ymm5
	.loc 1 1399 60
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1399 76
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1400 2
	vpxor	%ymm9, %ymm1, %ymm14
	.loc 1 1400 16
	vpxor	%ymm9, %ymm5, %ymm3
	.loc 1 1400 31
	vpxor	%ymm9, %ymm11, %ymm11
	.loc 1 1400 45
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1400 59
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1400 75
	vpxor	1152(%rsp), %ymm7, %ymm7
	.loc 1 1401 2
	vpandn	%ymm4, %ymm7, %ymm7
	.loc 1 1401 29
	vpxor	1152(%rsp), %ymm4, %ymm4
	.loc 1 1401 45
	vpxor	%ymm4, %ymm5, %ymm11
	.loc 1 1401 61
	vpxor	%ymm4, %ymm7, %ymm1
	.loc 1 1401 76
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1402 2
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 1402 18
	vpxor	%ymm5, %ymm7, %ymm7
	.loc 1 1402 33
	vpxor	448(%rsp), %ymm1, %ymm9
	.loc 1 1402 47
	vpor	%ymm7, %ymm9, %ymm9
	.loc 1 1402 61
	vpxor	%ymm9, %ymm1, %ymm1
	.loc 1 1402 75
	vpxor	448(%rsp), %ymm7, %ymm7
	.loc 1 1403 2
	vpxor	352(%rsp), %ymm1, %ymm9
	.loc 1 1403 16
	vmovdqu	352(%rsp), %ymm3
	.loc 1 1403 25
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1403 51
	vpxor	544(%rsp), %ymm3, %ymm1
	.loc 1 1403 65
	vmovdqu	544(%rsp), %ymm4
	.loc 1 1404 2
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1404 30
	vpxor	4416(%rsp), %ymm2, %ymm3
	.loc 1 1404 46
	vpand	4800(%rsp), %ymm3, %ymm3
	.loc 1 1404 62
	vpxor	4800(%rsp), %ymm2, %ymm5
	.loc 1 1404 79
	vmovdqu	%ymm2, 544(%rsp)
	.loc 1 1405 2
	vpxor	4864(%rsp), %ymm5, %ymm2
	.loc 1 1405 19
	vmovdqu	%ymm6, 352(%rsp)
	.loc 1 1405 29
	vpxor	%ymm5, %ymm3, %ymm6
	.loc 1 1405 45
	vpxor	4832(%rsp), %ymm5, %ymm5
	.loc 1 1405 63
	vpor	4864(%rsp), %ymm5, %ymm5
	.loc 1 1405 81
	vpxor	%ymm5, %ymm3, %ymm3
	.loc 1 1406 2
	vpxor	4896(%rsp), %ymm2, %ymm5
	.loc 1 1406 19
	vpor	3328(%rsp), %ymm5, %ymm5
	.loc 1 1406 37
	vpxor	3328(%rsp), %ymm2, %ymm2
	.loc 1 1406 53
	vmovdqu	%ymm12, 4768(%rsp)
	.loc 1 1406 63
	vpxor	4960(%rsp), %ymm2, %ymm12
	.loc 1 1406 79
	vmovdqu	%ymm13, 2208(%rsp)
	.loc 1 1407 2
	vpxor	%ymm2, %ymm5, %ymm13
	.loc 1 1407 17
	vpxor	4928(%rsp), %ymm2, %ymm2
	.loc 1 1407 33
	vpandn	4960(%rsp), %ymm2, %ymm2
	.loc 1 1407 61
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1407 77
	vpxor	%ymm14, %ymm6, %ymm6
	.loc 1 1408 2
	vpandn	%ymm6, %ymm3, %ymm2
	.loc 1 1408 29
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 1408 43
	vpxor	%ymm3, %ymm5, %ymm6
	.loc 1 1408 59
	vmovdqu	%ymm14, 4064(%rsp)
	.loc 1 1408 69
	vpxor	%ymm3, %ymm2, %ymm14
	.loc 1 1408 83
	vpxor	%ymm3, %ymm13, %ymm13
	.loc 1 1409 2
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 1409 30
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1409 45
	vpxor	4992(%rsp), %ymm12, %ymm13
	.loc 1 1409 61
	vpor	5024(%rsp), %ymm13, %ymm13
	.loc 1 1409 77
	vpxor	5024(%rsp), %ymm12, %ymm12
	.loc 1 1410 2
	vpxor	5088(%rsp), %ymm12, %ymm3
	.loc 1 1410 18
	vpxor	%ymm12, %ymm13, %ymm5
	.loc 1 1410 33
	vpxor	5056(%rsp), %ymm12, %ymm12
	.loc 1 1410 49
	vpor	5088(%rsp), %ymm12, %ymm12
	.loc 1 1410 65
	vpxor	%ymm12, %ymm13, %ymm13
	.loc 1 1410 79
	vpxor	4096(%rsp), %ymm3, %ymm12
	.loc 1 1411 2
	vpand	1248(%rsp), %ymm12, %ymm12
	.loc 1 1411 17
	vpxor	1248(%rsp), %ymm3, %ymm3
	.loc 1 1411 32
	vmovdqu	%ymm10, 3104(%rsp)
	.loc 1 1411 43
	vpxor	576(%rsp), %ymm3, %ymm10
	.loc 1 1411 60
	vmovdqu	%ymm0, 2336(%rsp)
	.loc 1 1411 70
	vpxor	%ymm3, %ymm12, %ymm0
	.loc 1 1411 84
	vpxor	3616(%rsp), %ymm3, %ymm3
	.loc 1 1412 2
	vpor	576(%rsp), %ymm3, %ymm3
	.loc 1 1412 18
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 1412 32
	vpxor	%ymm6, %ymm5, %ymm5
	.loc 1 1412 49
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1412 65
	vpxor	%ymm13, %ymm6, %ymm6
	.loc 1 1412 81
	vpxor	%ymm6, %ymm12, %ymm13
	.loc 1 1413 2
	vpxor	%ymm6, %ymm5, %ymm3
	.loc 1 1413 18
	vpxor	%ymm6, %ymm0, %ymm0
	.loc 1 1413 33
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 1413 59
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1413 75
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1414 2
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 1414 28
	vpxor	%ymm11, %ymm2, %ymm2
	.loc 1 1414 42
	vpxor	%ymm2, %ymm5, %ymm0
	.loc 1 1414 57
	vpxor	%ymm2, %ymm14, %ymm12
	.loc 1 1414 71
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 1414 85
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 1415 2
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 1415 17
	vpxor	%ymm12, %ymm7, %ymm2
	.loc 1 1415 31
	vpandn	%ymm2, %ymm14, %ymm3
	.loc 1 1415 57
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 1415 71
	vpxor	%ymm7, %ymm14, %ymm14
	.loc 1 1415 85
	vpxor	%ymm12, %ymm9, %ymm2
	.loc 1 1416 2
	vpor	%ymm12, %ymm9, %ymm9
	.loc 1 1416 16
	vpxor	%ymm9, %ymm1, %ymm12
	.loc 1 1416 30
	vpor	%ymm9, %ymm1, %ymm1
	.loc 1 1416 44
	vpor	%ymm4, %ymm1, %ymm1
	.loc 1 1416 59
	vpxor	%ymm1, %ymm4, %ymm9
	.loc 1 1416 74
	vpxor	832(%rsp), %ymm10, %ymm3
	.loc 1 1417 2
	vpor	3552(%rsp), %ymm3, %ymm3
	.loc 1 1417 18
	vpxor	3552(%rsp), %ymm10, %ymm6
	.loc 1 1417 36
	vpxor	3136(%rsp), %ymm6, %ymm5
	.loc 1 1417 53
	vmovdqu	%ymm7, 576(%rsp)
	.loc 1 1417 63
	vpxor	%ymm6, %ymm3, %ymm7
	.loc 1 1417 78
	vpxor	1312(%rsp), %ymm6, %ymm6
	.loc 1 1418 2
	vpandn	3136(%rsp), %ymm6, %ymm6
	.loc 1 1418 31
	vpxor	%ymm6, %ymm3, %ymm3
	.loc 1 1418 46
	vpxor	2592(%rsp), %ymm5, %ymm6
	.loc 1 1418 63
	vpor	2528(%rsp), %ymm6, %ymm6
	.loc 1 1418 80
	vpxor	2528(%rsp), %ymm5, %ymm5
	.loc 1 1419 2
	vmovdqu	%ymm11, 1984(%rsp)
	.loc 1 1419 12
	vpxor	416(%rsp), %ymm5, %ymm11
	.loc 1 1419 28
	vmovdqu	%ymm10, 3680(%rsp)
	.loc 1 1419 39
	vpxor	%ymm5, %ymm6, %ymm10
	.loc 1 1419 56
	vpxor	3424(%rsp), %ymm5, %ymm5
	.loc 1 1419 74
	vpand	416(%rsp), %ymm5, %ymm5
	.loc 1 1420 2
	vpxor	%ymm5, %ymm6, %ymm6
	.loc 1 1420 19
	vpxor	%ymm13, %ymm7, %ymm7
	.loc 1 1420 33
	vpandn	%ymm7, %ymm3, %ymm5
	.loc 1 1420 60
	vpxor	%ymm13, %ymm3, %ymm3
	.loc 1 1420 74
	vpxor	%ymm3, %ymm6, %ymm7
	.loc 1 1420 89
	vmovdqu	%ymm13, 3264(%rsp)
	.loc 1 1421 2
	vpxor	%ymm3, %ymm5, %ymm13
	.loc 1 1421 17
	vpxor	%ymm3, %ymm10, %ymm10
	.loc 1 1421 33
	vpandn	%ymm10, %ymm6, %ymm6
	.loc 1 1421 62
	vpxor	%ymm6, %ymm5, %ymm5
	.loc 1 1421 79
	vpxor	896(%rsp), %ymm11, %ymm3
	.loc 1 1422 2
	vpor	224(%rsp), %ymm3, %ymm3
	.loc 1 1422 17
	vpxor	224(%rsp), %ymm11, %ymm11
	.loc 1 1422 32
	vpxor	2784(%rsp), %ymm11, %ymm6
	.loc 1 1422 48
	vpxor	%ymm11, %ymm3, %ymm10
	.loc 1 1422 63
	vpxor	2848(%rsp), %ymm11, %ymm11
	.loc 1 1422 78
	vpand	2784(%rsp), %ymm11, %ymm11
	.loc 1 1423 2
	vpxor	%ymm11, %ymm3, %ymm3
	.loc 1 1423 16
	vpxor	3808(%rsp), %ymm6, %ymm11
	.loc 1 1423 32
	vpandn	1344(%rsp), %ymm11, %ymm11
	.loc 1 1423 59
	vpxor	1344(%rsp), %ymm6, %ymm6
	.loc 1 1423 76
	vmovdqu	%ymm1, 2912(%rsp)
	.loc 1 1424 2
	vpxor	1024(%rsp), %ymm6, %ymm1
	.loc 1 1424 18
	vmovdqu	%ymm4, 2272(%rsp)
	.loc 1 1424 29
	vpxor	%ymm6, %ymm11, %ymm4
	.loc 1 1424 45
	vpxor	672(%rsp), %ymm6, %ymm6
	.loc 1 1424 62
	vpand	1024(%rsp), %ymm6, %ymm6
	.loc 1 1424 79
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1425 2
	vpxor	%ymm7, %ymm10, %ymm10
	.loc 1 1425 18
	vpandn	%ymm10, %ymm3, %ymm6
	.loc 1 1425 46
	vpxor	%ymm3, %ymm7, %ymm7
	.loc 1 1425 60
	vpxor	%ymm7, %ymm11, %ymm3
	.loc 1 1425 74
	vpxor	%ymm7, %ymm6, %ymm10
	.loc 1 1426 2
	vpxor	%ymm7, %ymm4, %ymm4
	.loc 1 1426 18
	vpand	%ymm4, %ymm11, %ymm11
	.loc 1 1426 33
	vpxor	%ymm11, %ymm6, %ymm6
	.loc 1 1426 49
	vpxor	%ymm0, %ymm13, %ymm13
	.loc 1 1426 63
	vpand	%ymm5, %ymm13, %ymm13
	.loc 1 1426 78
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1427 2
	vpxor	%ymm5, %ymm6, %ymm11
	.loc 1 1427 18
	vpxor	%ymm5, %ymm13, %ymm7
	.loc 1 1427 33
	vpxor	%ymm5, %ymm10, %ymm10
	.loc 1 1427 50
	vpand	%ymm10, %ymm6, %ymm6
	.loc 1 1427 67
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 1427 82
	vpxor	%ymm7, %ymm14, %ymm6
	.loc 1 1428 2
	vpor	%ymm13, %ymm6, %ymm6
	.loc 1 1428 18
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 1428 33
	vpxor	%ymm14, %ymm13, %ymm13
	.loc 1 1428 47
	vpxor	%ymm7, %ymm2, %ymm6
	.loc 1 1428 62
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1428 76
	vpxor	%ymm2, %ymm12, %ymm7
	.loc 1 1429 2
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1429 16
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1429 30
	vpxor	%ymm12, %ymm9, %ymm9
	.loc 1 1429 44
	vpxor	512(%rsp), %ymm1, %ymm2
	.loc 1 1429 58
	vmovdqu	192(%rsp), %ymm10
	.loc 1 1429 69
	vpandn	%ymm2, %ymm10, %ymm4
	.loc 1 1430 2
	vpxor	%ymm1, %ymm10, %ymm2
	.loc 1 1430 17
	vpxor	1280(%rsp), %ymm2, %ymm5
	.loc 1 1430 33
	vmovdqu	%ymm14, 192(%rsp)
	.loc 1 1430 43
	vpxor	%ymm2, %ymm4, %ymm14
	.loc 1 1430 58
	vpxor	2240(%rsp), %ymm2, %ymm2
	.loc 1 1430 73
	vpandn	1280(%rsp), %ymm2, %ymm2
	.loc 1 1431 2
	vpxor	%ymm2, %ymm4, %ymm4
	.loc 1 1431 18
	vpxor	%ymm5, %ymm8, %ymm2
	.loc 1 1431 34
	vmovdqu	%ymm0, 1024(%rsp)
	.loc 1 1431 44
	vmovdqu	1728(%rsp), %ymm0
	.loc 1 1431 54
	vmovdqu	%ymm1, 2080(%rsp)
	.loc 1 1431 64
	vpandn	%ymm2, %ymm0, %ymm1
	.loc 1 1432 2
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1432 18
	vpxor	1120(%rsp), %ymm5, %ymm2
	.loc 1 1432 34
	vpxor	%ymm5, %ymm1, %ymm0
	.loc 1 1432 49
	vpxor	864(%rsp), %ymm5, %ymm5
	.loc 1 1432 66
	vpand	1120(%rsp), %ymm5, %ymm5
	.loc 1 1432 83
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 1433 2
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1433 16
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1433 43
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1433 59
	vpxor	%ymm4, %ymm1, %ymm5
	.loc 1 1433 75
	vmovdqu	%ymm3, 2016(%rsp)
	.loc 1 1433 85
	vpxor	%ymm4, %ymm14, %ymm3
	.loc 1 1434 2
	vpxor	%ymm4, %ymm0, %ymm0
	.loc 1 1434 17
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1434 31
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 1434 45
	vpxor	640(%rsp), %ymm2, %ymm0
	.loc 1 1434 59
	vpand	3488(%rsp), %ymm0, %ymm0
	.loc 1 1434 74
	vpxor	3488(%rsp), %ymm2, %ymm2
	.loc 1 1435 2
	vpxor	%ymm2, %ymm15, %ymm1
	.loc 1 1435 17
	vpxor	%ymm2, %ymm0, %ymm4
	.loc 1 1435 32
	vpxor	1792(%rsp), %ymm2, %ymm2
	.loc 1 1435 47
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1435 74
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 1436 2
	vpxor	2944(%rsp), %ymm1, %ymm2
	.loc 1 1436 17
	vmovdqu	%ymm15, 2176(%rsp)
	.loc 1 1436 28
	vmovdqu	2336(%rsp), %ymm15
	.loc 1 1436 39
	vmovdqu	%ymm8, 2752(%rsp)
	.loc 1 1436 50
	vpandn	%ymm2, %ymm15, %ymm8
	.loc 1 1436 78
	vpxor	%ymm15, %ymm1, %ymm1
	.loc 1 1437 2
	vpxor	3104(%rsp), %ymm1, %ymm2
	.loc 1 1437 17
	vpxor	%ymm1, %ymm8, %ymm15
	.loc 1 1437 33
	vpxor	2208(%rsp), %ymm1, %ymm1
	.loc 1 1437 48
	vpor	3104(%rsp), %ymm1, %ymm1
	.loc 1 1437 63
	vpxor	%ymm1, %ymm8, %ymm8
	.loc 1 1437 79
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 1438 2
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1438 18
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1438 34
	vpxor	%ymm5, %ymm8, %ymm0
	.loc 1 1438 50
	vpxor	%ymm5, %ymm4, %ymm1
	.loc 1 1438 66
	vpxor	%ymm5, %ymm15, %ymm15
	.loc 1 1438 83
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 1439 2
	vpxor	%ymm8, %ymm4, %ymm4
	.loc 1 1439 19
	vpxor	%ymm11, %ymm3, %ymm3
	.loc 1 1439 33
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1439 47
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1439 61
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1439 77
	vpxor	%ymm14, %ymm3, %ymm8
	.loc 1 1440 2
	vpxor	%ymm14, %ymm1, %ymm1
	.loc 1 1440 16
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1440 44
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1440 59
	vpxor	%ymm8, %ymm13, %ymm1
	.loc 1 1440 74
	vpandn	%ymm1, %ymm3, %ymm14
	.loc 1 1441 2
	vpxor	%ymm14, %ymm8, %ymm8
	.loc 1 1441 18
	vpxor	%ymm13, %ymm3, %ymm3
	.loc 1 1441 32
	vpxor	%ymm8, %ymm6, %ymm1
	.loc 1 1441 48
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1441 77
	vpxor	%ymm8, %ymm7, %ymm14
	.loc 1 1442 2
	vpand	%ymm8, %ymm7, %ymm7
	.loc 1 1442 17
	vpand	%ymm9, %ymm7, %ymm7
	.loc 1 1442 31
	vpxor	%ymm7, %ymm9, %ymm9
	.loc 1 1442 45
	vpxor	4768(%rsp), %ymm2, %ymm6
	.loc 1 1442 61
	vpand	3392(%rsp), %ymm6, %ymm6
	.loc 1 1442 77
	vpxor	3392(%rsp), %ymm2, %ymm4
	.loc 1 1443 2
	vpxor	352(%rsp), %ymm4, %ymm8
	.loc 1 1443 18
	vpxor	%ymm4, %ymm6, %ymm5
	.loc 1 1443 35
	vpxor	2464(%rsp), %ymm4, %ymm4
	.loc 1 1443 52
	vpor	352(%rsp), %ymm4, %ymm4
	.loc 1 1443 68
	vpxor	%ymm4, %ymm6, %ymm6
	.loc 1 1444 2
	vpxor	3840(%rsp), %ymm8, %ymm4
	.loc 1 1444 19
	vpandn	4192(%rsp), %ymm4, %ymm4
	.loc 1 1444 48
	vpxor	4192(%rsp), %ymm8, %ymm8
	.loc 1 1444 65
	vmovdqu	%ymm13, 3104(%rsp)
	.loc 1 1444 75
	vpxor	128(%rsp), %ymm8, %ymm13
	.loc 1 1444 91
	vmovdqu	%ymm11, 3456(%rsp)
	.loc 1 1445 2
	vpxor	%ymm8, %ymm4, %ymm11
	.loc 1 1445 18
	vpxor	480(%rsp), %ymm8, %ymm8
	.loc 1 1445 35
	vpandn	128(%rsp), %ymm8, %ymm8
	.loc 1 1445 64
	vpxor	%ymm8, %ymm4, %ymm4
	.loc 1 1445 81
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1446 2
	vpor	%ymm6, %ymm5, %ymm5
	.loc 1 1446 19
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 1446 35
	vpxor	%ymm6, %ymm4, %ymm8
	.loc 1 1446 52
	vmovdqu	%ymm0, 64(%rsp)
	.loc 1 1446 62
	vpxor	%ymm6, %ymm5, %ymm0
	.loc 1 1446 78
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1447 2
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 1447 29
	vpxor	%ymm11, %ymm5, %ymm5
	.loc 1 1447 45
	vpxor	96(%rsp), %ymm13, %ymm11
	.loc 1 1447 60
	vpor	(%rsp), %ymm11, %ymm11
	.loc 1 1447 75
	vpxor	(%rsp), %ymm13, %ymm13
	.loc 1 1448 2
	vpxor	4128(%rsp), %ymm13, %ymm6
	.loc 1 1448 18
	vpxor	%ymm13, %ymm11, %ymm4
	.loc 1 1448 33
	vpxor	704(%rsp), %ymm13, %ymm13
	.loc 1 1448 48
	vpand	4128(%rsp), %ymm13, %ymm13
	.loc 1 1448 63
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 1448 77
	vpxor	4256(%rsp), %ymm6, %ymm13
	.loc 1 1449 2
	vpandn	32(%rsp), %ymm13, %ymm13
	.loc 1 1449 28
	vpxor	32(%rsp), %ymm6, %ymm6
	.loc 1 1449 44
	vmovdqu	%ymm2, 2720(%rsp)
	.loc 1 1449 54
	vpxor	1536(%rsp), %ymm6, %ymm2
	.loc 1 1449 70
	vmovdqu	%ymm2, 2112(%rsp)
	.loc 1 1449 80
	vpxor	%ymm6, %ymm13, %ymm2
	.loc 1 1450 2
	vpxor	1376(%rsp), %ymm6, %ymm6
	.loc 1 1450 19
	vpandn	1536(%rsp), %ymm6, %ymm6
	.loc 1 1450 48
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 1450 63
	vpxor	%ymm8, %ymm4, %ymm4
	.loc 1 1450 80
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 1451 2
	vpxor	%ymm11, %ymm8, %ymm8
	.loc 1 1451 18
	vpxor	%ymm8, %ymm13, %ymm11
	.loc 1 1451 33
	vpxor	%ymm8, %ymm4, %ymm6
	.loc 1 1451 50
	vpxor	%ymm8, %ymm2, %ymm2
	.loc 1 1451 65
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1452 2
	vpxor	%ymm2, %ymm4, %ymm4
	.loc 1 1452 18
	vpxor	%ymm15, %ymm0, %ymm0
	.loc 1 1452 33
	vpandn	%ymm0, %ymm5, %ymm2
	.loc 1 1452 60
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 1452 77
	vpxor	%ymm5, %ymm4, %ymm0
	.loc 1 1453 2
	vpxor	%ymm5, %ymm2, %ymm13
	.loc 1 1453 17
	vpxor	%ymm5, %ymm6, %ymm6
	.loc 1 1453 34
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1453 63
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1453 78
	vpxor	%ymm13, %ymm3, %ymm6
	.loc 1 1454 2
	vpor	%ymm2, %ymm6, %ymm6
	.loc 1 1454 18
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 1454 33
	vpxor	%ymm3, %ymm2, %ymm2
	.loc 1 1454 47
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1454 73
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1454 87
	vpand	%ymm9, %ymm14, %ymm14
	.loc 1 1455 2
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1455 16
	vmovdqu	4288(%rsp), %ymm1
	.loc 1 1455 27
	vmovdqu	2272(%rsp), %ymm13
	.loc 1 1455 37
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1455 51
	vmovdqu	2912(%rsp), %ymm6
	.loc 1 1455 62
	vpandn	4416(%rsp), %ymm6, %ymm4
	.loc 1 1456 2
	vpand	832(%rsp), %ymm12, %ymm8
	.loc 1 1456 19
	vpor	%ymm8, %ymm1, %ymm1
	.loc 1 1456 34
	vpand	512(%rsp), %ymm7, %ymm8
	.loc 1 1456 49
	vpor	%ymm8, %ymm4, %ymm4
	.loc 1 1456 66
	vpand	4768(%rsp), %ymm14, %ymm8
	.loc 1 1456 82
	vpor	%ymm8, %ymm1, %ymm1
	.loc 1 1457 2
	vpand	3648(%rsp), %ymm9, %ymm8
	.loc 1 1457 19
	vpor	%ymm8, %ymm4, %ymm4
	.loc 1 1457 36
	vpor	%ymm4, %ymm1, %ymm1
	.loc 1 1457 51
	vmovdqu	960(%rsp), %ymm4
	.loc 1 1457 63
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1458 2
	vpor	4800(%rsp), %ymm6, %ymm8
	.loc 1 1458 20
	vpand	3552(%rsp), %ymm12, %ymm5
	.loc 1 1458 37
	vpor	%ymm5, %ymm4, %ymm4
	.loc 1 1458 54
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 1458 70
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1459 2
	vmovdqu	3392(%rsp), %ymm8
	.loc 1 1459 12
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1459 40
	vpor	%ymm8, %ymm4, %ymm4
	.loc 1 1459 57
	vpand	3360(%rsp), %ymm9, %ymm8
	.loc 1 1460 2
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1460 31
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1460 60
	vmovdqu	4384(%rsp), %ymm10
	.loc 1 1460 72
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1461 2
	vpor	4832(%rsp), %ymm6, %ymm8
	.loc 1 1461 20
	vmovdqu	1312(%rsp), %ymm5
	.loc 1 1461 31
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1461 59
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1461 76
	vpand	2240(%rsp), %ymm7, %ymm5
	.loc 1 1462 2
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1462 31
	vmovdqu	2464(%rsp), %ymm8
	.loc 1 1462 42
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1462 70
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1463 2
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1463 31
	vpand	992(%rsp), %ymm13, %ymm8
	.loc 1 1463 48
	vpandn	4864(%rsp), %ymm6, %ymm5
	.loc 1 1463 78
	vmovdqu	%ymm10, 4864(%rsp)
	.loc 1 1463 88
	vmovdqu	3136(%rsp), %ymm10
	.loc 1 1464 2
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1464 30
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1464 47
	vmovdqu	1280(%rsp), %ymm10
	.loc 1 1464 58
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1465 2
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1465 19
	vpand	352(%rsp), %ymm14, %ymm10
	.loc 1 1465 34
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1465 51
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1465 68
	vpand	4448(%rsp), %ymm13, %ymm10
	.loc 1 1466 2
	vpandn	4896(%rsp), %ymm6, %ymm8
	.loc 1 1466 32
	vmovdqu	%ymm5, 4896(%rsp)
	.loc 1 1466 42
	vmovdqu	2592(%rsp), %ymm5
	.loc 1 1466 53
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1466 81
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1467 2
	vmovdqu	2752(%rsp), %ymm5
	.loc 1 1467 13
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1467 41
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1467 58
	vpand	3840(%rsp), %ymm14, %ymm5
	.loc 1 1467 74
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1468 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1468 19
	vpand	4480(%rsp), %ymm13, %ymm10
	.loc 1 1468 36
	vpandn	3328(%rsp), %ymm6, %ymm5
	.loc 1 1468 66
	vmovdqu	%ymm8, 3328(%rsp)
	.loc 1 1468 76
	vpand	2528(%rsp), %ymm12, %ymm8
	.loc 1 1469 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1469 19
	vpand	1728(%rsp), %ymm7, %ymm8
	.loc 1 1469 35
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1469 52
	vmovdqu	4192(%rsp), %ymm8
	.loc 1 1469 63
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1470 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1470 19
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1470 36
	vpand	4512(%rsp), %ymm13, %ymm10
	.loc 1 1470 53
	vpor	4928(%rsp), %ymm6, %ymm8
	.loc 1 1470 71
	vmovdqu	%ymm5, 4928(%rsp)
	.loc 1 1470 82
	vmovdqu	3424(%rsp), %ymm5
	.loc 1 1471 2
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1471 30
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1471 47
	vpand	864(%rsp), %ymm7, %ymm5
	.loc 1 1471 63
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1472 2
	vpand	480(%rsp), %ymm14, %ymm8
	.loc 1 1472 18
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1472 35
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1472 64
	vmovdqu	4544(%rsp), %ymm8
	.loc 1 1473 2
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1473 30
	vpor	4960(%rsp), %ymm6, %ymm5
	.loc 1 1473 48
	vmovdqu	%ymm10, 4960(%rsp)
	.loc 1 1473 59
	vmovdqu	416(%rsp), %ymm10
	.loc 1 1473 70
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1474 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1474 19
	vmovdqu	1120(%rsp), %ymm10
	.loc 1 1474 30
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1474 58
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1474 87
	vmovdqu	128(%rsp), %ymm5
	.loc 1 1475 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1475 30
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1475 47
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1475 76
	vmovdqu	4608(%rsp), %ymm10
	.loc 1 1476 2
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1476 30
	vpor	4992(%rsp), %ymm6, %ymm5
	.loc 1 1476 48
	vmovdqu	%ymm8, 4992(%rsp)
	.loc 1 1476 59
	vpand	896(%rsp), %ymm12, %ymm8
	.loc 1 1476 75
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1477 2
	vpand	640(%rsp), %ymm7, %ymm8
	.loc 1 1477 17
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1477 46
	vpand	96(%rsp), %ymm14, %ymm5
	.loc 1 1477 62
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1478 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1478 31
	vmovdqu	4640(%rsp), %ymm8
	.loc 1 1478 43
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1478 71
	vpandn	5024(%rsp), %ymm6, %ymm5
	.loc 1 1479 2
	vmovdqu	%ymm10, 5024(%rsp)
	.loc 1 1479 12
	vpand	224(%rsp), %ymm12, %ymm10
	.loc 1 1479 28
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1479 45
	vmovdqu	3488(%rsp), %ymm10
	.loc 1 1479 56
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1479 84
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1480 2
	vpand	(%rsp), %ymm14, %ymm10
	.loc 1 1480 18
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1480 35
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1480 52
	vmovdqu	4672(%rsp), %ymm10
	.loc 1 1480 64
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1481 2
	vpandn	5056(%rsp), %ymm6, %ymm8
	.loc 1 1481 32
	vmovdqu	%ymm5, 5056(%rsp)
	.loc 1 1481 43
	vpand	2848(%rsp), %ymm12, %ymm5
	.loc 1 1481 59
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1481 76
	vmovdqu	1792(%rsp), %ymm5
	.loc 1 1482 2
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1482 30
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1482 47
	vpand	704(%rsp), %ymm14, %ymm5
	.loc 1 1482 63
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1482 80
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1483 2
	vmovdqu	4704(%rsp), %ymm10
	.loc 1 1483 14
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1483 42
	vpandn	5088(%rsp), %ymm6, %ymm5
	.loc 1 1483 72
	vmovdqu	%ymm8, 5088(%rsp)
	.loc 1 1483 83
	vmovdqu	2784(%rsp), %ymm8
	.loc 1 1484 2
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1484 30
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1484 47
	vmovdqu	2176(%rsp), %ymm8
	.loc 1 1484 58
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1485 2
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1485 19
	vmovdqu	4128(%rsp), %ymm8
	.loc 1 1485 30
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1485 58
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1485 75
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1486 2
	vmovdqu	4576(%rsp), %ymm10
	.loc 1 1486 14
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1486 42
	vpandn	4096(%rsp), %ymm6, %ymm8
	.loc 1 1486 72
	vmovdqu	%ymm5, 4096(%rsp)
	.loc 1 1486 83
	vmovdqu	3808(%rsp), %ymm5
	.loc 1 1487 2
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1487 30
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1487 47
	vpand	2944(%rsp), %ymm7, %ymm5
	.loc 1 1487 63
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1487 80
	vmovdqu	4256(%rsp), %ymm5
	.loc 1 1488 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1488 30
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1488 47
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1488 64
	vmovdqu	4736(%rsp), %ymm10
	.loc 1 1489 2
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1489 30
	vpor	1248(%rsp), %ymm6, %ymm5
	.loc 1 1489 47
	vmovdqu	%ymm8, 1248(%rsp)
	.loc 1 1489 58
	vmovdqu	1344(%rsp), %ymm8
	.loc 1 1489 69
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1490 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1490 19
	vpand	2336(%rsp), %ymm7, %ymm8
	.loc 1 1490 35
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1490 64
	vmovdqu	32(%rsp), %ymm5
	.loc 1 1491 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1491 30
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1491 47
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1491 76
	vmovdqu	3968(%rsp), %ymm8
	.loc 1 1492 2
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1492 30
	vpor	3616(%rsp), %ymm6, %ymm5
	.loc 1 1492 48
	vmovdqu	%ymm10, 3616(%rsp)
	.loc 1 1492 58
	vpand	672(%rsp), %ymm12, %ymm10
	.loc 1 1492 74
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1493 2
	vpand	2208(%rsp), %ymm7, %ymm10
	.loc 1 1493 18
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1493 47
	vmovdqu	1376(%rsp), %ymm5
	.loc 1 1493 58
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1494 2
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1494 19
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1494 48
	vmovdqu	288(%rsp), %ymm10
	.loc 1 1494 58
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1495 2
	vpor	544(%rsp), %ymm6, %ymm5
	.loc 1 1495 18
	vmovdqu	%ymm8, 544(%rsp)
	.loc 1 1495 28
	vpand	3680(%rsp), %ymm12, %ymm8
	.loc 1 1495 44
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1495 61
	vmovdqu	2080(%rsp), %ymm8
	.loc 1 1495 72
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1496 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1496 31
	vmovdqu	2720(%rsp), %ymm5
	.loc 1 1496 42
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1496 70
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1496 87
	vmovdqu	2112(%rsp), %ymm5
	.loc 1 1497 2
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1497 30
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1497 59
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1498 2
	vpand	1408(%rsp), %ymm13, %ymm8
	.loc 1 1498 18
	vpandn	4064(%rsp), %ymm6, %ymm5
	.loc 1 1498 47
	vmovdqu	%ymm4, 4064(%rsp)
	.loc 1 1498 57
	vmovdqu	3264(%rsp), %ymm4
	.loc 1 1498 68
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1499 2
	vpor	%ymm4, %ymm8, %ymm8
	.loc 1 1499 19
	vpand	2016(%rsp), %ymm7, %ymm4
	.loc 1 1499 35
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 1499 52
	vmovdqu	64(%rsp), %ymm4
	.loc 1 1499 63
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1500 2
	vpor	%ymm4, %ymm8, %ymm8
	.loc 1 1500 19
	vpandn	%ymm9, %ymm11, %ymm11
	.loc 1 1500 45
	vpor	%ymm11, %ymm5, %ymm5
	.loc 1 1500 61
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1500 78
	vmovdqu	1152(%rsp), %ymm11
	.loc 1 1501 2
	vpandn	%ymm13, %ymm11, %ymm11
	.loc 1 1501 28
	vpor	1984(%rsp), %ymm6, %ymm4
	.loc 1 1501 45
	vmovdqu	1024(%rsp), %ymm5
	.loc 1 1501 56
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1501 84
	vpor	%ymm5, %ymm11, %ymm11
	.loc 1 1502 2
	vmovdqu	3456(%rsp), %ymm5
	.loc 1 1502 13
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1502 41
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1502 70
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1502 86
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 1503 2
	vpand	%ymm9, %ymm0, %ymm0
	.loc 1 1503 16
	vpandn	%ymm5, %ymm0, %ymm0
	.loc 1 1503 43
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 1503 69
	vpand	448(%rsp), %ymm13, %ymm13
	.loc 1 1503 83
	vpor	576(%rsp), %ymm6, %ymm0
	.loc 1 1504 2
	vpand	192(%rsp), %ymm12, %ymm15
	.loc 1 1504 18
	vpor	%ymm15, %ymm13, %ymm13
	.loc 1 1504 33
	vmovdqu	3104(%rsp), %ymm15
	.loc 1 1504 44
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1504 72
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1505 2
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1505 16
	vpor	%ymm3, %ymm13, %ymm13
	.loc 1 1505 30
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1505 56
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1506 2
	vpandn	%ymm2, %ymm13, %ymm13
	.loc 1 1506 28
	vpandn	%ymm6, %ymm7, %ymm0
	.loc 1 1506 55
	vpandn	%ymm0, %ymm9, %ymm2
	.loc 1 1506 81
	vpor	%ymm7, %ymm12, %ymm12
	.loc 1 1507 2
	vpor	%ymm9, %ymm14, %ymm14
	.loc 1 1507 16
	vpxor	%ymm10, %ymm1, %ymm0
	.loc 1 1507 31
	vpand	4064(%rsp), %ymm0, %ymm0
	.loc 1 1507 45
	vpxor	4064(%rsp), %ymm10, %ymm9
	.loc 1 1507 60
	vpxor	4896(%rsp), %ymm9, %ymm7
	.loc 1 1507 74
	vpxor	%ymm9, %ymm0, %ymm3
	.loc 1 1508 2
	vpxor	4864(%rsp), %ymm9, %ymm9
	.loc 1 1508 16
	vpor	4896(%rsp), %ymm9, %ymm9
	.loc 1 1508 30
	vpxor	%ymm9, %ymm0, %ymm0
	.loc 1 1508 44
	vpxor	3328(%rsp), %ymm7, %ymm9
	.loc 1 1508 58
	vpor	4928(%rsp), %ymm9, %ymm9
	.loc 1 1508 73
	vpxor	4928(%rsp), %ymm7, %ymm7
	.loc 1 1509 2
	vpxor	4992(%rsp), %ymm7, %ymm6
	.loc 1 1509 18
	vpxor	%ymm7, %ymm9, %ymm15
	.loc 1 1509 33
	vpxor	4960(%rsp), %ymm7, %ymm7
	.loc 1 1509 48
	vpandn	4992(%rsp), %ymm7, %ymm7
	.loc 1 1509 75
	vpxor	%ymm7, %ymm9, %ymm9
	.loc 1 1510 2
	vpxor	%ymm8, %ymm3, %ymm3
	.loc 1 1510 17
	vpandn	%ymm3, %ymm0, %ymm7
	.loc 1 1510 43
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1510 58
	vpxor	%ymm0, %ymm9, %ymm3
	.loc 1 1510 72
	vpxor	%ymm0, %ymm7, %ymm4
	.loc 1 1511 2
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1511 18
	vpandn	%ymm15, %ymm9, %ymm9
	.loc 1 1511 45
	vpxor	%ymm9, %ymm7, %ymm7
	.loc 1 1511 59
	vpxor	%ymm4, %ymm11, %ymm0
	.loc 1 1511 74
	vpandn	%ymm0, %ymm7, %ymm9
	.loc 1 1512 2
	vpxor	%ymm9, %ymm4, %ymm4
	.loc 1 1512 18
	vpxor	%ymm11, %ymm7, %ymm7
	.loc 1 1512 32
	vpor	%ymm4, %ymm13, %ymm13
	.loc 1 1512 47
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1512 64
	vpandn	%ymm10, %ymm13, %ymm0
	.loc 1 1513 2
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 1513 18
	vpxor	%ymm3, %ymm8, %ymm8
	.loc 1 1513 34
	vpandn	%ymm8, %ymm13, %ymm0
	.loc 1 1513 61
	vpxor	%ymm0, %ymm3, %ymm3
	.loc 1 1513 75
	vpxor	%ymm7, %ymm11, %ymm11
	.loc 1 1514 2
	vpor	%ymm13, %ymm11, %ymm11
	.loc 1 1514 16
	vpxor	%ymm11, %ymm7, %ymm7
	.loc 1 1514 30
	vpxor	5024(%rsp), %ymm1, %ymm1
	.loc 1 1514 44
	vpor	%ymm13, %ymm1, %ymm1
	.loc 1 1514 58
	vpxor	5024(%rsp), %ymm1, %ymm1
	.loc 1 1514 72
	vmovdqu	4064(%rsp), %ymm0
	.loc 1 1514 81
	vpxor	5056(%rsp), %ymm0, %ymm0
	.loc 1 1515 2
	vpor	%ymm13, %ymm0, %ymm0
	.loc 1 1515 16
	vpxor	5056(%rsp), %ymm0, %ymm0
	.loc 1 1515 31
	vmovdqu	4864(%rsp), %ymm11
	.loc 1 1515 40
	vpxor	5088(%rsp), %ymm11, %ymm11
	.loc 1 1515 55
	vpor	%ymm13, %ymm11, %ymm11
	.loc 1 1515 69
	vpxor	5088(%rsp), %ymm11, %ymm11
	.loc 1 1515 84
	vmovdqu	4896(%rsp), %ymm9
	.loc 1 1516 2
	vpxor	4096(%rsp), %ymm9, %ymm9
	.loc 1 1516 17
	vpandn	%ymm9, %ymm13, %ymm10
	.loc 1 1516 44
	vpxor	4096(%rsp), %ymm10, %ymm10
	.loc 1 1516 61
	vmovdqu	3328(%rsp), %ymm9
	.loc 1 1516 70
	vpxor	1248(%rsp), %ymm9, %ymm9
	.loc 1 1517 2
	vpandn	%ymm9, %ymm13, %ymm15
	.loc 1 1517 29
	vpxor	1248(%rsp), %ymm15, %ymm15
	.loc 1 1517 46
	vmovdqu	4928(%rsp), %ymm9
	.loc 1 1517 56
	vpxor	3616(%rsp), %ymm9, %ymm9
	.loc 1 1517 70
	vpor	%ymm13, %ymm9, %ymm9
	.loc 1 1517 84
	vpxor	3616(%rsp), %ymm9, %ymm9
	.loc 1 1518 2
	vmovdqu	4960(%rsp), %ymm4
	.loc 1 1518 13
	vpxor	544(%rsp), %ymm4, %ymm4
	.loc 1 1518 29
	vpandn	%ymm4, %ymm13, %ymm8
	.loc 1 1518 57
	vpxor	544(%rsp), %ymm8, %ymm8
	.loc 1 1518 73
	vpxor	%ymm1, %ymm6, %ymm4
	.loc 1 1519 2
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1519 18
	vpxor	%ymm0, %ymm6, %ymm5
	.loc 1 1519 34
	vmovdqu	%ymm14, 544(%rsp)
	.loc 1 1519 43
	vpxor	%ymm5, %ymm10, %ymm14
	.loc 1 1519 59
	vmovdqu	%ymm12, 4960(%rsp)
	.loc 1 1519 68
	vpxor	%ymm5, %ymm4, %ymm12
	.loc 1 1519 84
	vpxor	%ymm11, %ymm5, %ymm5
	.loc 1 1520 2
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1520 19
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1520 36
	vpxor	%ymm12, %ymm3, %ymm10
	.loc 1 1520 51
	vpandn	%ymm4, %ymm10, %ymm10
	.loc 1 1520 80
	vpxor	%ymm10, %ymm12, %ymm12
	.loc 1 1521 2
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1521 18
	vpor	%ymm12, %ymm7, %ymm7
	.loc 1 1521 32
	vpxor	%ymm14, %ymm6, %ymm6
	.loc 1 1521 48
	vpor	%ymm7, %ymm6, %ymm6
	.loc 1 1521 64
	vpxor	%ymm6, %ymm14, %ymm14
	.loc 1 1521 79
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1522 2
	vpandn	%ymm3, %ymm7, %ymm12
	.loc 1 1522 28
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 1522 44
	vpxor	%ymm15, %ymm1, %ymm1
	.loc 1 1522 59
	vpandn	%ymm1, %ymm7, %ymm12
	.loc 1 1522 85
	vpxor	%ymm12, %ymm15, %ymm15
	.loc 1 1523 2
	vpxor	%ymm9, %ymm0, %ymm0
	.loc 1 1523 16
	vpor	%ymm7, %ymm0, %ymm0
	.loc 1 1523 30
	vpxor	%ymm0, %ymm9, %ymm9
	.loc 1 1523 44
	vpxor	%ymm8, %ymm11, %ymm11
	.loc 1 1523 59
	vpandn	%ymm11, %ymm7, %ymm0
	.loc 1 1523 85
	vpxor	%ymm0, %ymm8, %ymm8
	.loc 1 1524 2
	vpxor	%ymm15, %ymm14, %ymm0
	.loc 1 1524 17
	vpor	%ymm9, %ymm0, %ymm0
	.loc 1 1524 31
	vpxor	%ymm15, %ymm0, %ymm0
	.loc 1 1524 46
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1524 60
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1524 87
	vpxor	%ymm9, %ymm14, %ymm14
	.loc 1 1525 2
	vpandn	%ymm0, %ymm14, %ymm14
	.loc 1 1525 28
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1525 42
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1525 59
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1526 2
	vpxor	%ymm15, %ymm8, %ymm8
	.loc 1 1526 19
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1526 47
	vmovdqu	1056(%rsp), %ymm12
	.loc 1 1526 56
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 1526 72
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 1527 2
	vpandn	%ymm7, %ymm12, %ymm11
	.loc 1 1527 28
	vmovdqu	%ymm11, 64(%rsi)
	.loc 1 1527 54
	vpandn	%ymm13, %ymm12, %ymm11
	.loc 1 1528 2
	vmovdqu	%ymm11, 96(%rsi)
	.loc 1 1528 28
	vpor	%ymm12, %ymm2, %ymm2
	.loc 1 1528 42
	vpandn	4960(%rsp), %ymm12, %ymm11
	.loc 1 1528 68
	vmovdqu	%ymm11, 160(%rsi)
	.loc 1 1529 2
	vpandn	544(%rsp), %ymm12, %ymm12
	.loc 1 1529 28
	vmovdqu	%ymm12, 192(%rsi)
	.loc 1 1529 55
	vpxor	glob_data + 0(%rip), %ymm8, %ymm8
	.loc 1 1530 2
	vmovdqu	%ymm8, (%rsi)
	.loc 1 1530 28
	vpxor	glob_data + 0(%rip), %ymm0, %ymm0
	.loc 1 1530 68
	vmovdqu	%ymm0, 32(%rsi)
	.loc 1 1531 2
	vpxor	glob_data + 0(%rip), %ymm2, %ymm2
	.loc 1 1531 42
	vmovdqu	%ymm2, 128(%rsi)
	.loc 1 1531 68
	movq	%r10, %rsp
	ret
	.type	gaussct_jasmin_bliss128_portable, %function
gaussct_jasmin_bliss128_portable:
	.loc 1 695 0
	movq	%rsp, %rax
	.loc 1 695 0
	leaq	-1368(%rsp), %rsp
	.loc 1 695 0
	andq	$-8, %rsp
	.loc 1 695 0
	movq	%rbx, 1312(%rsp)
	.loc 1 695 0
	movq	%rbp, 1320(%rsp)
	.loc 1 695 0
	movq	%r12, 1328(%rsp)
	.loc 1 695 0
	movq	%r13, 1336(%rsp)
	.loc 1 695 0
	movq	%r14, 1344(%rsp)
	.loc 1 695 0
	movq	%r15, 1352(%rsp)
	.loc 1 695 0
	movq	%rax, 1360(%rsp)
	.loc 1 698 2
	lfence
	.loc 1 698 2
	movq	$0, %rax
	.loc 1 699 2
	movq	$0, %rax
	.loc 1 700 2
	jmp 	Lgaussct_jasmin_bliss128_portable$1
	.loc 1 700 2
Lgaussct_jasmin_bliss128_portable$2:
	.loc 1 22 2
	movq	(%rdi), %rbp
	.loc 1 22 34
	andq	64(%rdi), %rbp
	.loc 1 22 59
	movq	32(%rdi), %r10
	.loc 1 23 2
	andq	96(%rdi), %r10
	.loc 1 23 27
	andq	128(%rdi), %rbp
	.loc 1 23 53
	andq	160(%rdi), %r10
	.loc 1 24 2
	andq	192(%rdi), %rbp
	.loc 1 24 28
	andq	224(%rdi), %r10
	.loc 1 24 54
	andq	256(%rdi), %rbp
	.loc 1 25 2
	andq	288(%rdi), %r10
	.loc 1 25 28
	andq	%r10, %rbp
	.loc 1 25 38
	movq	384(%rdi), %r10
	.loc 1 25 63
	movq	416(%rdi), %rcx
	.loc 1 25 88
	movq	%r10, %r15
	.loc 1 26 2
	orq 	%rcx, %r15
	.loc 1 26 12
	movq	352(%rdi), %r8
	.loc 1 26 37
	andq	%r8, %r15
	.loc 1 26 47
	movq	320(%rdi), %r11
	.loc 1 26 72
	andq	%r11, %r15
	.loc 1 26 82
	andq	%rbp, %r15
	.loc 1 26 92
	movq	%r11, %r9
	.loc 1 27 2
	andq	%r10, %r9
	.loc 1 27 21
	andq	%rcx, %r8
	.loc 1 27 31
	movq	448(%rdi), %rbx
	.loc 1 27 57
	andq	%rbx, %r9
	.loc 1 27 68
	andq	480(%rdi), %r8
	.loc 1 28 2
	andq	512(%rdi), %r9
	.loc 1 28 28
	andq	544(%rdi), %r8
	.loc 1 28 54
	andq	576(%rdi), %r9
	.loc 1 29 2
	andq	608(%rdi), %r8
	.loc 1 29 28
	andq	640(%rdi), %r9
	.loc 1 29 54
	andq	672(%rdi), %r8
	.loc 1 30 2
	andq	704(%rdi), %r9
	.loc 1 30 28
	andq	736(%rdi), %r8
	.loc 1 30 54
	andq	768(%rdi), %r9
	.loc 1 31 2
	andq	800(%rdi), %r8
	.loc 1 31 28
	andq	%r8, %r9
	.loc 1 31 38
	andq	%r9, %rbp
	.loc 1 31 48
	movq	960(%rdi), %r9
	.loc 1 31 73
	movq	992(%rdi), %rdx
	.loc 1 32 2
	movq	%r9, %r8
	.loc 1 32 12
	orq 	%rdx, %r8
	.loc 1 32 23
	movq	928(%rdi), %r10
	.loc 1 32 48
	andq	%r10, %r8
	.loc 1 32 59
	movq	896(%rdi), %r13
	.loc 1 32 84
	andq	%r13, %r8
	.loc 1 33 2
	movq	864(%rdi), %rbx
	.loc 1 33 28
	orq 	%rbx, %r8
	.loc 1 33 40
	movq	832(%rdi), %rcx
	.loc 1 33 65
	andq	%rcx, %r8
	.loc 1 33 76
	andq	%rbp, %r8
	.loc 1 34 2
	andq	%r13, %rcx
	.loc 1 34 22
	andq	%r10, %rbx
	.loc 1 34 32
	andq	%r9, %rcx
	.loc 1 34 42
	andq	%rdx, %rbx
	.loc 1 34 52
	andq	1024(%rdi), %rcx
	.loc 1 35 2
	andq	1056(%rdi), %rbx
	.loc 1 35 29
	andq	1088(%rdi), %rcx
	.loc 1 35 56
	andq	1120(%rdi), %rbx
	.loc 1 36 2
	andq	1152(%rdi), %rcx
	.loc 1 36 29
	andq	1184(%rdi), %rbx
	.loc 1 36 56
	andq	1216(%rdi), %rcx
	.loc 1 37 2
	andq	1248(%rdi), %rbx
	.loc 1 37 29
	andq	1280(%rdi), %rcx
	.loc 1 37 56
	andq	1312(%rdi), %rbx
	.loc 1 37 83
	andq	%rbx, %rcx
	.loc 1 38 2
	andq	%rcx, %rbp
	.loc 1 38 12
	movq	1376(%rdi), %rdx
	.loc 1 38 38
	movq	1408(%rdi), %rcx
	.loc 1 38 64
	movq	%rdx, %r13
	.loc 1 38 73
	orq 	%rcx, %r13
	.loc 1 39 2
	movq	1344(%rdi), %r9
	.loc 1 39 28
	andq	%r9, %r13
	.loc 1 39 38
	andq	%rbp, %r13
	.loc 1 39 57
	andq	%rcx, %r9
	.loc 1 40 2
	andq	1440(%rdi), %rdx
	.loc 1 40 29
	andq	1472(%rdi), %r9
	.loc 1 40 56
	andq	1504(%rdi), %rdx
	.loc 1 41 2
	andq	1536(%rdi), %r9
	.loc 1 41 29
	andq	1568(%rdi), %rdx
	.loc 1 41 56
	andq	1600(%rdi), %r9
	.loc 1 42 2
	andq	1632(%rdi), %rdx
	.loc 1 42 29
	andq	1664(%rdi), %r9
	.loc 1 42 56
	andq	1696(%rdi), %rdx
	.loc 1 43 2
	andq	1728(%rdi), %r9
	.loc 1 43 29
	andq	1760(%rdi), %rdx
	.loc 1 43 56
	andq	1792(%rdi), %r9
	.loc 1 44 2
	andq	1824(%rdi), %rdx
	.loc 1 44 29
	andq	%rdx, %r9
	.loc 1 44 39
	andq	%r9, %rbp
	.loc 1 44 49
	movq	1984(%rdi), %r9
	.loc 1 44 75
	movq	%r9, %r12
	.loc 1 45 2
	orq 	2016(%rdi), %r12
	.loc 1 45 29
	orq 	1952(%rdi), %r12
	.loc 1 45 56
	orq 	1920(%rdi), %r12
	.loc 1 46 2
	orq 	1888(%rdi), %r12
	.loc 1 46 29
	movq	1856(%rdi), %rdx
	.loc 1 46 55
	andq	%rdx, %r12
	.loc 1 46 65
	andq	%rbp, %r12
	.loc 1 47 2
	andq	1920(%rdi), %rdx
	.loc 1 47 30
	movq	1888(%rdi), %rbx
	.loc 1 47 65
	andq	1952(%rdi), %rbx
	.loc 1 48 2
	andq	%r9, %rdx
	.loc 1 48 13
	andq	2016(%rdi), %rbx
	.loc 1 48 40
	andq	2048(%rdi), %rdx
	.loc 1 48 68
	andq	2080(%rdi), %rbx
	.loc 1 49 2
	andq	2112(%rdi), %rdx
	.loc 1 49 30
	andq	2144(%rdi), %rbx
	.loc 1 49 57
	andq	2176(%rdi), %rdx
	.loc 1 50 2
	andq	2208(%rdi), %rbx
	.loc 1 50 29
	andq	2240(%rdi), %rdx
	.loc 1 50 57
	andq	2272(%rdi), %rbx
	.loc 1 51 2
	andq	2304(%rdi), %rdx
	.loc 1 51 30
	andq	2336(%rdi), %rbx
	.loc 1 51 57
	andq	%rbx, %rdx
	.loc 1 51 68
	andq	%rdx, %rbp
	.loc 1 52 2
	movq	2368(%rdi), %rdx
	.loc 1 52 28
	movq	%rbp, %rbx
	.loc 1 52 38
	andq	%rdx, %rbx
	.loc 1 52 58
	andq	2432(%rdi), %rdx
	.loc 1 53 2
	movq	2400(%rdi), %r14
	.loc 1 53 37
	andq	2464(%rdi), %r14
	.loc 1 53 64
	andq	2496(%rdi), %rdx
	.loc 1 54 2
	andq	2528(%rdi), %r14
	.loc 1 54 29
	andq	2560(%rdi), %rdx
	.loc 1 54 56
	andq	2592(%rdi), %r14
	.loc 1 55 2
	andq	2624(%rdi), %rdx
	.loc 1 55 29
	andq	2656(%rdi), %r14
	.loc 1 55 56
	andq	2688(%rdi), %rdx
	.loc 1 56 2
	andq	2720(%rdi), %r14
	.loc 1 56 29
	andq	2752(%rdi), %rdx
	.loc 1 56 56
	andq	2784(%rdi), %r14
	.loc 1 57 2
	andq	2816(%rdi), %rdx
	.loc 1 57 29
	andq	2848(%rdi), %r14
	.loc 1 57 56
	andq	%r14, %rdx
	.loc 1 57 66
	andq	%rdx, %rbp
	.loc 1 58 2
	movq	3008(%rdi), %rdx
	.loc 1 58 28
	movq	%rdx, %r10
	.loc 1 58 37
	orq 	3040(%rdi), %r10
	.loc 1 58 64
	andq	2976(%rdi), %r10
	.loc 1 59 2
	andq	2944(%rdi), %r10
	.loc 1 59 29
	andq	2912(%rdi), %r10
	.loc 1 59 56
	movq	2880(%rdi), %r14
	.loc 1 59 82
	orq 	%r14, %r10
	.loc 1 60 2
	andq	%rbp, %r10
	.loc 1 60 21
	andq	2944(%rdi), %r14
	.loc 1 60 48
	movq	2912(%rdi), %rcx
	.loc 1 61 2
	andq	2976(%rdi), %rcx
	.loc 1 61 29
	andq	%rdx, %r14
	.loc 1 61 39
	andq	3040(%rdi), %rcx
	.loc 1 61 66
	andq	3072(%rdi), %r14
	.loc 1 62 2
	andq	3104(%rdi), %rcx
	.loc 1 62 29
	andq	3136(%rdi), %r14
	.loc 1 62 56
	andq	3168(%rdi), %rcx
	.loc 1 63 2
	andq	3200(%rdi), %r14
	.loc 1 63 29
	andq	3232(%rdi), %rcx
	.loc 1 63 56
	andq	3264(%rdi), %r14
	.loc 1 64 2
	andq	3296(%rdi), %rcx
	.loc 1 64 29
	andq	3328(%rdi), %r14
	.loc 1 64 56
	andq	3360(%rdi), %rcx
	.loc 1 64 83
	andq	%rcx, %r14
	.loc 1 65 2
	andq	%r14, %rbp
	.loc 1 65 12
	movq	3520(%rdi), %rcx
	.loc 1 65 47
	andq	3552(%rdi), %rcx
	.loc 1 65 74
	andq	3488(%rdi), %rcx
	.loc 1 66 2
	orq 	3456(%rdi), %rcx
	.loc 1 66 29
	andq	3424(%rdi), %rcx
	.loc 1 66 56
	orq 	3392(%rdi), %rcx
	.loc 1 66 83
	andq	%rcx, %rbp
	.loc 1 67 2
	movq	%r15, %r9
	.loc 1 67 11
	xorq	%r8, %r9
	.loc 1 67 22
	movq	%r8, %rcx
	.loc 1 67 32
	xorq	%r13, %rcx
	.loc 1 67 42
	movq	%r13, %rdx
	.loc 1 67 51
	xorq	%r12, %rdx
	.loc 1 67 61
	movq	%r12, %r14
	.loc 1 67 70
	xorq	%rbx, %r14
	.loc 1 67 81
	movq	%r14, (%rsp)
	.loc 1 67 90
	movq	%rbx, %r14
	.loc 1 68 2
	xorq	%r10, %r14
	.loc 1 68 12
	movq	%r14, 8(%rsp)
	.loc 1 68 21
	movq	%r10, %r14
	.loc 1 68 30
	xorq	%rbp, %r14
	.loc 1 68 40
	xorq	%r12, %r8
	.loc 1 68 51
	xorq	%r10, %r8
	.loc 1 68 62
	xorq	%r9, %r13
	.loc 1 68 72
	xorq	%r12, %r13
	.loc 1 68 82
	xorq	%r13, %rbx
	.loc 1 69 2
	xorq	%rbx, %r10
	.loc 1 69 13
	xorq	%rbp, %r10
	.loc 1 69 32
	andq	%r9, %r11
	.loc 1 69 42
	movq	%rcx, %rbx
	.loc 1 69 52
	andq	832(%rdi), %rbx
	.loc 1 69 79
	notq	%rbx
	.loc 1 70 2
	andq	%r15, %rbx
	.loc 1 70 13
	movq	%r12, 16(%rsp)
	.loc 1 70 22
	movq	%rdx, %r12
	.loc 1 70 31
	andq	1344(%rdi), %r12
	.loc 1 70 58
	orq 	%r12, %r11
	.loc 1 70 68
	movq	1856(%rdi), %r12
	.loc 1 71 2
	movq	%r8, 24(%rsp)
	.loc 1 71 12
	movq	(%rsp), %r8
	.loc 1 71 22
	movq	%r10, (%rsp)
	.loc 1 71 31
	movq	%r12, %r10
	.loc 1 71 40
	andq	%r8, %r10
	.loc 1 71 51
	notq	%r10
	.loc 1 71 61
	andq	%rbx, %r10
	.loc 1 71 72
	movq	2368(%rdi), %rbx
	.loc 1 72 2
	movq	8(%rsp), %r12
	.loc 1 72 11
	movq	%rbx, %r13
	.loc 1 72 21
	andq	%r12, %r13
	.loc 1 72 31
	orq 	%r13, %r11
	.loc 1 72 41
	movq	%r14, %r13
	.loc 1 72 50
	andq	2880(%rdi), %r13
	.loc 1 72 77
	notq	%r13
	.loc 1 72 87
	andq	%r10, %r13
	.loc 1 73 2
	movq	%rbp, %r10
	.loc 1 73 11
	andq	3392(%rdi), %r10
	.loc 1 73 38
	orq 	%r10, %r11
	.loc 1 73 48
	notq	%r11
	.loc 1 73 58
	andq	%r13, %r11
	.loc 1 73 68
	movq	%r9, %r10
	.loc 1 74 2
	andq	352(%rdi), %r10
	.loc 1 74 28
	movq	%rcx, %r13
	.loc 1 74 37
	andq	864(%rdi), %r13
	.loc 1 74 63
	notq	%r13
	.loc 1 74 73
	andq	%r15, %r13
	.loc 1 74 83
	movq	%r11, 8(%rsp)
	.loc 1 74 92
	movq	%rdx, %r11
	.loc 1 75 2
	andq	1376(%rdi), %r11
	.loc 1 75 29
	orq 	%r11, %r10
	.loc 1 75 39
	movq	%r8, %r11
	.loc 1 75 49
	andq	1888(%rdi), %r11
	.loc 1 75 76
	notq	%r11
	.loc 1 75 86
	andq	%r13, %r11
	.loc 1 76 2
	movq	%r12, %r13
	.loc 1 76 11
	andq	2400(%rdi), %r13
	.loc 1 76 38
	orq 	%r13, %r10
	.loc 1 76 48
	movq	%r14, %r13
	.loc 1 76 57
	andq	2912(%rdi), %r13
	.loc 1 76 84
	notq	%r13
	.loc 1 77 2
	andq	%r11, %r13
	.loc 1 77 12
	movq	%rbp, %r11
	.loc 1 77 21
	andq	3424(%rdi), %r11
	.loc 1 77 48
	orq 	%r11, %r10
	.loc 1 77 58
	notq	%r10
	.loc 1 77 68
	andq	%r13, %r10
	.loc 1 77 78
	movq	%r9, %r11
	.loc 1 78 2
	andq	384(%rdi), %r11
	.loc 1 78 28
	movq	%rcx, %r13
	.loc 1 78 37
	andq	896(%rdi), %r13
	.loc 1 78 63
	notq	%r13
	.loc 1 78 73
	andq	%r15, %r13
	.loc 1 78 83
	movq	%r10, 32(%rsp)
	.loc 1 78 92
	movq	%rdx, %r10
	.loc 1 79 2
	andq	1408(%rdi), %r10
	.loc 1 79 29
	orq 	%r10, %r11
	.loc 1 79 39
	movq	%r8, %r10
	.loc 1 79 49
	andq	1920(%rdi), %r10
	.loc 1 79 76
	notq	%r10
	.loc 1 79 86
	andq	%r13, %r10
	.loc 1 80 2
	movq	%r12, %r13
	.loc 1 80 11
	andq	2432(%rdi), %r13
	.loc 1 80 38
	orq 	%r13, %r11
	.loc 1 80 48
	movq	%r14, %r13
	.loc 1 80 57
	andq	2944(%rdi), %r13
	.loc 1 80 84
	notq	%r13
	.loc 1 81 2
	andq	%r10, %r13
	.loc 1 81 12
	movq	%rbp, %r10
	.loc 1 81 21
	andq	3456(%rdi), %r10
	.loc 1 81 48
	orq 	%r10, %r11
	.loc 1 81 58
	notq	%r11
	.loc 1 81 68
	andq	%r13, %r11
	.loc 1 81 78
	movq	%r9, %r10
	.loc 1 82 2
	andq	416(%rdi), %r10
	.loc 1 82 28
	movq	%rcx, %r13
	.loc 1 82 37
	andq	928(%rdi), %r13
	.loc 1 82 63
	notq	%r13
	.loc 1 82 73
	andq	%r15, %r13
	.loc 1 82 83
	movq	%r11, 40(%rsp)
	.loc 1 82 92
	movq	%rdx, %r11
	.loc 1 83 2
	andq	1440(%rdi), %r11
	.loc 1 83 29
	orq 	%r11, %r10
	.loc 1 83 39
	movq	%r8, %r11
	.loc 1 83 49
	andq	1952(%rdi), %r11
	.loc 1 83 76
	notq	%r11
	.loc 1 83 86
	andq	%r13, %r11
	.loc 1 84 2
	movq	%r12, %r13
	.loc 1 84 11
	andq	2464(%rdi), %r13
	.loc 1 84 38
	orq 	%r13, %r10
	.loc 1 84 48
	movq	%r14, %r13
	.loc 1 84 57
	andq	2976(%rdi), %r13
	.loc 1 84 84
	notq	%r13
	.loc 1 85 2
	andq	%r11, %r13
	.loc 1 85 12
	movq	%rbp, %r11
	.loc 1 85 21
	andq	3488(%rdi), %r11
	.loc 1 85 48
	orq 	%r11, %r10
	.loc 1 85 58
	notq	%r10
	.loc 1 85 68
	andq	%r13, %r10
	.loc 1 85 78
	movq	%r9, %r11
	.loc 1 86 2
	andq	448(%rdi), %r11
	.loc 1 86 28
	movq	%rcx, %r13
	.loc 1 86 37
	andq	960(%rdi), %r13
	.loc 1 86 63
	notq	%r13
	.loc 1 86 73
	andq	%r15, %r13
	.loc 1 86 83
	movq	%r10, 48(%rsp)
	.loc 1 86 92
	movq	%rdx, %r10
	.loc 1 87 2
	andq	1472(%rdi), %r10
	.loc 1 87 29
	orq 	%r10, %r11
	.loc 1 87 39
	movq	%r8, %r10
	.loc 1 87 49
	andq	1984(%rdi), %r10
	.loc 1 87 76
	notq	%r10
	.loc 1 87 86
	andq	%r13, %r10
	.loc 1 88 2
	movq	%r12, %r13
	.loc 1 88 11
	andq	2496(%rdi), %r13
	.loc 1 88 38
	orq 	%r13, %r11
	.loc 1 88 48
	movq	%r14, %r13
	.loc 1 88 57
	andq	3008(%rdi), %r13
	.loc 1 88 84
	notq	%r13
	.loc 1 89 2
	andq	%r10, %r13
	.loc 1 89 12
	movq	%rbp, %r10
	.loc 1 89 21
	andq	3520(%rdi), %r10
	.loc 1 89 48
	orq 	%r10, %r11
	.loc 1 89 58
	notq	%r11
	.loc 1 89 68
	andq	%r13, %r11
	.loc 1 89 78
	movq	%r9, %r10
	.loc 1 90 2
	andq	480(%rdi), %r10
	.loc 1 90 28
	movq	%rcx, %r13
	.loc 1 90 37
	andq	992(%rdi), %r13
	.loc 1 90 63
	notq	%r13
	.loc 1 90 73
	andq	%r15, %r13
	.loc 1 90 83
	movq	%r11, 56(%rsp)
	.loc 1 90 92
	movq	%rdx, %r11
	.loc 1 91 2
	andq	1504(%rdi), %r11
	.loc 1 91 29
	orq 	%r11, %r10
	.loc 1 91 39
	movq	%r8, %r11
	.loc 1 91 49
	andq	2016(%rdi), %r11
	.loc 1 91 76
	notq	%r11
	.loc 1 91 86
	andq	%r13, %r11
	.loc 1 92 2
	movq	%r12, %r13
	.loc 1 92 11
	andq	2528(%rdi), %r13
	.loc 1 92 38
	orq 	%r13, %r10
	.loc 1 92 48
	movq	%r14, %r13
	.loc 1 92 57
	andq	3040(%rdi), %r13
	.loc 1 92 84
	notq	%r13
	.loc 1 93 2
	andq	%r11, %r13
	.loc 1 93 12
	movq	%rbp, %r11
	.loc 1 93 21
	andq	3552(%rdi), %r11
	.loc 1 93 48
	orq 	%r11, %r10
	.loc 1 93 58
	notq	%r10
	.loc 1 93 68
	andq	%r13, %r10
	.loc 1 93 78
	movq	%r15, %r11
	.loc 1 93 87
	notq	%r11
	.loc 1 94 2
	andq	(%rdi), %r11
	.loc 1 94 26
	movq	%r9, %r13
	.loc 1 94 35
	andq	512(%rdi), %r13
	.loc 1 94 61
	movq	%r10, 64(%rsp)
	.loc 1 94 71
	movq	%rcx, %r10
	.loc 1 95 2
	andq	1024(%rdi), %r10
	.loc 1 95 29
	orq 	%r10, %r11
	.loc 1 95 39
	movq	%rdx, %r10
	.loc 1 95 48
	andq	1536(%rdi), %r10
	.loc 1 95 75
	orq 	%r10, %r13
	.loc 1 95 85
	movq	%r8, %r10
	.loc 1 96 2
	andq	2048(%rdi), %r10
	.loc 1 96 29
	orq 	%r10, %r11
	.loc 1 96 39
	movq	%r12, %r10
	.loc 1 96 48
	andq	2560(%rdi), %r10
	.loc 1 96 75
	orq 	%r10, %r13
	.loc 1 96 85
	movq	%r14, %r10
	.loc 1 97 2
	andq	3072(%rdi), %r10
	.loc 1 97 29
	orq 	%r10, %r11
	.loc 1 97 39
	movq	%rbp, %r10
	.loc 1 97 48
	andq	3584(%rdi), %r10
	.loc 1 97 75
	orq 	%r10, %r13
	.loc 1 97 85
	orq 	%r13, %r11
	.loc 1 98 2
	movq	%r15, %r10
	.loc 1 98 11
	notq	%r10
	.loc 1 98 21
	andq	32(%rdi), %r10
	.loc 1 98 46
	movq	%r9, %r13
	.loc 1 98 55
	andq	544(%rdi), %r13
	.loc 1 98 81
	movq	%r11, 72(%rsp)
	.loc 1 98 91
	movq	%rcx, %r11
	.loc 1 99 2
	andq	1056(%rdi), %r11
	.loc 1 99 29
	orq 	%r11, %r10
	.loc 1 99 39
	movq	%rdx, %r11
	.loc 1 99 48
	andq	1568(%rdi), %r11
	.loc 1 99 75
	orq 	%r11, %r13
	.loc 1 99 85
	movq	%r8, %r11
	.loc 1 100 2
	andq	2080(%rdi), %r11
	.loc 1 100 29
	orq 	%r11, %r10
	.loc 1 100 39
	movq	%r12, %r11
	.loc 1 100 48
	andq	2592(%rdi), %r11
	.loc 1 100 75
	orq 	%r11, %r13
	.loc 1 100 85
	movq	%r14, %r11
	.loc 1 101 2
	andq	3104(%rdi), %r11
	.loc 1 101 29
	orq 	%r11, %r10
	.loc 1 101 39
	movq	%rbp, %r11
	.loc 1 101 48
	andq	3616(%rdi), %r11
	.loc 1 101 75
	orq 	%r11, %r13
	.loc 1 101 85
	orq 	%r13, %r10
	.loc 1 102 2
	movq	%r15, %r11
	.loc 1 102 11
	notq	%r11
	.loc 1 102 21
	andq	64(%rdi), %r11
	.loc 1 102 46
	movq	%r9, %r13
	.loc 1 102 55
	andq	576(%rdi), %r13
	.loc 1 102 81
	movq	%r10, 80(%rsp)
	.loc 1 102 91
	movq	%rcx, %r10
	.loc 1 103 2
	andq	1088(%rdi), %r10
	.loc 1 103 29
	orq 	%r10, %r11
	.loc 1 103 39
	movq	%rdx, %r10
	.loc 1 103 48
	andq	1600(%rdi), %r10
	.loc 1 103 75
	orq 	%r10, %r13
	.loc 1 103 85
	movq	%r8, %r10
	.loc 1 104 2
	andq	2112(%rdi), %r10
	.loc 1 104 29
	orq 	%r10, %r11
	.loc 1 104 39
	movq	%r12, %r10
	.loc 1 104 48
	andq	2624(%rdi), %r10
	.loc 1 104 75
	orq 	%r10, %r13
	.loc 1 104 85
	movq	%r14, %r10
	.loc 1 105 2
	andq	3136(%rdi), %r10
	.loc 1 105 29
	orq 	%r10, %r11
	.loc 1 105 39
	movq	%rbp, %r10
	.loc 1 105 48
	andq	3648(%rdi), %r10
	.loc 1 105 75
	orq 	%r10, %r13
	.loc 1 105 85
	orq 	%r13, %r11
	.loc 1 106 2
	movq	%r15, %r10
	.loc 1 106 11
	notq	%r10
	.loc 1 106 21
	andq	96(%rdi), %r10
	.loc 1 106 46
	movq	%r9, %r13
	.loc 1 106 55
	andq	608(%rdi), %r13
	.loc 1 106 81
	movq	%r11, 88(%rsp)
	.loc 1 106 91
	movq	%rcx, %r11
	.loc 1 107 2
	andq	1120(%rdi), %r11
	.loc 1 107 29
	orq 	%r11, %r10
	.loc 1 107 39
	movq	%rdx, %r11
	.loc 1 107 48
	andq	1632(%rdi), %r11
	.loc 1 107 75
	orq 	%r11, %r13
	.loc 1 107 85
	movq	%r8, %r11
	.loc 1 108 2
	andq	2144(%rdi), %r11
	.loc 1 108 29
	orq 	%r11, %r10
	.loc 1 108 39
	movq	%r12, %r11
	.loc 1 108 48
	andq	2656(%rdi), %r11
	.loc 1 108 75
	orq 	%r11, %r13
	.loc 1 108 85
	movq	%r14, %r11
	.loc 1 109 2
	andq	3168(%rdi), %r11
	.loc 1 109 29
	orq 	%r11, %r10
	.loc 1 109 39
	movq	%rbp, %r11
	.loc 1 109 48
	andq	3680(%rdi), %r11
	.loc 1 109 75
	orq 	%r11, %r13
	.loc 1 109 85
	orq 	%r13, %r10
	.loc 1 110 2
	movq	%r15, %r11
	.loc 1 110 11
	notq	%r11
	.loc 1 110 21
	andq	128(%rdi), %r11
	.loc 1 110 47
	movq	%r9, %r13
	.loc 1 110 56
	andq	640(%rdi), %r13
	.loc 1 110 82
	movq	%r10, 96(%rsp)
	.loc 1 110 92
	movq	%rcx, %r10
	.loc 1 111 2
	andq	1152(%rdi), %r10
	.loc 1 111 29
	orq 	%r10, %r11
	.loc 1 111 39
	movq	%rdx, %r10
	.loc 1 111 48
	andq	1664(%rdi), %r10
	.loc 1 111 75
	orq 	%r10, %r13
	.loc 1 111 85
	movq	%r8, %r10
	.loc 1 112 2
	andq	2176(%rdi), %r10
	.loc 1 112 29
	orq 	%r10, %r11
	.loc 1 112 39
	movq	%r12, %r10
	.loc 1 112 48
	andq	2688(%rdi), %r10
	.loc 1 112 75
	orq 	%r10, %r13
	.loc 1 112 85
	movq	%r14, %r10
	.loc 1 113 2
	andq	3200(%rdi), %r10
	.loc 1 113 29
	orq 	%r10, %r11
	.loc 1 113 39
	movq	%rbp, %r10
	.loc 1 113 48
	andq	3712(%rdi), %r10
	.loc 1 113 75
	orq 	%r10, %r13
	.loc 1 113 85
	orq 	%r13, %r11
	.loc 1 114 2
	movq	%r15, %r10
	.loc 1 114 11
	notq	%r10
	.loc 1 114 21
	andq	160(%rdi), %r10
	.loc 1 114 47
	movq	%r9, %r13
	.loc 1 114 56
	andq	672(%rdi), %r13
	.loc 1 114 82
	movq	%r11, 104(%rsp)
	.loc 1 114 92
	movq	%rcx, %r11
	.loc 1 115 2
	andq	1184(%rdi), %r11
	.loc 1 115 29
	orq 	%r11, %r10
	.loc 1 115 39
	movq	%rdx, %r11
	.loc 1 115 48
	andq	1696(%rdi), %r11
	.loc 1 115 75
	orq 	%r11, %r13
	.loc 1 115 85
	movq	%r8, %r11
	.loc 1 116 2
	andq	2208(%rdi), %r11
	.loc 1 116 29
	orq 	%r11, %r10
	.loc 1 116 39
	movq	%r12, %r11
	.loc 1 116 48
	andq	2720(%rdi), %r11
	.loc 1 116 75
	orq 	%r11, %r13
	.loc 1 116 85
	movq	%r14, %r11
	.loc 1 117 2
	andq	3232(%rdi), %r11
	.loc 1 117 29
	orq 	%r11, %r10
	.loc 1 117 39
	movq	%rbp, %r11
	.loc 1 117 48
	andq	3744(%rdi), %r11
	.loc 1 117 75
	orq 	%r11, %r13
	.loc 1 117 85
	orq 	%r13, %r10
	.loc 1 118 2
	movq	%r15, %r11
	.loc 1 118 11
	notq	%r11
	.loc 1 118 21
	andq	192(%rdi), %r11
	.loc 1 118 47
	movq	%r9, %r13
	.loc 1 118 56
	andq	704(%rdi), %r13
	.loc 1 118 82
	movq	%r10, 112(%rsp)
	.loc 1 118 92
	movq	%rcx, %r10
	.loc 1 119 2
	andq	1216(%rdi), %r10
	.loc 1 119 29
	orq 	%r10, %r11
	.loc 1 119 39
	movq	%rdx, %r10
	.loc 1 119 48
	andq	1728(%rdi), %r10
	.loc 1 119 75
	orq 	%r10, %r13
	.loc 1 119 85
	movq	%r8, %r10
	.loc 1 120 2
	andq	2240(%rdi), %r10
	.loc 1 120 29
	orq 	%r10, %r11
	.loc 1 120 39
	movq	%r12, %r10
	.loc 1 120 48
	andq	2752(%rdi), %r10
	.loc 1 120 75
	orq 	%r10, %r13
	.loc 1 120 85
	movq	%r14, %r10
	.loc 1 121 2
	andq	3264(%rdi), %r10
	.loc 1 121 29
	orq 	%r10, %r11
	.loc 1 121 39
	movq	%rbp, %r10
	.loc 1 121 48
	andq	3776(%rdi), %r10
	.loc 1 121 75
	orq 	%r10, %r13
	.loc 1 121 85
	orq 	%r13, %r11
	.loc 1 122 2
	movq	%r15, %r10
	.loc 1 122 11
	notq	%r10
	.loc 1 122 21
	andq	224(%rdi), %r10
	.loc 1 122 47
	movq	%r9, %r13
	.loc 1 122 56
	andq	736(%rdi), %r13
	.loc 1 122 82
	movq	%r11, 120(%rsp)
	.loc 1 122 92
	movq	%rcx, %r11
	.loc 1 123 2
	andq	1248(%rdi), %r11
	.loc 1 123 29
	orq 	%r11, %r10
	.loc 1 123 39
	movq	%rdx, %r11
	.loc 1 123 48
	andq	1760(%rdi), %r11
	.loc 1 123 75
	orq 	%r11, %r13
	.loc 1 123 85
	movq	%r8, %r11
	.loc 1 124 2
	andq	2272(%rdi), %r11
	.loc 1 124 29
	orq 	%r11, %r10
	.loc 1 124 39
	movq	%r12, %r11
	.loc 1 124 48
	andq	2784(%rdi), %r11
	.loc 1 124 75
	orq 	%r11, %r13
	.loc 1 124 85
	movq	%r14, %r11
	.loc 1 125 2
	andq	3296(%rdi), %r11
	.loc 1 125 29
	orq 	%r11, %r10
	.loc 1 125 39
	movq	%rbp, %r11
	.loc 1 125 48
	andq	3808(%rdi), %r11
	.loc 1 125 75
	orq 	%r11, %r13
	.loc 1 125 85
	orq 	%r13, %r10
	.loc 1 126 2
	movq	%r15, %r11
	.loc 1 126 11
	notq	%r11
	.loc 1 126 21
	andq	256(%rdi), %r11
	.loc 1 126 47
	movq	%r9, %r13
	.loc 1 126 56
	andq	768(%rdi), %r13
	.loc 1 126 82
	movq	%r10, 128(%rsp)
	.loc 1 126 92
	movq	%rcx, %r10
	.loc 1 127 2
	andq	1280(%rdi), %r10
	.loc 1 127 29
	orq 	%r10, %r11
	.loc 1 127 39
	movq	%rdx, %r10
	.loc 1 127 48
	andq	1792(%rdi), %r10
	.loc 1 127 75
	orq 	%r10, %r13
	.loc 1 127 85
	movq	%r8, %r10
	.loc 1 128 2
	andq	2304(%rdi), %r10
	.loc 1 128 29
	orq 	%r10, %r11
	.loc 1 128 39
	movq	%r12, %r10
	.loc 1 128 48
	andq	2816(%rdi), %r10
	.loc 1 128 75
	orq 	%r10, %r13
	.loc 1 128 85
	movq	%r14, %r10
	.loc 1 129 2
	andq	3328(%rdi), %r10
	.loc 1 129 29
	orq 	%r10, %r11
	.loc 1 129 39
	movq	%rbp, %r10
	.loc 1 129 48
	andq	3840(%rdi), %r10
	.loc 1 129 75
	orq 	%r10, %r13
	.loc 1 129 85
	orq 	%r13, %r11
	.loc 1 130 2
	movq	%r15, %r10
	.loc 1 130 11
	notq	%r10
	.loc 1 130 21
	andq	288(%rdi), %r10
	.loc 1 130 47
	movq	%r9, %r13
	.loc 1 130 56
	andq	800(%rdi), %r13
	.loc 1 130 82
	movq	%r11, 136(%rsp)
	.loc 1 130 92
	movq	%rcx, %r11
	.loc 1 131 2
	andq	1312(%rdi), %r11
	.loc 1 131 29
	orq 	%r11, %r10
	.loc 1 131 39
	movq	%rdx, %r11
	.loc 1 131 48
	andq	1824(%rdi), %r11
	.loc 1 131 75
	orq 	%r11, %r13
	.loc 1 131 85
	movq	%r8, %r11
	.loc 1 132 2
	andq	2336(%rdi), %r11
	.loc 1 132 29
	orq 	%r11, %r10
	.loc 1 132 39
	movq	%r12, %r11
	.loc 1 132 48
	andq	2848(%rdi), %r11
	.loc 1 132 75
	orq 	%r11, %r13
	.loc 1 132 85
	movq	%r14, %r11
	.loc 1 133 2
	andq	3360(%rdi), %r11
	.loc 1 133 29
	orq 	%r11, %r10
	.loc 1 133 39
	movq	%rbp, %r11
	.loc 1 133 48
	andq	3872(%rdi), %r11
	.loc 1 133 75
	orq 	%r11, %r13
	.loc 1 133 85
	orq 	%r13, %r10
	.loc 1 134 2
	movq	%r15, %r11
	.loc 1 134 11
	notq	%r11
	.loc 1 134 21
	andq	320(%rdi), %r11
	.loc 1 134 47
	movq	%r9, %r13
	.loc 1 134 56
	andq	832(%rdi), %r13
	.loc 1 134 82
	movq	%r10, 144(%rsp)
	.loc 1 134 92
	movq	%rcx, %r10
	.loc 1 135 2
	andq	1344(%rdi), %r10
	.loc 1 135 29
	orq 	%r10, %r11
	.loc 1 135 39
	movq	%rdx, %r10
	.loc 1 135 48
	andq	1856(%rdi), %r10
	.loc 1 135 75
	orq 	%r10, %r13
	.loc 1 135 85
	andq	%r8, %rbx
	.loc 1 136 2
	orq 	%rbx, %r11
	.loc 1 136 13
	movq	%r12, %r10
	.loc 1 136 22
	andq	2880(%rdi), %r10
	.loc 1 136 49
	orq 	%r10, %r13
	.loc 1 136 59
	movq	%r14, %r10
	.loc 1 136 68
	andq	3392(%rdi), %r10
	.loc 1 137 2
	orq 	%r10, %r11
	.loc 1 137 12
	movq	%rbp, %r10
	.loc 1 137 21
	andq	3904(%rdi), %r10
	.loc 1 137 48
	orq 	%r10, %r13
	.loc 1 137 58
	orq 	%r13, %r11
	.loc 1 137 68
	movq	%r15, %r10
	.loc 1 137 77
	notq	%r10
	.loc 1 138 2
	andq	352(%rdi), %r10
	.loc 1 138 28
	movq	%r9, %r13
	.loc 1 138 37
	andq	864(%rdi), %r13
	.loc 1 138 63
	movq	%rcx, %rbx
	.loc 1 138 73
	andq	1376(%rdi), %rbx
	.loc 1 139 2
	orq 	%rbx, %r10
	.loc 1 139 13
	movq	%rdx, %rbx
	.loc 1 139 23
	andq	1888(%rdi), %rbx
	.loc 1 139 51
	orq 	%rbx, %r13
	.loc 1 139 62
	movq	%r8, %rbx
	.loc 1 139 73
	andq	2400(%rdi), %rbx
	.loc 1 140 2
	orq 	%rbx, %r10
	.loc 1 140 13
	movq	%r12, %rbx
	.loc 1 140 23
	andq	2912(%rdi), %rbx
	.loc 1 140 51
	orq 	%rbx, %r13
	.loc 1 140 62
	movq	%r14, %rbx
	.loc 1 140 72
	andq	3424(%rdi), %rbx
	.loc 1 141 2
	orq 	%rbx, %r10
	.loc 1 141 13
	movq	%rbp, %rbx
	.loc 1 141 23
	andq	3936(%rdi), %rbx
	.loc 1 141 51
	orq 	%rbx, %r13
	.loc 1 141 62
	orq 	%r13, %r10
	.loc 1 141 72
	movq	%r15, %r13
	.loc 1 141 81
	notq	%r13
	.loc 1 142 2
	andq	384(%rdi), %r13
	.loc 1 142 28
	movq	%r9, %rbx
	.loc 1 142 38
	andq	896(%rdi), %rbx
	.loc 1 142 65
	movq	%r10, 152(%rsp)
	.loc 1 142 75
	movq	%rcx, %r10
	.loc 1 143 2
	andq	1408(%rdi), %r10
	.loc 1 143 29
	orq 	%r10, %r13
	.loc 1 143 39
	movq	%rdx, %r10
	.loc 1 143 48
	andq	1920(%rdi), %r10
	.loc 1 143 75
	orq 	%r10, %rbx
	.loc 1 143 86
	movq	%r8, %r10
	.loc 1 144 2
	andq	2432(%rdi), %r10
	.loc 1 144 29
	orq 	%r10, %r13
	.loc 1 144 39
	movq	%r12, %r10
	.loc 1 144 48
	andq	2944(%rdi), %r10
	.loc 1 144 75
	orq 	%r10, %rbx
	.loc 1 144 86
	movq	%r14, %r10
	.loc 1 145 2
	andq	3456(%rdi), %r10
	.loc 1 145 29
	orq 	%r10, %r13
	.loc 1 145 39
	movq	%rbp, %r10
	.loc 1 145 48
	andq	3968(%rdi), %r10
	.loc 1 145 75
	orq 	%r10, %rbx
	.loc 1 145 86
	orq 	%rbx, %r13
	.loc 1 146 2
	movq	%r15, %r10
	.loc 1 146 11
	notq	%r10
	.loc 1 146 21
	andq	416(%rdi), %r10
	.loc 1 146 47
	movq	%r9, %rbx
	.loc 1 146 57
	andq	928(%rdi), %rbx
	.loc 1 146 84
	movq	%r13, 160(%rsp)
	.loc 1 147 2
	movq	%rcx, %r13
	.loc 1 147 11
	andq	1440(%rdi), %r13
	.loc 1 147 38
	orq 	%r13, %r10
	.loc 1 147 48
	movq	%rdx, %r13
	.loc 1 147 57
	andq	1952(%rdi), %r13
	.loc 1 147 84
	orq 	%r13, %rbx
	.loc 1 148 2
	movq	%r8, %r13
	.loc 1 148 12
	andq	2464(%rdi), %r13
	.loc 1 148 39
	orq 	%r13, %r10
	.loc 1 148 49
	movq	%r12, %r13
	.loc 1 148 58
	andq	2976(%rdi), %r13
	.loc 1 148 85
	orq 	%r13, %rbx
	.loc 1 149 2
	movq	%r14, %r13
	.loc 1 149 11
	andq	3488(%rdi), %r13
	.loc 1 149 38
	orq 	%r13, %r10
	.loc 1 149 48
	movq	%rbp, %r13
	.loc 1 149 57
	andq	4000(%rdi), %r13
	.loc 1 149 84
	orq 	%r13, %rbx
	.loc 1 150 2
	orq 	%rbx, %r10
	.loc 1 150 13
	movq	%r15, %r13
	.loc 1 150 22
	notq	%r13
	.loc 1 150 32
	andq	448(%rdi), %r13
	.loc 1 150 58
	movq	%r9, %rbx
	.loc 1 150 68
	andq	960(%rdi), %rbx
	.loc 1 151 2
	movq	%r10, 168(%rsp)
	.loc 1 151 12
	movq	%rcx, %r10
	.loc 1 151 21
	andq	1472(%rdi), %r10
	.loc 1 151 48
	orq 	%r10, %r13
	.loc 1 151 58
	movq	%rdx, %r10
	.loc 1 151 67
	andq	1984(%rdi), %r10
	.loc 1 152 2
	orq 	%r10, %rbx
	.loc 1 152 13
	movq	%r8, %r10
	.loc 1 152 23
	andq	2496(%rdi), %r10
	.loc 1 152 50
	orq 	%r10, %r13
	.loc 1 152 60
	movq	%r12, %r10
	.loc 1 152 69
	andq	3008(%rdi), %r10
	.loc 1 153 2
	orq 	%r10, %rbx
	.loc 1 153 13
	movq	%r14, %r10
	.loc 1 153 22
	andq	3520(%rdi), %r10
	.loc 1 153 49
	orq 	%r10, %r13
	.loc 1 153 59
	movq	%rbp, %r10
	.loc 1 153 68
	andq	4032(%rdi), %r10
	.loc 1 154 2
	orq 	%r10, %rbx
	.loc 1 154 13
	orq 	%rbx, %r13
	.loc 1 154 24
	notq	%r15
	.loc 1 154 34
	andq	480(%rdi), %r15
	.loc 1 154 60
	andq	992(%rdi), %r9
	.loc 1 155 2
	andq	1504(%rdi), %rcx
	.loc 1 155 29
	orq 	%rcx, %r15
	.loc 1 155 39
	andq	2016(%rdi), %rdx
	.loc 1 155 66
	orq 	%rdx, %r9
	.loc 1 156 2
	andq	2528(%rdi), %r8
	.loc 1 156 30
	orq 	%r8, %r15
	.loc 1 156 41
	andq	3040(%rdi), %r12
	.loc 1 156 68
	orq 	%r12, %r9
	.loc 1 157 2
	andq	3552(%rdi), %r14
	.loc 1 157 29
	orq 	%r14, %r15
	.loc 1 157 39
	andq	4064(%rdi), %rbp
	.loc 1 157 66
	orq 	%rbp, %r9
	.loc 1 157 76
	orq 	%r9, %r15
	.loc 1 157 86
	movq	24(%rsp), %rdx
	.loc 1 158 2
	movq	(%rsp), %r8
	.loc 1 158 11
	movq	%rdx, %r10
	.loc 1 158 20
	andq	%r8, %r10
	.loc 1 158 30
	movq	16(%rsp), %r12
	.loc 1 158 39
	movq	%r10, %rcx
	.loc 1 158 48
	andq	%r12, %rcx
	.loc 1 158 58
	movq	%r8, %r14
	.loc 1 158 67
	xorq	%rcx, %r14
	.loc 1 158 77
	movq	%rdx, %r9
	.loc 1 158 86
	orq 	%r8, %r9
	.loc 1 159 2
	movq	%r9, %rbx
	.loc 1 159 12
	notq	%rbx
	.loc 1 159 24
	andq	%r12, %rbx
	.loc 1 159 45
	xorq	%r9, %r8
	.loc 1 159 56
	movq	%rbx, %rbp
	.loc 1 159 66
	xorq	%r8, %rbp
	.loc 1 159 77
	movq	%rcx, 176(%rsp)
	.loc 1 159 86
	movq	%rdx, %rcx
	.loc 1 160 2
	notq	%rcx
	.loc 1 160 12
	andq	%r12, %rcx
	.loc 1 160 22
	movq	%r15, 184(%rsp)
	.loc 1 160 31
	movq	%rdx, %r15
	.loc 1 160 40
	xorq	%r9, %r15
	.loc 1 160 50
	movq	%r13, 192(%rsp)
	.loc 1 160 60
	movq	%rcx, %r13
	.loc 1 160 69
	xorq	%r15, %r13
	.loc 1 160 79
	movq	%r11, 200(%rsp)
	.loc 1 160 89
	movq	%r10, %r11
	.loc 1 161 2
	xorq	%r13, %r11
	.loc 1 161 12
	movq	%r11, 208(%rsp)
	.loc 1 161 22
	movq	%r15, %r11
	.loc 1 161 31
	notq	%r11
	.loc 1 161 41
	andq	%r12, %r11
	.loc 1 161 51
	movq	%r13, 216(%rsp)
	.loc 1 161 70
	xorq	%r11, %rdx
	.loc 1 161 80
	xorq	%r11, %rcx
	.loc 1 161 90
	movq	%r11, 224(%rsp)
	.loc 1 162 2
	movq	%r12, %r13
	.loc 1 162 11
	andq	%r8, %r13
	.loc 1 162 22
	movq	%r15, %r11
	.loc 1 162 31
	xorq	%r13, %r11
	.loc 1 162 41
	xorq	%r8, %r15
	.loc 1 162 52
	movq	%r8, 232(%rsp)
	.loc 1 162 63
	movq	%r15, %r8
	.loc 1 162 73
	notq	%r8
	.loc 1 162 85
	andq	%r12, %r8
	.loc 1 163 2
	movq	%r13, 240(%rsp)
	.loc 1 163 12
	movq	%r15, %r13
	.loc 1 163 21
	xorq	%r8, %r13
	.loc 1 163 32
	movq	%r8, 248(%rsp)
	.loc 1 163 43
	movq	%rbx, %r8
	.loc 1 163 54
	xorq	%r11, %r8
	.loc 1 163 65
	movq	%rbx, 256(%rsp)
	.loc 1 163 76
	movq	%r9, %rbx
	.loc 1 163 86
	xorq	%rcx, %rbx
	.loc 1 164 2
	movq	%rcx, 264(%rsp)
	.loc 1 164 12
	movq	8(%rsp), %rcx
	.loc 1 164 21
	movq	%r15, 272(%rsp)
	.loc 1 164 31
	movq	%rcx, %r15
	.loc 1 164 40
	orq 	40(%rsp), %r15
	.loc 1 164 50
	movq	%r9, 280(%rsp)
	.loc 1 164 60
	movq	32(%rsp), %rcx
	.loc 1 164 78
	orq 	48(%rsp), %rcx
	.loc 1 164 88
	orq 	56(%rsp), %r15
	.loc 1 165 2
	orq 	64(%rsp), %rcx
	.loc 1 165 13
	notq	%r15
	.loc 1 165 23
	andq	72(%rsp), %r15
	.loc 1 165 34
	notq	%rcx
	.loc 1 165 44
	andq	80(%rsp), %rcx
	.loc 1 165 55
	andq	%rcx, %r15
	.loc 1 165 65
	movq	%r10, %rcx
	.loc 1 165 74
	andq	128(%rsp), %rcx
	.loc 1 165 85
	movq	%r11, %r9
	.loc 1 166 2
	andq	120(%rsp), %r9
	.loc 1 166 13
	movq	%rdx, 288(%rsp)
	.loc 1 166 23
	movq	%r11, %rdx
	.loc 1 166 32
	xorq	120(%rsp), %rdx
	.loc 1 166 43
	andq	%rdx, %rcx
	.loc 1 166 53
	orq 	%rcx, %r9
	.loc 1 166 63
	movq	112(%rsp), %rcx
	.loc 1 166 73
	movq	%r13, %rdx
	.loc 1 166 82
	notq	%rdx
	.loc 1 167 2
	andq	%rcx, %rdx
	.loc 1 167 12
	movq	%rbp, 296(%rsp)
	.loc 1 167 31
	xorq	%r13, %rcx
	.loc 1 167 41
	notq	%rcx
	.loc 1 167 51
	andq	%r9, %rcx
	.loc 1 167 61
	orq 	%rcx, %rdx
	.loc 1 167 71
	movq	104(%rsp), %rcx
	.loc 1 167 81
	movq	%r8, %r9
	.loc 1 167 91
	notq	%r9
	.loc 1 168 2
	andq	%rcx, %r9
	.loc 1 168 21
	xorq	%r8, %rcx
	.loc 1 168 32
	notq	%rcx
	.loc 1 168 42
	andq	%rdx, %rcx
	.loc 1 168 52
	orq 	%rcx, %r9
	.loc 1 168 62
	movq	96(%rsp), %rcx
	.loc 1 168 72
	movq	%rbx, %rdx
	.loc 1 168 82
	andq	%rcx, %rdx
	.loc 1 169 2
	xorq	%rbx, %rcx
	.loc 1 169 13
	andq	%rcx, %r9
	.loc 1 169 23
	orq 	%r9, %rdx
	.loc 1 169 33
	movq	88(%rsp), %rbp
	.loc 1 169 43
	movq	%r12, %rcx
	.loc 1 169 52
	andq	%rbp, %rcx
	.loc 1 169 71
	xorq	%rbp, %r12
	.loc 1 169 81
	andq	%r12, %rdx
	.loc 1 169 91
	orq 	%rdx, %rcx
	.loc 1 170 2
	andq	%rcx, %r15
	.loc 1 170 12
	movq	%r10, %rcx
	.loc 1 170 21
	xorq	%r14, %rcx
	.loc 1 170 31
	notq	%rcx
	.loc 1 170 41
	andq	%r15, %rcx
	.loc 1 170 51
	xorq	%r14, %rcx
	.loc 1 170 61
	movq	296(%rsp), %r9
	.loc 1 170 71
	movq	%r11, %rdx
	.loc 1 170 80
	xorq	%r9, %rdx
	.loc 1 170 90
	andq	%r15, %rdx
	.loc 1 171 2
	xorq	%r9, %rdx
	.loc 1 171 12
	movq	%r10, 88(%rsp)
	.loc 1 171 22
	movq	216(%rsp), %r10
	.loc 1 171 32
	movq	%r13, %r9
	.loc 1 171 41
	xorq	%r10, %r9
	.loc 1 171 51
	notq	%r9
	.loc 1 171 61
	andq	%r15, %r9
	.loc 1 171 71
	xorq	%r10, %r9
	.loc 1 171 81
	movq	%r13, 304(%rsp)
	.loc 1 171 91
	movq	208(%rsp), %r13
	.loc 1 172 2
	movq	%r8, %r10
	.loc 1 172 12
	xorq	%r13, %r10
	.loc 1 172 22
	movq	%r14, 208(%rsp)
	.loc 1 172 32
	movq	%r10, %r14
	.loc 1 172 41
	notq	%r14
	.loc 1 172 51
	andq	%r15, %r14
	.loc 1 172 61
	xorq	%r13, %r14
	.loc 1 172 71
	movq	%r14, 312(%rsp)
	.loc 1 172 81
	movq	288(%rsp), %r14
	.loc 1 172 91
	movq	%r9, 288(%rsp)
	.loc 1 173 2
	movq	%rbx, %r9
	.loc 1 173 12
	xorq	%r14, %r9
	.loc 1 173 22
	andq	%r15, %r9
	.loc 1 173 32
	xorq	%r14, %r9
	.loc 1 173 42
	movq	%r9, 320(%rsp)
	.loc 1 173 52
	movq	%rbp, %r9
	.loc 1 173 61
	notq	%r9
	.loc 1 173 71
	andq	%r15, %r9
	.loc 1 173 81
	orq 	8(%rsp), %r9
	.loc 1 173 91
	movq	%rdx, 8(%rsp)
	.loc 1 174 2
	movq	96(%rsp), %rdx
	.loc 1 174 12
	movq	%rcx, 96(%rsp)
	.loc 1 174 22
	movq	%rdx, %rcx
	.loc 1 174 31
	notq	%rcx
	.loc 1 174 41
	andq	%r15, %rcx
	.loc 1 174 51
	orq 	32(%rsp), %rcx
	.loc 1 174 61
	movq	%rcx, 32(%rsp)
	.loc 1 174 70
	movq	104(%rsp), %rcx
	.loc 1 174 80
	movq	%r9, 104(%rsp)
	.loc 1 174 90
	movq	%rcx, %r9
	.loc 1 175 2
	notq	%r9
	.loc 1 175 12
	andq	%r15, %r9
	.loc 1 175 22
	orq 	40(%rsp), %r9
	.loc 1 175 32
	movq	%r9, 40(%rsp)
	.loc 1 175 41
	movq	112(%rsp), %r9
	.loc 1 175 51
	movq	%r11, 112(%rsp)
	.loc 1 175 61
	movq	%r9, %r11
	.loc 1 175 70
	notq	%r11
	.loc 1 175 80
	andq	%r15, %r11
	.loc 1 175 90
	orq 	48(%rsp), %r11
	.loc 1 176 2
	movq	%r11, 48(%rsp)
	.loc 1 176 11
	movq	120(%rsp), %r11
	.loc 1 176 21
	movq	%r10, 120(%rsp)
	.loc 1 176 31
	movq	%r11, %r10
	.loc 1 176 40
	notq	%r10
	.loc 1 176 50
	andq	%r15, %r10
	.loc 1 176 60
	orq 	56(%rsp), %r10
	.loc 1 176 70
	movq	%r10, 56(%rsp)
	.loc 1 176 79
	movq	128(%rsp), %r10
	.loc 1 176 89
	movq	%r10, %r12
	.loc 1 177 2
	notq	%r12
	.loc 1 177 12
	andq	%r15, %r12
	.loc 1 177 22
	orq 	64(%rsp), %r12
	.loc 1 177 33
	movq	%r12, 64(%rsp)
	.loc 1 177 43
	movq	136(%rsp), %r12
	.loc 1 177 53
	notq	%r12
	.loc 1 177 63
	andq	%r15, %r12
	.loc 1 177 73
	notq	%r12
	.loc 1 177 83
	andq	72(%rsp), %r12
	.loc 1 178 2
	movq	%r12, 72(%rsp)
	.loc 1 178 12
	movq	144(%rsp), %r12
	.loc 1 178 22
	notq	%r12
	.loc 1 178 32
	andq	%r15, %r12
	.loc 1 178 42
	notq	%r12
	.loc 1 178 52
	andq	80(%rsp), %r12
	.loc 1 178 63
	movq	%r12, 80(%rsp)
	.loc 1 178 73
	movq	%rbp, %r12
	.loc 1 178 82
	xorq	200(%rsp), %r12
	.loc 1 179 2
	andq	%r15, %r12
	.loc 1 179 12
	xorq	%r12, %rbp
	.loc 1 179 22
	movq	%rdx, %r12
	.loc 1 179 31
	xorq	152(%rsp), %r12
	.loc 1 179 42
	andq	%r15, %r12
	.loc 1 179 52
	xorq	%r12, %rdx
	.loc 1 179 62
	movq	%rcx, %r12
	.loc 1 179 71
	xorq	160(%rsp), %r12
	.loc 1 179 82
	andq	%r15, %r12
	.loc 1 180 2
	xorq	%r12, %rcx
	.loc 1 180 12
	movq	%r9, %r12
	.loc 1 180 21
	xorq	168(%rsp), %r12
	.loc 1 180 32
	andq	%r15, %r12
	.loc 1 180 42
	xorq	%r12, %r9
	.loc 1 180 52
	movq	%r11, %r12
	.loc 1 180 61
	xorq	192(%rsp), %r12
	.loc 1 180 72
	andq	%r15, %r12
	.loc 1 180 82
	xorq	%r12, %r11
	.loc 1 180 92
	movq	%r10, %r12
	.loc 1 181 2
	xorq	184(%rsp), %r12
	.loc 1 181 12
	andq	%r15, %r12
	.loc 1 181 22
	xorq	%r12, %r10
	.loc 1 181 32
	movq	%r15, %r12
	.loc 1 181 41
	notq	%r12
	.loc 1 181 51
	movq	%r15, 184(%rsp)
	.loc 1 181 60
	movq	%r12, %r15
	.loc 1 181 69
	andq	280(%rsp), %r15
	.loc 1 181 80
	xorq	%r13, %rbx
	.loc 1 182 2
	xorq	%rbx, %r15
	.loc 1 182 13
	xorq	%r8, %r14
	.loc 1 182 24
	notq	%r14
	.loc 1 182 34
	andq	%r12, %r14
	.loc 1 182 44
	movq	16(%rsp), %r8
	.loc 1 182 54
	movq	%rbx, 192(%rsp)
	.loc 1 182 65
	movq	%r8, %rbx
	.loc 1 182 76
	andq	24(%rsp), %rbx
	.loc 1 182 87
	movq	%rbx, %r8
	.loc 1 183 2
	xorq	272(%rsp), %r8
	.loc 1 183 14
	xorq	%r8, %r14
	.loc 1 183 25
	movq	%r10, 168(%rsp)
	.loc 1 183 35
	movq	%r12, %r10
	.loc 1 183 44
	andq	120(%rsp), %r10
	.loc 1 183 55
	movq	%r11, 160(%rsp)
	.loc 1 183 65
	movq	272(%rsp), %r11
	.loc 1 183 75
	movq	%r9, 152(%rsp)
	.loc 1 183 85
	movq	%r11, %r9
	.loc 1 184 2
	xorq	120(%rsp), %r9
	.loc 1 184 13
	xorq	%r9, %r10
	.loc 1 184 23
	movq	%r13, %r11
	.loc 1 184 32
	xorq	248(%rsp), %r11
	.loc 1 184 43
	movq	%r9, 200(%rsp)
	.loc 1 184 53
	movq	%r11, %r9
	.loc 1 184 62
	notq	%r9
	.loc 1 184 72
	andq	%r12, %r9
	.loc 1 184 82
	xorq	%rbx, %r13
	.loc 1 185 2
	xorq	%r13, %r9
	.loc 1 185 12
	movq	%rbx, 144(%rsp)
	.loc 1 185 23
	movq	112(%rsp), %rbx
	.loc 1 185 34
	movq	%r11, 136(%rsp)
	.loc 1 185 44
	movq	%r13, %r11
	.loc 1 185 53
	xorq	%rbx, %r11
	.loc 1 185 64
	movq	%r13, 128(%rsp)
	.loc 1 185 74
	movq	%r12, %r13
	.loc 1 185 83
	andq	%r11, %r13
	.loc 1 186 2
	movq	%r8, %rbx
	.loc 1 186 13
	xorq	176(%rsp), %rbx
	.loc 1 186 24
	movq	%r8, 328(%rsp)
	.loc 1 186 35
	movq	%r13, %r8
	.loc 1 186 45
	xorq	%rbx, %r8
	.loc 1 186 57
	movq	%r12, 336(%rsp)
	.loc 1 186 67
	movq	%r11, %r12
	.loc 1 186 76
	xorq	264(%rsp), %r12
	.loc 1 186 87
	xorq	%r12, %r13
	.loc 1 187 2
	movq	%r11, 344(%rsp)
	.loc 1 187 12
	movq	104(%rsp), %r11
	.loc 1 187 22
	movq	%r12, 104(%rsp)
	.loc 1 187 32
	movq	%r11, %r12
	.loc 1 187 41
	orq 	40(%rsp), %r12
	.loc 1 187 51
	movq	%rbx, 352(%rsp)
	.loc 1 187 62
	movq	32(%rsp), %rbx
	.loc 1 187 72
	movq	%rcx, 360(%rsp)
	.loc 1 188 2
	orq 	48(%rsp), %rbx
	.loc 1 188 12
	orq 	%rbx, %r12
	.loc 1 188 22
	movq	%r15, %rcx
	.loc 1 188 31
	notq	%rcx
	.loc 1 188 41
	andq	%rdx, %rcx
	.loc 1 188 51
	movq	%rdx, 368(%rsp)
	.loc 1 188 61
	movq	%rbp, %rdx
	.loc 1 188 70
	andq	%r14, %rdx
	.loc 1 188 80
	movq	%rbp, %rbx
	.loc 1 188 90
	xorq	%r14, %rbx
	.loc 1 189 2
	andq	%rbx, %rcx
	.loc 1 189 13
	orq 	%rcx, %rdx
	.loc 1 189 23
	movq	80(%rsp), %rcx
	.loc 1 189 33
	movq	%r10, %rbx
	.loc 1 189 43
	notq	%rbx
	.loc 1 189 55
	andq	%rcx, %rbx
	.loc 1 189 66
	movq	%rbp, 376(%rsp)
	.loc 1 189 85
	xorq	%r10, %rcx
	.loc 1 190 2
	notq	%rcx
	.loc 1 190 12
	andq	%rdx, %rcx
	.loc 1 190 22
	orq 	%rcx, %rbx
	.loc 1 190 33
	movq	72(%rsp), %rcx
	.loc 1 190 43
	movq	%r9, %rdx
	.loc 1 190 52
	notq	%rdx
	.loc 1 190 62
	andq	%rcx, %rdx
	.loc 1 190 81
	xorq	%r9, %rcx
	.loc 1 190 91
	notq	%rcx
	.loc 1 191 2
	andq	%rbx, %rcx
	.loc 1 191 13
	orq 	%rcx, %rdx
	.loc 1 191 23
	movq	64(%rsp), %rcx
	.loc 1 191 33
	movq	%rcx, %rbx
	.loc 1 191 43
	notq	%rbx
	.loc 1 191 55
	andq	%r8, %rbx
	.loc 1 191 67
	movq	%rcx, %rbp
	.loc 1 191 76
	xorq	%r8, %rbp
	.loc 1 191 87
	notq	%rbp
	.loc 1 192 2
	andq	%rdx, %rbp
	.loc 1 192 12
	orq 	%rbp, %rbx
	.loc 1 192 23
	movq	56(%rsp), %rbp
	.loc 1 192 32
	movq	%rbp, %rdx
	.loc 1 192 41
	notq	%rdx
	.loc 1 192 51
	andq	%r13, %rdx
	.loc 1 192 61
	xorq	%rbp, %r13
	.loc 1 192 71
	notq	%r13
	.loc 1 192 81
	andq	%rbx, %r13
	.loc 1 193 2
	orq 	%r13, %rdx
	.loc 1 193 12
	notq	%r12
	.loc 1 193 22
	andq	%rdx, %r12
	.loc 1 193 32
	xorq	96(%rsp), %r15
	.loc 1 193 43
	andq	%r12, %r15
	.loc 1 193 53
	xorq	96(%rsp), %r15
	.loc 1 193 64
	xorq	8(%rsp), %r14
	.loc 1 193 74
	andq	%r12, %r14
	.loc 1 193 84
	xorq	8(%rsp), %r14
	.loc 1 194 2
	xorq	288(%rsp), %r10
	.loc 1 194 13
	notq	%r10
	.loc 1 194 23
	andq	%r12, %r10
	.loc 1 194 33
	xorq	288(%rsp), %r10
	.loc 1 194 44
	xorq	312(%rsp), %r9
	.loc 1 194 55
	notq	%r9
	.loc 1 194 65
	andq	%r12, %r9
	.loc 1 194 75
	xorq	312(%rsp), %r9
	.loc 1 194 86
	xorq	320(%rsp), %r8
	.loc 1 195 2
	andq	%r12, %r8
	.loc 1 195 13
	xorq	320(%rsp), %r8
	.loc 1 195 25
	movq	%rbp, %r13
	.loc 1 195 34
	andq	%r12, %r13
	.loc 1 195 44
	orq 	%r13, %r11
	.loc 1 195 54
	movq	%rcx, %r13
	.loc 1 195 63
	andq	%r12, %r13
	.loc 1 195 73
	orq 	32(%rsp), %r13
	.loc 1 195 83
	movq	72(%rsp), %rdx
	.loc 1 196 2
	movq	%rdx, %rbx
	.loc 1 196 12
	notq	%rbx
	.loc 1 196 24
	andq	%r12, %rbx
	.loc 1 196 35
	orq 	40(%rsp), %rbx
	.loc 1 196 46
	movq	%r8, 40(%rsp)
	.loc 1 196 56
	movq	80(%rsp), %r8
	.loc 1 196 67
	movq	%r9, 80(%rsp)
	.loc 1 196 76
	movq	%r8, %r9
	.loc 1 196 86
	notq	%r9
	.loc 1 197 2
	andq	%r12, %r9
	.loc 1 197 12
	orq 	48(%rsp), %r9
	.loc 1 197 22
	movq	%r10, 48(%rsp)
	.loc 1 197 31
	movq	376(%rsp), %r10
	.loc 1 197 41
	movq	%r14, 376(%rsp)
	.loc 1 197 50
	movq	%rbp, %r14
	.loc 1 197 59
	xorq	%r10, %r14
	.loc 1 197 69
	notq	%r14
	.loc 1 197 79
	andq	%r12, %r14
	.loc 1 197 89
	xorq	%r14, %rbp
	.loc 1 198 2
	movq	368(%rsp), %r14
	.loc 1 198 12
	movq	%r15, 368(%rsp)
	.loc 1 198 21
	movq	%rcx, %r15
	.loc 1 198 30
	xorq	%r14, %r15
	.loc 1 198 40
	notq	%r15
	.loc 1 198 50
	andq	%r12, %r15
	.loc 1 198 60
	xorq	%r15, %rcx
	.loc 1 198 70
	movq	%rdx, %r15
	.loc 1 198 79
	xorq	360(%rsp), %r15
	.loc 1 198 90
	andq	%r12, %r15
	.loc 1 199 2
	xorq	%r15, %rdx
	.loc 1 199 12
	movq	%r8, %r15
	.loc 1 199 22
	xorq	152(%rsp), %r15
	.loc 1 199 33
	andq	%r12, %r15
	.loc 1 199 43
	xorq	%r15, %r8
	.loc 1 199 54
	movq	%r10, %r15
	.loc 1 199 63
	xorq	160(%rsp), %r15
	.loc 1 199 74
	andq	%r12, %r15
	.loc 1 199 84
	xorq	%r15, %r10
	.loc 1 200 2
	movq	%r14, %r15
	.loc 1 200 11
	xorq	168(%rsp), %r15
	.loc 1 200 22
	andq	%r12, %r15
	.loc 1 200 32
	xorq	%r15, %r14
	.loc 1 200 42
	movq	208(%rsp), %r15
	.loc 1 200 52
	movq	%r14, 208(%rsp)
	.loc 1 200 62
	movq	%r15, %r14
	.loc 1 200 71
	xorq	352(%rsp), %r14
	.loc 1 200 82
	movq	%r10, 168(%rsp)
	.loc 1 200 92
	movq	%r12, %r10
	.loc 1 201 2
	orq 	184(%rsp), %r10
	.loc 1 201 12
	notq	%r10
	.loc 1 201 22
	movq	%rbx, 160(%rsp)
	.loc 1 201 33
	movq	%r14, %rbx
	.loc 1 201 43
	notq	%rbx
	.loc 1 201 55
	andq	%r10, %rbx
	.loc 1 201 66
	movq	%r9, 152(%rsp)
	.loc 1 201 76
	movq	%r14, %r9
	.loc 1 201 85
	xorq	240(%rsp), %r9
	.loc 1 202 2
	xorq	%r9, %rbx
	.loc 1 202 13
	movq	%r9, 240(%rsp)
	.loc 1 202 23
	movq	336(%rsp), %r9
	.loc 1 202 33
	notq	%rbx
	.loc 1 202 45
	andq	%r9, %rbx
	.loc 1 202 56
	movq	%rbp, 360(%rsp)
	.loc 1 202 66
	movq	200(%rsp), %rbp
	.loc 1 202 76
	xorq	280(%rsp), %rbp
	.loc 1 202 87
	xorq	%rbp, %rbx
	.loc 1 203 2
	movq	%rcx, 200(%rsp)
	.loc 1 203 12
	movq	%r12, %rcx
	.loc 1 203 21
	andq	184(%rsp), %rcx
	.loc 1 203 31
	notq	%rcx
	.loc 1 203 41
	notq	%rbx
	.loc 1 203 53
	andq	%rcx, %rbx
	.loc 1 203 64
	xorq	120(%rsp), %rbx
	.loc 1 203 76
	movq	%r12, 120(%rsp)
	.loc 1 203 86
	movq	256(%rsp), %r12
	.loc 1 204 2
	movq	%rdx, 72(%rsp)
	.loc 1 204 12
	movq	%r12, %rdx
	.loc 1 204 21
	xorq	104(%rsp), %rdx
	.loc 1 204 32
	movq	%r10, %r12
	.loc 1 204 41
	andq	%rdx, %r12
	.loc 1 204 51
	movq	%r8, 32(%rsp)
	.loc 1 204 62
	movq	%rbp, %r8
	.loc 1 204 72
	xorq	(%rsp), %r8
	.loc 1 204 83
	xorq	%r8, %r12
	.loc 1 205 2
	notq	%r12
	.loc 1 205 12
	andq	%r9, %r12
	.loc 1 205 22
	xorq	%rdx, %r15
	.loc 1 205 32
	xorq	%r15, %r12
	.loc 1 205 42
	andq	%rcx, %r12
	.loc 1 205 52
	movq	112(%rsp), %rdx
	.loc 1 205 62
	movq	%rdx, %r8
	.loc 1 205 72
	xorq	136(%rsp), %r8
	.loc 1 205 84
	xorq	%r8, %r12
	.loc 1 206 2
	movq	%r12, 112(%rsp)
	.loc 1 206 12
	movq	%r14, %r12
	.loc 1 206 21
	xorq	216(%rsp), %r12
	.loc 1 206 32
	movq	%r14, 216(%rsp)
	.loc 1 206 42
	movq	%r12, %r14
	.loc 1 206 51
	notq	%r14
	.loc 1 206 61
	andq	%r10, %r14
	.loc 1 206 71
	xorq	104(%rsp), %r8
	.loc 1 206 83
	xorq	%r8, %r14
	.loc 1 207 2
	notq	%r14
	.loc 1 207 12
	andq	%r9, %r14
	.loc 1 207 22
	xorq	344(%rsp), %r15
	.loc 1 207 33
	xorq	%r15, %r14
	.loc 1 207 43
	andq	%rcx, %r14
	.loc 1 207 53
	movq	%r15, 320(%rsp)
	.loc 1 207 63
	movq	%rbp, %r15
	.loc 1 207 72
	xorq	%r12, %r15
	.loc 1 207 82
	xorq	%r15, %r14
	.loc 1 208 2
	movq	%rbp, 312(%rsp)
	.loc 1 208 12
	movq	%r8, %rbp
	.loc 1 208 22
	xorq	280(%rsp), %rbp
	.loc 1 208 33
	movq	%r8, 288(%rsp)
	.loc 1 208 44
	movq	%rbp, %r8
	.loc 1 208 54
	notq	%r8
	.loc 1 208 66
	andq	%r10, %r8
	.loc 1 208 77
	movq	%r14, 8(%rsp)
	.loc 1 208 87
	movq	%rbp, %r14
	.loc 1 209 2
	xorq	128(%rsp), %r14
	.loc 1 209 13
	xorq	%r14, %r8
	.loc 1 209 24
	andq	%r9, %r8
	.loc 1 209 35
	movq	%r14, 128(%rsp)
	.loc 1 209 45
	movq	%r15, %r14
	.loc 1 209 54
	xorq	352(%rsp), %r14
	.loc 1 209 65
	xorq	%r14, %r8
	.loc 1 209 76
	andq	%rcx, %r8
	.loc 1 209 87
	xorq	%r14, %rdx
	.loc 1 210 2
	xorq	%rdx, %r8
	.loc 1 210 13
	xorq	%rbp, %r15
	.loc 1 210 23
	movq	%r10, %r14
	.loc 1 210 32
	andq	%r15, %r14
	.loc 1 210 42
	andq	%r9, %r14
	.loc 1 210 52
	movq	%rbp, 352(%rsp)
	.loc 1 210 62
	movq	%r15, %rbp
	.loc 1 210 71
	xorq	344(%rsp), %rbp
	.loc 1 210 82
	xorq	%rbp, %r14
	.loc 1 211 2
	andq	%rcx, %r14
	.loc 1 211 12
	movq	%r15, 96(%rsp)
	.loc 1 211 22
	movq	%r12, %r15
	.loc 1 211 31
	xorq	%rbp, %r15
	.loc 1 211 41
	xorq	%r14, %r15
	.loc 1 211 51
	xorq	264(%rsp), %rbp
	.loc 1 211 62
	xorq	%rbp, %r14
	.loc 1 211 72
	movq	%r12, 56(%rsp)
	.loc 1 211 82
	movq	%r11, %r12
	.loc 1 211 91
	orq 	%r13, %r12
	.loc 1 212 2
	movq	%rdx, 64(%rsp)
	.loc 1 212 12
	movq	32(%rsp), %rdx
	.loc 1 212 22
	movq	%rcx, 384(%rsp)
	.loc 1 212 32
	movq	%rbx, %rcx
	.loc 1 212 42
	notq	%rcx
	.loc 1 212 52
	andq	%rdx, %rcx
	.loc 1 212 62
	movq	112(%rsp), %r9
	.loc 1 212 72
	movq	%rbp, 112(%rsp)
	.loc 1 212 82
	movq	72(%rsp), %rbp
	.loc 1 213 2
	movq	%r10, 392(%rsp)
	.loc 1 213 12
	movq	%r9, %r10
	.loc 1 213 21
	notq	%r10
	.loc 1 213 31
	andq	%rbp, %r10
	.loc 1 213 50
	xorq	%r9, %rbp
	.loc 1 213 60
	notq	%rbp
	.loc 1 213 70
	andq	%rcx, %rbp
	.loc 1 213 80
	orq 	%rbp, %r10
	.loc 1 213 90
	movq	200(%rsp), %rcx
	.loc 1 214 2
	movq	8(%rsp), %rdx
	.loc 1 214 12
	movq	%rcx, %rbp
	.loc 1 214 21
	orq 	%rdx, %rbp
	.loc 1 214 31
	movq	%r13, 8(%rsp)
	.loc 1 214 50
	xorq	%rdx, %rcx
	.loc 1 214 60
	andq	%rcx, %r10
	.loc 1 214 70
	notq	%r10
	.loc 1 214 80
	andq	%rbp, %r10
	.loc 1 214 90
	movq	360(%rsp), %rcx
	.loc 1 215 2
	movq	%r8, %r13
	.loc 1 215 12
	orq 	%rcx, %r13
	.loc 1 215 31
	xorq	%r8, %rcx
	.loc 1 215 42
	notq	%r10
	.loc 1 215 52
	andq	%rcx, %r10
	.loc 1 215 62
	notq	%r10
	.loc 1 215 72
	andq	%r13, %r10
	.loc 1 215 82
	movq	152(%rsp), %rcx
	.loc 1 215 92
	movq	%rcx, %r13
	.loc 1 216 2
	notq	%r13
	.loc 1 216 12
	andq	%r15, %r13
	.loc 1 216 22
	movq	%rcx, %rbp
	.loc 1 216 31
	xorq	%r15, %rbp
	.loc 1 216 41
	orq 	%rbp, %r10
	.loc 1 216 51
	notq	%r13
	.loc 1 216 61
	andq	%r10, %r13
	.loc 1 216 71
	movq	160(%rsp), %rbp
	.loc 1 216 81
	movq	%rbp, %r10
	.loc 1 216 90
	notq	%r10
	.loc 1 217 2
	andq	%r14, %r10
	.loc 1 217 12
	xorq	%rbp, %r14
	.loc 1 217 22
	orq 	%r14, %r13
	.loc 1 217 32
	notq	%r10
	.loc 1 217 42
	andq	%r13, %r10
	.loc 1 217 52
	orq 	%r10, %r12
	.loc 1 217 62
	xorq	368(%rsp), %rbx
	.loc 1 217 73
	movq	%r12, %r10
	.loc 1 217 82
	notq	%r10
	.loc 1 218 2
	andq	%rbx, %r10
	.loc 1 218 13
	xorq	368(%rsp), %r10
	.loc 1 218 23
	xorq	376(%rsp), %r9
	.loc 1 218 33
	orq 	%r12, %r9
	.loc 1 218 43
	xorq	376(%rsp), %r9
	.loc 1 218 53
	xorq	48(%rsp), %rdx
	.loc 1 218 63
	orq 	%r12, %rdx
	.loc 1 218 73
	xorq	48(%rsp), %rdx
	.loc 1 218 83
	xorq	80(%rsp), %r8
	.loc 1 219 2
	orq 	%r12, %r8
	.loc 1 219 13
	xorq	80(%rsp), %r8
	.loc 1 219 24
	xorq	40(%rsp), %r15
	.loc 1 219 34
	movq	%r12, %r14
	.loc 1 219 43
	notq	%r14
	.loc 1 219 53
	andq	%r15, %r14
	.loc 1 219 63
	xorq	40(%rsp), %r14
	.loc 1 219 73
	movq	%r12, %r15
	.loc 1 219 82
	notq	%r15
	.loc 1 220 2
	andq	%rbp, %r15
	.loc 1 220 12
	orq 	%r15, %r11
	.loc 1 220 22
	movq	%r12, %r15
	.loc 1 220 31
	notq	%r15
	.loc 1 220 41
	andq	%rcx, %r15
	.loc 1 220 51
	orq 	8(%rsp), %r15
	.loc 1 220 62
	movq	360(%rsp), %r13
	.loc 1 220 72
	movq	%rbp, %rbx
	.loc 1 220 82
	xorq	%r13, %rbx
	.loc 1 221 2
	movq	%r14, 360(%rsp)
	.loc 1 221 11
	movq	%r12, %r14
	.loc 1 221 20
	notq	%r14
	.loc 1 221 30
	andq	%rbx, %r14
	.loc 1 221 41
	xorq	%r14, %rbp
	.loc 1 221 51
	movq	200(%rsp), %r14
	.loc 1 221 61
	movq	%rcx, %rbx
	.loc 1 221 71
	xorq	%r14, %rbx
	.loc 1 221 82
	movq	%r8, 200(%rsp)
	.loc 1 222 2
	movq	%r12, %r8
	.loc 1 222 12
	notq	%r8
	.loc 1 222 24
	andq	%rbx, %r8
	.loc 1 222 36
	xorq	%r8, %rcx
	.loc 1 222 47
	movq	72(%rsp), %rbx
	.loc 1 222 58
	movq	%r13, %r8
	.loc 1 222 68
	xorq	%rbx, %r8
	.loc 1 222 80
	orq 	%r12, %r8
	.loc 1 223 2
	xorq	%r8, %r13
	.loc 1 223 13
	movq	32(%rsp), %r8
	.loc 1 223 24
	movq	%rdx, 32(%rsp)
	.loc 1 223 33
	movq	%r14, %rdx
	.loc 1 223 42
	xorq	%r8, %rdx
	.loc 1 223 53
	orq 	%r12, %rdx
	.loc 1 223 63
	xorq	%rdx, %r14
	.loc 1 223 73
	movq	%rbx, %rdx
	.loc 1 223 83
	xorq	168(%rsp), %rdx
	.loc 1 224 2
	movq	%r9, 168(%rsp)
	.loc 1 224 11
	movq	%r12, %r9
	.loc 1 224 20
	notq	%r9
	.loc 1 224 30
	andq	%rdx, %r9
	.loc 1 224 40
	xorq	%r9, %rbx
	.loc 1 224 51
	movq	%r8, %r9
	.loc 1 224 61
	xorq	208(%rsp), %r9
	.loc 1 224 72
	movq	%r12, %rdx
	.loc 1 224 81
	notq	%rdx
	.loc 1 224 91
	andq	%r9, %rdx
	.loc 1 225 2
	xorq	%rdx, %r8
	.loc 1 225 13
	movq	120(%rsp), %r9
	.loc 1 225 23
	movq	%r9, %rdx
	.loc 1 225 32
	notq	%rdx
	.loc 1 225 42
	andq	%r12, %rdx
	.loc 1 225 52
	movq	%r8, 208(%rsp)
	.loc 1 225 62
	movq	184(%rsp), %r8
	.loc 1 225 72
	movq	%r10, 72(%rsp)
	.loc 1 225 82
	movq	%r8, %r10
	.loc 1 226 2
	notq	%r10
	.loc 1 226 12
	andq	%rdx, %r10
	.loc 1 226 22
	movq	%r11, 8(%rsp)
	.loc 1 226 32
	movq	320(%rsp), %r11
	.loc 1 226 42
	movq	%r15, 320(%rsp)
	.loc 1 226 52
	movq	%r11, %r15
	.loc 1 226 61
	notq	%r15
	.loc 1 226 71
	andq	%r10, %r15
	.loc 1 226 81
	xorq	216(%rsp), %r15
	.loc 1 227 2
	movq	%rbp, 216(%rsp)
	.loc 1 227 12
	movq	392(%rsp), %rbp
	.loc 1 227 22
	notq	%r15
	.loc 1 227 32
	andq	%rbp, %r15
	.loc 1 227 42
	xorq	112(%rsp), %r15
	.loc 1 227 53
	movq	%rcx, 392(%rsp)
	.loc 1 227 63
	movq	%r12, %rcx
	.loc 1 227 72
	notq	%rcx
	.loc 1 227 82
	andq	%r9, %rcx
	.loc 1 228 2
	movq	%r8, %r9
	.loc 1 228 12
	orq 	%rcx, %r9
	.loc 1 228 22
	notq	%r9
	.loc 1 228 32
	andq	%r9, %r15
	.loc 1 228 42
	xorq	232(%rsp), %r15
	.loc 1 228 53
	movq	%r12, 232(%rsp)
	.loc 1 228 63
	movq	336(%rsp), %r12
	.loc 1 228 73
	notq	%r15
	.loc 1 228 83
	andq	%r12, %r15
	.loc 1 229 2
	movq	%r13, 336(%rsp)
	.loc 1 229 12
	movq	256(%rsp), %r13
	.loc 1 229 22
	xorq	%r13, %r15
	.loc 1 229 32
	notq	%rdx
	.loc 1 229 42
	andq	%r8, %rdx
	.loc 1 229 53
	notq	%rdx
	.loc 1 229 63
	notq	%r15
	.loc 1 229 73
	andq	%rdx, %r15
	.loc 1 229 83
	xorq	192(%rsp), %r15
	.loc 1 230 2
	movq	%r14, 192(%rsp)
	.loc 1 230 12
	movq	384(%rsp), %r14
	.loc 1 230 22
	andq	%r14, %r15
	.loc 1 230 32
	xorq	312(%rsp), %r15
	.loc 1 230 43
	andq	%r8, %rcx
	.loc 1 230 54
	notq	%rcx
	.loc 1 230 64
	notq	%r15
	.loc 1 230 74
	andq	%rcx, %r15
	.loc 1 230 84
	movq	240(%rsp), %r8
	.loc 1 231 2
	xorq	112(%rsp), %r8
	.loc 1 231 14
	xorq	%r8, %r15
	.loc 1 231 25
	xorq	136(%rsp), %r8
	.loc 1 231 37
	movq	%rbx, 136(%rsp)
	.loc 1 231 48
	movq	%r10, %rbx
	.loc 1 231 58
	andq	%r8, %rbx
	.loc 1 231 70
	xorq	(%rsp), %r8
	.loc 1 231 81
	xorq	%r8, %rbx
	.loc 1 232 2
	notq	%rbx
	.loc 1 232 14
	andq	%rbp, %rbx
	.loc 1 232 25
	movq	%r15, 112(%rsp)
	.loc 1 232 35
	movq	%r8, %r15
	.loc 1 232 45
	xorq	64(%rsp), %r15
	.loc 1 232 56
	xorq	%r15, %rbx
	.loc 1 232 67
	notq	%rbx
	.loc 1 232 79
	andq	%r9, %rbx
	.loc 1 233 2
	xorq	296(%rsp), %rbx
	.loc 1 233 14
	notq	%rbx
	.loc 1 233 26
	andq	%r12, %rbx
	.loc 1 233 37
	xorq	88(%rsp), %r8
	.loc 1 233 49
	xorq	%r8, %rbx
	.loc 1 233 61
	notq	%rbx
	.loc 1 233 73
	andq	%rdx, %rbx
	.loc 1 233 84
	xorq	16(%rsp), %r8
	.loc 1 234 2
	xorq	%r8, %rbx
	.loc 1 234 14
	andq	%r14, %rbx
	.loc 1 234 25
	xorq	304(%rsp), %rbx
	.loc 1 234 37
	notq	%rbx
	.loc 1 234 49
	andq	%rcx, %rbx
	.loc 1 234 60
	movq	%rcx, 304(%rsp)
	.loc 1 234 70
	movq	%r13, %rcx
	.loc 1 234 79
	xorq	%r8, %rcx
	.loc 1 234 90
	xorq	%rcx, %rbx
	.loc 1 235 2
	xorq	%r15, %r8
	.loc 1 235 13
	movq	%r8, %rcx
	.loc 1 235 23
	notq	%rcx
	.loc 1 235 33
	andq	%r10, %rcx
	.loc 1 235 43
	xorq	104(%rsp), %rcx
	.loc 1 235 54
	notq	%rcx
	.loc 1 235 64
	andq	%rbp, %rcx
	.loc 1 235 74
	movq	%rbx, 104(%rsp)
	.loc 1 235 85
	movq	%r8, %rbx
	.loc 1 236 2
	xorq	328(%rsp), %rbx
	.loc 1 236 14
	xorq	%rbx, %rcx
	.loc 1 236 25
	andq	%r9, %rcx
	.loc 1 236 35
	xorq	288(%rsp), %r8
	.loc 1 236 47
	xorq	%r8, %rcx
	.loc 1 236 58
	notq	%rcx
	.loc 1 236 68
	andq	%r12, %rcx
	.loc 1 236 78
	xorq	352(%rsp), %rcx
	.loc 1 236 89
	andq	%rdx, %rcx
	.loc 1 237 2
	xorq	%r8, %r11
	.loc 1 237 13
	xorq	%r11, %rcx
	.loc 1 237 23
	andq	%r14, %rcx
	.loc 1 237 33
	movq	%r11, %rbx
	.loc 1 237 43
	xorq	248(%rsp), %rbx
	.loc 1 237 55
	xorq	%rbx, %rcx
	.loc 1 237 66
	andq	304(%rsp), %rcx
	.loc 1 237 77
	xorq	96(%rsp), %rcx
	.loc 1 237 88
	xorq	%r13, %rbx
	.loc 1 238 2
	movq	%r10, %r8
	.loc 1 238 12
	andq	%rbx, %r8
	.loc 1 238 24
	xorq	296(%rsp), %rbx
	.loc 1 238 36
	xorq	%rbx, %r8
	.loc 1 238 48
	notq	%r8
	.loc 1 238 60
	andq	%rbp, %r8
	.loc 1 238 71
	xorq	88(%rsp), %r8
	.loc 1 238 83
	andq	%r9, %r8
	.loc 1 239 2
	xorq	128(%rsp), %r8
	.loc 1 239 14
	andq	%r12, %r8
	.loc 1 239 25
	xorq	%r13, %r8
	.loc 1 239 36
	andq	%rdx, %r8
	.loc 1 239 47
	xorq	224(%rsp), %rbx
	.loc 1 239 59
	xorq	%rbx, %r8
	.loc 1 239 71
	andq	%r14, %r8
	.loc 1 239 82
	movq	%rcx, 224(%rsp)
	.loc 1 240 2
	movq	344(%rsp), %rcx
	.loc 1 240 12
	xorq	%rcx, %r8
	.loc 1 240 23
	andq	304(%rsp), %r8
	.loc 1 240 35
	xorq	272(%rsp), %r8
	.loc 1 240 47
	andq	96(%rsp), %r10
	.loc 1 240 58
	xorq	%rbx, %r15
	.loc 1 240 69
	xorq	%r10, %r15
	.loc 1 240 79
	andq	%rbp, %r15
	.loc 1 240 89
	andq	%r9, %r15
	.loc 1 241 2
	andq	%r12, %r15
	.loc 1 241 12
	xorq	%r13, %r15
	.loc 1 241 22
	andq	%rdx, %r15
	.loc 1 241 32
	xorq	%r11, %r15
	.loc 1 241 42
	andq	%r14, %r15
	.loc 1 241 52
	xorq	%rcx, %r15
	.loc 1 241 62
	andq	304(%rsp), %r15
	.loc 1 241 73
	xorq	56(%rsp), %r15
	.loc 1 241 84
	andq	%r10, %rbp
	.loc 1 242 2
	andq	%rbp, %r9
	.loc 1 242 12
	andq	%r9, %r12
	.loc 1 242 22
	xorq	%r12, %r13
	.loc 1 242 32
	andq	%r13, %rdx
	.loc 1 242 42
	xorq	%rdx, %r11
	.loc 1 242 52
	andq	%r11, %r14
	.loc 1 242 62
	xorq	%r14, %rcx
	.loc 1 242 72
	andq	304(%rsp), %rcx
	.loc 1 242 83
	xorq	264(%rsp), %rcx
	.loc 1 243 2
	movq	112(%rsp), %r14
	.loc 1 243 12
	movq	136(%rsp), %rbp
	.loc 1 243 22
	movq	%r14, %rdx
	.loc 1 243 31
	notq	%rdx
	.loc 1 243 41
	andq	%rbp, %rdx
	.loc 1 243 51
	movq	192(%rsp), %r10
	.loc 1 243 61
	movq	104(%rsp), %r13
	.loc 1 243 71
	movq	%r10, %r11
	.loc 1 243 80
	andq	%r13, %r11
	.loc 1 244 2
	xorq	%r13, %r10
	.loc 1 244 12
	andq	%r10, %rdx
	.loc 1 244 22
	orq 	%rdx, %r11
	.loc 1 244 32
	movq	224(%rsp), %r10
	.loc 1 244 42
	movq	336(%rsp), %r9
	.loc 1 244 52
	movq	%r10, %rdx
	.loc 1 244 61
	notq	%rdx
	.loc 1 244 71
	andq	%r9, %rdx
	.loc 1 244 81
	movq	%r9, %rbx
	.loc 1 245 2
	xorq	%r10, %rbx
	.loc 1 245 13
	notq	%rbx
	.loc 1 245 25
	andq	%r11, %rbx
	.loc 1 245 36
	orq 	%rbx, %rdx
	.loc 1 245 47
	movq	392(%rsp), %r11
	.loc 1 245 57
	movq	%r8, %rbx
	.loc 1 245 68
	orq 	%r11, %rbx
	.loc 1 245 79
	movq	%r11, %rbp
	.loc 1 245 88
	xorq	%r8, %rbp
	.loc 1 246 2
	andq	%rbp, %rdx
	.loc 1 246 12
	notq	%rdx
	.loc 1 246 22
	andq	%rbx, %rdx
	.loc 1 246 33
	movq	216(%rsp), %rbp
	.loc 1 246 43
	movq	%rbp, %rbx
	.loc 1 246 53
	notq	%rbx
	.loc 1 246 65
	andq	%r15, %rbx
	.loc 1 246 76
	movq	%rbp, %r12
	.loc 1 246 85
	xorq	%r15, %r12
	.loc 1 247 2
	orq 	%r12, %rdx
	.loc 1 247 12
	notq	%rbx
	.loc 1 247 24
	andq	%rdx, %rbx
	.loc 1 247 35
	movq	320(%rsp), %r12
	.loc 1 247 45
	movq	%r12, %rdx
	.loc 1 247 54
	notq	%rdx
	.loc 1 247 64
	andq	%rcx, %rdx
	.loc 1 247 74
	xorq	%r12, %rcx
	.loc 1 247 84
	orq 	%rcx, %rbx
	.loc 1 248 2
	notq	%rdx
	.loc 1 248 12
	andq	%rbx, %rdx
	.loc 1 248 23
	orq 	8(%rsp), %rdx
	.loc 1 248 34
	xorq	72(%rsp), %r14
	.loc 1 248 45
	movq	%rdx, %rcx
	.loc 1 248 54
	notq	%rcx
	.loc 1 248 64
	andq	%r14, %rcx
	.loc 1 248 74
	xorq	72(%rsp), %rcx
	.loc 1 248 85
	xorq	168(%rsp), %r13
	.loc 1 249 2
	orq 	%rdx, %r13
	.loc 1 249 12
	xorq	168(%rsp), %r13
	.loc 1 249 22
	xorq	32(%rsp), %r10
	.loc 1 249 32
	movq	%rdx, %r14
	.loc 1 249 41
	notq	%r14
	.loc 1 249 51
	andq	%r10, %r14
	.loc 1 249 61
	xorq	32(%rsp), %r14
	.loc 1 249 71
	xorq	200(%rsp), %r8
	.loc 1 249 82
	movq	%rdx, %r10
	.loc 1 249 91
	notq	%r10
	.loc 1 250 2
	andq	%r8, %r10
	.loc 1 250 13
	xorq	200(%rsp), %r10
	.loc 1 250 23
	xorq	360(%rsp), %r15
	.loc 1 250 33
	movq	%rdx, %r8
	.loc 1 250 43
	notq	%r8
	.loc 1 250 55
	andq	%r15, %r8
	.loc 1 250 66
	xorq	360(%rsp), %r8
	.loc 1 250 77
	movq	%rdx, %r15
	.loc 1 250 86
	notq	%r15
	.loc 1 251 2
	andq	%r12, %r15
	.loc 1 251 12
	orq 	8(%rsp), %r15
	.loc 1 251 23
	movq	%r12, %rbx
	.loc 1 251 33
	xorq	%rbp, %rbx
	.loc 1 251 44
	movq	%r8, 8(%rsp)
	.loc 1 251 54
	movq	%rdx, %r8
	.loc 1 251 64
	notq	%r8
	.loc 1 251 76
	andq	%rbx, %r8
	.loc 1 251 88
	xorq	%r8, %r12
	.loc 1 252 2
	movq	%rbp, %r8
	.loc 1 252 12
	xorq	%r11, %r8
	.loc 1 252 23
	movq	%rdx, %rbx
	.loc 1 252 33
	notq	%rbx
	.loc 1 252 45
	andq	%r8, %rbx
	.loc 1 252 57
	xorq	%rbx, %rbp
	.loc 1 252 68
	movq	%r11, %r8
	.loc 1 252 78
	xorq	%r9, %r8
	.loc 1 252 89
	orq 	%rdx, %r8
	.loc 1 253 2
	xorq	%r8, %r11
	.loc 1 253 13
	movq	192(%rsp), %rbx
	.loc 1 253 24
	movq	%r9, %r8
	.loc 1 253 34
	xorq	%rbx, %r8
	.loc 1 253 46
	movq	%r10, 192(%rsp)
	.loc 1 253 55
	movq	%rdx, %r10
	.loc 1 253 64
	notq	%r10
	.loc 1 253 74
	andq	%r8, %r10
	.loc 1 253 85
	xorq	%r10, %r9
	.loc 1 254 2
	movq	136(%rsp), %r10
	.loc 1 254 12
	movq	%rbx, %r8
	.loc 1 254 23
	xorq	%r10, %r8
	.loc 1 254 34
	movq	%r14, 136(%rsp)
	.loc 1 254 43
	movq	%rdx, %r14
	.loc 1 254 52
	notq	%r14
	.loc 1 254 62
	andq	%r8, %r14
	.loc 1 254 73
	xorq	%r14, %rbx
	.loc 1 254 84
	movq	%r10, %r14
	.loc 1 255 2
	xorq	208(%rsp), %r14
	.loc 1 255 12
	movq	%rdx, %r8
	.loc 1 255 22
	notq	%r8
	.loc 1 255 34
	andq	%r14, %r8
	.loc 1 255 45
	xorq	%r8, %r10
	.loc 1 255 56
	movq	232(%rsp), %r14
	.loc 1 255 66
	movq	%rdx, %r8
	.loc 1 255 76
	orq 	%r14, %r8
	.loc 1 255 87
	notq	%r8
	.loc 1 256 2
	andq	120(%rsp), %r8
	.loc 1 256 14
	andq	184(%rsp), %r8
	.loc 1 256 25
	andq	(%rsp), %r8
	.loc 1 256 36
	andq	24(%rsp), %r8
	.loc 1 256 47
	andq	16(%rsp), %r8
	.loc 1 256 58
	movq	%rdx, 208(%rsp)
	.loc 1 256 67
	movq	%rbx, %rdx
	.loc 1 256 77
	andq	%r10, %rdx
	.loc 1 256 87
	orq 	%r9, %rdx
	.loc 1 257 2
	andq	%r11, %rdx
	.loc 1 257 12
	movq	%r10, 360(%rsp)
	.loc 1 257 21
	movq	%rbp, %r10
	.loc 1 257 30
	notq	%r10
	.loc 1 257 40
	andq	%rdx, %r10
	.loc 1 257 50
	notq	%r10
	.loc 1 257 60
	andq	%r12, %r10
	.loc 1 257 70
	orq 	%r10, %r15
	.loc 1 257 80
	notq	%r15
	.loc 1 257 90
	andq	%r8, %r15
	.loc 1 258 2
	movq	%rcx, %r10
	.loc 1 258 11
	xorq	%rbx, %r10
	.loc 1 258 22
	notq	%rcx
	.loc 1 258 32
	andq	%rbx, %rcx
	.loc 1 258 43
	movq	%r9, %rdx
	.loc 1 258 52
	xorq	%rcx, %rdx
	.loc 1 258 62
	movq	%r13, %rbx
	.loc 1 258 72
	xorq	%rdx, %rbx
	.loc 1 258 83
	andq	%rcx, %r9
	.loc 1 259 2
	andq	%rdx, %r13
	.loc 1 259 12
	orq 	%r13, %r9
	.loc 1 259 22
	movq	%r11, %rcx
	.loc 1 259 31
	xorq	%r9, %rcx
	.loc 1 259 41
	movq	%rcx, %r13
	.loc 1 259 50
	xorq	136(%rsp), %r13
	.loc 1 259 60
	andq	%r9, %r11
	.loc 1 259 70
	movq	136(%rsp), %r9
	.loc 1 259 79
	notq	%r9
	.loc 1 259 89
	andq	%rcx, %r9
	.loc 1 260 2
	orq 	%r9, %r11
	.loc 1 260 12
	movq	%rbp, %rcx
	.loc 1 260 21
	xorq	%r11, %rcx
	.loc 1 260 31
	movq	%rcx, %r9
	.loc 1 260 40
	xorq	192(%rsp), %r9
	.loc 1 260 50
	notq	%rbp
	.loc 1 260 60
	andq	%r11, %rbp
	.loc 1 260 70
	orq 	192(%rsp), %rcx
	.loc 1 260 80
	notq	%rbp
	.loc 1 260 90
	andq	%rcx, %rbp
	.loc 1 261 2
	xorq	%rbp, %r12
	.loc 1 261 12
	xorq	8(%rsp), %r12
	.loc 1 261 22
	movq	208(%rsp), %rbp
	.loc 1 261 31
	movq	%rbp, %rcx
	.loc 1 261 40
	notq	%rcx
	.loc 1 261 50
	andq	%r14, %rcx
	.loc 1 261 60
	movq	120(%rsp), %r11
	.loc 1 261 70
	movq	%rcx, %rdx
	.loc 1 261 79
	andq	%r11, %rdx
	.loc 1 261 89
	movq	%rcx, %r8
	.loc 1 262 2
	xorq	%rdx, %r8
	.loc 1 262 13
	movq	%r15, 8(%rsp)
	.loc 1 262 22
	movq	%r14, %r15
	.loc 1 262 31
	notq	%r15
	.loc 1 262 41
	andq	%rbp, %r15
	.loc 1 262 51
	movq	%r12, 192(%rsp)
	.loc 1 262 60
	movq	%r11, %r12
	.loc 1 262 69
	andq	%r15, %r12
	.loc 1 262 79
	movq	%r9, 136(%rsp)
	.loc 1 262 88
	movq	%r15, %r9
	.loc 1 263 2
	xorq	%r12, %r9
	.loc 1 263 12
	movq	%r13, 200(%rsp)
	.loc 1 263 31
	xorq	%r15, %r14
	.loc 1 263 41
	movq	%rbx, 32(%rsp)
	.loc 1 263 52
	movq	%r14, %rbx
	.loc 1 263 62
	notq	%rbx
	.loc 1 263 74
	andq	%r11, %rbx
	.loc 1 263 85
	movq	%r10, 168(%rsp)
	.loc 1 264 2
	movq	%r14, %r10
	.loc 1 264 11
	xorq	%rbx, %r10
	.loc 1 264 22
	movq	%rbx, 72(%rsp)
	.loc 1 264 43
	xorq	%r15, %rbp
	.loc 1 264 63
	andq	%rbp, %r11
	.loc 1 264 74
	movq	%rbp, 320(%rsp)
	.loc 1 264 85
	movq	%r8, %rbx
	.loc 1 265 2
	xorq	%r9, %rbx
	.loc 1 265 13
	movq	%r9, %rbp
	.loc 1 265 22
	xorq	%r10, %rbp
	.loc 1 265 32
	movq	%r8, %r13
	.loc 1 265 42
	xorq	%rbp, %r13
	.loc 1 265 52
	movq	%rbp, 216(%rsp)
	.loc 1 265 62
	movq	%r9, %rbp
	.loc 1 265 71
	xorq	%r13, %rbp
	.loc 1 265 81
	movq	%r13, 392(%rsp)
	.loc 1 265 91
	movq	%r10, %r13
	.loc 1 266 2
	xorq	%r11, %r13
	.loc 1 266 12
	movq	%r12, 336(%rsp)
	.loc 1 266 22
	movq	%r8, %r12
	.loc 1 266 32
	xorq	%r13, %r12
	.loc 1 266 42
	movq	%r13, 224(%rsp)
	.loc 1 266 52
	movq	%r9, %r13
	.loc 1 266 61
	xorq	%r12, %r13
	.loc 1 266 71
	movq	%r12, 104(%rsp)
	.loc 1 266 81
	movq	%r8, %r12
	.loc 1 266 91
	xorq	%r13, %r12
	.loc 1 267 2
	movq	%r13, 112(%rsp)
	.loc 1 267 12
	movq	%r10, %r13
	.loc 1 267 21
	xorq	%r12, %r13
	.loc 1 267 31
	movq	%r12, 264(%rsp)
	.loc 1 267 41
	movq	%r8, %r12
	.loc 1 267 51
	xorq	%r13, %r12
	.loc 1 267 61
	movq	%r13, 304(%rsp)
	.loc 1 267 71
	movq	%r9, %r13
	.loc 1 267 80
	xorq	%r12, %r13
	.loc 1 267 90
	movq	%r12, 56(%rsp)
	.loc 1 268 2
	movq	%rcx, %r12
	.loc 1 268 11
	xorq	%r13, %r12
	.loc 1 268 21
	movq	%r13, 96(%rsp)
	.loc 1 268 31
	movq	%r8, %r13
	.loc 1 268 41
	xorq	%r12, %r13
	.loc 1 268 51
	movq	%r12, 272(%rsp)
	.loc 1 268 61
	movq	%r9, %r12
	.loc 1 268 70
	xorq	%r13, %r12
	.loc 1 268 80
	movq	%r13, 344(%rsp)
	.loc 1 268 90
	movq	%r8, %r13
	.loc 1 269 2
	xorq	%r12, %r13
	.loc 1 269 12
	movq	%r12, 128(%rsp)
	.loc 1 269 22
	movq	%r10, %r12
	.loc 1 269 31
	xorq	%r13, %r12
	.loc 1 269 41
	movq	%r13, 296(%rsp)
	.loc 1 269 51
	movq	%r8, %r13
	.loc 1 269 61
	xorq	%r12, %r13
	.loc 1 269 71
	movq	%r12, 248(%rsp)
	.loc 1 269 81
	movq	%r9, %r12
	.loc 1 269 90
	xorq	%r13, %r12
	.loc 1 270 2
	movq	%r13, 352(%rsp)
	.loc 1 270 12
	movq	%r8, %r13
	.loc 1 270 22
	xorq	%r12, %r13
	.loc 1 270 32
	movq	%r12, 288(%rsp)
	.loc 1 270 42
	movq	%r11, %r12
	.loc 1 270 51
	xorq	%r13, %r12
	.loc 1 270 61
	movq	%r13, 328(%rsp)
	.loc 1 270 71
	movq	%r8, %r13
	.loc 1 270 81
	xorq	%r12, %r13
	.loc 1 270 91
	movq	%r12, 64(%rsp)
	.loc 1 271 2
	movq	%r9, %r12
	.loc 1 271 11
	xorq	%r13, %r12
	.loc 1 271 21
	movq	%r13, 240(%rsp)
	.loc 1 271 31
	movq	%r8, %r13
	.loc 1 271 41
	xorq	%r12, %r13
	.loc 1 271 51
	movq	%r12, 312(%rsp)
	.loc 1 271 61
	movq	%r10, %r12
	.loc 1 271 70
	xorq	%r13, %r12
	.loc 1 271 80
	movq	%r13, 384(%rsp)
	.loc 1 271 90
	movq	%r8, %r13
	.loc 1 272 2
	xorq	%r12, %r13
	.loc 1 272 12
	movq	%r13, 256(%rsp)
	.loc 1 272 22
	movq	%r15, %r13
	.loc 1 272 31
	xorq	%r12, %r13
	.loc 1 272 41
	movq	%r12, 40(%rsp)
	.loc 1 272 51
	movq	%r8, %r12
	.loc 1 272 61
	xorq	%r13, %r12
	.loc 1 272 71
	movq	%r15, 80(%rsp)
	.loc 1 272 81
	movq	%r9, %r15
	.loc 1 272 90
	xorq	%r12, %r15
	.loc 1 273 2
	movq	%r13, 48(%rsp)
	.loc 1 273 12
	movq	%r8, %r13
	.loc 1 273 22
	xorq	%r15, %r13
	.loc 1 273 32
	movq	%r15, 376(%rsp)
	.loc 1 273 42
	movq	%r10, %r15
	.loc 1 273 51
	xorq	%r13, %r15
	.loc 1 273 61
	movq	%r13, 368(%rsp)
	.loc 1 273 71
	movq	%r8, %r13
	.loc 1 273 81
	xorq	%r15, %r13
	.loc 1 273 91
	movq	%r15, 160(%rsp)
	.loc 1 274 2
	movq	%r9, %r15
	.loc 1 274 11
	xorq	%r13, %r15
	.loc 1 274 21
	movq	%r12, 152(%rsp)
	.loc 1 274 31
	movq	%r8, %r12
	.loc 1 274 41
	xorq	%r15, %r12
	.loc 1 274 51
	movq	%r15, 400(%rsp)
	.loc 1 274 61
	movq	%r11, %r15
	.loc 1 274 70
	xorq	%r12, %r15
	.loc 1 274 80
	movq	%r12, 408(%rsp)
	.loc 1 274 90
	movq	%r8, %r12
	.loc 1 275 2
	xorq	%r15, %r12
	.loc 1 275 12
	movq	%r15, 416(%rsp)
	.loc 1 275 22
	movq	%r9, %r15
	.loc 1 275 31
	xorq	%r12, %r15
	.loc 1 275 41
	movq	%r12, 424(%rsp)
	.loc 1 275 51
	movq	%r8, %r12
	.loc 1 275 61
	xorq	%r15, %r12
	.loc 1 275 71
	movq	%r15, 432(%rsp)
	.loc 1 275 81
	movq	%r10, %r15
	.loc 1 275 90
	xorq	%r12, %r15
	.loc 1 276 2
	movq	%r12, 440(%rsp)
	.loc 1 276 12
	movq	%r8, %r12
	.loc 1 276 22
	xorq	%r15, %r12
	.loc 1 276 32
	movq	%r15, 448(%rsp)
	.loc 1 276 42
	movq	%r9, %r15
	.loc 1 276 51
	xorq	%r12, %r15
	.loc 1 276 61
	movq	%r12, 456(%rsp)
	.loc 1 276 71
	movq	%r8, %r12
	.loc 1 276 81
	xorq	%r15, %r12
	.loc 1 276 91
	movq	%r15, 464(%rsp)
	.loc 1 277 2
	movq	%rdx, %r15
	.loc 1 277 11
	xorq	%r12, %r15
	.loc 1 277 21
	movq	%r12, 472(%rsp)
	.loc 1 277 31
	movq	%r8, %r12
	.loc 1 277 41
	xorq	%r15, %r12
	.loc 1 277 51
	movq	%r15, 480(%rsp)
	.loc 1 277 61
	movq	%r9, %r15
	.loc 1 277 70
	xorq	%r12, %r15
	.loc 1 277 80
	movq	%r12, 488(%rsp)
	.loc 1 277 90
	movq	%r8, %r12
	.loc 1 278 2
	xorq	%r15, %r12
	.loc 1 278 12
	movq	%r15, 496(%rsp)
	.loc 1 278 22
	movq	%r10, %r15
	.loc 1 278 31
	xorq	%r12, %r15
	.loc 1 278 41
	movq	%r12, 504(%rsp)
	.loc 1 278 51
	movq	%r8, %r12
	.loc 1 278 61
	xorq	%r15, %r12
	.loc 1 278 71
	movq	%r15, 512(%rsp)
	.loc 1 278 81
	movq	%r9, %r15
	.loc 1 278 90
	xorq	%r12, %r15
	.loc 1 279 2
	movq	%r12, 520(%rsp)
	.loc 1 279 12
	movq	%r8, %r12
	.loc 1 279 22
	xorq	%r15, %r12
	.loc 1 279 32
	movq	%r15, 528(%rsp)
	.loc 1 279 42
	movq	%r11, %r15
	.loc 1 279 51
	xorq	%r12, %r15
	.loc 1 279 61
	movq	%r12, 536(%rsp)
	.loc 1 279 71
	movq	%r8, %r12
	.loc 1 279 81
	xorq	%r15, %r12
	.loc 1 279 91
	movq	%r13, 544(%rsp)
	.loc 1 280 2
	movq	%r9, %r13
	.loc 1 280 11
	xorq	%r12, %r13
	.loc 1 280 21
	movq	%r12, 552(%rsp)
	.loc 1 280 31
	movq	%r8, %r12
	.loc 1 280 41
	xorq	%r13, %r12
	.loc 1 280 51
	movq	%r13, 560(%rsp)
	.loc 1 280 61
	movq	%rbp, %r13
	.loc 1 280 70
	xorq	%r12, %r13
	.loc 1 280 80
	movq	%r12, 568(%rsp)
	.loc 1 280 90
	movq	%r9, %r12
	.loc 1 281 2
	xorq	%r13, %r12
	.loc 1 281 12
	movq	%r13, 576(%rsp)
	.loc 1 281 22
	movq	%r14, %r13
	.loc 1 281 31
	xorq	%r15, %r13
	.loc 1 281 41
	movq	%r15, 584(%rsp)
	.loc 1 281 51
	movq	%r8, %r15
	.loc 1 281 61
	xorq	%r13, %r15
	.loc 1 281 71
	movq	%r14, 592(%rsp)
	.loc 1 281 81
	movq	%r9, %r14
	.loc 1 281 90
	xorq	%r15, %r14
	.loc 1 282 2
	movq	%r15, 600(%rsp)
	.loc 1 282 12
	movq	%r8, %r15
	.loc 1 282 22
	xorq	%r14, %r15
	.loc 1 282 32
	movq	%r12, 608(%rsp)
	.loc 1 282 42
	movq	%rbp, %r12
	.loc 1 282 51
	xorq	%r15, %r12
	.loc 1 282 61
	movq	%r15, 616(%rsp)
	.loc 1 282 71
	movq	%r9, %r15
	.loc 1 282 80
	xorq	%r12, %r15
	.loc 1 282 90
	movq	%rbp, 624(%rsp)
	.loc 1 283 2
	movq	%r8, %rbp
	.loc 1 283 12
	xorq	%r15, %rbp
	.loc 1 283 22
	movq	%r15, 632(%rsp)
	.loc 1 283 32
	movq	%r11, %r15
	.loc 1 283 41
	xorq	%rbp, %r15
	.loc 1 283 51
	movq	%r12, 640(%rsp)
	.loc 1 283 61
	movq	%r8, %r12
	.loc 1 283 71
	xorq	%r15, %r12
	.loc 1 283 81
	movq	%r15, 648(%rsp)
	.loc 1 283 91
	movq	%r9, %r15
	.loc 1 284 2
	xorq	%r12, %r15
	.loc 1 284 12
	movq	%r12, 656(%rsp)
	.loc 1 284 22
	movq	%r8, %r12
	.loc 1 284 32
	xorq	%r15, %r12
	.loc 1 284 42
	movq	%r14, 664(%rsp)
	.loc 1 284 52
	movq	%r10, %r14
	.loc 1 284 61
	xorq	%r12, %r14
	.loc 1 284 71
	movq	%r12, 672(%rsp)
	.loc 1 284 81
	movq	%r8, %r12
	.loc 1 284 91
	xorq	%r14, %r12
	.loc 1 285 2
	movq	%r14, 680(%rsp)
	.loc 1 285 12
	movq	%r9, %r14
	.loc 1 285 21
	xorq	%r12, %r14
	.loc 1 285 31
	movq	%r12, 688(%rsp)
	.loc 1 285 41
	movq	%r8, %r12
	.loc 1 285 51
	xorq	%r14, %r12
	.loc 1 285 61
	movq	%r15, 696(%rsp)
	.loc 1 285 71
	movq	%rcx, %r15
	.loc 1 285 80
	xorq	%r12, %r15
	.loc 1 285 90
	movq	%r12, 704(%rsp)
	.loc 1 286 2
	movq	%r9, %r12
	.loc 1 286 11
	xorq	%r15, %r12
	.loc 1 286 21
	movq	%rcx, 712(%rsp)
	.loc 1 286 31
	movq	%r8, %rcx
	.loc 1 286 41
	xorq	%r12, %rcx
	.loc 1 286 51
	movq	%r12, 720(%rsp)
	.loc 1 286 61
	movq	%r10, %r12
	.loc 1 286 70
	xorq	%rcx, %r12
	.loc 1 286 80
	movq	%rcx, 728(%rsp)
	.loc 1 286 90
	movq	%r8, %rcx
	.loc 1 287 2
	xorq	%r12, %rcx
	.loc 1 287 12
	movq	%r12, 736(%rsp)
	.loc 1 287 22
	movq	%r9, %r12
	.loc 1 287 31
	xorq	%rcx, %r12
	.loc 1 287 41
	movq	%rcx, 744(%rsp)
	.loc 1 287 51
	movq	%r8, %rcx
	.loc 1 287 61
	xorq	%r12, %rcx
	.loc 1 287 71
	movq	%r12, 752(%rsp)
	.loc 1 287 81
	movq	%r11, %r12
	.loc 1 287 90
	xorq	%rcx, %r12
	.loc 1 288 2
	movq	%r15, 760(%rsp)
	.loc 1 288 12
	movq	%r8, %r15
	.loc 1 288 22
	xorq	%r12, %r15
	.loc 1 288 32
	movq	%r12, 768(%rsp)
	.loc 1 288 42
	movq	%rbx, %r12
	.loc 1 288 52
	xorq	%r15, %r12
	.loc 1 288 62
	movq	%rcx, 776(%rsp)
	.loc 1 288 72
	movq	%r10, %rcx
	.loc 1 288 81
	xorq	%r12, %rcx
	.loc 1 288 91
	movq	%r12, 784(%rsp)
	.loc 1 289 2
	movq	%r8, %r12
	.loc 1 289 12
	xorq	%rcx, %r12
	.loc 1 289 22
	movq	%r14, 792(%rsp)
	.loc 1 289 32
	movq	%r9, %r14
	.loc 1 289 41
	xorq	%r12, %r14
	.loc 1 289 51
	movq	%r12, 800(%rsp)
	.loc 1 289 62
	movq	%r8, %r12
	.loc 1 289 72
	xorq	%r14, %r12
	.loc 1 289 82
	movq	%r14, 808(%rsp)
	.loc 1 290 2
	movq	336(%rsp), %r14
	.loc 1 290 12
	movq	%r15, 816(%rsp)
	.loc 1 290 23
	movq	%r12, %r15
	.loc 1 290 32
	xorq	%r14, %r15
	.loc 1 290 42
	movq	%r12, 824(%rsp)
	.loc 1 290 53
	movq	%r8, %r12
	.loc 1 290 63
	xorq	%r15, %r12
	.loc 1 290 73
	movq	%r15, 832(%rsp)
	.loc 1 290 84
	movq	%r9, %r15
	.loc 1 291 2
	xorq	%r12, %r15
	.loc 1 291 12
	movq	%r12, 840(%rsp)
	.loc 1 291 23
	movq	%r8, %r12
	.loc 1 291 33
	xorq	%r15, %r12
	.loc 1 291 43
	movq	%r15, 848(%rsp)
	.loc 1 291 54
	movq	%r10, %r15
	.loc 1 291 63
	xorq	%r12, %r15
	.loc 1 291 73
	movq	%r12, 856(%rsp)
	.loc 1 291 84
	movq	%r8, %r12
	.loc 1 292 2
	xorq	%r15, %r12
	.loc 1 292 12
	movq	%r15, 864(%rsp)
	.loc 1 292 23
	movq	%rbx, %r15
	.loc 1 292 33
	xorq	%r12, %r15
	.loc 1 292 43
	movq	%rbx, 872(%rsp)
	.loc 1 292 55
	movq	%r11, %rbx
	.loc 1 292 65
	xorq	%r15, %rbx
	.loc 1 292 76
	movq	%r11, 880(%rsp)
	.loc 1 292 87
	movq	%r8, %r11
	.loc 1 293 2
	xorq	%rbx, %r11
	.loc 1 293 13
	movq	%rbx, 888(%rsp)
	.loc 1 293 25
	movq	%r9, %rbx
	.loc 1 293 35
	xorq	%r11, %rbx
	.loc 1 293 46
	movq	%r11, 896(%rsp)
	.loc 1 293 57
	movq	%r8, %r11
	.loc 1 293 67
	xorq	%rbx, %r11
	.loc 1 293 78
	movq	%r15, 904(%rsp)
	.loc 1 293 89
	movq	%r10, %r15
	.loc 1 294 2
	xorq	%r11, %r15
	.loc 1 294 12
	movq	%r11, 912(%rsp)
	.loc 1 294 23
	movq	%r8, %r11
	.loc 1 294 33
	xorq	%r15, %r11
	.loc 1 294 43
	movq	%r15, 920(%rsp)
	.loc 1 294 54
	movq	%r9, %r15
	.loc 1 294 63
	xorq	%r11, %r15
	.loc 1 294 73
	movq	%r11, 928(%rsp)
	.loc 1 294 84
	movq	%r8, %r11
	.loc 1 295 2
	xorq	%r15, %r11
	.loc 1 295 12
	movq	%r15, 936(%rsp)
	.loc 1 295 23
	movq	%rdx, %r15
	.loc 1 295 32
	xorq	%r11, %r15
	.loc 1 295 42
	movq	%r11, 944(%rsp)
	.loc 1 295 53
	movq	%r8, %r11
	.loc 1 295 63
	xorq	%r15, %r11
	.loc 1 295 73
	movq	%r15, 952(%rsp)
	.loc 1 295 84
	movq	%r9, %r15
	.loc 1 296 2
	xorq	%r11, %r15
	.loc 1 296 12
	movq	%r11, 960(%rsp)
	.loc 1 296 23
	movq	%r8, %r11
	.loc 1 296 33
	xorq	%r15, %r11
	.loc 1 296 43
	movq	%r15, 968(%rsp)
	.loc 1 296 54
	movq	%r10, %r15
	.loc 1 296 63
	xorq	%r11, %r15
	.loc 1 296 73
	movq	%rdx, 976(%rsp)
	.loc 1 296 84
	movq	%r8, %rdx
	.loc 1 297 2
	xorq	%r15, %rdx
	.loc 1 297 12
	movq	%r15, 984(%rsp)
	.loc 1 297 23
	movq	%r9, %r15
	.loc 1 297 32
	xorq	%rdx, %r15
	.loc 1 297 42
	movq	%rdx, 992(%rsp)
	.loc 1 297 53
	movq	%r8, %rdx
	.loc 1 297 63
	xorq	%r15, %rdx
	.loc 1 297 73
	movq	%r15, 1000(%rsp)
	.loc 1 297 84
	movq	%rdx, %r15
	.loc 1 298 2
	xorq	96(%rsp), %r15
	.loc 1 298 13
	movq	%rdx, 1008(%rsp)
	.loc 1 298 24
	movq	%r9, %rdx
	.loc 1 298 33
	xorq	%r15, %rdx
	.loc 1 298 43
	movq	%r15, 1016(%rsp)
	.loc 1 298 54
	movq	%r8, %r15
	.loc 1 298 64
	xorq	%rdx, %r15
	.loc 1 298 74
	movq	%rdx, 1024(%rsp)
	.loc 1 298 85
	movq	%r10, %rdx
	.loc 1 299 2
	xorq	%r15, %rdx
	.loc 1 299 12
	movq	%r10, 1032(%rsp)
	.loc 1 299 23
	movq	%r8, %r10
	.loc 1 299 33
	xorq	%rdx, %r10
	.loc 1 299 43
	movq	%rdx, 1040(%rsp)
	.loc 1 299 54
	movq	%r9, %rdx
	.loc 1 299 63
	xorq	%r10, %rdx
	.loc 1 299 73
	movq	%rdx, 1048(%rsp)
	.loc 1 299 84
	movq	(%rsp), %rdx
	.loc 1 300 2
	movq	%r15, (%rsp)
	.loc 1 300 13
	movq	%rdx, %r15
	.loc 1 300 22
	orq 	184(%rsp), %r15
	.loc 1 300 32
	movq	%r9, 1056(%rsp)
	.loc 1 300 43
	movq	24(%rsp), %r9
	.loc 1 300 52
	movq	%r8, 24(%rsp)
	.loc 1 300 64
	movq	%r15, %r8
	.loc 1 300 74
	orq 	%r9, %r8
	.loc 1 300 85
	movq	16(%rsp), %r14
	.loc 1 301 2
	movq	%r12, 16(%rsp)
	.loc 1 301 13
	movq	%r8, %r12
	.loc 1 301 23
	orq 	%r14, %r12
	.loc 1 301 33
	notq	%r12
	.loc 1 301 43
	movq	%r10, 1064(%rsp)
	.loc 1 301 54
	movq	%r14, %r10
	.loc 1 301 63
	orq 	280(%rsp), %r10
	.loc 1 301 74
	notq	%r10
	.loc 1 301 84
	andq	184(%rsp), %rdx
	.loc 1 302 2
	movq	%r11, 184(%rsp)
	.loc 1 302 11
	movq	%r9, %r11
	.loc 1 302 20
	orq 	%rdx, %r11
	.loc 1 302 30
	movq	%rbx, 1072(%rsp)
	.loc 1 302 40
	movq	%r14, %rbx
	.loc 1 302 50
	orq 	%r11, %rbx
	.loc 1 302 61
	notq	%rbx
	.loc 1 302 73
	movq	%r13, 1080(%rsp)
	.loc 1 302 84
	movq	%r14, %r13
	.loc 1 303 2
	orq 	%r9, %r13
	.loc 1 303 12
	notq	%r13
	.loc 1 303 22
	andq	%r9, %r15
	.loc 1 303 32
	movq	%rcx, 1088(%rsp)
	.loc 1 303 43
	movq	%r14, %rcx
	.loc 1 303 52
	orq 	%r15, %rcx
	.loc 1 303 62
	notq	%rcx
	.loc 1 303 72
	movq	%rcx, 1096(%rsp)
	.loc 1 303 83
	movq	%r14, %rcx
	.loc 1 304 2
	orq 	88(%rsp), %rcx
	.loc 1 304 13
	notq	%rcx
	.loc 1 304 23
	andq	%rdx, %r9
	.loc 1 304 33
	movq	%r14, %rdx
	.loc 1 304 42
	orq 	%r9, %rdx
	.loc 1 304 52
	notq	%rdx
	.loc 1 304 62
	movq	%rdx, 88(%rsp)
	.loc 1 304 71
	movq	%r14, %rdx
	.loc 1 304 80
	notq	%rdx
	.loc 1 304 90
	andq	%r14, %r8
	.loc 1 305 2
	notq	%r8
	.loc 1 305 14
	movq	%r8, 1104(%rsp)
	.loc 1 305 25
	movq	%r14, %r8
	.loc 1 305 35
	andq	280(%rsp), %r8
	.loc 1 305 47
	notq	%r8
	.loc 1 305 59
	andq	%r14, %r11
	.loc 1 305 69
	notq	%r11
	.loc 1 305 79
	movq	%r11, 280(%rsp)
	.loc 1 305 89
	movq	144(%rsp), %r11
	.loc 1 306 2
	notq	%r11
	.loc 1 306 12
	andq	%r14, %r15
	.loc 1 306 22
	notq	%r15
	.loc 1 306 32
	movq	%r15, 144(%rsp)
	.loc 1 306 42
	movq	176(%rsp), %r15
	.loc 1 306 51
	notq	%r15
	.loc 1 306 61
	andq	%r9, %r14
	.loc 1 306 71
	notq	%r14
	.loc 1 306 81
	movq	%r12, %r9
	.loc 1 306 90
	andq	112(%rsp), %r9
	.loc 1 307 2
	xorq	%rbp, %r9
	.loc 1 307 12
	andq	%r10, %r9
	.loc 1 307 22
	xorq	288(%rsp), %r9
	.loc 1 307 33
	notq	%r9
	.loc 1 307 43
	andq	%rbx, %r9
	.loc 1 307 54
	xorq	544(%rsp), %r9
	.loc 1 307 65
	notq	%r9
	.loc 1 307 75
	andq	%r13, %r9
	.loc 1 307 85
	xorq	1088(%rsp), %r9
	.loc 1 308 2
	movq	%rbp, 176(%rsp)
	.loc 1 308 11
	movq	1096(%rsp), %rbp
	.loc 1 308 22
	andq	%rbp, %r9
	.loc 1 308 32
	xorq	1080(%rsp), %r9
	.loc 1 308 44
	andq	%rcx, %r9
	.loc 1 308 54
	xorq	816(%rsp), %r9
	.loc 1 308 66
	notq	%r9
	.loc 1 308 76
	andq	88(%rsp), %r9
	.loc 1 308 86
	xorq	344(%rsp), %r9
	.loc 1 309 2
	andq	%rdx, %r9
	.loc 1 309 12
	xorq	1072(%rsp), %r9
	.loc 1 309 22
	andq	1104(%rsp), %r9
	.loc 1 309 33
	xorq	184(%rsp), %r9
	.loc 1 309 43
	andq	%r8, %r9
	.loc 1 309 54
	xorq	792(%rsp), %r9
	.loc 1 309 65
	andq	280(%rsp), %r9
	.loc 1 309 76
	xorq	1064(%rsp), %r9
	.loc 1 309 88
	notq	%r9
	.loc 1 310 2
	andq	%r11, %r9
	.loc 1 310 12
	xorq	328(%rsp), %r9
	.loc 1 310 23
	andq	144(%rsp), %r9
	.loc 1 310 34
	xorq	16(%rsp), %r9
	.loc 1 310 46
	andq	%r15, %r9
	.loc 1 310 56
	xorq	336(%rsp), %r9
	.loc 1 310 67
	notq	%r9
	.loc 1 310 77
	andq	%r14, %r9
	.loc 1 310 87
	xorq	696(%rsp), %r9
	.loc 1 311 2
	movq	%r9, 1096(%rsp)
	.loc 1 311 11
	movq	224(%rsp), %r9
	.loc 1 311 21
	movq	%r14, 1112(%rsp)
	.loc 1 311 32
	movq	%r9, %r14
	.loc 1 311 41
	notq	%r14
	.loc 1 311 51
	andq	%r12, %r14
	.loc 1 311 61
	movq	384(%rsp), %r9
	.loc 1 311 71
	xorq	%r9, %r14
	.loc 1 311 81
	andq	%r10, %r14
	.loc 1 312 2
	xorq	664(%rsp), %r14
	.loc 1 312 13
	andq	%rbx, %r14
	.loc 1 312 24
	xorq	840(%rsp), %r14
	.loc 1 312 36
	notq	%r14
	.loc 1 312 46
	andq	%r13, %r14
	.loc 1 312 56
	xorq	776(%rsp), %r14
	.loc 1 312 67
	andq	%rbp, %r14
	.loc 1 312 77
	movq	392(%rsp), %r9
	.loc 1 312 87
	xorq	%r9, %r14
	.loc 1 313 2
	andq	%rcx, %r14
	.loc 1 313 12
	xorq	832(%rsp), %r14
	.loc 1 313 24
	movq	88(%rsp), %r9
	.loc 1 313 33
	notq	%r14
	.loc 1 313 43
	andq	%r9, %r14
	.loc 1 313 53
	xorq	608(%rsp), %r14
	.loc 1 313 64
	notq	%r14
	.loc 1 313 74
	andq	%rdx, %r14
	.loc 1 313 84
	xorq	904(%rsp), %r14
	.loc 1 314 2
	notq	%r14
	.loc 1 314 12
	andq	1104(%rsp), %r14
	.loc 1 314 23
	xorq	456(%rsp), %r14
	.loc 1 314 34
	andq	%r8, %r14
	.loc 1 314 45
	xorq	152(%rsp), %r14
	.loc 1 314 56
	notq	%r14
	.loc 1 314 66
	andq	280(%rsp), %r14
	.loc 1 314 77
	xorq	552(%rsp), %r14
	.loc 1 314 88
	andq	%r11, %r14
	.loc 1 315 2
	xorq	24(%rsp), %r14
	.loc 1 315 14
	notq	%r14
	.loc 1 315 24
	andq	144(%rsp), %r14
	.loc 1 315 35
	xorq	1080(%rsp), %r14
	.loc 1 315 47
	andq	%r15, %r14
	.loc 1 315 57
	xorq	56(%rsp), %r14
	.loc 1 315 68
	notq	%r14
	.loc 1 315 78
	andq	1112(%rsp), %r14
	.loc 1 315 90
	movq	%r15, 1120(%rsp)
	.loc 1 316 2
	movq	400(%rsp), %r15
	.loc 1 316 12
	xorq	%r15, %r14
	.loc 1 316 22
	movq	%r14, 1128(%rsp)
	.loc 1 316 33
	movq	848(%rsp), %r14
	.loc 1 316 44
	movq	%r11, 1136(%rsp)
	.loc 1 316 55
	movq	%r12, %r11
	.loc 1 316 64
	andq	%r14, %r11
	.loc 1 316 74
	xorq	240(%rsp), %r11
	.loc 1 316 85
	notq	%r11
	.loc 1 317 2
	andq	%r10, %r11
	.loc 1 317 12
	xorq	696(%rsp), %r11
	.loc 1 317 23
	andq	%rbx, %r11
	.loc 1 317 34
	xorq	1056(%rsp), %r11
	.loc 1 317 46
	andq	%r13, %r11
	.loc 1 317 56
	xorq	(%rsp), %r11
	.loc 1 317 68
	notq	%r11
	.loc 1 317 78
	andq	%rbp, %r11
	.loc 1 317 88
	xorq	696(%rsp), %r11
	.loc 1 318 2
	andq	%rcx, %r11
	.loc 1 318 12
	xorq	408(%rsp), %r11
	.loc 1 318 23
	andq	%r9, %r11
	.loc 1 318 33
	xorq	912(%rsp), %r11
	.loc 1 318 45
	andq	%rdx, %r11
	.loc 1 318 55
	xorq	1072(%rsp), %r11
	.loc 1 318 65
	andq	1104(%rsp), %r11
	.loc 1 318 76
	xorq	48(%rsp), %r11
	.loc 1 318 87
	andq	%r8, %r11
	.loc 1 319 2
	xorq	%r15, %r11
	.loc 1 319 12
	notq	%r11
	.loc 1 319 22
	andq	280(%rsp), %r11
	.loc 1 319 33
	xorq	600(%rsp), %r11
	.loc 1 319 44
	andq	1136(%rsp), %r11
	.loc 1 319 56
	xorq	1048(%rsp), %r11
	.loc 1 319 68
	andq	144(%rsp), %r11
	.loc 1 319 79
	xorq	%r15, %r11
	.loc 1 319 89
	movq	1120(%rsp), %r15
	.loc 1 320 2
	notq	%r11
	.loc 1 320 12
	andq	%r15, %r11
	.loc 1 320 22
	xorq	80(%rsp), %r11
	.loc 1 320 33
	andq	1112(%rsp), %r11
	.loc 1 320 45
	xorq	760(%rsp), %r11
	.loc 1 320 56
	movq	%r11, 1144(%rsp)
	.loc 1 320 67
	movq	120(%rsp), %r11
	.loc 1 320 77
	movq	%r12, %r15
	.loc 1 320 86
	andq	%r11, %r15
	.loc 1 321 2
	xorq	520(%rsp), %r15
	.loc 1 321 13
	andq	%r10, %r15
	.loc 1 321 23
	xorq	912(%rsp), %r15
	.loc 1 321 35
	andq	%rbx, %r15
	.loc 1 321 46
	xorq	%r14, %r15
	.loc 1 321 56
	andq	%r13, %r15
	.loc 1 321 66
	xorq	976(%rsp), %r15
	.loc 1 321 78
	notq	%r15
	.loc 1 321 88
	andq	%rbp, %r15
	.loc 1 322 2
	xorq	608(%rsp), %r15
	.loc 1 322 13
	andq	%rcx, %r15
	.loc 1 322 23
	movq	672(%rsp), %r14
	.loc 1 322 33
	xorq	%r14, %r15
	.loc 1 322 43
	notq	%r15
	.loc 1 322 53
	andq	%r9, %r15
	.loc 1 322 63
	xorq	992(%rsp), %r15
	.loc 1 322 75
	notq	%r15
	.loc 1 322 85
	andq	%rdx, %r15
	.loc 1 323 2
	xorq	56(%rsp), %r15
	.loc 1 323 13
	movq	1104(%rsp), %r11
	.loc 1 323 23
	notq	%r15
	.loc 1 323 33
	andq	%r11, %r15
	.loc 1 323 43
	xorq	264(%rsp), %r15
	.loc 1 323 54
	andq	%r8, %r15
	.loc 1 323 65
	xorq	152(%rsp), %r15
	.loc 1 323 76
	notq	%r15
	.loc 1 323 86
	andq	280(%rsp), %r15
	.loc 1 324 2
	xorq	936(%rsp), %r15
	.loc 1 324 14
	notq	%r15
	.loc 1 324 24
	andq	1136(%rsp), %r15
	.loc 1 324 36
	andq	144(%rsp), %r15
	.loc 1 324 47
	xorq	160(%rsp), %r15
	.loc 1 324 58
	andq	1120(%rsp), %r15
	.loc 1 324 70
	andq	1112(%rsp), %r15
	.loc 1 324 82
	xorq	152(%rsp), %r15
	.loc 1 325 2
	movq	%r15, 1152(%rsp)
	.loc 1 325 13
	movq	%r14, %r15
	.loc 1 325 22
	andq	%r12, %r15
	.loc 1 325 32
	xorq	368(%rsp), %r15
	.loc 1 325 43
	notq	%r15
	.loc 1 325 53
	andq	%r10, %r15
	.loc 1 325 63
	xorq	16(%rsp), %r15
	.loc 1 325 75
	notq	%r15
	.loc 1 325 85
	andq	%rbx, %r15
	.loc 1 326 2
	xorq	968(%rsp), %r15
	.loc 1 326 14
	andq	%r13, %r15
	.loc 1 326 24
	xorq	720(%rsp), %r15
	.loc 1 326 35
	notq	%r15
	.loc 1 326 45
	andq	%rbp, %r15
	.loc 1 326 55
	xorq	656(%rsp), %r15
	.loc 1 326 66
	andq	%rcx, %r15
	.loc 1 326 76
	xorq	640(%rsp), %r15
	.loc 1 326 87
	andq	%r9, %r15
	.loc 1 327 2
	xorq	%r14, %r15
	.loc 1 327 12
	notq	%r15
	.loc 1 327 22
	andq	%rdx, %r15
	.loc 1 327 32
	movq	416(%rsp), %r14
	.loc 1 327 42
	xorq	%r14, %r15
	.loc 1 327 52
	notq	%r15
	.loc 1 327 62
	andq	%r11, %r15
	.loc 1 327 72
	xorq	208(%rsp), %r15
	.loc 1 327 82
	notq	%r15
	.loc 1 328 2
	andq	%r8, %r15
	.loc 1 328 13
	xorq	336(%rsp), %r15
	.loc 1 328 24
	andq	280(%rsp), %r15
	.loc 1 328 35
	xorq	736(%rsp), %r15
	.loc 1 328 46
	notq	%r15
	.loc 1 328 56
	andq	1136(%rsp), %r15
	.loc 1 328 68
	xorq	840(%rsp), %r15
	.loc 1 328 80
	andq	144(%rsp), %r15
	.loc 1 328 91
	xorq	184(%rsp), %r15
	.loc 1 329 2
	andq	1120(%rsp), %r15
	.loc 1 329 14
	xorq	1064(%rsp), %r15
	.loc 1 329 26
	andq	1112(%rsp), %r15
	.loc 1 329 38
	xorq	328(%rsp), %r15
	.loc 1 329 49
	movq	%r15, 1160(%rsp)
	.loc 1 329 60
	movq	880(%rsp), %r15
	.loc 1 329 71
	movq	%r12, %r14
	.loc 1 329 80
	andq	%r15, %r14
	.loc 1 329 90
	xorq	784(%rsp), %r14
	.loc 1 330 2
	andq	%r10, %r14
	.loc 1 330 12
	xorq	40(%rsp), %r14
	.loc 1 330 23
	andq	%rbx, %r14
	.loc 1 330 34
	movq	176(%rsp), %r15
	.loc 1 330 43
	xorq	%r15, %r14
	.loc 1 330 53
	andq	%r13, %r14
	.loc 1 330 63
	xorq	304(%rsp), %r14
	.loc 1 330 74
	notq	%r14
	.loc 1 330 84
	andq	%rbp, %r14
	.loc 1 331 2
	xorq	1040(%rsp), %r14
	.loc 1 331 14
	notq	%r14
	.loc 1 331 24
	andq	%rcx, %r14
	.loc 1 331 34
	xorq	328(%rsp), %r14
	.loc 1 331 45
	andq	%r9, %r14
	.loc 1 331 55
	xorq	480(%rsp), %r14
	.loc 1 331 66
	notq	%r14
	.loc 1 331 76
	andq	%rdx, %r14
	.loc 1 331 86
	xorq	760(%rsp), %r14
	.loc 1 332 2
	notq	%r14
	.loc 1 332 12
	andq	%r11, %r14
	.loc 1 332 22
	xorq	160(%rsp), %r14
	.loc 1 332 33
	notq	%r14
	.loc 1 332 43
	andq	%r8, %r14
	.loc 1 332 54
	xorq	488(%rsp), %r14
	.loc 1 332 65
	notq	%r14
	.loc 1 332 75
	andq	280(%rsp), %r14
	.loc 1 332 86
	xorq	512(%rsp), %r14
	.loc 1 333 2
	notq	%r14
	.loc 1 333 12
	andq	1136(%rsp), %r14
	.loc 1 333 24
	xorq	928(%rsp), %r14
	.loc 1 333 36
	notq	%r14
	.loc 1 333 46
	andq	144(%rsp), %r14
	.loc 1 333 57
	xorq	416(%rsp), %r14
	.loc 1 333 68
	andq	1120(%rsp), %r14
	.loc 1 333 80
	xorq	1056(%rsp), %r14
	.loc 1 334 2
	andq	1112(%rsp), %r14
	.loc 1 334 14
	xorq	24(%rsp), %r14
	.loc 1 334 26
	movq	%r14, 1168(%rsp)
	.loc 1 334 37
	movq	960(%rsp), %r14
	.loc 1 334 48
	movq	%r8, 1176(%rsp)
	.loc 1 334 60
	movq	%r14, %r8
	.loc 1 334 70
	notq	%r8
	.loc 1 334 82
	andq	%r12, %r8
	.loc 1 335 2
	xorq	504(%rsp), %r8
	.loc 1 335 14
	andq	%r10, %r8
	.loc 1 335 25
	xorq	888(%rsp), %r8
	.loc 1 335 38
	andq	%rbx, %r8
	.loc 1 335 50
	xorq	%r15, %r8
	.loc 1 335 61
	andq	%r13, %r8
	.loc 1 335 72
	xorq	392(%rsp), %r8
	.loc 1 335 84
	notq	%r8
	.loc 1 336 2
	andq	%rbp, %r8
	.loc 1 336 13
	xorq	808(%rsp), %r8
	.loc 1 336 26
	andq	%rcx, %r8
	.loc 1 336 37
	xorq	552(%rsp), %r8
	.loc 1 336 49
	notq	%r8
	.loc 1 336 61
	andq	%r9, %r8
	.loc 1 336 72
	xorq	120(%rsp), %r8
	.loc 1 336 84
	andq	%rdx, %r8
	.loc 1 337 2
	xorq	648(%rsp), %r8
	.loc 1 337 14
	notq	%r8
	.loc 1 337 26
	andq	%r11, %r8
	.loc 1 337 37
	xorq	768(%rsp), %r8
	.loc 1 337 49
	movq	1176(%rsp), %r15
	.loc 1 337 60
	andq	%r15, %r8
	.loc 1 337 71
	xorq	712(%rsp), %r8
	.loc 1 337 83
	movq	280(%rsp), %r14
	.loc 1 338 2
	andq	%r14, %r8
	.loc 1 338 13
	xorq	320(%rsp), %r8
	.loc 1 338 25
	notq	%r8
	.loc 1 338 37
	andq	1136(%rsp), %r8
	.loc 1 338 50
	xorq	696(%rsp), %r8
	.loc 1 338 62
	notq	%r8
	.loc 1 338 74
	andq	144(%rsp), %r8
	.loc 1 338 86
	xorq	928(%rsp), %r8
	.loc 1 339 2
	notq	%r8
	.loc 1 339 14
	andq	1120(%rsp), %r8
	.loc 1 339 27
	xorq	904(%rsp), %r8
	.loc 1 339 40
	andq	1112(%rsp), %r8
	.loc 1 339 53
	xorq	728(%rsp), %r8
	.loc 1 339 65
	movq	%r8, 1184(%rsp)
	.loc 1 339 77
	movq	984(%rsp), %r8
	.loc 1 339 89
	movq	%r12, %r14
	.loc 1 340 2
	andq	%r8, %r14
	.loc 1 340 13
	xorq	560(%rsp), %r14
	.loc 1 340 24
	andq	%r10, %r14
	.loc 1 340 34
	movq	992(%rsp), %r8
	.loc 1 340 46
	xorq	%r8, %r14
	.loc 1 340 57
	notq	%r14
	.loc 1 340 67
	andq	%rbx, %r14
	.loc 1 340 78
	xorq	696(%rsp), %r14
	.loc 1 340 89
	notq	%r14
	.loc 1 341 2
	andq	%r13, %r14
	.loc 1 341 12
	xorq	640(%rsp), %r14
	.loc 1 341 23
	notq	%r14
	.loc 1 341 33
	andq	%rbp, %r14
	.loc 1 341 43
	xorq	264(%rsp), %r14
	.loc 1 341 54
	andq	%rcx, %r14
	.loc 1 341 64
	xorq	856(%rsp), %r14
	.loc 1 341 76
	andq	%r9, %r14
	.loc 1 341 86
	xorq	752(%rsp), %r14
	.loc 1 342 2
	andq	%rdx, %r14
	.loc 1 342 12
	movq	344(%rsp), %r8
	.loc 1 342 23
	xorq	%r8, %r14
	.loc 1 342 34
	notq	%r14
	.loc 1 342 44
	andq	%r11, %r14
	.loc 1 342 54
	xorq	712(%rsp), %r14
	.loc 1 342 65
	notq	%r14
	.loc 1 342 75
	andq	%r15, %r14
	.loc 1 342 85
	xorq	520(%rsp), %r14
	.loc 1 343 2
	notq	%r14
	.loc 1 343 12
	andq	280(%rsp), %r14
	.loc 1 343 23
	xorq	368(%rsp), %r14
	.loc 1 343 34
	notq	%r14
	.loc 1 343 44
	andq	1136(%rsp), %r14
	.loc 1 343 56
	xorq	624(%rsp), %r14
	.loc 1 343 67
	andq	144(%rsp), %r14
	.loc 1 343 78
	xorq	920(%rsp), %r14
	.loc 1 344 2
	andq	1120(%rsp), %r14
	.loc 1 344 14
	xorq	688(%rsp), %r14
	.loc 1 344 25
	andq	1112(%rsp), %r14
	.loc 1 344 37
	xorq	736(%rsp), %r14
	.loc 1 344 48
	movq	%r14, 1192(%rsp)
	.loc 1 344 69
	andq	%r12, %r8
	.loc 1 344 79
	xorq	64(%rsp), %r8
	.loc 1 344 90
	andq	%r10, %r8
	.loc 1 345 2
	xorq	864(%rsp), %r8
	.loc 1 345 14
	notq	%r8
	.loc 1 345 24
	andq	%rbx, %r8
	.loc 1 345 35
	xorq	600(%rsp), %r8
	.loc 1 345 46
	notq	%r8
	.loc 1 345 56
	andq	%r13, %r8
	.loc 1 345 66
	xorq	968(%rsp), %r8
	.loc 1 345 78
	notq	%r8
	.loc 1 345 88
	andq	%rbp, %r8
	.loc 1 346 2
	xorq	152(%rsp), %r8
	.loc 1 346 13
	notq	%r8
	.loc 1 346 23
	andq	%rcx, %r8
	.loc 1 346 33
	xorq	376(%rsp), %r8
	.loc 1 346 44
	notq	%r8
	.loc 1 346 54
	andq	%r9, %r8
	.loc 1 346 64
	xorq	448(%rsp), %r8
	.loc 1 346 75
	andq	%rdx, %r8
	.loc 1 346 85
	xorq	232(%rsp), %r8
	.loc 1 347 2
	notq	%r8
	.loc 1 347 12
	andq	%r11, %r8
	.loc 1 347 22
	xorq	208(%rsp), %r8
	.loc 1 347 32
	andq	%r15, %r8
	.loc 1 347 42
	xorq	496(%rsp), %r8
	.loc 1 347 53
	andq	280(%rsp), %r8
	.loc 1 347 64
	xorq	(%rsp), %r8
	.loc 1 347 76
	notq	%r8
	.loc 1 347 86
	andq	1136(%rsp), %r8
	.loc 1 348 2
	xorq	960(%rsp), %r8
	.loc 1 348 14
	notq	%r8
	.loc 1 348 24
	andq	144(%rsp), %r8
	.loc 1 348 35
	xorq	456(%rsp), %r8
	.loc 1 348 46
	andq	1120(%rsp), %r8
	.loc 1 348 58
	xorq	304(%rsp), %r8
	.loc 1 348 69
	notq	%r8
	.loc 1 348 79
	andq	1112(%rsp), %r8
	.loc 1 349 2
	xorq	16(%rsp), %r8
	.loc 1 349 14
	movq	%r8, 1200(%rsp)
	.loc 1 349 25
	movq	80(%rsp), %r14
	.loc 1 349 35
	movq	%r12, %r8
	.loc 1 349 45
	andq	%r14, %r8
	.loc 1 349 56
	xorq	520(%rsp), %r8
	.loc 1 349 68
	andq	%r10, %r8
	.loc 1 349 79
	xorq	632(%rsp), %r8
	.loc 1 350 2
	andq	%rbx, %r8
	.loc 1 350 14
	movq	128(%rsp), %r14
	.loc 1 350 24
	xorq	%r14, %r8
	.loc 1 350 35
	notq	%r8
	.loc 1 350 47
	andq	%r13, %r8
	.loc 1 350 58
	xorq	528(%rsp), %r8
	.loc 1 350 70
	notq	%r8
	.loc 1 350 82
	andq	%rbp, %r8
	.loc 1 351 2
	xorq	160(%rsp), %r8
	.loc 1 351 14
	notq	%r8
	.loc 1 351 26
	andq	%rcx, %r8
	.loc 1 351 37
	xorq	120(%rsp), %r8
	.loc 1 351 49
	notq	%r8
	.loc 1 351 61
	andq	%r9, %r8
	.loc 1 351 72
	xorq	1088(%rsp), %r8
	.loc 1 351 85
	andq	%rdx, %r8
	.loc 1 352 2
	xorq	176(%rsp), %r8
	.loc 1 352 13
	andq	%r11, %r8
	.loc 1 352 24
	xorq	512(%rsp), %r8
	.loc 1 352 36
	andq	%r15, %r8
	.loc 1 352 47
	xorq	232(%rsp), %r8
	.loc 1 352 59
	andq	280(%rsp), %r8
	.loc 1 352 71
	xorq	888(%rsp), %r8
	.loc 1 352 84
	notq	%r8
	.loc 1 353 2
	andq	1136(%rsp), %r8
	.loc 1 353 15
	xorq	344(%rsp), %r8
	.loc 1 353 27
	andq	144(%rsp), %r8
	.loc 1 353 39
	xorq	904(%rsp), %r8
	.loc 1 353 52
	andq	1120(%rsp), %r8
	.loc 1 353 65
	xorq	720(%rsp), %r8
	.loc 1 353 77
	andq	1112(%rsp), %r8
	.loc 1 354 2
	xorq	768(%rsp), %r8
	.loc 1 354 14
	movq	%r8, 1208(%rsp)
	.loc 1 354 26
	movq	184(%rsp), %r14
	.loc 1 354 46
	notq	%r14
	.loc 1 354 56
	andq	%r12, %r14
	.loc 1 354 66
	xorq	336(%rsp), %r14
	.loc 1 354 77
	notq	%r14
	.loc 1 354 87
	andq	%r10, %r14
	.loc 1 355 2
	xorq	960(%rsp), %r14
	.loc 1 355 14
	notq	%r14
	.loc 1 355 24
	andq	%rbx, %r14
	.loc 1 355 35
	movq	368(%rsp), %r8
	.loc 1 355 46
	xorq	%r8, %r14
	.loc 1 355 57
	andq	%r13, %r14
	.loc 1 355 67
	xorq	1008(%rsp), %r14
	.loc 1 355 79
	notq	%r14
	.loc 1 355 89
	andq	%rbp, %r14
	.loc 1 356 2
	xorq	%r8, %r14
	.loc 1 356 13
	notq	%r14
	.loc 1 356 23
	andq	%rcx, %r14
	.loc 1 356 33
	notq	%r14
	.loc 1 356 43
	andq	%r9, %r14
	.loc 1 356 53
	xorq	728(%rsp), %r14
	.loc 1 356 64
	andq	%rdx, %r14
	.loc 1 356 74
	xorq	392(%rsp), %r14
	.loc 1 356 85
	andq	%r11, %r14
	.loc 1 357 2
	xorq	992(%rsp), %r14
	.loc 1 357 14
	notq	%r14
	.loc 1 357 24
	andq	%r15, %r14
	.loc 1 357 34
	xorq	576(%rsp), %r14
	.loc 1 357 45
	andq	280(%rsp), %r14
	.loc 1 357 56
	xorq	536(%rsp), %r14
	.loc 1 357 67
	notq	%r14
	.loc 1 357 77
	andq	1136(%rsp), %r14
	.loc 1 357 89
	movq	128(%rsp), %r8
	.loc 1 358 2
	xorq	%r8, %r14
	.loc 1 358 13
	notq	%r14
	.loc 1 358 23
	andq	144(%rsp), %r14
	.loc 1 358 34
	xorq	472(%rsp), %r14
	.loc 1 358 45
	notq	%r14
	.loc 1 358 55
	andq	1120(%rsp), %r14
	.loc 1 358 67
	xorq	792(%rsp), %r14
	.loc 1 358 78
	notq	%r14
	.loc 1 358 88
	andq	1112(%rsp), %r14
	.loc 1 359 2
	xorq	976(%rsp), %r14
	.loc 1 359 14
	movq	%r14, 1216(%rsp)
	.loc 1 359 25
	movq	56(%rsp), %r14
	.loc 1 359 35
	movq	%r12, %r8
	.loc 1 359 45
	andq	%r14, %r8
	.loc 1 359 56
	xorq	768(%rsp), %r8
	.loc 1 359 68
	andq	%r10, %r8
	.loc 1 359 79
	xorq	1064(%rsp), %r8
	.loc 1 360 2
	notq	%r8
	.loc 1 360 14
	andq	%rbx, %r8
	.loc 1 360 26
	xorq	592(%rsp), %r8
	.loc 1 360 38
	notq	%r8
	.loc 1 360 50
	andq	%r13, %r8
	.loc 1 360 61
	movq	544(%rsp), %r14
	.loc 1 360 71
	xorq	%r14, %r8
	.loc 1 360 82
	notq	%r8
	.loc 1 361 2
	andq	%rbp, %r8
	.loc 1 361 13
	xorq	528(%rsp), %r8
	.loc 1 361 25
	andq	%rcx, %r8
	.loc 1 361 36
	xorq	728(%rsp), %r8
	.loc 1 361 48
	notq	%r8
	.loc 1 361 60
	andq	%r9, %r8
	.loc 1 361 71
	xorq	352(%rsp), %r8
	.loc 1 361 83
	andq	%rdx, %r8
	.loc 1 362 2
	xorq	288(%rsp), %r8
	.loc 1 362 14
	andq	%r11, %r8
	.loc 1 362 25
	xorq	1000(%rsp), %r8
	.loc 1 362 38
	andq	%r15, %r8
	.loc 1 362 49
	movq	128(%rsp), %r15
	.loc 1 362 59
	xorq	%r15, %r8
	.loc 1 362 70
	andq	280(%rsp), %r8
	.loc 1 362 82
	xorq	%r14, %r8
	.loc 1 363 2
	andq	1136(%rsp), %r8
	.loc 1 363 15
	xorq	744(%rsp), %r8
	.loc 1 363 27
	notq	%r8
	.loc 1 363 39
	andq	144(%rsp), %r8
	.loc 1 363 51
	xorq	%r15, %r8
	.loc 1 363 62
	andq	1120(%rsp), %r8
	.loc 1 363 75
	xorq	16(%rsp), %r8
	.loc 1 363 88
	andq	1112(%rsp), %r8
	.loc 1 364 2
	xorq	824(%rsp), %r8
	.loc 1 364 15
	movq	%r8, 1224(%rsp)
	.loc 1 364 27
	movq	944(%rsp), %r14
	.loc 1 364 49
	notq	%r14
	.loc 1 364 59
	andq	%r12, %r14
	.loc 1 364 69
	movq	864(%rsp), %r8
	.loc 1 364 81
	xorq	%r8, %r14
	.loc 1 365 2
	andq	%r10, %r14
	.loc 1 365 12
	xorq	712(%rsp), %r14
	.loc 1 365 23
	andq	%rbx, %r14
	.loc 1 365 34
	xorq	760(%rsp), %r14
	.loc 1 365 45
	notq	%r14
	.loc 1 365 55
	andq	%r13, %r14
	.loc 1 365 65
	xorq	568(%rsp), %r14
	.loc 1 365 76
	notq	%r14
	.loc 1 365 86
	andq	%rbp, %r14
	.loc 1 366 2
	xorq	584(%rsp), %r14
	.loc 1 366 13
	notq	%r14
	.loc 1 366 23
	andq	%rcx, %r14
	.loc 1 366 33
	movq	616(%rsp), %r8
	.loc 1 366 44
	xorq	%r8, %r14
	.loc 1 366 55
	andq	%r9, %r14
	.loc 1 366 65
	xorq	%r15, %r14
	.loc 1 366 75
	notq	%r14
	.loc 1 366 85
	andq	%rdx, %r14
	.loc 1 367 2
	xorq	488(%rsp), %r14
	.loc 1 367 13
	andq	%r11, %r14
	.loc 1 367 23
	xorq	80(%rsp), %r14
	.loc 1 367 34
	movq	1176(%rsp), %r15
	.loc 1 367 45
	andq	%r15, %r14
	.loc 1 367 55
	xorq	368(%rsp), %r14
	.loc 1 367 66
	notq	%r14
	.loc 1 367 76
	andq	280(%rsp), %r14
	.loc 1 367 87
	xorq	424(%rsp), %r14
	.loc 1 368 2
	notq	%r14
	.loc 1 368 12
	andq	1136(%rsp), %r14
	.loc 1 368 24
	xorq	216(%rsp), %r14
	.loc 1 368 35
	notq	%r14
	.loc 1 368 45
	andq	144(%rsp), %r14
	.loc 1 368 56
	xorq	640(%rsp), %r14
	.loc 1 368 67
	notq	%r14
	.loc 1 368 77
	andq	1120(%rsp), %r14
	.loc 1 368 89
	xorq	(%rsp), %r14
	.loc 1 369 2
	andq	1112(%rsp), %r14
	.loc 1 369 14
	xorq	512(%rsp), %r14
	.loc 1 369 25
	movq	%r14, 1232(%rsp)
	.loc 1 369 36
	movq	872(%rsp), %r14
	.loc 1 369 47
	movq	%r12, %r8
	.loc 1 369 57
	andq	%r14, %r8
	.loc 1 369 68
	xorq	584(%rsp), %r8
	.loc 1 369 80
	notq	%r8
	.loc 1 370 2
	andq	%r10, %r8
	.loc 1 370 13
	xorq	992(%rsp), %r8
	.loc 1 370 26
	notq	%r8
	.loc 1 370 38
	andq	%rbx, %r8
	.loc 1 370 50
	xorq	120(%rsp), %r8
	.loc 1 370 62
	notq	%r8
	.loc 1 370 74
	andq	%r13, %r8
	.loc 1 370 85
	xorq	312(%rsp), %r8
	.loc 1 371 2
	andq	%rbp, %r8
	.loc 1 371 13
	xorq	120(%rsp), %r8
	.loc 1 371 25
	andq	%rcx, %r8
	.loc 1 371 36
	movq	232(%rsp), %r14
	.loc 1 371 46
	xorq	%r14, %r8
	.loc 1 371 57
	andq	%r9, %r8
	.loc 1 371 68
	xorq	160(%rsp), %r8
	.loc 1 371 80
	andq	%rdx, %r8
	.loc 1 372 2
	xorq	104(%rsp), %r8
	.loc 1 372 14
	andq	%r11, %r8
	.loc 1 372 25
	xorq	368(%rsp), %r8
	.loc 1 372 37
	notq	%r8
	.loc 1 372 49
	andq	%r15, %r8
	.loc 1 372 60
	xorq	544(%rsp), %r8
	.loc 1 372 72
	movq	280(%rsp), %r14
	.loc 1 372 82
	andq	%r14, %r8
	.loc 1 373 2
	xorq	904(%rsp), %r8
	.loc 1 373 15
	notq	%r8
	.loc 1 373 27
	andq	1136(%rsp), %r8
	.loc 1 373 40
	xorq	384(%rsp), %r8
	.loc 1 373 52
	notq	%r8
	.loc 1 373 64
	andq	144(%rsp), %r8
	.loc 1 373 76
	xorq	552(%rsp), %r8
	.loc 1 373 88
	andq	1120(%rsp), %r8
	.loc 1 374 2
	xorq	856(%rsp), %r8
	.loc 1 374 15
	notq	%r8
	.loc 1 374 27
	andq	1112(%rsp), %r8
	.loc 1 374 40
	xorq	616(%rsp), %r8
	.loc 1 374 52
	movq	%r8, 1240(%rsp)
	.loc 1 374 64
	movq	1072(%rsp), %r14
	.loc 1 374 84
	notq	%r14
	.loc 1 375 2
	andq	%r12, %r14
	.loc 1 375 12
	xorq	480(%rsp), %r14
	.loc 1 375 23
	notq	%r14
	.loc 1 375 33
	andq	%r10, %r14
	.loc 1 375 43
	xorq	568(%rsp), %r14
	.loc 1 375 54
	andq	%rbx, %r14
	.loc 1 375 65
	xorq	376(%rsp), %r14
	.loc 1 375 76
	andq	%r13, %r14
	.loc 1 375 86
	xorq	64(%rsp), %r14
	.loc 1 376 2
	notq	%r14
	.loc 1 376 12
	andq	%rbp, %r14
	.loc 1 376 22
	movq	680(%rsp), %r8
	.loc 1 376 33
	xorq	%r8, %r14
	.loc 1 376 44
	notq	%r14
	.loc 1 376 54
	andq	%rcx, %r14
	.loc 1 376 64
	xorq	376(%rsp), %r14
	.loc 1 376 75
	andq	%r9, %r14
	.loc 1 376 85
	xorq	1032(%rsp), %r14
	.loc 1 377 2
	andq	%rdx, %r14
	.loc 1 377 12
	xorq	40(%rsp), %r14
	.loc 1 377 23
	notq	%r14
	.loc 1 377 33
	andq	%r11, %r14
	.loc 1 377 43
	xorq	408(%rsp), %r14
	.loc 1 377 54
	andq	%r15, %r14
	.loc 1 377 64
	xorq	488(%rsp), %r14
	.loc 1 377 75
	andq	280(%rsp), %r14
	.loc 1 377 86
	xorq	736(%rsp), %r14
	.loc 1 378 2
	notq	%r14
	.loc 1 378 12
	andq	1136(%rsp), %r14
	.loc 1 378 24
	movq	1056(%rsp), %r8
	.loc 1 378 36
	xorq	%r8, %r14
	.loc 1 378 47
	andq	144(%rsp), %r14
	.loc 1 378 58
	xorq	616(%rsp), %r14
	.loc 1 378 69
	notq	%r14
	.loc 1 378 79
	andq	1120(%rsp), %r14
	.loc 1 379 2
	andq	1112(%rsp), %r14
	.loc 1 379 14
	movq	296(%rsp), %r8
	.loc 1 379 25
	xorq	%r8, %r14
	.loc 1 379 36
	movq	%r14, 1032(%rsp)
	.loc 1 379 47
	movq	784(%rsp), %r14
	.loc 1 379 57
	movq	%r12, %r15
	.loc 1 379 66
	andq	%r14, %r15
	.loc 1 379 76
	xorq	720(%rsp), %r15
	.loc 1 379 87
	andq	%r10, %r15
	.loc 1 380 2
	xorq	448(%rsp), %r15
	.loc 1 380 13
	notq	%r15
	.loc 1 380 23
	andq	%rbx, %r15
	.loc 1 380 34
	xorq	%r8, %r15
	.loc 1 380 45
	andq	%r13, %r15
	.loc 1 380 55
	xorq	952(%rsp), %r15
	.loc 1 380 67
	notq	%r15
	.loc 1 380 77
	andq	%rbp, %r15
	.loc 1 380 87
	xorq	912(%rsp), %r15
	.loc 1 381 2
	notq	%r15
	.loc 1 381 12
	andq	%rcx, %r15
	.loc 1 381 22
	xorq	712(%rsp), %r15
	.loc 1 381 33
	andq	%r9, %r15
	.loc 1 381 43
	xorq	832(%rsp), %r15
	.loc 1 381 55
	andq	%rdx, %r15
	.loc 1 381 65
	xorq	368(%rsp), %r15
	.loc 1 381 76
	andq	%r11, %r15
	.loc 1 381 86
	xorq	%r8, %r15
	.loc 1 382 2
	movq	1176(%rsp), %r8
	.loc 1 382 14
	andq	%r8, %r15
	.loc 1 382 25
	xorq	696(%rsp), %r15
	.loc 1 382 36
	movq	280(%rsp), %r14
	.loc 1 382 46
	notq	%r15
	.loc 1 382 56
	andq	%r14, %r15
	.loc 1 382 66
	xorq	792(%rsp), %r15
	.loc 1 382 77
	andq	1136(%rsp), %r15
	.loc 1 382 89
	xorq	408(%rsp), %r15
	.loc 1 383 2
	andq	144(%rsp), %r15
	.loc 1 383 13
	xorq	176(%rsp), %r15
	.loc 1 383 23
	andq	1120(%rsp), %r15
	.loc 1 383 35
	xorq	232(%rsp), %r15
	.loc 1 383 46
	notq	%r15
	.loc 1 383 56
	andq	1112(%rsp), %r15
	.loc 1 383 68
	xorq	1056(%rsp), %r15
	.loc 1 383 80
	movq	%r15, 1176(%rsp)
	.loc 1 384 2
	movq	1056(%rsp), %r15
	.loc 1 384 13
	andq	%r15, %r12
	.loc 1 384 23
	xorq	576(%rsp), %r12
	.loc 1 384 34
	notq	%r12
	.loc 1 384 44
	andq	%r10, %r12
	.loc 1 384 54
	xorq	680(%rsp), %r12
	.loc 1 384 65
	notq	%r12
	.loc 1 384 75
	andq	%rbx, %r12
	.loc 1 384 86
	xorq	904(%rsp), %r12
	.loc 1 385 2
	andq	%r13, %r12
	.loc 1 385 12
	xorq	1080(%rsp), %r12
	.loc 1 385 24
	notq	%r12
	.loc 1 385 34
	andq	%rbp, %r12
	.loc 1 385 44
	xorq	840(%rsp), %r12
	.loc 1 385 56
	notq	%r12
	.loc 1 385 66
	andq	%rcx, %r12
	.loc 1 385 76
	xorq	232(%rsp), %r12
	.loc 1 385 87
	notq	%r12
	.loc 1 386 2
	andq	%r9, %r12
	.loc 1 386 12
	movq	128(%rsp), %r9
	.loc 1 386 22
	xorq	%r9, %r12
	.loc 1 386 32
	andq	%rdx, %r12
	.loc 1 386 42
	xorq	600(%rsp), %r12
	.loc 1 386 53
	notq	%r12
	.loc 1 386 63
	andq	%r11, %r12
	.loc 1 386 73
	xorq	1016(%rsp), %r12
	.loc 1 386 85
	notq	%r12
	.loc 1 387 2
	andq	%r8, %r12
	.loc 1 387 13
	xorq	840(%rsp), %r12
	.loc 1 387 25
	notq	%r12
	.loc 1 387 35
	andq	%r14, %r12
	.loc 1 387 45
	xorq	%r9, %r12
	.loc 1 387 55
	andq	1136(%rsp), %r12
	.loc 1 387 67
	xorq	%r9, %r12
	.loc 1 387 77
	movq	144(%rsp), %r9
	.loc 1 387 87
	notq	%r12
	.loc 1 388 2
	andq	%r9, %r12
	.loc 1 388 12
	xorq	752(%rsp), %r12
	.loc 1 388 23
	andq	1120(%rsp), %r12
	.loc 1 388 35
	xorq	512(%rsp), %r12
	.loc 1 388 46
	notq	%r12
	.loc 1 388 56
	andq	1112(%rsp), %r12
	.loc 1 388 68
	xorq	400(%rsp), %r12
	.loc 1 388 79
	movq	%r12, 1248(%rsp)
	.loc 1 388 90
	movq	240(%rsp), %r9
	.loc 1 389 11
	notq	%r9
	.loc 1 389 21
	andq	%r10, %r9
	.loc 1 389 31
	xorq	928(%rsp), %r9
	.loc 1 389 43
	notq	%r9
	.loc 1 389 53
	andq	%rbx, %r9
	.loc 1 389 64
	xorq	696(%rsp), %r9
	.loc 1 389 75
	notq	%r9
	.loc 1 389 85
	andq	%r13, %r9
	.loc 1 390 2
	xorq	%r15, %r9
	.loc 1 390 12
	notq	%r9
	.loc 1 390 22
	andq	%rbp, %r9
	.loc 1 390 32
	movq	848(%rsp), %r12
	.loc 1 390 43
	xorq	%r12, %r9
	.loc 1 390 53
	andq	%rcx, %r9
	.loc 1 390 63
	xorq	464(%rsp), %r9
	.loc 1 390 74
	movq	88(%rsp), %r15
	.loc 1 390 83
	andq	%r15, %r9
	.loc 1 391 2
	xorq	648(%rsp), %r9
	.loc 1 391 13
	notq	%r9
	.loc 1 391 23
	andq	%rdx, %r9
	.loc 1 391 33
	xorq	864(%rsp), %r9
	.loc 1 391 45
	notq	%r9
	.loc 1 391 55
	andq	%r11, %r9
	.loc 1 391 65
	xorq	744(%rsp), %r9
	.loc 1 391 76
	notq	%r9
	.loc 1 391 86
	andq	%r8, %r9
	.loc 1 392 2
	xorq	(%rsp), %r9
	.loc 1 392 14
	notq	%r9
	.loc 1 392 24
	andq	%r14, %r9
	.loc 1 392 34
	xorq	680(%rsp), %r9
	.loc 1 392 45
	movq	1136(%rsp), %r12
	.loc 1 392 56
	notq	%r9
	.loc 1 392 66
	andq	%r12, %r9
	.loc 1 392 76
	xorq	632(%rsp), %r9
	.loc 1 392 87
	andq	144(%rsp), %r9
	.loc 1 393 2
	xorq	896(%rsp), %r9
	.loc 1 393 14
	andq	1120(%rsp), %r9
	.loc 1 393 26
	xorq	152(%rsp), %r9
	.loc 1 393 37
	notq	%r9
	.loc 1 393 47
	andq	1112(%rsp), %r9
	.loc 1 393 59
	xorq	728(%rsp), %r9
	.loc 1 393 70
	movq	%r9, 88(%rsp)
	.loc 1 393 81
	movq	496(%rsp), %r9
	.loc 1 393 91
	movq	%r10, %r12
	.loc 1 394 2
	andq	%r9, %r12
	.loc 1 394 12
	movq	1000(%rsp), %r9
	.loc 1 394 23
	xorq	%r9, %r12
	.loc 1 394 33
	notq	%r12
	.loc 1 394 43
	andq	%rbx, %r12
	.loc 1 394 54
	xorq	760(%rsp), %r12
	.loc 1 394 65
	notq	%r12
	.loc 1 394 75
	andq	%r13, %r12
	.loc 1 394 85
	xorq	432(%rsp), %r12
	.loc 1 395 2
	notq	%r12
	.loc 1 395 12
	andq	%rbp, %r12
	.loc 1 395 22
	xorq	512(%rsp), %r12
	.loc 1 395 33
	notq	%r12
	.loc 1 395 43
	andq	%rcx, %r12
	.loc 1 395 53
	xorq	896(%rsp), %r12
	.loc 1 395 65
	notq	%r12
	.loc 1 395 75
	andq	%r15, %r12
	.loc 1 395 85
	xorq	608(%rsp), %r12
	.loc 1 396 2
	andq	%rdx, %r12
	.loc 1 396 12
	xorq	440(%rsp), %r12
	.loc 1 396 23
	andq	%r11, %r12
	.loc 1 396 33
	xorq	576(%rsp), %r12
	.loc 1 396 44
	andq	%r8, %r12
	.loc 1 396 55
	xorq	%r9, %r12
	.loc 1 396 65
	notq	%r12
	.loc 1 396 75
	andq	%r14, %r12
	.loc 1 396 85
	xorq	1088(%rsp), %r12
	.loc 1 397 2
	andq	1136(%rsp), %r12
	.loc 1 397 14
	xorq	1072(%rsp), %r12
	.loc 1 397 24
	notq	%r12
	.loc 1 397 34
	andq	144(%rsp), %r12
	.loc 1 397 45
	xorq	72(%rsp), %r12
	.loc 1 397 56
	andq	1120(%rsp), %r12
	.loc 1 397 68
	xorq	1080(%rsp), %r12
	.loc 1 397 80
	notq	%r12
	.loc 1 398 2
	andq	1112(%rsp), %r12
	.loc 1 398 14
	xorq	272(%rsp), %r12
	.loc 1 398 25
	movq	%r12, 1256(%rsp)
	.loc 1 398 36
	movq	%r9, %r12
	.loc 1 398 45
	notq	%r12
	.loc 1 398 55
	andq	%r10, %r12
	.loc 1 398 65
	xorq	256(%rsp), %r12
	.loc 1 398 76
	notq	%r12
	.loc 1 398 86
	andq	%rbx, %r12
	.loc 1 399 2
	xorq	424(%rsp), %r12
	.loc 1 399 13
	andq	%r13, %r12
	.loc 1 399 23
	xorq	464(%rsp), %r12
	.loc 1 399 34
	andq	%rbp, %r12
	.loc 1 399 44
	xorq	624(%rsp), %r12
	.loc 1 399 55
	notq	%r12
	.loc 1 399 65
	andq	%rcx, %r12
	.loc 1 399 75
	xorq	656(%rsp), %r12
	.loc 1 399 86
	notq	%r12
	.loc 1 400 2
	andq	%r15, %r12
	.loc 1 400 12
	movq	1024(%rsp), %r9
	.loc 1 400 23
	xorq	%r9, %r12
	.loc 1 400 33
	andq	%rdx, %r12
	.loc 1 400 43
	xorq	816(%rsp), %r12
	.loc 1 400 55
	andq	%r11, %r12
	.loc 1 400 65
	xorq	976(%rsp), %r12
	.loc 1 400 77
	andq	%r8, %r12
	.loc 1 400 88
	xorq	896(%rsp), %r12
	.loc 1 401 2
	andq	%r14, %r12
	.loc 1 401 12
	xorq	776(%rsp), %r12
	.loc 1 401 23
	andq	1136(%rsp), %r12
	.loc 1 401 35
	xorq	584(%rsp), %r12
	.loc 1 401 46
	notq	%r12
	.loc 1 401 56
	andq	144(%rsp), %r12
	.loc 1 401 67
	xorq	880(%rsp), %r12
	.loc 1 401 79
	andq	1120(%rsp), %r12
	.loc 1 402 2
	xorq	336(%rsp), %r12
	.loc 1 402 13
	andq	1112(%rsp), %r12
	.loc 1 402 25
	xorq	872(%rsp), %r12
	.loc 1 402 37
	movq	%r12, 1264(%rsp)
	.loc 1 402 48
	movq	992(%rsp), %r12
	.loc 1 402 68
	notq	%r12
	.loc 1 402 78
	andq	%r10, %r12
	.loc 1 402 88
	xorq	392(%rsp), %r12
	.loc 1 403 2
	andq	%rbx, %r12
	.loc 1 403 13
	xorq	528(%rsp), %r12
	.loc 1 403 24
	andq	%r13, %r12
	.loc 1 403 34
	xorq	1072(%rsp), %r12
	.loc 1 403 44
	andq	%rbp, %r12
	.loc 1 403 54
	xorq	848(%rsp), %r12
	.loc 1 403 66
	notq	%r12
	.loc 1 403 76
	andq	%rcx, %r12
	.loc 1 403 86
	xorq	%r9, %r12
	.loc 1 404 2
	notq	%r12
	.loc 1 404 12
	andq	%r15, %r12
	.loc 1 404 22
	xorq	288(%rsp), %r12
	.loc 1 404 33
	notq	%r12
	.loc 1 404 43
	andq	%rdx, %r12
	.loc 1 404 53
	xorq	920(%rsp), %r12
	.loc 1 404 65
	notq	%r12
	.loc 1 404 75
	andq	%r11, %r12
	.loc 1 404 85
	xorq	80(%rsp), %r12
	.loc 1 405 2
	notq	%r12
	.loc 1 405 12
	andq	%r8, %r12
	.loc 1 405 23
	xorq	256(%rsp), %r12
	.loc 1 405 34
	movq	280(%rsp), %r9
	.loc 1 405 44
	andq	%r9, %r12
	.loc 1 405 54
	xorq	288(%rsp), %r12
	.loc 1 405 65
	andq	1136(%rsp), %r12
	.loc 1 405 77
	xorq	152(%rsp), %r12
	.loc 1 405 88
	andq	144(%rsp), %r12
	.loc 1 406 2
	xorq	648(%rsp), %r12
	.loc 1 406 13
	notq	%r12
	.loc 1 406 23
	andq	1120(%rsp), %r12
	.loc 1 406 35
	xorq	472(%rsp), %r12
	.loc 1 406 46
	notq	%r12
	.loc 1 406 56
	andq	1112(%rsp), %r12
	.loc 1 406 68
	xorq	184(%rsp), %r12
	.loc 1 406 78
	movq	%r12, 280(%rsp)
	.loc 1 406 89
	movq	104(%rsp), %r14
	.loc 1 407 2
	movq	%r14, %r12
	.loc 1 407 11
	notq	%r12
	.loc 1 407 21
	andq	%r10, %r12
	.loc 1 407 31
	xorq	728(%rsp), %r12
	.loc 1 407 42
	notq	%r12
	.loc 1 407 52
	andq	%rbx, %r12
	.loc 1 407 63
	xorq	552(%rsp), %r12
	.loc 1 407 74
	notq	%r12
	.loc 1 407 84
	andq	%r13, %r12
	.loc 1 408 2
	xorq	736(%rsp), %r12
	.loc 1 408 13
	andq	%rbp, %r12
	.loc 1 408 23
	xorq	856(%rsp), %r12
	.loc 1 408 35
	notq	%r12
	.loc 1 408 45
	andq	%rcx, %r12
	.loc 1 408 55
	xorq	%r14, %r12
	.loc 1 408 65
	notq	%r12
	.loc 1 408 75
	andq	%r15, %r12
	.loc 1 408 85
	xorq	%r14, %r12
	.loc 1 409 2
	notq	%r12
	.loc 1 409 12
	andq	%rdx, %r12
	.loc 1 409 22
	xorq	872(%rsp), %r12
	.loc 1 409 34
	andq	%r11, %r12
	.loc 1 409 44
	xorq	768(%rsp), %r12
	.loc 1 409 55
	notq	%r12
	.loc 1 409 65
	andq	%r8, %r12
	.loc 1 409 76
	xorq	728(%rsp), %r12
	.loc 1 409 87
	andq	%r9, %r12
	.loc 1 410 2
	xorq	640(%rsp), %r12
	.loc 1 410 13
	movq	1136(%rsp), %r14
	.loc 1 410 24
	notq	%r12
	.loc 1 410 34
	andq	%r14, %r12
	.loc 1 410 44
	xorq	712(%rsp), %r12
	.loc 1 410 55
	andq	144(%rsp), %r12
	.loc 1 410 66
	notq	%r12
	.loc 1 410 76
	andq	1120(%rsp), %r12
	.loc 1 410 88
	xorq	416(%rsp), %r12
	.loc 1 411 2
	andq	1112(%rsp), %r12
	.loc 1 411 14
	xorq	352(%rsp), %r12
	.loc 1 411 25
	movq	%r12, 872(%rsp)
	.loc 1 411 36
	movq	608(%rsp), %r12
	.loc 1 411 46
	movq	%r10, %r14
	.loc 1 411 55
	andq	%r12, %r14
	.loc 1 411 65
	xorq	448(%rsp), %r14
	.loc 1 411 76
	notq	%r14
	.loc 1 411 86
	andq	%rbx, %r14
	.loc 1 412 2
	xorq	496(%rsp), %r14
	.loc 1 412 13
	notq	%r14
	.loc 1 412 23
	andq	%r13, %r14
	.loc 1 412 33
	xorq	112(%rsp), %r14
	.loc 1 412 44
	notq	%r14
	.loc 1 412 54
	andq	%rbp, %r14
	.loc 1 412 64
	xorq	848(%rsp), %r14
	.loc 1 412 76
	andq	%rcx, %r14
	.loc 1 412 86
	xorq	880(%rsp), %r14
	.loc 1 413 2
	andq	%r15, %r14
	.loc 1 413 12
	xorq	96(%rsp), %r14
	.loc 1 413 23
	andq	%rdx, %r14
	.loc 1 413 33
	xorq	912(%rsp), %r14
	.loc 1 413 45
	andq	%r11, %r14
	.loc 1 413 55
	xorq	992(%rsp), %r14
	.loc 1 413 67
	notq	%r14
	.loc 1 413 77
	andq	%r8, %r14
	.loc 1 413 88
	xorq	800(%rsp), %r14
	.loc 1 414 2
	andq	%r9, %r14
	.loc 1 414 12
	xorq	800(%rsp), %r14
	.loc 1 414 24
	notq	%r14
	.loc 1 414 34
	andq	1136(%rsp), %r14
	.loc 1 414 46
	xorq	%r12, %r14
	.loc 1 414 56
	movq	144(%rsp), %r12
	.loc 1 414 66
	notq	%r14
	.loc 1 414 76
	andq	%r12, %r14
	.loc 1 414 86
	xorq	456(%rsp), %r14
	.loc 1 415 2
	notq	%r14
	.loc 1 415 12
	andq	1120(%rsp), %r14
	.loc 1 415 24
	xorq	1024(%rsp), %r14
	.loc 1 415 36
	andq	1112(%rsp), %r14
	.loc 1 415 48
	xorq	344(%rsp), %r14
	.loc 1 415 59
	movq	%r14, 1272(%rsp)
	.loc 1 415 70
	movq	752(%rsp), %r12
	.loc 1 415 80
	movq	%r10, %r14
	.loc 1 415 89
	andq	%r12, %r14
	.loc 1 416 2
	xorq	896(%rsp), %r14
	.loc 1 416 14
	notq	%r14
	.loc 1 416 24
	andq	%rbx, %r14
	.loc 1 416 35
	xorq	1024(%rsp), %r14
	.loc 1 416 47
	andq	%r13, %r14
	.loc 1 416 57
	xorq	184(%rsp), %r14
	.loc 1 416 67
	andq	%rbp, %r14
	.loc 1 416 77
	xorq	680(%rsp), %r14
	.loc 1 416 88
	andq	%rcx, %r14
	.loc 1 417 2
	xorq	784(%rsp), %r14
	.loc 1 417 13
	andq	%r15, %r14
	.loc 1 417 23
	xorq	288(%rsp), %r14
	.loc 1 417 34
	notq	%r14
	.loc 1 417 44
	andq	%rdx, %r14
	.loc 1 417 54
	xorq	552(%rsp), %r14
	.loc 1 417 65
	andq	%r11, %r14
	.loc 1 417 75
	xorq	64(%rsp), %r14
	.loc 1 417 86
	andq	%r8, %r14
	.loc 1 418 2
	xorq	424(%rsp), %r14
	.loc 1 418 13
	notq	%r14
	.loc 1 418 23
	andq	%r9, %r14
	.loc 1 418 33
	xorq	56(%rsp), %r14
	.loc 1 418 44
	notq	%r14
	.loc 1 418 54
	andq	1136(%rsp), %r14
	.loc 1 418 66
	xorq	80(%rsp), %r14
	.loc 1 418 77
	notq	%r14
	.loc 1 418 87
	andq	144(%rsp), %r14
	.loc 1 419 2
	xorq	24(%rsp), %r14
	.loc 1 419 14
	andq	1120(%rsp), %r14
	.loc 1 419 26
	xorq	288(%rsp), %r14
	.loc 1 419 37
	andq	1112(%rsp), %r14
	.loc 1 419 49
	xorq	896(%rsp), %r14
	.loc 1 419 61
	movq	%r14, 1280(%rsp)
	.loc 1 419 72
	movq	672(%rsp), %r12
	.loc 1 419 82
	movq	%r12, %r14
	.loc 1 419 91
	notq	%r14
	.loc 1 420 2
	andq	%r10, %r14
	.loc 1 420 12
	xorq	408(%rsp), %r14
	.loc 1 420 23
	notq	%r14
	.loc 1 420 33
	andq	%rbx, %r14
	.loc 1 420 44
	movq	616(%rsp), %r12
	.loc 1 420 54
	xorq	%r12, %r14
	.loc 1 420 64
	andq	%r13, %r14
	.loc 1 420 74
	xorq	888(%rsp), %r14
	.loc 1 420 86
	notq	%r14
	.loc 1 421 2
	andq	%rbp, %r14
	.loc 1 421 12
	xorq	848(%rsp), %r14
	.loc 1 421 24
	andq	%rcx, %r14
	.loc 1 421 34
	xorq	760(%rsp), %r14
	.loc 1 421 45
	notq	%r14
	.loc 1 421 55
	andq	%r15, %r14
	.loc 1 421 65
	xorq	904(%rsp), %r14
	.loc 1 421 77
	notq	%r14
	.loc 1 421 87
	andq	%rdx, %r14
	.loc 1 422 2
	xorq	1080(%rsp), %r14
	.loc 1 422 14
	notq	%r14
	.loc 1 422 24
	andq	%r11, %r14
	.loc 1 422 34
	xorq	864(%rsp), %r14
	.loc 1 422 46
	notq	%r14
	.loc 1 422 56
	andq	%r8, %r14
	.loc 1 422 67
	xorq	512(%rsp), %r14
	.loc 1 422 78
	andq	%r9, %r14
	.loc 1 422 88
	xorq	536(%rsp), %r14
	.loc 1 423 2
	andq	1136(%rsp), %r14
	.loc 1 423 14
	xorq	408(%rsp), %r14
	.loc 1 423 25
	andq	144(%rsp), %r14
	.loc 1 423 36
	xorq	1000(%rsp), %r14
	.loc 1 423 48
	andq	1120(%rsp), %r14
	.loc 1 423 60
	xorq	808(%rsp), %r14
	.loc 1 423 72
	andq	1112(%rsp), %r14
	.loc 1 423 84
	xorq	160(%rsp), %r14
	.loc 1 424 2
	movq	%r14, 1288(%rsp)
	.loc 1 424 13
	movq	816(%rsp), %r14
	.loc 1 424 24
	movq	%r10, 1296(%rsp)
	.loc 1 424 35
	movq	%r14, %r10
	.loc 1 424 44
	notq	%r10
	.loc 1 424 54
	andq	%rbx, %r10
	.loc 1 424 65
	xorq	600(%rsp), %r10
	.loc 1 424 76
	andq	%r13, %r10
	.loc 1 424 86
	xorq	752(%rsp), %r10
	.loc 1 425 2
	notq	%r10
	.loc 1 425 12
	andq	%rbp, %r10
	.loc 1 425 22
	xorq	864(%rsp), %r10
	.loc 1 425 34
	andq	%rcx, %r10
	.loc 1 425 44
	xorq	856(%rsp), %r10
	.loc 1 425 56
	andq	%r15, %r10
	.loc 1 425 66
	xorq	752(%rsp), %r10
	.loc 1 425 77
	andq	%rdx, %r10
	.loc 1 425 87
	xorq	512(%rsp), %r10
	.loc 1 426 2
	notq	%r10
	.loc 1 426 12
	andq	%r11, %r10
	.loc 1 426 22
	movq	744(%rsp), %r11
	.loc 1 426 32
	xorq	%r11, %r10
	.loc 1 426 42
	andq	%r8, %r10
	.loc 1 426 53
	xorq	%r11, %r10
	.loc 1 426 63
	andq	%r9, %r10
	.loc 1 426 73
	xorq	%r11, %r10
	.loc 1 426 83
	andq	1136(%rsp), %r10
	.loc 1 427 2
	xorq	312(%rsp), %r10
	.loc 1 427 13
	notq	%r10
	.loc 1 427 23
	andq	144(%rsp), %r10
	.loc 1 427 34
	xorq	176(%rsp), %r10
	.loc 1 427 44
	andq	1120(%rsp), %r10
	.loc 1 427 56
	xorq	832(%rsp), %r10
	.loc 1 427 68
	andq	1112(%rsp), %r10
	.loc 1 427 80
	xorq	856(%rsp), %r10
	.loc 1 428 2
	movq	%r10, 1304(%rsp)
	.loc 1 428 22
	andq	1296(%rsp), %r12
	.loc 1 428 34
	xorq	656(%rsp), %r12
	.loc 1 428 45
	andq	%rbx, %r12
	.loc 1 428 56
	xorq	176(%rsp), %r12
	.loc 1 428 66
	notq	%r12
	.loc 1 428 76
	andq	%r13, %r12
	.loc 1 428 86
	movq	1048(%rsp), %r10
	.loc 1 429 2
	xorq	%r10, %r12
	.loc 1 429 12
	andq	%rbp, %r12
	.loc 1 429 22
	xorq	704(%rsp), %r12
	.loc 1 429 33
	notq	%r12
	.loc 1 429 43
	andq	%rcx, %r12
	.loc 1 429 53
	xorq	792(%rsp), %r12
	.loc 1 429 64
	andq	%r15, %r12
	.loc 1 429 74
	xorq	%r14, %r12
	.loc 1 429 84
	andq	%rdx, %r12
	.loc 1 430 2
	movq	384(%rsp), %r14
	.loc 1 430 12
	xorq	%r14, %r12
	.loc 1 430 22
	movq	1104(%rsp), %r14
	.loc 1 430 32
	andq	%r14, %r12
	.loc 1 430 42
	xorq	504(%rsp), %r12
	.loc 1 430 53
	notq	%r12
	.loc 1 430 63
	andq	%r8, %r12
	.loc 1 430 74
	xorq	%r11, %r12
	.loc 1 430 84
	andq	%r9, %r12
	.loc 1 431 2
	xorq	480(%rsp), %r12
	.loc 1 431 13
	movq	1136(%rsp), %r11
	.loc 1 431 24
	notq	%r12
	.loc 1 431 34
	andq	%r11, %r12
	.loc 1 431 44
	xorq	328(%rsp), %r12
	.loc 1 431 55
	movq	144(%rsp), %r10
	.loc 1 431 65
	andq	%r10, %r12
	.loc 1 431 75
	xorq	320(%rsp), %r12
	.loc 1 431 86
	andq	1120(%rsp), %r12
	.loc 1 432 2
	xorq	232(%rsp), %r12
	.loc 1 432 13
	andq	1112(%rsp), %r12
	.loc 1 432 25
	xorq	120(%rsp), %r12
	.loc 1 432 36
	movq	%r12, 1136(%rsp)
	.loc 1 432 47
	movq	720(%rsp), %r10
	.loc 1 432 57
	movq	%rbx, %r12
	.loc 1 432 67
	andq	%r10, %r12
	.loc 1 432 77
	movq	48(%rsp), %r10
	.loc 1 432 87
	xorq	%r10, %r12
	.loc 1 433 2
	andq	%r13, %r12
	.loc 1 433 12
	xorq	952(%rsp), %r12
	.loc 1 433 24
	andq	%rbp, %r12
	.loc 1 433 34
	xorq	24(%rsp), %r12
	.loc 1 433 46
	andq	%rcx, %r12
	.loc 1 433 56
	xorq	1016(%rsp), %r12
	.loc 1 433 68
	notq	%r12
	.loc 1 433 78
	andq	%r15, %r12
	.loc 1 433 88
	xorq	840(%rsp), %r12
	.loc 1 434 2
	andq	%rdx, %r12
	.loc 1 434 12
	xorq	952(%rsp), %r12
	.loc 1 434 24
	andq	%r14, %r12
	.loc 1 434 34
	xorq	856(%rsp), %r12
	.loc 1 434 46
	notq	%r12
	.loc 1 434 56
	andq	%r8, %r12
	.loc 1 434 67
	xorq	304(%rsp), %r12
	.loc 1 434 78
	andq	%r9, %r12
	.loc 1 434 88
	xorq	888(%rsp), %r12
	.loc 1 435 2
	notq	%r12
	.loc 1 435 12
	andq	%r11, %r12
	.loc 1 435 22
	xorq	312(%rsp), %r12
	.loc 1 435 33
	andq	144(%rsp), %r12
	.loc 1 435 44
	xorq	16(%rsp), %r12
	.loc 1 435 56
	andq	1120(%rsp), %r12
	.loc 1 435 68
	xorq	24(%rsp), %r12
	.loc 1 435 80
	andq	1112(%rsp), %r12
	.loc 1 436 2
	xorq	1040(%rsp), %r12
	.loc 1 436 14
	movq	%r12, 1104(%rsp)
	.loc 1 436 25
	movq	376(%rsp), %r10
	.loc 1 436 44
	notq	%r10
	.loc 1 436 54
	andq	%rbx, %r10
	.loc 1 436 65
	movq	864(%rsp), %r12
	.loc 1 436 76
	xorq	%r12, %r10
	.loc 1 436 86
	andq	%r13, %r10
	.loc 1 437 2
	movq	592(%rsp), %r12
	.loc 1 437 12
	xorq	%r12, %r10
	.loc 1 437 22
	andq	%rbp, %r10
	.loc 1 437 32
	xorq	64(%rsp), %r10
	.loc 1 437 43
	andq	%rcx, %r10
	.loc 1 437 53
	xorq	1008(%rsp), %r10
	.loc 1 437 65
	notq	%r10
	.loc 1 437 75
	andq	%r15, %r10
	.loc 1 437 85
	xorq	896(%rsp), %r10
	.loc 1 438 2
	notq	%r10
	.loc 1 438 12
	andq	%rdx, %r10
	.loc 1 438 22
	xorq	712(%rsp), %r10
	.loc 1 438 33
	notq	%r10
	.loc 1 438 43
	andq	%r14, %r10
	.loc 1 438 53
	xorq	688(%rsp), %r10
	.loc 1 438 64
	notq	%r10
	.loc 1 438 74
	andq	%r8, %r10
	.loc 1 438 85
	xorq	312(%rsp), %r10
	.loc 1 439 2
	andq	%r9, %r10
	.loc 1 439 12
	xorq	1080(%rsp), %r10
	.loc 1 439 24
	notq	%r10
	.loc 1 439 34
	andq	%r11, %r10
	.loc 1 439 44
	xorq	224(%rsp), %r10
	.loc 1 439 55
	movq	144(%rsp), %r12
	.loc 1 439 65
	notq	%r10
	.loc 1 439 75
	andq	%r12, %r10
	.loc 1 439 85
	xorq	1056(%rsp), %r10
	.loc 1 440 2
	notq	%r10
	.loc 1 440 12
	andq	1120(%rsp), %r10
	.loc 1 440 24
	xorq	120(%rsp), %r10
	.loc 1 440 35
	andq	1112(%rsp), %r10
	.loc 1 440 47
	xorq	264(%rsp), %r10
	.loc 1 440 58
	movq	%r10, 1056(%rsp)
	.loc 1 440 69
	movq	240(%rsp), %r10
	.loc 1 440 88
	notq	%r10
	.loc 1 441 2
	andq	%rbx, %r10
	.loc 1 441 13
	xorq	696(%rsp), %r10
	.loc 1 441 24
	notq	%r10
	.loc 1 441 34
	andq	%r13, %r10
	.loc 1 441 44
	xorq	48(%rsp), %r10
	.loc 1 441 55
	andq	%rbp, %r10
	.loc 1 441 65
	xorq	48(%rsp), %r10
	.loc 1 441 76
	andq	%rcx, %r10
	.loc 1 441 86
	xorq	1072(%rsp), %r10
	.loc 1 442 2
	notq	%r10
	.loc 1 442 12
	andq	%r15, %r10
	.loc 1 442 22
	xorq	160(%rsp), %r10
	.loc 1 442 33
	andq	%rdx, %r10
	.loc 1 442 43
	xorq	944(%rsp), %r10
	.loc 1 442 55
	andq	%r14, %r10
	.loc 1 442 65
	xorq	1048(%rsp), %r10
	.loc 1 442 77
	notq	%r10
	.loc 1 442 87
	andq	%r8, %r10
	.loc 1 443 2
	xorq	680(%rsp), %r10
	.loc 1 443 13
	notq	%r10
	.loc 1 443 23
	andq	%r9, %r10
	.loc 1 443 33
	xorq	1024(%rsp), %r10
	.loc 1 443 45
	andq	%r11, %r10
	.loc 1 443 55
	xorq	320(%rsp), %r10
	.loc 1 443 66
	notq	%r10
	.loc 1 443 76
	andq	144(%rsp), %r10
	.loc 1 443 87
	xorq	552(%rsp), %r10
	.loc 1 444 2
	andq	1120(%rsp), %r10
	.loc 1 444 14
	xorq	216(%rsp), %r10
	.loc 1 444 25
	notq	%r10
	.loc 1 444 35
	andq	1112(%rsp), %r10
	.loc 1 444 47
	xorq	336(%rsp), %r10
	.loc 1 444 58
	movq	%r10, 320(%rsp)
	.loc 1 444 68
	movq	584(%rsp), %r10
	.loc 1 444 87
	notq	%r10
	.loc 1 445 2
	andq	%rbx, %r10
	.loc 1 445 13
	movq	456(%rsp), %r12
	.loc 1 445 23
	xorq	%r12, %r10
	.loc 1 445 33
	notq	%r10
	.loc 1 445 43
	andq	%r13, %r10
	.loc 1 445 53
	xorq	368(%rsp), %r10
	.loc 1 445 64
	andq	%rbp, %r10
	.loc 1 445 74
	xorq	808(%rsp), %r10
	.loc 1 445 86
	notq	%r10
	.loc 1 446 2
	andq	%rcx, %r10
	.loc 1 446 12
	xorq	928(%rsp), %r10
	.loc 1 446 24
	andq	%r15, %r10
	.loc 1 446 34
	xorq	248(%rsp), %r10
	.loc 1 446 45
	notq	%r10
	.loc 1 446 55
	andq	%rdx, %r10
	.loc 1 446 65
	xorq	336(%rsp), %r10
	.loc 1 446 76
	andq	%r14, %r10
	.loc 1 446 86
	movq	384(%rsp), %r12
	.loc 1 447 2
	xorq	%r12, %r10
	.loc 1 447 12
	andq	%r8, %r10
	.loc 1 447 23
	xorq	920(%rsp), %r10
	.loc 1 447 35
	andq	%r9, %r10
	.loc 1 447 45
	xorq	%r12, %r10
	.loc 1 447 55
	andq	%r11, %r10
	.loc 1 447 65
	xorq	848(%rsp), %r10
	.loc 1 447 77
	notq	%r10
	.loc 1 447 87
	andq	144(%rsp), %r10
	.loc 1 448 2
	xorq	880(%rsp), %r10
	.loc 1 448 14
	notq	%r10
	.loc 1 448 24
	andq	1120(%rsp), %r10
	.loc 1 448 36
	xorq	120(%rsp), %r10
	.loc 1 448 47
	notq	%r10
	.loc 1 448 57
	andq	1112(%rsp), %r10
	.loc 1 448 69
	xorq	472(%rsp), %r10
	.loc 1 448 80
	movq	%r10, 944(%rsp)
	.loc 1 448 91
	movq	184(%rsp), %r10
	.loc 1 449 11
	notq	%r10
	.loc 1 449 21
	andq	%rbx, %r10
	.loc 1 449 32
	xorq	1048(%rsp), %r10
	.loc 1 449 44
	andq	%r13, %r10
	.loc 1 449 54
	xorq	416(%rsp), %r10
	.loc 1 449 65
	notq	%r10
	.loc 1 449 75
	andq	%rbp, %r10
	.loc 1 449 85
	xorq	1072(%rsp), %r10
	.loc 1 450 2
	andq	%rcx, %r10
	.loc 1 450 12
	xorq	224(%rsp), %r10
	.loc 1 450 23
	andq	%r15, %r10
	.loc 1 450 33
	xorq	(%rsp), %r10
	.loc 1 450 45
	andq	%rdx, %r10
	.loc 1 450 55
	xorq	80(%rsp), %r10
	.loc 1 450 66
	notq	%r10
	.loc 1 450 76
	andq	%r14, %r10
	.loc 1 450 86
	xorq	664(%rsp), %r10
	.loc 1 451 2
	andq	%r8, %r10
	.loc 1 451 13
	xorq	952(%rsp), %r10
	.loc 1 451 25
	andq	%r9, %r10
	.loc 1 451 35
	xorq	704(%rsp), %r10
	.loc 1 451 46
	andq	%r11, %r10
	.loc 1 451 56
	xorq	240(%rsp), %r10
	.loc 1 451 67
	movq	144(%rsp), %r12
	.loc 1 451 77
	notq	%r10
	.loc 1 451 87
	andq	%r12, %r10
	.loc 1 452 2
	xorq	616(%rsp), %r10
	.loc 1 452 13
	notq	%r10
	.loc 1 452 23
	andq	1120(%rsp), %r10
	.loc 1 452 35
	xorq	624(%rsp), %r10
	.loc 1 452 46
	notq	%r10
	.loc 1 452 56
	andq	1112(%rsp), %r10
	.loc 1 452 68
	xorq	760(%rsp), %r10
	.loc 1 452 79
	movq	%r10, 1048(%rsp)
	.loc 1 452 90
	movq	272(%rsp), %r10
	.loc 1 453 11
	notq	%r10
	.loc 1 453 21
	andq	%rbx, %r10
	.loc 1 453 32
	xorq	632(%rsp), %r10
	.loc 1 453 43
	andq	%r13, %r10
	.loc 1 453 53
	xorq	824(%rsp), %r10
	.loc 1 453 65
	andq	%rbp, %r10
	.loc 1 453 75
	xorq	904(%rsp), %r10
	.loc 1 453 87
	andq	%rcx, %r10
	.loc 1 454 2
	xorq	72(%rsp), %r10
	.loc 1 454 13
	andq	%r15, %r10
	.loc 1 454 23
	xorq	384(%rsp), %r10
	.loc 1 454 34
	notq	%r10
	.loc 1 454 44
	andq	%rdx, %r10
	.loc 1 454 54
	xorq	648(%rsp), %r10
	.loc 1 454 65
	notq	%r10
	.loc 1 454 75
	andq	%r14, %r10
	.loc 1 454 85
	xorq	832(%rsp), %r10
	.loc 1 455 2
	notq	%r10
	.loc 1 455 12
	andq	%r8, %r10
	.loc 1 455 23
	xorq	800(%rsp), %r10
	.loc 1 455 35
	notq	%r10
	.loc 1 455 45
	andq	%r9, %r10
	.loc 1 455 55
	xorq	744(%rsp), %r10
	.loc 1 455 66
	andq	%r11, %r10
	.loc 1 455 76
	xorq	496(%rsp), %r10
	.loc 1 455 87
	movq	144(%rsp), %r12
	.loc 1 456 2
	notq	%r10
	.loc 1 456 12
	andq	%r12, %r10
	.loc 1 456 22
	xorq	808(%rsp), %r10
	.loc 1 456 34
	notq	%r10
	.loc 1 456 44
	andq	1120(%rsp), %r10
	.loc 1 456 56
	xorq	248(%rsp), %r10
	.loc 1 456 67
	notq	%r10
	.loc 1 456 77
	andq	1112(%rsp), %r10
	.loc 1 456 89
	xorq	928(%rsp), %r10
	.loc 1 457 2
	movq	%r10, 928(%rsp)
	.loc 1 457 13
	movq	568(%rsp), %r10
	.loc 1 457 23
	andq	%r10, %rbx
	.loc 1 457 34
	xorq	592(%rsp), %rbx
	.loc 1 457 46
	notq	%rbx
	.loc 1 457 58
	andq	%r13, %rbx
	.loc 1 457 69
	xorq	952(%rsp), %rbx
	.loc 1 457 82
	andq	%rbp, %rbx
	.loc 1 458 2
	xorq	984(%rsp), %rbx
	.loc 1 458 15
	andq	%rcx, %rbx
	.loc 1 458 26
	xorq	904(%rsp), %rbx
	.loc 1 458 39
	andq	%r15, %rbx
	.loc 1 458 50
	xorq	544(%rsp), %rbx
	.loc 1 458 62
	notq	%rbx
	.loc 1 458 74
	andq	%rdx, %rbx
	.loc 1 458 85
	andq	%r14, %rbx
	.loc 1 459 2
	xorq	536(%rsp), %rbx
	.loc 1 459 14
	andq	%r8, %rbx
	.loc 1 459 26
	xorq	48(%rsp), %rbx
	.loc 1 459 38
	andq	%r9, %rbx
	.loc 1 459 49
	xorq	656(%rsp), %rbx
	.loc 1 459 61
	notq	%rbx
	.loc 1 459 73
	andq	%r11, %rbx
	.loc 1 459 84
	movq	448(%rsp), %r10
	.loc 1 460 2
	xorq	%r10, %rbx
	.loc 1 460 13
	notq	%rbx
	.loc 1 460 25
	andq	%r12, %rbx
	.loc 1 460 36
	xorq	712(%rsp), %rbx
	.loc 1 460 48
	movq	1120(%rsp), %r10
	.loc 1 460 59
	notq	%rbx
	.loc 1 460 71
	andq	%r10, %rbx
	.loc 1 460 82
	xorq	992(%rsp), %rbx
	.loc 1 461 2
	notq	%rbx
	.loc 1 461 14
	andq	1112(%rsp), %rbx
	.loc 1 461 27
	xorq	1088(%rsp), %rbx
	.loc 1 461 40
	movq	%rbx, 896(%rsp)
	.loc 1 461 52
	movq	992(%rsp), %rbx
	.loc 1 461 64
	movq	%rbx, %r10
	.loc 1 461 74
	notq	%r10
	.loc 1 461 84
	andq	%r13, %r10
	.loc 1 462 2
	movq	752(%rsp), %rbx
	.loc 1 462 13
	xorq	%rbx, %r10
	.loc 1 462 24
	andq	%rbp, %r10
	.loc 1 462 34
	xorq	664(%rsp), %r10
	.loc 1 462 45
	notq	%r10
	.loc 1 462 55
	andq	%rcx, %r10
	.loc 1 462 65
	xorq	816(%rsp), %r10
	.loc 1 462 77
	andq	%r15, %r10
	.loc 1 462 87
	xorq	832(%rsp), %r10
	.loc 1 463 2
	notq	%r10
	.loc 1 463 12
	andq	%rdx, %r10
	.loc 1 463 22
	xorq	304(%rsp), %r10
	.loc 1 463 33
	andq	%r14, %r10
	.loc 1 463 43
	xorq	536(%rsp), %r10
	.loc 1 463 54
	andq	%r8, %r10
	.loc 1 463 65
	xorq	352(%rsp), %r10
	.loc 1 463 76
	notq	%r10
	.loc 1 463 86
	andq	%r9, %r10
	.loc 1 464 2
	xorq	984(%rsp), %r10
	.loc 1 464 14
	notq	%r10
	.loc 1 464 24
	andq	%r11, %r10
	.loc 1 464 34
	xorq	304(%rsp), %r10
	.loc 1 464 45
	andq	%r12, %r10
	.loc 1 464 55
	xorq	688(%rsp), %r10
	.loc 1 464 66
	notq	%r10
	.loc 1 464 76
	andq	1120(%rsp), %r10
	.loc 1 464 88
	xorq	560(%rsp), %r10
	.loc 1 465 2
	notq	%r10
	.loc 1 465 12
	andq	1112(%rsp), %r10
	.loc 1 465 24
	xorq	920(%rsp), %r10
	.loc 1 465 36
	movq	%r10, 352(%rsp)
	.loc 1 465 46
	movq	240(%rsp), %r12
	.loc 1 465 65
	notq	%r12
	.loc 1 465 75
	andq	%r13, %r12
	.loc 1 465 85
	movq	1040(%rsp), %r10
	.loc 1 466 2
	xorq	%r10, %r12
	.loc 1 466 12
	notq	%r12
	.loc 1 466 22
	andq	%rbp, %r12
	.loc 1 466 32
	xorq	512(%rsp), %r12
	.loc 1 466 43
	andq	%rcx, %r12
	.loc 1 466 53
	xorq	48(%rsp), %r12
	.loc 1 466 64
	andq	%r15, %r12
	.loc 1 466 74
	xorq	%r10, %r12
	.loc 1 466 84
	andq	%rdx, %r12
	.loc 1 467 2
	xorq	104(%rsp), %r12
	.loc 1 467 13
	notq	%r12
	.loc 1 467 23
	andq	%r14, %r12
	.loc 1 467 33
	xorq	%rbx, %r12
	.loc 1 467 44
	notq	%r12
	.loc 1 467 54
	andq	%r8, %r12
	.loc 1 467 65
	xorq	680(%rsp), %r12
	.loc 1 467 76
	notq	%r12
	.loc 1 467 86
	andq	%r9, %r12
	.loc 1 468 2
	xorq	456(%rsp), %r12
	.loc 1 468 13
	notq	%r12
	.loc 1 468 23
	andq	%r11, %r12
	.loc 1 468 33
	xorq	624(%rsp), %r12
	.loc 1 468 44
	movq	144(%rsp), %rbx
	.loc 1 468 55
	andq	%rbx, %r12
	.loc 1 468 66
	xorq	272(%rsp), %r12
	.loc 1 468 77
	andq	1120(%rsp), %r12
	.loc 1 468 89
	xorq	264(%rsp), %r12
	.loc 1 469 2
	andq	1112(%rsp), %r12
	.loc 1 469 14
	xorq	824(%rsp), %r12
	.loc 1 469 26
	movq	%r12, 824(%rsp)
	.loc 1 469 36
	movq	368(%rsp), %r10
	.loc 1 469 46
	movq	%r10, %r12
	.loc 1 469 55
	notq	%r12
	.loc 1 469 65
	andq	%r13, %r12
	.loc 1 469 75
	xorq	64(%rsp), %r12
	.loc 1 469 86
	notq	%r12
	.loc 1 470 2
	andq	%rbp, %r12
	.loc 1 470 12
	xorq	%r10, %r12
	.loc 1 470 22
	notq	%r12
	.loc 1 470 32
	andq	%rcx, %r12
	.loc 1 470 42
	xorq	888(%rsp), %r12
	.loc 1 470 54
	notq	%r12
	.loc 1 470 64
	andq	%r15, %r12
	.loc 1 470 74
	xorq	888(%rsp), %r12
	.loc 1 470 86
	andq	%rdx, %r12
	.loc 1 471 2
	xorq	416(%rsp), %r12
	.loc 1 471 13
	notq	%r12
	.loc 1 471 23
	andq	%r14, %r12
	.loc 1 471 33
	xorq	104(%rsp), %r12
	.loc 1 471 44
	andq	%r8, %r12
	.loc 1 471 55
	xorq	128(%rsp), %r12
	.loc 1 471 66
	notq	%r12
	.loc 1 471 76
	andq	%r9, %r12
	.loc 1 471 86
	xorq	672(%rsp), %r12
	.loc 1 472 2
	notq	%r12
	.loc 1 472 12
	andq	%r11, %r12
	.loc 1 472 22
	xorq	504(%rsp), %r12
	.loc 1 472 33
	notq	%r12
	.loc 1 472 43
	andq	%rbx, %r12
	.loc 1 472 54
	xorq	1000(%rsp), %r12
	.loc 1 472 66
	andq	1120(%rsp), %r12
	.loc 1 472 78
	xorq	16(%rsp), %r12
	.loc 1 473 2
	andq	1112(%rsp), %r12
	.loc 1 473 14
	xorq	768(%rsp), %r12
	.loc 1 473 25
	movq	%r12, 680(%rsp)
	.loc 1 473 35
	movq	448(%rsp), %r10
	.loc 1 473 45
	movq	%r13, %r12
	.loc 1 473 54
	andq	%r10, %r12
	.loc 1 473 64
	xorq	968(%rsp), %r12
	.loc 1 473 76
	notq	%r12
	.loc 1 473 86
	andq	%rbp, %r12
	.loc 1 474 2
	xorq	880(%rsp), %r12
	.loc 1 474 14
	notq	%r12
	.loc 1 474 24
	andq	%rcx, %r12
	.loc 1 474 34
	xorq	656(%rsp), %r12
	.loc 1 474 45
	andq	%r15, %r12
	.loc 1 474 55
	xorq	1040(%rsp), %r12
	.loc 1 474 67
	andq	%rdx, %r12
	.loc 1 474 77
	xorq	80(%rsp), %r12
	.loc 1 474 88
	andq	%r14, %r12
	.loc 1 475 2
	xorq	408(%rsp), %r12
	.loc 1 475 13
	notq	%r12
	.loc 1 475 23
	andq	%r8, %r12
	.loc 1 475 34
	xorq	%r10, %r12
	.loc 1 475 44
	notq	%r12
	.loc 1 475 54
	andq	%r9, %r12
	.loc 1 475 64
	xorq	424(%rsp), %r12
	.loc 1 475 75
	andq	%r11, %r12
	.loc 1 475 85
	movq	176(%rsp), %r10
	.loc 1 476 2
	xorq	%r10, %r12
	.loc 1 476 12
	andq	%rbx, %r12
	.loc 1 476 23
	xorq	304(%rsp), %r12
	.loc 1 476 34
	movq	1120(%rsp), %r10
	.loc 1 476 45
	notq	%r12
	.loc 1 476 55
	andq	%r10, %r12
	.loc 1 476 65
	xorq	464(%rsp), %r12
	.loc 1 476 76
	andq	1112(%rsp), %r12
	.loc 1 476 88
	xorq	768(%rsp), %r12
	.loc 1 477 2
	movq	%r12, 664(%rsp)
	.loc 1 477 13
	movq	472(%rsp), %r10
	.loc 1 477 32
	notq	%r10
	.loc 1 477 42
	andq	%r13, %r10
	.loc 1 477 52
	movq	800(%rsp), %r12
	.loc 1 477 63
	xorq	%r12, %r10
	.loc 1 477 73
	notq	%r10
	.loc 1 477 83
	andq	%rbp, %r10
	.loc 1 478 2
	xorq	%r12, %r10
	.loc 1 478 12
	andq	%rcx, %r10
	.loc 1 478 22
	xorq	184(%rsp), %r10
	.loc 1 478 32
	notq	%r10
	.loc 1 478 42
	andq	%r15, %r10
	.loc 1 478 52
	xorq	368(%rsp), %r10
	.loc 1 478 63
	andq	%rdx, %r10
	.loc 1 478 73
	xorq	336(%rsp), %r10
	.loc 1 478 84
	andq	%r14, %r10
	.loc 1 479 2
	xorq	880(%rsp), %r10
	.loc 1 479 14
	andq	%r8, %r10
	.loc 1 479 25
	xorq	1064(%rsp), %r10
	.loc 1 479 37
	notq	%r10
	.loc 1 479 47
	andq	%r9, %r10
	.loc 1 479 57
	xorq	1024(%rsp), %r10
	.loc 1 479 69
	notq	%r10
	.loc 1 479 79
	andq	%r11, %r10
	.loc 1 479 89
	xorq	328(%rsp), %r10
	.loc 1 480 2
	andq	%rbx, %r10
	.loc 1 480 13
	xorq	808(%rsp), %r10
	.loc 1 480 25
	notq	%r10
	.loc 1 480 35
	andq	1120(%rsp), %r10
	.loc 1 480 47
	xorq	752(%rsp), %r10
	.loc 1 480 58
	notq	%r10
	.loc 1 480 68
	andq	1112(%rsp), %r10
	.loc 1 480 80
	xorq	888(%rsp), %r10
	.loc 1 481 2
	movq	%r10, 1296(%rsp)
	.loc 1 481 13
	movq	416(%rsp), %r10
	.loc 1 481 23
	andq	%r10, %r13
	.loc 1 481 33
	xorq	1080(%rsp), %r13
	.loc 1 481 45
	notq	%r13
	.loc 1 481 55
	andq	%rbp, %r13
	.loc 1 481 65
	xorq	104(%rsp), %r13
	.loc 1 481 76
	andq	%rcx, %r13
	.loc 1 481 86
	xorq	336(%rsp), %r13
	.loc 1 482 2
	notq	%r13
	.loc 1 482 12
	andq	%r15, %r13
	.loc 1 482 22
	xorq	776(%rsp), %r13
	.loc 1 482 33
	notq	%r13
	.loc 1 482 43
	andq	%rdx, %r13
	.loc 1 482 53
	xorq	912(%rsp), %r13
	.loc 1 482 65
	notq	%r13
	.loc 1 482 75
	andq	%r14, %r13
	.loc 1 482 85
	xorq	592(%rsp), %r13
	.loc 1 483 2
	notq	%r13
	.loc 1 483 12
	andq	%r8, %r13
	.loc 1 483 23
	xorq	568(%rsp), %r13
	.loc 1 483 34
	andq	%r9, %r13
	.loc 1 483 44
	xorq	80(%rsp), %r13
	.loc 1 483 55
	notq	%r13
	.loc 1 483 65
	andq	%r11, %r13
	.loc 1 483 75
	xorq	808(%rsp), %r13
	.loc 1 483 87
	notq	%r13
	.loc 1 484 2
	andq	%rbx, %r13
	.loc 1 484 13
	xorq	552(%rsp), %r13
	.loc 1 484 24
	andq	1120(%rsp), %r13
	.loc 1 484 36
	xorq	208(%rsp), %r13
	.loc 1 484 46
	andq	1112(%rsp), %r13
	.loc 1 484 58
	xorq	1088(%rsp), %r13
	.loc 1 484 70
	movq	%r13, 80(%rsp)
	.loc 1 484 80
	movq	952(%rsp), %r13
	.loc 1 484 91
	movq	%rbp, %rbx
	.loc 1 485 2
	andq	%r13, %rbx
	.loc 1 485 13
	xorq	608(%rsp), %rbx
	.loc 1 485 25
	notq	%rbx
	.loc 1 485 37
	andq	%rcx, %rbx
	.loc 1 485 48
	xorq	840(%rsp), %rbx
	.loc 1 485 61
	notq	%rbx
	.loc 1 485 73
	andq	%r15, %rbx
	.loc 1 485 84
	xorq	176(%rsp), %rbx
	.loc 1 486 2
	andq	%rdx, %rbx
	.loc 1 486 13
	xorq	%r10, %rbx
	.loc 1 486 24
	notq	%rbx
	.loc 1 486 36
	andq	%r14, %rbx
	.loc 1 486 47
	xorq	616(%rsp), %rbx
	.loc 1 486 59
	notq	%rbx
	.loc 1 486 71
	andq	%r8, %rbx
	.loc 1 486 83
	xorq	672(%rsp), %rbx
	.loc 1 487 2
	andq	%r9, %rbx
	.loc 1 487 13
	xorq	424(%rsp), %rbx
	.loc 1 487 25
	notq	%rbx
	.loc 1 487 37
	andq	%r11, %rbx
	.loc 1 487 48
	xorq	%r12, %rbx
	.loc 1 487 59
	movq	144(%rsp), %r12
	.loc 1 487 69
	andq	%r12, %rbx
	.loc 1 487 80
	xorq	368(%rsp), %rbx
	.loc 1 488 2
	movq	1120(%rsp), %r10
	.loc 1 488 13
	notq	%rbx
	.loc 1 488 25
	andq	%r10, %rbx
	.loc 1 488 36
	xorq	624(%rsp), %rbx
	.loc 1 488 48
	movq	1112(%rsp), %r13
	.loc 1 488 59
	andq	%r13, %rbx
	.loc 1 488 70
	xorq	384(%rsp), %rbx
	.loc 1 488 82
	movq	%rbx, 1120(%rsp)
	.loc 1 489 2
	movq	232(%rsp), %rbx
	.loc 1 489 23
	notq	%rbx
	.loc 1 489 33
	andq	%rbp, %rbx
	.loc 1 489 43
	xorq	984(%rsp), %rbx
	.loc 1 489 55
	andq	%rcx, %rbx
	.loc 1 489 65
	xorq	128(%rsp), %rbx
	.loc 1 489 76
	andq	%r15, %rbx
	.loc 1 489 86
	xorq	(%rsp), %rbx
	.loc 1 490 2
	notq	%rbx
	.loc 1 490 12
	andq	%rdx, %rbx
	.loc 1 490 22
	xorq	560(%rsp), %rbx
	.loc 1 490 33
	andq	%r14, %rbx
	.loc 1 490 43
	xorq	832(%rsp), %rbx
	.loc 1 490 55
	notq	%rbx
	.loc 1 490 65
	andq	%r8, %rbx
	.loc 1 490 76
	xorq	112(%rsp), %rbx
	.loc 1 490 87
	andq	%r9, %rbx
	.loc 1 491 2
	xorq	1040(%rsp), %rbx
	.loc 1 491 14
	notq	%rbx
	.loc 1 491 24
	andq	%r11, %rbx
	.loc 1 491 34
	xorq	744(%rsp), %rbx
	.loc 1 491 45
	andq	%r12, %rbx
	.loc 1 491 55
	xorq	160(%rsp), %rbx
	.loc 1 491 66
	andq	%r10, %rbx
	.loc 1 491 76
	xorq	120(%rsp), %rbx
	.loc 1 491 87
	movq	1112(%rsp), %r13
	.loc 1 492 2
	andq	%r13, %rbx
	.loc 1 492 13
	xorq	432(%rsp), %rbx
	.loc 1 492 24
	movq	%rbx, 160(%rsp)
	.loc 1 492 34
	movq	1008(%rsp), %rbx
	.loc 1 492 55
	notq	%rbx
	.loc 1 492 67
	andq	%rbp, %rbx
	.loc 1 492 78
	xorq	456(%rsp), %rbx
	.loc 1 493 2
	notq	%rbx
	.loc 1 493 14
	andq	%rcx, %rbx
	.loc 1 493 25
	xorq	584(%rsp), %rbx
	.loc 1 493 37
	notq	%rbx
	.loc 1 493 49
	andq	%r15, %rbx
	.loc 1 493 60
	xorq	112(%rsp), %rbx
	.loc 1 493 72
	notq	%rbx
	.loc 1 493 84
	andq	%rdx, %rbx
	.loc 1 494 2
	xorq	600(%rsp), %rbx
	.loc 1 494 14
	andq	%r14, %rbx
	.loc 1 494 25
	xorq	904(%rsp), %rbx
	.loc 1 494 38
	notq	%rbx
	.loc 1 494 50
	andq	%r8, %rbx
	.loc 1 494 62
	xorq	176(%rsp), %rbx
	.loc 1 494 73
	notq	%rbx
	.loc 1 494 85
	andq	%r9, %rbx
	.loc 1 495 2
	xorq	1080(%rsp), %rbx
	.loc 1 495 15
	notq	%rbx
	.loc 1 495 27
	andq	%r11, %rbx
	.loc 1 495 38
	xorq	448(%rsp), %rbx
	.loc 1 495 50
	notq	%rbx
	.loc 1 495 62
	andq	%r12, %rbx
	.loc 1 495 73
	xorq	880(%rsp), %rbx
	.loc 1 495 86
	notq	%rbx
	.loc 1 496 2
	andq	%r10, %rbx
	.loc 1 496 13
	xorq	744(%rsp), %rbx
	.loc 1 496 25
	notq	%rbx
	.loc 1 496 37
	andq	1112(%rsp), %rbx
	.loc 1 496 50
	xorq	952(%rsp), %rbx
	.loc 1 496 63
	movq	%rbx, 744(%rsp)
	.loc 1 496 74
	movq	432(%rsp), %rbx
	.loc 1 496 85
	movq	%rbp, %r13
	.loc 1 497 2
	andq	%rbx, %r13
	.loc 1 497 13
	xorq	600(%rsp), %r13
	.loc 1 497 24
	andq	%rcx, %r13
	.loc 1 497 34
	xorq	400(%rsp), %r13
	.loc 1 497 45
	notq	%r13
	.loc 1 497 55
	andq	%r15, %r13
	.loc 1 497 65
	movq	480(%rsp), %rbx
	.loc 1 497 76
	xorq	%rbx, %r13
	.loc 1 497 87
	notq	%r13
	.loc 1 498 2
	andq	%rdx, %r13
	.loc 1 498 12
	xorq	408(%rsp), %r13
	.loc 1 498 23
	notq	%r13
	.loc 1 498 33
	andq	%r14, %r13
	.loc 1 498 43
	xorq	520(%rsp), %r13
	.loc 1 498 54
	andq	%r8, %r13
	.loc 1 498 65
	xorq	40(%rsp), %r13
	.loc 1 498 76
	andq	%r9, %r13
	.loc 1 498 86
	xorq	1072(%rsp), %r13
	.loc 1 499 2
	notq	%r13
	.loc 1 499 12
	andq	%r11, %r13
	.loc 1 499 22
	xorq	904(%rsp), %r13
	.loc 1 499 34
	notq	%r13
	.loc 1 499 44
	andq	%r12, %r13
	.loc 1 499 54
	xorq	248(%rsp), %r13
	.loc 1 499 65
	andq	%r10, %r13
	.loc 1 499 75
	xorq	528(%rsp), %r13
	.loc 1 499 86
	movq	1112(%rsp), %rbx
	.loc 1 500 2
	andq	%rbx, %r13
	.loc 1 500 13
	xorq	728(%rsp), %r13
	.loc 1 500 24
	andq	856(%rsp), %rbp
	.loc 1 500 36
	movq	%r13, 728(%rsp)
	.loc 1 500 46
	movq	232(%rsp), %r13
	.loc 1 500 56
	xorq	%r13, %rbp
	.loc 1 500 66
	andq	%rcx, %rbp
	.loc 1 500 76
	xorq	520(%rsp), %rbp
	.loc 1 500 87
	andq	%r15, %rbp
	.loc 1 501 2
	xorq	1000(%rsp), %rbp
	.loc 1 501 14
	andq	%rdx, %rbp
	.loc 1 501 24
	xorq	1008(%rsp), %rbp
	.loc 1 501 36
	notq	%rbp
	.loc 1 501 46
	andq	%r14, %rbp
	.loc 1 501 56
	xorq	216(%rsp), %rbp
	.loc 1 501 67
	notq	%rbp
	.loc 1 501 77
	andq	%r8, %rbp
	.loc 1 501 88
	xorq	464(%rsp), %rbp
	.loc 1 502 2
	andq	%r9, %rbp
	.loc 1 502 12
	xorq	184(%rsp), %rbp
	.loc 1 502 22
	notq	%rbp
	.loc 1 502 32
	andq	%r11, %rbp
	.loc 1 502 42
	xorq	240(%rsp), %rbp
	.loc 1 502 53
	andq	%r12, %rbp
	.loc 1 502 63
	xorq	760(%rsp), %rbp
	.loc 1 502 74
	notq	%rbp
	.loc 1 502 84
	andq	%r10, %rbp
	.loc 1 503 2
	xorq	312(%rsp), %rbp
	.loc 1 503 13
	notq	%rbp
	.loc 1 503 23
	andq	%rbx, %rbp
	.loc 1 503 34
	xorq	904(%rsp), %rbp
	.loc 1 503 46
	movq	%rbp, 240(%rsp)
	.loc 1 503 56
	movq	408(%rsp), %rbp
	.loc 1 503 66
	notq	%rbp
	.loc 1 503 76
	andq	%rcx, %rbp
	.loc 1 503 86
	xorq	448(%rsp), %rbp
	.loc 1 504 2
	notq	%rbp
	.loc 1 504 12
	andq	%r15, %rbp
	.loc 1 504 22
	xorq	424(%rsp), %rbp
	.loc 1 504 33
	notq	%rbp
	.loc 1 504 43
	andq	%rdx, %rbp
	.loc 1 504 53
	xorq	528(%rsp), %rbp
	.loc 1 504 64
	andq	%r14, %rbp
	.loc 1 504 74
	xorq	504(%rsp), %rbp
	.loc 1 504 85
	andq	%r8, %rbp
	.loc 1 505 2
	xorq	504(%rsp), %rbp
	.loc 1 505 13
	notq	%rbp
	.loc 1 505 23
	andq	%r9, %rbp
	.loc 1 505 33
	xorq	1040(%rsp), %rbp
	.loc 1 505 45
	andq	%r11, %rbp
	.loc 1 505 55
	xorq	48(%rsp), %rbp
	.loc 1 505 66
	notq	%rbp
	.loc 1 505 76
	andq	%r12, %rbp
	.loc 1 505 86
	movq	120(%rsp), %r13
	.loc 1 506 2
	xorq	%r13, %rbp
	.loc 1 506 12
	notq	%rbp
	.loc 1 506 22
	andq	%r10, %rbp
	.loc 1 506 32
	xorq	328(%rsp), %rbp
	.loc 1 506 43
	andq	%rbx, %rbp
	.loc 1 506 54
	xorq	544(%rsp), %rbp
	.loc 1 506 65
	movq	%rbp, 120(%rsp)
	.loc 1 506 75
	movq	%rcx, %rbp
	.loc 1 506 84
	andq	1088(%rsp), %rbp
	.loc 1 507 2
	xorq	696(%rsp), %rbp
	.loc 1 507 13
	notq	%rbp
	.loc 1 507 23
	andq	%r15, %rbp
	.loc 1 507 33
	xorq	600(%rsp), %rbp
	.loc 1 507 44
	notq	%rbp
	.loc 1 507 54
	andq	%rdx, %rbp
	.loc 1 507 64
	xorq	656(%rsp), %rbp
	.loc 1 507 75
	andq	%r14, %rbp
	.loc 1 507 85
	xorq	704(%rsp), %rbp
	.loc 1 508 2
	andq	%r8, %rbp
	.loc 1 508 13
	xorq	832(%rsp), %rbp
	.loc 1 508 25
	andq	%r9, %rbp
	.loc 1 508 35
	xorq	912(%rsp), %rbp
	.loc 1 508 47
	notq	%rbp
	.loc 1 508 57
	andq	%r11, %rbp
	.loc 1 508 67
	xorq	656(%rsp), %rbp
	.loc 1 508 78
	notq	%rbp
	.loc 1 508 88
	andq	%r12, %rbp
	.loc 1 509 2
	xorq	416(%rsp), %rbp
	.loc 1 509 13
	andq	%r10, %rbp
	.loc 1 509 23
	xorq	888(%rsp), %rbp
	.loc 1 509 35
	notq	%rbp
	.loc 1 509 45
	andq	%rbx, %rbp
	.loc 1 509 56
	xorq	384(%rsp), %rbp
	.loc 1 509 67
	movq	%rbp, 384(%rsp)
	.loc 1 509 77
	movq	40(%rsp), %rbp
	.loc 1 509 87
	notq	%rbp
	.loc 1 510 2
	andq	%rcx, %rbp
	.loc 1 510 12
	xorq	480(%rsp), %rbp
	.loc 1 510 23
	andq	%r15, %rbp
	.loc 1 510 33
	xorq	520(%rsp), %rbp
	.loc 1 510 44
	andq	%rdx, %rbp
	.loc 1 510 54
	xorq	1064(%rsp), %rbp
	.loc 1 510 66
	andq	%r14, %rbp
	.loc 1 510 76
	xorq	1072(%rsp), %rbp
	.loc 1 510 86
	andq	%r8, %rbp
	.loc 1 511 2
	xorq	952(%rsp), %rbp
	.loc 1 511 14
	notq	%rbp
	.loc 1 511 24
	andq	%r9, %rbp
	.loc 1 511 34
	xorq	96(%rsp), %rbp
	.loc 1 511 45
	notq	%rbp
	.loc 1 511 55
	andq	%r11, %rbp
	.loc 1 511 65
	xorq	776(%rsp), %rbp
	.loc 1 511 76
	andq	%r12, %rbp
	.loc 1 511 86
	xorq	1064(%rsp), %rbp
	.loc 1 512 2
	andq	%r10, %rbp
	.loc 1 512 12
	xorq	256(%rsp), %rbp
	.loc 1 512 23
	notq	%rbp
	.loc 1 512 33
	andq	%rbx, %rbp
	.loc 1 512 44
	xorq	%r13, %rbp
	.loc 1 512 54
	andq	840(%rsp), %rcx
	.loc 1 512 66
	movq	%rbp, 96(%rsp)
	.loc 1 512 75
	movq	416(%rsp), %rbp
	.loc 1 512 85
	xorq	%rbp, %rcx
	.loc 1 513 2
	notq	%rcx
	.loc 1 513 12
	andq	%r15, %rcx
	.loc 1 513 22
	xorq	696(%rsp), %rcx
	.loc 1 513 33
	andq	%rdx, %rcx
	.loc 1 513 43
	xorq	(%rsp), %rcx
	.loc 1 513 55
	notq	%rcx
	.loc 1 513 65
	andq	%r14, %rcx
	.loc 1 513 75
	xorq	%rcx, %r13
	.loc 1 513 85
	notq	%r13
	.loc 1 514 2
	andq	%r8, %r13
	.loc 1 514 13
	xorq	1016(%rsp), %r13
	.loc 1 514 25
	andq	%r9, %r13
	.loc 1 514 35
	xorq	1008(%rsp), %r13
	.loc 1 514 47
	notq	%r13
	.loc 1 514 57
	andq	%r11, %r13
	.loc 1 514 67
	xorq	328(%rsp), %r13
	.loc 1 514 78
	notq	%r13
	.loc 1 514 88
	andq	%r12, %r13
	.loc 1 515 2
	xorq	608(%rsp), %r13
	.loc 1 515 13
	notq	%r13
	.loc 1 515 23
	andq	%r10, %r13
	.loc 1 515 33
	movq	976(%rsp), %rcx
	.loc 1 515 44
	xorq	%rcx, %r13
	.loc 1 515 54
	andq	%rbx, %r13
	.loc 1 515 65
	xorq	472(%rsp), %r13
	.loc 1 515 76
	movq	%r13, 696(%rsp)
	.loc 1 515 86
	movq	128(%rsp), %r13
	.loc 1 516 11
	notq	%r13
	.loc 1 516 21
	andq	%r15, %r13
	.loc 1 516 31
	xorq	224(%rsp), %r13
	.loc 1 516 42
	notq	%r13
	.loc 1 516 52
	andq	%rdx, %r13
	.loc 1 516 62
	movq	176(%rsp), %rbp
	.loc 1 516 71
	xorq	%rbp, %r13
	.loc 1 516 81
	andq	%r14, %r13
	.loc 1 517 2
	xorq	864(%rsp), %r13
	.loc 1 517 14
	notq	%r13
	.loc 1 517 24
	andq	%r8, %r13
	.loc 1 517 35
	xorq	488(%rsp), %r13
	.loc 1 517 46
	notq	%r13
	.loc 1 517 56
	andq	%r9, %r13
	.loc 1 517 66
	xorq	392(%rsp), %r13
	.loc 1 517 77
	andq	%r11, %r13
	.loc 1 517 87
	xorq	568(%rsp), %r13
	.loc 1 518 2
	notq	%r13
	.loc 1 518 12
	andq	%r12, %r13
	.loc 1 518 22
	xorq	640(%rsp), %r13
	.loc 1 518 33
	andq	%r10, %r13
	.loc 1 518 43
	xorq	904(%rsp), %r13
	.loc 1 518 55
	notq	%r13
	.loc 1 518 65
	andq	%rbx, %r13
	.loc 1 518 76
	xorq	368(%rsp), %r13
	.loc 1 518 87
	movq	%r13, 368(%rsp)
	.loc 1 519 2
	movq	%r15, %rbp
	.loc 1 519 11
	andq	440(%rsp), %rbp
	.loc 1 519 22
	xorq	568(%rsp), %rbp
	.loc 1 519 33
	notq	%rbp
	.loc 1 519 43
	andq	%rdx, %rbp
	.loc 1 519 53
	xorq	672(%rsp), %rbp
	.loc 1 519 64
	notq	%rbp
	.loc 1 519 74
	andq	%r14, %rbp
	.loc 1 519 84
	xorq	496(%rsp), %rbp
	.loc 1 520 2
	andq	%r8, %rbp
	.loc 1 520 13
	xorq	992(%rsp), %rbp
	.loc 1 520 25
	notq	%rbp
	.loc 1 520 35
	andq	%r9, %rbp
	.loc 1 520 45
	xorq	304(%rsp), %rbp
	.loc 1 520 56
	andq	%r11, %rbp
	.loc 1 520 66
	xorq	304(%rsp), %rbp
	.loc 1 520 77
	andq	%r12, %rbp
	.loc 1 520 87
	xorq	592(%rsp), %rbp
	.loc 1 521 2
	andq	%r10, %rbp
	.loc 1 521 12
	xorq	648(%rsp), %rbp
	.loc 1 521 23
	notq	%rbp
	.loc 1 521 33
	andq	%rbx, %rbp
	.loc 1 521 44
	xorq	832(%rsp), %rbp
	.loc 1 521 56
	movq	%rbp, 592(%rsp)
	.loc 1 521 66
	movq	752(%rsp), %r13
	.loc 1 521 85
	notq	%r13
	.loc 1 522 2
	andq	%r15, %r13
	.loc 1 522 12
	movq	344(%rsp), %rbp
	.loc 1 522 22
	xorq	%rbp, %r13
	.loc 1 522 32
	notq	%r13
	.loc 1 522 42
	andq	%rdx, %r13
	.loc 1 522 52
	xorq	704(%rsp), %r13
	.loc 1 522 63
	andq	%r14, %r13
	.loc 1 522 73
	xorq	336(%rsp), %r13
	.loc 1 522 84
	andq	%r8, %r13
	.loc 1 523 2
	movq	936(%rsp), %rbp
	.loc 1 523 13
	xorq	%rbp, %r13
	.loc 1 523 23
	andq	%r9, %r13
	.loc 1 523 33
	xorq	792(%rsp), %r13
	.loc 1 523 44
	andq	%r11, %r13
	.loc 1 523 54
	xorq	1016(%rsp), %r13
	.loc 1 523 66
	andq	%r12, %r13
	.loc 1 523 76
	xorq	56(%rsp), %r13
	.loc 1 523 87
	notq	%r13
	.loc 1 524 2
	andq	%r10, %r13
	.loc 1 524 12
	xorq	%rcx, %r13
	.loc 1 524 22
	andq	%rbx, %r13
	.loc 1 524 33
	xorq	72(%rsp), %r13
	.loc 1 524 44
	movq	%r13, 72(%rsp)
	.loc 1 524 63
	notq	%rcx
	.loc 1 524 73
	andq	%r15, %rcx
	.loc 1 524 83
	xorq	848(%rsp), %rcx
	.loc 1 525 2
	andq	%rdx, %rcx
	.loc 1 525 12
	xorq	288(%rsp), %rcx
	.loc 1 525 23
	notq	%rcx
	.loc 1 525 33
	andq	%r14, %rcx
	.loc 1 525 43
	xorq	688(%rsp), %rcx
	.loc 1 525 54
	notq	%rcx
	.loc 1 525 64
	andq	%r8, %rcx
	.loc 1 525 75
	xorq	176(%rsp), %rcx
	.loc 1 525 85
	notq	%rcx
	.loc 1 526 2
	andq	%r9, %rcx
	.loc 1 526 12
	xorq	688(%rsp), %rcx
	.loc 1 526 23
	notq	%rcx
	.loc 1 526 33
	andq	%r11, %rcx
	.loc 1 526 43
	xorq	736(%rsp), %rcx
	.loc 1 526 54
	andq	%r12, %rcx
	.loc 1 526 64
	xorq	64(%rsp), %rcx
	.loc 1 526 75
	andq	%r10, %rcx
	.loc 1 526 85
	xorq	536(%rsp), %rcx
	.loc 1 527 2
	andq	%rbx, %rcx
	.loc 1 527 13
	xorq	888(%rsp), %rcx
	.loc 1 527 25
	movq	632(%rsp), %r15
	.loc 1 527 35
	notq	%r15
	.loc 1 527 45
	andq	%rdx, %r15
	.loc 1 527 55
	movq	%rcx, 632(%rsp)
	.loc 1 527 64
	movq	16(%rsp), %r13
	.loc 1 527 75
	xorq	%r13, %r15
	.loc 1 527 85
	andq	%r14, %r15
	.loc 1 528 2
	xorq	208(%rsp), %r15
	.loc 1 528 12
	notq	%r15
	.loc 1 528 22
	andq	%r8, %r15
	.loc 1 528 33
	xorq	536(%rsp), %r15
	.loc 1 528 44
	andq	%r9, %r15
	.loc 1 528 54
	xorq	184(%rsp), %r15
	.loc 1 528 64
	andq	%r11, %r15
	.loc 1 528 74
	xorq	400(%rsp), %r15
	.loc 1 528 85
	notq	%r15
	.loc 1 529 2
	andq	%r12, %r15
	.loc 1 529 12
	xorq	296(%rsp), %r15
	.loc 1 529 23
	andq	%r10, %r15
	.loc 1 529 33
	xorq	464(%rsp), %r15
	.loc 1 529 44
	notq	%r15
	.loc 1 529 54
	andq	%rbx, %r15
	.loc 1 529 65
	xorq	232(%rsp), %r15
	.loc 1 529 76
	movq	%r15, 464(%rsp)
	.loc 1 529 86
	movq	608(%rsp), %r15
	.loc 1 530 2
	movq	%rdx, %rcx
	.loc 1 530 11
	andq	%r15, %rcx
	.loc 1 530 21
	xorq	416(%rsp), %rcx
	.loc 1 530 32
	andq	%r14, %rcx
	.loc 1 530 42
	xorq	480(%rsp), %rcx
	.loc 1 530 53
	andq	%r8, %rcx
	.loc 1 530 64
	xorq	656(%rsp), %rcx
	.loc 1 530 75
	andq	%r9, %rcx
	.loc 1 530 85
	xorq	248(%rsp), %rcx
	.loc 1 531 2
	andq	%r11, %rcx
	.loc 1 531 12
	xorq	%r13, %rcx
	.loc 1 531 22
	andq	%r12, %rcx
	.loc 1 531 32
	xorq	248(%rsp), %rcx
	.loc 1 531 43
	andq	%r10, %rcx
	.loc 1 531 53
	xorq	712(%rsp), %rcx
	.loc 1 531 64
	andq	%rbx, %rcx
	.loc 1 531 75
	xorq	584(%rsp), %rcx
	.loc 1 531 86
	movq	%rcx, 248(%rsp)
	.loc 1 532 2
	movq	%rbp, %rcx
	.loc 1 532 11
	andq	%rdx, %rcx
	.loc 1 532 21
	xorq	624(%rsp), %rcx
	.loc 1 532 32
	andq	%r14, %rcx
	.loc 1 532 42
	xorq	472(%rsp), %rcx
	.loc 1 532 53
	notq	%rcx
	.loc 1 532 63
	andq	%r8, %rcx
	.loc 1 532 74
	xorq	768(%rsp), %rcx
	.loc 1 532 85
	notq	%rcx
	.loc 1 533 2
	andq	%r9, %rcx
	.loc 1 533 12
	xorq	520(%rsp), %rcx
	.loc 1 533 23
	notq	%rcx
	.loc 1 533 33
	andq	%r11, %rcx
	.loc 1 533 43
	xorq	112(%rsp), %rcx
	.loc 1 533 54
	andq	%r12, %rcx
	.loc 1 533 64
	xorq	1008(%rsp), %rcx
	.loc 1 533 76
	notq	%rcx
	.loc 1 533 86
	andq	%r10, %rcx
	.loc 1 534 2
	xorq	712(%rsp), %rcx
	.loc 1 534 13
	notq	%rcx
	.loc 1 534 23
	andq	%rbx, %rcx
	.loc 1 534 34
	xorq	432(%rsp), %rcx
	.loc 1 534 45
	movq	%rcx, 1008(%rsp)
	.loc 1 534 55
	movq	544(%rsp), %rcx
	.loc 1 534 65
	andq	%rcx, %rdx
	.loc 1 534 75
	xorq	288(%rsp), %rdx
	.loc 1 534 86
	notq	%rdx
	.loc 1 535 2
	andq	%r14, %rdx
	.loc 1 535 12
	xorq	976(%rsp), %rdx
	.loc 1 535 24
	andq	%r8, %rdx
	.loc 1 535 35
	xorq	%rdx, %rbp
	.loc 1 535 45
	notq	%rbp
	.loc 1 535 55
	andq	%r9, %rbp
	.loc 1 535 65
	xorq	344(%rsp), %rbp
	.loc 1 535 76
	andq	%r11, %rbp
	.loc 1 535 86
	xorq	344(%rsp), %rbp
	.loc 1 536 2
	andq	%r12, %rbp
	.loc 1 536 12
	movq	176(%rsp), %rdx
	.loc 1 536 21
	xorq	%rdx, %rbp
	.loc 1 536 31
	andq	%r10, %rbp
	.loc 1 536 41
	xorq	112(%rsp), %rbp
	.loc 1 536 52
	andq	%rbx, %rbp
	.loc 1 536 63
	xorq	480(%rsp), %rbp
	.loc 1 536 74
	movq	%rbp, 112(%rsp)
	.loc 1 537 2
	notq	%r13
	.loc 1 537 12
	andq	%r14, %r13
	.loc 1 537 22
	xorq	688(%rsp), %r13
	.loc 1 537 33
	andq	%r8, %r13
	.loc 1 537 44
	xorq	808(%rsp), %r13
	.loc 1 537 56
	andq	%r9, %r13
	.loc 1 537 66
	xorq	264(%rsp), %r13
	.loc 1 537 77
	notq	%r13
	.loc 1 537 87
	andq	%r11, %r13
	.loc 1 538 2
	xorq	512(%rsp), %r13
	.loc 1 538 13
	notq	%r13
	.loc 1 538 23
	andq	%r12, %r13
	.loc 1 538 33
	xorq	56(%rsp), %r13
	.loc 1 538 44
	andq	%r10, %r13
	.loc 1 538 54
	xorq	912(%rsp), %r13
	.loc 1 538 66
	notq	%r13
	.loc 1 538 76
	andq	%rbx, %r13
	.loc 1 538 87
	xorq	768(%rsp), %r13
	.loc 1 539 2
	movq	%r13, 912(%rsp)
	.loc 1 539 12
	movq	%r14, %rbp
	.loc 1 539 21
	andq	704(%rsp), %rbp
	.loc 1 539 32
	xorq	%r15, %rbp
	.loc 1 539 42
	notq	%rbp
	.loc 1 539 52
	andq	%r8, %rbp
	.loc 1 539 63
	xorq	968(%rsp), %rbp
	.loc 1 539 75
	notq	%rbp
	.loc 1 539 85
	andq	%r9, %rbp
	.loc 1 540 2
	movq	128(%rsp), %r13
	.loc 1 540 12
	xorq	%r13, %rbp
	.loc 1 540 22
	notq	%rbp
	.loc 1 540 32
	andq	%r11, %rbp
	.loc 1 540 42
	xorq	784(%rsp), %rbp
	.loc 1 540 53
	notq	%rbp
	.loc 1 540 63
	andq	%r12, %rbp
	.loc 1 540 73
	xorq	%rbp, %r15
	.loc 1 540 83
	andq	%r10, %r15
	.loc 1 541 2
	xorq	%rdx, %r15
	.loc 1 541 12
	notq	%r15
	.loc 1 541 22
	andq	%rbx, %r15
	.loc 1 541 33
	xorq	480(%rsp), %r15
	.loc 1 541 44
	movq	296(%rsp), %rbp
	.loc 1 541 54
	movq	%r15, 296(%rsp)
	.loc 1 541 64
	movq	%rbp, %r15
	.loc 1 541 73
	notq	%r15
	.loc 1 541 83
	andq	%r14, %r15
	.loc 1 542 2
	xorq	%rdx, %r15
	.loc 1 542 12
	andq	%r8, %r15
	.loc 1 542 23
	xorq	512(%rsp), %r15
	.loc 1 542 34
	notq	%r15
	.loc 1 542 44
	andq	%r9, %r15
	.loc 1 542 54
	xorq	864(%rsp), %r15
	.loc 1 542 66
	notq	%r15
	.loc 1 542 76
	andq	%r11, %r15
	.loc 1 542 86
	movq	520(%rsp), %rdx
	.loc 1 543 2
	xorq	%rdx, %r15
	.loc 1 543 12
	notq	%r15
	.loc 1 543 22
	andq	%r12, %r15
	.loc 1 543 32
	xorq	832(%rsp), %r15
	.loc 1 543 44
	notq	%r15
	.loc 1 543 54
	andq	%r10, %r15
	.loc 1 543 64
	xorq	672(%rsp), %r15
	.loc 1 543 75
	andq	%rbx, %r15
	.loc 1 543 86
	xorq	552(%rsp), %r15
	.loc 1 544 2
	andq	%r13, %r14
	.loc 1 544 12
	xorq	304(%rsp), %r14
	.loc 1 544 23
	notq	%r14
	.loc 1 544 33
	andq	%r8, %r14
	.loc 1 544 44
	xorq	720(%rsp), %r14
	.loc 1 544 55
	notq	%r14
	.loc 1 544 65
	andq	%r9, %r14
	.loc 1 544 75
	movq	%r15, 672(%rsp)
	.loc 1 544 85
	movq	1064(%rsp), %r15
	.loc 1 545 2
	xorq	%r15, %r14
	.loc 1 545 12
	andq	%r11, %r14
	.loc 1 545 22
	xorq	%rcx, %r14
	.loc 1 545 32
	andq	%r12, %r14
	.loc 1 545 42
	xorq	848(%rsp), %r14
	.loc 1 545 54
	notq	%r14
	.loc 1 545 64
	andq	%r10, %r14
	.loc 1 545 74
	xorq	760(%rsp), %r14
	.loc 1 545 85
	notq	%r14
	.loc 1 546 2
	andq	%rbx, %r14
	.loc 1 546 13
	xorq	768(%rsp), %r14
	.loc 1 546 24
	andq	%r8, %rcx
	.loc 1 546 35
	xorq	808(%rsp), %rcx
	.loc 1 546 47
	notq	%rcx
	.loc 1 546 57
	andq	%r9, %rcx
	.loc 1 546 67
	xorq	984(%rsp), %rcx
	.loc 1 546 79
	notq	%rcx
	.loc 1 546 89
	andq	%r11, %rcx
	.loc 1 547 2
	xorq	488(%rsp), %rcx
	.loc 1 547 13
	notq	%rcx
	.loc 1 547 23
	andq	%r12, %rcx
	.loc 1 547 33
	xorq	920(%rsp), %rcx
	.loc 1 547 45
	andq	%r10, %rcx
	.loc 1 547 55
	xorq	776(%rsp), %rcx
	.loc 1 547 66
	notq	%rcx
	.loc 1 547 76
	andq	%rbx, %rcx
	.loc 1 547 87
	xorq	816(%rsp), %rcx
	.loc 1 548 2
	notq	%r13
	.loc 1 548 12
	andq	%r8, %r13
	.loc 1 548 23
	xorq	1016(%rsp), %r13
	.loc 1 548 35
	andq	%r9, %r13
	.loc 1 548 45
	xorq	216(%rsp), %r13
	.loc 1 548 56
	andq	%r11, %r13
	.loc 1 548 66
	xorq	400(%rsp), %r13
	.loc 1 548 77
	notq	%r13
	.loc 1 548 87
	andq	%r12, %r13
	.loc 1 549 2
	xorq	416(%rsp), %r13
	.loc 1 549 13
	andq	%r10, %r13
	.loc 1 549 23
	xorq	800(%rsp), %r13
	.loc 1 549 35
	andq	%rbx, %r13
	.loc 1 549 46
	xorq	%r13, %rbp
	.loc 1 549 56
	movq	752(%rsp), %r13
	.loc 1 549 66
	notq	%r13
	.loc 1 549 76
	andq	%r8, %r13
	.loc 1 549 87
	xorq	344(%rsp), %r13
	.loc 1 550 2
	notq	%r13
	.loc 1 550 12
	andq	%r9, %r13
	.loc 1 550 22
	xorq	416(%rsp), %r13
	.loc 1 550 33
	andq	%r11, %r13
	.loc 1 550 43
	xorq	328(%rsp), %r13
	.loc 1 550 54
	andq	%r12, %r13
	.loc 1 550 64
	xorq	224(%rsp), %r13
	.loc 1 550 75
	notq	%r13
	.loc 1 550 85
	andq	%r10, %r13
	.loc 1 551 2
	xorq	1024(%rsp), %r13
	.loc 1 551 14
	notq	%r13
	.loc 1 551 24
	andq	%rbx, %r13
	.loc 1 551 35
	xorq	312(%rsp), %r13
	.loc 1 551 46
	movq	336(%rsp), %r8
	.loc 1 551 57
	movq	%rbp, 336(%rsp)
	.loc 1 551 67
	movq	%r9, %rbp
	.loc 1 551 76
	andq	%r8, %rbp
	.loc 1 551 87
	xorq	864(%rsp), %rbp
	.loc 1 552 2
	andq	%r11, %rbp
	.loc 1 552 12
	xorq	888(%rsp), %rbp
	.loc 1 552 24
	andq	%r12, %rbp
	.loc 1 552 34
	xorq	%rdx, %rbp
	.loc 1 552 44
	andq	%r10, %rbp
	.loc 1 552 54
	xorq	16(%rsp), %rbp
	.loc 1 552 66
	andq	%rbx, %rbp
	.loc 1 552 77
	xorq	288(%rsp), %rbp
	.loc 1 552 88
	movq	%rbp, 288(%rsp)
	.loc 1 553 2
	movq	%r15, %rbp
	.loc 1 553 11
	notq	%rbp
	.loc 1 553 21
	andq	%r9, %rbp
	.loc 1 553 31
	xorq	648(%rsp), %rbp
	.loc 1 553 42
	notq	%rbp
	.loc 1 553 52
	andq	%r11, %rbp
	.loc 1 553 62
	xorq	432(%rsp), %rbp
	.loc 1 553 73
	andq	%r12, %rbp
	.loc 1 553 83
	xorq	%rdx, %rbp
	.loc 1 554 2
	notq	%rbp
	.loc 1 554 12
	andq	%r10, %rbp
	.loc 1 554 22
	xorq	888(%rsp), %rbp
	.loc 1 554 34
	notq	%rbp
	.loc 1 554 44
	andq	%rbx, %rbp
	.loc 1 554 55
	xorq	%r8, %rbp
	.loc 1 554 66
	movq	%rbp, 888(%rsp)
	.loc 1 554 76
	movq	424(%rsp), %rbp
	.loc 1 554 86
	notq	%rbp
	.loc 1 555 2
	andq	%r9, %rbp
	.loc 1 555 12
	xorq	840(%rsp), %rbp
	.loc 1 555 24
	andq	%r11, %rbp
	.loc 1 555 34
	xorq	256(%rsp), %rbp
	.loc 1 555 45
	notq	%rbp
	.loc 1 555 55
	andq	%r12, %rbp
	.loc 1 555 65
	xorq	432(%rsp), %rbp
	.loc 1 555 76
	andq	%r10, %rbp
	.loc 1 555 86
	xorq	832(%rsp), %rbp
	.loc 1 556 2
	notq	%rbp
	.loc 1 556 12
	andq	%rbx, %rbp
	.loc 1 556 23
	movq	648(%rsp), %r9
	.loc 1 556 33
	notq	%r9
	.loc 1 556 43
	andq	%r11, %r9
	.loc 1 556 53
	movq	%rbp, 648(%rsp)
	.loc 1 556 63
	movq	1000(%rsp), %rbp
	.loc 1 556 74
	movq	%r13, 1000(%rsp)
	.loc 1 556 84
	movq	%r9, %r13
	.loc 1 557 2
	xorq	%rbp, %r13
	.loc 1 557 12
	notq	%r13
	.loc 1 557 22
	andq	%r12, %r13
	.loc 1 557 32
	xorq	152(%rsp), %r13
	.loc 1 557 43
	notq	%r13
	.loc 1 557 53
	andq	%r10, %r13
	.loc 1 557 63
	xorq	560(%rsp), %r13
	.loc 1 557 74
	andq	%rbx, %r13
	.loc 1 557 85
	xorq	176(%rsp), %r13
	.loc 1 558 2
	andq	760(%rsp), %r11
	.loc 1 558 13
	xorq	560(%rsp), %r11
	.loc 1 558 24
	notq	%r11
	.loc 1 558 34
	andq	%r12, %r11
	.loc 1 558 44
	xorq	712(%rsp), %r11
	.loc 1 558 55
	andq	%r10, %r11
	.loc 1 558 65
	xorq	344(%rsp), %r11
	.loc 1 558 76
	notq	%r11
	.loc 1 558 86
	andq	%rbx, %r11
	.loc 1 559 2
	xorq	904(%rsp), %r11
	.loc 1 559 14
	xorq	720(%rsp), %r9
	.loc 1 559 25
	notq	%r9
	.loc 1 559 35
	andq	%r12, %r9
	.loc 1 559 45
	xorq	576(%rsp), %r9
	.loc 1 559 56
	notq	%r9
	.loc 1 559 66
	andq	%r10, %r9
	.loc 1 559 76
	xorq	184(%rsp), %r9
	.loc 1 559 86
	andq	%rbx, %r9
	.loc 1 560 2
	xorq	536(%rsp), %r9
	.loc 1 560 13
	movq	%r9, 184(%rsp)
	.loc 1 560 22
	movq	%rbp, %r9
	.loc 1 560 31
	notq	%r9
	.loc 1 560 41
	andq	%r12, %r9
	.loc 1 560 51
	xorq	%r9, %r15
	.loc 1 560 61
	notq	%r15
	.loc 1 560 71
	andq	%r10, %r15
	.loc 1 560 81
	xorq	976(%rsp), %r15
	.loc 1 561 2
	notq	%r15
	.loc 1 561 12
	andq	%rbx, %r15
	.loc 1 561 23
	xorq	536(%rsp), %r15
	.loc 1 561 34
	movq	%r12, %r9
	.loc 1 561 43
	andq	552(%rsp), %r9
	.loc 1 561 54
	xorq	600(%rsp), %r9
	.loc 1 561 65
	notq	%r9
	.loc 1 561 75
	andq	%r10, %r9
	.loc 1 561 85
	xorq	%r9, %rbp
	.loc 1 562 2
	notq	%rbp
	.loc 1 562 12
	andq	%rbx, %rbp
	.loc 1 562 23
	xorq	760(%rsp), %rbp
	.loc 1 562 34
	andq	856(%rsp), %r12
	.loc 1 562 46
	xorq	960(%rsp), %r12
	.loc 1 562 58
	andq	%r10, %r12
	.loc 1 562 68
	xorq	528(%rsp), %r12
	.loc 1 562 79
	andq	%rbx, %r12
	.loc 1 562 90
	xorq	232(%rsp), %r12
	.loc 1 563 2
	movq	%r10, %r9
	.loc 1 563 11
	andq	616(%rsp), %r9
	.loc 1 563 22
	xorq	%rdx, %r9
	.loc 1 563 32
	andq	%rbx, %r9
	.loc 1 563 43
	xorq	808(%rsp), %r9
	.loc 1 563 55
	movq	%r9, 808(%rsp)
	.loc 1 563 64
	movq	%r10, %r9
	.loc 1 563 73
	andq	(%rsp), %r9
	.loc 1 563 85
	xorq	584(%rsp), %r9
	.loc 1 564 2
	notq	%r9
	.loc 1 564 12
	andq	%rbx, %r9
	.loc 1 564 23
	xorq	264(%rsp), %r9
	.loc 1 564 34
	andq	304(%rsp), %r10
	.loc 1 564 45
	xorq	392(%rsp), %r10
	.loc 1 564 56
	andq	%rbx, %r10
	.loc 1 564 67
	xorq	24(%rsp), %r10
	.loc 1 564 79
	notq	%rdx
	.loc 1 564 89
	andq	%rbx, %rdx
	.loc 1 565 2
	xorq	%rdx, %r8
	.loc 1 565 13
	movq	%rbx, %rdx
	.loc 1 565 23
	andq	376(%rsp), %rdx
	.loc 1 565 34
	xorq	272(%rsp), %rdx
	.loc 1 565 45
	movq	%rdx, 272(%rsp)
	.loc 1 565 55
	movq	816(%rsp), %rdx
	.loc 1 565 66
	notq	%rdx
	.loc 1 565 76
	andq	%rbx, %rdx
	.loc 1 565 87
	xorq	208(%rsp), %rdx
	.loc 1 566 2
	movq	360(%rsp), %rbx
	.loc 1 566 12
	movq	%rdx, 208(%rsp)
	.loc 1 566 21
	movq	%rbx, %rdx
	.loc 1 566 31
	xorq	1096(%rsp), %rdx
	.loc 1 566 41
	andq	1128(%rsp), %rdx
	.loc 1 566 53
	movq	%r8, 816(%rsp)
	.loc 1 566 75
	xorq	1128(%rsp), %rbx
	.loc 1 566 88
	movq	1152(%rsp), %r8
	.loc 1 567 2
	movq	%r9, 376(%rsp)
	.loc 1 567 12
	movq	%rbx, %r9
	.loc 1 567 22
	xorq	%r8, %r9
	.loc 1 567 33
	movq	%r10, 24(%rsp)
	.loc 1 567 43
	movq	%rdx, %r10
	.loc 1 567 52
	xorq	%rbx, %r10
	.loc 1 567 63
	xorq	1144(%rsp), %rbx
	.loc 1 567 76
	orq 	%r8, %rbx
	.loc 1 567 88
	xorq	%rbx, %rdx
	.loc 1 568 2
	movq	%r9, %r8
	.loc 1 568 12
	xorq	1160(%rsp), %r8
	.loc 1 568 25
	orq 	1168(%rsp), %r8
	.loc 1 568 38
	xorq	1168(%rsp), %r9
	.loc 1 568 50
	movq	%r9, %rbx
	.loc 1 568 60
	xorq	1192(%rsp), %rbx
	.loc 1 568 73
	movq	%r12, 392(%rsp)
	.loc 1 568 83
	movq	%r8, %r12
	.loc 1 569 2
	xorq	%r9, %r12
	.loc 1 569 12
	xorq	1184(%rsp), %r9
	.loc 1 569 24
	andq	1192(%rsp), %r9
	.loc 1 569 36
	xorq	%r9, %r8
	.loc 1 569 47
	xorq	168(%rsp), %r10
	.loc 1 569 58
	movq	%rdx, %r9
	.loc 1 569 67
	notq	%r9
	.loc 1 569 77
	andq	%r10, %r9
	.loc 1 569 87
	xorq	168(%rsp), %rdx
	.loc 1 570 2
	movq	%r8, %r10
	.loc 1 570 12
	xorq	%rdx, %r10
	.loc 1 570 22
	movq	%r15, 304(%rsp)
	.loc 1 570 32
	movq	%r9, %r15
	.loc 1 570 41
	xorq	%rdx, %r15
	.loc 1 570 51
	xorq	%rdx, %r12
	.loc 1 570 61
	notq	%r8
	.loc 1 570 73
	andq	%r12, %r8
	.loc 1 570 84
	xorq	%r8, %r9
	.loc 1 571 2
	movq	%rbx, %r12
	.loc 1 571 12
	xorq	1200(%rsp), %r12
	.loc 1 571 24
	movq	1208(%rsp), %rdx
	.loc 1 571 35
	notq	%r12
	.loc 1 571 45
	andq	%rdx, %r12
	.loc 1 571 55
	xorq	%rdx, %rbx
	.loc 1 571 66
	movq	%rbx, %r8
	.loc 1 571 77
	xorq	1224(%rsp), %r8
	.loc 1 571 90
	movq	%r12, %rdx
	.loc 1 572 2
	xorq	%rbx, %rdx
	.loc 1 572 13
	xorq	1216(%rsp), %rbx
	.loc 1 572 26
	notq	%rbx
	.loc 1 572 38
	andq	1224(%rsp), %rbx
	.loc 1 572 51
	xorq	%rbx, %r12
	.loc 1 572 62
	movq	%r8, %rbx
	.loc 1 572 73
	xorq	1232(%rsp), %rbx
	.loc 1 572 86
	notq	%rbx
	.loc 1 573 2
	andq	1240(%rsp), %rbx
	.loc 1 573 15
	xorq	1240(%rsp), %r8
	.loc 1 573 28
	movq	%rbp, 264(%rsp)
	.loc 1 573 38
	movq	%r8, %rbp
	.loc 1 573 48
	xorq	1176(%rsp), %rbp
	.loc 1 573 60
	movq	%r11, 584(%rsp)
	.loc 1 573 70
	movq	%rbx, %r11
	.loc 1 573 80
	xorq	%r8, %r11
	.loc 1 574 2
	xorq	1032(%rsp), %r8
	.loc 1 574 15
	notq	%r8
	.loc 1 574 27
	andq	1176(%rsp), %r8
	.loc 1 574 40
	xorq	%r8, %rbx
	.loc 1 574 52
	xorq	%r10, %rdx
	.loc 1 574 62
	andq	%r12, %rdx
	.loc 1 574 72
	xorq	%r12, %r10
	.loc 1 574 82
	movq	%rbx, %r12
	.loc 1 575 2
	xorq	%r10, %r12
	.loc 1 575 12
	movq	%rdx, %r8
	.loc 1 575 22
	xorq	%r10, %r8
	.loc 1 575 33
	xorq	%r10, %r11
	.loc 1 575 43
	andq	%r11, %rbx
	.loc 1 575 54
	xorq	%rbx, %rdx
	.loc 1 575 65
	movq	32(%rsp), %r11
	.loc 1 575 75
	xorq	%r11, %r15
	.loc 1 575 85
	notq	%r15
	.loc 1 576 2
	andq	%r9, %r15
	.loc 1 576 12
	xorq	%r11, %r9
	.loc 1 576 22
	movq	%rdx, %r10
	.loc 1 576 31
	xorq	%r9, %r10
	.loc 1 576 41
	movq	%r15, %rbx
	.loc 1 576 51
	xorq	%r9, %rbx
	.loc 1 576 62
	xorq	%r9, %r8
	.loc 1 576 73
	andq	%r8, %rdx
	.loc 1 576 84
	xorq	%rdx, %r15
	.loc 1 577 2
	movq	200(%rsp), %r9
	.loc 1 577 12
	movq	%rbx, %rdx
	.loc 1 577 22
	xorq	%r9, %rdx
	.loc 1 577 32
	orq 	%r15, %rdx
	.loc 1 577 42
	xorq	%rdx, %rbx
	.loc 1 577 53
	xorq	%r9, %r15
	.loc 1 577 63
	movq	%rbx, %rdx
	.loc 1 577 73
	xorq	136(%rsp), %rdx
	.loc 1 577 83
	movq	136(%rsp), %r11
	.loc 1 578 2
	notq	%r11
	.loc 1 578 14
	andq	%rbx, %r11
	.loc 1 578 26
	movq	%r11, %r8
	.loc 1 578 37
	xorq	192(%rsp), %r8
	.loc 1 578 48
	movq	192(%rsp), %r9
	.loc 1 578 57
	notq	%r9
	.loc 1 578 67
	andq	%r11, %r9
	.loc 1 578 78
	movq	%rbp, %rbx
	.loc 1 578 88
	xorq	1248(%rsp), %rbx
	.loc 1 579 2
	movq	88(%rsp), %r11
	.loc 1 579 13
	andq	%r11, %rbx
	.loc 1 579 24
	movq	%r13, 192(%rsp)
	.loc 1 579 42
	xorq	%rbp, %r11
	.loc 1 579 52
	movq	%rbp, 136(%rsp)
	.loc 1 579 61
	movq	1264(%rsp), %rbp
	.loc 1 579 72
	movq	%r11, %r13
	.loc 1 579 81
	xorq	%rbp, %r13
	.loc 1 579 91
	movq	%rcx, 1176(%rsp)
	.loc 1 580 2
	movq	%rbx, %rcx
	.loc 1 580 12
	xorq	%r11, %rcx
	.loc 1 580 22
	xorq	1256(%rsp), %r11
	.loc 1 580 34
	orq 	%rbp, %r11
	.loc 1 580 44
	xorq	%r11, %rbx
	.loc 1 580 55
	movq	%r13, %r11
	.loc 1 580 64
	xorq	280(%rsp), %r11
	.loc 1 580 76
	orq 	872(%rsp), %r11
	.loc 1 580 88
	xorq	872(%rsp), %r13
	.loc 1 581 2
	movq	%r13, %rbp
	.loc 1 581 11
	xorq	1280(%rsp), %rbp
	.loc 1 581 23
	movq	%r14, (%rsp)
	.loc 1 581 33
	movq	%r11, %r14
	.loc 1 581 42
	xorq	%r13, %r14
	.loc 1 581 52
	xorq	1272(%rsp), %r13
	.loc 1 581 64
	notq	%r13
	.loc 1 581 74
	andq	1280(%rsp), %r13
	.loc 1 581 86
	xorq	%r13, %r11
	.loc 1 582 2
	xorq	%r12, %rcx
	.loc 1 582 12
	movq	%rbx, %r13
	.loc 1 582 22
	notq	%r13
	.loc 1 582 32
	andq	%rcx, %r13
	.loc 1 582 42
	xorq	%r12, %rbx
	.loc 1 582 53
	movq	%r11, %rcx
	.loc 1 582 62
	xorq	%rbx, %rcx
	.loc 1 582 73
	movq	%r12, 616(%rsp)
	.loc 1 582 83
	movq	%r13, %r12
	.loc 1 583 2
	xorq	%rbx, %r12
	.loc 1 583 13
	xorq	%rbx, %r14
	.loc 1 583 24
	notq	%r11
	.loc 1 583 34
	andq	%r14, %r11
	.loc 1 583 44
	xorq	%r11, %r13
	.loc 1 583 54
	movq	%rbp, %r14
	.loc 1 583 63
	xorq	1288(%rsp), %r14
	.loc 1 583 75
	movq	1304(%rsp), %r11
	.loc 1 583 86
	orq 	%r11, %r14
	.loc 1 584 2
	xorq	%r11, %rbp
	.loc 1 584 12
	movq	%rbp, %rbx
	.loc 1 584 22
	xorq	1104(%rsp), %rbx
	.loc 1 584 35
	movq	%r14, %r11
	.loc 1 584 44
	xorq	%rbp, %r11
	.loc 1 584 54
	xorq	1136(%rsp), %rbp
	.loc 1 584 66
	orq 	1104(%rsp), %rbp
	.loc 1 584 78
	xorq	%rbp, %r14
	.loc 1 584 88
	movq	%rbx, %rbp
	.loc 1 585 2
	xorq	1056(%rsp), %rbp
	.loc 1 585 14
	andq	320(%rsp), %rbp
	.loc 1 585 25
	xorq	320(%rsp), %rbx
	.loc 1 585 37
	movq	%r9, 232(%rsp)
	.loc 1 585 47
	movq	%rbx, %r9
	.loc 1 585 57
	xorq	1048(%rsp), %r9
	.loc 1 585 69
	movq	%r9, 528(%rsp)
	.loc 1 585 79
	movq	%rbp, %r9
	.loc 1 585 88
	xorq	%rbx, %r9
	.loc 1 586 2
	xorq	944(%rsp), %rbx
	.loc 1 586 15
	orq 	1048(%rsp), %rbx
	.loc 1 586 28
	xorq	%rbx, %rbp
	.loc 1 586 39
	xorq	%rcx, %r11
	.loc 1 586 49
	andq	%r14, %r11
	.loc 1 586 59
	xorq	%r14, %rcx
	.loc 1 586 69
	movq	%rbp, %r14
	.loc 1 586 78
	xorq	%rcx, %r14
	.loc 1 586 88
	movq	%r11, %rbx
	.loc 1 587 2
	xorq	%rcx, %rbx
	.loc 1 587 13
	xorq	%rcx, %r9
	.loc 1 587 23
	notq	%rbp
	.loc 1 587 33
	andq	%r9, %rbp
	.loc 1 587 43
	xorq	%rbp, %r11
	.loc 1 587 53
	xorq	%r10, %r12
	.loc 1 587 63
	notq	%r12
	.loc 1 587 73
	andq	%r13, %r12
	.loc 1 587 83
	xorq	%r10, %r13
	.loc 1 588 2
	movq	%r11, %rbp
	.loc 1 588 11
	xorq	%r13, %rbp
	.loc 1 588 21
	movq	%r12, %rcx
	.loc 1 588 30
	xorq	%r13, %rcx
	.loc 1 588 40
	xorq	%r13, %rbx
	.loc 1 588 51
	andq	%rbx, %r11
	.loc 1 588 62
	xorq	%r11, %r12
	.loc 1 588 72
	movq	%r15, %r11
	.loc 1 588 81
	xorq	%rcx, %r11
	.loc 1 588 91
	movq	%r12, %rbx
	.loc 1 589 2
	notq	%rbx
	.loc 1 589 12
	andq	%r11, %rbx
	.loc 1 589 22
	xorq	%rbx, %rcx
	.loc 1 589 32
	xorq	%r15, %r12
	.loc 1 589 42
	movq	%rdx, %r11
	.loc 1 589 51
	xorq	%rcx, %r11
	.loc 1 589 61
	orq 	%rcx, %rdx
	.loc 1 589 71
	movq	%r8, %rcx
	.loc 1 589 81
	xorq	%rdx, %rcx
	.loc 1 590 2
	orq 	%rdx, %r8
	.loc 1 590 13
	movq	232(%rsp), %r9
	.loc 1 590 23
	orq 	%r9, %r8
	.loc 1 590 43
	xorq	%r8, %r9
	.loc 1 590 54
	movq	928(%rsp), %rdx
	.loc 1 590 65
	movq	528(%rsp), %rbx
	.loc 1 590 76
	movq	%r15, 1048(%rsp)
	.loc 1 590 86
	movq	%rdx, %r15
	.loc 1 591 2
	xorq	%rbx, %r15
	.loc 1 591 13
	movq	%r10, 960(%rsp)
	.loc 1 591 23
	movq	896(%rsp), %rdx
	.loc 1 591 34
	orq 	%rdx, %r15
	.loc 1 591 53
	xorq	%rbx, %rdx
	.loc 1 591 64
	movq	824(%rsp), %rbx
	.loc 1 591 75
	movq	%rdx, %r10
	.loc 1 591 84
	xorq	%rbx, %r10
	.loc 1 592 2
	movq	%r8, 856(%rsp)
	.loc 1 592 13
	movq	%r15, %r8
	.loc 1 592 23
	xorq	%rdx, %r8
	.loc 1 592 34
	xorq	352(%rsp), %rdx
	.loc 1 592 45
	notq	%rdx
	.loc 1 592 55
	andq	%rbx, %rdx
	.loc 1 592 66
	xorq	%rdx, %r15
	.loc 1 592 76
	movq	%r10, %rdx
	.loc 1 592 85
	xorq	680(%rsp), %rdx
	.loc 1 593 2
	orq 	664(%rsp), %rdx
	.loc 1 593 14
	xorq	664(%rsp), %r10
	.loc 1 593 26
	movq	%r10, %rbx
	.loc 1 593 36
	xorq	80(%rsp), %rbx
	.loc 1 593 48
	movq	%rdx, %r13
	.loc 1 593 57
	xorq	%r10, %r13
	.loc 1 593 67
	xorq	1296(%rsp), %r10
	.loc 1 593 79
	andq	80(%rsp), %r10
	.loc 1 593 90
	xorq	%r10, %rdx
	.loc 1 594 2
	xorq	%r14, %r8
	.loc 1 594 13
	movq	%r15, %r10
	.loc 1 594 22
	notq	%r10
	.loc 1 594 32
	andq	%r8, %r10
	.loc 1 594 43
	xorq	%r14, %r15
	.loc 1 594 53
	movq	%rdx, %r8
	.loc 1 594 63
	xorq	%r15, %r8
	.loc 1 594 74
	movq	%r14, 760(%rsp)
	.loc 1 594 84
	movq	%r10, %r14
	.loc 1 595 2
	xorq	%r15, %r14
	.loc 1 595 12
	xorq	%r15, %r13
	.loc 1 595 22
	notq	%rdx
	.loc 1 595 32
	andq	%r13, %rdx
	.loc 1 595 42
	xorq	%rdx, %r10
	.loc 1 595 52
	movq	%rbx, %r15
	.loc 1 595 62
	xorq	1120(%rsp), %r15
	.loc 1 595 73
	movq	160(%rsp), %r13
	.loc 1 595 83
	orq 	%r13, %r15
	.loc 1 596 2
	xorq	%r13, %rbx
	.loc 1 596 13
	movq	%rbx, %rdx
	.loc 1 596 23
	xorq	728(%rsp), %rdx
	.loc 1 596 34
	movq	%r15, %r13
	.loc 1 596 43
	xorq	%rbx, %r13
	.loc 1 596 54
	xorq	744(%rsp), %rbx
	.loc 1 596 66
	andq	728(%rsp), %rbx
	.loc 1 596 78
	xorq	%rbx, %r15
	.loc 1 596 89
	movq	%rdx, %rbx
	.loc 1 597 2
	xorq	240(%rsp), %rbx
	.loc 1 597 14
	notq	%rbx
	.loc 1 597 26
	andq	120(%rsp), %rbx
	.loc 1 597 38
	xorq	120(%rsp), %rdx
	.loc 1 597 49
	movq	%r9, 600(%rsp)
	.loc 1 597 59
	movq	%rdx, %r9
	.loc 1 597 68
	xorq	96(%rsp), %r9
	.loc 1 597 78
	movq	%r9, 552(%rsp)
	.loc 1 597 88
	movq	%rbx, %r9
	.loc 1 598 2
	xorq	%rdx, %r9
	.loc 1 598 12
	xorq	384(%rsp), %rdx
	.loc 1 598 23
	andq	96(%rsp), %rdx
	.loc 1 598 33
	xorq	%rdx, %rbx
	.loc 1 598 44
	xorq	%r8, %r13
	.loc 1 598 55
	movq	%r15, %rdx
	.loc 1 598 64
	notq	%rdx
	.loc 1 598 74
	andq	%r13, %rdx
	.loc 1 598 84
	xorq	%r15, %r8
	.loc 1 599 2
	movq	%rbx, %r15
	.loc 1 599 12
	xorq	%r8, %r15
	.loc 1 599 23
	movq	%rdx, %r13
	.loc 1 599 32
	xorq	%r8, %r13
	.loc 1 599 43
	xorq	%r8, %r9
	.loc 1 599 54
	andq	%r9, %rbx
	.loc 1 599 65
	xorq	%rbx, %rdx
	.loc 1 599 76
	xorq	%rbp, %r14
	.loc 1 599 86
	andq	%r10, %r14
	.loc 1 600 2
	xorq	%rbp, %r10
	.loc 1 600 12
	movq	%rdx, %r9
	.loc 1 600 21
	xorq	%r10, %r9
	.loc 1 600 31
	movq	%r14, %r8
	.loc 1 600 41
	xorq	%r10, %r8
	.loc 1 600 52
	xorq	%r10, %r13
	.loc 1 600 62
	andq	%r13, %rdx
	.loc 1 600 72
	xorq	%rdx, %r14
	.loc 1 600 82
	movq	%r12, %rdx
	.loc 1 601 2
	xorq	%r8, %rdx
	.loc 1 601 13
	orq 	%r14, %rdx
	.loc 1 601 23
	xorq	%rdx, %r8
	.loc 1 601 34
	xorq	%r12, %r14
	.loc 1 601 44
	movq	%r11, %r10
	.loc 1 601 53
	xorq	%r8, %r10
	.loc 1 601 64
	andq	%r8, %r11
	.loc 1 601 75
	movq	%rcx, %r13
	.loc 1 601 84
	xorq	%r11, %r13
	.loc 1 602 2
	andq	%r11, %rcx
	.loc 1 602 12
	andq	600(%rsp), %rcx
	.loc 1 602 23
	movq	%rcx, %r11
	.loc 1 602 32
	xorq	600(%rsp), %r11
	.loc 1 602 43
	movq	696(%rsp), %rbx
	.loc 1 602 53
	movq	552(%rsp), %r8
	.loc 1 602 74
	xorq	%r8, %rbx
	.loc 1 602 86
	movq	%r12, 600(%rsp)
	.loc 1 603 2
	movq	368(%rsp), %rdx
	.loc 1 603 12
	movq	%rbp, 96(%rsp)
	.loc 1 603 22
	movq	%rdx, %rbp
	.loc 1 603 31
	notq	%rbp
	.loc 1 603 41
	andq	%rbx, %rbp
	.loc 1 603 52
	movq	%rdx, %rbx
	.loc 1 603 62
	xorq	%r8, %rbx
	.loc 1 603 74
	movq	72(%rsp), %r8
	.loc 1 603 85
	movq	%rbx, %r12
	.loc 1 604 2
	xorq	%r8, %r12
	.loc 1 604 13
	movq	%rbp, %rdx
	.loc 1 604 22
	xorq	%rbx, %rdx
	.loc 1 604 33
	xorq	592(%rsp), %rbx
	.loc 1 604 45
	notq	%rbx
	.loc 1 604 57
	andq	%r8, %rbx
	.loc 1 604 69
	xorq	%rbx, %rbp
	.loc 1 604 80
	movq	%r12, %r8
	.loc 1 604 90
	xorq	632(%rsp), %r8
	.loc 1 605 2
	movq	464(%rsp), %rbx
	.loc 1 605 13
	movq	%rcx, 536(%rsp)
	.loc 1 605 23
	movq	%rbx, %rcx
	.loc 1 605 33
	notq	%rcx
	.loc 1 605 43
	andq	%r8, %rcx
	.loc 1 605 54
	xorq	%rbx, %r12
	.loc 1 605 65
	movq	%r12, %r8
	.loc 1 605 75
	xorq	1008(%rsp), %r8
	.loc 1 605 87
	movq	%rcx, %rbx
	.loc 1 606 2
	xorq	%r12, %rbx
	.loc 1 606 13
	xorq	248(%rsp), %r12
	.loc 1 606 24
	andq	1008(%rsp), %r12
	.loc 1 606 35
	xorq	%r12, %rcx
	.loc 1 606 45
	xorq	%r15, %rdx
	.loc 1 606 55
	notq	%rdx
	.loc 1 606 65
	andq	%rbp, %rdx
	.loc 1 606 75
	xorq	%r15, %rbp
	.loc 1 606 85
	movq	%rcx, %r12
	.loc 1 607 2
	xorq	%rbp, %r12
	.loc 1 607 12
	movq	%r15, 976(%rsp)
	.loc 1 607 22
	movq	%rdx, %r15
	.loc 1 607 31
	xorq	%rbp, %r15
	.loc 1 607 41
	xorq	%rbp, %rbx
	.loc 1 607 52
	andq	%rbx, %rcx
	.loc 1 607 63
	xorq	%rcx, %rdx
	.loc 1 607 73
	movq	%r8, %rbp
	.loc 1 607 83
	xorq	112(%rsp), %rbp
	.loc 1 608 2
	movq	912(%rsp), %rcx
	.loc 1 608 12
	andq	%rcx, %rbp
	.loc 1 608 22
	xorq	%rcx, %r8
	.loc 1 608 33
	movq	%r8, %rbx
	.loc 1 608 44
	xorq	672(%rsp), %rbx
	.loc 1 608 56
	movq	%rbp, %rcx
	.loc 1 608 65
	xorq	%r8, %rcx
	.loc 1 608 76
	xorq	296(%rsp), %r8
	.loc 1 608 88
	notq	%r8
	.loc 1 609 2
	andq	672(%rsp), %r8
	.loc 1 609 14
	xorq	%r8, %rbp
	.loc 1 609 25
	movq	%rbx, %r8
	.loc 1 609 36
	xorq	(%rsp), %r8
	.loc 1 609 48
	movq	%r11, 576(%rsp)
	.loc 1 609 58
	movq	1176(%rsp), %r11
	.loc 1 609 68
	movq	%r13, 720(%rsp)
	.loc 1 609 78
	movq	%r11, %r13
	.loc 1 609 87
	notq	%r13
	.loc 1 610 2
	andq	%r8, %r13
	.loc 1 610 13
	xorq	%r11, %rbx
	.loc 1 610 24
	movq	%rbx, %r8
	.loc 1 610 35
	xorq	1000(%rsp), %r8
	.loc 1 610 47
	movq	%r13, %r11
	.loc 1 610 56
	xorq	%rbx, %r11
	.loc 1 610 67
	xorq	336(%rsp), %rbx
	.loc 1 610 79
	orq 	1000(%rsp), %rbx
	.loc 1 611 2
	xorq	%rbx, %r13
	.loc 1 611 13
	xorq	%r12, %rcx
	.loc 1 611 23
	andq	%rbp, %rcx
	.loc 1 611 33
	xorq	%rbp, %r12
	.loc 1 611 43
	movq	%r13, %rbp
	.loc 1 611 52
	xorq	%r12, %rbp
	.loc 1 611 62
	movq	%rcx, %rbx
	.loc 1 611 72
	xorq	%r12, %rbx
	.loc 1 611 83
	xorq	%r12, %r11
	.loc 1 612 2
	orq 	%r11, %r13
	.loc 1 612 12
	xorq	%r13, %rcx
	.loc 1 612 22
	xorq	%r9, %r15
	.loc 1 612 32
	andq	%rdx, %r15
	.loc 1 612 42
	xorq	%r9, %rdx
	.loc 1 612 52
	movq	%rcx, %r11
	.loc 1 612 61
	xorq	%rdx, %r11
	.loc 1 612 71
	movq	%r15, %r12
	.loc 1 612 80
	xorq	%rdx, %r12
	.loc 1 612 90
	xorq	%rdx, %rbx
	.loc 1 613 2
	notq	%rcx
	.loc 1 613 12
	andq	%rbx, %rcx
	.loc 1 613 23
	xorq	%rcx, %r15
	.loc 1 613 33
	movq	%r14, %rcx
	.loc 1 613 42
	xorq	%r12, %rcx
	.loc 1 613 52
	movq	%r15, %rbx
	.loc 1 613 61
	notq	%rbx
	.loc 1 613 71
	andq	%rcx, %rbx
	.loc 1 613 81
	xorq	%rbx, %r12
	.loc 1 613 91
	xorq	%r14, %r15
	.loc 1 614 2
	movq	%r10, %rcx
	.loc 1 614 11
	xorq	%r12, %rcx
	.loc 1 614 21
	notq	%r12
	.loc 1 614 31
	andq	%r10, %r12
	.loc 1 614 41
	movq	%r12, %r10
	.loc 1 614 50
	xorq	720(%rsp), %r10
	.loc 1 614 61
	andq	720(%rsp), %r12
	.loc 1 614 72
	andq	576(%rsp), %r12
	.loc 1 614 83
	movq	%r12, %r13
	.loc 1 615 2
	xorq	576(%rsp), %r13
	.loc 1 615 13
	movq	%r8, %rdx
	.loc 1 615 23
	xorq	288(%rsp), %rdx
	.loc 1 615 34
	movq	888(%rsp), %rbx
	.loc 1 615 45
	andq	%rbx, %rdx
	.loc 1 615 56
	movq	%r14, 576(%rsp)
	.loc 1 615 66
	movq	%rbx, %r14
	.loc 1 615 76
	xorq	%r8, %r14
	.loc 1 615 87
	movq	%r9, 720(%rsp)
	.loc 1 616 2
	movq	192(%rsp), %r9
	.loc 1 616 11
	movq	%r8, 1000(%rsp)
	.loc 1 616 22
	movq	%r14, %r8
	.loc 1 616 32
	xorq	%r9, %r8
	.loc 1 616 43
	movq	%rdx, %rbx
	.loc 1 616 53
	xorq	%r14, %rbx
	.loc 1 616 64
	xorq	648(%rsp), %r14
	.loc 1 616 75
	orq 	%r9, %r14
	.loc 1 616 85
	xorq	%r14, %rdx
	.loc 1 617 2
	movq	%r8, %r14
	.loc 1 617 12
	xorq	584(%rsp), %r14
	.loc 1 617 23
	notq	%r14
	.loc 1 617 33
	andq	184(%rsp), %r14
	.loc 1 617 43
	xorq	184(%rsp), %r8
	.loc 1 617 54
	movq	%r8, %r9
	.loc 1 617 64
	xorq	264(%rsp), %r9
	.loc 1 617 75
	movq	%r12, 904(%rsp)
	.loc 1 617 85
	movq	%r14, %r12
	.loc 1 618 2
	xorq	%r8, %r12
	.loc 1 618 13
	xorq	304(%rsp), %r8
	.loc 1 618 25
	notq	%r8
	.loc 1 618 37
	andq	264(%rsp), %r8
	.loc 1 618 49
	xorq	%r8, %r14
	.loc 1 618 60
	xorq	%rbp, %rbx
	.loc 1 618 71
	orq 	%rdx, %rbx
	.loc 1 618 82
	xorq	%rbp, %rdx
	.loc 1 619 2
	movq	%r14, %r8
	.loc 1 619 12
	xorq	%rdx, %r8
	.loc 1 619 23
	movq	%rbp, 344(%rsp)
	.loc 1 619 33
	movq	%rbx, %rbp
	.loc 1 619 43
	xorq	%rdx, %rbp
	.loc 1 619 53
	xorq	%rdx, %r12
	.loc 1 619 63
	notq	%r12
	.loc 1 619 73
	andq	%r14, %r12
	.loc 1 619 83
	xorq	%r12, %rbx
	.loc 1 620 2
	movq	%r9, %r12
	.loc 1 620 11
	xorq	392(%rsp), %r12
	.loc 1 620 22
	movq	808(%rsp), %r14
	.loc 1 620 31
	orq 	%r14, %r12
	.loc 1 620 41
	xorq	%r14, %r9
	.loc 1 620 51
	movq	%r9, %rdx
	.loc 1 620 60
	xorq	24(%rsp), %rdx
	.loc 1 620 71
	movq	%r12, %r14
	.loc 1 620 80
	xorq	%r9, %r14
	.loc 1 620 90
	xorq	376(%rsp), %r9
	.loc 1 621 2
	andq	24(%rsp), %r9
	.loc 1 621 13
	xorq	%r9, %r12
	.loc 1 621 23
	movq	%rdx, %r9
	.loc 1 621 32
	xorq	816(%rsp), %r9
	.loc 1 621 43
	notq	%r9
	.loc 1 621 53
	andq	272(%rsp), %r9
	.loc 1 621 64
	xorq	272(%rsp), %rdx
	.loc 1 621 75
	movq	%r13, 712(%rsp)
	.loc 1 621 85
	movq	%rdx, %r13
	.loc 1 622 2
	xorq	416(%rsp), %r13
	.loc 1 622 13
	movq	%r13, 560(%rsp)
	.loc 1 622 23
	movq	%r9, %r13
	.loc 1 622 32
	xorq	%rdx, %r13
	.loc 1 622 42
	xorq	208(%rsp), %rdx
	.loc 1 622 52
	notq	%rdx
	.loc 1 622 62
	andq	416(%rsp), %rdx
	.loc 1 622 73
	xorq	%rdx, %r9
	.loc 1 622 83
	xorq	%r8, %r14
	.loc 1 623 2
	orq 	%r12, %r14
	.loc 1 623 12
	xorq	%r12, %r8
	.loc 1 623 23
	movq	%r9, %r12
	.loc 1 623 32
	xorq	%r8, %r12
	.loc 1 623 43
	movq	%r14, %rdx
	.loc 1 623 52
	xorq	%r8, %rdx
	.loc 1 623 63
	xorq	%r8, %r13
	.loc 1 623 74
	notq	%r13
	.loc 1 623 84
	andq	%r9, %r13
	.loc 1 624 2
	xorq	%r13, %r14
	.loc 1 624 12
	xorq	%r11, %rbp
	.loc 1 624 22
	movq	%rbx, %r13
	.loc 1 624 32
	notq	%r13
	.loc 1 624 42
	andq	%rbp, %r13
	.loc 1 624 52
	xorq	%r11, %rbx
	.loc 1 624 63
	movq	%r14, %rbp
	.loc 1 624 72
	xorq	%rbx, %rbp
	.loc 1 624 83
	movq	%r13, %r9
	.loc 1 625 2
	xorq	%rbx, %r9
	.loc 1 625 13
	xorq	%rbx, %rdx
	.loc 1 625 24
	notq	%r14
	.loc 1 625 34
	andq	%rdx, %r14
	.loc 1 625 44
	xorq	%r14, %r13
	.loc 1 625 54
	movq	%r15, %r8
	.loc 1 625 63
	xorq	%r9, %r8
	.loc 1 625 73
	orq 	%r13, %r8
	.loc 1 625 83
	xorq	%r8, %r9
	.loc 1 626 2
	xorq	%r15, %r13
	.loc 1 626 12
	notq	%rcx
	.loc 1 626 22
	andq	%r9, %rcx
	.loc 1 626 32
	andq	%rcx, %r10
	.loc 1 626 42
	andq	712(%rsp), %r10
	.loc 1 626 53
	movq	%r10, %rcx
	.loc 1 626 62
	xorq	712(%rsp), %rcx
	.loc 1 626 73
	movq	1096(%rsp), %r14
	.loc 1 626 82
	movq	232(%rsp), %r9
	.loc 1 627 2
	andq	%r9, %r14
	.loc 1 627 12
	movq	856(%rsp), %rdx
	.loc 1 627 22
	movq	%rdx, %r8
	.loc 1 627 32
	notq	%r8
	.loc 1 627 44
	andq	1248(%rsp), %r8
	.loc 1 627 57
	movq	928(%rsp), %rbx
	.loc 1 627 69
	movq	%r13, 928(%rsp)
	.loc 1 627 78
	movq	536(%rsp), %r13
	.loc 1 627 88
	andq	%r13, %rbx
	.loc 1 628 2
	orq 	%rbx, %r14
	.loc 1 628 13
	movq	696(%rsp), %rbx
	.loc 1 628 24
	movq	%r15, 696(%rsp)
	.loc 1 628 34
	movq	904(%rsp), %r15
	.loc 1 628 44
	andq	%r15, %rbx
	.loc 1 628 55
	orq 	%rbx, %r8
	.loc 1 628 67
	movq	%r10, %rbx
	.loc 1 628 77
	andq	288(%rsp), %rbx
	.loc 1 628 89
	orq 	%rbx, %r14
	.loc 1 629 2
	movq	%rcx, %rbx
	.loc 1 629 12
	andq	952(%rsp), %rbx
	.loc 1 629 25
	orq 	%rbx, %r8
	.loc 1 629 37
	orq 	%r8, %r14
	.loc 1 629 48
	movq	1128(%rsp), %r8
	.loc 1 629 60
	notq	%r8
	.loc 1 629 72
	andq	%r9, %r8
	.loc 1 629 83
	movq	%rdx, %rbx
	.loc 1 630 2
	orq 	88(%rsp), %rbx
	.loc 1 630 15
	movq	%r14, 88(%rsp)
	.loc 1 630 25
	movq	%r13, %r14
	.loc 1 630 34
	andq	896(%rsp), %r14
	.loc 1 630 46
	orq 	%r14, %r8
	.loc 1 630 57
	movq	%r15, %r14
	.loc 1 630 66
	andq	368(%rsp), %r14
	.loc 1 630 77
	notq	%r14
	.loc 1 630 87
	andq	%rbx, %r14
	.loc 1 631 2
	movq	888(%rsp), %rbx
	.loc 1 631 13
	notq	%rbx
	.loc 1 631 25
	andq	%r10, %rbx
	.loc 1 631 36
	orq 	%rbx, %r8
	.loc 1 631 48
	movq	%rcx, %rbx
	.loc 1 631 58
	andq	880(%rsp), %rbx
	.loc 1 631 71
	notq	%rbx
	.loc 1 631 83
	andq	%r14, %rbx
	.loc 1 632 2
	notq	%r8
	.loc 1 632 14
	andq	%rbx, %r8
	.loc 1 632 26
	movq	1144(%rsp), %r14
	.loc 1 632 37
	notq	%r14
	.loc 1 632 47
	andq	%r9, %r14
	.loc 1 632 57
	movq	%rdx, %rbx
	.loc 1 632 67
	orq 	1256(%rsp), %rbx
	.loc 1 632 80
	movq	%r8, 1256(%rsp)
	.loc 1 633 2
	movq	352(%rsp), %r8
	.loc 1 633 13
	notq	%r8
	.loc 1 633 25
	andq	%r13, %r8
	.loc 1 633 36
	orq 	%r8, %r14
	.loc 1 633 47
	movq	%r15, %r8
	.loc 1 633 57
	andq	592(%rsp), %r8
	.loc 1 633 69
	notq	%r8
	.loc 1 633 81
	andq	%rbx, %r8
	.loc 1 634 2
	movq	648(%rsp), %rbx
	.loc 1 634 13
	notq	%rbx
	.loc 1 634 25
	andq	%r10, %rbx
	.loc 1 634 36
	orq 	%rbx, %r14
	.loc 1 634 47
	notq	%r14
	.loc 1 634 57
	andq	%r8, %r14
	.loc 1 634 68
	movq	%r9, %rbx
	.loc 1 634 78
	andq	1152(%rsp), %rbx
	.loc 1 634 91
	movq	%rdx, %r8
	.loc 1 635 2
	notq	%r8
	.loc 1 635 14
	andq	1264(%rsp), %r8
	.loc 1 635 27
	movq	%r14, 1264(%rsp)
	.loc 1 635 37
	movq	824(%rsp), %r14
	.loc 1 635 47
	notq	%r14
	.loc 1 635 57
	andq	%r13, %r14
	.loc 1 635 67
	orq 	%r14, %rbx
	.loc 1 635 78
	movq	72(%rsp), %r14
	.loc 1 635 88
	notq	%r14
	.loc 1 636 2
	andq	%r15, %r14
	.loc 1 636 12
	orq 	%r14, %r8
	.loc 1 636 23
	movq	%r10, %r14
	.loc 1 636 32
	andq	192(%rsp), %r14
	.loc 1 636 42
	orq 	%r14, %rbx
	.loc 1 636 53
	orq 	%rbx, %r8
	.loc 1 636 65
	movq	%r9, %r14
	.loc 1 636 74
	andq	1160(%rsp), %r14
	.loc 1 636 86
	movq	%rdx, %rbx
	.loc 1 637 2
	notq	%rbx
	.loc 1 637 14
	andq	280(%rsp), %rbx
	.loc 1 637 27
	movq	%r8, 280(%rsp)
	.loc 1 637 37
	movq	680(%rsp), %r8
	.loc 1 637 48
	notq	%r8
	.loc 1 637 60
	andq	%r13, %r8
	.loc 1 637 71
	orq 	%r8, %r14
	.loc 1 637 82
	movq	632(%rsp), %r8
	.loc 1 638 2
	notq	%r8
	.loc 1 638 14
	andq	%r15, %r8
	.loc 1 638 25
	orq 	%r8, %rbx
	.loc 1 638 37
	movq	%r10, %r8
	.loc 1 638 47
	andq	584(%rsp), %r8
	.loc 1 638 59
	orq 	%r8, %r14
	.loc 1 638 70
	orq 	%r14, %rbx
	.loc 1 638 81
	movq	%r9, %r14
	.loc 1 639 2
	andq	1168(%rsp), %r14
	.loc 1 639 14
	movq	%rdx, %r8
	.loc 1 639 24
	notq	%r8
	.loc 1 639 36
	andq	872(%rsp), %r8
	.loc 1 639 49
	movq	%rbx, 872(%rsp)
	.loc 1 639 59
	movq	%r13, %rbx
	.loc 1 639 69
	andq	664(%rsp), %rbx
	.loc 1 639 82
	orq 	%rbx, %r14
	.loc 1 640 2
	movq	%r15, %rbx
	.loc 1 640 12
	andq	464(%rsp), %rbx
	.loc 1 640 24
	orq 	%rbx, %r8
	.loc 1 640 36
	movq	184(%rsp), %rbx
	.loc 1 640 46
	notq	%rbx
	.loc 1 640 58
	andq	%r10, %rbx
	.loc 1 640 69
	orq 	%rbx, %r14
	.loc 1 640 80
	orq 	%r14, %r8
	.loc 1 640 91
	movq	%r9, %r14
	.loc 1 641 2
	andq	1184(%rsp), %r14
	.loc 1 641 14
	movq	%rdx, %rbx
	.loc 1 641 24
	orq 	1272(%rsp), %rbx
	.loc 1 641 37
	movq	%r8, 1272(%rsp)
	.loc 1 641 47
	movq	1296(%rsp), %r8
	.loc 1 641 59
	notq	%r8
	.loc 1 641 71
	andq	%r13, %r8
	.loc 1 641 82
	orq 	%r8, %r14
	.loc 1 642 2
	movq	%r15, %r8
	.loc 1 642 12
	andq	248(%rsp), %r8
	.loc 1 642 24
	notq	%r8
	.loc 1 642 36
	andq	%rbx, %r8
	.loc 1 642 48
	movq	%r10, %rbx
	.loc 1 642 58
	andq	304(%rsp), %rbx
	.loc 1 642 70
	orq 	%rbx, %r14
	.loc 1 642 81
	notq	%r14
	.loc 1 643 2
	andq	%r8, %r14
	.loc 1 643 13
	movq	1192(%rsp), %r8
	.loc 1 643 25
	notq	%r8
	.loc 1 643 37
	andq	%r9, %r8
	.loc 1 643 48
	movq	%rdx, %rbx
	.loc 1 643 58
	orq 	1280(%rsp), %rbx
	.loc 1 643 71
	movq	%r14, 1280(%rsp)
	.loc 1 643 81
	movq	80(%rsp), %r14
	.loc 1 643 91
	notq	%r14
	.loc 1 644 2
	andq	%r13, %r14
	.loc 1 644 12
	orq 	%r14, %r8
	.loc 1 644 23
	movq	1008(%rsp), %r14
	.loc 1 644 33
	notq	%r14
	.loc 1 644 43
	andq	%r15, %r14
	.loc 1 644 53
	notq	%r14
	.loc 1 644 63
	andq	%rbx, %r14
	.loc 1 644 74
	movq	264(%rsp), %rbx
	.loc 1 644 85
	notq	%rbx
	.loc 1 645 2
	andq	%r10, %rbx
	.loc 1 645 13
	orq 	%rbx, %r8
	.loc 1 645 25
	notq	%r8
	.loc 1 645 37
	andq	%r14, %r8
	.loc 1 645 48
	movq	1200(%rsp), %r14
	.loc 1 645 59
	notq	%r14
	.loc 1 645 69
	andq	%r9, %r14
	.loc 1 645 79
	movq	%rdx, %rbx
	.loc 1 646 2
	orq 	1288(%rsp), %rbx
	.loc 1 646 15
	movq	%r8, 1288(%rsp)
	.loc 1 646 26
	movq	%r13, %r8
	.loc 1 646 36
	andq	1120(%rsp), %r8
	.loc 1 646 48
	orq 	%r8, %r14
	.loc 1 646 59
	movq	%r15, %r8
	.loc 1 646 69
	andq	112(%rsp), %r8
	.loc 1 646 81
	notq	%r8
	.loc 1 647 2
	andq	%rbx, %r8
	.loc 1 647 14
	movq	%r10, %rbx
	.loc 1 647 24
	andq	392(%rsp), %rbx
	.loc 1 647 36
	orq 	%rbx, %r14
	.loc 1 647 47
	notq	%r14
	.loc 1 647 57
	andq	%r8, %r14
	.loc 1 647 68
	movq	1208(%rsp), %rbx
	.loc 1 647 80
	notq	%rbx
	.loc 1 648 2
	andq	%r9, %rbx
	.loc 1 648 13
	movq	%rdx, %r8
	.loc 1 648 23
	notq	%r8
	.loc 1 648 35
	andq	1304(%rsp), %r8
	.loc 1 648 48
	movq	%r14, 1304(%rsp)
	.loc 1 648 58
	movq	%r13, %r14
	.loc 1 648 67
	andq	160(%rsp), %r14
	.loc 1 648 78
	orq 	%r14, %rbx
	.loc 1 648 89
	movq	912(%rsp), %r14
	.loc 1 649 2
	notq	%r14
	.loc 1 649 12
	andq	%r15, %r14
	.loc 1 649 22
	orq 	%r14, %r8
	.loc 1 649 33
	movq	%r10, %r14
	.loc 1 649 42
	andq	808(%rsp), %r14
	.loc 1 649 52
	orq 	%r14, %rbx
	.loc 1 649 63
	orq 	%rbx, %r8
	.loc 1 649 75
	movq	1216(%rsp), %r14
	.loc 1 649 86
	notq	%r14
	.loc 1 650 2
	andq	%r9, %r14
	.loc 1 650 12
	movq	%rdx, %rbx
	.loc 1 650 22
	notq	%rbx
	.loc 1 650 34
	andq	1136(%rsp), %rbx
	.loc 1 650 47
	movq	%r8, 1136(%rsp)
	.loc 1 650 57
	movq	%r13, %r8
	.loc 1 650 67
	andq	744(%rsp), %r8
	.loc 1 650 79
	orq 	%r8, %r14
	.loc 1 650 90
	movq	296(%rsp), %r8
	.loc 1 651 2
	notq	%r8
	.loc 1 651 14
	andq	%r15, %r8
	.loc 1 651 25
	orq 	%r8, %rbx
	.loc 1 651 37
	movq	%r10, %r8
	.loc 1 651 47
	andq	376(%rsp), %r8
	.loc 1 651 59
	orq 	%r8, %r14
	.loc 1 651 70
	orq 	%r14, %rbx
	.loc 1 651 81
	movq	1224(%rsp), %r8
	.loc 1 652 2
	notq	%r8
	.loc 1 652 12
	andq	%r9, %r8
	.loc 1 652 22
	movq	%rdx, %r14
	.loc 1 652 32
	notq	%r14
	.loc 1 652 44
	andq	1104(%rsp), %r14
	.loc 1 652 57
	movq	%rbx, 1104(%rsp)
	.loc 1 652 68
	movq	728(%rsp), %rbx
	.loc 1 652 79
	notq	%rbx
	.loc 1 653 2
	andq	%r13, %rbx
	.loc 1 653 13
	orq 	%rbx, %r8
	.loc 1 653 24
	movq	672(%rsp), %rbx
	.loc 1 653 35
	notq	%rbx
	.loc 1 653 47
	andq	%r15, %rbx
	.loc 1 653 58
	orq 	%rbx, %r14
	.loc 1 653 70
	movq	24(%rsp), %rbx
	.loc 1 653 81
	notq	%rbx
	.loc 1 654 2
	andq	%r10, %rbx
	.loc 1 654 13
	orq 	%rbx, %r8
	.loc 1 654 24
	orq 	%r8, %r14
	.loc 1 654 35
	movq	1232(%rsp), %rbx
	.loc 1 654 46
	notq	%rbx
	.loc 1 654 56
	andq	%r9, %rbx
	.loc 1 654 66
	movq	%rdx, %r8
	.loc 1 654 76
	notq	%r8
	.loc 1 654 88
	andq	1056(%rsp), %r8
	.loc 1 655 2
	movq	%r14, 1056(%rsp)
	.loc 1 655 13
	movq	240(%rsp), %r14
	.loc 1 655 24
	notq	%r14
	.loc 1 655 36
	andq	%r13, %r14
	.loc 1 655 47
	orq 	%r14, %rbx
	.loc 1 655 58
	movq	%r15, %r14
	.loc 1 655 68
	andq	(%rsp), %r14
	.loc 1 655 80
	orq 	%r14, %r8
	.loc 1 656 2
	movq	816(%rsp), %r14
	.loc 1 656 13
	notq	%r14
	.loc 1 656 25
	andq	%r10, %r14
	.loc 1 656 36
	orq 	%r14, %rbx
	.loc 1 656 47
	orq 	%rbx, %r8
	.loc 1 656 58
	movq	1240(%rsp), %r14
	.loc 1 656 69
	notq	%r14
	.loc 1 656 79
	andq	%r9, %r14
	.loc 1 656 89
	movq	%rdx, %rbx
	.loc 1 657 2
	orq 	320(%rsp), %rbx
	.loc 1 657 14
	movq	%r8, 320(%rsp)
	.loc 1 657 25
	movq	120(%rsp), %r8
	.loc 1 657 36
	notq	%r8
	.loc 1 657 48
	andq	%r13, %r8
	.loc 1 657 59
	orq 	%r8, %r14
	.loc 1 657 70
	movq	%r15, %r8
	.loc 1 657 80
	andq	1176(%rsp), %r8
	.loc 1 658 2
	notq	%r8
	.loc 1 658 14
	andq	%rbx, %r8
	.loc 1 658 26
	movq	272(%rsp), %rbx
	.loc 1 658 37
	notq	%rbx
	.loc 1 658 49
	andq	%r10, %rbx
	.loc 1 658 60
	orq 	%rbx, %r14
	.loc 1 658 71
	notq	%r14
	.loc 1 658 81
	andq	%r8, %r14
	.loc 1 659 2
	movq	1032(%rsp), %r8
	.loc 1 659 14
	notq	%r8
	.loc 1 659 26
	andq	%r9, %r8
	.loc 1 659 37
	movq	%rdx, %rbx
	.loc 1 659 47
	orq 	944(%rsp), %rbx
	.loc 1 659 60
	movq	%r14, 944(%rsp)
	.loc 1 659 70
	movq	%r13, %r14
	.loc 1 659 79
	andq	384(%rsp), %r14
	.loc 1 659 90
	orq 	%r14, %r8
	.loc 1 660 2
	movq	%r15, %r14
	.loc 1 660 11
	andq	336(%rsp), %r14
	.loc 1 660 22
	notq	%r14
	.loc 1 660 32
	andq	%rbx, %r14
	.loc 1 660 43
	movq	208(%rsp), %rbx
	.loc 1 660 53
	notq	%rbx
	.loc 1 660 65
	andq	%r10, %rbx
	.loc 1 660 76
	orq 	%rbx, %r8
	.loc 1 660 88
	notq	%r8
	.loc 1 661 2
	andq	%r14, %r8
	.loc 1 661 13
	movq	360(%rsp), %r14
	.loc 1 661 22
	notq	%r14
	.loc 1 661 32
	andq	%r9, %r14
	.loc 1 661 42
	movq	%rdx, %rbx
	.loc 1 661 52
	orq 	136(%rsp), %rbx
	.loc 1 661 63
	movq	%r8, 136(%rsp)
	.loc 1 661 73
	movq	%r13, %r8
	.loc 1 661 83
	andq	528(%rsp), %r8
	.loc 1 662 2
	orq 	%r8, %r14
	.loc 1 662 13
	movq	552(%rsp), %r8
	.loc 1 662 24
	notq	%r8
	.loc 1 662 36
	andq	%r15, %r8
	.loc 1 662 47
	notq	%r8
	.loc 1 662 59
	andq	%rbx, %r8
	.loc 1 662 71
	movq	1000(%rsp), %rbx
	.loc 1 662 82
	notq	%rbx
	.loc 1 663 2
	andq	%r10, %rbx
	.loc 1 663 13
	orq 	%rbx, %r14
	.loc 1 663 24
	movq	560(%rsp), %rbx
	.loc 1 663 35
	notq	%rbx
	.loc 1 663 47
	andq	%rcx, %rbx
	.loc 1 663 58
	notq	%rbx
	.loc 1 663 70
	andq	%r8, %rbx
	.loc 1 663 82
	notq	%r14
	.loc 1 664 2
	andq	%rbx, %r14
	.loc 1 664 13
	movq	%r9, %r8
	.loc 1 664 23
	andq	168(%rsp), %r8
	.loc 1 664 35
	movq	%rdx, %rbx
	.loc 1 664 45
	notq	%rbx
	.loc 1 664 57
	andq	616(%rsp), %rbx
	.loc 1 664 69
	movq	%r14, 616(%rsp)
	.loc 1 664 78
	movq	760(%rsp), %r14
	.loc 1 664 88
	notq	%r14
	.loc 1 665 2
	andq	%r13, %r14
	.loc 1 665 12
	orq 	%r14, %r8
	.loc 1 665 23
	movq	%r15, %r14
	.loc 1 665 32
	andq	976(%rsp), %r14
	.loc 1 665 43
	orq 	%r14, %rbx
	.loc 1 665 54
	movq	344(%rsp), %r14
	.loc 1 665 64
	notq	%r14
	.loc 1 665 74
	andq	%r10, %r14
	.loc 1 665 84
	orq 	%r14, %r8
	.loc 1 666 2
	notq	%r12
	.loc 1 666 12
	andq	%rcx, %r12
	.loc 1 666 22
	orq 	%r12, %rbx
	.loc 1 666 33
	orq 	%rbx, %r8
	.loc 1 666 45
	movq	32(%rsp), %r12
	.loc 1 666 55
	notq	%r12
	.loc 1 666 65
	andq	%r9, %r12
	.loc 1 666 75
	movq	%rdx, %rbx
	.loc 1 666 84
	orq 	960(%rsp), %rbx
	.loc 1 667 2
	movq	96(%rsp), %r14
	.loc 1 667 13
	notq	%r14
	.loc 1 667 25
	andq	%r13, %r14
	.loc 1 667 36
	orq 	%r14, %r12
	.loc 1 667 47
	movq	720(%rsp), %r14
	.loc 1 667 58
	notq	%r14
	.loc 1 667 70
	andq	%r15, %r14
	.loc 1 667 81
	notq	%r14
	.loc 1 668 2
	andq	%rbx, %r14
	.loc 1 668 13
	andq	%r10, %r11
	.loc 1 668 23
	orq 	%r11, %r12
	.loc 1 668 33
	andq	%rcx, %rbp
	.loc 1 668 43
	notq	%rbp
	.loc 1 668 53
	andq	%r14, %rbp
	.loc 1 668 64
	notq	%r12
	.loc 1 668 74
	andq	%rbp, %r12
	.loc 1 668 84
	andq	200(%rsp), %r9
	.loc 1 669 2
	movq	%rdx, %r11
	.loc 1 669 11
	orq 	1048(%rsp), %r11
	.loc 1 669 22
	movq	%r13, %rbp
	.loc 1 669 31
	andq	600(%rsp), %rbp
	.loc 1 669 41
	orq 	%rbp, %r9
	.loc 1 669 51
	movq	576(%rsp), %rbp
	.loc 1 669 61
	notq	%rbp
	.loc 1 669 71
	andq	%r15, %rbp
	.loc 1 669 81
	notq	%rbp
	.loc 1 669 91
	andq	%r11, %rbp
	.loc 1 670 2
	movq	%r10, %r11
	.loc 1 670 11
	andq	696(%rsp), %r11
	.loc 1 670 22
	orq 	%r11, %r9
	.loc 1 670 32
	movq	928(%rsp), %r11
	.loc 1 670 41
	notq	%r11
	.loc 1 670 51
	andq	%rcx, %r11
	.loc 1 670 61
	notq	%r11
	.loc 1 670 71
	andq	%rbp, %r11
	.loc 1 670 81
	notq	%r9
	.loc 1 670 91
	andq	%r11, %r9
	.loc 1 671 2
	movq	%r15, %r11
	.loc 1 671 11
	notq	%r11
	.loc 1 671 21
	andq	%rdx, %r11
	.loc 1 671 31
	movq	%rcx, %rbp
	.loc 1 671 40
	notq	%rbp
	.loc 1 671 50
	andq	%r11, %rbp
	.loc 1 671 60
	orq 	%r15, %r13
	.loc 1 671 70
	orq 	%rcx, %r10
	.loc 1 671 80
	movq	88(%rsp), %rdx
	.loc 1 671 90
	movq	616(%rsp), %rcx
	.loc 1 672 2
	movq	%rdx, %r15
	.loc 1 672 11
	xorq	%rcx, %r15
	.loc 1 672 21
	movq	1256(%rsp), %r11
	.loc 1 672 31
	andq	%r11, %r15
	.loc 1 672 50
	xorq	%rcx, %r11
	.loc 1 672 60
	movq	280(%rsp), %rbx
	.loc 1 672 70
	movq	%r10, 616(%rsp)
	.loc 1 672 79
	movq	%r11, %r10
	.loc 1 672 88
	xorq	%rbx, %r10
	.loc 1 673 2
	movq	%r13, 88(%rsp)
	.loc 1 673 11
	movq	%r15, %r13
	.loc 1 673 20
	xorq	%r11, %r13
	.loc 1 673 30
	xorq	1264(%rsp), %r11
	.loc 1 673 41
	orq 	%rbx, %r11
	.loc 1 673 52
	xorq	%r11, %r15
	.loc 1 673 62
	movq	%r10, %r11
	.loc 1 673 71
	xorq	872(%rsp), %r11
	.loc 1 673 81
	movq	%rbp, 928(%rsp)
	.loc 1 673 90
	movq	1272(%rsp), %rbp
	.loc 1 674 2
	orq 	%rbp, %r11
	.loc 1 674 12
	xorq	%rbp, %r10
	.loc 1 674 22
	movq	%r10, %rbp
	.loc 1 674 31
	xorq	1288(%rsp), %rbp
	.loc 1 674 42
	movq	%r11, %rbx
	.loc 1 674 52
	xorq	%r10, %rbx
	.loc 1 674 63
	xorq	1280(%rsp), %r10
	.loc 1 674 74
	notq	%r10
	.loc 1 674 84
	andq	1288(%rsp), %r10
	.loc 1 675 2
	xorq	%r10, %r11
	.loc 1 675 12
	xorq	%r8, %r13
	.loc 1 675 23
	movq	%r15, %r10
	.loc 1 675 32
	notq	%r10
	.loc 1 675 42
	andq	%r13, %r10
	.loc 1 675 52
	xorq	%r8, %r15
	.loc 1 675 63
	movq	%r11, %r13
	.loc 1 675 72
	xorq	%r15, %r13
	.loc 1 675 82
	movq	%r10, %r14
	.loc 1 675 91
	xorq	%r15, %r14
	.loc 1 676 2
	xorq	%r15, %rbx
	.loc 1 676 13
	notq	%r11
	.loc 1 676 23
	andq	%rbx, %r11
	.loc 1 676 34
	xorq	%r11, %r10
	.loc 1 676 44
	movq	%r12, %r15
	.loc 1 676 53
	xorq	%r14, %r15
	.loc 1 676 63
	movq	%r10, %r11
	.loc 1 676 72
	notq	%r11
	.loc 1 676 82
	andq	%r15, %r11
	.loc 1 677 2
	xorq	%r11, %r14
	.loc 1 677 12
	xorq	%r12, %r10
	.loc 1 677 22
	orq 	%r14, %r9
	.loc 1 677 32
	xorq	%rbp, %rcx
	.loc 1 677 42
	movq	%r9, %r15
	.loc 1 677 51
	notq	%r15
	.loc 1 677 61
	andq	%rcx, %r15
	.loc 1 677 71
	xorq	%r15, %rbp
	.loc 1 677 81
	xorq	%r13, %r8
	.loc 1 677 92
	movq	%r9, %rcx
	.loc 1 678 2
	notq	%rcx
	.loc 1 678 12
	andq	%r8, %rcx
	.loc 1 678 23
	xorq	%rcx, %r13
	.loc 1 678 33
	xorq	%r10, %r12
	.loc 1 678 43
	orq 	%r9, %r12
	.loc 1 678 53
	xorq	%r12, %r10
	.loc 1 678 63
	xorq	1304(%rsp), %rdx
	.loc 1 678 74
	orq 	%r9, %rdx
	.loc 1 678 84
	xorq	1304(%rsp), %rdx
	.loc 1 679 2
	movq	1256(%rsp), %r12
	.loc 1 679 12
	xorq	1136(%rsp), %r12
	.loc 1 679 22
	orq 	%r9, %r12
	.loc 1 679 32
	xorq	1136(%rsp), %r12
	.loc 1 679 42
	movq	1264(%rsp), %rcx
	.loc 1 679 52
	xorq	1104(%rsp), %rcx
	.loc 1 679 63
	orq 	%r9, %rcx
	.loc 1 679 73
	xorq	1104(%rsp), %rcx
	.loc 1 679 84
	movq	280(%rsp), %r15
	.loc 1 680 2
	xorq	1056(%rsp), %r15
	.loc 1 680 13
	movq	%r9, %r14
	.loc 1 680 22
	notq	%r14
	.loc 1 680 32
	andq	%r15, %r14
	.loc 1 680 42
	xorq	1056(%rsp), %r14
	.loc 1 680 53
	movq	872(%rsp), %r15
	.loc 1 680 62
	xorq	320(%rsp), %r15
	.loc 1 680 73
	movq	%r9, %r11
	.loc 1 680 82
	notq	%r11
	.loc 1 681 2
	andq	%r15, %r11
	.loc 1 681 12
	xorq	320(%rsp), %r11
	.loc 1 681 23
	movq	1272(%rsp), %r15
	.loc 1 681 32
	xorq	944(%rsp), %r15
	.loc 1 681 43
	orq 	%r9, %r15
	.loc 1 681 53
	xorq	944(%rsp), %r15
	.loc 1 681 64
	movq	1280(%rsp), %rbx
	.loc 1 681 75
	xorq	136(%rsp), %rbx
	.loc 1 681 86
	movq	%r9, %r8
	.loc 1 682 2
	notq	%r8
	.loc 1 682 14
	andq	%rbx, %r8
	.loc 1 682 26
	xorq	136(%rsp), %r8
	.loc 1 682 37
	movq	%rbp, %rbx
	.loc 1 682 47
	xorq	%rdx, %rbx
	.loc 1 682 58
	andq	%r12, %rbx
	.loc 1 682 69
	movq	%r9, 136(%rsp)
	.loc 1 682 78
	movq	%rbp, %r9
	.loc 1 682 87
	xorq	%r12, %r9
	.loc 1 683 2
	movq	%r8, 1280(%rsp)
	.loc 1 683 12
	movq	%r14, %r8
	.loc 1 683 22
	xorq	%r9, %r8
	.loc 1 683 33
	movq	%r12, 944(%rsp)
	.loc 1 683 42
	movq	%rbx, %r12
	.loc 1 683 52
	xorq	%r9, %r12
	.loc 1 683 62
	xorq	%rcx, %r9
	.loc 1 683 72
	orq 	%r9, %r14
	.loc 1 683 82
	xorq	%r14, %rbx
	.loc 1 684 2
	movq	%r13, %r14
	.loc 1 684 11
	xorq	%r12, %r14
	.loc 1 684 21
	notq	%r14
	.loc 1 684 31
	andq	%rbx, %r14
	.loc 1 684 42
	xorq	%r14, %r12
	.loc 1 684 52
	xorq	%r13, %rbx
	.loc 1 684 63
	orq 	%r12, %r10
	.loc 1 684 73
	xorq	%r8, %rbp
	.loc 1 684 84
	orq 	%r10, %rbp
	.loc 1 685 2
	xorq	%rbp, %r8
	.loc 1 685 13
	xorq	%rbx, %r13
	.loc 1 685 24
	movq	%r10, %rbp
	.loc 1 685 33
	notq	%rbp
	.loc 1 685 43
	andq	%r13, %rbp
	.loc 1 685 53
	xorq	%rbp, %rbx
	.loc 1 685 64
	xorq	%r11, %rdx
	.loc 1 685 74
	movq	%r10, %rbp
	.loc 1 685 83
	notq	%rbp
	.loc 1 686 2
	andq	%rdx, %rbp
	.loc 1 686 12
	xorq	%rbp, %r11
	.loc 1 686 22
	movq	%r15, %rdx
	.loc 1 686 31
	xorq	944(%rsp), %rdx
	.loc 1 686 41
	orq 	%r10, %rdx
	.loc 1 686 51
	xorq	%rdx, %r15
	.loc 1 686 61
	xorq	1280(%rsp), %rcx
	.loc 1 686 71
	movq	%r10, %rdx
	.loc 1 686 80
	notq	%rdx
	.loc 1 686 90
	andq	%rcx, %rdx
	.loc 1 687 2
	xorq	1280(%rsp), %rdx
	.loc 1 687 12
	movq	%r8, %rcx
	.loc 1 687 22
	xorq	%r11, %rcx
	.loc 1 687 32
	orq 	%r15, %rcx
	.loc 1 687 42
	xorq	%r11, %rcx
	.loc 1 687 52
	xorq	%r8, %r15
	.loc 1 687 63
	notq	%rcx
	.loc 1 687 73
	andq	%rbx, %rcx
	.loc 1 687 84
	xorq	%r15, %r8
	.loc 1 688 2
	notq	%r8
	.loc 1 688 14
	andq	%rcx, %r8
	.loc 1 688 25
	xorq	%r8, %r15
	.loc 1 688 36
	xorq	%rdx, %r11
	.loc 1 688 46
	notq	%r11
	.loc 1 688 56
	andq	%rcx, %r11
	.loc 1 688 66
	xorq	%r11, %rdx
	.loc 1 688 76
	notq	%rdx
	.loc 1 688 86
	andq	%r15, %rdx
	.loc 1 689 2
	movq	8(%rsp), %r9
	.loc 1 689 11
	orq 	%r9, %rdx
	.loc 1 689 21
	orq 	%r9, %rcx
	.loc 1 689 31
	movq	%r9, %rbx
	.loc 1 689 40
	notq	%rbx
	.loc 1 689 50
	andq	%r10, %rbx
	.loc 1 689 60
	movq	%rbx, 64(%rsi)
	.loc 1 689 85
	movq	%r9, %r10
	.loc 1 690 2
	notq	%r10
	.loc 1 690 12
	andq	136(%rsp), %r10
	.loc 1 690 22
	movq	%r10, 96(%rsi)
	.loc 1 690 47
	movq	%r9, %r10
	.loc 1 690 56
	orq 	928(%rsp), %r10
	.loc 1 690 66
	movq	%r9, %rbx
	.loc 1 690 75
	notq	%rbx
	.loc 1 690 85
	andq	88(%rsp), %rbx
	.loc 1 691 2
	movq	%rbx, 160(%rsi)
	.loc 1 691 28
	notq	%r9
	.loc 1 691 38
	andq	616(%rsp), %r9
	.loc 1 691 48
	movq	%r9, 192(%rsi)
	.loc 1 691 74
	notq	%rdx
	.loc 1 692 2
	movq	%rdx, (%rsi)
	.loc 1 692 26
	notq	%rcx
	.loc 1 692 36
	movq	%rcx, 32(%rsi)
	.loc 1 692 61
	notq	%r10
	.loc 1 692 71
	movq	%r10, 128(%rsi)
	.loc 1 702 4
	addq	$8, %rdi
	.loc 1 703 4
	addq	$8, %rsi
	.loc 1 704 4
	incq	%rax
	.loc 1 700 2
Lgaussct_jasmin_bliss128_portable$1:
	.loc 1 700 9
	cmpq	$4, %rax
	.loc 1 700 2
	jb  	Lgaussct_jasmin_bliss128_portable$2
	.loc 1 705 3
	movq	1312(%rsp), %rbx
	.loc 1 705 3
	movq	1320(%rsp), %rbp
	.loc 1 705 3
	movq	1328(%rsp), %r12
	.loc 1 705 3
	movq	1336(%rsp), %r13
	.loc 1 705 3
	movq	1344(%rsp), %r14
	.loc 1 705 3
	movq	1352(%rsp), %r15
	.loc 1 705 3
	movq	1360(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$gaussct_jasmin_bliss128_ONES:
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.section	".note.GNU-stack", "", %progbits
