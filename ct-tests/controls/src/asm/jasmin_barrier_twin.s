# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: fe3be1d6be4845ae7d6d024903cd5d3d4b5a825f733190dc757bfcf7b9236f92
# assembly-sha256: 16570a4524c494ddbbf43d950790d085da907fbe5405cf3bc1d241ca91ef5dc9
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_barrier_twin.jazz"
	.loc 1 5 2
	lfence
	.loc 1 5 2
	movq	$0, %rax
	.loc 1 6 2
	andq	$15, %rdx
	.loc 1 7 2
	movq	(%rdi,%rdx,8), %rax
	.loc 1 8 2
	xorq	%rsi, %rax
	ret
	.section	".note.GNU-stack", "", %progbits
