#!/usr/bin/env bash
# Other standard libraries, systems and processors, as far as a Linux machine can stand in for them.
# shellcheck source=tests/consumer/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/consumer/local_sources.sh
source "$root/tests/consumer/local_sources.sh"
strict=(-std=c++17 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

# A cross compiler must see nothing else of this system's headers.
copy_headers() {
    mkdir headers
    cp -r "$(pkg-config --variable=includedir glm)"/{glm,doctest} "$(pkg-config --variable=includedir glfw3)/GLFW" headers
    from_copied_headers=(-DCAMKIT_BUILD_SAMPLES=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON)
    local name
    for name in glm glfw3 doctest; do from_copied_headers+=("-DCMAKE_DISABLE_FIND_PACKAGE_$name=ON"); done
    for name in GLM DOCTEST; do from_copied_headers+=("-DFETCHCONTENT_SOURCE_DIR_$name=$PWD/headers"); done
}

libcxx() {
    need clang++
    cmake -S "$root" -B out -DCAMKIT_BUILD_SAMPLES=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_CXX_COMPILER=clang++ \
        -DCMAKE_CXX_FLAGS=-stdlib=libc++
    cmake --build out --target core_tests camkit_glfw
    out/tests/bin/core_tests
}

# Compiled, not run. Without the two macros, zig would let through what macOS 13.3 lacks.
macos() {
    local target annotations=_LIBCPP_HAS_VENDOR_AVAILABILITY_ANNOTATIONS
    install_from_conda_forge zig zig=0.15.2
    copy_headers
    library_source
    compile() {
        ZIG_GLOBAL_CACHE_DIR=$PWD/cache "$prefix/bin/zig" c++ -target "$1" -U$annotations -D$annotations=1 "${strict[@]}" \
            -Wno-nullability-completeness -isystem headers -I"$root/include" -DCAMKIT_WITH_GLFW -c "$2" -o object.o
    }
    for target in aarch64-macos.13.3 x86_64-macos.13.3; do
        compile "$target" library.cpp
        compile "$target" "$root/tests/consumer/probe.cpp"
    done
    if compile aarch64-macos.12.0 library.cpp 2>/dev/null; then fail "the check of what macOS has is not working"; fi
}

arm64() {
    need aarch64-linux-gnu-g++ qemu-aarch64
    copy_headers
    cmake -S "$root" -B out "${from_copied_headers[@]}" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_CXX_FLAGS=-Wno-psabi -DCMAKE_EXE_LINKER_FLAGS=-static
    cmake --build out --target core_tests
    qemu-aarch64 out/tests/bin/core_tests

    # ARM64EC's macros, on a compiler that has no <immintrin.h> either.
    printf '#include <glm/glm.hpp>\n#include <arm_neon.h>\n#undef __aarch64__\n#define _M_X64\n#define _M_ARM64EC\n#include "%s"\n%s\n' \
        "$root/src/query/lanes.hpp" 'static_assert(camkit::detail::BaseLanes::width == 4);' |
        aarch64-linux-gnu-g++ -std=c++17 -isystem headers -I"$root/include" -fsyntax-only -x c++ -
}

# Compiled and linked after windows.h, but not run.
windows_32() {
    local compiler=i686-w64-mingw32-g++-posix
    need "$compiler"
    copy_headers
    library_source
    local flags=("${strict[@]}" -isystem headers -include windows.h)
    "$compiler" "${flags[@]}" -I"$root/include" "$root/tests/consumer/probe.cpp" library.cpp -o probe.exe
    "$compiler" "${flags[@]}" -DCAMKIT_WITH_GLFW -c library.cpp

    # MSVC's windows.h defines min and max. MinGW's C++ headers turn them off and cannot bear them, so here they are
    # defined after those and GLM's have been read.
    {
        grep -h '^#include <\([a-z_]*\|glm/.*\)>' camkit.hpp | sort -u
        printf '#define %s(a, b) ((a) %s (b) ? (a) : (b))\n' min '<' max '>'
    } >min_max.hpp
    flags+=(-include min_max.hpp -fsyntax-only -DCAMKIT_WITH_GLFW -DCAMKIT_WITH_LEARNOPENGL)
    "$compiler" "${flags[@]}" library.cpp
    echo 'int least = std::min(1, 2);' >>library.cpp
    if "$compiler" "${flags[@]}" library.cpp 2>/dev/null; then fail "the check for a bare min( is not working"; fi
}

configure_for_wine() {
    local tools=x86_64-w64-mingw32
    need $tools-g++-posix wine xdotool
    use_local_sources
    export WINEPREFIX=$PWD/wine WINEDLLOVERRIDES="mscoree,mshtml=" WINEDEBUG=-all
    cmake -S "$root" -B out "${from_local_sources[@]}" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        -DCMAKE_CXX_COMPILER=$tools-g++-posix -DCMAKE_C_COMPILER=$tools-gcc-posix -DCMAKE_RC_COMPILER=$tools-windres "$@"
}

# Wine's server belongs to one display, so it is stopped before that goes.
in_wine_window() {
    # shellcheck disable=SC2016 # the inner shell expands it
    in_window bash -c 'wineboot -i; "$@"; status=$?; wineserver -k; wineserver -w; exit $status' bash "$@"
}

wine_static() {
    need compare
    configure_for_wine -DCMAKE_EXE_LINKER_FLAGS=-static
    cmake --build out --target core_tests walkthrough editor
    in_wine_window wine out/bin/core_tests.exe
    in_wine_window "$root/tests/consumer/use_sample.sh" walkthrough wine out/bin/walkthrough.exe
    in_wine_window "$root/tests/consumer/use_sample.sh" editor wine out/bin/editor.exe

    # The texture's name is in Latin-1, which Windows cannot turn into a path. The model must open without it.
    printf 'newmtl wall\nmap_Kd t\xfcr.png\n' >дом-家.mtl
    printf 'mtllib дом-家.mtl\nusemtl wall\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >дом-家.obj
    LC_ALL=C.UTF-8 in_wine_window wine out/bin/walkthrough.exe дом-家.obj --size 64 64 --screenshot 写真.png
    [[ -s 写真.png ]] || fail "names that are not ASCII do not work"

    # Windows tells a program that its console closes by starting CtrlRoutine in a new thread of it.
    x86_64-w64-mingw32-g++-posix -static -o close_console.exe -x c++ - <<'END'
#include <windows.h>
int main() {
    char command[] = "out/bin/walkthrough.exe --size 64 64 --record closed.tum";
    STARTUPINFOA start{sizeof start};
    PROCESS_INFORMATION child;
    if (!CreateProcessA(nullptr, command, nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &child)) return 1;
    while (GetFileAttributesA("closed.tum") == INVALID_FILE_ATTRIBUTES && WaitForSingleObject(child.hProcess, 50) != 0) {}
    Sleep(1500);
    CopyFileA("closed.tum", "before.tum", FALSE);
    const auto routine = (LPTHREAD_START_ROUTINE)GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    CreateRemoteThread(child.hProcess, nullptr, 0, routine, (void*)CTRL_CLOSE_EVENT, 0, nullptr);
    return WaitForSingleObject(child.hProcess, 20000);
}
END
    in_wine_window wine close_console.exe
    (($(wc -l <closed.tum) > $(wc -l <before.tum))) || fail "closing the console lost the end of the recording"

    # Windows clamps a window to the screen, which is 900 high here.
    in_wine_window wine out/bin/walkthrough.exe --size 2400 1080 --screenshot large.png
    [[ $(identify -format '%wx%h' large.png) == 2400x1080 ]] || fail "the picture has not got the size that was asked for"

    in_wine_window wine out/bin/walkthrough.exe --no-panel --screenshot wine.png
    in_window "$build/bin/walkthrough" --no-panel --screenshot native.png
    cp wine.png "$build/wine.png"
    local different
    different=$(compare -metric AE -fuzz 5% wine.png native.png null: 2>&1) || true
    ((different < 1000)) || fail "$different pixels differ from the picture drawn here"
}

# The tests must find camkit's DLL, and the adapter must read the same GLFW as its program.
wine_shared() {
    configure_for_wine -DBUILD_SHARED_LIBS=ON
    cmake --build out --target core_tests editor
    [[ -f out/bin/libcamkit.dll ]] || fail "there is no DLL"
    for library in libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll; do
        cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library)" out/bin
    done
    in_wine_window ctest --test-dir out -R '^core/all$' --output-on-failure --no-tests=error
    in_wine_window "$root/tests/consumer/use_sample.sh" editor wine out/bin/editor.exe
}

browser() {
    need chromium npm node
    install_from_conda_forge emscripten emscripten=4.0.9
    copy_headers
    copy_checkout
    # In place of the GLM that it would fetch.
    mkdir camkit/build-web
    printf 'FETCHCONTENT_SOURCE_DIR_GLM:PATH=%s\nCMAKE_COMPILE_WARNING_AS_ERROR:BOOL=ON\n' "$PWD/headers" >camkit/build-web/CMakeCache.txt
    (cd camkit && micromamba run -p "$prefix" bash -e "$blocks/in_a_browser.sh")
    npm install --silent --no-save --prefix . playwright-core
    NODE_PATH=$PWD/node_modules node "$root/tests/consumer/browser_test.js" "$(command -v chromium)" "$PWD/camkit/build-web/bin/minimal.html" "$build/browser.png"
}

workflow() {
    install_from_conda_forge actionlint actionlint
    "$prefix/bin/actionlint" "$root"/.github/workflows/*.yml
}

"$@"
