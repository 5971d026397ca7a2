level(#{
    title: #{
        en: "The Lighthouse",
        es: "El faro",
        tr: "Deniz Feneri",
        "zh-Hant": "燈塔",
    },
    help: #{
        en: "Slide the pieces until the picture is whole",
        es: "Desliza las piezas hasta completar el dibujo",
        tr: "Resim tamamlanana kadar parçaları kaydır",
        "zh-Hant": "滑動拼塊，拼回完整的圖畫",
    },
    order: 3,
    next: "forty-steps",
    width: 4,
    height: 3,
    picture: "../pictures/lighthouse.svg",
});
