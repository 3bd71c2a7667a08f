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
}
