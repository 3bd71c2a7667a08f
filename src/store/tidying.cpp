#include "store/tidying.h"

namespace dd {

std::vector<FileEdit> planTidying(const Branch &branch, const LineJudge &judge, bool withJunk)
{
    std::vector<FileEdit> edits;
    for (const BranchFile &file : branch.files) {
        const Source source = Source::fromPath(file.path);
        const auto goes = [&](std::string_view text) {
            const Digest digest = digestOf(text);
            const Line line{text, &digest, &source, 1};
            return judge.isPurged(line) || (withJunk && judge.isJunk(line));
        };
        if (source.kind == SourceKind::Other || source.kind == SourceKind::Private)
            continue;
        if (source.kind == SourceKind::BadName || file.state != BranchFile::Read) {
            if (withJunk)
                edits.push_back({.path = file.path, .removes = true});
        } else if (source.kind == SourceKind::Media) {
            if (goes(file.content))
                edits.push_back({.path = file.path, .removes = true});
        } else {
            std::string kept;
            bool shrinks = false;
            for (const auto &[text, number] : splitLines(file.content)) {
                if (goes(text))
                    shrinks = true;
                else
                    kept.append(text).push_back('\n');
            }
            if (shrinks)
                edits.push_back({.path = file.path, .bytes = kept, .removes = kept.empty()});
        }
    }
    return edits;
}

} // namespace dd
