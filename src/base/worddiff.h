#pragma once

#include <QStringView>

#include <span>
#include <vector>

/// Compares two versions of a text word by word.
namespace dd {

/// A run of words that an edit kept, added or removed. `text` points into the compared texts.
struct DiffPiece {
    enum Edit : std::uint8_t { Kept, Added, Removed };
    Edit edit;
    QStringView text;
};

/// Compares two lists of words by longest common subsequence. The words of each list must be adjacent views
/// into one text. If the lists are too long to compare, all between their common start and common end counts
/// as replaced.
std::vector<DiffPiece> diffWords(std::span<const QStringView> old, std::span<const QStringView> now);

} // namespace dd
