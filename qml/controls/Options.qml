pragma Singleton
import QtQuick

QtObject {
    // A Picker's options, from ids and titles in turn.
    function of(words: var): var {
        const options = [];
        for (let i = 0; i < words.length; i += 2)
            options.push({
                id: words[i],
                title: words[i + 1]
            });
        return options;
    }

    function named(names: var): var {
        return Array.from(names, name => ({
                    id: name,
                    title: name
                }));
    }

    function ticked(options: var, ids: var): var {
        return options.map(option => Object.assign({
                ticked: ids.includes(option.id)
            }, option));
    }

    function toggled(ids: var, id: string): var {
        return ids.includes(id) ? ids.filter(other => other !== id) : ids.concat([id]);
    }
}
