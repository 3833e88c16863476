# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: cbd14702cf230cff650df2fdd5c2bf37e7b33cc1e6f6043b48194a33590779c9
# assembly-sha256: b87a8d413349fb79cd4485241bc50adec6be9681689a34263262adaf2d055bde
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_division.jazz"
	.loc 1 2 0
	movq	%rsi, %rax
	.loc 1 4 2
	movq	$3329, %rcx
	.loc 1 5 2
	andq	$65535, %rax
	.loc 1 6 2
	xorl	%edx, %edx
	.loc 1 6 2
	divq	%rcx
	ret
	.section	".note.GNU-stack", "", %progbits
