"""What all compiled code shares, the pixel kernels too: the compiler, vectors and threads."""
