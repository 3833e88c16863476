# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: a3f3ebb3eb0f619e2ac8ad4958e30102fd9cca016aa56b2b4c6f65608d0f9c36
# assembly-sha256: 883b319123c1c3642929b8cafd9033b9477e5446d3d997db4db3ad793223e52f
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_bliss128_avx2
	.global	gaussct_jasmin_bliss128_portable
	.type	gaussct_jasmin_bliss128_avx2, %function
gaussct_jasmin_bliss128_avx2:
	.file 1 "knuth_yao_bliss128.jazz"
	.loc 1 704 0
	movq	%rsp, %r10
	.loc 1 704 0
	leaq	-5120(%rsp), %rsp
	.loc 1 704 0
	andq	$-32, %rsp
	.loc 1 707 2
	lfence
	.loc 1 707 2
	movq	$0, %rax
	.loc 1 719 2
	vmovdqu	(%rdi), %ymm0
	.loc 1 719 26
	vpand	64(%rdi), %ymm0, %ymm12
	.loc 1 719 56
	vmovdqu	32(%rdi), %ymm11
	.loc 1 720 2
	vpand	96(%rdi), %ymm11, %ymm1
	.loc 1 720 32
	vpand	128(%rdi), %ymm12, %ymm12
	.loc 1 720 63
	vpand	160(%rdi), %ymm1, %ymm1
	.loc 1 721 2
	vpand	192(%rdi), %ymm12, %ymm12
	.loc 1 721 33
	vpand	224(%rdi), %ymm1, %ymm1
	.loc 1 721 64
	vpand	256(%rdi), %ymm12, %ymm12
	.loc 1 722 2
	vpand	288(%rdi), %ymm1, %ymm1
	.loc 1 722 33
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 722 47
	vmovdqu	384(%rdi), %ymm1
	.loc 1 723 2
	vpor	416(%rdi), %ymm1, %ymm2
	.loc 1 723 33
	vpand	352(%rdi), %ymm2, %ymm2
	.loc 1 723 64
	vpand	320(%rdi), %ymm2, %ymm2
	.loc 1 724 2
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 724 16
	vpand	320(%rdi), %ymm1, %ymm13
	.loc 1 724 47
	vmovdqu	352(%rdi), %ymm14
	.loc 1 725 2
	vpand	416(%rdi), %ymm14, %ymm9
	.loc 1 725 33
	vpand	448(%rdi), %ymm13, %ymm13
	.loc 1 725 64
	vpand	480(%rdi), %ymm9, %ymm9
	.loc 1 726 2
	vpand	512(%rdi), %ymm13, %ymm13
	.loc 1 726 33
	vpand	544(%rdi), %ymm9, %ymm9
	.loc 1 726 64
	vpand	576(%rdi), %ymm13, %ymm13
	.loc 1 727 2
	vpand	608(%rdi), %ymm9, %ymm9
	.loc 1 727 33
	vpand	640(%rdi), %ymm13, %ymm13
	.loc 1 727 64
	vpand	672(%rdi), %ymm9, %ymm9
	.loc 1 728 2
	vpand	704(%rdi), %ymm13, %ymm13
	.loc 1 728 33
	vpand	736(%rdi), %ymm9, %ymm9
	.loc 1 728 64
	vpand	768(%rdi), %ymm13, %ymm13
	.loc 1 729 2
	vpand	800(%rdi), %ymm9, %ymm9
	.loc 1 729 33
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 729 47
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 729 61
	vmovdqu	960(%rdi), %ymm13
	.loc 1 730 2
	vpor	992(%rdi), %ymm13, %ymm9
	.loc 1 730 33
	vpand	928(%rdi), %ymm9, %ymm9
	.loc 1 730 64
	vpand	896(%rdi), %ymm9, %ymm9
	.loc 1 731 2
	vpor	864(%rdi), %ymm9, %ymm9
	.loc 1 731 33
	vpand	832(%rdi), %ymm9, %ymm9
	.loc 1 731 64
	vpand	%ymm12, %ymm9, %ymm9
	.loc 1 732 2
	vmovdqu	832(%rdi), %ymm7
	.loc 1 732 28
	vpand	896(%rdi), %ymm7, %ymm3
	.loc 1 732 59
	vmovdqu	864(%rdi), %ymm6
	.loc 1 733 2
	vpand	928(%rdi), %ymm6, %ymm10
	.loc 1 733 35
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 733 49
	vpand	992(%rdi), %ymm10, %ymm10
	.loc 1 734 2
	vpand	1024(%rdi), %ymm3, %ymm3
	.loc 1 734 34
	vpand	1056(%rdi), %ymm10, %ymm10
	.loc 1 734 68
	vpand	1088(%rdi), %ymm3, %ymm3
	.loc 1 735 2
	vpand	1120(%rdi), %ymm10, %ymm10
	.loc 1 735 36
	vpand	1152(%rdi), %ymm3, %ymm3
	.loc 1 736 2
	vpand	1184(%rdi), %ymm10, %ymm10
	.loc 1 736 36
	vpand	1216(%rdi), %ymm3, %ymm3
	.loc 1 737 2
	vpand	1248(%rdi), %ymm10, %ymm10
	.loc 1 737 36
	vpand	1280(%rdi), %ymm3, %ymm3
	.loc 1 738 2
	vpand	1312(%rdi), %ymm10, %ymm10
	.loc 1 738 36
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 738 51
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 738 65
	vmovdqu	1376(%rdi), %ymm3
	.loc 1 739 2
	vpor	1408(%rdi), %ymm3, %ymm10
	.loc 1 739 35
	vpand	1344(%rdi), %ymm10, %ymm10
	.loc 1 739 69
	vpand	%ymm12, %ymm10, %ymm10
	.loc 1 740 2
	vmovdqu	1344(%rdi), %ymm15
	.loc 1 740 30
	vpand	1408(%rdi), %ymm15, %ymm4
	.loc 1 740 64
	vpand	1440(%rdi), %ymm3, %ymm8
	.loc 1 741 2
	vpand	1472(%rdi), %ymm4, %ymm4
	.loc 1 741 36
	vpand	1504(%rdi), %ymm8, %ymm8
	.loc 1 742 2
	vpand	1536(%rdi), %ymm4, %ymm4
	.loc 1 742 36
	vpand	1568(%rdi), %ymm8, %ymm8
	.loc 1 743 2
	vpand	1600(%rdi), %ymm4, %ymm4
	.loc 1 743 36
	vpand	1632(%rdi), %ymm8, %ymm8
	.loc 1 744 2
	vpand	1664(%rdi), %ymm4, %ymm4
	.loc 1 744 36
	vpand	1696(%rdi), %ymm8, %ymm8
	.loc 1 745 2
	vpand	1728(%rdi), %ymm4, %ymm4
	.loc 1 745 36
	vpand	1760(%rdi), %ymm8, %ymm8
	.loc 1 746 2
	vpand	1792(%rdi), %ymm4, %ymm4
	.loc 1 746 36
	vpand	1824(%rdi), %ymm8, %ymm8
	.loc 1 746 70
	vpand	%ymm8, %ymm4, %ymm4
	.loc 1 747 2
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 747 17
	vmovdqu	1984(%rdi), %ymm4
	.loc 1 747 45
	vpor	2016(%rdi), %ymm4, %ymm8
	.loc 1 748 2
	vpor	1952(%rdi), %ymm8, %ymm8
	.loc 1 748 36
	vpor	1920(%rdi), %ymm8, %ymm8
	.loc 1 749 2
	vpor	1888(%rdi), %ymm8, %ymm8
	.loc 1 749 36
	vpand	1856(%rdi), %ymm8, %ymm8
	.loc 1 749 70
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 750 2
	vmovdqu	1856(%rdi), %ymm5
	.loc 1 750 30
	vpand	1920(%rdi), %ymm5, %ymm11
	.loc 1 750 63
	vmovdqu	1888(%rdi), %ymm0
	.loc 1 751 2
	vpand	1952(%rdi), %ymm0, %ymm13
	.loc 1 751 34
	vpand	%ymm4, %ymm11, %ymm11
	.loc 1 751 49
	vpand	2016(%rdi), %ymm13, %ymm13
	.loc 1 752 2
	vpand	2048(%rdi), %ymm11, %ymm11
	.loc 1 752 34
	vpand	2080(%rdi), %ymm13, %ymm13
	.loc 1 752 66
	vpand	2112(%rdi), %ymm11, %ymm11
	.loc 1 753 2
	vpand	2144(%rdi), %ymm13, %ymm13
	.loc 1 753 34
	vpand	2176(%rdi), %ymm11, %ymm11
	.loc 1 753 66
	vpand	2208(%rdi), %ymm13, %ymm13
	.loc 1 754 2
	vpand	2240(%rdi), %ymm11, %ymm11
	.loc 1 754 34
	vpand	2272(%rdi), %ymm13, %ymm13
	.loc 1 754 66
	vpand	2304(%rdi), %ymm11, %ymm11
	.loc 1 755 2
	vpand	2336(%rdi), %ymm13, %ymm13
	.loc 1 755 34
	vpand	%ymm13, %ymm11, %ymm11
	.loc 1 755 48
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 755 62
	vpand	2368(%rdi), %ymm12, %ymm11
	.loc 1 756 2
	vmovdqu	2368(%rdi), %ymm13
	.loc 1 756 29
	vpand	2432(%rdi), %ymm13, %ymm4
	.loc 1 756 62
	vmovdqu	2400(%rdi), %ymm1
	.loc 1 757 2
	vpand	2464(%rdi), %ymm1, %ymm0
	.loc 1 757 34
	vpand	2496(%rdi), %ymm4, %ymm4
	.loc 1 757 68
	vpand	2528(%rdi), %ymm0, %ymm0
	.loc 1 758 2
	vpand	2560(%rdi), %ymm4, %ymm4
	.loc 1 758 36
	vpand	2592(%rdi), %ymm0, %ymm0
	.loc 1 759 2
	vpand	2624(%rdi), %ymm4, %ymm4
	.loc 1 759 36
	vpand	2656(%rdi), %ymm0, %ymm0
	.loc 1 760 2
	vpand	2688(%rdi), %ymm4, %ymm4
	.loc 1 760 36
	vpand	2720(%rdi), %ymm0, %ymm0
	.loc 1 761 2
	vpand	2752(%rdi), %ymm4, %ymm4
	.loc 1 761 36
	vpand	2784(%rdi), %ymm0, %ymm0
	.loc 1 762 2
	vpand	2816(%rdi), %ymm4, %ymm4
	.loc 1 762 36
	vpand	2848(%rdi), %ymm0, %ymm0
	.loc 1 762 68
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 762 84
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 763 2
	vmovdqu	3008(%rdi), %ymm0
	.loc 1 763 29
	vpor	3040(%rdi), %ymm0, %ymm4
	.loc 1 763 62
	vpand	2976(%rdi), %ymm4, %ymm4
	.loc 1 764 2
	vpand	2944(%rdi), %ymm4, %ymm4
	.loc 1 764 36
	vpand	2912(%rdi), %ymm4, %ymm4
	.loc 1 765 2
	vpor	2880(%rdi), %ymm4, %ymm4
	.loc 1 765 36
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 765 52
	vmovdqu	2880(%rdi), %ymm1
	.loc 1 766 2
	vpand	2944(%rdi), %ymm1, %ymm3
	.loc 1 766 34
	vmovdqu	2912(%rdi), %ymm6
	.loc 1 766 62
	vpand	2976(%rdi), %ymm6, %ymm14
	.loc 1 767 2
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 767 16
	vpand	3040(%rdi), %ymm14, %ymm14
	.loc 1 767 48
	vpand	3072(%rdi), %ymm3, %ymm3
	.loc 1 768 2
	vpand	3104(%rdi), %ymm14, %ymm14
	.loc 1 768 34
	vpand	3136(%rdi), %ymm3, %ymm3
	.loc 1 768 66
	vpand	3168(%rdi), %ymm14, %ymm14
	.loc 1 769 2
	vpand	3200(%rdi), %ymm3, %ymm3
	.loc 1 769 34
	vpand	3232(%rdi), %ymm14, %ymm14
	.loc 1 769 66
	vpand	3264(%rdi), %ymm3, %ymm3
	.loc 1 770 2
	vpand	3296(%rdi), %ymm14, %ymm14
	.loc 1 770 34
	vpand	3328(%rdi), %ymm3, %ymm3
	.loc 1 770 66
	vpand	3360(%rdi), %ymm14, %ymm14
	.loc 1 771 2
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 771 16
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 771 30
	vmovdqu	3520(%rdi), %ymm14
	.loc 1 771 57
	vpand	3552(%rdi), %ymm14, %ymm3
	.loc 1 772 2
	vpand	3488(%rdi), %ymm3, %ymm3
	.loc 1 772 34
	vpor	3456(%rdi), %ymm3, %ymm3
	.loc 1 772 66
	vpand	3424(%rdi), %ymm3, %ymm3
	.loc 1 773 2
	vpor	3392(%rdi), %ymm3, %ymm3
	.loc 1 773 34
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 773 48
	vpxor	%ymm9, %ymm2, %ymm3
	.loc 1 773 62
	vpxor	%ymm10, %ymm9, %ymm14
	.loc 1 773 77
	vpxor	%ymm8, %ymm10, %ymm0
	.loc 1 774 2
	vpxor	%ymm11, %ymm8, %ymm6
	.loc 1 774 18
	vpxor	%ymm4, %ymm11, %ymm1
	.loc 1 774 33
	vpxor	%ymm12, %ymm4, %ymm13
	.loc 1 774 48
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 774 63
	vpxor	%ymm4, %ymm9, %ymm9
	.loc 1 774 78
	vpxor	%ymm3, %ymm10, %ymm10
	.loc 1 775 2
	vpxor	%ymm8, %ymm10, %ymm10
	.loc 1 775 19
	vpxor	%ymm10, %ymm11, %ymm11
	.loc 1 775 34
	vpxor	%ymm11, %ymm4, %ymm4
	.loc 1 775 50
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 775 66
	vpand	320(%rdi), %ymm3, %ymm11
	.loc 1 776 2
	vpand	%ymm14, %ymm7, %ymm10
	.loc 1 776 17
	vpandn	%ymm2, %ymm10, %ymm10
	.loc 1 776 45
	vmovdqu	%ymm8, (%rsp)
	.loc 1 776 55
	vpand	%ymm0, %ymm15, %ymm8
	.loc 1 776 71
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 777 2
	vpand	%ymm6, %ymm5, %ymm8
	.loc 1 777 19
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 777 48
	vpand	2368(%rdi), %ymm1, %ymm10
	.loc 1 777 81
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 778 2
	vpand	2880(%rdi), %ymm13, %ymm10
	.loc 1 778 35
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 778 64
	vpand	3392(%rdi), %ymm12, %ymm8
	.loc 1 779 2
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 779 17
	vpandn	%ymm10, %ymm11, %ymm11
	.loc 1 779 44
	vpand	352(%rdi), %ymm3, %ymm10
	.loc 1 780 2
	vpand	864(%rdi), %ymm14, %ymm8
	.loc 1 780 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 780 62
	vmovdqu	%ymm11, 32(%rsp)
	.loc 1 781 2
	vpand	1376(%rdi), %ymm0, %ymm11
	.loc 1 781 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 781 50
	vpand	1888(%rdi), %ymm6, %ymm11
	.loc 1 782 2
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 782 29
	vpand	2400(%rdi), %ymm1, %ymm8
	.loc 1 782 62
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 783 2
	vpand	2912(%rdi), %ymm13, %ymm8
	.loc 1 783 35
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 783 63
	vpand	3424(%rdi), %ymm12, %ymm11
	.loc 1 784 2
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 784 18
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 784 47
	vpand	384(%rdi), %ymm3, %ymm11
	.loc 1 785 2
	vpand	896(%rdi), %ymm14, %ymm8
	.loc 1 785 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 785 62
	vmovdqu	%ymm10, 64(%rsp)
	.loc 1 786 2
	vpand	1408(%rdi), %ymm0, %ymm10
	.loc 1 786 35
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 786 50
	vpand	1920(%rdi), %ymm6, %ymm10
	.loc 1 787 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 787 31
	vpand	2432(%rdi), %ymm1, %ymm8
	.loc 1 787 64
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 788 2
	vpand	2944(%rdi), %ymm13, %ymm8
	.loc 1 788 35
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 788 64
	vpand	3456(%rdi), %ymm12, %ymm10
	.loc 1 789 2
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 789 17
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 789 44
	vpand	416(%rdi), %ymm3, %ymm10
	.loc 1 790 2
	vpand	928(%rdi), %ymm14, %ymm8
	.loc 1 790 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 790 62
	vmovdqu	%ymm11, 96(%rsp)
	.loc 1 791 2
	vpand	1440(%rdi), %ymm0, %ymm11
	.loc 1 791 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 791 50
	vpand	1952(%rdi), %ymm6, %ymm11
	.loc 1 792 2
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 792 29
	vpand	2464(%rdi), %ymm1, %ymm8
	.loc 1 792 62
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 793 2
	vpand	2976(%rdi), %ymm13, %ymm8
	.loc 1 793 35
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 793 63
	vpand	3488(%rdi), %ymm12, %ymm11
	.loc 1 794 2
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 794 18
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 794 47
	vpand	448(%rdi), %ymm3, %ymm11
	.loc 1 795 2
	vpand	960(%rdi), %ymm14, %ymm8
	.loc 1 795 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 795 62
	vmovdqu	%ymm10, 128(%rsp)
	.loc 1 796 2
	vpand	1472(%rdi), %ymm0, %ymm10
	.loc 1 796 35
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 796 50
	vpand	1984(%rdi), %ymm6, %ymm10
	.loc 1 797 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 797 31
	vpand	2496(%rdi), %ymm1, %ymm8
	.loc 1 797 64
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 798 2
	vpand	3008(%rdi), %ymm13, %ymm8
	.loc 1 798 35
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 798 64
	vpand	3520(%rdi), %ymm12, %ymm10
	.loc 1 799 2
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 799 17
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 799 44
	vpand	480(%rdi), %ymm3, %ymm10
	.loc 1 800 2
	vpand	992(%rdi), %ymm14, %ymm8
	.loc 1 800 34
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 800 62
	vmovdqu	%ymm11, 160(%rsp)
	.loc 1 801 2
	vpand	1504(%rdi), %ymm0, %ymm11
	.loc 1 801 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 801 50
	vpand	2016(%rdi), %ymm6, %ymm11
	.loc 1 802 2
	vpandn	%ymm8, %ymm11, %ymm11
	.loc 1 802 29
	vpand	2528(%rdi), %ymm1, %ymm8
	.loc 1 802 62
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 803 2
	vpand	3040(%rdi), %ymm13, %ymm8
	.loc 1 803 35
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 803 63
	vpand	3552(%rdi), %ymm12, %ymm11
	.loc 1 804 2
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 804 18
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 804 47
	vpandn	(%rdi), %ymm2, %ymm11
	.loc 1 805 2
	vpand	512(%rdi), %ymm3, %ymm8
	.loc 1 805 34
	vmovdqu	%ymm10, 192(%rsp)
	.loc 1 805 44
	vpand	1024(%rdi), %ymm14, %ymm10
	.loc 1 805 77
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 806 2
	vpand	1536(%rdi), %ymm0, %ymm10
	.loc 1 806 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 806 52
	vpand	2048(%rdi), %ymm6, %ymm10
	.loc 1 806 86
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 807 2
	vpand	2560(%rdi), %ymm1, %ymm10
	.loc 1 807 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 807 52
	vpand	3072(%rdi), %ymm13, %ymm10
	.loc 1 807 85
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 808 2
	vpand	3584(%rdi), %ymm12, %ymm10
	.loc 1 808 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 808 52
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 809 2
	vpandn	32(%rdi), %ymm2, %ymm10
	.loc 1 809 45
	vpand	544(%rdi), %ymm3, %ymm8
	.loc 1 809 77
	vmovdqu	%ymm11, 224(%rsp)
	.loc 1 810 2
	vpand	1056(%rdi), %ymm14, %ymm11
	.loc 1 810 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 810 50
	vpand	1568(%rdi), %ymm0, %ymm11
	.loc 1 810 82
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 811 2
	vpand	2080(%rdi), %ymm6, %ymm11
	.loc 1 811 35
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 811 51
	vpand	2592(%rdi), %ymm1, %ymm11
	.loc 1 811 83
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 812 2
	vpand	3104(%rdi), %ymm13, %ymm11
	.loc 1 812 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 812 50
	vpand	3616(%rdi), %ymm12, %ymm11
	.loc 1 812 82
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 813 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 813 19
	vpandn	64(%rdi), %ymm2, %ymm11
	.loc 1 813 61
	vpand	576(%rdi), %ymm3, %ymm8
	.loc 1 814 2
	vmovdqu	%ymm10, 256(%rsp)
	.loc 1 814 12
	vpand	1088(%rdi), %ymm14, %ymm10
	.loc 1 814 45
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 814 60
	vpand	1600(%rdi), %ymm0, %ymm10
	.loc 1 815 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 815 19
	vpand	2112(%rdi), %ymm6, %ymm10
	.loc 1 815 53
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 815 68
	vpand	2624(%rdi), %ymm1, %ymm10
	.loc 1 816 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 816 19
	vpand	3136(%rdi), %ymm13, %ymm10
	.loc 1 816 52
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 816 67
	vpand	3648(%rdi), %ymm12, %ymm10
	.loc 1 817 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 817 19
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 817 34
	vpandn	96(%rdi), %ymm2, %ymm10
	.loc 1 818 2
	vpand	608(%rdi), %ymm3, %ymm8
	.loc 1 818 34
	vmovdqu	%ymm11, 288(%rsp)
	.loc 1 818 43
	vpand	1120(%rdi), %ymm14, %ymm11
	.loc 1 818 75
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 819 2
	vpand	1632(%rdi), %ymm0, %ymm11
	.loc 1 819 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 819 50
	vpand	2144(%rdi), %ymm6, %ymm11
	.loc 1 819 83
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 820 2
	vpand	2656(%rdi), %ymm1, %ymm11
	.loc 1 820 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 820 50
	vpand	3168(%rdi), %ymm13, %ymm11
	.loc 1 820 82
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 821 2
	vpand	3680(%rdi), %ymm12, %ymm11
	.loc 1 821 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 821 50
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 822 2
	vpandn	128(%rdi), %ymm2, %ymm11
	.loc 1 822 45
	vpand	640(%rdi), %ymm3, %ymm8
	.loc 1 822 77
	vmovdqu	%ymm10, 320(%rsp)
	.loc 1 823 2
	vpand	1152(%rdi), %ymm14, %ymm10
	.loc 1 823 35
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 823 50
	vpand	1664(%rdi), %ymm0, %ymm10
	.loc 1 823 83
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 824 2
	vpand	2176(%rdi), %ymm6, %ymm10
	.loc 1 824 36
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 824 51
	vpand	2688(%rdi), %ymm1, %ymm10
	.loc 1 824 84
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 825 2
	vpand	3200(%rdi), %ymm13, %ymm10
	.loc 1 825 35
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 825 50
	vpand	3712(%rdi), %ymm12, %ymm10
	.loc 1 825 83
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 826 2
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 826 17
	vpandn	160(%rdi), %ymm2, %ymm10
	.loc 1 826 61
	vpand	672(%rdi), %ymm3, %ymm8
	.loc 1 827 2
	vmovdqu	%ymm11, 352(%rsp)
	.loc 1 827 12
	vpand	1184(%rdi), %ymm14, %ymm11
	.loc 1 827 44
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 827 60
	vpand	1696(%rdi), %ymm0, %ymm11
	.loc 1 828 2
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 828 18
	vpand	2208(%rdi), %ymm6, %ymm11
	.loc 1 828 51
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 828 67
	vpand	2720(%rdi), %ymm1, %ymm11
	.loc 1 829 2
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 829 18
	vpand	3232(%rdi), %ymm13, %ymm11
	.loc 1 829 50
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 829 66
	vpand	3744(%rdi), %ymm12, %ymm11
	.loc 1 830 2
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 830 18
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 830 35
	vpandn	192(%rdi), %ymm2, %ymm11
	.loc 1 831 2
	vpand	704(%rdi), %ymm3, %ymm8
	.loc 1 831 34
	vmovdqu	%ymm10, 384(%rsp)
	.loc 1 831 45
	vpand	1216(%rdi), %ymm14, %ymm10
	.loc 1 831 78
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 832 2
	vpand	1728(%rdi), %ymm0, %ymm10
	.loc 1 832 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 832 52
	vpand	2240(%rdi), %ymm6, %ymm10
	.loc 1 832 86
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 833 2
	vpand	2752(%rdi), %ymm1, %ymm10
	.loc 1 833 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 833 52
	vpand	3264(%rdi), %ymm13, %ymm10
	.loc 1 833 85
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 834 2
	vpand	3776(%rdi), %ymm12, %ymm10
	.loc 1 834 35
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 834 52
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 835 2
	vpandn	224(%rdi), %ymm2, %ymm10
	.loc 1 835 46
	vpand	736(%rdi), %ymm3, %ymm8
	.loc 1 835 78
	vmovdqu	%ymm11, 416(%rsp)
	.loc 1 836 2
	vpand	1248(%rdi), %ymm14, %ymm11
	.loc 1 836 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 836 50
	vpand	1760(%rdi), %ymm0, %ymm11
	.loc 1 836 82
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 837 2
	vpand	2272(%rdi), %ymm6, %ymm11
	.loc 1 837 35
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 837 51
	vpand	2784(%rdi), %ymm1, %ymm11
	.loc 1 837 83
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 838 2
	vpand	3296(%rdi), %ymm13, %ymm11
	.loc 1 838 34
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 838 50
	vpand	3808(%rdi), %ymm12, %ymm11
	.loc 1 838 82
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 839 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 839 19
	vpandn	256(%rdi), %ymm2, %ymm11
	.loc 1 839 62
	vpand	768(%rdi), %ymm3, %ymm8
	.loc 1 840 2
	vmovdqu	%ymm10, 448(%rsp)
	.loc 1 840 13
	vpand	1280(%rdi), %ymm14, %ymm10
	.loc 1 840 46
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 840 61
	vpand	1792(%rdi), %ymm0, %ymm10
	.loc 1 841 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 841 19
	vpand	2304(%rdi), %ymm6, %ymm10
	.loc 1 841 53
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 841 68
	vpand	2816(%rdi), %ymm1, %ymm10
	.loc 1 842 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 842 19
	vpand	3328(%rdi), %ymm13, %ymm10
	.loc 1 842 52
	vpor	%ymm10, %ymm11, %ymm11
	.loc 1 842 67
	vpand	3840(%rdi), %ymm12, %ymm10
	.loc 1 843 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 843 19
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 843 34
	vpandn	288(%rdi), %ymm2, %ymm10
	.loc 1 844 2
	vpand	800(%rdi), %ymm3, %ymm8
	.loc 1 844 34
	vmovdqu	%ymm11, 480(%rsp)
	.loc 1 844 44
	vpand	1312(%rdi), %ymm14, %ymm11
	.loc 1 844 76
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 845 2
	vpand	1824(%rdi), %ymm0, %ymm11
	.loc 1 845 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 845 50
	vpand	2336(%rdi), %ymm6, %ymm11
	.loc 1 845 83
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 846 2
	vpand	2848(%rdi), %ymm1, %ymm11
	.loc 1 846 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 846 50
	vpand	3360(%rdi), %ymm13, %ymm11
	.loc 1 846 82
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 847 2
	vpand	3872(%rdi), %ymm12, %ymm11
	.loc 1 847 34
	vpor	%ymm11, %ymm8, %ymm8
	.loc 1 847 50
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 848 2
	vpandn	320(%rdi), %ymm2, %ymm11
	.loc 1 848 45
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 848 59
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 848 75
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 849 2
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 849 18
	vpor	%ymm5, %ymm7, %ymm7
	.loc 1 849 33
	vpand	2368(%rdi), %ymm6, %ymm15
	.loc 1 849 67
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 850 2
	vpand	2880(%rdi), %ymm1, %ymm15
	.loc 1 850 35
	vpor	%ymm15, %ymm7, %ymm7
	.loc 1 850 50
	vpand	3392(%rdi), %ymm13, %ymm15
	.loc 1 850 83
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 851 2
	vpand	3904(%rdi), %ymm12, %ymm15
	.loc 1 851 35
	vpor	%ymm15, %ymm7, %ymm7
	.loc 1 851 50
	vpor	%ymm7, %ymm11, %ymm11
	.loc 1 852 2
	vpandn	352(%rdi), %ymm2, %ymm7
	.loc 1 852 45
	vpand	864(%rdi), %ymm3, %ymm15
	.loc 1 853 2
	vpand	1376(%rdi), %ymm14, %ymm8
	.loc 1 853 35
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 853 50
	vpand	1888(%rdi), %ymm0, %ymm8
	.loc 1 853 83
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 854 2
	vpand	2400(%rdi), %ymm6, %ymm8
	.loc 1 854 36
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 854 51
	vpand	2912(%rdi), %ymm1, %ymm8
	.loc 1 854 84
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 855 2
	vpand	3424(%rdi), %ymm13, %ymm8
	.loc 1 855 35
	vpor	%ymm8, %ymm7, %ymm7
	.loc 1 855 50
	vpand	3936(%rdi), %ymm12, %ymm8
	.loc 1 855 83
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 856 2
	vpor	%ymm15, %ymm7, %ymm7
	.loc 1 856 17
	vpandn	384(%rdi), %ymm2, %ymm15
	.loc 1 856 61
	vpand	896(%rdi), %ymm3, %ymm8
	.loc 1 857 2
	vpand	1408(%rdi), %ymm14, %ymm5
	.loc 1 857 35
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 857 52
	vpand	1920(%rdi), %ymm0, %ymm5
	.loc 1 858 2
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 858 19
	vpand	2432(%rdi), %ymm6, %ymm5
	.loc 1 858 53
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 859 2
	vpand	2944(%rdi), %ymm1, %ymm5
	.loc 1 859 35
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 859 52
	vpand	3456(%rdi), %ymm13, %ymm5
	.loc 1 860 2
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 860 19
	vpand	3968(%rdi), %ymm12, %ymm5
	.loc 1 860 52
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 860 69
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 861 2
	vpandn	416(%rdi), %ymm2, %ymm8
	.loc 1 861 46
	vpand	928(%rdi), %ymm3, %ymm5
	.loc 1 861 78
	vmovdqu	%ymm15, 512(%rsp)
	.loc 1 862 2
	vpand	1440(%rdi), %ymm14, %ymm15
	.loc 1 862 35
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 862 52
	vpand	1952(%rdi), %ymm0, %ymm15
	.loc 1 863 2
	vpor	%ymm15, %ymm5, %ymm5
	.loc 1 863 19
	vpand	2464(%rdi), %ymm6, %ymm15
	.loc 1 863 53
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 864 2
	vpand	2976(%rdi), %ymm1, %ymm15
	.loc 1 864 35
	vpor	%ymm15, %ymm5, %ymm5
	.loc 1 864 52
	vpand	3488(%rdi), %ymm13, %ymm15
	.loc 1 865 2
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 865 19
	vpand	4000(%rdi), %ymm12, %ymm15
	.loc 1 865 52
	vpor	%ymm15, %ymm5, %ymm5
	.loc 1 865 69
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 866 2
	vpandn	448(%rdi), %ymm2, %ymm15
	.loc 1 866 46
	vpand	960(%rdi), %ymm3, %ymm5
	.loc 1 866 78
	vmovdqu	%ymm8, 544(%rsp)
	.loc 1 867 2
	vpand	1472(%rdi), %ymm14, %ymm8
	.loc 1 867 35
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 867 52
	vpand	1984(%rdi), %ymm0, %ymm8
	.loc 1 868 2
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 868 19
	vpand	2496(%rdi), %ymm6, %ymm8
	.loc 1 868 53
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 869 2
	vpand	3008(%rdi), %ymm1, %ymm8
	.loc 1 869 35
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 869 52
	vpand	3520(%rdi), %ymm13, %ymm8
	.loc 1 870 2
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 870 19
	vpand	4032(%rdi), %ymm12, %ymm8
	.loc 1 870 52
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 870 69
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 871 2
	vpandn	480(%rdi), %ymm2, %ymm2
	.loc 1 871 45
	vpand	992(%rdi), %ymm3, %ymm3
	.loc 1 872 2
	vpand	1504(%rdi), %ymm14, %ymm14
	.loc 1 872 34
	vpor	%ymm14, %ymm2, %ymm2
	.loc 1 872 48
	vpand	2016(%rdi), %ymm0, %ymm0
	.loc 1 872 80
	vpor	%ymm0, %ymm3, %ymm3
	.loc 1 873 2
	vpand	2528(%rdi), %ymm6, %ymm6
	.loc 1 873 36
	vpor	%ymm6, %ymm2, %ymm2
	.loc 1 873 51
	vpand	3040(%rdi), %ymm1, %ymm1
	.loc 1 873 83
	vpor	%ymm1, %ymm3, %ymm3
	.loc 1 874 2
	vpand	3552(%rdi), %ymm13, %ymm13
	.loc 1 874 34
	vpor	%ymm13, %ymm2, %ymm2
	.loc 1 874 48
	vpand	4064(%rdi), %ymm12, %ymm12
	.loc 1 874 80
	vpor	%ymm12, %ymm3, %ymm3
	.loc 1 875 2
	vpor	%ymm3, %ymm2, %ymm2
	.loc 1 875 16
	vpand	%ymm4, %ymm9, %ymm0
	.loc 1 875 31
	vmovdqu	(%rsp), %ymm12
	.loc 1 875 40
	vpand	%ymm12, %ymm0, %ymm1
	.loc 1 875 54
	vpxor	%ymm1, %ymm4, %ymm13
	.loc 1 875 69
	vpor	%ymm4, %ymm9, %ymm14
	.loc 1 876 2
	vpandn	%ymm12, %ymm14, %ymm3
	.loc 1 876 28
	vpxor	%ymm14, %ymm4, %ymm6
	.loc 1 876 44
	vpxor	%ymm6, %ymm3, %ymm8
	.loc 1 876 60
	vpandn	%ymm12, %ymm9, %ymm5
	.loc 1 876 87
	vmovdqu	%ymm4, 576(%rsp)
	.loc 1 877 2
	vpxor	%ymm14, %ymm9, %ymm4
	.loc 1 877 17
	vmovdqu	%ymm1, 608(%rsp)
	.loc 1 877 27
	vpxor	%ymm4, %ymm5, %ymm1
	.loc 1 877 43
	vmovdqu	%ymm2, 640(%rsp)
	.loc 1 877 53
	vpxor	%ymm1, %ymm0, %ymm2
	.loc 1 877 67
	vmovdqu	%ymm15, 672(%rsp)
	.loc 1 878 2
	vpandn	%ymm12, %ymm4, %ymm15
	.loc 1 878 30
	vmovdqu	%ymm7, 704(%rsp)
	.loc 1 878 40
	vpxor	%ymm15, %ymm9, %ymm7
	.loc 1 878 55
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 878 72
	vmovdqu	%ymm15, 736(%rsp)
	.loc 1 878 83
	vpand	%ymm6, %ymm12, %ymm15
	.loc 1 879 2
	vmovdqu	%ymm9, 768(%rsp)
	.loc 1 879 12
	vpxor	%ymm15, %ymm4, %ymm9
	.loc 1 879 28
	vpxor	%ymm6, %ymm4, %ymm4
	.loc 1 879 45
	vmovdqu	%ymm6, 800(%rsp)
	.loc 1 879 56
	vpandn	%ymm12, %ymm4, %ymm6
	.loc 1 879 84
	vmovdqu	%ymm15, 832(%rsp)
	.loc 1 880 2
	vpxor	%ymm6, %ymm4, %ymm15
	.loc 1 880 19
	vmovdqu	%ymm6, 864(%rsp)
	.loc 1 880 30
	vpxor	%ymm9, %ymm3, %ymm6
	.loc 1 880 45
	vmovdqu	%ymm3, 896(%rsp)
	.loc 1 880 55
	vpxor	%ymm5, %ymm14, %ymm3
	.loc 1 880 70
	vmovdqu	%ymm5, 928(%rsp)
	.loc 1 880 81
	vmovdqu	32(%rsp), %ymm5
	.loc 1 881 2
	vmovdqu	%ymm4, 32(%rsp)
	.loc 1 881 13
	vpor	96(%rsp), %ymm5, %ymm4
	.loc 1 881 29
	vmovdqu	%ymm14, 960(%rsp)
	.loc 1 881 39
	vmovdqu	64(%rsp), %ymm14
	.loc 1 881 48
	vmovdqu	%ymm11, 992(%rsp)
	.loc 1 881 58
	vpor	128(%rsp), %ymm14, %ymm11
	.loc 1 881 72
	vpor	160(%rsp), %ymm4, %ymm4
	.loc 1 882 2
	vpor	192(%rsp), %ymm11, %ymm11
	.loc 1 882 16
	vpandn	224(%rsp), %ymm4, %ymm4
	.loc 1 882 44
	vpandn	256(%rsp), %ymm11, %ymm11
	.loc 1 882 70
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 882 86
	vpand	448(%rsp), %ymm0, %ymm11
	.loc 1 883 2
	vmovdqu	%ymm10, 1024(%rsp)
	.loc 1 883 13
	vpand	416(%rsp), %ymm9, %ymm10
	.loc 1 883 29
	vpxor	416(%rsp), %ymm9, %ymm14
	.loc 1 883 44
	vpand	%ymm14, %ymm11, %ymm11
	.loc 1 883 58
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 884 2
	vpandn	384(%rsp), %ymm15, %ymm11
	.loc 1 884 30
	vpxor	384(%rsp), %ymm15, %ymm14
	.loc 1 884 46
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 884 73
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 885 2
	vpandn	352(%rsp), %ymm6, %ymm14
	.loc 1 885 30
	vpxor	352(%rsp), %ymm6, %ymm10
	.loc 1 885 47
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 885 75
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 886 2
	vpand	320(%rsp), %ymm3, %ymm11
	.loc 1 886 17
	vpxor	320(%rsp), %ymm3, %ymm10
	.loc 1 886 33
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 886 48
	vpor	%ymm14, %ymm11, %ymm11
	.loc 1 886 62
	vpand	288(%rsp), %ymm12, %ymm14
	.loc 1 886 76
	vpxor	288(%rsp), %ymm12, %ymm10
	.loc 1 887 2
	vpand	%ymm10, %ymm11, %ymm11
	.loc 1 887 17
	vpor	%ymm11, %ymm14, %ymm14
	.loc 1 887 31
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 887 47
	vpxor	%ymm13, %ymm0, %ymm11
	.loc 1 887 61
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 888 2
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 888 16
	vpxor	%ymm9, %ymm8, %ymm14
	.loc 1 888 31
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 888 46
	vpxor	%ymm8, %ymm14, %ymm14
	.loc 1 888 61
	vpxor	%ymm15, %ymm1, %ymm10
	.loc 1 889 2
	vpandn	%ymm4, %ymm10, %ymm10
	.loc 1 889 31
	vpxor	%ymm1, %ymm10, %ymm10
	.loc 1 889 47
	vmovdqu	%ymm15, 1056(%rsp)
	.loc 1 889 58
	vpxor	%ymm6, %ymm2, %ymm15
	.loc 1 889 74
	vmovdqu	%ymm0, 1088(%rsp)
	.loc 1 890 2
	vpandn	%ymm4, %ymm15, %ymm0
	.loc 1 890 30
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 890 44
	vmovdqu	%ymm8, 1120(%rsp)
	.loc 1 890 55
	vpxor	%ymm3, %ymm7, %ymm8
	.loc 1 890 70
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 891 2
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 891 18
	vmovdqu	%ymm1, 1152(%rsp)
	.loc 1 891 28
	vmovdqu	288(%rsp), %ymm1
	.loc 1 891 37
	vmovdqu	%ymm13, 288(%rsp)
	.loc 1 891 47
	vpandn	%ymm4, %ymm1, %ymm13
	.loc 1 891 74
	vpor	%ymm13, %ymm5, %ymm5
	.loc 1 891 90
	vmovdqu	320(%rsp), %ymm13
	.loc 1 892 2
	vmovdqu	%ymm8, 320(%rsp)
	.loc 1 892 12
	vpandn	%ymm4, %ymm13, %ymm8
	.loc 1 892 40
	vpor	64(%rsp), %ymm8, %ymm8
	.loc 1 892 56
	vmovdqu	%ymm0, 64(%rsp)
	.loc 1 892 65
	vmovdqu	352(%rsp), %ymm0
	.loc 1 892 75
	vmovdqu	%ymm10, 352(%rsp)
	.loc 1 893 2
	vpandn	%ymm4, %ymm0, %ymm10
	.loc 1 893 30
	vpor	96(%rsp), %ymm10, %ymm10
	.loc 1 893 46
	vmovdqu	%ymm14, 96(%rsp)
	.loc 1 893 55
	vmovdqu	384(%rsp), %ymm14
	.loc 1 893 65
	vmovdqu	%ymm11, 384(%rsp)
	.loc 1 894 2
	vpandn	%ymm4, %ymm14, %ymm11
	.loc 1 894 29
	vpor	128(%rsp), %ymm11, %ymm11
	.loc 1 894 43
	vmovdqu	%ymm8, 128(%rsp)
	.loc 1 894 53
	vmovdqu	416(%rsp), %ymm8
	.loc 1 894 64
	vmovdqu	%ymm11, 416(%rsp)
	.loc 1 895 2
	vpandn	%ymm4, %ymm8, %ymm11
	.loc 1 895 30
	vpor	160(%rsp), %ymm11, %ymm11
	.loc 1 895 44
	vmovdqu	%ymm11, 160(%rsp)
	.loc 1 895 53
	vmovdqu	448(%rsp), %ymm11
	.loc 1 895 63
	vmovdqu	%ymm5, 448(%rsp)
	.loc 1 896 2
	vpandn	%ymm4, %ymm11, %ymm5
	.loc 1 896 30
	vpor	192(%rsp), %ymm5, %ymm5
	.loc 1 896 46
	vmovdqu	%ymm5, 192(%rsp)
	.loc 1 896 56
	vmovdqu	480(%rsp), %ymm5
	.loc 1 896 67
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 897 2
	vpandn	224(%rsp), %ymm5, %ymm5
	.loc 1 897 30
	vmovdqu	%ymm5, 224(%rsp)
	.loc 1 897 40
	vmovdqu	1024(%rsp), %ymm5
	.loc 1 897 51
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 898 2
	vpandn	256(%rsp), %ymm5, %ymm5
	.loc 1 898 30
	vmovdqu	%ymm5, 256(%rsp)
	.loc 1 898 40
	vpxor	992(%rsp), %ymm1, %ymm5
	.loc 1 898 56
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 898 73
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 899 2
	vpxor	704(%rsp), %ymm13, %ymm5
	.loc 1 899 18
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 899 35
	vpxor	%ymm5, %ymm13, %ymm13
	.loc 1 899 50
	vpxor	512(%rsp), %ymm0, %ymm5
	.loc 1 899 66
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 899 83
	vpxor	%ymm5, %ymm0, %ymm0
	.loc 1 900 2
	vpxor	544(%rsp), %ymm14, %ymm5
	.loc 1 900 18
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 900 35
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 900 50
	vpxor	672(%rsp), %ymm8, %ymm5
	.loc 1 900 67
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 900 84
	vpxor	%ymm5, %ymm8, %ymm8
	.loc 1 901 2
	vpxor	640(%rsp), %ymm11, %ymm5
	.loc 1 901 18
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 901 35
	vpxor	%ymm5, %ymm11, %ymm11
	.loc 1 901 50
	vpxor	glob_data + 0(%rip), %ymm4, %ymm5
	.loc 1 902 2
	vmovdqu	%ymm4, 640(%rsp)
	.loc 1 902 12
	vpand	960(%rsp), %ymm5, %ymm4
	.loc 1 902 29
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 902 43
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 902 59
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 902 74
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 903 2
	vpand	768(%rsp), %ymm12, %ymm6
	.loc 1 903 18
	vpxor	32(%rsp), %ymm6, %ymm12
	.loc 1 903 34
	vpxor	%ymm12, %ymm7, %ymm7
	.loc 1 903 48
	vmovdqu	%ymm3, 672(%rsp)
	.loc 1 903 58
	vpand	%ymm5, %ymm15, %ymm3
	.loc 1 903 74
	vmovdqu	%ymm11, 544(%rsp)
	.loc 1 903 84
	vpxor	32(%rsp), %ymm15, %ymm11
	.loc 1 904 2
	vpxor	%ymm11, %ymm3, %ymm3
	.loc 1 904 16
	vmovdqu	%ymm15, 512(%rsp)
	.loc 1 904 27
	vpxor	864(%rsp), %ymm2, %ymm15
	.loc 1 904 43
	vmovdqu	%ymm11, 704(%rsp)
	.loc 1 904 53
	vpandn	%ymm5, %ymm15, %ymm11
	.loc 1 904 81
	vpxor	%ymm6, %ymm2, %ymm2
	.loc 1 905 2
	vpxor	%ymm2, %ymm11, %ymm11
	.loc 1 905 16
	vmovdqu	%ymm6, 992(%rsp)
	.loc 1 905 27
	vpxor	%ymm2, %ymm9, %ymm6
	.loc 1 905 42
	vmovdqu	%ymm2, 1024(%rsp)
	.loc 1 905 52
	vpand	%ymm6, %ymm5, %ymm2
	.loc 1 905 68
	vmovdqu	%ymm9, 480(%rsp)
	.loc 1 905 78
	vpxor	608(%rsp), %ymm12, %ymm9
	.loc 1 906 2
	vmovdqu	%ymm12, 1184(%rsp)
	.loc 1 906 12
	vpxor	%ymm9, %ymm2, %ymm12
	.loc 1 906 26
	vmovdqu	%ymm15, 1216(%rsp)
	.loc 1 906 37
	vpxor	928(%rsp), %ymm6, %ymm15
	.loc 1 906 54
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 906 69
	vmovdqu	%ymm6, 1248(%rsp)
	.loc 1 906 80
	vpor	448(%rsp), %ymm10, %ymm6
	.loc 1 907 2
	vmovdqu	%ymm15, 1280(%rsp)
	.loc 1 907 13
	vmovdqu	128(%rsp), %ymm15
	.loc 1 907 23
	vmovdqu	%ymm5, 128(%rsp)
	.loc 1 907 34
	vpor	416(%rsp), %ymm15, %ymm5
	.loc 1 907 51
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 907 68
	vpandn	%ymm13, %ymm4, %ymm5
	.loc 1 908 2
	vmovdqu	%ymm9, 1312(%rsp)
	.loc 1 908 12
	vpand	%ymm7, %ymm1, %ymm9
	.loc 1 908 26
	vmovdqu	%ymm8, 1344(%rsp)
	.loc 1 908 37
	vpxor	%ymm7, %ymm1, %ymm8
	.loc 1 908 52
	vpand	%ymm8, %ymm5, %ymm5
	.loc 1 908 69
	vpor	%ymm5, %ymm9, %ymm9
	.loc 1 909 2
	vpandn	256(%rsp), %ymm3, %ymm8
	.loc 1 909 29
	vpxor	256(%rsp), %ymm3, %ymm5
	.loc 1 909 44
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 909 72
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 910 2
	vpandn	224(%rsp), %ymm11, %ymm9
	.loc 1 910 28
	vpxor	224(%rsp), %ymm11, %ymm5
	.loc 1 910 43
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 910 72
	vpor	%ymm5, %ymm9, %ymm9
	.loc 1 910 87
	vmovdqu	192(%rsp), %ymm8
	.loc 1 911 2
	vpandn	%ymm12, %ymm8, %ymm5
	.loc 1 911 30
	vmovdqu	%ymm14, 192(%rsp)
	.loc 1 911 40
	vpxor	%ymm12, %ymm8, %ymm14
	.loc 1 911 55
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 911 81
	vpor	%ymm14, %ymm5, %ymm5
	.loc 1 912 2
	vmovdqu	160(%rsp), %ymm14
	.loc 1 912 11
	vpandn	%ymm2, %ymm14, %ymm9
	.loc 1 912 37
	vpxor	%ymm14, %ymm2, %ymm2
	.loc 1 912 51
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 912 78
	vpor	%ymm2, %ymm9, %ymm9
	.loc 1 913 2
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 913 30
	vpxor	384(%rsp), %ymm4, %ymm4
	.loc 1 913 47
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 913 64
	vpxor	384(%rsp), %ymm4, %ymm4
	.loc 1 913 81
	vpxor	96(%rsp), %ymm7, %ymm7
	.loc 1 914 2
	vpand	%ymm6, %ymm7, %ymm7
	.loc 1 914 17
	vpxor	96(%rsp), %ymm7, %ymm7
	.loc 1 914 31
	vpxor	352(%rsp), %ymm3, %ymm3
	.loc 1 914 46
	vpandn	%ymm6, %ymm3, %ymm3
	.loc 1 914 73
	vpxor	352(%rsp), %ymm3, %ymm3
	.loc 1 915 2
	vpxor	64(%rsp), %ymm11, %ymm11
	.loc 1 915 16
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 915 43
	vpxor	64(%rsp), %ymm11, %ymm11
	.loc 1 915 57
	vpxor	320(%rsp), %ymm12, %ymm12
	.loc 1 915 71
	vpand	%ymm6, %ymm12, %ymm12
	.loc 1 915 86
	vpxor	320(%rsp), %ymm12, %ymm12
	.loc 1 916 2
	vpand	%ymm6, %ymm14, %ymm2
	.loc 1 916 17
	vpor	448(%rsp), %ymm2, %ymm2
	.loc 1 916 32
	vpand	%ymm6, %ymm8, %ymm9
	.loc 1 916 48
	vpor	%ymm9, %ymm15, %ymm15
	.loc 1 916 64
	vmovdqu	224(%rsp), %ymm9
	.loc 1 916 73
	vpandn	%ymm6, %ymm9, %ymm5
	.loc 1 917 2
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 917 19
	vmovdqu	256(%rsp), %ymm5
	.loc 1 917 29
	vmovdqu	%ymm12, 256(%rsp)
	.loc 1 917 38
	vpandn	%ymm6, %ymm5, %ymm12
	.loc 1 917 66
	vpor	416(%rsp), %ymm12, %ymm12
	.loc 1 917 81
	vmovdqu	%ymm11, 416(%rsp)
	.loc 1 918 2
	vpxor	%ymm1, %ymm14, %ymm11
	.loc 1 918 16
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 918 43
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 918 57
	vpxor	%ymm13, %ymm8, %ymm11
	.loc 1 918 72
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 919 2
	vpxor	%ymm11, %ymm8, %ymm8
	.loc 1 919 18
	vpxor	%ymm9, %ymm0, %ymm0
	.loc 1 919 32
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 919 47
	vpxor	%ymm0, %ymm9, %ymm9
	.loc 1 919 61
	vpxor	192(%rsp), %ymm5, %ymm0
	.loc 1 919 77
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 920 2
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 920 18
	vpxor	1344(%rsp), %ymm1, %ymm0
	.loc 1 920 33
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 920 48
	vpxor	%ymm0, %ymm1, %ymm1
	.loc 1 920 62
	vpxor	544(%rsp), %ymm13, %ymm0
	.loc 1 920 77
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 921 2
	vpxor	%ymm0, %ymm13, %ymm13
	.loc 1 921 16
	vmovdqu	288(%rsp), %ymm0
	.loc 1 921 26
	vpxor	1312(%rsp), %ymm0, %ymm11
	.loc 1 921 41
	vmovdqu	%ymm13, 288(%rsp)
	.loc 1 921 50
	vpor	640(%rsp), %ymm6, %ymm13
	.loc 1 922 2
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 922 42
	vmovdqu	%ymm1, 544(%rsp)
	.loc 1 922 51
	vpandn	%ymm13, %ymm11, %ymm1
	.loc 1 922 77
	vmovdqu	%ymm3, 1344(%rsp)
	.loc 1 922 86
	vpxor	832(%rsp), %ymm11, %ymm3
	.loc 1 923 2
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 923 16
	vpandn	128(%rsp), %ymm1, %ymm1
	.loc 1 923 43
	vmovdqu	%ymm3, 832(%rsp)
	.loc 1 923 52
	vmovdqu	704(%rsp), %ymm3
	.loc 1 923 62
	vpxor	960(%rsp), %ymm3, %ymm3
	.loc 1 923 77
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 923 91
	vmovdqu	%ymm7, 704(%rsp)
	.loc 1 924 2
	vpand	640(%rsp), %ymm6, %ymm7
	.loc 1 924 17
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 924 57
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 924 83
	vpxor	512(%rsp), %ymm1, %ymm1
	.loc 1 925 2
	vmovdqu	%ymm6, 512(%rsp)
	.loc 1 925 12
	vmovdqu	896(%rsp), %ymm6
	.loc 1 925 23
	vmovdqu	%ymm4, 192(%rsp)
	.loc 1 925 34
	vpxor	1280(%rsp), %ymm6, %ymm4
	.loc 1 925 51
	vpand	%ymm4, %ymm13, %ymm6
	.loc 1 925 67
	vmovdqu	%ymm10, 224(%rsp)
	.loc 1 925 78
	vpxor	576(%rsp), %ymm3, %ymm10
	.loc 1 926 2
	vpxor	%ymm10, %ymm6, %ymm6
	.loc 1 926 19
	vpandn	128(%rsp), %ymm6, %ymm6
	.loc 1 926 48
	vpxor	%ymm4, %ymm0, %ymm0
	.loc 1 926 63
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 926 79
	vpand	%ymm7, %ymm6, %ymm6
	.loc 1 927 2
	vmovdqu	480(%rsp), %ymm10
	.loc 1 927 13
	vpxor	1216(%rsp), %ymm10, %ymm4
	.loc 1 927 30
	vpxor	%ymm4, %ymm6, %ymm6
	.loc 1 927 47
	vmovdqu	%ymm12, 480(%rsp)
	.loc 1 927 57
	vpxor	1152(%rsp), %ymm11, %ymm12
	.loc 1 927 72
	vmovdqu	%ymm11, 1152(%rsp)
	.loc 1 928 2
	vpandn	%ymm13, %ymm12, %ymm11
	.loc 1 928 28
	vpxor	1280(%rsp), %ymm4, %ymm4
	.loc 1 928 45
	vpxor	%ymm4, %ymm11, %ymm11
	.loc 1 928 60
	vpandn	128(%rsp), %ymm11, %ymm11
	.loc 1 929 2
	vpxor	1248(%rsp), %ymm0, %ymm0
	.loc 1 929 17
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 929 31
	vpand	%ymm7, %ymm11, %ymm11
	.loc 1 929 45
	vmovdqu	%ymm0, 448(%rsp)
	.loc 1 929 55
	vpxor	%ymm12, %ymm3, %ymm0
	.loc 1 929 69
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 929 83
	vmovdqu	%ymm3, 320(%rsp)
	.loc 1 930 2
	vpxor	960(%rsp), %ymm4, %ymm3
	.loc 1 930 18
	vmovdqu	%ymm4, 64(%rsp)
	.loc 1 930 29
	vpandn	%ymm13, %ymm3, %ymm4
	.loc 1 930 56
	vmovdqu	%ymm14, 352(%rsp)
	.loc 1 930 66
	vpxor	1024(%rsp), %ymm3, %ymm14
	.loc 1 930 81
	vpxor	%ymm14, %ymm4, %ymm4
	.loc 1 931 2
	vpand	128(%rsp), %ymm4, %ymm4
	.loc 1 931 19
	vmovdqu	%ymm14, 1024(%rsp)
	.loc 1 931 29
	vpxor	1312(%rsp), %ymm0, %ymm14
	.loc 1 931 44
	vpxor	%ymm14, %ymm4, %ymm4
	.loc 1 931 60
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 931 76
	vpxor	%ymm14, %ymm10, %ymm10
	.loc 1 932 2
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 932 19
	vpxor	%ymm3, %ymm0, %ymm0
	.loc 1 932 33
	vpand	%ymm0, %ymm13, %ymm14
	.loc 1 932 47
	vpand	128(%rsp), %ymm14, %ymm14
	.loc 1 932 62
	vmovdqu	%ymm3, 1312(%rsp)
	.loc 1 932 72
	vpxor	1248(%rsp), %ymm0, %ymm3
	.loc 1 932 87
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 933 2
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 933 16
	vmovdqu	%ymm0, 96(%rsp)
	.loc 1 933 26
	vpxor	%ymm3, %ymm12, %ymm0
	.loc 1 933 40
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 933 54
	vpxor	928(%rsp), %ymm3, %ymm3
	.loc 1 933 69
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 933 83
	vmovdqu	%ymm12, 384(%rsp)
	.loc 1 934 2
	vpor	%ymm15, %ymm2, %ymm12
	.loc 1 934 17
	vmovdqu	%ymm10, 160(%rsp)
	.loc 1 934 28
	vpandn	%ymm5, %ymm1, %ymm10
	.loc 1 934 56
	vmovdqu	%ymm7, 1376(%rsp)
	.loc 1 934 66
	vpandn	%ymm9, %ymm6, %ymm7
	.loc 1 935 2
	vmovdqu	%ymm3, 1408(%rsp)
	.loc 1 935 12
	vpxor	%ymm6, %ymm9, %ymm3
	.loc 1 935 27
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 935 54
	vpor	%ymm3, %ymm7, %ymm7
	.loc 1 935 68
	vpor	%ymm11, %ymm8, %ymm3
	.loc 1 935 83
	vpxor	%ymm11, %ymm8, %ymm10
	.loc 1 936 2
	vpand	%ymm10, %ymm7, %ymm7
	.loc 1 936 17
	vpandn	%ymm3, %ymm7, %ymm7
	.loc 1 936 43
	vpor	352(%rsp), %ymm4, %ymm3
	.loc 1 936 59
	vpxor	352(%rsp), %ymm4, %ymm10
	.loc 1 937 2
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 937 29
	vpandn	%ymm3, %ymm7, %ymm7
	.loc 1 937 55
	vmovdqu	480(%rsp), %ymm3
	.loc 1 937 65
	vpandn	%ymm0, %ymm3, %ymm10
	.loc 1 938 2
	vmovdqu	%ymm13, 480(%rsp)
	.loc 1 938 12
	vpxor	%ymm0, %ymm3, %ymm13
	.loc 1 938 26
	vpor	%ymm13, %ymm7, %ymm7
	.loc 1 938 40
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 938 68
	vmovdqu	224(%rsp), %ymm13
	.loc 1 939 2
	vpandn	%ymm14, %ymm13, %ymm7
	.loc 1 939 28
	vpxor	%ymm13, %ymm14, %ymm14
	.loc 1 939 42
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 939 58
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 939 85
	vpor	%ymm7, %ymm12, %ymm12
	.loc 1 940 2
	vpxor	192(%rsp), %ymm1, %ymm1
	.loc 1 940 17
	vpandn	%ymm1, %ymm12, %ymm14
	.loc 1 940 43
	vpxor	192(%rsp), %ymm14, %ymm14
	.loc 1 940 58
	vpxor	704(%rsp), %ymm6, %ymm6
	.loc 1 940 74
	vpor	%ymm12, %ymm6, %ymm6
	.loc 1 941 2
	vpxor	704(%rsp), %ymm6, %ymm6
	.loc 1 941 18
	vpxor	1344(%rsp), %ymm11, %ymm11
	.loc 1 941 32
	vpor	%ymm12, %ymm11, %ymm11
	.loc 1 941 46
	vpxor	1344(%rsp), %ymm11, %ymm11
	.loc 1 941 60
	vpxor	416(%rsp), %ymm4, %ymm4
	.loc 1 941 76
	vpor	%ymm12, %ymm4, %ymm4
	.loc 1 942 2
	vpxor	416(%rsp), %ymm4, %ymm4
	.loc 1 942 18
	vpxor	256(%rsp), %ymm0, %ymm0
	.loc 1 942 32
	vpandn	%ymm0, %ymm12, %ymm1
	.loc 1 942 58
	vpxor	256(%rsp), %ymm1, %ymm1
	.loc 1 942 72
	vpandn	%ymm13, %ymm12, %ymm0
	.loc 1 943 2
	vpor	%ymm0, %ymm2, %ymm2
	.loc 1 943 16
	vpandn	%ymm3, %ymm12, %ymm0
	.loc 1 943 42
	vpor	%ymm0, %ymm15, %ymm15
	.loc 1 943 58
	vpxor	352(%rsp), %ymm13, %ymm0
	.loc 1 943 73
	vpandn	%ymm0, %ymm12, %ymm7
	.loc 1 944 2
	vpxor	%ymm7, %ymm13, %ymm13
	.loc 1 944 16
	vpxor	%ymm8, %ymm3, %ymm0
	.loc 1 944 31
	vpandn	%ymm0, %ymm12, %ymm7
	.loc 1 944 57
	vpxor	%ymm7, %ymm3, %ymm3
	.loc 1 944 71
	vpxor	352(%rsp), %ymm9, %ymm0
	.loc 1 944 86
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 945 2
	vpxor	352(%rsp), %ymm0, %ymm0
	.loc 1 945 17
	vpxor	%ymm5, %ymm8, %ymm7
	.loc 1 945 33
	vpor	%ymm12, %ymm7, %ymm7
	.loc 1 945 47
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 945 63
	vpxor	544(%rsp), %ymm9, %ymm7
	.loc 1 946 2
	vpandn	%ymm7, %ymm12, %ymm10
	.loc 1 946 29
	vpxor	%ymm10, %ymm9, %ymm9
	.loc 1 946 44
	vpxor	288(%rsp), %ymm5, %ymm7
	.loc 1 946 59
	vpandn	%ymm7, %ymm12, %ymm10
	.loc 1 947 2
	vpxor	%ymm10, %ymm5, %ymm5
	.loc 1 947 19
	vmovdqu	512(%rsp), %ymm7
	.loc 1 947 28
	vpandn	%ymm12, %ymm7, %ymm10
	.loc 1 947 55
	vmovdqu	%ymm5, 288(%rsp)
	.loc 1 947 65
	vmovdqu	640(%rsp), %ymm5
	.loc 1 947 75
	vmovdqu	%ymm1, 544(%rsp)
	.loc 1 948 2
	vpandn	%ymm10, %ymm5, %ymm1
	.loc 1 948 30
	vmovdqu	%ymm4, 352(%rsp)
	.loc 1 948 40
	vmovdqu	448(%rsp), %ymm4
	.loc 1 948 51
	vmovdqu	%ymm11, 448(%rsp)
	.loc 1 948 60
	vpandn	%ymm1, %ymm4, %ymm11
	.loc 1 949 2
	vpxor	1152(%rsp), %ymm11, %ymm11
	.loc 1 949 17
	vpandn	480(%rsp), %ymm11, %ymm11
	.loc 1 949 44
	vpxor	1408(%rsp), %ymm11, %ymm11
	.loc 1 949 59
	vmovdqu	%ymm6, 1152(%rsp)
	.loc 1 949 69
	vpandn	%ymm7, %ymm12, %ymm6
	.loc 1 950 2
	vpor	%ymm6, %ymm5, %ymm7
	.loc 1 950 18
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 950 58
	vpand	%ymm7, %ymm11, %ymm11
	.loc 1 950 72
	vpxor	800(%rsp), %ymm11, %ymm11
	.loc 1 951 2
	vpandn	128(%rsp), %ymm11, %ymm11
	.loc 1 951 29
	vpxor	896(%rsp), %ymm11, %ymm11
	.loc 1 951 44
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 952 2
	vpxor	glob_data + 0(%rip), %ymm10, %ymm10
	.loc 1 952 44
	vpandn	%ymm10, %ymm11, %ymm11
	.loc 1 952 71
	vpxor	672(%rsp), %ymm11, %ymm11
	.loc 1 952 86
	vpand	1376(%rsp), %ymm11, %ymm11
	.loc 1 953 2
	vpxor	320(%rsp), %ymm11, %ymm11
	.loc 1 953 17
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 953 34
	vpxor	glob_data + 0(%rip), %ymm6, %ymm6
	.loc 1 954 2
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 954 29
	vmovdqu	832(%rsp), %ymm5
	.loc 1 954 39
	vpxor	1408(%rsp), %ymm5, %ymm5
	.loc 1 954 56
	vpxor	%ymm5, %ymm11, %ymm11
	.loc 1 954 71
	vpxor	1216(%rsp), %ymm5, %ymm5
	.loc 1 954 88
	vmovdqu	%ymm12, 1216(%rsp)
	.loc 1 955 2
	vpand	%ymm5, %ymm1, %ymm12
	.loc 1 955 17
	vpxor	576(%rsp), %ymm5, %ymm5
	.loc 1 955 34
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 955 49
	vpandn	480(%rsp), %ymm12, %ymm12
	.loc 1 955 76
	vmovdqu	%ymm14, 1408(%rsp)
	.loc 1 955 85
	vpxor	160(%rsp), %ymm5, %ymm14
	.loc 1 956 2
	vpxor	%ymm14, %ymm12, %ymm12
	.loc 1 956 16
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 956 42
	vpxor	1120(%rsp), %ymm12, %ymm12
	.loc 1 956 57
	vpandn	128(%rsp), %ymm12, %ymm12
	.loc 1 956 84
	vpxor	1088(%rsp), %ymm5, %ymm5
	.loc 1 957 2
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 957 17
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 957 44
	vpxor	(%rsp), %ymm5, %ymm5
	.loc 1 957 60
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 957 75
	vpand	1376(%rsp), %ymm12, %ymm12
	.loc 1 958 2
	vpxor	1056(%rsp), %ymm12, %ymm12
	.loc 1 958 17
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 958 44
	vmovdqu	%ymm2, 1056(%rsp)
	.loc 1 958 54
	vpxor	896(%rsp), %ymm5, %ymm2
	.loc 1 958 70
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 958 84
	vpxor	%ymm14, %ymm5, %ymm5
	.loc 1 959 2
	vpandn	%ymm1, %ymm5, %ymm2
	.loc 1 959 29
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 959 44
	vpandn	480(%rsp), %ymm2, %ymm2
	.loc 1 959 71
	vmovdqu	%ymm15, 1280(%rsp)
	.loc 1 959 82
	vpxor	1184(%rsp), %ymm5, %ymm15
	.loc 1 960 2
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 960 17
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 960 31
	vpxor	64(%rsp), %ymm5, %ymm5
	.loc 1 960 48
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 960 63
	vpandn	128(%rsp), %ymm2, %ymm2
	.loc 1 961 2
	vpxor	1312(%rsp), %ymm2, %ymm2
	.loc 1 961 17
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 961 32
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 961 49
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 961 64
	vpand	1376(%rsp), %ymm2, %ymm2
	.loc 1 961 79
	vpxor	864(%rsp), %ymm4, %ymm15
	.loc 1 962 2
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 962 17
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 962 32
	vpxor	96(%rsp), %ymm2, %ymm2
	.loc 1 962 47
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 962 64
	vpand	%ymm15, %ymm1, %ymm5
	.loc 1 962 80
	vpxor	1120(%rsp), %ymm15, %ymm15
	.loc 1 963 2
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 963 19
	vpandn	480(%rsp), %ymm5, %ymm5
	.loc 1 963 48
	vpxor	1088(%rsp), %ymm5, %ymm5
	.loc 1 963 65
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 963 81
	vpxor	1024(%rsp), %ymm5, %ymm5
	.loc 1 964 2
	vpand	128(%rsp), %ymm5, %ymm5
	.loc 1 964 19
	vpxor	896(%rsp), %ymm5, %ymm5
	.loc 1 964 36
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 964 53
	vpxor	736(%rsp), %ymm15, %ymm15
	.loc 1 964 70
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 965 2
	vpand	1376(%rsp), %ymm5, %ymm5
	.loc 1 965 19
	vpxor	1248(%rsp), %ymm5, %ymm5
	.loc 1 965 36
	vpand	%ymm6, %ymm5, %ymm5
	.loc 1 965 53
	vpxor	32(%rsp), %ymm5, %ymm5
	.loc 1 965 70
	vpand	96(%rsp), %ymm1, %ymm1
	.loc 1 965 85
	vpxor	%ymm15, %ymm14, %ymm14
	.loc 1 966 2
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 966 16
	vpand	480(%rsp), %ymm14, %ymm14
	.loc 1 966 31
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 966 45
	vpand	128(%rsp), %ymm14, %ymm14
	.loc 1 966 60
	vpxor	896(%rsp), %ymm14, %ymm14
	.loc 1 966 75
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 967 2
	vpxor	%ymm4, %ymm14, %ymm14
	.loc 1 967 17
	vpand	1376(%rsp), %ymm14, %ymm14
	.loc 1 967 32
	vpxor	1248(%rsp), %ymm14, %ymm14
	.loc 1 967 47
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 967 62
	vpxor	384(%rsp), %ymm14, %ymm14
	.loc 1 967 77
	vpand	480(%rsp), %ymm1, %ymm1
	.loc 1 968 2
	vpand	%ymm1, %ymm7, %ymm7
	.loc 1 968 16
	vpand	128(%rsp), %ymm7, %ymm7
	.loc 1 968 31
	vpxor	896(%rsp), %ymm7, %ymm7
	.loc 1 968 46
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 968 62
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 968 79
	vpand	1376(%rsp), %ymm4, %ymm4
	.loc 1 969 2
	vpxor	1248(%rsp), %ymm4, %ymm4
	.loc 1 969 19
	vpand	%ymm4, %ymm6, %ymm6
	.loc 1 969 36
	vpxor	928(%rsp), %ymm6, %ymm6
	.loc 1 969 53
	vpandn	%ymm9, %ymm11, %ymm1
	.loc 1 969 79
	vpand	%ymm12, %ymm8, %ymm7
	.loc 1 970 2
	vpxor	%ymm12, %ymm8, %ymm10
	.loc 1 970 18
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 970 33
	vpor	%ymm1, %ymm7, %ymm7
	.loc 1 970 47
	vpandn	%ymm0, %ymm2, %ymm1
	.loc 1 970 73
	vpxor	%ymm2, %ymm0, %ymm10
	.loc 1 971 2
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 971 30
	vpor	%ymm10, %ymm1, %ymm1
	.loc 1 971 45
	vpor	%ymm5, %ymm3, %ymm7
	.loc 1 971 60
	vpxor	%ymm5, %ymm3, %ymm10
	.loc 1 971 76
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 972 2
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 972 28
	vpandn	%ymm14, %ymm13, %ymm7
	.loc 1 972 54
	vpxor	%ymm14, %ymm13, %ymm10
	.loc 1 972 69
	vpor	%ymm10, %ymm1, %ymm1
	.loc 1 973 2
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 973 28
	vmovdqu	1280(%rsp), %ymm1
	.loc 1 973 38
	vpandn	%ymm6, %ymm1, %ymm10
	.loc 1 973 66
	vpxor	%ymm1, %ymm6, %ymm6
	.loc 1 973 82
	vpor	%ymm6, %ymm7, %ymm7
	.loc 1 974 2
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 974 30
	vpor	1056(%rsp), %ymm10, %ymm10
	.loc 1 974 47
	vpxor	1408(%rsp), %ymm11, %ymm11
	.loc 1 974 61
	vpandn	%ymm11, %ymm10, %ymm7
	.loc 1 975 2
	vpxor	1408(%rsp), %ymm7, %ymm7
	.loc 1 975 16
	vpxor	1152(%rsp), %ymm12, %ymm12
	.loc 1 975 30
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 975 45
	vpxor	1152(%rsp), %ymm12, %ymm12
	.loc 1 975 59
	vpxor	448(%rsp), %ymm2, %ymm2
	.loc 1 975 73
	vpandn	%ymm2, %ymm10, %ymm11
	.loc 1 976 2
	vpxor	448(%rsp), %ymm11, %ymm11
	.loc 1 976 16
	vpxor	352(%rsp), %ymm5, %ymm5
	.loc 1 976 32
	vpandn	%ymm5, %ymm10, %ymm2
	.loc 1 976 60
	vpxor	352(%rsp), %ymm2, %ymm2
	.loc 1 976 74
	vpxor	544(%rsp), %ymm14, %ymm14
	.loc 1 977 2
	vpandn	%ymm14, %ymm10, %ymm6
	.loc 1 977 30
	vpxor	544(%rsp), %ymm6, %ymm6
	.loc 1 977 46
	vpandn	%ymm1, %ymm10, %ymm14
	.loc 1 977 73
	vpor	1056(%rsp), %ymm14, %ymm14
	.loc 1 978 2
	vpxor	%ymm13, %ymm1, %ymm15
	.loc 1 978 17
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 978 46
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 978 61
	vpxor	%ymm3, %ymm13, %ymm15
	.loc 1 979 2
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 979 31
	vpxor	%ymm4, %ymm13, %ymm13
	.loc 1 979 46
	vpxor	%ymm0, %ymm3, %ymm15
	.loc 1 979 61
	vpor	%ymm10, %ymm15, %ymm15
	.loc 1 979 78
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 980 2
	vpxor	%ymm8, %ymm0, %ymm15
	.loc 1 980 18
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 980 47
	vpxor	%ymm4, %ymm0, %ymm0
	.loc 1 980 62
	vpxor	%ymm9, %ymm8, %ymm15
	.loc 1 981 2
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 981 31
	vpxor	%ymm4, %ymm8, %ymm8
	.loc 1 981 48
	vpxor	288(%rsp), %ymm9, %ymm15
	.loc 1 981 63
	vpandn	%ymm15, %ymm10, %ymm4
	.loc 1 982 2
	vpxor	%ymm4, %ymm9, %ymm9
	.loc 1 982 17
	vmovdqu	1216(%rsp), %ymm15
	.loc 1 982 27
	vpor	%ymm15, %ymm10, %ymm4
	.loc 1 982 44
	vpandn	512(%rsp), %ymm4, %ymm4
	.loc 1 982 72
	vpand	640(%rsp), %ymm4, %ymm4
	.loc 1 983 2
	vpand	576(%rsp), %ymm4, %ymm4
	.loc 1 983 19
	vpand	768(%rsp), %ymm4, %ymm4
	.loc 1 983 36
	vpand	(%rsp), %ymm4, %ymm4
	.loc 1 983 52
	vpand	%ymm9, %ymm8, %ymm5
	.loc 1 983 68
	vpor	%ymm0, %ymm5, %ymm5
	.loc 1 983 84
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 984 2
	vmovdqu	%ymm9, 288(%rsp)
	.loc 1 984 11
	vpandn	%ymm5, %ymm13, %ymm9
	.loc 1 984 38
	vpandn	%ymm1, %ymm9, %ymm9
	.loc 1 984 64
	vpor	%ymm9, %ymm14, %ymm14
	.loc 1 985 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 985 29
	vpxor	%ymm8, %ymm7, %ymm9
	.loc 1 985 44
	vpandn	%ymm8, %ymm7, %ymm7
	.loc 1 985 71
	vpxor	%ymm7, %ymm0, %ymm4
	.loc 1 986 2
	vpxor	%ymm4, %ymm12, %ymm8
	.loc 1 986 18
	vpand	%ymm7, %ymm0, %ymm0
	.loc 1 986 32
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 986 47
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 986 61
	vpxor	%ymm0, %ymm3, %ymm12
	.loc 1 986 75
	vpxor	%ymm12, %ymm11, %ymm7
	.loc 1 987 2
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 987 16
	vpandn	%ymm12, %ymm11, %ymm11
	.loc 1 987 42
	vpor	%ymm11, %ymm3, %ymm3
	.loc 1 987 56
	vpxor	%ymm3, %ymm13, %ymm0
	.loc 1 987 70
	vpxor	%ymm0, %ymm2, %ymm12
	.loc 1 988 2
	vpandn	%ymm3, %ymm13, %ymm13
	.loc 1 988 28
	vpor	%ymm0, %ymm2, %ymm2
	.loc 1 988 42
	vpandn	%ymm2, %ymm13, %ymm13
	.loc 1 988 68
	vpxor	%ymm13, %ymm1, %ymm1
	.loc 1 988 82
	vpxor	%ymm1, %ymm6, %ymm6
	.loc 1 989 2
	vpandn	%ymm15, %ymm10, %ymm0
	.loc 1 989 30
	vmovdqu	512(%rsp), %ymm11
	.loc 1 989 39
	vpand	%ymm11, %ymm0, %ymm1
	.loc 1 989 53
	vpxor	%ymm1, %ymm0, %ymm2
	.loc 1 989 67
	vpandn	%ymm10, %ymm15, %ymm13
	.loc 1 990 2
	vpand	%ymm13, %ymm11, %ymm3
	.loc 1 990 16
	vpxor	%ymm3, %ymm13, %ymm4
	.loc 1 990 31
	vpxor	%ymm13, %ymm15, %ymm5
	.loc 1 990 47
	vmovdqu	%ymm14, 1056(%rsp)
	.loc 1 990 56
	vpandn	%ymm11, %ymm5, %ymm14
	.loc 1 990 83
	vmovdqu	%ymm6, 544(%rsp)
	.loc 1 991 2
	vpxor	%ymm14, %ymm5, %ymm6
	.loc 1 991 18
	vmovdqu	%ymm12, 352(%rsp)
	.loc 1 991 27
	vpxor	%ymm13, %ymm10, %ymm12
	.loc 1 991 42
	vmovdqu	%ymm7, 448(%rsp)
	.loc 1 991 51
	vpand	%ymm12, %ymm11, %ymm7
	.loc 1 991 65
	vmovdqu	%ymm8, 1152(%rsp)
	.loc 1 991 75
	vpxor	%ymm4, %ymm2, %ymm8
	.loc 1 991 91
	vmovdqu	%ymm9, 1408(%rsp)
	.loc 1 992 2
	vpxor	%ymm6, %ymm4, %ymm9
	.loc 1 992 18
	vmovdqu	%ymm14, 1280(%rsp)
	.loc 1 992 28
	vpxor	%ymm9, %ymm2, %ymm14
	.loc 1 992 42
	vmovdqu	%ymm9, 928(%rsp)
	.loc 1 992 52
	vpxor	%ymm14, %ymm4, %ymm9
	.loc 1 992 67
	vpxor	%ymm7, %ymm6, %ymm15
	.loc 1 992 83
	vmovdqu	%ymm12, 1248(%rsp)
	.loc 1 993 2
	vpxor	%ymm15, %ymm2, %ymm12
	.loc 1 993 17
	vmovdqu	%ymm10, 1376(%rsp)
	.loc 1 993 28
	vpxor	%ymm12, %ymm4, %ymm10
	.loc 1 993 44
	vmovdqu	%ymm12, 896(%rsp)
	.loc 1 993 54
	vpxor	%ymm10, %ymm2, %ymm12
	.loc 1 993 69
	vpxor	%ymm12, %ymm6, %ymm11
	.loc 1 993 84
	vmovdqu	%ymm12, 128(%rsp)
	.loc 1 994 2
	vpxor	%ymm11, %ymm2, %ymm12
	.loc 1 994 16
	vmovdqu	%ymm11, 480(%rsp)
	.loc 1 994 26
	vpxor	%ymm12, %ymm4, %ymm11
	.loc 1 994 41
	vmovdqu	%ymm12, 384(%rsp)
	.loc 1 994 51
	vpxor	%ymm11, %ymm0, %ymm12
	.loc 1 994 65
	vmovdqu	%ymm14, 96(%rsp)
	.loc 1 994 75
	vpxor	%ymm12, %ymm2, %ymm14
	.loc 1 994 89
	vmovdqu	%ymm12, 32(%rsp)
	.loc 1 995 2
	vpxor	%ymm14, %ymm4, %ymm12
	.loc 1 995 17
	vmovdqu	%ymm15, 736(%rsp)
	.loc 1 995 28
	vpxor	%ymm12, %ymm2, %ymm15
	.loc 1 995 43
	vmovdqu	%ymm12, 1024(%rsp)
	.loc 1 995 53
	vpxor	%ymm15, %ymm6, %ymm12
	.loc 1 995 69
	vmovdqu	%ymm15, 1120(%rsp)
	.loc 1 995 80
	vpxor	%ymm12, %ymm2, %ymm15
	.loc 1 996 2
	vmovdqu	%ymm12, 864(%rsp)
	.loc 1 996 12
	vpxor	%ymm15, %ymm4, %ymm12
	.loc 1 996 28
	vmovdqu	%ymm15, 1312(%rsp)
	.loc 1 996 39
	vpxor	%ymm12, %ymm2, %ymm15
	.loc 1 996 54
	vmovdqu	%ymm14, 64(%rsp)
	.loc 1 996 64
	vpxor	%ymm15, %ymm7, %ymm14
	.loc 1 996 79
	vmovdqu	%ymm15, 1184(%rsp)
	.loc 1 997 2
	vpxor	%ymm14, %ymm2, %ymm15
	.loc 1 997 17
	vmovdqu	%ymm14, 160(%rsp)
	.loc 1 997 27
	vpxor	%ymm15, %ymm4, %ymm14
	.loc 1 997 43
	vmovdqu	%ymm15, 832(%rsp)
	.loc 1 997 54
	vpxor	%ymm14, %ymm2, %ymm15
	.loc 1 997 69
	vmovdqu	%ymm14, 320(%rsp)
	.loc 1 997 79
	vpxor	%ymm15, %ymm6, %ymm14
	.loc 1 998 2
	vmovdqu	%ymm15, 672(%rsp)
	.loc 1 998 13
	vpxor	%ymm14, %ymm2, %ymm15
	.loc 1 998 28
	vmovdqu	%ymm15, 800(%rsp)
	.loc 1 998 39
	vpxor	%ymm14, %ymm13, %ymm15
	.loc 1 998 54
	vmovdqu	%ymm14, 256(%rsp)
	.loc 1 998 64
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 998 79
	vmovdqu	%ymm13, 416(%rsp)
	.loc 1 999 2
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 999 17
	vmovdqu	%ymm15, 1344(%rsp)
	.loc 1 999 28
	vpxor	%ymm13, %ymm2, %ymm15
	.loc 1 999 43
	vmovdqu	%ymm13, 704(%rsp)
	.loc 1 999 53
	vpxor	%ymm15, %ymm6, %ymm13
	.loc 1 999 69
	vmovdqu	%ymm15, 192(%rsp)
	.loc 1 999 80
	vpxor	%ymm13, %ymm2, %ymm15
	.loc 1 1000 2
	vmovdqu	%ymm13, 224(%rsp)
	.loc 1 1000 12
	vpxor	%ymm15, %ymm4, %ymm13
	.loc 1 1000 28
	vmovdqu	%ymm14, 1440(%rsp)
	.loc 1 1000 38
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1000 52
	vmovdqu	%ymm13, 1472(%rsp)
	.loc 1 1000 62
	vpxor	%ymm14, %ymm7, %ymm13
	.loc 1 1000 76
	vmovdqu	%ymm14, 1504(%rsp)
	.loc 1 1000 86
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1001 2
	vmovdqu	%ymm13, 1536(%rsp)
	.loc 1 1001 12
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1001 27
	vmovdqu	%ymm14, 1568(%rsp)
	.loc 1 1001 37
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1001 51
	vmovdqu	%ymm13, 1600(%rsp)
	.loc 1 1001 61
	vpxor	%ymm14, %ymm6, %ymm13
	.loc 1 1001 76
	vmovdqu	%ymm14, 1632(%rsp)
	.loc 1 1001 86
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1002 2
	vmovdqu	%ymm13, 1664(%rsp)
	.loc 1 1002 12
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1002 27
	vmovdqu	%ymm14, 1696(%rsp)
	.loc 1 1002 37
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1002 51
	vmovdqu	%ymm13, 1728(%rsp)
	.loc 1 1002 61
	vpxor	%ymm14, %ymm1, %ymm13
	.loc 1 1002 75
	vmovdqu	%ymm14, 1760(%rsp)
	.loc 1 1002 85
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1003 2
	vmovdqu	%ymm13, 1792(%rsp)
	.loc 1 1003 12
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1003 27
	vmovdqu	%ymm14, 1824(%rsp)
	.loc 1 1003 37
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1003 51
	vmovdqu	%ymm13, 1856(%rsp)
	.loc 1 1003 61
	vpxor	%ymm14, %ymm6, %ymm13
	.loc 1 1003 76
	vmovdqu	%ymm14, 1888(%rsp)
	.loc 1 1003 86
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1004 2
	vmovdqu	%ymm13, 1920(%rsp)
	.loc 1 1004 12
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1004 27
	vmovdqu	%ymm14, 1952(%rsp)
	.loc 1 1004 37
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1004 51
	vmovdqu	%ymm13, 1984(%rsp)
	.loc 1 1004 61
	vpxor	%ymm14, %ymm7, %ymm13
	.loc 1 1004 75
	vmovdqu	%ymm14, 2016(%rsp)
	.loc 1 1004 85
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1005 2
	vmovdqu	%ymm15, 2048(%rsp)
	.loc 1 1005 13
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1005 29
	vmovdqu	%ymm14, 2080(%rsp)
	.loc 1 1005 39
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1005 54
	vmovdqu	%ymm15, 2112(%rsp)
	.loc 1 1005 65
	vpxor	%ymm14, %ymm9, %ymm15
	.loc 1 1005 80
	vmovdqu	%ymm14, 2144(%rsp)
	.loc 1 1006 2
	vpxor	%ymm15, %ymm4, %ymm14
	.loc 1 1006 18
	vmovdqu	%ymm15, 2176(%rsp)
	.loc 1 1006 29
	vpxor	%ymm13, %ymm5, %ymm15
	.loc 1 1006 45
	vmovdqu	%ymm13, 2208(%rsp)
	.loc 1 1006 55
	vpxor	%ymm15, %ymm2, %ymm13
	.loc 1 1006 70
	vmovdqu	%ymm5, 2240(%rsp)
	.loc 1 1006 81
	vpxor	%ymm13, %ymm4, %ymm5
	.loc 1 1007 2
	vmovdqu	%ymm13, 2272(%rsp)
	.loc 1 1007 12
	vpxor	%ymm5, %ymm2, %ymm13
	.loc 1 1007 27
	vmovdqu	%ymm14, 2304(%rsp)
	.loc 1 1007 37
	vpxor	%ymm13, %ymm9, %ymm14
	.loc 1 1007 51
	vmovdqu	%ymm13, 2336(%rsp)
	.loc 1 1007 61
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1007 76
	vmovdqu	%ymm9, 2368(%rsp)
	.loc 1 1007 86
	vpxor	%ymm13, %ymm2, %ymm9
	.loc 1 1008 2
	vmovdqu	%ymm13, 2400(%rsp)
	.loc 1 1008 12
	vpxor	%ymm9, %ymm7, %ymm13
	.loc 1 1008 26
	vmovdqu	%ymm14, 2432(%rsp)
	.loc 1 1008 36
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1008 50
	vmovdqu	%ymm13, 2464(%rsp)
	.loc 1 1008 60
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1008 75
	vmovdqu	%ymm14, 2496(%rsp)
	.loc 1 1008 85
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1009 2
	vmovdqu	%ymm5, 2528(%rsp)
	.loc 1 1009 13
	vpxor	%ymm14, %ymm6, %ymm5
	.loc 1 1009 29
	vmovdqu	%ymm14, 2560(%rsp)
	.loc 1 1009 39
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1009 54
	vmovdqu	%ymm5, 2592(%rsp)
	.loc 1 1009 65
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1009 81
	vmovdqu	%ymm14, 2624(%rsp)
	.loc 1 1010 2
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1010 17
	vmovdqu	%ymm13, 2656(%rsp)
	.loc 1 1010 27
	vpxor	%ymm14, %ymm0, %ymm13
	.loc 1 1010 41
	vmovdqu	%ymm14, 2688(%rsp)
	.loc 1 1010 51
	vpxor	%ymm13, %ymm4, %ymm14
	.loc 1 1010 66
	vmovdqu	%ymm0, 2720(%rsp)
	.loc 1 1010 76
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1010 90
	vmovdqu	%ymm14, 2752(%rsp)
	.loc 1 1011 2
	vpxor	%ymm0, %ymm6, %ymm14
	.loc 1 1011 17
	vmovdqu	%ymm0, 2784(%rsp)
	.loc 1 1011 27
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1011 41
	vmovdqu	%ymm14, 2816(%rsp)
	.loc 1 1011 51
	vpxor	%ymm0, %ymm4, %ymm14
	.loc 1 1011 66
	vmovdqu	%ymm0, 2848(%rsp)
	.loc 1 1011 76
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1011 90
	vmovdqu	%ymm14, 2880(%rsp)
	.loc 1 1012 2
	vpxor	%ymm0, %ymm7, %ymm14
	.loc 1 1012 16
	vmovdqu	%ymm13, 2912(%rsp)
	.loc 1 1012 26
	vpxor	%ymm14, %ymm2, %ymm13
	.loc 1 1012 40
	vmovdqu	%ymm14, 2944(%rsp)
	.loc 1 1012 50
	vpxor	%ymm13, %ymm8, %ymm14
	.loc 1 1012 65
	vmovdqu	%ymm0, 2976(%rsp)
	.loc 1 1012 75
	vpxor	%ymm14, %ymm6, %ymm0
	.loc 1 1012 90
	vmovdqu	%ymm14, 3008(%rsp)
	.loc 1 1013 2
	vpxor	%ymm0, %ymm2, %ymm14
	.loc 1 1013 16
	vmovdqu	%ymm5, 3040(%rsp)
	.loc 1 1013 27
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1013 43
	vmovdqu	%ymm14, 3072(%rsp)
	.loc 1 1013 53
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1013 68
	vmovdqu	%ymm5, 3104(%rsp)
	.loc 1 1013 79
	vpxor	%ymm14, %ymm3, %ymm5
	.loc 1 1014 2
	vmovdqu	%ymm14, 3136(%rsp)
	.loc 1 1014 12
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1014 27
	vmovdqu	%ymm5, 3168(%rsp)
	.loc 1 1014 38
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1014 54
	vmovdqu	%ymm14, 3200(%rsp)
	.loc 1 1014 65
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1014 80
	vmovdqu	%ymm5, 3232(%rsp)
	.loc 1 1015 2
	vpxor	%ymm14, %ymm6, %ymm5
	.loc 1 1015 18
	vmovdqu	%ymm14, 3264(%rsp)
	.loc 1 1015 29
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1015 44
	vmovdqu	%ymm5, 3296(%rsp)
	.loc 1 1015 56
	vpxor	%ymm14, %ymm8, %ymm5
	.loc 1 1015 72
	vmovdqu	%ymm8, 3328(%rsp)
	.loc 1 1015 84
	vpxor	%ymm5, %ymm7, %ymm8
	.loc 1 1016 2
	vmovdqu	%ymm7, 3360(%rsp)
	.loc 1 1016 13
	vpxor	%ymm8, %ymm2, %ymm7
	.loc 1 1016 28
	vmovdqu	%ymm8, 3392(%rsp)
	.loc 1 1016 40
	vpxor	%ymm7, %ymm4, %ymm8
	.loc 1 1016 56
	vmovdqu	%ymm7, 3424(%rsp)
	.loc 1 1016 67
	vpxor	%ymm8, %ymm2, %ymm7
	.loc 1 1016 82
	vmovdqu	%ymm5, 3456(%rsp)
	.loc 1 1017 2
	vpxor	%ymm7, %ymm6, %ymm5
	.loc 1 1017 18
	vmovdqu	%ymm7, 3488(%rsp)
	.loc 1 1017 29
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1017 44
	vmovdqu	%ymm5, 3520(%rsp)
	.loc 1 1017 56
	vpxor	%ymm7, %ymm4, %ymm5
	.loc 1 1017 72
	vmovdqu	%ymm7, 3552(%rsp)
	.loc 1 1017 83
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1018 2
	vmovdqu	%ymm5, 3584(%rsp)
	.loc 1 1018 14
	vpxor	%ymm7, %ymm1, %ymm5
	.loc 1 1018 29
	vmovdqu	%ymm7, 3616(%rsp)
	.loc 1 1018 40
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1018 55
	vmovdqu	%ymm5, 3648(%rsp)
	.loc 1 1018 67
	vpxor	%ymm7, %ymm4, %ymm5
	.loc 1 1018 83
	vmovdqu	%ymm7, 3680(%rsp)
	.loc 1 1019 2
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1019 17
	vmovdqu	%ymm5, 3712(%rsp)
	.loc 1 1019 29
	vpxor	%ymm7, %ymm6, %ymm5
	.loc 1 1019 45
	vmovdqu	%ymm1, 3744(%rsp)
	.loc 1 1019 56
	vpxor	%ymm5, %ymm2, %ymm1
	.loc 1 1019 71
	vmovdqu	%ymm5, 3776(%rsp)
	.loc 1 1019 83
	vpxor	%ymm1, %ymm4, %ymm5
	.loc 1 1020 2
	vmovdqu	%ymm1, 3808(%rsp)
	.loc 1 1020 13
	vpxor	%ymm5, %ymm2, %ymm1
	.loc 1 1020 28
	vmovdqu	%ymm5, 3840(%rsp)
	.loc 1 1020 40
	vpxor	%ymm1, %ymm11, %ymm5
	.loc 1 1020 55
	vmovdqu	%ymm11, 3872(%rsp)
	.loc 1 1020 66
	vpxor	%ymm5, %ymm4, %ymm11
	.loc 1 1020 82
	vmovdqu	%ymm5, 3904(%rsp)
	.loc 1 1021 2
	vpxor	%ymm11, %ymm2, %ymm5
	.loc 1 1021 17
	vmovdqu	%ymm11, 3936(%rsp)
	.loc 1 1021 28
	vpxor	%ymm5, %ymm6, %ymm11
	.loc 1 1021 44
	vmovdqu	%ymm6, 3968(%rsp)
	.loc 1 1021 56
	vpxor	%ymm11, %ymm2, %ymm6
	.loc 1 1021 71
	vmovdqu	%ymm1, 4000(%rsp)
	.loc 1 1021 82
	vpxor	%ymm6, %ymm4, %ymm1
	.loc 1 1022 2
	vmovdqu	%ymm11, 4032(%rsp)
	.loc 1 1022 13
	vmovdqu	576(%rsp), %ymm11
	.loc 1 1022 23
	vmovdqu	%ymm1, 576(%rsp)
	.loc 1 1022 34
	vpor	640(%rsp), %ymm11, %ymm1
	.loc 1 1022 48
	vmovdqu	%ymm5, 4064(%rsp)
	.loc 1 1022 60
	vpor	768(%rsp), %ymm1, %ymm5
	.loc 1 1022 76
	vmovdqu	%ymm4, 4096(%rsp)
	.loc 1 1022 88
	vmovdqu	(%rsp), %ymm4
	.loc 1 1023 2
	vmovdqu	%ymm2, (%rsp)
	.loc 1 1023 13
	vpor	%ymm4, %ymm5, %ymm2
	.loc 1 1023 29
	vpxor	glob_data + 0(%rip), %ymm2, %ymm2
	.loc 1 1023 69
	vmovdqu	%ymm3, 4128(%rsp)
	.loc 1 1023 80
	vpor	960(%rsp), %ymm4, %ymm3
	.loc 1 1024 2
	vpxor	glob_data + 0(%rip), %ymm3, %ymm3
	.loc 1 1024 42
	vpand	640(%rsp), %ymm11, %ymm11
	.loc 1 1024 56
	vmovdqu	%ymm14, 640(%rsp)
	.loc 1 1024 65
	vpor	768(%rsp), %ymm11, %ymm14
	.loc 1 1024 80
	vmovdqu	%ymm6, 4160(%rsp)
	.loc 1 1025 2
	vpor	%ymm14, %ymm4, %ymm6
	.loc 1 1025 18
	vpxor	glob_data + 0(%rip), %ymm6, %ymm6
	.loc 1 1025 60
	vmovdqu	%ymm7, 4192(%rsp)
	.loc 1 1025 71
	vpor	768(%rsp), %ymm4, %ymm7
	.loc 1 1026 2
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 1026 42
	vpand	768(%rsp), %ymm1, %ymm1
	.loc 1 1026 57
	vmovdqu	%ymm8, 4224(%rsp)
	.loc 1 1026 69
	vpor	%ymm1, %ymm4, %ymm8
	.loc 1 1027 2
	vpxor	glob_data + 0(%rip), %ymm8, %ymm8
	.loc 1 1027 44
	vmovdqu	%ymm13, 4256(%rsp)
	.loc 1 1027 55
	vpor	1088(%rsp), %ymm4, %ymm13
	.loc 1 1028 2
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 1028 42
	vpand	768(%rsp), %ymm11, %ymm11
	.loc 1 1028 57
	vmovdqu	%ymm13, 768(%rsp)
	.loc 1 1028 67
	vpor	%ymm11, %ymm4, %ymm13
	.loc 1 1029 2
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 1029 42
	vmovdqu	%ymm13, 1088(%rsp)
	.loc 1 1029 52
	vpxor	glob_data + 0(%rip), %ymm4, %ymm13
	.loc 1 1030 2
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1030 19
	vpxor	glob_data + 0(%rip), %ymm5, %ymm5
	.loc 1 1030 61
	vmovdqu	%ymm5, 4288(%rsp)
	.loc 1 1030 73
	vpand	960(%rsp), %ymm4, %ymm5
	.loc 1 1031 2
	vpxor	glob_data + 0(%rip), %ymm5, %ymm5
	.loc 1 1031 44
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1031 59
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 1032 2
	vmovdqu	%ymm14, 960(%rsp)
	.loc 1 1032 12
	vmovdqu	992(%rsp), %ymm14
	.loc 1 1032 22
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 1032 62
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1033 2
	vpxor	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 1033 42
	vmovdqu	%ymm1, 992(%rsp)
	.loc 1 1033 52
	vmovdqu	608(%rsp), %ymm1
	.loc 1 1034 2
	vpxor	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 1034 42
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1034 58
	vpxor	glob_data + 0(%rip), %ymm4, %ymm4
	.loc 1 1035 2
	vpand	%ymm2, %ymm10, %ymm11
	.loc 1 1035 17
	vpxor	%ymm9, %ymm11, %ymm11
	.loc 1 1035 31
	vpand	%ymm3, %ymm11, %ymm11
	.loc 1 1035 45
	vpxor	%ymm12, %ymm11, %ymm11
	.loc 1 1035 59
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 1035 86
	vpxor	2048(%rsp), %ymm11, %ymm11
	.loc 1 1036 2
	vpandn	%ymm7, %ymm11, %ymm11
	.loc 1 1036 28
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 1036 42
	vpand	%ymm8, %ymm11, %ymm11
	.loc 1 1036 57
	vpxor	%ymm15, %ymm11, %ymm11
	.loc 1 1036 72
	vmovdqu	%ymm10, 608(%rsp)
	.loc 1 1036 82
	vmovdqu	768(%rsp), %ymm10
	.loc 1 1037 2
	vpand	%ymm10, %ymm11, %ymm11
	.loc 1 1037 17
	vpxor	4256(%rsp), %ymm11, %ymm11
	.loc 1 1037 33
	vmovdqu	%ymm12, 768(%rsp)
	.loc 1 1037 43
	vmovdqu	1088(%rsp), %ymm12
	.loc 1 1037 53
	vpandn	%ymm12, %ymm11, %ymm11
	.loc 1 1037 79
	vpxor	64(%rsp), %ymm11, %ymm11
	.loc 1 1038 2
	vpand	%ymm13, %ymm11, %ymm11
	.loc 1 1038 16
	vpxor	4224(%rsp), %ymm11, %ymm11
	.loc 1 1038 32
	vmovdqu	%ymm0, 1088(%rsp)
	.loc 1 1038 43
	vmovdqu	4288(%rsp), %ymm0
	.loc 1 1038 54
	vpand	%ymm0, %ymm11, %ymm11
	.loc 1 1038 68
	vpxor	4192(%rsp), %ymm11, %ymm11
	.loc 1 1038 84
	vpand	%ymm5, %ymm11, %ymm11
	.loc 1 1039 2
	vpxor	3040(%rsp), %ymm11, %ymm11
	.loc 1 1039 17
	vpand	960(%rsp), %ymm11, %ymm11
	.loc 1 1039 32
	vpxor	4160(%rsp), %ymm11, %ymm11
	.loc 1 1039 47
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 1039 73
	vpxor	1184(%rsp), %ymm11, %ymm11
	.loc 1 1040 2
	vpand	992(%rsp), %ymm11, %ymm11
	.loc 1 1040 17
	vpxor	640(%rsp), %ymm11, %ymm11
	.loc 1 1040 31
	vpand	%ymm1, %ymm11, %ymm11
	.loc 1 1040 45
	vpxor	4128(%rsp), %ymm11, %ymm11
	.loc 1 1040 61
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 1041 2
	vpxor	2656(%rsp), %ymm11, %ymm11
	.loc 1 1041 17
	vmovdqu	%ymm11, 4288(%rsp)
	.loc 1 1041 28
	vmovdqu	736(%rsp), %ymm11
	.loc 1 1041 38
	vmovdqu	%ymm9, 4320(%rsp)
	.loc 1 1041 49
	vpandn	%ymm2, %ymm11, %ymm9
	.loc 1 1041 75
	vpxor	672(%rsp), %ymm9, %ymm9
	.loc 1 1042 2
	vpand	%ymm3, %ymm9, %ymm9
	.loc 1 1042 16
	vpxor	2528(%rsp), %ymm9, %ymm9
	.loc 1 1042 31
	vpand	%ymm6, %ymm9, %ymm9
	.loc 1 1042 46
	vpxor	3200(%rsp), %ymm9, %ymm9
	.loc 1 1042 62
	vpandn	%ymm7, %ymm9, %ymm9
	.loc 1 1043 2
	vpxor	2976(%rsp), %ymm9, %ymm9
	.loc 1 1043 17
	vpand	%ymm8, %ymm9, %ymm9
	.loc 1 1043 32
	vpxor	96(%rsp), %ymm9, %ymm9
	.loc 1 1043 47
	vpand	%ymm10, %ymm9, %ymm9
	.loc 1 1043 62
	vpxor	3168(%rsp), %ymm9, %ymm9
	.loc 1 1044 2
	vpandn	%ymm12, %ymm9, %ymm9
	.loc 1 1044 28
	vpxor	2304(%rsp), %ymm9, %ymm9
	.loc 1 1044 43
	vpandn	%ymm13, %ymm9, %ymm9
	.loc 1 1044 69
	vpxor	3456(%rsp), %ymm9, %ymm9
	.loc 1 1045 2
	vpandn	%ymm0, %ymm9, %ymm9
	.loc 1 1045 28
	vpxor	1696(%rsp), %ymm9, %ymm9
	.loc 1 1045 43
	vpand	%ymm5, %ymm9, %ymm9
	.loc 1 1045 58
	vpxor	1440(%rsp), %ymm9, %ymm9
	.loc 1 1045 73
	vmovdqu	960(%rsp), %ymm11
	.loc 1 1046 2
	vpandn	%ymm11, %ymm9, %ymm9
	.loc 1 1046 28
	vpxor	2080(%rsp), %ymm9, %ymm9
	.loc 1 1046 43
	vpand	%ymm14, %ymm9, %ymm9
	.loc 1 1046 57
	vpxor	(%rsp), %ymm9, %ymm9
	.loc 1 1046 73
	vpandn	992(%rsp), %ymm9, %ymm9
	.loc 1 1047 2
	vpxor	%ymm15, %ymm9, %ymm9
	.loc 1 1047 17
	vpand	%ymm1, %ymm9, %ymm9
	.loc 1 1047 31
	vpxor	384(%rsp), %ymm9, %ymm9
	.loc 1 1047 46
	vpandn	%ymm4, %ymm9, %ymm9
	.loc 1 1047 73
	vpxor	1472(%rsp), %ymm9, %ymm9
	.loc 1 1047 88
	vmovdqu	%ymm9, 960(%rsp)
	.loc 1 1048 2
	vmovdqu	3232(%rsp), %ymm9
	.loc 1 1048 13
	vmovdqu	%ymm15, 4352(%rsp)
	.loc 1 1048 25
	vpand	%ymm9, %ymm2, %ymm15
	.loc 1 1048 40
	vpxor	832(%rsp), %ymm15, %ymm15
	.loc 1 1048 57
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1049 2
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1049 19
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1049 36
	vpxor	4096(%rsp), %ymm15, %ymm15
	.loc 1 1049 54
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1049 70
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1050 2
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1050 31
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1050 48
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1050 65
	vpxor	1504(%rsp), %ymm15, %ymm15
	.loc 1 1050 82
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1051 2
	vpxor	3488(%rsp), %ymm15, %ymm15
	.loc 1 1051 20
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1051 36
	vpxor	4224(%rsp), %ymm15, %ymm15
	.loc 1 1051 54
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1051 70
	vpxor	1344(%rsp), %ymm15, %ymm15
	.loc 1 1052 2
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1052 19
	vpxor	1472(%rsp), %ymm15, %ymm15
	.loc 1 1052 36
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1052 64
	vpxor	2272(%rsp), %ymm15, %ymm15
	.loc 1 1052 81
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1053 2
	vpxor	576(%rsp), %ymm15, %ymm15
	.loc 1 1053 20
	vpand	992(%rsp), %ymm15, %ymm15
	.loc 1 1053 37
	vpxor	1472(%rsp), %ymm15, %ymm15
	.loc 1 1053 54
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1053 82
	vpxor	416(%rsp), %ymm15, %ymm15
	.loc 1 1054 2
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1054 19
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1054 36
	vmovdqu	%ymm15, 4384(%rsp)
	.loc 1 1054 48
	vmovdqu	512(%rsp), %ymm15
	.loc 1 1054 58
	vmovdqu	%ymm4, 4416(%rsp)
	.loc 1 1054 70
	vpand	%ymm15, %ymm2, %ymm4
	.loc 1 1055 2
	vpxor	1952(%rsp), %ymm4, %ymm4
	.loc 1 1055 19
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1055 35
	vpxor	3488(%rsp), %ymm4, %ymm4
	.loc 1 1055 53
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1055 70
	vpxor	%ymm9, %ymm4, %ymm4
	.loc 1 1056 2
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1056 18
	vpxor	3744(%rsp), %ymm4, %ymm4
	.loc 1 1056 36
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1056 65
	vpxor	2304(%rsp), %ymm4, %ymm4
	.loc 1 1056 82
	vpand	%ymm10, %ymm4, %ymm4
	.loc 1 1057 2
	vpxor	2560(%rsp), %ymm4, %ymm4
	.loc 1 1057 19
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1057 47
	vpxor	3808(%rsp), %ymm4, %ymm4
	.loc 1 1057 65
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1058 2
	vpxor	384(%rsp), %ymm4, %ymm4
	.loc 1 1058 19
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1058 47
	vpxor	128(%rsp), %ymm4, %ymm4
	.loc 1 1058 64
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1058 81
	vpxor	1440(%rsp), %ymm4, %ymm4
	.loc 1 1059 2
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1059 30
	vpxor	3584(%rsp), %ymm4, %ymm4
	.loc 1 1059 48
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1059 76
	vmovdqu	992(%rsp), %ymm9
	.loc 1 1060 2
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1060 18
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1060 35
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1060 51
	vpand	4416(%rsp), %ymm4, %ymm4
	.loc 1 1060 69
	vpxor	1440(%rsp), %ymm4, %ymm4
	.loc 1 1060 86
	vmovdqu	%ymm4, 992(%rsp)
	.loc 1 1061 2
	vmovdqu	2560(%rsp), %ymm4
	.loc 1 1061 13
	vpand	%ymm4, %ymm2, %ymm15
	.loc 1 1061 29
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1061 46
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1061 74
	vpxor	640(%rsp), %ymm15, %ymm15
	.loc 1 1062 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1062 31
	vpxor	3712(%rsp), %ymm15, %ymm15
	.loc 1 1062 49
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1062 65
	vpxor	2752(%rsp), %ymm15, %ymm15
	.loc 1 1063 2
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1063 31
	vpxor	2496(%rsp), %ymm15, %ymm15
	.loc 1 1063 48
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1063 65
	vpxor	2432(%rsp), %ymm15, %ymm15
	.loc 1 1063 82
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1064 2
	vpxor	%ymm4, %ymm15, %ymm15
	.loc 1 1064 19
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1064 47
	vpxor	1536(%rsp), %ymm15, %ymm15
	.loc 1 1064 64
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1065 2
	vpxor	1376(%rsp), %ymm15, %ymm15
	.loc 1 1065 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1065 48
	vpxor	4128(%rsp), %ymm15, %ymm15
	.loc 1 1065 66
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1065 82
	vpxor	2816(%rsp), %ymm15, %ymm15
	.loc 1 1066 2
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1066 30
	vpxor	3200(%rsp), %ymm15, %ymm15
	.loc 1 1066 48
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1066 64
	vpxor	4192(%rsp), %ymm15, %ymm15
	.loc 1 1066 82
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1067 2
	vpxor	4160(%rsp), %ymm15, %ymm15
	.loc 1 1067 19
	vmovdqu	4416(%rsp), %ymm4
	.loc 1 1067 31
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1067 48
	vpxor	1184(%rsp), %ymm15, %ymm15
	.loc 1 1067 65
	vmovdqu	%ymm15, 4448(%rsp)
	.loc 1 1067 77
	vmovdqu	3360(%rsp), %ymm15
	.loc 1 1068 2
	vpand	%ymm15, %ymm2, %ymm4
	.loc 1 1068 18
	vpxor	3008(%rsp), %ymm4, %ymm4
	.loc 1 1068 35
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1068 51
	vpxor	256(%rsp), %ymm4, %ymm4
	.loc 1 1068 68
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1069 2
	vpxor	4320(%rsp), %ymm4, %ymm4
	.loc 1 1069 20
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1069 36
	vpxor	480(%rsp), %ymm4, %ymm4
	.loc 1 1069 53
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1069 82
	vpxor	4032(%rsp), %ymm4, %ymm4
	.loc 1 1070 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1070 31
	vpxor	1184(%rsp), %ymm4, %ymm4
	.loc 1 1070 48
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1070 64
	vpxor	1792(%rsp), %ymm4, %ymm4
	.loc 1 1071 2
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1071 30
	vpxor	2912(%rsp), %ymm4, %ymm4
	.loc 1 1071 47
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1071 75
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1072 2
	vpandn	%ymm5, %ymm4, %ymm4
	.loc 1 1072 31
	vpxor	1824(%rsp), %ymm4, %ymm4
	.loc 1 1072 48
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1072 76
	vpxor	1920(%rsp), %ymm4, %ymm4
	.loc 1 1073 2
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1073 30
	vpxor	3552(%rsp), %ymm4, %ymm4
	.loc 1 1073 48
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1073 76
	vpxor	1536(%rsp), %ymm4, %ymm4
	.loc 1 1074 2
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1074 18
	vpxor	4096(%rsp), %ymm4, %ymm4
	.loc 1 1074 36
	vmovdqu	4416(%rsp), %ymm15
	.loc 1 1074 48
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1074 65
	vpxor	(%rsp), %ymm4, %ymm4
	.loc 1 1074 83
	vmovdqu	%ymm4, 4480(%rsp)
	.loc 1 1075 2
	vmovdqu	3680(%rsp), %ymm4
	.loc 1 1075 14
	vpandn	%ymm2, %ymm4, %ymm15
	.loc 1 1075 42
	vpxor	1888(%rsp), %ymm15, %ymm15
	.loc 1 1075 59
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1075 75
	vpxor	3392(%rsp), %ymm15, %ymm15
	.loc 1 1076 2
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1076 19
	vpxor	4320(%rsp), %ymm15, %ymm15
	.loc 1 1076 37
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1076 53
	vpxor	96(%rsp), %ymm15, %ymm15
	.loc 1 1076 70
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1077 2
	vpxor	3104(%rsp), %ymm15, %ymm15
	.loc 1 1077 19
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1077 36
	vpxor	2080(%rsp), %ymm15, %ymm15
	.loc 1 1077 53
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1077 81
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1078 2
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1078 18
	vpxor	2464(%rsp), %ymm15, %ymm15
	.loc 1 1078 35
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1078 63
	vpxor	2944(%rsp), %ymm15, %ymm15
	.loc 1 1078 80
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1079 2
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1079 19
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1079 35
	vpxor	1248(%rsp), %ymm15, %ymm15
	.loc 1 1079 52
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1079 80
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1080 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1080 30
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1080 48
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1080 76
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1081 2
	vpand	4416(%rsp), %ymm15, %ymm15
	.loc 1 1081 20
	vpxor	2784(%rsp), %ymm15, %ymm15
	.loc 1 1081 37
	vmovdqu	%ymm15, 4512(%rsp)
	.loc 1 1081 49
	vpand	3776(%rsp), %ymm2, %ymm15
	.loc 1 1081 66
	vpxor	2112(%rsp), %ymm15, %ymm15
	.loc 1 1081 83
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1082 2
	vpxor	3808(%rsp), %ymm15, %ymm15
	.loc 1 1082 20
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1082 49
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1082 66
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1083 2
	vpxor	2432(%rsp), %ymm15, %ymm15
	.loc 1 1083 19
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1083 48
	vpxor	128(%rsp), %ymm15, %ymm15
	.loc 1 1083 65
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1083 82
	vpxor	3264(%rsp), %ymm15, %ymm15
	.loc 1 1084 2
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1084 18
	vpxor	2880(%rsp), %ymm15, %ymm15
	.loc 1 1084 35
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1084 51
	vpxor	64(%rsp), %ymm15, %ymm15
	.loc 1 1084 68
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1085 2
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1085 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1085 48
	vpxor	1952(%rsp), %ymm15, %ymm15
	.loc 1 1085 65
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1086 2
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1086 19
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1086 47
	vpxor	2368(%rsp), %ymm15, %ymm15
	.loc 1 1086 64
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1086 80
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1087 2
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1087 18
	vpxor	2624(%rsp), %ymm15, %ymm15
	.loc 1 1087 35
	vpand	4416(%rsp), %ymm15, %ymm15
	.loc 1 1087 53
	vpxor	2816(%rsp), %ymm15, %ymm15
	.loc 1 1087 70
	vmovdqu	%ymm15, 4544(%rsp)
	.loc 1 1087 82
	vmovdqu	64(%rsp), %ymm15
	.loc 1 1088 2
	vmovdqu	%ymm1, 4576(%rsp)
	.loc 1 1088 13
	vpand	%ymm15, %ymm2, %ymm1
	.loc 1 1088 28
	vpxor	160(%rsp), %ymm1, %ymm1
	.loc 1 1088 43
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1088 57
	vpxor	3296(%rsp), %ymm1, %ymm1
	.loc 1 1088 73
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1089 2
	vpxor	2272(%rsp), %ymm1, %ymm1
	.loc 1 1089 17
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1089 43
	vpxor	3712(%rsp), %ymm1, %ymm1
	.loc 1 1089 59
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1089 86
	vpxor	1440(%rsp), %ymm1, %ymm1
	.loc 1 1090 2
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1090 29
	vpxor	704(%rsp), %ymm1, %ymm1
	.loc 1 1090 44
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1090 70
	vpxor	1664(%rsp), %ymm1, %ymm1
	.loc 1 1090 85
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1091 2
	vpxor	1216(%rsp), %ymm1, %ymm1
	.loc 1 1091 16
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1091 42
	vpxor	1376(%rsp), %ymm1, %ymm1
	.loc 1 1091 57
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1091 72
	vpxor	1856(%rsp), %ymm1, %ymm1
	.loc 1 1091 87
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1092 2
	vpxor	4064(%rsp), %ymm1, %ymm1
	.loc 1 1092 18
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1092 44
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1092 59
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1092 85
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1093 2
	vpand	4576(%rsp), %ymm1, %ymm1
	.loc 1 1093 18
	vpxor	480(%rsp), %ymm1, %ymm1
	.loc 1 1093 33
	vpandn	4416(%rsp), %ymm1, %ymm1
	.loc 1 1093 61
	vpxor	640(%rsp), %ymm1, %ymm1
	.loc 1 1093 75
	vmovdqu	%ymm1, 4608(%rsp)
	.loc 1 1093 86
	vmovdqu	416(%rsp), %ymm1
	.loc 1 1094 2
	vpand	%ymm1, %ymm2, %ymm4
	.loc 1 1094 17
	vpxor	1952(%rsp), %ymm4, %ymm4
	.loc 1 1094 34
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1094 50
	vpxor	2400(%rsp), %ymm4, %ymm4
	.loc 1 1094 67
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1094 84
	vpxor	1024(%rsp), %ymm4, %ymm4
	.loc 1 1095 2
	vpandn	%ymm7, %ymm4, %ymm4
	.loc 1 1095 30
	vpxor	1984(%rsp), %ymm4, %ymm4
	.loc 1 1095 47
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1095 76
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1096 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1096 31
	vpxor	512(%rsp), %ymm4, %ymm4
	.loc 1 1096 47
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1096 75
	vpxor	1088(%rsp), %ymm4, %ymm4
	.loc 1 1097 2
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1097 18
	vpxor	4320(%rsp), %ymm4, %ymm4
	.loc 1 1097 36
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1097 52
	vpxor	1920(%rsp), %ymm4, %ymm4
	.loc 1 1097 69
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1098 2
	vpxor	1216(%rsp), %ymm4, %ymm4
	.loc 1 1098 18
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1098 34
	vpxor	3392(%rsp), %ymm4, %ymm4
	.loc 1 1098 52
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1098 80
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1099 2
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1099 18
	vpxor	3456(%rsp), %ymm4, %ymm4
	.loc 1 1099 36
	vmovdqu	4576(%rsp), %ymm15
	.loc 1 1099 48
	vpand	%ymm15, %ymm4, %ymm4
	.loc 1 1099 65
	vpxor	2752(%rsp), %ymm4, %ymm4
	.loc 1 1099 82
	vpand	4416(%rsp), %ymm4, %ymm4
	.loc 1 1100 2
	vpxor	2944(%rsp), %ymm4, %ymm4
	.loc 1 1100 19
	vmovdqu	%ymm4, 4640(%rsp)
	.loc 1 1100 31
	vmovdqu	4192(%rsp), %ymm4
	.loc 1 1100 43
	vpandn	%ymm2, %ymm4, %ymm1
	.loc 1 1100 70
	vpxor	4128(%rsp), %ymm1, %ymm1
	.loc 1 1101 2
	vpandn	%ymm3, %ymm1, %ymm1
	.loc 1 1101 28
	vpxor	3680(%rsp), %ymm1, %ymm1
	.loc 1 1101 44
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1101 71
	vpxor	192(%rsp), %ymm1, %ymm1
	.loc 1 1101 86
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1102 2
	vpxor	4000(%rsp), %ymm1, %ymm1
	.loc 1 1102 18
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1102 45
	vpxor	192(%rsp), %ymm1, %ymm1
	.loc 1 1102 60
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1103 2
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1103 28
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1103 43
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1103 57
	vpxor	96(%rsp), %ymm1, %ymm1
	.loc 1 1103 72
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1104 2
	vpxor	3808(%rsp), %ymm1, %ymm1
	.loc 1 1104 18
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1104 45
	vpxor	2176(%rsp), %ymm1, %ymm1
	.loc 1 1104 60
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1104 74
	vpxor	2016(%rsp), %ymm1, %ymm1
	.loc 1 1105 2
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1105 28
	vmovdqu	1024(%rsp), %ymm4
	.loc 1 1105 39
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1105 54
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1105 80
	vpxor	1760(%rsp), %ymm1, %ymm1
	.loc 1 1106 2
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1106 29
	vpxor	3040(%rsp), %ymm1, %ymm1
	.loc 1 1106 44
	vpandn	4416(%rsp), %ymm1, %ymm1
	.loc 1 1106 72
	vpxor	3744(%rsp), %ymm1, %ymm1
	.loc 1 1106 88
	vmovdqu	%ymm1, 4672(%rsp)
	.loc 1 1107 2
	vpand	384(%rsp), %ymm2, %ymm1
	.loc 1 1107 17
	vpxor	2944(%rsp), %ymm1, %ymm1
	.loc 1 1107 32
	vpand	%ymm3, %ymm1, %ymm1
	.loc 1 1107 46
	vpxor	4160(%rsp), %ymm1, %ymm1
	.loc 1 1107 61
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1108 2
	vpxor	2240(%rsp), %ymm1, %ymm1
	.loc 1 1108 17
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1108 43
	vpxor	2048(%rsp), %ymm1, %ymm1
	.loc 1 1108 58
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1108 85
	vpxor	1984(%rsp), %ymm1, %ymm1
	.loc 1 1109 2
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1109 17
	vpxor	2784(%rsp), %ymm1, %ymm1
	.loc 1 1109 32
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1109 58
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 1109 73
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1110 2
	vpxor	768(%rsp), %ymm1, %ymm1
	.loc 1 1110 17
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1110 31
	vpxor	3840(%rsp), %ymm1, %ymm1
	.loc 1 1110 47
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1110 62
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1110 77
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1111 2
	vpxor	2048(%rsp), %ymm1, %ymm1
	.loc 1 1111 17
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1111 31
	vpxor	2848(%rsp), %ymm1, %ymm1
	.loc 1 1111 46
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1111 72
	vpxor	%ymm4, %ymm1, %ymm1
	.loc 1 1112 2
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 1112 17
	vpxor	640(%rsp), %ymm1, %ymm1
	.loc 1 1112 31
	vpand	4416(%rsp), %ymm1, %ymm1
	.loc 1 1112 47
	vpxor	3136(%rsp), %ymm1, %ymm1
	.loc 1 1112 62
	vmovdqu	%ymm1, 4704(%rsp)
	.loc 1 1112 73
	vmovdqu	3616(%rsp), %ymm1
	.loc 1 1113 2
	vpandn	%ymm2, %ymm1, %ymm15
	.loc 1 1113 29
	vpxor	3296(%rsp), %ymm15, %ymm15
	.loc 1 1113 47
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1113 63
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1113 80
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1114 2
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1114 19
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1114 47
	vpxor	2144(%rsp), %ymm15, %ymm15
	.loc 1 1114 64
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1115 2
	vpxor	2208(%rsp), %ymm15, %ymm15
	.loc 1 1115 19
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1115 48
	vpxor	2336(%rsp), %ymm15, %ymm15
	.loc 1 1115 65
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1115 81
	vpxor	%ymm4, %ymm15, %ymm15
	.loc 1 1116 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1116 30
	vpxor	1824(%rsp), %ymm15, %ymm15
	.loc 1 1116 47
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1116 63
	vpxor	416(%rsp), %ymm15, %ymm15
	.loc 1 1116 80
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1117 2
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1117 19
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1117 47
	vpxor	1568(%rsp), %ymm15, %ymm15
	.loc 1 1117 64
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1118 2
	vpxor	928(%rsp), %ymm15, %ymm15
	.loc 1 1118 19
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1118 47
	vpxor	2432(%rsp), %ymm15, %ymm15
	.loc 1 1118 64
	vmovdqu	4576(%rsp), %ymm1
	.loc 1 1119 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1119 30
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1119 48
	vpand	4416(%rsp), %ymm15, %ymm15
	.loc 1 1119 66
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1119 83
	vmovdqu	%ymm15, 4576(%rsp)
	.loc 1 1120 2
	vpand	3328(%rsp), %ymm2, %ymm15
	.loc 1 1120 19
	vpxor	2208(%rsp), %ymm15, %ymm15
	.loc 1 1120 36
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1120 64
	vpxor	3808(%rsp), %ymm15, %ymm15
	.loc 1 1121 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1121 31
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1121 47
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1121 75
	vpxor	320(%rsp), %ymm15, %ymm15
	.loc 1 1122 2
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1122 19
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1122 35
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1122 52
	vpxor	1216(%rsp), %ymm15, %ymm15
	.loc 1 1122 68
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1122 84
	vpxor	224(%rsp), %ymm15, %ymm15
	.loc 1 1123 2
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1123 18
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 1123 35
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1123 51
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1123 68
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1124 2
	vpxor	2048(%rsp), %ymm15, %ymm15
	.loc 1 1124 19
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1124 35
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1124 53
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1124 81
	vpxor	672(%rsp), %ymm15, %ymm15
	.loc 1 1125 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1125 30
	vpxor	2080(%rsp), %ymm15, %ymm15
	.loc 1 1125 47
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1125 63
	vpxor	3264(%rsp), %ymm15, %ymm15
	.loc 1 1126 2
	vpandn	4416(%rsp), %ymm15, %ymm15
	.loc 1 1126 32
	vpxor	2336(%rsp), %ymm15, %ymm15
	.loc 1 1126 49
	vmovdqu	%ymm15, 4736(%rsp)
	.loc 1 1126 61
	vmovdqu	4224(%rsp), %ymm15
	.loc 1 1126 73
	vpandn	%ymm2, %ymm15, %ymm4
	.loc 1 1127 2
	vpxor	1792(%rsp), %ymm4, %ymm4
	.loc 1 1127 19
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1127 47
	vpxor	2144(%rsp), %ymm4, %ymm4
	.loc 1 1127 64
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1127 81
	vpxor	704(%rsp), %ymm4, %ymm4
	.loc 1 1128 2
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1128 18
	vpxor	160(%rsp), %ymm4, %ymm4
	.loc 1 1128 35
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1128 64
	vpxor	2592(%rsp), %ymm4, %ymm4
	.loc 1 1129 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1129 31
	vpxor	704(%rsp), %ymm4, %ymm4
	.loc 1 1129 48
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1129 64
	vpxor	3968(%rsp), %ymm4, %ymm4
	.loc 1 1129 82
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1130 2
	vpxor	256(%rsp), %ymm4, %ymm4
	.loc 1 1130 19
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1130 47
	vpxor	1504(%rsp), %ymm4, %ymm4
	.loc 1 1130 64
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1130 81
	vpxor	1824(%rsp), %ymm4, %ymm4
	.loc 1 1131 2
	vpand	%ymm11, %ymm4, %ymm4
	.loc 1 1131 18
	vpxor	2816(%rsp), %ymm4, %ymm4
	.loc 1 1131 35
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1131 63
	vpxor	4096(%rsp), %ymm4, %ymm4
	.loc 1 1131 81
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1132 2
	vpxor	2336(%rsp), %ymm4, %ymm4
	.loc 1 1132 19
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1132 47
	vpand	4416(%rsp), %ymm4, %ymm4
	.loc 1 1132 65
	vpxor	1120(%rsp), %ymm4, %ymm4
	.loc 1 1132 82
	vmovdqu	%ymm4, 3968(%rsp)
	.loc 1 1133 2
	vpand	3008(%rsp), %ymm2, %ymm4
	.loc 1 1133 18
	vpxor	2752(%rsp), %ymm4, %ymm4
	.loc 1 1133 35
	vpand	%ymm3, %ymm4, %ymm4
	.loc 1 1133 51
	vpxor	1664(%rsp), %ymm4, %ymm4
	.loc 1 1133 68
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1134 2
	vpxor	1120(%rsp), %ymm4, %ymm4
	.loc 1 1134 19
	vpand	%ymm7, %ymm4, %ymm4
	.loc 1 1134 35
	vpxor	3648(%rsp), %ymm4, %ymm4
	.loc 1 1134 53
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1134 82
	vpxor	3488(%rsp), %ymm4, %ymm4
	.loc 1 1135 2
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1135 31
	vpxor	2720(%rsp), %ymm4, %ymm4
	.loc 1 1135 48
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 1135 64
	vpxor	3168(%rsp), %ymm4, %ymm4
	.loc 1 1135 81
	vpand	%ymm13, %ymm4, %ymm4
	.loc 1 1136 2
	vpxor	192(%rsp), %ymm4, %ymm4
	.loc 1 1136 19
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1136 35
	vpxor	1120(%rsp), %ymm4, %ymm4
	.loc 1 1136 52
	vpand	%ymm5, %ymm4, %ymm4
	.loc 1 1136 69
	vpxor	2656(%rsp), %ymm4, %ymm4
	.loc 1 1137 2
	vpandn	%ymm11, %ymm4, %ymm4
	.loc 1 1137 30
	vpxor	3040(%rsp), %ymm4, %ymm4
	.loc 1 1137 47
	vpand	%ymm14, %ymm4, %ymm4
	.loc 1 1137 63
	vpxor	1504(%rsp), %ymm4, %ymm4
	.loc 1 1137 80
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1138 2
	vpxor	4320(%rsp), %ymm4, %ymm4
	.loc 1 1138 20
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1138 36
	vpxor	1216(%rsp), %ymm4, %ymm4
	.loc 1 1138 52
	vpandn	4416(%rsp), %ymm4, %ymm4
	.loc 1 1138 82
	vpxor	4096(%rsp), %ymm4, %ymm4
	.loc 1 1139 2
	vpand	4096(%rsp), %ymm2, %ymm2
	.loc 1 1139 18
	vpxor	2176(%rsp), %ymm2, %ymm2
	.loc 1 1139 33
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1139 59
	vpxor	2592(%rsp), %ymm2, %ymm2
	.loc 1 1139 74
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1140 2
	vmovdqu	%ymm4, 4768(%rsp)
	.loc 1 1140 14
	vmovdqu	3456(%rsp), %ymm4
	.loc 1 1140 26
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1140 41
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1140 55
	vpxor	4352(%rsp), %ymm2, %ymm2
	.loc 1 1140 71
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1141 2
	vpxor	3200(%rsp), %ymm2, %ymm2
	.loc 1 1141 18
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1141 45
	vpxor	1216(%rsp), %ymm2, %ymm2
	.loc 1 1141 59
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1141 85
	vpxor	1024(%rsp), %ymm2, %ymm2
	.loc 1 1142 2
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1142 16
	vpxor	2272(%rsp), %ymm2, %ymm2
	.loc 1 1142 31
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1142 57
	vpxor	3904(%rsp), %ymm2, %ymm2
	.loc 1 1142 73
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1143 2
	vpxor	3200(%rsp), %ymm2, %ymm2
	.loc 1 1143 18
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1143 44
	vpxor	1024(%rsp), %ymm2, %ymm2
	.loc 1 1143 59
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1143 73
	vpxor	1024(%rsp), %ymm2, %ymm2
	.loc 1 1144 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1144 28
	vpxor	2880(%rsp), %ymm2, %ymm2
	.loc 1 1144 43
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1144 57
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1144 72
	vmovdqu	4416(%rsp), %ymm4
	.loc 1 1145 2
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1145 29
	vpxor	1472(%rsp), %ymm2, %ymm2
	.loc 1 1145 44
	vmovdqu	%ymm2, 4416(%rsp)
	.loc 1 1145 55
	vmovdqu	832(%rsp), %ymm2
	.loc 1 1145 65
	vpandn	%ymm3, %ymm2, %ymm15
	.loc 1 1146 2
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1146 20
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1146 49
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1146 66
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1147 2
	vpxor	4096(%rsp), %ymm15, %ymm15
	.loc 1 1147 20
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1147 49
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1147 67
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1147 84
	vpxor	1728(%rsp), %ymm15, %ymm15
	.loc 1 1148 2
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1148 18
	vpxor	2464(%rsp), %ymm15, %ymm15
	.loc 1 1148 35
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1148 63
	vpxor	3296(%rsp), %ymm15, %ymm15
	.loc 1 1149 2
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1149 30
	vpxor	2848(%rsp), %ymm15, %ymm15
	.loc 1 1149 47
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1149 76
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1150 2
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1150 30
	vpxor	2592(%rsp), %ymm15, %ymm15
	.loc 1 1150 47
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1150 75
	vpxor	2400(%rsp), %ymm15, %ymm15
	.loc 1 1151 2
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1151 18
	vpxor	3424(%rsp), %ymm15, %ymm15
	.loc 1 1151 36
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1151 52
	vpxor	1440(%rsp), %ymm15, %ymm15
	.loc 1 1151 69
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1152 2
	vpxor	2784(%rsp), %ymm15, %ymm15
	.loc 1 1152 19
	vmovdqu	%ymm15, 4800(%rsp)
	.loc 1 1152 31
	vpand	1856(%rsp), %ymm3, %ymm15
	.loc 1 1152 47
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1152 65
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1153 2
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1153 19
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1153 47
	vpxor	1600(%rsp), %ymm15, %ymm15
	.loc 1 1153 64
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1154 2
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1154 19
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1154 48
	vpxor	3424(%rsp), %ymm15, %ymm15
	.loc 1 1154 66
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1155 2
	vpxor	2304(%rsp), %ymm15, %ymm15
	.loc 1 1155 19
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1155 35
	vpxor	1632(%rsp), %ymm15, %ymm15
	.loc 1 1155 52
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1155 68
	vpxor	2176(%rsp), %ymm15, %ymm15
	.loc 1 1156 2
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1156 19
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1156 37
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1156 65
	vpxor	1088(%rsp), %ymm15, %ymm15
	.loc 1 1156 83
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1157 2
	vpxor	4224(%rsp), %ymm15, %ymm15
	.loc 1 1157 20
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1157 48
	vpxor	1280(%rsp), %ymm15, %ymm15
	.loc 1 1157 65
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1157 81
	vpxor	4352(%rsp), %ymm15, %ymm15
	.loc 1 1158 2
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1158 31
	vpxor	32(%rsp), %ymm15, %ymm15
	.loc 1 1158 48
	vmovdqu	%ymm15, 4832(%rsp)
	.loc 1 1158 60
	vmovdqu	3840(%rsp), %ymm15
	.loc 1 1158 72
	vpandn	%ymm3, %ymm15, %ymm2
	.loc 1 1159 2
	vpxor	800(%rsp), %ymm2, %ymm2
	.loc 1 1159 17
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1159 44
	vpxor	1568(%rsp), %ymm2, %ymm2
	.loc 1 1159 59
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1159 73
	vpxor	1728(%rsp), %ymm2, %ymm2
	.loc 1 1160 2
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1160 17
	vpxor	2368(%rsp), %ymm2, %ymm2
	.loc 1 1160 32
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1160 59
	vpxor	2496(%rsp), %ymm2, %ymm2
	.loc 1 1160 74
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1161 2
	vpxor	3936(%rsp), %ymm2, %ymm2
	.loc 1 1161 18
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1161 32
	vpxor	4256(%rsp), %ymm2, %ymm2
	.loc 1 1161 48
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1161 62
	vpxor	3744(%rsp), %ymm2, %ymm2
	.loc 1 1161 78
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1162 2
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1162 18
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1162 32
	vpxor	2976(%rsp), %ymm2, %ymm2
	.loc 1 1162 47
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1162 61
	vpxor	2208(%rsp), %ymm2, %ymm2
	.loc 1 1163 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1163 28
	vpxor	3360(%rsp), %ymm2, %ymm2
	.loc 1 1163 44
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1163 58
	vpxor	4128(%rsp), %ymm2, %ymm2
	.loc 1 1163 74
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1164 2
	vpxor	3328(%rsp), %ymm2, %ymm2
	.loc 1 1164 18
	vmovdqu	%ymm2, 4864(%rsp)
	.loc 1 1164 29
	vmovdqu	3808(%rsp), %ymm2
	.loc 1 1164 40
	vpandn	%ymm3, %ymm2, %ymm15
	.loc 1 1164 67
	vpxor	96(%rsp), %ymm15, %ymm15
	.loc 1 1164 84
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1165 2
	vpxor	1984(%rsp), %ymm15, %ymm15
	.loc 1 1165 19
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1165 35
	vpxor	4224(%rsp), %ymm15, %ymm15
	.loc 1 1165 53
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1165 70
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1166 2
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1166 31
	vpxor	3936(%rsp), %ymm15, %ymm15
	.loc 1 1166 49
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1166 77
	vpxor	768(%rsp), %ymm15, %ymm15
	.loc 1 1167 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1167 30
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1167 48
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1167 76
	vpxor	416(%rsp), %ymm15, %ymm15
	.loc 1 1168 2
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1168 31
	vpxor	800(%rsp), %ymm15, %ymm15
	.loc 1 1168 48
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1168 64
	vpxor	768(%rsp), %ymm15, %ymm15
	.loc 1 1168 81
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1169 2
	vpxor	1440(%rsp), %ymm15, %ymm15
	.loc 1 1169 19
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1169 35
	vpxor	2464(%rsp), %ymm15, %ymm15
	.loc 1 1169 52
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1169 80
	vpxor	1760(%rsp), %ymm15, %ymm15
	.loc 1 1170 2
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1170 31
	vpxor	4192(%rsp), %ymm15, %ymm15
	.loc 1 1170 49
	vmovdqu	%ymm15, 4896(%rsp)
	.loc 1 1170 61
	vmovdqu	896(%rsp), %ymm15
	.loc 1 1170 72
	vpandn	%ymm3, %ymm15, %ymm2
	.loc 1 1171 2
	vpxor	2784(%rsp), %ymm2, %ymm2
	.loc 1 1171 17
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1171 44
	vpxor	2080(%rsp), %ymm2, %ymm2
	.loc 1 1171 59
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1171 85
	vpxor	2816(%rsp), %ymm2, %ymm2
	.loc 1 1172 2
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1172 17
	vpxor	3264(%rsp), %ymm2, %ymm2
	.loc 1 1172 33
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1172 60
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1172 75
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1173 2
	vpxor	%ymm15, %ymm2, %ymm2
	.loc 1 1173 17
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1173 43
	vpxor	3328(%rsp), %ymm2, %ymm2
	.loc 1 1173 59
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1173 73
	vpxor	2944(%rsp), %ymm2, %ymm2
	.loc 1 1174 2
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1174 29
	vpxor	2784(%rsp), %ymm2, %ymm2
	.loc 1 1174 44
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1174 58
	vpxor	2432(%rsp), %ymm2, %ymm2
	.loc 1 1174 73
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1175 2
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1175 17
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1175 31
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1175 57
	vpxor	1536(%rsp), %ymm2, %ymm2
	.loc 1 1175 72
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1176 2
	vpxor	1312(%rsp), %ymm2, %ymm2
	.loc 1 1176 17
	vmovdqu	%ymm2, 3328(%rsp)
	.loc 1 1176 28
	vmovdqu	2304(%rsp), %ymm2
	.loc 1 1176 38
	vpand	%ymm2, %ymm3, %ymm15
	.loc 1 1176 53
	vpxor	1664(%rsp), %ymm15, %ymm15
	.loc 1 1176 70
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1177 2
	vpxor	1856(%rsp), %ymm15, %ymm15
	.loc 1 1177 19
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1177 47
	vpxor	608(%rsp), %ymm15, %ymm15
	.loc 1 1177 63
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1178 2
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1178 20
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1178 37
	vpxor	3360(%rsp), %ymm15, %ymm15
	.loc 1 1178 55
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1178 71
	vpxor	3872(%rsp), %ymm15, %ymm15
	.loc 1 1179 2
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1179 18
	vpxor	3488(%rsp), %ymm15, %ymm15
	.loc 1 1179 36
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1179 52
	vpxor	3808(%rsp), %ymm15, %ymm15
	.loc 1 1179 70
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1180 2
	vpxor	3072(%rsp), %ymm15, %ymm15
	.loc 1 1180 19
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1180 35
	vpxor	3072(%rsp), %ymm15, %ymm15
	.loc 1 1180 52
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1180 80
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1181 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1181 30
	vpxor	1696(%rsp), %ymm15, %ymm15
	.loc 1 1181 47
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1181 75
	vpxor	3936(%rsp), %ymm15, %ymm15
	.loc 1 1182 2
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1182 19
	vpxor	64(%rsp), %ymm15, %ymm15
	.loc 1 1182 36
	vmovdqu	%ymm15, 4928(%rsp)
	.loc 1 1182 48
	vmovdqu	2880(%rsp), %ymm15
	.loc 1 1182 59
	vpand	%ymm15, %ymm3, %ymm2
	.loc 1 1182 74
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1183 2
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1183 29
	vpxor	3936(%rsp), %ymm2, %ymm2
	.loc 1 1183 45
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1183 59
	vpxor	4192(%rsp), %ymm2, %ymm2
	.loc 1 1183 75
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1184 2
	vpxor	2592(%rsp), %ymm2, %ymm2
	.loc 1 1184 17
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1184 32
	vpxor	3008(%rsp), %ymm2, %ymm2
	.loc 1 1184 47
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1184 61
	vpxor	768(%rsp), %ymm2, %ymm2
	.loc 1 1185 2
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1185 28
	vpxor	2080(%rsp), %ymm2, %ymm2
	.loc 1 1185 43
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1185 57
	vpxor	160(%rsp), %ymm2, %ymm2
	.loc 1 1185 72
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1186 2
	vpxor	1568(%rsp), %ymm2, %ymm2
	.loc 1 1186 17
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1186 43
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1186 58
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1186 84
	vpxor	416(%rsp), %ymm2, %ymm2
	.loc 1 1187 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1187 28
	vpxor	(%rsp), %ymm2, %ymm2
	.loc 1 1187 44
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1187 58
	vpxor	768(%rsp), %ymm2, %ymm2
	.loc 1 1187 73
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1188 2
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1188 18
	vmovdqu	%ymm2, 4960(%rsp)
	.loc 1 1188 29
	vmovdqu	2560(%rsp), %ymm2
	.loc 1 1188 39
	vpandn	%ymm3, %ymm2, %ymm15
	.loc 1 1188 66
	vpxor	1504(%rsp), %ymm15, %ymm15
	.loc 1 1189 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1189 31
	vpxor	2336(%rsp), %ymm15, %ymm15
	.loc 1 1189 48
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1189 64
	vpxor	3392(%rsp), %ymm15, %ymm15
	.loc 1 1190 2
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1190 31
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1190 49
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1190 66
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1191 2
	vpandn	%ymm12, %ymm15, %ymm15
	.loc 1 1191 30
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1191 48
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1191 76
	vpxor	4352(%rsp), %ymm15, %ymm15
	.loc 1 1192 2
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1192 30
	vpxor	3296(%rsp), %ymm15, %ymm15
	.loc 1 1192 48
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1192 77
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1193 2
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1193 18
	vpxor	2016(%rsp), %ymm15, %ymm15
	.loc 1 1193 35
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1193 51
	vpxor	1504(%rsp), %ymm15, %ymm15
	.loc 1 1193 68
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1194 2
	vpxor	3840(%rsp), %ymm15, %ymm15
	.loc 1 1194 20
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1194 36
	vpxor	3104(%rsp), %ymm15, %ymm15
	.loc 1 1194 53
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1194 70
	vpxor	224(%rsp), %ymm15, %ymm15
	.loc 1 1194 87
	vmovdqu	%ymm15, 4992(%rsp)
	.loc 1 1195 2
	vmovdqu	4256(%rsp), %ymm15
	.loc 1 1195 14
	vpandn	%ymm6, %ymm15, %ymm2
	.loc 1 1195 42
	vpxor	2272(%rsp), %ymm2, %ymm2
	.loc 1 1195 57
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1195 71
	vpxor	2880(%rsp), %ymm2, %ymm2
	.loc 1 1196 2
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1196 29
	vpxor	3296(%rsp), %ymm2, %ymm2
	.loc 1 1196 45
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1196 60
	vpxor	3264(%rsp), %ymm2, %ymm2
	.loc 1 1196 76
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1197 2
	vpxor	2880(%rsp), %ymm2, %ymm2
	.loc 1 1197 17
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1197 31
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1197 46
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1197 72
	vpxor	2848(%rsp), %ymm2, %ymm2
	.loc 1 1198 2
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1198 17
	vpxor	2848(%rsp), %ymm2, %ymm2
	.loc 1 1198 32
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1198 46
	vpxor	2848(%rsp), %ymm2, %ymm2
	.loc 1 1198 61
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1198 75
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1199 2
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1199 28
	vpxor	4320(%rsp), %ymm2, %ymm2
	.loc 1 1199 44
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1199 58
	vpxor	3168(%rsp), %ymm2, %ymm2
	.loc 1 1199 73
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1200 2
	vpxor	3264(%rsp), %ymm2, %ymm2
	.loc 1 1200 18
	vpand	2336(%rsp), %ymm3, %ymm3
	.loc 1 1200 33
	vpxor	2496(%rsp), %ymm3, %ymm3
	.loc 1 1200 48
	vpand	%ymm6, %ymm3, %ymm3
	.loc 1 1200 63
	vmovdqu	%ymm2, 5024(%rsp)
	.loc 1 1200 74
	vmovdqu	4320(%rsp), %ymm2
	.loc 1 1200 85
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 1201 2
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1201 28
	vpxor	576(%rsp), %ymm3, %ymm3
	.loc 1 1201 44
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1201 59
	vpxor	2688(%rsp), %ymm3, %ymm3
	.loc 1 1201 74
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1202 2
	vpxor	3040(%rsp), %ymm3, %ymm3
	.loc 1 1202 17
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1202 31
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 1202 46
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1202 60
	vpxor	672(%rsp), %ymm3, %ymm3
	.loc 1 1202 75
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1203 2
	vpxor	1888(%rsp), %ymm3, %ymm3
	.loc 1 1203 17
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1203 44
	vpxor	2848(%rsp), %ymm3, %ymm3
	.loc 1 1203 59
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1203 73
	vpxor	1792(%rsp), %ymm3, %ymm3
	.loc 1 1204 2
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1204 28
	vpxor	1184(%rsp), %ymm3, %ymm3
	.loc 1 1204 43
	vpand	%ymm9, %ymm3, %ymm3
	.loc 1 1204 57
	vpxor	1248(%rsp), %ymm3, %ymm3
	.loc 1 1204 72
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1204 86
	vpxor	1216(%rsp), %ymm3, %ymm3
	.loc 1 1205 2
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1205 17
	vpxor	512(%rsp), %ymm3, %ymm3
	.loc 1 1205 31
	vmovdqu	%ymm3, 5056(%rsp)
	.loc 1 1205 42
	vpand	2752(%rsp), %ymm6, %ymm3
	.loc 1 1205 58
	vpxor	1344(%rsp), %ymm3, %ymm3
	.loc 1 1205 73
	vpand	%ymm7, %ymm3, %ymm3
	.loc 1 1206 2
	vpxor	3648(%rsp), %ymm3, %ymm3
	.loc 1 1206 18
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1206 33
	vpxor	(%rsp), %ymm3, %ymm3
	.loc 1 1206 49
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1206 64
	vpxor	3904(%rsp), %ymm3, %ymm3
	.loc 1 1207 2
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1207 28
	vpxor	3200(%rsp), %ymm3, %ymm3
	.loc 1 1207 44
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1207 58
	vpxor	3648(%rsp), %ymm3, %ymm3
	.loc 1 1207 74
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1208 2
	vpxor	3264(%rsp), %ymm3, %ymm3
	.loc 1 1208 18
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1208 45
	vpxor	480(%rsp), %ymm3, %ymm3
	.loc 1 1208 60
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1208 74
	vpxor	3392(%rsp), %ymm3, %ymm3
	.loc 1 1209 2
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1209 28
	vpxor	320(%rsp), %ymm3, %ymm3
	.loc 1 1209 43
	vpand	%ymm9, %ymm3, %ymm3
	.loc 1 1209 57
	vpxor	640(%rsp), %ymm3, %ymm3
	.loc 1 1209 71
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1209 85
	vpxor	(%rsp), %ymm3, %ymm3
	.loc 1 1210 2
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1210 17
	vpxor	4032(%rsp), %ymm3, %ymm3
	.loc 1 1210 33
	vmovdqu	%ymm3, 5088(%rsp)
	.loc 1 1210 44
	vmovdqu	704(%rsp), %ymm3
	.loc 1 1210 54
	vpandn	%ymm6, %ymm3, %ymm2
	.loc 1 1210 81
	vpxor	3296(%rsp), %ymm2, %ymm2
	.loc 1 1211 2
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1211 16
	vpxor	2240(%rsp), %ymm2, %ymm2
	.loc 1 1211 31
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1211 46
	vpxor	160(%rsp), %ymm2, %ymm2
	.loc 1 1211 61
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1211 76
	vpxor	4000(%rsp), %ymm2, %ymm2
	.loc 1 1212 2
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1212 28
	vpxor	3424(%rsp), %ymm2, %ymm2
	.loc 1 1212 44
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1212 70
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1213 2
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1213 28
	vpxor	2624(%rsp), %ymm2, %ymm2
	.loc 1 1213 43
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1213 70
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1213 85
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1214 2
	vpxor	4352(%rsp), %ymm2, %ymm2
	.loc 1 1214 18
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1214 44
	vpxor	736(%rsp), %ymm2, %ymm2
	.loc 1 1214 59
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1214 85
	vpxor	4096(%rsp), %ymm2, %ymm2
	.loc 1 1215 2
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1215 28
	vpxor	512(%rsp), %ymm2, %ymm2
	.loc 1 1215 42
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1215 57
	vpxor	128(%rsp), %ymm2, %ymm2
	.loc 1 1215 72
	vmovdqu	%ymm2, 4096(%rsp)
	.loc 1 1215 83
	vmovdqu	832(%rsp), %ymm2
	.loc 1 1216 2
	vpandn	%ymm6, %ymm2, %ymm3
	.loc 1 1216 29
	vpxor	2656(%rsp), %ymm3, %ymm3
	.loc 1 1216 44
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1216 70
	vpxor	1344(%rsp), %ymm3, %ymm3
	.loc 1 1216 85
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1217 2
	vpxor	1344(%rsp), %ymm3, %ymm3
	.loc 1 1217 17
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1217 32
	vpxor	4224(%rsp), %ymm3, %ymm3
	.loc 1 1217 48
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1217 74
	vpxor	224(%rsp), %ymm3, %ymm3
	.loc 1 1218 2
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1218 16
	vpxor	3616(%rsp), %ymm3, %ymm3
	.loc 1 1218 32
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1218 46
	vpxor	576(%rsp), %ymm3, %ymm3
	.loc 1 1218 62
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1219 2
	vpxor	2592(%rsp), %ymm3, %ymm3
	.loc 1 1219 17
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1219 43
	vpxor	3936(%rsp), %ymm3, %ymm3
	.loc 1 1219 59
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1219 73
	vpxor	1248(%rsp), %ymm3, %ymm3
	.loc 1 1220 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1220 28
	vpxor	2080(%rsp), %ymm3, %ymm3
	.loc 1 1220 43
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1220 57
	vpxor	928(%rsp), %ymm3, %ymm3
	.loc 1 1220 72
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1221 2
	vpxor	4128(%rsp), %ymm3, %ymm3
	.loc 1 1221 18
	vmovdqu	%ymm3, 1248(%rsp)
	.loc 1 1221 28
	vmovdqu	2208(%rsp), %ymm3
	.loc 1 1221 38
	vpandn	%ymm6, %ymm3, %ymm15
	.loc 1 1221 66
	vpxor	1696(%rsp), %ymm15, %ymm15
	.loc 1 1222 2
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1222 30
	vpxor	192(%rsp), %ymm15, %ymm15
	.loc 1 1222 47
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1222 64
	vpxor	3104(%rsp), %ymm15, %ymm15
	.loc 1 1223 2
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1223 31
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1223 49
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1223 65
	vpxor	864(%rsp), %ymm15, %ymm15
	.loc 1 1224 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1224 30
	vpxor	4128(%rsp), %ymm15, %ymm15
	.loc 1 1224 48
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1224 64
	vpxor	672(%rsp), %ymm15, %ymm15
	.loc 1 1224 81
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1225 2
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1225 20
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1225 36
	vpxor	672(%rsp), %ymm15, %ymm15
	.loc 1 1225 53
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1225 69
	vpxor	3232(%rsp), %ymm15, %ymm15
	.loc 1 1226 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1226 30
	vpxor	3360(%rsp), %ymm15, %ymm15
	.loc 1 1226 48
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1226 76
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1227 2
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1227 31
	vpxor	1760(%rsp), %ymm15, %ymm15
	.loc 1 1227 48
	vmovdqu	%ymm15, 3616(%rsp)
	.loc 1 1227 60
	vmovdqu	4192(%rsp), %ymm15
	.loc 1 1227 72
	vpandn	%ymm6, %ymm15, %ymm3
	.loc 1 1228 2
	vpxor	576(%rsp), %ymm3, %ymm3
	.loc 1 1228 18
	vpand	%ymm7, %ymm3, %ymm3
	.loc 1 1228 32
	vpxor	1536(%rsp), %ymm3, %ymm3
	.loc 1 1228 47
	vpandn	%ymm8, %ymm3, %ymm3
	.loc 1 1228 74
	vpxor	4224(%rsp), %ymm3, %ymm3
	.loc 1 1229 2
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1229 17
	vpxor	736(%rsp), %ymm3, %ymm3
	.loc 1 1229 32
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1229 46
	vpxor	4064(%rsp), %ymm3, %ymm3
	.loc 1 1229 62
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1229 76
	vpxor	416(%rsp), %ymm3, %ymm3
	.loc 1 1230 2
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1230 28
	vpxor	2528(%rsp), %ymm3, %ymm3
	.loc 1 1230 43
	vpand	%ymm5, %ymm3, %ymm3
	.loc 1 1230 58
	vpxor	3648(%rsp), %ymm3, %ymm3
	.loc 1 1230 74
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1231 2
	vpxor	2688(%rsp), %ymm3, %ymm3
	.loc 1 1231 17
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1231 31
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 1231 45
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1231 71
	vpxor	2336(%rsp), %ymm3, %ymm3
	.loc 1 1232 2
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1232 28
	vpxor	2368(%rsp), %ymm3, %ymm3
	.loc 1 1232 43
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1232 70
	vpxor	2912(%rsp), %ymm3, %ymm3
	.loc 1 1232 85
	vmovdqu	%ymm3, 576(%rsp)
	.loc 1 1233 2
	vmovdqu	32(%rsp), %ymm3
	.loc 1 1233 12
	vpandn	%ymm6, %ymm3, %ymm15
	.loc 1 1233 40
	vpxor	2400(%rsp), %ymm15, %ymm15
	.loc 1 1233 57
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1233 73
	vpxor	3136(%rsp), %ymm15, %ymm15
	.loc 1 1234 2
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1234 19
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1234 37
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1234 54
	vpxor	1280(%rsp), %ymm15, %ymm15
	.loc 1 1234 71
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1235 2
	vpxor	672(%rsp), %ymm15, %ymm15
	.loc 1 1235 19
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1235 47
	vpxor	2464(%rsp), %ymm15, %ymm15
	.loc 1 1235 64
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1236 2
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1236 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1236 48
	vpxor	3072(%rsp), %ymm15, %ymm15
	.loc 1 1236 65
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1237 2
	vpxor	2848(%rsp), %ymm15, %ymm15
	.loc 1 1237 19
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1237 35
	vpxor	1856(%rsp), %ymm15, %ymm15
	.loc 1 1237 52
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1237 80
	vpxor	3104(%rsp), %ymm15, %ymm15
	.loc 1 1238 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1238 30
	vpxor	864(%rsp), %ymm15, %ymm15
	.loc 1 1238 47
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1238 76
	vpxor	3552(%rsp), %ymm15, %ymm15
	.loc 1 1239 2
	vpand	2144(%rsp), %ymm6, %ymm6
	.loc 1 1239 19
	vpxor	2240(%rsp), %ymm6, %ymm6
	.loc 1 1239 36
	vpandn	%ymm7, %ymm6, %ymm6
	.loc 1 1239 64
	vpxor	3648(%rsp), %ymm6, %ymm6
	.loc 1 1239 82
	vpand	%ymm8, %ymm6, %ymm6
	.loc 1 1240 2
	vpxor	3776(%rsp), %ymm6, %ymm6
	.loc 1 1240 20
	vpand	%ymm10, %ymm6, %ymm6
	.loc 1 1240 37
	vpxor	3456(%rsp), %ymm6, %ymm6
	.loc 1 1240 55
	vpand	%ymm12, %ymm6, %ymm6
	.loc 1 1240 71
	vpxor	2048(%rsp), %ymm6, %ymm6
	.loc 1 1241 2
	vpandn	%ymm13, %ymm6, %ymm6
	.loc 1 1241 30
	vpand	%ymm0, %ymm6, %ymm6
	.loc 1 1241 46
	vpxor	2016(%rsp), %ymm6, %ymm6
	.loc 1 1241 63
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 1241 80
	vpxor	1344(%rsp), %ymm6, %ymm6
	.loc 1 1242 2
	vpand	%ymm11, %ymm6, %ymm6
	.loc 1 1242 18
	vpxor	2496(%rsp), %ymm6, %ymm6
	.loc 1 1242 35
	vpandn	%ymm14, %ymm6, %ymm6
	.loc 1 1242 63
	vpxor	1664(%rsp), %ymm6, %ymm6
	.loc 1 1243 2
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 1243 30
	vpxor	2720(%rsp), %ymm6, %ymm6
	.loc 1 1243 47
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1243 75
	vpxor	3808(%rsp), %ymm6, %ymm6
	.loc 1 1244 2
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1244 31
	vpxor	1088(%rsp), %ymm6, %ymm6
	.loc 1 1244 49
	vmovdqu	%ymm6, 3552(%rsp)
	.loc 1 1244 61
	vmovdqu	3808(%rsp), %ymm6
	.loc 1 1244 73
	vmovdqu	%ymm15, 832(%rsp)
	.loc 1 1245 2
	vpandn	%ymm7, %ymm6, %ymm15
	.loc 1 1245 30
	vpxor	2880(%rsp), %ymm15, %ymm15
	.loc 1 1245 47
	vpand	%ymm8, %ymm15, %ymm15
	.loc 1 1245 64
	vpxor	2528(%rsp), %ymm15, %ymm15
	.loc 1 1246 2
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1246 31
	vpxor	4256(%rsp), %ymm15, %ymm15
	.loc 1 1246 49
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1246 65
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1247 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1247 30
	vpxor	480(%rsp), %ymm15, %ymm15
	.loc 1 1247 47
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1247 63
	vpxor	2016(%rsp), %ymm15, %ymm15
	.loc 1 1247 80
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1248 2
	vpxor	1312(%rsp), %ymm15, %ymm15
	.loc 1 1248 19
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1248 47
	vpxor	3776(%rsp), %ymm15, %ymm15
	.loc 1 1248 65
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1249 2
	vpxor	480(%rsp), %ymm15, %ymm15
	.loc 1 1249 19
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1249 35
	vpxor	2624(%rsp), %ymm15, %ymm15
	.loc 1 1249 52
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1249 80
	vpxor	2112(%rsp), %ymm15, %ymm15
	.loc 1 1250 2
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1250 31
	vpxor	3520(%rsp), %ymm15, %ymm15
	.loc 1 1250 49
	vmovdqu	%ymm15, 1312(%rsp)
	.loc 1 1250 60
	vpandn	%ymm7, %ymm2, %ymm15
	.loc 1 1251 2
	vpxor	4032(%rsp), %ymm15, %ymm15
	.loc 1 1251 20
	vpandn	%ymm8, %ymm15, %ymm15
	.loc 1 1251 49
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1251 66
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1251 83
	vpxor	1344(%rsp), %ymm15, %ymm15
	.loc 1 1252 2
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1252 18
	vpxor	4032(%rsp), %ymm15, %ymm15
	.loc 1 1252 36
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1252 52
	vpxor	896(%rsp), %ymm15, %ymm15
	.loc 1 1252 69
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1253 2
	vpxor	2880(%rsp), %ymm15, %ymm15
	.loc 1 1253 19
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1253 48
	vpxor	2592(%rsp), %ymm15, %ymm15
	.loc 1 1253 65
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1254 2
	vpxor	1696(%rsp), %ymm15, %ymm15
	.loc 1 1254 19
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1254 47
	vpxor	2368(%rsp), %ymm15, %ymm15
	.loc 1 1254 64
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1254 80
	vpxor	%ymm3, %ymm15, %ymm15
	.loc 1 1255 2
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1255 18
	vpxor	128(%rsp), %ymm15, %ymm15
	.loc 1 1255 35
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1255 52
	vpxor	3136(%rsp), %ymm15, %ymm15
	.loc 1 1255 69
	vmovdqu	%ymm15, 3136(%rsp)
	.loc 1 1255 80
	vmovdqu	192(%rsp), %ymm15
	.loc 1 1256 2
	vpandn	%ymm7, %ymm15, %ymm3
	.loc 1 1256 29
	vpxor	160(%rsp), %ymm3, %ymm3
	.loc 1 1256 44
	vpandn	%ymm8, %ymm3, %ymm3
	.loc 1 1256 71
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 1257 2
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1257 29
	vpxor	3392(%rsp), %ymm3, %ymm3
	.loc 1 1257 45
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1257 71
	vpxor	3392(%rsp), %ymm3, %ymm3
	.loc 1 1257 87
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1258 2
	vpxor	1536(%rsp), %ymm3, %ymm3
	.loc 1 1258 17
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1258 43
	vpxor	896(%rsp), %ymm3, %ymm3
	.loc 1 1258 58
	vpand	%ymm5, %ymm3, %ymm3
	.loc 1 1258 73
	vpxor	1024(%rsp), %ymm3, %ymm3
	.loc 1 1259 2
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1259 28
	vpxor	2560(%rsp), %ymm3, %ymm3
	.loc 1 1259 43
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1259 69
	vpxor	1888(%rsp), %ymm3, %ymm3
	.loc 1 1260 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1260 28
	vpxor	3840(%rsp), %ymm3, %ymm3
	.loc 1 1260 44
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1260 58
	vpxor	640(%rsp), %ymm3, %ymm3
	.loc 1 1260 72
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1261 2
	vpxor	2944(%rsp), %ymm3, %ymm3
	.loc 1 1261 17
	vmovdqu	%ymm3, 2592(%rsp)
	.loc 1 1261 27
	vpand	1664(%rsp), %ymm7, %ymm3
	.loc 1 1261 42
	vpxor	3712(%rsp), %ymm3, %ymm3
	.loc 1 1261 58
	vpandn	%ymm8, %ymm3, %ymm3
	.loc 1 1261 85
	vpxor	3360(%rsp), %ymm3, %ymm3
	.loc 1 1262 2
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1262 29
	vpxor	2496(%rsp), %ymm3, %ymm3
	.loc 1 1262 44
	vpand	%ymm12, %ymm3, %ymm3
	.loc 1 1262 58
	vpxor	4032(%rsp), %ymm3, %ymm3
	.loc 1 1262 74
	vpand	%ymm13, %ymm3, %ymm3
	.loc 1 1263 2
	vpxor	416(%rsp), %ymm3, %ymm3
	.loc 1 1263 17
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1263 31
	vpxor	1504(%rsp), %ymm3, %ymm3
	.loc 1 1263 46
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1263 73
	vpxor	1664(%rsp), %ymm3, %ymm3
	.loc 1 1264 2
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1264 28
	vpxor	1568(%rsp), %ymm3, %ymm3
	.loc 1 1264 43
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1264 57
	vpxor	4320(%rsp), %ymm3, %ymm3
	.loc 1 1264 73
	vpand	%ymm9, %ymm3, %ymm3
	.loc 1 1265 2
	vpxor	480(%rsp), %ymm3, %ymm3
	.loc 1 1265 17
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1265 43
	vpxor	1728(%rsp), %ymm3, %ymm3
	.loc 1 1265 58
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1265 73
	vpxor	2944(%rsp), %ymm3, %ymm3
	.loc 1 1265 88
	vmovdqu	%ymm3, 2528(%rsp)
	.loc 1 1266 2
	vmovdqu	1760(%rsp), %ymm3
	.loc 1 1266 12
	vpandn	%ymm7, %ymm3, %ymm6
	.loc 1 1266 39
	vpxor	3072(%rsp), %ymm6, %ymm6
	.loc 1 1266 56
	vpandn	%ymm8, %ymm6, %ymm6
	.loc 1 1267 2
	vpxor	3072(%rsp), %ymm6, %ymm6
	.loc 1 1267 19
	vpand	%ymm10, %ymm6, %ymm6
	.loc 1 1267 36
	vpxor	4192(%rsp), %ymm6, %ymm6
	.loc 1 1267 54
	vpandn	%ymm12, %ymm6, %ymm6
	.loc 1 1267 82
	vpxor	%ymm15, %ymm6, %ymm6
	.loc 1 1268 2
	vpand	%ymm13, %ymm6, %ymm6
	.loc 1 1268 18
	vpxor	4128(%rsp), %ymm6, %ymm6
	.loc 1 1268 36
	vpand	%ymm0, %ymm6, %ymm6
	.loc 1 1268 52
	vpxor	3360(%rsp), %ymm6, %ymm6
	.loc 1 1268 70
	vpand	%ymm5, %ymm6, %ymm6
	.loc 1 1269 2
	vpxor	4160(%rsp), %ymm6, %ymm6
	.loc 1 1269 19
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1269 47
	vpxor	3936(%rsp), %ymm6, %ymm6
	.loc 1 1269 65
	vpandn	%ymm14, %ymm6, %ymm6
	.loc 1 1270 2
	vpxor	1184(%rsp), %ymm6, %ymm6
	.loc 1 1270 19
	vpand	%ymm9, %ymm6, %ymm6
	.loc 1 1270 35
	vpxor	3104(%rsp), %ymm6, %ymm6
	.loc 1 1270 52
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1270 80
	vpxor	2880(%rsp), %ymm6, %ymm6
	.loc 1 1271 2
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1271 31
	vpxor	3392(%rsp), %ymm6, %ymm6
	.loc 1 1271 49
	vmovdqu	%ymm6, 3424(%rsp)
	.loc 1 1271 61
	vmovdqu	1536(%rsp), %ymm6
	.loc 1 1271 72
	vpand	%ymm6, %ymm7, %ymm7
	.loc 1 1272 2
	vpxor	4352(%rsp), %ymm7, %ymm7
	.loc 1 1272 18
	vpandn	%ymm8, %ymm7, %ymm7
	.loc 1 1272 45
	vpxor	896(%rsp), %ymm7, %ymm7
	.loc 1 1272 60
	vpand	%ymm10, %ymm7, %ymm7
	.loc 1 1272 75
	vpxor	4128(%rsp), %ymm7, %ymm7
	.loc 1 1273 2
	vpandn	%ymm12, %ymm7, %ymm7
	.loc 1 1273 28
	vpxor	2976(%rsp), %ymm7, %ymm7
	.loc 1 1273 43
	vpandn	%ymm13, %ymm7, %ymm7
	.loc 1 1273 69
	vpxor	3488(%rsp), %ymm7, %ymm7
	.loc 1 1274 2
	vpandn	%ymm0, %ymm7, %ymm7
	.loc 1 1274 28
	vpxor	2240(%rsp), %ymm7, %ymm7
	.loc 1 1274 43
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 1274 70
	vpxor	2144(%rsp), %ymm7, %ymm7
	.loc 1 1274 85
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1275 2
	vpxor	416(%rsp), %ymm7, %ymm7
	.loc 1 1275 17
	vpandn	%ymm14, %ymm7, %ymm7
	.loc 1 1275 43
	vpxor	3104(%rsp), %ymm7, %ymm7
	.loc 1 1275 58
	vpandn	%ymm9, %ymm7, %ymm7
	.loc 1 1275 84
	vpxor	2080(%rsp), %ymm7, %ymm7
	.loc 1 1276 2
	vpand	%ymm1, %ymm7, %ymm7
	.loc 1 1276 16
	vpxor	1376(%rsp), %ymm7, %ymm7
	.loc 1 1276 31
	vpand	%ymm4, %ymm7, %ymm7
	.loc 1 1276 46
	vpxor	1088(%rsp), %ymm7, %ymm7
	.loc 1 1276 62
	vmovdqu	%ymm7, 416(%rsp)
	.loc 1 1276 72
	vpand	3648(%rsp), %ymm8, %ymm7
	.loc 1 1277 2
	vpxor	2304(%rsp), %ymm7, %ymm7
	.loc 1 1277 17
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 1277 44
	vpxor	3200(%rsp), %ymm7, %ymm7
	.loc 1 1277 60
	vpandn	%ymm12, %ymm7, %ymm7
	.loc 1 1278 2
	vpxor	4320(%rsp), %ymm7, %ymm7
	.loc 1 1278 18
	vpand	%ymm13, %ymm7, %ymm7
	.loc 1 1278 32
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 1278 47
	vpandn	%ymm0, %ymm7, %ymm7
	.loc 1 1278 73
	vpxor	2336(%rsp), %ymm7, %ymm7
	.loc 1 1279 2
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 1279 29
	vpxor	2560(%rsp), %ymm7, %ymm7
	.loc 1 1279 44
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1279 58
	vpxor	1568(%rsp), %ymm7, %ymm7
	.loc 1 1279 73
	vpandn	%ymm14, %ymm7, %ymm7
	.loc 1 1280 2
	vpxor	3072(%rsp), %ymm7, %ymm7
	.loc 1 1280 17
	vpand	%ymm9, %ymm7, %ymm7
	.loc 1 1280 31
	vpxor	%ymm15, %ymm7, %ymm7
	.loc 1 1280 46
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 1280 72
	vpxor	2368(%rsp), %ymm7, %ymm7
	.loc 1 1281 2
	vpand	%ymm4, %ymm7, %ymm7
	.loc 1 1281 17
	vpxor	672(%rsp), %ymm7, %ymm7
	.loc 1 1281 32
	vmovdqu	%ymm7, 896(%rsp)
	.loc 1 1281 42
	vmovdqu	1216(%rsp), %ymm7
	.loc 1 1281 51
	vpandn	%ymm8, %ymm7, %ymm15
	.loc 1 1281 79
	vpxor	3776(%rsp), %ymm15, %ymm15
	.loc 1 1282 2
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1282 19
	vpxor	1024(%rsp), %ymm15, %ymm15
	.loc 1 1282 36
	vpand	%ymm12, %ymm15, %ymm15
	.loc 1 1282 52
	vpxor	4064(%rsp), %ymm15, %ymm15
	.loc 1 1282 70
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1283 2
	vpxor	2112(%rsp), %ymm15, %ymm15
	.loc 1 1283 19
	vpand	%ymm0, %ymm15, %ymm15
	.loc 1 1283 35
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1283 52
	vpandn	%ymm5, %ymm15, %ymm15
	.loc 1 1283 81
	vpxor	608(%rsp), %ymm15, %ymm15
	.loc 1 1284 2
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1284 18
	vpxor	4032(%rsp), %ymm15, %ymm15
	.loc 1 1284 36
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1284 64
	vpxor	2848(%rsp), %ymm15, %ymm15
	.loc 1 1284 81
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1285 2
	vpxor	224(%rsp), %ymm15, %ymm15
	.loc 1 1285 19
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1285 35
	vpxor	512(%rsp), %ymm15, %ymm15
	.loc 1 1285 51
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1285 68
	vpxor	1600(%rsp), %ymm15, %ymm15
	.loc 1 1285 85
	vmovdqu	%ymm15, 224(%rsp)
	.loc 1 1286 2
	vmovdqu	4000(%rsp), %ymm15
	.loc 1 1286 14
	vpandn	%ymm8, %ymm15, %ymm3
	.loc 1 1286 42
	vpxor	1696(%rsp), %ymm3, %ymm3
	.loc 1 1286 57
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1286 84
	vpxor	2208(%rsp), %ymm3, %ymm3
	.loc 1 1287 2
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1287 28
	vpxor	608(%rsp), %ymm3, %ymm3
	.loc 1 1287 42
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1287 68
	vpxor	2272(%rsp), %ymm3, %ymm3
	.loc 1 1287 83
	vpand	%ymm0, %ymm3, %ymm3
	.loc 1 1288 2
	vpxor	3456(%rsp), %ymm3, %ymm3
	.loc 1 1288 18
	vpandn	%ymm5, %ymm3, %ymm3
	.loc 1 1288 45
	vpxor	4320(%rsp), %ymm3, %ymm3
	.loc 1 1288 61
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1289 2
	vpxor	4352(%rsp), %ymm3, %ymm3
	.loc 1 1289 18
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1289 44
	vpxor	1664(%rsp), %ymm3, %ymm3
	.loc 1 1289 59
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1289 85
	vpxor	3360(%rsp), %ymm3, %ymm3
	.loc 1 1290 2
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1290 28
	vpxor	2848(%rsp), %ymm3, %ymm3
	.loc 1 1290 43
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1290 70
	vpxor	3648(%rsp), %ymm3, %ymm3
	.loc 1 1290 86
	vmovdqu	%ymm3, 2848(%rsp)
	.loc 1 1291 2
	vpand	1600(%rsp), %ymm8, %ymm3
	.loc 1 1291 18
	vpxor	2272(%rsp), %ymm3, %ymm3
	.loc 1 1291 33
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1291 48
	vpxor	1472(%rsp), %ymm3, %ymm3
	.loc 1 1291 63
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1292 2
	vpxor	1792(%rsp), %ymm3, %ymm3
	.loc 1 1292 17
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1292 43
	vpxor	1504(%rsp), %ymm3, %ymm3
	.loc 1 1292 58
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1292 84
	vpxor	1952(%rsp), %ymm3, %ymm3
	.loc 1 1293 2
	vpand	%ymm5, %ymm3, %ymm3
	.loc 1 1293 17
	vpxor	256(%rsp), %ymm3, %ymm3
	.loc 1 1293 32
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1293 46
	vpxor	4224(%rsp), %ymm3, %ymm3
	.loc 1 1293 62
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1294 2
	vpxor	3456(%rsp), %ymm3, %ymm3
	.loc 1 1294 18
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1294 44
	vpxor	864(%rsp), %ymm3, %ymm3
	.loc 1 1294 59
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1294 73
	vpxor	1984(%rsp), %ymm3, %ymm3
	.loc 1 1295 2
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 1295 17
	vpxor	2784(%rsp), %ymm3, %ymm3
	.loc 1 1295 32
	vpand	3264(%rsp), %ymm8, %ymm8
	.loc 1 1295 50
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 1295 66
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1295 83
	vmovdqu	%ymm3, 2784(%rsp)
	.loc 1 1296 2
	vmovdqu	1952(%rsp), %ymm3
	.loc 1 1296 12
	vpxor	%ymm3, %ymm8, %ymm8
	.loc 1 1296 28
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1296 44
	vpxor	3840(%rsp), %ymm8, %ymm8
	.loc 1 1296 62
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1296 78
	vpxor	%ymm15, %ymm8, %ymm8
	.loc 1 1297 2
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1297 30
	vpxor	928(%rsp), %ymm8, %ymm8
	.loc 1 1297 47
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1297 76
	vpxor	1728(%rsp), %ymm8, %ymm8
	.loc 1 1298 2
	vpand	%ymm11, %ymm8, %ymm8
	.loc 1 1298 18
	vpxor	4192(%rsp), %ymm8, %ymm8
	.loc 1 1298 36
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1298 64
	vpxor	%ymm8, %ymm2, %ymm2
	.loc 1 1298 79
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1299 2
	vpxor	2912(%rsp), %ymm2, %ymm2
	.loc 1 1299 17
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1299 43
	vpxor	320(%rsp), %ymm2, %ymm2
	.loc 1 1299 58
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1299 85
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1300 2
	vmovdqu	1504(%rsp), %ymm8
	.loc 1 1300 13
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1300 42
	vpxor	1664(%rsp), %ymm8, %ymm8
	.loc 1 1300 59
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1301 2
	vpxor	1568(%rsp), %ymm8, %ymm8
	.loc 1 1301 19
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1301 47
	vpxor	1984(%rsp), %ymm8, %ymm8
	.loc 1 1301 64
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1301 80
	vpxor	1888(%rsp), %ymm8, %ymm8
	.loc 1 1302 2
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1302 19
	vpxor	1888(%rsp), %ymm8, %ymm8
	.loc 1 1302 36
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1302 64
	vpxor	4032(%rsp), %ymm8, %ymm8
	.loc 1 1302 82
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1303 2
	vpxor	1344(%rsp), %ymm8, %ymm8
	.loc 1 1303 19
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1303 47
	vpxor	512(%rsp), %ymm8, %ymm8
	.loc 1 1303 63
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 1304 2
	vpxor	1184(%rsp), %ymm8, %ymm8
	.loc 1 1304 19
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1304 36
	vpxor	2048(%rsp), %ymm8, %ymm8
	.loc 1 1304 53
	vmovdqu	%ymm8, 1344(%rsp)
	.loc 1 1304 64
	vpand	1088(%rsp), %ymm10, %ymm8
	.loc 1 1304 82
	vpxor	2656(%rsp), %ymm8, %ymm8
	.loc 1 1305 2
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1305 30
	vpxor	2272(%rsp), %ymm8, %ymm8
	.loc 1 1305 47
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1305 75
	vpxor	2496(%rsp), %ymm8, %ymm8
	.loc 1 1306 2
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1306 18
	vpxor	2688(%rsp), %ymm8, %ymm8
	.loc 1 1306 35
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1306 52
	vpxor	3168(%rsp), %ymm8, %ymm8
	.loc 1 1306 69
	vpand	%ymm11, %ymm8, %ymm8
	.loc 1 1307 2
	vpxor	3488(%rsp), %ymm8, %ymm8
	.loc 1 1307 20
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1307 48
	vpxor	2496(%rsp), %ymm8, %ymm8
	.loc 1 1307 65
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1308 2
	vpxor	%ymm6, %ymm8, %ymm8
	.loc 1 1308 19
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1308 35
	vpxor	3392(%rsp), %ymm8, %ymm8
	.loc 1 1308 53
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1308 82
	vpxor	672(%rsp), %ymm8, %ymm8
	.loc 1 1309 2
	vmovdqu	%ymm8, 672(%rsp)
	.loc 1 1309 13
	vmovdqu	256(%rsp), %ymm8
	.loc 1 1309 24
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1309 53
	vpxor	1792(%rsp), %ymm8, %ymm8
	.loc 1 1309 70
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1310 2
	vpxor	%ymm3, %ymm8, %ymm8
	.loc 1 1310 18
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1310 34
	vpxor	4160(%rsp), %ymm8, %ymm8
	.loc 1 1310 51
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1310 67
	vpxor	4224(%rsp), %ymm8, %ymm8
	.loc 1 1311 2
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1311 19
	vpxor	3648(%rsp), %ymm8, %ymm8
	.loc 1 1311 37
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1311 65
	vpxor	3872(%rsp), %ymm8, %ymm8
	.loc 1 1312 2
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1312 30
	vpxor	2976(%rsp), %ymm8, %ymm8
	.loc 1 1312 47
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1312 63
	vpxor	4160(%rsp), %ymm8, %ymm8
	.loc 1 1312 80
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1313 2
	vpxor	800(%rsp), %ymm8, %ymm8
	.loc 1 1313 19
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1313 48
	vpxor	512(%rsp), %ymm8, %ymm8
	.loc 1 1313 64
	vpand	3200(%rsp), %ymm10, %ymm10
	.loc 1 1313 82
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1314 2
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1314 30
	vpxor	2656(%rsp), %ymm10, %ymm10
	.loc 1 1314 47
	vpand	%ymm13, %ymm10, %ymm10
	.loc 1 1314 63
	vpxor	4064(%rsp), %ymm10, %ymm10
	.loc 1 1315 2
	vpandn	%ymm0, %ymm10, %ymm10
	.loc 1 1315 30
	vpxor	512(%rsp), %ymm10, %ymm10
	.loc 1 1315 46
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1315 75
	vpxor	3904(%rsp), %ymm10, %ymm10
	.loc 1 1316 2
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1316 18
	vpxor	%ymm15, %ymm10, %ymm10
	.loc 1 1316 35
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 1316 63
	vpxor	1184(%rsp), %ymm10, %ymm10
	.loc 1 1317 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1317 30
	vpxor	2304(%rsp), %ymm10, %ymm10
	.loc 1 1317 47
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1317 75
	vpxor	3744(%rsp), %ymm10, %ymm10
	.loc 1 1318 2
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1318 19
	vpxor	1760(%rsp), %ymm10, %ymm10
	.loc 1 1318 36
	vmovdqu	%ymm10, 512(%rsp)
	.loc 1 1318 46
	vmovdqu	1024(%rsp), %ymm10
	.loc 1 1318 57
	vmovdqu	%ymm8, 1024(%rsp)
	.loc 1 1318 68
	vpandn	%ymm12, %ymm10, %ymm8
	.loc 1 1319 2
	vpxor	736(%rsp), %ymm8, %ymm8
	.loc 1 1319 19
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1319 47
	vpxor	4320(%rsp), %ymm8, %ymm8
	.loc 1 1319 65
	vpand	%ymm0, %ymm8, %ymm8
	.loc 1 1319 81
	vpxor	3296(%rsp), %ymm8, %ymm8
	.loc 1 1320 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1320 31
	vpxor	1824(%rsp), %ymm8, %ymm8
	.loc 1 1320 48
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1320 76
	vpxor	96(%rsp), %ymm8, %ymm8
	.loc 1 1321 2
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1321 18
	vpxor	2144(%rsp), %ymm8, %ymm8
	.loc 1 1321 35
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1321 63
	vpxor	2432(%rsp), %ymm8, %ymm8
	.loc 1 1321 80
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1322 2
	vpxor	3456(%rsp), %ymm8, %ymm8
	.loc 1 1322 20
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1322 49
	vpxor	192(%rsp), %ymm8, %ymm8
	.loc 1 1322 66
	vmovdqu	%ymm8, 192(%rsp)
	.loc 1 1322 77
	vpand	1632(%rsp), %ymm12, %ymm8
	.loc 1 1323 2
	vpxor	2144(%rsp), %ymm8, %ymm8
	.loc 1 1323 19
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1323 47
	vpxor	2560(%rsp), %ymm8, %ymm8
	.loc 1 1323 64
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1324 2
	vpxor	1856(%rsp), %ymm8, %ymm8
	.loc 1 1324 19
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1324 36
	vpxor	3808(%rsp), %ymm8, %ymm8
	.loc 1 1324 54
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1324 82
	vpxor	480(%rsp), %ymm8, %ymm8
	.loc 1 1325 2
	vpand	%ymm14, %ymm8, %ymm8
	.loc 1 1325 18
	vpxor	480(%rsp), %ymm8, %ymm8
	.loc 1 1325 35
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1325 51
	vpxor	2240(%rsp), %ymm8, %ymm8
	.loc 1 1325 68
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1325 84
	vpxor	2464(%rsp), %ymm8, %ymm8
	.loc 1 1326 2
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1326 31
	vpxor	3168(%rsp), %ymm8, %ymm8
	.loc 1 1326 48
	vmovdqu	%ymm8, 2240(%rsp)
	.loc 1 1326 59
	vmovdqu	2880(%rsp), %ymm8
	.loc 1 1326 70
	vmovdqu	%ymm2, 3808(%rsp)
	.loc 1 1327 2
	vpandn	%ymm12, %ymm8, %ymm2
	.loc 1 1327 29
	vpxor	64(%rsp), %ymm2, %ymm2
	.loc 1 1327 44
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1327 70
	vpxor	2688(%rsp), %ymm2, %ymm2
	.loc 1 1327 85
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1328 2
	vpxor	4128(%rsp), %ymm2, %ymm2
	.loc 1 1328 18
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1328 33
	vpxor	3584(%rsp), %ymm2, %ymm2
	.loc 1 1328 49
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1328 63
	vpxor	3040(%rsp), %ymm2, %ymm2
	.loc 1 1328 78
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1329 2
	vpxor	3904(%rsp), %ymm2, %ymm2
	.loc 1 1329 18
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1329 32
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1329 47
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1329 73
	vpxor	3744(%rsp), %ymm2, %ymm2
	.loc 1 1330 2
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1330 17
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 1330 32
	vmovdqu	%ymm2, 1280(%rsp)
	.loc 1 1330 42
	vmovdqu	3744(%rsp), %ymm2
	.loc 1 1330 53
	vpandn	%ymm12, %ymm2, %ymm8
	.loc 1 1330 80
	vpxor	3232(%rsp), %ymm8, %ymm8
	.loc 1 1331 2
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1331 18
	vpxor	768(%rsp), %ymm8, %ymm8
	.loc 1 1331 35
	vpandn	%ymm0, %ymm8, %ymm8
	.loc 1 1331 63
	vpxor	2624(%rsp), %ymm8, %ymm8
	.loc 1 1332 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1332 31
	vpxor	4320(%rsp), %ymm8, %ymm8
	.loc 1 1332 49
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1332 77
	vpxor	2624(%rsp), %ymm8, %ymm8
	.loc 1 1333 2
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1333 30
	vpxor	2816(%rsp), %ymm8, %ymm8
	.loc 1 1333 47
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1333 63
	vpxor	160(%rsp), %ymm8, %ymm8
	.loc 1 1333 80
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1334 2
	vpxor	2016(%rsp), %ymm8, %ymm8
	.loc 1 1334 19
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1334 36
	vpxor	3392(%rsp), %ymm8, %ymm8
	.loc 1 1334 54
	vmovdqu	2400(%rsp), %ymm12
	.loc 1 1334 64
	vpandn	%ymm13, %ymm12, %ymm12
	.loc 1 1335 2
	vpxor	640(%rsp), %ymm12, %ymm12
	.loc 1 1335 16
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1335 30
	vpxor	1376(%rsp), %ymm12, %ymm12
	.loc 1 1335 45
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1335 72
	vpxor	2016(%rsp), %ymm12, %ymm12
	.loc 1 1335 87
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1336 2
	vpxor	4192(%rsp), %ymm12, %ymm12
	.loc 1 1336 18
	vpand	%ymm14, %ymm12, %ymm12
	.loc 1 1336 32
	vpxor	1472(%rsp), %ymm12, %ymm12
	.loc 1 1336 47
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1336 73
	vpxor	1120(%rsp), %ymm12, %ymm12
	.loc 1 1337 2
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1337 16
	vpxor	1728(%rsp), %ymm12, %ymm12
	.loc 1 1337 31
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1337 58
	vpxor	%ymm7, %ymm12, %ymm12
	.loc 1 1337 72
	vmovdqu	%ymm12, 1728(%rsp)
	.loc 1 1337 82
	vpand	2304(%rsp), %ymm13, %ymm12
	.loc 1 1338 2
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 1338 17
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1338 31
	vpxor	1792(%rsp), %ymm12, %ymm12
	.loc 1 1338 46
	vpand	%ymm5, %ymm12, %ymm12
	.loc 1 1338 61
	vpxor	2496(%rsp), %ymm12, %ymm12
	.loc 1 1338 76
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1339 2
	vpxor	864(%rsp), %ymm12, %ymm12
	.loc 1 1339 17
	vpand	%ymm14, %ymm12, %ymm12
	.loc 1 1339 31
	vpxor	640(%rsp), %ymm12, %ymm12
	.loc 1 1339 45
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1339 59
	vpxor	864(%rsp), %ymm12, %ymm12
	.loc 1 1339 74
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1340 2
	vpxor	2720(%rsp), %ymm12, %ymm12
	.loc 1 1340 17
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 1340 32
	vpxor	2208(%rsp), %ymm12, %ymm12
	.loc 1 1340 47
	vmovdqu	%ymm12, 864(%rsp)
	.loc 1 1340 57
	vpand	3584(%rsp), %ymm13, %ymm12
	.loc 1 1340 73
	vpxor	2368(%rsp), %ymm12, %ymm12
	.loc 1 1341 2
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1341 16
	vpxor	1760(%rsp), %ymm12, %ymm12
	.loc 1 1341 31
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1341 58
	vpxor	2944(%rsp), %ymm12, %ymm12
	.loc 1 1341 73
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1342 2
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 1342 16
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 1342 42
	vpxor	608(%rsp), %ymm12, %ymm12
	.loc 1 1342 56
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1342 70
	vpxor	%ymm12, %ymm15, %ymm15
	.loc 1 1343 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1343 30
	vpxor	2720(%rsp), %ymm15, %ymm15
	.loc 1 1343 47
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1343 76
	vpxor	1600(%rsp), %ymm15, %ymm15
	.loc 1 1344 2
	vpand	2048(%rsp), %ymm13, %ymm13
	.loc 1 1344 17
	vpxor	768(%rsp), %ymm13, %ymm13
	.loc 1 1344 32
	vpandn	%ymm0, %ymm13, %ymm13
	.loc 1 1344 58
	vpxor	%ymm2, %ymm13, %ymm13
	.loc 1 1344 72
	vpand	%ymm5, %ymm13, %ymm13
	.loc 1 1345 2
	vpxor	3584(%rsp), %ymm13, %ymm13
	.loc 1 1345 18
	vpandn	%ymm11, %ymm13, %ymm13
	.loc 1 1345 44
	vpxor	64(%rsp), %ymm13, %ymm13
	.loc 1 1345 59
	vpand	%ymm14, %ymm13, %ymm13
	.loc 1 1345 73
	vpxor	64(%rsp), %ymm13, %ymm13
	.loc 1 1346 2
	vpand	%ymm9, %ymm13, %ymm13
	.loc 1 1346 16
	vpxor	4320(%rsp), %ymm13, %ymm13
	.loc 1 1346 32
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1346 46
	vpxor	608(%rsp), %ymm13, %ymm13
	.loc 1 1346 60
	vpand	%ymm4, %ymm13, %ymm13
	.loc 1 1346 75
	vpxor	1792(%rsp), %ymm13, %ymm13
	.loc 1 1346 90
	vmovdqu	640(%rsp), %ymm12
	.loc 1 1347 2
	vmovdqu	%ymm13, 640(%rsp)
	.loc 1 1347 11
	vpandn	%ymm0, %ymm12, %ymm13
	.loc 1 1347 37
	vpxor	2624(%rsp), %ymm13, %ymm13
	.loc 1 1347 52
	vpand	%ymm5, %ymm13, %ymm13
	.loc 1 1347 67
	vpxor	3104(%rsp), %ymm13, %ymm13
	.loc 1 1347 82
	vpand	%ymm11, %ymm13, %ymm13
	.loc 1 1348 2
	vpxor	128(%rsp), %ymm13, %ymm13
	.loc 1 1348 17
	vpandn	%ymm14, %ymm13, %ymm13
	.loc 1 1348 43
	vpxor	1920(%rsp), %ymm13, %ymm13
	.loc 1 1348 58
	vpandn	%ymm9, %ymm13, %ymm13
	.loc 1 1348 84
	vpxor	384(%rsp), %ymm13, %ymm13
	.loc 1 1349 2
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1349 16
	vpxor	3488(%rsp), %ymm13, %ymm13
	.loc 1 1349 32
	vpandn	%ymm4, %ymm13, %ymm13
	.loc 1 1349 59
	vpxor	2944(%rsp), %ymm13, %ymm13
	.loc 1 1349 74
	vmovdqu	%ymm13, 3488(%rsp)
	.loc 1 1349 84
	vpand	2688(%rsp), %ymm0, %ymm13
	.loc 1 1350 2
	vpxor	2304(%rsp), %ymm13, %ymm13
	.loc 1 1350 17
	vpandn	%ymm5, %ymm13, %ymm13
	.loc 1 1350 44
	vpxor	3712(%rsp), %ymm13, %ymm13
	.loc 1 1350 60
	vpandn	%ymm11, %ymm13, %ymm13
	.loc 1 1350 86
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 1351 2
	vpandn	%ymm14, %ymm13, %ymm13
	.loc 1 1351 28
	vpxor	3008(%rsp), %ymm13, %ymm13
	.loc 1 1351 43
	vpandn	%ymm9, %ymm13, %ymm13
	.loc 1 1351 69
	vpxor	2304(%rsp), %ymm13, %ymm13
	.loc 1 1351 84
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1352 2
	vpxor	4320(%rsp), %ymm13, %ymm13
	.loc 1 1352 18
	vpandn	%ymm4, %ymm13, %ymm13
	.loc 1 1352 45
	vpxor	1792(%rsp), %ymm13, %ymm13
	.loc 1 1352 60
	vmovdqu	%ymm13, 1792(%rsp)
	.loc 1 1352 70
	vmovdqu	1120(%rsp), %ymm13
	.loc 1 1352 80
	vmovdqu	%ymm15, 1120(%rsp)
	.loc 1 1353 2
	vpandn	%ymm0, %ymm13, %ymm15
	.loc 1 1353 29
	vpxor	4320(%rsp), %ymm15, %ymm15
	.loc 1 1353 47
	vpand	%ymm5, %ymm15, %ymm15
	.loc 1 1353 64
	vpxor	1920(%rsp), %ymm15, %ymm15
	.loc 1 1354 2
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1354 30
	vpxor	3296(%rsp), %ymm15, %ymm15
	.loc 1 1354 48
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1354 76
	vpxor	%ymm3, %ymm15, %ymm15
	.loc 1 1355 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1355 30
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1355 47
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1355 75
	vpxor	2560(%rsp), %ymm15, %ymm15
	.loc 1 1356 2
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1356 19
	vpxor	2080(%rsp), %ymm15, %ymm15
	.loc 1 1356 36
	vpand	%ymm10, %ymm0, %ymm0
	.loc 1 1356 51
	vpxor	480(%rsp), %ymm0, %ymm0
	.loc 1 1356 66
	vpandn	%ymm5, %ymm0, %ymm0
	.loc 1 1357 2
	vpxor	2752(%rsp), %ymm0, %ymm0
	.loc 1 1357 17
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 1357 43
	vpxor	4160(%rsp), %ymm0, %ymm0
	.loc 1 1357 58
	vpand	%ymm14, %ymm0, %ymm0
	.loc 1 1357 72
	vpxor	2048(%rsp), %ymm0, %ymm0
	.loc 1 1357 87
	vpand	%ymm9, %ymm0, %ymm0
	.loc 1 1358 2
	vpxor	3232(%rsp), %ymm0, %ymm0
	.loc 1 1358 18
	vpandn	%ymm1, %ymm0, %ymm0
	.loc 1 1358 44
	vpxor	2912(%rsp), %ymm0, %ymm0
	.loc 1 1358 59
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1358 86
	vpxor	2944(%rsp), %ymm0, %ymm0
	.loc 1 1359 2
	vmovdqu	%ymm0, 2944(%rsp)
	.loc 1 1359 12
	vpand	2048(%rsp), %ymm5, %ymm0
	.loc 1 1359 28
	vpxor	3104(%rsp), %ymm0, %ymm0
	.loc 1 1359 43
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 1359 69
	vpxor	3776(%rsp), %ymm0, %ymm0
	.loc 1 1360 2
	vpandn	%ymm14, %ymm0, %ymm0
	.loc 1 1360 28
	vpxor	1824(%rsp), %ymm0, %ymm0
	.loc 1 1360 43
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1360 69
	vpxor	3520(%rsp), %ymm0, %ymm0
	.loc 1 1360 85
	vpand	%ymm1, %ymm0, %ymm0
	.loc 1 1361 2
	vpxor	2976(%rsp), %ymm0, %ymm0
	.loc 1 1361 17
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1361 44
	vpxor	4256(%rsp), %ymm0, %ymm0
	.loc 1 1361 60
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1362 2
	vpxor	3904(%rsp), %ymm10, %ymm10
	.loc 1 1362 20
	vpand	%ymm11, %ymm10, %ymm10
	.loc 1 1362 36
	vpxor	928(%rsp), %ymm10, %ymm10
	.loc 1 1362 53
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1362 69
	vpxor	1472(%rsp), %ymm10, %ymm10
	.loc 1 1363 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1363 30
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1363 47
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 1363 63
	vpxor	3072(%rsp), %ymm10, %ymm10
	.loc 1 1363 80
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1364 2
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 1364 17
	vmovdqu	2880(%rsp), %ymm10
	.loc 1 1364 28
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1364 57
	vpxor	64(%rsp), %ymm10, %ymm10
	.loc 1 1365 2
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1365 30
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1365 47
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 1365 63
	vpxor	1184(%rsp), %ymm10, %ymm10
	.loc 1 1365 80
	vpand	%ymm9, %ymm10, %ymm10
	.loc 1 1366 2
	vpxor	736(%rsp), %ymm10, %ymm10
	.loc 1 1366 19
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1366 47
	vpxor	3936(%rsp), %ymm10, %ymm10
	.loc 1 1366 65
	vpandn	%ymm4, %ymm10, %ymm10
	.loc 1 1367 2
	vpxor	320(%rsp), %ymm10, %ymm10
	.loc 1 1367 19
	vpand	4128(%rsp), %ymm11, %ymm5
	.loc 1 1367 36
	vpxor	3296(%rsp), %ymm5, %ymm5
	.loc 1 1367 54
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1367 70
	vpxor	3392(%rsp), %ymm5, %ymm5
	.loc 1 1368 2
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1368 18
	vpxor	%ymm3, %ymm5, %ymm5
	.loc 1 1368 34
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1368 50
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1368 65
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 1368 80
	vpxor	768(%rsp), %ymm12, %ymm12
	.loc 1 1369 2
	vmovdqu	4160(%rsp), %ymm5
	.loc 1 1369 13
	vpandn	%ymm11, %ymm5, %ymm6
	.loc 1 1369 41
	vpxor	2464(%rsp), %ymm6, %ymm6
	.loc 1 1369 58
	vpandn	%ymm14, %ymm6, %ymm6
	.loc 1 1370 2
	vpxor	1600(%rsp), %ymm6, %ymm6
	.loc 1 1370 19
	vpand	%ymm9, %ymm6, %ymm6
	.loc 1 1370 35
	vpxor	%ymm3, %ymm6, %ymm6
	.loc 1 1370 51
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1370 79
	vpxor	3392(%rsp), %ymm6, %ymm6
	.loc 1 1371 2
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1371 31
	vpxor	4128(%rsp), %ymm6, %ymm6
	.loc 1 1371 49
	vmovdqu	%ymm6, 3392(%rsp)
	.loc 1 1371 59
	vmovdqu	1568(%rsp), %ymm6
	.loc 1 1371 70
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1372 2
	vpxor	3200(%rsp), %ymm6, %ymm6
	.loc 1 1372 20
	vpand	%ymm14, %ymm6, %ymm6
	.loc 1 1372 36
	vpxor	800(%rsp), %ymm6, %ymm6
	.loc 1 1372 53
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 1372 81
	vpxor	1600(%rsp), %ymm6, %ymm6
	.loc 1 1373 2
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 1373 18
	vpxor	3168(%rsp), %ymm6, %ymm6
	.loc 1 1373 35
	vpandn	%ymm4, %ymm6, %ymm6
	.loc 1 1373 64
	vmovdqu	2464(%rsp), %ymm11
	.loc 1 1373 74
	vpandn	%ymm14, %ymm11, %ymm11
	.loc 1 1374 2
	vmovdqu	%ymm6, 2464(%rsp)
	.loc 1 1374 13
	vpxor	3840(%rsp), %ymm11, %ymm6
	.loc 1 1374 30
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 1374 58
	vpxor	1440(%rsp), %ymm6, %ymm6
	.loc 1 1375 2
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1375 30
	vpxor	2112(%rsp), %ymm6, %ymm6
	.loc 1 1375 47
	vpand	%ymm4, %ymm6, %ymm6
	.loc 1 1375 64
	vpxor	4320(%rsp), %ymm6, %ymm6
	.loc 1 1375 82
	vpand	2912(%rsp), %ymm14, %ymm14
	.loc 1 1376 2
	vpxor	2112(%rsp), %ymm14, %ymm14
	.loc 1 1376 17
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1376 43
	vpxor	2720(%rsp), %ymm14, %ymm14
	.loc 1 1376 58
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1376 72
	vpxor	64(%rsp), %ymm14, %ymm14
	.loc 1 1377 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1377 29
	vpxor	3456(%rsp), %ymm14, %ymm14
	.loc 1 1377 45
	vpxor	2752(%rsp), %ymm11, %ymm11
	.loc 1 1377 60
	vpandn	%ymm9, %ymm11, %ymm11
	.loc 1 1377 86
	vpxor	2176(%rsp), %ymm11, %ymm11
	.loc 1 1378 2
	vpandn	%ymm1, %ymm11, %ymm11
	.loc 1 1378 28
	vpxor	4192(%rsp), %ymm11, %ymm11
	.loc 1 1378 44
	vpand	%ymm4, %ymm11, %ymm11
	.loc 1 1378 59
	vpxor	2016(%rsp), %ymm11, %ymm11
	.loc 1 1378 74
	vmovdqu	%ymm11, 4192(%rsp)
	.loc 1 1378 84
	vmovdqu	3840(%rsp), %ymm11
	.loc 1 1379 2
	vmovdqu	%ymm14, 3840(%rsp)
	.loc 1 1379 12
	vpandn	%ymm9, %ymm11, %ymm14
	.loc 1 1379 38
	vpxor	%ymm14, %ymm5, %ymm5
	.loc 1 1379 54
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1379 82
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1380 2
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1380 29
	vpxor	2016(%rsp), %ymm2, %ymm2
	.loc 1 1380 44
	vpand	2080(%rsp), %ymm9, %ymm14
	.loc 1 1380 59
	vpxor	2272(%rsp), %ymm14, %ymm14
	.loc 1 1380 74
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1381 2
	vpxor	%ymm14, %ymm11, %ymm11
	.loc 1 1381 16
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 1381 43
	vpxor	2912(%rsp), %ymm11, %ymm11
	.loc 1 1381 58
	vpand	3264(%rsp), %ymm9, %ymm9
	.loc 1 1381 74
	vpxor	3680(%rsp), %ymm9, %ymm9
	.loc 1 1382 2
	vpand	%ymm1, %ymm9, %ymm9
	.loc 1 1382 16
	vpxor	1984(%rsp), %ymm9, %ymm9
	.loc 1 1382 31
	vpand	%ymm4, %ymm9, %ymm9
	.loc 1 1382 46
	vpxor	%ymm9, %ymm7, %ymm7
	.loc 1 1382 60
	vpand	2336(%rsp), %ymm1, %ymm14
	.loc 1 1382 75
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1383 2
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1383 17
	vpxor	3104(%rsp), %ymm14, %ymm14
	.loc 1 1383 32
	vpand	4064(%rsp), %ymm1, %ymm9
	.loc 1 1383 48
	vpxor	2208(%rsp), %ymm9, %ymm9
	.loc 1 1383 63
	vpandn	%ymm4, %ymm9, %ymm9
	.loc 1 1384 2
	vpxor	128(%rsp), %ymm9, %ymm9
	.loc 1 1384 17
	vpand	480(%rsp), %ymm1, %ymm1
	.loc 1 1384 32
	vpxor	96(%rsp), %ymm1, %ymm1
	.loc 1 1384 47
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1384 62
	vpxor	(%rsp), %ymm1, %ymm1
	.loc 1 1385 2
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1385 29
	vpxor	4128(%rsp), %ymm3, %ymm3
	.loc 1 1385 45
	vpand	704(%rsp), %ymm4, %ymm5
	.loc 1 1385 62
	vpxor	32(%rsp), %ymm5, %ymm5
	.loc 1 1385 79
	vmovdqu	%ymm5, 32(%rsp)
	.loc 1 1385 89
	vmovdqu	4256(%rsp), %ymm5
	.loc 1 1386 2
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1386 31
	vpxor	1376(%rsp), %ymm5, %ymm5
	.loc 1 1386 48
	vmovdqu	288(%rsp), %ymm4
	.loc 1 1386 58
	vmovdqu	%ymm5, 1376(%rsp)
	.loc 1 1386 69
	vpxor	4288(%rsp), %ymm4, %ymm5
	.loc 1 1387 2
	vpand	960(%rsp), %ymm5, %ymm5
	.loc 1 1387 20
	vmovdqu	%ymm3, 4256(%rsp)
	.loc 1 1387 30
	vpxor	960(%rsp), %ymm4, %ymm3
	.loc 1 1387 47
	vpxor	992(%rsp), %ymm3, %ymm4
	.loc 1 1387 64
	vmovdqu	%ymm9, 704(%rsp)
	.loc 1 1387 74
	vpxor	%ymm3, %ymm5, %ymm9
	.loc 1 1388 2
	vpxor	4384(%rsp), %ymm3, %ymm3
	.loc 1 1388 18
	vpor	992(%rsp), %ymm3, %ymm3
	.loc 1 1388 34
	vpxor	%ymm3, %ymm5, %ymm5
	.loc 1 1388 50
	vpxor	4448(%rsp), %ymm4, %ymm3
	.loc 1 1388 67
	vpor	4480(%rsp), %ymm3, %ymm3
	.loc 1 1388 83
	vpxor	4480(%rsp), %ymm4, %ymm4
	.loc 1 1389 2
	vmovdqu	%ymm1, 4128(%rsp)
	.loc 1 1389 12
	vpxor	4544(%rsp), %ymm4, %ymm1
	.loc 1 1389 29
	vmovdqu	%ymm14, (%rsp)
	.loc 1 1389 39
	vpxor	%ymm4, %ymm3, %ymm14
	.loc 1 1389 54
	vpxor	4512(%rsp), %ymm4, %ymm4
	.loc 1 1389 72
	vpand	4544(%rsp), %ymm4, %ymm4
	.loc 1 1390 2
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1390 17
	vpxor	1408(%rsp), %ymm9, %ymm9
	.loc 1 1390 32
	vpandn	%ymm9, %ymm5, %ymm4
	.loc 1 1390 60
	vpxor	1408(%rsp), %ymm5, %ymm5
	.loc 1 1390 77
	vpxor	%ymm5, %ymm3, %ymm9
	.loc 1 1391 2
	vmovdqu	%ymm7, 96(%rsp)
	.loc 1 1391 12
	vpxor	%ymm5, %ymm4, %ymm7
	.loc 1 1391 28
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 1391 43
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1391 69
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1391 85
	vpxor	4608(%rsp), %ymm1, %ymm14
	.loc 1 1392 2
	vpandn	4640(%rsp), %ymm14, %ymm14
	.loc 1 1392 30
	vpxor	4640(%rsp), %ymm1, %ymm1
	.loc 1 1392 46
	vpxor	4704(%rsp), %ymm1, %ymm3
	.loc 1 1392 62
	vpxor	%ymm1, %ymm14, %ymm5
	.loc 1 1392 77
	vpxor	4672(%rsp), %ymm1, %ymm1
	.loc 1 1393 2
	vpandn	4704(%rsp), %ymm1, %ymm1
	.loc 1 1393 30
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 1393 44
	vpxor	4576(%rsp), %ymm3, %ymm1
	.loc 1 1393 60
	vpandn	4736(%rsp), %ymm1, %ymm1
	.loc 1 1394 2
	vpxor	4736(%rsp), %ymm3, %ymm3
	.loc 1 1394 18
	vmovdqu	%ymm2, 480(%rsp)
	.loc 1 1394 28
	vpxor	4768(%rsp), %ymm3, %ymm2
	.loc 1 1394 44
	vmovdqu	%ymm11, 128(%rsp)
	.loc 1 1394 54
	vpxor	%ymm3, %ymm1, %ymm11
	.loc 1 1394 68
	vpxor	3968(%rsp), %ymm3, %ymm3
	.loc 1 1395 2
	vpandn	4768(%rsp), %ymm3, %ymm3
	.loc 1 1395 30
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 1395 44
	vpxor	%ymm9, %ymm5, %ymm5
	.loc 1 1395 60
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1395 76
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1396 2
	vpxor	%ymm9, %ymm1, %ymm14
	.loc 1 1396 16
	vpxor	%ymm9, %ymm5, %ymm3
	.loc 1 1396 31
	vpxor	%ymm9, %ymm11, %ymm11
	.loc 1 1396 45
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1396 59
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1396 75
	vpxor	1152(%rsp), %ymm7, %ymm7
	.loc 1 1397 2
	vpandn	%ymm4, %ymm7, %ymm7
	.loc 1 1397 29
	vpxor	1152(%rsp), %ymm4, %ymm4
	.loc 1 1397 45
	vpxor	%ymm4, %ymm5, %ymm11
	.loc 1 1397 61
	vpxor	%ymm4, %ymm7, %ymm1
	.loc 1 1397 76
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1398 2
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 1398 18
	vpxor	%ymm5, %ymm7, %ymm7
	.loc 1 1398 33
	vpxor	448(%rsp), %ymm1, %ymm9
	.loc 1 1398 47
	vpor	%ymm7, %ymm9, %ymm9
	.loc 1 1398 61
	vpxor	%ymm9, %ymm1, %ymm1
	.loc 1 1398 75
	vpxor	448(%rsp), %ymm7, %ymm7
	.loc 1 1399 2
	vpxor	352(%rsp), %ymm1, %ymm9
	.loc 1 1399 16
	vmovdqu	352(%rsp), %ymm3
	.loc 1 1399 25
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1399 51
	vpxor	544(%rsp), %ymm3, %ymm1
	.loc 1 1399 65
	vmovdqu	544(%rsp), %ymm4
	.loc 1 1400 2
	vpandn	%ymm3, %ymm4, %ymm4
	.loc 1 1400 30
	vpxor	4416(%rsp), %ymm2, %ymm3
	.loc 1 1400 46
	vpand	4800(%rsp), %ymm3, %ymm3
	.loc 1 1400 62
	vpxor	4800(%rsp), %ymm2, %ymm5
	.loc 1 1400 79
	vmovdqu	%ymm2, 544(%rsp)
	.loc 1 1401 2
	vpxor	4864(%rsp), %ymm5, %ymm2
	.loc 1 1401 19
	vmovdqu	%ymm6, 352(%rsp)
	.loc 1 1401 29
	vpxor	%ymm5, %ymm3, %ymm6
	.loc 1 1401 45
	vpxor	4832(%rsp), %ymm5, %ymm5
	.loc 1 1401 63
	vpor	4864(%rsp), %ymm5, %ymm5
	.loc 1 1401 81
	vpxor	%ymm5, %ymm3, %ymm3
	.loc 1 1402 2
	vpxor	4896(%rsp), %ymm2, %ymm5
	.loc 1 1402 19
	vpor	3328(%rsp), %ymm5, %ymm5
	.loc 1 1402 37
	vpxor	3328(%rsp), %ymm2, %ymm2
	.loc 1 1402 53
	vmovdqu	%ymm12, 4768(%rsp)
	.loc 1 1402 63
	vpxor	4960(%rsp), %ymm2, %ymm12
	.loc 1 1402 79
	vmovdqu	%ymm13, 2208(%rsp)
	.loc 1 1403 2
	vpxor	%ymm2, %ymm5, %ymm13
	.loc 1 1403 17
	vpxor	4928(%rsp), %ymm2, %ymm2
	.loc 1 1403 33
	vpandn	4960(%rsp), %ymm2, %ymm2
	.loc 1 1403 61
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1403 77
	vpxor	%ymm14, %ymm6, %ymm6
	.loc 1 1404 2
	vpandn	%ymm6, %ymm3, %ymm2
	.loc 1 1404 29
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 1404 43
	vpxor	%ymm3, %ymm5, %ymm6
	.loc 1 1404 59
	vmovdqu	%ymm14, 4064(%rsp)
	.loc 1 1404 69
	vpxor	%ymm3, %ymm2, %ymm14
	.loc 1 1404 83
	vpxor	%ymm3, %ymm13, %ymm13
	.loc 1 1405 2
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 1405 30
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1405 45
	vpxor	4992(%rsp), %ymm12, %ymm13
	.loc 1 1405 61
	vpor	5024(%rsp), %ymm13, %ymm13
	.loc 1 1405 77
	vpxor	5024(%rsp), %ymm12, %ymm12
	.loc 1 1406 2
	vpxor	5088(%rsp), %ymm12, %ymm3
	.loc 1 1406 18
	vpxor	%ymm12, %ymm13, %ymm5
	.loc 1 1406 33
	vpxor	5056(%rsp), %ymm12, %ymm12
	.loc 1 1406 49
	vpor	5088(%rsp), %ymm12, %ymm12
	.loc 1 1406 65
	vpxor	%ymm12, %ymm13, %ymm13
	.loc 1 1406 79
	vpxor	4096(%rsp), %ymm3, %ymm12
	.loc 1 1407 2
	vpand	1248(%rsp), %ymm12, %ymm12
	.loc 1 1407 17
	vpxor	1248(%rsp), %ymm3, %ymm3
	.loc 1 1407 32
	vmovdqu	%ymm10, 3104(%rsp)
	.loc 1 1407 43
	vpxor	576(%rsp), %ymm3, %ymm10
	.loc 1 1407 60
	vmovdqu	%ymm0, 2336(%rsp)
	.loc 1 1407 70
	vpxor	%ymm3, %ymm12, %ymm0
	.loc 1 1407 84
	vpxor	3616(%rsp), %ymm3, %ymm3
	.loc 1 1408 2
	vpor	576(%rsp), %ymm3, %ymm3
	.loc 1 1408 18
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 1408 32
	vpxor	%ymm6, %ymm5, %ymm5
	.loc 1 1408 49
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1408 65
	vpxor	%ymm13, %ymm6, %ymm6
	.loc 1 1408 81
	vpxor	%ymm6, %ymm12, %ymm13
	.loc 1 1409 2
	vpxor	%ymm6, %ymm5, %ymm3
	.loc 1 1409 18
	vpxor	%ymm6, %ymm0, %ymm0
	.loc 1 1409 33
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 1409 59
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1409 75
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1410 2
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 1410 28
	vpxor	%ymm11, %ymm2, %ymm2
	.loc 1 1410 42
	vpxor	%ymm2, %ymm5, %ymm0
	.loc 1 1410 57
	vpxor	%ymm2, %ymm14, %ymm12
	.loc 1 1410 71
	vpxor	%ymm2, %ymm3, %ymm3
	.loc 1 1410 85
	vpand	%ymm3, %ymm5, %ymm5
	.loc 1 1411 2
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 1411 17
	vpxor	%ymm12, %ymm7, %ymm2
	.loc 1 1411 31
	vpandn	%ymm2, %ymm14, %ymm3
	.loc 1 1411 57
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 1411 71
	vpxor	%ymm7, %ymm14, %ymm14
	.loc 1 1411 85
	vpxor	%ymm12, %ymm9, %ymm2
	.loc 1 1412 2
	vpor	%ymm12, %ymm9, %ymm9
	.loc 1 1412 16
	vpxor	%ymm9, %ymm1, %ymm12
	.loc 1 1412 30
	vpor	%ymm9, %ymm1, %ymm1
	.loc 1 1412 44
	vpor	%ymm4, %ymm1, %ymm1
	.loc 1 1412 59
	vpxor	%ymm1, %ymm4, %ymm9
	.loc 1 1412 74
	vpxor	832(%rsp), %ymm10, %ymm3
	.loc 1 1413 2
	vpor	3552(%rsp), %ymm3, %ymm3
	.loc 1 1413 18
	vpxor	3552(%rsp), %ymm10, %ymm6
	.loc 1 1413 36
	vpxor	3136(%rsp), %ymm6, %ymm5
	.loc 1 1413 53
	vmovdqu	%ymm7, 576(%rsp)
	.loc 1 1413 63
	vpxor	%ymm6, %ymm3, %ymm7
	.loc 1 1413 78
	vpxor	1312(%rsp), %ymm6, %ymm6
	.loc 1 1414 2
	vpandn	3136(%rsp), %ymm6, %ymm6
	.loc 1 1414 31
	vpxor	%ymm6, %ymm3, %ymm3
	.loc 1 1414 46
	vpxor	2592(%rsp), %ymm5, %ymm6
	.loc 1 1414 63
	vpor	2528(%rsp), %ymm6, %ymm6
	.loc 1 1414 80
	vpxor	2528(%rsp), %ymm5, %ymm5
	.loc 1 1415 2
	vmovdqu	%ymm11, 1984(%rsp)
	.loc 1 1415 12
	vpxor	416(%rsp), %ymm5, %ymm11
	.loc 1 1415 28
	vmovdqu	%ymm10, 3680(%rsp)
	.loc 1 1415 39
	vpxor	%ymm5, %ymm6, %ymm10
	.loc 1 1415 56
	vpxor	3424(%rsp), %ymm5, %ymm5
	.loc 1 1415 74
	vpand	416(%rsp), %ymm5, %ymm5
	.loc 1 1416 2
	vpxor	%ymm5, %ymm6, %ymm6
	.loc 1 1416 19
	vpxor	%ymm13, %ymm7, %ymm7
	.loc 1 1416 33
	vpandn	%ymm7, %ymm3, %ymm5
	.loc 1 1416 60
	vpxor	%ymm13, %ymm3, %ymm3
	.loc 1 1416 74
	vpxor	%ymm3, %ymm6, %ymm7
	.loc 1 1416 89
	vmovdqu	%ymm13, 3264(%rsp)
	.loc 1 1417 2
	vpxor	%ymm3, %ymm5, %ymm13
	.loc 1 1417 17
	vpxor	%ymm3, %ymm10, %ymm10
	.loc 1 1417 33
	vpandn	%ymm10, %ymm6, %ymm6
	.loc 1 1417 62
	vpxor	%ymm6, %ymm5, %ymm5
	.loc 1 1417 79
	vpxor	896(%rsp), %ymm11, %ymm3
	.loc 1 1418 2
	vpor	224(%rsp), %ymm3, %ymm3
	.loc 1 1418 17
	vpxor	224(%rsp), %ymm11, %ymm11
	.loc 1 1418 32
	vpxor	2784(%rsp), %ymm11, %ymm6
	.loc 1 1418 48
	vpxor	%ymm11, %ymm3, %ymm10
	.loc 1 1418 63
	vpxor	2848(%rsp), %ymm11, %ymm11
	.loc 1 1418 78
	vpand	2784(%rsp), %ymm11, %ymm11
	.loc 1 1419 2
	vpxor	%ymm11, %ymm3, %ymm3
	.loc 1 1419 16
	vpxor	3808(%rsp), %ymm6, %ymm11
	.loc 1 1419 32
	vpandn	1344(%rsp), %ymm11, %ymm11
	.loc 1 1419 59
	vpxor	1344(%rsp), %ymm6, %ymm6
	.loc 1 1419 76
	vmovdqu	%ymm1, 2912(%rsp)
	.loc 1 1420 2
	vpxor	1024(%rsp), %ymm6, %ymm1
	.loc 1 1420 18
	vmovdqu	%ymm4, 2272(%rsp)
	.loc 1 1420 29
	vpxor	%ymm6, %ymm11, %ymm4
	.loc 1 1420 45
	vpxor	672(%rsp), %ymm6, %ymm6
	.loc 1 1420 62
	vpand	1024(%rsp), %ymm6, %ymm6
	.loc 1 1420 79
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1421 2
	vpxor	%ymm7, %ymm10, %ymm10
	.loc 1 1421 18
	vpandn	%ymm10, %ymm3, %ymm6
	.loc 1 1421 46
	vpxor	%ymm3, %ymm7, %ymm7
	.loc 1 1421 60
	vpxor	%ymm7, %ymm11, %ymm3
	.loc 1 1421 74
	vpxor	%ymm7, %ymm6, %ymm10
	.loc 1 1422 2
	vpxor	%ymm7, %ymm4, %ymm4
	.loc 1 1422 18
	vpand	%ymm4, %ymm11, %ymm11
	.loc 1 1422 33
	vpxor	%ymm11, %ymm6, %ymm6
	.loc 1 1422 49
	vpxor	%ymm0, %ymm13, %ymm13
	.loc 1 1422 63
	vpand	%ymm5, %ymm13, %ymm13
	.loc 1 1422 78
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1423 2
	vpxor	%ymm5, %ymm6, %ymm11
	.loc 1 1423 18
	vpxor	%ymm5, %ymm13, %ymm7
	.loc 1 1423 33
	vpxor	%ymm5, %ymm10, %ymm10
	.loc 1 1423 50
	vpand	%ymm10, %ymm6, %ymm6
	.loc 1 1423 67
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 1423 82
	vpxor	%ymm7, %ymm14, %ymm6
	.loc 1 1424 2
	vpor	%ymm13, %ymm6, %ymm6
	.loc 1 1424 18
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 1424 33
	vpxor	%ymm14, %ymm13, %ymm13
	.loc 1 1424 47
	vpxor	%ymm7, %ymm2, %ymm6
	.loc 1 1424 62
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1424 76
	vpxor	%ymm2, %ymm12, %ymm7
	.loc 1 1425 2
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1425 16
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1425 30
	vpxor	%ymm12, %ymm9, %ymm9
	.loc 1 1425 44
	vpxor	512(%rsp), %ymm1, %ymm2
	.loc 1 1425 58
	vmovdqu	192(%rsp), %ymm10
	.loc 1 1425 69
	vpandn	%ymm2, %ymm10, %ymm4
	.loc 1 1426 2
	vpxor	%ymm1, %ymm10, %ymm2
	.loc 1 1426 17
	vpxor	1280(%rsp), %ymm2, %ymm5
	.loc 1 1426 33
	vmovdqu	%ymm14, 192(%rsp)
	.loc 1 1426 43
	vpxor	%ymm2, %ymm4, %ymm14
	.loc 1 1426 58
	vpxor	2240(%rsp), %ymm2, %ymm2
	.loc 1 1426 73
	vpandn	1280(%rsp), %ymm2, %ymm2
	.loc 1 1427 2
	vpxor	%ymm2, %ymm4, %ymm4
	.loc 1 1427 18
	vpxor	%ymm5, %ymm8, %ymm2
	.loc 1 1427 34
	vmovdqu	%ymm0, 1024(%rsp)
	.loc 1 1427 44
	vmovdqu	1728(%rsp), %ymm0
	.loc 1 1427 54
	vmovdqu	%ymm1, 2080(%rsp)
	.loc 1 1427 64
	vpandn	%ymm2, %ymm0, %ymm1
	.loc 1 1428 2
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1428 18
	vpxor	1120(%rsp), %ymm5, %ymm2
	.loc 1 1428 34
	vpxor	%ymm5, %ymm1, %ymm0
	.loc 1 1428 49
	vpxor	864(%rsp), %ymm5, %ymm5
	.loc 1 1428 66
	vpand	1120(%rsp), %ymm5, %ymm5
	.loc 1 1428 83
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 1429 2
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1429 16
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1429 43
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1429 59
	vpxor	%ymm4, %ymm1, %ymm5
	.loc 1 1429 75
	vmovdqu	%ymm3, 2016(%rsp)
	.loc 1 1429 85
	vpxor	%ymm4, %ymm14, %ymm3
	.loc 1 1430 2
	vpxor	%ymm4, %ymm0, %ymm0
	.loc 1 1430 17
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1430 31
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 1430 45
	vpxor	640(%rsp), %ymm2, %ymm0
	.loc 1 1430 59
	vpand	3488(%rsp), %ymm0, %ymm0
	.loc 1 1430 74
	vpxor	3488(%rsp), %ymm2, %ymm2
	.loc 1 1431 2
	vpxor	%ymm2, %ymm15, %ymm1
	.loc 1 1431 17
	vpxor	%ymm2, %ymm0, %ymm4
	.loc 1 1431 32
	vpxor	1792(%rsp), %ymm2, %ymm2
	.loc 1 1431 47
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1431 74
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 1432 2
	vpxor	2944(%rsp), %ymm1, %ymm2
	.loc 1 1432 17
	vmovdqu	%ymm15, 2176(%rsp)
	.loc 1 1432 28
	vmovdqu	2336(%rsp), %ymm15
	.loc 1 1432 39
	vmovdqu	%ymm8, 2752(%rsp)
	.loc 1 1432 50
	vpandn	%ymm2, %ymm15, %ymm8
	.loc 1 1432 78
	vpxor	%ymm15, %ymm1, %ymm1
	.loc 1 1433 2
	vpxor	3104(%rsp), %ymm1, %ymm2
	.loc 1 1433 17
	vpxor	%ymm1, %ymm8, %ymm15
	.loc 1 1433 33
	vpxor	2208(%rsp), %ymm1, %ymm1
	.loc 1 1433 48
	vpor	3104(%rsp), %ymm1, %ymm1
	.loc 1 1433 63
	vpxor	%ymm1, %ymm8, %ymm8
	.loc 1 1433 79
	vpxor	%ymm5, %ymm4, %ymm4
	.loc 1 1434 2
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1434 18
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1434 34
	vpxor	%ymm5, %ymm8, %ymm0
	.loc 1 1434 50
	vpxor	%ymm5, %ymm4, %ymm1
	.loc 1 1434 66
	vpxor	%ymm5, %ymm15, %ymm15
	.loc 1 1434 83
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 1435 2
	vpxor	%ymm8, %ymm4, %ymm4
	.loc 1 1435 19
	vpxor	%ymm11, %ymm3, %ymm3
	.loc 1 1435 33
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1435 47
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1435 61
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1435 77
	vpxor	%ymm14, %ymm3, %ymm8
	.loc 1 1436 2
	vpxor	%ymm14, %ymm1, %ymm1
	.loc 1 1436 16
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1436 44
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1436 59
	vpxor	%ymm8, %ymm13, %ymm1
	.loc 1 1436 74
	vpandn	%ymm1, %ymm3, %ymm14
	.loc 1 1437 2
	vpxor	%ymm14, %ymm8, %ymm8
	.loc 1 1437 18
	vpxor	%ymm13, %ymm3, %ymm3
	.loc 1 1437 32
	vpxor	%ymm8, %ymm6, %ymm1
	.loc 1 1437 48
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1437 77
	vpxor	%ymm8, %ymm7, %ymm14
	.loc 1 1438 2
	vpand	%ymm8, %ymm7, %ymm7
	.loc 1 1438 17
	vpand	%ymm9, %ymm7, %ymm7
	.loc 1 1438 31
	vpxor	%ymm7, %ymm9, %ymm9
	.loc 1 1438 45
	vpxor	4768(%rsp), %ymm2, %ymm6
	.loc 1 1438 61
	vpand	3392(%rsp), %ymm6, %ymm6
	.loc 1 1438 77
	vpxor	3392(%rsp), %ymm2, %ymm4
	.loc 1 1439 2
	vpxor	352(%rsp), %ymm4, %ymm8
	.loc 1 1439 18
	vpxor	%ymm4, %ymm6, %ymm5
	.loc 1 1439 35
	vpxor	2464(%rsp), %ymm4, %ymm4
	.loc 1 1439 52
	vpor	352(%rsp), %ymm4, %ymm4
	.loc 1 1439 68
	vpxor	%ymm4, %ymm6, %ymm6
	.loc 1 1440 2
	vpxor	3840(%rsp), %ymm8, %ymm4
	.loc 1 1440 19
	vpandn	4192(%rsp), %ymm4, %ymm4
	.loc 1 1440 48
	vpxor	4192(%rsp), %ymm8, %ymm8
	.loc 1 1440 65
	vmovdqu	%ymm13, 3104(%rsp)
	.loc 1 1440 75
	vpxor	128(%rsp), %ymm8, %ymm13
	.loc 1 1440 91
	vmovdqu	%ymm11, 3456(%rsp)
	.loc 1 1441 2
	vpxor	%ymm8, %ymm4, %ymm11
	.loc 1 1441 18
	vpxor	480(%rsp), %ymm8, %ymm8
	.loc 1 1441 35
	vpandn	128(%rsp), %ymm8, %ymm8
	.loc 1 1441 64
	vpxor	%ymm8, %ymm4, %ymm4
	.loc 1 1441 81
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1442 2
	vpor	%ymm6, %ymm5, %ymm5
	.loc 1 1442 19
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 1442 35
	vpxor	%ymm6, %ymm4, %ymm8
	.loc 1 1442 52
	vmovdqu	%ymm0, 64(%rsp)
	.loc 1 1442 62
	vpxor	%ymm6, %ymm5, %ymm0
	.loc 1 1442 78
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1443 2
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 1443 29
	vpxor	%ymm11, %ymm5, %ymm5
	.loc 1 1443 45
	vpxor	96(%rsp), %ymm13, %ymm11
	.loc 1 1443 60
	vpor	(%rsp), %ymm11, %ymm11
	.loc 1 1443 75
	vpxor	(%rsp), %ymm13, %ymm13
	.loc 1 1444 2
	vpxor	4128(%rsp), %ymm13, %ymm6
	.loc 1 1444 18
	vpxor	%ymm13, %ymm11, %ymm4
	.loc 1 1444 33
	vpxor	704(%rsp), %ymm13, %ymm13
	.loc 1 1444 48
	vpand	4128(%rsp), %ymm13, %ymm13
	.loc 1 1444 63
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 1444 77
	vpxor	4256(%rsp), %ymm6, %ymm13
	.loc 1 1445 2
	vpandn	32(%rsp), %ymm13, %ymm13
	.loc 1 1445 28
	vpxor	32(%rsp), %ymm6, %ymm6
	.loc 1 1445 44
	vmovdqu	%ymm2, 2720(%rsp)
	.loc 1 1445 54
	vpxor	1536(%rsp), %ymm6, %ymm2
	.loc 1 1445 70
	vmovdqu	%ymm2, 2112(%rsp)
	.loc 1 1445 80
	vpxor	%ymm6, %ymm13, %ymm2
	.loc 1 1446 2
	vpxor	1376(%rsp), %ymm6, %ymm6
	.loc 1 1446 19
	vpandn	1536(%rsp), %ymm6, %ymm6
	.loc 1 1446 48
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 1446 63
	vpxor	%ymm8, %ymm4, %ymm4
	.loc 1 1446 80
	vpor	%ymm11, %ymm4, %ymm4
	.loc 1 1447 2
	vpxor	%ymm11, %ymm8, %ymm8
	.loc 1 1447 18
	vpxor	%ymm8, %ymm13, %ymm11
	.loc 1 1447 33
	vpxor	%ymm8, %ymm4, %ymm6
	.loc 1 1447 50
	vpxor	%ymm8, %ymm2, %ymm2
	.loc 1 1447 65
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1448 2
	vpxor	%ymm2, %ymm4, %ymm4
	.loc 1 1448 18
	vpxor	%ymm15, %ymm0, %ymm0
	.loc 1 1448 33
	vpandn	%ymm0, %ymm5, %ymm2
	.loc 1 1448 60
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 1448 77
	vpxor	%ymm5, %ymm4, %ymm0
	.loc 1 1449 2
	vpxor	%ymm5, %ymm2, %ymm13
	.loc 1 1449 17
	vpxor	%ymm5, %ymm6, %ymm6
	.loc 1 1449 34
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1449 63
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1449 78
	vpxor	%ymm13, %ymm3, %ymm6
	.loc 1 1450 2
	vpor	%ymm2, %ymm6, %ymm6
	.loc 1 1450 18
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 1450 33
	vpxor	%ymm3, %ymm2, %ymm2
	.loc 1 1450 47
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1450 73
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1450 87
	vpand	%ymm9, %ymm14, %ymm14
	.loc 1 1451 2
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1451 16
	vmovdqu	4288(%rsp), %ymm1
	.loc 1 1451 27
	vmovdqu	2272(%rsp), %ymm13
	.loc 1 1451 37
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1451 51
	vmovdqu	2912(%rsp), %ymm6
	.loc 1 1451 62
	vpandn	4416(%rsp), %ymm6, %ymm4
	.loc 1 1452 2
	vpand	832(%rsp), %ymm12, %ymm8
	.loc 1 1452 19
	vpor	%ymm8, %ymm1, %ymm1
	.loc 1 1452 34
	vpand	512(%rsp), %ymm7, %ymm8
	.loc 1 1452 49
	vpor	%ymm8, %ymm4, %ymm4
	.loc 1 1452 66
	vpand	4768(%rsp), %ymm14, %ymm8
	.loc 1 1452 82
	vpor	%ymm8, %ymm1, %ymm1
	.loc 1 1453 2
	vpand	3648(%rsp), %ymm9, %ymm8
	.loc 1 1453 19
	vpor	%ymm8, %ymm4, %ymm4
	.loc 1 1453 36
	vpor	%ymm4, %ymm1, %ymm1
	.loc 1 1453 51
	vmovdqu	960(%rsp), %ymm4
	.loc 1 1453 63
	vpandn	%ymm13, %ymm4, %ymm4
	.loc 1 1454 2
	vpor	4800(%rsp), %ymm6, %ymm8
	.loc 1 1454 20
	vpand	3552(%rsp), %ymm12, %ymm5
	.loc 1 1454 37
	vpor	%ymm5, %ymm4, %ymm4
	.loc 1 1454 54
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 1454 70
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1455 2
	vmovdqu	3392(%rsp), %ymm8
	.loc 1 1455 12
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1455 40
	vpor	%ymm8, %ymm4, %ymm4
	.loc 1 1455 57
	vpand	3360(%rsp), %ymm9, %ymm8
	.loc 1 1456 2
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1456 31
	vpandn	%ymm8, %ymm4, %ymm4
	.loc 1 1456 60
	vmovdqu	4384(%rsp), %ymm10
	.loc 1 1456 72
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1457 2
	vpor	4832(%rsp), %ymm6, %ymm8
	.loc 1 1457 20
	vmovdqu	1312(%rsp), %ymm5
	.loc 1 1457 31
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1457 59
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1457 76
	vpand	2240(%rsp), %ymm7, %ymm5
	.loc 1 1458 2
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1458 31
	vmovdqu	2464(%rsp), %ymm8
	.loc 1 1458 42
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1458 70
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1459 2
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1459 31
	vpand	992(%rsp), %ymm13, %ymm8
	.loc 1 1459 48
	vpandn	4864(%rsp), %ymm6, %ymm5
	.loc 1 1459 78
	vmovdqu	%ymm10, 4864(%rsp)
	.loc 1 1459 88
	vmovdqu	3136(%rsp), %ymm10
	.loc 1 1460 2
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1460 30
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1460 47
	vmovdqu	1280(%rsp), %ymm10
	.loc 1 1460 58
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1461 2
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1461 19
	vpand	352(%rsp), %ymm14, %ymm10
	.loc 1 1461 34
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1461 51
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1461 68
	vpand	4448(%rsp), %ymm13, %ymm10
	.loc 1 1462 2
	vpandn	4896(%rsp), %ymm6, %ymm8
	.loc 1 1462 32
	vmovdqu	%ymm5, 4896(%rsp)
	.loc 1 1462 42
	vmovdqu	2592(%rsp), %ymm5
	.loc 1 1462 53
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1462 81
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1463 2
	vmovdqu	2752(%rsp), %ymm5
	.loc 1 1463 13
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1463 41
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1463 58
	vpand	3840(%rsp), %ymm14, %ymm5
	.loc 1 1463 74
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1464 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1464 19
	vpand	4480(%rsp), %ymm13, %ymm10
	.loc 1 1464 36
	vpandn	3328(%rsp), %ymm6, %ymm5
	.loc 1 1464 66
	vmovdqu	%ymm8, 3328(%rsp)
	.loc 1 1464 76
	vpand	2528(%rsp), %ymm12, %ymm8
	.loc 1 1465 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1465 19
	vpand	1728(%rsp), %ymm7, %ymm8
	.loc 1 1465 35
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1465 52
	vmovdqu	4192(%rsp), %ymm8
	.loc 1 1465 63
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1466 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1466 19
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1466 36
	vpand	4512(%rsp), %ymm13, %ymm10
	.loc 1 1466 53
	vpor	4928(%rsp), %ymm6, %ymm8
	.loc 1 1466 71
	vmovdqu	%ymm5, 4928(%rsp)
	.loc 1 1466 82
	vmovdqu	3424(%rsp), %ymm5
	.loc 1 1467 2
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1467 30
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1467 47
	vpand	864(%rsp), %ymm7, %ymm5
	.loc 1 1467 63
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1468 2
	vpand	480(%rsp), %ymm14, %ymm8
	.loc 1 1468 18
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1468 35
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1468 64
	vmovdqu	4544(%rsp), %ymm8
	.loc 1 1469 2
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1469 30
	vpor	4960(%rsp), %ymm6, %ymm5
	.loc 1 1469 48
	vmovdqu	%ymm10, 4960(%rsp)
	.loc 1 1469 59
	vmovdqu	416(%rsp), %ymm10
	.loc 1 1469 70
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 1470 2
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1470 19
	vmovdqu	1120(%rsp), %ymm10
	.loc 1 1470 30
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1470 58
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1470 87
	vmovdqu	128(%rsp), %ymm5
	.loc 1 1471 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1471 30
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1471 47
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1471 76
	vmovdqu	4608(%rsp), %ymm10
	.loc 1 1472 2
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1472 30
	vpor	4992(%rsp), %ymm6, %ymm5
	.loc 1 1472 48
	vmovdqu	%ymm8, 4992(%rsp)
	.loc 1 1472 59
	vpand	896(%rsp), %ymm12, %ymm8
	.loc 1 1472 75
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1473 2
	vpand	640(%rsp), %ymm7, %ymm8
	.loc 1 1473 17
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1473 46
	vpand	96(%rsp), %ymm14, %ymm5
	.loc 1 1473 62
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1474 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1474 31
	vmovdqu	4640(%rsp), %ymm8
	.loc 1 1474 43
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1474 71
	vpandn	5024(%rsp), %ymm6, %ymm5
	.loc 1 1475 2
	vmovdqu	%ymm10, 5024(%rsp)
	.loc 1 1475 12
	vpand	224(%rsp), %ymm12, %ymm10
	.loc 1 1475 28
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1475 45
	vmovdqu	3488(%rsp), %ymm10
	.loc 1 1475 56
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1475 84
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1476 2
	vpand	(%rsp), %ymm14, %ymm10
	.loc 1 1476 18
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1476 35
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1476 52
	vmovdqu	4672(%rsp), %ymm10
	.loc 1 1476 64
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1477 2
	vpandn	5056(%rsp), %ymm6, %ymm8
	.loc 1 1477 32
	vmovdqu	%ymm5, 5056(%rsp)
	.loc 1 1477 43
	vpand	2848(%rsp), %ymm12, %ymm5
	.loc 1 1477 59
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1477 76
	vmovdqu	1792(%rsp), %ymm5
	.loc 1 1478 2
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1478 30
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1478 47
	vpand	704(%rsp), %ymm14, %ymm5
	.loc 1 1478 63
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1478 80
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1479 2
	vmovdqu	4704(%rsp), %ymm10
	.loc 1 1479 14
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1479 42
	vpandn	5088(%rsp), %ymm6, %ymm5
	.loc 1 1479 72
	vmovdqu	%ymm8, 5088(%rsp)
	.loc 1 1479 83
	vmovdqu	2784(%rsp), %ymm8
	.loc 1 1480 2
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1480 30
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1480 47
	vmovdqu	2176(%rsp), %ymm8
	.loc 1 1480 58
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1481 2
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1481 19
	vmovdqu	4128(%rsp), %ymm8
	.loc 1 1481 30
	vpandn	%ymm14, %ymm8, %ymm8
	.loc 1 1481 58
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1481 75
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1482 2
	vmovdqu	4576(%rsp), %ymm10
	.loc 1 1482 14
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1482 42
	vpandn	4096(%rsp), %ymm6, %ymm8
	.loc 1 1482 72
	vmovdqu	%ymm5, 4096(%rsp)
	.loc 1 1482 83
	vmovdqu	3808(%rsp), %ymm5
	.loc 1 1483 2
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1483 30
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1483 47
	vpand	2944(%rsp), %ymm7, %ymm5
	.loc 1 1483 63
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1483 80
	vmovdqu	4256(%rsp), %ymm5
	.loc 1 1484 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1484 30
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1484 47
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1484 64
	vmovdqu	4736(%rsp), %ymm10
	.loc 1 1485 2
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1485 30
	vpor	1248(%rsp), %ymm6, %ymm5
	.loc 1 1485 47
	vmovdqu	%ymm8, 1248(%rsp)
	.loc 1 1485 58
	vmovdqu	1344(%rsp), %ymm8
	.loc 1 1485 69
	vpandn	%ymm12, %ymm8, %ymm8
	.loc 1 1486 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1486 19
	vpand	2336(%rsp), %ymm7, %ymm8
	.loc 1 1486 35
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1486 64
	vmovdqu	32(%rsp), %ymm5
	.loc 1 1487 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1487 30
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1487 47
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1487 76
	vmovdqu	3968(%rsp), %ymm8
	.loc 1 1488 2
	vpandn	%ymm13, %ymm8, %ymm8
	.loc 1 1488 30
	vpor	3616(%rsp), %ymm6, %ymm5
	.loc 1 1488 48
	vmovdqu	%ymm10, 3616(%rsp)
	.loc 1 1488 58
	vpand	672(%rsp), %ymm12, %ymm10
	.loc 1 1488 74
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1489 2
	vpand	2208(%rsp), %ymm7, %ymm10
	.loc 1 1489 18
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1489 47
	vmovdqu	1376(%rsp), %ymm5
	.loc 1 1489 58
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1490 2
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1490 19
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1490 48
	vmovdqu	288(%rsp), %ymm10
	.loc 1 1490 58
	vpandn	%ymm13, %ymm10, %ymm10
	.loc 1 1491 2
	vpor	544(%rsp), %ymm6, %ymm5
	.loc 1 1491 18
	vmovdqu	%ymm8, 544(%rsp)
	.loc 1 1491 28
	vpand	3680(%rsp), %ymm12, %ymm8
	.loc 1 1491 44
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1491 61
	vmovdqu	2080(%rsp), %ymm8
	.loc 1 1491 72
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1492 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1492 31
	vmovdqu	2720(%rsp), %ymm5
	.loc 1 1492 42
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1492 70
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1492 87
	vmovdqu	2112(%rsp), %ymm5
	.loc 1 1493 2
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1493 30
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1493 59
	vpandn	%ymm5, %ymm10, %ymm10
	.loc 1 1494 2
	vpand	1408(%rsp), %ymm13, %ymm8
	.loc 1 1494 18
	vpandn	4064(%rsp), %ymm6, %ymm5
	.loc 1 1494 47
	vmovdqu	%ymm4, 4064(%rsp)
	.loc 1 1494 57
	vmovdqu	3264(%rsp), %ymm4
	.loc 1 1494 68
	vpandn	%ymm12, %ymm4, %ymm4
	.loc 1 1495 2
	vpor	%ymm4, %ymm8, %ymm8
	.loc 1 1495 19
	vpand	2016(%rsp), %ymm7, %ymm4
	.loc 1 1495 35
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 1495 52
	vmovdqu	64(%rsp), %ymm4
	.loc 1 1495 63
	vpandn	%ymm14, %ymm4, %ymm4
	.loc 1 1496 2
	vpor	%ymm4, %ymm8, %ymm8
	.loc 1 1496 19
	vpandn	%ymm9, %ymm11, %ymm11
	.loc 1 1496 45
	vpor	%ymm11, %ymm5, %ymm5
	.loc 1 1496 61
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1496 78
	vmovdqu	1152(%rsp), %ymm11
	.loc 1 1497 2
	vpandn	%ymm13, %ymm11, %ymm11
	.loc 1 1497 28
	vpor	1984(%rsp), %ymm6, %ymm4
	.loc 1 1497 45
	vmovdqu	1024(%rsp), %ymm5
	.loc 1 1497 56
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1497 84
	vpor	%ymm5, %ymm11, %ymm11
	.loc 1 1498 2
	vmovdqu	3456(%rsp), %ymm5
	.loc 1 1498 13
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1498 41
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1498 70
	vpand	%ymm14, %ymm15, %ymm15
	.loc 1 1498 86
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 1499 2
	vpand	%ymm9, %ymm0, %ymm0
	.loc 1 1499 16
	vpandn	%ymm5, %ymm0, %ymm0
	.loc 1 1499 43
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 1499 69
	vpand	448(%rsp), %ymm13, %ymm13
	.loc 1 1499 83
	vpor	576(%rsp), %ymm6, %ymm0
	.loc 1 1500 2
	vpand	192(%rsp), %ymm12, %ymm15
	.loc 1 1500 18
	vpor	%ymm15, %ymm13, %ymm13
	.loc 1 1500 33
	vmovdqu	3104(%rsp), %ymm15
	.loc 1 1500 44
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1500 72
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1501 2
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1501 16
	vpor	%ymm3, %ymm13, %ymm13
	.loc 1 1501 30
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1501 56
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1502 2
	vpandn	%ymm2, %ymm13, %ymm13
	.loc 1 1502 28
	vpandn	%ymm6, %ymm7, %ymm0
	.loc 1 1502 55
	vpandn	%ymm0, %ymm9, %ymm2
	.loc 1 1502 81
	vpor	%ymm7, %ymm12, %ymm12
	.loc 1 1503 2
	vpor	%ymm9, %ymm14, %ymm14
	.loc 1 1503 16
	vpxor	%ymm10, %ymm1, %ymm0
	.loc 1 1503 31
	vpand	4064(%rsp), %ymm0, %ymm0
	.loc 1 1503 45
	vpxor	4064(%rsp), %ymm10, %ymm9
	.loc 1 1503 60
	vpxor	4896(%rsp), %ymm9, %ymm7
	.loc 1 1503 74
	vpxor	%ymm9, %ymm0, %ymm3
	.loc 1 1504 2
	vpxor	4864(%rsp), %ymm9, %ymm9
	.loc 1 1504 16
	vpor	4896(%rsp), %ymm9, %ymm9
	.loc 1 1504 30
	vpxor	%ymm9, %ymm0, %ymm0
	.loc 1 1504 44
	vpxor	3328(%rsp), %ymm7, %ymm9
	.loc 1 1504 58
	vpor	4928(%rsp), %ymm9, %ymm9
	.loc 1 1504 73
	vpxor	4928(%rsp), %ymm7, %ymm7
	.loc 1 1505 2
	vpxor	4992(%rsp), %ymm7, %ymm6
	.loc 1 1505 18
	vpxor	%ymm7, %ymm9, %ymm15
	.loc 1 1505 33
	vpxor	4960(%rsp), %ymm7, %ymm7
	.loc 1 1505 48
	vpandn	4992(%rsp), %ymm7, %ymm7
	.loc 1 1505 75
	vpxor	%ymm7, %ymm9, %ymm9
	.loc 1 1506 2
	vpxor	%ymm8, %ymm3, %ymm3
	.loc 1 1506 17
	vpandn	%ymm3, %ymm0, %ymm7
	.loc 1 1506 43
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1506 58
	vpxor	%ymm0, %ymm9, %ymm3
	.loc 1 1506 72
	vpxor	%ymm0, %ymm7, %ymm4
	.loc 1 1507 2
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1507 18
	vpandn	%ymm15, %ymm9, %ymm9
	.loc 1 1507 45
	vpxor	%ymm9, %ymm7, %ymm7
	.loc 1 1507 59
	vpxor	%ymm4, %ymm11, %ymm0
	.loc 1 1507 74
	vpandn	%ymm0, %ymm7, %ymm9
	.loc 1 1508 2
	vpxor	%ymm9, %ymm4, %ymm4
	.loc 1 1508 18
	vpxor	%ymm11, %ymm7, %ymm7
	.loc 1 1508 32
	vpor	%ymm4, %ymm13, %ymm13
	.loc 1 1508 47
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 1508 64
	vpandn	%ymm10, %ymm13, %ymm0
	.loc 1 1509 2
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 1509 18
	vpxor	%ymm3, %ymm8, %ymm8
	.loc 1 1509 34
	vpandn	%ymm8, %ymm13, %ymm0
	.loc 1 1509 61
	vpxor	%ymm0, %ymm3, %ymm3
	.loc 1 1509 75
	vpxor	%ymm7, %ymm11, %ymm11
	.loc 1 1510 2
	vpor	%ymm13, %ymm11, %ymm11
	.loc 1 1510 16
	vpxor	%ymm11, %ymm7, %ymm7
	.loc 1 1510 30
	vpxor	5024(%rsp), %ymm1, %ymm1
	.loc 1 1510 44
	vpor	%ymm13, %ymm1, %ymm1
	.loc 1 1510 58
	vpxor	5024(%rsp), %ymm1, %ymm1
	.loc 1 1510 72
	vmovdqu	4064(%rsp), %ymm0
	.loc 1 1510 81
	vpxor	5056(%rsp), %ymm0, %ymm0
	.loc 1 1511 2
	vpor	%ymm13, %ymm0, %ymm0
	.loc 1 1511 16
	vpxor	5056(%rsp), %ymm0, %ymm0
	.loc 1 1511 31
	vmovdqu	4864(%rsp), %ymm11
	.loc 1 1511 40
	vpxor	5088(%rsp), %ymm11, %ymm11
	.loc 1 1511 55
	vpor	%ymm13, %ymm11, %ymm11
	.loc 1 1511 69
	vpxor	5088(%rsp), %ymm11, %ymm11
	.loc 1 1511 84
	vmovdqu	4896(%rsp), %ymm9
	.loc 1 1512 2
	vpxor	4096(%rsp), %ymm9, %ymm9
	.loc 1 1512 17
	vpandn	%ymm9, %ymm13, %ymm10
	.loc 1 1512 44
	vpxor	4096(%rsp), %ymm10, %ymm10
	.loc 1 1512 61
	vmovdqu	3328(%rsp), %ymm9
	.loc 1 1512 70
	vpxor	1248(%rsp), %ymm9, %ymm9
	.loc 1 1513 2
	vpandn	%ymm9, %ymm13, %ymm15
	.loc 1 1513 29
	vpxor	1248(%rsp), %ymm15, %ymm15
	.loc 1 1513 46
	vmovdqu	4928(%rsp), %ymm9
	.loc 1 1513 56
	vpxor	3616(%rsp), %ymm9, %ymm9
	.loc 1 1513 70
	vpor	%ymm13, %ymm9, %ymm9
	.loc 1 1513 84
	vpxor	3616(%rsp), %ymm9, %ymm9
	.loc 1 1514 2
	vmovdqu	4960(%rsp), %ymm4
	.loc 1 1514 13
	vpxor	544(%rsp), %ymm4, %ymm4
	.loc 1 1514 29
	vpandn	%ymm4, %ymm13, %ymm8
	.loc 1 1514 57
	vpxor	544(%rsp), %ymm8, %ymm8
	.loc 1 1514 73
	vpxor	%ymm1, %ymm6, %ymm4
	.loc 1 1515 2
	vpand	%ymm0, %ymm4, %ymm4
	.loc 1 1515 18
	vpxor	%ymm0, %ymm6, %ymm5
	.loc 1 1515 34
	vmovdqu	%ymm14, 544(%rsp)
	.loc 1 1515 43
	vpxor	%ymm5, %ymm10, %ymm14
	.loc 1 1515 59
	vmovdqu	%ymm12, 4960(%rsp)
	.loc 1 1515 68
	vpxor	%ymm5, %ymm4, %ymm12
	.loc 1 1515 84
	vpxor	%ymm11, %ymm5, %ymm5
	.loc 1 1516 2
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1516 19
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1516 36
	vpxor	%ymm12, %ymm3, %ymm10
	.loc 1 1516 51
	vpandn	%ymm4, %ymm10, %ymm10
	.loc 1 1516 80
	vpxor	%ymm10, %ymm12, %ymm12
	.loc 1 1517 2
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1517 18
	vpor	%ymm12, %ymm7, %ymm7
	.loc 1 1517 32
	vpxor	%ymm14, %ymm6, %ymm6
	.loc 1 1517 48
	vpor	%ymm7, %ymm6, %ymm6
	.loc 1 1517 64
	vpxor	%ymm6, %ymm14, %ymm14
	.loc 1 1517 79
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1518 2
	vpandn	%ymm3, %ymm7, %ymm12
	.loc 1 1518 28
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 1518 44
	vpxor	%ymm15, %ymm1, %ymm1
	.loc 1 1518 59
	vpandn	%ymm1, %ymm7, %ymm12
	.loc 1 1518 85
	vpxor	%ymm12, %ymm15, %ymm15
	.loc 1 1519 2
	vpxor	%ymm9, %ymm0, %ymm0
	.loc 1 1519 16
	vpor	%ymm7, %ymm0, %ymm0
	.loc 1 1519 30
	vpxor	%ymm0, %ymm9, %ymm9
	.loc 1 1519 44
	vpxor	%ymm8, %ymm11, %ymm11
	.loc 1 1519 59
	vpandn	%ymm11, %ymm7, %ymm0
	.loc 1 1519 85
	vpxor	%ymm0, %ymm8, %ymm8
	.loc 1 1520 2
	vpxor	%ymm15, %ymm14, %ymm0
	.loc 1 1520 17
	vpor	%ymm9, %ymm0, %ymm0
	.loc 1 1520 31
	vpxor	%ymm15, %ymm0, %ymm0
	.loc 1 1520 46
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1520 60
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1520 87
	vpxor	%ymm9, %ymm14, %ymm14
	.loc 1 1521 2
	vpandn	%ymm0, %ymm14, %ymm14
	.loc 1 1521 28
	vpxor	%ymm14, %ymm9, %ymm9
	.loc 1 1521 42
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1521 59
	vpandn	%ymm0, %ymm15, %ymm15
	.loc 1 1522 2
	vpxor	%ymm15, %ymm8, %ymm8
	.loc 1 1522 19
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1522 47
	vmovdqu	1056(%rsp), %ymm12
	.loc 1 1522 56
	vpor	%ymm12, %ymm8, %ymm8
	.loc 1 1522 72
	vpor	%ymm12, %ymm0, %ymm0
	.loc 1 1523 2
	vpandn	%ymm7, %ymm12, %ymm11
	.loc 1 1523 28
	vmovdqu	%ymm11, 64(%rsi)
	.loc 1 1523 54
	vpandn	%ymm13, %ymm12, %ymm11
	.loc 1 1524 2
	vmovdqu	%ymm11, 96(%rsi)
	.loc 1 1524 28
	vpor	%ymm12, %ymm2, %ymm2
	.loc 1 1524 42
	vpandn	4960(%rsp), %ymm12, %ymm11
	.loc 1 1524 68
	vmovdqu	%ymm11, 160(%rsi)
	.loc 1 1525 2
	vpandn	544(%rsp), %ymm12, %ymm12
	.loc 1 1525 28
	vmovdqu	%ymm12, 192(%rsi)
	.loc 1 1525 55
	vpxor	glob_data + 0(%rip), %ymm8, %ymm8
	.loc 1 1526 2
	vmovdqu	%ymm8, (%rsi)
	.loc 1 1526 28
	vpxor	glob_data + 0(%rip), %ymm0, %ymm0
	.loc 1 1526 68
	vmovdqu	%ymm0, 32(%rsi)
	.loc 1 1527 2
	vpxor	glob_data + 0(%rip), %ymm2, %ymm2
	.loc 1 1527 42
	vmovdqu	%ymm2, 128(%rsi)
	.loc 1 1527 68
	movq	%r10, %rsp
	ret
	.type	gaussct_jasmin_bliss128_portable, %function
gaussct_jasmin_bliss128_portable:
	.loc 1 691 0
	movq	%rsp, %rax
	.loc 1 691 0
	leaq	-1360(%rsp), %rsp
	.loc 1 691 0
	andq	$-8, %rsp
	.loc 1 691 0
	movq	%rbx, 1304(%rsp)
	.loc 1 691 0
	movq	%rbp, 1312(%rsp)
	.loc 1 691 0
	movq	%r12, 1320(%rsp)
	.loc 1 691 0
	movq	%r13, 1328(%rsp)
	.loc 1 691 0
	movq	%r14, 1336(%rsp)
	.loc 1 691 0
	movq	%r15, 1344(%rsp)
	.loc 1 691 0
	movq	%rax, 1352(%rsp)
	.loc 1 694 2
	lfence
	.loc 1 694 2
	movq	$0, %rax
	.loc 1 695 2
	movq	$0, %rax
	.loc 1 696 2
	jmp 	Lgaussct_jasmin_bliss128_portable$1
	.loc 1 696 2
Lgaussct_jasmin_bliss128_portable$2:
	.loc 1 22 2
	movq	(%rdi), %rbp
	.loc 1 22 34
	andq	64(%rdi), %rbp
	.loc 1 22 59
	movq	32(%rdi), %r14
	.loc 1 23 2
	andq	96(%rdi), %r14
	.loc 1 23 27
	andq	128(%rdi), %rbp
	.loc 1 23 53
	andq	160(%rdi), %r14
	.loc 1 24 2
	andq	192(%rdi), %rbp
	.loc 1 24 28
	andq	224(%rdi), %r14
	.loc 1 24 54
	andq	256(%rdi), %rbp
	.loc 1 25 2
	andq	288(%rdi), %r14
	.loc 1 25 28
	andq	%r14, %rbp
	.loc 1 25 38
	movq	384(%rdi), %rdx
	.loc 1 25 63
	movq	%rdx, %rcx
	.loc 1 25 72
	orq 	416(%rdi), %rcx
	.loc 1 26 2
	andq	352(%rdi), %rcx
	.loc 1 26 28
	andq	320(%rdi), %rcx
	.loc 1 26 54
	andq	%rbp, %rcx
	.loc 1 26 73
	andq	320(%rdi), %rdx
	.loc 1 27 2
	movq	352(%rdi), %r8
	.loc 1 27 36
	andq	416(%rdi), %r8
	.loc 1 27 62
	andq	448(%rdi), %rdx
	.loc 1 28 2
	andq	480(%rdi), %r8
	.loc 1 28 28
	andq	512(%rdi), %rdx
	.loc 1 28 54
	andq	544(%rdi), %r8
	.loc 1 29 2
	andq	576(%rdi), %rdx
	.loc 1 29 28
	andq	608(%rdi), %r8
	.loc 1 29 54
	andq	640(%rdi), %rdx
	.loc 1 30 2
	andq	672(%rdi), %r8
	.loc 1 30 28
	andq	704(%rdi), %rdx
	.loc 1 30 54
	andq	736(%rdi), %r8
	.loc 1 31 2
	andq	768(%rdi), %rdx
	.loc 1 31 28
	andq	800(%rdi), %r8
	.loc 1 31 54
	andq	%r8, %rdx
	.loc 1 31 64
	andq	%rdx, %rbp
	.loc 1 31 74
	movq	960(%rdi), %rdx
	.loc 1 32 2
	movq	%rdx, %r9
	.loc 1 32 11
	orq 	992(%rdi), %r9
	.loc 1 32 37
	andq	928(%rdi), %r9
	.loc 1 32 63
	andq	896(%rdi), %r9
	.loc 1 33 2
	orq 	864(%rdi), %r9
	.loc 1 33 28
	andq	832(%rdi), %r9
	.loc 1 33 54
	andq	%rbp, %r9
	.loc 1 33 64
	movq	832(%rdi), %rbx
	.loc 1 33 89
	movq	%rbx, %r11
	.loc 1 34 2
	andq	896(%rdi), %r11
	.loc 1 34 28
	movq	864(%rdi), %r8
	.loc 1 34 65
	andq	928(%rdi), %r8
	.loc 1 35 2
	andq	%rdx, %r11
	.loc 1 35 12
	andq	992(%rdi), %r8
	.loc 1 35 39
	andq	1024(%rdi), %r11
	.loc 1 35 66
	andq	1056(%rdi), %r8
	.loc 1 36 2
	andq	1088(%rdi), %r11
	.loc 1 36 29
	andq	1120(%rdi), %r8
	.loc 1 36 57
	andq	1152(%rdi), %r11
	.loc 1 37 2
	andq	1184(%rdi), %r8
	.loc 1 37 30
	andq	1216(%rdi), %r11
	.loc 1 37 57
	andq	1248(%rdi), %r8
	.loc 1 38 2
	andq	1280(%rdi), %r11
	.loc 1 38 29
	andq	1312(%rdi), %r8
	.loc 1 38 57
	andq	%r8, %r11
	.loc 1 38 68
	andq	%r11, %rbp
	.loc 1 39 2
	movq	1376(%rdi), %rdx
	.loc 1 39 28
	movq	%rdx, %r10
	.loc 1 39 38
	orq 	1408(%rdi), %r10
	.loc 1 39 66
	andq	1344(%rdi), %r10
	.loc 1 40 2
	andq	%rbp, %r10
	.loc 1 40 13
	movq	1344(%rdi), %r14
	.loc 1 40 48
	andq	1408(%rdi), %r14
	.loc 1 41 2
	andq	1440(%rdi), %rdx
	.loc 1 41 29
	andq	1472(%rdi), %r14
	.loc 1 41 56
	andq	1504(%rdi), %rdx
	.loc 1 42 2
	andq	1536(%rdi), %r14
	.loc 1 42 29
	andq	1568(%rdi), %rdx
	.loc 1 42 56
	andq	1600(%rdi), %r14
	.loc 1 43 2
	andq	1632(%rdi), %rdx
	.loc 1 43 29
	andq	1664(%rdi), %r14
	.loc 1 43 56
	andq	1696(%rdi), %rdx
	.loc 1 44 2
	andq	1728(%rdi), %r14
	.loc 1 44 29
	andq	1760(%rdi), %rdx
	.loc 1 44 56
	andq	1792(%rdi), %r14
	.loc 1 45 2
	andq	1824(%rdi), %rdx
	.loc 1 45 29
	andq	%rdx, %r14
	.loc 1 45 39
	andq	%r14, %rbp
	.loc 1 45 49
	movq	1984(%rdi), %r11
	.loc 1 45 75
	movq	%r11, %r15
	.loc 1 46 2
	orq 	2016(%rdi), %r15
	.loc 1 46 29
	orq 	1952(%rdi), %r15
	.loc 1 46 56
	orq 	1920(%rdi), %r15
	.loc 1 47 2
	orq 	1888(%rdi), %r15
	.loc 1 47 29
	andq	1856(%rdi), %r15
	.loc 1 47 56
	andq	%rbp, %r15
	.loc 1 47 66
	movq	1856(%rdi), %rdx
	.loc 1 48 2
	andq	1920(%rdi), %rdx
	.loc 1 48 29
	movq	1888(%rdi), %r8
	.loc 1 48 66
	andq	1952(%rdi), %r8
	.loc 1 49 2
	andq	%r11, %rdx
	.loc 1 49 12
	andq	2016(%rdi), %r8
	.loc 1 49 39
	andq	2048(%rdi), %rdx
	.loc 1 49 66
	andq	2080(%rdi), %r8
	.loc 1 50 2
	andq	2112(%rdi), %rdx
	.loc 1 50 29
	andq	2144(%rdi), %r8
	.loc 1 50 56
	andq	2176(%rdi), %rdx
	.loc 1 51 2
	andq	2208(%rdi), %r8
	.loc 1 51 29
	andq	2240(%rdi), %rdx
	.loc 1 51 56
	andq	2272(%rdi), %r8
	.loc 1 52 2
	andq	2304(%rdi), %rdx
	.loc 1 52 29
	andq	2336(%rdi), %r8
	.loc 1 52 56
	andq	%r8, %rdx
	.loc 1 52 66
	andq	%rdx, %rbp
	.loc 1 52 76
	movq	%rbp, %r13
	.loc 1 53 2
	andq	2368(%rdi), %r13
	.loc 1 53 29
	movq	2368(%rdi), %rdx
	.loc 1 53 64
	andq	2432(%rdi), %rdx
	.loc 1 54 2
	movq	2400(%rdi), %r8
	.loc 1 54 39
	andq	2464(%rdi), %r8
	.loc 1 54 66
	andq	2496(%rdi), %rdx
	.loc 1 55 2
	andq	2528(%rdi), %r8
	.loc 1 55 29
	andq	2560(%rdi), %rdx
	.loc 1 55 56
	andq	2592(%rdi), %r8
	.loc 1 56 2
	andq	2624(%rdi), %rdx
	.loc 1 56 29
	andq	2656(%rdi), %r8
	.loc 1 56 56
	andq	2688(%rdi), %rdx
	.loc 1 57 2
	andq	2720(%rdi), %r8
	.loc 1 57 29
	andq	2752(%rdi), %rdx
	.loc 1 57 56
	andq	2784(%rdi), %r8
	.loc 1 58 2
	andq	2816(%rdi), %rdx
	.loc 1 58 29
	andq	2848(%rdi), %r8
	.loc 1 58 56
	andq	%r8, %rdx
	.loc 1 58 66
	andq	%rdx, %rbp
	.loc 1 59 2
	movq	3008(%rdi), %r11
	.loc 1 59 28
	movq	%r11, %r12
	.loc 1 59 37
	orq 	3040(%rdi), %r12
	.loc 1 59 64
	andq	2976(%rdi), %r12
	.loc 1 60 2
	andq	2944(%rdi), %r12
	.loc 1 60 29
	andq	2912(%rdi), %r12
	.loc 1 60 56
	orq 	2880(%rdi), %r12
	.loc 1 60 83
	andq	%rbp, %r12
	.loc 1 61 2
	movq	2880(%rdi), %rdx
	.loc 1 61 39
	andq	2944(%rdi), %rdx
	.loc 1 61 66
	movq	2912(%rdi), %r8
	.loc 1 62 12
	andq	2976(%rdi), %r8
	.loc 1 62 39
	andq	%r11, %rdx
	.loc 1 62 49
	andq	3040(%rdi), %r8
	.loc 1 63 2
	andq	3072(%rdi), %rdx
	.loc 1 63 29
	andq	3104(%rdi), %r8
	.loc 1 63 56
	andq	3136(%rdi), %rdx
	.loc 1 64 2
	andq	3168(%rdi), %r8
	.loc 1 64 29
	andq	3200(%rdi), %rdx
	.loc 1 64 56
	andq	3232(%rdi), %r8
	.loc 1 65 2
	andq	3264(%rdi), %rdx
	.loc 1 65 29
	andq	3296(%rdi), %r8
	.loc 1 65 56
	andq	3328(%rdi), %rdx
	.loc 1 66 2
	andq	3360(%rdi), %r8
	.loc 1 66 29
	andq	%r8, %rdx
	.loc 1 66 39
	andq	%rdx, %rbp
	.loc 1 66 49
	movq	3520(%rdi), %r8
	.loc 1 67 2
	andq	3552(%rdi), %r8
	.loc 1 67 29
	andq	3488(%rdi), %r8
	.loc 1 67 56
	orq 	3456(%rdi), %r8
	.loc 1 68 2
	andq	3424(%rdi), %r8
	.loc 1 68 29
	orq 	3392(%rdi), %r8
	.loc 1 68 56
	andq	%r8, %rbp
	.loc 1 68 66
	movq	%rcx, %rdx
	.loc 1 68 75
	xorq	%r9, %rdx
	.loc 1 68 85
	movq	%r9, %r14
	.loc 1 69 2
	xorq	%r10, %r14
	.loc 1 69 13
	movq	%r10, %r11
	.loc 1 69 23
	xorq	%r15, %r11
	.loc 1 69 33
	movq	%r15, %r8
	.loc 1 69 43
	xorq	%r13, %r8
	.loc 1 69 54
	movq	%r8, (%rsp)
	.loc 1 69 64
	movq	%r13, %r8
	.loc 1 69 74
	xorq	%r12, %r8
	.loc 1 69 85
	movq	%r8, 8(%rsp)
	.loc 1 70 2
	movq	%r12, %r8
	.loc 1 70 12
	xorq	%rbp, %r8
	.loc 1 70 23
	xorq	%r15, %r9
	.loc 1 70 33
	xorq	%r12, %r9
	.loc 1 70 43
	xorq	%rdx, %r10
	.loc 1 70 54
	xorq	%r15, %r10
	.loc 1 70 65
	xorq	%r10, %r13
	.loc 1 70 76
	xorq	%r13, %r12
	.loc 1 70 86
	xorq	%rbp, %r12
	.loc 1 71 2
	movq	%rdx, %r10
	.loc 1 71 11
	andq	320(%rdi), %r10
	.loc 1 71 47
	andq	%r14, %rbx
	.loc 1 71 58
	notq	%rbx
	.loc 1 71 70
	andq	%rcx, %rbx
	.loc 1 71 81
	movq	%r15, 16(%rsp)
	.loc 1 71 90
	movq	%r11, %r15
	.loc 1 72 2
	andq	1344(%rdi), %r15
	.loc 1 72 29
	orq 	%r15, %r10
	.loc 1 72 39
	movq	1856(%rdi), %r15
	.loc 1 72 65
	movq	%r9, 24(%rsp)
	.loc 1 72 74
	movq	(%rsp), %r9
	.loc 1 72 83
	movq	%r12, (%rsp)
	.loc 1 72 92
	movq	%r15, %r12
	.loc 1 73 2
	andq	%r9, %r12
	.loc 1 73 12
	notq	%r12
	.loc 1 73 22
	andq	%rbx, %r12
	.loc 1 73 33
	movq	2368(%rdi), %r15
	.loc 1 73 60
	movq	8(%rsp), %rbx
	.loc 1 73 69
	movq	%r15, %r13
	.loc 1 73 79
	andq	%rbx, %r13
	.loc 1 73 89
	orq 	%r13, %r10
	.loc 1 74 2
	movq	%r8, %r13
	.loc 1 74 12
	andq	2880(%rdi), %r13
	.loc 1 74 39
	notq	%r13
	.loc 1 74 49
	andq	%r12, %r13
	.loc 1 74 59
	movq	%rbp, %r12
	.loc 1 74 68
	andq	3392(%rdi), %r12
	.loc 1 75 2
	orq 	%r12, %r10
	.loc 1 75 12
	notq	%r10
	.loc 1 75 22
	andq	%r13, %r10
	.loc 1 75 32
	movq	%rdx, %r13
	.loc 1 75 41
	andq	352(%rdi), %r13
	.loc 1 75 67
	movq	%r14, %r12
	.loc 1 76 2
	andq	864(%rdi), %r12
	.loc 1 76 28
	notq	%r12
	.loc 1 76 38
	andq	%rcx, %r12
	.loc 1 76 48
	movq	%r10, 8(%rsp)
	.loc 1 76 57
	movq	%r11, %r10
	.loc 1 76 66
	andq	1376(%rdi), %r10
	.loc 1 77 2
	orq 	%r10, %r13
	.loc 1 77 12
	movq	%r9, %r10
	.loc 1 77 21
	andq	1888(%rdi), %r10
	.loc 1 77 48
	notq	%r10
	.loc 1 77 58
	andq	%r12, %r10
	.loc 1 77 68
	movq	%rbx, %r12
	.loc 1 78 2
	andq	2400(%rdi), %r12
	.loc 1 78 29
	orq 	%r12, %r13
	.loc 1 78 39
	movq	%r8, %r12
	.loc 1 78 49
	andq	2912(%rdi), %r12
	.loc 1 78 76
	notq	%r12
	.loc 1 78 86
	andq	%r10, %r12
	.loc 1 79 2
	movq	%rbp, %r10
	.loc 1 79 11
	andq	3424(%rdi), %r10
	.loc 1 79 38
	orq 	%r10, %r13
	.loc 1 79 48
	notq	%r13
	.loc 1 79 58
	andq	%r12, %r13
	.loc 1 79 68
	movq	%rdx, %r10
	.loc 1 80 2
	andq	384(%rdi), %r10
	.loc 1 80 28
	movq	%r14, %r12
	.loc 1 80 37
	andq	896(%rdi), %r12
	.loc 1 80 63
	notq	%r12
	.loc 1 80 73
	andq	%rcx, %r12
	.loc 1 80 83
	movq	%r13, 32(%rsp)
	.loc 1 80 92
	movq	%r11, %r13
	.loc 1 81 2
	andq	1408(%rdi), %r13
	.loc 1 81 29
	orq 	%r13, %r10
	.loc 1 81 39
	movq	%r9, %r13
	.loc 1 81 48
	andq	1920(%rdi), %r13
	.loc 1 81 75
	notq	%r13
	.loc 1 81 85
	andq	%r12, %r13
	.loc 1 82 2
	movq	%rbx, %r12
	.loc 1 82 11
	andq	2432(%rdi), %r12
	.loc 1 82 38
	orq 	%r12, %r10
	.loc 1 82 48
	movq	%r8, %r12
	.loc 1 82 58
	andq	2944(%rdi), %r12
	.loc 1 82 85
	notq	%r12
	.loc 1 83 2
	andq	%r13, %r12
	.loc 1 83 12
	movq	%rbp, %r13
	.loc 1 83 21
	andq	3456(%rdi), %r13
	.loc 1 83 48
	orq 	%r13, %r10
	.loc 1 83 58
	notq	%r10
	.loc 1 83 68
	andq	%r12, %r10
	.loc 1 83 78
	movq	%rdx, %r13
	.loc 1 84 2
	andq	416(%rdi), %r13
	.loc 1 84 28
	movq	%r14, %r12
	.loc 1 84 37
	andq	928(%rdi), %r12
	.loc 1 84 63
	notq	%r12
	.loc 1 84 73
	andq	%rcx, %r12
	.loc 1 84 83
	movq	%r10, 40(%rsp)
	.loc 1 84 92
	movq	%r11, %r10
	.loc 1 85 2
	andq	1440(%rdi), %r10
	.loc 1 85 29
	orq 	%r10, %r13
	.loc 1 85 39
	movq	%r9, %r10
	.loc 1 85 48
	andq	1952(%rdi), %r10
	.loc 1 85 75
	notq	%r10
	.loc 1 85 85
	andq	%r12, %r10
	.loc 1 86 2
	movq	%rbx, %r12
	.loc 1 86 11
	andq	2464(%rdi), %r12
	.loc 1 86 38
	orq 	%r12, %r13
	.loc 1 86 48
	movq	%r8, %r12
	.loc 1 86 58
	andq	2976(%rdi), %r12
	.loc 1 86 85
	notq	%r12
	.loc 1 87 2
	andq	%r10, %r12
	.loc 1 87 12
	movq	%rbp, %r10
	.loc 1 87 21
	andq	3488(%rdi), %r10
	.loc 1 87 48
	orq 	%r10, %r13
	.loc 1 87 58
	notq	%r13
	.loc 1 87 68
	andq	%r12, %r13
	.loc 1 87 78
	movq	%rdx, %r10
	.loc 1 88 2
	andq	448(%rdi), %r10
	.loc 1 88 28
	movq	%r14, %r12
	.loc 1 88 37
	andq	960(%rdi), %r12
	.loc 1 88 63
	notq	%r12
	.loc 1 88 73
	andq	%rcx, %r12
	.loc 1 88 83
	movq	%r13, 48(%rsp)
	.loc 1 88 92
	movq	%r11, %r13
	.loc 1 89 2
	andq	1472(%rdi), %r13
	.loc 1 89 29
	orq 	%r13, %r10
	.loc 1 89 39
	movq	%r9, %r13
	.loc 1 89 48
	andq	1984(%rdi), %r13
	.loc 1 89 75
	notq	%r13
	.loc 1 89 85
	andq	%r12, %r13
	.loc 1 90 2
	movq	%rbx, %r12
	.loc 1 90 11
	andq	2496(%rdi), %r12
	.loc 1 90 38
	orq 	%r12, %r10
	.loc 1 90 48
	movq	%r8, %r12
	.loc 1 90 58
	andq	3008(%rdi), %r12
	.loc 1 90 85
	notq	%r12
	.loc 1 91 2
	andq	%r13, %r12
	.loc 1 91 12
	movq	%rbp, %r13
	.loc 1 91 21
	andq	3520(%rdi), %r13
	.loc 1 91 48
	orq 	%r13, %r10
	.loc 1 91 58
	notq	%r10
	.loc 1 91 68
	andq	%r12, %r10
	.loc 1 91 78
	movq	%rdx, %r13
	.loc 1 92 2
	andq	480(%rdi), %r13
	.loc 1 92 28
	movq	%r14, %r12
	.loc 1 92 37
	andq	992(%rdi), %r12
	.loc 1 92 63
	notq	%r12
	.loc 1 92 73
	andq	%rcx, %r12
	.loc 1 92 83
	movq	%r10, 56(%rsp)
	.loc 1 92 92
	movq	%r11, %r10
	.loc 1 93 2
	andq	1504(%rdi), %r10
	.loc 1 93 29
	orq 	%r10, %r13
	.loc 1 93 39
	movq	%r9, %r10
	.loc 1 93 48
	andq	2016(%rdi), %r10
	.loc 1 93 75
	notq	%r10
	.loc 1 93 85
	andq	%r12, %r10
	.loc 1 94 2
	movq	%rbx, %r12
	.loc 1 94 11
	andq	2528(%rdi), %r12
	.loc 1 94 38
	orq 	%r12, %r13
	.loc 1 94 48
	movq	%r8, %r12
	.loc 1 94 58
	andq	3040(%rdi), %r12
	.loc 1 94 85
	notq	%r12
	.loc 1 95 2
	andq	%r10, %r12
	.loc 1 95 12
	movq	%rbp, %r10
	.loc 1 95 21
	andq	3552(%rdi), %r10
	.loc 1 95 48
	orq 	%r10, %r13
	.loc 1 95 58
	notq	%r13
	.loc 1 95 68
	andq	%r12, %r13
	.loc 1 95 78
	movq	%rcx, %r10
	.loc 1 95 87
	notq	%r10
	.loc 1 96 2
	andq	(%rdi), %r10
	.loc 1 96 26
	movq	%rdx, %r12
	.loc 1 96 35
	andq	512(%rdi), %r12
	.loc 1 96 61
	movq	%r13, 64(%rsp)
	.loc 1 96 71
	movq	%r14, %r13
	.loc 1 97 2
	andq	1024(%rdi), %r13
	.loc 1 97 29
	orq 	%r13, %r10
	.loc 1 97 39
	movq	%r11, %r13
	.loc 1 97 48
	andq	1536(%rdi), %r13
	.loc 1 97 75
	orq 	%r13, %r12
	.loc 1 97 85
	movq	%r9, %r13
	.loc 1 98 2
	andq	2048(%rdi), %r13
	.loc 1 98 29
	orq 	%r13, %r10
	.loc 1 98 39
	movq	%rbx, %r13
	.loc 1 98 48
	andq	2560(%rdi), %r13
	.loc 1 98 75
	orq 	%r13, %r12
	.loc 1 98 85
	movq	%r8, %r13
	.loc 1 99 2
	andq	3072(%rdi), %r13
	.loc 1 99 29
	orq 	%r13, %r10
	.loc 1 99 39
	movq	%rbp, %r13
	.loc 1 99 48
	andq	3584(%rdi), %r13
	.loc 1 99 75
	orq 	%r13, %r12
	.loc 1 99 85
	orq 	%r12, %r10
	.loc 1 100 2
	movq	%rcx, %r13
	.loc 1 100 11
	notq	%r13
	.loc 1 100 21
	andq	32(%rdi), %r13
	.loc 1 100 46
	movq	%rdx, %r12
	.loc 1 100 55
	andq	544(%rdi), %r12
	.loc 1 100 81
	movq	%r10, 72(%rsp)
	.loc 1 100 91
	movq	%r14, %r10
	.loc 1 101 2
	andq	1056(%rdi), %r10
	.loc 1 101 29
	orq 	%r10, %r13
	.loc 1 101 39
	movq	%r11, %r10
	.loc 1 101 48
	andq	1568(%rdi), %r10
	.loc 1 101 75
	orq 	%r10, %r12
	.loc 1 101 85
	movq	%r9, %r10
	.loc 1 102 2
	andq	2080(%rdi), %r10
	.loc 1 102 29
	orq 	%r10, %r13
	.loc 1 102 39
	movq	%rbx, %r10
	.loc 1 102 48
	andq	2592(%rdi), %r10
	.loc 1 102 75
	orq 	%r10, %r12
	.loc 1 102 85
	movq	%r8, %r10
	.loc 1 103 2
	andq	3104(%rdi), %r10
	.loc 1 103 29
	orq 	%r10, %r13
	.loc 1 103 39
	movq	%rbp, %r10
	.loc 1 103 48
	andq	3616(%rdi), %r10
	.loc 1 103 75
	orq 	%r10, %r12
	.loc 1 103 85
	orq 	%r12, %r13
	.loc 1 104 2
	movq	%rcx, %r10
	.loc 1 104 11
	notq	%r10
	.loc 1 104 21
	andq	64(%rdi), %r10
	.loc 1 104 46
	movq	%rdx, %r12
	.loc 1 104 55
	andq	576(%rdi), %r12
	.loc 1 104 81
	movq	%r13, 80(%rsp)
	.loc 1 104 91
	movq	%r14, %r13
	.loc 1 105 2
	andq	1088(%rdi), %r13
	.loc 1 105 29
	orq 	%r13, %r10
	.loc 1 105 39
	movq	%r11, %r13
	.loc 1 105 48
	andq	1600(%rdi), %r13
	.loc 1 105 75
	orq 	%r13, %r12
	.loc 1 105 85
	movq	%r9, %r13
	.loc 1 106 2
	andq	2112(%rdi), %r13
	.loc 1 106 29
	orq 	%r13, %r10
	.loc 1 106 39
	movq	%rbx, %r13
	.loc 1 106 48
	andq	2624(%rdi), %r13
	.loc 1 106 75
	orq 	%r13, %r12
	.loc 1 106 85
	movq	%r8, %r13
	.loc 1 107 2
	andq	3136(%rdi), %r13
	.loc 1 107 29
	orq 	%r13, %r10
	.loc 1 107 39
	movq	%rbp, %r13
	.loc 1 107 48
	andq	3648(%rdi), %r13
	.loc 1 107 75
	orq 	%r13, %r12
	.loc 1 107 85
	orq 	%r12, %r10
	.loc 1 108 2
	movq	%rcx, %r13
	.loc 1 108 11
	notq	%r13
	.loc 1 108 21
	andq	96(%rdi), %r13
	.loc 1 108 46
	movq	%rdx, %r12
	.loc 1 108 55
	andq	608(%rdi), %r12
	.loc 1 108 81
	movq	%r10, 88(%rsp)
	.loc 1 108 91
	movq	%r14, %r10
	.loc 1 109 2
	andq	1120(%rdi), %r10
	.loc 1 109 29
	orq 	%r10, %r13
	.loc 1 109 39
	movq	%r11, %r10
	.loc 1 109 48
	andq	1632(%rdi), %r10
	.loc 1 109 75
	orq 	%r10, %r12
	.loc 1 109 85
	movq	%r9, %r10
	.loc 1 110 2
	andq	2144(%rdi), %r10
	.loc 1 110 29
	orq 	%r10, %r13
	.loc 1 110 39
	movq	%rbx, %r10
	.loc 1 110 48
	andq	2656(%rdi), %r10
	.loc 1 110 75
	orq 	%r10, %r12
	.loc 1 110 85
	movq	%r8, %r10
	.loc 1 111 2
	andq	3168(%rdi), %r10
	.loc 1 111 29
	orq 	%r10, %r13
	.loc 1 111 39
	movq	%rbp, %r10
	.loc 1 111 48
	andq	3680(%rdi), %r10
	.loc 1 111 75
	orq 	%r10, %r12
	.loc 1 111 85
	orq 	%r12, %r13
	.loc 1 112 2
	movq	%rcx, %r10
	.loc 1 112 11
	notq	%r10
	.loc 1 112 21
	andq	128(%rdi), %r10
	.loc 1 112 47
	movq	%rdx, %r12
	.loc 1 112 56
	andq	640(%rdi), %r12
	.loc 1 112 82
	movq	%r13, 96(%rsp)
	.loc 1 112 92
	movq	%r14, %r13
	.loc 1 113 2
	andq	1152(%rdi), %r13
	.loc 1 113 29
	orq 	%r13, %r10
	.loc 1 113 39
	movq	%r11, %r13
	.loc 1 113 48
	andq	1664(%rdi), %r13
	.loc 1 113 75
	orq 	%r13, %r12
	.loc 1 113 85
	movq	%r9, %r13
	.loc 1 114 2
	andq	2176(%rdi), %r13
	.loc 1 114 29
	orq 	%r13, %r10
	.loc 1 114 39
	movq	%rbx, %r13
	.loc 1 114 48
	andq	2688(%rdi), %r13
	.loc 1 114 75
	orq 	%r13, %r12
	.loc 1 114 85
	movq	%r8, %r13
	.loc 1 115 2
	andq	3200(%rdi), %r13
	.loc 1 115 29
	orq 	%r13, %r10
	.loc 1 115 39
	movq	%rbp, %r13
	.loc 1 115 48
	andq	3712(%rdi), %r13
	.loc 1 115 75
	orq 	%r13, %r12
	.loc 1 115 85
	orq 	%r12, %r10
	.loc 1 116 2
	movq	%rcx, %r13
	.loc 1 116 11
	notq	%r13
	.loc 1 116 21
	andq	160(%rdi), %r13
	.loc 1 116 47
	movq	%rdx, %r12
	.loc 1 116 56
	andq	672(%rdi), %r12
	.loc 1 116 82
	movq	%r10, 104(%rsp)
	.loc 1 116 92
	movq	%r14, %r10
	.loc 1 117 2
	andq	1184(%rdi), %r10
	.loc 1 117 29
	orq 	%r10, %r13
	.loc 1 117 39
	movq	%r11, %r10
	.loc 1 117 48
	andq	1696(%rdi), %r10
	.loc 1 117 75
	orq 	%r10, %r12
	.loc 1 117 85
	movq	%r9, %r10
	.loc 1 118 2
	andq	2208(%rdi), %r10
	.loc 1 118 29
	orq 	%r10, %r13
	.loc 1 118 39
	movq	%rbx, %r10
	.loc 1 118 48
	andq	2720(%rdi), %r10
	.loc 1 118 75
	orq 	%r10, %r12
	.loc 1 118 85
	movq	%r8, %r10
	.loc 1 119 2
	andq	3232(%rdi), %r10
	.loc 1 119 29
	orq 	%r10, %r13
	.loc 1 119 39
	movq	%rbp, %r10
	.loc 1 119 48
	andq	3744(%rdi), %r10
	.loc 1 119 75
	orq 	%r10, %r12
	.loc 1 119 85
	orq 	%r12, %r13
	.loc 1 120 2
	movq	%rcx, %r10
	.loc 1 120 11
	notq	%r10
	.loc 1 120 21
	andq	192(%rdi), %r10
	.loc 1 120 47
	movq	%rdx, %r12
	.loc 1 120 56
	andq	704(%rdi), %r12
	.loc 1 120 82
	movq	%r13, 112(%rsp)
	.loc 1 120 92
	movq	%r14, %r13
	.loc 1 121 2
	andq	1216(%rdi), %r13
	.loc 1 121 29
	orq 	%r13, %r10
	.loc 1 121 39
	movq	%r11, %r13
	.loc 1 121 48
	andq	1728(%rdi), %r13
	.loc 1 121 75
	orq 	%r13, %r12
	.loc 1 121 85
	movq	%r9, %r13
	.loc 1 122 2
	andq	2240(%rdi), %r13
	.loc 1 122 29
	orq 	%r13, %r10
	.loc 1 122 39
	movq	%rbx, %r13
	.loc 1 122 48
	andq	2752(%rdi), %r13
	.loc 1 122 75
	orq 	%r13, %r12
	.loc 1 122 85
	movq	%r8, %r13
	.loc 1 123 2
	andq	3264(%rdi), %r13
	.loc 1 123 29
	orq 	%r13, %r10
	.loc 1 123 39
	movq	%rbp, %r13
	.loc 1 123 48
	andq	3776(%rdi), %r13
	.loc 1 123 75
	orq 	%r13, %r12
	.loc 1 123 85
	orq 	%r12, %r10
	.loc 1 124 2
	movq	%rcx, %r13
	.loc 1 124 11
	notq	%r13
	.loc 1 124 21
	andq	224(%rdi), %r13
	.loc 1 124 47
	movq	%rdx, %r12
	.loc 1 124 56
	andq	736(%rdi), %r12
	.loc 1 124 82
	movq	%r10, 120(%rsp)
	.loc 1 124 92
	movq	%r14, %r10
	.loc 1 125 2
	andq	1248(%rdi), %r10
	.loc 1 125 29
	orq 	%r10, %r13
	.loc 1 125 39
	movq	%r11, %r10
	.loc 1 125 48
	andq	1760(%rdi), %r10
	.loc 1 125 75
	orq 	%r10, %r12
	.loc 1 125 85
	movq	%r9, %r10
	.loc 1 126 2
	andq	2272(%rdi), %r10
	.loc 1 126 29
	orq 	%r10, %r13
	.loc 1 126 39
	movq	%rbx, %r10
	.loc 1 126 48
	andq	2784(%rdi), %r10
	.loc 1 126 75
	orq 	%r10, %r12
	.loc 1 126 85
	movq	%r8, %r10
	.loc 1 127 2
	andq	3296(%rdi), %r10
	.loc 1 127 29
	orq 	%r10, %r13
	.loc 1 127 39
	movq	%rbp, %r10
	.loc 1 127 48
	andq	3808(%rdi), %r10
	.loc 1 127 75
	orq 	%r10, %r12
	.loc 1 127 85
	orq 	%r12, %r13
	.loc 1 128 2
	movq	%rcx, %r10
	.loc 1 128 11
	notq	%r10
	.loc 1 128 21
	andq	256(%rdi), %r10
	.loc 1 128 47
	movq	%rdx, %r12
	.loc 1 128 56
	andq	768(%rdi), %r12
	.loc 1 128 82
	movq	%r13, 128(%rsp)
	.loc 1 128 92
	movq	%r14, %r13
	.loc 1 129 2
	andq	1280(%rdi), %r13
	.loc 1 129 29
	orq 	%r13, %r10
	.loc 1 129 39
	movq	%r11, %r13
	.loc 1 129 48
	andq	1792(%rdi), %r13
	.loc 1 129 75
	orq 	%r13, %r12
	.loc 1 129 85
	movq	%r9, %r13
	.loc 1 130 2
	andq	2304(%rdi), %r13
	.loc 1 130 29
	orq 	%r13, %r10
	.loc 1 130 39
	movq	%rbx, %r13
	.loc 1 130 48
	andq	2816(%rdi), %r13
	.loc 1 130 75
	orq 	%r13, %r12
	.loc 1 130 85
	movq	%r8, %r13
	.loc 1 131 2
	andq	3328(%rdi), %r13
	.loc 1 131 29
	orq 	%r13, %r10
	.loc 1 131 39
	movq	%rbp, %r13
	.loc 1 131 48
	andq	3840(%rdi), %r13
	.loc 1 131 75
	orq 	%r13, %r12
	.loc 1 131 85
	orq 	%r12, %r10
	.loc 1 132 2
	movq	%rcx, %r13
	.loc 1 132 11
	notq	%r13
	.loc 1 132 21
	andq	288(%rdi), %r13
	.loc 1 132 47
	movq	%rdx, %r12
	.loc 1 132 56
	andq	800(%rdi), %r12
	.loc 1 132 82
	movq	%r10, 136(%rsp)
	.loc 1 132 92
	movq	%r14, %r10
	.loc 1 133 2
	andq	1312(%rdi), %r10
	.loc 1 133 29
	orq 	%r10, %r13
	.loc 1 133 39
	movq	%r11, %r10
	.loc 1 133 48
	andq	1824(%rdi), %r10
	.loc 1 133 75
	orq 	%r10, %r12
	.loc 1 133 85
	movq	%r9, %r10
	.loc 1 134 2
	andq	2336(%rdi), %r10
	.loc 1 134 29
	orq 	%r10, %r13
	.loc 1 134 39
	movq	%rbx, %r10
	.loc 1 134 48
	andq	2848(%rdi), %r10
	.loc 1 134 75
	orq 	%r10, %r12
	.loc 1 134 85
	movq	%r8, %r10
	.loc 1 135 2
	andq	3360(%rdi), %r10
	.loc 1 135 29
	orq 	%r10, %r13
	.loc 1 135 39
	movq	%rbp, %r10
	.loc 1 135 48
	andq	3872(%rdi), %r10
	.loc 1 135 75
	orq 	%r10, %r12
	.loc 1 135 85
	orq 	%r12, %r13
	.loc 1 136 2
	movq	%rcx, %r10
	.loc 1 136 11
	notq	%r10
	.loc 1 136 21
	andq	320(%rdi), %r10
	.loc 1 136 47
	movq	%rdx, %r12
	.loc 1 136 56
	andq	832(%rdi), %r12
	.loc 1 136 82
	movq	%r13, 144(%rsp)
	.loc 1 136 92
	movq	%r14, %r13
	.loc 1 137 2
	andq	1344(%rdi), %r13
	.loc 1 137 29
	orq 	%r13, %r10
	.loc 1 137 39
	movq	%r11, %r13
	.loc 1 137 48
	andq	1856(%rdi), %r13
	.loc 1 137 75
	orq 	%r13, %r12
	.loc 1 137 85
	andq	%r9, %r15
	.loc 1 138 2
	orq 	%r15, %r10
	.loc 1 138 13
	movq	%rbx, %r13
	.loc 1 138 22
	andq	2880(%rdi), %r13
	.loc 1 138 49
	orq 	%r13, %r12
	.loc 1 138 59
	movq	%r8, %r13
	.loc 1 138 69
	andq	3392(%rdi), %r13
	.loc 1 139 2
	orq 	%r13, %r10
	.loc 1 139 12
	movq	%rbp, %r13
	.loc 1 139 21
	andq	3904(%rdi), %r13
	.loc 1 139 48
	orq 	%r13, %r12
	.loc 1 139 58
	orq 	%r12, %r10
	.loc 1 139 68
	movq	%rcx, %r13
	.loc 1 139 77
	notq	%r13
	.loc 1 140 2
	andq	352(%rdi), %r13
	.loc 1 140 28
	movq	%rdx, %r12
	.loc 1 140 37
	andq	864(%rdi), %r12
	.loc 1 140 63
	movq	%r14, %r15
	.loc 1 140 73
	andq	1376(%rdi), %r15
	.loc 1 141 2
	orq 	%r15, %r13
	.loc 1 141 13
	movq	%r11, %r15
	.loc 1 141 23
	andq	1888(%rdi), %r15
	.loc 1 141 51
	orq 	%r15, %r12
	.loc 1 141 62
	movq	%r9, %r15
	.loc 1 141 72
	andq	2400(%rdi), %r15
	.loc 1 142 2
	orq 	%r15, %r13
	.loc 1 142 13
	movq	%rbx, %r15
	.loc 1 142 23
	andq	2912(%rdi), %r15
	.loc 1 142 51
	orq 	%r15, %r12
	.loc 1 142 62
	movq	%r8, %r15
	.loc 1 142 73
	andq	3424(%rdi), %r15
	.loc 1 143 2
	orq 	%r15, %r13
	.loc 1 143 13
	movq	%rbp, %r15
	.loc 1 143 23
	andq	3936(%rdi), %r15
	.loc 1 143 51
	orq 	%r15, %r12
	.loc 1 143 62
	orq 	%r12, %r13
	.loc 1 143 72
	movq	%rcx, %r12
	.loc 1 143 81
	notq	%r12
	.loc 1 144 2
	andq	384(%rdi), %r12
	.loc 1 144 28
	movq	%rdx, %r15
	.loc 1 144 38
	andq	896(%rdi), %r15
	.loc 1 144 65
	movq	%r13, 152(%rsp)
	.loc 1 144 75
	movq	%r14, %r13
	.loc 1 145 2
	andq	1408(%rdi), %r13
	.loc 1 145 29
	orq 	%r13, %r12
	.loc 1 145 39
	movq	%r11, %r13
	.loc 1 145 48
	andq	1920(%rdi), %r13
	.loc 1 145 75
	orq 	%r13, %r15
	.loc 1 145 86
	movq	%r9, %r13
	.loc 1 146 2
	andq	2432(%rdi), %r13
	.loc 1 146 29
	orq 	%r13, %r12
	.loc 1 146 39
	movq	%rbx, %r13
	.loc 1 146 48
	andq	2944(%rdi), %r13
	.loc 1 146 75
	orq 	%r13, %r15
	.loc 1 146 86
	movq	%r8, %r13
	.loc 1 147 2
	andq	3456(%rdi), %r13
	.loc 1 147 29
	orq 	%r13, %r12
	.loc 1 147 39
	movq	%rbp, %r13
	.loc 1 147 48
	andq	3968(%rdi), %r13
	.loc 1 147 75
	orq 	%r13, %r15
	.loc 1 147 86
	orq 	%r15, %r12
	.loc 1 148 2
	movq	%rcx, %r13
	.loc 1 148 11
	notq	%r13
	.loc 1 148 21
	andq	416(%rdi), %r13
	.loc 1 148 47
	movq	%rdx, %r15
	.loc 1 148 57
	andq	928(%rdi), %r15
	.loc 1 148 84
	movq	%r12, 160(%rsp)
	.loc 1 149 2
	movq	%r14, %r12
	.loc 1 149 11
	andq	1440(%rdi), %r12
	.loc 1 149 38
	orq 	%r12, %r13
	.loc 1 149 48
	movq	%r11, %r12
	.loc 1 149 57
	andq	1952(%rdi), %r12
	.loc 1 149 84
	orq 	%r12, %r15
	.loc 1 150 2
	movq	%r9, %r12
	.loc 1 150 11
	andq	2464(%rdi), %r12
	.loc 1 150 38
	orq 	%r12, %r13
	.loc 1 150 48
	movq	%rbx, %r12
	.loc 1 150 57
	andq	2976(%rdi), %r12
	.loc 1 150 84
	orq 	%r12, %r15
	.loc 1 151 2
	movq	%r8, %r12
	.loc 1 151 12
	andq	3488(%rdi), %r12
	.loc 1 151 39
	orq 	%r12, %r13
	.loc 1 151 49
	movq	%rbp, %r12
	.loc 1 151 58
	andq	4000(%rdi), %r12
	.loc 1 151 85
	orq 	%r12, %r15
	.loc 1 152 2
	orq 	%r15, %r13
	.loc 1 152 13
	movq	%rcx, %r12
	.loc 1 152 22
	notq	%r12
	.loc 1 152 32
	andq	448(%rdi), %r12
	.loc 1 152 58
	movq	%rdx, %r15
	.loc 1 152 68
	andq	960(%rdi), %r15
	.loc 1 153 2
	movq	%r13, 168(%rsp)
	.loc 1 153 12
	movq	%r14, %r13
	.loc 1 153 21
	andq	1472(%rdi), %r13
	.loc 1 153 48
	orq 	%r13, %r12
	.loc 1 153 58
	movq	%r11, %r13
	.loc 1 153 67
	andq	1984(%rdi), %r13
	.loc 1 154 2
	orq 	%r13, %r15
	.loc 1 154 13
	movq	%r9, %r13
	.loc 1 154 22
	andq	2496(%rdi), %r13
	.loc 1 154 49
	orq 	%r13, %r12
	.loc 1 154 59
	movq	%rbx, %r13
	.loc 1 154 68
	andq	3008(%rdi), %r13
	.loc 1 155 2
	orq 	%r13, %r15
	.loc 1 155 13
	movq	%r8, %r13
	.loc 1 155 23
	andq	3520(%rdi), %r13
	.loc 1 155 50
	orq 	%r13, %r12
	.loc 1 155 60
	movq	%rbp, %r13
	.loc 1 155 69
	andq	4032(%rdi), %r13
	.loc 1 156 2
	orq 	%r13, %r15
	.loc 1 156 13
	orq 	%r15, %r12
	.loc 1 156 24
	notq	%rcx
	.loc 1 156 34
	andq	480(%rdi), %rcx
	.loc 1 156 60
	andq	992(%rdi), %rdx
	.loc 1 157 2
	andq	1504(%rdi), %r14
	.loc 1 157 29
	orq 	%r14, %rcx
	.loc 1 157 39
	andq	2016(%rdi), %r11
	.loc 1 157 66
	orq 	%r11, %rdx
	.loc 1 158 2
	andq	2528(%rdi), %r9
	.loc 1 158 29
	orq 	%r9, %rcx
	.loc 1 158 39
	andq	3040(%rdi), %rbx
	.loc 1 158 66
	orq 	%rbx, %rdx
	.loc 1 159 2
	andq	3552(%rdi), %r8
	.loc 1 159 30
	orq 	%r8, %rcx
	.loc 1 159 41
	andq	4064(%rdi), %rbp
	.loc 1 159 68
	orq 	%rbp, %rdx
	.loc 1 159 78
	orq 	%rdx, %rcx
	.loc 1 159 88
	movq	24(%rsp), %r11
	.loc 1 160 2
	movq	(%rsp), %r8
	.loc 1 160 11
	movq	%r11, %r14
	.loc 1 160 20
	andq	%r8, %r14
	.loc 1 160 30
	movq	16(%rsp), %rdx
	.loc 1 160 39
	movq	%r14, %r15
	.loc 1 160 48
	andq	%rdx, %r15
	.loc 1 160 58
	movq	%r8, %r9
	.loc 1 160 67
	xorq	%r15, %r9
	.loc 1 160 77
	movq	%r11, %rbx
	.loc 1 160 86
	orq 	%r8, %rbx
	.loc 1 161 2
	movq	%rbx, %r13
	.loc 1 161 12
	notq	%r13
	.loc 1 161 24
	andq	%rdx, %r13
	.loc 1 161 45
	xorq	%rbx, %r8
	.loc 1 161 56
	movq	%r13, %rbp
	.loc 1 161 66
	xorq	%r8, %rbp
	.loc 1 161 77
	movq	%r15, 176(%rsp)
	.loc 1 161 86
	movq	%r11, %r15
	.loc 1 162 2
	notq	%r15
	.loc 1 162 12
	andq	%rdx, %r15
	.loc 1 162 22
	movq	%rcx, 184(%rsp)
	.loc 1 162 31
	movq	%r11, %rcx
	.loc 1 162 40
	xorq	%rbx, %rcx
	.loc 1 162 50
	movq	%r12, 192(%rsp)
	.loc 1 162 60
	movq	%r15, %r12
	.loc 1 162 69
	xorq	%rcx, %r12
	.loc 1 162 79
	movq	%r10, 200(%rsp)
	.loc 1 162 89
	movq	%r14, %r10
	.loc 1 163 2
	xorq	%r12, %r10
	.loc 1 163 12
	movq	%r10, 208(%rsp)
	.loc 1 163 22
	movq	%rcx, %r10
	.loc 1 163 31
	notq	%r10
	.loc 1 163 41
	andq	%rdx, %r10
	.loc 1 163 51
	movq	%r12, 216(%rsp)
	.loc 1 163 70
	xorq	%r10, %r11
	.loc 1 163 80
	xorq	%r10, %r15
	.loc 1 163 90
	movq	%r10, 224(%rsp)
	.loc 1 164 2
	movq	%rdx, %r10
	.loc 1 164 11
	andq	%r8, %r10
	.loc 1 164 22
	movq	%rcx, %r12
	.loc 1 164 31
	xorq	%r10, %r12
	.loc 1 164 41
	xorq	%r8, %rcx
	.loc 1 164 52
	movq	%r8, 232(%rsp)
	.loc 1 164 63
	movq	%rcx, %r8
	.loc 1 164 73
	notq	%r8
	.loc 1 164 85
	andq	%rdx, %r8
	.loc 1 165 2
	movq	%r10, 240(%rsp)
	.loc 1 165 12
	movq	%rcx, %r10
	.loc 1 165 21
	xorq	%r8, %r10
	.loc 1 165 32
	movq	%r8, 248(%rsp)
	.loc 1 165 43
	movq	%r13, %r8
	.loc 1 165 54
	xorq	%r12, %r8
	.loc 1 165 65
	movq	%r13, 256(%rsp)
	.loc 1 165 76
	movq	%rbx, %r13
	.loc 1 165 86
	xorq	%r15, %r13
	.loc 1 166 2
	movq	%r15, 264(%rsp)
	.loc 1 166 12
	movq	8(%rsp), %r15
	.loc 1 166 21
	movq	%rcx, 272(%rsp)
	.loc 1 166 31
	movq	%r15, %rcx
	.loc 1 166 40
	orq 	40(%rsp), %rcx
	.loc 1 166 50
	movq	%rbx, 280(%rsp)
	.loc 1 166 60
	movq	32(%rsp), %rbx
	.loc 1 166 78
	orq 	48(%rsp), %rbx
	.loc 1 166 88
	orq 	56(%rsp), %rcx
	.loc 1 167 2
	orq 	64(%rsp), %rbx
	.loc 1 167 13
	notq	%rcx
	.loc 1 167 23
	andq	72(%rsp), %rcx
	.loc 1 167 34
	notq	%rbx
	.loc 1 167 44
	andq	80(%rsp), %rbx
	.loc 1 167 55
	andq	%rbx, %rcx
	.loc 1 167 65
	movq	%r14, %r15
	.loc 1 167 74
	andq	128(%rsp), %r15
	.loc 1 167 85
	movq	%r12, %rbx
	.loc 1 168 2
	andq	120(%rsp), %rbx
	.loc 1 168 13
	movq	%r11, 288(%rsp)
	.loc 1 168 23
	movq	%r12, %r11
	.loc 1 168 32
	xorq	120(%rsp), %r11
	.loc 1 168 43
	andq	%r11, %r15
	.loc 1 168 53
	orq 	%r15, %rbx
	.loc 1 168 63
	movq	%r10, %r11
	.loc 1 168 72
	notq	%r11
	.loc 1 168 82
	andq	112(%rsp), %r11
	.loc 1 169 2
	movq	%r10, %r15
	.loc 1 169 11
	xorq	112(%rsp), %r15
	.loc 1 169 22
	notq	%r15
	.loc 1 169 32
	andq	%rbx, %r15
	.loc 1 169 42
	orq 	%r15, %r11
	.loc 1 169 52
	movq	%r8, %rbx
	.loc 1 169 62
	notq	%rbx
	.loc 1 169 72
	andq	104(%rsp), %rbx
	.loc 1 169 83
	movq	%r8, %r15
	.loc 1 170 2
	xorq	104(%rsp), %r15
	.loc 1 170 13
	notq	%r15
	.loc 1 170 23
	andq	%r11, %r15
	.loc 1 170 33
	orq 	%r15, %rbx
	.loc 1 170 43
	movq	%r13, %r11
	.loc 1 170 53
	andq	96(%rsp), %r11
	.loc 1 170 64
	movq	%r13, %r15
	.loc 1 170 74
	xorq	96(%rsp), %r15
	.loc 1 170 85
	andq	%r15, %rbx
	.loc 1 171 2
	orq 	%rbx, %r11
	.loc 1 171 12
	movq	%rdx, %rbx
	.loc 1 171 21
	andq	88(%rsp), %rbx
	.loc 1 171 32
	movq	%rdx, %r15
	.loc 1 171 41
	xorq	88(%rsp), %r15
	.loc 1 171 52
	andq	%r15, %r11
	.loc 1 171 62
	orq 	%r11, %rbx
	.loc 1 171 72
	andq	%rbx, %rcx
	.loc 1 171 82
	movq	%r14, %r15
	.loc 1 171 91
	xorq	%r9, %r15
	.loc 1 172 2
	notq	%r15
	.loc 1 172 12
	andq	%rcx, %r15
	.loc 1 172 22
	xorq	%r9, %r15
	.loc 1 172 32
	movq	%rbp, %rbx
	.loc 1 172 41
	xorq	%r12, %rbx
	.loc 1 172 51
	andq	%rcx, %rbx
	.loc 1 172 61
	xorq	%rbp, %rbx
	.loc 1 172 71
	movq	%r10, %r11
	.loc 1 172 80
	xorq	216(%rsp), %r11
	.loc 1 172 91
	notq	%r11
	.loc 1 173 2
	andq	%rcx, %r11
	.loc 1 173 12
	xorq	216(%rsp), %r11
	.loc 1 173 23
	movq	%r10, 296(%rsp)
	.loc 1 173 33
	movq	%r8, %r10
	.loc 1 173 43
	xorq	208(%rsp), %r10
	.loc 1 173 54
	movq	%r14, 304(%rsp)
	.loc 1 173 64
	movq	%r10, %r14
	.loc 1 173 73
	notq	%r14
	.loc 1 173 83
	andq	%rcx, %r14
	.loc 1 174 2
	xorq	208(%rsp), %r14
	.loc 1 174 13
	movq	%rbp, 312(%rsp)
	.loc 1 174 23
	movq	%r13, %rbp
	.loc 1 174 33
	xorq	288(%rsp), %rbp
	.loc 1 174 44
	andq	%rcx, %rbp
	.loc 1 174 54
	xorq	288(%rsp), %rbp
	.loc 1 174 65
	movq	%r9, 320(%rsp)
	.loc 1 174 75
	movq	88(%rsp), %r9
	.loc 1 174 85
	movq	%rbp, 88(%rsp)
	.loc 1 175 2
	movq	%r9, %rbp
	.loc 1 175 11
	notq	%rbp
	.loc 1 175 21
	andq	%rcx, %rbp
	.loc 1 175 31
	orq 	8(%rsp), %rbp
	.loc 1 175 41
	movq	%r14, 8(%rsp)
	.loc 1 175 50
	movq	96(%rsp), %r14
	.loc 1 175 60
	movq	%r11, 96(%rsp)
	.loc 1 175 70
	movq	%r14, %r11
	.loc 1 175 79
	notq	%r11
	.loc 1 175 89
	andq	%rcx, %r11
	.loc 1 176 2
	orq 	32(%rsp), %r11
	.loc 1 176 12
	movq	%rbx, 32(%rsp)
	.loc 1 176 21
	movq	104(%rsp), %rbx
	.loc 1 176 31
	movq	%r15, 104(%rsp)
	.loc 1 176 41
	movq	%rbx, %r15
	.loc 1 176 50
	notq	%r15
	.loc 1 176 60
	andq	%rcx, %r15
	.loc 1 176 70
	orq 	40(%rsp), %r15
	.loc 1 176 80
	movq	%r11, 40(%rsp)
	.loc 1 176 89
	movq	112(%rsp), %r11
	.loc 1 177 2
	movq	%rbp, 112(%rsp)
	.loc 1 177 12
	movq	%r11, %rbp
	.loc 1 177 21
	notq	%rbp
	.loc 1 177 31
	andq	%rcx, %rbp
	.loc 1 177 41
	orq 	48(%rsp), %rbp
	.loc 1 177 51
	movq	%rbp, 48(%rsp)
	.loc 1 177 60
	movq	120(%rsp), %rbp
	.loc 1 177 70
	movq	%r15, 120(%rsp)
	.loc 1 177 80
	movq	%rbp, %r15
	.loc 1 177 89
	notq	%r15
	.loc 1 178 2
	andq	%rcx, %r15
	.loc 1 178 12
	orq 	56(%rsp), %r15
	.loc 1 178 22
	movq	%r15, 56(%rsp)
	.loc 1 178 31
	movq	128(%rsp), %r15
	.loc 1 178 41
	movq	%r12, 128(%rsp)
	.loc 1 178 51
	movq	%r15, %r12
	.loc 1 178 60
	notq	%r12
	.loc 1 178 70
	andq	%rcx, %r12
	.loc 1 178 80
	orq 	64(%rsp), %r12
	.loc 1 178 91
	movq	%r12, 64(%rsp)
	.loc 1 179 2
	movq	136(%rsp), %r12
	.loc 1 179 12
	notq	%r12
	.loc 1 179 22
	andq	%rcx, %r12
	.loc 1 179 32
	notq	%r12
	.loc 1 179 42
	andq	72(%rsp), %r12
	.loc 1 179 53
	movq	%r12, 72(%rsp)
	.loc 1 179 63
	movq	144(%rsp), %r12
	.loc 1 179 73
	notq	%r12
	.loc 1 179 83
	andq	%rcx, %r12
	.loc 1 180 2
	notq	%r12
	.loc 1 180 12
	andq	80(%rsp), %r12
	.loc 1 180 23
	movq	%r12, 80(%rsp)
	.loc 1 180 33
	movq	%r9, %r12
	.loc 1 180 42
	xorq	200(%rsp), %r12
	.loc 1 180 53
	andq	%rcx, %r12
	.loc 1 180 63
	xorq	%r12, %r9
	.loc 1 180 73
	movq	%r14, %r12
	.loc 1 180 82
	xorq	152(%rsp), %r12
	.loc 1 181 2
	andq	%rcx, %r12
	.loc 1 181 12
	xorq	%r12, %r14
	.loc 1 181 22
	movq	%rbx, %r12
	.loc 1 181 31
	xorq	160(%rsp), %r12
	.loc 1 181 42
	andq	%rcx, %r12
	.loc 1 181 52
	xorq	%r12, %rbx
	.loc 1 181 62
	movq	%r11, %r12
	.loc 1 181 71
	xorq	168(%rsp), %r12
	.loc 1 181 82
	andq	%rcx, %r12
	.loc 1 182 2
	xorq	%r12, %r11
	.loc 1 182 12
	movq	%rbp, %r12
	.loc 1 182 21
	xorq	192(%rsp), %r12
	.loc 1 182 32
	andq	%rcx, %r12
	.loc 1 182 42
	xorq	%r12, %rbp
	.loc 1 182 52
	movq	%r15, %r12
	.loc 1 182 61
	xorq	184(%rsp), %r12
	.loc 1 182 71
	andq	%rcx, %r12
	.loc 1 182 81
	xorq	%r12, %r15
	.loc 1 182 91
	movq	%rcx, %r12
	.loc 1 183 2
	notq	%r12
	.loc 1 183 12
	movq	%rcx, 184(%rsp)
	.loc 1 183 21
	movq	%r12, %rcx
	.loc 1 183 30
	andq	280(%rsp), %rcx
	.loc 1 183 41
	xorq	208(%rsp), %r13
	.loc 1 183 53
	xorq	%r13, %rcx
	.loc 1 183 64
	xorq	288(%rsp), %r8
	.loc 1 183 76
	notq	%r8
	.loc 1 183 88
	andq	%r12, %r8
	.loc 1 184 2
	movq	%r13, 288(%rsp)
	.loc 1 184 23
	andq	24(%rsp), %rdx
	.loc 1 184 34
	movq	%rdx, %r13
	.loc 1 184 44
	xorq	272(%rsp), %r13
	.loc 1 184 55
	xorq	%r13, %r8
	.loc 1 184 66
	movq	%r15, 192(%rsp)
	.loc 1 184 76
	movq	%r10, %r15
	.loc 1 184 85
	andq	%r12, %r15
	.loc 1 185 2
	movq	%rbp, 168(%rsp)
	.loc 1 185 12
	movq	%r10, %rbp
	.loc 1 185 21
	xorq	272(%rsp), %rbp
	.loc 1 185 32
	xorq	%rbp, %r15
	.loc 1 185 42
	movq	%r10, 160(%rsp)
	.loc 1 185 52
	movq	208(%rsp), %r10
	.loc 1 185 62
	movq	%rbp, 208(%rsp)
	.loc 1 185 72
	movq	%r10, %rbp
	.loc 1 185 81
	xorq	248(%rsp), %rbp
	.loc 1 186 2
	movq	%r11, 152(%rsp)
	.loc 1 186 12
	movq	%rbp, %r11
	.loc 1 186 21
	notq	%r11
	.loc 1 186 31
	andq	%r12, %r11
	.loc 1 186 41
	xorq	%rdx, %r10
	.loc 1 186 52
	xorq	%r10, %r11
	.loc 1 186 62
	movq	%rdx, 200(%rsp)
	.loc 1 186 73
	movq	%r10, %rdx
	.loc 1 186 83
	xorq	128(%rsp), %rdx
	.loc 1 187 2
	movq	%r10, 144(%rsp)
	.loc 1 187 12
	movq	%r12, %r10
	.loc 1 187 21
	andq	%rdx, %r10
	.loc 1 187 32
	movq	%rbp, 136(%rsp)
	.loc 1 187 42
	movq	%r13, %rbp
	.loc 1 187 51
	xorq	176(%rsp), %rbp
	.loc 1 187 61
	movq	%r13, 328(%rsp)
	.loc 1 187 71
	movq	%r10, %r13
	.loc 1 187 80
	xorq	%rbp, %r13
	.loc 1 187 90
	movq	%r12, 336(%rsp)
	.loc 1 188 2
	movq	%rdx, %r12
	.loc 1 188 12
	xorq	264(%rsp), %r12
	.loc 1 188 23
	xorq	%r12, %r10
	.loc 1 188 33
	movq	%rdx, 344(%rsp)
	.loc 1 188 44
	movq	112(%rsp), %rdx
	.loc 1 188 55
	movq	%r12, 112(%rsp)
	.loc 1 188 65
	movq	%rdx, %r12
	.loc 1 188 75
	orq 	120(%rsp), %r12
	.loc 1 188 86
	movq	%rbp, 352(%rsp)
	.loc 1 189 2
	movq	40(%rsp), %rbp
	.loc 1 189 11
	movq	%rbx, 360(%rsp)
	.loc 1 189 30
	orq 	48(%rsp), %rbp
	.loc 1 189 40
	orq 	%rbp, %r12
	.loc 1 189 50
	movq	%rcx, %rbx
	.loc 1 189 59
	notq	%rbx
	.loc 1 189 69
	andq	%r14, %rbx
	.loc 1 189 79
	movq	%r14, 368(%rsp)
	.loc 1 189 89
	movq	%r9, %r14
	.loc 1 190 2
	andq	%r8, %r14
	.loc 1 190 13
	movq	%r9, %rbp
	.loc 1 190 22
	xorq	%r8, %rbp
	.loc 1 190 33
	andq	%rbp, %rbx
	.loc 1 190 43
	orq 	%rbx, %r14
	.loc 1 190 53
	movq	%r15, %rbp
	.loc 1 190 62
	notq	%rbp
	.loc 1 190 72
	andq	80(%rsp), %rbp
	.loc 1 190 83
	movq	%r15, %rbx
	.loc 1 191 2
	xorq	80(%rsp), %rbx
	.loc 1 191 13
	notq	%rbx
	.loc 1 191 23
	andq	%r14, %rbx
	.loc 1 191 33
	orq 	%rbx, %rbp
	.loc 1 191 43
	movq	%r11, %r14
	.loc 1 191 52
	notq	%r14
	.loc 1 191 62
	andq	72(%rsp), %r14
	.loc 1 191 73
	movq	%r11, %rbx
	.loc 1 191 82
	xorq	72(%rsp), %rbx
	.loc 1 192 2
	notq	%rbx
	.loc 1 192 12
	andq	%rbp, %rbx
	.loc 1 192 22
	orq 	%rbx, %r14
	.loc 1 192 32
	movq	64(%rsp), %rbp
	.loc 1 192 42
	movq	%rbp, %rbx
	.loc 1 192 51
	notq	%rbx
	.loc 1 192 61
	andq	%r13, %rbx
	.loc 1 192 71
	movq	%r9, 64(%rsp)
	.loc 1 192 81
	movq	%rbp, %r9
	.loc 1 192 90
	xorq	%r13, %r9
	.loc 1 193 2
	notq	%r9
	.loc 1 193 12
	andq	%r14, %r9
	.loc 1 193 22
	orq 	%r9, %rbx
	.loc 1 193 32
	movq	56(%rsp), %r14
	.loc 1 193 41
	movq	%r14, %r9
	.loc 1 193 50
	notq	%r9
	.loc 1 193 60
	andq	%r10, %r9
	.loc 1 193 70
	xorq	%r14, %r10
	.loc 1 193 80
	notq	%r10
	.loc 1 193 90
	andq	%rbx, %r10
	.loc 1 194 2
	orq 	%r10, %r9
	.loc 1 194 12
	notq	%r12
	.loc 1 194 22
	andq	%r9, %r12
	.loc 1 194 32
	xorq	104(%rsp), %rcx
	.loc 1 194 43
	andq	%r12, %rcx
	.loc 1 194 53
	xorq	104(%rsp), %rcx
	.loc 1 194 64
	xorq	32(%rsp), %r8
	.loc 1 194 75
	andq	%r12, %r8
	.loc 1 194 86
	xorq	32(%rsp), %r8
	.loc 1 195 2
	xorq	96(%rsp), %r15
	.loc 1 195 13
	notq	%r15
	.loc 1 195 23
	andq	%r12, %r15
	.loc 1 195 33
	xorq	96(%rsp), %r15
	.loc 1 195 44
	xorq	8(%rsp), %r11
	.loc 1 195 54
	notq	%r11
	.loc 1 195 64
	andq	%r12, %r11
	.loc 1 195 74
	xorq	8(%rsp), %r11
	.loc 1 195 84
	xorq	88(%rsp), %r13
	.loc 1 196 2
	andq	%r12, %r13
	.loc 1 196 12
	xorq	88(%rsp), %r13
	.loc 1 196 23
	movq	%r14, %r10
	.loc 1 196 32
	andq	%r12, %r10
	.loc 1 196 42
	orq 	%r10, %rdx
	.loc 1 196 53
	movq	%rbp, %r10
	.loc 1 196 62
	andq	%r12, %r10
	.loc 1 196 72
	orq 	40(%rsp), %r10
	.loc 1 196 82
	movq	72(%rsp), %r9
	.loc 1 196 92
	movq	%r9, %rbx
	.loc 1 197 2
	notq	%rbx
	.loc 1 197 12
	andq	%r12, %rbx
	.loc 1 197 22
	orq 	120(%rsp), %rbx
	.loc 1 197 33
	movq	%r13, 120(%rsp)
	.loc 1 197 42
	movq	80(%rsp), %r13
	.loc 1 197 52
	movq	%r11, 80(%rsp)
	.loc 1 197 61
	movq	%r13, %r11
	.loc 1 197 70
	notq	%r11
	.loc 1 197 80
	andq	%r12, %r11
	.loc 1 197 90
	orq 	48(%rsp), %r11
	.loc 1 198 2
	movq	%r15, 48(%rsp)
	.loc 1 198 11
	movq	%r14, %r15
	.loc 1 198 20
	xorq	64(%rsp), %r15
	.loc 1 198 31
	notq	%r15
	.loc 1 198 41
	andq	%r12, %r15
	.loc 1 198 51
	xorq	%r15, %r14
	.loc 1 198 61
	movq	%rbp, %r15
	.loc 1 198 70
	xorq	368(%rsp), %r15
	.loc 1 198 81
	notq	%r15
	.loc 1 198 91
	andq	%r12, %r15
	.loc 1 199 2
	xorq	%r15, %rbp
	.loc 1 199 12
	movq	%r9, %r15
	.loc 1 199 21
	xorq	360(%rsp), %r15
	.loc 1 199 32
	andq	%r12, %r15
	.loc 1 199 42
	xorq	%r15, %r9
	.loc 1 199 52
	movq	%r13, %r15
	.loc 1 199 61
	xorq	152(%rsp), %r15
	.loc 1 199 72
	andq	%r12, %r15
	.loc 1 199 82
	xorq	%r15, %r13
	.loc 1 200 2
	movq	168(%rsp), %r15
	.loc 1 200 12
	xorq	64(%rsp), %r15
	.loc 1 200 23
	andq	%r12, %r15
	.loc 1 200 33
	xorq	64(%rsp), %r15
	.loc 1 200 44
	movq	%r15, 64(%rsp)
	.loc 1 200 53
	movq	192(%rsp), %r15
	.loc 1 200 63
	xorq	368(%rsp), %r15
	.loc 1 200 74
	andq	%r12, %r15
	.loc 1 200 84
	xorq	368(%rsp), %r15
	.loc 1 201 2
	movq	%r15, 368(%rsp)
	.loc 1 201 11
	movq	320(%rsp), %r15
	.loc 1 201 21
	movq	%r8, 320(%rsp)
	.loc 1 201 32
	movq	%r15, %r8
	.loc 1 201 42
	xorq	352(%rsp), %r8
	.loc 1 201 54
	movq	%rcx, 192(%rsp)
	.loc 1 201 64
	movq	%r12, %rcx
	.loc 1 201 73
	orq 	184(%rsp), %rcx
	.loc 1 201 83
	notq	%rcx
	.loc 1 202 2
	movq	%rbx, 168(%rsp)
	.loc 1 202 12
	movq	%r8, %rbx
	.loc 1 202 22
	notq	%rbx
	.loc 1 202 32
	andq	%rcx, %rbx
	.loc 1 202 42
	movq	%r11, 152(%rsp)
	.loc 1 202 52
	movq	%r8, %r11
	.loc 1 202 62
	xorq	240(%rsp), %r11
	.loc 1 202 73
	xorq	%r11, %rbx
	.loc 1 202 83
	notq	%rbx
	.loc 1 203 2
	andq	336(%rsp), %rbx
	.loc 1 203 13
	movq	%r11, 240(%rsp)
	.loc 1 203 23
	movq	208(%rsp), %r11
	.loc 1 203 33
	xorq	280(%rsp), %r11
	.loc 1 203 44
	xorq	%r11, %rbx
	.loc 1 203 54
	movq	%r14, 208(%rsp)
	.loc 1 203 64
	movq	%r12, %r14
	.loc 1 203 73
	andq	184(%rsp), %r14
	.loc 1 203 83
	notq	%r14
	.loc 1 204 2
	notq	%rbx
	.loc 1 204 12
	andq	%r14, %rbx
	.loc 1 204 22
	xorq	160(%rsp), %rbx
	.loc 1 204 33
	movq	%r12, 160(%rsp)
	.loc 1 204 43
	movq	256(%rsp), %r12
	.loc 1 204 53
	movq	%rbp, 360(%rsp)
	.loc 1 204 63
	movq	%r12, %rbp
	.loc 1 204 72
	xorq	112(%rsp), %rbp
	.loc 1 204 83
	movq	%rcx, %r12
	.loc 1 205 2
	andq	%rbp, %r12
	.loc 1 205 12
	movq	%r9, 72(%rsp)
	.loc 1 205 22
	movq	%r11, %r9
	.loc 1 205 31
	xorq	(%rsp), %r9
	.loc 1 205 41
	xorq	%r9, %r12
	.loc 1 205 51
	notq	%r12
	.loc 1 205 61
	andq	336(%rsp), %r12
	.loc 1 205 72
	xorq	%rbp, %r15
	.loc 1 205 82
	xorq	%r15, %r12
	.loc 1 206 2
	andq	%r14, %r12
	.loc 1 206 12
	movq	128(%rsp), %rbp
	.loc 1 206 22
	movq	%rbp, %r9
	.loc 1 206 31
	xorq	136(%rsp), %r9
	.loc 1 206 42
	xorq	%r9, %r12
	.loc 1 206 52
	movq	%r12, 128(%rsp)
	.loc 1 206 62
	movq	%r8, %r12
	.loc 1 206 72
	xorq	216(%rsp), %r12
	.loc 1 206 83
	movq	%r8, 216(%rsp)
	.loc 1 207 2
	movq	%r12, %r8
	.loc 1 207 12
	notq	%r8
	.loc 1 207 24
	andq	%rcx, %r8
	.loc 1 207 35
	xorq	112(%rsp), %r9
	.loc 1 207 46
	xorq	%r9, %r8
	.loc 1 207 57
	notq	%r8
	.loc 1 207 69
	andq	336(%rsp), %r8
	.loc 1 207 81
	xorq	344(%rsp), %r15
	.loc 1 208 2
	xorq	%r15, %r8
	.loc 1 208 13
	andq	%r14, %r8
	.loc 1 208 24
	movq	%r15, 40(%rsp)
	.loc 1 208 34
	movq	%r11, %r15
	.loc 1 208 43
	xorq	%r12, %r15
	.loc 1 208 53
	xorq	%r15, %r8
	.loc 1 208 64
	movq	%r11, 88(%rsp)
	.loc 1 208 74
	movq	%r9, %r11
	.loc 1 208 83
	xorq	280(%rsp), %r11
	.loc 1 209 2
	movq	%r9, 8(%rsp)
	.loc 1 209 12
	movq	%r11, %r9
	.loc 1 209 21
	notq	%r9
	.loc 1 209 31
	andq	%rcx, %r9
	.loc 1 209 41
	movq	%r8, 96(%rsp)
	.loc 1 209 52
	movq	%r11, %r8
	.loc 1 209 62
	xorq	144(%rsp), %r8
	.loc 1 209 74
	xorq	%r8, %r9
	.loc 1 209 85
	andq	336(%rsp), %r9
	.loc 1 210 2
	movq	%r8, 144(%rsp)
	.loc 1 210 13
	movq	%r15, %r8
	.loc 1 210 23
	xorq	352(%rsp), %r8
	.loc 1 210 35
	xorq	%r8, %r9
	.loc 1 210 46
	andq	%r14, %r9
	.loc 1 210 56
	xorq	%r8, %rbp
	.loc 1 210 67
	xorq	%rbp, %r9
	.loc 1 210 77
	xorq	%r11, %r15
	.loc 1 210 87
	movq	%rcx, %r8
	.loc 1 211 2
	andq	%r15, %r8
	.loc 1 211 13
	andq	336(%rsp), %r8
	.loc 1 211 25
	movq	%r11, 352(%rsp)
	.loc 1 211 35
	movq	%r15, %r11
	.loc 1 211 44
	xorq	344(%rsp), %r11
	.loc 1 211 55
	xorq	%r11, %r8
	.loc 1 211 66
	andq	%r14, %r8
	.loc 1 211 77
	movq	%r15, 32(%rsp)
	.loc 1 211 87
	movq	%r12, %r15
	.loc 1 212 2
	xorq	%r11, %r15
	.loc 1 212 12
	xorq	%r8, %r15
	.loc 1 212 23
	xorq	264(%rsp), %r11
	.loc 1 212 34
	xorq	%r11, %r8
	.loc 1 212 45
	movq	%r12, 104(%rsp)
	.loc 1 212 55
	movq	%rdx, %r12
	.loc 1 212 65
	orq 	%r10, %r12
	.loc 1 212 75
	movq	%rbp, 56(%rsp)
	.loc 1 212 85
	movq	%rbx, %rbp
	.loc 1 213 2
	notq	%rbp
	.loc 1 213 12
	andq	%r13, %rbp
	.loc 1 213 22
	movq	%r14, 376(%rsp)
	.loc 1 213 32
	movq	128(%rsp), %r14
	.loc 1 213 42
	movq	%r11, 128(%rsp)
	.loc 1 213 52
	movq	%r14, %r11
	.loc 1 213 61
	notq	%r11
	.loc 1 213 71
	andq	72(%rsp), %r11
	.loc 1 213 82
	movq	%rcx, 384(%rsp)
	.loc 1 213 92
	movq	%r14, %rcx
	.loc 1 214 2
	xorq	72(%rsp), %rcx
	.loc 1 214 13
	notq	%rcx
	.loc 1 214 23
	andq	%rbp, %rcx
	.loc 1 214 33
	orq 	%rcx, %r11
	.loc 1 214 43
	movq	360(%rsp), %rbp
	.loc 1 214 53
	movq	%rbp, %rcx
	.loc 1 214 62
	orq 	96(%rsp), %rcx
	.loc 1 214 73
	movq	%r13, 392(%rsp)
	.loc 1 215 2
	xorq	96(%rsp), %rbp
	.loc 1 215 13
	andq	%rbp, %r11
	.loc 1 215 23
	notq	%r11
	.loc 1 215 33
	andq	%rcx, %r11
	.loc 1 215 43
	movq	%r9, %rbp
	.loc 1 215 52
	orq 	208(%rsp), %rbp
	.loc 1 215 63
	movq	%r9, %rcx
	.loc 1 215 72
	xorq	208(%rsp), %rcx
	.loc 1 215 83
	notq	%r11
	.loc 1 216 2
	andq	%rcx, %r11
	.loc 1 216 12
	notq	%r11
	.loc 1 216 22
	andq	%rbp, %r11
	.loc 1 216 32
	movq	152(%rsp), %r13
	.loc 1 216 42
	movq	%r13, %rcx
	.loc 1 216 51
	notq	%rcx
	.loc 1 216 61
	andq	%r15, %rcx
	.loc 1 216 71
	movq	%r13, %rbp
	.loc 1 216 80
	xorq	%r15, %rbp
	.loc 1 216 90
	orq 	%rbp, %r11
	.loc 1 217 2
	notq	%rcx
	.loc 1 217 12
	andq	%r11, %rcx
	.loc 1 217 22
	movq	168(%rsp), %rbp
	.loc 1 217 32
	movq	%rbp, %r11
	.loc 1 217 41
	notq	%r11
	.loc 1 217 51
	andq	%r8, %r11
	.loc 1 217 62
	xorq	%rbp, %r8
	.loc 1 217 73
	orq 	%r8, %rcx
	.loc 1 217 84
	notq	%r11
	.loc 1 218 2
	andq	%rcx, %r11
	.loc 1 218 12
	orq 	%r11, %r12
	.loc 1 218 22
	xorq	192(%rsp), %rbx
	.loc 1 218 33
	movq	%r12, %rcx
	.loc 1 218 42
	notq	%rcx
	.loc 1 218 52
	andq	%rbx, %rcx
	.loc 1 218 62
	xorq	192(%rsp), %rcx
	.loc 1 218 73
	xorq	320(%rsp), %r14
	.loc 1 218 84
	orq 	%r12, %r14
	.loc 1 219 2
	xorq	320(%rsp), %r14
	.loc 1 219 13
	movq	96(%rsp), %rbx
	.loc 1 219 23
	xorq	48(%rsp), %rbx
	.loc 1 219 33
	orq 	%r12, %rbx
	.loc 1 219 43
	xorq	48(%rsp), %rbx
	.loc 1 219 53
	xorq	80(%rsp), %r9
	.loc 1 219 63
	orq 	%r12, %r9
	.loc 1 219 73
	xorq	80(%rsp), %r9
	.loc 1 219 83
	xorq	120(%rsp), %r15
	.loc 1 220 2
	movq	%r12, %r11
	.loc 1 220 11
	notq	%r11
	.loc 1 220 21
	andq	%r15, %r11
	.loc 1 220 31
	xorq	120(%rsp), %r11
	.loc 1 220 41
	movq	%r12, %r15
	.loc 1 220 50
	notq	%r15
	.loc 1 220 60
	andq	%rbp, %r15
	.loc 1 220 70
	orq 	%r15, %rdx
	.loc 1 220 81
	movq	%r12, %r15
	.loc 1 220 90
	notq	%r15
	.loc 1 221 2
	andq	%r13, %r15
	.loc 1 221 12
	orq 	%r15, %r10
	.loc 1 221 22
	movq	%rbp, %r15
	.loc 1 221 31
	xorq	208(%rsp), %r15
	.loc 1 221 42
	movq	%r12, %r8
	.loc 1 221 52
	notq	%r8
	.loc 1 221 64
	andq	%r15, %r8
	.loc 1 221 75
	xorq	%r8, %rbp
	.loc 1 221 86
	movq	%r13, %r15
	.loc 1 222 2
	xorq	360(%rsp), %r15
	.loc 1 222 13
	movq	%r12, %r8
	.loc 1 222 23
	notq	%r8
	.loc 1 222 35
	andq	%r15, %r8
	.loc 1 222 46
	xorq	%r8, %r13
	.loc 1 222 57
	movq	208(%rsp), %r15
	.loc 1 222 67
	movq	%r15, %r8
	.loc 1 222 77
	xorq	72(%rsp), %r8
	.loc 1 222 89
	orq 	%r12, %r8
	.loc 1 223 2
	xorq	%r8, %r15
	.loc 1 223 13
	movq	360(%rsp), %r8
	.loc 1 223 24
	movq	%r11, 360(%rsp)
	.loc 1 223 33
	movq	%r8, %r11
	.loc 1 223 43
	xorq	392(%rsp), %r11
	.loc 1 223 54
	orq 	%r12, %r11
	.loc 1 223 64
	xorq	%r11, %r8
	.loc 1 223 75
	movq	64(%rsp), %r11
	.loc 1 223 84
	xorq	72(%rsp), %r11
	.loc 1 224 2
	movq	%r9, 64(%rsp)
	.loc 1 224 11
	movq	%r12, %r9
	.loc 1 224 20
	notq	%r9
	.loc 1 224 30
	andq	%r11, %r9
	.loc 1 224 40
	xorq	72(%rsp), %r9
	.loc 1 224 51
	movq	368(%rsp), %r11
	.loc 1 224 60
	xorq	392(%rsp), %r11
	.loc 1 224 71
	movq	%rbx, 368(%rsp)
	.loc 1 224 80
	movq	%r12, %rbx
	.loc 1 224 89
	notq	%rbx
	.loc 1 225 2
	andq	%r11, %rbx
	.loc 1 225 12
	xorq	392(%rsp), %rbx
	.loc 1 225 23
	movq	160(%rsp), %r11
	.loc 1 225 33
	movq	%rbx, 392(%rsp)
	.loc 1 225 42
	movq	%r11, %rbx
	.loc 1 225 51
	notq	%rbx
	.loc 1 225 61
	andq	%r12, %rbx
	.loc 1 225 71
	movq	%r14, 72(%rsp)
	.loc 1 225 80
	movq	184(%rsp), %r14
	.loc 1 225 89
	movq	%rcx, 208(%rsp)
	.loc 1 226 2
	movq	%r14, %rcx
	.loc 1 226 11
	notq	%rcx
	.loc 1 226 21
	andq	%rbx, %rcx
	.loc 1 226 31
	movq	%rdx, 120(%rsp)
	.loc 1 226 42
	movq	40(%rsp), %rdx
	.loc 1 226 53
	movq	%r10, 40(%rsp)
	.loc 1 226 63
	movq	%rdx, %r10
	.loc 1 226 73
	notq	%r10
	.loc 1 226 83
	andq	%rcx, %r10
	.loc 1 227 2
	xorq	216(%rsp), %r10
	.loc 1 227 13
	notq	%r10
	.loc 1 227 23
	andq	384(%rsp), %r10
	.loc 1 227 34
	xorq	128(%rsp), %r10
	.loc 1 227 45
	movq	%rbp, 216(%rsp)
	.loc 1 227 55
	movq	%r12, %rbp
	.loc 1 227 64
	notq	%rbp
	.loc 1 227 74
	andq	%r11, %rbp
	.loc 1 227 84
	movq	%r14, %r11
	.loc 1 228 2
	orq 	%rbp, %r11
	.loc 1 228 12
	notq	%r11
	.loc 1 228 22
	andq	%r11, %r10
	.loc 1 228 32
	xorq	232(%rsp), %r10
	.loc 1 228 43
	notq	%r10
	.loc 1 228 53
	andq	336(%rsp), %r10
	.loc 1 228 64
	xorq	256(%rsp), %r10
	.loc 1 228 75
	notq	%rbx
	.loc 1 228 85
	andq	%r14, %rbx
	.loc 1 229 2
	notq	%rbx
	.loc 1 229 12
	notq	%r10
	.loc 1 229 22
	andq	%rbx, %r10
	.loc 1 229 32
	xorq	288(%rsp), %r10
	.loc 1 229 43
	andq	376(%rsp), %r10
	.loc 1 229 54
	xorq	88(%rsp), %r10
	.loc 1 229 65
	andq	%r14, %rbp
	.loc 1 229 75
	notq	%rbp
	.loc 1 229 85
	notq	%r10
	.loc 1 230 2
	andq	%rbp, %r10
	.loc 1 230 12
	movq	240(%rsp), %r14
	.loc 1 230 22
	xorq	128(%rsp), %r14
	.loc 1 230 33
	xorq	%r14, %r10
	.loc 1 230 43
	xorq	136(%rsp), %r14
	.loc 1 230 54
	movq	%r12, 136(%rsp)
	.loc 1 230 64
	movq	%rcx, %r12
	.loc 1 230 73
	andq	%r14, %r12
	.loc 1 230 83
	xorq	(%rsp), %r14
	.loc 1 231 2
	xorq	%r14, %r12
	.loc 1 231 12
	notq	%r12
	.loc 1 231 22
	andq	384(%rsp), %r12
	.loc 1 231 33
	movq	%r13, 128(%rsp)
	.loc 1 231 43
	movq	%r14, %r13
	.loc 1 231 52
	xorq	56(%rsp), %r13
	.loc 1 231 63
	xorq	%r13, %r12
	.loc 1 231 73
	notq	%r12
	.loc 1 231 83
	andq	%r11, %r12
	.loc 1 232 2
	xorq	312(%rsp), %r12
	.loc 1 232 13
	notq	%r12
	.loc 1 232 23
	andq	336(%rsp), %r12
	.loc 1 232 34
	xorq	304(%rsp), %r14
	.loc 1 232 45
	xorq	%r14, %r12
	.loc 1 232 55
	notq	%r12
	.loc 1 232 65
	andq	%rbx, %r12
	.loc 1 232 75
	xorq	16(%rsp), %r14
	.loc 1 232 85
	xorq	%r14, %r12
	.loc 1 233 2
	andq	376(%rsp), %r12
	.loc 1 233 13
	xorq	296(%rsp), %r12
	.loc 1 233 24
	notq	%r12
	.loc 1 233 34
	andq	%rbp, %r12
	.loc 1 233 44
	movq	%r15, 296(%rsp)
	.loc 1 233 54
	movq	%r14, %r15
	.loc 1 233 63
	xorq	256(%rsp), %r15
	.loc 1 233 74
	xorq	%r15, %r12
	.loc 1 233 84
	xorq	%r13, %r14
	.loc 1 234 2
	movq	%r14, %r15
	.loc 1 234 11
	notq	%r15
	.loc 1 234 21
	andq	%rcx, %r15
	.loc 1 234 31
	xorq	112(%rsp), %r15
	.loc 1 234 42
	notq	%r15
	.loc 1 234 52
	andq	384(%rsp), %r15
	.loc 1 234 63
	movq	%r8, 112(%rsp)
	.loc 1 234 74
	movq	%r14, %r8
	.loc 1 234 84
	xorq	328(%rsp), %r8
	.loc 1 235 2
	xorq	%r8, %r15
	.loc 1 235 13
	andq	%r11, %r15
	.loc 1 235 23
	xorq	8(%rsp), %r14
	.loc 1 235 34
	xorq	%r14, %r15
	.loc 1 235 44
	notq	%r15
	.loc 1 235 54
	andq	336(%rsp), %r15
	.loc 1 235 65
	xorq	352(%rsp), %r15
	.loc 1 235 76
	andq	%rbx, %r15
	.loc 1 235 86
	xorq	%r14, %rdx
	.loc 1 236 2
	xorq	%rdx, %r15
	.loc 1 236 13
	andq	376(%rsp), %r15
	.loc 1 236 24
	movq	%rdx, %r14
	.loc 1 236 34
	xorq	248(%rsp), %r14
	.loc 1 236 45
	xorq	%r14, %r15
	.loc 1 236 55
	andq	%rbp, %r15
	.loc 1 236 65
	xorq	32(%rsp), %r15
	.loc 1 236 76
	xorq	256(%rsp), %r14
	.loc 1 236 87
	movq	%rcx, %r8
	.loc 1 237 2
	andq	%r14, %r8
	.loc 1 237 13
	xorq	312(%rsp), %r14
	.loc 1 237 24
	xorq	%r14, %r8
	.loc 1 237 35
	notq	%r8
	.loc 1 237 47
	andq	384(%rsp), %r8
	.loc 1 237 59
	xorq	304(%rsp), %r8
	.loc 1 237 71
	andq	%r11, %r8
	.loc 1 237 82
	xorq	144(%rsp), %r8
	.loc 1 238 2
	andq	336(%rsp), %r8
	.loc 1 238 14
	xorq	256(%rsp), %r8
	.loc 1 238 26
	andq	%rbx, %r8
	.loc 1 238 37
	xorq	224(%rsp), %r14
	.loc 1 238 48
	xorq	%r14, %r8
	.loc 1 238 59
	andq	376(%rsp), %r8
	.loc 1 238 71
	xorq	344(%rsp), %r8
	.loc 1 238 83
	andq	%rbp, %r8
	.loc 1 239 2
	xorq	272(%rsp), %r8
	.loc 1 239 14
	andq	32(%rsp), %rcx
	.loc 1 239 25
	xorq	%r14, %r13
	.loc 1 239 35
	xorq	%rcx, %r13
	.loc 1 239 45
	andq	384(%rsp), %r13
	.loc 1 239 56
	andq	%r11, %r13
	.loc 1 239 66
	andq	336(%rsp), %r13
	.loc 1 239 77
	xorq	256(%rsp), %r13
	.loc 1 239 88
	andq	%rbx, %r13
	.loc 1 240 2
	xorq	%rdx, %r13
	.loc 1 240 13
	andq	376(%rsp), %r13
	.loc 1 240 24
	xorq	344(%rsp), %r13
	.loc 1 240 35
	andq	%rbp, %r13
	.loc 1 240 45
	xorq	104(%rsp), %r13
	.loc 1 240 56
	andq	384(%rsp), %rcx
	.loc 1 240 67
	andq	%rcx, %r11
	.loc 1 240 77
	andq	336(%rsp), %r11
	.loc 1 240 88
	xorq	256(%rsp), %r11
	.loc 1 241 2
	andq	%r11, %rbx
	.loc 1 241 12
	xorq	%rbx, %rdx
	.loc 1 241 23
	andq	376(%rsp), %rdx
	.loc 1 241 35
	xorq	344(%rsp), %rdx
	.loc 1 241 47
	andq	%rdx, %rbp
	.loc 1 241 58
	xorq	264(%rsp), %rbp
	.loc 1 241 69
	movq	%r10, %r14
	.loc 1 241 78
	notq	%r14
	.loc 1 241 88
	andq	%r9, %r14
	.loc 1 242 2
	movq	%r12, %rcx
	.loc 1 242 11
	andq	112(%rsp), %rcx
	.loc 1 242 22
	movq	%r12, %rbx
	.loc 1 242 31
	xorq	112(%rsp), %rbx
	.loc 1 242 42
	andq	%rbx, %r14
	.loc 1 242 52
	orq 	%r14, %rcx
	.loc 1 242 62
	movq	%r15, %r14
	.loc 1 242 71
	notq	%r14
	.loc 1 242 81
	andq	296(%rsp), %r14
	.loc 1 242 92
	movq	%r15, %rbx
	.loc 1 243 2
	xorq	296(%rsp), %rbx
	.loc 1 243 13
	notq	%rbx
	.loc 1 243 23
	andq	%rcx, %rbx
	.loc 1 243 33
	orq 	%rbx, %r14
	.loc 1 243 43
	movq	%r8, %rcx
	.loc 1 243 53
	orq 	128(%rsp), %rcx
	.loc 1 243 64
	movq	%r8, %rbx
	.loc 1 243 74
	xorq	128(%rsp), %rbx
	.loc 1 243 85
	andq	%rbx, %r14
	.loc 1 244 2
	notq	%r14
	.loc 1 244 12
	andq	%rcx, %r14
	.loc 1 244 22
	movq	216(%rsp), %rcx
	.loc 1 244 32
	movq	%rcx, %rbx
	.loc 1 244 41
	notq	%rbx
	.loc 1 244 51
	andq	%r13, %rbx
	.loc 1 244 61
	movq	%rcx, %rdx
	.loc 1 244 70
	xorq	%r13, %rdx
	.loc 1 244 80
	orq 	%rdx, %r14
	.loc 1 244 90
	notq	%rbx
	.loc 1 245 2
	andq	%r14, %rbx
	.loc 1 245 12
	movq	40(%rsp), %r14
	.loc 1 245 22
	movq	%r14, %r11
	.loc 1 245 31
	notq	%r11
	.loc 1 245 41
	andq	%rbp, %r11
	.loc 1 245 51
	xorq	%r14, %rbp
	.loc 1 245 61
	orq 	%rbp, %rbx
	.loc 1 245 71
	notq	%r11
	.loc 1 245 81
	andq	%rbx, %r11
	.loc 1 246 2
	orq 	120(%rsp), %r11
	.loc 1 246 13
	xorq	208(%rsp), %r10
	.loc 1 246 24
	movq	%r11, %rbp
	.loc 1 246 33
	notq	%rbp
	.loc 1 246 43
	andq	%r10, %rbp
	.loc 1 246 53
	xorq	208(%rsp), %rbp
	.loc 1 246 64
	xorq	72(%rsp), %r12
	.loc 1 246 74
	orq 	%r11, %r12
	.loc 1 246 84
	xorq	72(%rsp), %r12
	.loc 1 247 2
	xorq	368(%rsp), %r15
	.loc 1 247 12
	movq	%r11, %r10
	.loc 1 247 21
	notq	%r10
	.loc 1 247 31
	andq	%r15, %r10
	.loc 1 247 41
	xorq	368(%rsp), %r10
	.loc 1 247 51
	xorq	64(%rsp), %r8
	.loc 1 247 62
	movq	%r11, %r15
	.loc 1 247 71
	notq	%r15
	.loc 1 247 81
	andq	%r8, %r15
	.loc 1 248 2
	xorq	64(%rsp), %r15
	.loc 1 248 12
	xorq	360(%rsp), %r13
	.loc 1 248 22
	movq	%r11, %rbx
	.loc 1 248 31
	notq	%rbx
	.loc 1 248 41
	andq	%r13, %rbx
	.loc 1 248 51
	xorq	360(%rsp), %rbx
	.loc 1 248 61
	movq	%r11, %r13
	.loc 1 248 70
	notq	%r13
	.loc 1 248 80
	andq	%r14, %r13
	.loc 1 248 90
	orq 	120(%rsp), %r13
	.loc 1 249 2
	movq	%r14, %rdx
	.loc 1 249 12
	xorq	%rcx, %rdx
	.loc 1 249 23
	movq	%r11, %r8
	.loc 1 249 33
	notq	%r8
	.loc 1 249 45
	andq	%rdx, %r8
	.loc 1 249 57
	xorq	%r8, %r14
	.loc 1 249 68
	movq	%rcx, %rdx
	.loc 1 249 78
	xorq	128(%rsp), %rdx
	.loc 1 249 90
	movq	%r11, %r8
	.loc 1 250 2
	notq	%r8
	.loc 1 250 14
	andq	%rdx, %r8
	.loc 1 250 26
	xorq	%r8, %rcx
	.loc 1 250 37
	movq	128(%rsp), %rdx
	.loc 1 250 48
	movq	%rdx, %r8
	.loc 1 250 59
	xorq	296(%rsp), %r8
	.loc 1 250 71
	orq 	%r11, %r8
	.loc 1 250 82
	xorq	%r8, %rdx
	.loc 1 251 2
	movq	296(%rsp), %r8
	.loc 1 251 13
	movq	%rbx, 296(%rsp)
	.loc 1 251 22
	movq	%r8, %rbx
	.loc 1 251 32
	xorq	112(%rsp), %rbx
	.loc 1 251 43
	movq	%r15, 128(%rsp)
	.loc 1 251 52
	movq	%r11, %r15
	.loc 1 251 61
	notq	%r15
	.loc 1 251 71
	andq	%rbx, %r15
	.loc 1 251 81
	xorq	%r15, %r8
	.loc 1 251 92
	movq	%r9, %r15
	.loc 1 252 2
	xorq	112(%rsp), %r15
	.loc 1 252 13
	movq	%r11, %rbx
	.loc 1 252 22
	notq	%rbx
	.loc 1 252 32
	andq	%r15, %rbx
	.loc 1 252 42
	xorq	112(%rsp), %rbx
	.loc 1 252 53
	movq	%r9, %r15
	.loc 1 252 62
	xorq	392(%rsp), %r15
	.loc 1 252 72
	movq	%r10, 392(%rsp)
	.loc 1 252 81
	movq	%r11, %r10
	.loc 1 252 90
	notq	%r10
	.loc 1 253 2
	andq	%r15, %r10
	.loc 1 253 12
	xorq	%r10, %r9
	.loc 1 253 22
	movq	136(%rsp), %r15
	.loc 1 253 32
	movq	%r11, %r10
	.loc 1 253 41
	orq 	%r15, %r10
	.loc 1 253 51
	notq	%r10
	.loc 1 253 61
	andq	160(%rsp), %r10
	.loc 1 253 72
	andq	184(%rsp), %r10
	.loc 1 253 82
	andq	(%rsp), %r10
	.loc 1 254 2
	andq	24(%rsp), %r10
	.loc 1 254 12
	andq	16(%rsp), %r10
	.loc 1 254 22
	movq	%r11, 112(%rsp)
	.loc 1 254 31
	movq	%rbx, %r11
	.loc 1 254 40
	andq	%r9, %r11
	.loc 1 254 50
	orq 	%r8, %r11
	.loc 1 254 61
	andq	%rdx, %r11
	.loc 1 254 72
	movq	%r9, 120(%rsp)
	.loc 1 254 81
	movq	%rcx, %r9
	.loc 1 254 90
	notq	%r9
	.loc 1 255 2
	andq	%r11, %r9
	.loc 1 255 12
	notq	%r9
	.loc 1 255 22
	andq	%r14, %r9
	.loc 1 255 32
	orq 	%r9, %r13
	.loc 1 255 42
	notq	%r13
	.loc 1 255 52
	andq	%r10, %r13
	.loc 1 255 62
	movq	%rbp, %r10
	.loc 1 255 71
	xorq	%rbx, %r10
	.loc 1 255 81
	notq	%rbp
	.loc 1 255 91
	andq	%rbx, %rbp
	.loc 1 256 2
	movq	%r8, %r9
	.loc 1 256 12
	xorq	%rbp, %r9
	.loc 1 256 22
	movq	%r12, %rbx
	.loc 1 256 31
	xorq	%r9, %rbx
	.loc 1 256 41
	andq	%rbp, %r8
	.loc 1 256 52
	andq	%r9, %r12
	.loc 1 256 62
	orq 	%r12, %r8
	.loc 1 256 73
	movq	%rdx, %r11
	.loc 1 256 83
	xorq	%r8, %r11
	.loc 1 257 2
	movq	%r11, %rbp
	.loc 1 257 11
	xorq	392(%rsp), %rbp
	.loc 1 257 21
	andq	%r8, %rdx
	.loc 1 257 33
	movq	392(%rsp), %r8
	.loc 1 257 42
	notq	%r8
	.loc 1 257 52
	andq	%r11, %r8
	.loc 1 257 62
	orq 	%r8, %rdx
	.loc 1 257 73
	movq	%rcx, %r11
	.loc 1 257 82
	xorq	%rdx, %r11
	.loc 1 258 2
	movq	%r11, %r9
	.loc 1 258 11
	xorq	128(%rsp), %r9
	.loc 1 258 21
	notq	%rcx
	.loc 1 258 31
	andq	%rdx, %rcx
	.loc 1 258 42
	orq 	128(%rsp), %r11
	.loc 1 258 52
	notq	%rcx
	.loc 1 258 62
	andq	%r11, %rcx
	.loc 1 258 72
	xorq	%rcx, %r14
	.loc 1 258 82
	xorq	296(%rsp), %r14
	.loc 1 258 92
	movq	112(%rsp), %r12
	.loc 1 259 2
	movq	%r12, %rcx
	.loc 1 259 11
	notq	%rcx
	.loc 1 259 21
	andq	%r15, %rcx
	.loc 1 259 31
	movq	160(%rsp), %r11
	.loc 1 259 41
	movq	%rcx, %rdx
	.loc 1 259 51
	andq	%r11, %rdx
	.loc 1 259 62
	movq	%rcx, %r8
	.loc 1 259 72
	xorq	%rdx, %r8
	.loc 1 259 84
	movq	%r13, 296(%rsp)
	.loc 1 260 2
	movq	%r15, %r13
	.loc 1 260 11
	notq	%r13
	.loc 1 260 21
	andq	%r12, %r13
	.loc 1 260 31
	movq	%r14, 128(%rsp)
	.loc 1 260 40
	movq	%r11, %r14
	.loc 1 260 49
	andq	%r13, %r14
	.loc 1 260 59
	movq	%r9, 392(%rsp)
	.loc 1 260 68
	movq	%r13, %r9
	.loc 1 260 77
	xorq	%r14, %r9
	.loc 1 260 87
	movq	%rbp, 360(%rsp)
	.loc 1 261 11
	xorq	%r13, %r15
	.loc 1 261 21
	movq	%rbx, 64(%rsp)
	.loc 1 261 31
	movq	%r15, %rbx
	.loc 1 261 40
	notq	%rbx
	.loc 1 261 50
	andq	%r11, %rbx
	.loc 1 261 60
	movq	%r10, 368(%rsp)
	.loc 1 261 70
	movq	%r15, %r10
	.loc 1 261 79
	xorq	%rbx, %r10
	.loc 1 261 89
	movq	%rbx, 72(%rsp)
	.loc 1 262 11
	xorq	%r13, %r12
	.loc 1 262 30
	andq	%r12, %r11
	.loc 1 262 40
	movq	%r12, 208(%rsp)
	.loc 1 262 50
	movq	%r8, %rbx
	.loc 1 262 60
	xorq	%r9, %rbx
	.loc 1 262 70
	movq	%r9, %r12
	.loc 1 262 79
	xorq	%r10, %r12
	.loc 1 262 89
	movq	%r8, %rbp
	.loc 1 263 2
	xorq	%r12, %rbp
	.loc 1 263 12
	movq	%r12, 40(%rsp)
	.loc 1 263 22
	movq	%r9, %r12
	.loc 1 263 31
	xorq	%rbp, %r12
	.loc 1 263 41
	movq	%rbp, 216(%rsp)
	.loc 1 263 51
	movq	%r10, %rbp
	.loc 1 263 60
	xorq	%r11, %rbp
	.loc 1 263 70
	movq	%r14, 264(%rsp)
	.loc 1 263 80
	movq	%r8, %r14
	.loc 1 263 90
	xorq	%rbp, %r14
	.loc 1 264 2
	movq	%rbp, 344(%rsp)
	.loc 1 264 12
	movq	%r9, %rbp
	.loc 1 264 21
	xorq	%r14, %rbp
	.loc 1 264 31
	movq	%r14, 376(%rsp)
	.loc 1 264 41
	movq	%r8, %r14
	.loc 1 264 51
	xorq	%rbp, %r14
	.loc 1 264 61
	movq	%rbp, 256(%rsp)
	.loc 1 264 71
	movq	%r10, %rbp
	.loc 1 264 80
	xorq	%r14, %rbp
	.loc 1 264 90
	movq	%r14, 336(%rsp)
	.loc 1 265 2
	movq	%r8, %r14
	.loc 1 265 12
	xorq	%rbp, %r14
	.loc 1 265 22
	movq	%rbp, 384(%rsp)
	.loc 1 265 32
	movq	%r9, %rbp
	.loc 1 265 41
	xorq	%r14, %rbp
	.loc 1 265 51
	movq	%r14, 104(%rsp)
	.loc 1 265 61
	movq	%rcx, %r14
	.loc 1 265 70
	xorq	%rbp, %r14
	.loc 1 265 80
	movq	%rbp, 32(%rsp)
	.loc 1 265 90
	movq	%r8, %rbp
	.loc 1 266 2
	xorq	%r14, %rbp
	.loc 1 266 12
	movq	%r14, 272(%rsp)
	.loc 1 266 22
	movq	%r9, %r14
	.loc 1 266 31
	xorq	%rbp, %r14
	.loc 1 266 41
	movq	%rbp, 224(%rsp)
	.loc 1 266 51
	movq	%r8, %rbp
	.loc 1 266 61
	xorq	%r14, %rbp
	.loc 1 266 71
	movq	%r14, 144(%rsp)
	.loc 1 266 81
	movq	%r10, %r14
	.loc 1 266 90
	xorq	%rbp, %r14
	.loc 1 267 2
	movq	%rbp, 312(%rsp)
	.loc 1 267 12
	movq	%r8, %rbp
	.loc 1 267 22
	xorq	%r14, %rbp
	.loc 1 267 32
	movq	%r14, 248(%rsp)
	.loc 1 267 42
	movq	%r9, %r14
	.loc 1 267 51
	xorq	%rbp, %r14
	.loc 1 267 61
	movq	%rbp, 352(%rsp)
	.loc 1 267 71
	movq	%r8, %rbp
	.loc 1 267 81
	xorq	%r14, %rbp
	.loc 1 267 91
	movq	%r14, 8(%rsp)
	.loc 1 268 2
	movq	%r11, %r14
	.loc 1 268 11
	xorq	%rbp, %r14
	.loc 1 268 21
	movq	%rbp, 328(%rsp)
	.loc 1 268 31
	movq	%r8, %rbp
	.loc 1 268 41
	xorq	%r14, %rbp
	.loc 1 268 51
	movq	%r14, 56(%rsp)
	.loc 1 268 61
	movq	%r9, %r14
	.loc 1 268 70
	xorq	%rbp, %r14
	.loc 1 268 80
	movq	%rbp, 240(%rsp)
	.loc 1 268 90
	movq	%r8, %rbp
	.loc 1 269 2
	xorq	%r14, %rbp
	.loc 1 269 12
	movq	%r14, 88(%rsp)
	.loc 1 269 22
	movq	%r10, %r14
	.loc 1 269 31
	xorq	%rbp, %r14
	.loc 1 269 41
	movq	%rbp, 288(%rsp)
	.loc 1 269 51
	movq	%r8, %rbp
	.loc 1 269 61
	xorq	%r14, %rbp
	.loc 1 269 71
	movq	%rbp, 232(%rsp)
	.loc 1 269 81
	movq	%r13, %rbp
	.loc 1 269 90
	xorq	%r14, %rbp
	.loc 1 270 2
	movq	%r14, 80(%rsp)
	.loc 1 270 12
	movq	%r8, %r14
	.loc 1 270 22
	xorq	%rbp, %r14
	.loc 1 270 32
	movq	%r13, 48(%rsp)
	.loc 1 270 42
	movq	%r9, %r13
	.loc 1 270 51
	xorq	%r14, %r13
	.loc 1 270 61
	movq	%rbp, 96(%rsp)
	.loc 1 270 71
	movq	%r8, %rbp
	.loc 1 270 81
	xorq	%r13, %rbp
	.loc 1 270 91
	movq	%r13, 320(%rsp)
	.loc 1 271 2
	movq	%r10, %r13
	.loc 1 271 11
	xorq	%rbp, %r13
	.loc 1 271 21
	movq	%rbp, 192(%rsp)
	.loc 1 271 31
	movq	%r8, %rbp
	.loc 1 271 41
	xorq	%r13, %rbp
	.loc 1 271 51
	movq	%r13, 168(%rsp)
	.loc 1 271 61
	movq	%r9, %r13
	.loc 1 271 70
	xorq	%rbp, %r13
	.loc 1 271 80
	movq	%r14, 152(%rsp)
	.loc 1 271 90
	movq	%r8, %r14
	.loc 1 272 2
	xorq	%r13, %r14
	.loc 1 272 12
	movq	%r13, 400(%rsp)
	.loc 1 272 22
	movq	%r11, %r13
	.loc 1 272 31
	xorq	%r14, %r13
	.loc 1 272 41
	movq	%r14, 408(%rsp)
	.loc 1 272 51
	movq	%r8, %r14
	.loc 1 272 61
	xorq	%r13, %r14
	.loc 1 272 71
	movq	%r13, 416(%rsp)
	.loc 1 272 81
	movq	%r9, %r13
	.loc 1 272 90
	xorq	%r14, %r13
	.loc 1 273 2
	movq	%r14, 424(%rsp)
	.loc 1 273 12
	movq	%r8, %r14
	.loc 1 273 22
	xorq	%r13, %r14
	.loc 1 273 32
	movq	%r13, 432(%rsp)
	.loc 1 273 42
	movq	%r10, %r13
	.loc 1 273 51
	xorq	%r14, %r13
	.loc 1 273 61
	movq	%r14, 440(%rsp)
	.loc 1 273 71
	movq	%r8, %r14
	.loc 1 273 81
	xorq	%r13, %r14
	.loc 1 273 91
	movq	%r13, 448(%rsp)
	.loc 1 274 2
	movq	%r9, %r13
	.loc 1 274 11
	xorq	%r14, %r13
	.loc 1 274 21
	movq	%r14, 456(%rsp)
	.loc 1 274 31
	movq	%r8, %r14
	.loc 1 274 41
	xorq	%r13, %r14
	.loc 1 274 51
	movq	%r13, 464(%rsp)
	.loc 1 274 61
	movq	%rdx, %r13
	.loc 1 274 71
	xorq	%r14, %r13
	.loc 1 274 81
	movq	%r14, 472(%rsp)
	.loc 1 274 91
	movq	%r8, %r14
	.loc 1 275 2
	xorq	%r13, %r14
	.loc 1 275 12
	movq	%r13, 480(%rsp)
	.loc 1 275 22
	movq	%r9, %r13
	.loc 1 275 31
	xorq	%r14, %r13
	.loc 1 275 41
	movq	%r14, 488(%rsp)
	.loc 1 275 51
	movq	%r8, %r14
	.loc 1 275 61
	xorq	%r13, %r14
	.loc 1 275 71
	movq	%r13, 496(%rsp)
	.loc 1 275 81
	movq	%r10, %r13
	.loc 1 275 90
	xorq	%r14, %r13
	.loc 1 276 2
	movq	%r14, 504(%rsp)
	.loc 1 276 12
	movq	%r8, %r14
	.loc 1 276 22
	xorq	%r13, %r14
	.loc 1 276 32
	movq	%r13, 512(%rsp)
	.loc 1 276 42
	movq	%r9, %r13
	.loc 1 276 51
	xorq	%r14, %r13
	.loc 1 276 61
	movq	%r14, 520(%rsp)
	.loc 1 276 71
	movq	%r8, %r14
	.loc 1 276 81
	xorq	%r13, %r14
	.loc 1 276 91
	movq	%r13, 528(%rsp)
	.loc 1 277 2
	movq	%r11, %r13
	.loc 1 277 11
	xorq	%r14, %r13
	.loc 1 277 21
	movq	%r14, 536(%rsp)
	.loc 1 277 31
	movq	%r8, %r14
	.loc 1 277 41
	xorq	%r13, %r14
	.loc 1 277 51
	movq	%rbp, 544(%rsp)
	.loc 1 277 61
	movq	%r9, %rbp
	.loc 1 277 70
	xorq	%r14, %rbp
	.loc 1 277 80
	movq	%r14, 552(%rsp)
	.loc 1 277 90
	movq	%r8, %r14
	.loc 1 278 2
	xorq	%rbp, %r14
	.loc 1 278 12
	movq	%rbp, 560(%rsp)
	.loc 1 278 22
	movq	%r12, %rbp
	.loc 1 278 31
	xorq	%r14, %rbp
	.loc 1 278 41
	movq	%r14, 568(%rsp)
	.loc 1 278 51
	movq	%r9, %r14
	.loc 1 278 60
	xorq	%rbp, %r14
	.loc 1 278 70
	movq	%rbp, 576(%rsp)
	.loc 1 278 80
	movq	%r15, %rbp
	.loc 1 278 89
	xorq	%r13, %rbp
	.loc 1 279 2
	movq	%r13, 584(%rsp)
	.loc 1 279 12
	movq	%r8, %r13
	.loc 1 279 22
	xorq	%rbp, %r13
	.loc 1 279 32
	movq	%r15, 592(%rsp)
	.loc 1 279 42
	movq	%r9, %r15
	.loc 1 279 51
	xorq	%r13, %r15
	.loc 1 279 61
	movq	%r13, 600(%rsp)
	.loc 1 279 71
	movq	%r8, %r13
	.loc 1 279 81
	xorq	%r15, %r13
	.loc 1 279 91
	movq	%r14, 608(%rsp)
	.loc 1 280 2
	movq	%r12, %r14
	.loc 1 280 11
	xorq	%r13, %r14
	.loc 1 280 21
	movq	%r13, 616(%rsp)
	.loc 1 280 31
	movq	%r9, %r13
	.loc 1 280 40
	xorq	%r14, %r13
	.loc 1 280 50
	movq	%r12, 624(%rsp)
	.loc 1 280 60
	movq	%r8, %r12
	.loc 1 280 70
	xorq	%r13, %r12
	.loc 1 280 80
	movq	%r13, 632(%rsp)
	.loc 1 280 90
	movq	%r11, %r13
	.loc 1 281 2
	xorq	%r12, %r13
	.loc 1 281 12
	movq	%r14, 640(%rsp)
	.loc 1 281 22
	movq	%r8, %r14
	.loc 1 281 32
	xorq	%r13, %r14
	.loc 1 281 42
	movq	%r13, 648(%rsp)
	.loc 1 281 52
	movq	%r9, %r13
	.loc 1 281 61
	xorq	%r14, %r13
	.loc 1 281 71
	movq	%r14, 656(%rsp)
	.loc 1 281 81
	movq	%r8, %r14
	.loc 1 281 91
	xorq	%r13, %r14
	.loc 1 282 2
	movq	%r15, 664(%rsp)
	.loc 1 282 12
	movq	%r10, %r15
	.loc 1 282 21
	xorq	%r14, %r15
	.loc 1 282 31
	movq	%r14, 672(%rsp)
	.loc 1 282 41
	movq	%r8, %r14
	.loc 1 282 51
	xorq	%r15, %r14
	.loc 1 282 61
	movq	%r15, 680(%rsp)
	.loc 1 282 71
	movq	%r9, %r15
	.loc 1 282 80
	xorq	%r14, %r15
	.loc 1 282 90
	movq	%r14, 688(%rsp)
	.loc 1 283 2
	movq	%r8, %r14
	.loc 1 283 12
	xorq	%r15, %r14
	.loc 1 283 22
	movq	%r13, 696(%rsp)
	.loc 1 283 32
	movq	%rcx, %r13
	.loc 1 283 41
	xorq	%r14, %r13
	.loc 1 283 51
	movq	%r14, 704(%rsp)
	.loc 1 283 61
	movq	%r9, %r14
	.loc 1 283 70
	xorq	%r13, %r14
	.loc 1 283 80
	movq	%rcx, 712(%rsp)
	.loc 1 283 90
	movq	%r8, %rcx
	.loc 1 284 2
	xorq	%r14, %rcx
	.loc 1 284 12
	movq	%r14, 720(%rsp)
	.loc 1 284 22
	movq	%r10, %r14
	.loc 1 284 31
	xorq	%rcx, %r14
	.loc 1 284 41
	movq	%rcx, 728(%rsp)
	.loc 1 284 51
	movq	%r8, %rcx
	.loc 1 284 61
	xorq	%r14, %rcx
	.loc 1 284 71
	movq	%r14, 736(%rsp)
	.loc 1 284 81
	movq	%r9, %r14
	.loc 1 284 90
	xorq	%rcx, %r14
	.loc 1 285 2
	movq	%rcx, 744(%rsp)
	.loc 1 285 12
	movq	%r8, %rcx
	.loc 1 285 22
	xorq	%r14, %rcx
	.loc 1 285 32
	movq	%r14, 752(%rsp)
	.loc 1 285 42
	movq	%r11, %r14
	.loc 1 285 51
	xorq	%rcx, %r14
	.loc 1 285 61
	movq	%r13, 760(%rsp)
	.loc 1 285 71
	movq	%r8, %r13
	.loc 1 285 81
	xorq	%r14, %r13
	.loc 1 285 91
	movq	%r14, 768(%rsp)
	.loc 1 286 2
	movq	%rbx, %r14
	.loc 1 286 11
	xorq	%r13, %r14
	.loc 1 286 21
	movq	%rcx, 776(%rsp)
	.loc 1 286 31
	movq	%r10, %rcx
	.loc 1 286 40
	xorq	%r14, %rcx
	.loc 1 286 50
	movq	%r14, 784(%rsp)
	.loc 1 286 60
	movq	%r8, %r14
	.loc 1 286 70
	xorq	%rcx, %r14
	.loc 1 286 80
	movq	%r15, 792(%rsp)
	.loc 1 286 90
	movq	%r9, %r15
	.loc 1 287 2
	xorq	%r14, %r15
	.loc 1 287 12
	movq	%r14, 800(%rsp)
	.loc 1 287 23
	movq	%r8, %r14
	.loc 1 287 33
	xorq	%r15, %r14
	.loc 1 287 43
	movq	%r15, 808(%rsp)
	.loc 1 287 54
	movq	%r14, %r15
	.loc 1 287 63
	xorq	264(%rsp), %r15
	.loc 1 287 74
	movq	%r14, 816(%rsp)
	.loc 1 287 85
	movq	%r8, %r14
	.loc 1 288 2
	xorq	%r15, %r14
	.loc 1 288 12
	movq	%r15, 824(%rsp)
	.loc 1 288 23
	movq	%r9, %r15
	.loc 1 288 32
	xorq	%r14, %r15
	.loc 1 288 42
	movq	%r14, 832(%rsp)
	.loc 1 288 53
	movq	%r8, %r14
	.loc 1 288 63
	xorq	%r15, %r14
	.loc 1 288 73
	movq	%r15, 840(%rsp)
	.loc 1 288 84
	movq	%r10, %r15
	.loc 1 289 2
	xorq	%r14, %r15
	.loc 1 289 12
	movq	%r14, 848(%rsp)
	.loc 1 289 23
	movq	%r8, %r14
	.loc 1 289 33
	xorq	%r15, %r14
	.loc 1 289 43
	movq	%r15, 856(%rsp)
	.loc 1 289 54
	movq	%rbx, %r15
	.loc 1 289 63
	xorq	%r14, %r15
	.loc 1 289 73
	movq	%rbx, 864(%rsp)
	.loc 1 289 84
	movq	%r11, %rbx
	.loc 1 290 2
	xorq	%r15, %rbx
	.loc 1 290 12
	movq	%r11, 872(%rsp)
	.loc 1 290 23
	movq	%r8, %r11
	.loc 1 290 33
	xorq	%rbx, %r11
	.loc 1 290 43
	movq	%rbx, 880(%rsp)
	.loc 1 290 54
	movq	%r9, %rbx
	.loc 1 290 63
	xorq	%r11, %rbx
	.loc 1 290 73
	movq	%r11, 888(%rsp)
	.loc 1 290 84
	movq	%r8, %r11
	.loc 1 291 2
	xorq	%rbx, %r11
	.loc 1 291 12
	movq	%r15, 896(%rsp)
	.loc 1 291 23
	movq	%r10, %r15
	.loc 1 291 32
	xorq	%r11, %r15
	.loc 1 291 42
	movq	%r11, 904(%rsp)
	.loc 1 291 53
	movq	%r8, %r11
	.loc 1 291 63
	xorq	%r15, %r11
	.loc 1 291 73
	movq	%r15, 912(%rsp)
	.loc 1 291 84
	movq	%r9, %r15
	.loc 1 292 2
	xorq	%r11, %r15
	.loc 1 292 12
	movq	%r11, 920(%rsp)
	.loc 1 292 23
	movq	%r8, %r11
	.loc 1 292 33
	xorq	%r15, %r11
	.loc 1 292 43
	movq	%r15, 928(%rsp)
	.loc 1 292 54
	movq	%rdx, %r15
	.loc 1 292 64
	xorq	%r11, %r15
	.loc 1 292 74
	movq	%r11, 936(%rsp)
	.loc 1 292 85
	movq	%r8, %r11
	.loc 1 293 2
	xorq	%r15, %r11
	.loc 1 293 12
	movq	%r15, 944(%rsp)
	.loc 1 293 23
	movq	%r9, %r15
	.loc 1 293 32
	xorq	%r11, %r15
	.loc 1 293 42
	movq	%r11, 952(%rsp)
	.loc 1 293 53
	movq	%r8, %r11
	.loc 1 293 63
	xorq	%r15, %r11
	.loc 1 293 73
	movq	%r15, 960(%rsp)
	.loc 1 293 84
	movq	%r10, %r15
	.loc 1 294 2
	xorq	%r11, %r15
	.loc 1 294 12
	movq	%rdx, 968(%rsp)
	.loc 1 294 24
	movq	%r8, %rdx
	.loc 1 294 35
	xorq	%r15, %rdx
	.loc 1 294 46
	movq	%r15, 976(%rsp)
	.loc 1 294 57
	movq	%r9, %r15
	.loc 1 294 66
	xorq	%rdx, %r15
	.loc 1 294 77
	movq	%rdx, 984(%rsp)
	.loc 1 294 89
	movq	%r8, %rdx
	.loc 1 295 2
	xorq	%r15, %rdx
	.loc 1 295 13
	movq	%r15, 992(%rsp)
	.loc 1 295 24
	movq	%rdx, %r15
	.loc 1 295 34
	xorq	32(%rsp), %r15
	.loc 1 295 45
	movq	%rdx, 1000(%rsp)
	.loc 1 295 57
	movq	%r9, %rdx
	.loc 1 295 67
	xorq	%r15, %rdx
	.loc 1 295 78
	movq	%r15, 1008(%rsp)
	.loc 1 295 89
	movq	%r8, %r15
	.loc 1 296 2
	xorq	%rdx, %r15
	.loc 1 296 13
	movq	%rdx, 1016(%rsp)
	.loc 1 296 25
	movq	%r10, %rdx
	.loc 1 296 35
	xorq	%r15, %rdx
	.loc 1 296 46
	movq	%r10, 1024(%rsp)
	.loc 1 296 57
	movq	%r8, %r10
	.loc 1 296 67
	xorq	%rdx, %r10
	.loc 1 296 78
	movq	%rdx, 1032(%rsp)
	.loc 1 296 90
	movq	%r9, %rdx
	.loc 1 297 2
	xorq	%r10, %rdx
	.loc 1 297 13
	movq	%rdx, 1040(%rsp)
	.loc 1 297 25
	movq	(%rsp), %rdx
	.loc 1 297 35
	movq	%r15, (%rsp)
	.loc 1 297 46
	movq	%rdx, %r15
	.loc 1 297 56
	orq 	184(%rsp), %r15
	.loc 1 297 66
	movq	%r9, 1048(%rsp)
	.loc 1 297 77
	movq	%r15, %r9
	.loc 1 297 86
	orq 	24(%rsp), %r9
	.loc 1 298 2
	movq	%r8, 1056(%rsp)
	.loc 1 298 14
	movq	16(%rsp), %r8
	.loc 1 298 24
	movq	%r14, 16(%rsp)
	.loc 1 298 35
	movq	%r9, %r14
	.loc 1 298 44
	orq 	%r8, %r14
	.loc 1 298 55
	notq	%r14
	.loc 1 298 65
	movq	%r10, 1064(%rsp)
	.loc 1 298 76
	movq	%r8, %r10
	.loc 1 298 86
	orq 	280(%rsp), %r10
	.loc 1 299 2
	notq	%r10
	.loc 1 299 12
	andq	184(%rsp), %rdx
	.loc 1 299 23
	movq	%r11, 184(%rsp)
	.loc 1 299 32
	movq	%rdx, %r11
	.loc 1 299 42
	orq 	24(%rsp), %r11
	.loc 1 299 52
	movq	%rbx, 1072(%rsp)
	.loc 1 299 61
	movq	%r8, %rbx
	.loc 1 299 71
	orq 	%r11, %rbx
	.loc 1 299 81
	notq	%rbx
	.loc 1 300 2
	movq	%r13, 1080(%rsp)
	.loc 1 300 13
	movq	%r8, %r13
	.loc 1 300 23
	orq 	24(%rsp), %r13
	.loc 1 300 33
	notq	%r13
	.loc 1 300 43
	andq	24(%rsp), %r15
	.loc 1 300 53
	movq	%rbp, 1088(%rsp)
	.loc 1 300 64
	movq	%r8, %rbp
	.loc 1 300 74
	orq 	%r15, %rbp
	.loc 1 300 84
	notq	%rbp
	.loc 1 301 2
	movq	%rbp, 1096(%rsp)
	.loc 1 301 13
	movq	%r8, %rbp
	.loc 1 301 23
	orq 	304(%rsp), %rbp
	.loc 1 301 34
	notq	%rbp
	.loc 1 301 44
	andq	24(%rsp), %rdx
	.loc 1 301 55
	movq	%rbp, 24(%rsp)
	.loc 1 301 64
	movq	%r8, %rbp
	.loc 1 301 74
	orq 	%rdx, %rbp
	.loc 1 301 85
	notq	%rbp
	.loc 1 302 2
	movq	%rbp, 304(%rsp)
	.loc 1 302 12
	movq	%r8, %rbp
	.loc 1 302 22
	notq	%rbp
	.loc 1 302 32
	andq	%r8, %r9
	.loc 1 302 43
	notq	%r9
	.loc 1 302 53
	movq	%r9, 1104(%rsp)
	.loc 1 302 64
	movq	%r8, %r9
	.loc 1 302 74
	andq	280(%rsp), %r9
	.loc 1 302 85
	notq	%r9
	.loc 1 303 2
	andq	%r8, %r11
	.loc 1 303 13
	notq	%r11
	.loc 1 303 23
	movq	%r11, 280(%rsp)
	.loc 1 303 33
	movq	200(%rsp), %r11
	.loc 1 303 43
	notq	%r11
	.loc 1 303 53
	andq	%r8, %r15
	.loc 1 303 64
	notq	%r15
	.loc 1 303 74
	movq	%r15, 200(%rsp)
	.loc 1 303 84
	movq	176(%rsp), %r15
	.loc 1 304 2
	notq	%r15
	.loc 1 304 12
	andq	%rdx, %r8
	.loc 1 304 24
	notq	%r8
	.loc 1 304 36
	movq	%r14, %rdx
	.loc 1 304 46
	andq	256(%rsp), %rdx
	.loc 1 304 58
	xorq	%r12, %rdx
	.loc 1 304 69
	andq	%r10, %rdx
	.loc 1 304 80
	xorq	8(%rsp), %rdx
	.loc 1 305 2
	notq	%rdx
	.loc 1 305 14
	andq	%rbx, %rdx
	.loc 1 305 25
	xorq	544(%rsp), %rdx
	.loc 1 305 37
	notq	%rdx
	.loc 1 305 49
	andq	%r13, %rdx
	.loc 1 305 60
	xorq	%rcx, %rdx
	.loc 1 305 71
	movq	%rcx, 176(%rsp)
	.loc 1 305 80
	movq	1096(%rsp), %rcx
	.loc 1 306 2
	andq	%rcx, %rdx
	.loc 1 306 13
	xorq	1088(%rsp), %rdx
	.loc 1 306 26
	andq	24(%rsp), %rdx
	.loc 1 306 37
	xorq	1080(%rsp), %rdx
	.loc 1 306 50
	notq	%rdx
	.loc 1 306 62
	andq	304(%rsp), %rdx
	.loc 1 306 74
	xorq	224(%rsp), %rdx
	.loc 1 306 86
	andq	%rbp, %rdx
	.loc 1 307 2
	xorq	1072(%rsp), %rdx
	.loc 1 307 13
	andq	1104(%rsp), %rdx
	.loc 1 307 26
	xorq	184(%rsp), %rdx
	.loc 1 307 37
	andq	%r9, %rdx
	.loc 1 307 48
	xorq	792(%rsp), %rdx
	.loc 1 307 60
	andq	280(%rsp), %rdx
	.loc 1 307 72
	xorq	1064(%rsp), %rdx
	.loc 1 307 85
	notq	%rdx
	.loc 1 308 2
	andq	%r11, %rdx
	.loc 1 308 13
	xorq	328(%rsp), %rdx
	.loc 1 308 25
	andq	200(%rsp), %rdx
	.loc 1 308 37
	xorq	16(%rsp), %rdx
	.loc 1 308 50
	andq	%r15, %rdx
	.loc 1 308 61
	xorq	264(%rsp), %rdx
	.loc 1 308 73
	notq	%rdx
	.loc 1 308 85
	andq	%r8, %rdx
	.loc 1 309 2
	xorq	696(%rsp), %rdx
	.loc 1 309 14
	movq	%rdx, 1096(%rsp)
	.loc 1 309 24
	movq	344(%rsp), %rdx
	.loc 1 309 35
	movq	%r12, 1112(%rsp)
	.loc 1 309 46
	movq	%rdx, %r12
	.loc 1 309 56
	notq	%r12
	.loc 1 309 66
	andq	%r14, %r12
	.loc 1 309 76
	xorq	288(%rsp), %r12
	.loc 1 309 87
	andq	%r10, %r12
	.loc 1 310 2
	xorq	664(%rsp), %r12
	.loc 1 310 13
	andq	%rbx, %r12
	.loc 1 310 23
	xorq	832(%rsp), %r12
	.loc 1 310 35
	notq	%r12
	.loc 1 310 45
	andq	%r13, %r12
	.loc 1 310 55
	xorq	776(%rsp), %r12
	.loc 1 310 66
	andq	%rcx, %r12
	.loc 1 310 76
	xorq	216(%rsp), %r12
	.loc 1 310 87
	movq	24(%rsp), %rdx
	.loc 1 311 2
	andq	%rdx, %r12
	.loc 1 311 13
	xorq	824(%rsp), %r12
	.loc 1 311 25
	notq	%r12
	.loc 1 311 35
	andq	304(%rsp), %r12
	.loc 1 311 46
	xorq	608(%rsp), %r12
	.loc 1 311 57
	notq	%r12
	.loc 1 311 67
	andq	%rbp, %r12
	.loc 1 311 77
	xorq	896(%rsp), %r12
	.loc 1 311 89
	notq	%r12
	.loc 1 312 2
	andq	1104(%rsp), %r12
	.loc 1 312 14
	xorq	456(%rsp), %r12
	.loc 1 312 25
	andq	%r9, %r12
	.loc 1 312 35
	xorq	152(%rsp), %r12
	.loc 1 312 46
	notq	%r12
	.loc 1 312 56
	andq	280(%rsp), %r12
	.loc 1 312 67
	xorq	552(%rsp), %r12
	.loc 1 312 78
	andq	%r11, %r12
	.loc 1 312 88
	xorq	1056(%rsp), %r12
	.loc 1 313 2
	notq	%r12
	.loc 1 313 12
	andq	200(%rsp), %r12
	.loc 1 313 23
	xorq	1088(%rsp), %r12
	.loc 1 313 35
	andq	%r15, %r12
	.loc 1 313 45
	xorq	104(%rsp), %r12
	.loc 1 313 56
	notq	%r12
	.loc 1 313 66
	andq	%r8, %r12
	.loc 1 313 77
	xorq	400(%rsp), %r12
	.loc 1 313 88
	movq	%r12, 24(%rsp)
	.loc 1 314 2
	movq	840(%rsp), %r12
	.loc 1 314 13
	movq	%r8, 1120(%rsp)
	.loc 1 314 25
	movq	%r14, %r8
	.loc 1 314 35
	andq	%r12, %r8
	.loc 1 314 46
	xorq	240(%rsp), %r8
	.loc 1 314 58
	notq	%r8
	.loc 1 314 70
	andq	%r10, %r8
	.loc 1 314 81
	xorq	696(%rsp), %r8
	.loc 1 315 2
	andq	%rbx, %r8
	.loc 1 315 13
	xorq	1048(%rsp), %r8
	.loc 1 315 26
	andq	%r13, %r8
	.loc 1 315 37
	xorq	(%rsp), %r8
	.loc 1 315 50
	notq	%r8
	.loc 1 315 62
	andq	%rcx, %r8
	.loc 1 315 73
	xorq	696(%rsp), %r8
	.loc 1 315 85
	andq	%rdx, %r8
	.loc 1 316 2
	xorq	408(%rsp), %r8
	.loc 1 316 14
	andq	304(%rsp), %r8
	.loc 1 316 26
	xorq	904(%rsp), %r8
	.loc 1 316 39
	andq	%rbp, %r8
	.loc 1 316 50
	xorq	1072(%rsp), %r8
	.loc 1 316 61
	andq	1104(%rsp), %r8
	.loc 1 316 74
	xorq	96(%rsp), %r8
	.loc 1 316 86
	andq	%r9, %r8
	.loc 1 317 2
	xorq	400(%rsp), %r8
	.loc 1 317 14
	notq	%r8
	.loc 1 317 26
	andq	280(%rsp), %r8
	.loc 1 317 38
	xorq	600(%rsp), %r8
	.loc 1 317 50
	andq	%r11, %r8
	.loc 1 317 61
	xorq	1040(%rsp), %r8
	.loc 1 317 74
	andq	200(%rsp), %r8
	.loc 1 317 86
	xorq	400(%rsp), %r8
	.loc 1 318 2
	notq	%r8
	.loc 1 318 14
	andq	%r15, %r8
	.loc 1 318 25
	xorq	48(%rsp), %r8
	.loc 1 318 37
	andq	1120(%rsp), %r8
	.loc 1 318 50
	xorq	760(%rsp), %r8
	.loc 1 318 62
	movq	%r8, 1128(%rsp)
	.loc 1 318 74
	movq	160(%rsp), %r8
	.loc 1 318 85
	movq	%r15, 1136(%rsp)
	.loc 1 319 2
	movq	%r14, %r15
	.loc 1 319 11
	andq	%r8, %r15
	.loc 1 319 22
	xorq	520(%rsp), %r15
	.loc 1 319 33
	andq	%r10, %r15
	.loc 1 319 43
	xorq	904(%rsp), %r15
	.loc 1 319 55
	andq	%rbx, %r15
	.loc 1 319 65
	xorq	%r12, %r15
	.loc 1 319 75
	andq	%r13, %r15
	.loc 1 319 85
	xorq	968(%rsp), %r15
	.loc 1 320 2
	notq	%r15
	.loc 1 320 12
	andq	%rcx, %r15
	.loc 1 320 22
	xorq	608(%rsp), %r15
	.loc 1 320 33
	andq	%rdx, %r15
	.loc 1 320 44
	xorq	672(%rsp), %r15
	.loc 1 320 55
	movq	304(%rsp), %r12
	.loc 1 320 65
	notq	%r15
	.loc 1 320 75
	andq	%r12, %r15
	.loc 1 320 85
	xorq	984(%rsp), %r15
	.loc 1 321 2
	notq	%r15
	.loc 1 321 12
	andq	%rbp, %r15
	.loc 1 321 22
	xorq	104(%rsp), %r15
	.loc 1 321 33
	notq	%r15
	.loc 1 321 43
	andq	1104(%rsp), %r15
	.loc 1 321 55
	xorq	336(%rsp), %r15
	.loc 1 321 66
	andq	%r9, %r15
	.loc 1 321 76
	xorq	152(%rsp), %r15
	.loc 1 321 87
	notq	%r15
	.loc 1 322 2
	andq	280(%rsp), %r15
	.loc 1 322 13
	xorq	928(%rsp), %r15
	.loc 1 322 25
	notq	%r15
	.loc 1 322 35
	andq	%r11, %r15
	.loc 1 322 45
	andq	200(%rsp), %r15
	.loc 1 322 56
	xorq	168(%rsp), %r15
	.loc 1 322 67
	andq	1136(%rsp), %r15
	.loc 1 322 79
	andq	1120(%rsp), %r15
	.loc 1 323 2
	xorq	152(%rsp), %r15
	.loc 1 323 13
	movq	%r15, 304(%rsp)
	.loc 1 323 24
	movq	672(%rsp), %r15
	.loc 1 323 34
	movq	%r14, %r8
	.loc 1 323 44
	andq	%r15, %r8
	.loc 1 323 55
	xorq	192(%rsp), %r8
	.loc 1 323 67
	notq	%r8
	.loc 1 323 79
	andq	%r10, %r8
	.loc 1 324 2
	xorq	16(%rsp), %r8
	.loc 1 324 15
	notq	%r8
	.loc 1 324 27
	andq	%rbx, %r8
	.loc 1 324 38
	xorq	960(%rsp), %r8
	.loc 1 324 51
	andq	%r13, %r8
	.loc 1 324 62
	xorq	720(%rsp), %r8
	.loc 1 324 74
	notq	%r8
	.loc 1 324 86
	andq	%rcx, %r8
	.loc 1 325 2
	xorq	656(%rsp), %r8
	.loc 1 325 14
	andq	%rdx, %r8
	.loc 1 325 26
	xorq	640(%rsp), %r8
	.loc 1 325 38
	andq	%r12, %r8
	.loc 1 325 49
	xorq	%r15, %r8
	.loc 1 325 60
	notq	%r8
	.loc 1 325 72
	andq	%rbp, %r8
	.loc 1 325 83
	xorq	416(%rsp), %r8
	.loc 1 326 2
	movq	1104(%rsp), %r15
	.loc 1 326 13
	notq	%r8
	.loc 1 326 25
	andq	%r15, %r8
	.loc 1 326 36
	xorq	112(%rsp), %r8
	.loc 1 326 47
	notq	%r8
	.loc 1 326 59
	andq	%r9, %r8
	.loc 1 326 70
	xorq	264(%rsp), %r8
	.loc 1 326 82
	andq	280(%rsp), %r8
	.loc 1 327 2
	xorq	736(%rsp), %r8
	.loc 1 327 14
	notq	%r8
	.loc 1 327 26
	andq	%r11, %r8
	.loc 1 327 37
	xorq	832(%rsp), %r8
	.loc 1 327 50
	andq	200(%rsp), %r8
	.loc 1 327 62
	xorq	184(%rsp), %r8
	.loc 1 327 73
	andq	1136(%rsp), %r8
	.loc 1 327 86
	xorq	1064(%rsp), %r8
	.loc 1 328 2
	andq	1120(%rsp), %r8
	.loc 1 328 15
	xorq	328(%rsp), %r8
	.loc 1 328 27
	movq	%r8, 1104(%rsp)
	.loc 1 328 39
	movq	872(%rsp), %r8
	.loc 1 328 51
	movq	%r11, 1144(%rsp)
	.loc 1 328 62
	movq	%r14, %r11
	.loc 1 328 71
	andq	%r8, %r11
	.loc 1 328 82
	xorq	784(%rsp), %r11
	.loc 1 329 2
	andq	%r10, %r11
	.loc 1 329 12
	xorq	80(%rsp), %r11
	.loc 1 329 23
	andq	%rbx, %r11
	.loc 1 329 33
	xorq	1112(%rsp), %r11
	.loc 1 329 45
	andq	%r13, %r11
	.loc 1 329 55
	xorq	384(%rsp), %r11
	.loc 1 329 66
	notq	%r11
	.loc 1 329 76
	andq	%rcx, %r11
	.loc 1 329 86
	xorq	1032(%rsp), %r11
	.loc 1 330 2
	notq	%r11
	.loc 1 330 12
	andq	%rdx, %r11
	.loc 1 330 23
	xorq	328(%rsp), %r11
	.loc 1 330 34
	andq	%r12, %r11
	.loc 1 330 44
	xorq	480(%rsp), %r11
	.loc 1 330 55
	notq	%r11
	.loc 1 330 65
	andq	%rbp, %r11
	.loc 1 330 75
	xorq	760(%rsp), %r11
	.loc 1 330 86
	notq	%r11
	.loc 1 331 2
	andq	%r15, %r11
	.loc 1 331 12
	xorq	168(%rsp), %r11
	.loc 1 331 23
	notq	%r11
	.loc 1 331 33
	andq	%r9, %r11
	.loc 1 331 43
	xorq	488(%rsp), %r11
	.loc 1 331 54
	movq	280(%rsp), %r8
	.loc 1 331 65
	notq	%r11
	.loc 1 331 75
	andq	%r8, %r11
	.loc 1 331 86
	xorq	512(%rsp), %r11
	.loc 1 332 2
	notq	%r11
	.loc 1 332 12
	andq	1144(%rsp), %r11
	.loc 1 332 24
	xorq	920(%rsp), %r11
	.loc 1 332 36
	notq	%r11
	.loc 1 332 46
	andq	200(%rsp), %r11
	.loc 1 332 57
	xorq	416(%rsp), %r11
	.loc 1 332 68
	andq	1136(%rsp), %r11
	.loc 1 332 80
	xorq	1048(%rsp), %r11
	.loc 1 333 2
	andq	1120(%rsp), %r11
	.loc 1 333 14
	xorq	1056(%rsp), %r11
	.loc 1 333 26
	movq	%r11, 1152(%rsp)
	.loc 1 333 37
	movq	952(%rsp), %r11
	.loc 1 333 58
	notq	%r11
	.loc 1 333 70
	andq	%r14, %r11
	.loc 1 333 81
	xorq	504(%rsp), %r11
	.loc 1 334 2
	andq	%r10, %r11
	.loc 1 334 13
	xorq	880(%rsp), %r11
	.loc 1 334 26
	andq	%rbx, %r11
	.loc 1 334 37
	xorq	1112(%rsp), %r11
	.loc 1 334 50
	andq	%r13, %r11
	.loc 1 334 61
	xorq	216(%rsp), %r11
	.loc 1 334 73
	notq	%r11
	.loc 1 334 85
	andq	%rcx, %r11
	.loc 1 335 2
	xorq	808(%rsp), %r11
	.loc 1 335 15
	andq	%rdx, %r11
	.loc 1 335 27
	xorq	552(%rsp), %r11
	.loc 1 335 39
	notq	%r11
	.loc 1 335 51
	andq	%r12, %r11
	.loc 1 335 62
	xorq	160(%rsp), %r11
	.loc 1 335 74
	andq	%rbp, %r11
	.loc 1 335 85
	xorq	648(%rsp), %r11
	.loc 1 336 2
	notq	%r11
	.loc 1 336 14
	andq	%r15, %r11
	.loc 1 336 25
	xorq	768(%rsp), %r11
	.loc 1 336 37
	andq	%r9, %r11
	.loc 1 336 48
	xorq	712(%rsp), %r11
	.loc 1 336 60
	andq	280(%rsp), %r11
	.loc 1 336 72
	xorq	208(%rsp), %r11
	.loc 1 336 84
	notq	%r11
	.loc 1 337 2
	andq	1144(%rsp), %r11
	.loc 1 337 15
	xorq	696(%rsp), %r11
	.loc 1 337 27
	notq	%r11
	.loc 1 337 39
	andq	200(%rsp), %r11
	.loc 1 337 51
	xorq	920(%rsp), %r11
	.loc 1 337 64
	notq	%r11
	.loc 1 337 76
	andq	1136(%rsp), %r11
	.loc 1 338 2
	xorq	896(%rsp), %r11
	.loc 1 338 15
	andq	1120(%rsp), %r11
	.loc 1 338 28
	xorq	728(%rsp), %r11
	.loc 1 338 40
	movq	%r11, 1160(%rsp)
	.loc 1 338 52
	movq	%r14, %r8
	.loc 1 338 62
	andq	976(%rsp), %r8
	.loc 1 338 75
	xorq	560(%rsp), %r8
	.loc 1 338 87
	andq	%r10, %r8
	.loc 1 339 2
	xorq	984(%rsp), %r8
	.loc 1 339 15
	notq	%r8
	.loc 1 339 27
	andq	%rbx, %r8
	.loc 1 339 38
	xorq	696(%rsp), %r8
	.loc 1 339 50
	notq	%r8
	.loc 1 339 62
	andq	%r13, %r8
	.loc 1 339 73
	xorq	640(%rsp), %r8
	.loc 1 339 85
	notq	%r8
	.loc 1 340 2
	andq	%rcx, %r8
	.loc 1 340 13
	xorq	336(%rsp), %r8
	.loc 1 340 25
	andq	%rdx, %r8
	.loc 1 340 37
	xorq	848(%rsp), %r8
	.loc 1 340 50
	andq	%r12, %r8
	.loc 1 340 61
	xorq	752(%rsp), %r8
	.loc 1 340 73
	andq	%rbp, %r8
	.loc 1 340 84
	xorq	224(%rsp), %r8
	.loc 1 341 2
	notq	%r8
	.loc 1 341 14
	andq	%r15, %r8
	.loc 1 341 25
	xorq	712(%rsp), %r8
	.loc 1 341 37
	notq	%r8
	.loc 1 341 49
	andq	%r9, %r8
	.loc 1 341 60
	xorq	520(%rsp), %r8
	.loc 1 341 72
	notq	%r8
	.loc 1 341 84
	andq	280(%rsp), %r8
	.loc 1 342 2
	xorq	192(%rsp), %r8
	.loc 1 342 14
	notq	%r8
	.loc 1 342 26
	andq	1144(%rsp), %r8
	.loc 1 342 39
	xorq	624(%rsp), %r8
	.loc 1 342 51
	andq	200(%rsp), %r8
	.loc 1 342 63
	xorq	912(%rsp), %r8
	.loc 1 342 76
	andq	1136(%rsp), %r8
	.loc 1 342 89
	xorq	688(%rsp), %r8
	.loc 1 343 2
	andq	1120(%rsp), %r8
	.loc 1 343 15
	xorq	736(%rsp), %r8
	.loc 1 343 27
	movq	%r8, 1168(%rsp)
	.loc 1 343 39
	movq	224(%rsp), %r8
	.loc 1 343 50
	movq	%r14, %r11
	.loc 1 343 59
	andq	%r8, %r11
	.loc 1 343 70
	xorq	56(%rsp), %r11
	.loc 1 343 81
	andq	%r10, %r11
	.loc 1 344 2
	xorq	856(%rsp), %r11
	.loc 1 344 14
	notq	%r11
	.loc 1 344 24
	andq	%rbx, %r11
	.loc 1 344 34
	xorq	600(%rsp), %r11
	.loc 1 344 45
	notq	%r11
	.loc 1 344 55
	andq	%r13, %r11
	.loc 1 344 65
	xorq	960(%rsp), %r11
	.loc 1 344 77
	notq	%r11
	.loc 1 344 87
	andq	%rcx, %r11
	.loc 1 345 2
	xorq	152(%rsp), %r11
	.loc 1 345 13
	notq	%r11
	.loc 1 345 23
	andq	%rdx, %r11
	.loc 1 345 34
	xorq	320(%rsp), %r11
	.loc 1 345 45
	notq	%r11
	.loc 1 345 55
	andq	%r12, %r11
	.loc 1 345 65
	xorq	448(%rsp), %r11
	.loc 1 345 76
	andq	%rbp, %r11
	.loc 1 345 86
	xorq	136(%rsp), %r11
	.loc 1 346 2
	notq	%r11
	.loc 1 346 12
	andq	%r15, %r11
	.loc 1 346 22
	xorq	112(%rsp), %r11
	.loc 1 346 32
	andq	%r9, %r11
	.loc 1 346 42
	xorq	496(%rsp), %r11
	.loc 1 346 53
	andq	280(%rsp), %r11
	.loc 1 346 64
	xorq	(%rsp), %r11
	.loc 1 346 76
	notq	%r11
	.loc 1 346 86
	andq	1144(%rsp), %r11
	.loc 1 347 2
	xorq	952(%rsp), %r11
	.loc 1 347 14
	notq	%r11
	.loc 1 347 24
	andq	200(%rsp), %r11
	.loc 1 347 35
	xorq	456(%rsp), %r11
	.loc 1 347 46
	andq	1136(%rsp), %r11
	.loc 1 347 58
	xorq	384(%rsp), %r11
	.loc 1 347 69
	notq	%r11
	.loc 1 347 79
	andq	1120(%rsp), %r11
	.loc 1 348 2
	xorq	16(%rsp), %r11
	.loc 1 348 14
	movq	%r11, 1176(%rsp)
	.loc 1 348 25
	movq	48(%rsp), %r11
	.loc 1 348 35
	movq	%r14, %r8
	.loc 1 348 45
	andq	%r11, %r8
	.loc 1 348 56
	xorq	520(%rsp), %r8
	.loc 1 348 68
	andq	%r10, %r8
	.loc 1 348 79
	xorq	632(%rsp), %r8
	.loc 1 349 2
	andq	%rbx, %r8
	.loc 1 349 13
	xorq	144(%rsp), %r8
	.loc 1 349 25
	notq	%r8
	.loc 1 349 37
	andq	%r13, %r8
	.loc 1 349 48
	xorq	528(%rsp), %r8
	.loc 1 349 60
	notq	%r8
	.loc 1 349 72
	andq	%rcx, %r8
	.loc 1 349 83
	xorq	168(%rsp), %r8
	.loc 1 350 2
	notq	%r8
	.loc 1 350 14
	andq	%rdx, %r8
	.loc 1 350 26
	xorq	160(%rsp), %r8
	.loc 1 350 38
	notq	%r8
	.loc 1 350 50
	andq	%r12, %r8
	.loc 1 350 61
	xorq	176(%rsp), %r8
	.loc 1 350 72
	andq	%rbp, %r8
	.loc 1 350 83
	xorq	1112(%rsp), %r8
	.loc 1 351 2
	andq	%r15, %r8
	.loc 1 351 13
	xorq	512(%rsp), %r8
	.loc 1 351 25
	andq	%r9, %r8
	.loc 1 351 36
	xorq	136(%rsp), %r8
	.loc 1 351 48
	andq	280(%rsp), %r8
	.loc 1 351 60
	xorq	880(%rsp), %r8
	.loc 1 351 73
	notq	%r8
	.loc 1 351 85
	andq	1144(%rsp), %r8
	.loc 1 352 2
	xorq	224(%rsp), %r8
	.loc 1 352 14
	andq	200(%rsp), %r8
	.loc 1 352 26
	xorq	896(%rsp), %r8
	.loc 1 352 39
	andq	1136(%rsp), %r8
	.loc 1 352 52
	xorq	720(%rsp), %r8
	.loc 1 352 64
	andq	1120(%rsp), %r8
	.loc 1 352 77
	xorq	768(%rsp), %r8
	.loc 1 352 89
	movq	%r8, 1184(%rsp)
	.loc 1 353 2
	movq	184(%rsp), %r8
	.loc 1 353 12
	movq	%r8, %r11
	.loc 1 353 22
	notq	%r11
	.loc 1 353 32
	andq	%r14, %r11
	.loc 1 353 42
	xorq	264(%rsp), %r11
	.loc 1 353 53
	notq	%r11
	.loc 1 353 63
	andq	%r10, %r11
	.loc 1 353 73
	xorq	952(%rsp), %r11
	.loc 1 353 85
	notq	%r11
	.loc 1 354 2
	andq	%rbx, %r11
	.loc 1 354 12
	xorq	192(%rsp), %r11
	.loc 1 354 23
	andq	%r13, %r11
	.loc 1 354 33
	xorq	1000(%rsp), %r11
	.loc 1 354 45
	notq	%r11
	.loc 1 354 55
	andq	%rcx, %r11
	.loc 1 354 65
	xorq	192(%rsp), %r11
	.loc 1 354 76
	notq	%r11
	.loc 1 354 86
	andq	%rdx, %r11
	.loc 1 355 2
	notq	%r11
	.loc 1 355 12
	andq	%r12, %r11
	.loc 1 355 22
	xorq	728(%rsp), %r11
	.loc 1 355 33
	andq	%rbp, %r11
	.loc 1 355 43
	xorq	216(%rsp), %r11
	.loc 1 355 54
	andq	%r15, %r11
	.loc 1 355 64
	xorq	984(%rsp), %r11
	.loc 1 355 76
	notq	%r11
	.loc 1 355 86
	andq	%r9, %r11
	.loc 1 356 2
	xorq	576(%rsp), %r11
	.loc 1 356 13
	movq	280(%rsp), %r8
	.loc 1 356 24
	andq	%r8, %r11
	.loc 1 356 35
	xorq	536(%rsp), %r11
	.loc 1 356 46
	notq	%r11
	.loc 1 356 56
	andq	1144(%rsp), %r11
	.loc 1 356 68
	xorq	144(%rsp), %r11
	.loc 1 356 79
	notq	%r11
	.loc 1 356 89
	andq	200(%rsp), %r11
	.loc 1 357 2
	xorq	472(%rsp), %r11
	.loc 1 357 13
	notq	%r11
	.loc 1 357 23
	andq	1136(%rsp), %r11
	.loc 1 357 35
	xorq	792(%rsp), %r11
	.loc 1 357 46
	notq	%r11
	.loc 1 357 56
	andq	1120(%rsp), %r11
	.loc 1 357 68
	xorq	968(%rsp), %r11
	.loc 1 357 80
	movq	%r11, 1192(%rsp)
	.loc 1 357 91
	movq	%r14, %r11
	.loc 1 358 2
	andq	104(%rsp), %r11
	.loc 1 358 13
	xorq	768(%rsp), %r11
	.loc 1 358 24
	andq	%r10, %r11
	.loc 1 358 34
	xorq	1064(%rsp), %r11
	.loc 1 358 46
	notq	%r11
	.loc 1 358 56
	andq	%rbx, %r11
	.loc 1 358 66
	xorq	592(%rsp), %r11
	.loc 1 358 77
	notq	%r11
	.loc 1 358 87
	andq	%r13, %r11
	.loc 1 359 2
	xorq	544(%rsp), %r11
	.loc 1 359 13
	notq	%r11
	.loc 1 359 23
	andq	%rcx, %r11
	.loc 1 359 33
	xorq	528(%rsp), %r11
	.loc 1 359 44
	andq	%rdx, %r11
	.loc 1 359 55
	xorq	728(%rsp), %r11
	.loc 1 359 66
	notq	%r11
	.loc 1 359 76
	andq	%r12, %r11
	.loc 1 359 86
	xorq	352(%rsp), %r11
	.loc 1 360 2
	andq	%rbp, %r11
	.loc 1 360 12
	xorq	8(%rsp), %r11
	.loc 1 360 23
	andq	%r15, %r11
	.loc 1 360 33
	xorq	992(%rsp), %r11
	.loc 1 360 45
	andq	%r9, %r11
	.loc 1 360 55
	xorq	144(%rsp), %r11
	.loc 1 360 66
	andq	%r8, %r11
	.loc 1 360 77
	xorq	544(%rsp), %r11
	.loc 1 360 88
	andq	1144(%rsp), %r11
	.loc 1 361 2
	xorq	744(%rsp), %r11
	.loc 1 361 13
	notq	%r11
	.loc 1 361 23
	andq	200(%rsp), %r11
	.loc 1 361 34
	xorq	144(%rsp), %r11
	.loc 1 361 45
	andq	1136(%rsp), %r11
	.loc 1 361 57
	xorq	16(%rsp), %r11
	.loc 1 361 69
	andq	1120(%rsp), %r11
	.loc 1 361 81
	xorq	816(%rsp), %r11
	.loc 1 362 2
	movq	%r11, 1200(%rsp)
	.loc 1 362 13
	movq	936(%rsp), %r11
	.loc 1 362 24
	movq	%r11, %r8
	.loc 1 362 34
	notq	%r8
	.loc 1 362 46
	andq	%r14, %r8
	.loc 1 362 57
	xorq	856(%rsp), %r8
	.loc 1 362 70
	andq	%r10, %r8
	.loc 1 362 81
	xorq	712(%rsp), %r8
	.loc 1 363 2
	andq	%rbx, %r8
	.loc 1 363 13
	xorq	760(%rsp), %r8
	.loc 1 363 25
	notq	%r8
	.loc 1 363 37
	andq	%r13, %r8
	.loc 1 363 48
	xorq	568(%rsp), %r8
	.loc 1 363 60
	notq	%r8
	.loc 1 363 72
	andq	%rcx, %r8
	.loc 1 363 83
	xorq	584(%rsp), %r8
	.loc 1 364 2
	notq	%r8
	.loc 1 364 14
	andq	%rdx, %r8
	.loc 1 364 26
	xorq	616(%rsp), %r8
	.loc 1 364 38
	andq	%r12, %r8
	.loc 1 364 49
	xorq	144(%rsp), %r8
	.loc 1 364 61
	notq	%r8
	.loc 1 364 73
	andq	%rbp, %r8
	.loc 1 364 84
	xorq	488(%rsp), %r8
	.loc 1 365 2
	andq	%r15, %r8
	.loc 1 365 13
	xorq	48(%rsp), %r8
	.loc 1 365 25
	andq	%r9, %r8
	.loc 1 365 36
	xorq	192(%rsp), %r8
	.loc 1 365 48
	movq	280(%rsp), %r11
	.loc 1 365 58
	notq	%r8
	.loc 1 365 70
	andq	%r11, %r8
	.loc 1 365 81
	xorq	424(%rsp), %r8
	.loc 1 366 2
	notq	%r8
	.loc 1 366 14
	andq	1144(%rsp), %r8
	.loc 1 366 27
	xorq	40(%rsp), %r8
	.loc 1 366 39
	notq	%r8
	.loc 1 366 51
	andq	200(%rsp), %r8
	.loc 1 366 63
	xorq	640(%rsp), %r8
	.loc 1 366 75
	notq	%r8
	.loc 1 366 87
	andq	1136(%rsp), %r8
	.loc 1 367 2
	xorq	(%rsp), %r8
	.loc 1 367 15
	andq	1120(%rsp), %r8
	.loc 1 367 28
	xorq	512(%rsp), %r8
	.loc 1 367 40
	movq	%r8, 1208(%rsp)
	.loc 1 367 52
	movq	%r14, %r8
	.loc 1 367 62
	andq	864(%rsp), %r8
	.loc 1 367 75
	xorq	584(%rsp), %r8
	.loc 1 367 87
	notq	%r8
	.loc 1 368 2
	andq	%r10, %r8
	.loc 1 368 13
	xorq	984(%rsp), %r8
	.loc 1 368 26
	notq	%r8
	.loc 1 368 38
	andq	%rbx, %r8
	.loc 1 368 49
	xorq	160(%rsp), %r8
	.loc 1 368 61
	notq	%r8
	.loc 1 368 73
	andq	%r13, %r8
	.loc 1 368 84
	xorq	88(%rsp), %r8
	.loc 1 369 2
	andq	%rcx, %r8
	.loc 1 369 13
	xorq	160(%rsp), %r8
	.loc 1 369 25
	andq	%rdx, %r8
	.loc 1 369 37
	xorq	136(%rsp), %r8
	.loc 1 369 49
	andq	%r12, %r8
	.loc 1 369 60
	xorq	168(%rsp), %r8
	.loc 1 369 72
	andq	%rbp, %r8
	.loc 1 369 83
	xorq	376(%rsp), %r8
	.loc 1 370 2
	andq	%r15, %r8
	.loc 1 370 13
	xorq	192(%rsp), %r8
	.loc 1 370 25
	notq	%r8
	.loc 1 370 37
	andq	%r9, %r8
	.loc 1 370 48
	xorq	544(%rsp), %r8
	.loc 1 370 60
	andq	%r11, %r8
	.loc 1 370 71
	xorq	896(%rsp), %r8
	.loc 1 370 84
	notq	%r8
	.loc 1 371 2
	andq	1144(%rsp), %r8
	.loc 1 371 15
	xorq	288(%rsp), %r8
	.loc 1 371 27
	notq	%r8
	.loc 1 371 39
	andq	200(%rsp), %r8
	.loc 1 371 51
	xorq	552(%rsp), %r8
	.loc 1 371 63
	andq	1136(%rsp), %r8
	.loc 1 371 76
	xorq	848(%rsp), %r8
	.loc 1 371 89
	notq	%r8
	.loc 1 372 2
	andq	1120(%rsp), %r8
	.loc 1 372 15
	xorq	616(%rsp), %r8
	.loc 1 372 27
	movq	%r8, 1216(%rsp)
	.loc 1 372 39
	movq	1072(%rsp), %r8
	.loc 1 372 59
	notq	%r8
	.loc 1 372 69
	andq	%r14, %r8
	.loc 1 372 79
	xorq	480(%rsp), %r8
	.loc 1 372 90
	notq	%r8
	.loc 1 373 2
	andq	%r10, %r8
	.loc 1 373 12
	xorq	568(%rsp), %r8
	.loc 1 373 23
	andq	%rbx, %r8
	.loc 1 373 33
	xorq	320(%rsp), %r8
	.loc 1 373 44
	andq	%r13, %r8
	.loc 1 373 54
	xorq	56(%rsp), %r8
	.loc 1 373 65
	notq	%r8
	.loc 1 373 75
	andq	%rcx, %r8
	.loc 1 373 85
	xorq	680(%rsp), %r8
	.loc 1 374 2
	notq	%r8
	.loc 1 374 12
	andq	%rdx, %r8
	.loc 1 374 23
	xorq	320(%rsp), %r8
	.loc 1 374 34
	andq	%r12, %r8
	.loc 1 374 44
	xorq	1024(%rsp), %r8
	.loc 1 374 56
	andq	%rbp, %r8
	.loc 1 374 66
	xorq	80(%rsp), %r8
	.loc 1 374 77
	notq	%r8
	.loc 1 374 87
	andq	%r15, %r8
	.loc 1 375 2
	xorq	408(%rsp), %r8
	.loc 1 375 13
	andq	%r9, %r8
	.loc 1 375 23
	xorq	488(%rsp), %r8
	.loc 1 375 34
	andq	280(%rsp), %r8
	.loc 1 375 45
	xorq	736(%rsp), %r8
	.loc 1 375 56
	notq	%r8
	.loc 1 375 66
	andq	1144(%rsp), %r8
	.loc 1 375 78
	xorq	1048(%rsp), %r8
	.loc 1 375 90
	andq	200(%rsp), %r8
	.loc 1 376 2
	xorq	616(%rsp), %r8
	.loc 1 376 13
	notq	%r8
	.loc 1 376 23
	andq	1136(%rsp), %r8
	.loc 1 376 35
	andq	1120(%rsp), %r8
	.loc 1 376 47
	xorq	312(%rsp), %r8
	.loc 1 376 58
	movq	%r8, 1024(%rsp)
	.loc 1 376 69
	movq	%r14, %r8
	.loc 1 376 78
	andq	784(%rsp), %r8
	.loc 1 376 89
	xorq	720(%rsp), %r8
	.loc 1 377 2
	andq	%r10, %r8
	.loc 1 377 12
	xorq	448(%rsp), %r8
	.loc 1 377 23
	notq	%r8
	.loc 1 377 33
	andq	%rbx, %r8
	.loc 1 377 43
	xorq	312(%rsp), %r8
	.loc 1 377 54
	andq	%r13, %r8
	.loc 1 377 64
	xorq	944(%rsp), %r8
	.loc 1 377 76
	notq	%r8
	.loc 1 377 86
	andq	%rcx, %r8
	.loc 1 378 2
	xorq	904(%rsp), %r8
	.loc 1 378 14
	notq	%r8
	.loc 1 378 24
	andq	%rdx, %r8
	.loc 1 378 35
	xorq	712(%rsp), %r8
	.loc 1 378 46
	andq	%r12, %r8
	.loc 1 378 56
	xorq	824(%rsp), %r8
	.loc 1 378 68
	andq	%rbp, %r8
	.loc 1 378 78
	xorq	192(%rsp), %r8
	.loc 1 378 89
	andq	%r15, %r8
	.loc 1 379 2
	xorq	312(%rsp), %r8
	.loc 1 379 13
	andq	%r9, %r8
	.loc 1 379 23
	xorq	696(%rsp), %r8
	.loc 1 379 34
	notq	%r8
	.loc 1 379 44
	andq	280(%rsp), %r8
	.loc 1 379 55
	xorq	792(%rsp), %r8
	.loc 1 379 66
	andq	1144(%rsp), %r8
	.loc 1 379 78
	xorq	408(%rsp), %r8
	.loc 1 379 89
	andq	200(%rsp), %r8
	.loc 1 380 2
	xorq	1112(%rsp), %r8
	.loc 1 380 14
	andq	1136(%rsp), %r8
	.loc 1 380 26
	xorq	136(%rsp), %r8
	.loc 1 380 37
	notq	%r8
	.loc 1 380 47
	andq	1120(%rsp), %r8
	.loc 1 380 59
	xorq	1048(%rsp), %r8
	.loc 1 380 71
	andq	1048(%rsp), %r14
	.loc 1 380 83
	xorq	576(%rsp), %r14
	.loc 1 381 2
	notq	%r14
	.loc 1 381 12
	andq	%r10, %r14
	.loc 1 381 22
	xorq	680(%rsp), %r14
	.loc 1 381 33
	notq	%r14
	.loc 1 381 43
	andq	%rbx, %r14
	.loc 1 381 53
	movq	%r8, 1224(%rsp)
	.loc 1 381 64
	movq	896(%rsp), %r8
	.loc 1 381 75
	xorq	%r8, %r14
	.loc 1 381 85
	andq	%r13, %r14
	.loc 1 382 2
	xorq	1088(%rsp), %r14
	.loc 1 382 14
	notq	%r14
	.loc 1 382 24
	andq	%rcx, %r14
	.loc 1 382 34
	xorq	832(%rsp), %r14
	.loc 1 382 46
	notq	%r14
	.loc 1 382 56
	andq	%rdx, %r14
	.loc 1 382 67
	xorq	136(%rsp), %r14
	.loc 1 382 78
	notq	%r14
	.loc 1 382 88
	andq	%r12, %r14
	.loc 1 383 2
	xorq	144(%rsp), %r14
	.loc 1 383 13
	andq	%rbp, %r14
	.loc 1 383 23
	xorq	600(%rsp), %r14
	.loc 1 383 34
	notq	%r14
	.loc 1 383 44
	andq	%r15, %r14
	.loc 1 383 54
	xorq	1008(%rsp), %r14
	.loc 1 383 66
	notq	%r14
	.loc 1 383 76
	andq	%r9, %r14
	.loc 1 383 86
	xorq	832(%rsp), %r14
	.loc 1 384 2
	movq	280(%rsp), %r11
	.loc 1 384 12
	notq	%r14
	.loc 1 384 22
	andq	%r11, %r14
	.loc 1 384 32
	xorq	144(%rsp), %r14
	.loc 1 384 43
	andq	1144(%rsp), %r14
	.loc 1 384 55
	xorq	144(%rsp), %r14
	.loc 1 384 66
	notq	%r14
	.loc 1 384 76
	andq	200(%rsp), %r14
	.loc 1 384 87
	xorq	752(%rsp), %r14
	.loc 1 385 2
	andq	1136(%rsp), %r14
	.loc 1 385 14
	xorq	512(%rsp), %r14
	.loc 1 385 25
	notq	%r14
	.loc 1 385 35
	andq	1120(%rsp), %r14
	.loc 1 385 47
	xorq	400(%rsp), %r14
	.loc 1 385 58
	movq	%r14, 280(%rsp)
	.loc 1 385 69
	movq	240(%rsp), %r8
	.loc 1 385 89
	notq	%r8
	.loc 1 386 2
	andq	%r10, %r8
	.loc 1 386 13
	xorq	920(%rsp), %r8
	.loc 1 386 26
	notq	%r8
	.loc 1 386 38
	andq	%rbx, %r8
	.loc 1 386 49
	xorq	696(%rsp), %r8
	.loc 1 386 61
	notq	%r8
	.loc 1 386 73
	andq	%r13, %r8
	.loc 1 386 84
	xorq	1048(%rsp), %r8
	.loc 1 387 2
	notq	%r8
	.loc 1 387 14
	andq	%rcx, %r8
	.loc 1 387 25
	xorq	840(%rsp), %r8
	.loc 1 387 38
	andq	%rdx, %r8
	.loc 1 387 50
	xorq	464(%rsp), %r8
	.loc 1 387 62
	andq	%r12, %r8
	.loc 1 387 73
	xorq	648(%rsp), %r8
	.loc 1 387 85
	notq	%r8
	.loc 1 388 2
	andq	%rbp, %r8
	.loc 1 388 13
	xorq	856(%rsp), %r8
	.loc 1 388 26
	notq	%r8
	.loc 1 388 38
	andq	%r15, %r8
	.loc 1 388 49
	xorq	744(%rsp), %r8
	.loc 1 388 61
	notq	%r8
	.loc 1 388 73
	andq	%r9, %r8
	.loc 1 388 84
	xorq	(%rsp), %r8
	.loc 1 389 2
	notq	%r8
	.loc 1 389 14
	andq	%r11, %r8
	.loc 1 389 25
	xorq	680(%rsp), %r8
	.loc 1 389 37
	movq	1144(%rsp), %r14
	.loc 1 389 48
	notq	%r8
	.loc 1 389 60
	andq	%r14, %r8
	.loc 1 389 71
	xorq	632(%rsp), %r8
	.loc 1 389 83
	andq	200(%rsp), %r8
	.loc 1 390 2
	xorq	888(%rsp), %r8
	.loc 1 390 15
	andq	1136(%rsp), %r8
	.loc 1 390 28
	xorq	152(%rsp), %r8
	.loc 1 390 40
	notq	%r8
	.loc 1 390 52
	andq	1120(%rsp), %r8
	.loc 1 390 65
	xorq	728(%rsp), %r8
	.loc 1 390 77
	movq	%r8, 1232(%rsp)
	.loc 1 390 89
	movq	%r10, %r8
	.loc 1 391 2
	andq	496(%rsp), %r8
	.loc 1 391 14
	xorq	992(%rsp), %r8
	.loc 1 391 27
	notq	%r8
	.loc 1 391 39
	andq	%rbx, %r8
	.loc 1 391 50
	xorq	760(%rsp), %r8
	.loc 1 391 62
	notq	%r8
	.loc 1 391 74
	andq	%r13, %r8
	.loc 1 391 85
	xorq	432(%rsp), %r8
	.loc 1 392 2
	notq	%r8
	.loc 1 392 14
	andq	%rcx, %r8
	.loc 1 392 25
	xorq	512(%rsp), %r8
	.loc 1 392 37
	notq	%r8
	.loc 1 392 49
	andq	%rdx, %r8
	.loc 1 392 61
	xorq	888(%rsp), %r8
	.loc 1 392 74
	notq	%r8
	.loc 1 392 86
	andq	%r12, %r8
	.loc 1 393 2
	xorq	608(%rsp), %r8
	.loc 1 393 14
	andq	%rbp, %r8
	.loc 1 393 25
	xorq	440(%rsp), %r8
	.loc 1 393 37
	andq	%r15, %r8
	.loc 1 393 48
	xorq	576(%rsp), %r8
	.loc 1 393 60
	andq	%r9, %r8
	.loc 1 393 71
	xorq	992(%rsp), %r8
	.loc 1 393 84
	notq	%r8
	.loc 1 394 2
	andq	%r11, %r8
	.loc 1 394 13
	xorq	176(%rsp), %r8
	.loc 1 394 24
	andq	%r14, %r8
	.loc 1 394 35
	xorq	1072(%rsp), %r8
	.loc 1 394 46
	notq	%r8
	.loc 1 394 58
	andq	200(%rsp), %r8
	.loc 1 394 70
	xorq	72(%rsp), %r8
	.loc 1 394 82
	andq	1136(%rsp), %r8
	.loc 1 395 2
	xorq	1088(%rsp), %r8
	.loc 1 395 15
	notq	%r8
	.loc 1 395 27
	andq	1120(%rsp), %r8
	.loc 1 395 40
	xorq	272(%rsp), %r8
	.loc 1 395 52
	movq	%r8, 1240(%rsp)
	.loc 1 395 64
	movq	992(%rsp), %r8
	.loc 1 395 86
	notq	%r8
	.loc 1 396 2
	andq	%r10, %r8
	.loc 1 396 12
	xorq	232(%rsp), %r8
	.loc 1 396 23
	notq	%r8
	.loc 1 396 33
	andq	%rbx, %r8
	.loc 1 396 43
	xorq	424(%rsp), %r8
	.loc 1 396 54
	andq	%r13, %r8
	.loc 1 396 64
	xorq	464(%rsp), %r8
	.loc 1 396 75
	andq	%rcx, %r8
	.loc 1 396 85
	xorq	624(%rsp), %r8
	.loc 1 397 2
	notq	%r8
	.loc 1 397 12
	andq	%rdx, %r8
	.loc 1 397 23
	xorq	656(%rsp), %r8
	.loc 1 397 34
	notq	%r8
	.loc 1 397 44
	andq	%r12, %r8
	.loc 1 397 54
	xorq	1016(%rsp), %r8
	.loc 1 397 66
	andq	%rbp, %r8
	.loc 1 397 76
	xorq	1080(%rsp), %r8
	.loc 1 397 88
	andq	%r15, %r8
	.loc 1 398 2
	xorq	968(%rsp), %r8
	.loc 1 398 14
	andq	%r9, %r8
	.loc 1 398 24
	xorq	888(%rsp), %r8
	.loc 1 398 36
	andq	%r11, %r8
	.loc 1 398 46
	xorq	776(%rsp), %r8
	.loc 1 398 57
	andq	1144(%rsp), %r8
	.loc 1 398 69
	xorq	584(%rsp), %r8
	.loc 1 398 80
	notq	%r8
	.loc 1 398 90
	andq	200(%rsp), %r8
	.loc 1 399 2
	xorq	872(%rsp), %r8
	.loc 1 399 14
	andq	1136(%rsp), %r8
	.loc 1 399 26
	xorq	264(%rsp), %r8
	.loc 1 399 37
	andq	1120(%rsp), %r8
	.loc 1 399 49
	xorq	864(%rsp), %r8
	.loc 1 399 61
	movq	%r8, 1248(%rsp)
	.loc 1 399 72
	movq	984(%rsp), %r8
	.loc 1 400 2
	notq	%r8
	.loc 1 400 14
	andq	%r10, %r8
	.loc 1 400 25
	xorq	216(%rsp), %r8
	.loc 1 400 37
	andq	%rbx, %r8
	.loc 1 400 48
	xorq	528(%rsp), %r8
	.loc 1 400 60
	andq	%r13, %r8
	.loc 1 400 71
	xorq	1072(%rsp), %r8
	.loc 1 400 82
	andq	%rcx, %r8
	.loc 1 401 2
	xorq	840(%rsp), %r8
	.loc 1 401 15
	notq	%r8
	.loc 1 401 27
	andq	%rdx, %r8
	.loc 1 401 39
	xorq	1016(%rsp), %r8
	.loc 1 401 52
	notq	%r8
	.loc 1 401 64
	andq	%r12, %r8
	.loc 1 401 75
	xorq	8(%rsp), %r8
	.loc 1 401 87
	notq	%r8
	.loc 1 402 2
	andq	%rbp, %r8
	.loc 1 402 13
	xorq	912(%rsp), %r8
	.loc 1 402 26
	notq	%r8
	.loc 1 402 38
	andq	%r15, %r8
	.loc 1 402 49
	xorq	48(%rsp), %r8
	.loc 1 402 61
	notq	%r8
	.loc 1 402 73
	andq	%r9, %r8
	.loc 1 402 84
	xorq	232(%rsp), %r8
	.loc 1 403 2
	andq	%r11, %r8
	.loc 1 403 13
	xorq	8(%rsp), %r8
	.loc 1 403 25
	andq	1144(%rsp), %r8
	.loc 1 403 38
	xorq	152(%rsp), %r8
	.loc 1 403 50
	andq	200(%rsp), %r8
	.loc 1 403 62
	xorq	648(%rsp), %r8
	.loc 1 403 74
	notq	%r8
	.loc 1 403 86
	andq	1136(%rsp), %r8
	.loc 1 404 2
	xorq	472(%rsp), %r8
	.loc 1 404 14
	notq	%r8
	.loc 1 404 26
	andq	1120(%rsp), %r8
	.loc 1 404 39
	xorq	184(%rsp), %r8
	.loc 1 404 50
	movq	%r8, 1256(%rsp)
	.loc 1 404 62
	movq	376(%rsp), %r8
	.loc 1 404 73
	movq	%r8, %r14
	.loc 1 404 83
	notq	%r14
	.loc 1 405 2
	andq	%r10, %r14
	.loc 1 405 12
	xorq	728(%rsp), %r14
	.loc 1 405 23
	notq	%r14
	.loc 1 405 33
	andq	%rbx, %r14
	.loc 1 405 43
	xorq	552(%rsp), %r14
	.loc 1 405 54
	notq	%r14
	.loc 1 405 64
	andq	%r13, %r14
	.loc 1 405 74
	xorq	736(%rsp), %r14
	.loc 1 405 85
	andq	%rcx, %r14
	.loc 1 406 2
	xorq	848(%rsp), %r14
	.loc 1 406 14
	notq	%r14
	.loc 1 406 24
	andq	%rdx, %r14
	.loc 1 406 35
	xorq	%r8, %r14
	.loc 1 406 46
	notq	%r14
	.loc 1 406 56
	andq	%r12, %r14
	.loc 1 406 66
	xorq	%r8, %r14
	.loc 1 406 77
	notq	%r14
	.loc 1 406 87
	andq	%rbp, %r14
	.loc 1 407 2
	xorq	864(%rsp), %r14
	.loc 1 407 14
	andq	%r15, %r14
	.loc 1 407 24
	xorq	768(%rsp), %r14
	.loc 1 407 35
	notq	%r14
	.loc 1 407 45
	andq	%r9, %r14
	.loc 1 407 55
	xorq	728(%rsp), %r14
	.loc 1 407 66
	andq	%r11, %r14
	.loc 1 407 76
	xorq	640(%rsp), %r14
	.loc 1 407 87
	movq	1144(%rsp), %r8
	.loc 1 408 2
	notq	%r14
	.loc 1 408 12
	andq	%r8, %r14
	.loc 1 408 23
	xorq	712(%rsp), %r14
	.loc 1 408 34
	andq	200(%rsp), %r14
	.loc 1 408 45
	notq	%r14
	.loc 1 408 55
	andq	1136(%rsp), %r14
	.loc 1 408 67
	xorq	416(%rsp), %r14
	.loc 1 408 78
	andq	1120(%rsp), %r14
	.loc 1 408 90
	xorq	352(%rsp), %r14
	.loc 1 409 2
	movq	%r14, 864(%rsp)
	.loc 1 409 13
	movq	608(%rsp), %r14
	.loc 1 409 23
	movq	%r10, %r8
	.loc 1 409 33
	andq	%r14, %r8
	.loc 1 409 44
	xorq	448(%rsp), %r8
	.loc 1 409 56
	notq	%r8
	.loc 1 409 68
	andq	%rbx, %r8
	.loc 1 409 79
	xorq	496(%rsp), %r8
	.loc 1 410 2
	notq	%r8
	.loc 1 410 14
	andq	%r13, %r8
	.loc 1 410 25
	xorq	256(%rsp), %r8
	.loc 1 410 37
	notq	%r8
	.loc 1 410 49
	andq	%rcx, %r8
	.loc 1 410 60
	xorq	840(%rsp), %r8
	.loc 1 410 73
	andq	%rdx, %r8
	.loc 1 410 85
	xorq	872(%rsp), %r8
	.loc 1 411 2
	andq	%r12, %r8
	.loc 1 411 13
	xorq	32(%rsp), %r8
	.loc 1 411 25
	andq	%rbp, %r8
	.loc 1 411 36
	xorq	904(%rsp), %r8
	.loc 1 411 49
	andq	%r15, %r8
	.loc 1 411 60
	xorq	984(%rsp), %r8
	.loc 1 411 73
	notq	%r8
	.loc 1 411 85
	andq	%r9, %r8
	.loc 1 412 2
	xorq	800(%rsp), %r8
	.loc 1 412 15
	andq	%r11, %r8
	.loc 1 412 26
	xorq	800(%rsp), %r8
	.loc 1 412 39
	notq	%r8
	.loc 1 412 51
	andq	1144(%rsp), %r8
	.loc 1 412 64
	xorq	%r14, %r8
	.loc 1 412 75
	movq	200(%rsp), %r14
	.loc 1 412 85
	notq	%r8
	.loc 1 413 2
	andq	%r14, %r8
	.loc 1 413 13
	xorq	456(%rsp), %r8
	.loc 1 413 25
	notq	%r8
	.loc 1 413 37
	andq	1136(%rsp), %r8
	.loc 1 413 50
	xorq	1016(%rsp), %r8
	.loc 1 413 63
	andq	1120(%rsp), %r8
	.loc 1 413 76
	xorq	224(%rsp), %r8
	.loc 1 413 88
	movq	%r8, 1264(%rsp)
	.loc 1 414 2
	movq	752(%rsp), %r8
	.loc 1 414 13
	movq	%r10, %r14
	.loc 1 414 22
	andq	%r8, %r14
	.loc 1 414 33
	xorq	888(%rsp), %r14
	.loc 1 414 45
	notq	%r14
	.loc 1 414 55
	andq	%rbx, %r14
	.loc 1 414 65
	xorq	1016(%rsp), %r14
	.loc 1 414 77
	andq	%r13, %r14
	.loc 1 414 87
	xorq	184(%rsp), %r14
	.loc 1 415 2
	andq	%rcx, %r14
	.loc 1 415 12
	xorq	680(%rsp), %r14
	.loc 1 415 23
	andq	%rdx, %r14
	.loc 1 415 34
	xorq	784(%rsp), %r14
	.loc 1 415 45
	andq	%r12, %r14
	.loc 1 415 55
	xorq	8(%rsp), %r14
	.loc 1 415 66
	notq	%r14
	.loc 1 415 76
	andq	%rbp, %r14
	.loc 1 415 86
	xorq	552(%rsp), %r14
	.loc 1 416 2
	andq	%r15, %r14
	.loc 1 416 12
	xorq	56(%rsp), %r14
	.loc 1 416 23
	andq	%r9, %r14
	.loc 1 416 33
	xorq	424(%rsp), %r14
	.loc 1 416 44
	notq	%r14
	.loc 1 416 54
	andq	%r11, %r14
	.loc 1 416 64
	xorq	104(%rsp), %r14
	.loc 1 416 75
	notq	%r14
	.loc 1 416 85
	andq	1144(%rsp), %r14
	.loc 1 417 2
	xorq	48(%rsp), %r14
	.loc 1 417 13
	notq	%r14
	.loc 1 417 23
	andq	200(%rsp), %r14
	.loc 1 417 34
	xorq	1056(%rsp), %r14
	.loc 1 417 46
	andq	1136(%rsp), %r14
	.loc 1 417 58
	xorq	8(%rsp), %r14
	.loc 1 417 69
	andq	1120(%rsp), %r14
	.loc 1 417 81
	xorq	888(%rsp), %r14
	.loc 1 418 2
	movq	%r14, 1272(%rsp)
	.loc 1 418 13
	movq	672(%rsp), %r8
	.loc 1 418 33
	notq	%r8
	.loc 1 418 45
	andq	%r10, %r8
	.loc 1 418 56
	xorq	408(%rsp), %r8
	.loc 1 418 68
	notq	%r8
	.loc 1 418 80
	andq	%rbx, %r8
	.loc 1 419 2
	xorq	616(%rsp), %r8
	.loc 1 419 14
	andq	%r13, %r8
	.loc 1 419 25
	xorq	880(%rsp), %r8
	.loc 1 419 38
	notq	%r8
	.loc 1 419 50
	andq	%rcx, %r8
	.loc 1 419 61
	xorq	840(%rsp), %r8
	.loc 1 419 74
	andq	%rdx, %r8
	.loc 1 419 86
	xorq	760(%rsp), %r8
	.loc 1 420 2
	notq	%r8
	.loc 1 420 14
	andq	%r12, %r8
	.loc 1 420 25
	xorq	896(%rsp), %r8
	.loc 1 420 38
	notq	%r8
	.loc 1 420 50
	andq	%rbp, %r8
	.loc 1 420 61
	xorq	1088(%rsp), %r8
	.loc 1 420 74
	notq	%r8
	.loc 1 420 86
	andq	%r15, %r8
	.loc 1 421 2
	xorq	856(%rsp), %r8
	.loc 1 421 15
	notq	%r8
	.loc 1 421 27
	andq	%r9, %r8
	.loc 1 421 38
	xorq	512(%rsp), %r8
	.loc 1 421 50
	andq	%r11, %r8
	.loc 1 421 61
	xorq	536(%rsp), %r8
	.loc 1 421 73
	movq	1144(%rsp), %r14
	.loc 1 421 84
	andq	%r14, %r8
	.loc 1 422 2
	xorq	408(%rsp), %r8
	.loc 1 422 14
	andq	200(%rsp), %r8
	.loc 1 422 26
	xorq	992(%rsp), %r8
	.loc 1 422 39
	andq	1136(%rsp), %r8
	.loc 1 422 52
	xorq	808(%rsp), %r8
	.loc 1 422 65
	andq	1120(%rsp), %r8
	.loc 1 422 78
	xorq	168(%rsp), %r8
	.loc 1 423 2
	movq	%r8, 1144(%rsp)
	.loc 1 423 14
	movq	1080(%rsp), %r8
	.loc 1 423 26
	movq	%r10, 1280(%rsp)
	.loc 1 423 37
	movq	%r8, %r10
	.loc 1 423 47
	notq	%r10
	.loc 1 423 57
	andq	%rbx, %r10
	.loc 1 423 67
	xorq	600(%rsp), %r10
	.loc 1 423 78
	andq	%r13, %r10
	.loc 1 423 88
	xorq	752(%rsp), %r10
	.loc 1 424 2
	notq	%r10
	.loc 1 424 12
	andq	%rcx, %r10
	.loc 1 424 22
	xorq	856(%rsp), %r10
	.loc 1 424 34
	andq	%rdx, %r10
	.loc 1 424 45
	xorq	848(%rsp), %r10
	.loc 1 424 57
	andq	%r12, %r10
	.loc 1 424 67
	xorq	752(%rsp), %r10
	.loc 1 424 78
	andq	%rbp, %r10
	.loc 1 424 88
	xorq	512(%rsp), %r10
	.loc 1 425 2
	notq	%r10
	.loc 1 425 12
	andq	%r15, %r10
	.loc 1 425 22
	xorq	744(%rsp), %r10
	.loc 1 425 33
	andq	%r9, %r10
	.loc 1 425 43
	xorq	744(%rsp), %r10
	.loc 1 425 54
	andq	%r11, %r10
	.loc 1 425 64
	xorq	744(%rsp), %r10
	.loc 1 425 75
	andq	%r14, %r10
	.loc 1 425 85
	xorq	88(%rsp), %r10
	.loc 1 426 2
	notq	%r10
	.loc 1 426 12
	andq	200(%rsp), %r10
	.loc 1 426 23
	xorq	1112(%rsp), %r10
	.loc 1 426 35
	andq	1136(%rsp), %r10
	.loc 1 426 47
	xorq	824(%rsp), %r10
	.loc 1 426 59
	andq	1120(%rsp), %r10
	.loc 1 426 71
	xorq	848(%rsp), %r10
	.loc 1 426 83
	movq	%r10, 1288(%rsp)
	.loc 1 427 2
	movq	1280(%rsp), %r10
	.loc 1 427 13
	andq	616(%rsp), %r10
	.loc 1 427 24
	xorq	656(%rsp), %r10
	.loc 1 427 35
	andq	%rbx, %r10
	.loc 1 427 45
	xorq	1112(%rsp), %r10
	.loc 1 427 57
	notq	%r10
	.loc 1 427 67
	andq	%r13, %r10
	.loc 1 427 77
	xorq	1040(%rsp), %r10
	.loc 1 427 89
	andq	%rcx, %r10
	.loc 1 428 2
	xorq	704(%rsp), %r10
	.loc 1 428 13
	notq	%r10
	.loc 1 428 23
	andq	%rdx, %r10
	.loc 1 428 34
	xorq	792(%rsp), %r10
	.loc 1 428 45
	andq	%r12, %r10
	.loc 1 428 55
	xorq	%r8, %r10
	.loc 1 428 66
	andq	%rbp, %r10
	.loc 1 428 76
	xorq	288(%rsp), %r10
	.loc 1 428 87
	andq	%r15, %r10
	.loc 1 429 2
	xorq	504(%rsp), %r10
	.loc 1 429 13
	notq	%r10
	.loc 1 429 23
	andq	%r9, %r10
	.loc 1 429 33
	xorq	744(%rsp), %r10
	.loc 1 429 44
	andq	%r11, %r10
	.loc 1 429 54
	xorq	480(%rsp), %r10
	.loc 1 429 65
	notq	%r10
	.loc 1 429 75
	andq	%r14, %r10
	.loc 1 429 85
	xorq	328(%rsp), %r10
	.loc 1 430 2
	movq	200(%rsp), %r8
	.loc 1 430 13
	andq	%r8, %r10
	.loc 1 430 24
	xorq	208(%rsp), %r10
	.loc 1 430 35
	andq	1136(%rsp), %r10
	.loc 1 430 47
	xorq	136(%rsp), %r10
	.loc 1 430 58
	andq	1120(%rsp), %r10
	.loc 1 430 70
	xorq	160(%rsp), %r10
	.loc 1 430 81
	movq	%r10, 1280(%rsp)
	.loc 1 430 92
	movq	%rbx, %r10
	.loc 1 431 2
	andq	720(%rsp), %r10
	.loc 1 431 13
	xorq	96(%rsp), %r10
	.loc 1 431 24
	andq	%r13, %r10
	.loc 1 431 34
	xorq	944(%rsp), %r10
	.loc 1 431 46
	andq	%rcx, %r10
	.loc 1 431 56
	xorq	1056(%rsp), %r10
	.loc 1 431 68
	andq	%rdx, %r10
	.loc 1 431 79
	xorq	1008(%rsp), %r10
	.loc 1 431 91
	notq	%r10
	.loc 1 432 2
	andq	%r12, %r10
	.loc 1 432 12
	xorq	832(%rsp), %r10
	.loc 1 432 24
	andq	%rbp, %r10
	.loc 1 432 34
	xorq	944(%rsp), %r10
	.loc 1 432 46
	andq	%r15, %r10
	.loc 1 432 56
	xorq	848(%rsp), %r10
	.loc 1 432 68
	notq	%r10
	.loc 1 432 78
	andq	%r9, %r10
	.loc 1 432 88
	xorq	384(%rsp), %r10
	.loc 1 433 2
	andq	%r11, %r10
	.loc 1 433 12
	xorq	880(%rsp), %r10
	.loc 1 433 24
	notq	%r10
	.loc 1 433 34
	andq	%r14, %r10
	.loc 1 433 44
	xorq	88(%rsp), %r10
	.loc 1 433 55
	andq	%r8, %r10
	.loc 1 433 66
	xorq	16(%rsp), %r10
	.loc 1 433 78
	andq	1136(%rsp), %r10
	.loc 1 434 2
	xorq	1056(%rsp), %r10
	.loc 1 434 14
	andq	1120(%rsp), %r10
	.loc 1 434 26
	xorq	1032(%rsp), %r10
	.loc 1 434 38
	movq	%r10, 1296(%rsp)
	.loc 1 434 49
	movq	320(%rsp), %r8
	.loc 1 434 69
	notq	%r8
	.loc 1 434 81
	andq	%rbx, %r8
	.loc 1 435 2
	xorq	856(%rsp), %r8
	.loc 1 435 15
	andq	%r13, %r8
	.loc 1 435 26
	xorq	592(%rsp), %r8
	.loc 1 435 38
	andq	%rcx, %r8
	.loc 1 435 49
	xorq	56(%rsp), %r8
	.loc 1 435 61
	andq	%rdx, %r8
	.loc 1 435 73
	xorq	1000(%rsp), %r8
	.loc 1 435 86
	notq	%r8
	.loc 1 436 2
	andq	%r12, %r8
	.loc 1 436 13
	xorq	888(%rsp), %r8
	.loc 1 436 26
	notq	%r8
	.loc 1 436 38
	andq	%rbp, %r8
	.loc 1 436 49
	xorq	712(%rsp), %r8
	.loc 1 436 61
	notq	%r8
	.loc 1 436 73
	andq	%r15, %r8
	.loc 1 436 84
	xorq	688(%rsp), %r8
	.loc 1 437 2
	notq	%r8
	.loc 1 437 14
	andq	%r9, %r8
	.loc 1 437 25
	xorq	88(%rsp), %r8
	.loc 1 437 37
	andq	%r11, %r8
	.loc 1 437 48
	xorq	1088(%rsp), %r8
	.loc 1 437 61
	notq	%r8
	.loc 1 437 73
	andq	%r14, %r8
	.loc 1 437 84
	xorq	344(%rsp), %r8
	.loc 1 438 2
	movq	200(%rsp), %r10
	.loc 1 438 12
	notq	%r8
	.loc 1 438 24
	andq	%r10, %r8
	.loc 1 438 35
	xorq	1048(%rsp), %r8
	.loc 1 438 48
	notq	%r8
	.loc 1 438 60
	andq	1136(%rsp), %r8
	.loc 1 438 73
	xorq	160(%rsp), %r8
	.loc 1 438 85
	andq	1120(%rsp), %r8
	.loc 1 439 2
	xorq	336(%rsp), %r8
	.loc 1 439 14
	movq	%r8, 1048(%rsp)
	.loc 1 439 26
	movq	240(%rsp), %r8
	.loc 1 439 47
	notq	%r8
	.loc 1 439 57
	andq	%rbx, %r8
	.loc 1 439 67
	xorq	696(%rsp), %r8
	.loc 1 439 78
	notq	%r8
	.loc 1 439 88
	andq	%r13, %r8
	.loc 1 440 2
	xorq	96(%rsp), %r8
	.loc 1 440 13
	andq	%rcx, %r8
	.loc 1 440 23
	xorq	96(%rsp), %r8
	.loc 1 440 34
	andq	%rdx, %r8
	.loc 1 440 45
	xorq	1072(%rsp), %r8
	.loc 1 440 55
	notq	%r8
	.loc 1 440 65
	andq	%r12, %r8
	.loc 1 440 75
	xorq	168(%rsp), %r8
	.loc 1 440 86
	andq	%rbp, %r8
	.loc 1 441 2
	xorq	936(%rsp), %r8
	.loc 1 441 14
	andq	%r15, %r8
	.loc 1 441 24
	xorq	1040(%rsp), %r8
	.loc 1 441 36
	notq	%r8
	.loc 1 441 46
	andq	%r9, %r8
	.loc 1 441 56
	xorq	680(%rsp), %r8
	.loc 1 441 67
	notq	%r8
	.loc 1 441 77
	andq	%r11, %r8
	.loc 1 441 87
	xorq	1016(%rsp), %r8
	.loc 1 442 2
	andq	%r14, %r8
	.loc 1 442 12
	xorq	208(%rsp), %r8
	.loc 1 442 23
	notq	%r8
	.loc 1 442 33
	andq	200(%rsp), %r8
	.loc 1 442 44
	xorq	552(%rsp), %r8
	.loc 1 442 55
	andq	1136(%rsp), %r8
	.loc 1 442 67
	xorq	40(%rsp), %r8
	.loc 1 442 78
	notq	%r8
	.loc 1 442 88
	andq	1120(%rsp), %r8
	.loc 1 443 2
	xorq	264(%rsp), %r8
	.loc 1 443 13
	movq	%r8, 208(%rsp)
	.loc 1 443 23
	movq	584(%rsp), %r8
	.loc 1 443 43
	notq	%r8
	.loc 1 443 55
	andq	%rbx, %r8
	.loc 1 443 66
	xorq	456(%rsp), %r8
	.loc 1 443 78
	notq	%r8
	.loc 1 443 90
	andq	%r13, %r8
	.loc 1 444 2
	xorq	192(%rsp), %r8
	.loc 1 444 14
	andq	%rcx, %r8
	.loc 1 444 25
	xorq	808(%rsp), %r8
	.loc 1 444 38
	notq	%r8
	.loc 1 444 50
	andq	%rdx, %r8
	.loc 1 444 62
	xorq	920(%rsp), %r8
	.loc 1 444 75
	andq	%r12, %r8
	.loc 1 444 86
	xorq	248(%rsp), %r8
	.loc 1 445 2
	notq	%r8
	.loc 1 445 14
	andq	%rbp, %r8
	.loc 1 445 25
	xorq	264(%rsp), %r8
	.loc 1 445 37
	andq	%r15, %r8
	.loc 1 445 48
	xorq	288(%rsp), %r8
	.loc 1 445 60
	andq	%r9, %r8
	.loc 1 445 71
	xorq	912(%rsp), %r8
	.loc 1 445 84
	andq	%r11, %r8
	.loc 1 446 2
	xorq	288(%rsp), %r8
	.loc 1 446 14
	andq	%r14, %r8
	.loc 1 446 25
	xorq	840(%rsp), %r8
	.loc 1 446 38
	movq	200(%rsp), %r10
	.loc 1 446 48
	notq	%r8
	.loc 1 446 60
	andq	%r10, %r8
	.loc 1 446 71
	xorq	872(%rsp), %r8
	.loc 1 446 84
	notq	%r8
	.loc 1 447 2
	andq	1136(%rsp), %r8
	.loc 1 447 15
	xorq	160(%rsp), %r8
	.loc 1 447 27
	notq	%r8
	.loc 1 447 39
	andq	1120(%rsp), %r8
	.loc 1 447 52
	xorq	472(%rsp), %r8
	.loc 1 447 64
	movq	%r8, 936(%rsp)
	.loc 1 447 76
	movq	184(%rsp), %r8
	.loc 1 448 2
	notq	%r8
	.loc 1 448 12
	andq	%rbx, %r8
	.loc 1 448 22
	xorq	1040(%rsp), %r8
	.loc 1 448 34
	andq	%r13, %r8
	.loc 1 448 44
	xorq	416(%rsp), %r8
	.loc 1 448 55
	notq	%r8
	.loc 1 448 65
	andq	%rcx, %r8
	.loc 1 448 75
	xorq	1072(%rsp), %r8
	.loc 1 448 85
	andq	%rdx, %r8
	.loc 1 449 2
	xorq	344(%rsp), %r8
	.loc 1 449 13
	andq	%r12, %r8
	.loc 1 449 23
	xorq	(%rsp), %r8
	.loc 1 449 35
	andq	%rbp, %r8
	.loc 1 449 45
	xorq	48(%rsp), %r8
	.loc 1 449 56
	notq	%r8
	.loc 1 449 66
	andq	%r15, %r8
	.loc 1 449 76
	xorq	664(%rsp), %r8
	.loc 1 449 87
	andq	%r9, %r8
	.loc 1 450 2
	xorq	944(%rsp), %r8
	.loc 1 450 14
	andq	%r11, %r8
	.loc 1 450 24
	xorq	704(%rsp), %r8
	.loc 1 450 35
	andq	%r14, %r8
	.loc 1 450 45
	xorq	240(%rsp), %r8
	.loc 1 450 56
	movq	200(%rsp), %r10
	.loc 1 450 67
	notq	%r8
	.loc 1 450 77
	andq	%r10, %r8
	.loc 1 450 88
	xorq	616(%rsp), %r8
	.loc 1 451 2
	notq	%r8
	.loc 1 451 12
	andq	1136(%rsp), %r8
	.loc 1 451 24
	xorq	624(%rsp), %r8
	.loc 1 451 35
	notq	%r8
	.loc 1 451 45
	andq	1120(%rsp), %r8
	.loc 1 451 57
	xorq	760(%rsp), %r8
	.loc 1 451 68
	movq	%r8, 1040(%rsp)
	.loc 1 451 79
	movq	272(%rsp), %r8
	.loc 1 452 2
	notq	%r8
	.loc 1 452 14
	andq	%rbx, %r8
	.loc 1 452 25
	xorq	632(%rsp), %r8
	.loc 1 452 37
	andq	%r13, %r8
	.loc 1 452 48
	xorq	816(%rsp), %r8
	.loc 1 452 61
	andq	%rcx, %r8
	.loc 1 452 72
	xorq	896(%rsp), %r8
	.loc 1 452 85
	andq	%rdx, %r8
	.loc 1 453 2
	xorq	72(%rsp), %r8
	.loc 1 453 14
	andq	%r12, %r8
	.loc 1 453 25
	xorq	288(%rsp), %r8
	.loc 1 453 37
	notq	%r8
	.loc 1 453 49
	andq	%rbp, %r8
	.loc 1 453 60
	xorq	648(%rsp), %r8
	.loc 1 453 72
	notq	%r8
	.loc 1 453 84
	andq	%r15, %r8
	.loc 1 454 2
	xorq	824(%rsp), %r8
	.loc 1 454 15
	notq	%r8
	.loc 1 454 27
	andq	%r9, %r8
	.loc 1 454 38
	xorq	800(%rsp), %r8
	.loc 1 454 51
	notq	%r8
	.loc 1 454 63
	andq	%r11, %r8
	.loc 1 454 74
	xorq	744(%rsp), %r8
	.loc 1 454 86
	andq	%r14, %r8
	.loc 1 455 2
	xorq	496(%rsp), %r8
	.loc 1 455 14
	notq	%r8
	.loc 1 455 26
	andq	200(%rsp), %r8
	.loc 1 455 38
	xorq	808(%rsp), %r8
	.loc 1 455 51
	notq	%r8
	.loc 1 455 63
	andq	1136(%rsp), %r8
	.loc 1 455 76
	xorq	248(%rsp), %r8
	.loc 1 455 88
	notq	%r8
	.loc 1 456 2
	andq	1120(%rsp), %r8
	.loc 1 456 15
	xorq	920(%rsp), %r8
	.loc 1 456 28
	andq	568(%rsp), %rbx
	.loc 1 456 39
	xorq	592(%rsp), %rbx
	.loc 1 456 50
	notq	%rbx
	.loc 1 456 60
	andq	%r13, %rbx
	.loc 1 456 70
	xorq	944(%rsp), %rbx
	.loc 1 456 82
	andq	%rcx, %rbx
	.loc 1 457 2
	xorq	976(%rsp), %rbx
	.loc 1 457 14
	andq	%rdx, %rbx
	.loc 1 457 25
	xorq	896(%rsp), %rbx
	.loc 1 457 37
	andq	%r12, %rbx
	.loc 1 457 47
	xorq	544(%rsp), %rbx
	.loc 1 457 58
	notq	%rbx
	.loc 1 457 68
	andq	%rbp, %rbx
	.loc 1 457 78
	andq	%r15, %rbx
	.loc 1 457 88
	xorq	536(%rsp), %rbx
	.loc 1 458 2
	andq	%r9, %rbx
	.loc 1 458 12
	xorq	96(%rsp), %rbx
	.loc 1 458 23
	andq	%r11, %rbx
	.loc 1 458 33
	xorq	656(%rsp), %rbx
	.loc 1 458 44
	notq	%rbx
	.loc 1 458 54
	andq	%r14, %rbx
	.loc 1 458 64
	xorq	448(%rsp), %rbx
	.loc 1 458 75
	movq	%r8, 920(%rsp)
	.loc 1 458 87
	movq	200(%rsp), %r8
	.loc 1 459 2
	notq	%rbx
	.loc 1 459 12
	andq	%r8, %rbx
	.loc 1 459 23
	xorq	712(%rsp), %rbx
	.loc 1 459 34
	notq	%rbx
	.loc 1 459 44
	andq	1136(%rsp), %rbx
	.loc 1 459 56
	xorq	984(%rsp), %rbx
	.loc 1 459 68
	notq	%rbx
	.loc 1 459 78
	andq	1120(%rsp), %rbx
	.loc 1 459 90
	xorq	176(%rsp), %rbx
	.loc 1 460 2
	movq	%rbx, 888(%rsp)
	.loc 1 460 13
	movq	984(%rsp), %rbx
	.loc 1 460 33
	notq	%rbx
	.loc 1 460 43
	andq	%r13, %rbx
	.loc 1 460 53
	xorq	752(%rsp), %rbx
	.loc 1 460 64
	andq	%rcx, %rbx
	.loc 1 460 74
	xorq	664(%rsp), %rbx
	.loc 1 460 85
	notq	%rbx
	.loc 1 461 2
	andq	%rdx, %rbx
	.loc 1 461 13
	xorq	1080(%rsp), %rbx
	.loc 1 461 25
	andq	%r12, %rbx
	.loc 1 461 35
	xorq	824(%rsp), %rbx
	.loc 1 461 47
	notq	%rbx
	.loc 1 461 57
	andq	%rbp, %rbx
	.loc 1 461 67
	xorq	384(%rsp), %rbx
	.loc 1 461 78
	andq	%r15, %rbx
	.loc 1 461 88
	xorq	536(%rsp), %rbx
	.loc 1 462 2
	andq	%r9, %rbx
	.loc 1 462 12
	xorq	352(%rsp), %rbx
	.loc 1 462 23
	notq	%rbx
	.loc 1 462 33
	andq	%r11, %rbx
	.loc 1 462 43
	xorq	976(%rsp), %rbx
	.loc 1 462 55
	notq	%rbx
	.loc 1 462 65
	andq	%r14, %rbx
	.loc 1 462 75
	xorq	384(%rsp), %rbx
	.loc 1 462 86
	andq	%r8, %rbx
	.loc 1 463 2
	xorq	688(%rsp), %rbx
	.loc 1 463 13
	movq	1136(%rsp), %r10
	.loc 1 463 24
	notq	%rbx
	.loc 1 463 34
	andq	%r10, %rbx
	.loc 1 463 44
	xorq	560(%rsp), %rbx
	.loc 1 463 55
	notq	%rbx
	.loc 1 463 65
	andq	1120(%rsp), %rbx
	.loc 1 463 77
	xorq	912(%rsp), %rbx
	.loc 1 463 89
	movq	%rbx, 352(%rsp)
	.loc 1 464 2
	movq	240(%rsp), %r10
	.loc 1 464 21
	notq	%r10
	.loc 1 464 31
	andq	%r13, %r10
	.loc 1 464 41
	xorq	1032(%rsp), %r10
	.loc 1 464 53
	notq	%r10
	.loc 1 464 63
	andq	%rcx, %r10
	.loc 1 464 73
	xorq	512(%rsp), %r10
	.loc 1 464 84
	andq	%rdx, %r10
	.loc 1 465 2
	xorq	96(%rsp), %r10
	.loc 1 465 13
	andq	%r12, %r10
	.loc 1 465 23
	xorq	1032(%rsp), %r10
	.loc 1 465 35
	andq	%rbp, %r10
	.loc 1 465 45
	xorq	376(%rsp), %r10
	.loc 1 465 56
	notq	%r10
	.loc 1 465 66
	andq	%r15, %r10
	.loc 1 465 76
	xorq	752(%rsp), %r10
	.loc 1 465 87
	notq	%r10
	.loc 1 466 2
	andq	%r9, %r10
	.loc 1 466 12
	xorq	680(%rsp), %r10
	.loc 1 466 23
	notq	%r10
	.loc 1 466 33
	andq	%r11, %r10
	.loc 1 466 43
	xorq	456(%rsp), %r10
	.loc 1 466 54
	notq	%r10
	.loc 1 466 64
	andq	%r14, %r10
	.loc 1 466 74
	xorq	624(%rsp), %r10
	.loc 1 466 85
	andq	%r8, %r10
	.loc 1 467 2
	xorq	272(%rsp), %r10
	.loc 1 467 13
	movq	1136(%rsp), %rbx
	.loc 1 467 24
	andq	%rbx, %r10
	.loc 1 467 34
	xorq	336(%rsp), %r10
	.loc 1 467 45
	andq	1120(%rsp), %r10
	.loc 1 467 57
	xorq	816(%rsp), %r10
	.loc 1 467 69
	movq	%r10, 816(%rsp)
	.loc 1 467 79
	movq	192(%rsp), %rbx
	.loc 1 467 89
	movq	%rbx, %r10
	.loc 1 468 2
	notq	%r10
	.loc 1 468 12
	andq	%r13, %r10
	.loc 1 468 22
	xorq	56(%rsp), %r10
	.loc 1 468 33
	notq	%r10
	.loc 1 468 43
	andq	%rcx, %r10
	.loc 1 468 53
	xorq	%rbx, %r10
	.loc 1 468 63
	notq	%r10
	.loc 1 468 73
	andq	%rdx, %r10
	.loc 1 468 84
	xorq	880(%rsp), %r10
	.loc 1 469 2
	notq	%r10
	.loc 1 469 12
	andq	%r12, %r10
	.loc 1 469 22
	xorq	880(%rsp), %r10
	.loc 1 469 34
	andq	%rbp, %r10
	.loc 1 469 44
	xorq	416(%rsp), %r10
	.loc 1 469 55
	notq	%r10
	.loc 1 469 65
	andq	%r15, %r10
	.loc 1 469 75
	xorq	376(%rsp), %r10
	.loc 1 469 86
	andq	%r9, %r10
	.loc 1 470 2
	xorq	144(%rsp), %r10
	.loc 1 470 13
	notq	%r10
	.loc 1 470 23
	andq	%r11, %r10
	.loc 1 470 33
	xorq	672(%rsp), %r10
	.loc 1 470 44
	notq	%r10
	.loc 1 470 54
	andq	%r14, %r10
	.loc 1 470 64
	xorq	504(%rsp), %r10
	.loc 1 470 75
	notq	%r10
	.loc 1 470 85
	andq	%r8, %r10
	.loc 1 471 2
	xorq	992(%rsp), %r10
	.loc 1 471 14
	andq	1136(%rsp), %r10
	.loc 1 471 26
	xorq	16(%rsp), %r10
	.loc 1 471 38
	andq	1120(%rsp), %r10
	.loc 1 471 50
	xorq	768(%rsp), %r10
	.loc 1 471 61
	movq	%r10, 680(%rsp)
	.loc 1 471 71
	movq	%r13, %r10
	.loc 1 471 80
	andq	448(%rsp), %r10
	.loc 1 472 2
	xorq	960(%rsp), %r10
	.loc 1 472 14
	notq	%r10
	.loc 1 472 24
	andq	%rcx, %r10
	.loc 1 472 34
	xorq	872(%rsp), %r10
	.loc 1 472 46
	notq	%r10
	.loc 1 472 56
	andq	%rdx, %r10
	.loc 1 472 67
	xorq	656(%rsp), %r10
	.loc 1 472 78
	andq	%r12, %r10
	.loc 1 472 88
	xorq	1032(%rsp), %r10
	.loc 1 473 2
	andq	%rbp, %r10
	.loc 1 473 12
	xorq	48(%rsp), %r10
	.loc 1 473 23
	andq	%r15, %r10
	.loc 1 473 33
	xorq	408(%rsp), %r10
	.loc 1 473 44
	notq	%r10
	.loc 1 473 54
	andq	%r9, %r10
	.loc 1 473 64
	xorq	448(%rsp), %r10
	.loc 1 473 75
	notq	%r10
	.loc 1 473 85
	andq	%r11, %r10
	.loc 1 474 2
	xorq	424(%rsp), %r10
	.loc 1 474 13
	andq	%r14, %r10
	.loc 1 474 23
	xorq	1112(%rsp), %r10
	.loc 1 474 35
	andq	%r8, %r10
	.loc 1 474 46
	xorq	384(%rsp), %r10
	.loc 1 474 57
	notq	%r10
	.loc 1 474 67
	andq	1136(%rsp), %r10
	.loc 1 474 79
	xorq	464(%rsp), %r10
	.loc 1 475 2
	andq	1120(%rsp), %r10
	.loc 1 475 14
	xorq	768(%rsp), %r10
	.loc 1 475 25
	movq	%r10, 664(%rsp)
	.loc 1 475 36
	movq	472(%rsp), %r8
	.loc 1 475 56
	notq	%r8
	.loc 1 475 68
	andq	%r13, %r8
	.loc 1 475 79
	xorq	800(%rsp), %r8
	.loc 1 476 2
	notq	%r8
	.loc 1 476 14
	andq	%rcx, %r8
	.loc 1 476 25
	xorq	800(%rsp), %r8
	.loc 1 476 38
	andq	%rdx, %r8
	.loc 1 476 50
	xorq	184(%rsp), %r8
	.loc 1 476 61
	notq	%r8
	.loc 1 476 73
	andq	%r12, %r8
	.loc 1 476 84
	xorq	%rbx, %r8
	.loc 1 477 2
	andq	%rbp, %r8
	.loc 1 477 13
	xorq	264(%rsp), %r8
	.loc 1 477 25
	andq	%r15, %r8
	.loc 1 477 36
	xorq	872(%rsp), %r8
	.loc 1 477 49
	andq	%r9, %r8
	.loc 1 477 60
	xorq	1064(%rsp), %r8
	.loc 1 477 73
	notq	%r8
	.loc 1 477 85
	andq	%r11, %r8
	.loc 1 478 2
	xorq	1016(%rsp), %r8
	.loc 1 478 15
	notq	%r8
	.loc 1 478 27
	andq	%r14, %r8
	.loc 1 478 38
	xorq	328(%rsp), %r8
	.loc 1 478 50
	movq	200(%rsp), %r10
	.loc 1 478 60
	andq	%r10, %r8
	.loc 1 478 71
	xorq	808(%rsp), %r8
	.loc 1 478 84
	notq	%r8
	.loc 1 479 2
	andq	1136(%rsp), %r8
	.loc 1 479 15
	xorq	752(%rsp), %r8
	.loc 1 479 27
	notq	%r8
	.loc 1 479 39
	andq	1120(%rsp), %r8
	.loc 1 479 52
	xorq	880(%rsp), %r8
	.loc 1 479 65
	movq	%r8, 200(%rsp)
	.loc 1 479 77
	movq	416(%rsp), %r8
	.loc 1 479 88
	andq	%r8, %r13
	.loc 1 480 2
	xorq	1088(%rsp), %r13
	.loc 1 480 14
	notq	%r13
	.loc 1 480 24
	andq	%rcx, %r13
	.loc 1 480 34
	xorq	376(%rsp), %r13
	.loc 1 480 45
	andq	%rdx, %r13
	.loc 1 480 56
	xorq	264(%rsp), %r13
	.loc 1 480 67
	notq	%r13
	.loc 1 480 77
	andq	%r12, %r13
	.loc 1 480 87
	xorq	776(%rsp), %r13
	.loc 1 481 2
	notq	%r13
	.loc 1 481 12
	andq	%rbp, %r13
	.loc 1 481 22
	xorq	904(%rsp), %r13
	.loc 1 481 34
	notq	%r13
	.loc 1 481 44
	andq	%r15, %r13
	.loc 1 481 54
	xorq	592(%rsp), %r13
	.loc 1 481 65
	notq	%r13
	.loc 1 481 75
	andq	%r9, %r13
	.loc 1 481 85
	xorq	568(%rsp), %r13
	.loc 1 482 2
	andq	%r11, %r13
	.loc 1 482 12
	xorq	48(%rsp), %r13
	.loc 1 482 23
	notq	%r13
	.loc 1 482 33
	andq	%r14, %r13
	.loc 1 482 43
	xorq	808(%rsp), %r13
	.loc 1 482 55
	notq	%r13
	.loc 1 482 65
	andq	%r10, %r13
	.loc 1 482 75
	xorq	552(%rsp), %r13
	.loc 1 482 86
	andq	1136(%rsp), %r13
	.loc 1 483 2
	xorq	112(%rsp), %r13
	.loc 1 483 12
	andq	1120(%rsp), %r13
	.loc 1 483 24
	xorq	176(%rsp), %r13
	.loc 1 483 34
	movq	%r13, 48(%rsp)
	.loc 1 483 44
	movq	%rcx, %r13
	.loc 1 483 53
	andq	944(%rsp), %r13
	.loc 1 483 65
	xorq	608(%rsp), %r13
	.loc 1 483 76
	notq	%r13
	.loc 1 483 86
	andq	%rdx, %r13
	.loc 1 484 2
	xorq	832(%rsp), %r13
	.loc 1 484 14
	notq	%r13
	.loc 1 484 24
	andq	%r12, %r13
	.loc 1 484 34
	xorq	1112(%rsp), %r13
	.loc 1 484 46
	andq	%rbp, %r13
	.loc 1 484 56
	xorq	%r8, %r13
	.loc 1 484 67
	notq	%r13
	.loc 1 484 77
	andq	%r15, %r13
	.loc 1 484 87
	xorq	616(%rsp), %r13
	.loc 1 485 2
	notq	%r13
	.loc 1 485 12
	andq	%r9, %r13
	.loc 1 485 22
	xorq	672(%rsp), %r13
	.loc 1 485 33
	andq	%r11, %r13
	.loc 1 485 43
	xorq	424(%rsp), %r13
	.loc 1 485 54
	notq	%r13
	.loc 1 485 64
	andq	%r14, %r13
	.loc 1 485 74
	xorq	800(%rsp), %r13
	.loc 1 485 86
	andq	%r10, %r13
	.loc 1 486 2
	xorq	%rbx, %r13
	.loc 1 486 12
	movq	1136(%rsp), %rbx
	.loc 1 486 23
	notq	%r13
	.loc 1 486 33
	andq	%rbx, %r13
	.loc 1 486 43
	xorq	624(%rsp), %r13
	.loc 1 486 54
	andq	1120(%rsp), %r13
	.loc 1 486 66
	xorq	288(%rsp), %r13
	.loc 1 486 77
	movq	%r13, 1136(%rsp)
	.loc 1 486 87
	movq	136(%rsp), %r8
	.loc 1 487 12
	notq	%r8
	.loc 1 487 24
	andq	%rcx, %r8
	.loc 1 487 35
	xorq	976(%rsp), %r8
	.loc 1 487 48
	andq	%rdx, %r8
	.loc 1 487 60
	xorq	144(%rsp), %r8
	.loc 1 487 72
	andq	%r12, %r8
	.loc 1 487 83
	xorq	(%rsp), %r8
	.loc 1 488 2
	notq	%r8
	.loc 1 488 14
	andq	%rbp, %r8
	.loc 1 488 25
	xorq	560(%rsp), %r8
	.loc 1 488 37
	andq	%r15, %r8
	.loc 1 488 48
	xorq	824(%rsp), %r8
	.loc 1 488 61
	notq	%r8
	.loc 1 488 73
	andq	%r9, %r8
	.loc 1 488 84
	xorq	256(%rsp), %r8
	.loc 1 489 2
	andq	%r11, %r8
	.loc 1 489 13
	xorq	1032(%rsp), %r8
	.loc 1 489 26
	notq	%r8
	.loc 1 489 38
	andq	%r14, %r8
	.loc 1 489 49
	xorq	744(%rsp), %r8
	.loc 1 489 61
	andq	%r10, %r8
	.loc 1 489 72
	xorq	168(%rsp), %r8
	.loc 1 489 84
	andq	%rbx, %r8
	.loc 1 490 2
	xorq	160(%rsp), %r8
	.loc 1 490 14
	andq	1120(%rsp), %r8
	.loc 1 490 27
	xorq	432(%rsp), %r8
	.loc 1 490 39
	movq	%r8, 168(%rsp)
	.loc 1 490 50
	movq	1000(%rsp), %r8
	.loc 1 490 62
	movq	%r8, %r13
	.loc 1 490 72
	notq	%r13
	.loc 1 490 82
	andq	%rcx, %r13
	.loc 1 491 2
	xorq	456(%rsp), %r13
	.loc 1 491 13
	notq	%r13
	.loc 1 491 23
	andq	%rdx, %r13
	.loc 1 491 34
	xorq	584(%rsp), %r13
	.loc 1 491 45
	notq	%r13
	.loc 1 491 55
	andq	%r12, %r13
	.loc 1 491 65
	xorq	256(%rsp), %r13
	.loc 1 491 76
	notq	%r13
	.loc 1 491 86
	andq	%rbp, %r13
	.loc 1 492 2
	xorq	600(%rsp), %r13
	.loc 1 492 13
	andq	%r15, %r13
	.loc 1 492 23
	xorq	896(%rsp), %r13
	.loc 1 492 35
	notq	%r13
	.loc 1 492 45
	andq	%r9, %r13
	.loc 1 492 55
	xorq	1112(%rsp), %r13
	.loc 1 492 67
	notq	%r13
	.loc 1 492 77
	andq	%r11, %r13
	.loc 1 492 87
	xorq	1088(%rsp), %r13
	.loc 1 493 2
	notq	%r13
	.loc 1 493 12
	andq	%r14, %r13
	.loc 1 493 22
	xorq	448(%rsp), %r13
	.loc 1 493 33
	notq	%r13
	.loc 1 493 43
	andq	%r10, %r13
	.loc 1 493 53
	xorq	872(%rsp), %r13
	.loc 1 493 65
	notq	%r13
	.loc 1 493 75
	andq	%rbx, %r13
	.loc 1 493 85
	xorq	744(%rsp), %r13
	.loc 1 494 2
	notq	%r13
	.loc 1 494 12
	andq	1120(%rsp), %r13
	.loc 1 494 24
	xorq	944(%rsp), %r13
	.loc 1 494 36
	movq	%r13, 744(%rsp)
	.loc 1 494 46
	movq	%rcx, %r13
	.loc 1 494 55
	andq	432(%rsp), %r13
	.loc 1 494 66
	xorq	600(%rsp), %r13
	.loc 1 494 77
	andq	%rdx, %r13
	.loc 1 494 88
	xorq	400(%rsp), %r13
	.loc 1 495 2
	notq	%r13
	.loc 1 495 12
	andq	%r12, %r13
	.loc 1 495 22
	xorq	480(%rsp), %r13
	.loc 1 495 33
	notq	%r13
	.loc 1 495 43
	andq	%rbp, %r13
	.loc 1 495 53
	xorq	408(%rsp), %r13
	.loc 1 495 64
	notq	%r13
	.loc 1 495 74
	andq	%r15, %r13
	.loc 1 495 84
	xorq	520(%rsp), %r13
	.loc 1 496 2
	andq	%r9, %r13
	.loc 1 496 12
	xorq	80(%rsp), %r13
	.loc 1 496 23
	andq	%r11, %r13
	.loc 1 496 33
	xorq	1072(%rsp), %r13
	.loc 1 496 43
	notq	%r13
	.loc 1 496 53
	andq	%r14, %r13
	.loc 1 496 63
	xorq	896(%rsp), %r13
	.loc 1 496 75
	notq	%r13
	.loc 1 496 85
	andq	%r10, %r13
	.loc 1 497 2
	xorq	248(%rsp), %r13
	.loc 1 497 13
	andq	%rbx, %r13
	.loc 1 497 23
	xorq	528(%rsp), %r13
	.loc 1 497 34
	andq	1120(%rsp), %r13
	.loc 1 497 46
	xorq	728(%rsp), %r13
	.loc 1 497 57
	andq	848(%rsp), %rcx
	.loc 1 497 69
	xorq	136(%rsp), %rcx
	.loc 1 497 80
	andq	%rdx, %rcx
	.loc 1 497 91
	movq	%r13, 728(%rsp)
	.loc 1 498 2
	movq	520(%rsp), %r13
	.loc 1 498 12
	xorq	%r13, %rcx
	.loc 1 498 22
	andq	%r12, %rcx
	.loc 1 498 32
	xorq	992(%rsp), %rcx
	.loc 1 498 44
	andq	%rbp, %rcx
	.loc 1 498 54
	xorq	%r8, %rcx
	.loc 1 498 65
	notq	%rcx
	.loc 1 498 75
	andq	%r15, %rcx
	.loc 1 498 85
	xorq	40(%rsp), %rcx
	.loc 1 499 2
	notq	%rcx
	.loc 1 499 12
	andq	%r9, %rcx
	.loc 1 499 22
	xorq	464(%rsp), %rcx
	.loc 1 499 33
	andq	%r11, %rcx
	.loc 1 499 43
	xorq	184(%rsp), %rcx
	.loc 1 499 53
	notq	%rcx
	.loc 1 499 63
	andq	%r14, %rcx
	.loc 1 499 73
	xorq	240(%rsp), %rcx
	.loc 1 499 84
	andq	%r10, %rcx
	.loc 1 500 2
	xorq	760(%rsp), %rcx
	.loc 1 500 13
	notq	%rcx
	.loc 1 500 23
	andq	%rbx, %rcx
	.loc 1 500 33
	xorq	88(%rsp), %rcx
	.loc 1 500 44
	notq	%rcx
	.loc 1 500 54
	andq	1120(%rsp), %rcx
	.loc 1 500 66
	xorq	896(%rsp), %rcx
	.loc 1 500 78
	movq	%rcx, 240(%rsp)
	.loc 1 500 88
	movq	408(%rsp), %rcx
	.loc 1 501 2
	notq	%rcx
	.loc 1 501 12
	andq	%rdx, %rcx
	.loc 1 501 23
	xorq	448(%rsp), %rcx
	.loc 1 501 34
	notq	%rcx
	.loc 1 501 44
	andq	%r12, %rcx
	.loc 1 501 54
	xorq	424(%rsp), %rcx
	.loc 1 501 65
	notq	%rcx
	.loc 1 501 75
	andq	%rbp, %rcx
	.loc 1 501 85
	xorq	528(%rsp), %rcx
	.loc 1 502 2
	andq	%r15, %rcx
	.loc 1 502 12
	xorq	504(%rsp), %rcx
	.loc 1 502 23
	andq	%r9, %rcx
	.loc 1 502 33
	xorq	504(%rsp), %rcx
	.loc 1 502 44
	notq	%rcx
	.loc 1 502 54
	andq	%r11, %rcx
	.loc 1 502 64
	xorq	1032(%rsp), %rcx
	.loc 1 502 76
	andq	%r14, %rcx
	.loc 1 502 86
	xorq	96(%rsp), %rcx
	.loc 1 503 2
	notq	%rcx
	.loc 1 503 12
	andq	%r10, %rcx
	.loc 1 503 22
	xorq	160(%rsp), %rcx
	.loc 1 503 33
	notq	%rcx
	.loc 1 503 43
	andq	%rbx, %rcx
	.loc 1 503 53
	xorq	328(%rsp), %rcx
	.loc 1 503 64
	andq	1120(%rsp), %rcx
	.loc 1 503 76
	xorq	544(%rsp), %rcx
	.loc 1 503 87
	movq	%rcx, 96(%rsp)
	.loc 1 504 2
	movq	%rdx, %rcx
	.loc 1 504 12
	andq	176(%rsp), %rcx
	.loc 1 504 22
	xorq	696(%rsp), %rcx
	.loc 1 504 33
	notq	%rcx
	.loc 1 504 43
	andq	%r12, %rcx
	.loc 1 504 53
	xorq	600(%rsp), %rcx
	.loc 1 504 64
	notq	%rcx
	.loc 1 504 74
	andq	%rbp, %rcx
	.loc 1 504 84
	xorq	656(%rsp), %rcx
	.loc 1 505 2
	andq	%r15, %rcx
	.loc 1 505 12
	xorq	704(%rsp), %rcx
	.loc 1 505 23
	andq	%r9, %rcx
	.loc 1 505 33
	xorq	824(%rsp), %rcx
	.loc 1 505 45
	andq	%r11, %rcx
	.loc 1 505 55
	xorq	904(%rsp), %rcx
	.loc 1 505 67
	notq	%rcx
	.loc 1 505 77
	andq	%r14, %rcx
	.loc 1 505 87
	xorq	656(%rsp), %rcx
	.loc 1 506 2
	notq	%rcx
	.loc 1 506 12
	andq	%r10, %rcx
	.loc 1 506 22
	xorq	416(%rsp), %rcx
	.loc 1 506 33
	andq	%rbx, %rcx
	.loc 1 506 43
	xorq	880(%rsp), %rcx
	.loc 1 506 55
	notq	%rcx
	.loc 1 506 65
	andq	1120(%rsp), %rcx
	.loc 1 506 77
	xorq	288(%rsp), %rcx
	.loc 1 506 88
	movq	%rcx, 288(%rsp)
	.loc 1 507 2
	movq	80(%rsp), %rcx
	.loc 1 507 12
	notq	%rcx
	.loc 1 507 22
	andq	%rdx, %rcx
	.loc 1 507 33
	xorq	480(%rsp), %rcx
	.loc 1 507 44
	andq	%r12, %rcx
	.loc 1 507 54
	xorq	%r13, %rcx
	.loc 1 507 64
	andq	%rbp, %rcx
	.loc 1 507 74
	xorq	1064(%rsp), %rcx
	.loc 1 507 86
	andq	%r15, %rcx
	.loc 1 508 2
	xorq	1072(%rsp), %rcx
	.loc 1 508 12
	andq	%r9, %rcx
	.loc 1 508 22
	xorq	944(%rsp), %rcx
	.loc 1 508 34
	notq	%rcx
	.loc 1 508 44
	andq	%r11, %rcx
	.loc 1 508 54
	xorq	32(%rsp), %rcx
	.loc 1 508 65
	notq	%rcx
	.loc 1 508 75
	andq	%r14, %rcx
	.loc 1 508 85
	xorq	776(%rsp), %rcx
	.loc 1 509 2
	andq	%r10, %rcx
	.loc 1 509 12
	xorq	1064(%rsp), %rcx
	.loc 1 509 24
	andq	%rbx, %rcx
	.loc 1 509 34
	xorq	232(%rsp), %rcx
	.loc 1 509 45
	movq	1120(%rsp), %r13
	.loc 1 509 56
	notq	%rcx
	.loc 1 509 66
	andq	%r13, %rcx
	.loc 1 509 76
	xorq	160(%rsp), %rcx
	.loc 1 509 87
	andq	832(%rsp), %rdx
	.loc 1 510 2
	xorq	416(%rsp), %rdx
	.loc 1 510 14
	notq	%rdx
	.loc 1 510 26
	andq	%r12, %rdx
	.loc 1 510 37
	xorq	696(%rsp), %rdx
	.loc 1 510 49
	andq	%rbp, %rdx
	.loc 1 510 60
	xorq	(%rsp), %rdx
	.loc 1 510 73
	notq	%rdx
	.loc 1 510 85
	andq	%r15, %rdx
	.loc 1 511 2
	xorq	160(%rsp), %rdx
	.loc 1 511 14
	notq	%rdx
	.loc 1 511 26
	andq	%r9, %rdx
	.loc 1 511 37
	xorq	1008(%rsp), %rdx
	.loc 1 511 50
	andq	%r11, %rdx
	.loc 1 511 61
	xorq	%r8, %rdx
	.loc 1 511 73
	notq	%rdx
	.loc 1 511 85
	andq	%r14, %rdx
	.loc 1 512 2
	xorq	328(%rsp), %rdx
	.loc 1 512 14
	notq	%rdx
	.loc 1 512 26
	andq	%r10, %rdx
	.loc 1 512 37
	xorq	608(%rsp), %rdx
	.loc 1 512 49
	notq	%rdx
	.loc 1 512 61
	andq	%rbx, %rdx
	.loc 1 512 72
	xorq	968(%rsp), %rdx
	.loc 1 512 85
	andq	%r13, %rdx
	.loc 1 513 2
	xorq	472(%rsp), %rdx
	.loc 1 513 14
	movq	%rdx, 160(%rsp)
	.loc 1 513 24
	movq	144(%rsp), %rdx
	.loc 1 513 35
	movq	%rcx, 696(%rsp)
	.loc 1 513 54
	notq	%rdx
	.loc 1 513 64
	andq	%r12, %rdx
	.loc 1 513 74
	xorq	344(%rsp), %rdx
	.loc 1 513 85
	notq	%rdx
	.loc 1 514 2
	andq	%rbp, %rdx
	.loc 1 514 12
	xorq	1112(%rsp), %rdx
	.loc 1 514 24
	andq	%r15, %rdx
	.loc 1 514 34
	xorq	856(%rsp), %rdx
	.loc 1 514 46
	notq	%rdx
	.loc 1 514 56
	andq	%r9, %rdx
	.loc 1 514 66
	xorq	488(%rsp), %rdx
	.loc 1 514 77
	notq	%rdx
	.loc 1 514 87
	andq	%r11, %rdx
	.loc 1 515 2
	xorq	216(%rsp), %rdx
	.loc 1 515 13
	andq	%r14, %rdx
	.loc 1 515 23
	xorq	568(%rsp), %rdx
	.loc 1 515 34
	notq	%rdx
	.loc 1 515 44
	andq	%r10, %rdx
	.loc 1 515 54
	xorq	640(%rsp), %rdx
	.loc 1 515 65
	andq	%rbx, %rdx
	.loc 1 515 75
	xorq	896(%rsp), %rdx
	.loc 1 515 87
	notq	%rdx
	.loc 1 516 2
	andq	%r13, %rdx
	.loc 1 516 12
	xorq	192(%rsp), %rdx
	.loc 1 516 23
	movq	%rdx, 192(%rsp)
	.loc 1 516 33
	movq	%r12, %rcx
	.loc 1 516 42
	andq	440(%rsp), %rcx
	.loc 1 516 53
	xorq	568(%rsp), %rcx
	.loc 1 516 64
	notq	%rcx
	.loc 1 516 74
	andq	%rbp, %rcx
	.loc 1 516 84
	xorq	672(%rsp), %rcx
	.loc 1 517 2
	notq	%rcx
	.loc 1 517 12
	andq	%r15, %rcx
	.loc 1 517 22
	xorq	496(%rsp), %rcx
	.loc 1 517 33
	andq	%r9, %rcx
	.loc 1 517 43
	xorq	984(%rsp), %rcx
	.loc 1 517 55
	notq	%rcx
	.loc 1 517 65
	andq	%r11, %rcx
	.loc 1 517 75
	xorq	384(%rsp), %rcx
	.loc 1 517 86
	andq	%r14, %rcx
	.loc 1 518 2
	xorq	384(%rsp), %rcx
	.loc 1 518 13
	andq	%r10, %rcx
	.loc 1 518 23
	xorq	592(%rsp), %rcx
	.loc 1 518 34
	andq	%rbx, %rcx
	.loc 1 518 44
	xorq	648(%rsp), %rcx
	.loc 1 518 55
	notq	%rcx
	.loc 1 518 65
	andq	%r13, %rcx
	.loc 1 518 75
	xorq	824(%rsp), %rcx
	.loc 1 518 87
	movq	%rcx, 592(%rsp)
	.loc 1 519 2
	movq	752(%rsp), %rcx
	.loc 1 519 22
	notq	%rcx
	.loc 1 519 34
	andq	%r12, %rcx
	.loc 1 519 45
	xorq	224(%rsp), %rcx
	.loc 1 519 57
	notq	%rcx
	.loc 1 519 69
	andq	%rbp, %rcx
	.loc 1 519 80
	xorq	704(%rsp), %rcx
	.loc 1 520 2
	andq	%r15, %rcx
	.loc 1 520 13
	xorq	264(%rsp), %rcx
	.loc 1 520 25
	andq	%r9, %rcx
	.loc 1 520 36
	xorq	928(%rsp), %rcx
	.loc 1 520 49
	andq	%r11, %rcx
	.loc 1 520 60
	xorq	792(%rsp), %rcx
	.loc 1 520 72
	andq	%r14, %rcx
	.loc 1 520 83
	xorq	1008(%rsp), %rcx
	.loc 1 521 2
	andq	%r10, %rcx
	.loc 1 521 13
	xorq	104(%rsp), %rcx
	.loc 1 521 25
	notq	%rcx
	.loc 1 521 37
	andq	%rbx, %rcx
	.loc 1 521 48
	xorq	968(%rsp), %rcx
	.loc 1 521 61
	andq	%r13, %rcx
	.loc 1 521 72
	xorq	72(%rsp), %rcx
	.loc 1 521 84
	movq	%rcx, 72(%rsp)
	.loc 1 522 2
	movq	968(%rsp), %rdx
	.loc 1 522 14
	movq	%rdx, %rcx
	.loc 1 522 24
	notq	%rcx
	.loc 1 522 34
	andq	%r12, %rcx
	.loc 1 522 44
	xorq	840(%rsp), %rcx
	.loc 1 522 56
	andq	%rbp, %rcx
	.loc 1 522 66
	xorq	8(%rsp), %rcx
	.loc 1 522 77
	notq	%rcx
	.loc 1 522 87
	andq	%r15, %rcx
	.loc 1 523 2
	xorq	688(%rsp), %rcx
	.loc 1 523 13
	notq	%rcx
	.loc 1 523 23
	andq	%r9, %rcx
	.loc 1 523 33
	xorq	1112(%rsp), %rcx
	.loc 1 523 45
	notq	%rcx
	.loc 1 523 55
	andq	%r11, %rcx
	.loc 1 523 65
	xorq	688(%rsp), %rcx
	.loc 1 523 76
	notq	%rcx
	.loc 1 523 86
	andq	%r14, %rcx
	.loc 1 524 2
	xorq	736(%rsp), %rcx
	.loc 1 524 13
	andq	%r10, %rcx
	.loc 1 524 23
	xorq	56(%rsp), %rcx
	.loc 1 524 34
	andq	%rbx, %rcx
	.loc 1 524 44
	xorq	536(%rsp), %rcx
	.loc 1 524 55
	andq	%r13, %rcx
	.loc 1 524 65
	xorq	880(%rsp), %rcx
	.loc 1 524 77
	movq	632(%rsp), %r12
	.loc 1 524 87
	notq	%r12
	.loc 1 525 2
	andq	%rbp, %r12
	.loc 1 525 12
	xorq	16(%rsp), %r12
	.loc 1 525 24
	andq	%r15, %r12
	.loc 1 525 34
	xorq	112(%rsp), %r12
	.loc 1 525 44
	notq	%r12
	.loc 1 525 54
	andq	%r9, %r12
	.loc 1 525 64
	xorq	536(%rsp), %r12
	.loc 1 525 75
	andq	%r11, %r12
	.loc 1 525 85
	xorq	184(%rsp), %r12
	.loc 1 526 2
	andq	%r14, %r12
	.loc 1 526 12
	xorq	400(%rsp), %r12
	.loc 1 526 23
	notq	%r12
	.loc 1 526 33
	andq	%r10, %r12
	.loc 1 526 43
	xorq	312(%rsp), %r12
	.loc 1 526 54
	andq	%rbx, %r12
	.loc 1 526 64
	xorq	464(%rsp), %r12
	.loc 1 526 75
	notq	%r12
	.loc 1 526 85
	andq	%r13, %r12
	.loc 1 527 2
	xorq	136(%rsp), %r12
	.loc 1 527 13
	movq	%r12, 464(%rsp)
	.loc 1 527 23
	movq	%rbp, %r12
	.loc 1 527 32
	andq	608(%rsp), %r12
	.loc 1 527 43
	xorq	416(%rsp), %r12
	.loc 1 527 54
	andq	%r15, %r12
	.loc 1 527 64
	xorq	480(%rsp), %r12
	.loc 1 527 75
	andq	%r9, %r12
	.loc 1 527 85
	xorq	656(%rsp), %r12
	.loc 1 528 2
	andq	%r11, %r12
	.loc 1 528 12
	xorq	248(%rsp), %r12
	.loc 1 528 23
	andq	%r14, %r12
	.loc 1 528 33
	xorq	16(%rsp), %r12
	.loc 1 528 45
	andq	%r10, %r12
	.loc 1 528 55
	xorq	248(%rsp), %r12
	.loc 1 528 66
	andq	%rbx, %r12
	.loc 1 528 76
	xorq	712(%rsp), %r12
	.loc 1 528 87
	andq	%r13, %r12
	.loc 1 529 2
	xorq	584(%rsp), %r12
	.loc 1 529 13
	movq	%r12, 248(%rsp)
	.loc 1 529 23
	movq	%rbp, %r12
	.loc 1 529 32
	andq	928(%rsp), %r12
	.loc 1 529 44
	xorq	624(%rsp), %r12
	.loc 1 529 55
	andq	%r15, %r12
	.loc 1 529 65
	xorq	472(%rsp), %r12
	.loc 1 529 76
	notq	%r12
	.loc 1 529 86
	andq	%r9, %r12
	.loc 1 530 2
	xorq	768(%rsp), %r12
	.loc 1 530 13
	notq	%r12
	.loc 1 530 23
	andq	%r11, %r12
	.loc 1 530 33
	xorq	520(%rsp), %r12
	.loc 1 530 44
	notq	%r12
	.loc 1 530 54
	andq	%r14, %r12
	.loc 1 530 64
	xorq	256(%rsp), %r12
	.loc 1 530 75
	andq	%r10, %r12
	.loc 1 530 85
	xorq	%r12, %r8
	.loc 1 531 2
	notq	%r8
	.loc 1 531 14
	andq	%rbx, %r8
	.loc 1 531 25
	xorq	712(%rsp), %r8
	.loc 1 531 37
	notq	%r8
	.loc 1 531 49
	andq	%r13, %r8
	.loc 1 531 60
	xorq	432(%rsp), %r8
	.loc 1 531 72
	andq	544(%rsp), %rbp
	.loc 1 531 83
	xorq	8(%rsp), %rbp
	.loc 1 532 2
	notq	%rbp
	.loc 1 532 12
	andq	%r15, %rbp
	.loc 1 532 22
	xorq	%rdx, %rbp
	.loc 1 532 33
	andq	%r9, %rbp
	.loc 1 532 43
	xorq	928(%rsp), %rbp
	.loc 1 532 55
	notq	%rbp
	.loc 1 532 65
	andq	%r11, %rbp
	.loc 1 532 75
	xorq	224(%rsp), %rbp
	.loc 1 532 86
	andq	%r14, %rbp
	.loc 1 533 2
	xorq	224(%rsp), %rbp
	.loc 1 533 13
	andq	%r10, %rbp
	.loc 1 533 23
	xorq	1112(%rsp), %rbp
	.loc 1 533 35
	andq	%rbx, %rbp
	.loc 1 533 45
	xorq	256(%rsp), %rbp
	.loc 1 533 56
	andq	%r13, %rbp
	.loc 1 533 66
	xorq	480(%rsp), %rbp
	.loc 1 533 77
	movq	16(%rsp), %r12
	.loc 1 533 88
	movq	%rbp, 16(%rsp)
	.loc 1 534 2
	movq	%r12, %rbp
	.loc 1 534 11
	notq	%rbp
	.loc 1 534 21
	andq	%r15, %rbp
	.loc 1 534 31
	xorq	688(%rsp), %rbp
	.loc 1 534 42
	andq	%r9, %rbp
	.loc 1 534 52
	xorq	808(%rsp), %rbp
	.loc 1 534 64
	andq	%r11, %rbp
	.loc 1 534 74
	xorq	336(%rsp), %rbp
	.loc 1 534 85
	notq	%rbp
	.loc 1 535 2
	andq	%r14, %rbp
	.loc 1 535 12
	xorq	512(%rsp), %rbp
	.loc 1 535 23
	notq	%rbp
	.loc 1 535 33
	andq	%r10, %rbp
	.loc 1 535 43
	xorq	104(%rsp), %rbp
	.loc 1 535 54
	andq	%rbx, %rbp
	.loc 1 535 64
	xorq	904(%rsp), %rbp
	.loc 1 535 76
	notq	%rbp
	.loc 1 535 86
	andq	%r13, %rbp
	.loc 1 536 2
	xorq	768(%rsp), %rbp
	.loc 1 536 13
	movq	%rbp, 904(%rsp)
	.loc 1 536 23
	movq	%r15, %rbp
	.loc 1 536 32
	andq	704(%rsp), %rbp
	.loc 1 536 43
	xorq	608(%rsp), %rbp
	.loc 1 536 54
	notq	%rbp
	.loc 1 536 64
	andq	%r9, %rbp
	.loc 1 536 74
	xorq	960(%rsp), %rbp
	.loc 1 536 86
	notq	%rbp
	.loc 1 537 2
	andq	%r11, %rbp
	.loc 1 537 12
	xorq	144(%rsp), %rbp
	.loc 1 537 23
	notq	%rbp
	.loc 1 537 33
	andq	%r14, %rbp
	.loc 1 537 43
	xorq	784(%rsp), %rbp
	.loc 1 537 54
	notq	%rbp
	.loc 1 537 64
	andq	%r10, %rbp
	.loc 1 537 74
	xorq	608(%rsp), %rbp
	.loc 1 537 85
	andq	%rbx, %rbp
	.loc 1 538 2
	xorq	1112(%rsp), %rbp
	.loc 1 538 14
	notq	%rbp
	.loc 1 538 24
	andq	%r13, %rbp
	.loc 1 538 34
	xorq	480(%rsp), %rbp
	.loc 1 538 45
	movq	%rbp, 480(%rsp)
	.loc 1 538 55
	movq	312(%rsp), %rbp
	.loc 1 538 65
	movq	%r8, 312(%rsp)
	.loc 1 538 76
	movq	%rbp, %r8
	.loc 1 538 86
	notq	%r8
	.loc 1 539 2
	andq	%r15, %r8
	.loc 1 539 13
	xorq	1112(%rsp), %r8
	.loc 1 539 26
	andq	%r9, %r8
	.loc 1 539 37
	xorq	512(%rsp), %r8
	.loc 1 539 49
	notq	%r8
	.loc 1 539 61
	andq	%r11, %r8
	.loc 1 539 72
	xorq	856(%rsp), %r8
	.loc 1 539 85
	notq	%r8
	.loc 1 540 2
	andq	%r14, %r8
	.loc 1 540 13
	xorq	520(%rsp), %r8
	.loc 1 540 25
	notq	%r8
	.loc 1 540 37
	andq	%r10, %r8
	.loc 1 540 48
	xorq	824(%rsp), %r8
	.loc 1 540 61
	notq	%r8
	.loc 1 540 73
	andq	%rbx, %r8
	.loc 1 540 84
	xorq	672(%rsp), %r8
	.loc 1 541 2
	andq	%r13, %r8
	.loc 1 541 13
	xorq	552(%rsp), %r8
	.loc 1 541 25
	andq	144(%rsp), %r15
	.loc 1 541 36
	xorq	384(%rsp), %r15
	.loc 1 541 47
	notq	%r15
	.loc 1 541 57
	andq	%r9, %r15
	.loc 1 541 67
	xorq	720(%rsp), %r15
	.loc 1 541 78
	notq	%r15
	.loc 1 541 88
	andq	%r11, %r15
	.loc 1 542 2
	xorq	1064(%rsp), %r15
	.loc 1 542 14
	andq	%r14, %r15
	.loc 1 542 24
	xorq	544(%rsp), %r15
	.loc 1 542 35
	andq	%r10, %r15
	.loc 1 542 45
	xorq	840(%rsp), %r15
	.loc 1 542 57
	notq	%r15
	.loc 1 542 67
	andq	%rbx, %r15
	.loc 1 542 77
	xorq	760(%rsp), %r15
	.loc 1 542 88
	notq	%r15
	.loc 1 543 2
	andq	%r13, %r15
	.loc 1 543 12
	xorq	768(%rsp), %r15
	.loc 1 543 23
	movq	%r15, 768(%rsp)
	.loc 1 543 33
	movq	%r9, %r15
	.loc 1 543 42
	andq	544(%rsp), %r15
	.loc 1 543 53
	xorq	808(%rsp), %r15
	.loc 1 543 65
	notq	%r15
	.loc 1 543 75
	andq	%r11, %r15
	.loc 1 543 85
	xorq	976(%rsp), %r15
	.loc 1 544 2
	notq	%r15
	.loc 1 544 12
	andq	%r14, %r15
	.loc 1 544 22
	xorq	488(%rsp), %r15
	.loc 1 544 33
	notq	%r15
	.loc 1 544 43
	andq	%r10, %r15
	.loc 1 544 53
	xorq	912(%rsp), %r15
	.loc 1 544 65
	andq	%rbx, %r15
	.loc 1 544 75
	xorq	776(%rsp), %r15
	.loc 1 544 86
	notq	%r15
	.loc 1 545 2
	andq	%r13, %r15
	.loc 1 545 12
	xorq	1080(%rsp), %r15
	.loc 1 545 24
	movq	%r15, 776(%rsp)
	.loc 1 545 34
	movq	144(%rsp), %r15
	.loc 1 545 44
	notq	%r15
	.loc 1 545 54
	andq	%r9, %r15
	.loc 1 545 64
	xorq	1008(%rsp), %r15
	.loc 1 545 76
	andq	%r11, %r15
	.loc 1 545 86
	xorq	40(%rsp), %r15
	.loc 1 546 2
	andq	%r14, %r15
	.loc 1 546 12
	xorq	400(%rsp), %r15
	.loc 1 546 23
	notq	%r15
	.loc 1 546 33
	andq	%r10, %r15
	.loc 1 546 43
	xorq	416(%rsp), %r15
	.loc 1 546 54
	andq	%rbx, %r15
	.loc 1 546 64
	xorq	800(%rsp), %r15
	.loc 1 546 76
	andq	%r13, %r15
	.loc 1 546 86
	xorq	%r15, %rbp
	.loc 1 547 2
	movq	752(%rsp), %r15
	.loc 1 547 12
	notq	%r15
	.loc 1 547 22
	andq	%r9, %r15
	.loc 1 547 32
	xorq	224(%rsp), %r15
	.loc 1 547 43
	notq	%r15
	.loc 1 547 53
	andq	%r11, %r15
	.loc 1 547 63
	xorq	416(%rsp), %r15
	.loc 1 547 74
	andq	%r14, %r15
	.loc 1 547 84
	xorq	328(%rsp), %r15
	.loc 1 548 2
	andq	%r10, %r15
	.loc 1 548 12
	xorq	344(%rsp), %r15
	.loc 1 548 23
	notq	%r15
	.loc 1 548 33
	andq	%rbx, %r15
	.loc 1 548 43
	xorq	1016(%rsp), %r15
	.loc 1 548 55
	notq	%r15
	.loc 1 548 65
	andq	%r13, %r15
	.loc 1 548 75
	xorq	88(%rsp), %r15
	.loc 1 548 86
	movq	%r11, %r9
	.loc 1 549 2
	andq	264(%rsp), %r9
	.loc 1 549 13
	xorq	856(%rsp), %r9
	.loc 1 549 25
	andq	%r14, %r9
	.loc 1 549 35
	xorq	880(%rsp), %r9
	.loc 1 549 47
	andq	%r10, %r9
	.loc 1 549 57
	xorq	520(%rsp), %r9
	.loc 1 549 68
	andq	%rbx, %r9
	.loc 1 549 78
	xorq	%r9, %r12
	.loc 1 549 88
	andq	%r13, %r12
	.loc 1 550 2
	xorq	8(%rsp), %r12
	.loc 1 550 13
	movq	1064(%rsp), %r9
	.loc 1 550 24
	movq	%r12, 1064(%rsp)
	.loc 1 550 34
	movq	%r9, %r12
	.loc 1 550 43
	notq	%r12
	.loc 1 550 53
	andq	%r11, %r12
	.loc 1 550 63
	xorq	648(%rsp), %r12
	.loc 1 550 74
	notq	%r12
	.loc 1 550 84
	andq	%r14, %r12
	.loc 1 551 2
	xorq	432(%rsp), %r12
	.loc 1 551 13
	andq	%r10, %r12
	.loc 1 551 23
	xorq	520(%rsp), %r12
	.loc 1 551 34
	notq	%r12
	.loc 1 551 44
	andq	%rbx, %r12
	.loc 1 551 54
	xorq	880(%rsp), %r12
	.loc 1 551 66
	notq	%r12
	.loc 1 551 76
	andq	%r13, %r12
	.loc 1 551 86
	xorq	264(%rsp), %r12
	.loc 1 552 2
	movq	%r12, 880(%rsp)
	.loc 1 552 12
	movq	424(%rsp), %r12
	.loc 1 552 22
	notq	%r12
	.loc 1 552 32
	andq	%r11, %r12
	.loc 1 552 42
	xorq	832(%rsp), %r12
	.loc 1 552 54
	andq	%r14, %r12
	.loc 1 552 64
	xorq	232(%rsp), %r12
	.loc 1 552 75
	notq	%r12
	.loc 1 552 85
	andq	%r10, %r12
	.loc 1 553 2
	xorq	432(%rsp), %r12
	.loc 1 553 13
	andq	%rbx, %r12
	.loc 1 553 23
	xorq	824(%rsp), %r12
	.loc 1 553 35
	notq	%r12
	.loc 1 553 45
	andq	%r13, %r12
	.loc 1 553 55
	movq	648(%rsp), %r11
	.loc 1 553 65
	notq	%r11
	.loc 1 553 75
	andq	%r14, %r11
	.loc 1 553 85
	movq	%r12, 648(%rsp)
	.loc 1 554 2
	movq	%r11, %r12
	.loc 1 554 11
	xorq	992(%rsp), %r12
	.loc 1 554 23
	notq	%r12
	.loc 1 554 33
	andq	%r10, %r12
	.loc 1 554 43
	xorq	152(%rsp), %r12
	.loc 1 554 54
	notq	%r12
	.loc 1 554 64
	andq	%rbx, %r12
	.loc 1 554 74
	xorq	560(%rsp), %r12
	.loc 1 554 85
	andq	%r13, %r12
	.loc 1 555 2
	xorq	1112(%rsp), %r12
	.loc 1 555 14
	andq	760(%rsp), %r14
	.loc 1 555 25
	xorq	560(%rsp), %r14
	.loc 1 555 36
	notq	%r14
	.loc 1 555 46
	andq	%r10, %r14
	.loc 1 555 56
	xorq	712(%rsp), %r14
	.loc 1 555 67
	andq	%rbx, %r14
	.loc 1 555 77
	xorq	224(%rsp), %r14
	.loc 1 555 88
	notq	%r14
	.loc 1 556 2
	andq	%r13, %r14
	.loc 1 556 12
	xorq	896(%rsp), %r14
	.loc 1 556 24
	xorq	720(%rsp), %r11
	.loc 1 556 35
	notq	%r11
	.loc 1 556 45
	andq	%r10, %r11
	.loc 1 556 55
	xorq	576(%rsp), %r11
	.loc 1 556 66
	notq	%r11
	.loc 1 556 76
	andq	%rbx, %r11
	.loc 1 556 86
	xorq	184(%rsp), %r11
	.loc 1 557 2
	andq	%r13, %r11
	.loc 1 557 12
	xorq	536(%rsp), %r11
	.loc 1 557 23
	movq	%r11, 184(%rsp)
	.loc 1 557 32
	movq	992(%rsp), %r11
	.loc 1 557 43
	movq	%r14, 992(%rsp)
	.loc 1 557 53
	movq	%r11, %r14
	.loc 1 557 62
	notq	%r14
	.loc 1 557 72
	andq	%r10, %r14
	.loc 1 557 82
	xorq	%r14, %r9
	.loc 1 558 2
	notq	%r9
	.loc 1 558 12
	andq	%rbx, %r9
	.loc 1 558 22
	xorq	%r9, %rdx
	.loc 1 558 33
	notq	%rdx
	.loc 1 558 45
	andq	%r13, %rdx
	.loc 1 558 56
	xorq	536(%rsp), %rdx
	.loc 1 558 68
	movq	%r10, %r14
	.loc 1 558 77
	andq	552(%rsp), %r14
	.loc 1 558 88
	xorq	600(%rsp), %r14
	.loc 1 559 2
	notq	%r14
	.loc 1 559 12
	andq	%rbx, %r14
	.loc 1 559 22
	xorq	%r14, %r11
	.loc 1 559 32
	notq	%r11
	.loc 1 559 42
	andq	%r13, %r11
	.loc 1 559 52
	xorq	760(%rsp), %r11
	.loc 1 559 63
	andq	848(%rsp), %r10
	.loc 1 559 75
	xorq	952(%rsp), %r10
	.loc 1 559 87
	andq	%rbx, %r10
	.loc 1 560 2
	xorq	528(%rsp), %r10
	.loc 1 560 13
	andq	%r13, %r10
	.loc 1 560 23
	xorq	136(%rsp), %r10
	.loc 1 560 34
	movq	%rbx, %r14
	.loc 1 560 43
	andq	616(%rsp), %r14
	.loc 1 560 54
	xorq	520(%rsp), %r14
	.loc 1 560 65
	andq	%r13, %r14
	.loc 1 560 75
	xorq	808(%rsp), %r14
	.loc 1 560 87
	movq	%rbx, %r9
	.loc 1 561 2
	andq	(%rsp), %r9
	.loc 1 561 14
	xorq	584(%rsp), %r9
	.loc 1 561 25
	notq	%r9
	.loc 1 561 35
	andq	%r13, %r9
	.loc 1 561 45
	xorq	336(%rsp), %r9
	.loc 1 561 56
	andq	384(%rsp), %rbx
	.loc 1 561 67
	xorq	216(%rsp), %rbx
	.loc 1 561 78
	andq	%r13, %rbx
	.loc 1 561 88
	xorq	1056(%rsp), %rbx
	.loc 1 562 2
	movq	%r9, 1056(%rsp)
	.loc 1 562 12
	movq	520(%rsp), %r9
	.loc 1 562 22
	notq	%r9
	.loc 1 562 32
	andq	%r13, %r9
	.loc 1 562 42
	xorq	264(%rsp), %r9
	.loc 1 562 53
	movq	%r9, 264(%rsp)
	.loc 1 562 63
	movq	%r13, %r9
	.loc 1 562 72
	andq	320(%rsp), %r9
	.loc 1 562 83
	xorq	272(%rsp), %r9
	.loc 1 563 2
	movq	%r9, 272(%rsp)
	.loc 1 563 12
	movq	1080(%rsp), %r9
	.loc 1 563 23
	notq	%r9
	.loc 1 563 33
	andq	%r13, %r9
	.loc 1 563 43
	xorq	112(%rsp), %r9
	.loc 1 563 53
	movq	120(%rsp), %r13
	.loc 1 563 62
	movq	%r9, 112(%rsp)
	.loc 1 563 71
	movq	%r13, %r9
	.loc 1 563 80
	xorq	1096(%rsp), %r9
	.loc 1 564 2
	andq	24(%rsp), %r9
	.loc 1 564 14
	movq	%rbx, 1080(%rsp)
	.loc 1 564 33
	xorq	24(%rsp), %r13
	.loc 1 564 45
	movq	%r13, %rbx
	.loc 1 564 54
	xorq	304(%rsp), %rbx
	.loc 1 564 66
	movq	%r14, 320(%rsp)
	.loc 1 564 76
	movq	%r9, %r14
	.loc 1 564 85
	xorq	%r13, %r14
	.loc 1 565 2
	xorq	1128(%rsp), %r13
	.loc 1 565 14
	orq 	304(%rsp), %r13
	.loc 1 565 26
	xorq	%r13, %r9
	.loc 1 565 36
	movq	%rbx, %r13
	.loc 1 565 45
	xorq	1104(%rsp), %r13
	.loc 1 565 57
	orq 	1152(%rsp), %r13
	.loc 1 565 69
	xorq	1152(%rsp), %rbx
	.loc 1 565 81
	movq	%r10, 520(%rsp)
	.loc 1 565 91
	movq	%rbx, %r10
	.loc 1 566 2
	xorq	1168(%rsp), %r10
	.loc 1 566 14
	movq	%rdx, 216(%rsp)
	.loc 1 566 25
	movq	%r13, %rdx
	.loc 1 566 35
	xorq	%rbx, %rdx
	.loc 1 566 46
	xorq	1160(%rsp), %rbx
	.loc 1 566 58
	andq	1168(%rsp), %rbx
	.loc 1 566 70
	xorq	%rbx, %r13
	.loc 1 566 80
	xorq	368(%rsp), %r14
	.loc 1 566 91
	movq	%r9, %rbx
	.loc 1 567 2
	notq	%rbx
	.loc 1 567 12
	andq	%r14, %rbx
	.loc 1 567 22
	xorq	368(%rsp), %r9
	.loc 1 567 33
	movq	%r13, %r14
	.loc 1 567 42
	xorq	%r9, %r14
	.loc 1 567 52
	movq	%r11, 384(%rsp)
	.loc 1 567 62
	movq	%rbx, %r11
	.loc 1 567 71
	xorq	%r9, %r11
	.loc 1 567 81
	xorq	%r9, %rdx
	.loc 1 568 2
	notq	%r13
	.loc 1 568 12
	andq	%rdx, %r13
	.loc 1 568 23
	xorq	%r13, %rbx
	.loc 1 568 33
	movq	%r10, %r9
	.loc 1 568 42
	xorq	1176(%rsp), %r9
	.loc 1 568 54
	notq	%r9
	.loc 1 568 64
	andq	1184(%rsp), %r9
	.loc 1 568 76
	xorq	1184(%rsp), %r10
	.loc 1 568 88
	movq	%r10, %r13
	.loc 1 569 2
	xorq	1200(%rsp), %r13
	.loc 1 569 14
	movq	%r9, %rdx
	.loc 1 569 24
	xorq	%r10, %rdx
	.loc 1 569 35
	xorq	1192(%rsp), %r10
	.loc 1 569 47
	notq	%r10
	.loc 1 569 57
	andq	1200(%rsp), %r10
	.loc 1 569 69
	xorq	%r10, %r9
	.loc 1 569 79
	movq	%r13, %r10
	.loc 1 569 88
	xorq	1208(%rsp), %r10
	.loc 1 570 2
	notq	%r10
	.loc 1 570 12
	andq	1216(%rsp), %r10
	.loc 1 570 24
	xorq	1216(%rsp), %r13
	.loc 1 570 36
	movq	%r12, 336(%rsp)
	.loc 1 570 46
	movq	%r13, %r12
	.loc 1 570 55
	xorq	1224(%rsp), %r12
	.loc 1 570 67
	movq	%rbp, 584(%rsp)
	.loc 1 570 77
	movq	%r10, %rbp
	.loc 1 570 86
	xorq	%r13, %rbp
	.loc 1 571 2
	xorq	1024(%rsp), %r13
	.loc 1 571 14
	notq	%r13
	.loc 1 571 24
	andq	1224(%rsp), %r13
	.loc 1 571 36
	xorq	%r13, %r10
	.loc 1 571 46
	xorq	%r14, %rdx
	.loc 1 571 57
	andq	%r9, %rdx
	.loc 1 571 68
	xorq	%r9, %r14
	.loc 1 571 78
	movq	%r10, %r9
	.loc 1 571 87
	xorq	%r14, %r9
	.loc 1 572 2
	movq	%rdx, %r13
	.loc 1 572 12
	xorq	%r14, %r13
	.loc 1 572 22
	xorq	%r14, %rbp
	.loc 1 572 32
	andq	%rbp, %r10
	.loc 1 572 42
	xorq	%r10, %rdx
	.loc 1 572 53
	xorq	64(%rsp), %r11
	.loc 1 572 64
	notq	%r11
	.loc 1 572 74
	andq	%rbx, %r11
	.loc 1 572 84
	xorq	64(%rsp), %rbx
	.loc 1 573 2
	movq	%rdx, %r14
	.loc 1 573 12
	xorq	%rbx, %r14
	.loc 1 573 22
	movq	%r11, %r10
	.loc 1 573 31
	xorq	%rbx, %r10
	.loc 1 573 41
	xorq	%rbx, %r13
	.loc 1 573 51
	andq	%r13, %rdx
	.loc 1 573 62
	xorq	%rdx, %r11
	.loc 1 573 73
	movq	%r10, %rdx
	.loc 1 573 82
	xorq	360(%rsp), %rdx
	.loc 1 574 2
	orq 	%r11, %rdx
	.loc 1 574 12
	xorq	%rdx, %r10
	.loc 1 574 22
	xorq	360(%rsp), %r11
	.loc 1 574 33
	movq	%r10, %rbx
	.loc 1 574 42
	xorq	392(%rsp), %rbx
	.loc 1 574 52
	movq	392(%rsp), %r13
	.loc 1 574 61
	notq	%r13
	.loc 1 574 71
	andq	%r10, %r13
	.loc 1 574 81
	movq	%r13, %r10
	.loc 1 574 90
	xorq	128(%rsp), %r10
	.loc 1 575 2
	movq	128(%rsp), %rbp
	.loc 1 575 11
	notq	%rbp
	.loc 1 575 21
	andq	%r13, %rbp
	.loc 1 575 31
	movq	%r12, %r13
	.loc 1 575 40
	xorq	280(%rsp), %r13
	.loc 1 575 52
	andq	1232(%rsp), %r13
	.loc 1 575 64
	movq	%r12, %rdx
	.loc 1 575 74
	xorq	1232(%rsp), %rdx
	.loc 1 575 87
	movq	%r12, 128(%rsp)
	.loc 1 576 2
	movq	%rdx, %r12
	.loc 1 576 12
	xorq	1248(%rsp), %r12
	.loc 1 576 24
	movq	%r15, 392(%rsp)
	.loc 1 576 33
	movq	%r13, %r15
	.loc 1 576 42
	xorq	%rdx, %r15
	.loc 1 576 53
	xorq	1240(%rsp), %rdx
	.loc 1 576 66
	orq 	1248(%rsp), %rdx
	.loc 1 576 79
	xorq	%rdx, %r13
	.loc 1 576 90
	movq	%r12, %rdx
	.loc 1 577 2
	xorq	1256(%rsp), %rdx
	.loc 1 577 15
	orq 	864(%rsp), %rdx
	.loc 1 577 28
	xorq	864(%rsp), %r12
	.loc 1 577 40
	movq	%r8, 1224(%rsp)
	.loc 1 577 51
	movq	%r12, %r8
	.loc 1 577 61
	xorq	1272(%rsp), %r8
	.loc 1 577 74
	movq	%rcx, (%rsp)
	.loc 1 577 84
	movq	%rdx, %rcx
	.loc 1 578 2
	xorq	%r12, %rcx
	.loc 1 578 12
	xorq	1264(%rsp), %r12
	.loc 1 578 24
	notq	%r12
	.loc 1 578 34
	andq	1272(%rsp), %r12
	.loc 1 578 46
	xorq	%r12, %rdx
	.loc 1 578 57
	xorq	%r9, %r15
	.loc 1 578 67
	movq	%r13, %r12
	.loc 1 578 76
	notq	%r12
	.loc 1 578 86
	andq	%r15, %r12
	.loc 1 579 2
	xorq	%r9, %r13
	.loc 1 579 12
	movq	%rdx, %r15
	.loc 1 579 22
	xorq	%r13, %r15
	.loc 1 579 32
	movq	%r9, 808(%rsp)
	.loc 1 579 42
	movq	%r12, %r9
	.loc 1 579 51
	xorq	%r13, %r9
	.loc 1 579 61
	xorq	%r13, %rcx
	.loc 1 579 71
	notq	%rdx
	.loc 1 579 83
	andq	%rcx, %rdx
	.loc 1 580 2
	xorq	%rdx, %r12
	.loc 1 580 13
	movq	%r8, %rcx
	.loc 1 580 23
	xorq	1144(%rsp), %rcx
	.loc 1 580 35
	orq 	1288(%rsp), %rcx
	.loc 1 580 47
	xorq	1288(%rsp), %r8
	.loc 1 580 60
	movq	%r8, %r13
	.loc 1 580 70
	xorq	1296(%rsp), %r13
	.loc 1 580 82
	movq	%rcx, %rdx
	.loc 1 581 2
	xorq	%r8, %rdx
	.loc 1 581 14
	xorq	1280(%rsp), %r8
	.loc 1 581 27
	orq 	1296(%rsp), %r8
	.loc 1 581 40
	xorq	%r8, %rcx
	.loc 1 581 51
	movq	%r13, %r8
	.loc 1 581 61
	xorq	1048(%rsp), %r8
	.loc 1 581 74
	andq	208(%rsp), %r8
	.loc 1 581 86
	xorq	208(%rsp), %r13
	.loc 1 582 2
	movq	%rbp, 616(%rsp)
	.loc 1 582 12
	movq	%r13, %rbp
	.loc 1 582 21
	xorq	1040(%rsp), %rbp
	.loc 1 582 33
	movq	%rbp, 136(%rsp)
	.loc 1 582 43
	movq	%r8, %rbp
	.loc 1 582 53
	xorq	%r13, %rbp
	.loc 1 582 63
	xorq	936(%rsp), %r13
	.loc 1 582 75
	orq 	1040(%rsp), %r13
	.loc 1 582 87
	xorq	%r13, %r8
	.loc 1 583 2
	xorq	%r15, %rdx
	.loc 1 583 13
	andq	%rcx, %rdx
	.loc 1 583 24
	xorq	%rcx, %r15
	.loc 1 583 34
	movq	%r8, %rcx
	.loc 1 583 44
	xorq	%r15, %rcx
	.loc 1 583 54
	movq	%rdx, %r13
	.loc 1 583 64
	xorq	%r15, %r13
	.loc 1 583 74
	xorq	%r15, %rbp
	.loc 1 583 84
	notq	%r8
	.loc 1 584 2
	andq	%rbp, %r8
	.loc 1 584 13
	xorq	%r8, %rdx
	.loc 1 584 25
	xorq	%r14, %r9
	.loc 1 584 35
	notq	%r9
	.loc 1 584 45
	andq	%r12, %r9
	.loc 1 584 55
	xorq	%r14, %r12
	.loc 1 584 65
	movq	%rdx, %rbp
	.loc 1 584 75
	xorq	%r12, %rbp
	.loc 1 584 85
	movq	%r9, %r15
	.loc 1 585 2
	xorq	%r12, %r15
	.loc 1 585 12
	xorq	%r12, %r13
	.loc 1 585 22
	andq	%r13, %rdx
	.loc 1 585 33
	xorq	%rdx, %r9
	.loc 1 585 44
	movq	%r11, %rdx
	.loc 1 585 53
	xorq	%r15, %rdx
	.loc 1 585 63
	movq	%r9, %r12
	.loc 1 585 72
	notq	%r12
	.loc 1 585 82
	andq	%rdx, %r12
	.loc 1 586 2
	xorq	%r12, %r15
	.loc 1 586 12
	xorq	%r11, %r9
	.loc 1 586 22
	movq	%rbx, %r12
	.loc 1 586 31
	xorq	%r15, %r12
	.loc 1 586 41
	orq 	%r15, %rbx
	.loc 1 586 51
	movq	%r10, %r13
	.loc 1 586 60
	xorq	%rbx, %r13
	.loc 1 586 70
	orq 	%rbx, %r10
	.loc 1 586 80
	movq	616(%rsp), %rdx
	.loc 1 586 90
	orq 	%rdx, %r10
	.loc 1 587 11
	xorq	%r10, %rdx
	.loc 1 587 21
	movq	920(%rsp), %r8
	.loc 1 587 44
	xorq	136(%rsp), %r8
	.loc 1 587 56
	orq 	888(%rsp), %r8
	.loc 1 587 69
	movq	%r11, 1040(%rsp)
	.loc 1 587 79
	movq	888(%rsp), %r11
	.loc 1 587 90
	movq	%r14, 528(%rsp)
	.loc 1 588 2
	movq	%r11, %r14
	.loc 1 588 11
	xorq	136(%rsp), %r14
	.loc 1 588 22
	movq	%r14, %r11
	.loc 1 588 31
	xorq	816(%rsp), %r11
	.loc 1 588 42
	movq	%r8, %rbx
	.loc 1 588 53
	xorq	%r14, %rbx
	.loc 1 588 64
	xorq	352(%rsp), %r14
	.loc 1 588 75
	notq	%r14
	.loc 1 588 85
	andq	816(%rsp), %r14
	.loc 1 589 2
	xorq	%r14, %r8
	.loc 1 589 13
	movq	%r11, %r14
	.loc 1 589 22
	xorq	680(%rsp), %r14
	.loc 1 589 33
	orq 	664(%rsp), %r14
	.loc 1 589 45
	xorq	664(%rsp), %r11
	.loc 1 589 57
	movq	%r10, 952(%rsp)
	.loc 1 589 67
	movq	%r11, %r10
	.loc 1 589 76
	xorq	48(%rsp), %r10
	.loc 1 589 87
	movq	%r14, %r15
	.loc 1 590 2
	xorq	%r11, %r15
	.loc 1 590 12
	xorq	200(%rsp), %r11
	.loc 1 590 24
	andq	48(%rsp), %r11
	.loc 1 590 35
	xorq	%r11, %r14
	.loc 1 590 45
	xorq	%rcx, %rbx
	.loc 1 590 56
	movq	%r8, %r11
	.loc 1 590 66
	notq	%r11
	.loc 1 590 76
	andq	%rbx, %r11
	.loc 1 590 87
	xorq	%rcx, %r8
	.loc 1 591 2
	movq	%r14, %rbx
	.loc 1 591 12
	xorq	%r8, %rbx
	.loc 1 591 24
	movq	%rcx, 848(%rsp)
	.loc 1 591 34
	movq	%r11, %rcx
	.loc 1 591 43
	xorq	%r8, %rcx
	.loc 1 591 54
	xorq	%r8, %r15
	.loc 1 591 65
	notq	%r14
	.loc 1 591 75
	andq	%r15, %r14
	.loc 1 591 85
	xorq	%r14, %r11
	.loc 1 592 2
	movq	%r10, %r14
	.loc 1 592 11
	xorq	1136(%rsp), %r14
	.loc 1 592 22
	orq 	168(%rsp), %r14
	.loc 1 592 33
	xorq	168(%rsp), %r10
	.loc 1 592 44
	movq	%r10, %r15
	.loc 1 592 53
	xorq	728(%rsp), %r15
	.loc 1 592 64
	movq	%r14, %r8
	.loc 1 592 74
	xorq	%r10, %r8
	.loc 1 592 85
	xorq	744(%rsp), %r10
	.loc 1 593 2
	andq	728(%rsp), %r10
	.loc 1 593 13
	xorq	%r10, %r14
	.loc 1 593 23
	movq	%r15, %r10
	.loc 1 593 32
	xorq	240(%rsp), %r10
	.loc 1 593 43
	notq	%r10
	.loc 1 593 53
	andq	96(%rsp), %r10
	.loc 1 593 64
	xorq	96(%rsp), %r15
	.loc 1 593 75
	movq	%rdx, 760(%rsp)
	.loc 1 593 85
	movq	%r15, %rdx
	.loc 1 594 2
	xorq	696(%rsp), %rdx
	.loc 1 594 12
	movq	%rdx, 600(%rsp)
	.loc 1 594 22
	movq	%r10, %rdx
	.loc 1 594 31
	xorq	%r15, %rdx
	.loc 1 594 41
	xorq	288(%rsp), %r15
	.loc 1 594 51
	andq	696(%rsp), %r15
	.loc 1 594 61
	xorq	%r15, %r10
	.loc 1 594 71
	xorq	%rbx, %r8
	.loc 1 594 83
	movq	%r14, %r15
	.loc 1 595 2
	notq	%r15
	.loc 1 595 12
	andq	%r8, %r15
	.loc 1 595 23
	xorq	%r14, %rbx
	.loc 1 595 34
	movq	%r10, %r14
	.loc 1 595 43
	xorq	%rbx, %r14
	.loc 1 595 54
	movq	%r15, %r8
	.loc 1 595 64
	xorq	%rbx, %r8
	.loc 1 595 76
	xorq	%rbx, %rdx
	.loc 1 595 87
	andq	%rdx, %r10
	.loc 1 596 2
	xorq	%r10, %r15
	.loc 1 596 12
	xorq	%rbp, %rcx
	.loc 1 596 22
	andq	%r11, %rcx
	.loc 1 596 32
	xorq	%rbp, %r11
	.loc 1 596 42
	movq	%r15, %r10
	.loc 1 596 51
	xorq	%r11, %r10
	.loc 1 596 61
	movq	%rcx, %rdx
	.loc 1 596 70
	xorq	%r11, %rdx
	.loc 1 596 80
	xorq	%r11, %r8
	.loc 1 597 2
	andq	%r8, %r15
	.loc 1 597 13
	xorq	%r15, %rcx
	.loc 1 597 23
	movq	%r9, %r8
	.loc 1 597 32
	xorq	%rdx, %r8
	.loc 1 597 42
	orq 	%rcx, %r8
	.loc 1 597 52
	xorq	%r8, %rdx
	.loc 1 597 62
	xorq	%r9, %rcx
	.loc 1 597 72
	movq	%r12, %rbx
	.loc 1 597 81
	xorq	%rdx, %rbx
	.loc 1 597 91
	andq	%rdx, %r12
	.loc 1 598 2
	movq	%r13, %r11
	.loc 1 598 11
	xorq	%r12, %r11
	.loc 1 598 21
	andq	%r12, %r13
	.loc 1 598 31
	andq	760(%rsp), %r13
	.loc 1 598 42
	movq	%r13, %r12
	.loc 1 598 51
	xorq	760(%rsp), %r12
	.loc 1 598 62
	movq	160(%rsp), %rdx
	.loc 1 598 81
	xorq	600(%rsp), %rdx
	.loc 1 599 2
	movq	192(%rsp), %r8
	.loc 1 599 13
	movq	%r9, 760(%rsp)
	.loc 1 599 22
	movq	%r8, %r9
	.loc 1 599 32
	notq	%r9
	.loc 1 599 42
	andq	%rdx, %r9
	.loc 1 599 53
	movq	%r8, %rdx
	.loc 1 599 64
	xorq	600(%rsp), %rdx
	.loc 1 599 76
	movq	%rbp, 696(%rsp)
	.loc 1 599 86
	movq	%rdx, %rbp
	.loc 1 600 2
	xorq	72(%rsp), %rbp
	.loc 1 600 13
	movq	%r9, %r8
	.loc 1 600 23
	xorq	%rdx, %r8
	.loc 1 600 35
	xorq	592(%rsp), %rdx
	.loc 1 600 47
	notq	%rdx
	.loc 1 600 59
	andq	72(%rsp), %rdx
	.loc 1 600 71
	xorq	%rdx, %r9
	.loc 1 600 82
	movq	%rbp, %rdx
	.loc 1 601 2
	xorq	(%rsp), %rdx
	.loc 1 601 14
	movq	464(%rsp), %r15
	.loc 1 601 24
	movq	%r13, 552(%rsp)
	.loc 1 601 34
	movq	%r15, %r13
	.loc 1 601 43
	notq	%r13
	.loc 1 601 53
	andq	%rdx, %r13
	.loc 1 601 64
	xorq	%r15, %rbp
	.loc 1 601 74
	movq	%rbp, %rdx
	.loc 1 601 84
	xorq	312(%rsp), %rdx
	.loc 1 602 2
	movq	%r13, %r15
	.loc 1 602 11
	xorq	%rbp, %r15
	.loc 1 602 21
	xorq	248(%rsp), %rbp
	.loc 1 602 32
	andq	312(%rsp), %rbp
	.loc 1 602 43
	xorq	%rbp, %r13
	.loc 1 602 53
	xorq	%r14, %r8
	.loc 1 602 64
	notq	%r8
	.loc 1 602 76
	andq	%r9, %r8
	.loc 1 602 87
	xorq	%r14, %r9
	.loc 1 603 2
	movq	%r13, %rbp
	.loc 1 603 11
	xorq	%r9, %rbp
	.loc 1 603 21
	movq	%r14, 536(%rsp)
	.loc 1 603 31
	movq	%r8, %r14
	.loc 1 603 41
	xorq	%r9, %r14
	.loc 1 603 51
	xorq	%r9, %r15
	.loc 1 603 61
	andq	%r15, %r13
	.loc 1 603 71
	xorq	%r13, %r8
	.loc 1 603 82
	movq	%rdx, %r9
	.loc 1 604 2
	xorq	16(%rsp), %r9
	.loc 1 604 13
	andq	904(%rsp), %r9
	.loc 1 604 24
	xorq	904(%rsp), %rdx
	.loc 1 604 36
	movq	%rdx, %r13
	.loc 1 604 46
	xorq	1224(%rsp), %r13
	.loc 1 604 57
	movq	%r9, %r15
	.loc 1 604 66
	xorq	%rdx, %r15
	.loc 1 604 77
	xorq	480(%rsp), %rdx
	.loc 1 604 89
	notq	%rdx
	.loc 1 605 2
	andq	1224(%rsp), %rdx
	.loc 1 605 14
	xorq	%rdx, %r9
	.loc 1 605 25
	movq	%r13, %rdx
	.loc 1 605 35
	xorq	768(%rsp), %rdx
	.loc 1 605 47
	movq	%r12, 576(%rsp)
	.loc 1 605 57
	movq	776(%rsp), %r12
	.loc 1 605 67
	movq	%r11, 720(%rsp)
	.loc 1 605 77
	movq	%r12, %r11
	.loc 1 605 86
	notq	%r11
	.loc 1 606 2
	andq	%rdx, %r11
	.loc 1 606 13
	xorq	%r12, %r13
	.loc 1 606 23
	movq	%r13, %rdx
	.loc 1 606 33
	xorq	392(%rsp), %rdx
	.loc 1 606 44
	movq	%r11, %r12
	.loc 1 606 53
	xorq	%r13, %r12
	.loc 1 606 63
	xorq	584(%rsp), %r13
	.loc 1 606 74
	orq 	392(%rsp), %r13
	.loc 1 606 84
	xorq	%r13, %r11
	.loc 1 607 2
	xorq	%rbp, %r15
	.loc 1 607 12
	andq	%r9, %r15
	.loc 1 607 22
	xorq	%r9, %rbp
	.loc 1 607 32
	movq	%r11, %r9
	.loc 1 607 41
	xorq	%rbp, %r9
	.loc 1 607 51
	movq	%r15, %r13
	.loc 1 607 60
	xorq	%rbp, %r13
	.loc 1 607 70
	xorq	%rbp, %r12
	.loc 1 607 80
	orq 	%r12, %r11
	.loc 1 607 90
	xorq	%r11, %r15
	.loc 1 608 2
	xorq	%r10, %r14
	.loc 1 608 12
	andq	%r8, %r14
	.loc 1 608 23
	xorq	%r10, %r8
	.loc 1 608 34
	movq	%r15, %r12
	.loc 1 608 43
	xorq	%r8, %r12
	.loc 1 608 54
	movq	%r14, %rbp
	.loc 1 608 63
	xorq	%r8, %rbp
	.loc 1 608 74
	xorq	%r8, %r13
	.loc 1 608 85
	notq	%r15
	.loc 1 609 2
	andq	%r13, %r15
	.loc 1 609 12
	xorq	%r15, %r14
	.loc 1 609 22
	movq	%rcx, %r8
	.loc 1 609 31
	xorq	%rbp, %r8
	.loc 1 609 41
	movq	%r14, %r13
	.loc 1 609 50
	notq	%r13
	.loc 1 609 60
	andq	%r8, %r13
	.loc 1 609 70
	xorq	%r13, %rbp
	.loc 1 609 80
	xorq	%rcx, %r14
	.loc 1 609 90
	movq	%rbx, %r11
	.loc 1 610 2
	xorq	%rbp, %r11
	.loc 1 610 12
	notq	%rbp
	.loc 1 610 22
	andq	%rbx, %rbp
	.loc 1 610 32
	movq	%rbp, %rbx
	.loc 1 610 41
	xorq	720(%rsp), %rbx
	.loc 1 610 52
	andq	720(%rsp), %rbp
	.loc 1 610 63
	andq	576(%rsp), %rbp
	.loc 1 610 74
	movq	%rbp, %r13
	.loc 1 610 83
	xorq	576(%rsp), %r13
	.loc 1 611 2
	movq	%rdx, %r15
	.loc 1 611 12
	xorq	1064(%rsp), %r15
	.loc 1 611 23
	andq	880(%rsp), %r15
	.loc 1 611 34
	movq	%rdx, %r8
	.loc 1 611 45
	xorq	880(%rsp), %r8
	.loc 1 611 57
	movq	%rcx, 576(%rsp)
	.loc 1 611 66
	movq	%r8, %rcx
	.loc 1 611 76
	xorq	336(%rsp), %rcx
	.loc 1 611 87
	movq	%r10, 720(%rsp)
	.loc 1 612 2
	movq	%r15, %r10
	.loc 1 612 11
	xorq	%r8, %r10
	.loc 1 612 22
	xorq	648(%rsp), %r8
	.loc 1 612 34
	orq 	336(%rsp), %r8
	.loc 1 612 46
	xorq	%r8, %r15
	.loc 1 612 57
	movq	%rcx, %r8
	.loc 1 612 67
	xorq	992(%rsp), %r8
	.loc 1 612 79
	notq	%r8
	.loc 1 613 2
	andq	184(%rsp), %r8
	.loc 1 613 13
	xorq	184(%rsp), %rcx
	.loc 1 613 23
	movq	%rdx, 392(%rsp)
	.loc 1 613 34
	movq	%rcx, %rdx
	.loc 1 613 44
	xorq	384(%rsp), %rdx
	.loc 1 613 56
	movq	%rbp, 896(%rsp)
	.loc 1 613 66
	movq	%r8, %rbp
	.loc 1 613 76
	xorq	%rcx, %rbp
	.loc 1 613 86
	xorq	216(%rsp), %rcx
	.loc 1 614 2
	notq	%rcx
	.loc 1 614 12
	andq	384(%rsp), %rcx
	.loc 1 614 23
	xorq	%rcx, %r8
	.loc 1 614 34
	xorq	%r9, %r10
	.loc 1 614 44
	orq 	%r15, %r10
	.loc 1 614 54
	xorq	%r9, %r15
	.loc 1 614 64
	movq	%r8, %rcx
	.loc 1 614 74
	xorq	%r15, %rcx
	.loc 1 614 84
	movq	%r9, 224(%rsp)
	.loc 1 615 2
	movq	%r10, %r9
	.loc 1 615 11
	xorq	%r15, %r9
	.loc 1 615 21
	xorq	%r15, %rbp
	.loc 1 615 31
	notq	%rbp
	.loc 1 615 41
	andq	%r8, %rbp
	.loc 1 615 52
	xorq	%rbp, %r10
	.loc 1 615 62
	movq	%rdx, %rbp
	.loc 1 615 72
	xorq	520(%rsp), %rbp
	.loc 1 615 83
	orq 	320(%rsp), %rbp
	.loc 1 616 2
	xorq	320(%rsp), %rdx
	.loc 1 616 14
	movq	%rdx, %r15
	.loc 1 616 24
	xorq	1080(%rsp), %r15
	.loc 1 616 35
	movq	%rbp, %r8
	.loc 1 616 45
	xorq	%rdx, %r8
	.loc 1 616 57
	xorq	1056(%rsp), %rdx
	.loc 1 616 69
	andq	1080(%rsp), %rdx
	.loc 1 616 81
	xorq	%rdx, %rbp
	.loc 1 617 2
	movq	%r15, %rdx
	.loc 1 617 12
	xorq	264(%rsp), %rdx
	.loc 1 617 24
	notq	%rdx
	.loc 1 617 36
	andq	272(%rsp), %rdx
	.loc 1 617 48
	xorq	272(%rsp), %r15
	.loc 1 617 59
	movq	%r13, 712(%rsp)
	.loc 1 617 69
	movq	%r15, %r13
	.loc 1 617 78
	xorq	416(%rsp), %r13
	.loc 1 617 89
	movq	%r13, 560(%rsp)
	.loc 1 618 2
	movq	%rdx, %r13
	.loc 1 618 12
	xorq	%r15, %r13
	.loc 1 618 22
	xorq	112(%rsp), %r15
	.loc 1 618 32
	notq	%r15
	.loc 1 618 42
	andq	416(%rsp), %r15
	.loc 1 618 53
	xorq	%r15, %rdx
	.loc 1 618 64
	xorq	%rcx, %r8
	.loc 1 618 75
	orq 	%rbp, %r8
	.loc 1 618 86
	xorq	%rbp, %rcx
	.loc 1 619 2
	movq	%rdx, %rbp
	.loc 1 619 12
	xorq	%rcx, %rbp
	.loc 1 619 22
	movq	%r8, %r15
	.loc 1 619 32
	xorq	%rcx, %r15
	.loc 1 619 42
	xorq	%rcx, %r13
	.loc 1 619 52
	notq	%r13
	.loc 1 619 62
	andq	%rdx, %r13
	.loc 1 619 73
	xorq	%r13, %r8
	.loc 1 619 84
	xorq	%r12, %r9
	.loc 1 620 2
	movq	%r10, %rcx
	.loc 1 620 11
	notq	%rcx
	.loc 1 620 21
	andq	%r9, %rcx
	.loc 1 620 31
	xorq	%r12, %r10
	.loc 1 620 41
	movq	%r8, %r9
	.loc 1 620 51
	xorq	%r10, %r9
	.loc 1 620 61
	movq	%rcx, %r13
	.loc 1 620 70
	xorq	%r10, %r13
	.loc 1 620 80
	xorq	%r10, %r15
	.loc 1 621 2
	notq	%r8
	.loc 1 621 14
	andq	%r15, %r8
	.loc 1 621 25
	xorq	%r8, %rcx
	.loc 1 621 36
	movq	%r14, %r8
	.loc 1 621 45
	xorq	%r13, %r8
	.loc 1 621 55
	orq 	%rcx, %r8
	.loc 1 621 65
	xorq	%r8, %r13
	.loc 1 621 75
	xorq	%r14, %rcx
	.loc 1 621 85
	notq	%r11
	.loc 1 622 2
	andq	%r13, %r11
	.loc 1 622 12
	andq	%r11, %rbx
	.loc 1 622 22
	andq	712(%rsp), %rbx
	.loc 1 622 33
	movq	%rbx, %r11
	.loc 1 622 42
	xorq	712(%rsp), %r11
	.loc 1 622 53
	movq	1096(%rsp), %r10
	.loc 1 622 62
	movq	616(%rsp), %r13
	.loc 1 622 72
	andq	%r13, %r10
	.loc 1 622 82
	movq	952(%rsp), %rdx
	.loc 1 623 2
	movq	%rdx, %r8
	.loc 1 623 12
	notq	%r8
	.loc 1 623 24
	andq	280(%rsp), %r8
	.loc 1 623 37
	movq	920(%rsp), %r15
	.loc 1 623 49
	movq	%rcx, 920(%rsp)
	.loc 1 623 58
	movq	552(%rsp), %rcx
	.loc 1 623 68
	andq	%rcx, %r15
	.loc 1 623 79
	orq 	%r15, %r10
	.loc 1 623 90
	movq	160(%rsp), %r15
	.loc 1 624 2
	movq	%r14, 160(%rsp)
	.loc 1 624 12
	movq	896(%rsp), %r14
	.loc 1 624 22
	andq	%r14, %r15
	.loc 1 624 33
	orq 	%r15, %r8
	.loc 1 624 45
	movq	%rbx, %r15
	.loc 1 624 55
	andq	1064(%rsp), %r15
	.loc 1 624 67
	orq 	%r15, %r10
	.loc 1 624 78
	movq	%r11, %r15
	.loc 1 624 88
	andq	944(%rsp), %r15
	.loc 1 625 2
	orq 	%r15, %r8
	.loc 1 625 14
	orq 	%r8, %r10
	.loc 1 625 25
	movq	24(%rsp), %r8
	.loc 1 625 37
	notq	%r8
	.loc 1 625 49
	andq	%r13, %r8
	.loc 1 625 60
	movq	%rdx, %r15
	.loc 1 625 70
	orq 	1232(%rsp), %r15
	.loc 1 625 83
	movq	%r10, 1232(%rsp)
	.loc 1 625 92
	movq	%rcx, %r10
	.loc 1 626 2
	andq	888(%rsp), %r10
	.loc 1 626 14
	orq 	%r10, %r8
	.loc 1 626 25
	movq	%r14, %r10
	.loc 1 626 34
	andq	192(%rsp), %r10
	.loc 1 626 45
	notq	%r10
	.loc 1 626 55
	andq	%r15, %r10
	.loc 1 626 66
	movq	880(%rsp), %r15
	.loc 1 626 77
	notq	%r15
	.loc 1 626 89
	andq	%rbx, %r15
	.loc 1 627 2
	orq 	%r15, %r8
	.loc 1 627 14
	movq	%r11, %r15
	.loc 1 627 24
	andq	872(%rsp), %r15
	.loc 1 627 37
	notq	%r15
	.loc 1 627 49
	andq	%r10, %r15
	.loc 1 627 60
	notq	%r8
	.loc 1 627 72
	andq	%r15, %r8
	.loc 1 627 84
	movq	1128(%rsp), %r10
	.loc 1 628 2
	notq	%r10
	.loc 1 628 12
	andq	%r13, %r10
	.loc 1 628 22
	movq	%rdx, %r15
	.loc 1 628 32
	orq 	1240(%rsp), %r15
	.loc 1 628 45
	movq	%r8, 1240(%rsp)
	.loc 1 628 56
	movq	352(%rsp), %r8
	.loc 1 628 67
	notq	%r8
	.loc 1 628 79
	andq	%rcx, %r8
	.loc 1 628 90
	orq 	%r8, %r10
	.loc 1 629 2
	movq	%r14, %r8
	.loc 1 629 12
	andq	592(%rsp), %r8
	.loc 1 629 24
	notq	%r8
	.loc 1 629 36
	andq	%r15, %r8
	.loc 1 629 48
	movq	648(%rsp), %r15
	.loc 1 629 59
	notq	%r15
	.loc 1 629 71
	andq	%rbx, %r15
	.loc 1 629 82
	orq 	%r15, %r10
	.loc 1 630 2
	notq	%r10
	.loc 1 630 12
	andq	%r8, %r10
	.loc 1 630 23
	movq	%r13, %r15
	.loc 1 630 33
	andq	304(%rsp), %r15
	.loc 1 630 46
	movq	%rdx, %r8
	.loc 1 630 56
	notq	%r8
	.loc 1 630 68
	andq	1248(%rsp), %r8
	.loc 1 630 81
	movq	%r10, 1248(%rsp)
	.loc 1 630 91
	movq	816(%rsp), %r10
	.loc 1 631 2
	notq	%r10
	.loc 1 631 12
	andq	%rcx, %r10
	.loc 1 631 22
	orq 	%r10, %r15
	.loc 1 631 33
	movq	72(%rsp), %r10
	.loc 1 631 43
	notq	%r10
	.loc 1 631 53
	andq	%r14, %r10
	.loc 1 631 63
	orq 	%r10, %r8
	.loc 1 631 74
	movq	%rbx, %r10
	.loc 1 631 83
	andq	336(%rsp), %r10
	.loc 1 632 2
	orq 	%r10, %r15
	.loc 1 632 13
	orq 	%r15, %r8
	.loc 1 632 25
	movq	%r13, %r15
	.loc 1 632 34
	andq	1104(%rsp), %r15
	.loc 1 632 46
	movq	%rdx, %r10
	.loc 1 632 56
	notq	%r10
	.loc 1 632 68
	andq	1256(%rsp), %r10
	.loc 1 632 81
	movq	%r8, 1256(%rsp)
	.loc 1 633 2
	movq	680(%rsp), %r8
	.loc 1 633 13
	notq	%r8
	.loc 1 633 25
	andq	%rcx, %r8
	.loc 1 633 36
	orq 	%r8, %r15
	.loc 1 633 47
	movq	(%rsp), %r8
	.loc 1 633 58
	notq	%r8
	.loc 1 633 70
	andq	%r14, %r8
	.loc 1 633 81
	orq 	%r8, %r10
	.loc 1 634 2
	movq	%rbx, %r8
	.loc 1 634 12
	andq	992(%rsp), %r8
	.loc 1 634 24
	orq 	%r8, %r15
	.loc 1 634 35
	orq 	%r15, %r10
	.loc 1 634 46
	movq	%r13, %r15
	.loc 1 634 55
	andq	1152(%rsp), %r15
	.loc 1 634 67
	movq	%rdx, %r8
	.loc 1 634 77
	notq	%r8
	.loc 1 635 2
	andq	864(%rsp), %r8
	.loc 1 635 15
	movq	%r10, 864(%rsp)
	.loc 1 635 26
	movq	%rcx, %r10
	.loc 1 635 36
	andq	664(%rsp), %r10
	.loc 1 635 49
	orq 	%r10, %r15
	.loc 1 635 60
	movq	%r14, %r10
	.loc 1 635 70
	andq	464(%rsp), %r10
	.loc 1 635 82
	orq 	%r10, %r8
	.loc 1 636 2
	movq	184(%rsp), %r10
	.loc 1 636 12
	notq	%r10
	.loc 1 636 24
	andq	%rbx, %r10
	.loc 1 636 35
	orq 	%r10, %r15
	.loc 1 636 46
	orq 	%r15, %r8
	.loc 1 636 57
	movq	%r13, %r10
	.loc 1 636 66
	andq	1160(%rsp), %r10
	.loc 1 636 78
	movq	%rdx, %r15
	.loc 1 636 88
	orq 	1264(%rsp), %r15
	.loc 1 637 2
	movq	%r8, 1264(%rsp)
	.loc 1 637 12
	movq	200(%rsp), %r8
	.loc 1 637 24
	notq	%r8
	.loc 1 637 36
	andq	%rcx, %r8
	.loc 1 637 47
	orq 	%r8, %r10
	.loc 1 637 58
	movq	%r14, %r8
	.loc 1 637 68
	andq	248(%rsp), %r8
	.loc 1 637 80
	notq	%r8
	.loc 1 638 2
	andq	%r15, %r8
	.loc 1 638 14
	movq	%rbx, %r15
	.loc 1 638 24
	andq	216(%rsp), %r15
	.loc 1 638 36
	orq 	%r15, %r10
	.loc 1 638 47
	notq	%r10
	.loc 1 638 57
	andq	%r8, %r10
	.loc 1 638 68
	movq	1168(%rsp), %r8
	.loc 1 638 80
	notq	%r8
	.loc 1 639 2
	andq	%r13, %r8
	.loc 1 639 13
	movq	%rdx, %r15
	.loc 1 639 23
	orq 	1272(%rsp), %r15
	.loc 1 639 36
	movq	%r10, 1272(%rsp)
	.loc 1 639 46
	movq	48(%rsp), %r10
	.loc 1 639 56
	notq	%r10
	.loc 1 639 66
	andq	%rcx, %r10
	.loc 1 639 76
	orq 	%r10, %r8
	.loc 1 639 87
	movq	312(%rsp), %r10
	.loc 1 640 2
	notq	%r10
	.loc 1 640 12
	andq	%r14, %r10
	.loc 1 640 22
	notq	%r10
	.loc 1 640 32
	andq	%r15, %r10
	.loc 1 640 43
	movq	384(%rsp), %r15
	.loc 1 640 54
	notq	%r15
	.loc 1 640 66
	andq	%rbx, %r15
	.loc 1 640 77
	orq 	%r15, %r8
	.loc 1 640 89
	notq	%r8
	.loc 1 641 2
	andq	%r10, %r8
	.loc 1 641 13
	movq	1176(%rsp), %r10
	.loc 1 641 24
	notq	%r10
	.loc 1 641 34
	andq	%r13, %r10
	.loc 1 641 44
	movq	%rdx, %r15
	.loc 1 641 54
	orq 	1144(%rsp), %r15
	.loc 1 641 67
	movq	%r8, 1144(%rsp)
	.loc 1 641 78
	movq	%rcx, %r8
	.loc 1 641 88
	andq	1136(%rsp), %r8
	.loc 1 642 2
	orq 	%r8, %r10
	.loc 1 642 13
	movq	%r14, %r8
	.loc 1 642 23
	andq	16(%rsp), %r8
	.loc 1 642 35
	notq	%r8
	.loc 1 642 47
	andq	%r15, %r8
	.loc 1 642 59
	movq	%rbx, %r15
	.loc 1 642 69
	andq	520(%rsp), %r15
	.loc 1 642 81
	orq 	%r15, %r10
	.loc 1 643 2
	notq	%r10
	.loc 1 643 12
	andq	%r8, %r10
	.loc 1 643 23
	movq	1184(%rsp), %r15
	.loc 1 643 35
	notq	%r15
	.loc 1 643 47
	andq	%r13, %r15
	.loc 1 643 58
	movq	%rdx, %r8
	.loc 1 643 68
	notq	%r8
	.loc 1 643 80
	andq	1288(%rsp), %r8
	.loc 1 644 2
	movq	%r10, 1288(%rsp)
	.loc 1 644 12
	movq	%rcx, %r10
	.loc 1 644 21
	andq	168(%rsp), %r10
	.loc 1 644 32
	orq 	%r10, %r15
	.loc 1 644 43
	movq	904(%rsp), %r10
	.loc 1 644 53
	notq	%r10
	.loc 1 644 63
	andq	%r14, %r10
	.loc 1 644 73
	orq 	%r10, %r8
	.loc 1 644 84
	movq	%rbx, %r10
	.loc 1 645 2
	andq	320(%rsp), %r10
	.loc 1 645 13
	orq 	%r10, %r15
	.loc 1 645 24
	orq 	%r15, %r8
	.loc 1 645 36
	movq	1192(%rsp), %r15
	.loc 1 645 47
	notq	%r15
	.loc 1 645 57
	andq	%r13, %r15
	.loc 1 645 67
	movq	%rdx, %r10
	.loc 1 645 77
	notq	%r10
	.loc 1 646 2
	andq	1280(%rsp), %r10
	.loc 1 646 15
	movq	%r8, 1280(%rsp)
	.loc 1 646 26
	movq	%rcx, %r8
	.loc 1 646 36
	andq	744(%rsp), %r8
	.loc 1 646 48
	orq 	%r8, %r15
	.loc 1 646 59
	movq	480(%rsp), %r8
	.loc 1 646 70
	notq	%r8
	.loc 1 646 82
	andq	%r14, %r8
	.loc 1 647 2
	orq 	%r8, %r10
	.loc 1 647 14
	movq	%rbx, %r8
	.loc 1 647 24
	andq	1056(%rsp), %r8
	.loc 1 647 36
	orq 	%r8, %r15
	.loc 1 647 47
	orq 	%r15, %r10
	.loc 1 647 58
	movq	1200(%rsp), %r8
	.loc 1 647 69
	notq	%r8
	.loc 1 647 79
	andq	%r13, %r8
	.loc 1 647 89
	movq	%rdx, %r15
	.loc 1 648 2
	notq	%r15
	.loc 1 648 14
	andq	1296(%rsp), %r15
	.loc 1 648 27
	movq	%r10, 1296(%rsp)
	.loc 1 648 38
	movq	728(%rsp), %r10
	.loc 1 648 49
	notq	%r10
	.loc 1 648 61
	andq	%rcx, %r10
	.loc 1 648 72
	orq 	%r10, %r8
	.loc 1 648 83
	movq	1224(%rsp), %r10
	.loc 1 649 2
	notq	%r10
	.loc 1 649 14
	andq	%r14, %r10
	.loc 1 649 25
	orq 	%r10, %r15
	.loc 1 649 37
	movq	1080(%rsp), %r10
	.loc 1 649 48
	notq	%r10
	.loc 1 649 60
	andq	%rbx, %r10
	.loc 1 649 71
	orq 	%r10, %r8
	.loc 1 649 82
	orq 	%r8, %r15
	.loc 1 650 2
	movq	1208(%rsp), %r10
	.loc 1 650 13
	notq	%r10
	.loc 1 650 23
	andq	%r13, %r10
	.loc 1 650 33
	movq	%rdx, %r8
	.loc 1 650 43
	notq	%r8
	.loc 1 650 55
	andq	1048(%rsp), %r8
	.loc 1 650 68
	movq	%r15, 1048(%rsp)
	.loc 1 650 79
	movq	240(%rsp), %r15
	.loc 1 651 2
	notq	%r15
	.loc 1 651 14
	andq	%rcx, %r15
	.loc 1 651 25
	orq 	%r15, %r10
	.loc 1 651 36
	movq	%r14, %r15
	.loc 1 651 46
	andq	768(%rsp), %r15
	.loc 1 651 58
	orq 	%r15, %r8
	.loc 1 651 70
	movq	264(%rsp), %r15
	.loc 1 651 81
	notq	%r15
	.loc 1 652 2
	andq	%rbx, %r15
	.loc 1 652 13
	orq 	%r15, %r10
	.loc 1 652 24
	orq 	%r10, %r8
	.loc 1 652 35
	movq	1216(%rsp), %r10
	.loc 1 652 46
	notq	%r10
	.loc 1 652 56
	andq	%r13, %r10
	.loc 1 652 66
	movq	%rdx, %r15
	.loc 1 652 76
	orq 	208(%rsp), %r15
	.loc 1 652 88
	movq	%r8, 208(%rsp)
	.loc 1 653 2
	movq	96(%rsp), %r8
	.loc 1 653 13
	notq	%r8
	.loc 1 653 25
	andq	%rcx, %r8
	.loc 1 653 36
	orq 	%r8, %r10
	.loc 1 653 47
	movq	%r14, %r8
	.loc 1 653 57
	andq	776(%rsp), %r8
	.loc 1 653 69
	notq	%r8
	.loc 1 653 81
	andq	%r15, %r8
	.loc 1 654 2
	movq	272(%rsp), %r15
	.loc 1 654 13
	notq	%r15
	.loc 1 654 25
	andq	%rbx, %r15
	.loc 1 654 36
	orq 	%r15, %r10
	.loc 1 654 47
	notq	%r10
	.loc 1 654 57
	andq	%r8, %r10
	.loc 1 654 68
	movq	1024(%rsp), %r8
	.loc 1 654 80
	notq	%r8
	.loc 1 655 2
	andq	%r13, %r8
	.loc 1 655 13
	movq	%rdx, %r15
	.loc 1 655 23
	orq 	936(%rsp), %r15
	.loc 1 655 36
	movq	%r10, 936(%rsp)
	.loc 1 655 46
	movq	%rcx, %r10
	.loc 1 655 55
	andq	288(%rsp), %r10
	.loc 1 655 65
	orq 	%r10, %r8
	.loc 1 655 76
	movq	%r14, %r10
	.loc 1 655 85
	andq	584(%rsp), %r10
	.loc 1 656 2
	notq	%r10
	.loc 1 656 12
	andq	%r15, %r10
	.loc 1 656 23
	movq	112(%rsp), %r15
	.loc 1 656 33
	notq	%r15
	.loc 1 656 45
	andq	%rbx, %r15
	.loc 1 656 56
	orq 	%r15, %r8
	.loc 1 656 68
	notq	%r8
	.loc 1 656 80
	andq	%r10, %r8
	.loc 1 656 91
	movq	120(%rsp), %r10
	.loc 1 657 2
	notq	%r10
	.loc 1 657 12
	andq	%r13, %r10
	.loc 1 657 22
	movq	%rdx, %r15
	.loc 1 657 32
	orq 	128(%rsp), %r15
	.loc 1 657 43
	movq	%r8, 128(%rsp)
	.loc 1 657 53
	movq	%rcx, %r8
	.loc 1 657 63
	andq	136(%rsp), %r8
	.loc 1 657 75
	orq 	%r8, %r10
	.loc 1 657 86
	movq	600(%rsp), %r8
	.loc 1 658 2
	notq	%r8
	.loc 1 658 14
	andq	%r14, %r8
	.loc 1 658 25
	notq	%r8
	.loc 1 658 37
	andq	%r15, %r8
	.loc 1 658 49
	movq	392(%rsp), %r15
	.loc 1 658 60
	notq	%r15
	.loc 1 658 72
	andq	%rbx, %r15
	.loc 1 658 83
	orq 	%r15, %r10
	.loc 1 659 2
	movq	560(%rsp), %r15
	.loc 1 659 13
	notq	%r15
	.loc 1 659 25
	andq	%r11, %r15
	.loc 1 659 36
	notq	%r15
	.loc 1 659 48
	andq	%r8, %r15
	.loc 1 659 60
	notq	%r10
	.loc 1 659 70
	andq	%r15, %r10
	.loc 1 659 81
	movq	%r13, %r8
	.loc 1 660 2
	andq	368(%rsp), %r8
	.loc 1 660 14
	movq	%rdx, %r15
	.loc 1 660 24
	notq	%r15
	.loc 1 660 36
	andq	808(%rsp), %r15
	.loc 1 660 48
	movq	%r10, 808(%rsp)
	.loc 1 660 57
	movq	848(%rsp), %r10
	.loc 1 660 67
	notq	%r10
	.loc 1 660 77
	andq	%rcx, %r10
	.loc 1 660 87
	orq 	%r10, %r8
	.loc 1 661 2
	movq	%r14, %r10
	.loc 1 661 11
	andq	536(%rsp), %r10
	.loc 1 661 22
	orq 	%r10, %r15
	.loc 1 661 33
	movq	224(%rsp), %r10
	.loc 1 661 43
	notq	%r10
	.loc 1 661 53
	andq	%rbx, %r10
	.loc 1 661 63
	orq 	%r10, %r8
	.loc 1 661 74
	notq	%rbp
	.loc 1 661 84
	andq	%r11, %rbp
	.loc 1 662 2
	orq 	%rbp, %r15
	.loc 1 662 13
	orq 	%r15, %r8
	.loc 1 662 25
	movq	64(%rsp), %rbp
	.loc 1 662 35
	notq	%rbp
	.loc 1 662 45
	andq	%r13, %rbp
	.loc 1 662 55
	movq	%rdx, %r10
	.loc 1 662 64
	orq 	528(%rsp), %r10
	.loc 1 662 75
	movq	696(%rsp), %r15
	.loc 1 662 86
	notq	%r15
	.loc 1 663 2
	andq	%rcx, %r15
	.loc 1 663 13
	orq 	%r15, %rbp
	.loc 1 663 24
	movq	720(%rsp), %r15
	.loc 1 663 35
	notq	%r15
	.loc 1 663 47
	andq	%r14, %r15
	.loc 1 663 58
	notq	%r15
	.loc 1 663 70
	andq	%r10, %r15
	.loc 1 663 81
	andq	%rbx, %r12
	.loc 1 663 91
	orq 	%r12, %rbp
	.loc 1 664 2
	andq	%r11, %r9
	.loc 1 664 12
	notq	%r9
	.loc 1 664 22
	andq	%r15, %r9
	.loc 1 664 33
	notq	%rbp
	.loc 1 664 43
	andq	%r9, %rbp
	.loc 1 664 53
	andq	360(%rsp), %r13
	.loc 1 664 64
	movq	%rdx, %r12
	.loc 1 664 73
	orq 	1040(%rsp), %r12
	.loc 1 664 84
	movq	%rcx, %r10
	.loc 1 665 2
	andq	760(%rsp), %r10
	.loc 1 665 12
	orq 	%r10, %r13
	.loc 1 665 22
	movq	576(%rsp), %r10
	.loc 1 665 31
	notq	%r10
	.loc 1 665 41
	andq	%r14, %r10
	.loc 1 665 51
	notq	%r10
	.loc 1 665 61
	andq	%r12, %r10
	.loc 1 665 71
	movq	%rbx, %r12
	.loc 1 665 80
	andq	160(%rsp), %r12
	.loc 1 665 91
	orq 	%r12, %r13
	.loc 1 666 2
	movq	920(%rsp), %r12
	.loc 1 666 11
	notq	%r12
	.loc 1 666 21
	andq	%r11, %r12
	.loc 1 666 31
	notq	%r12
	.loc 1 666 41
	andq	%r10, %r12
	.loc 1 666 51
	notq	%r13
	.loc 1 666 61
	andq	%r12, %r13
	.loc 1 666 71
	movq	%r14, %r12
	.loc 1 666 80
	notq	%r12
	.loc 1 666 90
	andq	%rdx, %r12
	.loc 1 667 2
	movq	%r11, %r10
	.loc 1 667 11
	notq	%r10
	.loc 1 667 21
	andq	%r12, %r10
	.loc 1 667 31
	orq 	%r14, %rcx
	.loc 1 667 41
	orq 	%r11, %rbx
	.loc 1 667 51
	movq	1232(%rsp), %r11
	.loc 1 667 60
	movq	%r11, %r14
	.loc 1 667 69
	xorq	808(%rsp), %r14
	.loc 1 667 79
	andq	1240(%rsp), %r14
	.loc 1 667 90
	movq	1240(%rsp), %r15
	.loc 1 668 2
	movq	%r15, %r12
	.loc 1 668 11
	xorq	808(%rsp), %r12
	.loc 1 668 21
	movq	%r12, %rdx
	.loc 1 668 30
	xorq	1256(%rsp), %rdx
	.loc 1 668 41
	movq	%r14, %r9
	.loc 1 668 51
	xorq	%r12, %r9
	.loc 1 668 62
	xorq	1248(%rsp), %r12
	.loc 1 668 73
	orq 	1256(%rsp), %r12
	.loc 1 668 84
	xorq	%r12, %r14
	.loc 1 669 2
	movq	%rdx, %r12
	.loc 1 669 11
	xorq	864(%rsp), %r12
	.loc 1 669 22
	orq 	1264(%rsp), %r12
	.loc 1 669 32
	xorq	1264(%rsp), %rdx
	.loc 1 669 42
	movq	%rbx, 1240(%rsp)
	.loc 1 669 51
	movq	%rdx, %rbx
	.loc 1 669 60
	xorq	1144(%rsp), %rbx
	.loc 1 669 71
	movq	%rcx, 1232(%rsp)
	.loc 1 669 80
	movq	%r12, %rcx
	.loc 1 669 89
	xorq	%rdx, %rcx
	.loc 1 670 2
	xorq	1272(%rsp), %rdx
	.loc 1 670 13
	notq	%rdx
	.loc 1 670 23
	andq	1144(%rsp), %rdx
	.loc 1 670 34
	xorq	%rdx, %r12
	.loc 1 670 44
	xorq	%r8, %r9
	.loc 1 670 56
	movq	%r14, %rdx
	.loc 1 670 65
	notq	%rdx
	.loc 1 670 75
	andq	%r9, %rdx
	.loc 1 670 86
	xorq	%r8, %r14
	.loc 1 671 2
	movq	%r12, %r9
	.loc 1 671 12
	xorq	%r14, %r9
	.loc 1 671 23
	movq	%r10, 1144(%rsp)
	.loc 1 671 32
	movq	%rdx, %r10
	.loc 1 671 41
	xorq	%r14, %r10
	.loc 1 671 51
	xorq	%r14, %rcx
	.loc 1 671 61
	notq	%r12
	.loc 1 671 71
	andq	%rcx, %r12
	.loc 1 671 81
	xorq	%r12, %rdx
	.loc 1 671 91
	movq	%rbp, %r14
	.loc 1 672 2
	xorq	%r10, %r14
	.loc 1 672 12
	movq	%rdx, %rcx
	.loc 1 672 21
	notq	%rcx
	.loc 1 672 31
	andq	%r14, %rcx
	.loc 1 672 41
	xorq	%rcx, %r10
	.loc 1 672 51
	xorq	%rbp, %rdx
	.loc 1 672 61
	orq 	%r10, %r13
	.loc 1 672 71
	movq	%rbx, %r14
	.loc 1 672 80
	xorq	808(%rsp), %r14
	.loc 1 672 90
	movq	%r13, %rcx
	.loc 1 673 2
	notq	%rcx
	.loc 1 673 12
	andq	%r14, %rcx
	.loc 1 673 22
	xorq	%rcx, %rbx
	.loc 1 673 32
	xorq	%r9, %r8
	.loc 1 673 44
	movq	%r13, %r14
	.loc 1 673 53
	notq	%r14
	.loc 1 673 63
	andq	%r8, %r14
	.loc 1 673 74
	xorq	%r14, %r9
	.loc 1 673 85
	xorq	%rdx, %rbp
	.loc 1 674 2
	orq 	%r13, %rbp
	.loc 1 674 12
	xorq	%rbp, %rdx
	.loc 1 674 22
	xorq	1288(%rsp), %r11
	.loc 1 674 33
	orq 	%r13, %r11
	.loc 1 674 43
	xorq	1288(%rsp), %r11
	.loc 1 674 54
	xorq	1280(%rsp), %r15
	.loc 1 674 65
	orq 	%r13, %r15
	.loc 1 674 75
	xorq	1280(%rsp), %r15
	.loc 1 674 86
	movq	1248(%rsp), %rbp
	.loc 1 675 2
	xorq	1296(%rsp), %rbp
	.loc 1 675 13
	orq 	%r13, %rbp
	.loc 1 675 23
	xorq	1296(%rsp), %rbp
	.loc 1 675 34
	movq	1256(%rsp), %r8
	.loc 1 675 44
	xorq	1048(%rsp), %r8
	.loc 1 675 55
	movq	%r13, %rcx
	.loc 1 675 64
	notq	%rcx
	.loc 1 675 74
	andq	%r8, %rcx
	.loc 1 675 84
	xorq	1048(%rsp), %rcx
	.loc 1 676 2
	movq	864(%rsp), %r8
	.loc 1 676 12
	xorq	208(%rsp), %r8
	.loc 1 676 23
	movq	%r13, %r10
	.loc 1 676 32
	notq	%r10
	.loc 1 676 42
	andq	%r8, %r10
	.loc 1 676 52
	xorq	208(%rsp), %r10
	.loc 1 676 63
	movq	1264(%rsp), %r14
	.loc 1 676 72
	xorq	936(%rsp), %r14
	.loc 1 676 83
	orq 	%r13, %r14
	.loc 1 677 2
	xorq	936(%rsp), %r14
	.loc 1 677 13
	movq	1272(%rsp), %r12
	.loc 1 677 23
	xorq	128(%rsp), %r12
	.loc 1 677 33
	movq	%r13, %r8
	.loc 1 677 43
	notq	%r8
	.loc 1 677 55
	andq	%r12, %r8
	.loc 1 677 66
	xorq	128(%rsp), %r8
	.loc 1 677 77
	movq	%rbx, %r12
	.loc 1 677 86
	xorq	%r11, %r12
	.loc 1 678 2
	andq	%r15, %r12
	.loc 1 678 12
	movq	%r13, 128(%rsp)
	.loc 1 678 21
	movq	%rbx, %r13
	.loc 1 678 30
	xorq	%r15, %r13
	.loc 1 678 40
	movq	%r8, 1272(%rsp)
	.loc 1 678 50
	movq	%rcx, %r8
	.loc 1 678 60
	xorq	%r13, %r8
	.loc 1 678 71
	movq	%r15, 936(%rsp)
	.loc 1 678 80
	movq	%r12, %r15
	.loc 1 678 89
	xorq	%r13, %r15
	.loc 1 679 2
	xorq	%rbp, %r13
	.loc 1 679 12
	orq 	%r13, %rcx
	.loc 1 679 22
	xorq	%rcx, %r12
	.loc 1 679 32
	movq	%r9, %rcx
	.loc 1 679 42
	xorq	%r15, %rcx
	.loc 1 679 52
	notq	%rcx
	.loc 1 679 62
	andq	%r12, %rcx
	.loc 1 679 72
	xorq	%rcx, %r15
	.loc 1 679 82
	xorq	%r9, %r12
	.loc 1 680 2
	orq 	%r15, %rdx
	.loc 1 680 12
	xorq	%r8, %rbx
	.loc 1 680 23
	orq 	%rdx, %rbx
	.loc 1 680 33
	xorq	%rbx, %r8
	.loc 1 680 44
	xorq	%r12, %r9
	.loc 1 680 55
	movq	%rdx, %rbx
	.loc 1 680 64
	notq	%rbx
	.loc 1 680 74
	andq	%r9, %rbx
	.loc 1 680 85
	xorq	%rbx, %r12
	.loc 1 681 2
	xorq	%r10, %r11
	.loc 1 681 12
	movq	%rdx, %rbx
	.loc 1 681 21
	notq	%rbx
	.loc 1 681 31
	andq	%r11, %rbx
	.loc 1 681 41
	xorq	%rbx, %r10
	.loc 1 681 51
	movq	%r14, %r11
	.loc 1 681 60
	xorq	936(%rsp), %r11
	.loc 1 681 70
	orq 	%rdx, %r11
	.loc 1 681 80
	xorq	%r11, %r14
	.loc 1 681 90
	xorq	1272(%rsp), %rbp
	.loc 1 682 2
	movq	%rdx, %r11
	.loc 1 682 11
	notq	%r11
	.loc 1 682 21
	andq	%rbp, %r11
	.loc 1 682 31
	xorq	1272(%rsp), %r11
	.loc 1 682 41
	movq	%r8, %rbp
	.loc 1 682 51
	xorq	%r10, %rbp
	.loc 1 682 61
	orq 	%r14, %rbp
	.loc 1 682 71
	xorq	%r10, %rbp
	.loc 1 682 81
	xorq	%r8, %r14
	.loc 1 683 2
	notq	%rbp
	.loc 1 683 12
	andq	%r12, %rbp
	.loc 1 683 22
	xorq	%r14, %r8
	.loc 1 683 33
	notq	%r8
	.loc 1 683 45
	andq	%rbp, %r8
	.loc 1 683 56
	xorq	%r8, %r14
	.loc 1 683 67
	xorq	%r11, %r10
	.loc 1 683 77
	notq	%r10
	.loc 1 683 87
	andq	%rbp, %r10
	.loc 1 684 2
	xorq	%r10, %r11
	.loc 1 684 12
	notq	%r11
	.loc 1 684 22
	andq	%r14, %r11
	.loc 1 684 32
	movq	296(%rsp), %r8
	.loc 1 684 41
	orq 	%r8, %r11
	.loc 1 684 51
	orq 	%r8, %rbp
	.loc 1 684 61
	movq	%r8, %rbx
	.loc 1 684 70
	notq	%rbx
	.loc 1 684 80
	andq	%rdx, %rbx
	.loc 1 685 2
	movq	%rbx, 64(%rsi)
	.loc 1 685 27
	movq	%r8, %rdx
	.loc 1 685 36
	notq	%rdx
	.loc 1 685 46
	andq	128(%rsp), %rdx
	.loc 1 685 56
	movq	%rdx, 96(%rsi)
	.loc 1 685 81
	movq	%r8, %rdx
	.loc 1 685 90
	orq 	1144(%rsp), %rdx
	.loc 1 686 2
	movq	%r8, %rcx
	.loc 1 686 11
	notq	%rcx
	.loc 1 686 21
	andq	1232(%rsp), %rcx
	.loc 1 686 31
	movq	%rcx, 160(%rsi)
	.loc 1 686 57
	notq	%r8
	.loc 1 686 67
	andq	1240(%rsp), %r8
	.loc 1 687 2
	movq	%r8, 192(%rsi)
	.loc 1 687 28
	notq	%r11
	.loc 1 687 38
	movq	%r11, (%rsi)
	.loc 1 687 62
	notq	%rbp
	.loc 1 687 72
	movq	%rbp, 32(%rsi)
	.loc 1 688 2
	notq	%rdx
	.loc 1 688 12
	movq	%rdx, 128(%rsi)
	.loc 1 698 4
	addq	$8, %rdi
	.loc 1 699 4
	addq	$8, %rsi
	.loc 1 700 4
	incq	%rax
	.loc 1 696 2
Lgaussct_jasmin_bliss128_portable$1:
	.loc 1 696 9
	cmpq	$4, %rax
	.loc 1 696 2
	jb  	Lgaussct_jasmin_bliss128_portable$2
	.loc 1 701 3
	movq	1304(%rsp), %rbx
	.loc 1 701 3
	movq	1312(%rsp), %rbp
	.loc 1 701 3
	movq	1320(%rsp), %r12
	.loc 1 701 3
	movq	1328(%rsp), %r13
	.loc 1 701 3
	movq	1336(%rsp), %r14
	.loc 1 701 3
	movq	1344(%rsp), %r15
	.loc 1 701 3
	movq	1352(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$gaussct_jasmin_bliss128_ONES:
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.section	".note.GNU-stack", "", %progbits
