# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: a2e65e9d694f1b1f02f1e6e9411af1237e44f4cb06ce272ec749033e3d495704
# assembly-sha256: 3c0a1e6c6b451e818fcb15113fa915ed8164da6dbcb1e47726a76aec144519ab
	.att_syntax
	.text
	.p2align	5
	.global	gaussct_jasmin_bliss128_avx2
	.global	gaussct_jasmin_bliss128_portable
	.type	gaussct_jasmin_bliss128_avx2, %function
gaussct_jasmin_bliss128_avx2:
	.file 1 "knuth_yao_bliss128.jazz"
	.loc 1 747 0
	movq	%rsp, %r10
	.loc 1 747 0
	leaq	-5344(%rsp), %rsp
	.loc 1 747 0
	andq	$-32, %rsp
	.loc 1 750 2
	lfence
	.loc 1 750 2
	movq	$0, %rax
	.loc 1 753 2
	vmovdqu	(%rdi), %ymm9
	.loc 1 753 26
	vpand	64(%rdi), %ymm9, %ymm0
	.loc 1 753 56
	vmovdqu	32(%rdi), %ymm11
	.loc 1 754 2
	vpand	96(%rdi), %ymm11, %ymm7
	.loc 1 754 32
	vpand	128(%rdi), %ymm0, %ymm0
	.loc 1 754 63
	vpand	160(%rdi), %ymm7, %ymm7
	.loc 1 755 2
	vpand	192(%rdi), %ymm0, %ymm0
	.loc 1 755 33
	vpand	224(%rdi), %ymm7, %ymm7
	.loc 1 755 64
	vpand	256(%rdi), %ymm0, %ymm0
	.loc 1 756 2
	vpand	288(%rdi), %ymm7, %ymm7
	.loc 1 756 33
	vpand	%ymm7, %ymm0, %ymm0
	.loc 1 756 47
	vmovdqu	384(%rdi), %ymm7
	.loc 1 756 73
	vmovdqu	416(%rdi), %ymm12
	.loc 1 757 2
	vpor	%ymm12, %ymm7, %ymm1
	.loc 1 757 16
	vmovdqu	352(%rdi), %ymm2
	.loc 1 757 42
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 757 56
	vmovdqu	320(%rdi), %ymm15
	.loc 1 757 82
	vpand	%ymm15, %ymm1, %ymm1
	.loc 1 758 2
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 758 16
	vpand	%ymm7, %ymm15, %ymm3
	.loc 1 758 30
	vpand	%ymm12, %ymm2, %ymm6
	.loc 1 758 44
	vmovdqu	448(%rdi), %ymm14
	.loc 1 758 71
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 759 2
	vmovdqu	480(%rdi), %ymm4
	.loc 1 759 29
	vpand	%ymm4, %ymm6, %ymm6
	.loc 1 759 44
	vpand	512(%rdi), %ymm3, %ymm3
	.loc 1 760 2
	vpand	544(%rdi), %ymm6, %ymm6
	.loc 1 760 33
	vpand	576(%rdi), %ymm3, %ymm3
	.loc 1 760 64
	vpand	608(%rdi), %ymm6, %ymm6
	.loc 1 761 2
	vpand	640(%rdi), %ymm3, %ymm3
	.loc 1 761 33
	vpand	672(%rdi), %ymm6, %ymm6
	.loc 1 761 64
	vpand	704(%rdi), %ymm3, %ymm3
	.loc 1 762 2
	vpand	736(%rdi), %ymm6, %ymm6
	.loc 1 762 33
	vpand	768(%rdi), %ymm3, %ymm3
	.loc 1 762 64
	vpand	800(%rdi), %ymm6, %ymm6
	.loc 1 763 2
	vpand	%ymm6, %ymm3, %ymm3
	.loc 1 763 16
	vpand	%ymm3, %ymm0, %ymm0
	.loc 1 763 30
	vmovdqu	960(%rdi), %ymm3
	.loc 1 763 56
	vmovdqu	992(%rdi), %ymm6
	.loc 1 763 82
	vpor	%ymm6, %ymm3, %ymm13
	.loc 1 764 2
	vmovdqu	928(%rdi), %ymm10
	.loc 1 764 29
	vpand	%ymm10, %ymm13, %ymm13
	.loc 1 764 46
	vmovdqu	896(%rdi), %ymm8
	.loc 1 764 73
	vpand	%ymm8, %ymm13, %ymm13
	.loc 1 765 2
	vmovdqu	864(%rdi), %ymm5
	.loc 1 765 29
	vpor	%ymm5, %ymm13, %ymm13
	.loc 1 765 46
	vmovdqu	832(%rdi), %ymm11
	.loc 1 765 72
	vpand	%ymm11, %ymm13, %ymm13
	.loc 1 766 2
	vpand	%ymm0, %ymm13, %ymm13
	.loc 1 766 18
	vpand	%ymm8, %ymm11, %ymm9
	.loc 1 766 33
	vpand	%ymm10, %ymm5, %ymm4
	.loc 1 766 50
	vpand	%ymm3, %ymm9, %ymm9
	.loc 1 766 64
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 767 2
	vpand	1024(%rdi), %ymm9, %ymm9
	.loc 1 767 34
	vpand	1056(%rdi), %ymm4, %ymm4
	.loc 1 767 68
	vpand	1088(%rdi), %ymm9, %ymm9
	.loc 1 768 2
	vpand	1120(%rdi), %ymm4, %ymm4
	.loc 1 768 36
	vpand	1152(%rdi), %ymm9, %ymm9
	.loc 1 769 2
	vpand	1184(%rdi), %ymm4, %ymm4
	.loc 1 769 36
	vpand	1216(%rdi), %ymm9, %ymm9
	.loc 1 770 2
	vpand	1248(%rdi), %ymm4, %ymm4
	.loc 1 770 36
	vpand	1280(%rdi), %ymm9, %ymm9
	.loc 1 771 2
	vpand	1312(%rdi), %ymm4, %ymm4
	.loc 1 771 36
	vpand	%ymm4, %ymm9, %ymm9
	.loc 1 771 51
	vpand	%ymm9, %ymm0, %ymm0
	.loc 1 771 65
	vmovdqu	1376(%rdi), %ymm9
	.loc 1 772 2
	vmovdqu	1408(%rdi), %ymm4
	.loc 1 772 30
	vpor	%ymm4, %ymm9, %ymm6
	.loc 1 772 45
	vmovdqu	1344(%rdi), %ymm3
	.loc 1 772 72
	vpand	%ymm3, %ymm6, %ymm6
	.loc 1 772 86
	vpand	%ymm0, %ymm6, %ymm6
	.loc 1 773 2
	vpand	%ymm4, %ymm3, %ymm14
	.loc 1 773 18
	vpand	1440(%rdi), %ymm9, %ymm10
	.loc 1 773 51
	vpand	1472(%rdi), %ymm14, %ymm14
	.loc 1 774 2
	vpand	1504(%rdi), %ymm10, %ymm10
	.loc 1 774 36
	vpand	1536(%rdi), %ymm14, %ymm14
	.loc 1 775 2
	vpand	1568(%rdi), %ymm10, %ymm10
	.loc 1 775 36
	vpand	1600(%rdi), %ymm14, %ymm14
	.loc 1 776 2
	vpand	1632(%rdi), %ymm10, %ymm10
	.loc 1 776 36
	vpand	1664(%rdi), %ymm14, %ymm14
	.loc 1 777 2
	vpand	1696(%rdi), %ymm10, %ymm10
	.loc 1 777 36
	vpand	1728(%rdi), %ymm14, %ymm14
	.loc 1 778 2
	vpand	1760(%rdi), %ymm10, %ymm10
	.loc 1 778 36
	vpand	1792(%rdi), %ymm14, %ymm14
	.loc 1 779 2
	vpand	1824(%rdi), %ymm10, %ymm10
	.loc 1 779 36
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 779 53
	vpand	%ymm14, %ymm0, %ymm0
	.loc 1 779 68
	vmovdqu	1984(%rdi), %ymm14
	.loc 1 780 2
	vpor	2016(%rdi), %ymm14, %ymm10
	.loc 1 780 36
	vpor	1952(%rdi), %ymm10, %ymm10
	.loc 1 780 70
	vmovdqu	1920(%rdi), %ymm12
	.loc 1 781 2
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 781 18
	vmovdqu	1888(%rdi), %ymm4
	.loc 1 781 46
	vpor	%ymm4, %ymm10, %ymm10
	.loc 1 781 63
	vmovdqu	1856(%rdi), %ymm8
	.loc 1 782 2
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 782 19
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 782 35
	vpand	%ymm12, %ymm8, %ymm7
	.loc 1 782 50
	vpand	1952(%rdi), %ymm4, %ymm12
	.loc 1 782 83
	vpand	%ymm14, %ymm7, %ymm7
	.loc 1 783 2
	vpand	2016(%rdi), %ymm12, %ymm12
	.loc 1 783 34
	vpand	2048(%rdi), %ymm7, %ymm7
	.loc 1 783 66
	vpand	2080(%rdi), %ymm12, %ymm12
	.loc 1 784 2
	vpand	2112(%rdi), %ymm7, %ymm7
	.loc 1 784 34
	vpand	2144(%rdi), %ymm12, %ymm12
	.loc 1 784 66
	vpand	2176(%rdi), %ymm7, %ymm7
	.loc 1 785 2
	vpand	2208(%rdi), %ymm12, %ymm12
	.loc 1 785 34
	vpand	2240(%rdi), %ymm7, %ymm7
	.loc 1 785 66
	vpand	2272(%rdi), %ymm12, %ymm12
	.loc 1 786 2
	vpand	2304(%rdi), %ymm7, %ymm7
	.loc 1 786 34
	vpand	2336(%rdi), %ymm12, %ymm12
	.loc 1 786 66
	vpand	%ymm12, %ymm7, %ymm7
	.loc 1 786 80
	vpand	%ymm7, %ymm0, %ymm0
	.loc 1 787 2
	vmovdqu	2368(%rdi), %ymm7
	.loc 1 787 29
	vpand	%ymm7, %ymm0, %ymm12
	.loc 1 787 43
	vpand	2432(%rdi), %ymm7, %ymm14
	.loc 1 788 2
	vmovdqu	2400(%rdi), %ymm4
	.loc 1 788 30
	vpand	2464(%rdi), %ymm4, %ymm9
	.loc 1 788 63
	vpand	2496(%rdi), %ymm14, %ymm14
	.loc 1 789 2
	vpand	2528(%rdi), %ymm9, %ymm9
	.loc 1 789 34
	vpand	2560(%rdi), %ymm14, %ymm14
	.loc 1 789 68
	vpand	2592(%rdi), %ymm9, %ymm9
	.loc 1 790 2
	vpand	2624(%rdi), %ymm14, %ymm14
	.loc 1 790 36
	vpand	2656(%rdi), %ymm9, %ymm9
	.loc 1 791 2
	vpand	2688(%rdi), %ymm14, %ymm14
	.loc 1 791 36
	vpand	2720(%rdi), %ymm9, %ymm9
	.loc 1 792 2
	vpand	2752(%rdi), %ymm14, %ymm14
	.loc 1 792 36
	vpand	2784(%rdi), %ymm9, %ymm9
	.loc 1 793 2
	vpand	2816(%rdi), %ymm14, %ymm14
	.loc 1 793 36
	vpand	2848(%rdi), %ymm9, %ymm9
	.loc 1 793 68
	vpand	%ymm9, %ymm14, %ymm14
	.loc 1 793 84
	vpand	%ymm14, %ymm0, %ymm0
	.loc 1 794 2
	vmovdqu	3008(%rdi), %ymm9
	.loc 1 794 29
	vpor	3040(%rdi), %ymm9, %ymm14
	.loc 1 794 62
	vpand	2976(%rdi), %ymm14, %ymm14
	.loc 1 795 2
	vpand	2944(%rdi), %ymm14, %ymm14
	.loc 1 795 36
	vpand	2912(%rdi), %ymm14, %ymm14
	.loc 1 795 70
	vmovdqu	2880(%rdi), %ymm4
	.loc 1 796 2
	vpor	%ymm4, %ymm14, %ymm14
	.loc 1 796 19
	vpand	%ymm0, %ymm14, %ymm14
	.loc 1 796 35
	vpand	2944(%rdi), %ymm4, %ymm5
	.loc 1 796 69
	vmovdqu	2912(%rdi), %ymm2
	.loc 1 797 2
	vpand	2976(%rdi), %ymm2, %ymm4
	.loc 1 797 35
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 797 51
	vpand	3040(%rdi), %ymm4, %ymm4
	.loc 1 798 2
	vpand	3072(%rdi), %ymm5, %ymm5
	.loc 1 798 36
	vpand	3104(%rdi), %ymm4, %ymm4
	.loc 1 799 2
	vpand	3136(%rdi), %ymm5, %ymm5
	.loc 1 799 36
	vpand	3168(%rdi), %ymm4, %ymm4
	.loc 1 800 2
	vpand	3200(%rdi), %ymm5, %ymm5
	.loc 1 800 36
	vpand	3232(%rdi), %ymm4, %ymm4
	.loc 1 801 2
	vpand	3264(%rdi), %ymm5, %ymm5
	.loc 1 801 36
	vpand	3296(%rdi), %ymm4, %ymm4
	.loc 1 802 2
	vpand	3328(%rdi), %ymm5, %ymm5
	.loc 1 802 36
	vpand	3360(%rdi), %ymm4, %ymm4
	.loc 1 802 70
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 803 2
	vpand	%ymm5, %ymm0, %ymm0
	.loc 1 803 17
	vmovdqu	3520(%rdi), %ymm4
	.loc 1 803 45
	vpand	3552(%rdi), %ymm4, %ymm5
	.loc 1 804 2
	vpand	3488(%rdi), %ymm5, %ymm5
	.loc 1 804 36
	vpor	3456(%rdi), %ymm5, %ymm5
	.loc 1 805 2
	vpand	3424(%rdi), %ymm5, %ymm5
	.loc 1 805 36
	vpor	3392(%rdi), %ymm5, %ymm5
	.loc 1 805 70
	vpand	%ymm5, %ymm0, %ymm0
	.loc 1 805 85
	vpxor	%ymm13, %ymm1, %ymm5
	.loc 1 806 2
	vpxor	%ymm6, %ymm13, %ymm4
	.loc 1 806 18
	vpxor	%ymm10, %ymm6, %ymm9
	.loc 1 806 33
	vpxor	%ymm12, %ymm10, %ymm2
	.loc 1 806 48
	vpxor	%ymm14, %ymm12, %ymm7
	.loc 1 806 63
	vmovdqu	%ymm7, (%rsp)
	.loc 1 806 74
	vpxor	%ymm0, %ymm14, %ymm7
	.loc 1 807 2
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 807 19
	vpxor	%ymm14, %ymm13, %ymm13
	.loc 1 807 36
	vpxor	%ymm5, %ymm6, %ymm6
	.loc 1 807 51
	vpxor	%ymm10, %ymm6, %ymm6
	.loc 1 807 66
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 807 80
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 808 2
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 808 18
	vpand	%ymm5, %ymm15, %ymm12
	.loc 1 808 33
	vpand	%ymm4, %ymm11, %ymm6
	.loc 1 808 48
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 808 74
	vmovdqu	%ymm10, 32(%rsp)
	.loc 1 808 86
	vpand	%ymm9, %ymm3, %ymm10
	.loc 1 809 2
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 809 17
	vpand	%ymm2, %ymm8, %ymm10
	.loc 1 809 33
	vpandn	%ymm6, %ymm10, %ymm10
	.loc 1 809 61
	vmovdqu	2368(%rdi), %ymm6
	.loc 1 809 88
	vmovdqu	%ymm13, 64(%rsp)
	.loc 1 810 2
	vmovdqu	(%rsp), %ymm13
	.loc 1 810 14
	vmovdqu	%ymm14, 96(%rsp)
	.loc 1 810 26
	vpand	%ymm13, %ymm6, %ymm14
	.loc 1 810 42
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 810 57
	vpand	2880(%rdi), %ymm7, %ymm14
	.loc 1 811 2
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 811 31
	vpand	3392(%rdi), %ymm0, %ymm10
	.loc 1 811 64
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 812 2
	vpandn	%ymm14, %ymm12, %ymm12
	.loc 1 812 29
	vpand	352(%rdi), %ymm5, %ymm14
	.loc 1 812 62
	vpand	864(%rdi), %ymm4, %ymm10
	.loc 1 813 2
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 813 30
	vmovdqu	%ymm12, 128(%rsp)
	.loc 1 813 41
	vpand	1376(%rdi), %ymm9, %ymm12
	.loc 1 813 73
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 814 2
	vpand	1888(%rdi), %ymm2, %ymm12
	.loc 1 814 34
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 814 61
	vpand	2400(%rdi), %ymm13, %ymm10
	.loc 1 815 2
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 815 19
	vpand	2912(%rdi), %ymm7, %ymm10
	.loc 1 815 52
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 816 2
	vpand	3424(%rdi), %ymm0, %ymm12
	.loc 1 816 34
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 816 50
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 817 2
	vpand	384(%rdi), %ymm5, %ymm12
	.loc 1 817 34
	vpand	896(%rdi), %ymm4, %ymm10
	.loc 1 817 67
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 818 2
	vmovdqu	%ymm14, 160(%rsp)
	.loc 1 818 14
	vpand	1408(%rdi), %ymm9, %ymm14
	.loc 1 818 47
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 818 62
	vpand	1920(%rdi), %ymm2, %ymm14
	.loc 1 819 2
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 819 31
	vpand	2432(%rdi), %ymm13, %ymm10
	.loc 1 819 65
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 820 2
	vpand	2944(%rdi), %ymm7, %ymm10
	.loc 1 820 35
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 820 64
	vpand	3456(%rdi), %ymm0, %ymm14
	.loc 1 821 2
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 821 17
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 821 44
	vpand	416(%rdi), %ymm5, %ymm14
	.loc 1 822 2
	vpand	928(%rdi), %ymm4, %ymm10
	.loc 1 822 35
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 822 63
	vmovdqu	%ymm12, 192(%rsp)
	.loc 1 823 2
	vpand	1440(%rdi), %ymm9, %ymm12
	.loc 1 823 34
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 823 50
	vpand	1952(%rdi), %ymm2, %ymm12
	.loc 1 824 2
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 824 29
	vpand	2464(%rdi), %ymm13, %ymm10
	.loc 1 824 63
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 825 2
	vpand	2976(%rdi), %ymm7, %ymm10
	.loc 1 825 35
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 825 63
	vpand	3488(%rdi), %ymm0, %ymm12
	.loc 1 826 2
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 826 18
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 826 47
	vpand	448(%rdi), %ymm5, %ymm12
	.loc 1 827 2
	vpand	960(%rdi), %ymm4, %ymm10
	.loc 1 827 35
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 827 63
	vmovdqu	%ymm14, 224(%rsp)
	.loc 1 828 2
	vpand	1472(%rdi), %ymm9, %ymm14
	.loc 1 828 35
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 828 50
	vpand	1984(%rdi), %ymm2, %ymm14
	.loc 1 829 2
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 829 31
	vpand	2496(%rdi), %ymm13, %ymm10
	.loc 1 829 65
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 830 2
	vpand	3008(%rdi), %ymm7, %ymm10
	.loc 1 830 35
	vpandn	%ymm14, %ymm10, %ymm10
	.loc 1 830 64
	vpand	3520(%rdi), %ymm0, %ymm14
	.loc 1 831 2
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 831 17
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 831 44
	vpand	480(%rdi), %ymm5, %ymm14
	.loc 1 832 2
	vpand	992(%rdi), %ymm4, %ymm10
	.loc 1 832 35
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 832 63
	vmovdqu	%ymm12, 256(%rsp)
	.loc 1 833 2
	vpand	1504(%rdi), %ymm9, %ymm12
	.loc 1 833 34
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 833 50
	vpand	2016(%rdi), %ymm2, %ymm12
	.loc 1 834 2
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 834 29
	vpand	2528(%rdi), %ymm13, %ymm10
	.loc 1 834 63
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 835 2
	vpand	3040(%rdi), %ymm7, %ymm10
	.loc 1 835 35
	vpandn	%ymm12, %ymm10, %ymm10
	.loc 1 835 63
	vpand	3552(%rdi), %ymm0, %ymm12
	.loc 1 836 2
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 836 18
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 836 47
	vpandn	(%rdi), %ymm1, %ymm12
	.loc 1 837 2
	vpand	512(%rdi), %ymm5, %ymm10
	.loc 1 837 35
	vmovdqu	%ymm14, 288(%rsp)
	.loc 1 837 47
	vpand	1024(%rdi), %ymm4, %ymm14
	.loc 1 837 81
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 838 2
	vpand	1536(%rdi), %ymm9, %ymm14
	.loc 1 838 35
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 838 52
	vpand	2048(%rdi), %ymm2, %ymm14
	.loc 1 838 85
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 839 2
	vpand	2560(%rdi), %ymm13, %ymm14
	.loc 1 839 36
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 839 53
	vpand	3072(%rdi), %ymm7, %ymm14
	.loc 1 839 86
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 840 2
	vpand	3584(%rdi), %ymm0, %ymm14
	.loc 1 840 35
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 840 52
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 841 2
	vpandn	32(%rdi), %ymm1, %ymm14
	.loc 1 841 45
	vpand	544(%rdi), %ymm5, %ymm10
	.loc 1 841 78
	vmovdqu	%ymm12, 320(%rsp)
	.loc 1 842 2
	vpand	1056(%rdi), %ymm4, %ymm12
	.loc 1 842 35
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 842 51
	vpand	1568(%rdi), %ymm9, %ymm12
	.loc 1 842 83
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 843 2
	vpand	2080(%rdi), %ymm2, %ymm12
	.loc 1 843 34
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 843 50
	vpand	2592(%rdi), %ymm13, %ymm12
	.loc 1 843 83
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 844 2
	vpand	3104(%rdi), %ymm7, %ymm12
	.loc 1 844 34
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 844 50
	vpand	3616(%rdi), %ymm0, %ymm12
	.loc 1 844 82
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 845 2
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 845 19
	vpandn	64(%rdi), %ymm1, %ymm12
	.loc 1 845 61
	vpand	576(%rdi), %ymm5, %ymm10
	.loc 1 846 2
	vmovdqu	%ymm14, 352(%rsp)
	.loc 1 846 15
	vpand	1088(%rdi), %ymm4, %ymm14
	.loc 1 846 49
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 846 64
	vpand	1600(%rdi), %ymm9, %ymm14
	.loc 1 847 2
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 847 19
	vpand	2112(%rdi), %ymm2, %ymm14
	.loc 1 847 52
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 847 67
	vpand	2624(%rdi), %ymm13, %ymm14
	.loc 1 848 2
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 848 19
	vpand	3136(%rdi), %ymm7, %ymm14
	.loc 1 848 52
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 848 67
	vpand	3648(%rdi), %ymm0, %ymm14
	.loc 1 849 2
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 849 19
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 849 34
	vpandn	96(%rdi), %ymm1, %ymm14
	.loc 1 850 2
	vpand	608(%rdi), %ymm5, %ymm10
	.loc 1 850 35
	vmovdqu	%ymm12, 384(%rsp)
	.loc 1 850 47
	vpand	1120(%rdi), %ymm4, %ymm12
	.loc 1 850 80
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 851 2
	vpand	1632(%rdi), %ymm9, %ymm12
	.loc 1 851 34
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 851 50
	vpand	2144(%rdi), %ymm2, %ymm12
	.loc 1 851 82
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 852 2
	vpand	2656(%rdi), %ymm13, %ymm12
	.loc 1 852 35
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 852 51
	vpand	3168(%rdi), %ymm7, %ymm12
	.loc 1 852 83
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 853 2
	vpand	3680(%rdi), %ymm0, %ymm12
	.loc 1 853 34
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 853 50
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 854 2
	vpandn	128(%rdi), %ymm1, %ymm12
	.loc 1 854 45
	vpand	640(%rdi), %ymm5, %ymm10
	.loc 1 854 78
	vmovdqu	%ymm14, 416(%rsp)
	.loc 1 855 2
	vpand	1152(%rdi), %ymm4, %ymm14
	.loc 1 855 36
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 855 51
	vpand	1664(%rdi), %ymm9, %ymm14
	.loc 1 855 84
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 856 2
	vpand	2176(%rdi), %ymm2, %ymm14
	.loc 1 856 35
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 856 50
	vpand	2688(%rdi), %ymm13, %ymm14
	.loc 1 856 84
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 857 2
	vpand	3200(%rdi), %ymm7, %ymm14
	.loc 1 857 35
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 857 50
	vpand	3712(%rdi), %ymm0, %ymm14
	.loc 1 857 83
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 858 2
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 858 17
	vpandn	160(%rdi), %ymm1, %ymm14
	.loc 1 858 61
	vpand	672(%rdi), %ymm5, %ymm10
	.loc 1 859 2
	vmovdqu	%ymm12, 448(%rsp)
	.loc 1 859 14
	vpand	1184(%rdi), %ymm4, %ymm12
	.loc 1 859 47
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 859 63
	vpand	1696(%rdi), %ymm9, %ymm12
	.loc 1 860 2
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 860 18
	vpand	2208(%rdi), %ymm2, %ymm12
	.loc 1 860 50
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 860 66
	vpand	2720(%rdi), %ymm13, %ymm12
	.loc 1 861 2
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 861 18
	vpand	3232(%rdi), %ymm7, %ymm12
	.loc 1 861 50
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 861 66
	vpand	3744(%rdi), %ymm0, %ymm12
	.loc 1 862 2
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 862 18
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 862 35
	vpandn	192(%rdi), %ymm1, %ymm12
	.loc 1 863 2
	vpand	704(%rdi), %ymm5, %ymm10
	.loc 1 863 35
	vmovdqu	%ymm14, 480(%rsp)
	.loc 1 863 48
	vpand	1216(%rdi), %ymm4, %ymm14
	.loc 1 863 82
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 864 2
	vpand	1728(%rdi), %ymm9, %ymm14
	.loc 1 864 35
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 864 52
	vpand	2240(%rdi), %ymm2, %ymm14
	.loc 1 864 85
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 865 2
	vpand	2752(%rdi), %ymm13, %ymm14
	.loc 1 865 36
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 865 53
	vpand	3264(%rdi), %ymm7, %ymm14
	.loc 1 865 86
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 866 2
	vpand	3776(%rdi), %ymm0, %ymm14
	.loc 1 866 35
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 866 52
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 867 2
	vpandn	224(%rdi), %ymm1, %ymm14
	.loc 1 867 46
	vpand	736(%rdi), %ymm5, %ymm10
	.loc 1 867 79
	vmovdqu	%ymm12, 512(%rsp)
	.loc 1 868 2
	vpand	1248(%rdi), %ymm4, %ymm12
	.loc 1 868 35
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 868 51
	vpand	1760(%rdi), %ymm9, %ymm12
	.loc 1 868 83
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 869 2
	vpand	2272(%rdi), %ymm2, %ymm12
	.loc 1 869 34
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 869 50
	vpand	2784(%rdi), %ymm13, %ymm12
	.loc 1 869 83
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 870 2
	vpand	3296(%rdi), %ymm7, %ymm12
	.loc 1 870 34
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 870 50
	vpand	3808(%rdi), %ymm0, %ymm12
	.loc 1 870 82
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 871 2
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 871 19
	vpandn	256(%rdi), %ymm1, %ymm12
	.loc 1 871 62
	vpand	768(%rdi), %ymm5, %ymm10
	.loc 1 872 2
	vmovdqu	%ymm14, 544(%rsp)
	.loc 1 872 15
	vpand	1280(%rdi), %ymm4, %ymm14
	.loc 1 872 49
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 872 64
	vpand	1792(%rdi), %ymm9, %ymm14
	.loc 1 873 2
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 873 19
	vpand	2304(%rdi), %ymm2, %ymm14
	.loc 1 873 52
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 873 67
	vpand	2816(%rdi), %ymm13, %ymm14
	.loc 1 874 2
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 874 19
	vpand	3328(%rdi), %ymm7, %ymm14
	.loc 1 874 52
	vpor	%ymm14, %ymm12, %ymm12
	.loc 1 874 67
	vpand	3840(%rdi), %ymm0, %ymm14
	.loc 1 875 2
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 875 19
	vpor	%ymm10, %ymm12, %ymm12
	.loc 1 875 34
	vpandn	288(%rdi), %ymm1, %ymm14
	.loc 1 876 2
	vpand	800(%rdi), %ymm5, %ymm10
	.loc 1 876 35
	vmovdqu	%ymm12, 576(%rsp)
	.loc 1 876 47
	vpand	1312(%rdi), %ymm4, %ymm12
	.loc 1 876 80
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 877 2
	vpand	1824(%rdi), %ymm9, %ymm12
	.loc 1 877 34
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 877 50
	vpand	2336(%rdi), %ymm2, %ymm12
	.loc 1 877 82
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 878 2
	vpand	2848(%rdi), %ymm13, %ymm12
	.loc 1 878 35
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 878 51
	vpand	3360(%rdi), %ymm7, %ymm12
	.loc 1 878 83
	vpor	%ymm12, %ymm14, %ymm14
	.loc 1 879 2
	vpand	3872(%rdi), %ymm0, %ymm12
	.loc 1 879 34
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 879 50
	vpor	%ymm10, %ymm14, %ymm14
	.loc 1 879 67
	vpandn	%ymm15, %ymm1, %ymm12
	.loc 1 880 2
	vpand	%ymm5, %ymm11, %ymm11
	.loc 1 880 17
	vpand	%ymm4, %ymm3, %ymm3
	.loc 1 880 32
	vpor	%ymm3, %ymm12, %ymm12
	.loc 1 880 46
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 880 62
	vpor	%ymm8, %ymm11, %ymm11
	.loc 1 880 77
	vpand	%ymm2, %ymm6, %ymm6
	.loc 1 881 2
	vpor	%ymm6, %ymm12, %ymm12
	.loc 1 881 16
	vpand	2880(%rdi), %ymm13, %ymm15
	.loc 1 881 49
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 881 63
	vpand	3392(%rdi), %ymm7, %ymm15
	.loc 1 882 2
	vpor	%ymm15, %ymm12, %ymm12
	.loc 1 882 16
	vpand	3904(%rdi), %ymm0, %ymm15
	.loc 1 882 48
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 882 62
	vpor	%ymm11, %ymm12, %ymm12
	.loc 1 883 2
	vpandn	352(%rdi), %ymm1, %ymm11
	.loc 1 883 45
	vpand	864(%rdi), %ymm5, %ymm15
	.loc 1 884 2
	vpand	1376(%rdi), %ymm4, %ymm3
	.loc 1 884 35
	vpor	%ymm3, %ymm11, %ymm11
	.loc 1 884 49
	vpand	1888(%rdi), %ymm9, %ymm3
	.loc 1 884 81
	vpor	%ymm3, %ymm15, %ymm15
	.loc 1 885 2
	vpand	2400(%rdi), %ymm2, %ymm3
	.loc 1 885 34
	vpor	%ymm3, %ymm11, %ymm11
	.loc 1 885 48
	vpand	2912(%rdi), %ymm13, %ymm3
	.loc 1 885 81
	vpor	%ymm3, %ymm15, %ymm15
	.loc 1 886 2
	vpand	3424(%rdi), %ymm7, %ymm3
	.loc 1 886 34
	vpor	%ymm3, %ymm11, %ymm11
	.loc 1 886 48
	vpand	3936(%rdi), %ymm0, %ymm3
	.loc 1 886 80
	vpor	%ymm3, %ymm15, %ymm15
	.loc 1 887 2
	vpor	%ymm15, %ymm11, %ymm11
	.loc 1 887 16
	vpandn	384(%rdi), %ymm1, %ymm15
	.loc 1 887 59
	vpand	896(%rdi), %ymm5, %ymm3
	.loc 1 888 2
	vpand	1408(%rdi), %ymm4, %ymm6
	.loc 1 888 35
	vpor	%ymm6, %ymm15, %ymm15
	.loc 1 888 49
	vpand	1920(%rdi), %ymm9, %ymm6
	.loc 1 888 81
	vpor	%ymm6, %ymm3, %ymm3
	.loc 1 889 2
	vpand	2432(%rdi), %ymm2, %ymm6
	.loc 1 889 34
	vpor	%ymm6, %ymm15, %ymm15
	.loc 1 889 48
	vpand	2944(%rdi), %ymm13, %ymm6
	.loc 1 889 81
	vpor	%ymm6, %ymm3, %ymm3
	.loc 1 890 2
	vpand	3456(%rdi), %ymm7, %ymm6
	.loc 1 890 34
	vpor	%ymm6, %ymm15, %ymm15
	.loc 1 890 48
	vpand	3968(%rdi), %ymm0, %ymm6
	.loc 1 890 80
	vpor	%ymm6, %ymm3, %ymm3
	.loc 1 891 2
	vpor	%ymm3, %ymm15, %ymm15
	.loc 1 891 16
	vpandn	416(%rdi), %ymm1, %ymm3
	.loc 1 891 59
	vpand	928(%rdi), %ymm5, %ymm6
	.loc 1 892 2
	vpand	1440(%rdi), %ymm4, %ymm10
	.loc 1 892 36
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 892 51
	vpand	1952(%rdi), %ymm9, %ymm10
	.loc 1 892 84
	vpor	%ymm10, %ymm6, %ymm6
	.loc 1 893 2
	vpand	2464(%rdi), %ymm2, %ymm10
	.loc 1 893 35
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 893 50
	vpand	2976(%rdi), %ymm13, %ymm10
	.loc 1 893 84
	vpor	%ymm10, %ymm6, %ymm6
	.loc 1 894 2
	vpand	3488(%rdi), %ymm7, %ymm10
	.loc 1 894 35
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 894 50
	vpand	4000(%rdi), %ymm0, %ymm10
	.loc 1 894 83
	vpor	%ymm10, %ymm6, %ymm6
	.loc 1 895 2
	vpor	%ymm6, %ymm3, %ymm3
	.loc 1 895 16
	vpandn	448(%rdi), %ymm1, %ymm6
	.loc 1 895 59
	vpand	960(%rdi), %ymm5, %ymm10
	.loc 1 896 2
	vpand	1472(%rdi), %ymm4, %ymm8
	.loc 1 896 36
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 896 51
	vpand	1984(%rdi), %ymm9, %ymm8
	.loc 1 896 84
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 897 2
	vpand	2496(%rdi), %ymm2, %ymm8
	.loc 1 897 35
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 897 50
	vpand	3008(%rdi), %ymm13, %ymm8
	.loc 1 897 84
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 898 2
	vpand	3520(%rdi), %ymm7, %ymm8
	.loc 1 898 35
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 898 50
	vpand	4032(%rdi), %ymm0, %ymm8
	.loc 1 898 83
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 899 2
	vpor	%ymm10, %ymm6, %ymm6
	.loc 1 899 17
	vpandn	480(%rdi), %ymm1, %ymm1
	.loc 1 899 60
	vpand	992(%rdi), %ymm5, %ymm5
	.loc 1 900 2
	vpand	1504(%rdi), %ymm4, %ymm4
	.loc 1 900 36
	vpor	%ymm4, %ymm1, %ymm1
	.loc 1 900 51
	vpand	2016(%rdi), %ymm9, %ymm9
	.loc 1 900 83
	vpor	%ymm9, %ymm5, %ymm5
	.loc 1 901 2
	vpand	2528(%rdi), %ymm2, %ymm2
	.loc 1 901 34
	vpor	%ymm2, %ymm1, %ymm1
	.loc 1 901 48
	vpand	3040(%rdi), %ymm13, %ymm13
	.loc 1 901 82
	vpor	%ymm13, %ymm5, %ymm5
	.loc 1 902 2
	vpand	3552(%rdi), %ymm7, %ymm7
	.loc 1 902 34
	vpor	%ymm7, %ymm1, %ymm1
	.loc 1 902 48
	vpand	4064(%rdi), %ymm0, %ymm0
	.loc 1 902 80
	vpor	%ymm0, %ymm5, %ymm5
	.loc 1 903 2
	vpor	%ymm5, %ymm1, %ymm1
	.loc 1 903 17
	vmovdqu	64(%rsp), %ymm9
	.loc 1 903 28
	vmovdqu	96(%rsp), %ymm0
	.loc 1 903 39
	vpand	%ymm0, %ymm9, %ymm7
	.loc 1 903 53
	vmovdqu	32(%rsp), %ymm2
	.loc 1 903 64
	vpand	%ymm2, %ymm7, %ymm4
	.loc 1 903 79
	vpxor	%ymm4, %ymm0, %ymm13
	.loc 1 904 2
	vpor	%ymm0, %ymm9, %ymm10
	.loc 1 904 17
	vpandn	%ymm2, %ymm10, %ymm8
	.loc 1 904 45
	vpxor	%ymm10, %ymm0, %ymm5
	.loc 1 904 61
	vpxor	%ymm5, %ymm8, %ymm0
	.loc 1 904 77
	vmovdqu	%ymm4, (%rsp)
	.loc 1 905 2
	vpandn	%ymm2, %ymm9, %ymm4
	.loc 1 905 29
	vmovdqu	%ymm1, 608(%rsp)
	.loc 1 905 41
	vpxor	%ymm10, %ymm9, %ymm1
	.loc 1 905 56
	vmovdqu	%ymm6, 640(%rsp)
	.loc 1 905 68
	vpxor	%ymm1, %ymm4, %ymm6
	.loc 1 905 83
	vmovdqu	%ymm3, 672(%rsp)
	.loc 1 906 2
	vpxor	%ymm6, %ymm7, %ymm3
	.loc 1 906 16
	vmovdqu	%ymm15, 704(%rsp)
	.loc 1 906 28
	vpandn	%ymm2, %ymm1, %ymm15
	.loc 1 906 54
	vmovdqu	%ymm11, 736(%rsp)
	.loc 1 906 66
	vpxor	%ymm15, %ymm9, %ymm11
	.loc 1 906 80
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 907 2
	vmovdqu	%ymm15, 768(%rsp)
	.loc 1 907 14
	vpand	%ymm5, %ymm2, %ymm15
	.loc 1 907 29
	vpxor	%ymm15, %ymm1, %ymm9
	.loc 1 907 43
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 907 58
	vmovdqu	%ymm5, 800(%rsp)
	.loc 1 907 71
	vpandn	%ymm2, %ymm1, %ymm5
	.loc 1 908 2
	vmovdqu	%ymm15, 832(%rsp)
	.loc 1 908 14
	vpxor	%ymm5, %ymm1, %ymm15
	.loc 1 908 29
	vmovdqu	%ymm5, 864(%rsp)
	.loc 1 908 42
	vpxor	%ymm9, %ymm8, %ymm5
	.loc 1 908 58
	vmovdqu	%ymm8, 896(%rsp)
	.loc 1 908 71
	vpxor	%ymm4, %ymm10, %ymm8
	.loc 1 908 88
	vmovdqu	%ymm4, 928(%rsp)
	.loc 1 909 2
	vmovdqu	128(%rsp), %ymm4
	.loc 1 909 14
	vmovdqu	%ymm1, 960(%rsp)
	.loc 1 909 26
	vpor	192(%rsp), %ymm4, %ymm1
	.loc 1 909 43
	vmovdqu	%ymm10, 992(%rsp)
	.loc 1 909 56
	vmovdqu	160(%rsp), %ymm10
	.loc 1 909 68
	vmovdqu	%ymm12, 1024(%rsp)
	.loc 1 909 80
	vpor	224(%rsp), %ymm10, %ymm12
	.loc 1 910 2
	vpor	256(%rsp), %ymm1, %ymm1
	.loc 1 910 18
	vpor	288(%rsp), %ymm12, %ymm12
	.loc 1 910 34
	vpandn	320(%rsp), %ymm1, %ymm1
	.loc 1 910 63
	vpandn	352(%rsp), %ymm12, %ymm12
	.loc 1 911 2
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 911 16
	vpand	544(%rsp), %ymm7, %ymm12
	.loc 1 911 33
	vmovdqu	%ymm14, 1056(%rsp)
	.loc 1 911 46
	vmovdqu	512(%rsp), %ymm14
	.loc 1 911 59
	vpand	%ymm14, %ymm9, %ymm10
	.loc 1 911 75
	vpxor	%ymm9, %ymm14, %ymm4
	.loc 1 912 2
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 912 17
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 912 33
	vmovdqu	480(%rsp), %ymm12
	.loc 1 912 45
	vpandn	%ymm12, %ymm15, %ymm4
	.loc 1 912 72
	vpxor	%ymm15, %ymm12, %ymm14
	.loc 1 913 2
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 913 31
	vpor	%ymm14, %ymm4, %ymm4
	.loc 1 913 48
	vmovdqu	448(%rsp), %ymm14
	.loc 1 913 61
	vpandn	%ymm14, %ymm5, %ymm10
	.loc 1 914 2
	vpxor	%ymm5, %ymm14, %ymm12
	.loc 1 914 18
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 914 45
	vpor	%ymm12, %ymm10, %ymm10
	.loc 1 914 61
	vmovdqu	416(%rsp), %ymm12
	.loc 1 914 73
	vpand	%ymm12, %ymm8, %ymm4
	.loc 1 915 2
	vpxor	%ymm8, %ymm12, %ymm14
	.loc 1 915 18
	vpand	%ymm14, %ymm10, %ymm10
	.loc 1 915 35
	vpor	%ymm10, %ymm4, %ymm4
	.loc 1 915 52
	vmovdqu	384(%rsp), %ymm14
	.loc 1 915 65
	vpand	%ymm14, %ymm2, %ymm10
	.loc 1 915 81
	vpxor	%ymm14, %ymm2, %ymm12
	.loc 1 916 2
	vpand	%ymm12, %ymm4, %ymm4
	.loc 1 916 18
	vpor	%ymm4, %ymm10, %ymm10
	.loc 1 916 35
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 916 50
	vpxor	%ymm13, %ymm7, %ymm12
	.loc 1 916 65
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 917 2
	vpxor	%ymm13, %ymm12, %ymm12
	.loc 1 917 17
	vpxor	%ymm9, %ymm0, %ymm4
	.loc 1 917 32
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 917 48
	vpxor	%ymm0, %ymm4, %ymm4
	.loc 1 917 64
	vpxor	%ymm15, %ymm6, %ymm10
	.loc 1 918 2
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 918 30
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 918 46
	vmovdqu	%ymm15, 1088(%rsp)
	.loc 1 918 58
	vpxor	%ymm5, %ymm3, %ymm15
	.loc 1 918 73
	vmovdqu	%ymm7, 1120(%rsp)
	.loc 1 919 2
	vpandn	%ymm1, %ymm15, %ymm7
	.loc 1 919 28
	vpxor	%ymm3, %ymm7, %ymm7
	.loc 1 919 42
	vmovdqu	%ymm0, 1152(%rsp)
	.loc 1 919 54
	vpxor	%ymm8, %ymm11, %ymm0
	.loc 1 919 69
	vpand	%ymm1, %ymm0, %ymm0
	.loc 1 919 83
	vpxor	%ymm11, %ymm0, %ymm0
	.loc 1 920 2
	vmovdqu	%ymm6, 1184(%rsp)
	.loc 1 920 14
	vpandn	%ymm1, %ymm14, %ymm6
	.loc 1 920 41
	vpor	128(%rsp), %ymm6, %ymm6
	.loc 1 920 57
	vmovdqu	%ymm13, 128(%rsp)
	.loc 1 920 69
	vmovdqu	416(%rsp), %ymm13
	.loc 1 920 82
	vmovdqu	%ymm0, 1216(%rsp)
	.loc 1 921 2
	vpandn	%ymm1, %ymm13, %ymm0
	.loc 1 921 29
	vpor	160(%rsp), %ymm0, %ymm0
	.loc 1 921 45
	vmovdqu	%ymm7, 160(%rsp)
	.loc 1 921 56
	vmovdqu	448(%rsp), %ymm7
	.loc 1 921 68
	vmovdqu	%ymm10, 1248(%rsp)
	.loc 1 922 2
	vpandn	%ymm1, %ymm7, %ymm10
	.loc 1 922 29
	vpor	192(%rsp), %ymm10, %ymm10
	.loc 1 922 47
	vmovdqu	%ymm4, 192(%rsp)
	.loc 1 922 59
	vmovdqu	480(%rsp), %ymm4
	.loc 1 922 72
	vmovdqu	%ymm12, 1280(%rsp)
	.loc 1 923 2
	vpandn	%ymm1, %ymm4, %ymm12
	.loc 1 923 29
	vpor	224(%rsp), %ymm12, %ymm12
	.loc 1 923 45
	vmovdqu	%ymm0, 224(%rsp)
	.loc 1 923 56
	vmovdqu	512(%rsp), %ymm0
	.loc 1 923 68
	vmovdqu	%ymm12, 1312(%rsp)
	.loc 1 924 2
	vpandn	%ymm1, %ymm0, %ymm12
	.loc 1 924 28
	vpor	256(%rsp), %ymm12, %ymm12
	.loc 1 924 44
	vmovdqu	%ymm12, 256(%rsp)
	.loc 1 924 55
	vmovdqu	544(%rsp), %ymm12
	.loc 1 924 67
	vmovdqu	%ymm6, 1344(%rsp)
	.loc 1 925 2
	vpandn	%ymm1, %ymm12, %ymm6
	.loc 1 925 28
	vpor	288(%rsp), %ymm6, %ymm6
	.loc 1 925 44
	vmovdqu	%ymm6, 288(%rsp)
	.loc 1 925 55
	vmovdqu	576(%rsp), %ymm6
	.loc 1 925 67
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 926 2
	vpandn	320(%rsp), %ymm6, %ymm6
	.loc 1 926 31
	vmovdqu	%ymm6, 320(%rsp)
	.loc 1 926 43
	vmovdqu	1056(%rsp), %ymm6
	.loc 1 926 55
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 927 2
	vpandn	352(%rsp), %ymm6, %ymm6
	.loc 1 927 31
	vmovdqu	%ymm6, 352(%rsp)
	.loc 1 927 43
	vpxor	1024(%rsp), %ymm14, %ymm6
	.loc 1 927 61
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 927 75
	vpxor	%ymm6, %ymm14, %ymm14
	.loc 1 928 2
	vpxor	736(%rsp), %ymm13, %ymm6
	.loc 1 928 20
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 928 34
	vpxor	%ymm6, %ymm13, %ymm13
	.loc 1 928 50
	vpxor	704(%rsp), %ymm7, %ymm6
	.loc 1 928 67
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 928 81
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 929 2
	vpxor	672(%rsp), %ymm4, %ymm6
	.loc 1 929 20
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 929 34
	vpxor	%ymm6, %ymm4, %ymm4
	.loc 1 929 50
	vpxor	640(%rsp), %ymm0, %ymm6
	.loc 1 929 67
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 929 81
	vpxor	%ymm6, %ymm0, %ymm0
	.loc 1 930 2
	vpxor	608(%rsp), %ymm12, %ymm6
	.loc 1 930 19
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 930 33
	vpxor	%ymm6, %ymm12, %ymm12
	.loc 1 930 47
	vpxor	glob_data + 0(%rip), %ymm1, %ymm6
	.loc 1 930 87
	vmovdqu	%ymm1, 384(%rsp)
	.loc 1 931 2
	vpand	992(%rsp), %ymm6, %ymm1
	.loc 1 931 19
	vpxor	%ymm3, %ymm8, %ymm8
	.loc 1 931 35
	vpxor	%ymm8, %ymm1, %ymm1
	.loc 1 931 50
	vpxor	%ymm5, %ymm11, %ymm11
	.loc 1 931 65
	vpandn	%ymm6, %ymm11, %ymm11
	.loc 1 932 2
	vpand	64(%rsp), %ymm2, %ymm5
	.loc 1 932 19
	vpxor	960(%rsp), %ymm5, %ymm2
	.loc 1 932 37
	vpxor	%ymm2, %ymm11, %ymm11
	.loc 1 932 51
	vmovdqu	%ymm8, 416(%rsp)
	.loc 1 932 64
	vpand	%ymm6, %ymm15, %ymm8
	.loc 1 932 79
	vmovdqu	%ymm12, 448(%rsp)
	.loc 1 933 2
	vpxor	960(%rsp), %ymm15, %ymm12
	.loc 1 933 19
	vpxor	%ymm12, %ymm8, %ymm8
	.loc 1 933 35
	vmovdqu	%ymm15, 480(%rsp)
	.loc 1 933 47
	vpxor	864(%rsp), %ymm3, %ymm15
	.loc 1 933 64
	vmovdqu	%ymm12, 512(%rsp)
	.loc 1 934 2
	vpandn	%ymm6, %ymm15, %ymm12
	.loc 1 934 28
	vpxor	%ymm5, %ymm3, %ymm3
	.loc 1 934 43
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 934 57
	vmovdqu	%ymm5, 544(%rsp)
	.loc 1 934 70
	vpxor	%ymm3, %ymm9, %ymm5
	.loc 1 934 85
	vmovdqu	%ymm3, 576(%rsp)
	.loc 1 935 2
	vpand	%ymm5, %ymm6, %ymm3
	.loc 1 935 17
	vmovdqu	%ymm9, 608(%rsp)
	.loc 1 935 29
	vpxor	(%rsp), %ymm2, %ymm9
	.loc 1 935 45
	vmovdqu	%ymm2, 640(%rsp)
	.loc 1 935 57
	vpxor	%ymm9, %ymm3, %ymm2
	.loc 1 935 71
	vmovdqu	%ymm15, 672(%rsp)
	.loc 1 935 83
	vpxor	928(%rsp), %ymm5, %ymm15
	.loc 1 936 2
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 936 16
	vmovdqu	%ymm5, 704(%rsp)
	.loc 1 936 29
	vpor	1344(%rsp), %ymm10, %ymm5
	.loc 1 936 48
	vmovdqu	%ymm15, 736(%rsp)
	.loc 1 936 60
	vmovdqu	224(%rsp), %ymm15
	.loc 1 936 71
	vmovdqu	%ymm6, 1024(%rsp)
	.loc 1 936 83
	vpor	1312(%rsp), %ymm15, %ymm6
	.loc 1 937 2
	vpor	%ymm6, %ymm5, %ymm5
	.loc 1 937 18
	vpandn	%ymm13, %ymm1, %ymm6
	.loc 1 937 45
	vmovdqu	%ymm9, 1056(%rsp)
	.loc 1 937 57
	vpand	%ymm11, %ymm14, %ymm9
	.loc 1 937 72
	vmovdqu	%ymm0, 1376(%rsp)
	.loc 1 937 84
	vpxor	%ymm11, %ymm14, %ymm0
	.loc 1 938 2
	vpand	%ymm0, %ymm6, %ymm6
	.loc 1 938 16
	vpor	%ymm6, %ymm9, %ymm9
	.loc 1 938 30
	vmovdqu	352(%rsp), %ymm0
	.loc 1 938 42
	vpandn	%ymm0, %ymm8, %ymm6
	.loc 1 938 69
	vmovdqu	%ymm4, 1408(%rsp)
	.loc 1 938 82
	vpxor	%ymm8, %ymm0, %ymm4
	.loc 1 939 2
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 939 30
	vpor	%ymm4, %ymm6, %ymm6
	.loc 1 939 45
	vmovdqu	320(%rsp), %ymm9
	.loc 1 939 57
	vpandn	%ymm9, %ymm12, %ymm4
	.loc 1 939 84
	vmovdqu	%ymm7, 1440(%rsp)
	.loc 1 940 2
	vpxor	%ymm12, %ymm9, %ymm7
	.loc 1 940 16
	vpandn	%ymm6, %ymm7, %ymm7
	.loc 1 940 42
	vpor	%ymm7, %ymm4, %ymm4
	.loc 1 940 58
	vmovdqu	288(%rsp), %ymm7
	.loc 1 940 69
	vpandn	%ymm2, %ymm7, %ymm6
	.loc 1 941 2
	vmovdqu	%ymm13, 1472(%rsp)
	.loc 1 941 15
	vpxor	%ymm2, %ymm7, %ymm13
	.loc 1 941 30
	vpandn	%ymm4, %ymm13, %ymm13
	.loc 1 941 59
	vpor	%ymm13, %ymm6, %ymm6
	.loc 1 941 74
	vmovdqu	256(%rsp), %ymm4
	.loc 1 942 2
	vpandn	%ymm3, %ymm4, %ymm13
	.loc 1 942 30
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 942 45
	vpandn	%ymm6, %ymm3, %ymm3
	.loc 1 942 71
	vpor	%ymm3, %ymm13, %ymm13
	.loc 1 943 2
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 943 31
	vpxor	1280(%rsp), %ymm1, %ymm1
	.loc 1 943 48
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 943 63
	vpxor	1280(%rsp), %ymm1, %ymm1
	.loc 1 943 80
	vpxor	192(%rsp), %ymm11, %ymm11
	.loc 1 944 2
	vpand	%ymm5, %ymm11, %ymm11
	.loc 1 944 17
	vpxor	192(%rsp), %ymm11, %ymm11
	.loc 1 944 33
	vpxor	1248(%rsp), %ymm8, %ymm8
	.loc 1 944 52
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 944 81
	vpxor	1248(%rsp), %ymm8, %ymm8
	.loc 1 945 2
	vpxor	160(%rsp), %ymm12, %ymm12
	.loc 1 945 18
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 945 45
	vpxor	160(%rsp), %ymm12, %ymm12
	.loc 1 945 61
	vpxor	1216(%rsp), %ymm2, %ymm2
	.loc 1 945 78
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 946 2
	vpxor	1216(%rsp), %ymm2, %ymm2
	.loc 1 946 19
	vpand	%ymm5, %ymm4, %ymm3
	.loc 1 946 35
	vpor	1344(%rsp), %ymm3, %ymm3
	.loc 1 946 52
	vpand	%ymm5, %ymm7, %ymm6
	.loc 1 946 67
	vpor	%ymm6, %ymm15, %ymm15
	.loc 1 947 2
	vpandn	%ymm5, %ymm9, %ymm6
	.loc 1 947 29
	vpor	%ymm6, %ymm10, %ymm10
	.loc 1 947 45
	vpandn	%ymm5, %ymm0, %ymm6
	.loc 1 947 72
	vpor	1312(%rsp), %ymm6, %ymm6
	.loc 1 948 2
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 948 19
	vpandn	%ymm5, %ymm13, %ymm13
	.loc 1 948 48
	vpxor	%ymm13, %ymm4, %ymm4
	.loc 1 948 65
	vmovdqu	1472(%rsp), %ymm13
	.loc 1 948 78
	vmovdqu	%ymm2, 160(%rsp)
	.loc 1 949 2
	vpxor	%ymm13, %ymm7, %ymm2
	.loc 1 949 17
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 949 44
	vpxor	%ymm2, %ymm7, %ymm7
	.loc 1 949 58
	vpxor	1440(%rsp), %ymm9, %ymm2
	.loc 1 949 75
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 950 2
	vpxor	%ymm2, %ymm9, %ymm9
	.loc 1 950 16
	vpxor	1408(%rsp), %ymm0, %ymm2
	.loc 1 950 33
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 950 48
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 950 62
	vpxor	1376(%rsp), %ymm14, %ymm2
	.loc 1 950 80
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 951 2
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 951 18
	vpxor	448(%rsp), %ymm13, %ymm2
	.loc 1 951 36
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 951 51
	vpxor	%ymm2, %ymm13, %ymm13
	.loc 1 951 67
	vmovdqu	128(%rsp), %ymm2
	.loc 1 951 78
	vmovdqu	%ymm13, 192(%rsp)
	.loc 1 952 2
	vpxor	1056(%rsp), %ymm2, %ymm13
	.loc 1 952 20
	vmovdqu	%ymm14, 224(%rsp)
	.loc 1 952 32
	vpor	384(%rsp), %ymm5, %ymm14
	.loc 1 952 51
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 953 2
	vmovdqu	%ymm12, 256(%rsp)
	.loc 1 953 13
	vpandn	%ymm14, %ymm13, %ymm12
	.loc 1 953 41
	vmovdqu	%ymm8, 288(%rsp)
	.loc 1 953 53
	vpxor	832(%rsp), %ymm13, %ymm8
	.loc 1 953 72
	vpxor	%ymm8, %ymm12, %ymm12
	.loc 1 953 87
	vmovdqu	%ymm8, 320(%rsp)
	.loc 1 954 2
	vmovdqu	1024(%rsp), %ymm8
	.loc 1 954 15
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 954 42
	vmovdqu	%ymm11, 352(%rsp)
	.loc 1 954 54
	vmovdqu	512(%rsp), %ymm11
	.loc 1 954 66
	vpxor	992(%rsp), %ymm11, %ymm11
	.loc 1 954 83
	vpxor	%ymm11, %ymm12, %ymm12
	.loc 1 955 2
	vmovdqu	%ymm1, 448(%rsp)
	.loc 1 955 14
	vpand	384(%rsp), %ymm5, %ymm1
	.loc 1 955 32
	vpxor	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 955 72
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 956 2
	vpxor	480(%rsp), %ymm12, %ymm12
	.loc 1 956 19
	vmovdqu	%ymm5, 480(%rsp)
	.loc 1 956 32
	vmovdqu	896(%rsp), %ymm5
	.loc 1 956 45
	vmovdqu	%ymm10, 512(%rsp)
	.loc 1 956 58
	vpxor	736(%rsp), %ymm5, %ymm10
	.loc 1 956 77
	vpand	%ymm10, %ymm14, %ymm5
	.loc 1 957 2
	vmovdqu	%ymm6, 832(%rsp)
	.loc 1 957 14
	vpxor	96(%rsp), %ymm11, %ymm6
	.loc 1 957 30
	vpxor	%ymm6, %ymm5, %ymm5
	.loc 1 957 46
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 957 75
	vpxor	%ymm10, %ymm2, %ymm2
	.loc 1 958 2
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 958 18
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 958 34
	vmovdqu	608(%rsp), %ymm6
	.loc 1 958 46
	vpxor	672(%rsp), %ymm6, %ymm10
	.loc 1 958 64
	vpxor	%ymm10, %ymm5, %ymm5
	.loc 1 958 81
	vmovdqu	%ymm4, 128(%rsp)
	.loc 1 959 2
	vpxor	1184(%rsp), %ymm13, %ymm4
	.loc 1 959 21
	vmovdqu	%ymm13, 1184(%rsp)
	.loc 1 959 34
	vpandn	%ymm14, %ymm4, %ymm13
	.loc 1 959 63
	vpxor	736(%rsp), %ymm10, %ymm10
	.loc 1 959 82
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 960 2
	vpandn	%ymm8, %ymm13, %ymm13
	.loc 1 960 31
	vpxor	704(%rsp), %ymm2, %ymm2
	.loc 1 960 48
	vpxor	%ymm2, %ymm13, %ymm13
	.loc 1 960 64
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 960 80
	vmovdqu	%ymm2, 1216(%rsp)
	.loc 1 961 2
	vpxor	%ymm4, %ymm11, %ymm2
	.loc 1 961 17
	vpxor	%ymm2, %ymm13, %ymm13
	.loc 1 961 33
	vmovdqu	%ymm11, 1248(%rsp)
	.loc 1 961 45
	vpxor	992(%rsp), %ymm10, %ymm11
	.loc 1 961 63
	vmovdqu	%ymm10, 1280(%rsp)
	.loc 1 962 2
	vpandn	%ymm14, %ymm11, %ymm10
	.loc 1 962 30
	vmovdqu	%ymm7, 1312(%rsp)
	.loc 1 962 42
	vpxor	576(%rsp), %ymm11, %ymm7
	.loc 1 962 59
	vpxor	%ymm7, %ymm10, %ymm10
	.loc 1 962 75
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 963 2
	vmovdqu	%ymm7, 576(%rsp)
	.loc 1 963 14
	vpxor	1056(%rsp), %ymm2, %ymm7
	.loc 1 963 31
	vpxor	%ymm7, %ymm10, %ymm10
	.loc 1 963 47
	vpand	%ymm1, %ymm10, %ymm10
	.loc 1 963 63
	vpxor	%ymm7, %ymm6, %ymm6
	.loc 1 963 77
	vpxor	%ymm6, %ymm10, %ymm10
	.loc 1 964 2
	vpxor	%ymm11, %ymm2, %ymm2
	.loc 1 964 16
	vpand	%ymm2, %ymm14, %ymm7
	.loc 1 964 31
	vpand	%ymm8, %ymm7, %ymm7
	.loc 1 964 46
	vmovdqu	%ymm11, 608(%rsp)
	.loc 1 964 58
	vpxor	704(%rsp), %ymm2, %ymm11
	.loc 1 964 75
	vpxor	%ymm11, %ymm7, %ymm7
	.loc 1 965 2
	vpand	%ymm1, %ymm7, %ymm7
	.loc 1 965 16
	vmovdqu	%ymm2, 1056(%rsp)
	.loc 1 965 28
	vpxor	%ymm11, %ymm4, %ymm2
	.loc 1 965 43
	vpxor	%ymm7, %ymm2, %ymm2
	.loc 1 965 57
	vpxor	928(%rsp), %ymm11, %ymm11
	.loc 1 965 74
	vpxor	%ymm11, %ymm7, %ymm7
	.loc 1 965 88
	vmovdqu	%ymm4, 1344(%rsp)
	.loc 1 966 2
	vpor	%ymm15, %ymm3, %ymm4
	.loc 1 966 17
	vmovdqu	%ymm6, 1376(%rsp)
	.loc 1 966 29
	vpandn	%ymm0, %ymm12, %ymm6
	.loc 1 966 55
	vmovdqu	%ymm1, 1408(%rsp)
	.loc 1 966 67
	vpandn	%ymm9, %ymm5, %ymm1
	.loc 1 967 2
	vpxor	%ymm5, %ymm9, %ymm8
	.loc 1 967 18
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 967 46
	vpor	%ymm8, %ymm1, %ymm1
	.loc 1 967 61
	vmovdqu	1312(%rsp), %ymm6
	.loc 1 967 73
	vpor	%ymm6, %ymm13, %ymm8
	.loc 1 967 89
	vmovdqu	%ymm11, 1440(%rsp)
	.loc 1 968 2
	vpxor	%ymm13, %ymm6, %ymm11
	.loc 1 968 17
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 968 31
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 968 58
	vmovdqu	128(%rsp), %ymm11
	.loc 1 968 69
	vpor	%ymm11, %ymm10, %ymm8
	.loc 1 968 85
	vmovdqu	%ymm14, 1472(%rsp)
	.loc 1 969 2
	vpxor	%ymm10, %ymm11, %ymm14
	.loc 1 969 18
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 969 45
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 969 72
	vmovdqu	832(%rsp), %ymm14
	.loc 1 970 2
	vpandn	%ymm2, %ymm14, %ymm8
	.loc 1 970 30
	vmovdqu	%ymm0, 1504(%rsp)
	.loc 1 970 42
	vpxor	%ymm2, %ymm14, %ymm0
	.loc 1 970 57
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 970 71
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 971 2
	vmovdqu	512(%rsp), %ymm0
	.loc 1 971 14
	vpandn	%ymm7, %ymm0, %ymm1
	.loc 1 971 40
	vpxor	%ymm0, %ymm7, %ymm7
	.loc 1 971 54
	vpor	%ymm7, %ymm8, %ymm8
	.loc 1 971 70
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 972 2
	vpor	%ymm1, %ymm4, %ymm4
	.loc 1 972 18
	vpxor	448(%rsp), %ymm12, %ymm12
	.loc 1 972 35
	vpandn	%ymm12, %ymm4, %ymm7
	.loc 1 972 62
	vpxor	448(%rsp), %ymm7, %ymm7
	.loc 1 972 79
	vpxor	352(%rsp), %ymm5, %ymm5
	.loc 1 973 2
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 973 19
	vpxor	352(%rsp), %ymm5, %ymm5
	.loc 1 973 38
	vpxor	288(%rsp), %ymm13, %ymm13
	.loc 1 973 56
	vpor	%ymm4, %ymm13, %ymm13
	.loc 1 973 73
	vpxor	288(%rsp), %ymm13, %ymm13
	.loc 1 974 2
	vpxor	256(%rsp), %ymm10, %ymm10
	.loc 1 974 20
	vpor	%ymm4, %ymm10, %ymm10
	.loc 1 974 37
	vpxor	256(%rsp), %ymm10, %ymm10
	.loc 1 974 55
	vpxor	160(%rsp), %ymm2, %ymm2
	.loc 1 974 71
	vpandn	%ymm2, %ymm4, %ymm12
	.loc 1 975 2
	vpxor	160(%rsp), %ymm12, %ymm12
	.loc 1 975 18
	vpandn	%ymm0, %ymm4, %ymm1
	.loc 1 975 45
	vpor	%ymm1, %ymm3, %ymm3
	.loc 1 975 59
	vpandn	%ymm14, %ymm4, %ymm1
	.loc 1 975 87
	vpor	%ymm1, %ymm15, %ymm15
	.loc 1 976 2
	vpxor	%ymm11, %ymm0, %ymm1
	.loc 1 976 16
	vpandn	%ymm1, %ymm4, %ymm2
	.loc 1 976 43
	vpxor	%ymm2, %ymm0, %ymm0
	.loc 1 976 57
	vpxor	%ymm6, %ymm14, %ymm1
	.loc 1 976 72
	vpandn	%ymm1, %ymm4, %ymm2
	.loc 1 977 2
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 977 18
	vpxor	%ymm9, %ymm11, %ymm1
	.loc 1 977 32
	vpor	%ymm4, %ymm1, %ymm1
	.loc 1 977 47
	vpxor	%ymm1, %ymm11, %ymm11
	.loc 1 977 61
	vmovdqu	1504(%rsp), %ymm1
	.loc 1 977 73
	vpxor	%ymm1, %ymm6, %ymm2
	.loc 1 978 2
	vpor	%ymm4, %ymm2, %ymm2
	.loc 1 978 17
	vpxor	%ymm2, %ymm6, %ymm6
	.loc 1 978 31
	vpxor	224(%rsp), %ymm9, %ymm2
	.loc 1 978 47
	vpandn	%ymm2, %ymm4, %ymm8
	.loc 1 978 75
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 979 2
	vpxor	192(%rsp), %ymm1, %ymm2
	.loc 1 979 18
	vpandn	%ymm2, %ymm4, %ymm8
	.loc 1 979 46
	vpxor	%ymm8, %ymm1, %ymm1
	.loc 1 979 61
	vmovdqu	480(%rsp), %ymm2
	.loc 1 979 73
	vpandn	%ymm4, %ymm2, %ymm8
	.loc 1 980 2
	vmovdqu	%ymm1, 128(%rsp)
	.loc 1 980 13
	vmovdqu	384(%rsp), %ymm1
	.loc 1 980 25
	vmovdqu	%ymm12, 160(%rsp)
	.loc 1 980 36
	vpandn	%ymm8, %ymm1, %ymm12
	.loc 1 980 63
	vmovdqu	%ymm10, 192(%rsp)
	.loc 1 980 75
	vmovdqu	1216(%rsp), %ymm10
	.loc 1 980 88
	vmovdqu	%ymm13, 224(%rsp)
	.loc 1 981 2
	vpandn	%ymm12, %ymm10, %ymm13
	.loc 1 981 30
	vpxor	1184(%rsp), %ymm13, %ymm13
	.loc 1 981 49
	vmovdqu	%ymm5, 256(%rsp)
	.loc 1 981 61
	vmovdqu	1472(%rsp), %ymm5
	.loc 1 982 2
	vpandn	%ymm5, %ymm13, %ymm13
	.loc 1 982 31
	vpxor	1440(%rsp), %ymm13, %ymm13
	.loc 1 982 50
	vmovdqu	%ymm7, 288(%rsp)
	.loc 1 982 61
	vpandn	%ymm2, %ymm4, %ymm7
	.loc 1 983 2
	vpor	%ymm7, %ymm1, %ymm2
	.loc 1 983 16
	vpxor	glob_data + 0(%rip), %ymm2, %ymm2
	.loc 1 983 56
	vpand	%ymm2, %ymm13, %ymm13
	.loc 1 983 72
	vpxor	800(%rsp), %ymm13, %ymm13
	.loc 1 984 2
	vmovdqu	%ymm4, 352(%rsp)
	.loc 1 984 15
	vmovdqu	1024(%rsp), %ymm4
	.loc 1 984 28
	vpandn	%ymm4, %ymm13, %ymm13
	.loc 1 984 57
	vmovdqu	%ymm3, 448(%rsp)
	.loc 1 984 69
	vmovdqu	896(%rsp), %ymm3
	.loc 1 984 81
	vpxor	%ymm3, %ymm13, %ymm13
	.loc 1 985 2
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 985 30
	vpxor	glob_data + 0(%rip), %ymm8, %ymm8
	.loc 1 985 72
	vpandn	%ymm8, %ymm13, %ymm13
	.loc 1 986 2
	vpxor	416(%rsp), %ymm13, %ymm13
	.loc 1 986 21
	vmovdqu	%ymm15, 416(%rsp)
	.loc 1 986 33
	vmovdqu	1408(%rsp), %ymm15
	.loc 1 986 45
	vpand	%ymm15, %ymm13, %ymm13
	.loc 1 986 61
	vpxor	1248(%rsp), %ymm13, %ymm13
	.loc 1 986 80
	vpand	%ymm1, %ymm7, %ymm7
	.loc 1 987 2
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 987 42
	vpandn	%ymm7, %ymm13, %ymm13
	.loc 1 987 70
	vmovdqu	320(%rsp), %ymm1
	.loc 1 987 82
	vpxor	1440(%rsp), %ymm1, %ymm1
	.loc 1 988 2
	vpxor	%ymm1, %ymm13, %ymm13
	.loc 1 988 18
	vpxor	672(%rsp), %ymm1, %ymm1
	.loc 1 988 35
	vmovdqu	%ymm0, 320(%rsp)
	.loc 1 988 47
	vpand	%ymm1, %ymm12, %ymm0
	.loc 1 988 61
	vpxor	96(%rsp), %ymm1, %ymm1
	.loc 1 988 77
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 989 2
	vpandn	%ymm5, %ymm0, %ymm0
	.loc 1 989 29
	vmovdqu	%ymm14, 512(%rsp)
	.loc 1 989 42
	vpxor	1376(%rsp), %ymm1, %ymm14
	.loc 1 989 60
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 989 75
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 990 2
	vpxor	1152(%rsp), %ymm0, %ymm0
	.loc 1 990 19
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 990 46
	vpxor	1120(%rsp), %ymm1, %ymm1
	.loc 1 990 63
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 991 2
	vpandn	%ymm8, %ymm0, %ymm0
	.loc 1 991 29
	vpxor	32(%rsp), %ymm1, %ymm1
	.loc 1 991 45
	vpxor	%ymm1, %ymm0, %ymm0
	.loc 1 991 59
	vpand	%ymm15, %ymm0, %ymm0
	.loc 1 991 73
	vpxor	1088(%rsp), %ymm0, %ymm0
	.loc 1 992 2
	vpandn	%ymm7, %ymm0, %ymm0
	.loc 1 992 28
	vmovdqu	%ymm11, 672(%rsp)
	.loc 1 992 40
	vpxor	%ymm1, %ymm3, %ymm11
	.loc 1 992 54
	vpxor	%ymm11, %ymm0, %ymm0
	.loc 1 992 68
	vpxor	%ymm14, %ymm1, %ymm1
	.loc 1 993 2
	vpandn	%ymm12, %ymm1, %ymm11
	.loc 1 993 28
	vpxor	736(%rsp), %ymm11, %ymm11
	.loc 1 993 45
	vpandn	%ymm5, %ymm11, %ymm11
	.loc 1 993 72
	vmovdqu	%ymm6, 736(%rsp)
	.loc 1 993 84
	vpxor	640(%rsp), %ymm1, %ymm6
	.loc 1 994 2
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 994 16
	vpand	%ymm2, %ymm11, %ymm11
	.loc 1 994 30
	vpxor	1280(%rsp), %ymm1, %ymm1
	.loc 1 994 47
	vpxor	%ymm1, %ymm11, %ymm11
	.loc 1 994 61
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 995 2
	vpxor	608(%rsp), %ymm11, %ymm11
	.loc 1 995 19
	vpand	%ymm8, %ymm11, %ymm11
	.loc 1 995 34
	vpxor	%ymm1, %ymm10, %ymm10
	.loc 1 995 50
	vpxor	%ymm10, %ymm11, %ymm11
	.loc 1 995 65
	vpand	%ymm15, %ymm11, %ymm11
	.loc 1 995 79
	vpxor	864(%rsp), %ymm10, %ymm1
	.loc 1 996 2
	vpxor	%ymm1, %ymm11, %ymm11
	.loc 1 996 16
	vpand	%ymm7, %ymm11, %ymm11
	.loc 1 996 30
	vpxor	1056(%rsp), %ymm11, %ymm11
	.loc 1 996 47
	vpxor	%ymm3, %ymm1, %ymm1
	.loc 1 996 61
	vpand	%ymm1, %ymm12, %ymm6
	.loc 1 996 75
	vpxor	1152(%rsp), %ymm1, %ymm1
	.loc 1 997 2
	vpxor	%ymm1, %ymm6, %ymm6
	.loc 1 997 16
	vpandn	%ymm5, %ymm6, %ymm6
	.loc 1 997 43
	vpxor	1120(%rsp), %ymm6, %ymm6
	.loc 1 997 60
	vpand	%ymm2, %ymm6, %ymm6
	.loc 1 997 74
	vpxor	576(%rsp), %ymm6, %ymm6
	.loc 1 998 2
	vpand	%ymm4, %ymm6, %ymm6
	.loc 1 998 17
	vpxor	%ymm3, %ymm6, %ymm6
	.loc 1 998 31
	vpand	%ymm8, %ymm6, %ymm6
	.loc 1 998 46
	vpxor	768(%rsp), %ymm1, %ymm1
	.loc 1 998 63
	vpxor	%ymm1, %ymm6, %ymm6
	.loc 1 998 77
	vpand	%ymm15, %ymm6, %ymm6
	.loc 1 999 2
	vmovdqu	%ymm11, 576(%rsp)
	.loc 1 999 14
	vmovdqu	704(%rsp), %ymm11
	.loc 1 999 26
	vpxor	%ymm11, %ymm6, %ymm6
	.loc 1 999 40
	vpand	%ymm7, %ymm6, %ymm6
	.loc 1 999 54
	vpxor	960(%rsp), %ymm6, %ymm6
	.loc 1 999 71
	vpand	1056(%rsp), %ymm12, %ymm12
	.loc 1 1000 2
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 1000 18
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1000 34
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 1000 51
	vpand	%ymm2, %ymm14, %ymm14
	.loc 1 1000 67
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1000 84
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1001 2
	vpand	%ymm8, %ymm14, %ymm14
	.loc 1 1001 19
	vpxor	%ymm10, %ymm14, %ymm14
	.loc 1 1001 36
	vpand	%ymm15, %ymm14, %ymm14
	.loc 1 1001 52
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1001 68
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 1002 2
	vpxor	1344(%rsp), %ymm14, %ymm14
	.loc 1 1002 21
	vpand	%ymm12, %ymm5, %ymm5
	.loc 1 1002 37
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1002 52
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1002 68
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1002 83
	vpand	%ymm3, %ymm8, %ymm8
	.loc 1 1003 2
	vpxor	%ymm8, %ymm10, %ymm10
	.loc 1 1003 19
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1003 34
	vpxor	%ymm15, %ymm11, %ymm11
	.loc 1 1003 48
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1003 62
	vpxor	928(%rsp), %ymm7, %ymm7
	.loc 1 1004 2
	vpandn	%ymm9, %ymm13, %ymm11
	.loc 1 1004 29
	vmovdqu	736(%rsp), %ymm12
	.loc 1 1004 41
	vpand	%ymm12, %ymm0, %ymm1
	.loc 1 1004 55
	vpxor	%ymm0, %ymm12, %ymm2
	.loc 1 1004 69
	vpand	%ymm2, %ymm11, %ymm11
	.loc 1 1004 83
	vpor	%ymm11, %ymm1, %ymm1
	.loc 1 1005 2
	vmovdqu	576(%rsp), %ymm11
	.loc 1 1005 14
	vmovdqu	672(%rsp), %ymm2
	.loc 1 1005 26
	vpandn	%ymm2, %ymm11, %ymm15
	.loc 1 1005 52
	vpxor	%ymm11, %ymm2, %ymm3
	.loc 1 1005 66
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1006 2
	vpor	%ymm3, %ymm15, %ymm15
	.loc 1 1006 16
	vmovdqu	512(%rsp), %ymm1
	.loc 1 1006 28
	vpor	%ymm1, %ymm6, %ymm3
	.loc 1 1006 42
	vpxor	%ymm6, %ymm1, %ymm4
	.loc 1 1006 57
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1006 72
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1007 2
	vmovdqu	320(%rsp), %ymm3
	.loc 1 1007 14
	vpandn	%ymm14, %ymm3, %ymm4
	.loc 1 1007 42
	vpxor	%ymm14, %ymm3, %ymm10
	.loc 1 1007 58
	vpor	%ymm10, %ymm15, %ymm15
	.loc 1 1007 73
	vpandn	%ymm15, %ymm4, %ymm4
	.loc 1 1008 2
	vmovdqu	416(%rsp), %ymm15
	.loc 1 1008 14
	vpandn	%ymm7, %ymm15, %ymm10
	.loc 1 1008 41
	vpxor	%ymm15, %ymm7, %ymm7
	.loc 1 1008 55
	vpor	%ymm7, %ymm4, %ymm4
	.loc 1 1008 71
	vpandn	%ymm4, %ymm10, %ymm10
	.loc 1 1009 2
	vpor	448(%rsp), %ymm10, %ymm10
	.loc 1 1009 21
	vpxor	288(%rsp), %ymm13, %ymm13
	.loc 1 1009 39
	vpandn	%ymm13, %ymm10, %ymm7
	.loc 1 1009 67
	vpxor	288(%rsp), %ymm7, %ymm7
	.loc 1 1009 83
	vpxor	256(%rsp), %ymm0, %ymm0
	.loc 1 1010 2
	vpor	%ymm10, %ymm0, %ymm0
	.loc 1 1010 17
	vpxor	256(%rsp), %ymm0, %ymm0
	.loc 1 1010 33
	vpxor	224(%rsp), %ymm11, %ymm11
	.loc 1 1010 49
	vpandn	%ymm11, %ymm10, %ymm4
	.loc 1 1010 77
	vpxor	224(%rsp), %ymm4, %ymm4
	.loc 1 1011 2
	vpxor	192(%rsp), %ymm6, %ymm6
	.loc 1 1011 18
	vpandn	%ymm6, %ymm10, %ymm11
	.loc 1 1011 45
	vpxor	192(%rsp), %ymm11, %ymm11
	.loc 1 1011 61
	vpxor	160(%rsp), %ymm14, %ymm14
	.loc 1 1012 2
	vpandn	%ymm14, %ymm10, %ymm6
	.loc 1 1012 30
	vpxor	160(%rsp), %ymm6, %ymm6
	.loc 1 1012 46
	vpandn	%ymm15, %ymm10, %ymm14
	.loc 1 1012 74
	vpor	448(%rsp), %ymm14, %ymm14
	.loc 1 1013 2
	vpxor	%ymm3, %ymm15, %ymm13
	.loc 1 1013 17
	vpandn	%ymm13, %ymm10, %ymm8
	.loc 1 1013 46
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1013 61
	vpxor	%ymm1, %ymm3, %ymm13
	.loc 1 1014 2
	vpandn	%ymm13, %ymm10, %ymm8
	.loc 1 1014 31
	vpxor	%ymm8, %ymm3, %ymm3
	.loc 1 1014 46
	vpxor	%ymm2, %ymm1, %ymm13
	.loc 1 1014 61
	vpor	%ymm10, %ymm13, %ymm13
	.loc 1 1014 78
	vpxor	%ymm13, %ymm1, %ymm1
	.loc 1 1015 2
	vpxor	%ymm12, %ymm2, %ymm13
	.loc 1 1015 17
	vpandn	%ymm13, %ymm10, %ymm8
	.loc 1 1015 46
	vpxor	%ymm8, %ymm2, %ymm2
	.loc 1 1015 61
	vpxor	%ymm9, %ymm12, %ymm13
	.loc 1 1016 2
	vpandn	%ymm13, %ymm10, %ymm8
	.loc 1 1016 31
	vpxor	%ymm8, %ymm12, %ymm12
	.loc 1 1016 46
	vpxor	128(%rsp), %ymm9, %ymm13
	.loc 1 1016 63
	vpandn	%ymm13, %ymm10, %ymm8
	.loc 1 1017 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 1017 17
	vmovdqu	352(%rsp), %ymm13
	.loc 1 1017 30
	vpor	%ymm13, %ymm10, %ymm8
	.loc 1 1017 47
	vpandn	480(%rsp), %ymm8, %ymm8
	.loc 1 1017 78
	vpand	384(%rsp), %ymm8, %ymm8
	.loc 1 1018 2
	vpand	96(%rsp), %ymm8, %ymm8
	.loc 1 1018 20
	vpand	64(%rsp), %ymm8, %ymm8
	.loc 1 1018 38
	vpand	32(%rsp), %ymm8, %ymm8
	.loc 1 1018 56
	vpand	%ymm9, %ymm12, %ymm5
	.loc 1 1018 71
	vpor	%ymm2, %ymm5, %ymm5
	.loc 1 1019 2
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1019 18
	vmovdqu	%ymm9, 128(%rsp)
	.loc 1 1019 29
	vpandn	%ymm5, %ymm3, %ymm9
	.loc 1 1019 56
	vpandn	%ymm15, %ymm9, %ymm9
	.loc 1 1019 82
	vpor	%ymm9, %ymm14, %ymm14
	.loc 1 1020 2
	vpandn	%ymm8, %ymm14, %ymm14
	.loc 1 1020 31
	vpxor	%ymm12, %ymm7, %ymm9
	.loc 1 1020 45
	vpandn	%ymm12, %ymm7, %ymm7
	.loc 1 1020 71
	vpxor	%ymm7, %ymm2, %ymm12
	.loc 1 1020 85
	vpxor	%ymm12, %ymm0, %ymm8
	.loc 1 1021 2
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1021 16
	vpand	%ymm12, %ymm0, %ymm0
	.loc 1 1021 30
	vpor	%ymm0, %ymm2, %ymm2
	.loc 1 1021 44
	vpxor	%ymm2, %ymm1, %ymm0
	.loc 1 1021 58
	vpxor	%ymm0, %ymm4, %ymm7
	.loc 1 1021 73
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1022 2
	vpandn	%ymm0, %ymm4, %ymm4
	.loc 1 1022 30
	vpor	%ymm4, %ymm1, %ymm1
	.loc 1 1022 45
	vpxor	%ymm1, %ymm3, %ymm0
	.loc 1 1022 59
	vpxor	%ymm0, %ymm11, %ymm12
	.loc 1 1022 73
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1023 2
	vpor	%ymm0, %ymm11, %ymm11
	.loc 1 1023 16
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1023 42
	vpxor	%ymm3, %ymm15, %ymm15
	.loc 1 1023 56
	vpxor	%ymm15, %ymm6, %ymm6
	.loc 1 1023 70
	vpandn	%ymm13, %ymm10, %ymm0
	.loc 1 1024 2
	vmovdqu	480(%rsp), %ymm11
	.loc 1 1024 14
	vpand	%ymm11, %ymm0, %ymm1
	.loc 1 1024 28
	vpxor	%ymm1, %ymm0, %ymm2
	.loc 1 1024 42
	vpandn	%ymm10, %ymm13, %ymm15
	.loc 1 1024 70
	vpand	%ymm15, %ymm11, %ymm3
	.loc 1 1024 84
	vpxor	%ymm3, %ymm15, %ymm4
	.loc 1 1025 2
	vpxor	%ymm15, %ymm13, %ymm5
	.loc 1 1025 18
	vmovdqu	%ymm14, 160(%rsp)
	.loc 1 1025 30
	vpandn	%ymm11, %ymm5, %ymm14
	.loc 1 1025 58
	vmovdqu	%ymm6, 192(%rsp)
	.loc 1 1025 69
	vpxor	%ymm14, %ymm5, %ymm6
	.loc 1 1025 85
	vmovdqu	%ymm12, 224(%rsp)
	.loc 1 1026 2
	vpxor	%ymm15, %ymm10, %ymm12
	.loc 1 1026 17
	vmovdqu	%ymm7, 256(%rsp)
	.loc 1 1026 28
	vpand	%ymm12, %ymm11, %ymm7
	.loc 1 1026 42
	vmovdqu	%ymm8, 288(%rsp)
	.loc 1 1026 54
	vpxor	%ymm4, %ymm2, %ymm8
	.loc 1 1026 70
	vmovdqu	%ymm9, 320(%rsp)
	.loc 1 1026 82
	vpxor	%ymm6, %ymm4, %ymm9
	.loc 1 1027 2
	vmovdqu	%ymm14, 416(%rsp)
	.loc 1 1027 15
	vpxor	%ymm9, %ymm2, %ymm14
	.loc 1 1027 30
	vmovdqu	%ymm9, 448(%rsp)
	.loc 1 1027 42
	vpxor	%ymm14, %ymm4, %ymm9
	.loc 1 1027 58
	vpxor	%ymm7, %ymm6, %ymm13
	.loc 1 1027 73
	vmovdqu	%ymm12, 512(%rsp)
	.loc 1 1027 85
	vpxor	%ymm13, %ymm2, %ymm12
	.loc 1 1028 2
	vmovdqu	%ymm10, 576(%rsp)
	.loc 1 1028 15
	vpxor	%ymm12, %ymm4, %ymm10
	.loc 1 1028 31
	vmovdqu	%ymm12, 608(%rsp)
	.loc 1 1028 43
	vpxor	%ymm10, %ymm2, %ymm12
	.loc 1 1028 58
	vpxor	%ymm12, %ymm6, %ymm11
	.loc 1 1028 72
	vmovdqu	%ymm12, 640(%rsp)
	.loc 1 1028 84
	vpxor	%ymm11, %ymm2, %ymm12
	.loc 1 1029 2
	vmovdqu	%ymm11, 672(%rsp)
	.loc 1 1029 14
	vpxor	%ymm12, %ymm4, %ymm11
	.loc 1 1029 29
	vmovdqu	%ymm12, 704(%rsp)
	.loc 1 1029 41
	vpxor	%ymm11, %ymm0, %ymm12
	.loc 1 1029 55
	vmovdqu	%ymm14, 736(%rsp)
	.loc 1 1029 68
	vpxor	%ymm12, %ymm2, %ymm14
	.loc 1 1029 83
	vmovdqu	%ymm12, 768(%rsp)
	.loc 1 1030 2
	vpxor	%ymm14, %ymm4, %ymm12
	.loc 1 1030 18
	vmovdqu	%ymm13, 800(%rsp)
	.loc 1 1030 31
	vpxor	%ymm12, %ymm2, %ymm13
	.loc 1 1030 46
	vmovdqu	%ymm12, 832(%rsp)
	.loc 1 1030 58
	vpxor	%ymm13, %ymm6, %ymm12
	.loc 1 1030 73
	vmovdqu	%ymm13, 864(%rsp)
	.loc 1 1030 86
	vpxor	%ymm12, %ymm2, %ymm13
	.loc 1 1031 2
	vmovdqu	%ymm12, 896(%rsp)
	.loc 1 1031 14
	vpxor	%ymm13, %ymm4, %ymm12
	.loc 1 1031 30
	vmovdqu	%ymm13, 928(%rsp)
	.loc 1 1031 43
	vpxor	%ymm12, %ymm2, %ymm13
	.loc 1 1031 58
	vmovdqu	%ymm14, 960(%rsp)
	.loc 1 1031 71
	vpxor	%ymm13, %ymm7, %ymm14
	.loc 1 1031 87
	vmovdqu	%ymm13, 1024(%rsp)
	.loc 1 1032 2
	vpxor	%ymm14, %ymm2, %ymm13
	.loc 1 1032 18
	vmovdqu	%ymm14, 1056(%rsp)
	.loc 1 1032 31
	vpxor	%ymm13, %ymm4, %ymm14
	.loc 1 1032 48
	vmovdqu	%ymm13, 1088(%rsp)
	.loc 1 1032 61
	vpxor	%ymm14, %ymm2, %ymm13
	.loc 1 1032 77
	vmovdqu	%ymm14, 1152(%rsp)
	.loc 1 1033 2
	vpxor	%ymm13, %ymm6, %ymm14
	.loc 1 1033 18
	vmovdqu	%ymm13, 1184(%rsp)
	.loc 1 1033 31
	vpxor	%ymm14, %ymm2, %ymm13
	.loc 1 1033 47
	vmovdqu	%ymm13, 1216(%rsp)
	.loc 1 1033 60
	vpxor	%ymm14, %ymm15, %ymm13
	.loc 1 1033 76
	vmovdqu	%ymm14, 1248(%rsp)
	.loc 1 1034 2
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1034 18
	vmovdqu	%ymm15, 1280(%rsp)
	.loc 1 1034 30
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1034 46
	vmovdqu	%ymm13, 1312(%rsp)
	.loc 1 1034 59
	vpxor	%ymm15, %ymm2, %ymm13
	.loc 1 1034 74
	vmovdqu	%ymm15, 1344(%rsp)
	.loc 1 1034 86
	vpxor	%ymm13, %ymm6, %ymm15
	.loc 1 1035 2
	vmovdqu	%ymm13, 1376(%rsp)
	.loc 1 1035 15
	vpxor	%ymm15, %ymm2, %ymm13
	.loc 1 1035 30
	vmovdqu	%ymm15, 1408(%rsp)
	.loc 1 1035 42
	vpxor	%ymm13, %ymm4, %ymm15
	.loc 1 1035 58
	vmovdqu	%ymm14, 1440(%rsp)
	.loc 1 1035 71
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1035 86
	vmovdqu	%ymm15, 1472(%rsp)
	.loc 1 1036 2
	vpxor	%ymm14, %ymm7, %ymm15
	.loc 1 1036 17
	vmovdqu	%ymm14, 1504(%rsp)
	.loc 1 1036 30
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1036 45
	vmovdqu	%ymm15, 1536(%rsp)
	.loc 1 1036 57
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1036 73
	vmovdqu	%ymm14, 1568(%rsp)
	.loc 1 1036 86
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1037 2
	vmovdqu	%ymm15, 1600(%rsp)
	.loc 1 1037 14
	vpxor	%ymm14, %ymm6, %ymm15
	.loc 1 1037 29
	vmovdqu	%ymm14, 1632(%rsp)
	.loc 1 1037 42
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1037 57
	vmovdqu	%ymm15, 1664(%rsp)
	.loc 1 1037 69
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1037 85
	vmovdqu	%ymm14, 1696(%rsp)
	.loc 1 1038 2
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1038 17
	vmovdqu	%ymm15, 1728(%rsp)
	.loc 1 1038 29
	vpxor	%ymm14, %ymm1, %ymm15
	.loc 1 1038 44
	vmovdqu	%ymm14, 1760(%rsp)
	.loc 1 1038 57
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1038 72
	vmovdqu	%ymm15, 1792(%rsp)
	.loc 1 1038 84
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1039 2
	vmovdqu	%ymm14, 1824(%rsp)
	.loc 1 1039 15
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1039 30
	vmovdqu	%ymm15, 1856(%rsp)
	.loc 1 1039 42
	vpxor	%ymm14, %ymm6, %ymm15
	.loc 1 1039 57
	vmovdqu	%ymm14, 1888(%rsp)
	.loc 1 1039 70
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1039 85
	vmovdqu	%ymm15, 1920(%rsp)
	.loc 1 1040 2
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1040 18
	vmovdqu	%ymm14, 1952(%rsp)
	.loc 1 1040 31
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1040 46
	vmovdqu	%ymm15, 1984(%rsp)
	.loc 1 1040 58
	vpxor	%ymm14, %ymm7, %ymm15
	.loc 1 1040 73
	vmovdqu	%ymm14, 2016(%rsp)
	.loc 1 1040 86
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1041 2
	vmovdqu	%ymm13, 2048(%rsp)
	.loc 1 1041 15
	vpxor	%ymm14, %ymm4, %ymm13
	.loc 1 1041 32
	vmovdqu	%ymm14, 2080(%rsp)
	.loc 1 1041 45
	vpxor	%ymm13, %ymm2, %ymm14
	.loc 1 1041 61
	vmovdqu	%ymm13, 2112(%rsp)
	.loc 1 1041 74
	vpxor	%ymm14, %ymm9, %ymm13
	.loc 1 1042 2
	vmovdqu	%ymm14, 2144(%rsp)
	.loc 1 1042 15
	vpxor	%ymm13, %ymm4, %ymm14
	.loc 1 1042 32
	vmovdqu	%ymm13, 2176(%rsp)
	.loc 1 1042 45
	vpxor	%ymm15, %ymm5, %ymm13
	.loc 1 1042 61
	vmovdqu	%ymm15, 2208(%rsp)
	.loc 1 1042 73
	vpxor	%ymm13, %ymm2, %ymm15
	.loc 1 1042 88
	vmovdqu	%ymm5, 2240(%rsp)
	.loc 1 1043 2
	vpxor	%ymm15, %ymm4, %ymm5
	.loc 1 1043 18
	vmovdqu	%ymm15, 2272(%rsp)
	.loc 1 1043 30
	vpxor	%ymm5, %ymm2, %ymm15
	.loc 1 1043 45
	vmovdqu	%ymm14, 2304(%rsp)
	.loc 1 1043 58
	vpxor	%ymm15, %ymm9, %ymm14
	.loc 1 1043 73
	vmovdqu	%ymm15, 2336(%rsp)
	.loc 1 1043 85
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1044 2
	vmovdqu	%ymm9, 2368(%rsp)
	.loc 1 1044 14
	vpxor	%ymm15, %ymm2, %ymm9
	.loc 1 1044 28
	vmovdqu	%ymm15, 2400(%rsp)
	.loc 1 1044 40
	vpxor	%ymm9, %ymm7, %ymm15
	.loc 1 1044 54
	vmovdqu	%ymm14, 2432(%rsp)
	.loc 1 1044 67
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1044 82
	vmovdqu	%ymm15, 2464(%rsp)
	.loc 1 1045 2
	vpxor	%ymm14, %ymm4, %ymm15
	.loc 1 1045 18
	vmovdqu	%ymm14, 2496(%rsp)
	.loc 1 1045 31
	vpxor	%ymm15, %ymm2, %ymm14
	.loc 1 1045 46
	vmovdqu	%ymm5, 2528(%rsp)
	.loc 1 1045 59
	vpxor	%ymm14, %ymm6, %ymm5
	.loc 1 1045 75
	vmovdqu	%ymm14, 2560(%rsp)
	.loc 1 1046 2
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1046 18
	vmovdqu	%ymm5, 2592(%rsp)
	.loc 1 1046 31
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1046 48
	vmovdqu	%ymm14, 2624(%rsp)
	.loc 1 1046 61
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1046 77
	vmovdqu	%ymm15, 2656(%rsp)
	.loc 1 1047 2
	vpxor	%ymm14, %ymm0, %ymm15
	.loc 1 1047 17
	vmovdqu	%ymm14, 2688(%rsp)
	.loc 1 1047 30
	vpxor	%ymm15, %ymm4, %ymm14
	.loc 1 1047 46
	vmovdqu	%ymm0, 2720(%rsp)
	.loc 1 1047 58
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1047 73
	vmovdqu	%ymm14, 2752(%rsp)
	.loc 1 1047 86
	vpxor	%ymm0, %ymm6, %ymm14
	.loc 1 1048 2
	vmovdqu	%ymm0, 2784(%rsp)
	.loc 1 1048 14
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1048 29
	vmovdqu	%ymm14, 2816(%rsp)
	.loc 1 1048 42
	vpxor	%ymm0, %ymm4, %ymm14
	.loc 1 1048 58
	vmovdqu	%ymm0, 2848(%rsp)
	.loc 1 1048 70
	vpxor	%ymm14, %ymm2, %ymm0
	.loc 1 1048 85
	vmovdqu	%ymm14, 2880(%rsp)
	.loc 1 1049 2
	vpxor	%ymm0, %ymm7, %ymm14
	.loc 1 1049 17
	vmovdqu	%ymm15, 2912(%rsp)
	.loc 1 1049 29
	vpxor	%ymm14, %ymm2, %ymm15
	.loc 1 1049 44
	vmovdqu	%ymm14, 2944(%rsp)
	.loc 1 1049 57
	vpxor	%ymm15, %ymm8, %ymm14
	.loc 1 1049 73
	vmovdqu	%ymm0, 2976(%rsp)
	.loc 1 1049 85
	vpxor	%ymm14, %ymm6, %ymm0
	.loc 1 1050 2
	vmovdqu	%ymm14, 3008(%rsp)
	.loc 1 1050 15
	vpxor	%ymm0, %ymm2, %ymm14
	.loc 1 1050 30
	vmovdqu	%ymm5, 3040(%rsp)
	.loc 1 1050 43
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1050 60
	vmovdqu	%ymm14, 3072(%rsp)
	.loc 1 1050 73
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1051 2
	vmovdqu	%ymm5, 3104(%rsp)
	.loc 1 1051 15
	vpxor	%ymm14, %ymm3, %ymm5
	.loc 1 1051 31
	vmovdqu	%ymm14, 3136(%rsp)
	.loc 1 1051 44
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1051 60
	vmovdqu	%ymm5, 3168(%rsp)
	.loc 1 1051 73
	vpxor	%ymm14, %ymm4, %ymm5
	.loc 1 1052 2
	vmovdqu	%ymm14, 3200(%rsp)
	.loc 1 1052 16
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1052 32
	vmovdqu	%ymm5, 3232(%rsp)
	.loc 1 1052 46
	vpxor	%ymm14, %ymm6, %ymm5
	.loc 1 1052 62
	vmovdqu	%ymm14, 3264(%rsp)
	.loc 1 1052 76
	vpxor	%ymm5, %ymm2, %ymm14
	.loc 1 1053 2
	vmovdqu	%ymm5, 3296(%rsp)
	.loc 1 1053 16
	vpxor	%ymm14, %ymm8, %ymm5
	.loc 1 1053 33
	vmovdqu	%ymm8, 3328(%rsp)
	.loc 1 1053 47
	vpxor	%ymm5, %ymm7, %ymm8
	.loc 1 1053 63
	vmovdqu	%ymm7, 3360(%rsp)
	.loc 1 1053 76
	vpxor	%ymm8, %ymm2, %ymm7
	.loc 1 1054 2
	vmovdqu	%ymm8, 3392(%rsp)
	.loc 1 1054 16
	vpxor	%ymm7, %ymm4, %ymm8
	.loc 1 1054 32
	vmovdqu	%ymm7, 3424(%rsp)
	.loc 1 1054 45
	vpxor	%ymm8, %ymm2, %ymm7
	.loc 1 1054 60
	vmovdqu	%ymm5, 3456(%rsp)
	.loc 1 1054 74
	vpxor	%ymm7, %ymm6, %ymm5
	.loc 1 1055 2
	vmovdqu	%ymm7, 3488(%rsp)
	.loc 1 1055 15
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1055 30
	vmovdqu	%ymm5, 3520(%rsp)
	.loc 1 1055 44
	vpxor	%ymm7, %ymm4, %ymm5
	.loc 1 1055 60
	vmovdqu	%ymm7, 3552(%rsp)
	.loc 1 1055 73
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1056 2
	vmovdqu	%ymm5, 3584(%rsp)
	.loc 1 1056 16
	vpxor	%ymm7, %ymm1, %ymm5
	.loc 1 1056 31
	vmovdqu	%ymm7, 3616(%rsp)
	.loc 1 1056 44
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1056 59
	vmovdqu	%ymm5, 3648(%rsp)
	.loc 1 1056 73
	vpxor	%ymm7, %ymm4, %ymm5
	.loc 1 1057 2
	vmovdqu	%ymm7, 3680(%rsp)
	.loc 1 1057 15
	vpxor	%ymm5, %ymm2, %ymm7
	.loc 1 1057 30
	vmovdqu	%ymm5, 3712(%rsp)
	.loc 1 1057 44
	vpxor	%ymm7, %ymm6, %ymm5
	.loc 1 1057 59
	vmovdqu	%ymm1, 3744(%rsp)
	.loc 1 1057 72
	vpxor	%ymm5, %ymm2, %ymm1
	.loc 1 1057 87
	vmovdqu	%ymm5, 3776(%rsp)
	.loc 1 1058 2
	vpxor	%ymm1, %ymm4, %ymm5
	.loc 1 1058 18
	vmovdqu	%ymm1, 3808(%rsp)
	.loc 1 1058 31
	vpxor	%ymm5, %ymm2, %ymm1
	.loc 1 1058 46
	vmovdqu	%ymm5, 3840(%rsp)
	.loc 1 1058 60
	vpxor	%ymm1, %ymm11, %ymm5
	.loc 1 1058 75
	vmovdqu	%ymm11, 3872(%rsp)
	.loc 1 1059 2
	vpxor	%ymm5, %ymm4, %ymm11
	.loc 1 1059 18
	vmovdqu	%ymm5, 3904(%rsp)
	.loc 1 1059 32
	vpxor	%ymm11, %ymm2, %ymm5
	.loc 1 1059 47
	vmovdqu	%ymm11, 3936(%rsp)
	.loc 1 1059 60
	vpxor	%ymm5, %ymm6, %ymm11
	.loc 1 1059 75
	vmovdqu	%ymm6, 3968(%rsp)
	.loc 1 1060 2
	vpxor	%ymm11, %ymm2, %ymm6
	.loc 1 1060 16
	vmovdqu	%ymm1, 4000(%rsp)
	.loc 1 1060 29
	vpxor	%ymm6, %ymm4, %ymm1
	.loc 1 1060 44
	vmovdqu	%ymm11, 4032(%rsp)
	.loc 1 1060 57
	vmovdqu	96(%rsp), %ymm11
	.loc 1 1060 68
	vmovdqu	%ymm1, 4064(%rsp)
	.loc 1 1060 81
	vpor	384(%rsp), %ymm11, %ymm1
	.loc 1 1061 2
	vmovdqu	%ymm5, 4096(%rsp)
	.loc 1 1061 16
	vmovdqu	64(%rsp), %ymm5
	.loc 1 1061 28
	vmovdqu	%ymm4, 4128(%rsp)
	.loc 1 1061 42
	vpor	%ymm5, %ymm1, %ymm4
	.loc 1 1061 58
	vmovdqu	%ymm2, 4160(%rsp)
	.loc 1 1061 71
	vmovdqu	32(%rsp), %ymm2
	.loc 1 1061 82
	vmovdqu	%ymm3, 4192(%rsp)
	.loc 1 1062 2
	vpor	%ymm2, %ymm4, %ymm3
	.loc 1 1062 17
	vpxor	glob_data + 0(%rip), %ymm3, %ymm3
	.loc 1 1062 57
	vmovdqu	%ymm14, 4224(%rsp)
	.loc 1 1062 71
	vpor	992(%rsp), %ymm2, %ymm14
	.loc 1 1063 2
	vpxor	glob_data + 0(%rip), %ymm14, %ymm14
	.loc 1 1063 44
	vpand	384(%rsp), %ymm11, %ymm11
	.loc 1 1063 61
	vmovdqu	%ymm6, 96(%rsp)
	.loc 1 1063 72
	vpor	%ymm11, %ymm5, %ymm6
	.loc 1 1063 87
	vmovdqu	%ymm7, 384(%rsp)
	.loc 1 1064 2
	vpor	%ymm6, %ymm2, %ymm7
	.loc 1 1064 16
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 1064 56
	vmovdqu	%ymm8, 4256(%rsp)
	.loc 1 1064 70
	vpor	%ymm5, %ymm2, %ymm8
	.loc 1 1065 2
	vpxor	glob_data + 0(%rip), %ymm8, %ymm8
	.loc 1 1065 44
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1065 59
	vmovdqu	%ymm15, 4288(%rsp)
	.loc 1 1065 72
	vpor	%ymm1, %ymm2, %ymm15
	.loc 1 1066 2
	vpxor	glob_data + 0(%rip), %ymm15, %ymm15
	.loc 1 1066 42
	vmovdqu	%ymm13, 4320(%rsp)
	.loc 1 1066 56
	vpor	1120(%rsp), %ymm2, %ymm13
	.loc 1 1067 2
	vpxor	glob_data + 0(%rip), %ymm13, %ymm13
	.loc 1 1067 44
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1067 60
	vpor	%ymm5, %ymm2, %ymm11
	.loc 1 1068 2
	vpxor	glob_data + 0(%rip), %ymm11, %ymm11
	.loc 1 1068 42
	vmovdqu	%ymm11, 64(%rsp)
	.loc 1 1068 53
	vpxor	glob_data + 0(%rip), %ymm2, %ymm11
	.loc 1 1069 2
	vpand	%ymm2, %ymm4, %ymm4
	.loc 1 1069 18
	vpxor	glob_data + 0(%rip), %ymm4, %ymm4
	.loc 1 1069 60
	vmovdqu	%ymm4, 1120(%rsp)
	.loc 1 1069 73
	vpand	992(%rsp), %ymm2, %ymm4
	.loc 1 1070 2
	vpxor	glob_data + 0(%rip), %ymm4, %ymm4
	.loc 1 1070 44
	vpand	%ymm2, %ymm6, %ymm6
	.loc 1 1070 58
	vpxor	glob_data + 0(%rip), %ymm6, %ymm6
	.loc 1 1071 2
	vmovdqu	%ymm6, 992(%rsp)
	.loc 1 1071 14
	vmovdqu	544(%rsp), %ymm6
	.loc 1 1071 26
	vpxor	glob_data + 0(%rip), %ymm6, %ymm6
	.loc 1 1071 66
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1072 2
	vpxor	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 1072 42
	vmovdqu	%ymm1, 544(%rsp)
	.loc 1 1072 54
	vmovdqu	(%rsp), %ymm1
	.loc 1 1073 2
	vpxor	glob_data + 0(%rip), %ymm1, %ymm1
	.loc 1 1073 42
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1073 57
	vpxor	glob_data + 0(%rip), %ymm2, %ymm2
	.loc 1 1074 2
	vpand	%ymm3, %ymm10, %ymm5
	.loc 1 1074 18
	vpxor	%ymm9, %ymm5, %ymm5
	.loc 1 1074 34
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1074 51
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1074 67
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1075 2
	vmovdqu	%ymm10, (%rsp)
	.loc 1 1075 14
	vmovdqu	2048(%rsp), %ymm10
	.loc 1 1075 27
	vpxor	%ymm10, %ymm5, %ymm5
	.loc 1 1075 44
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1075 73
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1076 2
	vpand	%ymm15, %ymm5, %ymm5
	.loc 1 1076 18
	vpxor	4320(%rsp), %ymm5, %ymm5
	.loc 1 1076 38
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1076 55
	vpxor	4288(%rsp), %ymm5, %ymm5
	.loc 1 1076 75
	vmovdqu	%ymm12, 32(%rsp)
	.loc 1 1076 86
	vmovdqu	64(%rsp), %ymm12
	.loc 1 1077 2
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1077 30
	vmovdqu	960(%rsp), %ymm10
	.loc 1 1077 43
	vpxor	%ymm10, %ymm5, %ymm5
	.loc 1 1077 60
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1077 76
	vpxor	4256(%rsp), %ymm5, %ymm5
	.loc 1 1078 2
	vmovdqu	%ymm0, 4352(%rsp)
	.loc 1 1078 15
	vmovdqu	1120(%rsp), %ymm0
	.loc 1 1078 27
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1078 43
	vpxor	384(%rsp), %ymm5, %ymm5
	.loc 1 1078 62
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1078 79
	vpxor	3040(%rsp), %ymm5, %ymm5
	.loc 1 1079 2
	vmovdqu	992(%rsp), %ymm10
	.loc 1 1079 15
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1079 32
	vpxor	96(%rsp), %ymm5, %ymm5
	.loc 1 1079 50
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1079 78
	vpxor	1024(%rsp), %ymm5, %ymm5
	.loc 1 1080 2
	vmovdqu	%ymm9, 4384(%rsp)
	.loc 1 1080 15
	vmovdqu	544(%rsp), %ymm9
	.loc 1 1080 27
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1080 43
	vpxor	4224(%rsp), %ymm5, %ymm5
	.loc 1 1080 63
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1080 79
	vpxor	4192(%rsp), %ymm5, %ymm5
	.loc 1 1081 2
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1081 30
	vpxor	2656(%rsp), %ymm5, %ymm5
	.loc 1 1081 49
	vmovdqu	%ymm5, 4416(%rsp)
	.loc 1 1081 63
	vmovdqu	800(%rsp), %ymm5
	.loc 1 1081 76
	vmovdqu	%ymm2, 4448(%rsp)
	.loc 1 1082 2
	vpandn	%ymm3, %ymm5, %ymm2
	.loc 1 1082 29
	vmovdqu	1184(%rsp), %ymm5
	.loc 1 1082 42
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1082 57
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1082 72
	vpxor	2528(%rsp), %ymm2, %ymm2
	.loc 1 1083 2
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1083 16
	vpxor	3200(%rsp), %ymm2, %ymm2
	.loc 1 1083 34
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1083 61
	vpxor	2976(%rsp), %ymm2, %ymm2
	.loc 1 1083 78
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1084 2
	vmovdqu	736(%rsp), %ymm5
	.loc 1 1084 15
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1084 30
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1084 45
	vpxor	3168(%rsp), %ymm2, %ymm2
	.loc 1 1084 62
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1085 2
	vpxor	2304(%rsp), %ymm2, %ymm2
	.loc 1 1085 19
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1085 45
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1085 63
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1086 2
	vpxor	1696(%rsp), %ymm2, %ymm2
	.loc 1 1086 19
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1086 34
	vmovdqu	1440(%rsp), %ymm5
	.loc 1 1086 47
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1086 62
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1087 2
	vpxor	2080(%rsp), %ymm2, %ymm2
	.loc 1 1087 19
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1087 33
	vpxor	4160(%rsp), %ymm2, %ymm2
	.loc 1 1087 51
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1087 77
	vpxor	4320(%rsp), %ymm2, %ymm2
	.loc 1 1088 2
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1088 16
	vpxor	704(%rsp), %ymm2, %ymm2
	.loc 1 1088 33
	vpandn	4448(%rsp), %ymm2, %ymm2
	.loc 1 1088 63
	vmovdqu	1472(%rsp), %ymm5
	.loc 1 1088 76
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1089 2
	vmovdqu	%ymm2, 4480(%rsp)
	.loc 1 1089 15
	vmovdqu	3232(%rsp), %ymm2
	.loc 1 1089 28
	vmovdqu	%ymm1, 4512(%rsp)
	.loc 1 1089 41
	vpand	%ymm2, %ymm3, %ymm1
	.loc 1 1089 55
	vpxor	1088(%rsp), %ymm1, %ymm1
	.loc 1 1089 72
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1090 2
	vpxor	2656(%rsp), %ymm1, %ymm1
	.loc 1 1090 19
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1090 33
	vpxor	4128(%rsp), %ymm1, %ymm1
	.loc 1 1090 51
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1090 66
	vpxor	4096(%rsp), %ymm1, %ymm1
	.loc 1 1091 2
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1091 28
	vpxor	2656(%rsp), %ymm1, %ymm1
	.loc 1 1091 45
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1091 60
	vpxor	1504(%rsp), %ymm1, %ymm1
	.loc 1 1091 77
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1092 2
	vpxor	3488(%rsp), %ymm1, %ymm1
	.loc 1 1092 20
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1092 34
	vpxor	4256(%rsp), %ymm1, %ymm1
	.loc 1 1092 52
	vpand	%ymm0, %ymm1, %ymm1
	.loc 1 1092 66
	vpxor	1312(%rsp), %ymm1, %ymm1
	.loc 1 1092 83
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1093 2
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 1093 17
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1093 44
	vpxor	2272(%rsp), %ymm1, %ymm1
	.loc 1 1093 61
	vpand	%ymm6, %ymm1, %ymm1
	.loc 1 1093 75
	vpxor	4064(%rsp), %ymm1, %ymm1
	.loc 1 1094 2
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1094 16
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 1094 31
	vmovdqu	4512(%rsp), %ymm5
	.loc 1 1094 45
	vpandn	%ymm5, %ymm1, %ymm1
	.loc 1 1094 72
	vpxor	1280(%rsp), %ymm1, %ymm1
	.loc 1 1095 2
	vpand	4448(%rsp), %ymm1, %ymm1
	.loc 1 1095 20
	vpxor	2912(%rsp), %ymm1, %ymm1
	.loc 1 1095 37
	vmovdqu	%ymm1, 4544(%rsp)
	.loc 1 1095 50
	vmovdqu	480(%rsp), %ymm1
	.loc 1 1095 62
	vpand	%ymm1, %ymm3, %ymm5
	.loc 1 1095 77
	vpxor	1952(%rsp), %ymm5, %ymm5
	.loc 1 1096 2
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1096 19
	vpxor	3488(%rsp), %ymm5, %ymm5
	.loc 1 1096 39
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 1096 55
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1096 71
	vpand	%ymm8, %ymm5, %ymm5
	.loc 1 1097 2
	vpxor	3744(%rsp), %ymm5, %ymm5
	.loc 1 1097 22
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1097 50
	vpxor	2304(%rsp), %ymm5, %ymm5
	.loc 1 1097 69
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1097 86
	vmovdqu	2560(%rsp), %ymm2
	.loc 1 1098 2
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1098 18
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1098 46
	vpxor	3808(%rsp), %ymm5, %ymm5
	.loc 1 1098 66
	vpandn	%ymm11, %ymm5, %ymm5
	.loc 1 1099 2
	vpxor	704(%rsp), %ymm5, %ymm5
	.loc 1 1099 21
	vpandn	%ymm0, %ymm5, %ymm5
	.loc 1 1099 49
	vpxor	640(%rsp), %ymm5, %ymm5
	.loc 1 1099 68
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1100 2
	vpxor	1440(%rsp), %ymm5, %ymm5
	.loc 1 1100 21
	vpandn	%ymm10, %ymm5, %ymm5
	.loc 1 1100 50
	vpxor	3584(%rsp), %ymm5, %ymm5
	.loc 1 1100 70
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1101 2
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1101 18
	vpxor	1408(%rsp), %ymm5, %ymm5
	.loc 1 1101 37
	vmovdqu	4512(%rsp), %ymm1
	.loc 1 1101 50
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1101 66
	vpand	4448(%rsp), %ymm5, %ymm5
	.loc 1 1102 2
	vpxor	1440(%rsp), %ymm5, %ymm5
	.loc 1 1102 21
	vmovdqu	%ymm5, 4576(%rsp)
	.loc 1 1102 35
	vpand	%ymm3, %ymm2, %ymm5
	.loc 1 1102 50
	vpxor	1376(%rsp), %ymm5, %ymm5
	.loc 1 1102 69
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1103 2
	vpxor	4224(%rsp), %ymm5, %ymm5
	.loc 1 1103 22
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1103 50
	vpxor	3712(%rsp), %ymm5, %ymm5
	.loc 1 1103 70
	vpand	%ymm8, %ymm5, %ymm5
	.loc 1 1104 2
	vpxor	2752(%rsp), %ymm5, %ymm5
	.loc 1 1104 21
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1104 49
	vpxor	2496(%rsp), %ymm5, %ymm5
	.loc 1 1104 68
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1105 2
	vpxor	2432(%rsp), %ymm5, %ymm5
	.loc 1 1105 21
	vpand	%ymm12, %ymm5, %ymm5
	.loc 1 1105 37
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1105 53
	vpandn	%ymm11, %ymm5, %ymm5
	.loc 1 1105 81
	vmovdqu	1536(%rsp), %ymm2
	.loc 1 1106 2
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1106 18
	vpandn	%ymm0, %ymm5, %ymm5
	.loc 1 1106 46
	vpxor	576(%rsp), %ymm5, %ymm5
	.loc 1 1106 65
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1107 2
	vpxor	4192(%rsp), %ymm5, %ymm5
	.loc 1 1107 22
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1107 39
	vpxor	2816(%rsp), %ymm5, %ymm5
	.loc 1 1107 58
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1108 2
	vpxor	3200(%rsp), %ymm5, %ymm5
	.loc 1 1108 22
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1108 38
	vpxor	384(%rsp), %ymm5, %ymm5
	.loc 1 1108 57
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1108 73
	vpxor	96(%rsp), %ymm5, %ymm5
	.loc 1 1109 2
	vpand	4448(%rsp), %ymm5, %ymm5
	.loc 1 1109 22
	vpxor	1024(%rsp), %ymm5, %ymm5
	.loc 1 1109 41
	vmovdqu	%ymm5, 4608(%rsp)
	.loc 1 1109 55
	vmovdqu	3360(%rsp), %ymm5
	.loc 1 1109 69
	vpand	%ymm5, %ymm3, %ymm1
	.loc 1 1109 84
	vpxor	3008(%rsp), %ymm1, %ymm1
	.loc 1 1110 2
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1110 17
	vpxor	1248(%rsp), %ymm1, %ymm1
	.loc 1 1110 34
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1110 48
	vmovdqu	4384(%rsp), %ymm5
	.loc 1 1110 62
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 1110 77
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1111 2
	vpxor	672(%rsp), %ymm1, %ymm1
	.loc 1 1111 19
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1111 45
	vpxor	4032(%rsp), %ymm1, %ymm1
	.loc 1 1111 63
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1112 2
	vpxor	1024(%rsp), %ymm1, %ymm1
	.loc 1 1112 19
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1112 33
	vpxor	1792(%rsp), %ymm1, %ymm1
	.loc 1 1112 50
	vpandn	%ymm11, %ymm1, %ymm1
	.loc 1 1112 76
	vpxor	2912(%rsp), %ymm1, %ymm1
	.loc 1 1113 2
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1113 28
	vpxor	1408(%rsp), %ymm1, %ymm1
	.loc 1 1113 45
	vpandn	%ymm4, %ymm1, %ymm1
	.loc 1 1113 72
	vpxor	1824(%rsp), %ymm1, %ymm1
	.loc 1 1114 2
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1114 29
	vpxor	1920(%rsp), %ymm1, %ymm1
	.loc 1 1114 46
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1114 72
	vpxor	3552(%rsp), %ymm1, %ymm1
	.loc 1 1115 2
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1115 28
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1115 42
	vmovdqu	4512(%rsp), %ymm2
	.loc 1 1115 55
	vpand	%ymm2, %ymm1, %ymm1
	.loc 1 1115 69
	vpxor	4128(%rsp), %ymm1, %ymm1
	.loc 1 1116 2
	vpand	4448(%rsp), %ymm1, %ymm1
	.loc 1 1116 20
	vpxor	4160(%rsp), %ymm1, %ymm1
	.loc 1 1116 38
	vmovdqu	%ymm1, 4640(%rsp)
	.loc 1 1116 51
	vmovdqu	3680(%rsp), %ymm1
	.loc 1 1116 64
	vpandn	%ymm3, %ymm1, %ymm2
	.loc 1 1117 2
	vpxor	1888(%rsp), %ymm2, %ymm2
	.loc 1 1117 19
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1117 34
	vpxor	3392(%rsp), %ymm2, %ymm2
	.loc 1 1117 52
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1117 66
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1117 81
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1118 2
	vpxor	736(%rsp), %ymm2, %ymm2
	.loc 1 1118 19
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1118 45
	vpxor	3104(%rsp), %ymm2, %ymm2
	.loc 1 1118 62
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1118 77
	vpxor	2080(%rsp), %ymm2, %ymm2
	.loc 1 1119 2
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1119 28
	vpxor	480(%rsp), %ymm2, %ymm2
	.loc 1 1119 45
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1119 59
	vpxor	2464(%rsp), %ymm2, %ymm2
	.loc 1 1120 2
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1120 28
	vpxor	2944(%rsp), %ymm2, %ymm2
	.loc 1 1120 45
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1120 60
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1120 77
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1121 2
	vpxor	512(%rsp), %ymm2, %ymm2
	.loc 1 1121 19
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1121 45
	vpxor	2656(%rsp), %ymm2, %ymm2
	.loc 1 1121 62
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1122 2
	vpxor	3552(%rsp), %ymm2, %ymm2
	.loc 1 1122 20
	vmovdqu	4512(%rsp), %ymm5
	.loc 1 1122 34
	vpandn	%ymm5, %ymm2, %ymm2
	.loc 1 1122 61
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1122 79
	vpand	4448(%rsp), %ymm2, %ymm2
	.loc 1 1123 2
	vpxor	2784(%rsp), %ymm2, %ymm2
	.loc 1 1123 19
	vmovdqu	%ymm2, 4672(%rsp)
	.loc 1 1123 32
	vmovdqu	3776(%rsp), %ymm2
	.loc 1 1123 45
	vpand	%ymm2, %ymm3, %ymm1
	.loc 1 1123 59
	vpxor	2112(%rsp), %ymm1, %ymm1
	.loc 1 1123 76
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1124 2
	vmovdqu	3808(%rsp), %ymm2
	.loc 1 1124 15
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1124 29
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1124 55
	vpxor	2656(%rsp), %ymm1, %ymm1
	.loc 1 1124 72
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1125 2
	vpxor	2432(%rsp), %ymm1, %ymm1
	.loc 1 1125 19
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1125 45
	vpxor	640(%rsp), %ymm1, %ymm1
	.loc 1 1125 62
	vpand	%ymm13, %ymm1, %ymm1
	.loc 1 1125 77
	vpxor	3264(%rsp), %ymm1, %ymm1
	.loc 1 1126 2
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1126 16
	vpxor	2880(%rsp), %ymm1, %ymm1
	.loc 1 1126 33
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1126 47
	vmovdqu	960(%rsp), %ymm2
	.loc 1 1126 59
	vpxor	%ymm2, %ymm1, %ymm1
	.loc 1 1126 73
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1127 2
	vpxor	2720(%rsp), %ymm1, %ymm1
	.loc 1 1127 19
	vpandn	%ymm4, %ymm1, %ymm1
	.loc 1 1127 46
	vpxor	1952(%rsp), %ymm1, %ymm1
	.loc 1 1127 63
	vpandn	%ymm10, %ymm1, %ymm1
	.loc 1 1128 2
	vpxor	1376(%rsp), %ymm1, %ymm1
	.loc 1 1128 19
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1128 45
	vpxor	2368(%rsp), %ymm1, %ymm1
	.loc 1 1128 62
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1128 76
	vpxor	3520(%rsp), %ymm1, %ymm1
	.loc 1 1129 2
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1129 17
	vpxor	2624(%rsp), %ymm1, %ymm1
	.loc 1 1129 34
	vpand	4448(%rsp), %ymm1, %ymm1
	.loc 1 1129 52
	vpxor	2816(%rsp), %ymm1, %ymm1
	.loc 1 1129 69
	vmovdqu	%ymm1, 4704(%rsp)
	.loc 1 1129 82
	vpand	%ymm3, %ymm2, %ymm1
	.loc 1 1130 2
	vpxor	1056(%rsp), %ymm1, %ymm1
	.loc 1 1130 19
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1130 34
	vpxor	3296(%rsp), %ymm1, %ymm1
	.loc 1 1130 52
	vpandn	%ymm7, %ymm1, %ymm1
	.loc 1 1130 78
	vpxor	2272(%rsp), %ymm1, %ymm1
	.loc 1 1131 2
	vpandn	%ymm8, %ymm1, %ymm1
	.loc 1 1131 29
	vpxor	3712(%rsp), %ymm1, %ymm1
	.loc 1 1131 47
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1131 73
	vpxor	1440(%rsp), %ymm1, %ymm1
	.loc 1 1132 2
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1132 29
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1132 46
	vpandn	%ymm12, %ymm1, %ymm1
	.loc 1 1132 72
	vpxor	1664(%rsp), %ymm1, %ymm1
	.loc 1 1133 2
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1133 16
	vpxor	352(%rsp), %ymm1, %ymm1
	.loc 1 1133 33
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1133 59
	vpxor	576(%rsp), %ymm1, %ymm1
	.loc 1 1133 76
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1134 2
	vpxor	1856(%rsp), %ymm1, %ymm1
	.loc 1 1134 19
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1134 34
	vpxor	4096(%rsp), %ymm1, %ymm1
	.loc 1 1134 52
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1134 78
	vpxor	3680(%rsp), %ymm1, %ymm1
	.loc 1 1135 2
	vpandn	%ymm9, %ymm1, %ymm1
	.loc 1 1135 28
	vpxor	1696(%rsp), %ymm1, %ymm1
	.loc 1 1135 45
	vpand	%ymm5, %ymm1, %ymm1
	.loc 1 1135 60
	vpxor	672(%rsp), %ymm1, %ymm1
	.loc 1 1136 2
	vpandn	4448(%rsp), %ymm1, %ymm1
	.loc 1 1136 32
	vpxor	4224(%rsp), %ymm1, %ymm1
	.loc 1 1136 50
	vmovdqu	%ymm1, 4736(%rsp)
	.loc 1 1136 63
	vmovdqu	1280(%rsp), %ymm1
	.loc 1 1136 75
	vpand	%ymm1, %ymm3, %ymm5
	.loc 1 1137 2
	vpxor	1952(%rsp), %ymm5, %ymm5
	.loc 1 1137 21
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1137 38
	vpxor	2400(%rsp), %ymm5, %ymm5
	.loc 1 1137 57
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 1137 73
	vmovdqu	832(%rsp), %ymm1
	.loc 1 1137 85
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1138 2
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1138 31
	vpxor	1984(%rsp), %ymm5, %ymm5
	.loc 1 1138 50
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1138 78
	vpxor	1408(%rsp), %ymm5, %ymm5
	.loc 1 1139 2
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 1139 31
	vpxor	480(%rsp), %ymm5, %ymm5
	.loc 1 1139 50
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1139 78
	vpxor	4352(%rsp), %ymm5, %ymm5
	.loc 1 1140 2
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1140 18
	vpxor	4384(%rsp), %ymm5, %ymm5
	.loc 1 1140 38
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1140 54
	vpxor	1920(%rsp), %ymm5, %ymm5
	.loc 1 1140 73
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1141 2
	vpxor	352(%rsp), %ymm5, %ymm5
	.loc 1 1141 21
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1141 38
	vpxor	3392(%rsp), %ymm5, %ymm5
	.loc 1 1141 58
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1142 2
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1142 18
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1142 34
	vmovdqu	3456(%rsp), %ymm2
	.loc 1 1142 47
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1142 63
	vmovdqu	4512(%rsp), %ymm2
	.loc 1 1142 76
	vpand	%ymm2, %ymm5, %ymm5
	.loc 1 1143 2
	vpxor	2752(%rsp), %ymm5, %ymm5
	.loc 1 1143 21
	vpand	4448(%rsp), %ymm5, %ymm5
	.loc 1 1143 41
	vpxor	2944(%rsp), %ymm5, %ymm5
	.loc 1 1143 60
	vmovdqu	%ymm5, 4768(%rsp)
	.loc 1 1143 74
	vmovdqu	384(%rsp), %ymm5
	.loc 1 1144 2
	vpandn	%ymm3, %ymm5, %ymm2
	.loc 1 1144 29
	vpxor	4192(%rsp), %ymm2, %ymm2
	.loc 1 1144 47
	vpandn	%ymm14, %ymm2, %ymm2
	.loc 1 1144 74
	vpxor	3680(%rsp), %ymm2, %ymm2
	.loc 1 1145 2
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1145 28
	vmovdqu	1376(%rsp), %ymm5
	.loc 1 1145 41
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1145 56
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1145 71
	vpxor	4000(%rsp), %ymm2, %ymm2
	.loc 1 1146 2
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1146 28
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1146 43
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1146 70
	vpandn	%ymm12, %ymm2, %ymm2
	.loc 1 1147 2
	vpxor	2784(%rsp), %ymm2, %ymm2
	.loc 1 1147 19
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1147 33
	vpxor	736(%rsp), %ymm2, %ymm2
	.loc 1 1147 50
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1147 64
	vpxor	3808(%rsp), %ymm2, %ymm2
	.loc 1 1148 2
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1148 29
	vpxor	2176(%rsp), %ymm2, %ymm2
	.loc 1 1148 46
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1148 61
	vpxor	2016(%rsp), %ymm2, %ymm2
	.loc 1 1149 2
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1149 28
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1149 42
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1149 68
	vpxor	1760(%rsp), %ymm2, %ymm2
	.loc 1 1150 2
	vpandn	4512(%rsp), %ymm2, %ymm2
	.loc 1 1150 32
	vpxor	3040(%rsp), %ymm2, %ymm2
	.loc 1 1150 49
	vpandn	4448(%rsp), %ymm2, %ymm2
	.loc 1 1150 79
	vpxor	3744(%rsp), %ymm2, %ymm2
	.loc 1 1151 2
	vmovdqu	%ymm2, 4800(%rsp)
	.loc 1 1151 15
	vmovdqu	704(%rsp), %ymm2
	.loc 1 1151 27
	vpand	%ymm2, %ymm3, %ymm5
	.loc 1 1151 42
	vpxor	2944(%rsp), %ymm5, %ymm5
	.loc 1 1151 61
	vpand	%ymm14, %ymm5, %ymm5
	.loc 1 1151 78
	vpxor	96(%rsp), %ymm5, %ymm5
	.loc 1 1152 2
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1152 30
	vpxor	2240(%rsp), %ymm5, %ymm5
	.loc 1 1152 49
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1152 78
	vmovdqu	2048(%rsp), %ymm2
	.loc 1 1153 2
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1153 18
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1153 46
	vpxor	1984(%rsp), %ymm5, %ymm5
	.loc 1 1153 65
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1153 82
	vpxor	2784(%rsp), %ymm5, %ymm5
	.loc 1 1154 2
	vpandn	%ymm12, %ymm5, %ymm5
	.loc 1 1154 30
	vpxor	928(%rsp), %ymm5, %ymm5
	.loc 1 1154 49
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1154 65
	vpxor	32(%rsp), %ymm5, %ymm5
	.loc 1 1154 83
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1155 2
	vpxor	3840(%rsp), %ymm5, %ymm5
	.loc 1 1155 22
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1155 39
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1155 55
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1155 72
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1156 2
	vpand	%ymm6, %ymm5, %ymm5
	.loc 1 1156 18
	vpxor	2848(%rsp), %ymm5, %ymm5
	.loc 1 1156 37
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1156 65
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1156 81
	vpand	4512(%rsp), %ymm5, %ymm5
	.loc 1 1157 2
	vpxor	4224(%rsp), %ymm5, %ymm5
	.loc 1 1157 22
	vpand	4448(%rsp), %ymm5, %ymm5
	.loc 1 1157 42
	vpxor	3136(%rsp), %ymm5, %ymm5
	.loc 1 1157 61
	vmovdqu	%ymm5, 4832(%rsp)
	.loc 1 1157 75
	vmovdqu	3616(%rsp), %ymm5
	.loc 1 1158 2
	vpandn	%ymm3, %ymm5, %ymm2
	.loc 1 1158 29
	vmovdqu	3296(%rsp), %ymm5
	.loc 1 1158 43
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1158 58
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1158 73
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1159 2
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1159 16
	vpxor	2912(%rsp), %ymm2, %ymm2
	.loc 1 1159 33
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1159 60
	vpxor	2144(%rsp), %ymm2, %ymm2
	.loc 1 1160 2
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1160 28
	vpxor	2208(%rsp), %ymm2, %ymm2
	.loc 1 1160 45
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1160 72
	vmovdqu	2336(%rsp), %ymm5
	.loc 1 1160 85
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1161 2
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1161 16
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1161 30
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1161 56
	vpxor	1824(%rsp), %ymm2, %ymm2
	.loc 1 1161 73
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1162 2
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 1162 19
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1162 34
	vmovdqu	1376(%rsp), %ymm1
	.loc 1 1162 46
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1162 60
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1163 2
	vpxor	1568(%rsp), %ymm2, %ymm2
	.loc 1 1163 19
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1163 45
	vpxor	448(%rsp), %ymm2, %ymm2
	.loc 1 1163 62
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1164 2
	vpxor	2432(%rsp), %ymm2, %ymm2
	.loc 1 1164 19
	vpandn	4512(%rsp), %ymm2, %ymm2
	.loc 1 1164 49
	vpxor	4096(%rsp), %ymm2, %ymm2
	.loc 1 1164 67
	vpand	4448(%rsp), %ymm2, %ymm2
	.loc 1 1165 2
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1165 19
	vmovdqu	%ymm2, 4864(%rsp)
	.loc 1 1165 32
	vmovdqu	3328(%rsp), %ymm2
	.loc 1 1165 45
	vpand	%ymm2, %ymm3, %ymm5
	.loc 1 1165 60
	vpxor	2208(%rsp), %ymm5, %ymm5
	.loc 1 1166 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1166 31
	vpxor	3808(%rsp), %ymm5, %ymm5
	.loc 1 1166 51
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1166 79
	vpxor	480(%rsp), %ymm5, %ymm5
	.loc 1 1167 2
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1167 31
	vpxor	1152(%rsp), %ymm5, %ymm5
	.loc 1 1167 50
	vpand	%ymm15, %ymm5, %ymm5
	.loc 1 1167 66
	vpxor	480(%rsp), %ymm5, %ymm5
	.loc 1 1168 2
	vpand	%ymm13, %ymm5, %ymm5
	.loc 1 1168 19
	vmovdqu	352(%rsp), %ymm2
	.loc 1 1168 31
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1168 47
	vpand	%ymm12, %ymm5, %ymm5
	.loc 1 1168 63
	vpxor	1408(%rsp), %ymm5, %ymm5
	.loc 1 1168 82
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1169 2
	vpxor	608(%rsp), %ymm5, %ymm5
	.loc 1 1169 21
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1169 37
	vpxor	%ymm1, %ymm5, %ymm5
	.loc 1 1169 53
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1169 82
	vpxor	2048(%rsp), %ymm5, %ymm5
	.loc 1 1170 2
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1170 19
	vpxor	3456(%rsp), %ymm5, %ymm5
	.loc 1 1170 39
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1170 67
	vpxor	1184(%rsp), %ymm5, %ymm5
	.loc 1 1171 2
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1171 30
	vpxor	2080(%rsp), %ymm5, %ymm5
	.loc 1 1171 49
	vmovdqu	4512(%rsp), %ymm2
	.loc 1 1171 62
	vpand	%ymm2, %ymm5, %ymm5
	.loc 1 1171 78
	vpxor	3264(%rsp), %ymm5, %ymm5
	.loc 1 1172 2
	vpandn	4448(%rsp), %ymm5, %ymm5
	.loc 1 1172 34
	vpxor	2336(%rsp), %ymm5, %ymm5
	.loc 1 1172 53
	vmovdqu	%ymm5, 4896(%rsp)
	.loc 1 1172 67
	vmovdqu	4256(%rsp), %ymm5
	.loc 1 1173 2
	vpandn	%ymm3, %ymm5, %ymm1
	.loc 1 1173 29
	vpxor	1792(%rsp), %ymm1, %ymm1
	.loc 1 1173 46
	vpandn	%ymm14, %ymm1, %ymm1
	.loc 1 1173 73
	vpxor	2144(%rsp), %ymm1, %ymm1
	.loc 1 1174 2
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1174 16
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1174 33
	vpand	%ymm8, %ymm1, %ymm1
	.loc 1 1174 48
	vpxor	1056(%rsp), %ymm1, %ymm1
	.loc 1 1174 65
	vpandn	%ymm15, %ymm1, %ymm1
	.loc 1 1175 2
	vmovdqu	2592(%rsp), %ymm5
	.loc 1 1175 15
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 1175 30
	vpandn	%ymm13, %ymm1, %ymm1
	.loc 1 1175 57
	vpxor	1344(%rsp), %ymm1, %ymm1
	.loc 1 1175 74
	vpand	%ymm12, %ymm1, %ymm1
	.loc 1 1176 2
	vpxor	3968(%rsp), %ymm1, %ymm1
	.loc 1 1176 20
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1176 34
	vpxor	1248(%rsp), %ymm1, %ymm1
	.loc 1 1176 51
	vpandn	%ymm0, %ymm1, %ymm1
	.loc 1 1176 77
	vpxor	1504(%rsp), %ymm1, %ymm1
	.loc 1 1177 2
	vpand	%ymm4, %ymm1, %ymm1
	.loc 1 1177 17
	vpxor	1824(%rsp), %ymm1, %ymm1
	.loc 1 1177 34
	vpand	%ymm10, %ymm1, %ymm1
	.loc 1 1177 49
	vpxor	2816(%rsp), %ymm1, %ymm1
	.loc 1 1177 66
	vpandn	%ymm6, %ymm1, %ymm1
	.loc 1 1178 2
	vmovdqu	4128(%rsp), %ymm5
	.loc 1 1178 16
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 1178 31
	vpand	%ymm9, %ymm1, %ymm1
	.loc 1 1178 45
	vpxor	2336(%rsp), %ymm1, %ymm1
	.loc 1 1178 62
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1179 2
	vpand	4448(%rsp), %ymm1, %ymm1
	.loc 1 1179 20
	vmovdqu	864(%rsp), %ymm5
	.loc 1 1179 33
	vpxor	%ymm5, %ymm1, %ymm1
	.loc 1 1179 48
	vmovdqu	%ymm1, 3968(%rsp)
	.loc 1 1179 61
	vmovdqu	3008(%rsp), %ymm1
	.loc 1 1179 73
	vpand	%ymm1, %ymm3, %ymm2
	.loc 1 1180 2
	vpxor	2752(%rsp), %ymm2, %ymm2
	.loc 1 1180 19
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1180 34
	vpxor	1664(%rsp), %ymm2, %ymm2
	.loc 1 1180 51
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1180 77
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1181 2
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1181 17
	vpxor	3648(%rsp), %ymm2, %ymm2
	.loc 1 1181 35
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1181 61
	vpxor	3488(%rsp), %ymm2, %ymm2
	.loc 1 1182 2
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1182 29
	vpxor	2720(%rsp), %ymm2, %ymm2
	.loc 1 1182 46
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1182 60
	vpxor	3168(%rsp), %ymm2, %ymm2
	.loc 1 1182 77
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1183 2
	vpxor	1376(%rsp), %ymm2, %ymm2
	.loc 1 1183 19
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1183 33
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1183 48
	vpand	%ymm4, %ymm2, %ymm2
	.loc 1 1183 63
	vmovdqu	2656(%rsp), %ymm5
	.loc 1 1183 76
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1184 2
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1184 29
	vpxor	3040(%rsp), %ymm2, %ymm2
	.loc 1 1184 46
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1184 60
	vpxor	1504(%rsp), %ymm2, %ymm2
	.loc 1 1184 77
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1185 2
	vpxor	4384(%rsp), %ymm2, %ymm2
	.loc 1 1185 20
	vmovdqu	4512(%rsp), %ymm1
	.loc 1 1185 33
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1185 47
	vpxor	352(%rsp), %ymm2, %ymm2
	.loc 1 1185 64
	vpandn	4448(%rsp), %ymm2, %ymm2
	.loc 1 1186 2
	vpxor	4128(%rsp), %ymm2, %ymm2
	.loc 1 1186 20
	vmovdqu	%ymm2, 4928(%rsp)
	.loc 1 1186 33
	vmovdqu	4128(%rsp), %ymm2
	.loc 1 1186 46
	vpand	%ymm2, %ymm3, %ymm3
	.loc 1 1186 60
	vpxor	2176(%rsp), %ymm3, %ymm3
	.loc 1 1187 2
	vpandn	%ymm14, %ymm3, %ymm3
	.loc 1 1187 29
	vpxor	2592(%rsp), %ymm3, %ymm3
	.loc 1 1187 46
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1187 72
	vpxor	3456(%rsp), %ymm3, %ymm3
	.loc 1 1188 2
	vpand	%ymm8, %ymm3, %ymm3
	.loc 1 1188 17
	vpxor	4320(%rsp), %ymm3, %ymm3
	.loc 1 1188 35
	vpandn	%ymm15, %ymm3, %ymm3
	.loc 1 1188 61
	vpxor	3200(%rsp), %ymm3, %ymm3
	.loc 1 1189 2
	vpandn	%ymm13, %ymm3, %ymm3
	.loc 1 1189 29
	vpxor	352(%rsp), %ymm3, %ymm3
	.loc 1 1189 46
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1189 72
	vmovdqu	832(%rsp), %ymm12
	.loc 1 1189 84
	vpxor	%ymm12, %ymm3, %ymm3
	.loc 1 1190 2
	vpand	%ymm11, %ymm3, %ymm3
	.loc 1 1190 16
	vpxor	2272(%rsp), %ymm3, %ymm3
	.loc 1 1190 33
	vpandn	%ymm0, %ymm3, %ymm3
	.loc 1 1190 59
	vpxor	3904(%rsp), %ymm3, %ymm3
	.loc 1 1191 2
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1191 29
	vpxor	3200(%rsp), %ymm3, %ymm3
	.loc 1 1191 47
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1191 74
	vpxor	%ymm12, %ymm3, %ymm3
	.loc 1 1192 2
	vpand	%ymm6, %ymm3, %ymm3
	.loc 1 1192 16
	vpxor	%ymm12, %ymm3, %ymm3
	.loc 1 1192 30
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1192 56
	vmovdqu	2880(%rsp), %ymm12
	.loc 1 1192 68
	vpxor	%ymm12, %ymm3, %ymm3
	.loc 1 1192 82
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1193 2
	vpxor	1920(%rsp), %ymm3, %ymm3
	.loc 1 1193 19
	vmovdqu	4448(%rsp), %ymm12
	.loc 1 1193 32
	vpandn	%ymm12, %ymm3, %ymm3
	.loc 1 1193 58
	vpxor	1472(%rsp), %ymm3, %ymm3
	.loc 1 1193 75
	vmovdqu	%ymm3, 4960(%rsp)
	.loc 1 1193 88
	vmovdqu	1088(%rsp), %ymm3
	.loc 1 1194 2
	vpandn	%ymm14, %ymm3, %ymm12
	.loc 1 1194 29
	vpxor	3552(%rsp), %ymm12, %ymm12
	.loc 1 1194 47
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1194 73
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1195 2
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1195 29
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 1195 43
	vpandn	%ymm15, %ymm12, %ymm12
	.loc 1 1195 69
	vmovdqu	3232(%rsp), %ymm5
	.loc 1 1195 83
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1196 2
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1196 17
	vpxor	1728(%rsp), %ymm12, %ymm12
	.loc 1 1196 34
	vmovdqu	64(%rsp), %ymm3
	.loc 1 1196 45
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 1196 59
	vpxor	2464(%rsp), %ymm12, %ymm12
	.loc 1 1197 2
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1197 28
	vmovdqu	3296(%rsp), %ymm2
	.loc 1 1197 41
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 1197 55
	vpandn	%ymm0, %ymm12, %ymm12
	.loc 1 1197 81
	vpxor	2848(%rsp), %ymm12, %ymm12
	.loc 1 1198 2
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1198 29
	vpxor	4096(%rsp), %ymm12, %ymm12
	.loc 1 1198 47
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 1198 74
	vpxor	2592(%rsp), %ymm12, %ymm12
	.loc 1 1199 2
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1199 28
	vpxor	2400(%rsp), %ymm12, %ymm12
	.loc 1 1199 45
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1199 59
	vmovdqu	3424(%rsp), %ymm2
	.loc 1 1199 72
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 1199 86
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1200 2
	vpxor	1440(%rsp), %ymm12, %ymm12
	.loc 1 1200 19
	vmovdqu	4448(%rsp), %ymm5
	.loc 1 1200 33
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1200 60
	vpxor	2784(%rsp), %ymm12, %ymm12
	.loc 1 1200 77
	vmovdqu	%ymm12, 4992(%rsp)
	.loc 1 1201 2
	vmovdqu	1856(%rsp), %ymm12
	.loc 1 1201 14
	vpand	%ymm12, %ymm14, %ymm5
	.loc 1 1201 30
	vmovdqu	3840(%rsp), %ymm12
	.loc 1 1201 43
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1201 59
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1202 2
	vpxor	2912(%rsp), %ymm5, %ymm5
	.loc 1 1202 21
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1202 50
	vpxor	1600(%rsp), %ymm5, %ymm5
	.loc 1 1202 69
	vpandn	%ymm15, %ymm5, %ymm5
	.loc 1 1203 2
	vpxor	1920(%rsp), %ymm5, %ymm5
	.loc 1 1203 21
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 1203 50
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1203 66
	vpandn	%ymm3, %ymm5, %ymm5
	.loc 1 1204 2
	vpxor	2304(%rsp), %ymm5, %ymm5
	.loc 1 1204 21
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1204 37
	vpxor	1632(%rsp), %ymm5, %ymm5
	.loc 1 1204 56
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1204 72
	vpxor	2176(%rsp), %ymm5, %ymm5
	.loc 1 1205 2
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1205 19
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1205 35
	vpandn	%ymm10, %ymm5, %ymm5
	.loc 1 1205 64
	vpxor	4352(%rsp), %ymm5, %ymm5
	.loc 1 1205 84
	vpand	%ymm6, %ymm5, %ymm5
	.loc 1 1206 2
	vpxor	4256(%rsp), %ymm5, %ymm5
	.loc 1 1206 22
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1206 50
	vpxor	416(%rsp), %ymm5, %ymm5
	.loc 1 1206 69
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1207 2
	vpxor	4320(%rsp), %ymm5, %ymm5
	.loc 1 1207 22
	vpandn	4448(%rsp), %ymm5, %ymm5
	.loc 1 1207 54
	vpxor	768(%rsp), %ymm5, %ymm5
	.loc 1 1207 73
	vmovdqu	%ymm5, 5024(%rsp)
	.loc 1 1208 2
	vpandn	%ymm14, %ymm12, %ymm5
	.loc 1 1208 30
	vpxor	1216(%rsp), %ymm5, %ymm5
	.loc 1 1208 49
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1208 77
	vpxor	1568(%rsp), %ymm5, %ymm5
	.loc 1 1209 2
	vpand	%ymm8, %ymm5, %ymm5
	.loc 1 1209 19
	vpxor	1728(%rsp), %ymm5, %ymm5
	.loc 1 1209 38
	vpand	%ymm15, %ymm5, %ymm5
	.loc 1 1209 54
	vpxor	2368(%rsp), %ymm5, %ymm5
	.loc 1 1210 2
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 1210 31
	vpxor	2496(%rsp), %ymm5, %ymm5
	.loc 1 1210 50
	vpandn	%ymm3, %ymm5, %ymm5
	.loc 1 1210 78
	vmovdqu	3936(%rsp), %ymm12
	.loc 1 1211 2
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1211 18
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1211 34
	vpxor	4288(%rsp), %ymm5, %ymm5
	.loc 1 1211 54
	vpand	%ymm0, %ymm5, %ymm5
	.loc 1 1211 70
	vpxor	3744(%rsp), %ymm5, %ymm5
	.loc 1 1212 2
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1212 19
	vpxor	%ymm2, %ymm5, %ymm5
	.loc 1 1212 35
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1212 52
	vpxor	2976(%rsp), %ymm5, %ymm5
	.loc 1 1212 71
	vpand	%ymm6, %ymm5, %ymm5
	.loc 1 1213 2
	vpxor	2208(%rsp), %ymm5, %ymm5
	.loc 1 1213 21
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1213 49
	vpxor	3360(%rsp), %ymm5, %ymm5
	.loc 1 1213 69
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1214 2
	vpxor	4192(%rsp), %ymm5, %ymm5
	.loc 1 1214 22
	vmovdqu	4448(%rsp), %ymm2
	.loc 1 1214 35
	vpand	%ymm2, %ymm5, %ymm5
	.loc 1 1214 51
	vpxor	3328(%rsp), %ymm5, %ymm5
	.loc 1 1214 71
	vmovdqu	%ymm5, 5056(%rsp)
	.loc 1 1214 85
	vmovdqu	3808(%rsp), %ymm5
	.loc 1 1215 2
	vpandn	%ymm14, %ymm5, %ymm2
	.loc 1 1215 30
	vpxor	736(%rsp), %ymm2, %ymm2
	.loc 1 1215 47
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1215 61
	vpxor	1984(%rsp), %ymm2, %ymm2
	.loc 1 1215 78
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1216 2
	vpxor	4256(%rsp), %ymm2, %ymm2
	.loc 1 1216 20
	vpand	%ymm15, %ymm2, %ymm2
	.loc 1 1216 34
	vpxor	3232(%rsp), %ymm2, %ymm2
	.loc 1 1216 52
	vpandn	%ymm13, %ymm2, %ymm2
	.loc 1 1216 79
	vpxor	%ymm12, %ymm2, %ymm2
	.loc 1 1217 2
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1217 28
	vpxor	32(%rsp), %ymm2, %ymm2
	.loc 1 1217 44
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1217 70
	vpxor	3520(%rsp), %ymm2, %ymm2
	.loc 1 1218 2
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1218 28
	vpxor	1280(%rsp), %ymm2, %ymm2
	.loc 1 1218 45
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1218 72
	vpxor	1216(%rsp), %ymm2, %ymm2
	.loc 1 1219 2
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1219 17
	vpxor	32(%rsp), %ymm2, %ymm2
	.loc 1 1219 33
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1219 47
	vpxor	1440(%rsp), %ymm2, %ymm2
	.loc 1 1219 64
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1219 78
	vpxor	2464(%rsp), %ymm2, %ymm2
	.loc 1 1220 2
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1220 28
	vpxor	1760(%rsp), %ymm2, %ymm2
	.loc 1 1220 45
	vpandn	4448(%rsp), %ymm2, %ymm2
	.loc 1 1220 75
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1221 2
	vmovdqu	%ymm2, 5088(%rsp)
	.loc 1 1221 15
	vmovdqu	608(%rsp), %ymm2
	.loc 1 1221 27
	vpandn	%ymm14, %ymm2, %ymm12
	.loc 1 1221 54
	vpxor	2784(%rsp), %ymm12, %ymm12
	.loc 1 1221 71
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1222 2
	vpxor	2080(%rsp), %ymm12, %ymm12
	.loc 1 1222 19
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1222 46
	vpxor	2816(%rsp), %ymm12, %ymm12
	.loc 1 1222 63
	vpand	%ymm15, %ymm12, %ymm12
	.loc 1 1222 77
	vpxor	3264(%rsp), %ymm12, %ymm12
	.loc 1 1223 2
	vpandn	%ymm13, %ymm12, %ymm12
	.loc 1 1223 29
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 1223 43
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1223 69
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 1224 2
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1224 28
	vpxor	3328(%rsp), %ymm12, %ymm12
	.loc 1 1224 46
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1224 60
	vpxor	2944(%rsp), %ymm12, %ymm12
	.loc 1 1225 2
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1225 29
	vpxor	2784(%rsp), %ymm12, %ymm12
	.loc 1 1225 46
	vpand	%ymm10, %ymm12, %ymm12
	.loc 1 1225 61
	vpxor	2432(%rsp), %ymm12, %ymm12
	.loc 1 1226 2
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1226 28
	vmovdqu	2720(%rsp), %ymm2
	.loc 1 1226 40
	vpxor	%ymm2, %ymm12, %ymm12
	.loc 1 1226 54
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1226 68
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1227 2
	vpxor	1536(%rsp), %ymm12, %ymm12
	.loc 1 1227 19
	vmovdqu	4448(%rsp), %ymm2
	.loc 1 1227 32
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1227 46
	vpxor	928(%rsp), %ymm12, %ymm12
	.loc 1 1227 63
	vmovdqu	%ymm12, 3328(%rsp)
	.loc 1 1227 76
	vmovdqu	2304(%rsp), %ymm12
	.loc 1 1228 2
	vpand	%ymm12, %ymm14, %ymm2
	.loc 1 1228 17
	vpxor	1664(%rsp), %ymm2, %ymm2
	.loc 1 1228 34
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1228 60
	vpxor	1856(%rsp), %ymm2, %ymm2
	.loc 1 1229 2
	vpandn	%ymm8, %ymm2, %ymm2
	.loc 1 1229 29
	vpxor	(%rsp), %ymm2, %ymm2
	.loc 1 1229 45
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1229 71
	vpxor	3232(%rsp), %ymm2, %ymm2
	.loc 1 1230 2
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1230 17
	vpxor	3360(%rsp), %ymm2, %ymm2
	.loc 1 1230 35
	vpand	%ymm3, %ymm2, %ymm2
	.loc 1 1230 49
	vpxor	3872(%rsp), %ymm2, %ymm2
	.loc 1 1230 67
	vpand	%ymm11, %ymm2, %ymm2
	.loc 1 1230 81
	vpxor	3488(%rsp), %ymm2, %ymm2
	.loc 1 1231 2
	vpand	%ymm0, %ymm2, %ymm2
	.loc 1 1231 16
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1231 31
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1231 58
	vmovdqu	3072(%rsp), %ymm5
	.loc 1 1231 71
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1231 86
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1232 2
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1232 17
	vpandn	%ymm6, %ymm2, %ymm2
	.loc 1 1232 43
	vpxor	%ymm12, %ymm2, %ymm2
	.loc 1 1232 57
	vpandn	%ymm9, %ymm2, %ymm2
	.loc 1 1232 83
	vmovdqu	1696(%rsp), %ymm12
	.loc 1 1233 2
	vpxor	%ymm12, %ymm2, %ymm2
	.loc 1 1233 16
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1233 42
	vmovdqu	3936(%rsp), %ymm5
	.loc 1 1233 56
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1233 71
	vmovdqu	4448(%rsp), %ymm12
	.loc 1 1233 84
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1234 2
	vpxor	960(%rsp), %ymm2, %ymm2
	.loc 1 1234 19
	vmovdqu	%ymm2, 5120(%rsp)
	.loc 1 1234 32
	vmovdqu	2880(%rsp), %ymm2
	.loc 1 1234 44
	vpand	%ymm2, %ymm14, %ymm12
	.loc 1 1234 59
	vpxor	3424(%rsp), %ymm12, %ymm12
	.loc 1 1235 2
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1235 28
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1235 43
	vpand	%ymm8, %ymm12, %ymm12
	.loc 1 1235 58
	vpxor	384(%rsp), %ymm12, %ymm12
	.loc 1 1235 75
	vpand	%ymm15, %ymm12, %ymm12
	.loc 1 1236 2
	vpxor	2592(%rsp), %ymm12, %ymm12
	.loc 1 1236 19
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1236 34
	vpxor	3008(%rsp), %ymm12, %ymm12
	.loc 1 1236 51
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 1236 65
	vpxor	32(%rsp), %ymm12, %ymm12
	.loc 1 1237 2
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1237 28
	vpxor	2080(%rsp), %ymm12, %ymm12
	.loc 1 1237 45
	vpand	%ymm0, %ymm12, %ymm12
	.loc 1 1237 59
	vpxor	1056(%rsp), %ymm12, %ymm12
	.loc 1 1237 76
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 1238 2
	vpxor	1568(%rsp), %ymm12, %ymm12
	.loc 1 1238 19
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 1238 46
	vpxor	704(%rsp), %ymm12, %ymm12
	.loc 1 1238 63
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1239 2
	vpxor	1280(%rsp), %ymm12, %ymm12
	.loc 1 1239 19
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1239 45
	vmovdqu	4160(%rsp), %ymm5
	.loc 1 1239 59
	vpxor	%ymm5, %ymm12, %ymm12
	.loc 1 1239 74
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1240 2
	vpxor	32(%rsp), %ymm12, %ymm12
	.loc 1 1240 18
	vmovdqu	4448(%rsp), %ymm5
	.loc 1 1240 32
	vpand	%ymm5, %ymm12, %ymm12
	.loc 1 1240 47
	vpxor	3424(%rsp), %ymm12, %ymm12
	.loc 1 1240 65
	vmovdqu	%ymm12, 5152(%rsp)
	.loc 1 1240 78
	vmovdqu	2560(%rsp), %ymm12
	.loc 1 1241 2
	vpandn	%ymm14, %ymm12, %ymm2
	.loc 1 1241 29
	vpxor	1504(%rsp), %ymm2, %ymm2
	.loc 1 1241 46
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1241 72
	vmovdqu	2336(%rsp), %ymm12
	.loc 1 1241 84
	vpxor	%ymm12, %ymm2, %ymm2
	.loc 1 1242 2
	vpand	%ymm8, %ymm2, %ymm2
	.loc 1 1242 17
	vpxor	3392(%rsp), %ymm2, %ymm2
	.loc 1 1242 35
	vpandn	%ymm15, %ymm2, %ymm2
	.loc 1 1242 61
	vpxor	3232(%rsp), %ymm2, %ymm2
	.loc 1 1242 79
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1243 2
	vpxor	2912(%rsp), %ymm2, %ymm2
	.loc 1 1243 19
	vpandn	%ymm3, %ymm2, %ymm2
	.loc 1 1243 45
	vpxor	3456(%rsp), %ymm2, %ymm2
	.loc 1 1243 63
	vpandn	%ymm11, %ymm2, %ymm2
	.loc 1 1244 2
	vpxor	4320(%rsp), %ymm2, %ymm2
	.loc 1 1244 20
	vpandn	%ymm0, %ymm2, %ymm2
	.loc 1 1244 46
	vpxor	3296(%rsp), %ymm2, %ymm2
	.loc 1 1244 64
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1245 2
	vpxor	1920(%rsp), %ymm2, %ymm2
	.loc 1 1245 19
	vpand	%ymm10, %ymm2, %ymm2
	.loc 1 1245 34
	vpxor	2016(%rsp), %ymm2, %ymm2
	.loc 1 1245 51
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1245 65
	vpxor	1504(%rsp), %ymm2, %ymm2
	.loc 1 1245 82
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1246 2
	vpxor	3840(%rsp), %ymm2, %ymm2
	.loc 1 1246 20
	vpand	%ymm1, %ymm2, %ymm2
	.loc 1 1246 34
	vpxor	3104(%rsp), %ymm2, %ymm2
	.loc 1 1246 51
	vpand	%ymm5, %ymm2, %ymm2
	.loc 1 1246 66
	vpxor	1408(%rsp), %ymm2, %ymm2
	.loc 1 1246 83
	vmovdqu	%ymm2, 5184(%rsp)
	.loc 1 1247 2
	vmovdqu	4288(%rsp), %ymm2
	.loc 1 1247 15
	vmovdqu	%ymm14, 5216(%rsp)
	.loc 1 1247 29
	vpandn	%ymm7, %ymm2, %ymm14
	.loc 1 1247 56
	vpxor	2272(%rsp), %ymm14, %ymm14
	.loc 1 1247 75
	vpand	%ymm8, %ymm14, %ymm14
	.loc 1 1248 2
	vpxor	2880(%rsp), %ymm14, %ymm14
	.loc 1 1248 21
	vpandn	%ymm15, %ymm14, %ymm14
	.loc 1 1248 49
	vpxor	3296(%rsp), %ymm14, %ymm14
	.loc 1 1248 69
	vpand	%ymm13, %ymm14, %ymm14
	.loc 1 1249 2
	vpxor	3264(%rsp), %ymm14, %ymm14
	.loc 1 1249 22
	vpand	%ymm3, %ymm14, %ymm14
	.loc 1 1249 38
	vpxor	2880(%rsp), %ymm14, %ymm14
	.loc 1 1249 57
	vpand	%ymm11, %ymm14, %ymm14
	.loc 1 1249 73
	vpxor	1920(%rsp), %ymm14, %ymm14
	.loc 1 1250 2
	vpandn	%ymm0, %ymm14, %ymm14
	.loc 1 1250 30
	vmovdqu	2848(%rsp), %ymm0
	.loc 1 1250 42
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1250 58
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1250 75
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1251 2
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 1251 19
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1251 35
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 1251 51
	vpxor	1152(%rsp), %ymm14, %ymm14
	.loc 1 1251 70
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1252 2
	vpxor	4384(%rsp), %ymm14, %ymm14
	.loc 1 1252 22
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1252 38
	vpxor	3168(%rsp), %ymm14, %ymm14
	.loc 1 1252 57
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 1252 74
	vpxor	3264(%rsp), %ymm14, %ymm14
	.loc 1 1253 2
	vmovdqu	%ymm14, 5248(%rsp)
	.loc 1 1253 16
	vpand	5216(%rsp), %ymm12, %ymm14
	.loc 1 1253 35
	vpxor	2496(%rsp), %ymm14, %ymm14
	.loc 1 1253 54
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 1253 70
	vpxor	4384(%rsp), %ymm14, %ymm14
	.loc 1 1254 2
	vpandn	%ymm8, %ymm14, %ymm14
	.loc 1 1254 31
	vmovdqu	4064(%rsp), %ymm12
	.loc 1 1254 44
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1254 60
	vpand	%ymm15, %ymm14, %ymm14
	.loc 1 1254 76
	vpxor	2688(%rsp), %ymm14, %ymm14
	.loc 1 1255 2
	vpandn	%ymm13, %ymm14, %ymm14
	.loc 1 1255 31
	vpxor	3040(%rsp), %ymm14, %ymm14
	.loc 1 1255 50
	vpand	%ymm3, %ymm14, %ymm14
	.loc 1 1255 66
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 1255 82
	vpand	%ymm11, %ymm14, %ymm14
	.loc 1 1256 2
	vmovdqu	1184(%rsp), %ymm2
	.loc 1 1256 14
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 1256 30
	vmovdqu	1120(%rsp), %ymm2
	.loc 1 1256 42
	vpand	%ymm2, %ymm14, %ymm14
	.loc 1 1256 58
	vpxor	1888(%rsp), %ymm14, %ymm14
	.loc 1 1257 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1257 31
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1257 47
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 1257 64
	vpxor	1792(%rsp), %ymm14, %ymm14
	.loc 1 1258 2
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 1258 30
	vpxor	1024(%rsp), %ymm14, %ymm14
	.loc 1 1258 49
	vpand	%ymm9, %ymm14, %ymm14
	.loc 1 1258 65
	vpxor	512(%rsp), %ymm14, %ymm14
	.loc 1 1258 84
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1259 2
	vpxor	352(%rsp), %ymm14, %ymm14
	.loc 1 1259 21
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 1259 38
	vmovdqu	480(%rsp), %ymm0
	.loc 1 1259 50
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1259 66
	vmovdqu	%ymm14, 5216(%rsp)
	.loc 1 1259 80
	vmovdqu	2752(%rsp), %ymm14
	.loc 1 1260 2
	vpand	%ymm14, %ymm7, %ymm12
	.loc 1 1260 17
	vmovdqu	1312(%rsp), %ymm14
	.loc 1 1260 30
	vpxor	%ymm14, %ymm12, %ymm12
	.loc 1 1260 45
	vpand	%ymm8, %ymm12, %ymm12
	.loc 1 1260 60
	vpxor	3648(%rsp), %ymm12, %ymm12
	.loc 1 1260 78
	vpand	%ymm15, %ymm12, %ymm12
	.loc 1 1261 2
	vpxor	4160(%rsp), %ymm12, %ymm12
	.loc 1 1261 20
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1261 35
	vpxor	3904(%rsp), %ymm12, %ymm12
	.loc 1 1261 53
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1261 79
	vpxor	3200(%rsp), %ymm12, %ymm12
	.loc 1 1262 2
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1262 16
	vpxor	3648(%rsp), %ymm12, %ymm12
	.loc 1 1262 34
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1262 48
	vpxor	3264(%rsp), %ymm12, %ymm12
	.loc 1 1262 66
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1263 2
	vpxor	672(%rsp), %ymm12, %ymm12
	.loc 1 1263 19
	vpand	%ymm10, %ymm12, %ymm12
	.loc 1 1263 34
	vpxor	3392(%rsp), %ymm12, %ymm12
	.loc 1 1263 52
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1263 78
	vpxor	1152(%rsp), %ymm12, %ymm12
	.loc 1 1264 2
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1264 16
	vpxor	4224(%rsp), %ymm12, %ymm12
	.loc 1 1264 34
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1264 48
	vpxor	4160(%rsp), %ymm12, %ymm12
	.loc 1 1264 66
	vpand	%ymm5, %ymm12, %ymm12
	.loc 1 1264 81
	vpxor	4032(%rsp), %ymm12, %ymm12
	.loc 1 1265 2
	vmovdqu	%ymm12, 5280(%rsp)
	.loc 1 1265 15
	vmovdqu	1344(%rsp), %ymm12
	.loc 1 1265 27
	vpandn	%ymm7, %ymm12, %ymm14
	.loc 1 1265 54
	vmovdqu	3296(%rsp), %ymm12
	.loc 1 1265 67
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1265 83
	vpand	%ymm8, %ymm14, %ymm14
	.loc 1 1266 2
	vmovdqu	2240(%rsp), %ymm12
	.loc 1 1266 14
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1266 30
	vpand	%ymm15, %ymm14, %ymm14
	.loc 1 1266 46
	vpxor	1056(%rsp), %ymm14, %ymm14
	.loc 1 1266 65
	vpand	%ymm13, %ymm14, %ymm14
	.loc 1 1267 2
	vpxor	4000(%rsp), %ymm14, %ymm14
	.loc 1 1267 22
	vpandn	%ymm3, %ymm14, %ymm14
	.loc 1 1267 50
	vpxor	3424(%rsp), %ymm14, %ymm14
	.loc 1 1267 70
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 1268 2
	vpxor	2720(%rsp), %ymm14, %ymm14
	.loc 1 1268 21
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 1268 49
	vpxor	2624(%rsp), %ymm14, %ymm14
	.loc 1 1268 68
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1269 2
	vpxor	1152(%rsp), %ymm14, %ymm14
	.loc 1 1269 21
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 1269 38
	vpxor	4320(%rsp), %ymm14, %ymm14
	.loc 1 1269 58
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 1270 2
	vpxor	800(%rsp), %ymm14, %ymm14
	.loc 1 1270 21
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1270 49
	vpxor	4128(%rsp), %ymm14, %ymm14
	.loc 1 1270 69
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1271 2
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1271 18
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 1271 35
	vpxor	640(%rsp), %ymm14, %ymm14
	.loc 1 1271 54
	vmovdqu	%ymm14, 3424(%rsp)
	.loc 1 1271 68
	vmovdqu	1088(%rsp), %ymm14
	.loc 1 1272 2
	vpandn	%ymm7, %ymm14, %ymm12
	.loc 1 1272 29
	vpxor	2656(%rsp), %ymm12, %ymm12
	.loc 1 1272 46
	vpandn	%ymm8, %ymm12, %ymm12
	.loc 1 1272 73
	vpxor	1312(%rsp), %ymm12, %ymm12
	.loc 1 1273 2
	vpand	%ymm15, %ymm12, %ymm12
	.loc 1 1273 16
	vpxor	1312(%rsp), %ymm12, %ymm12
	.loc 1 1273 33
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1273 48
	vpxor	4256(%rsp), %ymm12, %ymm12
	.loc 1 1273 66
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1274 2
	vpxor	1408(%rsp), %ymm12, %ymm12
	.loc 1 1274 19
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1274 33
	vpxor	3616(%rsp), %ymm12, %ymm12
	.loc 1 1274 51
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1274 65
	vpxor	4064(%rsp), %ymm12, %ymm12
	.loc 1 1275 2
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1275 29
	vpxor	2592(%rsp), %ymm12, %ymm12
	.loc 1 1275 46
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 1275 73
	vpxor	3936(%rsp), %ymm12, %ymm12
	.loc 1 1276 2
	vpand	%ymm6, %ymm12, %ymm12
	.loc 1 1276 16
	vpxor	512(%rsp), %ymm12, %ymm12
	.loc 1 1276 33
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1276 59
	vpxor	2080(%rsp), %ymm12, %ymm12
	.loc 1 1276 76
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1277 2
	vpxor	448(%rsp), %ymm12, %ymm12
	.loc 1 1277 19
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1277 46
	vpxor	4192(%rsp), %ymm12, %ymm12
	.loc 1 1277 64
	vmovdqu	%ymm12, 512(%rsp)
	.loc 1 1277 76
	vmovdqu	2208(%rsp), %ymm12
	.loc 1 1278 2
	vpandn	%ymm7, %ymm12, %ymm14
	.loc 1 1278 29
	vmovdqu	1696(%rsp), %ymm12
	.loc 1 1278 41
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1278 57
	vpandn	%ymm8, %ymm14, %ymm14
	.loc 1 1279 2
	vpxor	1376(%rsp), %ymm14, %ymm14
	.loc 1 1279 21
	vpand	%ymm15, %ymm14, %ymm14
	.loc 1 1279 37
	vpxor	3104(%rsp), %ymm14, %ymm14
	.loc 1 1279 56
	vpandn	%ymm13, %ymm14, %ymm14
	.loc 1 1280 2
	vpxor	3552(%rsp), %ymm14, %ymm14
	.loc 1 1280 22
	vpand	%ymm3, %ymm14, %ymm14
	.loc 1 1280 38
	vpxor	896(%rsp), %ymm14, %ymm14
	.loc 1 1280 57
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 1281 2
	vpxor	4192(%rsp), %ymm14, %ymm14
	.loc 1 1281 22
	vpand	%ymm2, %ymm14, %ymm14
	.loc 1 1281 38
	vmovdqu	1184(%rsp), %ymm12
	.loc 1 1281 50
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1281 66
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1282 2
	vpxor	3520(%rsp), %ymm14, %ymm14
	.loc 1 1282 22
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 1282 39
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1282 55
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 1282 71
	vpxor	3232(%rsp), %ymm14, %ymm14
	.loc 1 1283 2
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1283 30
	vpxor	3360(%rsp), %ymm14, %ymm14
	.loc 1 1283 50
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1283 78
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1284 2
	vpandn	%ymm5, %ymm14, %ymm14
	.loc 1 1284 31
	vpxor	1760(%rsp), %ymm14, %ymm14
	.loc 1 1284 50
	vmovdqu	%ymm14, 3616(%rsp)
	.loc 1 1284 64
	vmovdqu	384(%rsp), %ymm14
	.loc 1 1285 2
	vpandn	%ymm7, %ymm14, %ymm0
	.loc 1 1285 29
	vpxor	4064(%rsp), %ymm0, %ymm0
	.loc 1 1285 47
	vpand	%ymm8, %ymm0, %ymm0
	.loc 1 1285 62
	vpxor	1536(%rsp), %ymm0, %ymm0
	.loc 1 1286 2
	vpandn	%ymm15, %ymm0, %ymm0
	.loc 1 1286 28
	vpxor	4256(%rsp), %ymm0, %ymm0
	.loc 1 1286 46
	vpand	%ymm13, %ymm0, %ymm0
	.loc 1 1286 61
	vpxor	800(%rsp), %ymm0, %ymm0
	.loc 1 1286 78
	vpand	%ymm3, %ymm0, %ymm0
	.loc 1 1287 2
	vpxor	4096(%rsp), %ymm0, %ymm0
	.loc 1 1287 20
	vpand	%ymm11, %ymm0, %ymm0
	.loc 1 1287 34
	vpxor	1280(%rsp), %ymm0, %ymm0
	.loc 1 1287 51
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1287 77
	vpxor	2528(%rsp), %ymm0, %ymm0
	.loc 1 1288 2
	vpand	%ymm4, %ymm0, %ymm0
	.loc 1 1288 17
	vpxor	3648(%rsp), %ymm0, %ymm0
	.loc 1 1288 35
	vpand	%ymm10, %ymm0, %ymm0
	.loc 1 1288 50
	vpxor	2688(%rsp), %ymm0, %ymm0
	.loc 1 1288 67
	vpand	%ymm6, %ymm0, %ymm0
	.loc 1 1288 81
	vpxor	1088(%rsp), %ymm0, %ymm0
	.loc 1 1289 2
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1289 28
	vpxor	2336(%rsp), %ymm0, %ymm0
	.loc 1 1289 45
	vpandn	%ymm1, %ymm0, %ymm0
	.loc 1 1289 71
	vpxor	2368(%rsp), %ymm0, %ymm0
	.loc 1 1290 2
	vpandn	%ymm5, %ymm0, %ymm0
	.loc 1 1290 29
	vpxor	2912(%rsp), %ymm0, %ymm0
	.loc 1 1290 46
	vmovdqu	%ymm0, 4064(%rsp)
	.loc 1 1290 59
	vmovdqu	768(%rsp), %ymm0
	.loc 1 1290 71
	vpandn	%ymm7, %ymm0, %ymm14
	.loc 1 1291 2
	vpxor	2400(%rsp), %ymm14, %ymm14
	.loc 1 1291 21
	vpand	%ymm8, %ymm14, %ymm14
	.loc 1 1291 38
	vpxor	3136(%rsp), %ymm14, %ymm14
	.loc 1 1291 57
	vpand	%ymm15, %ymm14, %ymm14
	.loc 1 1291 73
	vpxor	3456(%rsp), %ymm14, %ymm14
	.loc 1 1292 2
	vpand	%ymm13, %ymm14, %ymm14
	.loc 1 1292 19
	vpxor	416(%rsp), %ymm14, %ymm14
	.loc 1 1292 38
	vpand	%ymm3, %ymm14, %ymm14
	.loc 1 1292 54
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1292 70
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 1293 2
	vpxor	2464(%rsp), %ymm14, %ymm14
	.loc 1 1293 21
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 1293 49
	vpxor	3168(%rsp), %ymm14, %ymm14
	.loc 1 1293 68
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1294 2
	vmovdqu	3072(%rsp), %ymm12
	.loc 1 1294 14
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1294 30
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1294 59
	vpxor	2848(%rsp), %ymm14, %ymm14
	.loc 1 1294 78
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 1295 2
	vpxor	1856(%rsp), %ymm14, %ymm14
	.loc 1 1295 21
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1295 49
	vpxor	3104(%rsp), %ymm14, %ymm14
	.loc 1 1295 68
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1296 2
	vpxor	896(%rsp), %ymm14, %ymm14
	.loc 1 1296 21
	vpandn	%ymm5, %ymm14, %ymm14
	.loc 1 1296 50
	vpxor	3552(%rsp), %ymm14, %ymm14
	.loc 1 1296 70
	vmovdqu	%ymm14, 3552(%rsp)
	.loc 1 1296 84
	vmovdqu	2144(%rsp), %ymm14
	.loc 1 1297 2
	vpand	%ymm14, %ymm7, %ymm7
	.loc 1 1297 17
	vpxor	2240(%rsp), %ymm7, %ymm7
	.loc 1 1297 34
	vpandn	%ymm8, %ymm7, %ymm7
	.loc 1 1297 61
	vpxor	3648(%rsp), %ymm7, %ymm7
	.loc 1 1297 79
	vpand	%ymm15, %ymm7, %ymm7
	.loc 1 1298 2
	vpxor	3776(%rsp), %ymm7, %ymm7
	.loc 1 1298 20
	vpand	%ymm13, %ymm7, %ymm7
	.loc 1 1298 35
	vpxor	3456(%rsp), %ymm7, %ymm7
	.loc 1 1298 53
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 1298 67
	vpxor	2048(%rsp), %ymm7, %ymm7
	.loc 1 1299 2
	vpandn	%ymm11, %ymm7, %ymm7
	.loc 1 1299 28
	vpand	%ymm2, %ymm7, %ymm7
	.loc 1 1299 42
	vpxor	2016(%rsp), %ymm7, %ymm7
	.loc 1 1299 59
	vpand	%ymm4, %ymm7, %ymm7
	.loc 1 1299 74
	vpxor	1312(%rsp), %ymm7, %ymm7
	.loc 1 1300 2
	vpand	%ymm10, %ymm7, %ymm7
	.loc 1 1300 17
	vpxor	2496(%rsp), %ymm7, %ymm7
	.loc 1 1300 34
	vpandn	%ymm6, %ymm7, %ymm7
	.loc 1 1300 60
	vmovdqu	1664(%rsp), %ymm14
	.loc 1 1300 73
	vpxor	%ymm14, %ymm7, %ymm7
	.loc 1 1301 2
	vpandn	%ymm9, %ymm7, %ymm7
	.loc 1 1301 28
	vpxor	2720(%rsp), %ymm7, %ymm7
	.loc 1 1301 45
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 1301 71
	vpxor	3808(%rsp), %ymm7, %ymm7
	.loc 1 1302 2
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 1302 29
	vpxor	4352(%rsp), %ymm7, %ymm7
	.loc 1 1302 47
	vmovdqu	%ymm7, 4128(%rsp)
	.loc 1 1302 60
	vmovdqu	3808(%rsp), %ymm7
	.loc 1 1302 73
	vpandn	%ymm8, %ymm7, %ymm12
	.loc 1 1303 2
	vmovdqu	2880(%rsp), %ymm7
	.loc 1 1303 14
	vpxor	%ymm7, %ymm12, %ymm12
	.loc 1 1303 28
	vpand	%ymm15, %ymm12, %ymm12
	.loc 1 1303 42
	vpxor	2528(%rsp), %ymm12, %ymm12
	.loc 1 1303 59
	vpandn	%ymm13, %ymm12, %ymm12
	.loc 1 1304 2
	vpxor	4288(%rsp), %ymm12, %ymm12
	.loc 1 1304 20
	vpand	%ymm3, %ymm12, %ymm12
	.loc 1 1304 34
	vpxor	3168(%rsp), %ymm12, %ymm12
	.loc 1 1304 51
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1304 77
	vpxor	672(%rsp), %ymm12, %ymm12
	.loc 1 1305 2
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1305 16
	vpxor	2016(%rsp), %ymm12, %ymm12
	.loc 1 1305 33
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 1305 48
	vpxor	928(%rsp), %ymm12, %ymm12
	.loc 1 1305 65
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 1306 2
	vpxor	3776(%rsp), %ymm12, %ymm12
	.loc 1 1306 20
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1306 46
	vpxor	672(%rsp), %ymm12, %ymm12
	.loc 1 1306 63
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1306 77
	vpxor	2624(%rsp), %ymm12, %ymm12
	.loc 1 1307 2
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1307 28
	vpxor	2112(%rsp), %ymm12, %ymm12
	.loc 1 1307 45
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1307 72
	vpxor	3520(%rsp), %ymm12, %ymm12
	.loc 1 1308 2
	vmovdqu	%ymm12, 928(%rsp)
	.loc 1 1308 14
	vmovdqu	1088(%rsp), %ymm12
	.loc 1 1308 26
	vpandn	%ymm8, %ymm12, %ymm14
	.loc 1 1308 54
	vmovdqu	4032(%rsp), %ymm12
	.loc 1 1308 67
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1309 2
	vpandn	%ymm15, %ymm14, %ymm14
	.loc 1 1309 30
	vpxor	1920(%rsp), %ymm14, %ymm14
	.loc 1 1309 49
	vpand	%ymm13, %ymm14, %ymm14
	.loc 1 1309 66
	vpxor	1312(%rsp), %ymm14, %ymm14
	.loc 1 1309 85
	vpand	%ymm3, %ymm14, %ymm14
	.loc 1 1310 2
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1310 18
	vpand	%ymm11, %ymm14, %ymm14
	.loc 1 1310 34
	vpxor	608(%rsp), %ymm14, %ymm14
	.loc 1 1310 53
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 1310 81
	vpxor	%ymm7, %ymm14, %ymm14
	.loc 1 1311 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1311 31
	vpxor	2592(%rsp), %ymm14, %ymm14
	.loc 1 1311 50
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1311 79
	vpxor	1696(%rsp), %ymm14, %ymm14
	.loc 1 1312 2
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 1312 30
	vpxor	2368(%rsp), %ymm14, %ymm14
	.loc 1 1312 49
	vpand	%ymm9, %ymm14, %ymm14
	.loc 1 1312 65
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1312 81
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1313 2
	vmovdqu	640(%rsp), %ymm0
	.loc 1 1313 14
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1313 30
	vpand	%ymm5, %ymm14, %ymm14
	.loc 1 1313 47
	vpxor	3136(%rsp), %ymm14, %ymm14
	.loc 1 1313 66
	vmovdqu	%ymm14, 2528(%rsp)
	.loc 1 1313 79
	vmovdqu	1376(%rsp), %ymm14
	.loc 1 1314 2
	vpandn	%ymm8, %ymm14, %ymm0
	.loc 1 1314 30
	vpxor	1056(%rsp), %ymm0, %ymm0
	.loc 1 1314 47
	vpandn	%ymm15, %ymm0, %ymm0
	.loc 1 1314 73
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 1315 2
	vpandn	%ymm13, %ymm0, %ymm0
	.loc 1 1315 29
	vpxor	3392(%rsp), %ymm0, %ymm0
	.loc 1 1315 47
	vpandn	%ymm3, %ymm0, %ymm0
	.loc 1 1315 73
	vpxor	3392(%rsp), %ymm0, %ymm0
	.loc 1 1316 2
	vpand	%ymm11, %ymm0, %ymm0
	.loc 1 1316 16
	vpxor	1536(%rsp), %ymm0, %ymm0
	.loc 1 1316 33
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1316 59
	vpxor	608(%rsp), %ymm0, %ymm0
	.loc 1 1316 76
	vpand	%ymm4, %ymm0, %ymm0
	.loc 1 1317 2
	vpxor	832(%rsp), %ymm0, %ymm0
	.loc 1 1317 19
	vpandn	%ymm10, %ymm0, %ymm0
	.loc 1 1317 46
	vpxor	2560(%rsp), %ymm0, %ymm0
	.loc 1 1317 63
	vpandn	%ymm6, %ymm0, %ymm0
	.loc 1 1318 2
	vpxor	1888(%rsp), %ymm0, %ymm0
	.loc 1 1318 19
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1318 45
	vpxor	3840(%rsp), %ymm0, %ymm0
	.loc 1 1318 63
	vpand	%ymm1, %ymm0, %ymm0
	.loc 1 1318 77
	vpxor	4224(%rsp), %ymm0, %ymm0
	.loc 1 1319 2
	vpand	%ymm5, %ymm0, %ymm0
	.loc 1 1319 17
	vpxor	2944(%rsp), %ymm0, %ymm0
	.loc 1 1319 34
	vmovdqu	%ymm0, 2592(%rsp)
	.loc 1 1319 46
	vmovdqu	1664(%rsp), %ymm0
	.loc 1 1319 58
	vpand	%ymm0, %ymm8, %ymm7
	.loc 1 1319 73
	vpxor	3712(%rsp), %ymm7, %ymm7
	.loc 1 1320 2
	vpandn	%ymm15, %ymm7, %ymm7
	.loc 1 1320 28
	vpxor	3360(%rsp), %ymm7, %ymm7
	.loc 1 1320 46
	vpandn	%ymm13, %ymm7, %ymm7
	.loc 1 1320 73
	vpxor	2496(%rsp), %ymm7, %ymm7
	.loc 1 1321 2
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 1321 16
	vpxor	%ymm12, %ymm7, %ymm7
	.loc 1 1321 30
	vpand	%ymm11, %ymm7, %ymm7
	.loc 1 1321 44
	vpxor	1280(%rsp), %ymm7, %ymm7
	.loc 1 1321 61
	vpand	%ymm2, %ymm7, %ymm7
	.loc 1 1321 75
	vpxor	1504(%rsp), %ymm7, %ymm7
	.loc 1 1322 2
	vpandn	%ymm4, %ymm7, %ymm7
	.loc 1 1322 29
	vpxor	%ymm0, %ymm7, %ymm7
	.loc 1 1322 43
	vpandn	%ymm10, %ymm7, %ymm7
	.loc 1 1322 70
	vpxor	1568(%rsp), %ymm7, %ymm7
	.loc 1 1322 87
	vpand	%ymm6, %ymm7, %ymm7
	.loc 1 1323 2
	vmovdqu	4384(%rsp), %ymm0
	.loc 1 1323 15
	vpxor	%ymm0, %ymm7, %ymm7
	.loc 1 1323 29
	vpand	%ymm9, %ymm7, %ymm7
	.loc 1 1323 43
	vpxor	672(%rsp), %ymm7, %ymm7
	.loc 1 1323 60
	vpandn	%ymm1, %ymm7, %ymm7
	.loc 1 1324 2
	vpxor	1728(%rsp), %ymm7, %ymm7
	.loc 1 1324 19
	vpand	%ymm5, %ymm7, %ymm7
	.loc 1 1324 34
	vpxor	2944(%rsp), %ymm7, %ymm7
	.loc 1 1324 51
	vmovdqu	%ymm7, 3136(%rsp)
	.loc 1 1324 63
	vmovdqu	1760(%rsp), %ymm7
	.loc 1 1325 2
	vpandn	%ymm8, %ymm7, %ymm12
	.loc 1 1325 29
	vmovdqu	3072(%rsp), %ymm7
	.loc 1 1325 41
	vpxor	%ymm7, %ymm12, %ymm12
	.loc 1 1325 55
	vpandn	%ymm15, %ymm12, %ymm12
	.loc 1 1325 81
	vpxor	%ymm7, %ymm12, %ymm12
	.loc 1 1326 2
	vpand	%ymm13, %ymm12, %ymm12
	.loc 1 1326 17
	vpxor	384(%rsp), %ymm12, %ymm12
	.loc 1 1326 34
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1326 60
	vpxor	%ymm14, %ymm12, %ymm12
	.loc 1 1326 75
	vpand	%ymm11, %ymm12, %ymm12
	.loc 1 1327 2
	vpxor	4192(%rsp), %ymm12, %ymm12
	.loc 1 1327 20
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1327 34
	vpxor	3360(%rsp), %ymm12, %ymm12
	.loc 1 1327 52
	vpand	%ymm4, %ymm12, %ymm12
	.loc 1 1327 67
	vpxor	96(%rsp), %ymm12, %ymm12
	.loc 1 1328 2
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 1328 29
	vpxor	3936(%rsp), %ymm12, %ymm12
	.loc 1 1328 47
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1328 73
	vpxor	1024(%rsp), %ymm12, %ymm12
	.loc 1 1329 2
	vpand	%ymm9, %ymm12, %ymm12
	.loc 1 1329 16
	vpxor	3104(%rsp), %ymm12, %ymm12
	.loc 1 1329 33
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1329 59
	vpxor	2880(%rsp), %ymm12, %ymm12
	.loc 1 1330 2
	vpandn	%ymm5, %ymm12, %ymm12
	.loc 1 1330 29
	vpxor	3392(%rsp), %ymm12, %ymm12
	.loc 1 1330 47
	vmovdqu	%ymm12, 5312(%rsp)
	.loc 1 1330 60
	vmovdqu	1536(%rsp), %ymm12
	.loc 1 1330 72
	vpand	%ymm12, %ymm8, %ymm8
	.loc 1 1331 2
	vpxor	4320(%rsp), %ymm8, %ymm8
	.loc 1 1331 22
	vpandn	%ymm15, %ymm8, %ymm8
	.loc 1 1331 50
	vpxor	608(%rsp), %ymm8, %ymm8
	.loc 1 1331 69
	vpand	%ymm13, %ymm8, %ymm8
	.loc 1 1332 2
	vpxor	4192(%rsp), %ymm8, %ymm8
	.loc 1 1332 22
	vpandn	%ymm3, %ymm8, %ymm8
	.loc 1 1332 50
	vpxor	2976(%rsp), %ymm8, %ymm8
	.loc 1 1332 69
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1333 2
	vpxor	3488(%rsp), %ymm8, %ymm8
	.loc 1 1333 22
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 1333 50
	vpxor	2240(%rsp), %ymm8, %ymm8
	.loc 1 1333 69
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1334 2
	vpxor	2144(%rsp), %ymm8, %ymm8
	.loc 1 1334 21
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1334 38
	vpxor	1280(%rsp), %ymm8, %ymm8
	.loc 1 1334 57
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1335 2
	vpxor	3104(%rsp), %ymm8, %ymm8
	.loc 1 1335 21
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1335 49
	vpxor	2080(%rsp), %ymm8, %ymm8
	.loc 1 1335 68
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1336 2
	vpxor	576(%rsp), %ymm8, %ymm8
	.loc 1 1336 21
	vpand	%ymm5, %ymm8, %ymm8
	.loc 1 1336 38
	vpxor	4352(%rsp), %ymm8, %ymm8
	.loc 1 1336 58
	vmovdqu	%ymm8, 608(%rsp)
	.loc 1 1336 71
	vmovdqu	3648(%rsp), %ymm8
	.loc 1 1336 85
	vpand	%ymm8, %ymm15, %ymm5
	.loc 1 1337 2
	vpxor	2304(%rsp), %ymm5, %ymm5
	.loc 1 1337 21
	vpandn	%ymm13, %ymm5, %ymm5
	.loc 1 1337 50
	vpxor	3200(%rsp), %ymm5, %ymm5
	.loc 1 1337 70
	vpandn	%ymm3, %ymm5, %ymm5
	.loc 1 1338 2
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1338 18
	vpand	%ymm11, %ymm5, %ymm5
	.loc 1 1338 34
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1338 50
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1338 78
	vpxor	2336(%rsp), %ymm5, %ymm5
	.loc 1 1339 2
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1339 31
	vpxor	2560(%rsp), %ymm5, %ymm5
	.loc 1 1339 50
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1339 67
	vpxor	1568(%rsp), %ymm5, %ymm5
	.loc 1 1340 2
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1340 30
	vpxor	%ymm7, %ymm5, %ymm5
	.loc 1 1340 46
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1340 62
	vpxor	%ymm14, %ymm5, %ymm5
	.loc 1 1341 2
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1341 30
	vpxor	2368(%rsp), %ymm5, %ymm5
	.loc 1 1341 49
	vmovdqu	4448(%rsp), %ymm7
	.loc 1 1341 62
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 1341 78
	vpxor	1184(%rsp), %ymm5, %ymm5
	.loc 1 1342 2
	vmovdqu	%ymm5, 1280(%rsp)
	.loc 1 1342 15
	vmovdqu	352(%rsp), %ymm5
	.loc 1 1342 28
	vpandn	%ymm15, %ymm5, %ymm14
	.loc 1 1342 56
	vpxor	3776(%rsp), %ymm14, %ymm14
	.loc 1 1342 76
	vpand	%ymm13, %ymm14, %ymm14
	.loc 1 1343 2
	vpxor	832(%rsp), %ymm14, %ymm14
	.loc 1 1343 21
	vpand	%ymm3, %ymm14, %ymm14
	.loc 1 1343 37
	vpxor	4096(%rsp), %ymm14, %ymm14
	.loc 1 1343 57
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 1344 2
	vpxor	2112(%rsp), %ymm14, %ymm14
	.loc 1 1344 21
	vpand	%ymm2, %ymm14, %ymm14
	.loc 1 1344 37
	vpxor	3168(%rsp), %ymm14, %ymm14
	.loc 1 1344 56
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1345 2
	vpxor	(%rsp), %ymm14, %ymm14
	.loc 1 1345 20
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 1345 37
	vpxor	4032(%rsp), %ymm14, %ymm14
	.loc 1 1345 57
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 1346 2
	vpxor	2848(%rsp), %ymm14, %ymm14
	.loc 1 1346 21
	vpand	%ymm9, %ymm14, %ymm14
	.loc 1 1346 37
	vpxor	1408(%rsp), %ymm14, %ymm14
	.loc 1 1346 56
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1346 72
	vpxor	480(%rsp), %ymm14, %ymm14
	.loc 1 1347 2
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 1347 18
	vpxor	1600(%rsp), %ymm14, %ymm14
	.loc 1 1347 37
	vmovdqu	%ymm14, 1408(%rsp)
	.loc 1 1347 50
	vmovdqu	4000(%rsp), %ymm14
	.loc 1 1347 64
	vpandn	%ymm15, %ymm14, %ymm12
	.loc 1 1348 2
	vpxor	1696(%rsp), %ymm12, %ymm12
	.loc 1 1348 19
	vpandn	%ymm13, %ymm12, %ymm12
	.loc 1 1348 46
	vpxor	2208(%rsp), %ymm12, %ymm12
	.loc 1 1348 63
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1349 2
	vpxor	(%rsp), %ymm12, %ymm12
	.loc 1 1349 18
	vpandn	%ymm11, %ymm12, %ymm12
	.loc 1 1349 44
	vpxor	2272(%rsp), %ymm12, %ymm12
	.loc 1 1349 61
	vpand	%ymm2, %ymm12, %ymm12
	.loc 1 1349 75
	vpxor	3456(%rsp), %ymm12, %ymm12
	.loc 1 1350 2
	vpandn	%ymm4, %ymm12, %ymm12
	.loc 1 1350 29
	vpxor	%ymm0, %ymm12, %ymm12
	.loc 1 1350 43
	vpandn	%ymm10, %ymm12, %ymm12
	.loc 1 1350 70
	vpxor	4320(%rsp), %ymm12, %ymm12
	.loc 1 1351 2
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1351 28
	vpxor	1664(%rsp), %ymm12, %ymm12
	.loc 1 1351 45
	vpandn	%ymm9, %ymm12, %ymm12
	.loc 1 1351 71
	vpxor	3360(%rsp), %ymm12, %ymm12
	.loc 1 1352 2
	vpandn	%ymm1, %ymm12, %ymm12
	.loc 1 1352 28
	vpxor	2848(%rsp), %ymm12, %ymm12
	.loc 1 1352 45
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1352 71
	vpxor	%ymm8, %ymm12, %ymm12
	.loc 1 1352 86
	vmovdqu	%ymm12, 1696(%rsp)
	.loc 1 1353 2
	vmovdqu	1600(%rsp), %ymm12
	.loc 1 1353 14
	vpand	%ymm12, %ymm15, %ymm0
	.loc 1 1353 28
	vpxor	2272(%rsp), %ymm0, %ymm0
	.loc 1 1353 45
	vpand	%ymm13, %ymm0, %ymm0
	.loc 1 1353 60
	vpxor	1472(%rsp), %ymm0, %ymm0
	.loc 1 1354 2
	vpandn	%ymm3, %ymm0, %ymm0
	.loc 1 1354 28
	vmovdqu	1792(%rsp), %ymm12
	.loc 1 1354 40
	vpxor	%ymm12, %ymm0, %ymm0
	.loc 1 1354 54
	vpandn	%ymm11, %ymm0, %ymm0
	.loc 1 1354 80
	vpxor	1504(%rsp), %ymm0, %ymm0
	.loc 1 1355 2
	vpandn	%ymm2, %ymm0, %ymm0
	.loc 1 1355 28
	vmovdqu	1952(%rsp), %ymm8
	.loc 1 1355 41
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1355 56
	vpand	%ymm4, %ymm0, %ymm0
	.loc 1 1355 71
	vpxor	1248(%rsp), %ymm0, %ymm0
	.loc 1 1356 2
	vpand	%ymm10, %ymm0, %ymm0
	.loc 1 1356 17
	vpxor	4256(%rsp), %ymm0, %ymm0
	.loc 1 1356 35
	vpandn	%ymm6, %ymm0, %ymm0
	.loc 1 1356 61
	vpxor	3456(%rsp), %ymm0, %ymm0
	.loc 1 1357 2
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1357 28
	vpxor	896(%rsp), %ymm0, %ymm0
	.loc 1 1357 45
	vpand	%ymm1, %ymm0, %ymm0
	.loc 1 1357 59
	vpxor	1984(%rsp), %ymm0, %ymm0
	.loc 1 1357 76
	vpand	%ymm7, %ymm0, %ymm0
	.loc 1 1358 2
	vpxor	2784(%rsp), %ymm0, %ymm0
	.loc 1 1358 19
	vpand	3264(%rsp), %ymm15, %ymm15
	.loc 1 1358 37
	vpxor	%ymm5, %ymm15, %ymm15
	.loc 1 1358 52
	vpand	%ymm13, %ymm15, %ymm15
	.loc 1 1358 67
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1358 82
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1359 2
	vmovdqu	%ymm0, 2784(%rsp)
	.loc 1 1359 14
	vmovdqu	3840(%rsp), %ymm0
	.loc 1 1359 27
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1359 41
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1359 55
	vpxor	%ymm14, %ymm15, %ymm15
	.loc 1 1359 70
	vpandn	%ymm2, %ymm15, %ymm15
	.loc 1 1360 2
	vpxor	448(%rsp), %ymm15, %ymm15
	.loc 1 1360 19
	vpandn	%ymm4, %ymm15, %ymm15
	.loc 1 1360 46
	vpxor	1728(%rsp), %ymm15, %ymm15
	.loc 1 1360 63
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1360 78
	vpxor	384(%rsp), %ymm15, %ymm15
	.loc 1 1361 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1361 28
	vpxor	1088(%rsp), %ymm15, %ymm15
	.loc 1 1361 45
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1361 59
	vpxor	2912(%rsp), %ymm15, %ymm15
	.loc 1 1362 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1362 28
	vpxor	1152(%rsp), %ymm15, %ymm15
	.loc 1 1362 45
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1362 71
	vpxor	3456(%rsp), %ymm15, %ymm15
	.loc 1 1362 89
	vmovdqu	%ymm15, 1088(%rsp)
	.loc 1 1363 2
	vmovdqu	1504(%rsp), %ymm15
	.loc 1 1363 14
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1363 41
	vpxor	1664(%rsp), %ymm15, %ymm15
	.loc 1 1363 58
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1363 84
	vpxor	1568(%rsp), %ymm15, %ymm15
	.loc 1 1364 2
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1364 28
	vpxor	1984(%rsp), %ymm15, %ymm15
	.loc 1 1364 45
	vpand	%ymm2, %ymm15, %ymm15
	.loc 1 1364 59
	vpxor	1888(%rsp), %ymm15, %ymm15
	.loc 1 1364 76
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1365 2
	vpxor	1888(%rsp), %ymm15, %ymm15
	.loc 1 1365 19
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1365 46
	vpxor	4032(%rsp), %ymm15, %ymm15
	.loc 1 1365 64
	vpand	%ymm6, %ymm15, %ymm15
	.loc 1 1365 78
	vpxor	1312(%rsp), %ymm15, %ymm15
	.loc 1 1366 2
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1366 28
	vmovdqu	480(%rsp), %ymm0
	.loc 1 1366 40
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1366 54
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1366 80
	vpxor	1024(%rsp), %ymm15, %ymm15
	.loc 1 1367 2
	vpand	%ymm7, %ymm15, %ymm15
	.loc 1 1367 16
	vpxor	2048(%rsp), %ymm15, %ymm15
	.loc 1 1367 33
	vmovdqu	%ymm15, 1312(%rsp)
	.loc 1 1367 45
	vpand	4352(%rsp), %ymm13, %ymm15
	.loc 1 1367 64
	vpxor	2656(%rsp), %ymm15, %ymm15
	.loc 1 1368 2
	vpandn	%ymm3, %ymm15, %ymm15
	.loc 1 1368 28
	vpxor	2272(%rsp), %ymm15, %ymm15
	.loc 1 1368 45
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1368 71
	vpxor	2496(%rsp), %ymm15, %ymm15
	.loc 1 1369 2
	vpand	%ymm2, %ymm15, %ymm15
	.loc 1 1369 16
	vpxor	2688(%rsp), %ymm15, %ymm15
	.loc 1 1369 33
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1369 48
	vpxor	3168(%rsp), %ymm15, %ymm15
	.loc 1 1369 65
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1369 80
	vpxor	3488(%rsp), %ymm15, %ymm15
	.loc 1 1370 2
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1370 28
	vpxor	2496(%rsp), %ymm15, %ymm15
	.loc 1 1370 45
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1370 71
	vpxor	1536(%rsp), %ymm15, %ymm15
	.loc 1 1371 2
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1371 16
	vpxor	3392(%rsp), %ymm15, %ymm15
	.loc 1 1371 34
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1371 60
	vpxor	1184(%rsp), %ymm15, %ymm15
	.loc 1 1371 77
	vmovdqu	%ymm15, 1184(%rsp)
	.loc 1 1371 89
	vmovdqu	1248(%rsp), %ymm15
	.loc 1 1372 2
	vpandn	%ymm13, %ymm15, %ymm15
	.loc 1 1372 29
	vpxor	%ymm12, %ymm15, %ymm15
	.loc 1 1372 43
	vpand	%ymm3, %ymm15, %ymm15
	.loc 1 1372 57
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1372 72
	vpand	%ymm11, %ymm15, %ymm15
	.loc 1 1373 2
	vpxor	96(%rsp), %ymm15, %ymm15
	.loc 1 1373 18
	vpand	%ymm2, %ymm15, %ymm15
	.loc 1 1373 32
	vpxor	4256(%rsp), %ymm15, %ymm15
	.loc 1 1373 50
	vpand	%ymm4, %ymm15, %ymm15
	.loc 1 1373 65
	vpxor	3648(%rsp), %ymm15, %ymm15
	.loc 1 1374 2
	vpandn	%ymm10, %ymm15, %ymm15
	.loc 1 1374 29
	vpxor	3872(%rsp), %ymm15, %ymm15
	.loc 1 1374 47
	vpandn	%ymm6, %ymm15, %ymm15
	.loc 1 1374 73
	vpxor	2976(%rsp), %ymm15, %ymm15
	.loc 1 1375 2
	vpand	%ymm9, %ymm15, %ymm15
	.loc 1 1375 16
	vpxor	96(%rsp), %ymm15, %ymm15
	.loc 1 1375 32
	vpand	%ymm1, %ymm15, %ymm15
	.loc 1 1375 46
	vpxor	1216(%rsp), %ymm15, %ymm15
	.loc 1 1375 63
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1376 2
	vpxor	%ymm0, %ymm15, %ymm15
	.loc 1 1376 16
	vpand	3200(%rsp), %ymm13, %ymm13
	.loc 1 1376 36
	vmovdqu	%ymm15, 1248(%rsp)
	.loc 1 1376 48
	vmovdqu	1536(%rsp), %ymm15
	.loc 1 1376 60
	vpxor	%ymm15, %ymm13, %ymm13
	.loc 1 1377 2
	vpandn	%ymm3, %ymm13, %ymm13
	.loc 1 1377 30
	vpxor	2656(%rsp), %ymm13, %ymm13
	.loc 1 1377 49
	vpand	%ymm11, %ymm13, %ymm13
	.loc 1 1377 65
	vpxor	4096(%rsp), %ymm13, %ymm13
	.loc 1 1378 2
	vpandn	%ymm2, %ymm13, %ymm13
	.loc 1 1378 30
	vpxor	%ymm13, %ymm0, %ymm0
	.loc 1 1378 45
	vpandn	%ymm4, %ymm0, %ymm0
	.loc 1 1378 72
	vpxor	3904(%rsp), %ymm0, %ymm0
	.loc 1 1379 2
	vpand	%ymm10, %ymm0, %ymm0
	.loc 1 1379 17
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 1379 32
	vpandn	%ymm6, %ymm0, %ymm0
	.loc 1 1379 58
	vpxor	1024(%rsp), %ymm0, %ymm0
	.loc 1 1379 75
	vpandn	%ymm9, %ymm0, %ymm0
	.loc 1 1380 2
	vpxor	2304(%rsp), %ymm0, %ymm0
	.loc 1 1380 19
	vpandn	%ymm1, %ymm0, %ymm0
	.loc 1 1380 45
	vmovdqu	3744(%rsp), %ymm13
	.loc 1 1380 59
	vpxor	%ymm13, %ymm0, %ymm0
	.loc 1 1380 74
	vpand	%ymm7, %ymm0, %ymm0
	.loc 1 1381 2
	vpxor	1760(%rsp), %ymm0, %ymm0
	.loc 1 1381 19
	vmovdqu	%ymm0, 480(%rsp)
	.loc 1 1381 31
	vmovdqu	832(%rsp), %ymm0
	.loc 1 1381 43
	vpandn	%ymm3, %ymm0, %ymm14
	.loc 1 1381 70
	vpxor	800(%rsp), %ymm14, %ymm14
	.loc 1 1382 2
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 1382 30
	vmovdqu	4384(%rsp), %ymm0
	.loc 1 1382 43
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1382 59
	vpand	%ymm2, %ymm14, %ymm14
	.loc 1 1382 75
	vpxor	3296(%rsp), %ymm14, %ymm14
	.loc 1 1383 2
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1383 31
	vpxor	1824(%rsp), %ymm14, %ymm14
	.loc 1 1383 50
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1383 79
	vpxor	736(%rsp), %ymm14, %ymm14
	.loc 1 1384 2
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 1384 18
	vpxor	2144(%rsp), %ymm14, %ymm14
	.loc 1 1384 37
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1384 65
	vpxor	2432(%rsp), %ymm14, %ymm14
	.loc 1 1384 84
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1385 2
	vpxor	3456(%rsp), %ymm14, %ymm14
	.loc 1 1385 22
	vpandn	%ymm7, %ymm14, %ymm14
	.loc 1 1385 50
	vpxor	1376(%rsp), %ymm14, %ymm14
	.loc 1 1385 69
	vmovdqu	%ymm14, 1376(%rsp)
	.loc 1 1385 82
	vpand	1632(%rsp), %ymm3, %ymm14
	.loc 1 1386 2
	vpxor	2144(%rsp), %ymm14, %ymm14
	.loc 1 1386 21
	vpandn	%ymm11, %ymm14, %ymm14
	.loc 1 1386 49
	vpxor	2560(%rsp), %ymm14, %ymm14
	.loc 1 1386 68
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 1387 2
	vpxor	1856(%rsp), %ymm14, %ymm14
	.loc 1 1387 21
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1387 38
	vpxor	3808(%rsp), %ymm14, %ymm14
	.loc 1 1387 58
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1388 2
	vpxor	672(%rsp), %ymm14, %ymm14
	.loc 1 1388 21
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 1388 37
	vpxor	672(%rsp), %ymm14, %ymm14
	.loc 1 1388 56
	vpand	%ymm9, %ymm14, %ymm14
	.loc 1 1388 72
	vpxor	2240(%rsp), %ymm14, %ymm14
	.loc 1 1389 2
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1389 18
	vpxor	2464(%rsp), %ymm14, %ymm14
	.loc 1 1389 37
	vpandn	%ymm7, %ymm14, %ymm14
	.loc 1 1389 65
	vpxor	3168(%rsp), %ymm14, %ymm14
	.loc 1 1389 84
	vmovdqu	%ymm14, 1504(%rsp)
	.loc 1 1390 2
	vmovdqu	2880(%rsp), %ymm14
	.loc 1 1390 15
	vpandn	%ymm3, %ymm14, %ymm8
	.loc 1 1390 43
	vmovdqu	960(%rsp), %ymm14
	.loc 1 1390 56
	vpxor	%ymm14, %ymm8, %ymm8
	.loc 1 1390 73
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1391 2
	vpxor	2688(%rsp), %ymm8, %ymm8
	.loc 1 1391 21
	vpand	%ymm2, %ymm8, %ymm8
	.loc 1 1391 37
	vpxor	4192(%rsp), %ymm8, %ymm8
	.loc 1 1391 57
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1391 74
	vmovdqu	3584(%rsp), %ymm14
	.loc 1 1392 2
	vpxor	%ymm14, %ymm8, %ymm8
	.loc 1 1392 19
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1392 36
	vpxor	3040(%rsp), %ymm8, %ymm8
	.loc 1 1392 55
	vpand	%ymm6, %ymm8, %ymm8
	.loc 1 1392 71
	vpxor	3904(%rsp), %ymm8, %ymm8
	.loc 1 1393 2
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1393 18
	vpxor	704(%rsp), %ymm8, %ymm8
	.loc 1 1393 37
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 1393 65
	vpxor	%ymm13, %ymm8, %ymm8
	.loc 1 1393 82
	vpand	%ymm7, %ymm8, %ymm8
	.loc 1 1394 2
	vpxor	416(%rsp), %ymm8, %ymm8
	.loc 1 1394 21
	vmovdqu	%ymm8, 416(%rsp)
	.loc 1 1394 34
	vpandn	%ymm3, %ymm13, %ymm8
	.loc 1 1394 62
	vpxor	3232(%rsp), %ymm8, %ymm8
	.loc 1 1394 82
	vpand	%ymm11, %ymm8, %ymm8
	.loc 1 1395 2
	vpxor	32(%rsp), %ymm8, %ymm8
	.loc 1 1395 20
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 1395 48
	vpxor	2624(%rsp), %ymm8, %ymm8
	.loc 1 1395 67
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1396 2
	vpxor	%ymm0, %ymm8, %ymm8
	.loc 1 1396 18
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1396 47
	vpxor	2624(%rsp), %ymm8, %ymm8
	.loc 1 1396 66
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1397 2
	vpxor	2816(%rsp), %ymm8, %ymm8
	.loc 1 1397 21
	vpand	%ymm9, %ymm8, %ymm8
	.loc 1 1397 37
	vpxor	1056(%rsp), %ymm8, %ymm8
	.loc 1 1397 56
	vpand	%ymm1, %ymm8, %ymm8
	.loc 1 1397 72
	vpxor	2016(%rsp), %ymm8, %ymm8
	.loc 1 1398 2
	vpand	%ymm7, %ymm8, %ymm8
	.loc 1 1398 18
	vpxor	3392(%rsp), %ymm8, %ymm8
	.loc 1 1398 38
	vmovdqu	2400(%rsp), %ymm3
	.loc 1 1398 50
	vpandn	%ymm11, %ymm3, %ymm3
	.loc 1 1398 76
	vmovdqu	%ymm8, 64(%rsp)
	.loc 1 1399 2
	vmovdqu	4224(%rsp), %ymm8
	.loc 1 1399 16
	vpxor	%ymm8, %ymm3, %ymm3
	.loc 1 1399 31
	vpand	%ymm2, %ymm3, %ymm3
	.loc 1 1399 45
	vpxor	576(%rsp), %ymm3, %ymm3
	.loc 1 1399 62
	vpandn	%ymm4, %ymm3, %ymm3
	.loc 1 1400 2
	vpxor	2016(%rsp), %ymm3, %ymm3
	.loc 1 1400 19
	vpand	%ymm10, %ymm3, %ymm3
	.loc 1 1400 34
	vpxor	384(%rsp), %ymm3, %ymm3
	.loc 1 1400 51
	vpand	%ymm6, %ymm3, %ymm3
	.loc 1 1400 65
	vpxor	1472(%rsp), %ymm3, %ymm3
	.loc 1 1401 2
	vpandn	%ymm9, %ymm3, %ymm3
	.loc 1 1401 28
	vpxor	864(%rsp), %ymm3, %ymm3
	.loc 1 1401 45
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1401 59
	vpxor	1728(%rsp), %ymm3, %ymm3
	.loc 1 1402 2
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1402 28
	vpxor	%ymm5, %ymm3, %ymm3
	.loc 1 1402 43
	vmovdqu	%ymm3, 1056(%rsp)
	.loc 1 1402 55
	vmovdqu	2304(%rsp), %ymm3
	.loc 1 1402 67
	vpand	%ymm3, %ymm11, %ymm5
	.loc 1 1402 82
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 1403 2
	vpand	%ymm2, %ymm5, %ymm5
	.loc 1 1403 18
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1403 34
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1403 51
	vpxor	2496(%rsp), %ymm5, %ymm5
	.loc 1 1403 70
	vpand	%ymm10, %ymm5, %ymm5
	.loc 1 1404 2
	vpxor	896(%rsp), %ymm5, %ymm5
	.loc 1 1404 21
	vpand	%ymm6, %ymm5, %ymm5
	.loc 1 1404 37
	vpxor	%ymm8, %ymm5, %ymm5
	.loc 1 1404 54
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1404 70
	vpxor	896(%rsp), %ymm5, %ymm5
	.loc 1 1405 2
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1405 18
	vpxor	2720(%rsp), %ymm5, %ymm5
	.loc 1 1405 37
	vpand	%ymm7, %ymm5, %ymm5
	.loc 1 1405 53
	vpxor	2208(%rsp), %ymm5, %ymm5
	.loc 1 1405 72
	vmovdqu	%ymm5, 896(%rsp)
	.loc 1 1405 85
	vpand	%ymm11, %ymm14, %ymm5
	.loc 1 1406 2
	vpxor	2368(%rsp), %ymm5, %ymm5
	.loc 1 1406 21
	vpand	%ymm2, %ymm5, %ymm5
	.loc 1 1406 37
	vpxor	1760(%rsp), %ymm5, %ymm5
	.loc 1 1406 56
	vpandn	%ymm4, %ymm5, %ymm5
	.loc 1 1406 85
	vmovdqu	2944(%rsp), %ymm15
	.loc 1 1407 2
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 1407 18
	vpandn	%ymm10, %ymm5, %ymm5
	.loc 1 1407 47
	vpxor	1952(%rsp), %ymm5, %ymm5
	.loc 1 1407 66
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1408 2
	vpxor	(%rsp), %ymm5, %ymm5
	.loc 1 1408 20
	vpand	%ymm9, %ymm5, %ymm5
	.loc 1 1408 36
	vpxor	4000(%rsp), %ymm5, %ymm5
	.loc 1 1408 56
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1409 2
	vpxor	2720(%rsp), %ymm5, %ymm5
	.loc 1 1409 21
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1409 49
	vpxor	1600(%rsp), %ymm5, %ymm5
	.loc 1 1409 68
	vmovdqu	%ymm5, 1632(%rsp)
	.loc 1 1409 81
	vmovdqu	2048(%rsp), %ymm5
	.loc 1 1410 2
	vpand	%ymm5, %ymm11, %ymm11
	.loc 1 1410 17
	vpxor	32(%rsp), %ymm11, %ymm11
	.loc 1 1410 33
	vpandn	%ymm2, %ymm11, %ymm11
	.loc 1 1410 59
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 1410 74
	vpand	%ymm4, %ymm11, %ymm11
	.loc 1 1411 2
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1411 18
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1411 47
	vmovdqu	960(%rsp), %ymm11
	.loc 1 1411 59
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1411 75
	vpand	%ymm6, %ymm14, %ymm14
	.loc 1 1412 2
	vpxor	%ymm11, %ymm14, %ymm14
	.loc 1 1412 18
	vpand	%ymm9, %ymm14, %ymm14
	.loc 1 1412 34
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1412 50
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1412 66
	vpxor	(%rsp), %ymm14, %ymm14
	.loc 1 1412 84
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 1413 2
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1413 18
	vmovdqu	%ymm14, (%rsp)
	.loc 1 1413 30
	vpandn	%ymm2, %ymm8, %ymm14
	.loc 1 1413 58
	vpxor	2624(%rsp), %ymm14, %ymm14
	.loc 1 1413 77
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1414 2
	vpxor	3104(%rsp), %ymm14, %ymm14
	.loc 1 1414 21
	vpand	%ymm10, %ymm14, %ymm14
	.loc 1 1414 38
	vpxor	640(%rsp), %ymm14, %ymm14
	.loc 1 1414 57
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 1415 2
	vpxor	1920(%rsp), %ymm14, %ymm14
	.loc 1 1415 21
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1415 49
	vpxor	704(%rsp), %ymm14, %ymm14
	.loc 1 1415 68
	vpand	%ymm1, %ymm14, %ymm14
	.loc 1 1416 2
	vpxor	3488(%rsp), %ymm14, %ymm14
	.loc 1 1416 22
	vpandn	%ymm7, %ymm14, %ymm14
	.loc 1 1416 50
	vpxor	%ymm15, %ymm14, %ymm14
	.loc 1 1416 66
	vmovdqu	%ymm14, 704(%rsp)
	.loc 1 1416 79
	vpand	2688(%rsp), %ymm2, %ymm14
	.loc 1 1417 2
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1417 18
	vpandn	%ymm4, %ymm14, %ymm14
	.loc 1 1417 47
	vpxor	3712(%rsp), %ymm14, %ymm14
	.loc 1 1417 67
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1418 2
	vmovdqu	832(%rsp), %ymm13
	.loc 1 1418 15
	vpxor	%ymm13, %ymm14, %ymm14
	.loc 1 1418 32
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 1418 60
	vpxor	3008(%rsp), %ymm14, %ymm14
	.loc 1 1419 2
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1419 30
	vpxor	%ymm14, %ymm3, %ymm3
	.loc 1 1419 45
	vpand	%ymm1, %ymm3, %ymm3
	.loc 1 1419 59
	vpxor	%ymm0, %ymm3, %ymm3
	.loc 1 1419 73
	vpandn	%ymm7, %ymm3, %ymm3
	.loc 1 1420 2
	vpxor	%ymm3, %ymm12, %ymm12
	.loc 1 1420 16
	vmovdqu	864(%rsp), %ymm3
	.loc 1 1420 28
	vpandn	%ymm2, %ymm3, %ymm14
	.loc 1 1420 55
	vpxor	%ymm0, %ymm14, %ymm14
	.loc 1 1420 71
	vpand	%ymm4, %ymm14, %ymm14
	.loc 1 1421 2
	vpxor	1920(%rsp), %ymm14, %ymm14
	.loc 1 1421 21
	vpandn	%ymm10, %ymm14, %ymm14
	.loc 1 1421 50
	vpxor	3296(%rsp), %ymm14, %ymm14
	.loc 1 1421 70
	vpandn	%ymm6, %ymm14, %ymm14
	.loc 1 1422 2
	vmovdqu	%ymm12, 1664(%rsp)
	.loc 1 1422 14
	vmovdqu	1952(%rsp), %ymm12
	.loc 1 1422 26
	vpxor	%ymm12, %ymm14, %ymm14
	.loc 1 1422 42
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1422 70
	vpxor	3168(%rsp), %ymm14, %ymm14
	.loc 1 1423 2
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1423 30
	vpxor	2560(%rsp), %ymm14, %ymm14
	.loc 1 1423 49
	vpand	%ymm7, %ymm14, %ymm14
	.loc 1 1423 65
	vpxor	2080(%rsp), %ymm14, %ymm14
	.loc 1 1423 84
	vpand	%ymm13, %ymm2, %ymm2
	.loc 1 1424 2
	vpxor	672(%rsp), %ymm2, %ymm2
	.loc 1 1424 19
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1424 46
	vpxor	2752(%rsp), %ymm2, %ymm2
	.loc 1 1424 63
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1425 2
	vmovdqu	%ymm14, 1120(%rsp)
	.loc 1 1425 15
	vmovdqu	96(%rsp), %ymm14
	.loc 1 1425 27
	vpxor	%ymm14, %ymm2, %ymm2
	.loc 1 1425 42
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1425 56
	vpxor	%ymm5, %ymm2, %ymm2
	.loc 1 1425 71
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1426 2
	vpxor	3232(%rsp), %ymm2, %ymm2
	.loc 1 1426 20
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1426 46
	vpxor	2912(%rsp), %ymm2, %ymm2
	.loc 1 1426 63
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1427 2
	vpxor	%ymm2, %ymm15, %ymm15
	.loc 1 1427 16
	vpand	%ymm4, %ymm5, %ymm5
	.loc 1 1427 33
	vpxor	3104(%rsp), %ymm5, %ymm5
	.loc 1 1427 52
	vpandn	%ymm10, %ymm5, %ymm5
	.loc 1 1427 81
	vpxor	3776(%rsp), %ymm5, %ymm5
	.loc 1 1428 2
	vpandn	%ymm6, %ymm5, %ymm5
	.loc 1 1428 30
	vpxor	1824(%rsp), %ymm5, %ymm5
	.loc 1 1428 49
	vpandn	%ymm9, %ymm5, %ymm5
	.loc 1 1428 77
	vpxor	3520(%rsp), %ymm5, %ymm5
	.loc 1 1429 2
	vpand	%ymm1, %ymm5, %ymm5
	.loc 1 1429 18
	vpxor	2976(%rsp), %ymm5, %ymm5
	.loc 1 1429 37
	vpandn	%ymm7, %ymm5, %ymm5
	.loc 1 1429 65
	vpxor	4288(%rsp), %ymm5, %ymm5
	.loc 1 1430 2
	vpandn	%ymm4, %ymm13, %ymm13
	.loc 1 1430 31
	vpxor	3904(%rsp), %ymm13, %ymm13
	.loc 1 1430 51
	vpand	%ymm10, %ymm13, %ymm13
	.loc 1 1430 68
	vpxor	448(%rsp), %ymm13, %ymm13
	.loc 1 1431 2
	vpand	%ymm6, %ymm13, %ymm13
	.loc 1 1431 18
	vpxor	1472(%rsp), %ymm13, %ymm13
	.loc 1 1431 37
	vpandn	%ymm9, %ymm13, %ymm13
	.loc 1 1431 65
	vpxor	1536(%rsp), %ymm13, %ymm13
	.loc 1 1431 84
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1432 2
	vpxor	3072(%rsp), %ymm13, %ymm13
	.loc 1 1432 21
	vpand	%ymm7, %ymm13, %ymm13
	.loc 1 1432 37
	vpxor	%ymm13, %ymm3, %ymm3
	.loc 1 1432 52
	vmovdqu	2880(%rsp), %ymm2
	.loc 1 1432 64
	vpandn	%ymm4, %ymm2, %ymm2
	.loc 1 1433 2
	vpxor	%ymm11, %ymm2, %ymm2
	.loc 1 1433 16
	vpandn	%ymm10, %ymm2, %ymm2
	.loc 1 1433 43
	vmovdqu	1536(%rsp), %ymm4
	.loc 1 1433 56
	vpxor	%ymm4, %ymm2, %ymm2
	.loc 1 1433 71
	vpand	%ymm6, %ymm2, %ymm2
	.loc 1 1434 2
	vpxor	1024(%rsp), %ymm2, %ymm2
	.loc 1 1434 19
	vpand	%ymm9, %ymm2, %ymm2
	.loc 1 1434 33
	vpxor	800(%rsp), %ymm2, %ymm2
	.loc 1 1434 50
	vpandn	%ymm1, %ymm2, %ymm2
	.loc 1 1434 76
	vpxor	3936(%rsp), %ymm2, %ymm2
	.loc 1 1435 2
	vpandn	%ymm7, %ymm2, %ymm2
	.loc 1 1435 28
	vpxor	1152(%rsp), %ymm2, %ymm2
	.loc 1 1435 45
	vmovdqu	4192(%rsp), %ymm13
	.loc 1 1435 59
	vpand	%ymm13, %ymm10, %ymm4
	.loc 1 1435 76
	vpxor	3296(%rsp), %ymm4, %ymm4
	.loc 1 1436 2
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1436 18
	vpxor	3392(%rsp), %ymm4, %ymm4
	.loc 1 1436 38
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1436 54
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 1436 70
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1437 2
	vpxor	%ymm4, %ymm8, %ymm8
	.loc 1 1437 19
	vpand	%ymm7, %ymm8, %ymm8
	.loc 1 1437 35
	vpxor	32(%rsp), %ymm8, %ymm8
	.loc 1 1437 53
	vpandn	%ymm10, %ymm14, %ymm4
	.loc 1 1437 82
	vpxor	2464(%rsp), %ymm4, %ymm4
	.loc 1 1438 2
	vpandn	%ymm6, %ymm4, %ymm4
	.loc 1 1438 30
	vpxor	1600(%rsp), %ymm4, %ymm4
	.loc 1 1438 49
	vpand	%ymm9, %ymm4, %ymm4
	.loc 1 1438 65
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 1439 2
	vpandn	%ymm1, %ymm4, %ymm4
	.loc 1 1439 30
	vpxor	3392(%rsp), %ymm4, %ymm4
	.loc 1 1439 50
	vpandn	%ymm7, %ymm4, %ymm4
	.loc 1 1439 78
	vpxor	%ymm13, %ymm4, %ymm4
	.loc 1 1440 2
	vmovdqu	%ymm4, 32(%rsp)
	.loc 1 1440 14
	vmovdqu	1568(%rsp), %ymm4
	.loc 1 1440 27
	vpandn	%ymm10, %ymm4, %ymm4
	.loc 1 1440 56
	vpxor	3200(%rsp), %ymm4, %ymm4
	.loc 1 1440 76
	vpand	%ymm6, %ymm4, %ymm4
	.loc 1 1441 2
	vpxor	1216(%rsp), %ymm4, %ymm4
	.loc 1 1441 21
	vpandn	%ymm9, %ymm4, %ymm4
	.loc 1 1441 49
	vpxor	1600(%rsp), %ymm4, %ymm4
	.loc 1 1441 68
	vpand	%ymm1, %ymm4, %ymm4
	.loc 1 1442 2
	vpxor	3168(%rsp), %ymm4, %ymm4
	.loc 1 1442 21
	vpandn	%ymm7, %ymm4, %ymm4
	.loc 1 1442 49
	vmovdqu	2464(%rsp), %ymm10
	.loc 1 1442 62
	vpandn	%ymm6, %ymm10, %ymm10
	.loc 1 1443 2
	vmovdqu	%ymm4, 448(%rsp)
	.loc 1 1443 15
	vmovdqu	3840(%rsp), %ymm4
	.loc 1 1443 29
	vmovdqu	%ymm8, 800(%rsp)
	.loc 1 1443 42
	vpxor	%ymm4, %ymm10, %ymm8
	.loc 1 1443 59
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1444 2
	vpxor	1440(%rsp), %ymm8, %ymm8
	.loc 1 1444 21
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 1444 49
	vpxor	2112(%rsp), %ymm8, %ymm8
	.loc 1 1444 68
	vpand	%ymm7, %ymm8, %ymm8
	.loc 1 1444 84
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1445 2
	vpand	2912(%rsp), %ymm6, %ymm6
	.loc 1 1445 19
	vpxor	2112(%rsp), %ymm6, %ymm6
	.loc 1 1445 36
	vpandn	%ymm9, %ymm6, %ymm6
	.loc 1 1445 62
	vpxor	2720(%rsp), %ymm6, %ymm6
	.loc 1 1445 79
	vpand	%ymm1, %ymm6, %ymm6
	.loc 1 1446 2
	vpxor	%ymm6, %ymm11, %ymm11
	.loc 1 1446 16
	vpandn	%ymm7, %ymm11, %ymm11
	.loc 1 1446 42
	vpxor	3456(%rsp), %ymm11, %ymm11
	.loc 1 1446 60
	vpxor	2752(%rsp), %ymm10, %ymm10
	.loc 1 1447 2
	vpandn	%ymm9, %ymm10, %ymm10
	.loc 1 1447 30
	vpxor	2176(%rsp), %ymm10, %ymm10
	.loc 1 1447 49
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1447 77
	vpxor	384(%rsp), %ymm10, %ymm10
	.loc 1 1448 2
	vpand	%ymm7, %ymm10, %ymm10
	.loc 1 1448 18
	vpxor	2016(%rsp), %ymm10, %ymm10
	.loc 1 1448 37
	vpandn	%ymm9, %ymm4, %ymm6
	.loc 1 1448 64
	vpxor	%ymm6, %ymm14, %ymm14
	.loc 1 1449 2
	vpandn	%ymm1, %ymm14, %ymm14
	.loc 1 1449 30
	vpxor	3744(%rsp), %ymm14, %ymm14
	.loc 1 1449 50
	vpandn	%ymm7, %ymm14, %ymm14
	.loc 1 1449 78
	vpxor	2016(%rsp), %ymm14, %ymm14
	.loc 1 1450 2
	vpand	2080(%rsp), %ymm9, %ymm6
	.loc 1 1450 19
	vpxor	2272(%rsp), %ymm6, %ymm6
	.loc 1 1450 36
	vpandn	%ymm1, %ymm6, %ymm6
	.loc 1 1450 62
	vpxor	%ymm6, %ymm4, %ymm4
	.loc 1 1451 2
	vpandn	%ymm7, %ymm4, %ymm4
	.loc 1 1451 30
	vpxor	2912(%rsp), %ymm4, %ymm4
	.loc 1 1451 49
	vpand	3264(%rsp), %ymm9, %ymm9
	.loc 1 1451 67
	vpxor	3680(%rsp), %ymm9, %ymm9
	.loc 1 1451 85
	vpand	%ymm1, %ymm9, %ymm9
	.loc 1 1452 2
	vpxor	1984(%rsp), %ymm9, %ymm9
	.loc 1 1452 19
	vpand	%ymm7, %ymm9, %ymm9
	.loc 1 1452 33
	vpxor	352(%rsp), %ymm9, %ymm9
	.loc 1 1452 50
	vpand	2336(%rsp), %ymm1, %ymm6
	.loc 1 1452 67
	vpxor	%ymm12, %ymm6, %ymm6
	.loc 1 1452 81
	vpand	%ymm7, %ymm6, %ymm6
	.loc 1 1453 2
	vpxor	3104(%rsp), %ymm6, %ymm6
	.loc 1 1453 19
	vpand	4096(%rsp), %ymm1, %ymm8
	.loc 1 1453 38
	vpxor	2208(%rsp), %ymm8, %ymm8
	.loc 1 1453 57
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1454 2
	vpxor	640(%rsp), %ymm8, %ymm8
	.loc 1 1454 21
	vpand	672(%rsp), %ymm1, %ymm1
	.loc 1 1454 38
	vpxor	736(%rsp), %ymm1, %ymm1
	.loc 1 1454 55
	vpand	%ymm7, %ymm1, %ymm1
	.loc 1 1454 69
	vpxor	4160(%rsp), %ymm1, %ymm1
	.loc 1 1455 2
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1455 28
	vpxor	%ymm12, %ymm13, %ymm13
	.loc 1 1455 44
	vpand	1344(%rsp), %ymm7, %ymm12
	.loc 1 1455 61
	vpxor	768(%rsp), %ymm12, %ymm12
	.loc 1 1455 78
	vmovdqu	%ymm12, 96(%rsp)
	.loc 1 1456 2
	vmovdqu	4288(%rsp), %ymm12
	.loc 1 1456 15
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1456 41
	vpxor	576(%rsp), %ymm12, %ymm12
	.loc 1 1456 58
	vmovdqu	128(%rsp), %ymm7
	.loc 1 1456 69
	vmovdqu	%ymm12, 352(%rsp)
	.loc 1 1456 81
	vpxor	4416(%rsp), %ymm7, %ymm12
	.loc 1 1457 2
	vpand	4480(%rsp), %ymm12, %ymm12
	.loc 1 1457 20
	vmovdqu	%ymm13, 384(%rsp)
	.loc 1 1457 33
	vpxor	4480(%rsp), %ymm7, %ymm13
	.loc 1 1457 52
	vmovdqu	4576(%rsp), %ymm7
	.loc 1 1457 65
	vmovdqu	%ymm8, 544(%rsp)
	.loc 1 1457 78
	vpxor	%ymm7, %ymm13, %ymm8
	.loc 1 1458 2
	vmovdqu	%ymm1, 576(%rsp)
	.loc 1 1458 14
	vpxor	%ymm13, %ymm12, %ymm1
	.loc 1 1458 29
	vpxor	4544(%rsp), %ymm13, %ymm13
	.loc 1 1458 49
	vpor	%ymm7, %ymm13, %ymm13
	.loc 1 1458 65
	vpxor	%ymm13, %ymm12, %ymm12
	.loc 1 1458 80
	vpxor	4608(%rsp), %ymm8, %ymm13
	.loc 1 1459 2
	vpor	4640(%rsp), %ymm13, %ymm13
	.loc 1 1459 22
	vpxor	4640(%rsp), %ymm8, %ymm8
	.loc 1 1459 42
	vpxor	4704(%rsp), %ymm8, %ymm7
	.loc 1 1459 61
	vmovdqu	%ymm6, 640(%rsp)
	.loc 1 1459 73
	vpxor	%ymm8, %ymm13, %ymm6
	.loc 1 1460 2
	vpxor	4672(%rsp), %ymm8, %ymm8
	.loc 1 1460 22
	vpand	4704(%rsp), %ymm8, %ymm8
	.loc 1 1460 42
	vpxor	%ymm8, %ymm13, %ymm13
	.loc 1 1460 59
	vpxor	320(%rsp), %ymm1, %ymm1
	.loc 1 1461 2
	vpandn	%ymm1, %ymm12, %ymm8
	.loc 1 1461 29
	vpxor	320(%rsp), %ymm12, %ymm12
	.loc 1 1461 46
	vpxor	%ymm12, %ymm13, %ymm1
	.loc 1 1461 61
	vmovdqu	%ymm9, 672(%rsp)
	.loc 1 1461 73
	vpxor	%ymm12, %ymm8, %ymm9
	.loc 1 1462 2
	vpxor	%ymm12, %ymm6, %ymm6
	.loc 1 1462 16
	vpandn	%ymm6, %ymm13, %ymm13
	.loc 1 1462 44
	vpxor	%ymm13, %ymm8, %ymm8
	.loc 1 1462 61
	vpxor	4736(%rsp), %ymm7, %ymm12
	.loc 1 1462 79
	vmovdqu	4768(%rsp), %ymm6
	.loc 1 1463 2
	vpandn	%ymm6, %ymm12, %ymm12
	.loc 1 1463 28
	vpxor	%ymm6, %ymm7, %ymm7
	.loc 1 1463 42
	vpxor	4832(%rsp), %ymm7, %ymm13
	.loc 1 1463 61
	vpxor	%ymm7, %ymm12, %ymm6
	.loc 1 1463 75
	vpxor	4800(%rsp), %ymm7, %ymm7
	.loc 1 1464 2
	vpandn	4832(%rsp), %ymm7, %ymm7
	.loc 1 1464 32
	vpxor	%ymm7, %ymm12, %ymm12
	.loc 1 1464 46
	vpxor	4864(%rsp), %ymm13, %ymm7
	.loc 1 1464 65
	vpandn	4896(%rsp), %ymm7, %ymm7
	.loc 1 1465 2
	vpxor	4896(%rsp), %ymm13, %ymm13
	.loc 1 1465 22
	vmovdqu	%ymm14, 736(%rsp)
	.loc 1 1465 35
	vpxor	4928(%rsp), %ymm13, %ymm14
	.loc 1 1465 55
	vmovdqu	%ymm4, 768(%rsp)
	.loc 1 1465 68
	vpxor	%ymm13, %ymm7, %ymm4
	.loc 1 1466 2
	vpxor	3968(%rsp), %ymm13, %ymm13
	.loc 1 1466 22
	vpandn	4928(%rsp), %ymm13, %ymm13
	.loc 1 1466 54
	vpxor	%ymm13, %ymm7, %ymm7
	.loc 1 1466 69
	vpxor	%ymm1, %ymm6, %ymm6
	.loc 1 1466 83
	vpand	%ymm12, %ymm6, %ymm6
	.loc 1 1467 2
	vpxor	%ymm12, %ymm1, %ymm1
	.loc 1 1467 16
	vpxor	%ymm1, %ymm7, %ymm12
	.loc 1 1467 30
	vpxor	%ymm1, %ymm6, %ymm13
	.loc 1 1467 45
	vpxor	%ymm1, %ymm4, %ymm4
	.loc 1 1467 61
	vpand	%ymm4, %ymm7, %ymm7
	.loc 1 1467 76
	vpxor	%ymm7, %ymm6, %ymm6
	.loc 1 1467 90
	vmovdqu	288(%rsp), %ymm7
	.loc 1 1468 2
	vpxor	%ymm7, %ymm9, %ymm9
	.loc 1 1468 16
	vpandn	%ymm8, %ymm9, %ymm9
	.loc 1 1468 43
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 1468 59
	vpxor	%ymm8, %ymm6, %ymm1
	.loc 1 1468 74
	vpxor	%ymm8, %ymm9, %ymm4
	.loc 1 1469 2
	vpxor	%ymm8, %ymm13, %ymm13
	.loc 1 1469 19
	vpand	%ymm13, %ymm6, %ymm6
	.loc 1 1469 34
	vpxor	%ymm6, %ymm9, %ymm9
	.loc 1 1469 48
	vmovdqu	256(%rsp), %ymm6
	.loc 1 1469 59
	vpxor	%ymm6, %ymm4, %ymm13
	.loc 1 1469 75
	vpor	%ymm9, %ymm13, %ymm13
	.loc 1 1470 2
	vpxor	%ymm13, %ymm4, %ymm4
	.loc 1 1470 19
	vpxor	%ymm6, %ymm9, %ymm9
	.loc 1 1470 33
	vpxor	224(%rsp), %ymm4, %ymm13
	.loc 1 1470 51
	vmovdqu	224(%rsp), %ymm8
	.loc 1 1470 63
	vpandn	%ymm4, %ymm8, %ymm8
	.loc 1 1471 2
	vpxor	192(%rsp), %ymm8, %ymm4
	.loc 1 1471 20
	vmovdqu	192(%rsp), %ymm6
	.loc 1 1471 31
	vpandn	%ymm8, %ymm6, %ymm6
	.loc 1 1471 58
	vpxor	4960(%rsp), %ymm14, %ymm8
	.loc 1 1471 78
	vmovdqu	4992(%rsp), %ymm7
	.loc 1 1472 2
	vpand	%ymm7, %ymm8, %ymm8
	.loc 1 1472 18
	vmovdqu	%ymm10, 192(%rsp)
	.loc 1 1472 30
	vpxor	%ymm14, %ymm7, %ymm10
	.loc 1 1472 46
	vmovdqu	%ymm14, 224(%rsp)
	.loc 1 1472 58
	vmovdqu	5056(%rsp), %ymm14
	.loc 1 1472 72
	vpxor	%ymm14, %ymm10, %ymm7
	.loc 1 1472 88
	vmovdqu	%ymm11, 832(%rsp)
	.loc 1 1473 2
	vpxor	%ymm10, %ymm8, %ymm11
	.loc 1 1473 18
	vpxor	5024(%rsp), %ymm10, %ymm10
	.loc 1 1473 38
	vpor	%ymm14, %ymm10, %ymm10
	.loc 1 1473 55
	vpxor	%ymm10, %ymm8, %ymm8
	.loc 1 1473 72
	vpxor	5088(%rsp), %ymm7, %ymm10
	.loc 1 1474 2
	vpor	3328(%rsp), %ymm10, %ymm10
	.loc 1 1474 22
	vpxor	3328(%rsp), %ymm7, %ymm7
	.loc 1 1474 40
	vpxor	5152(%rsp), %ymm7, %ymm14
	.loc 1 1474 59
	vmovdqu	%ymm0, 864(%rsp)
	.loc 1 1474 71
	vpxor	%ymm7, %ymm10, %ymm0
	.loc 1 1475 2
	vpxor	5120(%rsp), %ymm7, %ymm7
	.loc 1 1475 20
	vpandn	5152(%rsp), %ymm7, %ymm7
	.loc 1 1475 50
	vpxor	%ymm7, %ymm10, %ymm10
	.loc 1 1475 66
	vpxor	%ymm12, %ymm11, %ymm11
	.loc 1 1476 2
	vpandn	%ymm11, %ymm8, %ymm7
	.loc 1 1476 29
	vpxor	%ymm12, %ymm8, %ymm8
	.loc 1 1476 45
	vpxor	%ymm8, %ymm10, %ymm11
	.loc 1 1476 61
	vmovdqu	%ymm12, 960(%rsp)
	.loc 1 1476 73
	vpxor	%ymm8, %ymm7, %ymm12
	.loc 1 1477 2
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1477 17
	vpandn	%ymm0, %ymm10, %ymm10
	.loc 1 1477 45
	vpxor	%ymm10, %ymm7, %ymm7
	.loc 1 1477 60
	vpxor	5184(%rsp), %ymm14, %ymm0
	.loc 1 1477 79
	vmovdqu	5248(%rsp), %ymm10
	.loc 1 1478 2
	vpor	%ymm10, %ymm0, %ymm0
	.loc 1 1478 17
	vpxor	%ymm10, %ymm14, %ymm14
	.loc 1 1478 34
	vpxor	5280(%rsp), %ymm14, %ymm8
	.loc 1 1478 54
	vpxor	%ymm14, %ymm0, %ymm10
	.loc 1 1478 70
	vpxor	5216(%rsp), %ymm14, %ymm14
	.loc 1 1479 2
	vpor	5280(%rsp), %ymm14, %ymm14
	.loc 1 1479 22
	vpxor	%ymm14, %ymm0, %ymm0
	.loc 1 1479 37
	vpxor	3424(%rsp), %ymm8, %ymm14
	.loc 1 1479 57
	vpand	512(%rsp), %ymm14, %ymm14
	.loc 1 1479 76
	vpxor	512(%rsp), %ymm8, %ymm8
	.loc 1 1480 2
	vmovdqu	%ymm3, 992(%rsp)
	.loc 1 1480 14
	vpxor	4064(%rsp), %ymm8, %ymm3
	.loc 1 1480 33
	vmovdqu	%ymm2, 1024(%rsp)
	.loc 1 1480 45
	vpxor	%ymm8, %ymm14, %ymm2
	.loc 1 1480 61
	vpxor	3616(%rsp), %ymm8, %ymm8
	.loc 1 1480 81
	vpor	4064(%rsp), %ymm8, %ymm8
	.loc 1 1481 2
	vpxor	%ymm8, %ymm14, %ymm14
	.loc 1 1481 19
	vpxor	%ymm11, %ymm10, %ymm10
	.loc 1 1481 35
	vpand	%ymm0, %ymm10, %ymm10
	.loc 1 1481 51
	vpxor	%ymm0, %ymm11, %ymm11
	.loc 1 1481 65
	vpxor	%ymm11, %ymm14, %ymm0
	.loc 1 1481 80
	vpxor	%ymm11, %ymm10, %ymm8
	.loc 1 1482 2
	vpxor	%ymm11, %ymm2, %ymm2
	.loc 1 1482 16
	vpandn	%ymm2, %ymm14, %ymm14
	.loc 1 1482 44
	vpxor	%ymm14, %ymm10, %ymm10
	.loc 1 1482 61
	vpxor	%ymm1, %ymm12, %ymm12
	.loc 1 1482 75
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1483 2
	vpxor	%ymm1, %ymm7, %ymm7
	.loc 1 1483 16
	vpxor	%ymm7, %ymm10, %ymm11
	.loc 1 1483 31
	vpxor	%ymm7, %ymm12, %ymm2
	.loc 1 1483 45
	vpxor	%ymm7, %ymm8, %ymm8
	.loc 1 1483 61
	vpand	%ymm8, %ymm10, %ymm10
	.loc 1 1483 78
	vpxor	%ymm10, %ymm12, %ymm12
	.loc 1 1484 2
	vpxor	%ymm2, %ymm9, %ymm7
	.loc 1 1484 16
	vpandn	%ymm7, %ymm12, %ymm14
	.loc 1 1484 43
	vpxor	%ymm14, %ymm2, %ymm2
	.loc 1 1484 58
	vpxor	%ymm9, %ymm12, %ymm12
	.loc 1 1484 72
	vpxor	%ymm2, %ymm13, %ymm7
	.loc 1 1485 2
	vpor	%ymm2, %ymm13, %ymm13
	.loc 1 1485 18
	vpxor	%ymm13, %ymm4, %ymm2
	.loc 1 1485 34
	vpor	%ymm13, %ymm4, %ymm4
	.loc 1 1485 51
	vpor	%ymm6, %ymm4, %ymm4
	.loc 1 1485 67
	vpxor	%ymm4, %ymm6, %ymm14
	.loc 1 1486 2
	vpxor	3552(%rsp), %ymm3, %ymm13
	.loc 1 1486 21
	vmovdqu	4128(%rsp), %ymm10
	.loc 1 1486 35
	vpor	%ymm10, %ymm13, %ymm13
	.loc 1 1486 52
	vpxor	%ymm3, %ymm10, %ymm8
	.loc 1 1486 68
	vmovdqu	%ymm9, 1152(%rsp)
	.loc 1 1486 80
	vmovdqu	2528(%rsp), %ymm9
	.loc 1 1487 2
	vmovdqu	%ymm1, 1216(%rsp)
	.loc 1 1487 14
	vpxor	%ymm9, %ymm8, %ymm1
	.loc 1 1487 29
	vmovdqu	%ymm3, 1344(%rsp)
	.loc 1 1487 41
	vpxor	%ymm8, %ymm13, %ymm3
	.loc 1 1487 57
	vpxor	928(%rsp), %ymm8, %ymm8
	.loc 1 1488 2
	vpandn	%ymm9, %ymm8, %ymm8
	.loc 1 1488 30
	vpxor	%ymm8, %ymm13, %ymm13
	.loc 1 1488 47
	vpxor	2592(%rsp), %ymm1, %ymm8
	.loc 1 1488 65
	vpor	3136(%rsp), %ymm8, %ymm8
	.loc 1 1488 84
	vpxor	3136(%rsp), %ymm1, %ymm1
	.loc 1 1489 2
	vpxor	608(%rsp), %ymm1, %ymm9
	.loc 1 1489 19
	vpxor	%ymm1, %ymm8, %ymm10
	.loc 1 1489 35
	vpxor	5312(%rsp), %ymm1, %ymm1
	.loc 1 1489 53
	vpand	608(%rsp), %ymm1, %ymm1
	.loc 1 1489 70
	vpxor	%ymm1, %ymm8, %ymm8
	.loc 1 1489 86
	vpxor	%ymm0, %ymm3, %ymm3
	.loc 1 1490 2
	vpandn	%ymm3, %ymm13, %ymm1
	.loc 1 1490 29
	vpxor	%ymm0, %ymm13, %ymm13
	.loc 1 1490 45
	vpxor	%ymm13, %ymm8, %ymm3
	.loc 1 1490 61
	vmovdqu	%ymm0, 1440(%rsp)
	.loc 1 1490 73
	vpxor	%ymm13, %ymm1, %ymm0
	.loc 1 1491 2
	vpxor	%ymm13, %ymm10, %ymm10
	.loc 1 1491 19
	vpandn	%ymm10, %ymm8, %ymm8
	.loc 1 1491 48
	vpxor	%ymm8, %ymm1, %ymm1
	.loc 1 1491 63
	vpxor	1280(%rsp), %ymm9, %ymm13
	.loc 1 1491 81
	vmovdqu	1408(%rsp), %ymm10
	.loc 1 1492 2
	vpor	%ymm10, %ymm13, %ymm13
	.loc 1 1492 19
	vpxor	%ymm10, %ymm9, %ymm9
	.loc 1 1492 34
	vpxor	2784(%rsp), %ymm9, %ymm8
	.loc 1 1492 52
	vpxor	%ymm9, %ymm13, %ymm10
	.loc 1 1492 68
	vpxor	1696(%rsp), %ymm9, %ymm9
	.loc 1 1493 2
	vpand	2784(%rsp), %ymm9, %ymm9
	.loc 1 1493 19
	vpxor	%ymm9, %ymm13, %ymm13
	.loc 1 1493 35
	vpxor	1088(%rsp), %ymm8, %ymm9
	.loc 1 1493 53
	vpandn	1312(%rsp), %ymm9, %ymm9
	.loc 1 1493 82
	vpxor	1312(%rsp), %ymm8, %ymm8
	.loc 1 1494 2
	vmovdqu	%ymm4, 1472(%rsp)
	.loc 1 1494 15
	vpxor	1248(%rsp), %ymm8, %ymm4
	.loc 1 1494 34
	vmovdqu	%ymm6, 1568(%rsp)
	.loc 1 1494 46
	vpxor	%ymm8, %ymm9, %ymm6
	.loc 1 1494 61
	vpxor	1184(%rsp), %ymm8, %ymm8
	.loc 1 1494 80
	vpand	1248(%rsp), %ymm8, %ymm8
	.loc 1 1495 2
	vpxor	%ymm8, %ymm9, %ymm9
	.loc 1 1495 17
	vpxor	%ymm3, %ymm10, %ymm10
	.loc 1 1495 33
	vpandn	%ymm10, %ymm13, %ymm8
	.loc 1 1495 62
	vpxor	%ymm13, %ymm3, %ymm3
	.loc 1 1495 77
	vpxor	%ymm3, %ymm9, %ymm13
	.loc 1 1496 2
	vpxor	%ymm3, %ymm8, %ymm10
	.loc 1 1496 18
	vpxor	%ymm3, %ymm6, %ymm6
	.loc 1 1496 32
	vpand	%ymm6, %ymm9, %ymm9
	.loc 1 1496 46
	vpxor	%ymm9, %ymm8, %ymm8
	.loc 1 1496 62
	vpxor	%ymm11, %ymm0, %ymm0
	.loc 1 1496 76
	vpand	%ymm1, %ymm0, %ymm0
	.loc 1 1497 2
	vpxor	%ymm11, %ymm1, %ymm1
	.loc 1 1497 16
	vpxor	%ymm1, %ymm8, %ymm9
	.loc 1 1497 31
	vpxor	%ymm1, %ymm0, %ymm3
	.loc 1 1497 45
	vpxor	%ymm1, %ymm10, %ymm10
	.loc 1 1497 61
	vpand	%ymm10, %ymm8, %ymm8
	.loc 1 1497 78
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1498 2
	vpxor	%ymm3, %ymm12, %ymm1
	.loc 1 1498 16
	vpor	%ymm0, %ymm1, %ymm1
	.loc 1 1498 30
	vpxor	%ymm1, %ymm3, %ymm3
	.loc 1 1498 44
	vpxor	%ymm12, %ymm0, %ymm0
	.loc 1 1498 58
	vpxor	%ymm3, %ymm7, %ymm1
	.loc 1 1498 72
	vpand	%ymm3, %ymm7, %ymm7
	.loc 1 1498 86
	vpxor	%ymm7, %ymm2, %ymm3
	.loc 1 1499 2
	vpand	%ymm7, %ymm2, %ymm2
	.loc 1 1499 16
	vpand	%ymm14, %ymm2, %ymm2
	.loc 1 1499 31
	vpxor	%ymm2, %ymm14, %ymm14
	.loc 1 1499 47
	vpxor	480(%rsp), %ymm4, %ymm7
	.loc 1 1499 65
	vmovdqu	1376(%rsp), %ymm6
	.loc 1 1500 2
	vpandn	%ymm7, %ymm6, %ymm10
	.loc 1 1500 29
	vpxor	%ymm4, %ymm6, %ymm7
	.loc 1 1500 44
	vmovdqu	416(%rsp), %ymm8
	.loc 1 1500 57
	vmovdqu	%ymm12, 1248(%rsp)
	.loc 1 1500 69
	vpxor	%ymm8, %ymm7, %ymm12
	.loc 1 1500 84
	vmovdqu	%ymm11, 1600(%rsp)
	.loc 1 1501 2
	vpxor	%ymm7, %ymm10, %ymm11
	.loc 1 1501 17
	vpxor	1504(%rsp), %ymm7, %ymm7
	.loc 1 1501 34
	vpandn	%ymm8, %ymm7, %ymm7
	.loc 1 1501 61
	vpxor	%ymm7, %ymm10, %ymm10
	.loc 1 1501 77
	vpxor	64(%rsp), %ymm12, %ymm7
	.loc 1 1502 2
	vmovdqu	%ymm4, 1728(%rsp)
	.loc 1 1502 15
	vmovdqu	1056(%rsp), %ymm4
	.loc 1 1502 28
	vpandn	%ymm7, %ymm4, %ymm8
	.loc 1 1502 56
	vpxor	%ymm4, %ymm12, %ymm12
	.loc 1 1502 71
	vpxor	1632(%rsp), %ymm12, %ymm7
	.loc 1 1503 2
	vpxor	%ymm12, %ymm8, %ymm4
	.loc 1 1503 18
	vpxor	896(%rsp), %ymm12, %ymm12
	.loc 1 1503 35
	vpand	1632(%rsp), %ymm12, %ymm12
	.loc 1 1503 52
	vpxor	%ymm12, %ymm8, %ymm8
	.loc 1 1503 68
	vpxor	%ymm13, %ymm11, %ymm11
	.loc 1 1504 2
	vpandn	%ymm10, %ymm11, %ymm11
	.loc 1 1504 29
	vpxor	%ymm13, %ymm10, %ymm10
	.loc 1 1504 46
	vpxor	%ymm10, %ymm8, %ymm12
	.loc 1 1504 62
	vmovdqu	%ymm13, 1760(%rsp)
	.loc 1 1504 75
	vpxor	%ymm10, %ymm11, %ymm13
	.loc 1 1505 2
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1505 19
	vpand	%ymm4, %ymm8, %ymm8
	.loc 1 1505 36
	vpxor	%ymm8, %ymm11, %ymm11
	.loc 1 1505 51
	vpxor	(%rsp), %ymm7, %ymm4
	.loc 1 1505 68
	vmovdqu	704(%rsp), %ymm10
	.loc 1 1505 81
	vpand	%ymm10, %ymm4, %ymm4
	.loc 1 1506 2
	vpxor	%ymm10, %ymm7, %ymm7
	.loc 1 1506 17
	vpxor	1120(%rsp), %ymm7, %ymm8
	.loc 1 1506 35
	vpxor	%ymm7, %ymm4, %ymm10
	.loc 1 1506 51
	vpxor	1664(%rsp), %ymm7, %ymm7
	.loc 1 1506 68
	vpandn	1120(%rsp), %ymm7, %ymm7
	.loc 1 1507 2
	vpxor	%ymm7, %ymm4, %ymm4
	.loc 1 1507 18
	vpxor	%ymm8, %ymm15, %ymm7
	.loc 1 1507 33
	vmovdqu	%ymm15, 1792(%rsp)
	.loc 1 1507 45
	vpandn	%ymm7, %ymm5, %ymm15
	.loc 1 1507 72
	vpxor	%ymm5, %ymm8, %ymm8
	.loc 1 1508 2
	vpxor	1024(%rsp), %ymm8, %ymm7
	.loc 1 1508 20
	vmovdqu	%ymm5, 1824(%rsp)
	.loc 1 1508 33
	vpxor	%ymm8, %ymm15, %ymm5
	.loc 1 1508 49
	vpxor	992(%rsp), %ymm8, %ymm8
	.loc 1 1508 68
	vpor	1024(%rsp), %ymm8, %ymm8
	.loc 1 1509 2
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1509 17
	vpxor	%ymm12, %ymm10, %ymm10
	.loc 1 1509 33
	vpand	%ymm4, %ymm10, %ymm10
	.loc 1 1509 50
	vpxor	%ymm4, %ymm12, %ymm12
	.loc 1 1509 65
	vpxor	%ymm12, %ymm15, %ymm4
	.loc 1 1509 80
	vpxor	%ymm12, %ymm10, %ymm8
	.loc 1 1510 2
	vpxor	%ymm12, %ymm5, %ymm5
	.loc 1 1510 18
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 1510 33
	vpxor	%ymm15, %ymm10, %ymm10
	.loc 1 1510 49
	vpxor	%ymm9, %ymm13, %ymm13
	.loc 1 1510 65
	vpand	%ymm11, %ymm13, %ymm13
	.loc 1 1510 81
	vpxor	%ymm9, %ymm11, %ymm11
	.loc 1 1511 2
	vpxor	%ymm11, %ymm10, %ymm12
	.loc 1 1511 17
	vpxor	%ymm11, %ymm13, %ymm15
	.loc 1 1511 32
	vpxor	%ymm11, %ymm8, %ymm8
	.loc 1 1511 48
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1511 77
	vpxor	%ymm10, %ymm13, %ymm13
	.loc 1 1512 2
	vpxor	%ymm15, %ymm0, %ymm11
	.loc 1 1512 16
	vpandn	%ymm11, %ymm13, %ymm10
	.loc 1 1512 44
	vpxor	%ymm10, %ymm15, %ymm15
	.loc 1 1512 59
	vpxor	%ymm0, %ymm13, %ymm13
	.loc 1 1512 75
	vpxor	%ymm15, %ymm1, %ymm11
	.loc 1 1513 2
	vpandn	%ymm1, %ymm15, %ymm15
	.loc 1 1513 28
	vpxor	%ymm15, %ymm3, %ymm1
	.loc 1 1513 42
	vpand	%ymm15, %ymm3, %ymm3
	.loc 1 1513 56
	vpand	%ymm14, %ymm3, %ymm3
	.loc 1 1513 71
	vpxor	%ymm3, %ymm14, %ymm14
	.loc 1 1514 2
	vpxor	800(%rsp), %ymm7, %ymm15
	.loc 1 1514 19
	vmovdqu	32(%rsp), %ymm10
	.loc 1 1514 31
	vpand	%ymm10, %ymm15, %ymm15
	.loc 1 1514 46
	vpxor	%ymm7, %ymm10, %ymm8
	.loc 1 1514 62
	vmovdqu	864(%rsp), %ymm5
	.loc 1 1514 75
	vmovdqu	%ymm0, 1024(%rsp)
	.loc 1 1515 2
	vpxor	%ymm5, %ymm8, %ymm0
	.loc 1 1515 18
	vmovdqu	%ymm9, 1856(%rsp)
	.loc 1 1515 30
	vpxor	%ymm8, %ymm15, %ymm9
	.loc 1 1515 45
	vpxor	448(%rsp), %ymm8, %ymm8
	.loc 1 1515 64
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1515 81
	vpxor	%ymm8, %ymm15, %ymm15
	.loc 1 1516 2
	vpxor	832(%rsp), %ymm0, %ymm8
	.loc 1 1516 20
	vmovdqu	%ymm7, 1888(%rsp)
	.loc 1 1516 32
	vmovdqu	192(%rsp), %ymm7
	.loc 1 1516 43
	vpandn	%ymm7, %ymm8, %ymm8
	.loc 1 1516 71
	vpxor	%ymm7, %ymm0, %ymm0
	.loc 1 1517 2
	vpxor	768(%rsp), %ymm0, %ymm7
	.loc 1 1517 19
	vpxor	%ymm0, %ymm8, %ymm5
	.loc 1 1517 35
	vpxor	736(%rsp), %ymm0, %ymm0
	.loc 1 1517 52
	vpandn	768(%rsp), %ymm0, %ymm0
	.loc 1 1517 81
	vpxor	%ymm0, %ymm8, %ymm8
	.loc 1 1518 2
	vpxor	%ymm4, %ymm9, %ymm9
	.loc 1 1518 17
	vpor	%ymm15, %ymm9, %ymm9
	.loc 1 1518 31
	vpxor	%ymm4, %ymm15, %ymm15
	.loc 1 1518 46
	vpxor	%ymm15, %ymm8, %ymm0
	.loc 1 1518 61
	vmovdqu	%ymm4, 1920(%rsp)
	.loc 1 1518 74
	vpxor	%ymm15, %ymm9, %ymm4
	.loc 1 1519 2
	vpxor	%ymm15, %ymm5, %ymm5
	.loc 1 1519 18
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1519 47
	vpxor	%ymm5, %ymm9, %ymm9
	.loc 1 1519 62
	vpxor	672(%rsp), %ymm7, %ymm15
	.loc 1 1519 79
	vmovdqu	640(%rsp), %ymm8
	.loc 1 1520 2
	vpor	%ymm8, %ymm15, %ymm15
	.loc 1 1520 17
	vpxor	%ymm8, %ymm7, %ymm7
	.loc 1 1520 32
	vpxor	576(%rsp), %ymm7, %ymm5
	.loc 1 1520 50
	vpxor	%ymm7, %ymm15, %ymm8
	.loc 1 1520 65
	vpxor	544(%rsp), %ymm7, %ymm7
	.loc 1 1520 82
	vpand	576(%rsp), %ymm7, %ymm7
	.loc 1 1521 2
	vpxor	%ymm7, %ymm15, %ymm15
	.loc 1 1521 16
	vpxor	384(%rsp), %ymm5, %ymm7
	.loc 1 1521 34
	vpandn	96(%rsp), %ymm7, %ymm7
	.loc 1 1521 62
	vpxor	96(%rsp), %ymm5, %ymm5
	.loc 1 1521 80
	vpxor	1536(%rsp), %ymm5, %ymm10
	.loc 1 1522 2
	vmovdqu	%ymm10, 1952(%rsp)
	.loc 1 1522 15
	vpxor	%ymm5, %ymm7, %ymm10
	.loc 1 1522 31
	vpxor	352(%rsp), %ymm5, %ymm5
	.loc 1 1522 50
	vpandn	1536(%rsp), %ymm5, %ymm5
	.loc 1 1522 81
	vpxor	%ymm5, %ymm7, %ymm7
	.loc 1 1523 2
	vpxor	%ymm0, %ymm8, %ymm8
	.loc 1 1523 18
	vpor	%ymm15, %ymm8, %ymm8
	.loc 1 1523 34
	vpxor	%ymm15, %ymm0, %ymm0
	.loc 1 1523 48
	vpxor	%ymm0, %ymm7, %ymm15
	.loc 1 1523 62
	vpxor	%ymm0, %ymm8, %ymm5
	.loc 1 1523 78
	vpxor	%ymm0, %ymm10, %ymm10
	.loc 1 1524 2
	vpandn	%ymm7, %ymm10, %ymm10
	.loc 1 1524 30
	vpxor	%ymm10, %ymm8, %ymm8
	.loc 1 1524 47
	vpxor	%ymm12, %ymm4, %ymm4
	.loc 1 1524 63
	vpandn	%ymm4, %ymm9, %ymm0
	.loc 1 1525 2
	vpxor	%ymm12, %ymm9, %ymm9
	.loc 1 1525 16
	vpxor	%ymm9, %ymm8, %ymm7
	.loc 1 1525 31
	vpxor	%ymm9, %ymm0, %ymm4
	.loc 1 1525 46
	vpxor	%ymm9, %ymm5, %ymm5
	.loc 1 1525 62
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1526 2
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1526 17
	vpxor	%ymm4, %ymm13, %ymm9
	.loc 1 1526 33
	vpor	%ymm0, %ymm9, %ymm9
	.loc 1 1526 47
	vpxor	%ymm9, %ymm4, %ymm4
	.loc 1 1526 63
	vpxor	%ymm13, %ymm0, %ymm0
	.loc 1 1527 2
	vpandn	%ymm4, %ymm11, %ymm11
	.loc 1 1527 29
	vpand	%ymm11, %ymm1, %ymm1
	.loc 1 1527 43
	vpand	%ymm14, %ymm1, %ymm1
	.loc 1 1527 58
	vpxor	%ymm1, %ymm14, %ymm14
	.loc 1 1527 74
	vmovdqu	4416(%rsp), %ymm9
	.loc 1 1527 87
	vmovdqu	1568(%rsp), %ymm11
	.loc 1 1528 2
	vpand	%ymm11, %ymm9, %ymm9
	.loc 1 1528 16
	vmovdqu	1472(%rsp), %ymm4
	.loc 1 1528 29
	vpandn	4960(%rsp), %ymm4, %ymm10
	.loc 1 1528 61
	vpand	3552(%rsp), %ymm2, %ymm8
	.loc 1 1528 80
	vpor	%ymm8, %ymm9, %ymm9
	.loc 1 1529 2
	vpand	480(%rsp), %ymm3, %ymm8
	.loc 1 1529 20
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1529 37
	vpand	800(%rsp), %ymm1, %ymm8
	.loc 1 1529 55
	vpor	%ymm8, %ymm9, %ymm9
	.loc 1 1529 70
	vpand	3648(%rsp), %ymm14, %ymm8
	.loc 1 1530 2
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1530 19
	vpor	%ymm10, %ymm9, %ymm9
	.loc 1 1530 34
	vmovdqu	4480(%rsp), %ymm10
	.loc 1 1530 48
	vpandn	%ymm11, %ymm10, %ymm10
	.loc 1 1530 76
	vpor	4992(%rsp), %ymm4, %ymm8
	.loc 1 1531 2
	vpand	4128(%rsp), %ymm2, %ymm5
	.loc 1 1531 21
	vpor	%ymm5, %ymm10, %ymm10
	.loc 1 1531 38
	vpand	%ymm3, %ymm6, %ymm6
	.loc 1 1531 52
	vpandn	%ymm8, %ymm6, %ymm6
	.loc 1 1531 79
	vmovdqu	32(%rsp), %ymm8
	.loc 1 1532 2
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 1532 30
	vpor	%ymm8, %ymm10, %ymm10
	.loc 1 1532 47
	vpand	3360(%rsp), %ymm14, %ymm8
	.loc 1 1532 67
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1533 2
	vpandn	%ymm8, %ymm10, %ymm10
	.loc 1 1533 31
	vmovdqu	4544(%rsp), %ymm6
	.loc 1 1533 44
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1533 70
	vpor	5024(%rsp), %ymm4, %ymm8
	.loc 1 1534 2
	vmovdqu	928(%rsp), %ymm5
	.loc 1 1534 15
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1534 43
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1534 58
	vpand	1504(%rsp), %ymm3, %ymm5
	.loc 1 1535 2
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1535 31
	vmovdqu	448(%rsp), %ymm8
	.loc 1 1535 44
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 1535 72
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1536 2
	vpandn	%ymm5, %ymm6, %ymm6
	.loc 1 1536 29
	vpand	4576(%rsp), %ymm11, %ymm8
	.loc 1 1536 48
	vpandn	5056(%rsp), %ymm4, %ymm5
	.loc 1 1536 80
	vmovdqu	%ymm6, 32(%rsp)
	.loc 1 1537 2
	vmovdqu	2528(%rsp), %ymm6
	.loc 1 1537 14
	vpandn	%ymm2, %ymm6, %ymm6
	.loc 1 1537 40
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1537 56
	vmovdqu	416(%rsp), %ymm6
	.loc 1 1537 68
	vpandn	%ymm3, %ymm6, %ymm6
	.loc 1 1538 2
	vpor	%ymm6, %ymm5, %ymm5
	.loc 1 1538 18
	vpand	864(%rsp), %ymm1, %ymm6
	.loc 1 1538 35
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1538 51
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1538 68
	vpand	4608(%rsp), %ymm11, %ymm6
	.loc 1 1539 2
	vpandn	5088(%rsp), %ymm4, %ymm8
	.loc 1 1539 34
	vmovdqu	%ymm5, 416(%rsp)
	.loc 1 1539 47
	vmovdqu	2592(%rsp), %ymm5
	.loc 1 1539 60
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1540 2
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1540 17
	vmovdqu	64(%rsp), %ymm5
	.loc 1 1540 29
	vpandn	%ymm3, %ymm5, %ymm5
	.loc 1 1540 57
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1540 74
	vpand	832(%rsp), %ymm1, %ymm5
	.loc 1 1541 2
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1541 17
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1541 33
	vpand	4640(%rsp), %ymm11, %ymm6
	.loc 1 1541 51
	vpandn	3328(%rsp), %ymm4, %ymm5
	.loc 1 1541 83
	vmovdqu	%ymm8, 64(%rsp)
	.loc 1 1542 2
	vpand	3136(%rsp), %ymm2, %ymm8
	.loc 1 1542 20
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1542 35
	vpand	1056(%rsp), %ymm3, %ymm8
	.loc 1 1542 53
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1542 70
	vmovdqu	192(%rsp), %ymm8
	.loc 1 1543 2
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 1543 30
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1543 45
	vpor	%ymm6, %ymm5, %ymm5
	.loc 1 1543 61
	vpand	4672(%rsp), %ymm11, %ymm6
	.loc 1 1543 79
	vpor	5120(%rsp), %ymm4, %ymm8
	.loc 1 1544 2
	vmovdqu	%ymm5, 192(%rsp)
	.loc 1 1544 14
	vmovdqu	5312(%rsp), %ymm5
	.loc 1 1544 28
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1544 56
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1544 71
	vpand	896(%rsp), %ymm3, %ymm5
	.loc 1 1545 2
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1545 31
	vpand	736(%rsp), %ymm1, %ymm8
	.loc 1 1545 49
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1545 64
	vpandn	%ymm5, %ymm6, %ymm6
	.loc 1 1546 2
	vmovdqu	4704(%rsp), %ymm8
	.loc 1 1546 16
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1546 44
	vpor	5152(%rsp), %ymm4, %ymm5
	.loc 1 1546 64
	vmovdqu	%ymm6, 448(%rsp)
	.loc 1 1546 76
	vmovdqu	608(%rsp), %ymm6
	.loc 1 1547 2
	vpandn	%ymm2, %ymm6, %ymm6
	.loc 1 1547 28
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1547 44
	vmovdqu	1632(%rsp), %ymm6
	.loc 1 1547 56
	vpandn	%ymm3, %ymm6, %ymm6
	.loc 1 1548 2
	vpandn	%ymm5, %ymm6, %ymm6
	.loc 1 1548 29
	vmovdqu	768(%rsp), %ymm5
	.loc 1 1548 42
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1548 70
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1549 2
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1549 30
	vmovdqu	4736(%rsp), %ymm6
	.loc 1 1549 43
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1549 69
	vpor	5184(%rsp), %ymm4, %ymm5
	.loc 1 1550 2
	vmovdqu	%ymm8, 480(%rsp)
	.loc 1 1550 15
	vpand	1280(%rsp), %ymm2, %ymm8
	.loc 1 1550 33
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1550 48
	vpand	(%rsp), %ymm3, %ymm8
	.loc 1 1550 65
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1551 2
	vpand	672(%rsp), %ymm1, %ymm5
	.loc 1 1551 20
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1551 35
	vpandn	%ymm8, %ymm6, %ymm6
	.loc 1 1551 62
	vmovdqu	4768(%rsp), %ymm8
	.loc 1 1552 2
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1552 30
	vpandn	5248(%rsp), %ymm4, %ymm5
	.loc 1 1552 62
	vmovdqu	%ymm6, (%rsp)
	.loc 1 1552 73
	vpand	1408(%rsp), %ymm2, %ymm6
	.loc 1 1553 2
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1553 18
	vmovdqu	704(%rsp), %ymm6
	.loc 1 1553 30
	vpandn	%ymm3, %ymm6, %ymm6
	.loc 1 1553 56
	vpor	%ymm6, %ymm5, %ymm5
	.loc 1 1553 72
	vpand	640(%rsp), %ymm1, %ymm6
	.loc 1 1554 2
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1554 18
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1554 35
	vmovdqu	4800(%rsp), %ymm6
	.loc 1 1554 48
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1555 2
	vpandn	5216(%rsp), %ymm4, %ymm8
	.loc 1 1555 34
	vmovdqu	%ymm5, 608(%rsp)
	.loc 1 1555 47
	vpand	1696(%rsp), %ymm2, %ymm5
	.loc 1 1555 65
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1555 80
	vmovdqu	1664(%rsp), %ymm5
	.loc 1 1556 2
	vpandn	%ymm3, %ymm5, %ymm5
	.loc 1 1556 30
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1556 47
	vpand	544(%rsp), %ymm1, %ymm5
	.loc 1 1556 65
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1556 80
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1557 2
	vmovdqu	4832(%rsp), %ymm6
	.loc 1 1557 15
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1557 41
	vpandn	5280(%rsp), %ymm4, %ymm5
	.loc 1 1557 73
	vmovdqu	%ymm8, 544(%rsp)
	.loc 1 1557 86
	vmovdqu	2784(%rsp), %ymm8
	.loc 1 1558 2
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 1558 30
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1558 45
	vmovdqu	1120(%rsp), %ymm8
	.loc 1 1558 58
	vpandn	%ymm3, %ymm8, %ymm8
	.loc 1 1559 2
	vpor	%ymm8, %ymm5, %ymm5
	.loc 1 1559 19
	vmovdqu	576(%rsp), %ymm8
	.loc 1 1559 32
	vpandn	%ymm1, %ymm8, %ymm8
	.loc 1 1559 60
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1559 75
	vpor	%ymm6, %ymm5, %ymm5
	.loc 1 1560 2
	vmovdqu	4864(%rsp), %ymm6
	.loc 1 1560 15
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1560 41
	vpandn	3424(%rsp), %ymm4, %ymm8
	.loc 1 1560 73
	vmovdqu	%ymm5, 576(%rsp)
	.loc 1 1560 86
	vmovdqu	1088(%rsp), %ymm5
	.loc 1 1561 2
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1561 30
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1561 45
	vpand	1792(%rsp), %ymm3, %ymm5
	.loc 1 1561 63
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1561 80
	vmovdqu	384(%rsp), %ymm5
	.loc 1 1562 2
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1562 30
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1562 45
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1562 61
	vmovdqu	4896(%rsp), %ymm6
	.loc 1 1562 74
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1563 2
	vpor	512(%rsp), %ymm4, %ymm5
	.loc 1 1563 21
	vmovdqu	%ymm8, 384(%rsp)
	.loc 1 1563 34
	vmovdqu	1312(%rsp), %ymm8
	.loc 1 1563 47
	vpandn	%ymm2, %ymm8, %ymm8
	.loc 1 1563 75
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1564 2
	vpand	1824(%rsp), %ymm3, %ymm8
	.loc 1 1564 20
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1564 49
	vmovdqu	96(%rsp), %ymm5
	.loc 1 1564 61
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1565 2
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1565 17
	vpandn	%ymm8, %ymm6, %ymm6
	.loc 1 1565 44
	vmovdqu	3968(%rsp), %ymm8
	.loc 1 1565 58
	vpandn	%ymm11, %ymm8, %ymm8
	.loc 1 1566 2
	vpor	3616(%rsp), %ymm4, %ymm5
	.loc 1 1566 22
	vmovdqu	%ymm6, 96(%rsp)
	.loc 1 1566 33
	vpand	1184(%rsp), %ymm2, %ymm6
	.loc 1 1566 50
	vpor	%ymm6, %ymm8, %ymm8
	.loc 1 1566 66
	vpand	992(%rsp), %ymm3, %ymm6
	.loc 1 1567 2
	vpandn	%ymm5, %ymm6, %ymm6
	.loc 1 1567 29
	vmovdqu	352(%rsp), %ymm5
	.loc 1 1567 42
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1567 70
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1568 2
	vpandn	%ymm6, %ymm8, %ymm8
	.loc 1 1568 30
	vmovdqu	128(%rsp), %ymm6
	.loc 1 1568 41
	vpandn	%ymm11, %ymm6, %ymm6
	.loc 1 1568 67
	vpor	224(%rsp), %ymm4, %ymm5
	.loc 1 1568 85
	vmovdqu	%ymm8, 128(%rsp)
	.loc 1 1569 2
	vpand	1344(%rsp), %ymm2, %ymm8
	.loc 1 1569 20
	vpor	%ymm8, %ymm6, %ymm6
	.loc 1 1569 35
	vmovdqu	1728(%rsp), %ymm8
	.loc 1 1569 48
	vpandn	%ymm3, %ymm8, %ymm8
	.loc 1 1570 2
	vpandn	%ymm5, %ymm8, %ymm8
	.loc 1 1570 31
	vmovdqu	1888(%rsp), %ymm5
	.loc 1 1570 44
	vpandn	%ymm1, %ymm5, %ymm5
	.loc 1 1570 72
	vpor	%ymm5, %ymm6, %ymm6
	.loc 1 1570 87
	vmovdqu	1952(%rsp), %ymm5
	.loc 1 1571 2
	vpandn	%ymm14, %ymm5, %ymm5
	.loc 1 1571 31
	vpandn	%ymm8, %ymm5, %ymm5
	.loc 1 1571 60
	vpandn	%ymm5, %ymm6, %ymm6
	.loc 1 1572 2
	vpand	320(%rsp), %ymm11, %ymm8
	.loc 1 1572 20
	vpandn	960(%rsp), %ymm4, %ymm5
	.loc 1 1572 51
	vmovdqu	%ymm10, 224(%rsp)
	.loc 1 1572 63
	vmovdqu	1440(%rsp), %ymm10
	.loc 1 1573 2
	vpandn	%ymm2, %ymm10, %ymm10
	.loc 1 1573 30
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1573 47
	vpand	1760(%rsp), %ymm3, %ymm10
	.loc 1 1573 65
	vpor	%ymm10, %ymm5, %ymm5
	.loc 1 1573 82
	vmovdqu	1920(%rsp), %ymm10
	.loc 1 1574 2
	vpandn	%ymm1, %ymm10, %ymm10
	.loc 1 1574 30
	vpor	%ymm10, %ymm8, %ymm8
	.loc 1 1574 47
	vpandn	%ymm14, %ymm15, %ymm15
	.loc 1 1574 74
	vpor	%ymm15, %ymm5, %ymm5
	.loc 1 1575 2
	vpor	%ymm5, %ymm8, %ymm8
	.loc 1 1575 19
	vmovdqu	288(%rsp), %ymm15
	.loc 1 1575 30
	vpandn	%ymm11, %ymm15, %ymm15
	.loc 1 1575 56
	vpor	1216(%rsp), %ymm4, %ymm10
	.loc 1 1575 75
	vmovdqu	1600(%rsp), %ymm5
	.loc 1 1576 2
	vpandn	%ymm2, %ymm5, %ymm5
	.loc 1 1576 30
	vpor	%ymm5, %ymm15, %ymm15
	.loc 1 1576 45
	vmovdqu	1856(%rsp), %ymm5
	.loc 1 1576 58
	vpandn	%ymm3, %ymm5, %ymm5
	.loc 1 1577 2
	vpandn	%ymm10, %ymm5, %ymm5
	.loc 1 1577 31
	vpand	%ymm1, %ymm12, %ymm12
	.loc 1 1577 45
	vpor	%ymm12, %ymm15, %ymm15
	.loc 1 1577 59
	vpand	%ymm14, %ymm7, %ymm7
	.loc 1 1577 74
	vpandn	%ymm5, %ymm7, %ymm7
	.loc 1 1578 2
	vpandn	%ymm7, %ymm15, %ymm15
	.loc 1 1578 28
	vpand	256(%rsp), %ymm11, %ymm11
	.loc 1 1578 44
	vpor	1152(%rsp), %ymm4, %ymm7
	.loc 1 1578 62
	vpand	1248(%rsp), %ymm2, %ymm12
	.loc 1 1578 79
	vpor	%ymm12, %ymm11, %ymm11
	.loc 1 1579 2
	vmovdqu	1024(%rsp), %ymm12
	.loc 1 1579 14
	vpandn	%ymm3, %ymm12, %ymm12
	.loc 1 1579 40
	vpandn	%ymm7, %ymm12, %ymm12
	.loc 1 1579 66
	vpand	%ymm1, %ymm13, %ymm13
	.loc 1 1579 82
	vpor	%ymm13, %ymm11, %ymm11
	.loc 1 1580 2
	vpandn	%ymm14, %ymm0, %ymm0
	.loc 1 1580 29
	vpandn	%ymm12, %ymm0, %ymm0
	.loc 1 1580 55
	vpandn	%ymm0, %ymm11, %ymm11
	.loc 1 1581 2
	vpandn	%ymm4, %ymm3, %ymm0
	.loc 1 1581 29
	vpandn	%ymm0, %ymm14, %ymm7
	.loc 1 1581 56
	vpor	%ymm3, %ymm2, %ymm2
	.loc 1 1581 70
	vpor	%ymm14, %ymm1, %ymm1
	.loc 1 1581 85
	vpxor	%ymm6, %ymm9, %ymm0
	.loc 1 1582 2
	vmovdqu	224(%rsp), %ymm12
	.loc 1 1582 13
	vpand	%ymm12, %ymm0, %ymm0
	.loc 1 1582 27
	vpxor	%ymm6, %ymm12, %ymm3
	.loc 1 1582 41
	vmovdqu	416(%rsp), %ymm14
	.loc 1 1582 54
	vpxor	%ymm14, %ymm3, %ymm4
	.loc 1 1582 70
	vpxor	%ymm3, %ymm0, %ymm13
	.loc 1 1582 85
	vpxor	32(%rsp), %ymm3, %ymm3
	.loc 1 1583 2
	vpor	%ymm14, %ymm3, %ymm3
	.loc 1 1583 17
	vpxor	%ymm3, %ymm0, %ymm0
	.loc 1 1583 31
	vpxor	64(%rsp), %ymm4, %ymm3
	.loc 1 1583 48
	vmovdqu	192(%rsp), %ymm10
	.loc 1 1583 60
	vpor	%ymm10, %ymm3, %ymm3
	.loc 1 1583 75
	vpxor	%ymm10, %ymm4, %ymm4
	.loc 1 1584 2
	vpxor	480(%rsp), %ymm4, %ymm5
	.loc 1 1584 21
	vmovdqu	%ymm1, 256(%rsp)
	.loc 1 1584 32
	vpxor	%ymm4, %ymm3, %ymm1
	.loc 1 1584 47
	vpxor	448(%rsp), %ymm4, %ymm4
	.loc 1 1584 66
	vpandn	480(%rsp), %ymm4, %ymm4
	.loc 1 1585 2
	vpxor	%ymm4, %ymm3, %ymm3
	.loc 1 1585 17
	vpxor	%ymm8, %ymm13, %ymm13
	.loc 1 1585 34
	vpandn	%ymm13, %ymm0, %ymm4
	.loc 1 1585 62
	vpxor	%ymm8, %ymm0, %ymm0
	.loc 1 1585 77
	vpxor	%ymm0, %ymm3, %ymm13
	.loc 1 1586 2
	vmovdqu	%ymm2, 288(%rsp)
	.loc 1 1586 13
	vpxor	%ymm0, %ymm4, %ymm2
	.loc 1 1586 28
	vpxor	%ymm0, %ymm1, %ymm1
	.loc 1 1586 42
	vpandn	%ymm1, %ymm3, %ymm3
	.loc 1 1586 68
	vpxor	%ymm3, %ymm4, %ymm4
	.loc 1 1586 84
	vpxor	%ymm2, %ymm15, %ymm0
	.loc 1 1587 2
	vpandn	%ymm0, %ymm4, %ymm1
	.loc 1 1587 29
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1587 43
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1587 59
	vpor	%ymm2, %ymm11, %ymm11
	.loc 1 1587 73
	vpxor	%ymm5, %ymm6, %ymm6
	.loc 1 1588 2
	vpandn	%ymm6, %ymm11, %ymm0
	.loc 1 1588 28
	vpxor	%ymm0, %ymm5, %ymm5
	.loc 1 1588 44
	vpxor	%ymm13, %ymm8, %ymm8
	.loc 1 1588 61
	vpandn	%ymm8, %ymm11, %ymm0
	.loc 1 1589 2
	vpxor	%ymm0, %ymm13, %ymm13
	.loc 1 1589 18
	vpxor	%ymm4, %ymm15, %ymm15
	.loc 1 1589 33
	vpor	%ymm11, %ymm15, %ymm15
	.loc 1 1589 47
	vpxor	%ymm15, %ymm4, %ymm4
	.loc 1 1589 63
	vpxor	(%rsp), %ymm9, %ymm9
	.loc 1 1589 79
	vpor	%ymm11, %ymm9, %ymm9
	.loc 1 1590 2
	vpxor	(%rsp), %ymm9, %ymm9
	.loc 1 1590 18
	vpxor	608(%rsp), %ymm12, %ymm12
	.loc 1 1590 35
	vpor	%ymm11, %ymm12, %ymm12
	.loc 1 1590 49
	vpxor	608(%rsp), %ymm12, %ymm12
	.loc 1 1590 66
	vmovdqu	32(%rsp), %ymm0
	.loc 1 1590 77
	vpxor	544(%rsp), %ymm0, %ymm0
	.loc 1 1591 2
	vpor	%ymm11, %ymm0, %ymm0
	.loc 1 1591 16
	vpxor	544(%rsp), %ymm0, %ymm0
	.loc 1 1591 33
	vpxor	576(%rsp), %ymm14, %ymm14
	.loc 1 1591 52
	vpandn	%ymm14, %ymm11, %ymm1
	.loc 1 1591 79
	vpxor	576(%rsp), %ymm1, %ymm1
	.loc 1 1592 2
	vmovdqu	64(%rsp), %ymm2
	.loc 1 1592 13
	vpxor	384(%rsp), %ymm2, %ymm2
	.loc 1 1592 30
	vpandn	%ymm2, %ymm11, %ymm15
	.loc 1 1592 56
	vpxor	384(%rsp), %ymm15, %ymm15
	.loc 1 1592 73
	vpxor	96(%rsp), %ymm10, %ymm10
	.loc 1 1593 2
	vpor	%ymm11, %ymm10, %ymm10
	.loc 1 1593 18
	vpxor	96(%rsp), %ymm10, %ymm10
	.loc 1 1593 36
	vmovdqu	448(%rsp), %ymm2
	.loc 1 1593 48
	vpxor	128(%rsp), %ymm2, %ymm2
	.loc 1 1593 64
	vpandn	%ymm2, %ymm11, %ymm3
	.loc 1 1594 2
	vpxor	128(%rsp), %ymm3, %ymm3
	.loc 1 1594 18
	vpxor	%ymm9, %ymm5, %ymm2
	.loc 1 1594 33
	vpand	%ymm12, %ymm2, %ymm2
	.loc 1 1594 47
	vpxor	%ymm12, %ymm5, %ymm6
	.loc 1 1594 62
	vpxor	%ymm6, %ymm1, %ymm14
	.loc 1 1594 77
	vpxor	%ymm6, %ymm2, %ymm8
	.loc 1 1595 2
	vpxor	%ymm0, %ymm6, %ymm6
	.loc 1 1595 16
	vpor	%ymm6, %ymm1, %ymm1
	.loc 1 1595 30
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1595 44
	vpxor	%ymm8, %ymm13, %ymm1
	.loc 1 1595 60
	vpandn	%ymm2, %ymm1, %ymm1
	.loc 1 1596 2
	vpxor	%ymm1, %ymm8, %ymm8
	.loc 1 1596 18
	vpxor	%ymm13, %ymm2, %ymm2
	.loc 1 1596 33
	vpor	%ymm8, %ymm4, %ymm4
	.loc 1 1596 50
	vpxor	%ymm14, %ymm5, %ymm5
	.loc 1 1596 67
	vpor	%ymm4, %ymm5, %ymm5
	.loc 1 1596 84
	vpxor	%ymm5, %ymm14, %ymm14
	.loc 1 1597 2
	vpxor	%ymm2, %ymm13, %ymm13
	.loc 1 1597 18
	vpandn	%ymm13, %ymm4, %ymm1
	.loc 1 1597 46
	vpxor	%ymm1, %ymm2, %ymm2
	.loc 1 1597 60
	vpxor	%ymm15, %ymm9, %ymm9
	.loc 1 1597 74
	vpandn	%ymm9, %ymm4, %ymm1
	.loc 1 1598 2
	vpxor	%ymm1, %ymm15, %ymm15
	.loc 1 1598 16
	vpxor	%ymm10, %ymm12, %ymm12
	.loc 1 1598 31
	vpor	%ymm4, %ymm12, %ymm12
	.loc 1 1598 46
	vpxor	%ymm12, %ymm10, %ymm10
	.loc 1 1598 62
	vpxor	%ymm3, %ymm0, %ymm0
	.loc 1 1599 2
	vpandn	%ymm0, %ymm4, %ymm9
	.loc 1 1599 29
	vpxor	%ymm9, %ymm3, %ymm3
	.loc 1 1599 43
	vpxor	%ymm15, %ymm14, %ymm9
	.loc 1 1599 58
	vpor	%ymm10, %ymm9, %ymm9
	.loc 1 1599 73
	vpxor	%ymm15, %ymm9, %ymm9
	.loc 1 1600 2
	vpxor	%ymm14, %ymm10, %ymm10
	.loc 1 1600 19
	vpandn	%ymm2, %ymm9, %ymm9
	.loc 1 1600 45
	vpxor	%ymm10, %ymm14, %ymm14
	.loc 1 1600 62
	vpandn	%ymm9, %ymm14, %ymm14
	.loc 1 1601 2
	vpxor	%ymm14, %ymm10, %ymm10
	.loc 1 1601 19
	vpxor	%ymm3, %ymm15, %ymm15
	.loc 1 1601 33
	vpandn	%ymm9, %ymm15, %ymm15
	.loc 1 1601 59
	vpxor	%ymm15, %ymm3, %ymm3
	.loc 1 1601 73
	vpandn	%ymm10, %ymm3, %ymm3
	.loc 1 1602 2
	vmovdqu	160(%rsp), %ymm0
	.loc 1 1602 13
	vpor	%ymm0, %ymm3, %ymm3
	.loc 1 1602 27
	vpor	%ymm0, %ymm9, %ymm9
	.loc 1 1602 41
	vpandn	%ymm4, %ymm0, %ymm12
	.loc 1 1602 68
	vmovdqu	%ymm12, 64(%rsi)
	.loc 1 1603 2
	vpandn	%ymm11, %ymm0, %ymm12
	.loc 1 1603 28
	vmovdqu	%ymm12, 96(%rsi)
	.loc 1 1603 54
	vpor	%ymm0, %ymm7, %ymm7
	.loc 1 1603 68
	vpandn	288(%rsp), %ymm0, %ymm11
	.loc 1 1604 2
	vmovdqu	%ymm11, 160(%rsi)
	.loc 1 1604 29
	vpandn	256(%rsp), %ymm0, %ymm0
	.loc 1 1604 57
	vmovdqu	%ymm0, 192(%rsi)
	.loc 1 1605 2
	vpxor	glob_data + 0(%rip), %ymm3, %ymm3
	.loc 1 1605 42
	vmovdqu	%ymm3, (%rsi)
	.loc 1 1606 2
	vpxor	glob_data + 0(%rip), %ymm9, %ymm9
	.loc 1 1606 42
	vmovdqu	%ymm9, 32(%rsi)
	.loc 1 1607 2
	vpxor	glob_data + 0(%rip), %ymm7, %ymm7
	.loc 1 1607 42
	vmovdqu	%ymm7, 128(%rsi)
	.loc 1 1607 68
	movq	%r10, %rsp
	ret
	.type	gaussct_jasmin_bliss128_portable, %function
gaussct_jasmin_bliss128_portable:
	.loc 1 734 0
	movq	%rsp, %rax
	.loc 1 734 0
	leaq	-1416(%rsp), %rsp
	.loc 1 734 0
	andq	$-8, %rsp
	.loc 1 734 0
	movq	%rbx, 1360(%rsp)
	.loc 1 734 0
	movq	%rbp, 1368(%rsp)
	.loc 1 734 0
	movq	%r12, 1376(%rsp)
	.loc 1 734 0
	movq	%r13, 1384(%rsp)
	.loc 1 734 0
	movq	%r14, 1392(%rsp)
	.loc 1 734 0
	movq	%r15, 1400(%rsp)
	.loc 1 734 0
	movq	%rax, 1408(%rsp)
	.loc 1 737 2
	lfence
	.loc 1 737 2
	movq	$0, %rax
	.loc 1 738 2
	movq	$0, %rax
	.loc 1 739 2
	jmp 	Lgaussct_jasmin_bliss128_portable$1
	.loc 1 739 2
Lgaussct_jasmin_bliss128_portable$2:
	.loc 1 13 2
	movq	(%rdi), %rbp
	.loc 1 13 34
	andq	64(%rdi), %rbp
	.loc 1 13 59
	movq	32(%rdi), %r10
	.loc 1 14 2
	andq	96(%rdi), %r10
	.loc 1 14 27
	andq	128(%rdi), %rbp
	.loc 1 14 53
	andq	160(%rdi), %r10
	.loc 1 15 2
	andq	192(%rdi), %rbp
	.loc 1 15 28
	andq	224(%rdi), %r10
	.loc 1 15 54
	andq	256(%rdi), %rbp
	.loc 1 16 2
	andq	288(%rdi), %r10
	.loc 1 16 28
	andq	%r10, %rbp
	.loc 1 16 38
	movq	384(%rdi), %r10
	.loc 1 16 63
	movq	416(%rdi), %rcx
	.loc 1 16 88
	movq	%r10, %r15
	.loc 1 17 2
	orq 	%rcx, %r15
	.loc 1 17 12
	movq	352(%rdi), %r8
	.loc 1 17 37
	andq	%r8, %r15
	.loc 1 17 47
	movq	320(%rdi), %r11
	.loc 1 17 72
	andq	%r11, %r15
	.loc 1 17 82
	andq	%rbp, %r15
	.loc 1 17 92
	movq	%r11, %r9
	.loc 1 18 2
	andq	%r10, %r9
	.loc 1 18 21
	andq	%rcx, %r8
	.loc 1 18 31
	movq	448(%rdi), %rbx
	.loc 1 18 57
	andq	%rbx, %r9
	.loc 1 18 68
	andq	480(%rdi), %r8
	.loc 1 19 2
	andq	512(%rdi), %r9
	.loc 1 19 28
	andq	544(%rdi), %r8
	.loc 1 19 54
	andq	576(%rdi), %r9
	.loc 1 20 2
	andq	608(%rdi), %r8
	.loc 1 20 28
	andq	640(%rdi), %r9
	.loc 1 20 54
	andq	672(%rdi), %r8
	.loc 1 21 2
	andq	704(%rdi), %r9
	.loc 1 21 28
	andq	736(%rdi), %r8
	.loc 1 21 54
	andq	768(%rdi), %r9
	.loc 1 22 2
	andq	800(%rdi), %r8
	.loc 1 22 28
	andq	%r8, %r9
	.loc 1 22 38
	andq	%r9, %rbp
	.loc 1 22 48
	movq	960(%rdi), %r9
	.loc 1 22 73
	movq	992(%rdi), %rdx
	.loc 1 23 2
	movq	%r9, %r8
	.loc 1 23 12
	orq 	%rdx, %r8
	.loc 1 23 23
	movq	928(%rdi), %r10
	.loc 1 23 48
	andq	%r10, %r8
	.loc 1 23 59
	movq	896(%rdi), %r13
	.loc 1 23 84
	andq	%r13, %r8
	.loc 1 24 2
	movq	864(%rdi), %rbx
	.loc 1 24 28
	orq 	%rbx, %r8
	.loc 1 24 40
	movq	832(%rdi), %rcx
	.loc 1 24 65
	andq	%rcx, %r8
	.loc 1 24 76
	andq	%rbp, %r8
	.loc 1 25 2
	andq	%r13, %rcx
	.loc 1 25 22
	andq	%r10, %rbx
	.loc 1 25 32
	andq	%r9, %rcx
	.loc 1 25 42
	andq	%rdx, %rbx
	.loc 1 25 52
	andq	1024(%rdi), %rcx
	.loc 1 26 2
	andq	1056(%rdi), %rbx
	.loc 1 26 29
	andq	1088(%rdi), %rcx
	.loc 1 26 56
	andq	1120(%rdi), %rbx
	.loc 1 27 2
	andq	1152(%rdi), %rcx
	.loc 1 27 29
	andq	1184(%rdi), %rbx
	.loc 1 27 56
	andq	1216(%rdi), %rcx
	.loc 1 28 2
	andq	1248(%rdi), %rbx
	.loc 1 28 29
	andq	1280(%rdi), %rcx
	.loc 1 28 56
	andq	1312(%rdi), %rbx
	.loc 1 28 83
	andq	%rbx, %rcx
	.loc 1 29 2
	andq	%rcx, %rbp
	.loc 1 29 12
	movq	1376(%rdi), %rdx
	.loc 1 29 38
	movq	1408(%rdi), %rcx
	.loc 1 29 64
	movq	%rdx, %r13
	.loc 1 29 73
	orq 	%rcx, %r13
	.loc 1 30 2
	movq	1344(%rdi), %r9
	.loc 1 30 28
	andq	%r9, %r13
	.loc 1 30 38
	andq	%rbp, %r13
	.loc 1 30 57
	andq	%rcx, %r9
	.loc 1 31 2
	andq	1440(%rdi), %rdx
	.loc 1 31 29
	andq	1472(%rdi), %r9
	.loc 1 31 56
	andq	1504(%rdi), %rdx
	.loc 1 32 2
	andq	1536(%rdi), %r9
	.loc 1 32 29
	andq	1568(%rdi), %rdx
	.loc 1 32 56
	andq	1600(%rdi), %r9
	.loc 1 33 2
	andq	1632(%rdi), %rdx
	.loc 1 33 29
	andq	1664(%rdi), %r9
	.loc 1 33 56
	andq	1696(%rdi), %rdx
	.loc 1 34 2
	andq	1728(%rdi), %r9
	.loc 1 34 29
	andq	1760(%rdi), %rdx
	.loc 1 34 56
	andq	1792(%rdi), %r9
	.loc 1 35 2
	andq	1824(%rdi), %rdx
	.loc 1 35 29
	andq	%rdx, %r9
	.loc 1 35 39
	andq	%r9, %rbp
	.loc 1 35 49
	movq	1984(%rdi), %r9
	.loc 1 35 75
	movq	%r9, %r12
	.loc 1 36 2
	orq 	2016(%rdi), %r12
	.loc 1 36 29
	orq 	1952(%rdi), %r12
	.loc 1 36 56
	orq 	1920(%rdi), %r12
	.loc 1 37 2
	orq 	1888(%rdi), %r12
	.loc 1 37 29
	movq	1856(%rdi), %rdx
	.loc 1 37 55
	andq	%rdx, %r12
	.loc 1 37 65
	andq	%rbp, %r12
	.loc 1 38 2
	andq	1920(%rdi), %rdx
	.loc 1 38 30
	movq	1888(%rdi), %rbx
	.loc 1 38 65
	andq	1952(%rdi), %rbx
	.loc 1 39 2
	andq	%r9, %rdx
	.loc 1 39 13
	andq	2016(%rdi), %rbx
	.loc 1 39 40
	andq	2048(%rdi), %rdx
	.loc 1 39 68
	andq	2080(%rdi), %rbx
	.loc 1 40 2
	andq	2112(%rdi), %rdx
	.loc 1 40 30
	andq	2144(%rdi), %rbx
	.loc 1 40 57
	andq	2176(%rdi), %rdx
	.loc 1 41 2
	andq	2208(%rdi), %rbx
	.loc 1 41 29
	andq	2240(%rdi), %rdx
	.loc 1 41 57
	andq	2272(%rdi), %rbx
	.loc 1 42 2
	andq	2304(%rdi), %rdx
	.loc 1 42 30
	andq	2336(%rdi), %rbx
	.loc 1 42 57
	andq	%rbx, %rdx
	.loc 1 42 68
	andq	%rdx, %rbp
	.loc 1 43 2
	movq	2368(%rdi), %rdx
	.loc 1 43 28
	movq	%rbp, %rbx
	.loc 1 43 38
	andq	%rdx, %rbx
	.loc 1 43 58
	andq	2432(%rdi), %rdx
	.loc 1 44 2
	movq	2400(%rdi), %r14
	.loc 1 44 37
	andq	2464(%rdi), %r14
	.loc 1 44 64
	andq	2496(%rdi), %rdx
	.loc 1 45 2
	andq	2528(%rdi), %r14
	.loc 1 45 29
	andq	2560(%rdi), %rdx
	.loc 1 45 56
	andq	2592(%rdi), %r14
	.loc 1 46 2
	andq	2624(%rdi), %rdx
	.loc 1 46 29
	andq	2656(%rdi), %r14
	.loc 1 46 56
	andq	2688(%rdi), %rdx
	.loc 1 47 2
	andq	2720(%rdi), %r14
	.loc 1 47 29
	andq	2752(%rdi), %rdx
	.loc 1 47 56
	andq	2784(%rdi), %r14
	.loc 1 48 2
	andq	2816(%rdi), %rdx
	.loc 1 48 29
	andq	2848(%rdi), %r14
	.loc 1 48 56
	andq	%r14, %rdx
	.loc 1 48 66
	andq	%rdx, %rbp
	.loc 1 49 2
	movq	3008(%rdi), %rdx
	.loc 1 49 28
	movq	%rdx, %r10
	.loc 1 49 37
	orq 	3040(%rdi), %r10
	.loc 1 49 64
	andq	2976(%rdi), %r10
	.loc 1 50 2
	andq	2944(%rdi), %r10
	.loc 1 50 29
	andq	2912(%rdi), %r10
	.loc 1 50 56
	movq	2880(%rdi), %r14
	.loc 1 50 82
	orq 	%r14, %r10
	.loc 1 51 2
	andq	%rbp, %r10
	.loc 1 51 21
	andq	2944(%rdi), %r14
	.loc 1 51 48
	movq	2912(%rdi), %rcx
	.loc 1 52 2
	andq	2976(%rdi), %rcx
	.loc 1 52 29
	andq	%rdx, %r14
	.loc 1 52 39
	andq	3040(%rdi), %rcx
	.loc 1 52 66
	andq	3072(%rdi), %r14
	.loc 1 53 2
	andq	3104(%rdi), %rcx
	.loc 1 53 29
	andq	3136(%rdi), %r14
	.loc 1 53 56
	andq	3168(%rdi), %rcx
	.loc 1 54 2
	andq	3200(%rdi), %r14
	.loc 1 54 29
	andq	3232(%rdi), %rcx
	.loc 1 54 56
	andq	3264(%rdi), %r14
	.loc 1 55 2
	andq	3296(%rdi), %rcx
	.loc 1 55 29
	andq	3328(%rdi), %r14
	.loc 1 55 56
	andq	3360(%rdi), %rcx
	.loc 1 55 83
	andq	%rcx, %r14
	.loc 1 56 2
	andq	%r14, %rbp
	.loc 1 56 12
	movq	3520(%rdi), %rcx
	.loc 1 56 47
	andq	3552(%rdi), %rcx
	.loc 1 56 74
	andq	3488(%rdi), %rcx
	.loc 1 57 2
	orq 	3456(%rdi), %rcx
	.loc 1 57 29
	andq	3424(%rdi), %rcx
	.loc 1 57 56
	orq 	3392(%rdi), %rcx
	.loc 1 57 83
	andq	%rcx, %rbp
	.loc 1 58 2
	movq	%r15, %r9
	.loc 1 58 11
	xorq	%r8, %r9
	.loc 1 58 22
	movq	%r8, %rcx
	.loc 1 58 32
	xorq	%r13, %rcx
	.loc 1 58 42
	movq	%r13, %rdx
	.loc 1 58 51
	xorq	%r12, %rdx
	.loc 1 58 61
	movq	%r12, %r14
	.loc 1 58 70
	xorq	%rbx, %r14
	.loc 1 58 81
	movq	%r14, (%rsp)
	.loc 1 59 2
	movq	%rbx, %r14
	.loc 1 59 12
	xorq	%r10, %r14
	.loc 1 59 22
	movq	%r14, 8(%rsp)
	.loc 1 59 33
	movq	%r10, %r14
	.loc 1 59 42
	xorq	%rbp, %r14
	.loc 1 59 52
	xorq	%r12, %r8
	.loc 1 59 63
	xorq	%r10, %r8
	.loc 1 59 74
	xorq	%r9, %r13
	.loc 1 59 84
	xorq	%r12, %r13
	.loc 1 60 2
	xorq	%r13, %rbx
	.loc 1 60 13
	xorq	%rbx, %r10
	.loc 1 60 24
	xorq	%rbp, %r10
	.loc 1 60 43
	andq	%r9, %r11
	.loc 1 60 53
	movq	%rcx, %rbx
	.loc 1 60 63
	andq	832(%rdi), %rbx
	.loc 1 61 2
	notq	%rbx
	.loc 1 61 14
	andq	%r15, %rbx
	.loc 1 61 25
	movq	%r12, 16(%rsp)
	.loc 1 61 36
	movq	%rdx, %r12
	.loc 1 61 45
	andq	1344(%rdi), %r12
	.loc 1 61 72
	orq 	%r12, %r11
	.loc 1 62 2
	movq	1856(%rdi), %r12
	.loc 1 62 28
	movq	%r8, 24(%rsp)
	.loc 1 62 40
	movq	(%rsp), %r8
	.loc 1 62 52
	movq	%r10, 32(%rsp)
	.loc 1 62 63
	movq	%r12, %r10
	.loc 1 62 72
	andq	%r8, %r10
	.loc 1 62 83
	notq	%r10
	.loc 1 63 2
	andq	%rbx, %r10
	.loc 1 63 13
	movq	2368(%rdi), %rbx
	.loc 1 63 40
	movq	8(%rsp), %r12
	.loc 1 63 51
	movq	%rbx, %r13
	.loc 1 63 61
	andq	%r12, %r13
	.loc 1 63 71
	orq 	%r13, %r11
	.loc 1 63 81
	movq	%r14, %r13
	.loc 1 64 2
	andq	2880(%rdi), %r13
	.loc 1 64 29
	notq	%r13
	.loc 1 64 39
	andq	%r10, %r13
	.loc 1 64 49
	movq	%rbp, %r10
	.loc 1 64 58
	andq	3392(%rdi), %r10
	.loc 1 64 85
	orq 	%r10, %r11
	.loc 1 65 2
	notq	%r11
	.loc 1 65 12
	andq	%r13, %r11
	.loc 1 65 22
	movq	%r9, %r10
	.loc 1 65 31
	andq	352(%rdi), %r10
	.loc 1 65 57
	movq	%rcx, %r13
	.loc 1 65 66
	andq	864(%rdi), %r13
	.loc 1 66 2
	notq	%r13
	.loc 1 66 12
	andq	%r15, %r13
	.loc 1 66 22
	movq	%r11, 40(%rsp)
	.loc 1 66 33
	movq	%rdx, %r11
	.loc 1 66 42
	andq	1376(%rdi), %r11
	.loc 1 66 69
	orq 	%r11, %r10
	.loc 1 66 79
	movq	%r8, %r11
	.loc 1 67 2
	andq	1888(%rdi), %r11
	.loc 1 67 29
	notq	%r11
	.loc 1 67 39
	andq	%r13, %r11
	.loc 1 67 49
	movq	%r12, %r13
	.loc 1 67 58
	andq	2400(%rdi), %r13
	.loc 1 67 85
	orq 	%r13, %r10
	.loc 1 68 2
	movq	%r14, %r13
	.loc 1 68 11
	andq	2912(%rdi), %r13
	.loc 1 68 38
	notq	%r13
	.loc 1 68 48
	andq	%r11, %r13
	.loc 1 68 58
	movq	%rbp, %r11
	.loc 1 68 67
	andq	3424(%rdi), %r11
	.loc 1 69 2
	orq 	%r11, %r10
	.loc 1 69 12
	notq	%r10
	.loc 1 69 22
	andq	%r13, %r10
	.loc 1 69 32
	movq	%r9, %r11
	.loc 1 69 41
	andq	384(%rdi), %r11
	.loc 1 69 67
	movq	%rcx, %r13
	.loc 1 70 2
	andq	896(%rdi), %r13
	.loc 1 70 28
	notq	%r13
	.loc 1 70 38
	andq	%r15, %r13
	.loc 1 70 48
	movq	%r10, 48(%rsp)
	.loc 1 70 59
	movq	%rdx, %r10
	.loc 1 70 68
	andq	1408(%rdi), %r10
	.loc 1 71 2
	orq 	%r10, %r11
	.loc 1 71 12
	movq	%r8, %r10
	.loc 1 71 22
	andq	1920(%rdi), %r10
	.loc 1 71 49
	notq	%r10
	.loc 1 71 59
	andq	%r13, %r10
	.loc 1 71 69
	movq	%r12, %r13
	.loc 1 72 2
	andq	2432(%rdi), %r13
	.loc 1 72 29
	orq 	%r13, %r11
	.loc 1 72 39
	movq	%r14, %r13
	.loc 1 72 48
	andq	2944(%rdi), %r13
	.loc 1 72 75
	notq	%r13
	.loc 1 72 85
	andq	%r10, %r13
	.loc 1 73 2
	movq	%rbp, %r10
	.loc 1 73 11
	andq	3456(%rdi), %r10
	.loc 1 73 38
	orq 	%r10, %r11
	.loc 1 73 48
	notq	%r11
	.loc 1 73 58
	andq	%r13, %r11
	.loc 1 73 68
	movq	%r9, %r10
	.loc 1 74 2
	andq	416(%rdi), %r10
	.loc 1 74 28
	movq	%rcx, %r13
	.loc 1 74 37
	andq	928(%rdi), %r13
	.loc 1 74 63
	notq	%r13
	.loc 1 74 73
	andq	%r15, %r13
	.loc 1 74 83
	movq	%r11, 56(%rsp)
	.loc 1 75 2
	movq	%rdx, %r11
	.loc 1 75 11
	andq	1440(%rdi), %r11
	.loc 1 75 38
	orq 	%r11, %r10
	.loc 1 75 48
	movq	%r8, %r11
	.loc 1 75 58
	andq	1952(%rdi), %r11
	.loc 1 75 85
	notq	%r11
	.loc 1 76 2
	andq	%r13, %r11
	.loc 1 76 12
	movq	%r12, %r13
	.loc 1 76 21
	andq	2464(%rdi), %r13
	.loc 1 76 48
	orq 	%r13, %r10
	.loc 1 76 58
	movq	%r14, %r13
	.loc 1 76 67
	andq	2976(%rdi), %r13
	.loc 1 77 2
	notq	%r13
	.loc 1 77 12
	andq	%r11, %r13
	.loc 1 77 22
	movq	%rbp, %r11
	.loc 1 77 31
	andq	3488(%rdi), %r11
	.loc 1 77 58
	orq 	%r11, %r10
	.loc 1 77 68
	notq	%r10
	.loc 1 77 78
	andq	%r13, %r10
	.loc 1 77 88
	movq	%r9, %r11
	.loc 1 78 2
	andq	448(%rdi), %r11
	.loc 1 78 28
	movq	%rcx, %r13
	.loc 1 78 37
	andq	960(%rdi), %r13
	.loc 1 78 63
	notq	%r13
	.loc 1 78 73
	andq	%r15, %r13
	.loc 1 78 83
	movq	%r10, 64(%rsp)
	.loc 1 79 2
	movq	%rdx, %r10
	.loc 1 79 11
	andq	1472(%rdi), %r10
	.loc 1 79 38
	orq 	%r10, %r11
	.loc 1 79 48
	movq	%r8, %r10
	.loc 1 79 58
	andq	1984(%rdi), %r10
	.loc 1 79 85
	notq	%r10
	.loc 1 80 2
	andq	%r13, %r10
	.loc 1 80 12
	movq	%r12, %r13
	.loc 1 80 21
	andq	2496(%rdi), %r13
	.loc 1 80 48
	orq 	%r13, %r11
	.loc 1 80 58
	movq	%r14, %r13
	.loc 1 80 67
	andq	3008(%rdi), %r13
	.loc 1 81 2
	notq	%r13
	.loc 1 81 12
	andq	%r10, %r13
	.loc 1 81 22
	movq	%rbp, %r10
	.loc 1 81 31
	andq	3520(%rdi), %r10
	.loc 1 81 58
	orq 	%r10, %r11
	.loc 1 81 68
	notq	%r11
	.loc 1 81 78
	andq	%r13, %r11
	.loc 1 81 88
	movq	%r9, %r10
	.loc 1 82 2
	andq	480(%rdi), %r10
	.loc 1 82 28
	movq	%rcx, %r13
	.loc 1 82 37
	andq	992(%rdi), %r13
	.loc 1 82 63
	notq	%r13
	.loc 1 82 73
	andq	%r15, %r13
	.loc 1 82 83
	movq	%r11, 72(%rsp)
	.loc 1 83 2
	movq	%rdx, %r11
	.loc 1 83 11
	andq	1504(%rdi), %r11
	.loc 1 83 38
	orq 	%r11, %r10
	.loc 1 83 48
	movq	%r8, %r11
	.loc 1 83 58
	andq	2016(%rdi), %r11
	.loc 1 83 85
	notq	%r11
	.loc 1 84 2
	andq	%r13, %r11
	.loc 1 84 12
	movq	%r12, %r13
	.loc 1 84 21
	andq	2528(%rdi), %r13
	.loc 1 84 48
	orq 	%r13, %r10
	.loc 1 84 58
	movq	%r14, %r13
	.loc 1 84 67
	andq	3040(%rdi), %r13
	.loc 1 85 2
	notq	%r13
	.loc 1 85 12
	andq	%r11, %r13
	.loc 1 85 22
	movq	%rbp, %r11
	.loc 1 85 31
	andq	3552(%rdi), %r11
	.loc 1 85 58
	orq 	%r11, %r10
	.loc 1 85 68
	notq	%r10
	.loc 1 85 78
	andq	%r13, %r10
	.loc 1 85 88
	movq	%r15, %r11
	.loc 1 86 2
	notq	%r11
	.loc 1 86 12
	andq	(%rdi), %r11
	.loc 1 86 36
	movq	%r9, %r13
	.loc 1 86 45
	andq	512(%rdi), %r13
	.loc 1 86 71
	movq	%r10, 80(%rsp)
	.loc 1 86 83
	movq	%rcx, %r10
	.loc 1 87 2
	andq	1024(%rdi), %r10
	.loc 1 87 29
	orq 	%r10, %r11
	.loc 1 87 39
	movq	%rdx, %r10
	.loc 1 87 48
	andq	1536(%rdi), %r10
	.loc 1 87 75
	orq 	%r10, %r13
	.loc 1 87 85
	movq	%r8, %r10
	.loc 1 88 2
	andq	2048(%rdi), %r10
	.loc 1 88 29
	orq 	%r10, %r11
	.loc 1 88 39
	movq	%r12, %r10
	.loc 1 88 48
	andq	2560(%rdi), %r10
	.loc 1 88 75
	orq 	%r10, %r13
	.loc 1 88 85
	movq	%r14, %r10
	.loc 1 89 2
	andq	3072(%rdi), %r10
	.loc 1 89 29
	orq 	%r10, %r11
	.loc 1 89 39
	movq	%rbp, %r10
	.loc 1 89 48
	andq	3584(%rdi), %r10
	.loc 1 89 75
	orq 	%r10, %r13
	.loc 1 89 85
	orq 	%r13, %r11
	.loc 1 90 2
	movq	%r15, %r10
	.loc 1 90 11
	notq	%r10
	.loc 1 90 21
	andq	32(%rdi), %r10
	.loc 1 90 46
	movq	%r9, %r13
	.loc 1 90 55
	andq	544(%rdi), %r13
	.loc 1 90 81
	movq	%r11, 88(%rsp)
	.loc 1 91 2
	movq	%rcx, %r11
	.loc 1 91 11
	andq	1056(%rdi), %r11
	.loc 1 91 38
	orq 	%r11, %r10
	.loc 1 91 48
	movq	%rdx, %r11
	.loc 1 91 57
	andq	1568(%rdi), %r11
	.loc 1 91 84
	orq 	%r11, %r13
	.loc 1 92 2
	movq	%r8, %r11
	.loc 1 92 12
	andq	2080(%rdi), %r11
	.loc 1 92 39
	orq 	%r11, %r10
	.loc 1 92 49
	movq	%r12, %r11
	.loc 1 92 58
	andq	2592(%rdi), %r11
	.loc 1 92 85
	orq 	%r11, %r13
	.loc 1 93 2
	movq	%r14, %r11
	.loc 1 93 11
	andq	3104(%rdi), %r11
	.loc 1 93 38
	orq 	%r11, %r10
	.loc 1 93 48
	movq	%rbp, %r11
	.loc 1 93 57
	andq	3616(%rdi), %r11
	.loc 1 93 84
	orq 	%r11, %r13
	.loc 1 94 2
	orq 	%r13, %r10
	.loc 1 94 12
	movq	%r15, %r11
	.loc 1 94 21
	notq	%r11
	.loc 1 94 31
	andq	64(%rdi), %r11
	.loc 1 94 56
	movq	%r9, %r13
	.loc 1 94 65
	andq	576(%rdi), %r13
	.loc 1 95 2
	movq	%r10, 96(%rsp)
	.loc 1 95 14
	movq	%rcx, %r10
	.loc 1 95 23
	andq	1088(%rdi), %r10
	.loc 1 95 50
	orq 	%r10, %r11
	.loc 1 95 60
	movq	%rdx, %r10
	.loc 1 95 69
	andq	1600(%rdi), %r10
	.loc 1 96 2
	orq 	%r10, %r13
	.loc 1 96 12
	movq	%r8, %r10
	.loc 1 96 22
	andq	2112(%rdi), %r10
	.loc 1 96 49
	orq 	%r10, %r11
	.loc 1 96 59
	movq	%r12, %r10
	.loc 1 96 68
	andq	2624(%rdi), %r10
	.loc 1 97 2
	orq 	%r10, %r13
	.loc 1 97 12
	movq	%r14, %r10
	.loc 1 97 21
	andq	3136(%rdi), %r10
	.loc 1 97 48
	orq 	%r10, %r11
	.loc 1 97 58
	movq	%rbp, %r10
	.loc 1 97 67
	andq	3648(%rdi), %r10
	.loc 1 98 2
	orq 	%r10, %r13
	.loc 1 98 12
	orq 	%r13, %r11
	.loc 1 98 22
	movq	%r15, %r10
	.loc 1 98 31
	notq	%r10
	.loc 1 98 41
	andq	96(%rdi), %r10
	.loc 1 98 66
	movq	%r9, %r13
	.loc 1 98 75
	andq	608(%rdi), %r13
	.loc 1 99 2
	movq	%r11, 104(%rsp)
	.loc 1 99 14
	movq	%rcx, %r11
	.loc 1 99 23
	andq	1120(%rdi), %r11
	.loc 1 99 50
	orq 	%r11, %r10
	.loc 1 99 60
	movq	%rdx, %r11
	.loc 1 99 69
	andq	1632(%rdi), %r11
	.loc 1 100 2
	orq 	%r11, %r13
	.loc 1 100 12
	movq	%r8, %r11
	.loc 1 100 22
	andq	2144(%rdi), %r11
	.loc 1 100 49
	orq 	%r11, %r10
	.loc 1 100 59
	movq	%r12, %r11
	.loc 1 100 68
	andq	2656(%rdi), %r11
	.loc 1 101 2
	orq 	%r11, %r13
	.loc 1 101 12
	movq	%r14, %r11
	.loc 1 101 21
	andq	3168(%rdi), %r11
	.loc 1 101 48
	orq 	%r11, %r10
	.loc 1 101 58
	movq	%rbp, %r11
	.loc 1 101 67
	andq	3680(%rdi), %r11
	.loc 1 102 2
	orq 	%r11, %r13
	.loc 1 102 12
	orq 	%r13, %r10
	.loc 1 102 22
	movq	%r15, %r11
	.loc 1 102 31
	notq	%r11
	.loc 1 102 41
	andq	128(%rdi), %r11
	.loc 1 102 67
	movq	%r9, %r13
	.loc 1 103 2
	andq	640(%rdi), %r13
	.loc 1 103 28
	movq	%r10, 112(%rsp)
	.loc 1 103 40
	movq	%rcx, %r10
	.loc 1 103 49
	andq	1152(%rdi), %r10
	.loc 1 103 76
	orq 	%r10, %r11
	.loc 1 103 86
	movq	%rdx, %r10
	.loc 1 104 2
	andq	1664(%rdi), %r10
	.loc 1 104 29
	orq 	%r10, %r13
	.loc 1 104 39
	movq	%r8, %r10
	.loc 1 104 49
	andq	2176(%rdi), %r10
	.loc 1 104 76
	orq 	%r10, %r11
	.loc 1 104 86
	movq	%r12, %r10
	.loc 1 105 2
	andq	2688(%rdi), %r10
	.loc 1 105 29
	orq 	%r10, %r13
	.loc 1 105 39
	movq	%r14, %r10
	.loc 1 105 48
	andq	3200(%rdi), %r10
	.loc 1 105 75
	orq 	%r10, %r11
	.loc 1 105 85
	movq	%rbp, %r10
	.loc 1 106 2
	andq	3712(%rdi), %r10
	.loc 1 106 29
	orq 	%r10, %r13
	.loc 1 106 39
	orq 	%r13, %r11
	.loc 1 106 49
	movq	%r15, %r10
	.loc 1 106 58
	notq	%r10
	.loc 1 106 68
	andq	160(%rdi), %r10
	.loc 1 107 2
	movq	%r9, %r13
	.loc 1 107 11
	andq	672(%rdi), %r13
	.loc 1 107 37
	movq	%r11, 120(%rsp)
	.loc 1 107 49
	movq	%rcx, %r11
	.loc 1 107 58
	andq	1184(%rdi), %r11
	.loc 1 107 85
	orq 	%r11, %r10
	.loc 1 108 2
	movq	%rdx, %r11
	.loc 1 108 11
	andq	1696(%rdi), %r11
	.loc 1 108 38
	orq 	%r11, %r13
	.loc 1 108 48
	movq	%r8, %r11
	.loc 1 108 58
	andq	2208(%rdi), %r11
	.loc 1 108 85
	orq 	%r11, %r10
	.loc 1 109 2
	movq	%r12, %r11
	.loc 1 109 11
	andq	2720(%rdi), %r11
	.loc 1 109 38
	orq 	%r11, %r13
	.loc 1 109 48
	movq	%r14, %r11
	.loc 1 109 57
	andq	3232(%rdi), %r11
	.loc 1 109 84
	orq 	%r11, %r10
	.loc 1 110 2
	movq	%rbp, %r11
	.loc 1 110 11
	andq	3744(%rdi), %r11
	.loc 1 110 38
	orq 	%r11, %r13
	.loc 1 110 48
	orq 	%r13, %r10
	.loc 1 110 58
	movq	%r15, %r11
	.loc 1 110 67
	notq	%r11
	.loc 1 111 2
	andq	192(%rdi), %r11
	.loc 1 111 28
	movq	%r9, %r13
	.loc 1 111 37
	andq	704(%rdi), %r13
	.loc 1 111 63
	movq	%r10, 128(%rsp)
	.loc 1 111 75
	movq	%rcx, %r10
	.loc 1 112 2
	andq	1216(%rdi), %r10
	.loc 1 112 29
	orq 	%r10, %r11
	.loc 1 112 39
	movq	%rdx, %r10
	.loc 1 112 48
	andq	1728(%rdi), %r10
	.loc 1 112 75
	orq 	%r10, %r13
	.loc 1 112 85
	movq	%r8, %r10
	.loc 1 113 2
	andq	2240(%rdi), %r10
	.loc 1 113 29
	orq 	%r10, %r11
	.loc 1 113 39
	movq	%r12, %r10
	.loc 1 113 48
	andq	2752(%rdi), %r10
	.loc 1 113 75
	orq 	%r10, %r13
	.loc 1 113 85
	movq	%r14, %r10
	.loc 1 114 2
	andq	3264(%rdi), %r10
	.loc 1 114 29
	orq 	%r10, %r11
	.loc 1 114 39
	movq	%rbp, %r10
	.loc 1 114 48
	andq	3776(%rdi), %r10
	.loc 1 114 75
	orq 	%r10, %r13
	.loc 1 114 85
	orq 	%r13, %r11
	.loc 1 115 2
	movq	%r15, %r10
	.loc 1 115 11
	notq	%r10
	.loc 1 115 21
	andq	224(%rdi), %r10
	.loc 1 115 47
	movq	%r9, %r13
	.loc 1 115 56
	andq	736(%rdi), %r13
	.loc 1 115 82
	movq	%r11, 136(%rsp)
	.loc 1 116 2
	movq	%rcx, %r11
	.loc 1 116 11
	andq	1248(%rdi), %r11
	.loc 1 116 38
	orq 	%r11, %r10
	.loc 1 116 48
	movq	%rdx, %r11
	.loc 1 116 57
	andq	1760(%rdi), %r11
	.loc 1 116 84
	orq 	%r11, %r13
	.loc 1 117 2
	movq	%r8, %r11
	.loc 1 117 12
	andq	2272(%rdi), %r11
	.loc 1 117 39
	orq 	%r11, %r10
	.loc 1 117 49
	movq	%r12, %r11
	.loc 1 117 58
	andq	2784(%rdi), %r11
	.loc 1 117 85
	orq 	%r11, %r13
	.loc 1 118 2
	movq	%r14, %r11
	.loc 1 118 11
	andq	3296(%rdi), %r11
	.loc 1 118 38
	orq 	%r11, %r10
	.loc 1 118 48
	movq	%rbp, %r11
	.loc 1 118 57
	andq	3808(%rdi), %r11
	.loc 1 118 84
	orq 	%r11, %r13
	.loc 1 119 2
	orq 	%r13, %r10
	.loc 1 119 12
	movq	%r15, %r11
	.loc 1 119 21
	notq	%r11
	.loc 1 119 31
	andq	256(%rdi), %r11
	.loc 1 119 57
	movq	%r9, %r13
	.loc 1 119 66
	andq	768(%rdi), %r13
	.loc 1 120 2
	movq	%r10, 144(%rsp)
	.loc 1 120 14
	movq	%rcx, %r10
	.loc 1 120 23
	andq	1280(%rdi), %r10
	.loc 1 120 50
	orq 	%r10, %r11
	.loc 1 120 60
	movq	%rdx, %r10
	.loc 1 120 69
	andq	1792(%rdi), %r10
	.loc 1 121 2
	orq 	%r10, %r13
	.loc 1 121 12
	movq	%r8, %r10
	.loc 1 121 22
	andq	2304(%rdi), %r10
	.loc 1 121 49
	orq 	%r10, %r11
	.loc 1 121 59
	movq	%r12, %r10
	.loc 1 121 68
	andq	2816(%rdi), %r10
	.loc 1 122 2
	orq 	%r10, %r13
	.loc 1 122 12
	movq	%r14, %r10
	.loc 1 122 21
	andq	3328(%rdi), %r10
	.loc 1 122 48
	orq 	%r10, %r11
	.loc 1 122 58
	movq	%rbp, %r10
	.loc 1 122 67
	andq	3840(%rdi), %r10
	.loc 1 123 2
	orq 	%r10, %r13
	.loc 1 123 12
	orq 	%r13, %r11
	.loc 1 123 22
	movq	%r15, %r10
	.loc 1 123 31
	notq	%r10
	.loc 1 123 41
	andq	288(%rdi), %r10
	.loc 1 123 67
	movq	%r9, %r13
	.loc 1 124 2
	andq	800(%rdi), %r13
	.loc 1 124 28
	movq	%r11, 152(%rsp)
	.loc 1 124 40
	movq	%rcx, %r11
	.loc 1 124 49
	andq	1312(%rdi), %r11
	.loc 1 124 76
	orq 	%r11, %r10
	.loc 1 124 86
	movq	%rdx, %r11
	.loc 1 125 2
	andq	1824(%rdi), %r11
	.loc 1 125 29
	orq 	%r11, %r13
	.loc 1 125 39
	movq	%r8, %r11
	.loc 1 125 49
	andq	2336(%rdi), %r11
	.loc 1 125 76
	orq 	%r11, %r10
	.loc 1 125 86
	movq	%r12, %r11
	.loc 1 126 2
	andq	2848(%rdi), %r11
	.loc 1 126 29
	orq 	%r11, %r13
	.loc 1 126 39
	movq	%r14, %r11
	.loc 1 126 48
	andq	3360(%rdi), %r11
	.loc 1 126 75
	orq 	%r11, %r10
	.loc 1 126 85
	movq	%rbp, %r11
	.loc 1 127 2
	andq	3872(%rdi), %r11
	.loc 1 127 29
	orq 	%r11, %r13
	.loc 1 127 39
	orq 	%r13, %r10
	.loc 1 127 49
	movq	%r15, %r11
	.loc 1 127 58
	notq	%r11
	.loc 1 127 68
	andq	320(%rdi), %r11
	.loc 1 128 2
	movq	%r9, %r13
	.loc 1 128 11
	andq	832(%rdi), %r13
	.loc 1 128 37
	movq	%r10, 160(%rsp)
	.loc 1 128 49
	movq	%rcx, %r10
	.loc 1 128 58
	andq	1344(%rdi), %r10
	.loc 1 128 85
	orq 	%r10, %r11
	.loc 1 129 2
	movq	%rdx, %r10
	.loc 1 129 11
	andq	1856(%rdi), %r10
	.loc 1 129 38
	orq 	%r10, %r13
	.loc 1 129 48
	andq	%r8, %rbx
	.loc 1 129 60
	orq 	%rbx, %r11
	.loc 1 129 71
	movq	%r12, %r10
	.loc 1 130 2
	andq	2880(%rdi), %r10
	.loc 1 130 29
	orq 	%r10, %r13
	.loc 1 130 39
	movq	%r14, %r10
	.loc 1 130 48
	andq	3392(%rdi), %r10
	.loc 1 130 75
	orq 	%r10, %r11
	.loc 1 130 85
	movq	%rbp, %r10
	.loc 1 131 2
	andq	3904(%rdi), %r10
	.loc 1 131 29
	orq 	%r10, %r13
	.loc 1 131 39
	orq 	%r13, %r11
	.loc 1 131 49
	movq	%r15, %r10
	.loc 1 131 58
	notq	%r10
	.loc 1 131 68
	andq	352(%rdi), %r10
	.loc 1 132 2
	movq	%r9, %r13
	.loc 1 132 11
	andq	864(%rdi), %r13
	.loc 1 132 37
	movq	%rcx, %rbx
	.loc 1 132 47
	andq	1376(%rdi), %rbx
	.loc 1 132 75
	orq 	%rbx, %r10
	.loc 1 132 86
	movq	%rdx, %rbx
	.loc 1 133 2
	andq	1888(%rdi), %rbx
	.loc 1 133 30
	orq 	%rbx, %r13
	.loc 1 133 41
	movq	%r8, %rbx
	.loc 1 133 52
	andq	2400(%rdi), %rbx
	.loc 1 133 80
	orq 	%rbx, %r10
	.loc 1 133 91
	movq	%r12, %rbx
	.loc 1 134 2
	andq	2912(%rdi), %rbx
	.loc 1 134 30
	orq 	%rbx, %r13
	.loc 1 134 41
	movq	%r14, %rbx
	.loc 1 134 51
	andq	3424(%rdi), %rbx
	.loc 1 134 79
	orq 	%rbx, %r10
	.loc 1 134 90
	movq	%rbp, %rbx
	.loc 1 135 2
	andq	3936(%rdi), %rbx
	.loc 1 135 30
	orq 	%rbx, %r13
	.loc 1 135 41
	orq 	%r13, %r10
	.loc 1 135 51
	movq	%r15, %r13
	.loc 1 135 60
	notq	%r13
	.loc 1 135 70
	andq	384(%rdi), %r13
	.loc 1 136 2
	movq	%r9, %rbx
	.loc 1 136 12
	andq	896(%rdi), %rbx
	.loc 1 136 39
	movq	%r10, 168(%rsp)
	.loc 1 136 51
	movq	%rcx, %r10
	.loc 1 136 60
	andq	1408(%rdi), %r10
	.loc 1 136 87
	orq 	%r10, %r13
	.loc 1 137 2
	movq	%rdx, %r10
	.loc 1 137 11
	andq	1920(%rdi), %r10
	.loc 1 137 38
	orq 	%r10, %rbx
	.loc 1 137 49
	movq	%r8, %r10
	.loc 1 137 59
	andq	2432(%rdi), %r10
	.loc 1 137 86
	orq 	%r10, %r13
	.loc 1 138 2
	movq	%r12, %r10
	.loc 1 138 11
	andq	2944(%rdi), %r10
	.loc 1 138 38
	orq 	%r10, %rbx
	.loc 1 138 49
	movq	%r14, %r10
	.loc 1 138 58
	andq	3456(%rdi), %r10
	.loc 1 138 85
	orq 	%r10, %r13
	.loc 1 139 2
	movq	%rbp, %r10
	.loc 1 139 11
	andq	3968(%rdi), %r10
	.loc 1 139 38
	orq 	%r10, %rbx
	.loc 1 139 49
	orq 	%rbx, %r13
	.loc 1 139 60
	movq	%r15, %r10
	.loc 1 139 69
	notq	%r10
	.loc 1 140 2
	andq	416(%rdi), %r10
	.loc 1 140 28
	movq	%r9, %rbx
	.loc 1 140 38
	andq	928(%rdi), %rbx
	.loc 1 140 65
	movq	%r13, 176(%rsp)
	.loc 1 140 77
	movq	%rcx, %r13
	.loc 1 141 2
	andq	1440(%rdi), %r13
	.loc 1 141 29
	orq 	%r13, %r10
	.loc 1 141 39
	movq	%rdx, %r13
	.loc 1 141 48
	andq	1952(%rdi), %r13
	.loc 1 141 75
	orq 	%r13, %rbx
	.loc 1 141 86
	movq	%r8, %r13
	.loc 1 142 2
	andq	2464(%rdi), %r13
	.loc 1 142 29
	orq 	%r13, %r10
	.loc 1 142 39
	movq	%r12, %r13
	.loc 1 142 48
	andq	2976(%rdi), %r13
	.loc 1 142 75
	orq 	%r13, %rbx
	.loc 1 142 86
	movq	%r14, %r13
	.loc 1 143 2
	andq	3488(%rdi), %r13
	.loc 1 143 29
	orq 	%r13, %r10
	.loc 1 143 39
	movq	%rbp, %r13
	.loc 1 143 48
	andq	4000(%rdi), %r13
	.loc 1 143 75
	orq 	%r13, %rbx
	.loc 1 143 86
	orq 	%rbx, %r10
	.loc 1 144 2
	movq	%r15, %r13
	.loc 1 144 11
	notq	%r13
	.loc 1 144 21
	andq	448(%rdi), %r13
	.loc 1 144 47
	movq	%r9, %rbx
	.loc 1 144 57
	andq	960(%rdi), %rbx
	.loc 1 144 84
	movq	%r10, 184(%rsp)
	.loc 1 145 2
	movq	%rcx, %r10
	.loc 1 145 11
	andq	1472(%rdi), %r10
	.loc 1 145 38
	orq 	%r10, %r13
	.loc 1 145 48
	movq	%rdx, %r10
	.loc 1 145 57
	andq	1984(%rdi), %r10
	.loc 1 145 84
	orq 	%r10, %rbx
	.loc 1 146 2
	movq	%r8, %r10
	.loc 1 146 12
	andq	2496(%rdi), %r10
	.loc 1 146 39
	orq 	%r10, %r13
	.loc 1 146 49
	movq	%r12, %r10
	.loc 1 146 58
	andq	3008(%rdi), %r10
	.loc 1 146 85
	orq 	%r10, %rbx
	.loc 1 147 2
	movq	%r14, %r10
	.loc 1 147 11
	andq	3520(%rdi), %r10
	.loc 1 147 38
	orq 	%r10, %r13
	.loc 1 147 48
	movq	%rbp, %r10
	.loc 1 147 57
	andq	4032(%rdi), %r10
	.loc 1 147 84
	orq 	%r10, %rbx
	.loc 1 148 2
	orq 	%rbx, %r13
	.loc 1 148 13
	notq	%r15
	.loc 1 148 23
	andq	480(%rdi), %r15
	.loc 1 148 49
	andq	992(%rdi), %r9
	.loc 1 149 2
	andq	1504(%rdi), %rcx
	.loc 1 149 29
	orq 	%rcx, %r15
	.loc 1 149 39
	andq	2016(%rdi), %rdx
	.loc 1 149 66
	orq 	%rdx, %r9
	.loc 1 150 2
	andq	2528(%rdi), %r8
	.loc 1 150 30
	orq 	%r8, %r15
	.loc 1 150 41
	andq	3040(%rdi), %r12
	.loc 1 150 68
	orq 	%r12, %r9
	.loc 1 151 2
	andq	3552(%rdi), %r14
	.loc 1 151 29
	orq 	%r14, %r15
	.loc 1 151 39
	andq	4064(%rdi), %rbp
	.loc 1 151 66
	orq 	%rbp, %r9
	.loc 1 151 76
	orq 	%r9, %r15
	.loc 1 151 86
	movq	24(%rsp), %rdx
	.loc 1 152 2
	movq	32(%rsp), %r8
	.loc 1 152 13
	movq	%rdx, %r10
	.loc 1 152 22
	andq	%r8, %r10
	.loc 1 152 32
	movq	16(%rsp), %r12
	.loc 1 152 43
	movq	%r10, %rcx
	.loc 1 152 52
	andq	%r12, %rcx
	.loc 1 152 62
	movq	%r8, %r14
	.loc 1 152 71
	xorq	%rcx, %r14
	.loc 1 152 81
	movq	%rdx, %r9
	.loc 1 152 90
	orq 	%r8, %r9
	.loc 1 153 2
	movq	%r9, %rbx
	.loc 1 153 12
	notq	%rbx
	.loc 1 153 24
	andq	%r12, %rbx
	.loc 1 153 45
	xorq	%r9, %r8
	.loc 1 153 56
	movq	%rbx, %rbp
	.loc 1 153 66
	xorq	%r8, %rbp
	.loc 1 153 77
	movq	%rcx, (%rsp)
	.loc 1 153 88
	movq	%rdx, %rcx
	.loc 1 154 2
	notq	%rcx
	.loc 1 154 12
	andq	%r12, %rcx
	.loc 1 154 22
	movq	%r15, 8(%rsp)
	.loc 1 154 33
	movq	%rdx, %r15
	.loc 1 154 42
	xorq	%r9, %r15
	.loc 1 154 52
	movq	%r13, 192(%rsp)
	.loc 1 154 64
	movq	%rcx, %r13
	.loc 1 154 73
	xorq	%r15, %r13
	.loc 1 154 83
	movq	%r11, 200(%rsp)
	.loc 1 155 2
	movq	%r10, %r11
	.loc 1 155 11
	xorq	%r13, %r11
	.loc 1 155 21
	movq	%r11, 208(%rsp)
	.loc 1 155 33
	movq	%r15, %r11
	.loc 1 155 42
	notq	%r11
	.loc 1 155 52
	andq	%r12, %r11
	.loc 1 155 62
	movq	%r13, 216(%rsp)
	.loc 1 155 83
	xorq	%r11, %rdx
	.loc 1 156 2
	xorq	%r11, %rcx
	.loc 1 156 12
	movq	%r11, 224(%rsp)
	.loc 1 156 24
	movq	%r12, %r13
	.loc 1 156 33
	andq	%r8, %r13
	.loc 1 156 44
	movq	%r15, %r11
	.loc 1 156 53
	xorq	%r13, %r11
	.loc 1 156 63
	xorq	%r8, %r15
	.loc 1 156 74
	movq	%r8, 232(%rsp)
	.loc 1 156 87
	movq	%r15, %r8
	.loc 1 157 2
	notq	%r8
	.loc 1 157 14
	andq	%r12, %r8
	.loc 1 157 25
	movq	%r13, 240(%rsp)
	.loc 1 157 37
	movq	%r15, %r13
	.loc 1 157 46
	xorq	%r8, %r13
	.loc 1 157 57
	movq	%r8, 248(%rsp)
	.loc 1 157 70
	movq	%rbx, %r8
	.loc 1 157 81
	xorq	%r11, %r8
	.loc 1 158 2
	movq	%rbx, 256(%rsp)
	.loc 1 158 15
	movq	%r9, %rbx
	.loc 1 158 25
	xorq	%rcx, %rbx
	.loc 1 158 36
	movq	%rcx, 264(%rsp)
	.loc 1 158 48
	movq	40(%rsp), %rcx
	.loc 1 158 59
	movq	%r15, 272(%rsp)
	.loc 1 158 71
	movq	%rcx, %r15
	.loc 1 158 80
	orq 	56(%rsp), %r15
	.loc 1 159 2
	movq	%r9, 280(%rsp)
	.loc 1 159 14
	movq	48(%rsp), %rcx
	.loc 1 159 34
	orq 	64(%rsp), %rcx
	.loc 1 159 46
	orq 	72(%rsp), %r15
	.loc 1 159 58
	orq 	80(%rsp), %rcx
	.loc 1 159 71
	notq	%r15
	.loc 1 159 81
	andq	88(%rsp), %r15
	.loc 1 160 2
	notq	%rcx
	.loc 1 160 12
	andq	96(%rsp), %rcx
	.loc 1 160 25
	andq	%rcx, %r15
	.loc 1 160 35
	movq	%r10, %rcx
	.loc 1 160 44
	andq	144(%rsp), %rcx
	.loc 1 160 57
	movq	%r11, %r9
	.loc 1 160 66
	andq	136(%rsp), %r9
	.loc 1 160 79
	movq	%rdx, 288(%rsp)
	.loc 1 160 91
	movq	%r11, %rdx
	.loc 1 161 2
	xorq	136(%rsp), %rdx
	.loc 1 161 15
	andq	%rdx, %rcx
	.loc 1 161 25
	orq 	%rcx, %r9
	.loc 1 161 35
	movq	128(%rsp), %rcx
	.loc 1 161 47
	movq	%r13, %rdx
	.loc 1 161 56
	notq	%rdx
	.loc 1 161 66
	andq	%rcx, %rdx
	.loc 1 161 76
	movq	%rbp, 296(%rsp)
	.loc 1 162 2
	xorq	%r13, %rcx
	.loc 1 162 12
	notq	%rcx
	.loc 1 162 22
	andq	%r9, %rcx
	.loc 1 162 32
	orq 	%rcx, %rdx
	.loc 1 162 42
	movq	120(%rsp), %rcx
	.loc 1 162 54
	movq	%r8, %r9
	.loc 1 162 64
	notq	%r9
	.loc 1 162 74
	andq	%rcx, %r9
	.loc 1 163 2
	xorq	%r8, %rcx
	.loc 1 163 13
	notq	%rcx
	.loc 1 163 23
	andq	%rdx, %rcx
	.loc 1 163 33
	orq 	%rcx, %r9
	.loc 1 163 43
	movq	112(%rsp), %rcx
	.loc 1 163 55
	movq	%rbx, %rdx
	.loc 1 163 65
	andq	%rcx, %rdx
	.loc 1 163 84
	xorq	%rbx, %rcx
	.loc 1 164 2
	andq	%rcx, %r9
	.loc 1 164 12
	orq 	%r9, %rdx
	.loc 1 164 22
	movq	104(%rsp), %rbp
	.loc 1 164 34
	movq	%r12, %rcx
	.loc 1 164 43
	andq	%rbp, %rcx
	.loc 1 164 62
	xorq	%rbp, %r12
	.loc 1 164 72
	andq	%r12, %rdx
	.loc 1 164 82
	orq 	%rdx, %rcx
	.loc 1 165 2
	andq	%rcx, %r15
	.loc 1 165 12
	movq	%r10, %rcx
	.loc 1 165 21
	xorq	%r14, %rcx
	.loc 1 165 31
	notq	%rcx
	.loc 1 165 41
	andq	%r15, %rcx
	.loc 1 165 51
	xorq	%r14, %rcx
	.loc 1 165 61
	movq	296(%rsp), %r9
	.loc 1 165 73
	movq	%r11, %rdx
	.loc 1 165 82
	xorq	%r9, %rdx
	.loc 1 166 2
	andq	%r15, %rdx
	.loc 1 166 12
	xorq	%r9, %rdx
	.loc 1 166 22
	movq	%r10, 304(%rsp)
	.loc 1 166 34
	movq	216(%rsp), %r10
	.loc 1 166 46
	movq	%r13, %r9
	.loc 1 166 55
	xorq	%r10, %r9
	.loc 1 166 65
	notq	%r9
	.loc 1 166 75
	andq	%r15, %r9
	.loc 1 166 85
	xorq	%r10, %r9
	.loc 1 167 2
	movq	%r13, 312(%rsp)
	.loc 1 167 14
	movq	208(%rsp), %r13
	.loc 1 167 26
	movq	%r8, %r10
	.loc 1 167 36
	xorq	%r13, %r10
	.loc 1 167 46
	movq	%r14, 320(%rsp)
	.loc 1 167 58
	movq	%r10, %r14
	.loc 1 167 67
	notq	%r14
	.loc 1 167 77
	andq	%r15, %r14
	.loc 1 167 87
	xorq	%r13, %r14
	.loc 1 168 2
	movq	%r14, 328(%rsp)
	.loc 1 168 14
	movq	288(%rsp), %r14
	.loc 1 168 26
	movq	%r9, 336(%rsp)
	.loc 1 168 38
	movq	%rbx, %r9
	.loc 1 168 48
	xorq	%r14, %r9
	.loc 1 168 58
	andq	%r15, %r9
	.loc 1 168 68
	xorq	%r14, %r9
	.loc 1 168 78
	movq	%r9, 344(%rsp)
	.loc 1 168 90
	movq	%rbp, %r9
	.loc 1 169 2
	notq	%r9
	.loc 1 169 12
	andq	%r15, %r9
	.loc 1 169 22
	orq 	40(%rsp), %r9
	.loc 1 169 34
	movq	%rdx, 40(%rsp)
	.loc 1 169 45
	movq	112(%rsp), %rdx
	.loc 1 169 57
	movq	%rcx, 352(%rsp)
	.loc 1 169 69
	movq	%rdx, %rcx
	.loc 1 169 78
	notq	%rcx
	.loc 1 169 88
	andq	%r15, %rcx
	.loc 1 170 2
	orq 	48(%rsp), %rcx
	.loc 1 170 14
	movq	%rcx, 48(%rsp)
	.loc 1 170 25
	movq	120(%rsp), %rcx
	.loc 1 170 37
	movq	%r9, 360(%rsp)
	.loc 1 170 49
	movq	%rcx, %r9
	.loc 1 170 58
	notq	%r9
	.loc 1 170 68
	andq	%r15, %r9
	.loc 1 170 78
	orq 	56(%rsp), %r9
	.loc 1 170 90
	movq	%r9, 56(%rsp)
	.loc 1 171 2
	movq	128(%rsp), %r9
	.loc 1 171 14
	movq	%r11, 368(%rsp)
	.loc 1 171 26
	movq	%r9, %r11
	.loc 1 171 35
	notq	%r11
	.loc 1 171 45
	andq	%r15, %r11
	.loc 1 171 55
	orq 	64(%rsp), %r11
	.loc 1 171 67
	movq	%r11, 64(%rsp)
	.loc 1 171 78
	movq	136(%rsp), %r11
	.loc 1 172 2
	movq	%r10, 376(%rsp)
	.loc 1 172 14
	movq	%r11, %r10
	.loc 1 172 23
	notq	%r10
	.loc 1 172 33
	andq	%r15, %r10
	.loc 1 172 43
	orq 	72(%rsp), %r10
	.loc 1 172 55
	movq	%r10, 72(%rsp)
	.loc 1 172 66
	movq	144(%rsp), %r10
	.loc 1 172 78
	movq	%r10, %r12
	.loc 1 172 87
	notq	%r12
	.loc 1 173 2
	andq	%r15, %r12
	.loc 1 173 12
	orq 	80(%rsp), %r12
	.loc 1 173 25
	movq	%r12, 80(%rsp)
	.loc 1 173 37
	movq	152(%rsp), %r12
	.loc 1 173 49
	notq	%r12
	.loc 1 173 59
	andq	%r15, %r12
	.loc 1 173 69
	notq	%r12
	.loc 1 173 79
	andq	88(%rsp), %r12
	.loc 1 174 2
	movq	%r12, 88(%rsp)
	.loc 1 174 14
	movq	160(%rsp), %r12
	.loc 1 174 26
	notq	%r12
	.loc 1 174 36
	andq	%r15, %r12
	.loc 1 174 46
	notq	%r12
	.loc 1 174 56
	andq	96(%rsp), %r12
	.loc 1 174 69
	movq	%r12, 96(%rsp)
	.loc 1 174 81
	movq	%rbp, %r12
	.loc 1 175 2
	xorq	200(%rsp), %r12
	.loc 1 175 15
	andq	%r15, %r12
	.loc 1 175 25
	xorq	%r12, %rbp
	.loc 1 175 35
	movq	%rdx, %r12
	.loc 1 175 44
	xorq	168(%rsp), %r12
	.loc 1 175 57
	andq	%r15, %r12
	.loc 1 175 67
	xorq	%r12, %rdx
	.loc 1 175 77
	movq	%rcx, %r12
	.loc 1 175 86
	xorq	176(%rsp), %r12
	.loc 1 176 2
	andq	%r15, %r12
	.loc 1 176 12
	xorq	%r12, %rcx
	.loc 1 176 22
	movq	%r9, %r12
	.loc 1 176 31
	xorq	184(%rsp), %r12
	.loc 1 176 44
	andq	%r15, %r12
	.loc 1 176 54
	xorq	%r12, %r9
	.loc 1 176 64
	movq	%r11, %r12
	.loc 1 176 73
	xorq	192(%rsp), %r12
	.loc 1 176 86
	andq	%r15, %r12
	.loc 1 177 2
	xorq	%r12, %r11
	.loc 1 177 12
	movq	%r10, %r12
	.loc 1 177 21
	xorq	8(%rsp), %r12
	.loc 1 177 33
	andq	%r15, %r12
	.loc 1 177 43
	xorq	%r12, %r10
	.loc 1 177 53
	movq	%r15, %r12
	.loc 1 177 62
	notq	%r12
	.loc 1 177 72
	movq	%r15, 8(%rsp)
	.loc 1 177 83
	movq	%r12, %r15
	.loc 1 178 2
	andq	280(%rsp), %r15
	.loc 1 178 15
	xorq	%r13, %rbx
	.loc 1 178 26
	xorq	%rbx, %r15
	.loc 1 178 37
	xorq	%r8, %r14
	.loc 1 178 48
	notq	%r14
	.loc 1 178 58
	andq	%r12, %r14
	.loc 1 178 68
	movq	16(%rsp), %r8
	.loc 1 178 80
	movq	%rbx, 104(%rsp)
	.loc 1 179 2
	movq	%r8, %rbx
	.loc 1 179 13
	andq	24(%rsp), %rbx
	.loc 1 179 26
	movq	%rbx, %r8
	.loc 1 179 37
	xorq	272(%rsp), %r8
	.loc 1 179 51
	xorq	%r8, %r14
	.loc 1 179 62
	movq	%r10, 112(%rsp)
	.loc 1 179 74
	movq	%r12, %r10
	.loc 1 179 83
	andq	376(%rsp), %r10
	.loc 1 180 2
	movq	%r11, 120(%rsp)
	.loc 1 180 14
	movq	272(%rsp), %r11
	.loc 1 180 26
	movq	%r9, 128(%rsp)
	.loc 1 180 38
	movq	%r11, %r9
	.loc 1 180 47
	xorq	376(%rsp), %r9
	.loc 1 180 60
	xorq	%r9, %r10
	.loc 1 180 70
	movq	%r13, %r11
	.loc 1 180 79
	xorq	248(%rsp), %r11
	.loc 1 181 2
	movq	%r9, 136(%rsp)
	.loc 1 181 14
	movq	%r11, %r9
	.loc 1 181 23
	notq	%r9
	.loc 1 181 33
	andq	%r12, %r9
	.loc 1 181 43
	xorq	%rbx, %r13
	.loc 1 181 54
	xorq	%r13, %r9
	.loc 1 181 64
	movq	%rbx, 144(%rsp)
	.loc 1 181 77
	movq	368(%rsp), %rbx
	.loc 1 182 2
	movq	%r11, 152(%rsp)
	.loc 1 182 14
	movq	%r13, %r11
	.loc 1 182 23
	xorq	%rbx, %r11
	.loc 1 182 34
	movq	%r13, 160(%rsp)
	.loc 1 182 46
	movq	%r12, %r13
	.loc 1 182 55
	andq	%r11, %r13
	.loc 1 182 65
	movq	%r8, %rbx
	.loc 1 182 76
	xorq	(%rsp), %rbx
	.loc 1 183 2
	movq	%r8, 168(%rsp)
	.loc 1 183 15
	movq	%r13, %r8
	.loc 1 183 25
	xorq	%rbx, %r8
	.loc 1 183 37
	movq	%r12, 176(%rsp)
	.loc 1 183 49
	movq	%r11, %r12
	.loc 1 183 58
	xorq	264(%rsp), %r12
	.loc 1 183 71
	xorq	%r12, %r13
	.loc 1 183 81
	movq	%r11, 184(%rsp)
	.loc 1 184 2
	movq	360(%rsp), %r11
	.loc 1 184 14
	movq	%r12, 192(%rsp)
	.loc 1 184 26
	movq	%r11, %r12
	.loc 1 184 35
	orq 	56(%rsp), %r12
	.loc 1 184 47
	movq	%rbx, 200(%rsp)
	.loc 1 184 60
	movq	48(%rsp), %rbx
	.loc 1 184 72
	movq	%rcx, 208(%rsp)
	.loc 1 185 2
	orq 	64(%rsp), %rbx
	.loc 1 185 14
	orq 	%rbx, %r12
	.loc 1 185 24
	movq	%r15, %rcx
	.loc 1 185 33
	notq	%rcx
	.loc 1 185 43
	andq	%rdx, %rcx
	.loc 1 185 53
	movq	%rdx, 288(%rsp)
	.loc 1 185 65
	movq	%rbp, %rdx
	.loc 1 185 74
	andq	%r14, %rdx
	.loc 1 185 84
	movq	%rbp, %rbx
	.loc 1 186 2
	xorq	%r14, %rbx
	.loc 1 186 13
	andq	%rbx, %rcx
	.loc 1 186 24
	orq 	%rcx, %rdx
	.loc 1 186 34
	movq	96(%rsp), %rcx
	.loc 1 186 46
	movq	%r10, %rbx
	.loc 1 186 56
	notq	%rbx
	.loc 1 186 68
	andq	%rcx, %rbx
	.loc 1 186 79
	movq	%rbp, 384(%rsp)
	.loc 1 187 2
	xorq	%r10, %rcx
	.loc 1 187 12
	notq	%rcx
	.loc 1 187 22
	andq	%rdx, %rcx
	.loc 1 187 32
	orq 	%rcx, %rbx
	.loc 1 187 43
	movq	88(%rsp), %rcx
	.loc 1 187 55
	movq	%r9, %rdx
	.loc 1 187 64
	notq	%rdx
	.loc 1 187 74
	andq	%rcx, %rdx
	.loc 1 188 2
	xorq	%r9, %rcx
	.loc 1 188 12
	notq	%rcx
	.loc 1 188 22
	andq	%rbx, %rcx
	.loc 1 188 33
	orq 	%rcx, %rdx
	.loc 1 188 43
	movq	80(%rsp), %rcx
	.loc 1 188 55
	movq	%rcx, %rbx
	.loc 1 188 65
	notq	%rbx
	.loc 1 188 77
	andq	%r8, %rbx
	.loc 1 188 89
	movq	%rcx, %rbp
	.loc 1 189 2
	xorq	%r8, %rbp
	.loc 1 189 13
	notq	%rbp
	.loc 1 189 23
	andq	%rdx, %rbp
	.loc 1 189 33
	orq 	%rbp, %rbx
	.loc 1 189 44
	movq	72(%rsp), %rbp
	.loc 1 189 55
	movq	%rbp, %rdx
	.loc 1 189 64
	notq	%rdx
	.loc 1 189 74
	andq	%r13, %rdx
	.loc 1 189 84
	xorq	%rbp, %r13
	.loc 1 190 2
	notq	%r13
	.loc 1 190 12
	andq	%rbx, %r13
	.loc 1 190 23
	orq 	%r13, %rdx
	.loc 1 190 33
	notq	%r12
	.loc 1 190 43
	andq	%rdx, %r12
	.loc 1 190 53
	xorq	352(%rsp), %r15
	.loc 1 190 66
	andq	%r12, %r15
	.loc 1 190 76
	xorq	352(%rsp), %r15
	.loc 1 190 89
	xorq	40(%rsp), %r14
	.loc 1 191 2
	andq	%r12, %r14
	.loc 1 191 12
	xorq	40(%rsp), %r14
	.loc 1 191 24
	xorq	336(%rsp), %r10
	.loc 1 191 37
	notq	%r10
	.loc 1 191 47
	andq	%r12, %r10
	.loc 1 191 57
	xorq	336(%rsp), %r10
	.loc 1 191 70
	xorq	328(%rsp), %r9
	.loc 1 191 83
	notq	%r9
	.loc 1 192 2
	andq	%r12, %r9
	.loc 1 192 12
	xorq	328(%rsp), %r9
	.loc 1 192 25
	xorq	344(%rsp), %r8
	.loc 1 192 39
	andq	%r12, %r8
	.loc 1 192 50
	xorq	344(%rsp), %r8
	.loc 1 192 64
	movq	%rbp, %r13
	.loc 1 192 73
	andq	%r12, %r13
	.loc 1 192 83
	orq 	%r13, %r11
	.loc 1 193 2
	movq	%rcx, %r13
	.loc 1 193 11
	andq	%r12, %r13
	.loc 1 193 21
	orq 	48(%rsp), %r13
	.loc 1 193 33
	movq	88(%rsp), %rdx
	.loc 1 193 45
	movq	%rdx, %rbx
	.loc 1 193 55
	notq	%rbx
	.loc 1 193 67
	andq	%r12, %rbx
	.loc 1 193 78
	orq 	56(%rsp), %rbx
	.loc 1 194 2
	movq	%r8, 40(%rsp)
	.loc 1 194 14
	movq	96(%rsp), %r8
	.loc 1 194 27
	movq	%r9, 48(%rsp)
	.loc 1 194 38
	movq	%r8, %r9
	.loc 1 194 48
	notq	%r9
	.loc 1 194 58
	andq	%r12, %r9
	.loc 1 194 68
	orq 	64(%rsp), %r9
	.loc 1 194 80
	movq	%r10, 56(%rsp)
	.loc 1 195 2
	movq	384(%rsp), %r10
	.loc 1 195 14
	movq	%r14, 64(%rsp)
	.loc 1 195 25
	movq	%rbp, %r14
	.loc 1 195 34
	xorq	%r10, %r14
	.loc 1 195 44
	notq	%r14
	.loc 1 195 54
	andq	%r12, %r14
	.loc 1 195 64
	xorq	%r14, %rbp
	.loc 1 195 74
	movq	288(%rsp), %r14
	.loc 1 195 86
	movq	%r15, 72(%rsp)
	.loc 1 196 2
	movq	%rcx, %r15
	.loc 1 196 11
	xorq	%r14, %r15
	.loc 1 196 21
	notq	%r15
	.loc 1 196 31
	andq	%r12, %r15
	.loc 1 196 41
	xorq	%r15, %rcx
	.loc 1 196 51
	movq	%rdx, %r15
	.loc 1 196 60
	xorq	208(%rsp), %r15
	.loc 1 196 73
	andq	%r12, %r15
	.loc 1 196 83
	xorq	%r15, %rdx
	.loc 1 197 2
	movq	%r8, %r15
	.loc 1 197 12
	xorq	128(%rsp), %r15
	.loc 1 197 25
	andq	%r12, %r15
	.loc 1 197 35
	xorq	%r15, %r8
	.loc 1 197 46
	movq	%r10, %r15
	.loc 1 197 55
	xorq	120(%rsp), %r15
	.loc 1 197 68
	andq	%r12, %r15
	.loc 1 197 78
	xorq	%r15, %r10
	.loc 1 197 88
	movq	%r14, %r15
	.loc 1 198 2
	xorq	112(%rsp), %r15
	.loc 1 198 15
	andq	%r12, %r15
	.loc 1 198 25
	xorq	%r15, %r14
	.loc 1 198 35
	movq	320(%rsp), %r15
	.loc 1 198 47
	movq	%r14, 80(%rsp)
	.loc 1 198 59
	movq	%r15, %r14
	.loc 1 198 68
	xorq	200(%rsp), %r14
	.loc 1 198 81
	movq	%r10, 88(%rsp)
	.loc 1 199 2
	movq	%r12, %r10
	.loc 1 199 11
	orq 	8(%rsp), %r10
	.loc 1 199 23
	notq	%r10
	.loc 1 199 33
	movq	%rbx, 96(%rsp)
	.loc 1 199 46
	movq	%r14, %rbx
	.loc 1 199 56
	notq	%rbx
	.loc 1 199 68
	andq	%r10, %rbx
	.loc 1 199 79
	movq	%r9, 112(%rsp)
	.loc 1 199 91
	movq	%r14, %r9
	.loc 1 200 2
	xorq	240(%rsp), %r9
	.loc 1 200 15
	xorq	%r9, %rbx
	.loc 1 200 26
	movq	%r9, 120(%rsp)
	.loc 1 200 38
	movq	176(%rsp), %r9
	.loc 1 200 50
	notq	%rbx
	.loc 1 200 62
	andq	%r9, %rbx
	.loc 1 200 73
	movq	%rbp, 128(%rsp)
	.loc 1 200 85
	movq	136(%rsp), %rbp
	.loc 1 201 2
	xorq	280(%rsp), %rbp
	.loc 1 201 15
	xorq	%rbp, %rbx
	.loc 1 201 26
	movq	%rcx, 136(%rsp)
	.loc 1 201 38
	movq	%r12, %rcx
	.loc 1 201 47
	andq	8(%rsp), %rcx
	.loc 1 201 59
	notq	%rcx
	.loc 1 201 69
	notq	%rbx
	.loc 1 201 81
	andq	%rcx, %rbx
	.loc 1 202 2
	xorq	376(%rsp), %rbx
	.loc 1 202 16
	movq	%r12, 208(%rsp)
	.loc 1 202 28
	movq	256(%rsp), %r12
	.loc 1 202 40
	movq	%rdx, 240(%rsp)
	.loc 1 202 52
	movq	%r12, %rdx
	.loc 1 202 61
	xorq	192(%rsp), %rdx
	.loc 1 202 74
	movq	%r10, %r12
	.loc 1 202 83
	andq	%rdx, %r12
	.loc 1 203 2
	movq	%r8, 288(%rsp)
	.loc 1 203 15
	movq	%rbp, %r8
	.loc 1 203 25
	xorq	32(%rsp), %r8
	.loc 1 203 38
	xorq	%r8, %r12
	.loc 1 203 49
	notq	%r12
	.loc 1 203 59
	andq	%r9, %r12
	.loc 1 203 69
	xorq	%rdx, %r15
	.loc 1 203 79
	xorq	%r15, %r12
	.loc 1 203 89
	andq	%rcx, %r12
	.loc 1 204 2
	movq	368(%rsp), %rdx
	.loc 1 204 14
	movq	%rdx, %r8
	.loc 1 204 24
	xorq	152(%rsp), %r8
	.loc 1 204 38
	xorq	%r8, %r12
	.loc 1 204 49
	movq	%r12, 320(%rsp)
	.loc 1 204 61
	movq	%r14, %r12
	.loc 1 204 70
	xorq	216(%rsp), %r12
	.loc 1 204 83
	movq	%r14, 216(%rsp)
	.loc 1 205 2
	movq	%r12, %r14
	.loc 1 205 11
	notq	%r14
	.loc 1 205 21
	andq	%r10, %r14
	.loc 1 205 31
	xorq	192(%rsp), %r8
	.loc 1 205 45
	xorq	%r8, %r14
	.loc 1 205 56
	notq	%r14
	.loc 1 205 66
	andq	%r9, %r14
	.loc 1 205 76
	xorq	184(%rsp), %r15
	.loc 1 205 89
	xorq	%r15, %r14
	.loc 1 206 2
	andq	%rcx, %r14
	.loc 1 206 12
	movq	%r15, 328(%rsp)
	.loc 1 206 24
	movq	%rbp, %r15
	.loc 1 206 33
	xorq	%r12, %r15
	.loc 1 206 43
	xorq	%r15, %r14
	.loc 1 206 53
	movq	%rbp, 336(%rsp)
	.loc 1 206 65
	movq	%r8, %rbp
	.loc 1 206 75
	xorq	280(%rsp), %rbp
	.loc 1 206 88
	movq	%r8, 344(%rsp)
	.loc 1 207 2
	movq	%rbp, %r8
	.loc 1 207 12
	notq	%r8
	.loc 1 207 24
	andq	%r10, %r8
	.loc 1 207 35
	movq	%r14, 352(%rsp)
	.loc 1 207 47
	movq	%rbp, %r14
	.loc 1 207 56
	xorq	160(%rsp), %r14
	.loc 1 207 69
	xorq	%r14, %r8
	.loc 1 207 80
	andq	%r9, %r8
	.loc 1 208 2
	movq	%r14, 160(%rsp)
	.loc 1 208 14
	movq	%r15, %r14
	.loc 1 208 23
	xorq	200(%rsp), %r14
	.loc 1 208 36
	xorq	%r14, %r8
	.loc 1 208 47
	andq	%rcx, %r8
	.loc 1 208 58
	xorq	%r14, %rdx
	.loc 1 208 68
	xorq	%rdx, %r8
	.loc 1 208 79
	xorq	%rbp, %r15
	.loc 1 208 89
	movq	%r10, %r14
	.loc 1 209 2
	andq	%r15, %r14
	.loc 1 209 12
	andq	%r9, %r14
	.loc 1 209 22
	movq	%rbp, 200(%rsp)
	.loc 1 209 34
	movq	%r15, %rbp
	.loc 1 209 43
	xorq	184(%rsp), %rbp
	.loc 1 209 56
	xorq	%rbp, %r14
	.loc 1 209 66
	andq	%rcx, %r14
	.loc 1 209 76
	movq	%r15, 360(%rsp)
	.loc 1 209 88
	movq	%r12, %r15
	.loc 1 210 2
	xorq	%rbp, %r15
	.loc 1 210 12
	xorq	%r14, %r15
	.loc 1 210 22
	xorq	264(%rsp), %rbp
	.loc 1 210 35
	xorq	%rbp, %r14
	.loc 1 210 45
	movq	%r12, 368(%rsp)
	.loc 1 210 57
	movq	%r11, %r12
	.loc 1 210 66
	orq 	%r13, %r12
	.loc 1 210 76
	movq	%rdx, 376(%rsp)
	.loc 1 210 88
	movq	288(%rsp), %rdx
	.loc 1 211 2
	movq	%rcx, 384(%rsp)
	.loc 1 211 14
	movq	%rbx, %rcx
	.loc 1 211 24
	notq	%rcx
	.loc 1 211 34
	andq	%rdx, %rcx
	.loc 1 211 44
	movq	320(%rsp), %r9
	.loc 1 211 56
	movq	%rbp, 392(%rsp)
	.loc 1 211 68
	movq	240(%rsp), %rbp
	.loc 1 211 80
	movq	%r10, 400(%rsp)
	.loc 1 211 92
	movq	%r9, %r10
	.loc 1 212 2
	notq	%r10
	.loc 1 212 12
	andq	%rbp, %r10
	.loc 1 212 31
	xorq	%r9, %rbp
	.loc 1 212 41
	notq	%rbp
	.loc 1 212 51
	andq	%rcx, %rbp
	.loc 1 212 61
	orq 	%rbp, %r10
	.loc 1 212 71
	movq	136(%rsp), %rcx
	.loc 1 212 83
	movq	352(%rsp), %rdx
	.loc 1 213 2
	movq	%rcx, %rbp
	.loc 1 213 11
	orq 	%rdx, %rbp
	.loc 1 213 21
	movq	%r13, 408(%rsp)
	.loc 1 213 42
	xorq	%rdx, %rcx
	.loc 1 213 52
	andq	%rcx, %r10
	.loc 1 213 62
	notq	%r10
	.loc 1 213 72
	andq	%rbp, %r10
	.loc 1 213 82
	movq	128(%rsp), %rcx
	.loc 1 214 2
	movq	%r8, %r13
	.loc 1 214 12
	orq 	%rcx, %r13
	.loc 1 214 31
	xorq	%r8, %rcx
	.loc 1 214 42
	notq	%r10
	.loc 1 214 52
	andq	%rcx, %r10
	.loc 1 214 62
	notq	%r10
	.loc 1 214 72
	andq	%r13, %r10
	.loc 1 214 82
	movq	112(%rsp), %rcx
	.loc 1 215 2
	movq	%rcx, %r13
	.loc 1 215 11
	notq	%r13
	.loc 1 215 21
	andq	%r15, %r13
	.loc 1 215 31
	movq	%rcx, %rbp
	.loc 1 215 40
	xorq	%r15, %rbp
	.loc 1 215 50
	orq 	%rbp, %r10
	.loc 1 215 60
	notq	%r13
	.loc 1 215 70
	andq	%r10, %r13
	.loc 1 215 80
	movq	96(%rsp), %rbp
	.loc 1 215 92
	movq	%rbp, %r10
	.loc 1 216 2
	notq	%r10
	.loc 1 216 12
	andq	%r14, %r10
	.loc 1 216 22
	xorq	%rbp, %r14
	.loc 1 216 32
	orq 	%r14, %r13
	.loc 1 216 42
	notq	%r10
	.loc 1 216 52
	andq	%r13, %r10
	.loc 1 216 62
	orq 	%r10, %r12
	.loc 1 216 72
	xorq	72(%rsp), %rbx
	.loc 1 216 85
	movq	%r12, %r10
	.loc 1 217 2
	notq	%r10
	.loc 1 217 12
	andq	%rbx, %r10
	.loc 1 217 23
	xorq	72(%rsp), %r10
	.loc 1 217 35
	xorq	64(%rsp), %r9
	.loc 1 217 47
	orq 	%r12, %r9
	.loc 1 217 57
	xorq	64(%rsp), %r9
	.loc 1 217 69
	xorq	56(%rsp), %rdx
	.loc 1 217 81
	orq 	%r12, %rdx
	.loc 1 218 2
	xorq	56(%rsp), %rdx
	.loc 1 218 14
	xorq	48(%rsp), %r8
	.loc 1 218 27
	orq 	%r12, %r8
	.loc 1 218 38
	xorq	48(%rsp), %r8
	.loc 1 218 51
	xorq	40(%rsp), %r15
	.loc 1 218 63
	movq	%r12, %r14
	.loc 1 218 72
	notq	%r14
	.loc 1 218 82
	andq	%r15, %r14
	.loc 1 219 2
	xorq	40(%rsp), %r14
	.loc 1 219 14
	movq	%r12, %r15
	.loc 1 219 23
	notq	%r15
	.loc 1 219 33
	andq	%rbp, %r15
	.loc 1 219 43
	orq 	%r15, %r11
	.loc 1 219 53
	movq	%r12, %r15
	.loc 1 219 62
	notq	%r15
	.loc 1 219 72
	andq	%rcx, %r15
	.loc 1 219 82
	orq 	408(%rsp), %r15
	.loc 1 220 2
	movq	128(%rsp), %r13
	.loc 1 220 14
	movq	%rbp, %rbx
	.loc 1 220 24
	xorq	%r13, %rbx
	.loc 1 220 35
	movq	%r14, 40(%rsp)
	.loc 1 220 46
	movq	%r12, %r14
	.loc 1 220 55
	notq	%r14
	.loc 1 220 65
	andq	%rbx, %r14
	.loc 1 220 76
	xorq	%r14, %rbp
	.loc 1 220 86
	movq	136(%rsp), %r14
	.loc 1 221 2
	movq	%rcx, %rbx
	.loc 1 221 12
	xorq	%r14, %rbx
	.loc 1 221 23
	movq	%r8, 48(%rsp)
	.loc 1 221 35
	movq	%r12, %r8
	.loc 1 221 45
	notq	%r8
	.loc 1 221 57
	andq	%rbx, %r8
	.loc 1 221 69
	xorq	%r8, %rcx
	.loc 1 221 80
	movq	240(%rsp), %rbx
	.loc 1 222 2
	movq	%r13, %r8
	.loc 1 222 12
	xorq	%rbx, %r8
	.loc 1 222 24
	orq 	%r12, %r8
	.loc 1 222 35
	xorq	%r8, %r13
	.loc 1 222 46
	movq	288(%rsp), %r8
	.loc 1 222 59
	movq	%rdx, 56(%rsp)
	.loc 1 222 70
	movq	%r14, %rdx
	.loc 1 222 79
	xorq	%r8, %rdx
	.loc 1 222 90
	orq 	%r12, %rdx
	.loc 1 223 2
	xorq	%rdx, %r14
	.loc 1 223 12
	movq	%rbx, %rdx
	.loc 1 223 22
	xorq	88(%rsp), %rdx
	.loc 1 223 35
	movq	%r9, 64(%rsp)
	.loc 1 223 46
	movq	%r12, %r9
	.loc 1 223 55
	notq	%r9
	.loc 1 223 65
	andq	%rdx, %r9
	.loc 1 223 75
	xorq	%r9, %rbx
	.loc 1 223 86
	movq	%r8, %r9
	.loc 1 224 2
	xorq	80(%rsp), %r9
	.loc 1 224 15
	movq	%r12, %rdx
	.loc 1 224 24
	notq	%rdx
	.loc 1 224 34
	andq	%r9, %rdx
	.loc 1 224 44
	xorq	%rdx, %r8
	.loc 1 224 55
	movq	208(%rsp), %r9
	.loc 1 224 67
	movq	%r9, %rdx
	.loc 1 224 76
	notq	%rdx
	.loc 1 224 86
	andq	%r12, %rdx
	.loc 1 225 2
	movq	%r8, 72(%rsp)
	.loc 1 225 14
	movq	8(%rsp), %r8
	.loc 1 225 26
	movq	%r10, 80(%rsp)
	.loc 1 225 38
	movq	%r8, %r10
	.loc 1 225 48
	notq	%r10
	.loc 1 225 58
	andq	%rdx, %r10
	.loc 1 225 68
	movq	%r11, 88(%rsp)
	.loc 1 225 80
	movq	328(%rsp), %r11
	.loc 1 226 2
	movq	%r15, 96(%rsp)
	.loc 1 226 14
	movq	%r11, %r15
	.loc 1 226 23
	notq	%r15
	.loc 1 226 33
	andq	%r10, %r15
	.loc 1 226 43
	xorq	216(%rsp), %r15
	.loc 1 226 56
	movq	%rbp, 112(%rsp)
	.loc 1 226 68
	movq	400(%rsp), %rbp
	.loc 1 226 80
	notq	%r15
	.loc 1 226 90
	andq	%rbp, %r15
	.loc 1 227 2
	xorq	392(%rsp), %r15
	.loc 1 227 15
	movq	%rcx, 128(%rsp)
	.loc 1 227 27
	movq	%r12, %rcx
	.loc 1 227 36
	notq	%rcx
	.loc 1 227 46
	andq	%r9, %rcx
	.loc 1 227 56
	movq	%r8, %r9
	.loc 1 227 66
	orq 	%rcx, %r9
	.loc 1 227 76
	notq	%r9
	.loc 1 227 86
	andq	%r9, %r15
	.loc 1 228 2
	xorq	232(%rsp), %r15
	.loc 1 228 15
	movq	%r12, 136(%rsp)
	.loc 1 228 27
	movq	176(%rsp), %r12
	.loc 1 228 39
	notq	%r15
	.loc 1 228 49
	andq	%r12, %r15
	.loc 1 228 59
	movq	%r13, 216(%rsp)
	.loc 1 228 71
	movq	256(%rsp), %r13
	.loc 1 228 83
	xorq	%r13, %r15
	.loc 1 229 2
	notq	%rdx
	.loc 1 229 12
	andq	%r8, %rdx
	.loc 1 229 23
	notq	%rdx
	.loc 1 229 33
	notq	%r15
	.loc 1 229 43
	andq	%rdx, %r15
	.loc 1 229 53
	xorq	104(%rsp), %r15
	.loc 1 229 66
	movq	%r14, 104(%rsp)
	.loc 1 229 78
	movq	384(%rsp), %r14
	.loc 1 229 90
	andq	%r14, %r15
	.loc 1 230 2
	xorq	336(%rsp), %r15
	.loc 1 230 15
	andq	%r8, %rcx
	.loc 1 230 26
	notq	%rcx
	.loc 1 230 36
	notq	%r15
	.loc 1 230 46
	andq	%rcx, %r15
	.loc 1 230 56
	movq	120(%rsp), %r8
	.loc 1 230 69
	xorq	392(%rsp), %r8
	.loc 1 230 83
	xorq	%r8, %r15
	.loc 1 231 2
	xorq	152(%rsp), %r8
	.loc 1 231 16
	movq	%rbx, 120(%rsp)
	.loc 1 231 29
	movq	%r10, %rbx
	.loc 1 231 39
	andq	%r8, %rbx
	.loc 1 231 51
	xorq	32(%rsp), %r8
	.loc 1 231 64
	xorq	%r8, %rbx
	.loc 1 231 76
	notq	%rbx
	.loc 1 231 88
	andq	%rbp, %rbx
	.loc 1 232 2
	movq	%r15, 152(%rsp)
	.loc 1 232 14
	movq	%r8, %r15
	.loc 1 232 24
	xorq	376(%rsp), %r15
	.loc 1 232 37
	xorq	%r15, %rbx
	.loc 1 232 48
	notq	%rbx
	.loc 1 232 60
	andq	%r9, %rbx
	.loc 1 232 71
	xorq	296(%rsp), %rbx
	.loc 1 232 85
	notq	%rbx
	.loc 1 233 2
	andq	%r12, %rbx
	.loc 1 233 13
	xorq	304(%rsp), %r8
	.loc 1 233 27
	xorq	%r8, %rbx
	.loc 1 233 39
	notq	%rbx
	.loc 1 233 51
	andq	%rdx, %rbx
	.loc 1 233 62
	xorq	16(%rsp), %r8
	.loc 1 233 75
	xorq	%r8, %rbx
	.loc 1 233 87
	andq	%r14, %rbx
	.loc 1 234 2
	xorq	312(%rsp), %rbx
	.loc 1 234 16
	notq	%rbx
	.loc 1 234 28
	andq	%rcx, %rbx
	.loc 1 234 39
	movq	%rcx, 232(%rsp)
	.loc 1 234 51
	movq	%r13, %rcx
	.loc 1 234 60
	xorq	%r8, %rcx
	.loc 1 234 71
	xorq	%rcx, %rbx
	.loc 1 234 82
	xorq	%r15, %r8
	.loc 1 235 2
	movq	%r8, %rcx
	.loc 1 235 12
	notq	%rcx
	.loc 1 235 22
	andq	%r10, %rcx
	.loc 1 235 32
	xorq	192(%rsp), %rcx
	.loc 1 235 45
	notq	%rcx
	.loc 1 235 55
	andq	%rbp, %rcx
	.loc 1 235 65
	movq	%rbx, 192(%rsp)
	.loc 1 235 78
	movq	%r8, %rbx
	.loc 1 236 2
	xorq	168(%rsp), %rbx
	.loc 1 236 16
	xorq	%rbx, %rcx
	.loc 1 236 27
	andq	%r9, %rcx
	.loc 1 236 37
	xorq	344(%rsp), %r8
	.loc 1 236 51
	xorq	%r8, %rcx
	.loc 1 236 62
	notq	%rcx
	.loc 1 236 72
	andq	%r12, %rcx
	.loc 1 236 82
	xorq	200(%rsp), %rcx
	.loc 1 237 2
	andq	%rdx, %rcx
	.loc 1 237 12
	xorq	%r8, %r11
	.loc 1 237 23
	xorq	%r11, %rcx
	.loc 1 237 33
	andq	%r14, %rcx
	.loc 1 237 43
	movq	%r11, %rbx
	.loc 1 237 53
	xorq	248(%rsp), %rbx
	.loc 1 237 67
	xorq	%rbx, %rcx
	.loc 1 237 78
	andq	232(%rsp), %rcx
	.loc 1 238 2
	xorq	360(%rsp), %rcx
	.loc 1 238 15
	xorq	%r13, %rbx
	.loc 1 238 26
	movq	%r10, %r8
	.loc 1 238 36
	andq	%rbx, %r8
	.loc 1 238 48
	xorq	296(%rsp), %rbx
	.loc 1 238 62
	xorq	%rbx, %r8
	.loc 1 238 74
	notq	%r8
	.loc 1 238 86
	andq	%rbp, %r8
	.loc 1 239 2
	xorq	304(%rsp), %r8
	.loc 1 239 16
	andq	%r9, %r8
	.loc 1 239 27
	xorq	160(%rsp), %r8
	.loc 1 239 41
	andq	%r12, %r8
	.loc 1 239 52
	xorq	%r13, %r8
	.loc 1 239 63
	andq	%rdx, %r8
	.loc 1 239 74
	xorq	224(%rsp), %rbx
	.loc 1 239 88
	xorq	%rbx, %r8
	.loc 1 240 2
	andq	%r14, %r8
	.loc 1 240 13
	movq	%rcx, 160(%rsp)
	.loc 1 240 25
	movq	184(%rsp), %rcx
	.loc 1 240 37
	xorq	%rcx, %r8
	.loc 1 240 48
	andq	232(%rsp), %r8
	.loc 1 240 62
	xorq	272(%rsp), %r8
	.loc 1 240 76
	andq	360(%rsp), %r10
	.loc 1 240 89
	xorq	%rbx, %r15
	.loc 1 241 2
	xorq	%r10, %r15
	.loc 1 241 12
	andq	%rbp, %r15
	.loc 1 241 22
	andq	%r9, %r15
	.loc 1 241 32
	andq	%r12, %r15
	.loc 1 241 42
	xorq	%r13, %r15
	.loc 1 241 52
	andq	%rdx, %r15
	.loc 1 241 62
	xorq	%r11, %r15
	.loc 1 241 72
	andq	%r14, %r15
	.loc 1 241 82
	xorq	%rcx, %r15
	.loc 1 242 2
	andq	232(%rsp), %r15
	.loc 1 242 15
	xorq	368(%rsp), %r15
	.loc 1 242 28
	andq	%r10, %rbp
	.loc 1 242 38
	andq	%rbp, %r9
	.loc 1 242 48
	andq	%r9, %r12
	.loc 1 242 58
	xorq	%r12, %r13
	.loc 1 242 68
	andq	%r13, %rdx
	.loc 1 242 78
	xorq	%rdx, %r11
	.loc 1 242 88
	andq	%r11, %r14
	.loc 1 243 2
	xorq	%r14, %rcx
	.loc 1 243 12
	andq	232(%rsp), %rcx
	.loc 1 243 25
	xorq	264(%rsp), %rcx
	.loc 1 243 38
	movq	152(%rsp), %r14
	.loc 1 243 50
	movq	120(%rsp), %rbp
	.loc 1 243 62
	movq	%r14, %rdx
	.loc 1 243 71
	notq	%rdx
	.loc 1 243 81
	andq	%rbp, %rdx
	.loc 1 244 2
	movq	104(%rsp), %r10
	.loc 1 244 14
	movq	192(%rsp), %r13
	.loc 1 244 26
	movq	%r10, %r11
	.loc 1 244 35
	andq	%r13, %r11
	.loc 1 244 54
	xorq	%r13, %r10
	.loc 1 244 64
	andq	%r10, %rdx
	.loc 1 244 74
	orq 	%rdx, %r11
	.loc 1 244 84
	movq	160(%rsp), %r10
	.loc 1 245 2
	movq	216(%rsp), %r9
	.loc 1 245 14
	movq	%r10, %rdx
	.loc 1 245 23
	notq	%rdx
	.loc 1 245 33
	andq	%r9, %rdx
	.loc 1 245 43
	movq	%r9, %rbx
	.loc 1 245 53
	xorq	%r10, %rbx
	.loc 1 245 64
	notq	%rbx
	.loc 1 245 76
	andq	%r11, %rbx
	.loc 1 245 87
	orq 	%rbx, %rdx
	.loc 1 246 2
	movq	128(%rsp), %r11
	.loc 1 246 14
	movq	%r8, %rbx
	.loc 1 246 25
	orq 	%r11, %rbx
	.loc 1 246 36
	movq	%r11, %rbp
	.loc 1 246 45
	xorq	%r8, %rbp
	.loc 1 246 56
	andq	%rbp, %rdx
	.loc 1 246 66
	notq	%rdx
	.loc 1 246 76
	andq	%rbx, %rdx
	.loc 1 246 87
	movq	112(%rsp), %rbp
	.loc 1 247 2
	movq	%rbp, %rbx
	.loc 1 247 12
	notq	%rbx
	.loc 1 247 24
	andq	%r15, %rbx
	.loc 1 247 35
	movq	%rbp, %r12
	.loc 1 247 44
	xorq	%r15, %r12
	.loc 1 247 54
	orq 	%r12, %rdx
	.loc 1 247 64
	notq	%rbx
	.loc 1 247 76
	andq	%rdx, %rbx
	.loc 1 247 87
	movq	96(%rsp), %r12
	.loc 1 248 2
	movq	%r12, %rdx
	.loc 1 248 11
	notq	%rdx
	.loc 1 248 21
	andq	%rcx, %rdx
	.loc 1 248 31
	xorq	%r12, %rcx
	.loc 1 248 41
	orq 	%rcx, %rbx
	.loc 1 248 52
	notq	%rdx
	.loc 1 248 62
	andq	%rbx, %rdx
	.loc 1 248 73
	orq 	88(%rsp), %rdx
	.loc 1 248 86
	xorq	80(%rsp), %r14
	.loc 1 249 2
	movq	%rdx, %rcx
	.loc 1 249 11
	notq	%rcx
	.loc 1 249 21
	andq	%r14, %rcx
	.loc 1 249 31
	xorq	80(%rsp), %rcx
	.loc 1 249 44
	xorq	64(%rsp), %r13
	.loc 1 249 56
	orq 	%rdx, %r13
	.loc 1 249 66
	xorq	64(%rsp), %r13
	.loc 1 249 78
	xorq	56(%rsp), %r10
	.loc 1 249 90
	movq	%rdx, %r14
	.loc 1 250 2
	notq	%r14
	.loc 1 250 12
	andq	%r10, %r14
	.loc 1 250 22
	xorq	56(%rsp), %r14
	.loc 1 250 34
	xorq	48(%rsp), %r8
	.loc 1 250 47
	movq	%rdx, %r10
	.loc 1 250 56
	notq	%r10
	.loc 1 250 66
	andq	%r8, %r10
	.loc 1 250 77
	xorq	48(%rsp), %r10
	.loc 1 250 89
	xorq	40(%rsp), %r15
	.loc 1 251 2
	movq	%rdx, %r8
	.loc 1 251 12
	notq	%r8
	.loc 1 251 24
	andq	%r15, %r8
	.loc 1 251 35
	xorq	40(%rsp), %r8
	.loc 1 251 48
	movq	%rdx, %r15
	.loc 1 251 57
	notq	%r15
	.loc 1 251 67
	andq	%r12, %r15
	.loc 1 251 77
	orq 	88(%rsp), %r15
	.loc 1 251 90
	movq	%r12, %rbx
	.loc 1 252 2
	xorq	%rbp, %rbx
	.loc 1 252 13
	movq	%r8, 40(%rsp)
	.loc 1 252 25
	movq	%rdx, %r8
	.loc 1 252 35
	notq	%r8
	.loc 1 252 47
	andq	%rbx, %r8
	.loc 1 252 59
	xorq	%r8, %r12
	.loc 1 252 70
	movq	%rbp, %r8
	.loc 1 252 80
	xorq	%r11, %r8
	.loc 1 252 91
	movq	%rdx, %rbx
	.loc 1 253 2
	notq	%rbx
	.loc 1 253 14
	andq	%r8, %rbx
	.loc 1 253 26
	xorq	%rbx, %rbp
	.loc 1 253 37
	movq	%r11, %r8
	.loc 1 253 47
	xorq	%r9, %r8
	.loc 1 253 58
	orq 	%rdx, %r8
	.loc 1 253 69
	xorq	%r8, %r11
	.loc 1 253 80
	movq	104(%rsp), %rbx
	.loc 1 254 2
	movq	%r9, %r8
	.loc 1 254 12
	xorq	%rbx, %r8
	.loc 1 254 24
	movq	%r10, 48(%rsp)
	.loc 1 254 35
	movq	%rdx, %r10
	.loc 1 254 44
	notq	%r10
	.loc 1 254 54
	andq	%r8, %r10
	.loc 1 254 65
	xorq	%r10, %r9
	.loc 1 254 75
	movq	120(%rsp), %r10
	.loc 1 254 87
	movq	%rbx, %r8
	.loc 1 255 2
	xorq	%r10, %r8
	.loc 1 255 13
	movq	%r14, 56(%rsp)
	.loc 1 255 24
	movq	%rdx, %r14
	.loc 1 255 33
	notq	%r14
	.loc 1 255 43
	andq	%r8, %r14
	.loc 1 255 54
	xorq	%r14, %rbx
	.loc 1 255 65
	movq	%r10, %r14
	.loc 1 255 74
	xorq	72(%rsp), %r14
	.loc 1 255 86
	movq	%rdx, %r8
	.loc 1 256 2
	notq	%r8
	.loc 1 256 14
	andq	%r14, %r8
	.loc 1 256 25
	xorq	%r8, %r10
	.loc 1 256 36
	movq	136(%rsp), %r14
	.loc 1 256 48
	movq	%rdx, %r8
	.loc 1 256 58
	orq 	%r14, %r8
	.loc 1 256 69
	notq	%r8
	.loc 1 256 81
	andq	208(%rsp), %r8
	.loc 1 257 2
	andq	8(%rsp), %r8
	.loc 1 257 15
	andq	32(%rsp), %r8
	.loc 1 257 28
	andq	24(%rsp), %r8
	.loc 1 257 41
	andq	16(%rsp), %r8
	.loc 1 257 54
	movq	%rdx, 64(%rsp)
	.loc 1 257 65
	movq	%rbx, %rdx
	.loc 1 257 75
	andq	%r10, %rdx
	.loc 1 257 85
	orq 	%r9, %rdx
	.loc 1 258 2
	andq	%r11, %rdx
	.loc 1 258 12
	movq	%r10, 72(%rsp)
	.loc 1 258 23
	movq	%rbp, %r10
	.loc 1 258 32
	notq	%r10
	.loc 1 258 42
	andq	%rdx, %r10
	.loc 1 258 52
	notq	%r10
	.loc 1 258 62
	andq	%r12, %r10
	.loc 1 258 72
	orq 	%r10, %r15
	.loc 1 258 82
	notq	%r15
	.loc 1 259 2
	andq	%r8, %r15
	.loc 1 259 13
	movq	%rcx, %r10
	.loc 1 259 22
	xorq	%rbx, %r10
	.loc 1 259 33
	notq	%rcx
	.loc 1 259 43
	andq	%rbx, %rcx
	.loc 1 259 54
	movq	%r9, %rdx
	.loc 1 259 63
	xorq	%rcx, %rdx
	.loc 1 259 73
	movq	%r13, %rbx
	.loc 1 259 83
	xorq	%rdx, %rbx
	.loc 1 260 2
	andq	%rcx, %r9
	.loc 1 260 12
	andq	%rdx, %r13
	.loc 1 260 22
	orq 	%r13, %r9
	.loc 1 260 32
	movq	%r11, %rcx
	.loc 1 260 41
	xorq	%r9, %rcx
	.loc 1 260 51
	movq	%rcx, %r13
	.loc 1 260 60
	xorq	56(%rsp), %r13
	.loc 1 260 72
	andq	%r9, %r11
	.loc 1 260 82
	movq	56(%rsp), %r9
	.loc 1 261 2
	notq	%r9
	.loc 1 261 12
	andq	%rcx, %r9
	.loc 1 261 22
	orq 	%r9, %r11
	.loc 1 261 32
	movq	%rbp, %rcx
	.loc 1 261 41
	xorq	%r11, %rcx
	.loc 1 261 51
	movq	%rcx, %r9
	.loc 1 261 60
	xorq	48(%rsp), %r9
	.loc 1 261 72
	notq	%rbp
	.loc 1 261 82
	andq	%r11, %rbp
	.loc 1 262 2
	orq 	48(%rsp), %rcx
	.loc 1 262 14
	notq	%rbp
	.loc 1 262 24
	andq	%rcx, %rbp
	.loc 1 262 34
	xorq	%rbp, %r12
	.loc 1 262 44
	xorq	40(%rsp), %r12
	.loc 1 262 56
	movq	64(%rsp), %rbp
	.loc 1 262 67
	movq	%rbp, %rcx
	.loc 1 262 76
	notq	%rcx
	.loc 1 262 86
	andq	%r14, %rcx
	.loc 1 263 2
	movq	208(%rsp), %r11
	.loc 1 263 14
	movq	%rcx, %rdx
	.loc 1 263 23
	andq	%r11, %rdx
	.loc 1 263 33
	movq	%rcx, %r8
	.loc 1 263 43
	xorq	%rdx, %r8
	.loc 1 263 54
	movq	%r15, 40(%rsp)
	.loc 1 263 65
	movq	%r14, %r15
	.loc 1 263 74
	notq	%r15
	.loc 1 263 84
	andq	%rbp, %r15
	.loc 1 264 2
	movq	%r12, 48(%rsp)
	.loc 1 264 13
	movq	%r11, %r12
	.loc 1 264 22
	andq	%r15, %r12
	.loc 1 264 32
	movq	%r9, 56(%rsp)
	.loc 1 264 43
	movq	%r15, %r9
	.loc 1 264 52
	xorq	%r12, %r9
	.loc 1 264 62
	movq	%r13, 80(%rsp)
	.loc 1 264 83
	xorq	%r15, %r14
	.loc 1 265 2
	movq	%rbx, 88(%rsp)
	.loc 1 265 15
	movq	%r14, %rbx
	.loc 1 265 25
	notq	%rbx
	.loc 1 265 37
	andq	%r11, %rbx
	.loc 1 265 48
	movq	%r10, 96(%rsp)
	.loc 1 265 60
	movq	%r14, %r10
	.loc 1 265 69
	xorq	%rbx, %r10
	.loc 1 265 80
	movq	%rbx, 104(%rsp)
	.loc 1 266 12
	xorq	%r15, %rbp
	.loc 1 266 32
	andq	%rbp, %r11
	.loc 1 266 43
	movq	%rbp, 112(%rsp)
	.loc 1 266 56
	movq	%r8, %rbx
	.loc 1 266 67
	xorq	%r9, %rbx
	.loc 1 266 78
	movq	%r9, %rbp
	.loc 1 266 87
	xorq	%r10, %rbp
	.loc 1 267 2
	movq	%r8, %r13
	.loc 1 267 12
	xorq	%rbp, %r13
	.loc 1 267 22
	movq	%rbp, 120(%rsp)
	.loc 1 267 34
	movq	%r9, %rbp
	.loc 1 267 43
	xorq	%r13, %rbp
	.loc 1 267 53
	movq	%r13, 128(%rsp)
	.loc 1 267 65
	movq	%r10, %r13
	.loc 1 267 74
	xorq	%r11, %r13
	.loc 1 267 84
	movq	%r12, 152(%rsp)
	.loc 1 268 2
	movq	%r8, %r12
	.loc 1 268 12
	xorq	%r13, %r12
	.loc 1 268 22
	movq	%r13, 160(%rsp)
	.loc 1 268 34
	movq	%r9, %r13
	.loc 1 268 43
	xorq	%r12, %r13
	.loc 1 268 53
	movq	%r12, 168(%rsp)
	.loc 1 268 65
	movq	%r8, %r12
	.loc 1 268 75
	xorq	%r13, %r12
	.loc 1 268 85
	movq	%r13, 176(%rsp)
	.loc 1 269 2
	movq	%r10, %r13
	.loc 1 269 11
	xorq	%r12, %r13
	.loc 1 269 21
	movq	%r12, 184(%rsp)
	.loc 1 269 33
	movq	%r8, %r12
	.loc 1 269 43
	xorq	%r13, %r12
	.loc 1 269 53
	movq	%r13, 192(%rsp)
	.loc 1 269 65
	movq	%r9, %r13
	.loc 1 269 74
	xorq	%r12, %r13
	.loc 1 269 84
	movq	%r12, 200(%rsp)
	.loc 1 270 2
	movq	%rcx, %r12
	.loc 1 270 11
	xorq	%r13, %r12
	.loc 1 270 21
	movq	%r13, 216(%rsp)
	.loc 1 270 33
	movq	%r8, %r13
	.loc 1 270 43
	xorq	%r12, %r13
	.loc 1 270 53
	movq	%r12, 224(%rsp)
	.loc 1 270 65
	movq	%r9, %r12
	.loc 1 270 74
	xorq	%r13, %r12
	.loc 1 270 84
	movq	%r13, 232(%rsp)
	.loc 1 271 2
	movq	%r8, %r13
	.loc 1 271 12
	xorq	%r12, %r13
	.loc 1 271 22
	movq	%r12, 240(%rsp)
	.loc 1 271 34
	movq	%r10, %r12
	.loc 1 271 43
	xorq	%r13, %r12
	.loc 1 271 53
	movq	%r13, 248(%rsp)
	.loc 1 271 65
	movq	%r8, %r13
	.loc 1 271 75
	xorq	%r12, %r13
	.loc 1 271 85
	movq	%r12, 256(%rsp)
	.loc 1 272 2
	movq	%r9, %r12
	.loc 1 272 11
	xorq	%r13, %r12
	.loc 1 272 21
	movq	%r13, 264(%rsp)
	.loc 1 272 33
	movq	%r8, %r13
	.loc 1 272 43
	xorq	%r12, %r13
	.loc 1 272 53
	movq	%r12, 272(%rsp)
	.loc 1 272 65
	movq	%r11, %r12
	.loc 1 272 74
	xorq	%r13, %r12
	.loc 1 272 84
	movq	%r13, 288(%rsp)
	.loc 1 273 2
	movq	%r8, %r13
	.loc 1 273 12
	xorq	%r12, %r13
	.loc 1 273 22
	movq	%r12, 296(%rsp)
	.loc 1 273 34
	movq	%r9, %r12
	.loc 1 273 43
	xorq	%r13, %r12
	.loc 1 273 53
	movq	%r13, 312(%rsp)
	.loc 1 273 65
	movq	%r8, %r13
	.loc 1 273 75
	xorq	%r12, %r13
	.loc 1 273 85
	movq	%r12, 320(%rsp)
	.loc 1 274 2
	movq	%r10, %r12
	.loc 1 274 11
	xorq	%r13, %r12
	.loc 1 274 21
	movq	%r13, 328(%rsp)
	.loc 1 274 33
	movq	%r8, %r13
	.loc 1 274 43
	xorq	%r12, %r13
	.loc 1 274 53
	movq	%r13, 336(%rsp)
	.loc 1 274 65
	movq	%r15, %r13
	.loc 1 274 74
	xorq	%r12, %r13
	.loc 1 274 84
	movq	%r12, 344(%rsp)
	.loc 1 275 2
	movq	%r8, %r12
	.loc 1 275 12
	xorq	%r13, %r12
	.loc 1 275 22
	movq	%r15, 352(%rsp)
	.loc 1 275 34
	movq	%r9, %r15
	.loc 1 275 43
	xorq	%r12, %r15
	.loc 1 275 53
	movq	%r13, 360(%rsp)
	.loc 1 275 65
	movq	%r8, %r13
	.loc 1 275 75
	xorq	%r15, %r13
	.loc 1 275 85
	movq	%r15, 368(%rsp)
	.loc 1 276 2
	movq	%r10, %r15
	.loc 1 276 11
	xorq	%r13, %r15
	.loc 1 276 21
	movq	%r13, 376(%rsp)
	.loc 1 276 33
	movq	%r8, %r13
	.loc 1 276 43
	xorq	%r15, %r13
	.loc 1 276 53
	movq	%r15, 384(%rsp)
	.loc 1 276 65
	movq	%r9, %r15
	.loc 1 276 74
	xorq	%r13, %r15
	.loc 1 276 84
	movq	%r12, 392(%rsp)
	.loc 1 277 2
	movq	%r8, %r12
	.loc 1 277 12
	xorq	%r15, %r12
	.loc 1 277 22
	movq	%r15, 400(%rsp)
	.loc 1 277 34
	movq	%r11, %r15
	.loc 1 277 43
	xorq	%r12, %r15
	.loc 1 277 53
	movq	%r12, 408(%rsp)
	.loc 1 277 65
	movq	%r8, %r12
	.loc 1 277 75
	xorq	%r15, %r12
	.loc 1 277 85
	movq	%r15, 416(%rsp)
	.loc 1 278 2
	movq	%r9, %r15
	.loc 1 278 11
	xorq	%r12, %r15
	.loc 1 278 21
	movq	%r12, 424(%rsp)
	.loc 1 278 33
	movq	%r8, %r12
	.loc 1 278 43
	xorq	%r15, %r12
	.loc 1 278 53
	movq	%r15, 432(%rsp)
	.loc 1 278 65
	movq	%r10, %r15
	.loc 1 278 74
	xorq	%r12, %r15
	.loc 1 278 84
	movq	%r12, 440(%rsp)
	.loc 1 279 2
	movq	%r8, %r12
	.loc 1 279 12
	xorq	%r15, %r12
	.loc 1 279 22
	movq	%r15, 448(%rsp)
	.loc 1 279 34
	movq	%r9, %r15
	.loc 1 279 43
	xorq	%r12, %r15
	.loc 1 279 53
	movq	%r12, 456(%rsp)
	.loc 1 279 65
	movq	%r8, %r12
	.loc 1 279 75
	xorq	%r15, %r12
	.loc 1 279 85
	movq	%r15, 464(%rsp)
	.loc 1 280 2
	movq	%rdx, %r15
	.loc 1 280 11
	xorq	%r12, %r15
	.loc 1 280 21
	movq	%r12, 472(%rsp)
	.loc 1 280 33
	movq	%r8, %r12
	.loc 1 280 43
	xorq	%r15, %r12
	.loc 1 280 53
	movq	%r15, 480(%rsp)
	.loc 1 280 65
	movq	%r9, %r15
	.loc 1 280 74
	xorq	%r12, %r15
	.loc 1 280 84
	movq	%r12, 488(%rsp)
	.loc 1 281 2
	movq	%r8, %r12
	.loc 1 281 12
	xorq	%r15, %r12
	.loc 1 281 22
	movq	%r15, 496(%rsp)
	.loc 1 281 34
	movq	%r10, %r15
	.loc 1 281 43
	xorq	%r12, %r15
	.loc 1 281 53
	movq	%r12, 504(%rsp)
	.loc 1 281 65
	movq	%r8, %r12
	.loc 1 281 75
	xorq	%r15, %r12
	.loc 1 281 85
	movq	%r15, 512(%rsp)
	.loc 1 282 2
	movq	%r9, %r15
	.loc 1 282 11
	xorq	%r12, %r15
	.loc 1 282 21
	movq	%r12, 520(%rsp)
	.loc 1 282 33
	movq	%r8, %r12
	.loc 1 282 43
	xorq	%r15, %r12
	.loc 1 282 53
	movq	%r15, 528(%rsp)
	.loc 1 282 65
	movq	%r11, %r15
	.loc 1 282 74
	xorq	%r12, %r15
	.loc 1 282 84
	movq	%r12, 536(%rsp)
	.loc 1 283 2
	movq	%r8, %r12
	.loc 1 283 12
	xorq	%r15, %r12
	.loc 1 283 22
	movq	%r13, 544(%rsp)
	.loc 1 283 34
	movq	%r9, %r13
	.loc 1 283 43
	xorq	%r12, %r13
	.loc 1 283 53
	movq	%r12, 552(%rsp)
	.loc 1 283 65
	movq	%r8, %r12
	.loc 1 283 75
	xorq	%r13, %r12
	.loc 1 283 85
	movq	%r13, 560(%rsp)
	.loc 1 284 2
	movq	%rbp, %r13
	.loc 1 284 11
	xorq	%r12, %r13
	.loc 1 284 21
	movq	%r12, 568(%rsp)
	.loc 1 284 33
	movq	%r9, %r12
	.loc 1 284 42
	xorq	%r13, %r12
	.loc 1 284 52
	movq	%r13, 576(%rsp)
	.loc 1 284 64
	movq	%r14, %r13
	.loc 1 284 73
	xorq	%r15, %r13
	.loc 1 284 83
	movq	%r15, 584(%rsp)
	.loc 1 285 2
	movq	%r8, %r15
	.loc 1 285 12
	xorq	%r13, %r15
	.loc 1 285 22
	movq	%r14, 592(%rsp)
	.loc 1 285 34
	movq	%r9, %r14
	.loc 1 285 43
	xorq	%r15, %r14
	.loc 1 285 53
	movq	%r15, 600(%rsp)
	.loc 1 285 65
	movq	%r8, %r15
	.loc 1 285 75
	xorq	%r14, %r15
	.loc 1 285 85
	movq	%r12, 608(%rsp)
	.loc 1 286 2
	movq	%rbp, %r12
	.loc 1 286 11
	xorq	%r15, %r12
	.loc 1 286 21
	movq	%r15, 616(%rsp)
	.loc 1 286 33
	movq	%r9, %r15
	.loc 1 286 42
	xorq	%r12, %r15
	.loc 1 286 52
	movq	%rbp, 624(%rsp)
	.loc 1 286 64
	movq	%r8, %rbp
	.loc 1 286 74
	xorq	%r15, %rbp
	.loc 1 286 84
	movq	%r15, 632(%rsp)
	.loc 1 287 2
	movq	%r11, %r15
	.loc 1 287 11
	xorq	%rbp, %r15
	.loc 1 287 21
	movq	%r12, 640(%rsp)
	.loc 1 287 33
	movq	%r8, %r12
	.loc 1 287 43
	xorq	%r15, %r12
	.loc 1 287 53
	movq	%r15, 648(%rsp)
	.loc 1 287 65
	movq	%r9, %r15
	.loc 1 287 74
	xorq	%r12, %r15
	.loc 1 287 84
	movq	%r12, 656(%rsp)
	.loc 1 288 2
	movq	%r8, %r12
	.loc 1 288 12
	xorq	%r15, %r12
	.loc 1 288 22
	movq	%r14, 664(%rsp)
	.loc 1 288 34
	movq	%r10, %r14
	.loc 1 288 43
	xorq	%r12, %r14
	.loc 1 288 53
	movq	%r12, 672(%rsp)
	.loc 1 288 65
	movq	%r8, %r12
	.loc 1 288 75
	xorq	%r14, %r12
	.loc 1 288 85
	movq	%r14, 680(%rsp)
	.loc 1 289 2
	movq	%r9, %r14
	.loc 1 289 11
	xorq	%r12, %r14
	.loc 1 289 21
	movq	%r12, 688(%rsp)
	.loc 1 289 33
	movq	%r8, %r12
	.loc 1 289 43
	xorq	%r14, %r12
	.loc 1 289 53
	movq	%r15, 696(%rsp)
	.loc 1 289 65
	movq	%rcx, %r15
	.loc 1 289 74
	xorq	%r12, %r15
	.loc 1 289 84
	movq	%r12, 704(%rsp)
	.loc 1 290 2
	movq	%r9, %r12
	.loc 1 290 11
	xorq	%r15, %r12
	.loc 1 290 21
	movq	%rcx, 712(%rsp)
	.loc 1 290 33
	movq	%r8, %rcx
	.loc 1 290 43
	xorq	%r12, %rcx
	.loc 1 290 53
	movq	%r12, 720(%rsp)
	.loc 1 290 65
	movq	%r10, %r12
	.loc 1 290 74
	xorq	%rcx, %r12
	.loc 1 290 84
	movq	%rcx, 728(%rsp)
	.loc 1 291 2
	movq	%r8, %rcx
	.loc 1 291 12
	xorq	%r12, %rcx
	.loc 1 291 22
	movq	%r12, 736(%rsp)
	.loc 1 291 34
	movq	%r9, %r12
	.loc 1 291 43
	xorq	%rcx, %r12
	.loc 1 291 53
	movq	%rcx, 744(%rsp)
	.loc 1 291 65
	movq	%r8, %rcx
	.loc 1 291 75
	xorq	%r12, %rcx
	.loc 1 291 85
	movq	%r12, 752(%rsp)
	.loc 1 292 2
	movq	%r11, %r12
	.loc 1 292 11
	xorq	%rcx, %r12
	.loc 1 292 21
	movq	%r15, 760(%rsp)
	.loc 1 292 33
	movq	%r8, %r15
	.loc 1 292 43
	xorq	%r12, %r15
	.loc 1 292 53
	movq	%r12, 768(%rsp)
	.loc 1 292 65
	movq	%rbx, %r12
	.loc 1 292 75
	xorq	%r15, %r12
	.loc 1 292 85
	movq	%rcx, 776(%rsp)
	.loc 1 293 2
	movq	%r10, %rcx
	.loc 1 293 11
	xorq	%r12, %rcx
	.loc 1 293 21
	movq	%r12, 784(%rsp)
	.loc 1 293 33
	movq	%r8, %r12
	.loc 1 293 43
	xorq	%rcx, %r12
	.loc 1 293 53
	movq	%r14, 792(%rsp)
	.loc 1 293 65
	movq	%r9, %r14
	.loc 1 293 74
	xorq	%r12, %r14
	.loc 1 293 84
	movq	%r12, 800(%rsp)
	.loc 1 294 2
	movq	%r8, %r12
	.loc 1 294 12
	xorq	%r14, %r12
	.loc 1 294 22
	movq	%r14, 808(%rsp)
	.loc 1 294 35
	movq	152(%rsp), %r14
	.loc 1 294 47
	movq	%r15, 816(%rsp)
	.loc 1 294 60
	movq	%r12, %r15
	.loc 1 294 69
	xorq	%r14, %r15
	.loc 1 294 79
	movq	%r12, 824(%rsp)
	.loc 1 295 2
	movq	%r8, %r12
	.loc 1 295 12
	xorq	%r15, %r12
	.loc 1 295 22
	movq	%r15, 832(%rsp)
	.loc 1 295 35
	movq	%r9, %r15
	.loc 1 295 44
	xorq	%r12, %r15
	.loc 1 295 54
	movq	%r12, 840(%rsp)
	.loc 1 295 67
	movq	%r8, %r12
	.loc 1 295 77
	xorq	%r15, %r12
	.loc 1 295 87
	movq	%r15, 848(%rsp)
	.loc 1 296 2
	movq	%r10, %r15
	.loc 1 296 11
	xorq	%r12, %r15
	.loc 1 296 21
	movq	%r12, 856(%rsp)
	.loc 1 296 34
	movq	%r8, %r12
	.loc 1 296 44
	xorq	%r15, %r12
	.loc 1 296 54
	movq	%r15, 864(%rsp)
	.loc 1 296 67
	movq	%rbx, %r15
	.loc 1 296 77
	xorq	%r12, %r15
	.loc 1 296 87
	movq	%rbx, 872(%rsp)
	.loc 1 297 2
	movq	%r11, %rbx
	.loc 1 297 12
	xorq	%r15, %rbx
	.loc 1 297 23
	movq	%r11, 880(%rsp)
	.loc 1 297 36
	movq	%r8, %r11
	.loc 1 297 46
	xorq	%rbx, %r11
	.loc 1 297 57
	movq	%rbx, 888(%rsp)
	.loc 1 297 71
	movq	%r9, %rbx
	.loc 1 297 81
	xorq	%r11, %rbx
	.loc 1 298 2
	movq	%r11, 896(%rsp)
	.loc 1 298 15
	movq	%r8, %r11
	.loc 1 298 25
	xorq	%rbx, %r11
	.loc 1 298 36
	movq	%r15, 904(%rsp)
	.loc 1 298 49
	movq	%r10, %r15
	.loc 1 298 58
	xorq	%r11, %r15
	.loc 1 298 68
	movq	%r11, 912(%rsp)
	.loc 1 298 81
	movq	%r8, %r11
	.loc 1 298 91
	xorq	%r15, %r11
	.loc 1 299 2
	movq	%r15, 920(%rsp)
	.loc 1 299 15
	movq	%r9, %r15
	.loc 1 299 24
	xorq	%r11, %r15
	.loc 1 299 34
	movq	%r11, 928(%rsp)
	.loc 1 299 47
	movq	%r8, %r11
	.loc 1 299 57
	xorq	%r15, %r11
	.loc 1 299 67
	movq	%r15, 936(%rsp)
	.loc 1 299 80
	movq	%rdx, %r15
	.loc 1 299 89
	xorq	%r11, %r15
	.loc 1 300 2
	movq	%r11, 944(%rsp)
	.loc 1 300 15
	movq	%r8, %r11
	.loc 1 300 25
	xorq	%r15, %r11
	.loc 1 300 35
	movq	%r15, 952(%rsp)
	.loc 1 300 48
	movq	%r9, %r15
	.loc 1 300 57
	xorq	%r11, %r15
	.loc 1 300 67
	movq	%r11, 960(%rsp)
	.loc 1 300 80
	movq	%r8, %r11
	.loc 1 300 90
	xorq	%r15, %r11
	.loc 1 301 2
	movq	%r15, 968(%rsp)
	.loc 1 301 15
	movq	%r10, %r15
	.loc 1 301 24
	xorq	%r11, %r15
	.loc 1 301 34
	movq	%rdx, 976(%rsp)
	.loc 1 301 47
	movq	%r8, %rdx
	.loc 1 301 57
	xorq	%r15, %rdx
	.loc 1 301 67
	movq	%r15, 984(%rsp)
	.loc 1 301 80
	movq	%r9, %r15
	.loc 1 301 89
	xorq	%rdx, %r15
	.loc 1 302 2
	movq	%rdx, 992(%rsp)
	.loc 1 302 15
	movq	%r8, %rdx
	.loc 1 302 25
	xorq	%r15, %rdx
	.loc 1 302 35
	movq	%r15, 1000(%rsp)
	.loc 1 302 48
	movq	%rdx, %r15
	.loc 1 302 57
	xorq	216(%rsp), %r15
	.loc 1 302 70
	movq	%rdx, 1008(%rsp)
	.loc 1 302 83
	movq	%r9, %rdx
	.loc 1 303 2
	xorq	%r15, %rdx
	.loc 1 303 12
	movq	%r15, 1016(%rsp)
	.loc 1 303 25
	movq	%r8, %r15
	.loc 1 303 35
	xorq	%rdx, %r15
	.loc 1 303 45
	movq	%rdx, 1024(%rsp)
	.loc 1 303 58
	movq	%r10, %rdx
	.loc 1 303 67
	xorq	%r15, %rdx
	.loc 1 303 77
	movq	%r10, 1032(%rsp)
	.loc 1 303 90
	movq	%r8, %r10
	.loc 1 304 2
	xorq	%rdx, %r10
	.loc 1 304 12
	movq	%rdx, 1040(%rsp)
	.loc 1 304 25
	movq	%r9, %rdx
	.loc 1 304 34
	xorq	%r10, %rdx
	.loc 1 304 44
	movq	%rdx, 1048(%rsp)
	.loc 1 304 57
	movq	32(%rsp), %rdx
	.loc 1 304 68
	movq	%r15, 1056(%rsp)
	.loc 1 304 81
	movq	%rdx, %r15
	.loc 1 305 2
	orq 	8(%rsp), %r15
	.loc 1 305 14
	movq	%r9, 1064(%rsp)
	.loc 1 305 27
	movq	24(%rsp), %r9
	.loc 1 305 38
	movq	%r8, 1072(%rsp)
	.loc 1 305 52
	movq	%r15, %r8
	.loc 1 305 62
	orq 	%r9, %r8
	.loc 1 305 73
	movq	16(%rsp), %r14
	.loc 1 305 84
	movq	%r12, 1080(%rsp)
	.loc 1 306 2
	movq	%r8, %r12
	.loc 1 306 12
	orq 	%r14, %r12
	.loc 1 306 22
	notq	%r12
	.loc 1 306 32
	movq	%r10, 1088(%rsp)
	.loc 1 306 45
	movq	%r14, %r10
	.loc 1 306 54
	orq 	280(%rsp), %r10
	.loc 1 306 67
	notq	%r10
	.loc 1 306 77
	andq	8(%rsp), %rdx
	.loc 1 306 89
	movq	%r11, 8(%rsp)
	.loc 1 307 2
	movq	%r9, %r11
	.loc 1 307 11
	orq 	%rdx, %r11
	.loc 1 307 21
	movq	%rbx, 32(%rsp)
	.loc 1 307 33
	movq	%r14, %rbx
	.loc 1 307 43
	orq 	%r11, %rbx
	.loc 1 307 54
	notq	%rbx
	.loc 1 307 66
	movq	%r13, 1096(%rsp)
	.loc 1 307 79
	movq	%r14, %r13
	.loc 1 307 88
	orq 	%r9, %r13
	.loc 1 308 2
	notq	%r13
	.loc 1 308 12
	andq	%r9, %r15
	.loc 1 308 22
	movq	%rcx, 1104(%rsp)
	.loc 1 308 35
	movq	%r14, %rcx
	.loc 1 308 44
	orq 	%r15, %rcx
	.loc 1 308 54
	notq	%rcx
	.loc 1 308 64
	movq	%rcx, 1112(%rsp)
	.loc 1 308 77
	movq	%r14, %rcx
	.loc 1 308 86
	orq 	304(%rsp), %rcx
	.loc 1 309 2
	notq	%rcx
	.loc 1 309 12
	andq	%rdx, %r9
	.loc 1 309 22
	movq	%r14, %rdx
	.loc 1 309 31
	orq 	%r9, %rdx
	.loc 1 309 41
	notq	%rdx
	.loc 1 309 51
	movq	%rdx, 24(%rsp)
	.loc 1 309 62
	movq	%r14, %rdx
	.loc 1 309 71
	notq	%rdx
	.loc 1 309 81
	andq	%r14, %r8
	.loc 1 310 2
	notq	%r8
	.loc 1 310 14
	movq	%r8, 304(%rsp)
	.loc 1 310 27
	movq	%r14, %r8
	.loc 1 310 37
	andq	280(%rsp), %r8
	.loc 1 310 51
	notq	%r8
	.loc 1 310 63
	andq	%r14, %r11
	.loc 1 310 73
	notq	%r11
	.loc 1 310 83
	movq	%r11, 280(%rsp)
	.loc 1 311 2
	movq	144(%rsp), %r11
	.loc 1 311 14
	notq	%r11
	.loc 1 311 24
	andq	%r14, %r15
	.loc 1 311 34
	notq	%r15
	.loc 1 311 44
	movq	%r15, 144(%rsp)
	.loc 1 311 56
	movq	(%rsp), %r15
	.loc 1 311 67
	notq	%r15
	.loc 1 311 77
	andq	%r9, %r14
	.loc 1 311 87
	notq	%r14
	.loc 1 312 2
	movq	%r12, %r9
	.loc 1 312 11
	andq	176(%rsp), %r9
	.loc 1 312 24
	xorq	%rbp, %r9
	.loc 1 312 34
	andq	%r10, %r9
	.loc 1 312 44
	xorq	272(%rsp), %r9
	.loc 1 312 57
	notq	%r9
	.loc 1 312 67
	andq	%rbx, %r9
	.loc 1 312 78
	xorq	544(%rsp), %r9
	.loc 1 312 91
	notq	%r9
	.loc 1 313 2
	andq	%r13, %r9
	.loc 1 313 12
	xorq	1104(%rsp), %r9
	.loc 1 313 26
	movq	%rbp, (%rsp)
	.loc 1 313 37
	movq	1112(%rsp), %rbp
	.loc 1 313 50
	andq	%rbp, %r9
	.loc 1 313 60
	xorq	1096(%rsp), %r9
	.loc 1 313 74
	andq	%rcx, %r9
	.loc 1 313 84
	xorq	816(%rsp), %r9
	.loc 1 314 2
	notq	%r9
	.loc 1 314 12
	andq	24(%rsp), %r9
	.loc 1 314 24
	xorq	232(%rsp), %r9
	.loc 1 314 37
	andq	%rdx, %r9
	.loc 1 314 47
	xorq	32(%rsp), %r9
	.loc 1 314 59
	andq	304(%rsp), %r9
	.loc 1 314 72
	xorq	8(%rsp), %r9
	.loc 1 314 84
	andq	%r8, %r9
	.loc 1 315 2
	xorq	792(%rsp), %r9
	.loc 1 315 15
	andq	280(%rsp), %r9
	.loc 1 315 28
	xorq	1088(%rsp), %r9
	.loc 1 315 42
	notq	%r9
	.loc 1 315 52
	andq	%r11, %r9
	.loc 1 315 62
	xorq	288(%rsp), %r9
	.loc 1 315 75
	andq	144(%rsp), %r9
	.loc 1 316 2
	xorq	1080(%rsp), %r9
	.loc 1 316 16
	andq	%r15, %r9
	.loc 1 316 26
	xorq	152(%rsp), %r9
	.loc 1 316 39
	notq	%r9
	.loc 1 316 49
	andq	%r14, %r9
	.loc 1 316 59
	xorq	696(%rsp), %r9
	.loc 1 316 72
	movq	%r9, 16(%rsp)
	.loc 1 316 83
	movq	160(%rsp), %r9
	.loc 1 317 2
	movq	%r14, 1120(%rsp)
	.loc 1 317 15
	movq	%r9, %r14
	.loc 1 317 24
	notq	%r14
	.loc 1 317 34
	andq	%r12, %r14
	.loc 1 317 44
	movq	328(%rsp), %r9
	.loc 1 317 56
	xorq	%r9, %r14
	.loc 1 317 66
	andq	%r10, %r14
	.loc 1 317 76
	xorq	664(%rsp), %r14
	.loc 1 317 89
	andq	%rbx, %r14
	.loc 1 318 2
	xorq	840(%rsp), %r14
	.loc 1 318 16
	notq	%r14
	.loc 1 318 26
	andq	%r13, %r14
	.loc 1 318 36
	xorq	776(%rsp), %r14
	.loc 1 318 49
	andq	%rbp, %r14
	.loc 1 318 59
	movq	128(%rsp), %r9
	.loc 1 318 71
	xorq	%r9, %r14
	.loc 1 318 81
	andq	%rcx, %r14
	.loc 1 319 2
	xorq	832(%rsp), %r14
	.loc 1 319 16
	movq	24(%rsp), %r9
	.loc 1 319 27
	notq	%r14
	.loc 1 319 37
	andq	%r9, %r14
	.loc 1 319 47
	xorq	608(%rsp), %r14
	.loc 1 319 60
	notq	%r14
	.loc 1 319 70
	andq	%rdx, %r14
	.loc 1 319 80
	xorq	904(%rsp), %r14
	.loc 1 320 2
	notq	%r14
	.loc 1 320 12
	andq	304(%rsp), %r14
	.loc 1 320 25
	xorq	456(%rsp), %r14
	.loc 1 320 38
	andq	%r8, %r14
	.loc 1 320 49
	xorq	392(%rsp), %r14
	.loc 1 320 62
	notq	%r14
	.loc 1 320 72
	andq	280(%rsp), %r14
	.loc 1 320 85
	xorq	552(%rsp), %r14
	.loc 1 321 2
	andq	%r11, %r14
	.loc 1 321 12
	xorq	1072(%rsp), %r14
	.loc 1 321 26
	notq	%r14
	.loc 1 321 36
	andq	144(%rsp), %r14
	.loc 1 321 49
	xorq	1096(%rsp), %r14
	.loc 1 321 63
	andq	%r15, %r14
	.loc 1 321 73
	xorq	200(%rsp), %r14
	.loc 1 321 86
	notq	%r14
	.loc 1 322 2
	andq	1120(%rsp), %r14
	.loc 1 322 16
	movq	%r15, 1128(%rsp)
	.loc 1 322 29
	movq	400(%rsp), %r15
	.loc 1 322 41
	xorq	%r15, %r14
	.loc 1 322 51
	movq	%r14, 1136(%rsp)
	.loc 1 322 64
	movq	848(%rsp), %r14
	.loc 1 322 77
	movq	%r11, 1144(%rsp)
	.loc 1 322 90
	movq	%r12, %r11
	.loc 1 323 2
	andq	%r14, %r11
	.loc 1 323 12
	xorq	312(%rsp), %r11
	.loc 1 323 25
	notq	%r11
	.loc 1 323 35
	andq	%r10, %r11
	.loc 1 323 45
	xorq	696(%rsp), %r11
	.loc 1 323 58
	andq	%rbx, %r11
	.loc 1 323 69
	xorq	1064(%rsp), %r11
	.loc 1 323 83
	andq	%r13, %r11
	.loc 1 324 2
	xorq	1056(%rsp), %r11
	.loc 1 324 16
	notq	%r11
	.loc 1 324 26
	andq	%rbp, %r11
	.loc 1 324 36
	xorq	696(%rsp), %r11
	.loc 1 324 49
	andq	%rcx, %r11
	.loc 1 324 59
	xorq	408(%rsp), %r11
	.loc 1 324 72
	andq	%r9, %r11
	.loc 1 324 82
	xorq	912(%rsp), %r11
	.loc 1 325 2
	andq	%rdx, %r11
	.loc 1 325 12
	xorq	32(%rsp), %r11
	.loc 1 325 24
	andq	304(%rsp), %r11
	.loc 1 325 37
	xorq	360(%rsp), %r11
	.loc 1 325 50
	andq	%r8, %r11
	.loc 1 325 61
	xorq	%r15, %r11
	.loc 1 325 71
	notq	%r11
	.loc 1 325 81
	andq	280(%rsp), %r11
	.loc 1 326 2
	xorq	600(%rsp), %r11
	.loc 1 326 15
	andq	1144(%rsp), %r11
	.loc 1 326 29
	xorq	1048(%rsp), %r11
	.loc 1 326 43
	andq	144(%rsp), %r11
	.loc 1 326 56
	xorq	%r15, %r11
	.loc 1 326 66
	movq	1128(%rsp), %r15
	.loc 1 326 79
	notq	%r11
	.loc 1 326 89
	andq	%r15, %r11
	.loc 1 327 2
	xorq	352(%rsp), %r11
	.loc 1 327 15
	andq	1120(%rsp), %r11
	.loc 1 327 29
	xorq	760(%rsp), %r11
	.loc 1 327 42
	movq	%r11, 1152(%rsp)
	.loc 1 327 55
	movq	208(%rsp), %r11
	.loc 1 327 67
	movq	%r12, %r15
	.loc 1 327 76
	andq	%r11, %r15
	.loc 1 327 86
	xorq	520(%rsp), %r15
	.loc 1 328 2
	andq	%r10, %r15
	.loc 1 328 12
	xorq	912(%rsp), %r15
	.loc 1 328 26
	andq	%rbx, %r15
	.loc 1 328 37
	xorq	%r14, %r15
	.loc 1 328 47
	andq	%r13, %r15
	.loc 1 328 57
	xorq	976(%rsp), %r15
	.loc 1 328 71
	notq	%r15
	.loc 1 328 81
	andq	%rbp, %r15
	.loc 1 329 2
	xorq	608(%rsp), %r15
	.loc 1 329 15
	andq	%rcx, %r15
	.loc 1 329 25
	movq	672(%rsp), %r14
	.loc 1 329 37
	xorq	%r14, %r15
	.loc 1 329 47
	notq	%r15
	.loc 1 329 57
	andq	%r9, %r15
	.loc 1 329 67
	xorq	992(%rsp), %r15
	.loc 1 329 81
	notq	%r15
	.loc 1 329 91
	andq	%rdx, %r15
	.loc 1 330 2
	xorq	200(%rsp), %r15
	.loc 1 330 15
	movq	304(%rsp), %r11
	.loc 1 330 27
	notq	%r15
	.loc 1 330 37
	andq	%r11, %r15
	.loc 1 330 47
	xorq	184(%rsp), %r15
	.loc 1 330 60
	andq	%r8, %r15
	.loc 1 330 71
	xorq	392(%rsp), %r15
	.loc 1 330 84
	notq	%r15
	.loc 1 331 2
	andq	280(%rsp), %r15
	.loc 1 331 15
	xorq	936(%rsp), %r15
	.loc 1 331 29
	notq	%r15
	.loc 1 331 39
	andq	1144(%rsp), %r15
	.loc 1 331 53
	andq	144(%rsp), %r15
	.loc 1 331 66
	xorq	384(%rsp), %r15
	.loc 1 331 79
	andq	1128(%rsp), %r15
	.loc 1 332 2
	andq	1120(%rsp), %r15
	.loc 1 332 16
	xorq	392(%rsp), %r15
	.loc 1 332 29
	movq	%r15, 1160(%rsp)
	.loc 1 332 42
	movq	%r14, %r15
	.loc 1 332 51
	andq	%r12, %r15
	.loc 1 332 61
	xorq	376(%rsp), %r15
	.loc 1 332 74
	notq	%r15
	.loc 1 332 84
	andq	%r10, %r15
	.loc 1 333 2
	xorq	1080(%rsp), %r15
	.loc 1 333 16
	notq	%r15
	.loc 1 333 26
	andq	%rbx, %r15
	.loc 1 333 37
	xorq	968(%rsp), %r15
	.loc 1 333 51
	andq	%r13, %r15
	.loc 1 333 61
	xorq	720(%rsp), %r15
	.loc 1 333 74
	notq	%r15
	.loc 1 333 84
	andq	%rbp, %r15
	.loc 1 334 2
	xorq	656(%rsp), %r15
	.loc 1 334 15
	andq	%rcx, %r15
	.loc 1 334 25
	xorq	640(%rsp), %r15
	.loc 1 334 38
	andq	%r9, %r15
	.loc 1 334 48
	xorq	%r14, %r15
	.loc 1 334 58
	notq	%r15
	.loc 1 334 68
	andq	%rdx, %r15
	.loc 1 334 78
	movq	416(%rsp), %r14
	.loc 1 334 90
	xorq	%r14, %r15
	.loc 1 335 2
	notq	%r15
	.loc 1 335 12
	andq	%r11, %r15
	.loc 1 335 22
	xorq	64(%rsp), %r15
	.loc 1 335 34
	notq	%r15
	.loc 1 335 44
	andq	%r8, %r15
	.loc 1 335 55
	xorq	152(%rsp), %r15
	.loc 1 335 68
	andq	280(%rsp), %r15
	.loc 1 335 81
	xorq	736(%rsp), %r15
	.loc 1 336 2
	notq	%r15
	.loc 1 336 12
	andq	1144(%rsp), %r15
	.loc 1 336 26
	xorq	840(%rsp), %r15
	.loc 1 336 40
	andq	144(%rsp), %r15
	.loc 1 336 53
	xorq	8(%rsp), %r15
	.loc 1 336 65
	andq	1128(%rsp), %r15
	.loc 1 336 79
	xorq	1088(%rsp), %r15
	.loc 1 337 2
	andq	1120(%rsp), %r15
	.loc 1 337 16
	xorq	288(%rsp), %r15
	.loc 1 337 29
	movq	%r15, 1168(%rsp)
	.loc 1 337 42
	movq	880(%rsp), %r15
	.loc 1 337 55
	movq	%r12, %r14
	.loc 1 337 64
	andq	%r15, %r14
	.loc 1 337 74
	xorq	784(%rsp), %r14
	.loc 1 337 87
	andq	%r10, %r14
	.loc 1 338 2
	xorq	344(%rsp), %r14
	.loc 1 338 15
	andq	%rbx, %r14
	.loc 1 338 26
	movq	(%rsp), %r15
	.loc 1 338 37
	xorq	%r15, %r14
	.loc 1 338 47
	andq	%r13, %r14
	.loc 1 338 57
	xorq	192(%rsp), %r14
	.loc 1 338 70
	notq	%r14
	.loc 1 338 80
	andq	%rbp, %r14
	.loc 1 339 2
	xorq	1040(%rsp), %r14
	.loc 1 339 16
	notq	%r14
	.loc 1 339 26
	andq	%rcx, %r14
	.loc 1 339 36
	xorq	288(%rsp), %r14
	.loc 1 339 49
	andq	%r9, %r14
	.loc 1 339 59
	xorq	480(%rsp), %r14
	.loc 1 339 72
	notq	%r14
	.loc 1 339 82
	andq	%rdx, %r14
	.loc 1 340 2
	xorq	760(%rsp), %r14
	.loc 1 340 15
	notq	%r14
	.loc 1 340 25
	andq	%r11, %r14
	.loc 1 340 35
	xorq	384(%rsp), %r14
	.loc 1 340 48
	notq	%r14
	.loc 1 340 58
	andq	%r8, %r14
	.loc 1 340 69
	xorq	488(%rsp), %r14
	.loc 1 340 82
	notq	%r14
	.loc 1 341 2
	andq	280(%rsp), %r14
	.loc 1 341 15
	xorq	512(%rsp), %r14
	.loc 1 341 28
	notq	%r14
	.loc 1 341 38
	andq	1144(%rsp), %r14
	.loc 1 341 52
	xorq	928(%rsp), %r14
	.loc 1 341 66
	notq	%r14
	.loc 1 341 76
	andq	144(%rsp), %r14
	.loc 1 342 2
	xorq	416(%rsp), %r14
	.loc 1 342 15
	andq	1128(%rsp), %r14
	.loc 1 342 29
	xorq	1064(%rsp), %r14
	.loc 1 342 43
	andq	1120(%rsp), %r14
	.loc 1 342 57
	xorq	1072(%rsp), %r14
	.loc 1 342 71
	movq	%r14, 1176(%rsp)
	.loc 1 342 84
	movq	960(%rsp), %r14
	.loc 1 343 2
	movq	%r8, 1184(%rsp)
	.loc 1 343 16
	movq	%r14, %r8
	.loc 1 343 26
	notq	%r8
	.loc 1 343 38
	andq	%r12, %r8
	.loc 1 343 49
	xorq	504(%rsp), %r8
	.loc 1 343 63
	andq	%r10, %r8
	.loc 1 343 74
	xorq	888(%rsp), %r8
	.loc 1 343 89
	andq	%rbx, %r8
	.loc 1 344 2
	xorq	%r15, %r8
	.loc 1 344 13
	andq	%r13, %r8
	.loc 1 344 24
	xorq	128(%rsp), %r8
	.loc 1 344 38
	notq	%r8
	.loc 1 344 50
	andq	%rbp, %r8
	.loc 1 344 61
	xorq	808(%rsp), %r8
	.loc 1 344 76
	andq	%rcx, %r8
	.loc 1 344 87
	xorq	552(%rsp), %r8
	.loc 1 345 2
	notq	%r8
	.loc 1 345 14
	andq	%r9, %r8
	.loc 1 345 25
	xorq	208(%rsp), %r8
	.loc 1 345 39
	andq	%rdx, %r8
	.loc 1 345 50
	xorq	648(%rsp), %r8
	.loc 1 345 64
	notq	%r8
	.loc 1 345 76
	andq	%r11, %r8
	.loc 1 345 87
	xorq	768(%rsp), %r8
	.loc 1 346 2
	movq	1184(%rsp), %r15
	.loc 1 346 15
	andq	%r15, %r8
	.loc 1 346 26
	xorq	712(%rsp), %r8
	.loc 1 346 40
	movq	280(%rsp), %r14
	.loc 1 346 52
	andq	%r14, %r8
	.loc 1 346 63
	xorq	112(%rsp), %r8
	.loc 1 346 77
	notq	%r8
	.loc 1 347 2
	andq	1144(%rsp), %r8
	.loc 1 347 17
	xorq	696(%rsp), %r8
	.loc 1 347 31
	notq	%r8
	.loc 1 347 43
	andq	144(%rsp), %r8
	.loc 1 347 57
	xorq	928(%rsp), %r8
	.loc 1 347 72
	notq	%r8
	.loc 1 347 84
	andq	1128(%rsp), %r8
	.loc 1 348 2
	xorq	904(%rsp), %r8
	.loc 1 348 17
	andq	1120(%rsp), %r8
	.loc 1 348 32
	xorq	728(%rsp), %r8
	.loc 1 348 46
	movq	%r8, 1192(%rsp)
	.loc 1 348 60
	movq	984(%rsp), %r8
	.loc 1 348 74
	movq	%r12, %r14
	.loc 1 348 83
	andq	%r8, %r14
	.loc 1 349 2
	xorq	560(%rsp), %r14
	.loc 1 349 15
	andq	%r10, %r14
	.loc 1 349 25
	movq	992(%rsp), %r8
	.loc 1 349 39
	xorq	%r8, %r14
	.loc 1 349 50
	notq	%r14
	.loc 1 349 60
	andq	%rbx, %r14
	.loc 1 349 71
	xorq	696(%rsp), %r14
	.loc 1 349 84
	notq	%r14
	.loc 1 350 2
	andq	%r13, %r14
	.loc 1 350 12
	xorq	640(%rsp), %r14
	.loc 1 350 25
	notq	%r14
	.loc 1 350 35
	andq	%rbp, %r14
	.loc 1 350 45
	xorq	184(%rsp), %r14
	.loc 1 350 58
	andq	%rcx, %r14
	.loc 1 350 68
	xorq	856(%rsp), %r14
	.loc 1 350 82
	andq	%r9, %r14
	.loc 1 351 2
	xorq	752(%rsp), %r14
	.loc 1 351 15
	andq	%rdx, %r14
	.loc 1 351 25
	movq	232(%rsp), %r8
	.loc 1 351 38
	xorq	%r8, %r14
	.loc 1 351 49
	notq	%r14
	.loc 1 351 59
	andq	%r11, %r14
	.loc 1 351 69
	xorq	712(%rsp), %r14
	.loc 1 351 82
	notq	%r14
	.loc 1 352 2
	andq	%r15, %r14
	.loc 1 352 12
	xorq	520(%rsp), %r14
	.loc 1 352 25
	notq	%r14
	.loc 1 352 35
	andq	280(%rsp), %r14
	.loc 1 352 48
	xorq	376(%rsp), %r14
	.loc 1 352 61
	notq	%r14
	.loc 1 352 71
	andq	1144(%rsp), %r14
	.loc 1 352 85
	xorq	624(%rsp), %r14
	.loc 1 353 2
	andq	144(%rsp), %r14
	.loc 1 353 15
	xorq	920(%rsp), %r14
	.loc 1 353 29
	andq	1128(%rsp), %r14
	.loc 1 353 43
	xorq	688(%rsp), %r14
	.loc 1 353 56
	andq	1120(%rsp), %r14
	.loc 1 353 70
	xorq	736(%rsp), %r14
	.loc 1 353 83
	movq	%r14, 1200(%rsp)
	.loc 1 354 12
	andq	%r12, %r8
	.loc 1 354 22
	xorq	296(%rsp), %r8
	.loc 1 354 35
	andq	%r10, %r8
	.loc 1 354 45
	xorq	864(%rsp), %r8
	.loc 1 354 59
	notq	%r8
	.loc 1 354 69
	andq	%rbx, %r8
	.loc 1 354 80
	xorq	600(%rsp), %r8
	.loc 1 355 2
	notq	%r8
	.loc 1 355 12
	andq	%r13, %r8
	.loc 1 355 22
	xorq	968(%rsp), %r8
	.loc 1 355 36
	notq	%r8
	.loc 1 355 46
	andq	%rbp, %r8
	.loc 1 355 56
	xorq	392(%rsp), %r8
	.loc 1 355 69
	notq	%r8
	.loc 1 355 79
	andq	%rcx, %r8
	.loc 1 356 2
	xorq	368(%rsp), %r8
	.loc 1 356 15
	notq	%r8
	.loc 1 356 25
	andq	%r9, %r8
	.loc 1 356 35
	xorq	448(%rsp), %r8
	.loc 1 356 48
	andq	%rdx, %r8
	.loc 1 356 58
	xorq	136(%rsp), %r8
	.loc 1 356 71
	notq	%r8
	.loc 1 356 81
	andq	%r11, %r8
	.loc 1 357 2
	xorq	64(%rsp), %r8
	.loc 1 357 14
	andq	%r15, %r8
	.loc 1 357 24
	xorq	496(%rsp), %r8
	.loc 1 357 37
	andq	280(%rsp), %r8
	.loc 1 357 50
	xorq	1056(%rsp), %r8
	.loc 1 357 64
	notq	%r8
	.loc 1 357 74
	andq	1144(%rsp), %r8
	.loc 1 358 2
	xorq	960(%rsp), %r8
	.loc 1 358 16
	notq	%r8
	.loc 1 358 26
	andq	144(%rsp), %r8
	.loc 1 358 39
	xorq	456(%rsp), %r8
	.loc 1 358 52
	andq	1128(%rsp), %r8
	.loc 1 358 66
	xorq	192(%rsp), %r8
	.loc 1 358 79
	notq	%r8
	.loc 1 359 2
	andq	1120(%rsp), %r8
	.loc 1 359 16
	xorq	1080(%rsp), %r8
	.loc 1 359 30
	movq	%r8, 1208(%rsp)
	.loc 1 359 43
	movq	352(%rsp), %r14
	.loc 1 359 55
	movq	%r12, %r8
	.loc 1 359 65
	andq	%r14, %r8
	.loc 1 359 76
	xorq	520(%rsp), %r8
	.loc 1 359 90
	andq	%r10, %r8
	.loc 1 360 2
	xorq	632(%rsp), %r8
	.loc 1 360 16
	andq	%rbx, %r8
	.loc 1 360 28
	movq	240(%rsp), %r14
	.loc 1 360 40
	xorq	%r14, %r8
	.loc 1 360 51
	notq	%r8
	.loc 1 360 63
	andq	%r13, %r8
	.loc 1 360 74
	xorq	528(%rsp), %r8
	.loc 1 360 88
	notq	%r8
	.loc 1 361 2
	andq	%rbp, %r8
	.loc 1 361 13
	xorq	384(%rsp), %r8
	.loc 1 361 27
	notq	%r8
	.loc 1 361 39
	andq	%rcx, %r8
	.loc 1 361 50
	xorq	208(%rsp), %r8
	.loc 1 361 64
	notq	%r8
	.loc 1 361 76
	andq	%r9, %r8
	.loc 1 362 2
	xorq	1104(%rsp), %r8
	.loc 1 362 17
	andq	%rdx, %r8
	.loc 1 362 28
	xorq	(%rsp), %r8
	.loc 1 362 41
	andq	%r11, %r8
	.loc 1 362 52
	xorq	512(%rsp), %r8
	.loc 1 362 66
	andq	%r15, %r8
	.loc 1 362 77
	xorq	136(%rsp), %r8
	.loc 1 363 2
	andq	280(%rsp), %r8
	.loc 1 363 16
	xorq	888(%rsp), %r8
	.loc 1 363 31
	notq	%r8
	.loc 1 363 43
	andq	1144(%rsp), %r8
	.loc 1 363 58
	xorq	232(%rsp), %r8
	.loc 1 363 72
	andq	144(%rsp), %r8
	.loc 1 363 86
	xorq	904(%rsp), %r8
	.loc 1 364 2
	andq	1128(%rsp), %r8
	.loc 1 364 17
	xorq	720(%rsp), %r8
	.loc 1 364 31
	andq	1120(%rsp), %r8
	.loc 1 364 46
	xorq	768(%rsp), %r8
	.loc 1 364 60
	movq	%r8, 1216(%rsp)
	.loc 1 364 74
	movq	8(%rsp), %r14
	.loc 1 365 2
	notq	%r14
	.loc 1 365 12
	andq	%r12, %r14
	.loc 1 365 22
	xorq	152(%rsp), %r14
	.loc 1 365 35
	notq	%r14
	.loc 1 365 45
	andq	%r10, %r14
	.loc 1 365 55
	xorq	960(%rsp), %r14
	.loc 1 365 69
	notq	%r14
	.loc 1 365 79
	andq	%rbx, %r14
	.loc 1 366 2
	movq	376(%rsp), %r8
	.loc 1 366 15
	xorq	%r8, %r14
	.loc 1 366 26
	andq	%r13, %r14
	.loc 1 366 36
	xorq	1008(%rsp), %r14
	.loc 1 366 50
	notq	%r14
	.loc 1 366 60
	andq	%rbp, %r14
	.loc 1 366 70
	xorq	%r8, %r14
	.loc 1 366 81
	notq	%r14
	.loc 1 366 91
	andq	%rcx, %r14
	.loc 1 367 2
	notq	%r14
	.loc 1 367 12
	andq	%r9, %r14
	.loc 1 367 22
	xorq	728(%rsp), %r14
	.loc 1 367 35
	andq	%rdx, %r14
	.loc 1 367 45
	xorq	128(%rsp), %r14
	.loc 1 367 58
	andq	%r11, %r14
	.loc 1 367 68
	xorq	992(%rsp), %r14
	.loc 1 367 82
	notq	%r14
	.loc 1 368 2
	andq	%r15, %r14
	.loc 1 368 12
	xorq	576(%rsp), %r14
	.loc 1 368 25
	andq	280(%rsp), %r14
	.loc 1 368 38
	xorq	536(%rsp), %r14
	.loc 1 368 51
	notq	%r14
	.loc 1 368 61
	andq	1144(%rsp), %r14
	.loc 1 368 75
	movq	240(%rsp), %r8
	.loc 1 368 88
	xorq	%r8, %r14
	.loc 1 369 2
	notq	%r14
	.loc 1 369 12
	andq	144(%rsp), %r14
	.loc 1 369 25
	xorq	472(%rsp), %r14
	.loc 1 369 38
	notq	%r14
	.loc 1 369 48
	andq	1128(%rsp), %r14
	.loc 1 369 62
	xorq	792(%rsp), %r14
	.loc 1 369 75
	notq	%r14
	.loc 1 369 85
	andq	1120(%rsp), %r14
	.loc 1 370 2
	xorq	976(%rsp), %r14
	.loc 1 370 16
	movq	%r14, 1224(%rsp)
	.loc 1 370 29
	movq	200(%rsp), %r14
	.loc 1 370 41
	movq	%r12, %r8
	.loc 1 370 51
	andq	%r14, %r8
	.loc 1 370 62
	xorq	768(%rsp), %r8
	.loc 1 370 76
	andq	%r10, %r8
	.loc 1 371 2
	xorq	1088(%rsp), %r8
	.loc 1 371 17
	notq	%r8
	.loc 1 371 29
	andq	%rbx, %r8
	.loc 1 371 41
	xorq	592(%rsp), %r8
	.loc 1 371 55
	notq	%r8
	.loc 1 371 67
	andq	%r13, %r8
	.loc 1 371 78
	movq	544(%rsp), %r14
	.loc 1 371 90
	xorq	%r14, %r8
	.loc 1 372 2
	notq	%r8
	.loc 1 372 14
	andq	%rbp, %r8
	.loc 1 372 25
	xorq	528(%rsp), %r8
	.loc 1 372 39
	andq	%rcx, %r8
	.loc 1 372 50
	xorq	728(%rsp), %r8
	.loc 1 372 64
	notq	%r8
	.loc 1 372 76
	andq	%r9, %r8
	.loc 1 372 87
	xorq	264(%rsp), %r8
	.loc 1 373 2
	andq	%rdx, %r8
	.loc 1 373 13
	xorq	272(%rsp), %r8
	.loc 1 373 27
	andq	%r11, %r8
	.loc 1 373 38
	xorq	1000(%rsp), %r8
	.loc 1 373 53
	andq	%r15, %r8
	.loc 1 373 64
	movq	240(%rsp), %r15
	.loc 1 373 76
	xorq	%r15, %r8
	.loc 1 373 87
	andq	280(%rsp), %r8
	.loc 1 374 2
	xorq	%r14, %r8
	.loc 1 374 13
	andq	1144(%rsp), %r8
	.loc 1 374 28
	xorq	744(%rsp), %r8
	.loc 1 374 42
	notq	%r8
	.loc 1 374 54
	andq	144(%rsp), %r8
	.loc 1 374 68
	xorq	%r15, %r8
	.loc 1 374 79
	andq	1128(%rsp), %r8
	.loc 1 375 2
	xorq	1080(%rsp), %r8
	.loc 1 375 17
	andq	1120(%rsp), %r8
	.loc 1 375 32
	xorq	824(%rsp), %r8
	.loc 1 375 47
	movq	%r8, 1232(%rsp)
	.loc 1 375 61
	movq	944(%rsp), %r14
	.loc 1 375 85
	notq	%r14
	.loc 1 376 2
	andq	%r12, %r14
	.loc 1 376 12
	movq	864(%rsp), %r8
	.loc 1 376 26
	xorq	%r8, %r14
	.loc 1 376 37
	andq	%r10, %r14
	.loc 1 376 47
	xorq	712(%rsp), %r14
	.loc 1 376 60
	andq	%rbx, %r14
	.loc 1 376 71
	xorq	760(%rsp), %r14
	.loc 1 376 84
	notq	%r14
	.loc 1 377 2
	andq	%r13, %r14
	.loc 1 377 12
	xorq	568(%rsp), %r14
	.loc 1 377 25
	notq	%r14
	.loc 1 377 35
	andq	%rbp, %r14
	.loc 1 377 45
	xorq	584(%rsp), %r14
	.loc 1 377 58
	notq	%r14
	.loc 1 377 68
	andq	%rcx, %r14
	.loc 1 377 78
	movq	616(%rsp), %r8
	.loc 1 378 2
	xorq	%r8, %r14
	.loc 1 378 13
	andq	%r9, %r14
	.loc 1 378 23
	xorq	%r15, %r14
	.loc 1 378 33
	notq	%r14
	.loc 1 378 43
	andq	%rdx, %r14
	.loc 1 378 53
	xorq	488(%rsp), %r14
	.loc 1 378 66
	andq	%r11, %r14
	.loc 1 378 76
	xorq	352(%rsp), %r14
	.loc 1 379 2
	movq	1184(%rsp), %r15
	.loc 1 379 15
	andq	%r15, %r14
	.loc 1 379 25
	xorq	376(%rsp), %r14
	.loc 1 379 38
	notq	%r14
	.loc 1 379 48
	andq	280(%rsp), %r14
	.loc 1 379 61
	xorq	424(%rsp), %r14
	.loc 1 379 74
	notq	%r14
	.loc 1 379 84
	andq	1144(%rsp), %r14
	.loc 1 380 2
	xorq	120(%rsp), %r14
	.loc 1 380 15
	notq	%r14
	.loc 1 380 25
	andq	144(%rsp), %r14
	.loc 1 380 38
	xorq	640(%rsp), %r14
	.loc 1 380 51
	notq	%r14
	.loc 1 380 61
	andq	1128(%rsp), %r14
	.loc 1 380 75
	xorq	1056(%rsp), %r14
	.loc 1 381 2
	andq	1120(%rsp), %r14
	.loc 1 381 16
	xorq	512(%rsp), %r14
	.loc 1 381 29
	movq	%r14, 1240(%rsp)
	.loc 1 381 42
	movq	872(%rsp), %r14
	.loc 1 381 55
	movq	%r12, %r8
	.loc 1 381 65
	andq	%r14, %r8
	.loc 1 381 76
	xorq	584(%rsp), %r8
	.loc 1 382 2
	notq	%r8
	.loc 1 382 14
	andq	%r10, %r8
	.loc 1 382 25
	xorq	992(%rsp), %r8
	.loc 1 382 40
	notq	%r8
	.loc 1 382 52
	andq	%rbx, %r8
	.loc 1 382 64
	xorq	208(%rsp), %r8
	.loc 1 382 78
	notq	%r8
	.loc 1 382 90
	andq	%r13, %r8
	.loc 1 383 2
	xorq	320(%rsp), %r8
	.loc 1 383 16
	andq	%rbp, %r8
	.loc 1 383 27
	xorq	208(%rsp), %r8
	.loc 1 383 41
	andq	%rcx, %r8
	.loc 1 383 52
	movq	136(%rsp), %r14
	.loc 1 383 64
	xorq	%r14, %r8
	.loc 1 383 75
	andq	%r9, %r8
	.loc 1 383 86
	xorq	384(%rsp), %r8
	.loc 1 384 2
	andq	%rdx, %r8
	.loc 1 384 13
	xorq	168(%rsp), %r8
	.loc 1 384 27
	andq	%r11, %r8
	.loc 1 384 38
	xorq	376(%rsp), %r8
	.loc 1 384 52
	notq	%r8
	.loc 1 384 64
	andq	%r15, %r8
	.loc 1 384 75
	xorq	544(%rsp), %r8
	.loc 1 384 89
	movq	280(%rsp), %r14
	.loc 1 385 2
	andq	%r14, %r8
	.loc 1 385 13
	xorq	904(%rsp), %r8
	.loc 1 385 28
	notq	%r8
	.loc 1 385 40
	andq	1144(%rsp), %r8
	.loc 1 385 55
	xorq	328(%rsp), %r8
	.loc 1 385 69
	notq	%r8
	.loc 1 385 81
	andq	144(%rsp), %r8
	.loc 1 386 2
	xorq	552(%rsp), %r8
	.loc 1 386 16
	andq	1128(%rsp), %r8
	.loc 1 386 31
	xorq	856(%rsp), %r8
	.loc 1 386 46
	notq	%r8
	.loc 1 386 58
	andq	1120(%rsp), %r8
	.loc 1 386 73
	xorq	616(%rsp), %r8
	.loc 1 386 87
	movq	%r8, 1248(%rsp)
	.loc 1 387 2
	movq	32(%rsp), %r14
	.loc 1 387 24
	notq	%r14
	.loc 1 387 34
	andq	%r12, %r14
	.loc 1 387 44
	xorq	480(%rsp), %r14
	.loc 1 387 57
	notq	%r14
	.loc 1 387 67
	andq	%r10, %r14
	.loc 1 387 77
	xorq	568(%rsp), %r14
	.loc 1 387 90
	andq	%rbx, %r14
	.loc 1 388 2
	xorq	368(%rsp), %r14
	.loc 1 388 15
	andq	%r13, %r14
	.loc 1 388 25
	xorq	296(%rsp), %r14
	.loc 1 388 38
	notq	%r14
	.loc 1 388 48
	andq	%rbp, %r14
	.loc 1 388 58
	movq	680(%rsp), %r8
	.loc 1 388 71
	xorq	%r8, %r14
	.loc 1 388 82
	notq	%r14
	.loc 1 389 2
	andq	%rcx, %r14
	.loc 1 389 12
	xorq	368(%rsp), %r14
	.loc 1 389 25
	andq	%r9, %r14
	.loc 1 389 35
	xorq	1032(%rsp), %r14
	.loc 1 389 49
	andq	%rdx, %r14
	.loc 1 389 59
	xorq	344(%rsp), %r14
	.loc 1 389 72
	notq	%r14
	.loc 1 389 82
	andq	%r11, %r14
	.loc 1 390 2
	xorq	408(%rsp), %r14
	.loc 1 390 15
	andq	%r15, %r14
	.loc 1 390 25
	xorq	488(%rsp), %r14
	.loc 1 390 38
	andq	280(%rsp), %r14
	.loc 1 390 51
	xorq	736(%rsp), %r14
	.loc 1 390 64
	notq	%r14
	.loc 1 390 74
	andq	1144(%rsp), %r14
	.loc 1 391 2
	movq	1064(%rsp), %r8
	.loc 1 391 16
	xorq	%r8, %r14
	.loc 1 391 27
	andq	144(%rsp), %r14
	.loc 1 391 40
	xorq	616(%rsp), %r14
	.loc 1 391 53
	notq	%r14
	.loc 1 391 63
	andq	1128(%rsp), %r14
	.loc 1 391 77
	andq	1120(%rsp), %r14
	.loc 1 392 2
	movq	248(%rsp), %r8
	.loc 1 392 15
	xorq	%r8, %r14
	.loc 1 392 26
	movq	%r14, 1032(%rsp)
	.loc 1 392 39
	movq	784(%rsp), %r14
	.loc 1 392 51
	movq	%r12, %r15
	.loc 1 392 60
	andq	%r14, %r15
	.loc 1 392 70
	xorq	720(%rsp), %r15
	.loc 1 392 83
	andq	%r10, %r15
	.loc 1 393 2
	xorq	448(%rsp), %r15
	.loc 1 393 15
	notq	%r15
	.loc 1 393 25
	andq	%rbx, %r15
	.loc 1 393 36
	xorq	%r8, %r15
	.loc 1 393 47
	andq	%r13, %r15
	.loc 1 393 57
	xorq	952(%rsp), %r15
	.loc 1 393 71
	notq	%r15
	.loc 1 393 81
	andq	%rbp, %r15
	.loc 1 394 2
	xorq	912(%rsp), %r15
	.loc 1 394 16
	notq	%r15
	.loc 1 394 26
	andq	%rcx, %r15
	.loc 1 394 36
	xorq	712(%rsp), %r15
	.loc 1 394 49
	andq	%r9, %r15
	.loc 1 394 59
	xorq	832(%rsp), %r15
	.loc 1 394 73
	andq	%rdx, %r15
	.loc 1 394 83
	xorq	376(%rsp), %r15
	.loc 1 395 2
	andq	%r11, %r15
	.loc 1 395 12
	xorq	%r8, %r15
	.loc 1 395 23
	movq	1184(%rsp), %r8
	.loc 1 395 37
	andq	%r8, %r15
	.loc 1 395 48
	xorq	696(%rsp), %r15
	.loc 1 395 61
	movq	280(%rsp), %r14
	.loc 1 395 73
	notq	%r15
	.loc 1 395 83
	andq	%r14, %r15
	.loc 1 396 2
	xorq	792(%rsp), %r15
	.loc 1 396 15
	andq	1144(%rsp), %r15
	.loc 1 396 29
	xorq	408(%rsp), %r15
	.loc 1 396 42
	andq	144(%rsp), %r15
	.loc 1 396 55
	xorq	(%rsp), %r15
	.loc 1 396 67
	andq	1128(%rsp), %r15
	.loc 1 396 81
	xorq	136(%rsp), %r15
	.loc 1 397 2
	notq	%r15
	.loc 1 397 12
	andq	1120(%rsp), %r15
	.loc 1 397 26
	xorq	1064(%rsp), %r15
	.loc 1 397 40
	movq	%r15, 1256(%rsp)
	.loc 1 397 53
	movq	1064(%rsp), %r15
	.loc 1 397 66
	andq	%r15, %r12
	.loc 1 397 76
	xorq	576(%rsp), %r12
	.loc 1 397 89
	notq	%r12
	.loc 1 398 2
	andq	%r10, %r12
	.loc 1 398 12
	xorq	680(%rsp), %r12
	.loc 1 398 25
	notq	%r12
	.loc 1 398 35
	andq	%rbx, %r12
	.loc 1 398 46
	xorq	904(%rsp), %r12
	.loc 1 398 60
	andq	%r13, %r12
	.loc 1 398 70
	xorq	1096(%rsp), %r12
	.loc 1 398 84
	notq	%r12
	.loc 1 399 2
	andq	%rbp, %r12
	.loc 1 399 12
	xorq	840(%rsp), %r12
	.loc 1 399 26
	notq	%r12
	.loc 1 399 36
	andq	%rcx, %r12
	.loc 1 399 46
	xorq	136(%rsp), %r12
	.loc 1 399 59
	notq	%r12
	.loc 1 399 69
	andq	%r9, %r12
	.loc 1 399 79
	movq	240(%rsp), %r9
	.loc 1 399 91
	xorq	%r9, %r12
	.loc 1 400 2
	andq	%rdx, %r12
	.loc 1 400 12
	xorq	600(%rsp), %r12
	.loc 1 400 25
	notq	%r12
	.loc 1 400 35
	andq	%r11, %r12
	.loc 1 400 45
	xorq	1016(%rsp), %r12
	.loc 1 400 59
	notq	%r12
	.loc 1 400 69
	andq	%r8, %r12
	.loc 1 400 80
	xorq	840(%rsp), %r12
	.loc 1 401 2
	notq	%r12
	.loc 1 401 12
	andq	%r14, %r12
	.loc 1 401 22
	xorq	%r9, %r12
	.loc 1 401 32
	andq	1144(%rsp), %r12
	.loc 1 401 46
	xorq	%r9, %r12
	.loc 1 401 56
	movq	144(%rsp), %r9
	.loc 1 401 68
	notq	%r12
	.loc 1 401 78
	andq	%r9, %r12
	.loc 1 401 88
	xorq	752(%rsp), %r12
	.loc 1 402 2
	andq	1128(%rsp), %r12
	.loc 1 402 16
	xorq	512(%rsp), %r12
	.loc 1 402 29
	notq	%r12
	.loc 1 402 39
	andq	1120(%rsp), %r12
	.loc 1 402 53
	xorq	400(%rsp), %r12
	.loc 1 402 66
	movq	%r12, 1264(%rsp)
	.loc 1 402 79
	movq	312(%rsp), %r9
	.loc 1 403 2
	notq	%r9
	.loc 1 403 12
	andq	%r10, %r9
	.loc 1 403 22
	xorq	928(%rsp), %r9
	.loc 1 403 36
	notq	%r9
	.loc 1 403 46
	andq	%rbx, %r9
	.loc 1 403 57
	xorq	696(%rsp), %r9
	.loc 1 403 70
	notq	%r9
	.loc 1 403 80
	andq	%r13, %r9
	.loc 1 403 90
	xorq	%r15, %r9
	.loc 1 404 2
	notq	%r9
	.loc 1 404 12
	andq	%rbp, %r9
	.loc 1 404 22
	movq	848(%rsp), %r12
	.loc 1 404 35
	xorq	%r12, %r9
	.loc 1 404 45
	andq	%rcx, %r9
	.loc 1 404 55
	xorq	464(%rsp), %r9
	.loc 1 404 68
	movq	24(%rsp), %r15
	.loc 1 404 79
	andq	%r15, %r9
	.loc 1 405 2
	xorq	648(%rsp), %r9
	.loc 1 405 15
	notq	%r9
	.loc 1 405 25
	andq	%rdx, %r9
	.loc 1 405 35
	xorq	864(%rsp), %r9
	.loc 1 405 49
	notq	%r9
	.loc 1 405 59
	andq	%r11, %r9
	.loc 1 405 69
	xorq	744(%rsp), %r9
	.loc 1 405 82
	notq	%r9
	.loc 1 406 2
	andq	%r8, %r9
	.loc 1 406 13
	xorq	1056(%rsp), %r9
	.loc 1 406 27
	notq	%r9
	.loc 1 406 37
	andq	%r14, %r9
	.loc 1 406 47
	xorq	680(%rsp), %r9
	.loc 1 406 60
	movq	1144(%rsp), %r12
	.loc 1 406 73
	notq	%r9
	.loc 1 406 83
	andq	%r12, %r9
	.loc 1 407 2
	xorq	632(%rsp), %r9
	.loc 1 407 15
	andq	144(%rsp), %r9
	.loc 1 407 28
	xorq	896(%rsp), %r9
	.loc 1 407 42
	andq	1128(%rsp), %r9
	.loc 1 407 56
	xorq	392(%rsp), %r9
	.loc 1 407 69
	notq	%r9
	.loc 1 407 79
	andq	1120(%rsp), %r9
	.loc 1 408 2
	xorq	728(%rsp), %r9
	.loc 1 408 15
	movq	%r9, 1272(%rsp)
	.loc 1 408 28
	movq	496(%rsp), %r9
	.loc 1 408 40
	movq	%r10, %r12
	.loc 1 408 49
	andq	%r9, %r12
	.loc 1 408 59
	movq	1000(%rsp), %r9
	.loc 1 408 72
	xorq	%r9, %r12
	.loc 1 408 82
	notq	%r12
	.loc 1 409 2
	andq	%rbx, %r12
	.loc 1 409 13
	xorq	760(%rsp), %r12
	.loc 1 409 26
	notq	%r12
	.loc 1 409 36
	andq	%r13, %r12
	.loc 1 409 46
	xorq	432(%rsp), %r12
	.loc 1 409 59
	notq	%r12
	.loc 1 409 69
	andq	%rbp, %r12
	.loc 1 409 79
	xorq	512(%rsp), %r12
	.loc 1 410 2
	notq	%r12
	.loc 1 410 12
	andq	%rcx, %r12
	.loc 1 410 22
	xorq	896(%rsp), %r12
	.loc 1 410 36
	notq	%r12
	.loc 1 410 46
	andq	%r15, %r12
	.loc 1 410 56
	xorq	608(%rsp), %r12
	.loc 1 410 69
	andq	%rdx, %r12
	.loc 1 410 79
	xorq	440(%rsp), %r12
	.loc 1 411 2
	andq	%r11, %r12
	.loc 1 411 12
	xorq	576(%rsp), %r12
	.loc 1 411 25
	andq	%r8, %r12
	.loc 1 411 36
	xorq	%r9, %r12
	.loc 1 411 46
	notq	%r12
	.loc 1 411 56
	andq	%r14, %r12
	.loc 1 411 66
	xorq	1104(%rsp), %r12
	.loc 1 411 80
	andq	1144(%rsp), %r12
	.loc 1 412 2
	xorq	32(%rsp), %r12
	.loc 1 412 14
	notq	%r12
	.loc 1 412 24
	andq	144(%rsp), %r12
	.loc 1 412 37
	xorq	104(%rsp), %r12
	.loc 1 412 50
	andq	1128(%rsp), %r12
	.loc 1 412 64
	xorq	1096(%rsp), %r12
	.loc 1 412 78
	notq	%r12
	.loc 1 413 2
	andq	1120(%rsp), %r12
	.loc 1 413 16
	xorq	224(%rsp), %r12
	.loc 1 413 29
	movq	%r12, 1280(%rsp)
	.loc 1 413 42
	movq	%r9, %r12
	.loc 1 413 51
	notq	%r12
	.loc 1 413 61
	andq	%r10, %r12
	.loc 1 413 71
	xorq	336(%rsp), %r12
	.loc 1 413 84
	notq	%r12
	.loc 1 414 2
	andq	%rbx, %r12
	.loc 1 414 13
	xorq	424(%rsp), %r12
	.loc 1 414 26
	andq	%r13, %r12
	.loc 1 414 36
	xorq	464(%rsp), %r12
	.loc 1 414 49
	andq	%rbp, %r12
	.loc 1 414 59
	xorq	624(%rsp), %r12
	.loc 1 414 72
	notq	%r12
	.loc 1 414 82
	andq	%rcx, %r12
	.loc 1 415 2
	xorq	656(%rsp), %r12
	.loc 1 415 15
	notq	%r12
	.loc 1 415 25
	andq	%r15, %r12
	.loc 1 415 35
	movq	1024(%rsp), %r9
	.loc 1 415 48
	xorq	%r9, %r12
	.loc 1 415 58
	andq	%rdx, %r12
	.loc 1 415 68
	xorq	816(%rsp), %r12
	.loc 1 415 82
	andq	%r11, %r12
	.loc 1 416 2
	xorq	976(%rsp), %r12
	.loc 1 416 16
	andq	%r8, %r12
	.loc 1 416 27
	xorq	896(%rsp), %r12
	.loc 1 416 41
	andq	%r14, %r12
	.loc 1 416 51
	xorq	776(%rsp), %r12
	.loc 1 416 64
	andq	1144(%rsp), %r12
	.loc 1 416 78
	xorq	584(%rsp), %r12
	.loc 1 416 91
	notq	%r12
	.loc 1 417 2
	andq	144(%rsp), %r12
	.loc 1 417 15
	xorq	880(%rsp), %r12
	.loc 1 417 29
	andq	1128(%rsp), %r12
	.loc 1 417 43
	xorq	152(%rsp), %r12
	.loc 1 417 56
	andq	1120(%rsp), %r12
	.loc 1 417 70
	xorq	872(%rsp), %r12
	.loc 1 417 84
	movq	%r12, 1288(%rsp)
	.loc 1 418 2
	movq	992(%rsp), %r12
	.loc 1 418 24
	notq	%r12
	.loc 1 418 34
	andq	%r10, %r12
	.loc 1 418 44
	xorq	128(%rsp), %r12
	.loc 1 418 57
	andq	%rbx, %r12
	.loc 1 418 68
	xorq	528(%rsp), %r12
	.loc 1 418 81
	andq	%r13, %r12
	.loc 1 419 2
	xorq	32(%rsp), %r12
	.loc 1 419 14
	andq	%rbp, %r12
	.loc 1 419 24
	xorq	848(%rsp), %r12
	.loc 1 419 38
	notq	%r12
	.loc 1 419 48
	andq	%rcx, %r12
	.loc 1 419 58
	xorq	%r9, %r12
	.loc 1 419 68
	notq	%r12
	.loc 1 419 78
	andq	%r15, %r12
	.loc 1 419 88
	xorq	272(%rsp), %r12
	.loc 1 420 2
	notq	%r12
	.loc 1 420 12
	andq	%rdx, %r12
	.loc 1 420 22
	xorq	920(%rsp), %r12
	.loc 1 420 36
	notq	%r12
	.loc 1 420 46
	andq	%r11, %r12
	.loc 1 420 56
	xorq	352(%rsp), %r12
	.loc 1 420 69
	notq	%r12
	.loc 1 420 79
	andq	%r8, %r12
	.loc 1 421 2
	xorq	336(%rsp), %r12
	.loc 1 421 15
	movq	280(%rsp), %r9
	.loc 1 421 27
	andq	%r9, %r12
	.loc 1 421 37
	xorq	272(%rsp), %r12
	.loc 1 421 50
	andq	1144(%rsp), %r12
	.loc 1 421 64
	xorq	392(%rsp), %r12
	.loc 1 421 77
	andq	144(%rsp), %r12
	.loc 1 422 2
	xorq	648(%rsp), %r12
	.loc 1 422 15
	notq	%r12
	.loc 1 422 25
	andq	1128(%rsp), %r12
	.loc 1 422 39
	xorq	472(%rsp), %r12
	.loc 1 422 52
	notq	%r12
	.loc 1 422 62
	andq	1120(%rsp), %r12
	.loc 1 422 76
	xorq	8(%rsp), %r12
	.loc 1 422 88
	movq	%r12, 1296(%rsp)
	.loc 1 423 2
	movq	168(%rsp), %r14
	.loc 1 423 14
	movq	%r14, %r12
	.loc 1 423 23
	notq	%r12
	.loc 1 423 33
	andq	%r10, %r12
	.loc 1 423 43
	xorq	728(%rsp), %r12
	.loc 1 423 56
	notq	%r12
	.loc 1 423 66
	andq	%rbx, %r12
	.loc 1 423 77
	xorq	552(%rsp), %r12
	.loc 1 423 90
	notq	%r12
	.loc 1 424 2
	andq	%r13, %r12
	.loc 1 424 12
	xorq	736(%rsp), %r12
	.loc 1 424 25
	andq	%rbp, %r12
	.loc 1 424 35
	xorq	856(%rsp), %r12
	.loc 1 424 49
	notq	%r12
	.loc 1 424 59
	andq	%rcx, %r12
	.loc 1 424 69
	xorq	%r14, %r12
	.loc 1 424 79
	notq	%r12
	.loc 1 424 89
	andq	%r15, %r12
	.loc 1 425 2
	xorq	%r14, %r12
	.loc 1 425 12
	notq	%r12
	.loc 1 425 22
	andq	%rdx, %r12
	.loc 1 425 32
	xorq	872(%rsp), %r12
	.loc 1 425 46
	andq	%r11, %r12
	.loc 1 425 56
	xorq	768(%rsp), %r12
	.loc 1 425 69
	notq	%r12
	.loc 1 425 79
	andq	%r8, %r12
	.loc 1 426 2
	xorq	728(%rsp), %r12
	.loc 1 426 15
	andq	%r9, %r12
	.loc 1 426 25
	xorq	640(%rsp), %r12
	.loc 1 426 38
	movq	1144(%rsp), %r14
	.loc 1 426 51
	notq	%r12
	.loc 1 426 61
	andq	%r14, %r12
	.loc 1 426 71
	xorq	712(%rsp), %r12
	.loc 1 426 84
	andq	144(%rsp), %r12
	.loc 1 427 2
	notq	%r12
	.loc 1 427 12
	andq	1128(%rsp), %r12
	.loc 1 427 26
	xorq	416(%rsp), %r12
	.loc 1 427 39
	andq	1120(%rsp), %r12
	.loc 1 427 53
	xorq	264(%rsp), %r12
	.loc 1 427 66
	movq	%r12, 872(%rsp)
	.loc 1 427 79
	movq	608(%rsp), %r12
	.loc 1 427 91
	movq	%r10, %r14
	.loc 1 428 2
	andq	%r12, %r14
	.loc 1 428 12
	xorq	448(%rsp), %r14
	.loc 1 428 25
	notq	%r14
	.loc 1 428 35
	andq	%rbx, %r14
	.loc 1 428 46
	xorq	496(%rsp), %r14
	.loc 1 428 59
	notq	%r14
	.loc 1 428 69
	andq	%r13, %r14
	.loc 1 428 79
	xorq	176(%rsp), %r14
	.loc 1 429 2
	notq	%r14
	.loc 1 429 12
	andq	%rbp, %r14
	.loc 1 429 22
	xorq	848(%rsp), %r14
	.loc 1 429 36
	andq	%rcx, %r14
	.loc 1 429 46
	xorq	880(%rsp), %r14
	.loc 1 429 60
	andq	%r15, %r14
	.loc 1 429 70
	xorq	216(%rsp), %r14
	.loc 1 429 83
	andq	%rdx, %r14
	.loc 1 430 2
	xorq	912(%rsp), %r14
	.loc 1 430 16
	andq	%r11, %r14
	.loc 1 430 26
	xorq	992(%rsp), %r14
	.loc 1 430 40
	notq	%r14
	.loc 1 430 50
	andq	%r8, %r14
	.loc 1 430 61
	xorq	800(%rsp), %r14
	.loc 1 430 75
	andq	%r9, %r14
	.loc 1 430 85
	xorq	800(%rsp), %r14
	.loc 1 431 2
	notq	%r14
	.loc 1 431 12
	andq	1144(%rsp), %r14
	.loc 1 431 26
	xorq	%r12, %r14
	.loc 1 431 36
	movq	144(%rsp), %r12
	.loc 1 431 48
	notq	%r14
	.loc 1 431 58
	andq	%r12, %r14
	.loc 1 431 68
	xorq	456(%rsp), %r14
	.loc 1 431 81
	notq	%r14
	.loc 1 432 2
	andq	1128(%rsp), %r14
	.loc 1 432 16
	xorq	1024(%rsp), %r14
	.loc 1 432 30
	andq	1120(%rsp), %r14
	.loc 1 432 44
	xorq	232(%rsp), %r14
	.loc 1 432 57
	movq	%r14, 1304(%rsp)
	.loc 1 432 70
	movq	752(%rsp), %r12
	.loc 1 432 82
	movq	%r10, %r14
	.loc 1 432 91
	andq	%r12, %r14
	.loc 1 433 2
	xorq	896(%rsp), %r14
	.loc 1 433 16
	notq	%r14
	.loc 1 433 26
	andq	%rbx, %r14
	.loc 1 433 37
	xorq	1024(%rsp), %r14
	.loc 1 433 51
	andq	%r13, %r14
	.loc 1 433 61
	xorq	8(%rsp), %r14
	.loc 1 433 73
	andq	%rbp, %r14
	.loc 1 433 83
	xorq	680(%rsp), %r14
	.loc 1 434 2
	andq	%rcx, %r14
	.loc 1 434 12
	xorq	784(%rsp), %r14
	.loc 1 434 25
	andq	%r15, %r14
	.loc 1 434 35
	xorq	272(%rsp), %r14
	.loc 1 434 48
	notq	%r14
	.loc 1 434 58
	andq	%rdx, %r14
	.loc 1 434 68
	xorq	552(%rsp), %r14
	.loc 1 434 81
	andq	%r11, %r14
	.loc 1 435 2
	xorq	296(%rsp), %r14
	.loc 1 435 15
	andq	%r8, %r14
	.loc 1 435 26
	xorq	424(%rsp), %r14
	.loc 1 435 39
	notq	%r14
	.loc 1 435 49
	andq	%r9, %r14
	.loc 1 435 59
	xorq	200(%rsp), %r14
	.loc 1 435 72
	notq	%r14
	.loc 1 435 82
	andq	1144(%rsp), %r14
	.loc 1 436 2
	xorq	352(%rsp), %r14
	.loc 1 436 15
	notq	%r14
	.loc 1 436 25
	andq	144(%rsp), %r14
	.loc 1 436 38
	xorq	1072(%rsp), %r14
	.loc 1 436 52
	andq	1128(%rsp), %r14
	.loc 1 436 66
	xorq	272(%rsp), %r14
	.loc 1 436 79
	andq	1120(%rsp), %r14
	.loc 1 437 2
	xorq	896(%rsp), %r14
	.loc 1 437 16
	movq	%r14, 1312(%rsp)
	.loc 1 437 29
	movq	672(%rsp), %r12
	.loc 1 437 41
	movq	%r12, %r14
	.loc 1 437 50
	notq	%r14
	.loc 1 437 60
	andq	%r10, %r14
	.loc 1 437 70
	xorq	408(%rsp), %r14
	.loc 1 437 83
	notq	%r14
	.loc 1 438 2
	andq	%rbx, %r14
	.loc 1 438 13
	movq	616(%rsp), %r12
	.loc 1 438 25
	xorq	%r12, %r14
	.loc 1 438 35
	andq	%r13, %r14
	.loc 1 438 45
	xorq	888(%rsp), %r14
	.loc 1 438 59
	notq	%r14
	.loc 1 438 69
	andq	%rbp, %r14
	.loc 1 438 79
	xorq	848(%rsp), %r14
	.loc 1 439 2
	andq	%rcx, %r14
	.loc 1 439 12
	xorq	760(%rsp), %r14
	.loc 1 439 25
	notq	%r14
	.loc 1 439 35
	andq	%r15, %r14
	.loc 1 439 45
	xorq	904(%rsp), %r14
	.loc 1 439 59
	notq	%r14
	.loc 1 439 69
	andq	%rdx, %r14
	.loc 1 439 79
	xorq	1096(%rsp), %r14
	.loc 1 440 2
	notq	%r14
	.loc 1 440 12
	andq	%r11, %r14
	.loc 1 440 22
	xorq	864(%rsp), %r14
	.loc 1 440 36
	notq	%r14
	.loc 1 440 46
	andq	%r8, %r14
	.loc 1 440 57
	xorq	512(%rsp), %r14
	.loc 1 440 70
	andq	%r9, %r14
	.loc 1 440 80
	xorq	536(%rsp), %r14
	.loc 1 441 2
	andq	1144(%rsp), %r14
	.loc 1 441 16
	xorq	408(%rsp), %r14
	.loc 1 441 29
	andq	144(%rsp), %r14
	.loc 1 441 42
	xorq	1000(%rsp), %r14
	.loc 1 441 56
	andq	1128(%rsp), %r14
	.loc 1 441 70
	xorq	808(%rsp), %r14
	.loc 1 441 84
	andq	1120(%rsp), %r14
	.loc 1 442 2
	xorq	384(%rsp), %r14
	.loc 1 442 15
	movq	%r14, 1320(%rsp)
	.loc 1 442 28
	movq	816(%rsp), %r14
	.loc 1 442 41
	movq	%r10, 1328(%rsp)
	.loc 1 442 54
	movq	%r14, %r10
	.loc 1 442 63
	notq	%r10
	.loc 1 442 73
	andq	%rbx, %r10
	.loc 1 442 84
	xorq	600(%rsp), %r10
	.loc 1 443 2
	andq	%r13, %r10
	.loc 1 443 12
	xorq	752(%rsp), %r10
	.loc 1 443 25
	notq	%r10
	.loc 1 443 35
	andq	%rbp, %r10
	.loc 1 443 45
	xorq	864(%rsp), %r10
	.loc 1 443 59
	andq	%rcx, %r10
	.loc 1 443 69
	xorq	856(%rsp), %r10
	.loc 1 443 83
	andq	%r15, %r10
	.loc 1 444 2
	xorq	752(%rsp), %r10
	.loc 1 444 15
	andq	%rdx, %r10
	.loc 1 444 25
	xorq	512(%rsp), %r10
	.loc 1 444 38
	notq	%r10
	.loc 1 444 48
	andq	%r11, %r10
	.loc 1 444 58
	movq	744(%rsp), %r11
	.loc 1 444 70
	xorq	%r11, %r10
	.loc 1 444 80
	andq	%r8, %r10
	.loc 1 444 91
	xorq	%r11, %r10
	.loc 1 445 2
	andq	%r9, %r10
	.loc 1 445 12
	xorq	%r11, %r10
	.loc 1 445 22
	andq	1144(%rsp), %r10
	.loc 1 445 36
	xorq	320(%rsp), %r10
	.loc 1 445 49
	notq	%r10
	.loc 1 445 59
	andq	144(%rsp), %r10
	.loc 1 445 72
	xorq	(%rsp), %r10
	.loc 1 445 84
	andq	1128(%rsp), %r10
	.loc 1 446 2
	xorq	832(%rsp), %r10
	.loc 1 446 16
	andq	1120(%rsp), %r10
	.loc 1 446 30
	xorq	856(%rsp), %r10
	.loc 1 446 44
	movq	%r10, 1336(%rsp)
	.loc 1 446 66
	andq	1328(%rsp), %r12
	.loc 1 446 80
	xorq	656(%rsp), %r12
	.loc 1 447 2
	andq	%rbx, %r12
	.loc 1 447 13
	xorq	(%rsp), %r12
	.loc 1 447 25
	notq	%r12
	.loc 1 447 35
	andq	%r13, %r12
	.loc 1 447 45
	movq	1048(%rsp), %r10
	.loc 1 447 58
	xorq	%r10, %r12
	.loc 1 447 68
	andq	%rbp, %r12
	.loc 1 447 78
	xorq	704(%rsp), %r12
	.loc 1 447 91
	notq	%r12
	.loc 1 448 2
	andq	%rcx, %r12
	.loc 1 448 12
	xorq	792(%rsp), %r12
	.loc 1 448 25
	andq	%r15, %r12
	.loc 1 448 35
	xorq	%r14, %r12
	.loc 1 448 45
	andq	%rdx, %r12
	.loc 1 448 55
	movq	328(%rsp), %r14
	.loc 1 448 67
	xorq	%r14, %r12
	.loc 1 448 77
	movq	304(%rsp), %r14
	.loc 1 448 89
	andq	%r14, %r12
	.loc 1 449 2
	xorq	504(%rsp), %r12
	.loc 1 449 15
	notq	%r12
	.loc 1 449 25
	andq	%r8, %r12
	.loc 1 449 36
	xorq	%r11, %r12
	.loc 1 449 46
	andq	%r9, %r12
	.loc 1 449 56
	xorq	480(%rsp), %r12
	.loc 1 449 69
	movq	1144(%rsp), %r11
	.loc 1 449 82
	notq	%r12
	.loc 1 450 2
	andq	%r11, %r12
	.loc 1 450 12
	xorq	288(%rsp), %r12
	.loc 1 450 25
	movq	144(%rsp), %r10
	.loc 1 450 37
	andq	%r10, %r12
	.loc 1 450 47
	xorq	112(%rsp), %r12
	.loc 1 450 60
	andq	1128(%rsp), %r12
	.loc 1 450 74
	xorq	136(%rsp), %r12
	.loc 1 450 87
	andq	1120(%rsp), %r12
	.loc 1 451 2
	xorq	208(%rsp), %r12
	.loc 1 451 15
	movq	%r12, 1328(%rsp)
	.loc 1 451 28
	movq	720(%rsp), %r10
	.loc 1 451 40
	movq	%rbx, %r12
	.loc 1 451 50
	andq	%r10, %r12
	.loc 1 451 60
	movq	360(%rsp), %r10
	.loc 1 451 72
	xorq	%r10, %r12
	.loc 1 451 82
	andq	%r13, %r12
	.loc 1 452 2
	xorq	952(%rsp), %r12
	.loc 1 452 16
	andq	%rbp, %r12
	.loc 1 452 26
	xorq	1072(%rsp), %r12
	.loc 1 452 40
	andq	%rcx, %r12
	.loc 1 452 50
	xorq	1016(%rsp), %r12
	.loc 1 452 64
	notq	%r12
	.loc 1 452 74
	andq	%r15, %r12
	.loc 1 452 84
	xorq	840(%rsp), %r12
	.loc 1 453 2
	andq	%rdx, %r12
	.loc 1 453 12
	xorq	952(%rsp), %r12
	.loc 1 453 26
	andq	%r14, %r12
	.loc 1 453 36
	xorq	856(%rsp), %r12
	.loc 1 453 50
	notq	%r12
	.loc 1 453 60
	andq	%r8, %r12
	.loc 1 453 71
	xorq	192(%rsp), %r12
	.loc 1 453 84
	andq	%r9, %r12
	.loc 1 454 2
	xorq	888(%rsp), %r12
	.loc 1 454 16
	notq	%r12
	.loc 1 454 26
	andq	%r11, %r12
	.loc 1 454 36
	xorq	320(%rsp), %r12
	.loc 1 454 49
	andq	144(%rsp), %r12
	.loc 1 454 62
	xorq	1080(%rsp), %r12
	.loc 1 454 76
	andq	1128(%rsp), %r12
	.loc 1 455 2
	xorq	1072(%rsp), %r12
	.loc 1 455 16
	andq	1120(%rsp), %r12
	.loc 1 455 30
	xorq	1040(%rsp), %r12
	.loc 1 455 44
	movq	%r12, 1344(%rsp)
	.loc 1 455 57
	movq	368(%rsp), %r10
	.loc 1 455 78
	notq	%r10
	.loc 1 455 88
	andq	%rbx, %r10
	.loc 1 456 2
	movq	864(%rsp), %r12
	.loc 1 456 15
	xorq	%r12, %r10
	.loc 1 456 25
	andq	%r13, %r10
	.loc 1 456 35
	movq	592(%rsp), %r12
	.loc 1 456 47
	xorq	%r12, %r10
	.loc 1 456 57
	andq	%rbp, %r10
	.loc 1 456 67
	xorq	296(%rsp), %r10
	.loc 1 456 80
	andq	%rcx, %r10
	.loc 1 457 2
	xorq	1008(%rsp), %r10
	.loc 1 457 16
	notq	%r10
	.loc 1 457 26
	andq	%r15, %r10
	.loc 1 457 36
	xorq	896(%rsp), %r10
	.loc 1 457 50
	notq	%r10
	.loc 1 457 60
	andq	%rdx, %r10
	.loc 1 457 70
	xorq	712(%rsp), %r10
	.loc 1 457 83
	notq	%r10
	.loc 1 458 2
	andq	%r14, %r10
	.loc 1 458 12
	xorq	688(%rsp), %r10
	.loc 1 458 25
	notq	%r10
	.loc 1 458 35
	andq	%r8, %r10
	.loc 1 458 46
	xorq	320(%rsp), %r10
	.loc 1 458 59
	andq	%r9, %r10
	.loc 1 458 69
	xorq	1096(%rsp), %r10
	.loc 1 458 83
	notq	%r10
	.loc 1 459 2
	andq	%r11, %r10
	.loc 1 459 12
	xorq	160(%rsp), %r10
	.loc 1 459 25
	movq	144(%rsp), %r12
	.loc 1 459 37
	notq	%r10
	.loc 1 459 47
	andq	%r12, %r10
	.loc 1 459 57
	xorq	1064(%rsp), %r10
	.loc 1 459 71
	notq	%r10
	.loc 1 459 81
	andq	1128(%rsp), %r10
	.loc 1 460 2
	xorq	208(%rsp), %r10
	.loc 1 460 15
	andq	1120(%rsp), %r10
	.loc 1 460 29
	xorq	184(%rsp), %r10
	.loc 1 460 42
	movq	%r10, 896(%rsp)
	.loc 1 460 55
	movq	312(%rsp), %r10
	.loc 1 460 76
	notq	%r10
	.loc 1 460 86
	andq	%rbx, %r10
	.loc 1 461 2
	xorq	696(%rsp), %r10
	.loc 1 461 15
	notq	%r10
	.loc 1 461 25
	andq	%r13, %r10
	.loc 1 461 35
	xorq	360(%rsp), %r10
	.loc 1 461 48
	andq	%rbp, %r10
	.loc 1 461 58
	xorq	360(%rsp), %r10
	.loc 1 461 71
	andq	%rcx, %r10
	.loc 1 461 81
	xorq	32(%rsp), %r10
	.loc 1 462 2
	notq	%r10
	.loc 1 462 12
	andq	%r15, %r10
	.loc 1 462 22
	xorq	384(%rsp), %r10
	.loc 1 462 35
	andq	%rdx, %r10
	.loc 1 462 45
	xorq	944(%rsp), %r10
	.loc 1 462 59
	andq	%r14, %r10
	.loc 1 462 69
	xorq	1048(%rsp), %r10
	.loc 1 462 83
	notq	%r10
	.loc 1 463 2
	andq	%r8, %r10
	.loc 1 463 13
	xorq	680(%rsp), %r10
	.loc 1 463 26
	notq	%r10
	.loc 1 463 36
	andq	%r9, %r10
	.loc 1 463 46
	xorq	1024(%rsp), %r10
	.loc 1 463 60
	andq	%r11, %r10
	.loc 1 463 70
	xorq	112(%rsp), %r10
	.loc 1 463 83
	notq	%r10
	.loc 1 464 2
	andq	144(%rsp), %r10
	.loc 1 464 15
	xorq	552(%rsp), %r10
	.loc 1 464 28
	andq	1128(%rsp), %r10
	.loc 1 464 42
	xorq	120(%rsp), %r10
	.loc 1 464 55
	notq	%r10
	.loc 1 464 65
	andq	1120(%rsp), %r10
	.loc 1 464 79
	xorq	152(%rsp), %r10
	.loc 1 465 2
	movq	%r10, 112(%rsp)
	.loc 1 465 14
	movq	584(%rsp), %r10
	.loc 1 465 35
	notq	%r10
	.loc 1 465 45
	andq	%rbx, %r10
	.loc 1 465 56
	movq	456(%rsp), %r12
	.loc 1 465 68
	xorq	%r12, %r10
	.loc 1 465 78
	notq	%r10
	.loc 1 465 88
	andq	%r13, %r10
	.loc 1 466 2
	xorq	376(%rsp), %r10
	.loc 1 466 15
	andq	%rbp, %r10
	.loc 1 466 25
	xorq	808(%rsp), %r10
	.loc 1 466 39
	notq	%r10
	.loc 1 466 49
	andq	%rcx, %r10
	.loc 1 466 59
	xorq	928(%rsp), %r10
	.loc 1 466 73
	andq	%r15, %r10
	.loc 1 466 83
	xorq	256(%rsp), %r10
	.loc 1 467 2
	notq	%r10
	.loc 1 467 12
	andq	%rdx, %r10
	.loc 1 467 22
	xorq	152(%rsp), %r10
	.loc 1 467 35
	andq	%r14, %r10
	.loc 1 467 45
	movq	328(%rsp), %r12
	.loc 1 467 57
	xorq	%r12, %r10
	.loc 1 467 67
	andq	%r8, %r10
	.loc 1 467 78
	xorq	920(%rsp), %r10
	.loc 1 468 2
	andq	%r9, %r10
	.loc 1 468 12
	xorq	%r12, %r10
	.loc 1 468 22
	andq	%r11, %r10
	.loc 1 468 32
	xorq	848(%rsp), %r10
	.loc 1 468 46
	notq	%r10
	.loc 1 468 56
	andq	144(%rsp), %r10
	.loc 1 468 69
	xorq	880(%rsp), %r10
	.loc 1 468 83
	notq	%r10
	.loc 1 469 2
	andq	1128(%rsp), %r10
	.loc 1 469 16
	xorq	208(%rsp), %r10
	.loc 1 469 29
	notq	%r10
	.loc 1 469 39
	andq	1120(%rsp), %r10
	.loc 1 469 53
	xorq	472(%rsp), %r10
	.loc 1 469 66
	movq	%r10, 944(%rsp)
	.loc 1 469 79
	movq	8(%rsp), %r10
	.loc 1 470 2
	notq	%r10
	.loc 1 470 12
	andq	%rbx, %r10
	.loc 1 470 23
	xorq	1048(%rsp), %r10
	.loc 1 470 37
	andq	%r13, %r10
	.loc 1 470 47
	xorq	416(%rsp), %r10
	.loc 1 470 60
	notq	%r10
	.loc 1 470 70
	andq	%rbp, %r10
	.loc 1 470 80
	xorq	32(%rsp), %r10
	.loc 1 471 2
	andq	%rcx, %r10
	.loc 1 471 12
	xorq	160(%rsp), %r10
	.loc 1 471 25
	andq	%r15, %r10
	.loc 1 471 35
	xorq	1056(%rsp), %r10
	.loc 1 471 49
	andq	%rdx, %r10
	.loc 1 471 59
	xorq	352(%rsp), %r10
	.loc 1 471 72
	notq	%r10
	.loc 1 471 82
	andq	%r14, %r10
	.loc 1 472 2
	xorq	664(%rsp), %r10
	.loc 1 472 15
	andq	%r8, %r10
	.loc 1 472 26
	xorq	952(%rsp), %r10
	.loc 1 472 40
	andq	%r9, %r10
	.loc 1 472 50
	xorq	704(%rsp), %r10
	.loc 1 472 63
	andq	%r11, %r10
	.loc 1 472 73
	xorq	312(%rsp), %r10
	.loc 1 472 86
	movq	144(%rsp), %r12
	.loc 1 473 2
	notq	%r10
	.loc 1 473 12
	andq	%r12, %r10
	.loc 1 473 22
	xorq	616(%rsp), %r10
	.loc 1 473 35
	notq	%r10
	.loc 1 473 45
	andq	1128(%rsp), %r10
	.loc 1 473 59
	xorq	624(%rsp), %r10
	.loc 1 473 72
	notq	%r10
	.loc 1 473 82
	andq	1120(%rsp), %r10
	.loc 1 474 2
	xorq	760(%rsp), %r10
	.loc 1 474 15
	movq	%r10, 1048(%rsp)
	.loc 1 474 28
	movq	224(%rsp), %r10
	.loc 1 474 49
	notq	%r10
	.loc 1 474 59
	andq	%rbx, %r10
	.loc 1 474 70
	xorq	632(%rsp), %r10
	.loc 1 474 83
	andq	%r13, %r10
	.loc 1 475 2
	xorq	824(%rsp), %r10
	.loc 1 475 16
	andq	%rbp, %r10
	.loc 1 475 26
	xorq	904(%rsp), %r10
	.loc 1 475 40
	andq	%rcx, %r10
	.loc 1 475 50
	xorq	104(%rsp), %r10
	.loc 1 475 63
	andq	%r15, %r10
	.loc 1 475 73
	xorq	328(%rsp), %r10
	.loc 1 475 86
	notq	%r10
	.loc 1 476 2
	andq	%rdx, %r10
	.loc 1 476 12
	xorq	648(%rsp), %r10
	.loc 1 476 25
	notq	%r10
	.loc 1 476 35
	andq	%r14, %r10
	.loc 1 476 45
	xorq	832(%rsp), %r10
	.loc 1 476 59
	notq	%r10
	.loc 1 476 69
	andq	%r8, %r10
	.loc 1 476 80
	xorq	800(%rsp), %r10
	.loc 1 477 2
	notq	%r10
	.loc 1 477 12
	andq	%r9, %r10
	.loc 1 477 22
	xorq	744(%rsp), %r10
	.loc 1 477 35
	andq	%r11, %r10
	.loc 1 477 45
	xorq	496(%rsp), %r10
	.loc 1 477 58
	movq	144(%rsp), %r12
	.loc 1 477 70
	notq	%r10
	.loc 1 477 80
	andq	%r12, %r10
	.loc 1 478 2
	xorq	808(%rsp), %r10
	.loc 1 478 16
	notq	%r10
	.loc 1 478 26
	andq	1128(%rsp), %r10
	.loc 1 478 40
	xorq	256(%rsp), %r10
	.loc 1 478 53
	notq	%r10
	.loc 1 478 63
	andq	1120(%rsp), %r10
	.loc 1 478 77
	xorq	928(%rsp), %r10
	.loc 1 479 2
	movq	%r10, 928(%rsp)
	.loc 1 479 15
	movq	568(%rsp), %r10
	.loc 1 479 27
	andq	%r10, %rbx
	.loc 1 479 38
	xorq	592(%rsp), %rbx
	.loc 1 479 52
	notq	%rbx
	.loc 1 479 64
	andq	%r13, %rbx
	.loc 1 479 75
	xorq	952(%rsp), %rbx
	.loc 1 479 90
	andq	%rbp, %rbx
	.loc 1 480 2
	xorq	984(%rsp), %rbx
	.loc 1 480 17
	andq	%rcx, %rbx
	.loc 1 480 28
	xorq	904(%rsp), %rbx
	.loc 1 480 43
	andq	%r15, %rbx
	.loc 1 480 54
	xorq	544(%rsp), %rbx
	.loc 1 480 68
	notq	%rbx
	.loc 1 480 80
	andq	%rdx, %rbx
	.loc 1 481 2
	andq	%r14, %rbx
	.loc 1 481 13
	xorq	536(%rsp), %rbx
	.loc 1 481 27
	andq	%r8, %rbx
	.loc 1 481 39
	xorq	360(%rsp), %rbx
	.loc 1 481 53
	andq	%r9, %rbx
	.loc 1 481 64
	xorq	656(%rsp), %rbx
	.loc 1 481 78
	notq	%rbx
	.loc 1 481 90
	andq	%r11, %rbx
	.loc 1 482 2
	movq	448(%rsp), %r10
	.loc 1 482 14
	xorq	%r10, %rbx
	.loc 1 482 25
	notq	%rbx
	.loc 1 482 37
	andq	%r12, %rbx
	.loc 1 482 48
	xorq	712(%rsp), %rbx
	.loc 1 482 62
	movq	1128(%rsp), %r10
	.loc 1 482 75
	notq	%rbx
	.loc 1 482 87
	andq	%r10, %rbx
	.loc 1 483 2
	xorq	992(%rsp), %rbx
	.loc 1 483 17
	notq	%rbx
	.loc 1 483 29
	andq	1120(%rsp), %rbx
	.loc 1 483 44
	xorq	1104(%rsp), %rbx
	.loc 1 483 59
	movq	%rbx, 1064(%rsp)
	.loc 1 483 73
	movq	992(%rsp), %rbx
	.loc 1 483 87
	movq	%rbx, %r10
	.loc 1 484 2
	notq	%r10
	.loc 1 484 12
	andq	%r13, %r10
	.loc 1 484 22
	movq	752(%rsp), %rbx
	.loc 1 484 35
	xorq	%rbx, %r10
	.loc 1 484 46
	andq	%rbp, %r10
	.loc 1 484 56
	xorq	664(%rsp), %r10
	.loc 1 484 69
	notq	%r10
	.loc 1 484 79
	andq	%rcx, %r10
	.loc 1 485 2
	xorq	816(%rsp), %r10
	.loc 1 485 16
	andq	%r15, %r10
	.loc 1 485 26
	xorq	832(%rsp), %r10
	.loc 1 485 40
	notq	%r10
	.loc 1 485 50
	andq	%rdx, %r10
	.loc 1 485 60
	xorq	192(%rsp), %r10
	.loc 1 485 73
	andq	%r14, %r10
	.loc 1 485 83
	xorq	536(%rsp), %r10
	.loc 1 486 2
	andq	%r8, %r10
	.loc 1 486 13
	xorq	264(%rsp), %r10
	.loc 1 486 26
	notq	%r10
	.loc 1 486 36
	andq	%r9, %r10
	.loc 1 486 46
	xorq	984(%rsp), %r10
	.loc 1 486 60
	notq	%r10
	.loc 1 486 70
	andq	%r11, %r10
	.loc 1 486 80
	xorq	192(%rsp), %r10
	.loc 1 487 2
	andq	%r12, %r10
	.loc 1 487 12
	xorq	688(%rsp), %r10
	.loc 1 487 25
	notq	%r10
	.loc 1 487 35
	andq	1128(%rsp), %r10
	.loc 1 487 49
	xorq	560(%rsp), %r10
	.loc 1 487 62
	notq	%r10
	.loc 1 487 72
	andq	1120(%rsp), %r10
	.loc 1 487 86
	xorq	920(%rsp), %r10
	.loc 1 488 2
	movq	%r10, 264(%rsp)
	.loc 1 488 14
	movq	312(%rsp), %r12
	.loc 1 488 35
	notq	%r12
	.loc 1 488 45
	andq	%r13, %r12
	.loc 1 488 55
	movq	1040(%rsp), %r10
	.loc 1 488 68
	xorq	%r10, %r12
	.loc 1 488 78
	notq	%r12
	.loc 1 488 88
	andq	%rbp, %r12
	.loc 1 489 2
	xorq	512(%rsp), %r12
	.loc 1 489 15
	andq	%rcx, %r12
	.loc 1 489 25
	xorq	360(%rsp), %r12
	.loc 1 489 38
	andq	%r15, %r12
	.loc 1 489 48
	xorq	%r10, %r12
	.loc 1 489 58
	andq	%rdx, %r12
	.loc 1 489 68
	xorq	168(%rsp), %r12
	.loc 1 489 81
	notq	%r12
	.loc 1 489 91
	andq	%r14, %r12
	.loc 1 490 2
	xorq	%rbx, %r12
	.loc 1 490 13
	notq	%r12
	.loc 1 490 23
	andq	%r8, %r12
	.loc 1 490 34
	xorq	680(%rsp), %r12
	.loc 1 490 47
	notq	%r12
	.loc 1 490 57
	andq	%r9, %r12
	.loc 1 490 67
	xorq	456(%rsp), %r12
	.loc 1 490 80
	notq	%r12
	.loc 1 490 90
	andq	%r11, %r12
	.loc 1 491 2
	xorq	624(%rsp), %r12
	.loc 1 491 15
	movq	144(%rsp), %rbx
	.loc 1 491 28
	andq	%rbx, %r12
	.loc 1 491 39
	xorq	224(%rsp), %r12
	.loc 1 491 52
	andq	1128(%rsp), %r12
	.loc 1 491 66
	xorq	184(%rsp), %r12
	.loc 1 491 79
	andq	1120(%rsp), %r12
	.loc 1 492 2
	xorq	824(%rsp), %r12
	.loc 1 492 16
	movq	%r12, 664(%rsp)
	.loc 1 492 28
	movq	376(%rsp), %r10
	.loc 1 492 40
	movq	%r10, %r12
	.loc 1 492 49
	notq	%r12
	.loc 1 492 59
	andq	%r13, %r12
	.loc 1 492 69
	xorq	296(%rsp), %r12
	.loc 1 492 82
	notq	%r12
	.loc 1 493 2
	andq	%rbp, %r12
	.loc 1 493 12
	xorq	%r10, %r12
	.loc 1 493 22
	notq	%r12
	.loc 1 493 32
	andq	%rcx, %r12
	.loc 1 493 42
	xorq	888(%rsp), %r12
	.loc 1 493 56
	notq	%r12
	.loc 1 493 66
	andq	%r15, %r12
	.loc 1 493 76
	xorq	888(%rsp), %r12
	.loc 1 493 90
	andq	%rdx, %r12
	.loc 1 494 2
	xorq	416(%rsp), %r12
	.loc 1 494 15
	notq	%r12
	.loc 1 494 25
	andq	%r14, %r12
	.loc 1 494 35
	xorq	168(%rsp), %r12
	.loc 1 494 48
	andq	%r8, %r12
	.loc 1 494 59
	xorq	240(%rsp), %r12
	.loc 1 494 72
	notq	%r12
	.loc 1 494 82
	andq	%r9, %r12
	.loc 1 495 2
	xorq	672(%rsp), %r12
	.loc 1 495 15
	notq	%r12
	.loc 1 495 25
	andq	%r11, %r12
	.loc 1 495 35
	xorq	504(%rsp), %r12
	.loc 1 495 48
	notq	%r12
	.loc 1 495 58
	andq	%rbx, %r12
	.loc 1 495 69
	xorq	1000(%rsp), %r12
	.loc 1 495 83
	andq	1128(%rsp), %r12
	.loc 1 496 2
	xorq	1080(%rsp), %r12
	.loc 1 496 16
	andq	1120(%rsp), %r12
	.loc 1 496 30
	xorq	768(%rsp), %r12
	.loc 1 496 43
	movq	%r12, 680(%rsp)
	.loc 1 496 55
	movq	448(%rsp), %r10
	.loc 1 496 67
	movq	%r13, %r12
	.loc 1 496 76
	andq	%r10, %r12
	.loc 1 496 86
	xorq	968(%rsp), %r12
	.loc 1 497 2
	notq	%r12
	.loc 1 497 12
	andq	%rbp, %r12
	.loc 1 497 22
	xorq	880(%rsp), %r12
	.loc 1 497 36
	notq	%r12
	.loc 1 497 46
	andq	%rcx, %r12
	.loc 1 497 56
	xorq	656(%rsp), %r12
	.loc 1 497 69
	andq	%r15, %r12
	.loc 1 497 79
	xorq	1040(%rsp), %r12
	.loc 1 498 2
	andq	%rdx, %r12
	.loc 1 498 12
	xorq	352(%rsp), %r12
	.loc 1 498 25
	andq	%r14, %r12
	.loc 1 498 35
	xorq	408(%rsp), %r12
	.loc 1 498 48
	notq	%r12
	.loc 1 498 58
	andq	%r8, %r12
	.loc 1 498 69
	xorq	%r10, %r12
	.loc 1 498 79
	notq	%r12
	.loc 1 498 89
	andq	%r9, %r12
	.loc 1 499 2
	xorq	424(%rsp), %r12
	.loc 1 499 15
	andq	%r11, %r12
	.loc 1 499 25
	movq	(%rsp), %r10
	.loc 1 499 36
	xorq	%r10, %r12
	.loc 1 499 46
	andq	%rbx, %r12
	.loc 1 499 57
	xorq	192(%rsp), %r12
	.loc 1 499 70
	movq	1128(%rsp), %r10
	.loc 1 499 83
	notq	%r12
	.loc 1 500 2
	andq	%r10, %r12
	.loc 1 500 12
	xorq	464(%rsp), %r12
	.loc 1 500 25
	andq	1120(%rsp), %r12
	.loc 1 500 39
	xorq	768(%rsp), %r12
	.loc 1 500 52
	movq	%r12, 824(%rsp)
	.loc 1 500 65
	movq	472(%rsp), %r10
	.loc 1 500 86
	notq	%r10
	.loc 1 501 2
	andq	%r13, %r10
	.loc 1 501 12
	movq	800(%rsp), %r12
	.loc 1 501 25
	xorq	%r12, %r10
	.loc 1 501 35
	notq	%r10
	.loc 1 501 45
	andq	%rbp, %r10
	.loc 1 501 55
	xorq	%r12, %r10
	.loc 1 501 65
	andq	%rcx, %r10
	.loc 1 501 75
	xorq	8(%rsp), %r10
	.loc 1 501 87
	notq	%r10
	.loc 1 502 2
	andq	%r15, %r10
	.loc 1 502 12
	xorq	376(%rsp), %r10
	.loc 1 502 25
	andq	%rdx, %r10
	.loc 1 502 35
	xorq	152(%rsp), %r10
	.loc 1 502 48
	andq	%r14, %r10
	.loc 1 502 58
	xorq	880(%rsp), %r10
	.loc 1 502 72
	andq	%r8, %r10
	.loc 1 502 83
	xorq	1088(%rsp), %r10
	.loc 1 503 2
	notq	%r10
	.loc 1 503 12
	andq	%r9, %r10
	.loc 1 503 22
	xorq	1024(%rsp), %r10
	.loc 1 503 36
	notq	%r10
	.loc 1 503 46
	andq	%r11, %r10
	.loc 1 503 56
	xorq	288(%rsp), %r10
	.loc 1 503 69
	andq	%rbx, %r10
	.loc 1 503 80
	xorq	808(%rsp), %r10
	.loc 1 504 2
	notq	%r10
	.loc 1 504 12
	andq	1128(%rsp), %r10
	.loc 1 504 26
	xorq	752(%rsp), %r10
	.loc 1 504 39
	notq	%r10
	.loc 1 504 49
	andq	1120(%rsp), %r10
	.loc 1 504 63
	xorq	888(%rsp), %r10
	.loc 1 504 77
	movq	%r10, 1352(%rsp)
	.loc 1 505 2
	movq	416(%rsp), %r10
	.loc 1 505 14
	andq	%r10, %r13
	.loc 1 505 24
	xorq	1096(%rsp), %r13
	.loc 1 505 38
	notq	%r13
	.loc 1 505 48
	andq	%rbp, %r13
	.loc 1 505 58
	xorq	168(%rsp), %r13
	.loc 1 505 71
	andq	%rcx, %r13
	.loc 1 505 81
	xorq	152(%rsp), %r13
	.loc 1 506 2
	notq	%r13
	.loc 1 506 12
	andq	%r15, %r13
	.loc 1 506 22
	xorq	776(%rsp), %r13
	.loc 1 506 35
	notq	%r13
	.loc 1 506 45
	andq	%rdx, %r13
	.loc 1 506 55
	xorq	912(%rsp), %r13
	.loc 1 506 69
	notq	%r13
	.loc 1 506 79
	andq	%r14, %r13
	.loc 1 507 2
	xorq	592(%rsp), %r13
	.loc 1 507 15
	notq	%r13
	.loc 1 507 25
	andq	%r8, %r13
	.loc 1 507 36
	xorq	568(%rsp), %r13
	.loc 1 507 49
	andq	%r9, %r13
	.loc 1 507 59
	xorq	352(%rsp), %r13
	.loc 1 507 72
	notq	%r13
	.loc 1 507 82
	andq	%r11, %r13
	.loc 1 508 2
	xorq	808(%rsp), %r13
	.loc 1 508 16
	notq	%r13
	.loc 1 508 26
	andq	%rbx, %r13
	.loc 1 508 37
	xorq	552(%rsp), %r13
	.loc 1 508 50
	andq	1128(%rsp), %r13
	.loc 1 508 64
	xorq	64(%rsp), %r13
	.loc 1 508 76
	andq	1120(%rsp), %r13
	.loc 1 509 2
	xorq	1104(%rsp), %r13
	.loc 1 509 16
	movq	%r13, 168(%rsp)
	.loc 1 509 28
	movq	952(%rsp), %r13
	.loc 1 509 41
	movq	%rbp, %rbx
	.loc 1 509 51
	andq	%r13, %rbx
	.loc 1 509 62
	xorq	608(%rsp), %rbx
	.loc 1 509 76
	notq	%rbx
	.loc 1 509 88
	andq	%rcx, %rbx
	.loc 1 510 2
	xorq	840(%rsp), %rbx
	.loc 1 510 17
	notq	%rbx
	.loc 1 510 29
	andq	%r15, %rbx
	.loc 1 510 40
	xorq	(%rsp), %rbx
	.loc 1 510 53
	andq	%rdx, %rbx
	.loc 1 510 64
	xorq	%r10, %rbx
	.loc 1 510 75
	notq	%rbx
	.loc 1 510 87
	andq	%r14, %rbx
	.loc 1 511 2
	xorq	616(%rsp), %rbx
	.loc 1 511 16
	notq	%rbx
	.loc 1 511 28
	andq	%r8, %rbx
	.loc 1 511 40
	xorq	672(%rsp), %rbx
	.loc 1 511 54
	andq	%r9, %rbx
	.loc 1 511 65
	xorq	424(%rsp), %rbx
	.loc 1 511 79
	notq	%rbx
	.loc 1 512 2
	andq	%r11, %rbx
	.loc 1 512 13
	xorq	%r12, %rbx
	.loc 1 512 24
	movq	144(%rsp), %r12
	.loc 1 512 36
	andq	%r12, %rbx
	.loc 1 512 47
	xorq	376(%rsp), %rbx
	.loc 1 512 61
	movq	1128(%rsp), %r10
	.loc 1 512 74
	notq	%rbx
	.loc 1 512 86
	andq	%r10, %rbx
	.loc 1 513 2
	xorq	624(%rsp), %rbx
	.loc 1 513 16
	movq	1120(%rsp), %r13
	.loc 1 513 29
	andq	%r13, %rbx
	.loc 1 513 40
	xorq	328(%rsp), %rbx
	.loc 1 513 54
	movq	%rbx, 352(%rsp)
	.loc 1 513 67
	movq	136(%rsp), %rbx
	.loc 1 513 90
	notq	%rbx
	.loc 1 514 2
	andq	%rbp, %rbx
	.loc 1 514 12
	xorq	984(%rsp), %rbx
	.loc 1 514 26
	andq	%rcx, %rbx
	.loc 1 514 36
	xorq	240(%rsp), %rbx
	.loc 1 514 49
	andq	%r15, %rbx
	.loc 1 514 59
	xorq	1056(%rsp), %rbx
	.loc 1 514 73
	notq	%rbx
	.loc 1 514 83
	andq	%rdx, %rbx
	.loc 1 515 2
	xorq	560(%rsp), %rbx
	.loc 1 515 15
	andq	%r14, %rbx
	.loc 1 515 25
	xorq	832(%rsp), %rbx
	.loc 1 515 39
	notq	%rbx
	.loc 1 515 49
	andq	%r8, %rbx
	.loc 1 515 60
	xorq	176(%rsp), %rbx
	.loc 1 515 73
	andq	%r9, %rbx
	.loc 1 515 83
	xorq	1040(%rsp), %rbx
	.loc 1 516 2
	notq	%rbx
	.loc 1 516 12
	andq	%r11, %rbx
	.loc 1 516 22
	xorq	744(%rsp), %rbx
	.loc 1 516 35
	andq	%r12, %rbx
	.loc 1 516 45
	xorq	384(%rsp), %rbx
	.loc 1 516 58
	andq	%r10, %rbx
	.loc 1 516 68
	xorq	208(%rsp), %rbx
	.loc 1 516 81
	movq	1120(%rsp), %r13
	.loc 1 517 2
	andq	%r13, %rbx
	.loc 1 517 13
	xorq	432(%rsp), %rbx
	.loc 1 517 26
	movq	%rbx, 384(%rsp)
	.loc 1 517 38
	movq	1008(%rsp), %rbx
	.loc 1 517 61
	notq	%rbx
	.loc 1 517 73
	andq	%rbp, %rbx
	.loc 1 517 84
	xorq	456(%rsp), %rbx
	.loc 1 518 2
	notq	%rbx
	.loc 1 518 14
	andq	%rcx, %rbx
	.loc 1 518 25
	xorq	584(%rsp), %rbx
	.loc 1 518 39
	notq	%rbx
	.loc 1 518 51
	andq	%r15, %rbx
	.loc 1 518 62
	xorq	176(%rsp), %rbx
	.loc 1 518 76
	notq	%rbx
	.loc 1 518 88
	andq	%rdx, %rbx
	.loc 1 519 2
	xorq	600(%rsp), %rbx
	.loc 1 519 16
	andq	%r14, %rbx
	.loc 1 519 27
	xorq	904(%rsp), %rbx
	.loc 1 519 42
	notq	%rbx
	.loc 1 519 54
	andq	%r8, %rbx
	.loc 1 519 66
	xorq	(%rsp), %rbx
	.loc 1 519 79
	notq	%rbx
	.loc 1 520 2
	andq	%r9, %rbx
	.loc 1 520 13
	xorq	1096(%rsp), %rbx
	.loc 1 520 28
	notq	%rbx
	.loc 1 520 40
	andq	%r11, %rbx
	.loc 1 520 51
	xorq	448(%rsp), %rbx
	.loc 1 520 65
	notq	%rbx
	.loc 1 520 77
	andq	%r12, %rbx
	.loc 1 521 2
	xorq	880(%rsp), %rbx
	.loc 1 521 17
	notq	%rbx
	.loc 1 521 29
	andq	%r10, %rbx
	.loc 1 521 40
	xorq	744(%rsp), %rbx
	.loc 1 521 54
	notq	%rbx
	.loc 1 521 66
	andq	1120(%rsp), %rbx
	.loc 1 521 81
	xorq	952(%rsp), %rbx
	.loc 1 522 2
	movq	%rbx, 456(%rsp)
	.loc 1 522 15
	movq	432(%rsp), %rbx
	.loc 1 522 28
	movq	%rbp, %r13
	.loc 1 522 37
	andq	%rbx, %r13
	.loc 1 522 48
	xorq	600(%rsp), %r13
	.loc 1 522 61
	andq	%rcx, %r13
	.loc 1 522 71
	xorq	400(%rsp), %r13
	.loc 1 522 84
	notq	%r13
	.loc 1 523 2
	andq	%r15, %r13
	.loc 1 523 12
	movq	480(%rsp), %rbx
	.loc 1 523 25
	xorq	%rbx, %r13
	.loc 1 523 36
	notq	%r13
	.loc 1 523 46
	andq	%rdx, %r13
	.loc 1 523 56
	xorq	408(%rsp), %r13
	.loc 1 523 69
	notq	%r13
	.loc 1 523 79
	andq	%r14, %r13
	.loc 1 524 2
	xorq	520(%rsp), %r13
	.loc 1 524 15
	andq	%r8, %r13
	.loc 1 524 26
	xorq	344(%rsp), %r13
	.loc 1 524 39
	andq	%r9, %r13
	.loc 1 524 49
	xorq	32(%rsp), %r13
	.loc 1 524 61
	notq	%r13
	.loc 1 524 71
	andq	%r11, %r13
	.loc 1 524 81
	xorq	904(%rsp), %r13
	.loc 1 525 2
	notq	%r13
	.loc 1 525 12
	andq	%r12, %r13
	.loc 1 525 22
	xorq	256(%rsp), %r13
	.loc 1 525 35
	andq	%r10, %r13
	.loc 1 525 45
	xorq	528(%rsp), %r13
	.loc 1 525 58
	movq	1120(%rsp), %rbx
	.loc 1 525 72
	andq	%rbx, %r13
	.loc 1 525 83
	xorq	728(%rsp), %r13
	.loc 1 526 2
	andq	856(%rsp), %rbp
	.loc 1 526 16
	movq	%r13, 728(%rsp)
	.loc 1 526 28
	movq	136(%rsp), %r13
	.loc 1 526 40
	xorq	%r13, %rbp
	.loc 1 526 50
	andq	%rcx, %rbp
	.loc 1 526 60
	xorq	520(%rsp), %rbp
	.loc 1 526 73
	andq	%r15, %rbp
	.loc 1 526 83
	xorq	1000(%rsp), %rbp
	.loc 1 527 2
	andq	%rdx, %rbp
	.loc 1 527 12
	xorq	1008(%rsp), %rbp
	.loc 1 527 26
	notq	%rbp
	.loc 1 527 36
	andq	%r14, %rbp
	.loc 1 527 46
	xorq	120(%rsp), %rbp
	.loc 1 527 59
	notq	%rbp
	.loc 1 527 69
	andq	%r8, %rbp
	.loc 1 527 80
	xorq	464(%rsp), %rbp
	.loc 1 528 2
	andq	%r9, %rbp
	.loc 1 528 12
	xorq	8(%rsp), %rbp
	.loc 1 528 24
	notq	%rbp
	.loc 1 528 34
	andq	%r11, %rbp
	.loc 1 528 44
	xorq	312(%rsp), %rbp
	.loc 1 528 57
	andq	%r12, %rbp
	.loc 1 528 67
	xorq	760(%rsp), %rbp
	.loc 1 528 80
	notq	%rbp
	.loc 1 528 90
	andq	%r10, %rbp
	.loc 1 529 2
	xorq	320(%rsp), %rbp
	.loc 1 529 15
	notq	%rbp
	.loc 1 529 25
	andq	%rbx, %rbp
	.loc 1 529 36
	xorq	904(%rsp), %rbp
	.loc 1 529 50
	movq	%rbp, 312(%rsp)
	.loc 1 529 62
	movq	408(%rsp), %rbp
	.loc 1 529 74
	notq	%rbp
	.loc 1 529 84
	andq	%rcx, %rbp
	.loc 1 530 2
	xorq	448(%rsp), %rbp
	.loc 1 530 15
	notq	%rbp
	.loc 1 530 25
	andq	%r15, %rbp
	.loc 1 530 35
	xorq	424(%rsp), %rbp
	.loc 1 530 48
	notq	%rbp
	.loc 1 530 58
	andq	%rdx, %rbp
	.loc 1 530 68
	xorq	528(%rsp), %rbp
	.loc 1 530 81
	andq	%r14, %rbp
	.loc 1 531 2
	xorq	504(%rsp), %rbp
	.loc 1 531 15
	andq	%r8, %rbp
	.loc 1 531 26
	xorq	504(%rsp), %rbp
	.loc 1 531 39
	notq	%rbp
	.loc 1 531 49
	andq	%r9, %rbp
	.loc 1 531 59
	xorq	1040(%rsp), %rbp
	.loc 1 531 73
	andq	%r11, %rbp
	.loc 1 531 83
	xorq	360(%rsp), %rbp
	.loc 1 532 2
	notq	%rbp
	.loc 1 532 12
	andq	%r12, %rbp
	.loc 1 532 22
	movq	208(%rsp), %r13
	.loc 1 532 34
	xorq	%r13, %rbp
	.loc 1 532 44
	notq	%rbp
	.loc 1 532 54
	andq	%r10, %rbp
	.loc 1 532 64
	xorq	288(%rsp), %rbp
	.loc 1 532 77
	andq	%rbx, %rbp
	.loc 1 532 88
	xorq	544(%rsp), %rbp
	.loc 1 533 2
	movq	%rbp, 360(%rsp)
	.loc 1 533 14
	movq	%rcx, %rbp
	.loc 1 533 23
	andq	1104(%rsp), %rbp
	.loc 1 533 37
	xorq	696(%rsp), %rbp
	.loc 1 533 50
	notq	%rbp
	.loc 1 533 60
	andq	%r15, %rbp
	.loc 1 533 70
	xorq	600(%rsp), %rbp
	.loc 1 533 83
	notq	%rbp
	.loc 1 534 2
	andq	%rdx, %rbp
	.loc 1 534 12
	xorq	656(%rsp), %rbp
	.loc 1 534 25
	andq	%r14, %rbp
	.loc 1 534 35
	xorq	704(%rsp), %rbp
	.loc 1 534 48
	andq	%r8, %rbp
	.loc 1 534 59
	xorq	832(%rsp), %rbp
	.loc 1 534 73
	andq	%r9, %rbp
	.loc 1 534 83
	xorq	912(%rsp), %rbp
	.loc 1 535 2
	notq	%rbp
	.loc 1 535 12
	andq	%r11, %rbp
	.loc 1 535 22
	xorq	656(%rsp), %rbp
	.loc 1 535 35
	notq	%rbp
	.loc 1 535 45
	andq	%r12, %rbp
	.loc 1 535 55
	xorq	416(%rsp), %rbp
	.loc 1 535 68
	andq	%r10, %rbp
	.loc 1 535 78
	xorq	888(%rsp), %rbp
	.loc 1 536 2
	notq	%rbp
	.loc 1 536 12
	andq	%rbx, %rbp
	.loc 1 536 23
	xorq	328(%rsp), %rbp
	.loc 1 536 36
	movq	%rbp, 328(%rsp)
	.loc 1 536 48
	movq	344(%rsp), %rbp
	.loc 1 536 60
	notq	%rbp
	.loc 1 536 70
	andq	%rcx, %rbp
	.loc 1 536 80
	xorq	480(%rsp), %rbp
	.loc 1 537 2
	andq	%r15, %rbp
	.loc 1 537 12
	xorq	520(%rsp), %rbp
	.loc 1 537 25
	andq	%rdx, %rbp
	.loc 1 537 35
	xorq	1088(%rsp), %rbp
	.loc 1 537 49
	andq	%r14, %rbp
	.loc 1 537 59
	xorq	32(%rsp), %rbp
	.loc 1 537 71
	andq	%r8, %rbp
	.loc 1 537 82
	xorq	952(%rsp), %rbp
	.loc 1 538 2
	notq	%rbp
	.loc 1 538 12
	andq	%r9, %rbp
	.loc 1 538 22
	xorq	216(%rsp), %rbp
	.loc 1 538 35
	notq	%rbp
	.loc 1 538 45
	andq	%r11, %rbp
	.loc 1 538 55
	xorq	776(%rsp), %rbp
	.loc 1 538 68
	andq	%r12, %rbp
	.loc 1 538 78
	xorq	1088(%rsp), %rbp
	.loc 1 539 2
	andq	%r10, %rbp
	.loc 1 539 12
	xorq	336(%rsp), %rbp
	.loc 1 539 25
	notq	%rbp
	.loc 1 539 35
	andq	%rbx, %rbp
	.loc 1 539 46
	xorq	%r13, %rbp
	.loc 1 539 56
	andq	840(%rsp), %rcx
	.loc 1 539 70
	movq	%rbp, 32(%rsp)
	.loc 1 539 81
	movq	416(%rsp), %rbp
	.loc 1 540 2
	xorq	%rbp, %rcx
	.loc 1 540 12
	notq	%rcx
	.loc 1 540 22
	andq	%r15, %rcx
	.loc 1 540 32
	xorq	696(%rsp), %rcx
	.loc 1 540 45
	andq	%rdx, %rcx
	.loc 1 540 55
	xorq	1056(%rsp), %rcx
	.loc 1 540 69
	notq	%rcx
	.loc 1 540 79
	andq	%r14, %rcx
	.loc 1 540 89
	xorq	%rcx, %r13
	.loc 1 541 2
	notq	%r13
	.loc 1 541 12
	andq	%r8, %r13
	.loc 1 541 23
	xorq	1016(%rsp), %r13
	.loc 1 541 37
	andq	%r9, %r13
	.loc 1 541 47
	xorq	1008(%rsp), %r13
	.loc 1 541 61
	notq	%r13
	.loc 1 541 71
	andq	%r11, %r13
	.loc 1 541 81
	xorq	288(%rsp), %r13
	.loc 1 542 2
	notq	%r13
	.loc 1 542 12
	andq	%r12, %r13
	.loc 1 542 22
	xorq	608(%rsp), %r13
	.loc 1 542 35
	notq	%r13
	.loc 1 542 45
	andq	%r10, %r13
	.loc 1 542 55
	movq	976(%rsp), %rcx
	.loc 1 542 68
	xorq	%rcx, %r13
	.loc 1 542 78
	andq	%rbx, %r13
	.loc 1 543 2
	xorq	472(%rsp), %r13
	.loc 1 543 15
	movq	%r13, 208(%rsp)
	.loc 1 543 27
	movq	240(%rsp), %r13
	.loc 1 543 48
	notq	%r13
	.loc 1 543 58
	andq	%r15, %r13
	.loc 1 543 68
	xorq	160(%rsp), %r13
	.loc 1 543 81
	notq	%r13
	.loc 1 543 91
	andq	%rdx, %r13
	.loc 1 544 2
	movq	(%rsp), %rbp
	.loc 1 544 13
	xorq	%rbp, %r13
	.loc 1 544 23
	andq	%r14, %r13
	.loc 1 544 33
	xorq	864(%rsp), %r13
	.loc 1 544 47
	notq	%r13
	.loc 1 544 57
	andq	%r8, %r13
	.loc 1 544 68
	xorq	488(%rsp), %r13
	.loc 1 544 81
	notq	%r13
	.loc 1 544 91
	andq	%r9, %r13
	.loc 1 545 2
	xorq	128(%rsp), %r13
	.loc 1 545 15
	andq	%r11, %r13
	.loc 1 545 25
	xorq	568(%rsp), %r13
	.loc 1 545 38
	notq	%r13
	.loc 1 545 48
	andq	%r12, %r13
	.loc 1 545 58
	xorq	640(%rsp), %r13
	.loc 1 545 71
	andq	%r10, %r13
	.loc 1 545 81
	xorq	904(%rsp), %r13
	.loc 1 546 2
	notq	%r13
	.loc 1 546 12
	andq	%rbx, %r13
	.loc 1 546 23
	xorq	376(%rsp), %r13
	.loc 1 546 36
	movq	%r13, 216(%rsp)
	.loc 1 546 48
	movq	%r15, %rbp
	.loc 1 546 57
	andq	440(%rsp), %rbp
	.loc 1 546 70
	xorq	568(%rsp), %rbp
	.loc 1 546 83
	notq	%rbp
	.loc 1 547 2
	andq	%rdx, %rbp
	.loc 1 547 12
	xorq	672(%rsp), %rbp
	.loc 1 547 25
	notq	%rbp
	.loc 1 547 35
	andq	%r14, %rbp
	.loc 1 547 45
	xorq	496(%rsp), %rbp
	.loc 1 547 58
	andq	%r8, %rbp
	.loc 1 547 69
	xorq	992(%rsp), %rbp
	.loc 1 547 83
	notq	%rbp
	.loc 1 548 2
	andq	%r9, %rbp
	.loc 1 548 12
	xorq	192(%rsp), %rbp
	.loc 1 548 25
	andq	%r11, %rbp
	.loc 1 548 35
	xorq	192(%rsp), %rbp
	.loc 1 548 48
	andq	%r12, %rbp
	.loc 1 548 58
	xorq	592(%rsp), %rbp
	.loc 1 548 71
	andq	%r10, %rbp
	.loc 1 548 81
	xorq	648(%rsp), %rbp
	.loc 1 549 2
	notq	%rbp
	.loc 1 549 12
	andq	%rbx, %rbp
	.loc 1 549 23
	xorq	832(%rsp), %rbp
	.loc 1 549 37
	movq	%rbp, 344(%rsp)
	.loc 1 549 49
	movq	752(%rsp), %r13
	.loc 1 549 70
	notq	%r13
	.loc 1 549 80
	andq	%r15, %r13
	.loc 1 550 2
	movq	232(%rsp), %rbp
	.loc 1 550 14
	xorq	%rbp, %r13
	.loc 1 550 24
	notq	%r13
	.loc 1 550 34
	andq	%rdx, %r13
	.loc 1 550 44
	xorq	704(%rsp), %r13
	.loc 1 550 57
	andq	%r14, %r13
	.loc 1 550 67
	xorq	152(%rsp), %r13
	.loc 1 550 80
	andq	%r8, %r13
	.loc 1 551 2
	movq	936(%rsp), %rbp
	.loc 1 551 15
	xorq	%rbp, %r13
	.loc 1 551 25
	andq	%r9, %r13
	.loc 1 551 35
	xorq	792(%rsp), %r13
	.loc 1 551 48
	andq	%r11, %r13
	.loc 1 551 58
	xorq	1016(%rsp), %r13
	.loc 1 551 72
	andq	%r12, %r13
	.loc 1 551 82
	xorq	200(%rsp), %r13
	.loc 1 552 2
	notq	%r13
	.loc 1 552 12
	andq	%r10, %r13
	.loc 1 552 22
	xorq	%rcx, %r13
	.loc 1 552 32
	andq	%rbx, %r13
	.loc 1 552 43
	xorq	104(%rsp), %r13
	.loc 1 552 56
	movq	%r13, 104(%rsp)
	.loc 1 552 77
	notq	%rcx
	.loc 1 552 87
	andq	%r15, %rcx
	.loc 1 553 2
	xorq	848(%rsp), %rcx
	.loc 1 553 16
	andq	%rdx, %rcx
	.loc 1 553 26
	xorq	272(%rsp), %rcx
	.loc 1 553 39
	notq	%rcx
	.loc 1 553 49
	andq	%r14, %rcx
	.loc 1 553 59
	xorq	688(%rsp), %rcx
	.loc 1 553 72
	notq	%rcx
	.loc 1 553 82
	andq	%r8, %rcx
	.loc 1 554 2
	xorq	(%rsp), %rcx
	.loc 1 554 14
	notq	%rcx
	.loc 1 554 24
	andq	%r9, %rcx
	.loc 1 554 34
	xorq	688(%rsp), %rcx
	.loc 1 554 47
	notq	%rcx
	.loc 1 554 57
	andq	%r11, %rcx
	.loc 1 554 67
	xorq	736(%rsp), %rcx
	.loc 1 554 80
	andq	%r12, %rcx
	.loc 1 555 2
	xorq	296(%rsp), %rcx
	.loc 1 555 15
	andq	%r10, %rcx
	.loc 1 555 25
	xorq	536(%rsp), %rcx
	.loc 1 555 38
	andq	%rbx, %rcx
	.loc 1 555 49
	xorq	888(%rsp), %rcx
	.loc 1 555 63
	movq	632(%rsp), %r15
	.loc 1 555 75
	notq	%r15
	.loc 1 555 85
	andq	%rdx, %r15
	.loc 1 556 2
	movq	%rcx, 24(%rsp)
	.loc 1 556 13
	movq	1080(%rsp), %r13
	.loc 1 556 26
	xorq	%r13, %r15
	.loc 1 556 36
	andq	%r14, %r15
	.loc 1 556 46
	xorq	64(%rsp), %r15
	.loc 1 556 58
	notq	%r15
	.loc 1 556 68
	andq	%r8, %r15
	.loc 1 556 79
	xorq	536(%rsp), %r15
	.loc 1 557 2
	andq	%r9, %r15
	.loc 1 557 12
	xorq	8(%rsp), %r15
	.loc 1 557 24
	andq	%r11, %r15
	.loc 1 557 34
	xorq	400(%rsp), %r15
	.loc 1 557 47
	notq	%r15
	.loc 1 557 57
	andq	%r12, %r15
	.loc 1 557 67
	xorq	248(%rsp), %r15
	.loc 1 557 80
	andq	%r10, %r15
	.loc 1 558 2
	xorq	464(%rsp), %r15
	.loc 1 558 15
	notq	%r15
	.loc 1 558 25
	andq	%rbx, %r15
	.loc 1 558 36
	xorq	136(%rsp), %r15
	.loc 1 558 49
	movq	%r15, 296(%rsp)
	.loc 1 558 61
	movq	608(%rsp), %r15
	.loc 1 558 73
	movq	%rdx, %rcx
	.loc 1 558 82
	andq	%r15, %rcx
	.loc 1 559 2
	xorq	416(%rsp), %rcx
	.loc 1 559 15
	andq	%r14, %rcx
	.loc 1 559 25
	xorq	480(%rsp), %rcx
	.loc 1 559 38
	andq	%r8, %rcx
	.loc 1 559 49
	xorq	656(%rsp), %rcx
	.loc 1 559 62
	andq	%r9, %rcx
	.loc 1 559 72
	xorq	256(%rsp), %rcx
	.loc 1 559 85
	andq	%r11, %rcx
	.loc 1 560 2
	xorq	%r13, %rcx
	.loc 1 560 12
	andq	%r12, %rcx
	.loc 1 560 22
	xorq	256(%rsp), %rcx
	.loc 1 560 35
	andq	%r10, %rcx
	.loc 1 560 45
	xorq	712(%rsp), %rcx
	.loc 1 560 58
	andq	%rbx, %rcx
	.loc 1 560 69
	xorq	584(%rsp), %rcx
	.loc 1 560 82
	movq	%rcx, 256(%rsp)
	.loc 1 561 2
	movq	%rbp, %rcx
	.loc 1 561 11
	andq	%rdx, %rcx
	.loc 1 561 21
	xorq	624(%rsp), %rcx
	.loc 1 561 34
	andq	%r14, %rcx
	.loc 1 561 44
	xorq	472(%rsp), %rcx
	.loc 1 561 57
	notq	%rcx
	.loc 1 561 67
	andq	%r8, %rcx
	.loc 1 561 78
	xorq	768(%rsp), %rcx
	.loc 1 561 91
	notq	%rcx
	.loc 1 562 2
	andq	%r9, %rcx
	.loc 1 562 12
	xorq	520(%rsp), %rcx
	.loc 1 562 25
	notq	%rcx
	.loc 1 562 35
	andq	%r11, %rcx
	.loc 1 562 45
	xorq	176(%rsp), %rcx
	.loc 1 562 58
	andq	%r12, %rcx
	.loc 1 562 68
	xorq	1008(%rsp), %rcx
	.loc 1 562 82
	notq	%rcx
	.loc 1 563 2
	andq	%r10, %rcx
	.loc 1 563 12
	xorq	712(%rsp), %rcx
	.loc 1 563 25
	notq	%rcx
	.loc 1 563 35
	andq	%rbx, %rcx
	.loc 1 563 46
	xorq	432(%rsp), %rcx
	.loc 1 563 59
	movq	%rcx, 376(%rsp)
	.loc 1 563 71
	movq	544(%rsp), %rcx
	.loc 1 563 83
	andq	%rcx, %rdx
	.loc 1 564 2
	xorq	272(%rsp), %rdx
	.loc 1 564 15
	notq	%rdx
	.loc 1 564 25
	andq	%r14, %rdx
	.loc 1 564 35
	xorq	976(%rsp), %rdx
	.loc 1 564 49
	andq	%r8, %rdx
	.loc 1 564 60
	xorq	%rdx, %rbp
	.loc 1 564 70
	notq	%rbp
	.loc 1 564 80
	andq	%r9, %rbp
	.loc 1 565 2
	xorq	232(%rsp), %rbp
	.loc 1 565 15
	andq	%r11, %rbp
	.loc 1 565 25
	xorq	232(%rsp), %rbp
	.loc 1 565 38
	andq	%r12, %rbp
	.loc 1 565 48
	movq	(%rsp), %rdx
	.loc 1 565 59
	xorq	%rdx, %rbp
	.loc 1 565 69
	andq	%r10, %rbp
	.loc 1 565 79
	xorq	176(%rsp), %rbp
	.loc 1 566 2
	andq	%rbx, %rbp
	.loc 1 566 13
	xorq	480(%rsp), %rbp
	.loc 1 566 26
	movq	%rbp, 176(%rsp)
	.loc 1 566 47
	notq	%r13
	.loc 1 566 57
	andq	%r14, %r13
	.loc 1 566 67
	xorq	688(%rsp), %r13
	.loc 1 566 80
	andq	%r8, %r13
	.loc 1 567 2
	xorq	808(%rsp), %r13
	.loc 1 567 16
	andq	%r9, %r13
	.loc 1 567 26
	xorq	184(%rsp), %r13
	.loc 1 567 39
	notq	%r13
	.loc 1 567 49
	andq	%r11, %r13
	.loc 1 567 59
	xorq	512(%rsp), %r13
	.loc 1 567 72
	notq	%r13
	.loc 1 567 82
	andq	%r12, %r13
	.loc 1 568 2
	xorq	200(%rsp), %r13
	.loc 1 568 15
	andq	%r10, %r13
	.loc 1 568 25
	xorq	912(%rsp), %r13
	.loc 1 568 39
	notq	%r13
	.loc 1 568 49
	andq	%rbx, %r13
	.loc 1 568 60
	xorq	768(%rsp), %r13
	.loc 1 568 73
	movq	%r13, 200(%rsp)
	.loc 1 568 85
	movq	%r14, %rbp
	.loc 1 569 2
	andq	704(%rsp), %rbp
	.loc 1 569 15
	xorq	%r15, %rbp
	.loc 1 569 25
	notq	%rbp
	.loc 1 569 35
	andq	%r8, %rbp
	.loc 1 569 46
	xorq	968(%rsp), %rbp
	.loc 1 569 60
	notq	%rbp
	.loc 1 569 70
	andq	%r9, %rbp
	.loc 1 569 80
	movq	240(%rsp), %r13
	.loc 1 570 2
	xorq	%r13, %rbp
	.loc 1 570 12
	notq	%rbp
	.loc 1 570 22
	andq	%r11, %rbp
	.loc 1 570 32
	xorq	784(%rsp), %rbp
	.loc 1 570 45
	notq	%rbp
	.loc 1 570 55
	andq	%r12, %rbp
	.loc 1 570 65
	xorq	%rbp, %r15
	.loc 1 570 75
	andq	%r10, %r15
	.loc 1 570 85
	xorq	%rdx, %r15
	.loc 1 571 2
	notq	%r15
	.loc 1 571 12
	andq	%rbx, %r15
	.loc 1 571 23
	xorq	480(%rsp), %r15
	.loc 1 571 36
	movq	248(%rsp), %rbp
	.loc 1 571 48
	movq	%r15, 408(%rsp)
	.loc 1 571 60
	movq	%rbp, %r15
	.loc 1 571 69
	notq	%r15
	.loc 1 571 79
	andq	%r14, %r15
	.loc 1 571 89
	xorq	%rdx, %r15
	.loc 1 572 2
	andq	%r8, %r15
	.loc 1 572 13
	xorq	512(%rsp), %r15
	.loc 1 572 26
	notq	%r15
	.loc 1 572 36
	andq	%r9, %r15
	.loc 1 572 46
	xorq	864(%rsp), %r15
	.loc 1 572 60
	notq	%r15
	.loc 1 572 70
	andq	%r11, %r15
	.loc 1 572 80
	movq	520(%rsp), %rdx
	.loc 1 573 2
	xorq	%rdx, %r15
	.loc 1 573 12
	notq	%r15
	.loc 1 573 22
	andq	%r12, %r15
	.loc 1 573 32
	xorq	832(%rsp), %r15
	.loc 1 573 46
	notq	%r15
	.loc 1 573 56
	andq	%r10, %r15
	.loc 1 573 66
	xorq	672(%rsp), %r15
	.loc 1 573 79
	andq	%rbx, %r15
	.loc 1 574 2
	xorq	552(%rsp), %r15
	.loc 1 574 15
	andq	%r13, %r14
	.loc 1 574 25
	xorq	192(%rsp), %r14
	.loc 1 574 38
	notq	%r14
	.loc 1 574 48
	andq	%r8, %r14
	.loc 1 574 59
	xorq	720(%rsp), %r14
	.loc 1 574 72
	notq	%r14
	.loc 1 574 82
	andq	%r9, %r14
	.loc 1 575 2
	movq	%r15, 304(%rsp)
	.loc 1 575 14
	movq	1088(%rsp), %r15
	.loc 1 575 27
	xorq	%r15, %r14
	.loc 1 575 37
	andq	%r11, %r14
	.loc 1 575 47
	xorq	%rcx, %r14
	.loc 1 575 57
	andq	%r12, %r14
	.loc 1 575 67
	xorq	848(%rsp), %r14
	.loc 1 575 81
	notq	%r14
	.loc 1 575 91
	andq	%r10, %r14
	.loc 1 576 2
	xorq	760(%rsp), %r14
	.loc 1 576 15
	notq	%r14
	.loc 1 576 25
	andq	%rbx, %r14
	.loc 1 576 36
	xorq	768(%rsp), %r14
	.loc 1 576 49
	andq	%r8, %rcx
	.loc 1 576 60
	xorq	808(%rsp), %rcx
	.loc 1 576 74
	notq	%rcx
	.loc 1 576 84
	andq	%r9, %rcx
	.loc 1 577 2
	xorq	984(%rsp), %rcx
	.loc 1 577 16
	notq	%rcx
	.loc 1 577 26
	andq	%r11, %rcx
	.loc 1 577 36
	xorq	488(%rsp), %rcx
	.loc 1 577 49
	notq	%rcx
	.loc 1 577 59
	andq	%r12, %rcx
	.loc 1 577 69
	xorq	920(%rsp), %rcx
	.loc 1 577 83
	andq	%r10, %rcx
	.loc 1 578 2
	xorq	776(%rsp), %rcx
	.loc 1 578 15
	notq	%rcx
	.loc 1 578 25
	andq	%rbx, %rcx
	.loc 1 578 36
	xorq	816(%rsp), %rcx
	.loc 1 578 50
	notq	%r13
	.loc 1 578 60
	andq	%r8, %r13
	.loc 1 578 71
	xorq	1016(%rsp), %r13
	.loc 1 578 85
	andq	%r9, %r13
	.loc 1 579 2
	xorq	120(%rsp), %r13
	.loc 1 579 15
	andq	%r11, %r13
	.loc 1 579 25
	xorq	400(%rsp), %r13
	.loc 1 579 38
	notq	%r13
	.loc 1 579 48
	andq	%r12, %r13
	.loc 1 579 58
	xorq	416(%rsp), %r13
	.loc 1 579 71
	andq	%r10, %r13
	.loc 1 579 81
	xorq	800(%rsp), %r13
	.loc 1 580 2
	andq	%rbx, %r13
	.loc 1 580 13
	xorq	%r13, %rbp
	.loc 1 580 23
	movq	752(%rsp), %r13
	.loc 1 580 35
	notq	%r13
	.loc 1 580 45
	andq	%r8, %r13
	.loc 1 580 56
	xorq	232(%rsp), %r13
	.loc 1 580 69
	notq	%r13
	.loc 1 580 79
	andq	%r9, %r13
	.loc 1 581 2
	xorq	416(%rsp), %r13
	.loc 1 581 15
	andq	%r11, %r13
	.loc 1 581 25
	xorq	288(%rsp), %r13
	.loc 1 581 38
	andq	%r12, %r13
	.loc 1 581 48
	xorq	160(%rsp), %r13
	.loc 1 581 61
	notq	%r13
	.loc 1 581 71
	andq	%r10, %r13
	.loc 1 581 81
	xorq	1024(%rsp), %r13
	.loc 1 582 2
	notq	%r13
	.loc 1 582 12
	andq	%rbx, %r13
	.loc 1 582 23
	xorq	320(%rsp), %r13
	.loc 1 582 36
	movq	152(%rsp), %r8
	.loc 1 582 49
	movq	%rbp, 120(%rsp)
	.loc 1 582 61
	movq	%r9, %rbp
	.loc 1 582 70
	andq	%r8, %rbp
	.loc 1 582 81
	xorq	864(%rsp), %rbp
	.loc 1 583 2
	andq	%r11, %rbp
	.loc 1 583 12
	xorq	888(%rsp), %rbp
	.loc 1 583 26
	andq	%r12, %rbp
	.loc 1 583 36
	xorq	%rdx, %rbp
	.loc 1 583 46
	andq	%r10, %rbp
	.loc 1 583 56
	xorq	1080(%rsp), %rbp
	.loc 1 583 70
	andq	%rbx, %rbp
	.loc 1 583 81
	xorq	272(%rsp), %rbp
	.loc 1 584 2
	movq	%rbp, 160(%rsp)
	.loc 1 584 14
	movq	%r15, %rbp
	.loc 1 584 23
	notq	%rbp
	.loc 1 584 33
	andq	%r9, %rbp
	.loc 1 584 43
	xorq	648(%rsp), %rbp
	.loc 1 584 56
	notq	%rbp
	.loc 1 584 66
	andq	%r11, %rbp
	.loc 1 584 76
	xorq	432(%rsp), %rbp
	.loc 1 584 89
	andq	%r12, %rbp
	.loc 1 585 2
	xorq	%rdx, %rbp
	.loc 1 585 12
	notq	%rbp
	.loc 1 585 22
	andq	%r10, %rbp
	.loc 1 585 32
	xorq	888(%rsp), %rbp
	.loc 1 585 46
	notq	%rbp
	.loc 1 585 56
	andq	%rbx, %rbp
	.loc 1 585 67
	xorq	%r8, %rbp
	.loc 1 585 78
	movq	%rbp, 240(%rsp)
	.loc 1 586 2
	movq	424(%rsp), %rbp
	.loc 1 586 14
	notq	%rbp
	.loc 1 586 24
	andq	%r9, %rbp
	.loc 1 586 34
	xorq	840(%rsp), %rbp
	.loc 1 586 48
	andq	%r11, %rbp
	.loc 1 586 58
	xorq	336(%rsp), %rbp
	.loc 1 586 71
	notq	%rbp
	.loc 1 586 81
	andq	%r12, %rbp
	.loc 1 587 2
	xorq	432(%rsp), %rbp
	.loc 1 587 15
	andq	%r10, %rbp
	.loc 1 587 25
	xorq	832(%rsp), %rbp
	.loc 1 587 39
	notq	%rbp
	.loc 1 587 49
	andq	%rbx, %rbp
	.loc 1 587 60
	movq	648(%rsp), %r9
	.loc 1 587 72
	notq	%r9
	.loc 1 587 82
	andq	%r11, %r9
	.loc 1 588 2
	movq	%rbp, 248(%rsp)
	.loc 1 588 14
	movq	1000(%rsp), %rbp
	.loc 1 588 27
	movq	%r13, 272(%rsp)
	.loc 1 588 39
	movq	%r9, %r13
	.loc 1 588 48
	xorq	%rbp, %r13
	.loc 1 588 58
	notq	%r13
	.loc 1 588 68
	andq	%r12, %r13
	.loc 1 588 78
	xorq	392(%rsp), %r13
	.loc 1 588 91
	notq	%r13
	.loc 1 589 2
	andq	%r10, %r13
	.loc 1 589 12
	xorq	560(%rsp), %r13
	.loc 1 589 25
	andq	%rbx, %r13
	.loc 1 589 36
	xorq	(%rsp), %r13
	.loc 1 589 48
	andq	760(%rsp), %r11
	.loc 1 589 61
	xorq	560(%rsp), %r11
	.loc 1 589 74
	notq	%r11
	.loc 1 589 84
	andq	%r12, %r11
	.loc 1 590 2
	xorq	712(%rsp), %r11
	.loc 1 590 15
	andq	%r10, %r11
	.loc 1 590 25
	xorq	232(%rsp), %r11
	.loc 1 590 38
	notq	%r11
	.loc 1 590 48
	andq	%rbx, %r11
	.loc 1 590 59
	xorq	904(%rsp), %r11
	.loc 1 590 73
	xorq	720(%rsp), %r9
	.loc 1 590 86
	notq	%r9
	.loc 1 591 2
	andq	%r12, %r9
	.loc 1 591 12
	xorq	576(%rsp), %r9
	.loc 1 591 25
	notq	%r9
	.loc 1 591 35
	andq	%r10, %r9
	.loc 1 591 45
	xorq	8(%rsp), %r9
	.loc 1 591 57
	andq	%rbx, %r9
	.loc 1 591 68
	xorq	536(%rsp), %r9
	.loc 1 591 81
	movq	%r9, (%rsp)
	.loc 1 591 92
	movq	%rbp, %r9
	.loc 1 592 2
	notq	%r9
	.loc 1 592 12
	andq	%r12, %r9
	.loc 1 592 22
	xorq	%r9, %r15
	.loc 1 592 32
	notq	%r15
	.loc 1 592 42
	andq	%r10, %r15
	.loc 1 592 52
	xorq	976(%rsp), %r15
	.loc 1 592 66
	notq	%r15
	.loc 1 592 76
	andq	%rbx, %r15
	.loc 1 592 87
	xorq	536(%rsp), %r15
	.loc 1 593 2
	movq	%r12, %r9
	.loc 1 593 11
	andq	552(%rsp), %r9
	.loc 1 593 24
	xorq	600(%rsp), %r9
	.loc 1 593 37
	notq	%r9
	.loc 1 593 47
	andq	%r10, %r9
	.loc 1 593 57
	xorq	%r9, %rbp
	.loc 1 593 67
	notq	%rbp
	.loc 1 593 77
	andq	%rbx, %rbp
	.loc 1 593 88
	xorq	760(%rsp), %rbp
	.loc 1 594 2
	andq	856(%rsp), %r12
	.loc 1 594 16
	xorq	960(%rsp), %r12
	.loc 1 594 30
	andq	%r10, %r12
	.loc 1 594 40
	xorq	528(%rsp), %r12
	.loc 1 594 53
	andq	%rbx, %r12
	.loc 1 594 64
	xorq	136(%rsp), %r12
	.loc 1 594 77
	movq	%r10, %r9
	.loc 1 594 86
	andq	616(%rsp), %r9
	.loc 1 595 2
	xorq	%rdx, %r9
	.loc 1 595 12
	andq	%rbx, %r9
	.loc 1 595 23
	xorq	808(%rsp), %r9
	.loc 1 595 37
	movq	%r9, 8(%rsp)
	.loc 1 595 48
	movq	%r10, %r9
	.loc 1 595 57
	andq	1056(%rsp), %r9
	.loc 1 595 71
	xorq	584(%rsp), %r9
	.loc 1 595 84
	notq	%r9
	.loc 1 596 2
	andq	%rbx, %r9
	.loc 1 596 13
	xorq	184(%rsp), %r9
	.loc 1 596 26
	andq	192(%rsp), %r10
	.loc 1 596 39
	xorq	128(%rsp), %r10
	.loc 1 596 52
	andq	%rbx, %r10
	.loc 1 596 63
	xorq	1072(%rsp), %r10
	.loc 1 596 77
	notq	%rdx
	.loc 1 596 87
	andq	%rbx, %rdx
	.loc 1 597 2
	xorq	%rdx, %r8
	.loc 1 597 13
	movq	%rbx, %rdx
	.loc 1 597 23
	andq	368(%rsp), %rdx
	.loc 1 597 36
	xorq	224(%rsp), %rdx
	.loc 1 597 49
	movq	%rdx, 128(%rsp)
	.loc 1 597 61
	movq	816(%rsp), %rdx
	.loc 1 597 74
	notq	%rdx
	.loc 1 597 84
	andq	%rbx, %rdx
	.loc 1 598 2
	xorq	64(%rsp), %rdx
	.loc 1 598 14
	movq	72(%rsp), %rbx
	.loc 1 598 26
	movq	%rdx, 64(%rsp)
	.loc 1 598 37
	movq	%rbx, %rdx
	.loc 1 598 47
	xorq	16(%rsp), %rdx
	.loc 1 598 59
	andq	1136(%rsp), %rdx
	.loc 1 598 73
	movq	%r8, 136(%rsp)
	.loc 1 599 2
	xorq	1136(%rsp), %rbx
	.loc 1 599 17
	movq	1160(%rsp), %r8
	.loc 1 599 31
	movq	%r9, 144(%rsp)
	.loc 1 599 43
	movq	%rbx, %r9
	.loc 1 599 53
	xorq	%r8, %r9
	.loc 1 599 64
	movq	%r10, 152(%rsp)
	.loc 1 599 76
	movq	%rdx, %r10
	.loc 1 599 85
	xorq	%rbx, %r10
	.loc 1 600 2
	xorq	1152(%rsp), %rbx
	.loc 1 600 17
	orq 	%r8, %rbx
	.loc 1 600 29
	xorq	%rbx, %rdx
	.loc 1 600 40
	movq	%r9, %r8
	.loc 1 600 50
	xorq	1168(%rsp), %r8
	.loc 1 600 65
	orq 	1176(%rsp), %r8
	.loc 1 600 80
	xorq	1176(%rsp), %r9
	.loc 1 601 2
	movq	%r9, %rbx
	.loc 1 601 12
	xorq	1200(%rsp), %rbx
	.loc 1 601 27
	movq	%r12, 184(%rsp)
	.loc 1 601 39
	movq	%r8, %r12
	.loc 1 601 49
	xorq	%r9, %r12
	.loc 1 601 59
	xorq	1192(%rsp), %r9
	.loc 1 601 73
	andq	1200(%rsp), %r9
	.loc 1 601 87
	xorq	%r9, %r8
	.loc 1 602 2
	xorq	96(%rsp), %r10
	.loc 1 602 15
	movq	%rdx, %r9
	.loc 1 602 24
	notq	%r9
	.loc 1 602 34
	andq	%r10, %r9
	.loc 1 602 44
	xorq	96(%rsp), %rdx
	.loc 1 602 57
	movq	%r8, %r10
	.loc 1 602 67
	xorq	%rdx, %r10
	.loc 1 602 77
	movq	%r15, 192(%rsp)
	.loc 1 602 89
	movq	%r9, %r15
	.loc 1 603 2
	xorq	%rdx, %r15
	.loc 1 603 12
	xorq	%rdx, %r12
	.loc 1 603 22
	notq	%r8
	.loc 1 603 34
	andq	%r12, %r8
	.loc 1 603 45
	xorq	%r8, %r9
	.loc 1 603 56
	movq	%rbx, %r12
	.loc 1 603 66
	xorq	1208(%rsp), %r12
	.loc 1 603 80
	movq	1216(%rsp), %rdx
	.loc 1 604 2
	notq	%r12
	.loc 1 604 12
	andq	%rdx, %r12
	.loc 1 604 22
	xorq	%rdx, %rbx
	.loc 1 604 33
	movq	%rbx, %r8
	.loc 1 604 44
	xorq	1232(%rsp), %r8
	.loc 1 604 59
	movq	%r12, %rdx
	.loc 1 604 68
	xorq	%rbx, %rdx
	.loc 1 604 79
	xorq	1224(%rsp), %rbx
	.loc 1 605 2
	notq	%rbx
	.loc 1 605 14
	andq	1232(%rsp), %rbx
	.loc 1 605 29
	xorq	%rbx, %r12
	.loc 1 605 40
	movq	%r8, %rbx
	.loc 1 605 51
	xorq	1240(%rsp), %rbx
	.loc 1 605 66
	notq	%rbx
	.loc 1 605 78
	andq	1248(%rsp), %rbx
	.loc 1 606 2
	xorq	1248(%rsp), %r8
	.loc 1 606 17
	movq	%rbp, 224(%rsp)
	.loc 1 606 29
	movq	%r8, %rbp
	.loc 1 606 39
	xorq	1256(%rsp), %rbp
	.loc 1 606 53
	movq	%r11, 232(%rsp)
	.loc 1 606 65
	movq	%rbx, %r11
	.loc 1 606 75
	xorq	%r8, %r11
	.loc 1 606 86
	xorq	1032(%rsp), %r8
	.loc 1 607 2
	notq	%r8
	.loc 1 607 14
	andq	1256(%rsp), %r8
	.loc 1 607 29
	xorq	%r8, %rbx
	.loc 1 607 41
	xorq	%r10, %rdx
	.loc 1 607 51
	andq	%r12, %rdx
	.loc 1 607 61
	xorq	%r12, %r10
	.loc 1 607 71
	movq	%rbx, %r12
	.loc 1 607 81
	xorq	%r10, %r12
	.loc 1 607 91
	movq	%rdx, %r8
	.loc 1 608 2
	xorq	%r10, %r8
	.loc 1 608 13
	xorq	%r10, %r11
	.loc 1 608 23
	andq	%r11, %rbx
	.loc 1 608 34
	xorq	%rbx, %rdx
	.loc 1 608 45
	movq	88(%rsp), %r11
	.loc 1 608 57
	xorq	%r11, %r15
	.loc 1 608 67
	notq	%r15
	.loc 1 608 77
	andq	%r9, %r15
	.loc 1 608 87
	xorq	%r11, %r9
	.loc 1 609 2
	movq	%rdx, %r10
	.loc 1 609 11
	xorq	%r9, %r10
	.loc 1 609 21
	movq	%r15, %rbx
	.loc 1 609 31
	xorq	%r9, %rbx
	.loc 1 609 42
	xorq	%r9, %r8
	.loc 1 609 53
	andq	%r8, %rdx
	.loc 1 609 64
	xorq	%rdx, %r15
	.loc 1 609 74
	movq	80(%rsp), %r9
	.loc 1 609 86
	movq	%rbx, %rdx
	.loc 1 610 2
	xorq	%r9, %rdx
	.loc 1 610 12
	orq 	%r15, %rdx
	.loc 1 610 22
	xorq	%rdx, %rbx
	.loc 1 610 33
	xorq	%r9, %r15
	.loc 1 610 43
	movq	%rbx, %rdx
	.loc 1 610 53
	xorq	56(%rsp), %rdx
	.loc 1 610 65
	movq	56(%rsp), %r11
	.loc 1 610 77
	notq	%r11
	.loc 1 610 89
	andq	%rbx, %r11
	.loc 1 611 2
	movq	%r11, %r8
	.loc 1 611 13
	xorq	48(%rsp), %r8
	.loc 1 611 26
	movq	48(%rsp), %r9
	.loc 1 611 37
	notq	%r9
	.loc 1 611 47
	andq	%r11, %r9
	.loc 1 611 58
	movq	%rbp, %rbx
	.loc 1 611 68
	xorq	1264(%rsp), %rbx
	.loc 1 611 83
	movq	1272(%rsp), %r11
	.loc 1 612 2
	andq	%r11, %rbx
	.loc 1 612 13
	movq	%r13, 48(%rsp)
	.loc 1 612 33
	xorq	%rbp, %r11
	.loc 1 612 43
	movq	%rbp, 56(%rsp)
	.loc 1 612 54
	movq	1288(%rsp), %rbp
	.loc 1 612 67
	movq	%r11, %r13
	.loc 1 612 76
	xorq	%rbp, %r13
	.loc 1 612 86
	movq	%rcx, 280(%rsp)
	.loc 1 613 2
	movq	%rbx, %rcx
	.loc 1 613 12
	xorq	%r11, %rcx
	.loc 1 613 22
	xorq	1280(%rsp), %r11
	.loc 1 613 36
	orq 	%rbp, %r11
	.loc 1 613 46
	xorq	%r11, %rbx
	.loc 1 613 57
	movq	%r13, %r11
	.loc 1 613 66
	xorq	1296(%rsp), %r11
	.loc 1 613 80
	orq 	872(%rsp), %r11
	.loc 1 614 2
	xorq	872(%rsp), %r13
	.loc 1 614 16
	movq	%r13, %rbp
	.loc 1 614 25
	xorq	1312(%rsp), %rbp
	.loc 1 614 39
	movq	%r14, 288(%rsp)
	.loc 1 614 51
	movq	%r11, %r14
	.loc 1 614 60
	xorq	%r13, %r14
	.loc 1 614 70
	xorq	1304(%rsp), %r13
	.loc 1 614 84
	notq	%r13
	.loc 1 615 2
	andq	1312(%rsp), %r13
	.loc 1 615 16
	xorq	%r13, %r11
	.loc 1 615 26
	xorq	%r12, %rcx
	.loc 1 615 36
	movq	%rbx, %r13
	.loc 1 615 46
	notq	%r13
	.loc 1 615 56
	andq	%rcx, %r13
	.loc 1 615 66
	xorq	%r12, %rbx
	.loc 1 615 77
	movq	%r11, %rcx
	.loc 1 615 86
	xorq	%rbx, %rcx
	.loc 1 616 2
	movq	%r12, 320(%rsp)
	.loc 1 616 14
	movq	%r13, %r12
	.loc 1 616 23
	xorq	%rbx, %r12
	.loc 1 616 34
	xorq	%rbx, %r14
	.loc 1 616 45
	notq	%r11
	.loc 1 616 55
	andq	%r14, %r11
	.loc 1 616 65
	xorq	%r11, %r13
	.loc 1 616 75
	movq	%rbp, %r14
	.loc 1 616 84
	xorq	1320(%rsp), %r14
	.loc 1 617 2
	movq	1336(%rsp), %r11
	.loc 1 617 15
	orq 	%r11, %r14
	.loc 1 617 25
	xorq	%r11, %rbp
	.loc 1 617 35
	movq	%rbp, %rbx
	.loc 1 617 45
	xorq	1344(%rsp), %rbx
	.loc 1 617 60
	movq	%r14, %r11
	.loc 1 617 69
	xorq	%rbp, %r11
	.loc 1 617 79
	xorq	1328(%rsp), %rbp
	.loc 1 618 2
	orq 	1344(%rsp), %rbp
	.loc 1 618 16
	xorq	%rbp, %r14
	.loc 1 618 26
	movq	%rbx, %rbp
	.loc 1 618 36
	xorq	896(%rsp), %rbp
	.loc 1 618 50
	andq	112(%rsp), %rbp
	.loc 1 618 63
	xorq	112(%rsp), %rbx
	.loc 1 618 77
	movq	%r9, 336(%rsp)
	.loc 1 618 89
	movq	%rbx, %r9
	.loc 1 619 2
	xorq	1048(%rsp), %r9
	.loc 1 619 16
	movq	%r9, 368(%rsp)
	.loc 1 619 28
	movq	%rbp, %r9
	.loc 1 619 37
	xorq	%rbx, %r9
	.loc 1 619 48
	xorq	944(%rsp), %rbx
	.loc 1 619 63
	orq 	1048(%rsp), %rbx
	.loc 1 619 78
	xorq	%rbx, %rbp
	.loc 1 619 89
	xorq	%rcx, %r11
	.loc 1 620 2
	andq	%r14, %r11
	.loc 1 620 12
	xorq	%r14, %rcx
	.loc 1 620 22
	movq	%rbp, %r14
	.loc 1 620 31
	xorq	%rcx, %r14
	.loc 1 620 41
	movq	%r11, %rbx
	.loc 1 620 51
	xorq	%rcx, %rbx
	.loc 1 620 62
	xorq	%rcx, %r9
	.loc 1 620 72
	notq	%rbp
	.loc 1 620 82
	andq	%r9, %rbp
	.loc 1 621 2
	xorq	%rbp, %r11
	.loc 1 621 12
	xorq	%r10, %r12
	.loc 1 621 22
	notq	%r12
	.loc 1 621 32
	andq	%r13, %r12
	.loc 1 621 42
	xorq	%r10, %r13
	.loc 1 621 52
	movq	%r11, %rbp
	.loc 1 621 61
	xorq	%r13, %rbp
	.loc 1 621 71
	movq	%r12, %rcx
	.loc 1 621 80
	xorq	%r13, %rcx
	.loc 1 621 90
	xorq	%r13, %rbx
	.loc 1 622 2
	andq	%rbx, %r11
	.loc 1 622 13
	xorq	%r11, %r12
	.loc 1 622 23
	movq	%r15, %r11
	.loc 1 622 32
	xorq	%rcx, %r11
	.loc 1 622 42
	movq	%r12, %rbx
	.loc 1 622 51
	notq	%rbx
	.loc 1 622 61
	andq	%r11, %rbx
	.loc 1 622 71
	xorq	%rbx, %rcx
	.loc 1 622 81
	xorq	%r15, %r12
	.loc 1 622 91
	movq	%rdx, %r11
	.loc 1 623 2
	xorq	%rcx, %r11
	.loc 1 623 12
	orq 	%rcx, %rdx
	.loc 1 623 22
	movq	%r8, %rcx
	.loc 1 623 32
	xorq	%rdx, %rcx
	.loc 1 623 42
	orq 	%rdx, %r8
	.loc 1 623 53
	movq	336(%rsp), %r9
	.loc 1 623 65
	orq 	%r9, %r8
	.loc 1 623 85
	xorq	%r8, %r9
	.loc 1 624 2
	movq	928(%rsp), %rdx
	.loc 1 624 15
	movq	368(%rsp), %rbx
	.loc 1 624 28
	movq	%r15, 392(%rsp)
	.loc 1 624 40
	movq	%rdx, %r15
	.loc 1 624 49
	xorq	%rbx, %r15
	.loc 1 624 60
	movq	%r10, 400(%rsp)
	.loc 1 624 72
	movq	1064(%rsp), %rdx
	.loc 1 624 85
	orq 	%rdx, %r15
	.loc 1 625 11
	xorq	%rbx, %rdx
	.loc 1 625 22
	movq	664(%rsp), %rbx
	.loc 1 625 35
	movq	%rdx, %r10
	.loc 1 625 44
	xorq	%rbx, %r10
	.loc 1 625 55
	movq	%r8, 424(%rsp)
	.loc 1 625 68
	movq	%r15, %r8
	.loc 1 625 78
	xorq	%rdx, %r8
	.loc 1 626 2
	xorq	264(%rsp), %rdx
	.loc 1 626 15
	notq	%rdx
	.loc 1 626 25
	andq	%rbx, %rdx
	.loc 1 626 36
	xorq	%rdx, %r15
	.loc 1 626 46
	movq	%r10, %rdx
	.loc 1 626 55
	xorq	680(%rsp), %rdx
	.loc 1 626 68
	orq 	824(%rsp), %rdx
	.loc 1 626 82
	xorq	824(%rsp), %r10
	.loc 1 627 2
	movq	%r10, %rbx
	.loc 1 627 12
	xorq	168(%rsp), %rbx
	.loc 1 627 26
	movq	%rdx, %r13
	.loc 1 627 35
	xorq	%r10, %r13
	.loc 1 627 45
	xorq	1352(%rsp), %r10
	.loc 1 627 59
	andq	168(%rsp), %r10
	.loc 1 627 72
	xorq	%r10, %rdx
	.loc 1 627 82
	xorq	%r14, %r8
	.loc 1 628 2
	movq	%r15, %r10
	.loc 1 628 11
	notq	%r10
	.loc 1 628 21
	andq	%r8, %r10
	.loc 1 628 32
	xorq	%r14, %r15
	.loc 1 628 42
	movq	%rdx, %r8
	.loc 1 628 52
	xorq	%r15, %r8
	.loc 1 628 63
	movq	%r14, 432(%rsp)
	.loc 1 628 75
	movq	%r10, %r14
	.loc 1 628 84
	xorq	%r15, %r14
	.loc 1 629 2
	xorq	%r15, %r13
	.loc 1 629 12
	notq	%rdx
	.loc 1 629 22
	andq	%r13, %rdx
	.loc 1 629 32
	xorq	%rdx, %r10
	.loc 1 629 42
	movq	%rbx, %r15
	.loc 1 629 52
	xorq	352(%rsp), %r15
	.loc 1 629 65
	movq	384(%rsp), %r13
	.loc 1 629 77
	orq 	%r13, %r15
	.loc 1 629 87
	xorq	%r13, %rbx
	.loc 1 630 2
	movq	%rbx, %rdx
	.loc 1 630 12
	xorq	728(%rsp), %rdx
	.loc 1 630 25
	movq	%r15, %r13
	.loc 1 630 34
	xorq	%rbx, %r13
	.loc 1 630 45
	xorq	456(%rsp), %rbx
	.loc 1 630 59
	andq	728(%rsp), %rbx
	.loc 1 630 73
	xorq	%rbx, %r15
	.loc 1 630 84
	movq	%rdx, %rbx
	.loc 1 631 2
	xorq	312(%rsp), %rbx
	.loc 1 631 16
	notq	%rbx
	.loc 1 631 28
	andq	360(%rsp), %rbx
	.loc 1 631 42
	xorq	360(%rsp), %rdx
	.loc 1 631 55
	movq	%r9, 440(%rsp)
	.loc 1 631 67
	movq	%rdx, %r9
	.loc 1 631 76
	xorq	32(%rsp), %r9
	.loc 1 631 88
	movq	%r9, 448(%rsp)
	.loc 1 632 2
	movq	%rbx, %r9
	.loc 1 632 12
	xorq	%rdx, %r9
	.loc 1 632 22
	xorq	328(%rsp), %rdx
	.loc 1 632 35
	andq	32(%rsp), %rdx
	.loc 1 632 47
	xorq	%rdx, %rbx
	.loc 1 632 58
	xorq	%r8, %r13
	.loc 1 632 69
	movq	%r15, %rdx
	.loc 1 632 78
	notq	%rdx
	.loc 1 632 88
	andq	%r13, %rdx
	.loc 1 633 2
	xorq	%r15, %r8
	.loc 1 633 13
	movq	%rbx, %r15
	.loc 1 633 23
	xorq	%r8, %r15
	.loc 1 633 34
	movq	%rdx, %r13
	.loc 1 633 43
	xorq	%r8, %r13
	.loc 1 633 54
	xorq	%r8, %r9
	.loc 1 633 65
	andq	%r9, %rbx
	.loc 1 633 76
	xorq	%rbx, %rdx
	.loc 1 633 87
	xorq	%rbp, %r14
	.loc 1 634 2
	andq	%r10, %r14
	.loc 1 634 12
	xorq	%rbp, %r10
	.loc 1 634 22
	movq	%rdx, %r9
	.loc 1 634 31
	xorq	%r10, %r9
	.loc 1 634 41
	movq	%r14, %r8
	.loc 1 634 51
	xorq	%r10, %r8
	.loc 1 634 62
	xorq	%r10, %r13
	.loc 1 634 72
	andq	%r13, %rdx
	.loc 1 634 82
	xorq	%rdx, %r14
	.loc 1 634 92
	movq	%r12, %rdx
	.loc 1 635 2
	xorq	%r8, %rdx
	.loc 1 635 13
	orq 	%r14, %rdx
	.loc 1 635 23
	xorq	%rdx, %r8
	.loc 1 635 34
	xorq	%r12, %r14
	.loc 1 635 44
	movq	%r11, %r10
	.loc 1 635 53
	xorq	%r8, %r10
	.loc 1 635 64
	andq	%r8, %r11
	.loc 1 635 75
	movq	%rcx, %r13
	.loc 1 635 84
	xorq	%r11, %r13
	.loc 1 636 2
	andq	%r11, %rcx
	.loc 1 636 12
	andq	440(%rsp), %rcx
	.loc 1 636 25
	movq	%rcx, %r11
	.loc 1 636 34
	xorq	440(%rsp), %r11
	.loc 1 636 47
	movq	208(%rsp), %rbx
	.loc 1 636 59
	movq	448(%rsp), %r8
	.loc 1 636 82
	xorq	%r8, %rbx
	.loc 1 637 2
	movq	%r12, 32(%rsp)
	.loc 1 637 13
	movq	216(%rsp), %rdx
	.loc 1 637 25
	movq	%rbp, 440(%rsp)
	.loc 1 637 37
	movq	%rdx, %rbp
	.loc 1 637 46
	notq	%rbp
	.loc 1 637 56
	andq	%rbx, %rbp
	.loc 1 637 67
	movq	%rdx, %rbx
	.loc 1 637 77
	xorq	%r8, %rbx
	.loc 1 638 2
	movq	104(%rsp), %r8
	.loc 1 638 15
	movq	%rbx, %r12
	.loc 1 638 25
	xorq	%r8, %r12
	.loc 1 638 36
	movq	%rbp, %rdx
	.loc 1 638 45
	xorq	%rbx, %rdx
	.loc 1 638 56
	xorq	344(%rsp), %rbx
	.loc 1 638 70
	notq	%rbx
	.loc 1 638 82
	andq	%r8, %rbx
	.loc 1 639 2
	xorq	%rbx, %rbp
	.loc 1 639 13
	movq	%r12, %r8
	.loc 1 639 23
	xorq	24(%rsp), %r8
	.loc 1 639 36
	movq	296(%rsp), %rbx
	.loc 1 639 49
	movq	%rcx, 464(%rsp)
	.loc 1 639 61
	movq	%rbx, %rcx
	.loc 1 639 71
	notq	%rcx
	.loc 1 639 81
	andq	%r8, %rcx
	.loc 1 640 2
	xorq	%rbx, %r12
	.loc 1 640 13
	movq	%r12, %r8
	.loc 1 640 23
	xorq	376(%rsp), %r8
	.loc 1 640 37
	movq	%rcx, %rbx
	.loc 1 640 47
	xorq	%r12, %rbx
	.loc 1 640 58
	xorq	256(%rsp), %r12
	.loc 1 640 71
	andq	376(%rsp), %r12
	.loc 1 640 84
	xorq	%r12, %rcx
	.loc 1 641 2
	xorq	%r15, %rdx
	.loc 1 641 12
	notq	%rdx
	.loc 1 641 22
	andq	%rbp, %rdx
	.loc 1 641 32
	xorq	%r15, %rbp
	.loc 1 641 42
	movq	%rcx, %r12
	.loc 1 641 51
	xorq	%rbp, %r12
	.loc 1 641 61
	movq	%r15, 472(%rsp)
	.loc 1 641 73
	movq	%rdx, %r15
	.loc 1 641 82
	xorq	%rbp, %r15
	.loc 1 642 2
	xorq	%rbp, %rbx
	.loc 1 642 13
	andq	%rbx, %rcx
	.loc 1 642 24
	xorq	%rcx, %rdx
	.loc 1 642 34
	movq	%r8, %rbp
	.loc 1 642 44
	xorq	176(%rsp), %rbp
	.loc 1 642 57
	movq	200(%rsp), %rcx
	.loc 1 642 69
	andq	%rcx, %rbp
	.loc 1 642 79
	xorq	%rcx, %r8
	.loc 1 642 90
	movq	%r8, %rbx
	.loc 1 643 2
	xorq	304(%rsp), %rbx
	.loc 1 643 16
	movq	%rbp, %rcx
	.loc 1 643 25
	xorq	%r8, %rcx
	.loc 1 643 36
	xorq	408(%rsp), %r8
	.loc 1 643 50
	notq	%r8
	.loc 1 643 62
	andq	304(%rsp), %r8
	.loc 1 643 76
	xorq	%r8, %rbp
	.loc 1 643 87
	movq	%rbx, %r8
	.loc 1 644 2
	xorq	288(%rsp), %r8
	.loc 1 644 16
	movq	%r11, 480(%rsp)
	.loc 1 644 28
	movq	280(%rsp), %r11
	.loc 1 644 40
	movq	%r13, 488(%rsp)
	.loc 1 644 52
	movq	%r11, %r13
	.loc 1 644 61
	notq	%r13
	.loc 1 644 71
	andq	%r8, %r13
	.loc 1 644 82
	xorq	%r11, %rbx
	.loc 1 645 2
	movq	%rbx, %r8
	.loc 1 645 13
	xorq	272(%rsp), %r8
	.loc 1 645 27
	movq	%r13, %r11
	.loc 1 645 36
	xorq	%rbx, %r11
	.loc 1 645 47
	xorq	120(%rsp), %rbx
	.loc 1 645 61
	orq 	272(%rsp), %rbx
	.loc 1 645 75
	xorq	%rbx, %r13
	.loc 1 645 86
	xorq	%r12, %rcx
	.loc 1 646 2
	andq	%rbp, %rcx
	.loc 1 646 12
	xorq	%rbp, %r12
	.loc 1 646 22
	movq	%r13, %rbp
	.loc 1 646 31
	xorq	%r12, %rbp
	.loc 1 646 41
	movq	%rcx, %rbx
	.loc 1 646 51
	xorq	%r12, %rbx
	.loc 1 646 62
	xorq	%r12, %r11
	.loc 1 646 72
	orq 	%r11, %r13
	.loc 1 646 82
	xorq	%r13, %rcx
	.loc 1 647 2
	xorq	%r9, %r15
	.loc 1 647 12
	andq	%rdx, %r15
	.loc 1 647 22
	xorq	%r9, %rdx
	.loc 1 647 32
	movq	%rcx, %r11
	.loc 1 647 41
	xorq	%rdx, %r11
	.loc 1 647 51
	movq	%r15, %r12
	.loc 1 647 60
	xorq	%rdx, %r12
	.loc 1 647 70
	xorq	%rdx, %rbx
	.loc 1 647 81
	notq	%rcx
	.loc 1 648 2
	andq	%rbx, %rcx
	.loc 1 648 13
	xorq	%rcx, %r15
	.loc 1 648 23
	movq	%r14, %rcx
	.loc 1 648 32
	xorq	%r12, %rcx
	.loc 1 648 42
	movq	%r15, %rbx
	.loc 1 648 51
	notq	%rbx
	.loc 1 648 61
	andq	%rcx, %rbx
	.loc 1 648 71
	xorq	%rbx, %r12
	.loc 1 648 81
	xorq	%r14, %r15
	.loc 1 648 91
	movq	%r10, %rcx
	.loc 1 649 2
	xorq	%r12, %rcx
	.loc 1 649 12
	notq	%r12
	.loc 1 649 22
	andq	%r10, %r12
	.loc 1 649 32
	movq	%r12, %r10
	.loc 1 649 41
	xorq	488(%rsp), %r10
	.loc 1 649 54
	andq	488(%rsp), %r12
	.loc 1 649 67
	andq	480(%rsp), %r12
	.loc 1 649 80
	movq	%r12, %r13
	.loc 1 650 2
	xorq	480(%rsp), %r13
	.loc 1 650 15
	movq	%r8, %rdx
	.loc 1 650 25
	xorq	160(%rsp), %rdx
	.loc 1 650 38
	movq	240(%rsp), %rbx
	.loc 1 650 51
	andq	%rbx, %rdx
	.loc 1 650 62
	movq	%r14, 272(%rsp)
	.loc 1 650 74
	movq	%rbx, %r14
	.loc 1 650 84
	xorq	%r8, %r14
	.loc 1 651 2
	movq	%r9, 480(%rsp)
	.loc 1 651 14
	movq	48(%rsp), %r9
	.loc 1 651 25
	movq	%r8, 488(%rsp)
	.loc 1 651 38
	movq	%r14, %r8
	.loc 1 651 48
	xorq	%r9, %r8
	.loc 1 651 59
	movq	%rdx, %rbx
	.loc 1 651 69
	xorq	%r14, %rbx
	.loc 1 651 80
	xorq	248(%rsp), %r14
	.loc 1 652 2
	orq 	%r9, %r14
	.loc 1 652 12
	xorq	%r14, %rdx
	.loc 1 652 22
	movq	%r8, %r14
	.loc 1 652 32
	xorq	232(%rsp), %r14
	.loc 1 652 45
	notq	%r14
	.loc 1 652 55
	andq	(%rsp), %r14
	.loc 1 652 67
	xorq	(%rsp), %r8
	.loc 1 652 80
	movq	%r8, %r9
	.loc 1 653 2
	xorq	224(%rsp), %r9
	.loc 1 653 15
	movq	%r12, 496(%rsp)
	.loc 1 653 27
	movq	%r14, %r12
	.loc 1 653 36
	xorq	%r8, %r12
	.loc 1 653 47
	xorq	192(%rsp), %r8
	.loc 1 653 61
	notq	%r8
	.loc 1 653 73
	andq	224(%rsp), %r8
	.loc 1 653 87
	xorq	%r8, %r14
	.loc 1 654 2
	xorq	%rbp, %rbx
	.loc 1 654 13
	orq 	%rdx, %rbx
	.loc 1 654 24
	xorq	%rbp, %rdx
	.loc 1 654 34
	movq	%r14, %r8
	.loc 1 654 44
	xorq	%rdx, %r8
	.loc 1 654 55
	movq	%rbp, 504(%rsp)
	.loc 1 654 67
	movq	%rbx, %rbp
	.loc 1 654 77
	xorq	%rdx, %rbp
	.loc 1 654 87
	xorq	%rdx, %r12
	.loc 1 655 2
	notq	%r12
	.loc 1 655 12
	andq	%r14, %r12
	.loc 1 655 22
	xorq	%r12, %rbx
	.loc 1 655 33
	movq	%r9, %r12
	.loc 1 655 42
	xorq	184(%rsp), %r12
	.loc 1 655 55
	movq	8(%rsp), %r14
	.loc 1 655 66
	orq 	%r14, %r12
	.loc 1 655 76
	xorq	%r14, %r9
	.loc 1 655 86
	movq	%r9, %rdx
	.loc 1 656 2
	xorq	152(%rsp), %rdx
	.loc 1 656 15
	movq	%r12, %r14
	.loc 1 656 24
	xorq	%r9, %r14
	.loc 1 656 34
	xorq	144(%rsp), %r9
	.loc 1 656 47
	andq	152(%rsp), %r9
	.loc 1 656 60
	xorq	%r9, %r12
	.loc 1 656 70
	movq	%rdx, %r9
	.loc 1 656 79
	xorq	136(%rsp), %r9
	.loc 1 657 2
	notq	%r9
	.loc 1 657 12
	andq	128(%rsp), %r9
	.loc 1 657 25
	xorq	128(%rsp), %rdx
	.loc 1 657 38
	movq	%r13, 512(%rsp)
	.loc 1 657 50
	movq	%rdx, %r13
	.loc 1 657 59
	xorq	416(%rsp), %r13
	.loc 1 657 72
	movq	%r13, 520(%rsp)
	.loc 1 657 84
	movq	%r9, %r13
	.loc 1 658 2
	xorq	%rdx, %r13
	.loc 1 658 12
	xorq	64(%rsp), %rdx
	.loc 1 658 24
	notq	%rdx
	.loc 1 658 34
	andq	416(%rsp), %rdx
	.loc 1 658 47
	xorq	%rdx, %r9
	.loc 1 658 57
	xorq	%r8, %r14
	.loc 1 658 68
	orq 	%r12, %r14
	.loc 1 658 78
	xorq	%r12, %r8
	.loc 1 658 89
	movq	%r9, %r12
	.loc 1 659 2
	xorq	%r8, %r12
	.loc 1 659 13
	movq	%r14, %rdx
	.loc 1 659 22
	xorq	%r8, %rdx
	.loc 1 659 33
	xorq	%r8, %r13
	.loc 1 659 44
	notq	%r13
	.loc 1 659 54
	andq	%r9, %r13
	.loc 1 659 64
	xorq	%r13, %r14
	.loc 1 659 74
	xorq	%r11, %rbp
	.loc 1 659 84
	movq	%rbx, %r13
	.loc 1 660 2
	notq	%r13
	.loc 1 660 12
	andq	%rbp, %r13
	.loc 1 660 22
	xorq	%r11, %rbx
	.loc 1 660 33
	movq	%r14, %rbp
	.loc 1 660 42
	xorq	%rbx, %rbp
	.loc 1 660 53
	movq	%r13, %r9
	.loc 1 660 62
	xorq	%rbx, %r9
	.loc 1 660 73
	xorq	%rbx, %rdx
	.loc 1 660 84
	notq	%r14
	.loc 1 661 2
	andq	%rdx, %r14
	.loc 1 661 12
	xorq	%r14, %r13
	.loc 1 661 22
	movq	%r15, %r8
	.loc 1 661 31
	xorq	%r9, %r8
	.loc 1 661 41
	orq 	%r13, %r8
	.loc 1 661 51
	xorq	%r8, %r9
	.loc 1 661 61
	xorq	%r15, %r13
	.loc 1 661 71
	notq	%rcx
	.loc 1 661 81
	andq	%r9, %rcx
	.loc 1 661 91
	andq	%rcx, %r10
	.loc 1 662 2
	andq	512(%rsp), %r10
	.loc 1 662 15
	movq	%r10, %rcx
	.loc 1 662 24
	xorq	512(%rsp), %rcx
	.loc 1 662 37
	movq	16(%rsp), %r14
	.loc 1 662 48
	movq	336(%rsp), %r9
	.loc 1 662 60
	andq	%r9, %r14
	.loc 1 662 70
	movq	424(%rsp), %rdx
	.loc 1 662 82
	movq	%rdx, %r8
	.loc 1 663 2
	notq	%r8
	.loc 1 663 14
	andq	1264(%rsp), %r8
	.loc 1 663 29
	movq	928(%rsp), %rbx
	.loc 1 663 43
	movq	%r13, 16(%rsp)
	.loc 1 663 54
	movq	464(%rsp), %r13
	.loc 1 663 66
	andq	%r13, %rbx
	.loc 1 663 77
	orq 	%rbx, %r14
	.loc 1 663 88
	movq	208(%rsp), %rbx
	.loc 1 664 2
	movq	%r15, 416(%rsp)
	.loc 1 664 14
	movq	496(%rsp), %r15
	.loc 1 664 26
	andq	%r15, %rbx
	.loc 1 664 37
	orq 	%rbx, %r8
	.loc 1 664 49
	movq	%r10, %rbx
	.loc 1 664 59
	andq	160(%rsp), %rbx
	.loc 1 664 73
	orq 	%rbx, %r14
	.loc 1 664 84
	movq	%rcx, %rbx
	.loc 1 665 2
	andq	952(%rsp), %rbx
	.loc 1 665 17
	orq 	%rbx, %r8
	.loc 1 665 29
	orq 	%r8, %r14
	.loc 1 665 40
	movq	1136(%rsp), %r8
	.loc 1 665 54
	notq	%r8
	.loc 1 665 66
	andq	%r9, %r8
	.loc 1 665 77
	movq	%rdx, %rbx
	.loc 1 666 2
	orq 	1272(%rsp), %rbx
	.loc 1 666 17
	movq	%r14, 160(%rsp)
	.loc 1 666 29
	movq	%r13, %r14
	.loc 1 666 38
	andq	1064(%rsp), %r14
	.loc 1 666 52
	orq 	%r14, %r8
	.loc 1 666 63
	movq	%r15, %r14
	.loc 1 666 72
	andq	216(%rsp), %r14
	.loc 1 666 85
	notq	%r14
	.loc 1 667 2
	andq	%rbx, %r14
	.loc 1 667 13
	movq	240(%rsp), %rbx
	.loc 1 667 26
	notq	%rbx
	.loc 1 667 38
	andq	%r10, %rbx
	.loc 1 667 49
	orq 	%rbx, %r8
	.loc 1 667 61
	movq	%rcx, %rbx
	.loc 1 667 71
	andq	880(%rsp), %rbx
	.loc 1 667 86
	notq	%rbx
	.loc 1 668 2
	andq	%r14, %rbx
	.loc 1 668 13
	notq	%r8
	.loc 1 668 25
	andq	%rbx, %r8
	.loc 1 668 37
	movq	1152(%rsp), %r14
	.loc 1 668 50
	notq	%r14
	.loc 1 668 60
	andq	%r9, %r14
	.loc 1 668 70
	movq	%rdx, %rbx
	.loc 1 668 80
	orq 	1280(%rsp), %rbx
	.loc 1 669 2
	movq	%r8, 208(%rsp)
	.loc 1 669 15
	movq	264(%rsp), %r8
	.loc 1 669 28
	notq	%r8
	.loc 1 669 40
	andq	%r13, %r8
	.loc 1 669 51
	orq 	%r8, %r14
	.loc 1 669 62
	movq	%r15, %r8
	.loc 1 669 72
	andq	344(%rsp), %r8
	.loc 1 669 86
	notq	%r8
	.loc 1 670 2
	andq	%rbx, %r8
	.loc 1 670 14
	movq	248(%rsp), %rbx
	.loc 1 670 27
	notq	%rbx
	.loc 1 670 39
	andq	%r10, %rbx
	.loc 1 670 50
	orq 	%rbx, %r14
	.loc 1 670 61
	notq	%r14
	.loc 1 670 71
	andq	%r8, %r14
	.loc 1 670 82
	movq	%r9, %rbx
	.loc 1 671 2
	andq	1160(%rsp), %rbx
	.loc 1 671 17
	movq	%rdx, %r8
	.loc 1 671 27
	notq	%r8
	.loc 1 671 39
	andq	1288(%rsp), %r8
	.loc 1 671 54
	movq	%r14, 216(%rsp)
	.loc 1 671 66
	movq	664(%rsp), %r14
	.loc 1 671 78
	notq	%r14
	.loc 1 671 88
	andq	%r13, %r14
	.loc 1 672 2
	orq 	%r14, %rbx
	.loc 1 672 13
	movq	104(%rsp), %r14
	.loc 1 672 25
	notq	%r14
	.loc 1 672 35
	andq	%r15, %r14
	.loc 1 672 45
	orq 	%r14, %r8
	.loc 1 672 56
	movq	%r10, %r14
	.loc 1 672 65
	andq	48(%rsp), %r14
	.loc 1 672 77
	orq 	%r14, %rbx
	.loc 1 672 88
	orq 	%rbx, %r8
	.loc 1 673 2
	movq	%r9, %r14
	.loc 1 673 11
	andq	1168(%rsp), %r14
	.loc 1 673 25
	movq	%rdx, %rbx
	.loc 1 673 35
	notq	%rbx
	.loc 1 673 47
	andq	1296(%rsp), %rbx
	.loc 1 673 62
	movq	%r8, 48(%rsp)
	.loc 1 673 74
	movq	680(%rsp), %r8
	.loc 1 673 87
	notq	%r8
	.loc 1 674 2
	andq	%r13, %r8
	.loc 1 674 13
	orq 	%r8, %r14
	.loc 1 674 24
	movq	24(%rsp), %r8
	.loc 1 674 36
	notq	%r8
	.loc 1 674 48
	andq	%r15, %r8
	.loc 1 674 59
	orq 	%r8, %rbx
	.loc 1 674 71
	movq	%r10, %r8
	.loc 1 674 81
	andq	232(%rsp), %r8
	.loc 1 675 2
	orq 	%r8, %r14
	.loc 1 675 13
	orq 	%r14, %rbx
	.loc 1 675 24
	movq	%r9, %r14
	.loc 1 675 33
	andq	1176(%rsp), %r14
	.loc 1 675 47
	movq	%rdx, %r8
	.loc 1 675 57
	notq	%r8
	.loc 1 675 69
	andq	872(%rsp), %r8
	.loc 1 675 84
	movq	%rbx, 24(%rsp)
	.loc 1 676 2
	movq	%r13, %rbx
	.loc 1 676 12
	andq	824(%rsp), %rbx
	.loc 1 676 27
	orq 	%rbx, %r14
	.loc 1 676 38
	movq	%r15, %rbx
	.loc 1 676 48
	andq	296(%rsp), %rbx
	.loc 1 676 62
	orq 	%rbx, %r8
	.loc 1 676 74
	movq	(%rsp), %rbx
	.loc 1 676 86
	notq	%rbx
	.loc 1 677 2
	andq	%r10, %rbx
	.loc 1 677 13
	orq 	%rbx, %r14
	.loc 1 677 24
	orq 	%r14, %r8
	.loc 1 677 35
	movq	%r9, %r14
	.loc 1 677 44
	andq	1192(%rsp), %r14
	.loc 1 677 58
	movq	%rdx, %rbx
	.loc 1 677 68
	orq 	1304(%rsp), %rbx
	.loc 1 677 83
	movq	%r8, (%rsp)
	.loc 1 678 2
	movq	1352(%rsp), %r8
	.loc 1 678 16
	notq	%r8
	.loc 1 678 28
	andq	%r13, %r8
	.loc 1 678 39
	orq 	%r8, %r14
	.loc 1 678 50
	movq	%r15, %r8
	.loc 1 678 60
	andq	256(%rsp), %r8
	.loc 1 678 74
	notq	%r8
	.loc 1 678 86
	andq	%rbx, %r8
	.loc 1 679 2
	movq	%r10, %rbx
	.loc 1 679 12
	andq	192(%rsp), %rbx
	.loc 1 679 26
	orq 	%rbx, %r14
	.loc 1 679 37
	notq	%r14
	.loc 1 679 47
	andq	%r8, %r14
	.loc 1 679 58
	movq	1200(%rsp), %r8
	.loc 1 679 72
	notq	%r8
	.loc 1 679 84
	andq	%r9, %r8
	.loc 1 680 2
	movq	%rdx, %rbx
	.loc 1 680 12
	orq 	1312(%rsp), %rbx
	.loc 1 680 27
	movq	%r14, 104(%rsp)
	.loc 1 680 39
	movq	168(%rsp), %r14
	.loc 1 680 51
	notq	%r14
	.loc 1 680 61
	andq	%r13, %r14
	.loc 1 680 71
	orq 	%r14, %r8
	.loc 1 680 82
	movq	376(%rsp), %r14
	.loc 1 681 2
	notq	%r14
	.loc 1 681 12
	andq	%r15, %r14
	.loc 1 681 22
	notq	%r14
	.loc 1 681 32
	andq	%rbx, %r14
	.loc 1 681 43
	movq	224(%rsp), %rbx
	.loc 1 681 56
	notq	%rbx
	.loc 1 681 68
	andq	%r10, %rbx
	.loc 1 681 79
	orq 	%rbx, %r8
	.loc 1 682 2
	notq	%r8
	.loc 1 682 14
	andq	%r14, %r8
	.loc 1 682 25
	movq	1208(%rsp), %r14
	.loc 1 682 38
	notq	%r14
	.loc 1 682 48
	andq	%r9, %r14
	.loc 1 682 58
	movq	%rdx, %rbx
	.loc 1 682 68
	orq 	1320(%rsp), %rbx
	.loc 1 682 83
	movq	%r8, 168(%rsp)
	.loc 1 683 2
	movq	%r13, %r8
	.loc 1 683 12
	andq	352(%rsp), %r8
	.loc 1 683 26
	orq 	%r8, %r14
	.loc 1 683 37
	movq	%r15, %r8
	.loc 1 683 47
	andq	176(%rsp), %r8
	.loc 1 683 61
	notq	%r8
	.loc 1 683 73
	andq	%rbx, %r8
	.loc 1 683 85
	movq	%r10, %rbx
	.loc 1 684 2
	andq	184(%rsp), %rbx
	.loc 1 684 16
	orq 	%rbx, %r14
	.loc 1 684 27
	notq	%r14
	.loc 1 684 37
	andq	%r8, %r14
	.loc 1 684 48
	movq	1216(%rsp), %rbx
	.loc 1 684 62
	notq	%rbx
	.loc 1 684 74
	andq	%r9, %rbx
	.loc 1 684 85
	movq	%rdx, %r8
	.loc 1 685 2
	notq	%r8
	.loc 1 685 14
	andq	1336(%rsp), %r8
	.loc 1 685 29
	movq	%r14, 176(%rsp)
	.loc 1 685 41
	movq	%r13, %r14
	.loc 1 685 50
	andq	384(%rsp), %r14
	.loc 1 685 63
	orq 	%r14, %rbx
	.loc 1 685 74
	movq	200(%rsp), %r14
	.loc 1 685 86
	notq	%r14
	.loc 1 686 2
	andq	%r15, %r14
	.loc 1 686 12
	orq 	%r14, %r8
	.loc 1 686 23
	movq	%r10, %r14
	.loc 1 686 32
	andq	8(%rsp), %r14
	.loc 1 686 44
	orq 	%r14, %rbx
	.loc 1 686 55
	orq 	%rbx, %r8
	.loc 1 686 67
	movq	1224(%rsp), %r14
	.loc 1 686 80
	notq	%r14
	.loc 1 686 90
	andq	%r9, %r14
	.loc 1 687 2
	movq	%rdx, %rbx
	.loc 1 687 12
	notq	%rbx
	.loc 1 687 24
	andq	1328(%rsp), %rbx
	.loc 1 687 39
	movq	%r8, 8(%rsp)
	.loc 1 687 51
	movq	%r13, %r8
	.loc 1 687 61
	andq	456(%rsp), %r8
	.loc 1 687 75
	orq 	%r8, %r14
	.loc 1 687 86
	movq	408(%rsp), %r8
	.loc 1 688 2
	notq	%r8
	.loc 1 688 14
	andq	%r15, %r8
	.loc 1 688 25
	orq 	%r8, %rbx
	.loc 1 688 37
	movq	%r10, %r8
	.loc 1 688 47
	andq	144(%rsp), %r8
	.loc 1 688 61
	orq 	%r8, %r14
	.loc 1 688 72
	orq 	%r14, %rbx
	.loc 1 688 83
	movq	1232(%rsp), %r8
	.loc 1 689 2
	notq	%r8
	.loc 1 689 12
	andq	%r9, %r8
	.loc 1 689 22
	movq	%rdx, %r14
	.loc 1 689 32
	notq	%r14
	.loc 1 689 44
	andq	1344(%rsp), %r14
	.loc 1 689 59
	movq	%rbx, 144(%rsp)
	.loc 1 689 72
	movq	728(%rsp), %rbx
	.loc 1 689 85
	notq	%rbx
	.loc 1 690 2
	andq	%r13, %rbx
	.loc 1 690 13
	orq 	%rbx, %r8
	.loc 1 690 24
	movq	304(%rsp), %rbx
	.loc 1 690 37
	notq	%rbx
	.loc 1 690 49
	andq	%r15, %rbx
	.loc 1 690 60
	orq 	%rbx, %r14
	.loc 1 690 72
	movq	152(%rsp), %rbx
	.loc 1 690 85
	notq	%rbx
	.loc 1 691 2
	andq	%r10, %rbx
	.loc 1 691 13
	orq 	%rbx, %r8
	.loc 1 691 24
	orq 	%r8, %r14
	.loc 1 691 35
	movq	1240(%rsp), %rbx
	.loc 1 691 48
	notq	%rbx
	.loc 1 691 58
	andq	%r9, %rbx
	.loc 1 691 68
	movq	%rdx, %r8
	.loc 1 691 78
	notq	%r8
	.loc 1 692 2
	andq	896(%rsp), %r8
	.loc 1 692 17
	movq	%r14, 152(%rsp)
	.loc 1 692 30
	movq	312(%rsp), %r14
	.loc 1 692 43
	notq	%r14
	.loc 1 692 55
	andq	%r13, %r14
	.loc 1 692 66
	orq 	%r14, %rbx
	.loc 1 692 77
	movq	%r15, %r14
	.loc 1 692 87
	andq	288(%rsp), %r14
	.loc 1 693 2
	orq 	%r14, %r8
	.loc 1 693 14
	movq	136(%rsp), %r14
	.loc 1 693 27
	notq	%r14
	.loc 1 693 39
	andq	%r10, %r14
	.loc 1 693 50
	orq 	%r14, %rbx
	.loc 1 693 61
	orq 	%rbx, %r8
	.loc 1 693 72
	movq	1248(%rsp), %r14
	.loc 1 693 85
	notq	%r14
	.loc 1 694 2
	andq	%r9, %r14
	.loc 1 694 12
	movq	%rdx, %rbx
	.loc 1 694 22
	orq 	112(%rsp), %rbx
	.loc 1 694 36
	movq	%r8, 112(%rsp)
	.loc 1 694 49
	movq	360(%rsp), %r8
	.loc 1 694 62
	notq	%r8
	.loc 1 694 74
	andq	%r13, %r8
	.loc 1 694 85
	orq 	%r8, %r14
	.loc 1 695 2
	movq	%r15, %r8
	.loc 1 695 12
	andq	280(%rsp), %r8
	.loc 1 695 26
	notq	%r8
	.loc 1 695 38
	andq	%rbx, %r8
	.loc 1 695 50
	movq	128(%rsp), %rbx
	.loc 1 695 63
	notq	%rbx
	.loc 1 695 75
	andq	%r10, %rbx
	.loc 1 695 86
	orq 	%rbx, %r14
	.loc 1 696 2
	notq	%r14
	.loc 1 696 12
	andq	%r8, %r14
	.loc 1 696 23
	movq	1032(%rsp), %r8
	.loc 1 696 37
	notq	%r8
	.loc 1 696 49
	andq	%r9, %r8
	.loc 1 696 60
	movq	%rdx, %rbx
	.loc 1 696 70
	orq 	944(%rsp), %rbx
	.loc 1 696 85
	movq	%r14, 128(%rsp)
	.loc 1 697 2
	movq	%r13, %r14
	.loc 1 697 11
	andq	328(%rsp), %r14
	.loc 1 697 24
	orq 	%r14, %r8
	.loc 1 697 35
	movq	%r15, %r14
	.loc 1 697 44
	andq	120(%rsp), %r14
	.loc 1 697 57
	notq	%r14
	.loc 1 697 67
	andq	%rbx, %r14
	.loc 1 697 78
	movq	64(%rsp), %rbx
	.loc 1 698 2
	notq	%rbx
	.loc 1 698 14
	andq	%r10, %rbx
	.loc 1 698 25
	orq 	%rbx, %r8
	.loc 1 698 37
	notq	%r8
	.loc 1 698 49
	andq	%r14, %r8
	.loc 1 698 60
	movq	72(%rsp), %r14
	.loc 1 698 71
	notq	%r14
	.loc 1 698 81
	andq	%r9, %r14
	.loc 1 698 91
	movq	%rdx, %rbx
	.loc 1 699 2
	orq 	56(%rsp), %rbx
	.loc 1 699 15
	movq	%r8, 56(%rsp)
	.loc 1 699 27
	movq	%r13, %r8
	.loc 1 699 37
	andq	368(%rsp), %r8
	.loc 1 699 51
	orq 	%r8, %r14
	.loc 1 699 62
	movq	448(%rsp), %r8
	.loc 1 699 75
	notq	%r8
	.loc 1 699 87
	andq	%r15, %r8
	.loc 1 700 2
	notq	%r8
	.loc 1 700 14
	andq	%rbx, %r8
	.loc 1 700 26
	movq	488(%rsp), %rbx
	.loc 1 700 39
	notq	%rbx
	.loc 1 700 51
	andq	%r10, %rbx
	.loc 1 700 62
	orq 	%rbx, %r14
	.loc 1 700 73
	movq	520(%rsp), %rbx
	.loc 1 700 86
	notq	%rbx
	.loc 1 701 2
	andq	%rcx, %rbx
	.loc 1 701 13
	notq	%rbx
	.loc 1 701 25
	andq	%r8, %rbx
	.loc 1 701 37
	notq	%r14
	.loc 1 701 47
	andq	%rbx, %r14
	.loc 1 701 58
	movq	%r9, %r8
	.loc 1 701 68
	andq	96(%rsp), %r8
	.loc 1 701 82
	movq	%rdx, %rbx
	.loc 1 702 2
	notq	%rbx
	.loc 1 702 14
	andq	320(%rsp), %rbx
	.loc 1 702 28
	movq	%r14, 64(%rsp)
	.loc 1 702 39
	movq	432(%rsp), %r14
	.loc 1 702 51
	notq	%r14
	.loc 1 702 61
	andq	%r13, %r14
	.loc 1 702 71
	orq 	%r14, %r8
	.loc 1 702 82
	movq	%r15, %r14
	.loc 1 703 2
	andq	472(%rsp), %r14
	.loc 1 703 15
	orq 	%r14, %rbx
	.loc 1 703 26
	movq	504(%rsp), %r14
	.loc 1 703 38
	notq	%r14
	.loc 1 703 48
	andq	%r10, %r14
	.loc 1 703 58
	orq 	%r14, %r8
	.loc 1 703 69
	notq	%r12
	.loc 1 703 79
	andq	%rcx, %r12
	.loc 1 703 89
	orq 	%r12, %rbx
	.loc 1 704 2
	orq 	%rbx, %r8
	.loc 1 704 14
	movq	88(%rsp), %r12
	.loc 1 704 26
	notq	%r12
	.loc 1 704 36
	andq	%r9, %r12
	.loc 1 704 46
	movq	%rdx, %rbx
	.loc 1 704 55
	orq 	400(%rsp), %rbx
	.loc 1 704 68
	movq	440(%rsp), %r14
	.loc 1 704 81
	notq	%r14
	.loc 1 705 2
	andq	%r13, %r14
	.loc 1 705 13
	orq 	%r14, %r12
	.loc 1 705 24
	movq	480(%rsp), %r14
	.loc 1 705 37
	notq	%r14
	.loc 1 705 49
	andq	%r15, %r14
	.loc 1 705 60
	notq	%r14
	.loc 1 705 72
	andq	%rbx, %r14
	.loc 1 705 83
	andq	%r10, %r11
	.loc 1 706 2
	orq 	%r11, %r12
	.loc 1 706 12
	andq	%rcx, %rbp
	.loc 1 706 22
	notq	%rbp
	.loc 1 706 32
	andq	%r14, %rbp
	.loc 1 706 43
	notq	%r12
	.loc 1 706 53
	andq	%rbp, %r12
	.loc 1 706 63
	andq	80(%rsp), %r9
	.loc 1 706 76
	movq	%rdx, %r11
	.loc 1 706 85
	orq 	392(%rsp), %r11
	.loc 1 707 2
	movq	%r13, %rbp
	.loc 1 707 11
	andq	32(%rsp), %rbp
	.loc 1 707 23
	orq 	%rbp, %r9
	.loc 1 707 33
	movq	272(%rsp), %rbp
	.loc 1 707 45
	notq	%rbp
	.loc 1 707 55
	andq	%r15, %rbp
	.loc 1 707 65
	notq	%rbp
	.loc 1 707 75
	andq	%r11, %rbp
	.loc 1 707 85
	movq	%r10, %r11
	.loc 1 708 2
	andq	416(%rsp), %r11
	.loc 1 708 15
	orq 	%r11, %r9
	.loc 1 708 25
	movq	16(%rsp), %r11
	.loc 1 708 36
	notq	%r11
	.loc 1 708 46
	andq	%rcx, %r11
	.loc 1 708 56
	notq	%r11
	.loc 1 708 66
	andq	%rbp, %r11
	.loc 1 708 76
	notq	%r9
	.loc 1 708 86
	andq	%r11, %r9
	.loc 1 709 2
	movq	%r15, %r11
	.loc 1 709 11
	notq	%r11
	.loc 1 709 21
	andq	%rdx, %r11
	.loc 1 709 31
	movq	%rcx, %rbp
	.loc 1 709 40
	notq	%rbp
	.loc 1 709 50
	andq	%r11, %rbp
	.loc 1 709 60
	orq 	%r15, %r13
	.loc 1 709 70
	orq 	%rcx, %r10
	.loc 1 709 80
	movq	160(%rsp), %rdx
	.loc 1 710 2
	movq	64(%rsp), %rcx
	.loc 1 710 13
	movq	%rdx, %r15
	.loc 1 710 22
	xorq	%rcx, %r15
	.loc 1 710 32
	movq	208(%rsp), %r11
	.loc 1 710 44
	andq	%r11, %r15
	.loc 1 710 63
	xorq	%rcx, %r11
	.loc 1 710 73
	movq	48(%rsp), %rbx
	.loc 1 710 85
	movq	%r10, 16(%rsp)
	.loc 1 711 2
	movq	%r11, %r10
	.loc 1 711 11
	xorq	%rbx, %r10
	.loc 1 711 22
	movq	%r13, 32(%rsp)
	.loc 1 711 33
	movq	%r15, %r13
	.loc 1 711 42
	xorq	%r11, %r13
	.loc 1 711 52
	xorq	216(%rsp), %r11
	.loc 1 711 65
	orq 	%rbx, %r11
	.loc 1 711 76
	xorq	%r11, %r15
	.loc 1 711 86
	movq	%r10, %r11
	.loc 1 712 2
	xorq	24(%rsp), %r11
	.loc 1 712 14
	movq	%rbp, 72(%rsp)
	.loc 1 712 25
	movq	(%rsp), %rbp
	.loc 1 712 36
	orq 	%rbp, %r11
	.loc 1 712 46
	xorq	%rbp, %r10
	.loc 1 712 56
	movq	%r10, %rbp
	.loc 1 712 65
	xorq	168(%rsp), %rbp
	.loc 1 712 78
	movq	%r11, %rbx
	.loc 1 712 88
	xorq	%r10, %rbx
	.loc 1 713 2
	xorq	104(%rsp), %r10
	.loc 1 713 15
	notq	%r10
	.loc 1 713 25
	andq	168(%rsp), %r10
	.loc 1 713 38
	xorq	%r10, %r11
	.loc 1 713 48
	xorq	%r8, %r13
	.loc 1 713 59
	movq	%r15, %r10
	.loc 1 713 68
	notq	%r10
	.loc 1 713 78
	andq	%r13, %r10
	.loc 1 713 88
	xorq	%r8, %r15
	.loc 1 714 2
	movq	%r11, %r13
	.loc 1 714 11
	xorq	%r15, %r13
	.loc 1 714 21
	movq	%r10, %r14
	.loc 1 714 30
	xorq	%r15, %r14
	.loc 1 714 40
	xorq	%r15, %rbx
	.loc 1 714 51
	notq	%r11
	.loc 1 714 61
	andq	%rbx, %r11
	.loc 1 714 72
	xorq	%r11, %r10
	.loc 1 714 82
	movq	%r12, %r15
	.loc 1 714 91
	xorq	%r14, %r15
	.loc 1 715 2
	movq	%r10, %r11
	.loc 1 715 11
	notq	%r11
	.loc 1 715 21
	andq	%r15, %r11
	.loc 1 715 31
	xorq	%r11, %r14
	.loc 1 715 41
	xorq	%r12, %r10
	.loc 1 715 51
	orq 	%r14, %r9
	.loc 1 715 61
	xorq	%rbp, %rcx
	.loc 1 715 71
	movq	%r9, %r15
	.loc 1 715 80
	notq	%r15
	.loc 1 715 90
	andq	%rcx, %r15
	.loc 1 716 2
	xorq	%r15, %rbp
	.loc 1 716 12
	xorq	%r13, %r8
	.loc 1 716 23
	movq	%r9, %rcx
	.loc 1 716 32
	notq	%rcx
	.loc 1 716 42
	andq	%r8, %rcx
	.loc 1 716 53
	xorq	%rcx, %r13
	.loc 1 716 63
	xorq	%r10, %r12
	.loc 1 716 73
	orq 	%r9, %r12
	.loc 1 716 83
	xorq	%r12, %r10
	.loc 1 717 2
	xorq	176(%rsp), %rdx
	.loc 1 717 15
	orq 	%r9, %rdx
	.loc 1 717 25
	xorq	176(%rsp), %rdx
	.loc 1 717 38
	movq	208(%rsp), %r12
	.loc 1 717 50
	xorq	8(%rsp), %r12
	.loc 1 717 62
	orq 	%r9, %r12
	.loc 1 717 72
	xorq	8(%rsp), %r12
	.loc 1 717 84
	movq	216(%rsp), %rcx
	.loc 1 718 2
	xorq	144(%rsp), %rcx
	.loc 1 718 15
	orq 	%r9, %rcx
	.loc 1 718 25
	xorq	144(%rsp), %rcx
	.loc 1 718 38
	movq	48(%rsp), %r15
	.loc 1 718 49
	xorq	152(%rsp), %r15
	.loc 1 718 62
	movq	%r9, %r14
	.loc 1 718 71
	notq	%r14
	.loc 1 718 81
	andq	%r15, %r14
	.loc 1 719 2
	xorq	152(%rsp), %r14
	.loc 1 719 15
	movq	24(%rsp), %r15
	.loc 1 719 26
	xorq	112(%rsp), %r15
	.loc 1 719 39
	movq	%r9, %r11
	.loc 1 719 48
	notq	%r11
	.loc 1 719 58
	andq	%r15, %r11
	.loc 1 719 68
	xorq	112(%rsp), %r11
	.loc 1 719 81
	movq	(%rsp), %r15
	.loc 1 720 2
	xorq	128(%rsp), %r15
	.loc 1 720 15
	orq 	%r9, %r15
	.loc 1 720 25
	xorq	128(%rsp), %r15
	.loc 1 720 38
	movq	104(%rsp), %rbx
	.loc 1 720 51
	xorq	56(%rsp), %rbx
	.loc 1 720 64
	movq	%r9, %r8
	.loc 1 720 74
	notq	%r8
	.loc 1 720 86
	andq	%rbx, %r8
	.loc 1 721 2
	xorq	56(%rsp), %r8
	.loc 1 721 15
	movq	%rbp, %rbx
	.loc 1 721 25
	xorq	%rdx, %rbx
	.loc 1 721 36
	andq	%r12, %rbx
	.loc 1 721 47
	movq	%r9, (%rsp)
	.loc 1 721 58
	movq	%rbp, %r9
	.loc 1 721 67
	xorq	%r12, %r9
	.loc 1 721 77
	movq	%r8, 8(%rsp)
	.loc 1 721 89
	movq	%r14, %r8
	.loc 1 722 2
	xorq	%r9, %r8
	.loc 1 722 13
	movq	%r12, 24(%rsp)
	.loc 1 722 24
	movq	%rbx, %r12
	.loc 1 722 34
	xorq	%r9, %r12
	.loc 1 722 44
	xorq	%rcx, %r9
	.loc 1 722 54
	orq 	%r9, %r14
	.loc 1 722 64
	xorq	%r14, %rbx
	.loc 1 722 75
	movq	%r13, %r14
	.loc 1 722 84
	xorq	%r12, %r14
	.loc 1 723 2
	notq	%r14
	.loc 1 723 12
	andq	%rbx, %r14
	.loc 1 723 23
	xorq	%r14, %r12
	.loc 1 723 33
	xorq	%r13, %rbx
	.loc 1 723 44
	orq 	%r12, %r10
	.loc 1 723 54
	xorq	%r8, %rbp
	.loc 1 723 65
	orq 	%r10, %rbp
	.loc 1 723 75
	xorq	%rbp, %r8
	.loc 1 723 86
	xorq	%rbx, %r13
	.loc 1 724 2
	movq	%r10, %rbp
	.loc 1 724 11
	notq	%rbp
	.loc 1 724 21
	andq	%r13, %rbp
	.loc 1 724 31
	xorq	%rbp, %rbx
	.loc 1 724 42
	xorq	%r11, %rdx
	.loc 1 724 52
	movq	%r10, %rbp
	.loc 1 724 61
	notq	%rbp
	.loc 1 724 71
	andq	%rdx, %rbp
	.loc 1 724 81
	xorq	%rbp, %r11
	.loc 1 724 91
	movq	%r15, %rdx
	.loc 1 725 2
	xorq	24(%rsp), %rdx
	.loc 1 725 14
	orq 	%r10, %rdx
	.loc 1 725 24
	xorq	%rdx, %r15
	.loc 1 725 34
	xorq	8(%rsp), %rcx
	.loc 1 725 46
	movq	%r10, %rdx
	.loc 1 725 55
	notq	%rdx
	.loc 1 725 65
	andq	%rcx, %rdx
	.loc 1 725 75
	xorq	8(%rsp), %rdx
	.loc 1 725 87
	movq	%r8, %rcx
	.loc 1 726 2
	xorq	%r11, %rcx
	.loc 1 726 12
	orq 	%r15, %rcx
	.loc 1 726 22
	xorq	%r11, %rcx
	.loc 1 726 32
	xorq	%r8, %r15
	.loc 1 726 43
	notq	%rcx
	.loc 1 726 53
	andq	%rbx, %rcx
	.loc 1 726 64
	xorq	%r15, %r8
	.loc 1 726 75
	notq	%r8
	.loc 1 726 87
	andq	%rcx, %r8
	.loc 1 727 2
	xorq	%r8, %r15
	.loc 1 727 13
	xorq	%rdx, %r11
	.loc 1 727 23
	notq	%r11
	.loc 1 727 33
	andq	%rcx, %r11
	.loc 1 727 43
	xorq	%r11, %rdx
	.loc 1 727 53
	notq	%rdx
	.loc 1 727 63
	andq	%r15, %rdx
	.loc 1 727 73
	movq	40(%rsp), %r9
	.loc 1 727 84
	orq 	%r9, %rdx
	.loc 1 728 2
	orq 	%r9, %rcx
	.loc 1 728 12
	movq	%r9, %rbx
	.loc 1 728 21
	notq	%rbx
	.loc 1 728 31
	andq	%r10, %rbx
	.loc 1 728 41
	movq	%rbx, 64(%rsi)
	.loc 1 728 66
	movq	%r9, %r10
	.loc 1 728 75
	notq	%r10
	.loc 1 728 85
	andq	(%rsp), %r10
	.loc 1 729 2
	movq	%r10, 96(%rsi)
	.loc 1 729 27
	movq	%r9, %r10
	.loc 1 729 36
	orq 	72(%rsp), %r10
	.loc 1 729 48
	movq	%r9, %rbx
	.loc 1 729 57
	notq	%rbx
	.loc 1 729 67
	andq	32(%rsp), %rbx
	.loc 1 730 2
	movq	%rbx, 160(%rsi)
	.loc 1 730 28
	notq	%r9
	.loc 1 730 38
	andq	16(%rsp), %r9
	.loc 1 730 50
	movq	%r9, 192(%rsi)
	.loc 1 730 76
	notq	%rdx
	.loc 1 731 2
	movq	%rdx, (%rsi)
	.loc 1 731 26
	notq	%rcx
	.loc 1 731 36
	movq	%rcx, 32(%rsi)
	.loc 1 731 61
	notq	%r10
	.loc 1 731 71
	movq	%r10, 128(%rsi)
	.loc 1 741 4
	addq	$8, %rdi
	.loc 1 742 4
	addq	$8, %rsi
	.loc 1 743 4
	incq	%rax
	.loc 1 739 2
Lgaussct_jasmin_bliss128_portable$1:
	.loc 1 739 9
	cmpq	$4, %rax
	.loc 1 739 2
	jb  	Lgaussct_jasmin_bliss128_portable$2
	.loc 1 744 3
	movq	1360(%rsp), %rbx
	.loc 1 744 3
	movq	1368(%rsp), %rbp
	.loc 1 744 3
	movq	1376(%rsp), %r12
	.loc 1 744 3
	movq	1384(%rsp), %r13
	.loc 1 744 3
	movq	1392(%rsp), %r14
	.loc 1 744 3
	movq	1400(%rsp), %r15
	.loc 1 744 3
	movq	1408(%rsp), %rsp
	ret
	.data
	.p2align	5
glob_data:
G$gaussct_jasmin_bliss128_ONES:
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.byte	255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255
	.section	".note.GNU-stack", "", %progbits
