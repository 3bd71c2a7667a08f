#pragma once

#include "intent/draft.h"

namespace dd {

/// One text that approving a change would publish.
struct ShownText {
    /// A person may put their own wording in place of any part but a name.
    enum Part : std::uint8_t { Title, Description, Comment, Name };

    Part part;
    std::string text;
};

/// Lists every text that the intent's author chose and that carrying it out would publish. Whoever approves
/// it is shown each of them. Issues and lanes are not among them, since planning makes ids of those.
std::vector<ShownText> shownText(Intent intent);
/// Puts each of those texts into its canonical form, in which nothing can be hidden from that person.
void makeCanonical(Intent &intent);

/// All those texts of some drafts, one after another.
QString shownTextOf(std::span<const Draft> drafts);

/// Puts other words in place of one part. False if the intent has no such part.
bool reword(Intent &intent, ShownText::Part part, const std::string &words);

/// Its main words, for a list.
std::string gistOf(const Intent &intent);

} // namespace dd
