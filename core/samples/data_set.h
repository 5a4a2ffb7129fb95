#pragma once

// The user's data, as the inputs of one inference after another. A sample is read when it is asked for.

#include "base/diagnostic.h"
#include "samples/picture.h"
#include "samples/values.h"

namespace carina::samples {

// The input is (pixel - mean) / deviation, for pixels from 0 to 255. Each list has one value, or one for each channel.
struct Scaling {
    std::vector<float> mean{0};
    std::vector<float> deviation{1};

    bool operator==(const Scaling&) const = default;
};

struct DataChoice {
    std::filesystem::path path; // a .npy or .npz, a picture, or a folder of pictures
    std::optional<Scaling> scaling;
    std::filesystem::path labels;     // the class of each sample, one a line
    std::filesystem::path classNames; // one a line

    bool operator==(const DataChoice&) const = default;
};

// Whether the path is a folder, a picture or a .npy, or a .npz that is no compiled model.
bool isDataPath(const std::filesystem::path& path);

// What the model's metadata says, or else what spreads the pixels over a quantized input's range.
std::optional<Scaling> scalingOf(const model::Model& model);

class DataSet {
public:
    // Fails with "bad-data" if there are no samples, or they cannot be the model's inputs.
    DataSet(DataChoice choice, const model::Model& model);

    [[nodiscard]] const DataChoice& choice() const { return choice_; }
    [[nodiscard]] int size() const { return static_cast<int>(order_.size()); }
    // A picture's path within the folder, or "#3".
    [[nodiscard]] std::string nameOf(int sample) const;
    // One for each input. Fails with "bad-data" on a damaged picture, or a value that is no number.
    [[nodiscard]] std::vector<Reals> read(int sample) const;
    [[nodiscard]] bool hasPictures() const { return !pictures_.empty(); }
    // At the input's size.
    [[nodiscard]] Picture picture(int sample) const;
    [[nodiscard]] std::optional<int> classOf(int sample) const;
    // Its number if it has no name.
    [[nodiscard]] std::string className(int number) const;
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

    // Every fourth sample is held out, as a test of what was fitted to the others.
    [[nodiscard]] DataSet heldOut() const { return subset(true); }
    [[nodiscard]] DataSet withoutHeldOut() const { return subset(false); }

private:
    // Where an input has its rows, columns and channels.
    struct ImageLayout {
        int height = 0;
        int width = 0;
        int channels = 0;
        bool isPlanar = false;
    };

    [[nodiscard]] DataSet subset(bool isHeldOut) const;
    void openPictures(const model::Model& model);
    void openArrays();
    void findClasses(const model::Model& model);
    [[nodiscard]] Reals pixelsOf(const Picture& picture) const;
    [[nodiscard]] Reals valuesOf(size_t input, int sample) const;
    void scale(Reals& values, int channels, bool isPlanar) const;

    DataChoice choice_;
    std::vector<model::Tensor> inputs_;
    std::vector<std::filesystem::path> pictures_;
    ImageLayout layout_;
    std::vector<model::Tensor> arrays_; // by input
    std::vector<std::string> labels_;   // as the data gives them
    std::vector<int> classes_;
    std::vector<std::string> classNames_;
    std::vector<int> order_; // of the samples that belong to this set
    std::vector<Diagnostic> warnings_;
};

} // namespace carina::samples
