# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 307457d9d57dfaad14dfd8441bc8503292360c662b4bb0f3aa416da192031812
# assembly-sha256: 9f4ad43fa5e020e2845e3b7e28ea610ba59941667bc0b617c3163933164405c9
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_bounds_twin.jazz"
	.loc 1 4 2
	incq	%rdx
	.loc 1 5 2
	andq	$15, %rdx
	.loc 1 6 2
	movq	(%rdi,%rdx,8), %rax
	.loc 1 7 2
	xorq	%rsi, %rax
	ret
	.section	".note.GNU-stack", "", %progbits
