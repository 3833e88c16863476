# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: b3cc5044de61a27199704282bf39f9ed27ab846bed26d64db8770344ae024a1d
# assembly-sha256: 487704a4d2de2941d79ea6df7f1b862e5900b9f0fda9710c0172609bfccc1aba
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_barrier.jazz"
	.loc 1 5 2
	andq	$15, %rdx
	.loc 1 6 2
	movq	(%rdi,%rdx,8), %rax
	.loc 1 7 2
	xorq	%rsi, %rax
	ret
	.section	".note.GNU-stack", "", %progbits
