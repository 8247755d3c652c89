# From count_instructions.c's lines to one number a line: the load with its first frame, then each frame.
$1 != "instructions" { print > "/dev/stderr"; next }
++line == 1 { load = $2; next }
{ printf "%.0f\n", line == 2 ? load + $2 : $2 }
