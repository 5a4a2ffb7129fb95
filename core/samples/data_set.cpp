#include "samples/data_set.h"

#include "analysis/custom_options.h"
#include "base/result.h"
#include "base/spelling.h"
#include "model/archive.h"
#include "model/executorch/raw.h"
#include "model/npy.h"
#include "model/reader.h"
#include "samples/classes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace carina::samples {
namespace {

namespace fs = std::filesystem;

constexpr float kWhite = 255;

const analysis::ValueNode* findNode(const analysis::ValueNode& node, std::string_view name) {
    for (const analysis::ValueNode& child : node.children) {
        if (const analysis::ValueNode* found = child.name == name ? &child : findNode(child, name)) {
            return found;
        }
    }
    return nullptr;
}

std::vector<float> numbersUnder(const analysis::ValueNode& parent, std::string_view name) {
    std::vector<float> numbers;
    if (const analysis::ValueNode* list = findNode(parent, name)) {
        for (const analysis::ValueNode& number : list->children) {
            numbers.push_back(std::strtof(number.text.c_str(), nullptr));
        }
    }
    return numbers;
}

// In the order of their names, with those of one level of subfolders.
std::vector<fs::path> picturesIn(const fs::path& folder) {
    std::vector<fs::path> paths;
    for (auto entry = fs::recursive_directory_iterator(folder, fs::directory_options::follow_directory_symlink);
         entry != fs::end(entry); ++entry) {
        if (entry.depth() > 0 || entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        }
        if (!entry->is_directory() && isPicturePath(entry->path())) {
            paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

int samplesIn(const model::Tensor& array, const model::Tensor& input, const fs::path& path) {
    if (array.elementCount() == 0) {
        fail("bad-data", phrase("{0} holds no samples.", path.string()));
    }
    if (array.type == model::TensorType::Complex64 || array.type == model::TensorType::Complex128) {
        fail("bad-data", phrase("{0} holds complex numbers, and data must be real.", path.string()));
    }
    if (model::withoutOnes(array.shape) == model::withoutOnes(input.shape)) {
        return 1;
    }
    if (array.rank() == 0 ||
        model::withoutOnes({array.shape.begin() + 1, array.shape.end()}) != model::withoutOnes(input.shape)) {
        fail("bad-data",
             phrase("{0} has the shape {1}, but the input \"{2}\" has {3}.", path.string(),
                    model::shapeText(array.shape), input.name, model::shapeText(input.shape)),
             phrase("Give an array with the input's shape, and the samples along its first axis."));
    }
    return array.shape.front();
}

// Each has its name in the archive.
std::vector<model::Tensor> readArrays(const fs::path& path) {
    const Bytes file = model::loadFile(path);
    const Result<std::vector<model::Tensor>> arrays = attempt([&] {
        std::vector<model::Tensor> all;
        for (const model::ArchiveMember& member : model::listArchive(file.text().starts_with("PK") ? file : Bytes())) {
            all.push_back(model::readNpy(model::readArchiveMember(file, all.size())));
            all.back().name = member.name.substr(0, member.name.rfind(".npy"));
        }
        return all.empty() ? std::vector{model::readNpy(file)} : all;
    });
    if (!arrays) {
        fail("bad-data", phrase("{0}: {1}", path.string(), arrays.error().message),
             phrase("Data is a .npy or .npz file, a JPEG or PNG picture, or a folder of pictures."));
    }
    return *arrays;
}

} // namespace

bool isDataPath(const fs::path& path) {
    const auto holdsArrays = [&] {
        const Bytes file = model::loadFile(path);
        const std::vector<model::ArchiveMember> members =
            model::listArchive(file.text().starts_with("PK") ? file : Bytes());
        return file.text().starts_with("\x93NUMPY") ||
               (!members.empty() && members.front().name.ends_with(".npy") && !model::isRawFile(file));
    };
    const std::string extension = lowerCase(path.extension().string());
    std::error_code ignored;
    return fs::is_directory(path, ignored) || isPicturePath(path) ||
           ((extension == ".npy" || extension == ".npz") && attempt(holdsArrays).value_or(false));
}

std::optional<Scaling> scalingOf(const model::Model& model) {
    if (const model::Metadata* entry = model.findMetadata("TFLITE_METADATA")) {
        const analysis::ValueNode content = analysis::metadataContent(*entry);
        if (const analysis::ValueNode* inputs = findNode(content, "input_tensor_metadata")) {
            Scaling stated{numbersUnder(*inputs, "mean"), numbersUnder(*inputs, "std")};
            if (!stated.mean.empty() && !stated.deviation.empty()) {
                return stated;
            }
        }
    }
    const model::Subgraph& main = model.subgraph(0);
    if (main.inputs.empty() || model::elementBits(main.tensor(main.inputs.front()).type) != 8) {
        return std::nullopt;
    }
    const RealRange range = rangeOf(main.tensor(main.inputs.front()));
    return Scaling{{-range.min * kWhite / range.span()}, {kWhite / range.span()}};
}

DataSet::DataSet(DataChoice choice, const model::Model& model) : choice_(std::move(choice)) {
    for (const int input : model.subgraph(0).inputs) {
        inputs_.push_back(model.subgraph(0).tensor(input));
    }
    if (inputs_.empty()) {
        fail("bad-data", phrase("The model has no input to give data to."));
    }
    if (fs::is_directory(choice_.path) || isPicturePath(choice_.path)) {
        openPictures(model);
    } else {
        openArrays();
    }
    std::iota(order_.begin(), order_.end(), 0);
    if (const std::optional<Scaling>& scaling = choice_.scaling) {
        const int channels = hasPictures() ? layout_.channels : inputs_.front().dimension(-1);
        const auto suits = [&](const std::vector<float>& list) {
            return list.size() == 1 || std::ssize(list) == channels;
        };
        if (!suits(scaling->mean) || !suits(scaling->deviation) || std::ranges::count(scaling->deviation, 0.0F) > 0) {
            fail("bad-data", phrase("The mean and the deviation need one value each, or one for each of the {0} "
                                    "channels. No deviation may be 0.",
                                    channels));
        }
    }
    findClasses(model);
}

void DataSet::openPictures(const model::Model& model) {
    const bool isFolder = fs::is_directory(choice_.path);
    pictures_ = isFolder ? picturesIn(choice_.path) : std::vector{choice_.path};
    if (pictures_.empty()) {
        fail("bad-data", phrase("The folder {0} holds no JPEG or PNG pictures.", choice_.path.string()));
    }
    model::Shape shape = inputs_.front().shape;
    shape.insert(shape.end(), shape.size() == 3 && shape.front() == 1 ? 1 : 0, 1);
    const auto isColour = [](int channels) { return channels == 1 || channels == 3 || channels == 4; };
    if (inputs_.size() > 1 || shape.size() != 4 || shape[0] != 1 || !(isColour(shape[3]) || isColour(shape[1]))) {
        fail("bad-data",
             phrase("{0} cannot be the input of this model, which takes {1} in {2} inputs, and not one picture.",
                    choice_.path.string(), model::shapeText(inputs_.front().shape), inputs_.size()),
             phrase("Give a .npy or .npz file."));
    }
    layout_ = isColour(shape[3]) ? ImageLayout{shape[1], shape[2], shape[3]}
                                 : ImageLayout{shape[2], shape[3], shape[1], true};
    order_.resize(pictures_.size());
    const auto isInSubfolder = [&](const fs::path& path) {
        return isFolder && path.lexically_relative(choice_.path).has_parent_path();
    };
    if (std::ranges::all_of(pictures_, isInSubfolder)) {
        for (const fs::path& path : pictures_) {
            labels_.push_back(path.parent_path().filename().string());
        }
    }
    choice_.scaling = choice_.scaling ? choice_.scaling : scalingOf(model);
    if (!choice_.scaling) {
        warnings_.push_back(
            {Severity::Warning, "unknown-scaling",
             phrase("The model does not say how its pixels are scaled, so they are taken as they are, from 0 to 255."),
             phrase("Give the mean and the deviation that it was trained with, such as 127.5 and 127.5 for -1 to 1.")});
    }
}

// An input takes the array of its name, or else the next one that has no input's name.
void DataSet::openArrays() {
    std::vector<model::Tensor> arrays = readArrays(choice_.path);
    const auto take = [&](std::vector<model::Tensor>::iterator array) {
        model::Tensor taken = std::move(*array);
        arrays.erase(array);
        return taken;
    };
    const auto holdsLabels = [](const model::Tensor& array) {
        return (array.name == "labels" || array.name == "y") && model::isInteger(array.type);
    };
    if (const auto labels = std::ranges::find_if(arrays, holdsLabels);
        labels != arrays.end() && arrays.size() > inputs_.size()) {
        const model::Tensor numbers = take(labels);
        for (const float number : realsOf(numbers, numbers.data)) {
            labels_.push_back(std::to_string(std::lround(number)));
        }
    }
    if (arrays.size() != inputs_.size()) {
        fail("bad-data",
             phrase("{0} holds {1} arrays, but the model has {2} inputs.", choice_.path.string(), arrays.size(),
                    inputs_.size()),
             phrase("Give a .npz file with one array for each input, in their order or under their names."));
    }
    // The converter calls the input x "serving_default_x:0".
    const auto isFor = [](const model::Tensor& array, const model::Tensor& input) {
        return input.name == array.name || input.name.ends_with("_" + array.name + ":0");
    };
    const auto isUnnamed = [&](const model::Tensor& array) {
        return std::ranges::none_of(inputs_, [&](const model::Tensor& input) { return isFor(array, input); });
    };
    for (const model::Tensor& input : inputs_) {
        auto chosen = std::ranges::find_if(arrays, [&](const model::Tensor& array) { return isFor(array, input); });
        chosen = chosen != arrays.end() ? chosen : std::ranges::find_if(arrays, isUnnamed);
        arrays_.push_back(take(chosen != arrays.end() ? chosen : arrays.begin()));
        const int count = samplesIn(arrays_.back(), input, choice_.path);
        if (arrays_.size() > 1 && count != size()) {
            fail("bad-data", phrase("The arrays of {0} hold different numbers of samples: {1} and {2}.",
                                    choice_.path.string(), size(), count));
        }
        order_.resize(count);
    }
}

void DataSet::findClasses(const model::Model& model) {
    classNames_ = classNamesOf(model, choice_.classNames);
    const bool isStated = !choice_.labels.empty();
    labels_ = isStated ? readLines(choice_.labels) : labels_;
    const fs::path& origin = isStated ? choice_.labels : choice_.path;
    if ((isStated || !labels_.empty()) && std::ssize(labels_) != size()) {
        fail("bad-data",
             phrase("{0} has {1} labels, but there are {2} samples.", origin.string(), labels_.size(), size()));
    }
    const int classCount = classCountOf(model);
    classes_ = numberClasses(labels_, classNames_, classCount);
    if (classes_.empty() && !labels_.empty() && (isStated || classCount > 0)) {
        warnings_.push_back(
            {Severity::Warning, "unknown-classes",
             phrase(
                 "The labels of {0} are not the names or numbers of the model's {1} classes, so no accuracy is given.",
                 origin.string(), classCount),
             phrase("Give a list of the classes' names.")});
    }
    if (classNames_.empty() && !classes_.empty()) {
        classNames_.resize(classCount);
        for (size_t sample = 0; sample < classes_.size(); ++sample) {
            classNames_[classes_[sample]] = labels_[sample];
        }
    }
}

std::string DataSet::nameOf(int sample) const {
    if (!hasPictures()) {
        return "#" + std::to_string(order_[sample]);
    }
    const fs::path& path = pictures_[order_[sample]];
    return (path == choice_.path ? path.filename() : path.lexically_relative(choice_.path)).generic_string();
}

Picture DataSet::picture(int sample) const {
    return resized(readPicture(pictures_[order_[sample]]), layout_.width, layout_.height);
}

Reals DataSet::pixelsOf(const Picture& picture) const {
    const size_t count = picture.pixels.size() / Picture::kChannels;
    const auto channels = static_cast<size_t>(layout_.channels);
    Reals values(count * channels);
    for (size_t index = 0; index < count; ++index) {
        const uint8_t* pixel = &picture.pixels[index * Picture::kChannels];
        const double grey = std::round(0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2]);
        for (size_t channel = 0; channel < channels; ++channel) {
            values[layout_.isPlanar ? channel * count + index : index * channels + channel] =
                static_cast<float>(channels == 1 ? grey : pixel[channel]);
        }
    }
    scale(values, layout_.channels, layout_.isPlanar);
    return values;
}

void DataSet::scale(Reals& values, int channels, bool isPlanar) const {
    if (!choice_.scaling) {
        return;
    }
    const auto& [mean, deviation] = *choice_.scaling;
    for (size_t index = 0; index < values.size(); ++index) {
        const size_t channel = isPlanar ? index / (values.size() / channels) : index % channels;
        values[index] = (values[index] - mean[channel % mean.size()]) / deviation[channel % deviation.size()];
    }
}

Reals DataSet::valuesOf(size_t input, int sample) const {
    const model::Tensor& array = arrays_[input];
    const auto sizeBytes = static_cast<size_t>(inputs_[input].elementCount() * model::elementBytes(array.type));
    // Integers of the input's own type are what it stores.
    const bool isStored = array.type == inputs_[input].type && !choice_.scaling;
    Reals values = realsOf(isStored ? inputs_[input] : array, array.data.slice(order_[sample] * sizeBytes, sizeBytes));
    if (input == 0) {
        scale(values, inputs_.front().dimension(-1), false);
    }
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
        fail("bad-data", phrase("Sample {0} of {1} holds NaN or infinity.", order_[sample], choice_.path.string()),
             phrase("Remove that sample, or mend the code that made it."));
    }
    return values;
}

std::vector<Reals> DataSet::read(int sample) const {
    if (hasPictures()) {
        return {pixelsOf(picture(sample))};
    }
    std::vector<Reals> values(inputs_.size());
    for (size_t input = 0; input < values.size(); ++input) {
        values[input] = valuesOf(input, sample);
    }
    return values;
}

std::optional<int> DataSet::classOf(int sample) const {
    return classes_.empty() ? std::nullopt : std::optional(classes_[order_[sample]]);
}

std::string DataSet::className(int number) const {
    return number < std::ssize(classNames_) && !classNames_[number].empty() ? classNames_[number]
                                                                            : std::to_string(number);
}

std::vector<fs::path> DataSet::files() const {
    std::vector<fs::path> paths = pictures_;
    for (const fs::path& path : {hasPictures() ? fs::path() : choice_.path, choice_.labels, choice_.classNames}) {
        paths.insert(paths.end(), path.empty() ? 0 : 1, path);
    }
    return paths;
}

DataSet DataSet::subset(bool isHeldOut) const {
    constexpr int kPeriod = 4;
    DataSet part = *this;
    part.order_.clear();
    for (int sample = 0; sample < size(); ++sample) {
        if ((sample % kPeriod == kPeriod - 1) == isHeldOut) {
            part.order_.push_back(order_[sample]);
        }
    }
    return part;
}

} // namespace carina::samples
