# shellcheck shell=bash
# Local copies of what CMake would fetch, from Debian 13's source packages. Source it after common.sh.

download_sources() (
    local mirror package
    mkdir -p "$1"/apt/lists/partial && cd "$1" || exit
    # shellcheck disable=SC2016 # apt expands this
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >apt/sources.list
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt")
    "${apt[@]}" update || exit
    for package in glfw3 glm imgui libstb cli11 doctest assimp pugixml zlib; do
        "${apt[@]}" source --tar-only "$package" || true # Debian's own files do not matter, only the original
        mkdir -p "$package" && tar -xf "$package"_*.orig.tar.?z -C "$package" --strip-components=1 || exit
    done

    mkdir -p tinygltf && cp -r /usr/include/{tiny_gltf.h,nlohmann} tinygltf || exit  # headers are all of its sources

    # Debian takes the libraries that assimp bundles out of its sources.
    cd assimp/contrib && mkdir -p stb rapidjson/include utf8cpp ../../zlib/win32 && touch ../../zlib/win32/zlib1.rc || exit
    cp -r ../../pugixml ../../zlib . && cp -r zlib/contrib/minizip unzip && cp ../../libstb/stb_image.h stb &&
        cp -r /usr/include/rapidjson rapidjson/include && cp -r /usr/include/utf8cpp utf8cpp/source &&
        sed -i 's,^// \(#define PUGIXML_HEADER_ONLY\),\1,' pugixml/src/pugiconfig.hpp && touch "$1/complete"
)

# Sets `sources` to their folder, and `from_local_sources` to the CMake arguments that use nothing installed.
use_local_sources() {
    local pair
    # shellcheck disable=SC2154 # common.sh sets it
    sources=$build/local-sources
    need apt-get
    mkdir -p "$sources"
    exec 8>"$sources/lock" && flock 8
    [[ -f $sources/complete ]] || download_sources "$sources" || fail "Debian's source packages could not be downloaded and unpacked"
    exec 8>&-
    from_local_sources=(-DFETCHCONTENT_FULLY_DISCONNECTED=ON -DPKG_CONFIG_EXECUTABLE=/bin/false)
    for pair in GLFW:glfw3 GLM:glm IMGUI:imgui STB:libstb CLI11:cli11 DOCTEST:doctest ASSIMP:assimp TINYGLTF:tinygltf; do
        from_local_sources+=("-DFETCHCONTENT_SOURCE_DIR_${pair%:*}=$sources/${pair#*:}")
    done
    for pair in glfw3 glm imgui CLI11 doctest assimp; do
        from_local_sources+=("-DCMAKE_DISABLE_FIND_PACKAGE_$pair=ON")
    done
}
