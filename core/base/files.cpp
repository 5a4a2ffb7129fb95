#include "base/files.h"

#include "base/diagnostic.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <list>
#include <random>
#include <system_error>

namespace carina {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

void checkRead(const fs::path& path, std::error_code error) {
    if (error) {
        fail("cannot-read", phrase("Cannot read {0}: {1}.", path.string(), error.message()));
    }
}

void checkWritten(const fs::path& path, std::error_code error) {
    if (error) {
        fail("cannot-write", phrase("Cannot write {0}: {1}.", path.string(), error.message()));
    }
}

// A complete new file that waits beside its place, and is removed unless it was put there.
class Draft {
public:
    explicit Draft(fs::path place)
        : place_(std::move(place)),
          path_(place_.parent_path() / fmt::format(".carina-{:08x}.part", std::random_device()())) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    void write(std::span<const uint8_t> bytes) const {
        std::error_code error;
        if (fs::is_directory(place_, error)) {
            checkWritten(place_, std::make_error_code(std::errc::is_a_directory));
        }
        if (fs::exists(place_, error) && !fs::is_regular_file(place_, error)) {
            fail("cannot-write", phrase("Cannot write {0}: it is not an ordinary file.", place_.string()));
        }
        if (place_.has_parent_path()) {
            fs::create_directories(place_.parent_path(), error);
            checkWritten(place_, error);
        }
        std::ofstream file(path_, std::ios::binary);
        file << textOf(bytes);
        file.close();
        if (!file) {
            checkWritten(place_, errno != 0 ? lastError() : std::make_error_code(std::errc::io_error));
        }
    }

    void putInPlace() const {
        std::error_code error;
        fs::rename(path_, place_, error);
        checkWritten(place_, error);
    }

private:
    fs::path place_;
    fs::path path_;
};

} // namespace

std::vector<uint8_t> readFile(const fs::path& path, int64_t limitBytes) {
    std::error_code error;
    const auto sizeBytes = static_cast<int64_t>(fs::file_size(path, error));
    checkRead(path, error);
    if (sizeBytes > limitBytes) {
        fail("too-large",
             phrase("{0} has {1}; the limit is {2}.", path.string(), formatBytes(sizeBytes), formatBytes(limitBytes)));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        checkRead(path, lastError());
    }
    std::vector<uint8_t> bytes(sizeBytes);
    file.read(reinterpret_cast<char*>(bytes.data()), sizeBytes);
    bytes.resize(file.gcount());
    return bytes;
}

void writeFiles(std::span<const FileToWrite> files, const Job& job) {
    std::list<Draft> drafts;
    for (const FileToWrite& file : files) {
        drafts.emplace_back(file.path).write(file.bytes);
        job.checkCancelled();
    }
    for (const Draft& draft : drafts) {
        draft.putInPlace();
    }
}

void writeFile(const fs::path& path, std::span<const uint8_t> bytes) {
    const FileToWrite file{path, bytes};
    writeFiles({&file, 1});
}

} // namespace carina
