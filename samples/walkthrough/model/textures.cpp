#include "textures.hpp"

#include "../../common/files.hpp"

#include <algorithm>
#include <charconv>

namespace walkthrough {
namespace {

// What two spellings of one name share: %20 is a space, and letter case and spaces at the ends do not count.
std::string loosely(const std::string& name) {
    std::string plain;
    for (std::size_t i = 0; i < name.size(); ++i) {
        unsigned char byte = 0;
        const bool is_escape = name[i] == '%' && i + 2 < name.size() &&
                               std::from_chars(&name[i + 1], &name[i + 3], byte, 16).ptr == &name[i + 3];
        plain += is_escape ? static_cast<char>(byte) : name[i];
        i += is_escape ? 2 : 0;
    }
    plain.erase(plain.find_last_not_of(" \t") + 1);
    return samples::lower_case(plain.erase(0, plain.find_first_not_of(" \t")));
}

fs::path entry_like(const fs::path& folder, const fs::path& name) {
    std::error_code none;
    if (fs::exists(folder / name, none)) return folder / name;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", none)) {
        if (loosely(entry.path().filename().string()) == loosely(name.string())) return entry.path();
    }
    return folder / name;
}

// A name may be a whole path on its maker's computer, so its first folders are dropped until the rest is
// found.
std::optional<fs::path> find_texture(const fs::path& folder, std::string name) try {
    std::replace(name.begin(), name.end(), '\\', '/');
    const fs::path path = fs::u8path(name);
    for (auto first = path.begin(); first != path.end(); ++first) {
        fs::path found = folder;
        for (auto part = first; part != path.end(); ++part) found = entry_like(found, *part);
        if (std::error_code none; fs::is_regular_file(found, none)) return found;
    }
    return std::nullopt;
} catch (const std::system_error&) {  // on Windows, for a name that is not UTF-8
    return std::nullopt;
}

}  // namespace

int Textures::from_file(const std::string& name, const glm::ivec2& wrap) {
    return add(name, wrap, [&]() -> std::optional<samples::Image> {
        const auto file = find_texture(folder_, name);
        if (!file) return std::nullopt;
        return samples::decode_image(samples::read_file(model_.texture_files.emplace_back(file->string())));
    });
}

int Textures::add(const std::string& name, const glm::ivec2& wrap, const Decode& decode) {
    const auto [entry, is_new] = known_.try_emplace({name, wrap.x, wrap.y}, -1);
    if (!is_new) return entry->second;
    if (auto image = decode()) {
        entry->second = static_cast<int>(model_.textures.size());
        model_.textures.push_back({std::move(*image), wrap});
    } else {
        warn("the texture " + name.substr(0, 200) + " is missing, or is not a PNG, JPEG, TGA or BMP image");
    }
    return entry->second;
}

}  // namespace walkthrough
