# Made by jasminc and stamped by `gaussct stamp`. Do not edit.
# stamp-format: 1
# compiler: Jasmin Compiler 2025.06.4
# source-sha256: 624b06262888c66a9f9bf9e04119574d96ffdd747c376afaf03f22bed59c4479
# assembly-sha256: 0d240ad74f476500abc52e1fc6ccab41bf867601bbdcc57b659bf7d978d0c513
	.att_syntax
	.text
	.p2align	5
	.global	control
	.type	control, %function
control:
	.file 1 "jasmin_division_twin.jazz"
	.loc 1 5 2
	andq	$65535, %rsi
	.loc 1 6 2
	imulq	$1290168, %rsi, %rax
	.loc 1 7 2
	shrq	$32, %rax
	ret
	.section	".note.GNU-stack", "", %progbits
