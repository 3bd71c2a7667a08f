#!/bin/sh
# Deaddrop, with the libraries that it was built for, so that it runs on any Linux with this processor.
exec "${0%/*}/ld.so" --library-path "${0%/*}" "${0%/*}/deaddrop.bin" "$@"
