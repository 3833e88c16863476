# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: c0c3bf7ad48fe87490eaae8c83d4acf14f6a130d7bbc0c87ab58a5e1d9c84d0d
# assembly-sha256: b155ae301c9a369ebccd1ebad0ac65150ffdfe3675e11138ad7ec381d6006e40
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_index_twin.jazz"
	.loc 1 5 2
	movq	$0, %rax
	.loc 1 6 2
	andq	$15, %rsi
	.loc 1 8 4
	movq	(%rdi), %rcx
	.loc 1 9 4
	cmpq	$0, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	8(%rdi), %rcx
	.loc 1 9 4
	cmpq	$1, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	16(%rdi), %rcx
	.loc 1 9 4
	cmpq	$2, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	24(%rdi), %rcx
	.loc 1 9 4
	cmpq	$3, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	32(%rdi), %rcx
	.loc 1 9 4
	cmpq	$4, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	40(%rdi), %rcx
	.loc 1 9 4
	cmpq	$5, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	48(%rdi), %rcx
	.loc 1 9 4
	cmpq	$6, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	56(%rdi), %rcx
	.loc 1 9 4
	cmpq	$7, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	64(%rdi), %rcx
	.loc 1 9 4
	cmpq	$8, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	72(%rdi), %rcx
	.loc 1 9 4
	cmpq	$9, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	80(%rdi), %rcx
	.loc 1 9 4
	cmpq	$10, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	88(%rdi), %rcx
	.loc 1 9 4
	cmpq	$11, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	96(%rdi), %rcx
	.loc 1 9 4
	cmpq	$12, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	104(%rdi), %rcx
	.loc 1 9 4
	cmpq	$13, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	112(%rdi), %rcx
	.loc 1 9 4
	cmpq	$14, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	.loc 1 8 4
	movq	120(%rdi), %rcx
	.loc 1 9 4
	cmpq	$15, %rsi
	.loc 1 9 4
	cmove	%rcx, %rax
	ret
	.section	".note.GNU-stack", "", %progbits
