# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: d07c05a52d5aaf0d267eff1e36c046b81965698bb26244dab6150fdd1edcb713
# assembly-sha256: 02e6187652bc3d2ddcb19f5e932eb7d6d8111255935876e82bf9c878040bb358
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_index.jazz"
	.loc 1 4 2
	andq	$15, %rsi
	.loc 1 5 2
	movq	(%rdi,%rsi,8), %rax
	ret
	.section	".note.GNU-stack", "", %progbits
