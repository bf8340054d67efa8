#!/usr/bin/env bash
# usage: tests/fuzz/run.sh [SECONDS]   Fuzzes the readers. The corpus and any crash stay in build/fuzz.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$root/build/fuzz/corpus"
cd "$root/build/fuzz"

printf '# timestamp tx ty tz qx qy qz qw\n1.5 0 1e6 -2 0 0 0 1\n2,1,1,1,0.5,0.5,-0.5,0.5\r\n3 0 0 0 0 1 0 0\n' >corpus/tum
clang++ -std=c++17 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I"$root/include" \
    "$root/tests/fuzz/readers_fuzz.cpp" "$root"/src/{camera,rotation,path,io}/*.cpp -o readers_fuzz
./readers_fuzz -max_total_time="${1:-300}" -max_len=2048 -verbosity=0 -print_final_stats=1 corpus "$root/tests/io/saved"
