# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 8d9733d67a5e44162f39eabe02a6e4cb098a28ec46365c6a269569b1e07313b6
# assembly-sha256: 9f870bd7e9014852212cfd6037196fcadbde02067dd49202b37f35346e460541
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_bounds.jazz"
	.loc 1 4 2
	andq	$15, %rdx
	.loc 1 5 2
	incq	%rdx
	.loc 1 6 2
	movq	(%rdi,%rdx,8), %rax
	.loc 1 7 2
	xorq	%rsi, %rax
	ret
	.section	".note.GNU-stack", "", %progbits
