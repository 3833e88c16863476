# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: b81bfed935e5fa94e2440ace875eefc751928bc7f1ad682e876e7d8bbe380111
# assembly-sha256: 0159cb7a12b49a3a81b464513131bd98c5b77077e4ac1c511efcd69e0d735cc2
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_branch_twin.jazz"
	.loc 1 4 2
	movq	(%rdi), %rax
	.loc 1 4 2
	movq	8(%rdi), %rcx
	.loc 1 5 2
	andq	$1, %rsi
	.loc 1 6 2
	cmpq	$0, %rsi
	.loc 1 6 2
	cmovne	%rcx, %rax
	ret
	.section	".note.GNU-stack", "", %progbits
