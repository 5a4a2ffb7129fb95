#include "base/output_paths.h"

#include "base/diagnostic.h"
#include "base/spelling.h"

#include <algorithm>
#include <map>
#include <system_error>

namespace carina {
namespace {

namespace fs = std::filesystem;

constexpr int kMostLinks = 40;
constexpr size_t kLongestNameBytes = 255;

[[noreturn]] void failToWrite(const fs::path& path, std::errc cause) {
    fail("cannot-write", phrase("Cannot write {0}: {1}.", path.string(), std::make_error_code(cause).message()));
}

void checkPlace(const fs::path& path, const fs::path& place) {
    if (std::ranges::any_of(place, [](const fs::path& part) { return part.native().size() > kLongestNameBytes; })) {
        failToWrite(path, std::errc::filename_too_long);
    }
    std::error_code absent;
    const fs::file_status status = fs::status(place, absent);
    if (fs::is_directory(status) || !place.has_filename()) {
        failToWrite(path, std::errc::is_a_directory);
    }
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        fail("cannot-write", phrase("Cannot write {0}: it is not an ordinary file.", path.string()));
    }
    if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        fail("cannot-write", phrase("Cannot write {0}: it is read-only.", path.string()),
             phrase("Make it writable, remove it, or choose another name."));
    }
}

// Only the file system knows which names are one file. Those have one size, which keeps the questions few.
void checkAgainstInputs(std::span<const fs::path> outputs, std::span<const fs::path> inputs) {
    std::error_code absent;
    std::multimap<std::uintmax_t, const fs::path*> inputsBySize;
    for (const fs::path& input : inputs) {
        if (const std::uintmax_t sizeBytes = fs::file_size(input, absent); !absent) {
            inputsBySize.emplace(sizeBytes, &input);
        }
    }
    for (const fs::path& output : outputs) {
        const fs::path place = finalPath(output);
        const auto [first, last] = inputsBySize.equal_range(fs::file_size(place, absent));
        for (auto input = first; input != last; ++input) {
            if (fs::equivalent(place, *input->second, absent)) {
                fail("path-clash",
                     phrase("Cannot write {0}: that would replace the input {1}.", output.string(),
                            input->second->string()),
                     phrase("Choose another name for the output."));
            }
        }
    }
}

} // namespace

fs::path finalPath(const fs::path& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    fs::path place = whole.root_path();
    const fs::path parts = whole.relative_path();
    std::vector<fs::path> pending(parts.begin(), parts.end());
    std::ranges::reverse(pending);
    for (int links = 0; !pending.empty();) {
        const fs::path part = std::move(pending.back());
        pending.pop_back();
        if (part == "..") {
            place = place.parent_path();
        } else if (part != "." && fs::is_symlink(place / part, error)) {
            if (++links > kMostLinks) {
                failToWrite(path, std::errc::too_many_symbolic_link_levels);
            }
            const fs::path target = fs::read_symlink(place / part, error);
            const fs::path steps = target.relative_path();
            const std::vector<fs::path> added(steps.begin(), steps.end());
            pending.insert(pending.end(), added.rbegin(), added.rend());
            place = target.is_absolute() ? target.root_path() : place;
        } else if (part != "." && (!part.empty() || pending.empty())) {
            place /= part;
        }
    }
    return place;
}

void checkOutputPaths(std::span<const fs::path> outputs, std::span<const fs::path> inputs) {
    checkAgainstInputs(outputs, inputs);
    std::map<std::string, const fs::path*> taken;
    for (const fs::path& output : outputs) {
        const fs::path place = finalPath(output);
        checkPlace(output, place);
        if (const auto [earlier, isNew] = taken.try_emplace(lowerCase(place.generic_string()), &output); !isNew) {
            fail("path-clash",
                 *earlier->second == output
                     ? phrase("Two of the outputs would be written to {0}.", output.string())
                     : phrase("The outputs {0} and {1} could be one file.", earlier->second->string(), output.string()),
                 phrase("Give one of them another name or folder."));
        }
    }
    for (const auto& [name, output] : taken) {
        if (const auto inside = taken.lower_bound(name + '/');
            inside != taken.end() && inside->first.starts_with(name + '/')) {
            fail("path-clash",
                 phrase("{0} cannot be both a file and the folder of {1}.", output->string(), inside->second->string()),
                 phrase("Give one of them another name or folder."));
        }
    }
}

} // namespace carina
