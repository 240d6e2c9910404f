/* An empty linker script. Builds name this library by habit; a call into it fails to link. */
