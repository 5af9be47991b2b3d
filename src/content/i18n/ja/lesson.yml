number: レッスン {number}
