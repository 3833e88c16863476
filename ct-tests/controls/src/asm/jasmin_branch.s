# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 6effb1d996ba8791507a99e68a4c564da0a0916f7e497156ba68082a3895ef2f
# assembly-sha256: 781ad6c1dce0540dff10d94446212848180bfe84a9eff9e5db991c7ed4576b89
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_branch.jazz"
	.loc 1 4 2
	movq	(%rdi), %rax
	.loc 1 5 2
	andq	$1, %rsi
	.loc 1 6 2
	cmpq	$0, %rsi
	.loc 1 6 2
	je  	Lcontrol$1
	.loc 1 6 21
	movq	8(%rdi), %rax
	.loc 1 6 2
Lcontrol$1:
	ret
	.section	".note.GNU-stack", "", %progbits
