#pragma once

// What the readers of all flatbuffer formats share.

#include "base/diagnostic.h"
#include "model/model_limits.h"
#include "model/schema.h"

#include <cstring>
#include <flatbuffers/flatbuffers.h>

namespace carina::model {

template <typename T>
std::int64_t lengthOf(const flatbuffers::Vector<T>* vector) {
    return vector != nullptr ? vector->size() : 0;
}

[[noreturn]] inline void failDamaged(Text message) {
    fail("damaged-file", std::move(message), phrase("Export or download the model again."));
}

inline void verifyFlatbuffer(const Bytes& file, bool (*isSound)(flatbuffers::Verifier&)) {
    // A huge model's flatbuffer ends within the first 2 GiB. Each table takes an offset of 4 bytes at least, so more
    // tables than that are the same ones over and over.
    const std::size_t length = std::min<std::size_t>(file.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1);
    constexpr flatbuffers::uoffset_t kDepth = 64;
    flatbuffers::Verifier verifier(file.data(), length, kDepth, static_cast<flatbuffers::uoffset_t>(length / 4));
    if (!isSound(verifier)) {
        failDamaged(phrase("The model is truncated or damaged: an offset or length in it leads outside the file's {0} "
                           "bytes, or to no valid table.",
                           file.size()));
    }
}

// A list that may be left out.
template <typename T>
std::vector<const T*> itemsOf(const flatbuffers::Vector<flatbuffers::Offset<T>>* list) {
    return list != nullptr ? std::vector<const T*>(list->begin(), list->end()) : std::vector<const T*>();
}

// Copies values out of a verified flatbuffer, up to a limit on their sum.
class FlatSource {
public:
    explicit FlatSource(const Bytes& file)
        : file_(file), budgetBytes_((std::min<std::int64_t>(std::ssize(file), INT32_MAX) * 8) + (64 << 20)) {}

    [[nodiscard]] const Bytes& file() const { return file_; }

    // Tables may share a list, so a small file could otherwise unfold into any amount of memory.
    void spend(std::size_t sizeBytes) {
        budgetBytes_ -= static_cast<std::int64_t>(sizeBytes);
        if (budgetBytes_ < 0) {
            fail("too-large", phrase("The model repeats its lists so often that it exceeds the limit on memory."));
        }
    }

    std::string text(const flatbuffers::String* source) {
        spend(source != nullptr ? source->size() : 0);
        return flatbuffers::GetString(source);
    }

    // By memcpy, since the verifier does not demand that 8-byte elements be aligned.
    template <typename T>
    std::vector<T> copy(const flatbuffers::Vector<T>* source) {
        spend(lengthOf(source) * sizeof(T));
        std::vector<T> values(lengthOf(source));
        if (!values.empty()) {
            std::memcpy(values.data(), source->Data(), values.size() * sizeof(T));
        }
        return values;
    }

    [[nodiscard]] Bytes shared(const flatbuffers::Vector<std::uint8_t>* source) const {
        return lengthOf(source) > 0 ? file_.slice(source->data() - file_.data(), source->size()) : Bytes();
    }

    [[nodiscard]] Bytes outsideData(std::uint64_t offset, std::uint64_t sizeBytes) const {
        if (offset > file_.size() || sizeBytes > file_.size() - offset) {
            failDamaged(phrase("The model is truncated: a buffer of {0} bytes at offset {1} lies past the end of the "
                               "file, which has {2} bytes.",
                               sizeBytes, offset, file_.size()));
        }
        return file_.slice(offset, sizeBytes);
    }

    template <typename Stored, typename Held>
    OptionValue optionValue(const flatbuffers::Table& table, const OptionField& field, Held defaultValue) {
        const auto slot = flatbuffers::FieldIndexToOffset(static_cast<flatbuffers::voffset_t>(field.id));
        if (!field.isVector) {
            return static_cast<Held>(table.GetField<Stored>(slot, static_cast<Stored>(defaultValue)));
        }
        const auto* source = table.GetPointer<const flatbuffers::Vector<Stored>*>(slot);
        const std::vector<Stored> values = copy(source);
        return source != nullptr ? OptionValue(std::vector<Held>(values.begin(), values.end())) : OptionValue();
    }

    OptionValue optionValue(const flatbuffers::Table& table, const OptionField& field) {
        if (field.type == ScalarType::String) {
            const auto slot = flatbuffers::FieldIndexToOffset(static_cast<flatbuffers::voffset_t>(field.id));
            const auto* source = table.GetPointer<const flatbuffers::String*>(slot);
            return source != nullptr ? OptionValue(text(source)) : OptionValue();
        }
        return withStoredType(field, [&](auto stored, auto defaultValue) {
            return optionValue<decltype(stored)>(table, field, defaultValue);
        });
    }

private:
    const Bytes& file_;
    std::int64_t budgetBytes_;
};

} // namespace carina::model
