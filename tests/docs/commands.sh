#!/usr/bin/env bash
# Runs the manual's commands and whole programs as they are printed.
# shellcheck source=tests/consumer/common.sh
source "$(dirname "$0")/../consumer/common.sh"

# Uses a program with real input, and checks its picture.
use() { in_window "$root/tests/docs/use_program.sh" "$@"; }

# A checkout that has been built, and whose ./dev has nothing left to do.
built_checkout() {
    mkdir camkit
    ln -s "$root"/{cmake,include,src,LICENSE} camkit
    ln -s "$build" camkit/build
    ln -s "$(type -P true)" camkit/dev
}

every_block() {
    local name
    [[ $(cat "$root"/README.md "$root"/docs/*.md | grep -cE '^`{3}(cpp|sh|cmake)') == $(wc -l <"$blocks/names.txt") ]] || fail "a block was missed"
    while read -r name; do
        # The tutorial's steps are taken by their numbers.
        [[ $name == [2-6]_*.inc ]] || grep -rqwF --include='*.cpp' --include='*.sh' "$name" "$root/tests" || fail "no test runs $name"
    done <"$blocks/names.txt"
}

# Each link of the manual in folder $1 leads to a file, and to a heading in it.
# shellcheck disable=SC2016 # the backticks are Markdown's
check_links() {
    local page link file count=0
    for page in "$1"/*.md "$1"/docs/*.md; do
        while read -r link; do
            file=$(dirname "$page")/${link%#*}
            [[ $link != '#'* ]] || file=$page
            [[ -e $file ]] || fail "$page links to $link"
            if [[ $link == *'#'* ]]; then
                grep -qxF "${link#*#}" <(sed -n 's/^#\+ //p' "$file" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-') || fail "$page links to $link"
            fi
            count=$((count + 1))
        done < <(sed -E '/^`{3}/,/^`{3}/d' "$page" | grep -oP '\]\(\K[^)]+')
    done
    ((count > 100)) || fail "only $count links were found"
}

links() {
    check_links "$root"
    cmake --install "$build" --prefix "$PWD/prefix" --component docs >/dev/null
    check_links prefix/share/doc/camkit
}

# Doxygen knows the public names. Protected ones are the adapters' own business, and operators have none.
every_name() {
    local name missing=()
    need doxygen
    mkdir build
    ln -s "$root/include" .
    doxygen "$root/Doxyfile"
    grep -oP '<(member (?![^>]*protection=)|compound kind="(class|struct)")[^>]*>\s*(<type>.*\s*)?<name>(\w+::)*\K\w+(?=<)' -z build/reference/names.xml |
        tr '\0' '\n' | sort -u >names
    (($(wc -l <names) > 300)) || fail "only $(wc -l <names) names were found"
    # shellcheck disable=SC2016 # the backticks are Markdown's
    grep -oP '`[^`]+`' "$root/docs/api.md" >listed
    while read -r name; do grep -qw "$name" listed || missing+=("$name"); done <names
    ((${#missing[@]} == 0)) || fail "docs/api.md lacks ${missing[*]}"
}

course() {
    need glad
    built_checkout
    (cd camkit && run_block get_the_header.sh)
    cp camkit/camkit.hpp .
    cp "$blocks/get_the_header.inc" camkit.cpp
    cp "$blocks/with_glad.inc" main.cpp
    run_block with_glad.sh
    use square_resized bash -e "$blocks/with_glad_2.sh"

    sed -e "/^    while (!glfwWindowShouldClose/e cat '$blocks/the_next_steps.inc'" \
        -e "/input.drive/e cat '$blocks/the_next_steps_2.inc'" "$blocks/with_glad.inc" >main.cpp
    use next_steps bash -e "$blocks/with_glad_2.sh"
}

# The README's program, changed as the lesson says.
lesson() {
    built_checkout && cd camkit
    sed -e "/^int main/e cat '$blocks/a_controller_in_15_lines.inc'" -e '/camkit::Navigator\|camkit::GlfwInput/d' \
        -e "/input.drive/{r $blocks/a_controller_in_15_lines_2.inc" -e 'd}' "$blocks/a_whole_program.inc" >main.cpp
    run_block a_whole_program.sh
    use lesson ./main
}

archive() {
    built_checkout && cd camkit
    rm build && mkdir build && cp "$build/CPackConfig.cmake" build # so that the archive is not left in the real one
    run_block an_install_3.sh
    tar -xf build/camkit-*.tar.gz --strip-components=1 --one-top-level=unpacked
    [[ -f unpacked/lib/cmake/camkit/camkit-config.cmake ]] || fail "the archive has no CMake package"
    check_links unpacked/share/doc/camkit
}

readme_program() {
    built_checkout && cd camkit
    cp "$blocks/a_whole_program.inc" main.cpp
    run_block a_whole_program.sh
    use square ./main
}

glut() {
    pkg-config --exists glut || skip "freeglut is not installed"
    c++ -std=c++17 -x c++ "$blocks/any_other_window_system.inc" -I"$root/include" -L"$build/src" -lcamkit -lglut -lGL -o glut
    use square_and_keys ./glut
}

readme_commands() {
    copy_checkout && cd camkit
    env -u DISPLAY -u WAYLAND_DISPLAY -u CAMKIT_BUILD_DIR bash -e "$blocks/camkit.sh"
    [[ -s build/walkthrough.png ]] || fail "./dev run drew nothing"
    local sample
    for sample in first_person editor any_axis gimbal_lock; do
        rm -f "build/bin/$sample"
        env -u DISPLAY -u WAYLAND_DISPLAY ./dev run "$sample"
        [[ -s build/$sample.png ]] || fail "./dev run $sample drew nothing"
    done
    ./dev run path_tracer --help | grep -- --aperture
    use floor ./dev run minimal
}

building() {
    copy_checkout && cd camkit
    use closed bash -e "$blocks/building.sh"
}

one_header() {
    built_checkout
    (cd camkit && run_block one_header.sh)
    cp camkit/camkit.hpp .
    cp "$blocks/one_header.inc" camkit.cpp
    { tail -n 1 camkit.cpp && grep -v '<camera/' "$blocks/a_whole_program.inc"; } >main.cpp
    run_block one_header_2.sh
    use square ./a.out
    cp "$root/samples/minimal.cpp" main.cpp
    run_block one_header_2.sh
    use floor ./a.out
}

subproject() {
    ln -s "$root" camkit
    cp "$blocks/a_whole_program.inc" main.cpp
    printf 'cmake_minimum_required(VERSION 3.21)\nproject(app CXX)\nlink_libraries(GL)\nadd_executable(app main.cpp)\n' |
        cat - "$blocks/cmake.cmake" >CMakeLists.txt
    cmake -B out && cmake --build out
    use square out/app
}

install_at_home() {
    built_checkout
    export HOME=$PWD/home
    (cd camkit && run_block an_install.sh)
}

installed() {
    install_at_home
    cp "$blocks/a_whole_program.inc" main.cpp
    run_block an_install_2.sh
    use square ./a.out
    cp "$root/samples/minimal.cpp" main.cpp
    run_block an_install_2.sh
    use floor ./a.out
}

follow_the_tutorial() {
    local step block marker
    mkdir project && cd project
    cp "$blocks/1_an_empty_window.cmake" CMakeLists.txt
    cp "$blocks/1_an_empty_window.inc" main.cpp
    for step in 1 2 3 4 5 6; do
        while read -r block; do
            marker=$(sed -n '1s,^// Above ,,p' "$blocks/$block")
            [[ -n $marker ]] || fail "$block does not say where it goes"
            sed -i "\,^ *// $marker\$,e cat '$blocks/$block'" main.cpp
        done < <(((step == 1)) || grep "^${step}_.*inc" "$blocks/names.txt")
        use "step_$step" bash -e "$blocks/1_an_empty_window.sh"
    done
    use step_6_again bash -e "$blocks/1_an_empty_window.sh"
}

tutorial_installed() {
    install_at_home
    export CMAKE_PREFIX_PATH=~/.local CAMKIT_URL=""
    follow_the_tutorial
}

tutorial_from_git() {
    copy_checkout
    commit_as_repository camkit main
    export CAMKIT_URL=file://$PWD/camkit
    follow_the_tutorial
    [[ -d build/_deps/camkit-src ]] || fail "an installed camkit was used"
}

# An unpacked ZIP file is a folder that is not a git repository.
tutorial_from_folder() {
    copy_checkout
    export CAMKIT_URL=$PWD/camkit
    follow_the_tutorial
    grep -qF "camkit_SOURCE_DIR:STATIC=$CAMKIT_URL" build/CMakeCache.txt || fail "another camkit was used"
}

walkthrough() {
    local line video
    need ffmpeg ffprobe
    export PATH=$build/bin:$PATH
    printf 'v 0 0 0\nv 9 0 0\nv 0 9 3\nf 1 2 3\n' >room.obj
    printf '0 0 1 0 0 0 0 1\n1 5 1 0 0 0 0 1\n' >groundtruth.txt
    use keys walkthrough room.obj
    while read -r line; do
        if [[ $line == *--screenshot* || $line == *--frames* ]]; then
            in_window bash -c "$line" >messages 2>&1 </dev/null
        else
            use closed bash -c "$line" </dev/null
        fi
    done <"$blocks/the_walkthrough.sh"
    [[ -s before.png && -s tour.camkit ]] || fail "a file is missing"
    make_video() { bash -c "$(sed -n 's/^to make a video: //p' messages)" </dev/null; }
    make_video
    video=$(ffprobe -v error -show_entries stream=width,height,r_frame_rate,nb_frames -of csv=p=0 out/flight.mp4)
    [[ $video == "1280,720,24/1,$(find out -name '*.png' | wc -l)" ]] || fail "the video is $video"
    # shellcheck disable=SC2016 # it must not be expanded
    for line in take:1 -x '$a 100%'; do
        in_window walkthrough --play groundtruth.txt --size 33 33 --fps 2 --frames="$line" >messages 2>&1
        make_video
        [[ $(ffprobe -v error -show_entries stream=color_space -of csv=p=0 "./$line/flight.mp4") == bt709 ]] || fail "$line is not tagged"
    done
}

"$@"
