#!/usr/bin/env bash
# usage: cull.sh linux|windows [COMMIT]
# Times culling with the single header at -O2; for Windows with MinGW, under Wine. A commit joins the comparison.
# shellcheck source=tests/consumer/common.sh
source "$(dirname "$0")/../consumer/common.sh"

library_source
mkdir headers
cp -r "$(pkg-config --variable=includedir glm)"/{glm,cglm} headers
build_it=(-std=c++17 -O2 -I. -isystem headers "$root/tests/bench/cull_bench.cpp" library.cpp -o bench.exe)
if [[ -n ${2:-} ]]; then
    mkdir earlier
    git -C "$root" archive "$2" | tar -x -C earlier
    cmake -DOUT=earlier.hpp -P earlier/cmake/amalgamate.cmake
    printf '#define camkit earlier\n#define CAMKIT_IMPLEMENTATION\n#include "earlier.hpp"\n' >earlier.cpp
    build_it+=('-DEARLIER="earlier.hpp"' earlier.cpp)
fi
if [[ ${1:-} == windows ]]; then
    x86_64-w64-mingw32-g++-posix "${build_it[@]}" -static
    export WINEPREFIX=$PWD/wine WINEDLLOVERRIDES="mscoree,mshtml=" WINEDEBUG=-all
    wine bench.exe
    wineserver -k
else
    c++ "${build_it[@]}"
    ./bench.exe
fi
