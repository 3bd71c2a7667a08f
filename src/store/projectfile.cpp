#include "store/projectfile.h"

#include "base/files.h"
#include "base/jsonwriter.h"
#include "git/refs.h"
#include "log/line.h"

namespace dd {

std::optional<ProjectFile> ProjectFile::parse(std::string_view json)
{
    const QJsonObject object = parseJsonObject(json);
    const ProjectFile file{object["projectId"].toString().toStdString(), object["stateBranch"].toString(),
                           object["createdAt"].toString()};
    const bool valid = !file.id.empty() && file.id.size() <= LongestId && isSafeBranchName(file.branch);
    return valid ? std::optional(file) : std::nullopt;
}

std::string ProjectFile::bytes() const
{
    return "{\n  \"projectId\": " + JsonWriter::quoted(id) +
           ",\n  \"stateBranch\": " + JsonWriter::quoted(branch.toStdString()) +
           ",\n  \"createdAt\": " + JsonWriter::quoted(createdAt.toStdString()) + "\n}\n";
}

} // namespace dd
