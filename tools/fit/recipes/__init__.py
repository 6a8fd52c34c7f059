"""One module for each file of ascmath/kernels/fitted, with a function `recipe(out)`."""
