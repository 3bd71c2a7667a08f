#pragma once

#include <QStringView>

#include <span>
#include <vector>

namespace dd {

struct DiffPiece {
    enum Edit : std::uint8_t { Kept, Added, Removed };
    Edit edit;
    QStringView text;
};

/// By longest common subsequence. The words of each side must lie end to end in one text. Past a bound on
/// the work, the middle counts as wholly replaced.
std::vector<DiffPiece> diffWords(std::span<const QStringView> old, std::span<const QStringView> now);

} // namespace dd
