#include "base/files.h"

#include "base/diagnostic.h"
#include "base/interrupt.h"
#include "base/output_paths.h"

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
    explicit Draft(fs::path asked)
        : asked_(std::move(asked)), place_(finalPath(asked_)),
          path_(place_.parent_path() / fmt::format(".carina-{:08x}.part", std::random_device()())) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    void write(std::span<const uint8_t> bytes) const {
        std::error_code error;
        fs::create_directories(place_.parent_path(), error);
        checkWritten(asked_, error);
        // This also finds a name that the file system refuses, which the rename would find too late.
        const fs::file_status earlier = fs::status(place_, error);
        if (earlier.type() != fs::file_type::not_found) {
            checkWritten(asked_, error);
        }
        errno = 0;
        std::ofstream file(path_, std::ios::binary);
        if (file && fs::exists(earlier) && fs::status(path_, error).permissions() != earlier.permissions()) {
            fs::permissions(path_, earlier.permissions(), error);
            checkWritten(asked_, error);
        }
        file << textOf(bytes);
        file.close();
        if (!file) {
            checkWritten(asked_, errno != 0 ? lastError() : std::make_error_code(std::errc::io_error));
        }
    }

    void putInPlace() const {
        std::error_code error;
        fs::rename(path_, place_, error);
        checkWritten(asked_, error);
    }

private:
    fs::path asked_;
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
    std::vector<fs::path> paths;
    for (const FileToWrite& file : files) {
        paths.push_back(file.path);
    }
    checkOutputPaths(paths);

    const InterruptGuard guard;
    InterruptGuard::check();
    std::list<Draft> drafts;
    for (const FileToWrite& file : files) {
        drafts.emplace_back(file.path).write(file.bytes);
        job.checkCancelled();
        InterruptGuard::check();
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
