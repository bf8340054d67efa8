#include "video_command.hpp"

#include "../common/files.hpp"

namespace walkthrough {
namespace {

std::string replaced(std::string text, const std::string& part, const std::string& by) {
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + by.size())) {
        text.replace(at, part.size(), by);
    }
    return text;
}

}  // namespace

std::string as_argument(const std::string& name, Shell shell) {
    // ffmpeg would take -x for an option, and take:1 for a protocol.
    const bool misleads =
        !fs::u8path(name).has_root_path() && (name.rfind('-', 0) == 0 || name.find(':') != std::string::npos);
    std::string text = misleads ? "./" + name : name;
    if (shell == Shell::posix) return "'" + replaced(text, "'", "'\\''") + "'";
    // PowerShell also ends a string at a curly quote.
    for (const std::string quote : {"'", "\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9A", "\xE2\x80\x9B"}) {
        text = replaced(text, quote, quote + quote);
    }
    return "'" + text + "'";
}

// Players need yuv420p, which needs even sides. They guess the colors of a video that does not name them.
std::string video_command(const std::string& folder, const std::string& video, const Options& options,
                          Shell shell) {
    const bool is_odd = options.size[0] % 2 + options.size[1] % 2 > 0;
    return "ffmpeg -framerate " + std::to_string(options.frames_per_second) + " -i " +
           as_argument(replaced(folder, "%", "%%") + "/frame-%06d.png", shell) + " -vf '" +
           (is_odd ? "pad=ceil(iw/2)*2:ceil(ih/2)*2," : "") +
           "scale=out_color_matrix=bt709' -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 "
           "-color_trc bt709 " +
           as_argument(video, shell);
}

}  // namespace walkthrough
