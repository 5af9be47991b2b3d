number: 第 {number} 课
