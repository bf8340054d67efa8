// If you came to learn about cameras, skip this folder: it only loads models. It is closed, and gains no
// format or feature, since the walkthrough is a sample of a camera library.
//
// This file chooses a reader, and turns whatever goes wrong in it into a message.
#include "model.hpp"

#include "../../common/files.hpp"
#include "../flight_files.hpp"

#include <csignal>
#include <cstdio>

namespace walkthrough {
namespace {

// The libraries that read models crash on some files. While this lives, that ends the program with a message.
class CrashGuard {
public:
    explicit CrashGuard(const std::string& path) {
        last_words = "walkthrough: cannot open " + path +
                     ": the library that reads this format crashed; export the model as glTF or OBJ\n";
        for (const int signal : signals) std::signal(signal, give_up);
    }
    ~CrashGuard() {
        for (const int signal : signals) std::signal(signal, SIG_DFL);
    }
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;

private:
    static constexpr int signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
    static inline std::string last_words;

    static void give_up(int /*signal*/) {
        std::fputs(last_words.c_str(), stderr);  // stderr has no buffer, and no other thread is running
        std::_Exit(1);
    }
};

Model read_model(const std::string& path, const std::optional<Up>& asked_up) {
    const CrashGuard guard(path);
    const std::string extension = extension_of(path);
    if (extension == ".gz" || extension == ".zip" || extension == ".xz" || extension == ".7z" ||
        extension == ".bz2") {
        throw std::runtime_error(
            "the file is compressed; unpack the file, and open the model that is inside");
    }
    if (extension == ".step" || extension == ".stp" || extension == ".iges" || extension == ".igs") {
        throw std::runtime_error(
            "STEP and IGES files are not supported; export a mesh from your CAD program, as STL, OBJ "
            "or glTF");
    }
    if (is_colmap_points(path)) {
        throw std::runtime_error("COLMAP point lists are not supported; export the model from COLMAP as PLY");
    }
    for (const char* cloud : {".pcd", ".las", ".laz", ".pts", ".ptx", ".xyz", ".e57"}) {
        if (extension != cloud) continue;
        throw std::runtime_error(
            "this point cloud format is not supported; convert the file to PLY, for example with "
            "CloudCompare");
    }
    if (extension == ".gltf" || extension == ".glb" || extension == ".vrm") {
        if (auto model = read_gltf(path)) return std::move(*model);
    }
    return read_with_assimp(path, asked_up);
}

}  // namespace

bool is_colmap_points(const std::string& path) {
    return samples::lower_case(fs::u8path(path).stem().string()) == "points3d" &&
           (extension_of(path) == ".txt" || extension_of(path) == ".bin");
}

Scene load_model(const std::string& path, std::optional<Up>& up) {
    try {
        Model model = read_model(path, up);
        if (!up) up = model.up;
        return assemble(std::move(model));
    } catch (const std::bad_alloc&) {
        throw std::runtime_error(
            "cannot open " + path +
            ": there is not enough memory; export a part of the model, or use fewer triangles");
    } catch (const std::exception& error) {
        throw std::runtime_error("cannot open " + path + ": " + error.what());
    }
}

}  // namespace walkthrough
